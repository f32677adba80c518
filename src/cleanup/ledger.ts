import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { KindRecord } from '../cluster/kind.ts'
import type { Attempt } from '../helm/lock.ts'
import type { ReleaseName } from '../helm/records.ts'
import { type ApiResource, keyOf } from '../model/kube.ts'
import type { OwnershipMarks } from '../model/ownership.ts'
import type { Plan } from '../model/plan.ts'
import type { Result } from '../model/report.ts'
import { identify, type ProcessIdentity } from './processes.ts'

export interface LiveObject {
  resource: ApiResource
  name: string
  namespace?: string
  uid: string
}

/** The marks of an object that was there before Helm started. `unknown`: a hook may have replaced it unseen. */
export type Before = OwnershipMarks | 'absent' | 'unknown'

export type RunId = number | string

/** Written before each start of Helm, and again when more is known. */
export interface ReleaseEntry extends ReleaseName, Attempt {
  existedBefore: boolean
  noHooks: boolean
  /** Another Helm wrote a later revision during the run. */
  superseded?: boolean
}

/** What a run found, did or is about to do. */
export type RunEntry =
  | { type: 'run'; generated: boolean; temporary: boolean; variant?: true }
  | { type: 'namespace'; name: string; uid: string }
  /** By `keyOf`. What is first said of an object holds, since a later look sees what this run has made. */
  | { type: 'inventory'; objects: [string, Before][] }
  | ({ type: 'release' } & ReleaseEntry)
  /** An object that `helm uninstall` leaves behind. */
  | ({ type: 'leftover' } & LiveObject)
  /** An object that an exercise made, which goes even where the release stays. */
  | ({ type: 'made' } & LiveObject)
  | { type: 'ended'; passed: boolean }
  | { type: 'release-removed' | 'namespace-removed' }

export type LedgerEntry =
  | { type: 'plan'; cleanup: Plan['cleanup']; helmVersion?: string }
  | { type: 'kind'; record: KindRecord }
  | { type: 'cluster-ready' }
  | ({ type: 'process' } & ProcessIdentity)
  | (RunEntry & { run: RunId })
  | { type: 'result'; result: Result }

/** What one run has left in the cluster. */
export interface Created {
  run: RunId
  /** Its namespace has a name of our making, so nothing in it was there before. */
  generated: boolean
  temporary: boolean
  /** The user did not ask for it. */
  variant?: true
  /** Undefined until it has ended. */
  passed?: boolean
  /** The namespace, if this run created it. */
  namespace?: { name: string; uid: string }
  inventory: Map<string, Before>
  /** One for each time that Helm was started, oldest first. */
  releases: ReleaseEntry[]
  leftovers: LiveObject[]
}

const fileIn = (scratch: string) => join(scratch, 'ledger.ndjson')

/** On disk when it returns, so that the post step finds it even if this process is killed next. */
export function record(scratch: string, entry: LedgerEntry): void {
  appendFileSync(fileIn(scratch), `${JSON.stringify(entry)}\n`)
}

/** It need not be awaited, and never rejects: the cleanup may have removed the ledger before `ps` answers. */
export function recordProcess(scratch: string, pid: number): Promise<void> {
  return identify(pid)
    .then((identity) => identity && record(scratch, { type: 'process', ...identity }))
    .catch(() => {})
}

export function readLedger(scratch: string): LedgerEntry[] {
  if (!existsSync(fileIn(scratch))) return []
  // What follows the last line break is nothing, or an entry that was cut off before what it tells of was done.
  const lines = readFileSync(fileIn(scratch), 'utf8').split('\n').slice(0, -1)
  return lines.map((line) => JSON.parse(line))
}

export function lastOf<Type extends LedgerEntry['type']>(entries: readonly LedgerEntry[], type: Type) {
  return entries.findLast((entry): entry is Extract<LedgerEntry, { type: Type }> => entry.type === type)
}

/** In the order in which the runs began, so that each comes after those it needs. */
export function createdByRuns(entries: readonly LedgerEntry[]): Created[] {
  const runs = new Map<RunId, Created>()
  for (const entry of entries) {
    if (entry.type === 'run') runs.set(entry.run, { ...entry, inventory: new Map(), releases: [], leftovers: [] })
    const created = 'run' in entry && runs.get(entry.run)
    if (!created) continue
    if (entry.type === 'namespace') created.namespace = entry
    else if (entry.type === 'inventory') created.inventory = new Map([...entry.objects, ...created.inventory])
    else if (entry.type === 'release')
      created.releases = [...created.releases.filter(({ token }) => token !== entry.token), entry]
    else if (entry.type === 'leftover') {
      created.leftovers.push(entry)
      const key = keyOf({ ...entry, kind: entry.resource.kind })
      if (!created.inventory.has(key)) created.inventory.set(key, 'absent')
    } else if (entry.type === 'ended') created.passed = entry.passed
    else if (entry.type === 'release-removed') Object.assign(created, { releases: [], leftovers: [] })
    else if (entry.type === 'namespace-removed') created.namespace = undefined
  }
  return [...runs.values()]
}

export function createdBy(run: RunId, scratch: string): Created {
  const created = createdByRuns(readLedger(scratch)).find((it) => it.run === run)
  if (!created) throw new Error(`The ledger has no run ${run}.`)
  return created
}
