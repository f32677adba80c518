import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { exportFromGit } from '../../src/chart/git-export.ts'
import { readPlan } from '../../src/plan/read.ts'
import { chart, checkout, project, repository } from './reading.ts'

const uses = (path) => `dependencies: [{name: x, version: 1.0.0, repository: "file://${path}"}]\n`
const FILES = {
  ...chart('charts/a'),
  ...chart('charts/a-b'),
  ...chart('charts/api', uses('../../lib/common')),
  ...chart('charts/shop', uses('../api')),
  ...chart('lib/common', 'type: library\n'),
  'charts/a/.helmignore': '# docs\r\n*.md\r\n',
  'charts/a/templates/moved.yaml': 'kind: Service\n',
  'charts/a/ci/old-values.yaml': '',
}
const A = 'charts/a/ci/old-values.yaml'
const changed = { charts: 'changed' }

function eventIn(made, event) {
  made.write({ '.git/event.json': JSON.stringify(event) })
  return { GITHUB_EVENT_PATH: made.path('.git/event.json') }
}

describe('changed charts', () => {
  test.each([
    ['nothing of a chart', { 'README.md': 'x' }, []],
    ['a file with spaces and accents', { 'charts/a-b/templates/é "x".yaml': '' }, ['charts/a-b']],
    ['a vendored subchart', chart('charts/a-b/charts/inner'), ['charts/a-b']],
    ['a library outside the chart folders', { 'lib/common/templates/_x.tpl': '' }, ['charts/api', 'charts/shop']],
    ["a dependency's ci values", { 'charts/api/ci/x-values.yaml': '' }, ['charts/api/ci/x-values.yaml']],
    ['a deleted chart', { 'charts/a-b': null }, []],
    ['a deleted dependency', { 'charts/api': null }, ['charts/shop']],
    [
      'a file moved between charts',
      { 'charts/a/templates/moved.yaml': null, 'charts/a-b/templates/moved.yaml': 'kind: Service\n' },
      [A, 'charts/a-b'],
    ],
    ['a broken Chart.yaml', { 'charts/a-b/Chart.yaml': '{[' }, ['charts/a-b']],
    ['an ignored file', { 'charts/a/README.md': '' }, [A]],
    ['an ignored file, with use-helmignore', { 'charts/a/README.md': '', 'ct.yaml': 'use-helmignore: true' }, []],
  ])('after a change to %s', async (_, files, expected) => {
    const { commit, ids } = repository(FILES)
    commit(files)
    expect(await ids(changed)).toEqual(expected)
  })

  test('count from where the branch parted, up to the work tree', async () => {
    const { git, commit, write, read, main } = repository(FILES)
    git('switch', 'main')
    commit({ 'charts/a/values.yaml': 'on: main' })
    git('switch', 'work')
    write({ 'charts/api/Chart.yaml': 'name: api' })
    expect(await read(changed)).toMatchObject({
      runs: [{ id: 'charts/api' }, { id: 'charts/shop' }],
      notes: [
        'charts/shop is selected because it depends on charts/api.',
        `2 of 4 charts have changed since main (${main.slice(0, 7)}).`,
      ],
    })
  })

  test('are found from a workspace above the repository', async () => {
    const outer = project({})
    const upstream = repository(FILES)
    upstream.commit({ 'charts/a-b/x': '' })
    outer.git('clone', '--quiet', upstream.root, 'src')
    expect(await outer.ids(changed, { CT_CHART_DIRS: 'src/charts' })).toEqual(['src/charts/a-b'])
  })
})

