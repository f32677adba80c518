import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createdByRuns, readLedger, record } from '../../src/cleanup/ledger.ts'
import { openCluster } from '../../src/cluster/open.ts'
import { findHelm } from '../../src/cluster/tools.ts'
import { prepareChart } from '../../src/helm/prepare.ts'
import { readPlan } from '../../src/plan/read.ts'
import { verifyRelease } from '../../src/release/verify.ts'
import { verifyVariant } from '../../src/variants/verify.ts'
import { testHost } from '../cluster/host.ts'
import { scratchNamespace, uniqueName } from '../support/cluster.ts'
import { apply, clusterRole, deleteAfter, liveObject, QUICK, recordsIn } from '../support/releases.ts'
import { chartFiles, job, makeWorkspace } from '../support/workspace.ts'

test('a variant says whether the fault comes back, and leaves nothing behind', async (context) => {
  const namespace = await scratchNamespace(context)
  const role = uniqueName()
  deleteAfter(context, `clusterrole/${role}`)
  await apply(clusterRole(role))
  const hook = job({ hook: 'pre-install', script: '{{ .Values.script }}' })
  const workspace = makeWorkspace(
    chartFiles('app', { 'hook.yaml': hook }, 'script: "echo error: no such table; exit 1"'),
  )
  const host = testHost(process.env, workspace)
  const plan = await readPlan({ ...QUICK, chart: 'app' }, host)
  const [spec] = plan.runs
  const [helm, cluster] = await Promise.all([findHelm(host), openCluster(plan.cluster, host, {})])
  context.onTestFinished(() => cluster.api.close())
  const run = { spec, release: 'app', namespace, chart: await prepareChart(spec.chart, spec, { ...host, helm }) }
  const surroundings = { ...host, helm, cluster: Promise.resolve(cluster), clusterType: 'existing' }
  record(host.scratch, { type: 'run', run: 0 })
  const outcome = await verifyRelease(run, {
    ...surroundings,
    id: 0,
    folder: host.scratch,
    async admit() {},
    onReady() {},
  })
  const before = await liveObject('job/app-job', namespace)

  const withScript = (script) => ({ files: new Map(), values: [{ type: 'inline', text: `script: "${script}"` }] })
  const withFile = (name, text) => ({
    files: new Map([[join('templates', name), text && Buffer.from(text)]]),
    values: [],
  })
  const overlays = [
    withScript('true'),
    withScript('date; echo error: no such table; exit 1'),
    withScript('echo error: disk is full; exit 1'),
    withFile('hook.yaml', null),
    withFile('role.yaml', clusterRole(role, { 'helm.sh/hook': 'pre-install' })),
  ]
  const variants = await Promise.all(
    overlays.map((overlay) => verifyVariant({ ...run, outcome }, overlay, surroundings)),
  )

  expect(variants.map(({ result }) => result)).toEqual(['passes', 'same', 'other', 'passes', 'not-tried'])
  expect(variants[4].reason).toContain(`ClusterRole/${role} already exists`)
  for (const { outcome } of variants.slice(0, 4))
    expect(await liveObject(`namespace/${outcome.report.namespace}`)).toBeUndefined()
  expect(createdByRuns(readLedger(host.scratch)).flatMap(({ releases }) => releases)).toHaveLength(1)
  expect(await recordsIn(namespace)).toEqual(['app.1 failed'])
  expect(await liveObject('job/app-job', namespace)).toEqual(before)
})
