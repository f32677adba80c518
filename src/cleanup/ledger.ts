import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { KindRecord } from '../cluster/kind.ts'
import type { OwnRelease } from '../helm/lock.ts'
import type { ApiResource } from '../model/kube.ts'
import type { Plan } from '../model/plan.ts'
import type { Result } from '../model/report.ts'
import { identify, type ProcessIdentity } from './processes.ts'

/** An object that a run made and that `helm uninstall` leaves behind. */
export interface Leftover {
  resource: ApiResource
  name: string
  namespace?: string
  uid: string
  /** On the cluster's clock. Given for one that may be older than the release, and then must stay. */
  createdAt?: string
}

/** What a run did, or is about to do, that may have to be undone. */
export type Deed =
  | { type: 'namespace'; name: string; uid: string }
  /** Written before each start of Helm, and again when more is known. */
  | ({ type: 'release'; existedBefore: boolean; crdsBefore: string[] } & OwnRelease)
  | { type: 'hook'; release: string; resource: ApiResource; name: string; namespace?: string; uid: string }
  | { type: 'helm-process'; pid: number }

/** What concerns one job. */
type JobEntry =
  | Extract<Deed, { type: 'namespace' | 'release' }>
  | ({ type: 'leftover' } & Leftover)
  | { type: 'ended'; passed: boolean }
  | { type: 'release-removed' | 'namespace-removed' }

export type Entry =
  | { type: 'plan'; cleanup: Plan['cleanup']; helmVersion?: string }
  | { type: 'kind'; record: KindRecord }
  | { type: 'cluster-ready' }
  | ({ type: 'process' } & ProcessIdentity)
  | { type: 'job'; job: number; generated: boolean; temporary: boolean }
  | (JobEntry & { job: number })
  | { type: 'result'; result: Result }

/** What one job has left in the cluster. */
export interface Footprint {
  job: number
  /** Its namespace has a name of our making, so nothing in it was there before. */
  generated: boolean
  temporary: boolean
  /** Undefined until it has ended. */
  passed?: boolean
  /** The namespace, if this job created it. */
  namespace?: { name: string; uid: string }
  /** One for each time that Helm was started, oldest first. */
  releases: Extract<Deed, { type: 'release' }>[]
  leftovers: Leftover[]
}

const fileIn = (scratch: string) => join(scratch, 'ledger.ndjson')

/** On disk when it returns, so that the post step finds it even if this process is killed next. */
export function record(scratch: string, entry: Entry): void {
  appendFileSync(fileIn(scratch), `${JSON.stringify(entry)}\n`)
}

/** It need not be awaited, and never rejects: the cleanup may have removed the ledger before `ps` answers. */
export function recordProcess(scratch: string, pid: number): Promise<void> {
  return identify(pid)
    .then((identity) => identity && record(scratch, { type: 'process', ...identity }))
    .catch(() => {})
}

export function recordDeed(scratch: string, job: number, deed: Deed): void {
  if (deed.type === 'helm-process') void recordProcess(scratch, deed.pid)
  else record(scratch, deed.type === 'hook' ? { ...deed, type: 'leftover', job } : { ...deed, job })
}

export function readLedger(scratch: string): Entry[] {
  if (!existsSync(fileIn(scratch))) return []
  // What follows the last line break is nothing, or an entry that was cut off before its deed was done.
  const lines = readFileSync(fileIn(scratch), 'utf8').split('\n').slice(0, -1)
  return lines.map((line) => JSON.parse(line))
}

export function lastOf<Type extends Entry['type']>(entries: readonly Entry[], type: Type) {
  return entries.findLast((entry): entry is Extract<Entry, { type: Type }> => entry.type === type)
}

/** In the order in which the jobs began, so that each comes after those it needs. */
export function footprintsOf(entries: readonly Entry[]): Footprint[] {
  const footprints = new Map<number, Footprint>()
  for (const entry of entries) {
    if (entry.type === 'job') {
      const { job, generated, temporary } = entry
      footprints.set(job, { job, generated, temporary, releases: [], leftovers: [] })
    }
    const footprint = 'job' in entry && footprints.get(entry.job)
    if (!footprint) continue
    if (entry.type === 'namespace') footprint.namespace = entry
    else if (entry.type === 'release')
      footprint.releases = [...footprint.releases.filter(({ token }) => token !== entry.token), entry]
    else if (entry.type === 'leftover') footprint.leftovers.push(entry)
    else if (entry.type === 'ended') footprint.passed = entry.passed
    else if (entry.type === 'release-removed') Object.assign(footprint, { releases: [], leftovers: [] })
    else if (entry.type === 'namespace-removed') footprint.namespace = undefined
  }
  return [...footprints.values()]
}
