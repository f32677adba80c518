import { createdBy } from '../cleanup/ledger.ts'
import { diagnose } from '../diagnose/diagnose.ts'
import type { Installation } from '../helm/argv.ts'
import { ReleaseRecords } from '../helm/records.ts'
import { judge } from '../judge/verdict.ts'
import type { Diagnosed } from '../model/finding.ts'
import type { Exercise } from '../model/plan.ts'
import { messageOf } from '../model/problem.ts'
import type { ExerciseRun, Snapshot } from '../model/snapshot.ts'
import type { RunContext } from './context.ts'
import { cronjobs } from './operations/cronjobs.ts'
import { type Exercised, type Exercising, NotExercised } from './operations/exercise.ts'
import { reapply } from './operations/reapply.ts'
import { restart } from './operations/restart.ts'
import { rollback } from './operations/rollback.ts'
import { uninstall } from './operations/uninstall.ts'
import { exerciseReport } from './outcome/explain.ts'

const ENDS = {
  passed: ['passed', 'good'],
  failed: ['failed', 'bad'],
  error: ['could not be judged', 'bad'],
  skipped: ['was skipped', 'quiet'],
} as const

const EXERCISING: Record<Exercise, Exercising> = { cronjobs, reapply, restart, rollback, uninstall }

/** Puts a release that has passed through its exercises, until one does not pass. It never rejects. */
export async function exercise(
  names: readonly Exercise[],
  installation: Installation,
  outer: RunContext,
  known: Pick<Exercised, 'installed' | 'baseline' | 'neededBy'>,
): Promise<ExerciseRun[]> {
  const { installed, neededBy } = known
  const context = { ...outer, async admit() {}, onReady() {} }
  const told = new Set(diagnose(installed).findings.map(({ fingerprint }) => fingerprint))
  const traces = ({ severity, fingerprint }: Diagnosed) => severity === 'error' || !told.has(fingerprint)
  const run = {
    ...installation,
    traces,
    hidesNotes: true,
    spec: { ...installation.spec, rollback: false, atomic: false },
  }
  const runs: ExerciseRun[] = []
  let last: Snapshot = installed

  async function attempt(name: Exercise, exercising: Exercising): Promise<ExerciseRun> {
    try {
      context.signal.throwIfAborted()
      const cluster = await context.cluster
      const records = new ReleaseRecords(cluster.api, context.helm, { name: run.release, namespace: run.namespace })
      const history = await records.history()
      const { revision = 0, status } = history.at(-1) ?? {}
      const since = history.find((it) => it.revision === 1)?.createdAt
      if (last.rival || revision !== last.record?.revision || status !== 'deployed')
        throw new Error('Another Helm has been at work on the release.')
      const created = createdBy(context.id, context.scratch)
      const release = { ...known, name, run, context, cluster, records, created, revision, since }
      return { name, ...(await exercising({ ...release, upgrade: last.upgrade })) }
    } catch (error) {
      if (context.signal.aborted) return { name, error: 'The run was cancelled.', leftOut: [] }
      return error instanceof NotExercised
        ? { name, leftOut: [error.message] }
        : { name, error: messageOf(error), leftOut: [] }
    }
  }

  /** Whether to go on. */
  async function take(name: Exercise, exercising: Exercising): Promise<boolean> {
    const done = await attempt(name, exercising)
    const findings = done.snapshot ? diagnose(done.snapshot).findings : []
    const { result, reason } = exerciseReport(done, done.snapshot && judge(done.snapshot, findings))
    for (const { fingerprint } of findings) if (done.snapshot?.run.operation !== 'rollback') told.add(fingerprint)
    runs.push(done)
    last = done.snapshot ?? last
    context.progress(`Exercise ${name} ${ENDS[result][0]}: ${reason}`, ENDS[result][1])
    return result === 'passed' || result === 'skipped'
  }

  for (const name of names) {
    if (!(await take(name, EXERCISING[name]))) break
    // Helm would run the old chart's delete hooks, and those that need the release were verified against the new one.
    const mustReturn = names.includes('uninstall') || neededBy.length > 0
    if (last.run.operation === 'rollback' && mustReturn && !(await take(name, reapply))) break
  }
  return runs
}
