// Users keep what a release wrote, so each folder here is made once, by that release, and every later one must open it.
// To add one, copy `workspace`, and run the release there on a real cluster:
//   helm-verify --plan helm-verify.yaml --list > list.json
//   helm-verify --plan helm-verify.yaml --cluster existing --report-dir out
// Keep out/report.json, and each out/runs/ID/snapshot.json as snapshots/ID.json. The one edit is to drop the cluster's
// PersistentVolumes from `context`, since they hold paths of the machine.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { inNamespace, renderedOf } from '../../src/helm/manifest.ts'
import { valuesArgs } from '../../src/helm/values.ts'
import { listRuns } from '../../src/plan/list.ts'
import { readPlan } from '../../src/plan/read.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { explainSnapshot } from '../../src/release/outcome/explain.ts'
import { compareReports } from '../../src/report/compare.ts'
import { mergeReports } from '../../src/report/merge.ts'
import { parseReport, parseSnapshot } from '../../src/report/saved.ts'
import { mustRun } from '../support/process.ts'
import { makeWorkspace } from '../support/workspace.ts'

const releases = readdirSync(import.meta.dirname).filter((name) => !name.endsWith('.ts'))

describe.each(releases)('what %s wrote', (release) => {
  const folder = join(import.meta.dirname, release)
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  const report = parseReport(read('report.json'), 'report.json')
  const judged = report.runs.filter(({ result }) => result !== 'skipped')
  const snapshotOf = (id) => parseSnapshot(read(`snapshots/${id}.json`), id)
  const explained = ({ id }) => ({ ...explainSnapshot(snapshotOf(id)).report, id })
  const plan = () =>
    readPlan(
      { plan: 'helm-verify.yaml' },
      { workspace: join(folder, 'workspace'), env: {}, redactor: createRedactor() },
    )

  test.each(judged)('the snapshot of $id is explained as it was', (run) => {
    const gist = ({ result, ending, hooks, findings }) => ({
      result,
      ending,
      hooks,
      findings: findings.map(({ rule, severity, fingerprint, locations, patch }) => {
        return { rule, severity, fingerprint, locations, patch }
      }),
    })
    expect(gist(explained(run))).toEqual(gist(run))
  })

  test('the report is compared with', () => {
    const runs = judged
      .map(explained)
      .map((run) => (run.id === 'api' ? { ...run, result: 'passed', findings: [] } : run))
    const changes = compareReports({ ...report, runs }, report)
    expect(changes).toMatchObject({
      new: [],
      stillFailing: [{ run: 'worker', rule: 'hook-failed' }],
      fixed: [{ run: 'api', rule: 'key-missing' }],
    })
  })

  test('the report is read whole, and merged', () => {
    expect(report).toEqual(JSON.parse(read('report.json')))
    const { runs } = mergeReports([{ name: 'old/report.json', report }])
    expect(runs).toEqual(report.runs)
  })

  test('the plan gives the same runs', async () => {
    expect(listRuns(await plan())).toEqual(JSON.parse(read('list.json')))
  })

  test.each(judged)('the plan gives $id the same settings and the same objects', async ({ id }) => {
    const { chart, release, values, judging } = (await plan()).runs.find((run) => run.id === id)
    const { run, rendered } = snapshotOf(id)
    expect(judging).toMatchObject(run.judging)
    const stream = await mustRun('helm', ['template', release, chart.path, ...valuesArgs(values, makeWorkspace())])
    expect(inNamespace(renderedOf(stream), run.namespace)).toEqual(rendered)
  })
})