describe('in a shallow clone', () => {
  /** `work` changes a-b, three commits deep; meanwhile `main` changes a. */
  function diverged() {
    const upstream = repository(FILES)
    upstream.commit({ 'charts/a-b/x': '' })
    upstream.commit()
    const head = upstream.commit()
    upstream.git('switch', 'main')
    upstream.git('tag', '--annotate', '--message', 'release', 'a-1.0.0')
    const tip = upstream.commit({ 'charts/a/x': '' })
    return { upstream, head, tip }
  }

  test("a pull request's merge commit is compared with its first parent, though the event's base is older", async () => {
    const { upstream, head } = diverged()
    upstream.git('switch', '--create', 'merge')
    upstream.git('merge', '--no-edit', 'work')
    const clone = checkout(upstream, 'merge')
    const event = eventIn(clone, { pull_request: { base: { ref: 'main', sha: upstream.main }, head: { sha: head } } })
    expect(await clone.ids(changed, event)).toEqual(['charts/a-b'])
    expect(clone.git('rev-list', '--count', 'HEAD')).toBe('1')
  })

  test("a pull request's head is deepened as far as the merge base, and its base wins over ct's", async () => {
    const { upstream, head, tip } = diverged()
    const clone = checkout(upstream, 'work')
    const event = eventIn(clone, { pull_request: { base: { ref: 'main', sha: tip }, head: { sha: head } } })
    expect(await clone.ids(changed, { ...event, CT_TARGET_BRANCH: 'master' })).toEqual(['charts/a-b'])
  })

  test('a commit made on the runner does not stop the search', async () => {
    const clone = checkout(diverged().upstream, 'work')
    clone.commit({ 'charts/shop/x': '' })
    expect(await clone.ids(changed)).toEqual(['charts/a-b', 'charts/shop'])
  })

  test.each([
    ['a push to the target branch', (sha) => ({ ref: 'refs/heads/main', before: sha })],
    ['a merge queue', (sha) => ({ merge_group: { base_sha: sha } })],
  ])('%s is compared with what was there before', async (_, eventOf) => {
    const { upstream } = diverged()
    const clone = checkout(upstream, 'main')
    expect(await clone.ids(changed, eventIn(clone, eventOf(upstream.main)))).toEqual([A])
  })

  test.each([
    ['HEAD~1', []],
    ['HEAD~3', ['charts/a-b']],
    ['origin/main', ['charts/a-b']],
    ['a-1.0.0', ['charts/a-b']],
  ])('the base %s is fetched', async (base, expected) => {
    expect(await checkout(diverged().upstream, 'work').ids({ ...changed, base })).toEqual(expected)
  })

  test.each(['nope', '--output=x', 'main:refs/heads/mine'])(
    'the base %s is refused, and no ref is made',
    async (base) => {
      const clone = checkout(diverged().upstream, 'work')
      expect(await clone.problems({ ...changed, base })).toMatchObject([
        {
          message: expect.stringMatching(/^base: .* could not be fetched from origin/),
          fix: expect.stringContaining('fetch-depth: 0'),
        },
      ])
      expect(clone.git('for-each-ref', 'refs/heads', 'refs/tags')).toBe('')
    },
  )

  test.each(['1.0.0', 'a-1.0.0', 'main~1'])('upgrade-from %s is fetched', async (from) => {
    const { upstream } = diverged()
    const clone = checkout(upstream, 'work')
    expect((await clone.run({ chart: 'charts/a', 'upgrade-from': from })).upgradeFrom).toEqual({
      type: 'git',
      commit: upstream.main,
      repository: clone.root,
      chartPath: 'charts/a',
    })
  })
})

