import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { renderTerminal } from '../../src/report/terminal.ts'
import { containerRun, finding, helm, passed, pod, redactedOf, run, snapshot } from './made-up.ts'

const excerpt = { firstLine: 3, lines: ['image:', '  tag: 9.9.9'] }
const patch = '--- a/values.yaml\n+++ b/values.yaml\n@@ -3,2 +3,2 @@\n image:\n-  tag: 9.9.9\n+  tag: 1.36\n'
const failure = redactedOf([
  run({ findings: [finding({ locations: [{ ...finding().locations[0], excerpt }], patch })] }),
])

test('a failure is its cause, evidence, line and fix, and then the verdict', () => {
  expect(renderTerminal(failure, { color: false, folder: 'my report' })).toBe(
    `✗ Deployment/web cannot pull busybox:9.9.9  [image-not-found]
  Deployment/web → ErrImagePull
  • Failed: manifest unknown
      ╭─ charts/web/values.yaml:4 (image.tag)
    3 │ image:
  > 4 │   tag: 9.9.9
  Fix: Use a tag that exists.
    +++ b/values.yaml
    @@ -3,2 +3,2 @@
     image:
    -  tag: 9.9.9
    +  tag: 1.36
  The chart renders with this patch. It was not tried on a cluster.
  To apply it: git apply 'my report/runs/web/fix-1.patch'

✗ demo failed after 4.2 s. Helm failed.
`,
  )
})

test('colour adds nothing but colour', () => {
  const coloured = renderTerminal(failure, { color: true })
  expect(coloured).toContain('\x1b[31m✗')
  expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(failure, { color: false }))
})

test('prose is wrapped to the window', () => {
  const long = redactedOf([run({ findings: [finding({ fix: 'word '.repeat(60), evidence: ['seen '.repeat(60)] })] })])
  const lines = renderTerminal(long, { color: false, columns: 70 }).split('\n')
  expect(lines.filter((line) => line.length > 70)).toEqual([])
  expect(lines.join(' ').match(/word|seen/g)).toHaveLength(120)
})

test("the failing container's log and Helm's error are shown, unless the finding has quoted them", () => {
  const seen = snapshot({
    objects: [pod('web-1')],
    containerRuns: [containerRun('web-1', ['disk is full'])],
    helm: [helm('Error: INSTALLATION FAILED: timed out')],
  })
  const told = (findings) => renderTerminal(redactedOf([run({ findings })], { snapshots: [seen] }), { color: false })
  expect(told([finding()])).toMatch(/│ disk is full\n {2}Helm said:\n {2}│ Error: INSTALLATION FAILED: timed out/)
  expect(told([finding({ evidence: ['Log: disk is full', 'Helm: timed out'] })])).not.toContain('│')
  expect(told([])).toContain('timed out')
})

test('many runs end with a row for each, and the tally', () => {
  expect(renderTerminal(redactedOf([passed({ id: 'database' }), run()]), { color: false })).toMatch(
    /\n {2}✗ web {7}failed {2}image-not-found\n {2}✓ database {2}passed {2}4.2 s\n✗ 1 of 2 runs failed, 1 passed.\n$/,
  )
})

test('the first crash, and an init container that succeeded and is cited, follow the last crash', () => {
  const containerRuns = [
    containerRun('web-1', ['cp: no such file'], { container: 'setup', init: true, exit: { code: 0 } }),
    containerRun('web-1', ['all is well'], { container: 'other', init: true, exit: { code: 0 } }),
    ...['disk is full', 'lock is held'].map((line, attempt) => containerRun('web-1', [line], { attempt })),
  ]
  const findings = [finding({ logs: [{ pod: 'web-1', container: 'setup', attempt: 0 }] })]
  const snapshots = [snapshot({ objects: [pod('web-1')], containerRuns })]
  const text = renderTerminal(redactedOf([run({ findings })], { snapshots }), { color: false })
  expect(text.match(/(?<=│ ).*/g)).toEqual(['lock is held', 'disk is full', 'cp: no such file'])
})

test('a line that is only where the container or resource is defined is said to be that, and is not marked', () => {
  const findings = [finding({ approximate: true, locations: [{ ...finding().locations[0], excerpt }] })]
  const text = renderTerminal(redactedOf([run({ findings })]), { color: false })
  expect(text).toContain('only where the container or resource is defined.\n  at charts/web/values.yaml:4')
  expect(text).not.toContain('> 4')
})
