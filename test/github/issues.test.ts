import { expect, test } from 'vitest'
import { emptyComparison } from '../../src/report/compare.ts'
import { finding, passed, redactedOf, run } from '../report/made-up.ts'
import { pullRequest, repository } from './posting.ts'

const failing = (id, title = 'First fault', fields = {}) =>
  run({ id, findings: [finding({ title, fingerprint: title })], ...fields })

async function nights(options = {}) {
  const all = await repository(options, { schedule: '17 3 * * *' })
  const night = (runs, more = {}, fields = {}) => {
    const account = redactedOf(runs)
    return all.post({ ...account, report: { ...account.report, ...fields } }, { issue: true, ...more })
  }
  return { ...all, night, states: () => all.github.issues.map(({ title, state }) => `${state} ${title.split(' ')[0]}`) }
}

test('an issue is opened, left alone, updated and closed, for each release by itself', async () => {
  const { github, night, states, writes } = await nights()
  await night([failing('a'), failing('b'), passed({ id: 'c' })])
  expect(states()).toEqual(['open a', 'open b'])
  expect(github.issues[0].title).toBe('a fails: image-not-found in Deployment/web')
  await night([failing('a'), failing('b'), passed({ id: 'c' })], { env: { GITHUB_RUN_ID: '101' } })
  expect(writes()).toHaveLength(2)

  await night([failing('a', 'Second fault'), passed({ id: 'b' })])
  expect(states()).toEqual(['open a', 'closed b'])
  expect(github.issues[0].body).toMatch(/^(?!.*First fault).*Second fault/s)
  expect(github.comments.map(({ body }) => body.split('\n')[0])).toEqual([
    '❌ It now fails for this:',
    '✅ It passes again.',
  ])

  await night([passed({ id: 'a' }), failing('b')])
  expect(states()).toEqual(['closed a', 'closed b', 'open b'])
  expect(github.violations).toEqual([])
})

test.for([
  ['could not be judged', [run({ id: 'a', result: 'error', findings: [] })], {}, {}],
  ['was skipped', [run({ id: 'a', result: 'skipped', findings: [] })], {}, {}],
  ['is in another shard', [passed({ id: 'b' })], {}, {}],
  ['is flaky', [passed({ id: 'a' }), failing('a')], {}, {}],
  ['passes in another leg', [passed({ id: 'a' })], { inputs: { leg: '{"helm": 3}' } }, {}],
  ['passes on another branch', [passed({ id: 'a' })], { env: { GITHUB_REF: 'refs/heads/try' } }, {}],
  ['passes in the merge queue', [passed({ id: 'a' })], { event: { merge_group: { base_sha: 'abc' } } }, {}],
  ['passes in the reports that could be merged', [passed({ id: 'a' })], {}, { merged: ['x'], incomplete: true }],
])('it stays as it is when the release %s', async ([, runs, more, fields]) => {
  const { night, writes } = await nights()
  await night([failing('a')])
  expect(await night(runs, more, fields)).toBeUndefined()
  expect(writes()).toHaveLength(1)
})

test('it is updated when the fault spreads to another leg, and closed whatever keeps another chart from being judged', async () => {
  const { github, night, states } = await nights()
  const legs = (second) => [failing('a', 'Fault', { leg: 'helm: 3' }), { ...second, leg: 'helm: 4' }]
  await night(legs(passed({ id: 'a' })), {}, { merged: [] })
  await night(legs(failing('a', 'Fault')), {}, { merged: [] })
  expect(github.comments[0].body).toContain('a (helm: 3) and a (helm: 4)')
  await night([passed({ id: 'a' })], {}, { merged: [], errors: [{ message: 'setup of b exited with code 1' }] })
  expect(states()).toEqual(['closed a'])
})

test.for([
  ['is skipped and had no fault', [{ id: 'a', result: 'skipped' }], [], 'closed a'],
  ['is skipped and had the fault', [{ id: 'a', result: 'skipped' }], [{ run: 'a', leg: 'other' }], 'open a'],
  ['is lost and had the fault', [], [{ run: 'a', leg: 'other' }], 'open a'],
  ['is lost and had that of another chart', [], [{ run: 'b', leg: 'other' }], 'closed a'],
])('one leg passes, and another %s', async ([, others, noLongerSeen, state]) => {
  const { night, states } = await nights()
  await night([failing('a')])
  const runs = [passed({ id: 'a', leg: 'one' }), ...others.map((it) => passed({ ...it, leg: 'other' }))]
  await night(runs, {}, { merged: [], comparison: { ...emptyComparison({}), noLongerSeen } })
  expect(states()).toEqual([state])
})

test('it follows its release into another shard', async () => {
  const { night, states } = await nights()
  await night([failing('a')], { inputs: { leg: '{"shard": 1, "helm": 3}', shard: '1/2' } })
  await night([passed({ id: 'a' })], { inputs: { leg: '{"shard": 2, "helm": 3}', shard: '2/2' } })
  expect(states()).toEqual(['closed a'])
})

test("it is found among many, with no label, and a stranger's copy is not closed", async () => {
  const { github, night } = await nights()
  await night([failing('a')])
  const copy = github.addIssue({ title: 'copy', body: github.issues[0].body, user: 'stranger' })
  for (let index = 0; index < 220; index++) github.addIssue({ title: `other ${index}`, body: '' })
  await night([passed({ id: 'a' })])
  expect([github.issues[0].state, copy.state]).toEqual(['closed', 'open'])
})

test('a locked issue does not keep the others from being closed', async () => {
  const { github, night, states } = await nights()
  await night([failing('a'), failing('b')])
  github.issues[0].locked = true
  expect(await night([passed({ id: 'a' }), passed({ id: 'b' })])).toContain('locked')
  expect(states()).toEqual(['closed a', 'closed b'])
})

test('a long id that could mention someone makes a title that does not', async () => {
  const { github, night } = await nights()
  await night([failing(`@octocat #1 GH-2 ${'x'.repeat(400)}`)])
  expect(github.issues[0].title).not.toMatch(/@o|#1|GH-2/)
  expect(github.violations).toEqual([])
})

test('a pull request opens none', async () => {
  const { github, post } = await pullRequest()
  await post(redactedOf([failing('a')]), { issue: true })
  expect([github.issues.filter((it) => !it.pull_request), github.comments.length]).toEqual([[], 1])
})
