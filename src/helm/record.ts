import { gunzipSync, gzipSync } from 'node:zlib'
import type { Collection } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { jsonExcess } from '../model/json.ts'
import type { KubeObject } from '../model/kube.ts'
import { valueAt } from '../model/kube.ts'
import { JSON_LIMITS, pastLimit } from '../model/limits.ts'
import { ProblemError } from '../model/problem.ts'

/** The label whose value proves which run wrote a record. */
export const RUN_LABEL = 'helm-verify/run'

/** One revision of a release, as Helm stores it and as `helm status -o json` prints it. */
export interface ReleaseRecord {
  name?: string
  version: number
  /** Where its objects go, which under Flux need not be where the record is kept. */
  namespace?: string
  info: { status: string; description?: string; last_deployed?: string; deleted?: string; notes?: string }
  /** Helm 4's: server-side or client-side apply. */
  apply_method?: 'ssa' | 'csa'
  chart?: {
    metadata?: { name?: string; version?: string; dependencies?: unknown[] }
    values?: unknown
    templates?: { data: string }[] | null
  }
  /** The user's values. */
  config?: unknown
  manifest?: string
  hooks?: {
    path: string
    events?: string[]
    manifest: string
    last_run?: { phase?: string; started_at?: string; completed_at?: string }
  }[]
}

/** What a record's metadata says of it. */
export interface Revision {
  revision: number
  status: string
  uid: string
  resourceVersion?: string
  /** The value of `RUN_LABEL`. */
  token?: string
  /** By the cluster's clock, in whole seconds. */
  createdAt?: number
}

/** Where Helm keeps the records of a namespace; undefined with a driver that does not use the cluster. */
export function recordsIn(namespace: string, env: NodeJS.ProcessEnv): Collection | undefined {
  const driver = env.HELM_DRIVER || 'secret'
  if (!/^(?:secret|configmap)s?$/.test(driver)) return undefined
  const resource = driver.startsWith('secret') ? RESOURCES.Secret : RESOURCES.ConfigMap
  return { resource, namespace, labelSelector: 'owner=helm' }
}

export function revisionOf({ metadata }: KubeObject): Revision {
  const { labels = {}, uid = '', resourceVersion, creationTimestamp = '' } = metadata
  const createdAt = Date.parse(creationTimestamp) || undefined
  return {
    revision: Number(labels.version),
    status: labels.status ?? '',
    uid,
    resourceVersion,
    token: labels[RUN_LABEL],
    createdAt,
  }
}

export function decodeRecord(holder: KubeObject): ReleaseRecord {
  const stored = String(valueAt(holder, ['data', 'release']))
  const bytes = Buffer.from(holder.kind === 'Secret' ? Buffer.from(stored, 'base64').toString() : stored, 'base64')
  const zipped = bytes[0] === 0x1f && bytes[1] === 0x8b
  const refuse = (why: string) => new ProblemError({ message: `The release record ${holder.metadata.name} ${why}.` })
  let text: string
  try {
    text = (zipped ? gunzipSync(bytes, { maxOutputLength: JSON_LIMITS.bytes }) : bytes).toString()
  } catch (error) {
    throw error instanceof RangeError ? refuse(pastLimit('bytes', JSON_LIMITS)) : error
  }
  const excess = jsonExcess(text)
  if (excess) throw refuse(excess)
  return JSON.parse(text)
}

/** `holder` with another record in it. Helm reads the status inside the record, and lists by the label. */
export function withRecord(holder: KubeObject, record: ReleaseRecord): KubeObject & { data: { release: string } } {
  const stored = gzipSync(JSON.stringify(record)).toString('base64')
  return {
    ...holder,
    metadata: { ...holder.metadata, labels: { ...holder.metadata.labels, status: record.info.status } },
    data: { release: holder.kind === 'Secret' ? Buffer.from(stored).toString('base64') : stored },
  }
}
