import { expect, test } from 'vitest'
import { chart, project } from './reading.ts'

const CEL = 'status.phase in ["Up", "Idle"]'

test.for([`'Database: ${CEL}'`, `\n      - Database: ${CEL}`, `\n      Database: ${CEL}`, `|\n      Database: ${CEL}`])(
  'a release of a plan has its own ready-when, written as %j',
  async (written) => {
    const text = `releases:\n  - name: db\n    chart: charts/app\n    ready-when: ${written}\n  - name: web\n    chart: charts/app\n`
    const { runs } = await project({ ...chart('charts/app'), 'plan.yaml': text }).read({ plan: 'plan.yaml' })
    expect(runs.map(({ judging }) => judging.expressions)).toEqual([
      [{ input: 'ready-when', kind: 'Database', cel: CEL }],
      undefined,
    ])
  },
)

test('a bad expression is refused by name', async () => {
  const inputs = { chart: 'charts/app', 'ready-when': 'status.up', 'failed-when': 'Database.example.com: 1 + 1' }
  expect((await project().problems(inputs)).map(({ message }) => message)).toEqual([
    'ready-when: "status.up" is not "Kind: expression" or "Kind.group: expression".',
    'failed-when: the expression for Database.example.com, "1 + 1", cannot be used: it gives a value of type int, not true or false.',
  ])
})
