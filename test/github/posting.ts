import { join } from 'node:path'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { createRedactor } from '../../src/redact/create.ts'
import { withoutToken } from '../../src/session/github.ts'
import { repositoryWith } from '../support/git.ts'
import { startGitHub } from '../support/github/server.ts'
import { makeWorkspace } from '../support/workspace.ts'

export const FILE = 'charts/web/values.yaml'
export const numbered = (count) => Array.from({ length: count }, (_, index) => `key${index + 1}: a\n`).join('')
export const BASE = numbered(40)
export const HEAD = BASE.replace('key20: a', 'key20: typo')

export const patchOf = (before, after, file = FILE, context = 3) =>
  createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, {
    context,
    headerOptions: FILE_HEADERS_ONLY,
  })

/** What the runner tells a job. */
export function jobEnv(github, event, more = {}) {
  return {
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'acme/charts',
    GITHUB_WORKFLOW: 'Charts',
    GITHUB_JOB: 'verify',
    GITHUB_ACTION: 'verify',
    GITHUB_RUN_ID: '100',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_EVENT_PATH: join(makeWorkspace({ 'event.json': JSON.stringify(event) }), 'event.json'),
    ...more,
  }
}

export const pullEvent = (head, from = 'acme/charts') => ({
  pull_request: { number: 7, base: { ref: 'main' }, head: { sha: head, repo: { full_name: from } } },
})

/** A loopback GitHub, and `post`, which tells it of a report as a step does and gives the warning. */
export async function repository(options = {}, event = {}) {
  const github = await startGitHub({ repository: 'acme/charts', ...options })
  const post = (
    account,
    { env = {}, inputs = {}, issue = false, inHead = (it) => it, signal = undefined, ...rest } = {},
  ) => {
    const { tellGitHub } = withoutToken({ 'github-token': github.token, ...inputs }, createRedactor())
    const host = {
      env: jobEnv(github, rest.event ?? event, env),
      progress() {},
      signal: signal ?? new AbortController().signal,
    }
    return tellGitHub(account, { plan: { issue } }, host, inHead)
  }
  const writes = () => github.requests.filter(({ method }) => method !== 'GET')
  return { github, post, writes }
}

/** The same with pull request 7, which makes these changes. */
export async function pullRequest(options = {}, files = { [FILE]: BASE }, changes = { [FILE]: HEAD }) {
  const { cwd, base, head } = await repositoryWith(files, changes)
  const all = await repository(options, pullEvent(head))
  all.github.openPullRequest({ number: 7, checkout: cwd, base, head })
  return { ...all, cwd, head }
}
