import { readFileSync, symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { Header } from 'tar'
import { describe, expect, test } from 'vitest'
import { inspectChart, readChartFiles } from '../../src/chart/files.ts'
import { meetsConstraint, readMetadata } from '../../src/chart/metadata.ts'
import { overlaidChart } from '../../src/chart/overlay.ts'
import { mustRun } from '../support/process.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const MIB = 2 ** 20
const METADATA = 'apiVersion: v2\nname: app\nversion: 1.0.0\n'
const ZEROS = gzipSync(Buffer.alloc(MIB))

/** A number stands for that many MiB of zeros, which are never in memory: gzip members can be joined. */
function archive(files) {
  const members = Object.entries(files).flatMap(([path, content]) => {
    const size = typeof content === 'number' ? content * MIB : content.length
    const header = new Header({ path: `app/${path}`, type: 'File', size, mode: 0o644 })
    const block = Buffer.alloc(512)
    header.encode(block)
    const padded = () => gzipSync(Buffer.concat([Buffer.from(content)], Math.ceil(size / 512) * 512))
    return [gzipSync(block), ...(typeof content === 'number' ? Array(content).fill(ZEROS) : [padded()])]
  })
  return Buffer.concat([...members, gzipSync(Buffer.alloc(1024))])
}
const saved = (bytes) => join(makeWorkspace({ 'app.tgz': bytes }), 'app.tgz')
const names = async (location) => [...(await readChartFiles(location)).keys()].sort()

describe('the limits', () => {
  const half = archive({ a: 18, b: 18, c: 18 })
  const nested = (depth) => archive(depth ? { 'charts/a.tgz': nested(depth - 1) } : {})

  test.for([
    ['one large file', { 'dump.bin': 400 }, 'dump.bin is over the limit of 20 MiB for a file'],
    ['one in a subchart', { 'charts/db.tgz': archive({ dump: 400 }) }, 'charts/db.tgz/dump is over the limit'],
    ['subcharts that add up', { 'charts/a.tgz': half, 'charts/b.tgz': half }, 'more than the limit of 100 MiB'],
    ['archives in archives', { 'charts/a.tgz': nested(16) }, 'nest deeper than the limit of 16'],
  ])('refuse %s', async ([, files, message]) => {
    await expect(inspectChart(saved(archive({ 'Chart.yaml': METADATA, ...files })))).rejects.toThrow(message)
  })

  test("refuse an archive in a folder's charts/, and keep a large file on disk from being read", async () => {
    await expect(inspectChart(makeWorkspace({ 'charts/db.tgz': archive({ dump: 400 }) }))).rejects.toThrow('too large')
    const folder = makeWorkspace({ dump: '' })
    truncateSync(join(folder, 'dump'), 400 * MIB)
    expect((await inspectChart(folder)).largestFiles).toEqual([{ path: 'dump', bytes: 400 * MIB }])
    await expect(readChartFiles(folder)).rejects.toThrow('too large')
  })

  test('admit a file that an older Helm takes, however well it packs', async () => {
    const facts = await inspectChart(saved(archive({ padding: 12, 'Chart.yaml': METADATA })))
    expect(facts).toMatchObject({ name: 'app', largestFiles: [{ path: 'padding', bytes: 12 * MIB }, {}] })
  })
})

test('an archive is read past a damaged subchart, and without names that lead out of it', async () => {
  const files = {
    'charts/bad.tgz': ZEROS.subarray(0, 40),
    'charts/db.tgz': archive({ x: 'x' }),
    '../../up': 'x',
    z: 'z',
  }
  expect(await names(saved(archive(files)))).toEqual(['charts/db-tgz/x', 'z'])
})

test.for([
  '\uFEFF*.md\r\n  docs/  \r\n# a.txt\r\n',
  '/a.txt\nfiles/*.txt\nb.txt/',
  'docs/deep\n[a-b].t?t\n\\[x].txt',
  '[^a].txt\n.*\ndeep/*',
  'a.txt\n!*[^d]',
])('a folder has the files that Helm packs, with .helmignore %j', async (rules) => {
  const paths = [
    'a.txt',
    'b.txt',
    '[x].txt',
    'A.MD',
    '.x.md',
    'docs/deep/a.txt',
    'files/a.txt',
    'files/docs',
    'templates/.x',
  ]
  const cwd = makeWorkspace({
    ...chartFiles('app'),
    ...Object.fromEntries(paths.map((path) => [`app/${path}`, 'x'])),
    'app/.helmignore': rules,
    'outside/c.txt': 'x',
  })
  symlinkSync('../outside', join(cwd, 'app/linked'))
  await mustRun('helm', ['package', 'app'], { cwd })
  const packed = await names(join(cwd, 'app-1.0.0.tgz'))
  expect(await names(join(cwd, 'app'))).toEqual(packed.filter((name) => name !== '.helmignore'))
})

test('the dependencies of requirements.yaml replace those of Chart.yaml', () => {
  const files = { 'Chart.yaml': `${METADATA}dependencies: [{name: a}, {name: b}]` }
  const listed = (requirements) => readMetadata(makeWorkspace({ ...files, 'requirements.yaml': requirements }))
  expect(listed('dependencies: [{name: c}]')).toMatchObject({ name: 'app', dependencies: [{ name: 'c' }] })
  expect(listed('# none')).toMatchObject({
    dependencies: [{ name: 'a' }, { name: 'b' }],
    dependenciesFile: 'Chart.yaml',
  })
})

test.for([
  ['v1.2', '>= 1.0, < 2', true],
  ['1.2.3+build', '1.x.x', true],
  ['1.2.3-rc.1', '^1.0.0', false],
  ['1.2.3-rc.1', '>=1.0.0-0', true],
  ['1.2.3', '^1, !=1.2.3 || 3', false],
  ['1.2.3', 'latest', false],
])('version %s under the constraint %s: %s', ([version, constraint, meets]) => {
  expect(meetsConstraint(version, constraint)).toBe(meets)
})

describe('an overlay', () => {
  const subchart = archive({ 'Chart.yaml': METADATA, 'values.yaml': 'old' })
  const files = { 'Chart.yaml': METADATA, 'a/b': 'x', gone: 'x', 'charts/db.tgz': subchart, 'charts/mq.tgz': subchart }
  const chart = { path: saved(archive(files)), facts: { name: 'app', version: '1.0.0', display: 'app.tgz' } }

  test('adds, changes and deletes in a copy, whose facts follow', async () => {
    const folder = join(makeWorkspace(), 'copy')
    const changes = new Map([
      ['Chart.yaml', Buffer.from(METADATA.replace('1.0.0', '2.0.0'))],
      ['charts/db-tgz/values.yaml', Buffer.from('new')],
      ['new/file', new Uint8Array()],
      ...['gone', 'a', 'charts/mq.tgz'].map((path) => [path, null]),
    ])
    const copy = await overlaidChart(chart, changes, folder)
    expect(copy).toMatchObject({ path: folder, facts: { version: '2.0.0', display: 'app.tgz' } })
    expect(await names(folder)).toEqual([
      'Chart.yaml',
      'charts/db-tgz/Chart.yaml',
      'charts/db-tgz/values.yaml',
      'new/file',
    ])
    expect(readFileSync(join(folder, 'charts/db-tgz/values.yaml'), 'utf8')).toBe('new')
  })

  test.for(['../x', 'a/../../x', '/x', 'a\\..\\..\\x', 'C:/x', ''])('refuses the path %j', async (path) => {
    const writing = overlaidChart(chart, new Map([[path, Buffer.from('x')]]), join(makeWorkspace(), 'copy'))
    await expect(writing).rejects.toThrow('is not a path inside the chart')
  })
})
