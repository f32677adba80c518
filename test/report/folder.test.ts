import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { writeReportFolder } from '../../src/report/folder.ts'
import { parseReport, parseSnapshot } from '../../src/report/saved.ts'
import { knowing } from '../redact/made-up.ts'
import { finding, passed, redactedOf, report, run, snapshot } from './made-up.ts'

const PATCH = '--- a/values.yaml\n+++ b/values.yaml\n@@ -1,2 +1,2 @@\n seat: Heron-Quilt-2291\n-tag: 9\n+tag: 1\n'

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'report-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .sort()

test('each run gets a folder of its own, whatever its id, and no file holds a secret', async () => {
  const folder = newFolder()
  const runs = [
    run({ id: '../Web', findings: [finding({ patch: PATCH })] }),
    passed({ id: 'web' }),
    passed({ id: '漢', repetition: 2 }),
  ]
  const snapshots = runs.map(() => snapshot({ traces: { f1: { locations: [], patch: PATCH } } }))
  const written = redactedOf(runs, { snapshots, redactor: knowing('Heron-Quilt-2291') })
  const path = await writeReportFolder(folder, written, { summary: 'text' })

  expect(filesIn(folder)).toEqual([
    'junit.xml',
    'report.json',
    'runs/run-2/snapshot.json',
    'runs/web/fix-1.patch',
    'runs/web/snapshot.json',
    'runs/web_2/snapshot.json',
    'summary.md',
  ])
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  for (const name of filesIn(folder)) expect(read(name)).not.toMatch(/Heron|\*\*\*/)
  expect(parseReport(readFileSync(path, 'utf8'), path)).toEqual(written.report)
  expect(parseSnapshot(read('runs/web/snapshot.json'), 'it')).toEqual(written.outcomes[0].snapshot)
})

test("a patch of an earlier invocation goes, and the user's own files stay", async () => {
  const folder = newFolder()
  await writeReportFolder(
    folder,
    redactedOf([run({ findings: [finding({ patch: PATCH })] })], { snapshots: [snapshot()] }),
    { summary: '' },
  )
  writeFileSync(join(folder, 'runs/web/mine.txt'), '')
  await writeReportFolder(folder, redactedOf([passed()], { snapshots: [snapshot()] }), { summary: '' })
  expect(filesIn(join(folder, 'runs/web'))).toEqual(['mine.txt', 'snapshot.json'])
})

test.each([
  ['', 'last.json is empty.'],
  ['token: Heron-Quilt-2291', 'last.json is not JSON.'],
  ['{\n"version": 1,\n"runs": [{"id": "a', 'last.json is not JSON, or is cut short: it breaks at line 3 column 19.'],
  ['null', 'last.json is not a helm-verify report: version is missing or of the wrong type.'],
  ['{"version": 2}', 'last.json has format 2, and this helm-verify reads format 1.'],
  [JSON.stringify(snapshot()), 'last.json is a snapshot, not a report.'],
  [
    JSON.stringify(report([run({ findings: [{ ...finding(), fingerprint: 7 }] })])),
    'last.json is not a helm-verify report: runs.0.findings.0.fingerprint is missing or of the wrong type.',
  ],
])('a previous report that cannot be read is refused with the reason: %#', (text, message) => {
  expect(() => parseReport(text, 'last.json')).toThrow(expect.objectContaining({ message }))
})

test('a snapshot that cannot be read is refused with the reason', () => {
  expect(() => parseSnapshot(JSON.stringify(report([run()])), 'it')).toThrow('it is a report, not a snapshot.')
  expect(() => parseSnapshot(JSON.stringify(snapshot({ events: [{}] })), 'it')).toThrow('events.0.object is missing')
})
