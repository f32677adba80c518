import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawInChart, drawInValues } from '../../bench/changes/breaking.ts'
import { answerOf, hide, touch, withChanges } from '../../bench/changes/change.ts'
import { drawHarmless } from '../../bench/changes/harmless.ts'
import { score } from '../../bench/changes/score.ts'
import { seeded } from '../../bench/measure.ts'

const TEMPLATE = 'chart/templates/deployment.yaml'
const FILES = {
  'chart/Chart.yaml': 'name: app\nversion: 1.0.0\n',
  'chart/values.yaml': 'podLabels: {}\nresources: {}\nlevel: info\n',
  'deploy/values.yaml': 'args:\n  - --verbose\n',
  [TEMPLATE]: `kind: Deployment
spec:
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          # a comment
          imagePullPolicy: Always
          args:
            - --level={{ .Values.level }}
            {{- if .Values.debug }}
            - --trace
            {{- end }}
`,
}
const RENDERED = FILES[TEMPLATE].replace(/\{\{- if[\s\S]*/, '').replace('{{ .Values.level }}', 'info')

function draw(seed: string) {
  const random = seeded(seed)
  const pool = drawHarmless(FILES, random)
    .flatMap(({ candidates }) => candidates.slice(0, 1))
    .filter((change, index, all) => !all.slice(0, index).some((other) => touch(change, other)))
  const breaking = [...drawInValues(FILES, random), ...drawInChart(FILES, RENDERED, random)]
  return breaking.map((change) => hide(change, pool, random))
}

test('a template is broken on lines that are rendered, and not in comments', () => {
  const drawn = draw('1').flatMap(({ breaking }) => (breaking.file === TEMPLATE ? breaking : []))
  const kindsOn = (line: number) => drawn.flatMap((change) => (change.line === line ? change.kind : [])).sort()
  expect(kindsOn(13)).toEqual(['deleted line', 'misspelt flag', 'misspelt reference'])
  expect([10, 15, 16].flatMap(kindsOn)).toEqual([])
})

test('a seed always draws the same, and the answer follows the breaking change through the harmless ones', () => {
  const holds = (seed: string) => {
    const drawn = draw(seed)
    expect(draw(seed)).toEqual(drawn)
    for (const { breaking, harmless } of drawn) {
      expect(harmless.length).toSatisfy((count: number) => count >= 3 && count <= 15)
      const { file, lines } = answerOf({ breaking, harmless })
      const sound = withChanges(FILES, harmless)[file].split('\n')
      const broken = withChanges(FILES, [breaking, ...harmless])[file].split('\n')
      expect(broken.toSpliced(lines.at(-1) - 1, breaking.added.length, breaking.removed)).toEqual(sound)
    }
  }
  fc.assert(fc.property(fc.string(), holds), { seed: 1, numRuns: 5 })
})

const at = (line: number, endLine?: number, file = TEMPLATE) => ({ locations: [{ file, line, endLine }] })

test.each([
  ['exact', { origin: 'change', ...at(6) }],
  ['exact', { origin: 'change', proved: true, ...at(7) }],
  ['exact', { origin: 'change', ...at(5, 7) }],
  ['wrong', { origin: 'change', ...at(1, 16) }],
  ['wrong', { origin: 'change', ...at(7, 7, 'chart/values.yaml') }],
  ['wrong-proved', { origin: 'change', proved: true, ...at(8) }],
  ['wrong-proved', { origin: 'base', proved: true, ...at(7) }],
  ['none', at(7)],
])('the first error is scored as %s for %j', (outcome, finding) => {
  const findings = [
    { severity: 'warning', locations: [] },
    { severity: 'error', ...finding },
  ]
  const run = { findings, durationMs: 4000, variants: [{ installed: true }, { installed: false }] }
  const scored = score({ result: 'failed', errors: [], runs: [run] }, { file: TEMPLATE, lines: [6, 7] }, 9000)
  expect(scored).toMatchObject({ outcome, installs: 1, extraMs: 5000 })
})
