import { expect, test } from 'vitest'
import { finding, redactedOf, run } from '../report/made-up.ts'
import { BASE, HEAD, patchOf, pullEvent, pullRequest, repository } from './posting.ts'

const account = redactedOf([run({ findings: [finding({ patch: patchOf(HEAD, BASE) })] })])
const tokens = { 'read-only-token': { permissions: { 'pull-requests': 'read', issues: 'read' } } }
const readOnly = { 'github-token': 'read-only-token' }

test.for([
  ['rate-limit', /rate limit, until 20.*HTTP 403/],
  ['secondary-rate-limit', /rate limit \(HTTP 403/],
  [502, /is down or failing \(HTTP 502\)\.$/],
  ['reset', /could not be reached/],
  ['cut', /was cut off/],
])('%s is one warning that names it', async ([how, said]) => {
  const { github, post, writes } = await pullRequest()
  github.fail({ how })
  expect(await post(account)).toMatch(said)
  expect(writes()).toEqual([])
})

test("a fork's token, a missing permission, a wrong token and a lock are told apart", async () => {
  const { github, post, head } = await pullRequest({ tokens })
  expect(await post(account, { inputs: readOnly, event: pullEvent(head, 'stranger/charts') })).toContain('from a fork')
  expect(await post(account, { inputs: readOnly })).toContain('`permissions: pull-requests: write`')
  expect(await post(account, { inputs: { 'github-token': 'no-such-token' } })).toContain('wrong or has expired')
  github.pulls[0].locked = true
  expect(await post(account)).toMatch(/GitHub refused it.*locked/)
})

test('so are the troubles of issues', async () => {
  const { github, post } = await repository({ tokens })
  expect(await post(account, { issue: true, inputs: readOnly })).toContain('`permissions: issues: write`')
  expect(await post(account, { issue: true, inputs: { 'github-token': '' } })).toContain('needs `github-token`')
  expect(await post(account, { issue: true, env: { GITHUB_REPOSITORY: undefined } })).toContain('GITHUB_REPOSITORY')
  github.hasIssues = false
  expect(await post(account, { issue: true })).toContain('issues switched off')
})

test('a read is tried again, and a comment that may have been made is not', async () => {
  const { github, post } = await pullRequest()
  github.fail({ how: 502, times: 2 })
  github.fail({ how: 'write-then-502', when: ({ method }) => method === 'POST', times: 1 })
  expect(await post(account)).toContain('HTTP 502')
  expect(await post(account)).toBeUndefined()
  expect([github.comments.length, github.reviewComments.length]).toEqual([1, 1])
})

test('an API that never answers is given up', async () => {
  const { github, post } = await pullRequest()
  github.fail({ how: 'hang' })
  expect(await post(account)).toContain('did not answer within 15 s')
  expect(github.requests).toHaveLength(1)
}, 60_000)
