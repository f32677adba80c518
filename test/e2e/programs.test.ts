// Real nginx, PostgreSQL, Redis and Python, each with one mistake in the user's values. `# here` marks the line to fix.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, test, vi } from 'vitest'
import { provideImages } from '../support/cluster.ts'
import { leaksIn, publishedBy } from '../support/planted.ts'
import { QUICK } from '../support/releases.ts'
import { runCli } from '../support/run-cli.ts'
import { makeWorkspace } from '../support/workspace.ts'

const IMAGES = ['nginx:1.22', 'postgres:15', 'python:3.11', 'redis:7.0']
const PASSWORDS = ['amber-thicket-52', 'hazel-turbine-87', 'cedar-pontoon-19']

/** Each password, plain and as it reads at any of the three offsets in a longer text in base64. */
const ANY_PASSWORD = new RegExp(
  PASSWORDS.flatMap((password) => [password, ...[0, 1, 2].map((skip) => btoa(password.slice(skip, skip + 12)))])
    .map(RegExp.escape)
    .join('|'),
  'g',
)

// Most of the time goes on waiting for the kubelet to restart a container.
vi.setConfig({ maxConcurrency: 9 })

beforeAll(() => provideImages(IMAGES), 600_000)

async function install(marked: string) {
  const cwd = makeWorkspace({ 'mine.yaml': marked.replace(' # here', '') })
  cpSync(join(import.meta.dirname, 'shop'), join(cwd, 'shop'), { recursive: true })
  const run = await runCli({ ...QUICK, test: 'true', chart: 'shop', 'values-files': 'mine.yaml' }, { cwd })
  const finding = run.report?.runs[0]?.findings.find(({ severity }) => severity === 'error')
  const { file, line } = finding?.locations[0] ?? {}
  return {
    ...run,
    finding,
    leaks: leaksIn(publishedBy(run), ANY_PASSWORD),
    blamed: { rule: finding?.rule, file, line, approximate: finding?.approximate },
    marked: { file: 'mine.yaml', line: marked.split('\n').findIndex((text) => text.endsWith(' # here')) + 1 },
  }
}

describe.concurrent('real programs', () => {
  test('a healthy install passes, and its log is calm', async ({ expect }) => {
    const { report, output, leaks } = await install(`
web: {enabled: true}
database: {enabled: true}
migration: {enabled: true}
cache: {enabled: true}
api: {enabled: true, env: {SHOP_CURRENCY: EUR}}
`)
    expect(report, output).toMatchObject({ result: 'passed', runs: [{ findings: [] }] })
    expect(output).not.toMatch(/suspected|warning|✗/i)
    expect(leaks).toEqual([])
  })

  test('nginx rejects a directive in a block of the values', async ({ expect }) => {
    const { blamed, marked, finding, output } = await install(`
web:
  enabled: true
  config: |
    server {
      listen 8080;
      location / {
        proxy_passs http://127.0.0.1:9000; # here
      }
    }
`)
    expect(blamed, output).toEqual({ rule: 'crash-loop', ...marked })
    expect(finding.title).toContain('proxy_passs')
    expect(finding.evidence).toContain('Nothing in the release would make another start end differently.')
  })

  test('PostgreSQL rejects a setting that is given as a flag', async ({ expect }) => {
    const { blamed, marked, finding, output } = await install(`
database:
  enabled: true
  args:
    - -c
    - shared_buffers=16MB
    - -c
    - max_conections=20 # here
    - -c
    - work_mem=2MB
`)
    expect(blamed, output).toEqual({ rule: 'crash-loop', ...marked })
    expect(finding.title).toContain('max_conections')
  })

  test('Python lacks a variable that is given under a near miss of its name', async ({ expect }) => {
    const { blamed, marked, finding, output } = await install(`
api:
  enabled: true
  env:
    INSTALMENTS: 4
    SHOP_CURENCY: EUR # here
`)
    expect(blamed, output).toEqual({ rule: 'crash-loop', ...marked })
    expect(finding.patch).toContain('\n-    SHOP_CURENCY: EUR\n+    SHOP_CURRENCY: EUR\n')
  })

  test('a client has another password than its PostgreSQL, and neither is shown', async ({ expect }) => {
    const { blamed, marked, finding, leaks, output } = await install(`
database:
  enabled: true
migration:
  enabled: true
  password: cedar-pontoon-19 # here
`)
    expect(leaks).toEqual([])
    expect(blamed, output).toEqual({ rule: 'hook-failed', ...marked })
    expect(JSON.stringify(finding)).toContain('password authentication failed')
  })

  test('Redis quotes a line of a mounted Secret, which is found and not shown', async ({ expect }) => {
    const { blamed, marked, leaks, output } = await install(`
cache:
  enabled: true
  config: |
    maxmemory 16mb
    masterauht cedar-pontoon-19 # here
    appendonly no
`)
    expect(leaks).toEqual([])
    expect(blamed, output).toEqual({ rule: 'crash-loop', ...marked })
  })

  test('Python quotes a variable that was expanded from a Secret, which is found and not shown', async ({ expect }) => {
    const { blamed, marked, finding, leaks, output } = await install(`
api:
  enabled: true
  env:
    SHOP_CURRENCY: EUR
    CACHE_URL: reddis://:$(CACHE_PASSWORD)@cache:6379 # here
`)
    expect(leaks).toEqual([])
    expect(blamed, output).toEqual({ rule: 'crash-loop', ...marked })
    expect(JSON.stringify(finding)).toContain('unsupported cache address')
  })

  test("a test gets a 500, and the finding has the server's traceback", async ({ expect }) => {
    const { finding, output } = await install('api: {enabled: true, env: {SHOP_CURRENCY: EUR, INSTALMENTS: 0}}')
    expect(finding?.rule, output).toBe('test-failed')
    expect(JSON.stringify(finding), output).toContain('ZeroDivisionError')
  })

  test('a crash that names nothing is not put down to a setting', async ({ expect }) => {
    const { finding, output } = await install(`
api:
  enabled: true
  command: [python, -c, "import ctypes; ctypes.string_at(0)"]
`)
    expect(finding, output).toMatchObject({ rule: 'crash-loop', approximate: true })
    expect(finding.patch).toBeUndefined()
  })
})
