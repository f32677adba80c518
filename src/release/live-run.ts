import type { Cluster } from '../cluster/cluster.ts'
import { ReleaseRecords } from '../helm/records.ts'
import { Observer } from '../observe/observer.ts'
import type { RunContext } from './context.ts'
import { ReadyLogs } from './evidence/ready-logs.ts'
import type { Journal } from './journal.ts'

/** One release's run, once it has a cluster to look at. All that it watches stops with `observer`. */
export interface LiveRun {
  context: RunContext
  journal: Journal
  cluster: Cluster
  observer: Observer
  records: ReleaseRecords
  /** Another tool is replacing the revision, so that the cluster no longer shows it. */
  isBeingUndone?: boolean
}

export function goLive(context: RunContext, journal: Journal, cluster: Cluster): LiveRun {
  const { api, target } = cluster
  const { run } = journal
  const observer = new Observer({ api, redactor: context.redactor, run, onChange: journal.touch })
  const logs = { api, redactor: context.redactor, signal: observer.stopped, onChange: journal.touch }
  journal.observeWith(observer, new ReadyLogs(logs, journal.clock))
  journal.amendRun({ target })
  const records = new ReleaseRecords(api, context.helm, { name: run.release, namespace: run.namespace })
  return { context, journal, cluster, observer, records }
}

/** Watches all that the journal says is rendered. Discovery is read again if it lacks a kind, as after `crds/`. */
export async function coverRendered({ cluster, journal, observer }: LiveRun): Promise<void> {
  let discovery = await cluster.api.discover()
  const served = new Set(discovery.resources.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`))
  if (journal.rendered.some(({ object }) => !served.has(`${object.apiVersion} ${object.kind}`))) {
    discovery = await cluster.api.discover({ fresh: true })
  }
  journal.serve(discovery)
  await observer.cover(journal.rendered, discovery.resources)
}

export function watchRecords({ records, observer }: LiveRun, onChange: Parameters<ReleaseRecords['watch']>[0]): void {
  const watch = records.watch(onChange)
  observer.stopped.addEventListener('abort', () => watch?.stop())
}
