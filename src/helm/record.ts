import { gunzipSync, gzipSync } from 'node:zlib'
import type { Collection } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import type { KubeObject } from '../model/kube.ts'
import { valueAt } from '../model/kube.ts'

/** The label whose value proves which run wrote a record. */
export const RUN_LABEL = 'helm-verify/run'

/** One revision of a release, as Helm stores it and as `helm status -o json` prints it. */
export interface ReleaseRecord {
  version: number
  /** Where its objects go, which under Flux need not be where the record is kept. */
  namespace?: string
  info: { status: string; description?: string; last_deployed?: string }
  chart?: { metadata?: { name?: string; version?: string } }
  /** The user's values. */
  config?: unknown
  manifest?: string
  hooks?: {
    path: string
    manifest: string
    last_run?: { phase?: string; started_at?: string; completed_at?: string }
  }[]
}

/** Where Helm keeps a release's records; undefined with a driver that does not use the cluster. */
export function recordsOf(release: string, namespace: string, env: NodeJS.ProcessEnv): Collection | undefined {
  const driver = env.HELM_DRIVER || 'secret'
  if (!/^(?:secret|configmap)s?$/.test(driver)) return undefined
  const resource = driver.startsWith('secret') ? RESOURCES.Secret : RESOURCES.ConfigMap
  return { resource, namespace, labelSelector: `owner=helm,name=${release}` }
}

export function revisionOf(holder: KubeObject): number {
  return Number(holder.metadata.labels?.version)
}

export function decodeRecord(holder: KubeObject): ReleaseRecord {
  const stored = String(valueAt(holder, ['data', 'release']))
  const bytes = Buffer.from(holder.kind === 'Secret' ? Buffer.from(stored, 'base64').toString() : stored, 'base64')
  const zipped = bytes[0] === 0x1f && bytes[1] === 0x8b
  return JSON.parse((zipped ? gunzipSync(bytes) : bytes).toString())
}

/** `holder` with its record marked failed. Helm reads the status inside the record, and lists by the label. */
export function markedFailed(holder: KubeObject, description: string): KubeObject & { data: { release: string } } {
  const record = decodeRecord(holder)
  const stored = gzipSync(
    JSON.stringify({ ...record, info: { ...record.info, status: 'failed', description } }),
  ).toString('base64')
  return {
    ...holder,
    metadata: { ...holder.metadata, labels: { ...holder.metadata.labels, status: 'failed' } },
    data: { release: holder.kind === 'Secret' ? Buffer.from(stored).toString('base64') : stored },
  }
}
