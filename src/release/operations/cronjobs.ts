import { existedBefore } from '../../cleanup/may-delete.ts'
import { jobsOfCronJobs, rootsOf } from '../../judge/awaited.ts'
import { phaseOf } from '../../judge/hooks.ts'
import { RESOURCES } from '../../kube/resources.ts'
import { isKind, type Kinds, keyOf, labelOf, type ObjectRef, refOf } from '../../model/kube.ts'
import { EXERCISE_LABEL } from '../../model/ownership.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { listOf, plural } from '../../model/words.ts'
import { recordEntry } from '../context.ts'
import type { LiveRun } from '../live-run.ts'
import { randomText } from '../names.ts'
import { type Exercising, NotExercised, renderedAt } from './exercise.ts'
import { operate } from './operate.ts'
import { Steps } from './steps.ts'

/** As `kubectl create job --from` makes it, with a label that tells it from a scheduled one. */
export function jobFrom({ apiVersion, kind, metadata, spec }: Kinds['CronJob'], suffix: string): Kinds['Job'] {
  const { name, namespace, uid = '' } = metadata
  const template = spec?.jobTemplate
  return {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: {
      // A CronJob's name leaves room for 11 more characters.
      name: `${name}-run-${suffix}`,
      namespace,
      labels: { ...template?.metadata?.labels, [EXERCISE_LABEL]: 'cronjobs' },
      annotations: { 'cronjob.kubernetes.io/instantiate': 'manual', ...template?.metadata?.annotations },
      ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
    },
    spec: template?.spec,
  }
}

function cronJobIn({ objects }: Snapshot, ref: ObjectRef): Kinds['CronJob'] | undefined {
  const { object, deletedAt } = rootsOf(objects).get(keyOf(ref)) ?? {}
  return object && !deletedAt && isKind(object, 'CronJob') ? object : undefined
}

async function runOnce(cronJob: Kinds['CronJob'], steps: Steps, { cluster, context }: LiveRun): Promise<void> {
  const ref = refOf(cronJob)
  const mustBeAlone = (cronJob.spec?.concurrencyPolicy ?? 'Allow') !== 'Allow'
  await steps.until(ref, (snapshot) => !(mustBeAlone && cronJobIn(snapshot, ref)?.status?.active?.length))
  const job = jobFrom(cronJob, randomText(5))
  const { metadata } = await steps.take(ref, `running as ${labelOf(refOf(job))}`, () =>
    cluster.api.create(RESOURCES.Job, job),
  )
  const { name, namespace, uid = '' } = metadata
  recordEntry(context, { type: 'made', resource: RESOURCES.Job, name, namespace, uid })
  await steps.until(ref, (snapshot) => {
    const made = jobsOfCronJobs(snapshot.objects).get(keyOf(ref))
    const phase = made && phaseOf(made, snapshot)
    if (phase === 'unknown') throw new Error(`Job/${name} was removed before its result was seen.`)
    return phase === 'succeeded'
  })
  steps.finish(ref)
}

/** One after the other, as their schedules may keep them apart for a reason. */
export const cronjobs: Exercising = async (release) => {
  const rendered = await renderedAt(release, release.revision)
  const all = rendered.flatMap(({ object, role }) => (role === 'manifest' && isKind(object, 'CronJob') ? [object] : []))
  // One that is suspended is often a template for work by hand, such as a restore.
  const reasonToSkip = (cronJob: Kinds['CronJob']) =>
    cronJob.spec?.suspend || cronJob.spec?.jobTemplate?.spec?.suspend
      ? 'is suspended'
      : existedBefore(release.created, refOf(cronJob)) && 'existed before the run'
  const skipped = all.filter(reasonToSkip).map((it) => `${labelOf(refOf(it))} ${reasonToSkip(it)}`)
  const due = all.filter((it) => !reasonToSkip(it)).map(refOf)
  if (due.length === 0) throw new NotExercised(listOf(skipped) || 'the release has no CronJob')

  const snapshot = await operate(release, {
    operation: 'cronjobs',
    rendered,
    // No pod is new, so none has to show that it stays up.
    judging: { stabilityMs: 0 },
    start(live) {
      const seen = live.journal.snapshot()
      const found = due.map((ref) => {
        const cronJob = cronJobIn(seen, ref)
        const canWatch = seen.listed.some(({ kind, namespace }) => kind === 'Job' && namespace === ref.namespace)
        if (!cronJob || !canWatch) throw new NotExercised(`${labelOf(ref)} or its Jobs cannot be read`)
        return cronJob
      })
      const steps = new Steps(live, due)
      return steps.doing(async () => {
        for (const cronJob of found) await runOnce(cronJob, steps, live)
      })
    },
  })
  return {
    snapshot,
    done: `${plural(due.length, 'CronJob')} ran once`,
    leftOut: skipped.map((text) => `${text}, and was not run`),
  }
}
