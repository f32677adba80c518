import type { Installation } from '../../helm/argv.ts'
import { renderOffline } from '../../helm/render.ts'
import { outcomeOf } from '../../helm/run.ts'
import { ProblemError } from '../../model/problem.ts'
import type { HelmOutcome, Snapshot } from '../../model/snapshot.ts'
import type { RunContext } from '../context.ts'
import { type Departures, HelmInstaller } from '../installer.ts'
import type { Journal } from '../journal.ts'
import { begin } from '../lifecycle/step.ts'
import { awaitTerminating } from '../namespace.ts'
import { readChartWarnings } from '../preflight/chart-warnings.ts'
import { replaceImages } from '../preflight/images.ts'
import { failsOnAnyCluster } from '../preflight/offline-render.ts'
import { preflight } from '../preflight/preflight.ts'
import { supervise } from '../supervision.ts'
import { inTime, keepingReplaced, onCluster } from './operation.ts'

/** `helm upgrade --install`, after a look at what it would do. `guard` may refuse, once that is known. */
export async function install(
  given: Installation,
  context: RunContext,
  journal: Journal,
  departures?: Departures & { guard(): Promise<void> },
): Promise<Snapshot> {
  const { chart, spec } = given
  const refused = (outcome: HelmOutcome) => journal.snapshot({ phase: 'preflight', helm: [outcome], ending: 'failed' })
  if (chart.failure) return refused(chart.failure)
  const installation = await replaceImages(given, context, journal)
  const rendering = renderOffline(context.helm, installation, context.folder, context.signal, journal.documents)
  // Connecting takes about as long as the render.
  context.cluster.then(({ api }) => api.discover()).catch(() => {})
  const offline = await rendering
  journal.setRendered(offline.rendered)
  if (context.clusterType === 'kind' && (await failsOnAnyCluster(offline, installation)))
    return refused(outcomeOf('render', offline.exit))
  context.prefetcher?.want(offline.rendered)

  return onCluster(context, journal, async (live) => {
    await context.admit(journal.rendered)
    await awaitTerminating(live)
    journal.startClock()
    const installer = new HelmInstaller(live, installation, departures)
    await inTime(live, installer.survey())
    if (spec.exercises && !journal.run.firstInstalledHere) refuseToExercise(installation)
    const { helm, ending } = await inTime(live, preflight(live, installation, offline))
    const policy = { helm, onFailure: spec.atomic ? 'atomic' : spec.rollback ? 'rollback' : 'keep' } as const
    if (ending) return supervise(live, installation, begin(policy, { ending }))

    return keepingReplaced(live, async () => {
      await installer.prepare(async () => {
        if (!journal.run.exercise) await readChartWarnings(journal, installation, offline, context)
      })
      await departures?.guard()
      context.signal.throwIfAborted()
      const { operation, release, namespace, helmVersion } = journal.run
      const verb = operation === 'upgrade' ? 'Upgrading' : 'Installing'
      context.progress(
        `${verb} ${release} (${chart.facts.display}) in the namespace ${namespace}, with Helm ${helmVersion}`,
      )
      return supervise(live, installation, begin(policy, 'install'), installer)
    })
  })
}

function refuseToExercise({ release, namespace }: Installation): never {
  throw new ProblemError({
    message: `exercise is refused: release ${release} already exists in namespace ${namespace}, and may be in use.`,
    fix: 'Leave out `exercise` to upgrade that release, or give another release or namespace.',
  })
}
