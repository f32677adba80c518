import { Checker } from '../checks/checker.ts'
import { diagnose, diagnoseView } from '../diagnose/diagnose.ts'
import { viewOf } from '../diagnose/view.ts'
import { isProvedFault } from '../judge/verdict.ts'
import { conditionOf } from '../model/kube.ts'
import type { Snapshot } from '../model/snapshot.ts'
import type { ReleaseRun } from './context.ts'
import { collectEvidence, describe, trace } from './evidence/collect.ts'
import { timelineWriter } from './evidence/timeline.ts'
import { type Effects, runLifecycle } from './lifecycle/runner.ts'
import type { State, Task, Transition } from './lifecycle/state.ts'
import type { LiveRun } from './live-run.ts'
import { progressLogger } from './progress.ts'
import { readLiveRevision } from './records/live-revision.ts'
import { recordCause } from './records/record-cause.ts'
import { throughOutages, unlessForbidden } from './waiting.ts'

type ReadingTask = 'catch-up' | 'confirm' | 'collect-evidence' | 'explain'
export type ChangingTask = Exclude<Task, { type: ReadingTask }>

/** The effects that change the cluster. A run with `install: false` has none. */
export interface Installer extends Pick<Effects, 'runHelm'> {
  perform(task: ChangingTask, snapshot: Snapshot, abandoned: AbortSignal): Promise<string | undefined>
  /** Is shown each snapshot. */
  see(snapshot: Snapshot): void
  readRecords(): Promise<void>
  /** Resolves when all that it adds to the journal is there. */
  settled(): Promise<void>
}

/** A release that takes longer than this is worth the watches that a diagnosis needs. */
const SLOW_MS = 8000

/** Takes a release through its lifecycle, and gives the last snapshot. */
export async function supervise(
  live: LiveRun,
  run: ReleaseRun,
  first: Transition,
  installer?: Installer,
): Promise<Snapshot> {
  const { context, journal, observer } = live
  const log = progressLogger(context.progress)
  const keep = timelineWriter(context)
  const checker = new Checker(live.cluster, observer.stopped, (checks) => journal.learn({ checks }))
  let explanation: Partial<Pick<Snapshot, 'descriptions' | 'traces'>> = {}
  const changing = () => {
    if (!installer) throw new Error('A run with install: false changes nothing.')
    return installer
  }

  async function perform(task: Task, state: State, abandoned: AbortSignal): Promise<string | undefined> {
    const snapshot = () => state.evidence ?? journal.snapshot(state)
    if (task.type === 'catch-up' || task.type === 'confirm') {
      const reads = [() => observer.catchUp(), () => installer?.readRecords() ?? Promise.resolve()]
      await Promise.all(reads.map((read) => throughOutages(() => unlessForbidden(read()), abandoned)))
    } else if (task.type === 'collect-evidence')
      await Promise.all([collectEvidence(live, snapshot()), installer?.settled()])
    else if (task.type === 'explain') {
      const evidence = snapshot()
      const { findings } = diagnose(evidence)
      const [descriptions, traces] = await Promise.all([
        describe(live, evidence, findings),
        trace(context, run, evidence, findings),
      ])
      explanation = { descriptions, traces }
    } else return changing().perform(task, journal.snapshot(state), abandoned)
    return undefined
  }

  const effects: Effects = {
    look(state) {
      observer.stopped.throwIfAborted()
      const snapshot = journal.look(state)
      const view = viewOf(snapshot)
      const rules = diagnoseView(view)
      installer?.see(snapshot)
      if (!state.ending) {
        keep(snapshot)
        checker.see(view)
        context.onLook?.(snapshot, [...rules.findings.filter(isProvedFault), ...rules.suspects])
        if (!observer.isReadingSecrets) log(snapshot, rules)
        if (needsDiagnosis(snapshot)) void observer.widen(snapshot.objects)
      }
      return { snapshot, rules }
    },
    changed: () => journal.changed,
    runHelm: (operation, stop) => changing().runHelm(operation, stop),
    perform,
    announceReady: () => context.onReady(journal.rendered),
    note(text, loud) {
      journal.note(text)
      if (loud) context.progress(text, 'warning')
    },
  }
  const state = await runLifecycle(first, effects, journal.clock, context.signal)
  const last = journal.snapshot(state)
  const rollback = state.rollbackTo === undefined ? undefined : { to: state.rollbackTo }
  const ended = { ...(state.evidence ?? last), ...explanation, helm: last.helm, notes: last.notes, rollback }
  if (context.brief) return ended
  if (installer) await recordCause(live, ended)
  return { ...ended, live: await readLiveRevision(live, ended) }
}

function needsDiagnosis(snapshot: Snapshot): boolean {
  if (snapshot.readyAt !== undefined) return snapshot.disturbances.length > 0
  return (
    snapshot.now - snapshot.run.startedAt > SLOW_MS ||
    snapshot.events.some(({ type, reason }) => type === 'Warning' && reason !== 'Unhealthy') ||
    snapshot.objects.some(({ object }) => conditionOf(object, 'PodScheduled')?.status === 'False')
  )
}
