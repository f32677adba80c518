import { test } from 'vitest'
import { HELM_MAJORS } from '../support/process.ts'
import { QUICK } from '../support/releases.ts'
import { runAction } from '../support/run-action.ts'
import { chartFiles, job, makeWorkspace } from '../support/workspace.ts'

const listOf = (annotations, items) =>
  `apiVersion: v1\nkind: List\nmetadata:\n  annotations: {${annotations}}\nitems:\n${items.map((item) => `-\n${item.replace(/^/gm, '  ')}`).join('\n')}`
const secret = (name, data) => `apiVersion: v1\nkind: Secret\nmetadata: {name: ${name}}\nstringData:\n${data}\n`

test.concurrent.for(HELM_MAJORS)(
  'lists and loose YAML are installed as Helm %s reads them',
  async (helm, { expect }) => {
    const templates = {
      'hooks.yaml': listOf('helm.sh/hook: pre-install', [job({ name: 'first' }), job({ name: 'second' })]),
      'plain.yaml': listOf('', [job({ name: 'ordinary', hook: 'pre-delete' })]),
      'loose.yaml': secret('loose', '  a: "Kq7vLm2Zr9\nsecond line"\n  b: Bd5cYf6Jg1'),
      'unreadable.yaml': secret('unreadable', '  a: b\u2028  c: Xw4nPt8Hs3'),
    }
    const cwd = makeWorkspace(chartFiles('app', templates))
    const { report, summary } = await runAction({ ...QUICK, chart: 'app' }, { cwd, helm })
    expect(report.runs).toMatchObject([
      {
        result: 'passed',
        hooks: ['first', 'second'].map((name) => ({ name, event: 'pre-install', phase: 'succeeded' })),
        findings: [
          { rule: 'manifest-unreadable', severity: 'warning', locations: [{ file: 'app/templates/unreadable.yaml' }] },
        ],
      },
    ])
    expect(summary + JSON.stringify(report)).not.toMatch(/Kq7v|Bd5c|Xw4n/)
  },
)
