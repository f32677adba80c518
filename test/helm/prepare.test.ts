import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import {
  helmHome,
  LOGIN,
  LOGIN_FLAGS,
  packCharts,
  startChartRepository,
  startRegistry,
} from '../support/chart-servers.ts'
import { HELM_MAJORS, mustRun } from '../support/process.ts'
import { makeWorkspace } from '../support/workspace.ts'
import { chart, listing, needs, prepare, prepareFolder, renderedNames } from './preparing.ts'

describe('a chart that needs nothing', () => {
  const noHelm = { path: '/no/such/helm' }

  test('is used where it is, with no call of Helm', async () => {
    const workspace = makeWorkspace({
      ...chart('app', [needs('db', 'https://charts.invalid'), needs('cache-2', 'https://charts.invalid')]),
      ...chart('app/charts/db'),
    })
    cpSync(await packCharts(chart('cache-2')), join(workspace, 'app/charts'), { recursive: true })
    const prepared = await prepareFolder({}, { ...noHelm, workspace })
    expect(prepared).toMatchObject({ path: join(workspace, 'app'), sourceDir: join(workspace, 'app') })
    expect(prepared.facts).toMatchObject({
      name: 'app',
      version: '1.0.0',
      display: 'app',
      dependencies: [{ name: 'db' }, { name: 'cache-2' }],
    })
  })

  test('names the largest files that Helm would store', async () => {
    const { facts } = await prepareFolder(
      {
        ...chart('app'),
        'app/.helmignore': 'docs/\n',
        'app/docs/big': 'x'.repeat(9000),
        'app/charts/big.tgz': 'x'.repeat(8000),
        'app/files/dump.sql': 'x'.repeat(7000),
      },
      noHelm,
    )
    expect(facts.largestFiles[0]).toEqual({ path: 'files/dump.sql', bytes: 7000 })
  })

  test.for(['name: [app', '- a list', '', 'dependencies: 5\nname: {a: b}'])(
    'is passed on to Helm when Chart.yaml is %j',
    async (text) => {
      const prepared = await prepareFolder({ 'app/Chart.yaml': text }, noHelm)
      expect(prepared.failure).toBeUndefined()
      expect(prepared.facts).toMatchObject({ name: 'app', dependencies: [] })
    },
  )

  test('may be an archive, sound or not', async () => {
    const workspace = await packCharts({ ...chart('app', [], '1.10.0'), ...chart('app/charts/db') })
    const sound = await prepare({ type: 'archive', path: join(workspace, 'app-1.10.0.tgz') }, { ...noHelm, workspace })
    expect(sound.facts).toMatchObject({ name: 'app', version: '1.10.0', display: 'app-1.10.0.tgz' })
    expect(sound.sourceDir).toBeUndefined()
    const path = join(makeWorkspace({ 'web-2.0.0.tgz': 'not an archive' }), 'web-2.0.0.tgz')
    expect((await prepare({ type: 'archive', path }, noHelm)).facts.name).toBe('web')
  })
})

const [open, guarded, registry, mirror] = await Promise.all([
  startChartRepository({ ...chart('db@1'), ...chart('db@2', [], '2.0.0') }),
  startChartRepository(chart('vault'), { login: true }),
  startRegistry(chart('queue')),
  startRegistry(chart('mail')),
])
afterAll(() => {
  for (const server of [open, guarded, registry, mirror]) server.stop()
})

test('a registry login with an empty password is refused by name', async () => {
  const given = [{ name: 'registry', url: registry.url, args: ['--username', 'ci', '--password', ''] }]
  await expect(prepareFolder(chart('app', [needs('queue', registry.url)]), { given })).rejects.toThrow(
    `the login for ${registry.host} has a user name and no password`,
  )
})

