import type { Cluster } from '../cluster/cluster.ts'
import { RESOURCES } from '../kube/resources.ts'
import { Observer } from '../observe/observer.ts'
import { ReleaseRecords } from '../observe/records.ts'
import type { RunContext } from './context.ts'
import type { Journal } from './journal.ts'
import { unlessForbidden } from './waiting.ts'

/** One release's run, once it has a cluster to look at. */
export interface Site {
  context: RunContext
  journal: Journal
  cluster: Cluster
  observer: Observer
  records: ReleaseRecords
}

export function openSite(context: RunContext, journal: Journal, cluster: Cluster): Site {
  const { release, namespace } = journal.run
  const observer = new Observer({
    api: cluster.api,
    redactor: context.redactor,
    run: journal.run,
    onChange: journal.touch,
  })
  journal.observer = observer
  journal.run.target = cluster.target
  return {
    context,
    journal,
    cluster,
    observer,
    records: new ReleaseRecords(cluster.api, context.helm, { name: release, namespace }),
  }
}

export function closeSite({ observer, records }: Site): void {
  observer.stop()
  records.stop()
}

/** Whether the release's namespace is there; undefined if we may not ask. */
export async function readNamespace({ cluster, journal, observer }: Site): Promise<boolean | undefined> {
  const found = await unlessForbidden(
    cluster.api.get(RESOURCES.Namespace, journal.run.namespace).then((object) => ({ object })),
  )
  if (found?.object) observer.add(found.object)
  return found && found.object !== undefined
}

/** Watches all that the journal says is rendered. Discovery is read again if it lacks a kind, as after `crds/`. */
export async function coverRendered({ cluster, journal, observer }: Site): Promise<void> {
  let discovery = await cluster.api.discover()
  const served = new Set(discovery.resources.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`))
  if (journal.rendered.some(({ object }) => !served.has(`${object.apiVersion} ${object.kind}`))) {
    discovery = await cluster.api.discover({ fresh: true })
  }
  journal.serve(discovery)
  await observer.cover(journal.rendered, discovery.resources)
}
