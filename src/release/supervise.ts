import { setTimeout as sleep } from 'node:timers/promises'
import { type Diagnosis, diagnose } from '../diagnose/diagnose.ts'
import { endingOf } from '../judge/verdict.ts'
import { conditionOf } from '../model/kube.ts'
import type { Ending, Snapshot } from '../model/snapshot.ts'
import { narrator } from './progress.ts'
import type { Site } from './site.ts'
import { atMost } from './waiting.ts'

const TICK_MS = 500
/** Changes come in bursts. Resting for some multiple of the last look also caps our share of the CPU at any size. */
const REST = { leastMs: 25, perLookMs: 8 }
/** A release that takes longer than this is worth the watches that a diagnosis needs. */
const SLOW_MS = 8000

/** Looks at the release at each change until its end is known, and gives the snapshot that decided it. */
export async function supervise(
  site: Site,
  onSnapshot: (snapshot: Snapshot) => void,
): Promise<Snapshot & { ending: Ending }> {
  const { context, journal, observer } = site
  const narrate = narrator(context.progress)
  let announced = false
  let caughtUp = false
  for (;;) {
    observer.stopped.throwIfAborted()
    const changed = journal.changed
    const began = performance.now()
    const snapshot = journal.look()
    const diagnosis = diagnose(snapshot)
    onSnapshot(snapshot)
    if (!observer.isReadingSecrets) narrate(snapshot, diagnosis.suspects)
    if (isAmiss(snapshot)) void observer.widen(snapshot.objects)

    const ending = decide(site, snapshot, diagnosis)
    if (excuseIgnored(site, snapshot, ending, diagnosis)) continue
    if (snapshot.readyAt !== undefined && !announced && (!ending || ending === 'settled')) {
      announced = true
      context.onReady(journal.rendered)
    }
    if (ending && (ending !== 'settled' || caughtUp)) return { ...snapshot, ending }
    // A connection that died in silence shows nothing wrong, so a pass rests on one last read.
    caughtUp =
      ending === 'settled' &&
      (await atMost(
        10_000,
        observer.catchUp().then(
          () => true,
          () => false,
        ),
        context.signal,
      )) === true
    if (caughtUp) continue

    const rest = Math.max(REST.leastMs, ending ? 0 : (performance.now() - began) * REST.perLookMs)
    const windowLeft = (snapshot.stableAt ?? 0) - Date.now()
    await Promise.all([
      atMost(windowLeft > 0 ? Math.min(windowLeft, TICK_MS) : TICK_MS, changed, context.signal),
      sleep(Math.min(rest, 1000)),
    ])
    if (ending && snapshot.now > snapshot.run.deadlineAt + snapshot.run.judging.stabilityMs + 30_000) {
      return { ...snapshot, ending: 'unreachable' }
    }
  }
}

function decide({ context, journal }: Site, snapshot: Snapshot, diagnosis: Diagnosis): Ending | undefined {
  if (context.signal.aborted) return 'cancelled'
  return endingOf(snapshot) ?? (diagnosis.stop ? 'stopped' : journal.lostConnection && 'unreachable')
}

function isAmiss(snapshot: Snapshot): boolean {
  if (snapshot.readyAt !== undefined) return snapshot.disturbances.length > 0
  return (
    snapshot.now - snapshot.run.startedAt > SLOW_MS ||
    snapshot.events.some(({ type, reason }) => type === 'Warning' && reason !== 'Unhealthy') ||
    snapshot.objects.some(({ object }) => conditionOf(object, 'PodScheduled')?.status === 'False')
  )
}

/** Once Helm has succeeded, takes what `ignore` passes over out of the verdict. True if that changed anything. */
function excuseIgnored(
  { journal }: Site,
  snapshot: Snapshot,
  ending: Ending | undefined,
  diagnosis: Diagnosis,
): boolean {
  if (snapshot.phase !== 'settling' || snapshot.run.judging.ignore.length === 0) return false
  const { findings } = ending === 'failed' || ending === 'deadline' ? diagnose({ ...snapshot, ending }) : diagnosis
  const fresh = findings.filter(
    ({ ignored, severity, resource }) => ignored && severity === 'error' && !journal.excused.includes(resource),
  )
  const ignored = new Set(fresh.map(({ fingerprint }) => fingerprint))
  for (const { rule, title } of fresh) journal.note(`Passed over by the ignore input (${rule}): ${title}`)
  journal.excused.push(
    ...findings
      .filter(({ fingerprint, causedBy = '' }) => ignored.has(fingerprint) || ignored.has(causedBy))
      .map(({ resource }) => resource),
  )
  return fresh.length > 0
}
