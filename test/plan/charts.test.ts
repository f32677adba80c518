import { describe, expect, test } from 'vitest'
import { listRuns } from '../../src/plan/list.ts'
import { chart, ENCODINGS, filesOf, project } from './reading.ts'

const CHARTS = {
  ...chart('charts/web'),
  ...chart('charts/api'),
  ...chart('charts/common', 'type: library\n'),
  'charts/api/ci/ha-values.yaml': '',
  'charts/api/ci/default-values.yaml': '',
  'charts/api/ci/missed-values.yml': '',
  'charts/README.md': '',
}
const API = ['charts/api/ci/default-values.yaml', 'charts/api/ci/ha-values.yaml']

test('each ci values file is a run, and a chart without one runs with its defaults', async () => {
  const { read, path } = project({ ...CHARTS, 'top.yaml': '' })
  const { runs, notes } = await read({ charts: 'All', 'values-files': 'top.yaml' })
  expect(runs.map(({ id, values, disposable }) => [id, filesOf({ values }), disposable])).toEqual([
    ...API.map((id) => [id, [path(id), path('top.yaml')], true]),
    ['charts/web', [path('top.yaml')], true],
  ])
  expect(notes).toEqual([
    'charts/common is left out: a library chart cannot be installed.',
    'charts/api/ci/missed-values.yml is not run: its name does not end in -values.yaml.',
  ])
})

test.for([
  [{}, 'auto'],
  [{ cleanup: 'always' }, 'auto'],
  [{ parallel: '2' }, 2],
  [{ cluster: 'existing' }, 1],
  [{ namespace: 'shared' }, 1],
  [{ cleanup: 'on-success' }, 1],
  [{ repeat: '2' }, 1],
])('several charts with %j have `parallel` %j', async ([inputs, expected]) => {
  expect((await project(CHARTS).read({ charts: 'all', ...inputs })).parallel).toBe(expected)
})

test.each([
  [{ charts: 'charts/web, ./charts/api/\r\n# more\r\nweb' }, [...API, 'charts/web']],
  [{ charts: 'charts/w*' }, ['charts/web']],
  [{ charts: 'all', exclude: 'api' }, ['charts/web']],
  [{ charts: 'all', exclude: './charts/web/ #why\n*/ha-*' }, [API[0]]],
  [{ charts: 'all', exclude: 'we, pi, a*x' }, [...API, 'charts/web']],
  [{ charts: 'all', shard: '1/2' }, [API[0], 'charts/web']],
  [{ charts: 'all', shard: '2/2' }, [API[1]]],
  [{ charts: 'all', shard: '4/4' }, []],
  [{ charts: 'all', run: API[1] }, [API[1]]],
])('%j selects %j', async (inputs, expected) => {
  expect(await project(CHARTS).ids(inputs)).toEqual(expected)
})

test('an upgrade test is listed as a run of its own, which `run` and `exclude` take and a shard keeps with its chart', async () => {
  const { read, ids } = project({ ...CHARTS, ...chart('old') })
  const inputs = { charts: 'all', 'upgrade-from': './old' }
  const listed = listRuns(await read(inputs)).map(({ id }) => id)
  expect(listed).toEqual([...API, 'charts/web'].flatMap((id) => [id, `${id} (upgrade)`]))
  for (const id of listed) expect(await ids({ ...inputs, run: id })).toEqual([id])
  expect((await read({ ...inputs, run: 'charts/web' })).notes).toContainEqual(
    expect.stringContaining('charts/web (upgrade)'),
  )
  expect(await ids({ ...inputs, exclude: 'charts/web (upgrade)' })).toEqual(listed.slice(0, -1))
  expect(await ids({ ...inputs, shard: '2/2' })).toEqual(listed.slice(2, 4))
})

test.each([
  [{ charts: 'chnaged' }, /Did you mean "changed"/],
  [{ charts: 'all\nweb' }, /"all" cannot be one item of a list/],
  [{ charts: 'x/*' }, /matches no chart/],
  [{ charts: 'oci://r.example/a' }, /is not a folder/],
  [{ charts: 'changed' }, /needs the history/],
  [{ charts: 'all', chart: 'charts/web' }, /^chart: cannot be used with `charts`/],
  [{ charts: 'all', exclude: '*', timeout: 'soon' }, /^timeout: /],
  [{ charts: 'all', 'ct-config': 'elsewhere.yaml' }, /^elsewhere.yaml:1: chart-dirs: there is no chart in stable/],
])('%j is refused', async (inputs, message) => {
  const { messages } = project({ ...CHARTS, 'elsewhere.yaml': 'chart-dirs: stable' })
  expect(await messages(inputs)).toEqual([expect.stringMatching(message)])
})

