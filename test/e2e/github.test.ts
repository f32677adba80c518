import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { pullEvent } from '../github/posting.ts'
import { act, bareCopy, bridgeTo } from '../support/act.ts'
import { commitAll, writeFiles } from '../support/git.ts'
import { startGitHub } from '../support/github/server.ts'
import { mustRun } from '../support/process.ts'
import { chartFiles, deployment, makeWorkspace } from '../support/workspace.ts'

const VALUES = 'app/values.yaml'
const valuesWith = (tag) => `owner: shop\n${'# more\n'.repeat(8)}image: busybox:${tag}\n`

const workflowOf = (event, job, inputs) => `name: Charts
on: ${event}
jobs:
  verify:
    runs-on: ubuntu-latest
    ${job}
    steps:
      - uses: actions/checkout@v4
      - id: verify
        uses: ./
        continue-on-error: true
        with: {chart: app, cluster: existing, stability: 0s, fail-fast: true, github-token: "\${{ github.token }}", ${inputs}}
      - run: echo "seen \${{ steps.verify.outcome }} $FAULTS"
        env:
          FAULTS: '[\${{ steps.verify.outputs.new || 0 }}, \${{ steps.verify.outputs.still-failing || 0 }}, \${{ steps.verify.outputs.fixed || 0 }}]'
`

/** A repository whose workflow runs under act, and what each job of a run saw. */
async function project(workflow, context) {
  const github = await startGitHub({ repository: 'acme/charts' })
  context.onTestFinished(() => github.stop())
  const chart = chartFiles('app', { 'web.yaml': deployment({ image: '{{ .Values.image }}' }) }, valuesWith('1.36'))
  const cwd = bareCopy({ ...chart, '.github/workflows/charts.yml': workflow })
  const commit = (files) => {
    writeFiles(cwd, files)
    return commitAll(cwd)
  }
  async function run(name, event) {
    const file = join(makeWorkspace({ 'event.json': JSON.stringify(event) }), 'event.json')
    const flags = ['--eventpath', file, '--secret', `GITHUB_TOKEN=${github.token}`]
    flags.push('--env', `GITHUB_API_URL=${github.url}`, '--env', 'GITHUB_REPOSITORY=acme/charts')
    const records = await act(name, cwd, flags, await bridgeTo(github.url))
    expect(records.filter(({ command }) => command === 'warning')).toEqual([])
    expect(github.violations).toEqual([])
    return records.flatMap(({ msg }) => {
      const [, outcome, faults] = /^seen (\w+) (.*)/.exec(msg) ?? []
      return outcome ? [[outcome, ...JSON.parse(faults)]] : []
    })
  }
  return { github, cwd, commit, run, first: await commit({}) }
}

describe.concurrent('a workflow under act', () => {
  test('comments on a failing pull request and suggests the patch, which makes the next push pass', async (context) => {
    const matrix = 'strategy: {matrix: {wait: [true, false]}}'
    const { github, cwd, commit, run, first } = await project(
      workflowOf('pull_request', matrix, `wait: "\${{ matrix.wait }}"`),
      context,
    )
    const git = (...args) =>
      mustRun('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd })
    // The base moves on, so that the trial merge has the line two further down than the head.
    const base = await commit({ [VALUES]: `# one\n# two\n${valuesWith('1.36')}` })
    const push = async (parent, text) => {
      await git('checkout', '--quiet', '--detach', parent)
      const head = await commit({ [VALUES]: text })
      await git('checkout', '--quiet', '--detach', base)
      await git('merge', '--quiet', '--no-ff', '--no-edit', head)
      return head
    }

    const head = await push(first, valuesWith('9.9.9'))
    github.openPullRequest({ number: 7, checkout: cwd, base, head })
    expect((await run('pull_request', pullEvent(head))).map(([outcome]) => outcome)).toEqual(['failure', 'failure'])
    expect(github.comments.map(({ body }) => /wait: \w+/.exec(body)[0]).sort()).toEqual(['wait: false', 'wait: true'])
    for (const { body } of github.comments)
      expect(body).toMatch(/busybox:9\.9\.9.*\+image: busybox:1\.36.*\/actions\/runs\//s)
    expect(github.reviewComments).toMatchObject([{ path: VALUES, line: 10 }])

    const second = await push(head, github.commitSuggestion(github.reviewComments[0].id))
    github.push(7, second)
    expect((await run('pull_request', pullEvent(second))).map(([outcome]) => outcome)).toEqual(['success', 'success'])
    expect(github.comments.map(({ body }) => body.split('\n')[1])).toEqual(['## ✅ app passed', '## ✅ app passed'])
    expect(github.reviewComments).toHaveLength(1)
  })

  test('opens, updates and closes an issue from night to night', async (context) => {
    const folder = makeWorkspace()
    const inputs = `issue: true, fail-on: new, report-dir: ${folder}, previous-report: ${folder}/report.json`
    const { github, commit, run } = await project(workflowOf('{schedule: [{cron: 17 3 * * *}]}', '', inputs), context)
    const night = async (tag) => {
      await commit({ [VALUES]: valuesWith(tag), night: String(github.requests.length) })
      const [seen] = await run('schedule', { schedule: '17 3 * * *' })
      return seen
    }

    expect(await night('9.9.9')).toMatchObject(['failure', [{ rule: 'image-not-found' }], [], []])
    expect(github.issues).toMatchObject([{ state: 'open', title: 'app fails: image-not-found in Deployment/app' }])
    const since = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).startedAt
    expect(await night('9.9.9')).toMatchObject(['success', [], [{ rule: 'image-not-found', since }], []])
    expect(github.comments).toEqual([])

    expect(await night('no+tag')).toMatchObject(['failure', [{ rule: 'image-name-invalid' }], [], []])
    expect(github.issues).toMatchObject([{ state: 'open', title: 'app fails: image-name-invalid in Deployment/app' }])

    expect(await night('1.36')).toMatchObject(['success', [], [], [{ rule: 'image-name-invalid' }, { since }]])
    expect(github.issues).toMatchObject([{ state: 'closed', state_reason: 'completed' }])
    expect(github.comments).toHaveLength(2)
  })
})