describe('an upgrade test', () => {
  test("by ct's `upgrade` starts from the merge base, and is skipped for what is new", async () => {
    const { commit, read, main, root } = repository({ ...FILES, 'ct.yaml': 'upgrade: true' })
    commit({ 'charts/a/ci/new-values.yaml': '', ...chart('charts/fresh') })
    expect((await read(changed)).runs.map(({ upgradeFrom }) => upgradeFrom)).toEqual([
      undefined,
      { type: 'skip', reason: expect.stringContaining('the values file is new') },
      undefined,
      { type: 'git', commit: main, repository: root, chartPath: 'charts/a', valuesFile: A, ifCompatible: true },
      undefined,
      { type: 'skip', reason: expect.stringContaining('the chart is new') },
    ])
    const asked = await read({ ...changed, 'upgrade-from': 'base', run: `${A} (upgrade)` })
    expect(asked.runs.map(({ upgradeFrom }) => upgradeFrom)).toEqual([
      { type: 'git', commit: main, repository: root, chartPath: 'charts/a', valuesFile: A },
    ])
  })

  test("from a ref is skipped for a plan's published chart that inherits it, and refused where it is its own", async () => {
    const plan = (more) => `releases: [{name: db, chart: "oci://r.example/db"${more}}]`
    const { read, messages } = project({ 'a.yaml': plan(''), 'b.yaml': plan(', upgrade-from: main') })
    expect((await read({ plan: 'a.yaml', 'upgrade-from': 'main' })).runs[0].upgradeFrom.type).toBe('skip')
    expect(await messages({ plan: 'b.yaml' })).toEqual([expect.stringContaining('"main" is not a version or a chart')])
  })

  test.each([
    [
      { chart: 'app', repo: 'https://c.example', 'upgrade-from': '1.2.3' },
      { reference: 'app', repo: 'https://c.example', version: '1.2.3' },
    ],
    [
      { chart: 'oci://r.example:5000/app:2.0.0', 'upgrade-from': '^1.0' },
      { reference: 'oci://r.example:5000/app', version: '^1.0' },
    ],
    [
      { repo: 'https://c.example', 'upgrade-from': 'latest' },
      { reference: 'app', repo: 'https://c.example' },
    ],
    [
      { repo: 'oci://r.example/c', 'upgrade-from': '1.2.3' },
      { reference: 'oci://r.example/c/app', version: '1.2.3' },
    ],
    [{ 'upgrade-from': 'oci://r.example/old:1.0.0' }, { reference: 'oci://r.example/old:1.0.0' }],
    [{ 'upgrade-from': 'stable/app@1.2.3' }, { reference: 'stable/app', version: '1.2.3' }],
    [
      { 'upgrade-from': 'r/old 1.2.3', repositories: 'r=https://c.example' },
      { reference: 'r/old', version: '1.2.3' },
    ],
  ])('from %j starts with a published chart', async (inputs, source) => {
    expect((await project().run(inputs)).upgradeFrom).toEqual({
      type: 'chart',
      chart: { type: 'remote', ...source },
      latest: inputs['upgrade-from'] === 'latest' || undefined,
    })
  })

  test('from a version that is no tag asks for `repo`', async () => {
    expect(await repository(FILES).problems({ chart: 'charts/a', 'upgrade-from': '0.9.0' })).toMatchObject([
      { fix: expect.stringContaining('`repo`') },
    ])
  })
})

describe('a checkout that another user owns, as in a container job', () => {
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }

  test('gives its changes and its old chart', async () => {
    const { commit, read, root } = repository(chart('charts/app'))
    commit({ 'charts/app/values.yaml': 'a: 1' })
    const [, { upgradeFrom }] = (await read({ charts: 'changed', 'upgrade-from': 'base' }, env)).runs
    const tree = await exportFromGit(upgradeFrom, ['charts/app'], project({}).root, { env: { ...process.env, ...env } })
    expect([upgradeFrom.repository, readdirSync(join(tree, 'charts/app'))]).toEqual([root, ['Chart.yaml']])
  })

  test('is not trusted when it is above the workspace', async () => {
    const { path, redactor } = repository(chart('sub/charts/app'))
    const options = { workspace: path('sub'), env: { PATH: process.env.PATH, ...env }, redactor }
    await expect(readPlan({ charts: 'changed' }, options)).rejects.toMatchObject({
      problems: [{ fix: expect.stringContaining('safe.directory') }],
    })
  })
})
