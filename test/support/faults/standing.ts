// Where a rollback trial's release stands, from kubectl alone: Helm's records, the mark on the Deployment, and the pods.
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { kubectl } from '../cluster.ts'

interface Item {
  kind: string
  metadata: { name: string; generation?: number; labels?: Record<string, string>; deletionTimestamp?: string }
  data?: { release?: string }
  spec?: { template?: Pick<Item, 'metadata'> }
  status?: {
    succeeded?: number
    failed?: number
    containerStatuses?: {
      restartCount: number
      state: { running?: { startedAt: string }; terminated?: object; waiting?: { reason: string } }
    }[]
  }
}

interface Stored {
  version: number
  manifest: string
  info: { status: string; description: string }
  hooks?: { events: string[] }[]
}

export type Standing = Awaited<ReturnType<typeof readStanding>>

function decode(data: string) {
  const zipped = Buffer.from(Buffer.from(data, 'base64').toString(), 'base64')
  const { version, manifest, info, hooks = [] }: Stored = JSON.parse(gunzipSync(zipped).toString())
  const mark = Number(/rendered: "(\d+)"/.exec(manifest)?.[1])
  return { version, mark, status: info.status, events: hooks.flatMap(({ events }) => events) }
}

/** Undefined while the pod is starting. */
function healthOf(pod?: Item) {
  const [container] = pod?.status?.containerStatuses ?? []
  if (!container) return undefined
  const { running, terminated, waiting } = container.state
  if (container.restartCount || terminated || /Image/.test(waiting?.reason ?? '')) return 'unhealthy'
  return running && Date.now() - Date.parse(running.startedAt) > 3000 ? 'healthy' : undefined
}

/** Waits until the live template's pod shows what it is. The release is named as its namespace. */
export async function readStanding(name: string) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(1500)) {
    const text = await kubectl(['get', 'deployments,pods,jobs,secrets', `--namespace=${name}`, '--output=json'])
    const items: Item[] = JSON.parse(text).items
    const of = (wanted: string) => items.filter(({ kind, metadata }) => kind === wanted && !metadata.deletionTimestamp)
    const [workload] = of('Deployment')
    const mark = workload?.spec?.template?.metadata.labels?.rendered
    const health = healthOf(of('Pod').find(({ metadata }) => metadata.labels?.rendered === mark))
    if (!health) continue
    const hookOf = (event: string) => {
      const job = of('Job').find(({ metadata }) => metadata.name === `${name}-${event}`)
      return job && (job.status?.succeeded ? 'succeeded' : job.status?.failed ? 'failed' : 'running')
    }
    return {
      health,
      mark: Number(mark),
      wasChanged: workload?.metadata.generation !== 1,
      preRollback: hookOf('pre-rollback'),
      postRollback: hookOf('post-rollback'),
      records: of('Secret')
        .flatMap(({ data }) => (data?.release ? [decode(data.release)] : []))
        .sort((a, b) => a.version - b.version),
    }
  }
  throw new Error(`The pod of ${name} neither started nor failed.`)
}

/**
 * What a report may truly say. There are two answers only where the cluster holds no sign of which it was: a broken-off
 * rollback to the manifest that was live all along, or one that never wrote its record.
 */
export function truthsOf({ health, mark, wasChanged, preRollback, postRollback, records }: Standing) {
  const written = records.findLast((record) => record.mark !== record.version)
  if (!written) {
    const begun = records.at(-1)?.status === 'deployed' ? [] : [{ revision: mark, rollback: 'failed to 1' }]
    return [{ revision: mark, rollback: undefined }, ...begun]
  }
  const isWhole = written.status === 'deployed' || (health === 'unhealthy' && postRollback !== 'failed')
  const applied = { revision: written.version, rollback: `${isWhole ? health : 'failed'} to ${written.mark}` }
  const notApplied = { revision: mark, rollback: `failed to ${written.mark}` }
  if (written.mark !== mark) return [notApplied]
  if (written.status === 'deployed' || wasChanged || postRollback) return [applied]
  return written.events.includes('pre-rollback') && preRollback !== 'succeeded' ? [notApplied] : [applied, notApplied]
}
