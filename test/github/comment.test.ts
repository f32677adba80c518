import { expect, test } from 'vitest'
import { finding, passed, redactedFullOf, redactedOf, run } from '../report/made-up.ts'
import { BASE, HEAD, patchOf, pullEvent, pullRequest } from './posting.ts'

const failing = (fields = {}) => redactedOf([run({ findings: [finding(fields)] })])
const passing = redactedOf([passed()])

test('a failure is one comment, with the cause, the patch and a link, and later runs update it', async () => {
  const { github, post, writes } = await pullRequest({ prefix: '/api/v3' })
  expect(await post(failing({ patch: patchOf(HEAD, BASE) }))).toBeUndefined()
  expect(github.comments).toHaveLength(1)
  for (const piece of [
    'cannot pull busybox:9.9.9',
    '+key20: a',
    '(https://github.example/acme/charts/actions/runs/100)',
  ])
    expect(github.comments[0].body).toContain(piece)

  const count = writes().length
  await post(failing({ patch: patchOf(HEAD, BASE) }))
  expect(writes()).toHaveLength(count)

  await post(passing, { env: { GITHUB_RUN_ID: '101' } })
  expect(github.comments).toHaveLength(1)
  expect(github.comments[0].body).toContain('✅ demo passed')
  expect(github.comments[0].body).not.toContain('busybox')
  expect(github.violations).toEqual([])
})

test('a run that passes makes no comment, and one that could not be judged does', async () => {
  const { github, post, writes } = await pullRequest()
  await post(passing)
  expect(writes()).toEqual([])
  await post(redactedOf([], { errors: [{ message: 'timeout: "soon" is not a duration' }] }))
  expect(github.comments[0].body).toContain('is not a duration')
})

test.for([
  ['job', { env: { GITHUB_JOB: 'other' } }],
  ['step', { env: { GITHUB_ACTION: 'other' } }],
  ['workflow', { env: { GITHUB_WORKFLOW_REF: 'acme/charts/.github/workflows/other.yml@refs/pull/7/merge' } }],
  ['leg', { inputs: { leg: '{"helm": 3}' } }],
  ['shard', { inputs: { leg: '{"shard": 2}' } }],
  ['chart of a reusable workflow', { inputs: { chart: 'charts/other' } }],
])('another %s leaves the comment alone, and has its own', async ([, other]) => {
  const { github, post } = await pullRequest()
  await post(failing())
  await post(passing, other)
  await post(failing({ title: 'Another fault' }), other)
  expect(github.comments.map(({ body }) => body.includes('busybox'))).toEqual([true, false])
})

test('a new version of a packed chart is the same chart', async () => {
  const { github, post } = await pullRequest()
  await post(failing(), { inputs: { chart: 'out/web-1.0.0.tgz' } })
  await post(passing, { inputs: { chart: 'out/web-1.0.1.tgz' } })
  expect(github.comments.map(({ body }) => body.includes('passed'))).toEqual([true])
})

test("it is found on a later page, and nobody else's is taken for it", async () => {
  const { github, post } = await pullRequest()
  await post(failing())
  const ours = github.comments.pop()
  const copy = ours.body
  github.addComment(7, { body: copy, user: 'stranger' })
  for (let index = 0; index < 230; index++) github.addComment(7, { body: 'Looks good.' })
  await post(failing())
  await post(passing)
  expect(github.comments).toHaveLength(232)
  expect(github.comments[0].body).toBe(copy)
  expect(github.comments.at(-1).body).toContain('passed')
})

test('a personal token finds its own comment', async () => {
  const { github, post } = await pullRequest({
    tokens: { 'personal-token-1': { personal: true, login: 'maintainer' } },
  })
  const inputs = { 'github-token': 'personal-token-1' }
  await post(failing(), { inputs })
  await post(passing, { inputs })
  expect(github.comments.map(({ body }) => body.includes('passed'))).toEqual([true])
})

test('a slow run of an earlier push does not undo the word of a later one', async () => {
  const { github, post } = await pullRequest()
  await post(failing(), { env: { GITHUB_RUN_ID: '101' } })
  await post(passing, { event: pullEvent('0'.repeat(40)) })
  expect(github.comments[0].body).toContain('busybox')
})

test('a first comment on a commit that has been overtaken says so', async () => {
  const { github, post } = await pullRequest()
  await post(failing(), { event: pullEvent('0'.repeat(40)) })
  await post(failing(), { inputs: { leg: 'in time' } })
  expect(github.comments.map(({ body }) => body.includes('about an earlier commit'))).toEqual([true, false])
})

test('a cancelled run, an empty token and a push ask GitHub nothing', async () => {
  const { github, post } = await pullRequest()
  const warnings = [
    await post(failing(), { signal: AbortSignal.abort() }),
    await post(failing(), { inputs: { 'github-token': ' ' } }),
    await post(failing(), { event: { ref: 'refs/heads/main' } }),
  ]
  expect(warnings).toEqual([undefined, undefined, undefined])
  expect(github.requests).toEqual([])
})

test.for(['x', '* ', '`'.repeat(39).concat(' '), '😀'])(
  'a report full of %j fits the limit of a body',
  async (piece) => {
    const { github, post } = await pullRequest()
    expect(await post(redactedFullOf(piece.repeat(3000), { runs: 3 }))).toBeUndefined()
    expect(github.comments).toHaveLength(1)
    expect(github.violations).toEqual([])
  },
)