describe('ct.yaml', () => {
  const CT = `chart-dirs:
  - stable
  - incubator/
excluded-charts: old,older
exclude-deprecated: true
chart-repos:
  - private=https://c.example
helm-repo-extra-args:
  - private=--username me --password ct-pass-9z
helm-extra-args: --timeout 600s --debug --skip-crds
helm-extra-set-args: --set=a=1,b=2
helm-dependency-extra-args: [--skip-refresh]
validate-maintainers: false
skip-clean-up: true
target_branch: main
`
  const files = {
    ...chart('stable/a'),
    ...chart('stable/old'),
    ...chart('incubator/b'),
    ...chart('stable/c', 'deprecated: true\n'),
  }

  test('is read as ct reads it', async () => {
    const { read, redactor } = project({ ...files, '.github/ct.yaml': CT })
    const { runs, repositories, notes } = await read({ charts: 'all', 'helm-args': '--no-hooks' })
    const run = {
      helmArgs: ['--skip-crds', '--no-hooks'],
      values: [{ argument: 'a=1,b=2' }],
      dependencyArgs: ['--skip-refresh'],
      judging: { timeoutMs: 600_000 },
    }
    expect(runs).toMatchObject([
      { id: 'incubator/b', ...run },
      { id: 'stable/a', ...run },
    ])
    expect(repositories).toEqual([
      { name: 'private', url: 'https://c.example', args: ['--username', 'me', '--password', 'ct-pass-9z'] },
    ])
    expect(redactor.text('ct-pass-9z')).toBe('***')
    expect(notes).toEqual([
      'Read .github/ct.yaml.',
      '.github/ct.yaml:14: skip-clean-up is not carried out: use the `cleanup` input.',
      '.github/ct.yaml:15: ct has no key "target_branch", so it does nothing. Did you mean "target-branch"?',
      'stable/c is left out: it is deprecated.',
      'stable/old is left out: it is in excluded-charts.',
    ])
  })

  test.each(Object.entries(ENCODINGS))('saved with %s gives the same runs', async (_, save) => {
    const { read, write } = project({ ...files, 'ct.yaml': CT })
    const { runs, repositories } = await read({ charts: 'all' })
    write({ 'ct.yaml': save(CT) })
    expect(await read({ charts: 'all' })).toMatchObject({ runs, repositories })
  })

  test('yields to a named chart, to an input and to a CT_ variable', async () => {
    const { read, ids } = project({ ...files, 'ct.yaml': CT })
    expect((await read({ charts: 'old', timeout: '1m' })).runs).toMatchObject([
      { id: 'stable/old', judging: { timeoutMs: 60_000 } },
    ])
    expect(await ids({ charts: 'all' }, { CT_CHART_DIRS: 'incubator' })).toEqual(['incubator/b'])
  })

  test('may name the namespace, and the charts that there are', async () => {
    const { runs } = await project({ ...CHARTS, 'ct.yaml': 'namespace: shared\ncharts: [charts/web]' }).read({
      charts: 'all',
    })
    expect(runs).toMatchObject([{ id: 'charts/web', namespace: 'shared' }])
  })
})

test("a chart's own settings win over the inputs", async () => {
  const { read } = project({
    ...CHARTS,
    'charts/web/ci/helm-verify.yaml':
      'timeout: 15m\nnamespace: kube-system\nrelease: web\nskip: no\nrepo: https://c.example',
    'charts/api/ci/helm-verify.yaml': 'skip: needs a GPU',
  })
  const { runs, notes } = await read({ charts: 'all', timeout: '1m' })
  expect(runs).toMatchObject([
    { id: 'charts/web', namespace: 'kube-system', release: 'web', judging: { timeoutMs: 900_000 } },
  ])
  expect(notes).toContain('charts/api is left out: needs a GPU.')
})

test('a plan goes first, as far as the selected runs need it, and is no entry of the matrix', async () => {
  const { read, ids } = project({
    ...CHARTS,
    'charts/web/ci/helm-verify.yaml': 'needs: crds',
    'plan.yaml': 'releases: [{name: crds, chart: r/crds}, {name: db, chart: r/db}]',
  })
  const inputs = { charts: 'all', plan: 'plan.yaml' }
  expect(await ids(inputs)).toEqual(['crds', 'db', ...API, 'charts/web'])
  expect(await ids({ ...inputs, run: 'charts/web' })).toEqual(['crds', 'charts/web'])
  expect(await ids({ ...inputs, shard: '2/3' })).toEqual(['crds', 'db', API[1]])
  expect(await ids({ ...inputs, exclude: '*' })).toEqual([])
  expect(listRuns(await read(inputs)).map(({ id }) => id)).toEqual([...API, 'charts/web'])
})