describe.concurrent.for(HELM_MAJORS)('with Helm %i', (major) => {
  test('builds nested file:// dependencies in a copy, and leaves the charts and the Helm home alone', async () => {
    const workspace = makeWorkspace({
      ...chart('app', [needs('api', 'file://../lib/api')]),
      ...chart('lib/api', [needs('common', 'file://../common'), needs('db', open.url)]),
      ...chart('lib/common'),
    })
    const [before, home] = [listing(workspace), helmHome()]
    const prepared = await prepareFolder({}, { major, workspace, home })
    expect(await renderedNames(prepared)).toEqual(['from-api', 'from-app', 'from-common', 'from-db'])
    expect(prepared.sourceDir).toBe(join(workspace, 'app'))
    expect(listing(workspace)).toEqual(before)
    expect(existsSync(join(home.HELM_CONFIG_HOME, 'repositories.yaml'))).toBe(false)
  })

  test('keeps to Chart.lock', async () => {
    const workspace = makeWorkspace(chart('app', [needs('db', open.url, '1.0.0'), needs('common', 'file://../common')]))
    symlinkSync(join(makeWorkspace(chart('common')), 'common'), join(workspace, 'common'))
    await mustRun('helm', ['dependency', 'update', 'app'], { cwd: workspace, env: helmHome() })
    await mustRun('rm', ['-r', 'app/charts'], { cwd: workspace })
    const { path } = await prepareFolder({}, { major, workspace })
    expect(listing(join(path, 'charts'))).toEqual(['common-1.0.0.tgz', 'db-1.0.0.tgz'])
    expect(readFileSync(join(path, 'Chart.lock'), 'utf8')).toBe(readFileSync(join(workspace, 'app/Chart.lock'), 'utf8'))
  })

  test('builds what it can of the folders in charts/', async () => {
    const prepared = await prepareFolder(
      {
        ...chart('app'),
        ...chart('app/charts/api', [needs('db', open.url)]),
        ...chart('app/charts/web', [needs('gone', 'file://../gone')]),
      },
      { major },
    )
    expect(await renderedNames(prepared)).toEqual(['from-api', 'from-app', 'from-db', 'from-web'])
  })

  test("gives Helm's words, with the user's paths, when a dependency cannot be built", async () => {
    const workspace = makeWorkspace(chart('app', [needs('store', 'file://../store')]))
    const { failure } = await prepareFolder({}, { major, workspace })
    expect(failure).toMatchObject({ command: 'prepare', code: 1 })
    expect(failure.stderr).toContain('directory store not found')
  })

  test('logs in to the repositories and registries that it is given', async () => {
    const files = chart('app', [needs('vault', '@private'), needs('queue', registry.url)])
    const given = [
      { name: 'private', url: guarded.url, args: LOGIN_FLAGS },
      { name: 'registry', url: registry.url, args: [...LOGIN_FLAGS, '--plain-http'] },
      { name: 'unused', url: `${open.url}/unused`, args: [] },
    ]
    const home = helmHome()
    expect(await renderedNames(await prepareFolder(files, { major, given, home }))).toEqual([
      'from-app',
      'from-queue',
      'from-vault',
    ])
    expect(open.requests).not.toContain('/unused/index.yaml')
    expect(existsSync(join(home.HELM_CONFIG_HOME, 'registry/config.json'))).toBe(false)
    const refused = await prepareFolder(chart('app', [needs('vault', guarded.url)]), { major })
    expect(refused.failure.stderr).toContain('401')
  })

  test("uses the user's own repositories and logins", async () => {
    const home = helmHome()
    await mustRun('helm', ['repo', 'add', 'mine', guarded.url, ...LOGIN_FLAGS], { env: home })
    await mustRun('helm', ['registry', 'login', registry.host, '--plain-http', ...LOGIN_FLAGS], { env: home })
    const prepared = await Promise.all([
      prepareFolder(chart('app', [needs('vault', `${guarded.url}/`)]), { major, home }),
      prepare({ type: 'remote', reference: 'mine/vault' }, { major, home }),
      prepare({ type: 'remote', reference: 'vault', repo: guarded.url }, { major, home }),
      prepare({ type: 'remote', reference: `${registry.url}/queue` }, { major, home, helmArgs: ['--plain-http'] }),
    ])
    expect(await Promise.all(prepared.map(renderedNames))).toEqual([
      ['from-app', 'from-vault'],
      ['from-vault'],
      ['from-vault'],
      ['from-queue'],
    ])
  })

  describe('on a machine with a keychain', () => {
    /** Stands in for each helper that Helm looks for by itself, and holds the login of `host`. */
    function keychain(host) {
      const helper = `#!/bin/sh
request=$(cat)
echo "$1" >> "\${0%/*}/calls"
[ "$1" = get ] || exit 0
[ "$request" = "${host}" ] || { echo 'credentials not found in native keychain'; exit 1; }
echo '${JSON.stringify({ Username: LOGIN.username, Secret: LOGIN.password })}'
`
      const names = ['secretservice', 'pass', 'osxkeychain'].map((name) => [`docker-credential-${name}`, helper])
      const tools = makeWorkspace({ ...Object.fromEntries(names), calls: '' })
      return {
        tools,
        calls: () => [...new Set(readFileSync(join(tools, 'calls'), 'utf8').split('\n').filter(Boolean))],
      }
    }

    test.for([[LOGIN_FLAGS], [[`-u${LOGIN.username}`, `-p=${LOGIN.password}`]]])(
      '%j is not stored there',
      async ([flags]) => {
        const { tools, calls } = keychain('none')
        const given = [{ name: 'registry', url: registry.url, args: [...flags, '--plain-http'] }]
        const prepared = await prepare({ type: 'remote', reference: `${registry.url}/queue` }, { major, given, tools })
        expect(prepared.facts.name).toBe('queue')
        expect(calls()).toEqual([])
      },
    )

    test.for(['credsStore', 'credHelpers', 'auths', 'docker'])(
      "the user's login in %s serves beside ours",
      async (place) => {
        const { tools, calls } = keychain(mirror.host)
        const auths = { [mirror.host]: { auth: btoa(`${LOGIN.username}:${LOGIN.password}`) } }
        const config = {
          credsStore: { credsStore: 'pass' },
          credHelpers: { credHelpers: { [mirror.host]: 'pass', [registry.host]: 'pass' } },
          auths: { auths: { ...auths, [registry.host]: { auth: btoa('old:expired') } } },
          docker: { credsStore: 'pass' },
        }[place]
        const home = helmHome()
        const folder = place === 'docker' ? home.DOCKER_CONFIG : join(home.HELM_CONFIG_HOME, 'registry')
        mkdirSync(folder, { recursive: true })
        writeFileSync(join(folder, 'config.json'), JSON.stringify(config))
        const given = [{ name: 'registry', url: registry.url, args: [...LOGIN_FLAGS, '--plain-http'] }]
        const files = chart('app', [needs('queue', registry.url), needs('mail', mirror.url)])
        const prepared = await prepareFolder(files, { major, given, home, tools })
        expect(await renderedNames(prepared)).toEqual(['from-app', 'from-mail', 'from-queue'])
        expect(calls()).toEqual(place === 'auths' ? [] : ['get'])
        expect(JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8'))).toEqual(config)
      },
    )
  })

  test('fetches the version asked for, with a login among the Helm flags', async () => {
    const helmArgs = ['--force', ...LOGIN_FLAGS]
    const prepared = await Promise.all([
      prepare({ type: 'remote', reference: 'db', repo: open.url }, { major }),
      prepare({ type: 'remote', reference: 'db', repo: open.url, version: '^1' }, { major }),
      prepare({ type: 'remote', reference: `${open.url}/db-1.0.0.tgz` }, { major }),
      prepare({ type: 'remote', reference: 'vault', repo: guarded.url }, { major, helmArgs }),
      prepare(
        { type: 'remote', reference: 'queue', repo: registry.url, version: '1.0.0' },
        { major, helmArgs: [...helmArgs, '--plain-http'] },
      ),
    ])
    expect(prepared.map(({ facts }) => `${facts.name} ${facts.version}`)).toEqual([
      'db 2.0.0',
      'db 1.0.0',
      'db 1.0.0',
      'vault 1.0.0',
      'queue 1.0.0',
    ])
  })

  test('calls a chart that cannot be fetched a problem, and not a failure of the chart', async () => {
    const given = [{ name: 'private', url: guarded.url, args: ['--username', LOGIN.username, '--password=wrong'] }]
    await expect(prepare({ type: 'remote', reference: 'private/vault' }, { major, given })).rejects.toMatchObject({
      problems: [{ message: 'The chart private/vault could not be fetched.', detail: expect.stringContaining('401') }],
    })
  })
})
