import { expect, onTestFinished, test } from 'vitest'
import { commitAll, repositoryWith, writeFiles } from '../git.ts'
import { startGitHub } from './server.ts'

const LINES = Array.from({ length: 30 }, (_, index) => `key${index + 1}: old\n`).join('')
// The hunks show the lines 2 to 8 and 17 to 23.
const CHANGED = LINES.replace('key5: old', 'key5: new').replace('key20: old', 'key20: new')

async function start(tokens = {}) {
  const github = await startGitHub({ prefix: '/api/v3', tokens })
  onTestFinished(github.stop)
  const changes = { 'values.yaml': CHANGED, 'logo.png': '\0', 'large.txt': 'a\n'.repeat(20_001) }
  const { cwd, base, head } = await repositoryWith({ 'values.yaml': LINES }, changes)
  github.openPullRequest({ number: 7, checkout: cwd, base, head })
  async function call(method: string, path: string, body?: object, token = github.token) {
    const url = path.startsWith('/') ? `${github.url}/repos/acme/charts${path}` : path
    const headers = { authorization: `Bearer ${token}` }
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) })
    return { status: response.status, headers: response.headers, data: await response.json().catch(() => undefined) }
  }
  const thread = (line: number, start_line?: number, body = 'Look.') => ({
    body,
    path: 'values.yaml',
    line,
    ...(start_line && { start_line, start_side: 'RIGHT' }),
  })
  const comment = (...place) => call('POST', '/pulls/7/comments', { ...thread(...place), commit_id: head })
  return { github, call, thread, comment, cwd, base }
}

test('a review comment lies within one hunk, and a review is all or nothing', async () => {
  const { github, call, thread, comment, base } = await start()
  const files = (await call('GET', '/pulls/7/files')).data
  expect(files.map((file) => file.patch?.split('\n')[0])).toEqual([undefined, undefined, '@@ -2,7 +2,7 @@ key1: old'])
  for (const place of [[1], [9], [17, 8], [5, 5], [4, 5]]) expect((await comment(...place)).status).toBe(422)
  expect((await call('POST', '/pulls/7/comments', { ...thread(5), commit_id: base })).status).toBe(422)
  const review = (...comments) => call('POST', '/pulls/7/reviews', { event: 'COMMENT', body: 'Two.', comments })
  expect((await review(thread(5), thread(9))).status).toBe(422)
  expect([github.reviewComments.length, github.violations.length]).toEqual([0, 7])
  expect((await review(thread(8, 2), thread(23))).status).toBe(200)
  expect((await call('POST', '/pulls/7/reviews', { comments: [thread(5)] })).data.state).toBe('PENDING')
  expect((await call('GET', '/pulls/7/comments')).data.map((each) => each.line)).toEqual([8, 23])
})

test('a suggestion is committed on its lines, moves with them, and is outdated once they change', async () => {
  const { github, call, comment, cwd } = await start()
  const first = (await comment(5, 4, 'Try:\n````suggestion\n```\n````')).data.id
  const second = (await comment(20, undefined, '```suggestion\n```')).data.id
  const text = github.commitSuggestion(first)
  expect(text).toBe(CHANGED.replace('key4: old\nkey5: new', '```'))
  writeFiles(cwd, { 'values.yaml': text })
  github.push(7, await commitAll(cwd))
  expect((await call('GET', '/pulls/7/comments')).data).toMatchObject([
    { line: null, start_line: null, original_line: 5, original_start_line: 4 },
    { line: 19, original_line: 20 },
  ])
  expect(() => github.commitSuggestion(first)).toThrow('Outdated')
  expect(github.commitSuggestion(second)).toBe(text.replace('key20: new\n', ''))
})

test('lists are paged', async () => {
  const { github, call } = await start()
  for (let count = 1; count <= 101; count++) github.addComment(7, { body: `${count}` })
  expect((await call('GET', '/issues/7/comments')).data).toHaveLength(30)
  const { data, headers } = await call('GET', '/issues/7/comments?per_page=500')
  expect(data).toHaveLength(100)
  const last = await call('GET', /<([^>]+)>; rel="next"/.exec(headers.get('link'))[1])
  expect(last.data).toMatchObject([{ body: '101', user: { login: 'octocat', type: 'User' } }])
  expect(last.headers.get('link')).not.toContain('next')
})

test('a body over the limit, an unknown property and an unknown route are violations', async () => {
  const { github, call } = await start()
  const post = async (body) => (await call('POST', '/issues/7/comments', body)).status
  expect(await post({ body: '🙂'.repeat(65_536) })).toBe(201)
  expect(await post({ body: 'a'.repeat(65_537) })).toBe(422)
  expect(await post({ body: 'a', colour: 'red' })).toBe(422)
  expect((await call('GET', '/labels')).status).toBe(404)
  expect(github.violations).toEqual(['65536', 'colour', '/labels'].map((word) => expect.stringContaining(word)))
})

test('issues are listed with pull requests, and a token does only what it may', async () => {
  const { github, call } = await start({ fork: { permissions: { 'pull-requests': 'read' } }, guest: { push: false } })
  const { headers } = await call('POST', '/issues/7/comments', { body: 'a' }, 'fork')
  expect(headers.get('x-accepted-github-permissions')).toBe('issues=write; pull_requests=write')
  await call('POST', '/issues', { title: 'Fails', labels: ['nightly'] }, 'guest')
  await call('PATCH', '/issues/8', { state: 'closed' })
  expect((await call('GET', '/issues?state=all')).data).toMatchObject([
    { number: 8, labels: [], state_reason: 'completed', user: { login: 'github-actions[bot]', type: 'Bot' } },
    { number: 7, pull_request: {} },
  ])
  await call('GET', '/issues', undefined, 'expired')
  github.hasIssues = false
  await call('POST', '/issues', { title: 'Fails' })
  expect(github.requests.map((request) => request.status)).toEqual([403, 201, 200, 200, 401, 410])
  expect(github.violations).toEqual([])
})

test('of the faults, only one does the write', async () => {
  const { github, call } = await start()
  const faults = ['rate-limit', 'secondary-rate-limit', 500, 'write-then-502', 'reset']
  for (const how of faults) github.fail({ how, times: 1 })
  const answers = []
  for (const how of faults) answers.push(await call('POST', '/issues/7/comments', { body: `${how}` }).catch(() => ({})))
  expect(answers.map((answer) => answer.status)).toEqual([403, 403, 500, 502, undefined])
  expect([answers[0].headers.get('x-ratelimit-remaining'), answers[1].headers.get('retry-after')]).toEqual(['0', '60'])
  expect((await call('GET', '/issues/7/comments')).data).toMatchObject([{ body: 'write-then-502' }])
})
