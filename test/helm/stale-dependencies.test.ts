import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { helmHome, startChartRepository } from '../support/chart-servers.ts'
import { HELM_MAJORS, mustRun, required } from '../support/process.ts'
import { configMap, makeWorkspace } from '../support/workspace.ts'
import { chart, listing, needs, prepareFolder, renderedNames } from './preparing.ts'

const versioned = { 'config.yaml': configMap('from-{{ .Chart.Name }}{{ .Chart.Version | replace "." "" }}') }
const db = (version) => ({
  ...chart(`db@${version}`, [], version),
  [`db@${version}/templates/config.yaml`]: versioned['config.yaml'],
})
const repository = await startChartRepository({ ...db('1.0.0'), ...db('1.1.0'), ...db('2.0.0') })
afterAll(() => repository.stop())

const WEB = needs('web', 'file://../web')
const DB = needs('db', repository.url)
const edited = (folder) => ({ [`${folder}/templates/config.yaml`]: configMap('from-today') })

describe.for(HELM_MAJORS)('with Helm %i', (major) => {
  /** A checkout in which the user has run `helm dependency update` in these folders. */
  async function checkout(files, ...folders) {
    const workspace = makeWorkspace(files)
    const at = (path) => join(workspace, path)
    const helm = major === 3 ? join(required('HELM3_DIR'), 'helm') : 'helm'
    const update = (folder) => mustRun(helm, ['dependency', 'update', folder], { cwd: workspace, env: helmHome() })
    for (const folder of folders) await update(folder)
    const contents = () =>
      listing(workspace).map((path) => [path, statSync(at(path), { throwIfNoEntry: false })?.mtimeMs])
    async function prepared(options) {
      const before = contents()
      const result = await prepareFolder({}, { major, workspace, ...options })
      expect(contents()).toEqual(before)
      return result
    }
    function write(changes) {
      for (const [path, text] of Object.entries(changes)) {
        mkdirSync(dirname(at(path)), { recursive: true })
        writeFileSync(at(path), text)
      }
    }
    return { at, update, write, prepared, installed: async () => renderedNames(await prepared()) }
  }

  test('a nested file:// dependency comes from its source, under each alias, with no download', async () => {
    const aliases = ['one', 'two'].map((alias) => ({ ...WEB, alias }))
    const files = {
      ...chart('app', [...aliases, DB]),
      ...chart('web', [needs('lib', 'file://../lib')]),
      ...chart('lib'),
    }
    const { write, installed } = await checkout(files, 'web', 'app')
    write(edited('lib'))
    const asked = repository.requests.length
    expect(await installed()).toEqual(['from-app', 'from-db100', 'from-today', 'from-today', 'from-web', 'from-web'])
    expect(repository.requests.length).toBe(asked)
  })

  test('so does one of requirements.yaml, by an absolute path, that a folder and a link shadow', async () => {
    const { at, write, installed } = await checkout({
      ...chart('web'),
      ...chart('app/charts/web'),
      ...chart('old/web'),
    })
    symlinkSync(at('old/web'), at('app/charts/link'))
    write({
      'app/Chart.yaml': 'apiVersion: v1\nname: app\nversion: 1.0.0\n',
      'app/requirements.yaml': JSON.stringify({ dependencies: [needs('web', `file://${at('web')}`)] }),
      ...edited('web'),
    })
    expect(await installed()).toEqual(['from-today'])
  })

  test('and one of a folder in charts/, when charts/ is a link', async () => {
    const files = { ...chart('app'), ...chart('kept/api', [needs('web', 'file://../../web')]), ...chart('web') }
    const { at, write, installed } = await checkout(files, 'kept/api')
    symlinkSync(at('kept'), at('app/charts'))
    write(edited('web'))
    expect(await installed()).toEqual(['from-api', 'from-app', 'from-today'])
  })

  test('a source that no longer loads, or has another version, fails', async () => {
    const { at, write, prepared } = await checkout({ ...chart('app', [WEB]), ...chart('web') }, 'app')
    write(chart('web', [], '2.0.0'))
    expect((await prepared()).failure.stderr).toContain("can't get a valid version for dependency web")
    write({ ...chart('web'), 'web/values.yaml': 'a: [' })
    expect((await prepared()).failure.stderr).toContain('cannot load values.yaml')
    write(chart('web'))
    symlinkSync('gone', at('web/link'))
    expect((await prepared()).failure.stderr).toContain('symlink')
  })

  test('one with no version is packed only in place of what the user put in charts/', async () => {
    const files = { ...chart('app', [{ ...WEB, version: undefined }]), ...chart('web'), ...edited('web') }
    const { write, prepared, installed } = await checkout(files)
    expect((await prepared()).failure.stderr).toContain('invalid version/constraint format')
    write(chart('app/charts/web'))
    expect(await installed()).toEqual(['from-app', 'from-today'])
  })

  test('without its source, the archive is used', async () => {
    const { at, installed } = await checkout({ ...chart('app', [WEB]), ...chart('web') }, 'app')
    rmSync(at('web'), { recursive: true })
    expect(await installed()).toEqual(['from-app', 'from-web'])
  })

  test('an archive that Chart.yaml or the lock has moved on from is replaced', async () => {
    const { at, write, update, installed } = await checkout(chart('app', [DB]), 'app')
    renameSync(at('app/charts'), at('old'))
    write(chart('app', [{ ...DB, version: '^1.0.0' }]))
    await update('app')
    cpSync(at('old'), at('app/charts'), { recursive: true })
    expect(await installed()).toEqual(['from-app', 'from-db110'])
    rmSync(at('app/charts/db-1.1.0.tgz'))
    expect(await installed()).toEqual(['from-app', 'from-db110'])
    rmSync(at('app/Chart.lock'))
    write(chart('app', [{ ...DB, version: '>=1.5, <3' }]))
    expect(await installed()).toEqual(['from-app', 'from-db200'])
  })

  test('a lock that is out of sync fails, and one of a source is named with its folder', async () => {
    const { write, prepared } = await checkout({ ...chart('app', [WEB]), ...chart('web', [DB]) }, 'web', 'app')
    write(chart('app', [{ ...WEB, condition: 'web.enabled' }]))
    expect((await prepared()).failure.stderr).toContain('the lock file (Chart.lock) is out of sync')
    write(chart('app'))
    expect((await prepared()).failure.stderr).toContain('the lock file (Chart.lock) is out of sync')
    write({ ...chart('app', [WEB]), ...chart('web', [{ ...DB, version: '1.x' }]) })
    expect((await prepared()).failure.stderr).toContain('the lock file (../web/Chart.lock) is out of sync')
  })

  test('an archive that is not listed is installed as by Helm, unless a build would delete it', async () => {
    const files = { ...chart('app', [DB, WEB]), ...chart('web'), ...chart('app/charts/own') }
    const { at, write, update, installed } = await checkout(files, 'app')
    cpSync(at('app/charts'), at('old'), { recursive: true })
    write(chart('app', [DB]))
    await update('app')
    cpSync(at('old'), at('app/charts'), { recursive: true })
    expect(await installed()).toEqual(['from-app', 'from-db100', 'from-own', 'from-web'])
    rmSync(at('app/charts/db-1.0.0.tgz'))
    expect(await installed()).toEqual(['from-app', 'from-db100', 'from-own'])
  })

  test('a chart that is up to date needs no Helm, whatever its dependencies say', async () => {
    const imports = ['data', { parent: 'b', child: 'a' }]
    const dependencies = [
      { ...DB, version: '>=1.0.0, <2.0.0, !=1.1.0', alias: 'old', tags: ['a&b', 'é'], 'import-values': imports },
      { ...DB, version: '~2', condition: 'db.enabled', enabled: true, tags: [] },
      { name: 'own', version: '1.0.0' },
      needs('near', 'file://./charts/near'),
    ]
    const files = { ...chart('app', dependencies), ...chart('app/charts/own'), ...chart('app/charts/near') }
    const { at, prepared } = await checkout(files, 'app')
    rmSync(at('app/charts/near-1.0.0.tgz'))
    expect(readFileSync(at('app/Chart.lock'), 'utf8')).toContain('version: 1.0.0')
    expect((await prepared({ path: '/no/such/helm' })).path).toBe(at('app'))
  })
})
