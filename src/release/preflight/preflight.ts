import { diagnose } from '../../diagnose/diagnose.ts'
import { claimDeleted } from '../../diagnose/rules/upgrades/claim-deleted.ts'
import { canLabel, type Installation } from '../../helm/argv.ts'
import { parseUnservedKinds } from '../../helm/errors/parse.ts'
import { isReleaseLocked } from '../../helm/errors/release.ts'
import type { ReleaseRecord } from '../../helm/record.ts'
import { type Render, renderOffline, renderOnServer } from '../../helm/render.ts'
import { outcomeOf } from '../../helm/run.ts'
import { TIMING } from '../../judge/timing.ts'
import { isProvedFault } from '../../judge/verdict.ts'
import { backoffMs } from '../../model/backoff.ts'
import { isKind, labelOf } from '../../model/kube.ts'
import type { Ending, HelmOutcome } from '../../model/snapshot.ts'
import { provedRefusals } from '../../model/upgrade.ts'
import { retry } from '../../system/retry.ts'
import { dryRunUpgrade } from '../dry-run/dry-run.ts'
import { coverRendered, type LiveRun } from '../live-run.ts'
import { readsCluster } from './offline-render.ts'

export interface Preflight {
  helm: HelmOutcome[]
  /** Set when the cluster is not to be touched. */
  ending?: Ending
}

/**
 * Makes the journal hold what Helm will really install, and ends the run if that proves a fault. An offline render
 * knows neither the cluster nor a release's stored values, so a dry run on the server takes its place where those
 * matter, and confirms any fault that it shows.
 */
export async function preflight(live: LiveRun, installation: Installation, offline: Render): Promise<Preflight> {
  const { context, journal } = live
  const { operation, cluster } = journal.run
  const isSuspect = offline.exit.code !== 0 || diagnose(journal.snapshot()).stop
  const mayDiffer = async () =>
    operation === 'upgrade' ||
    ((cluster === 'existing' || installation.chart.replacing) && (await readsCluster(installation.chart)))
  if (!isSuspect && !(await mayDiffer())) return { helm: [] }

  const { exit, rendered, record } = await renderUntilAnswered(live, installation)
  const outcome = outcomeOf('render', exit)
  const helm = [outcome]
  if (exit.code === 0) {
    journal.setRenderedOnCluster(rendered)
    await coverRendered(live)
    // Before Helm 3.13 `lookup` finds nothing in a dry run.
    const isTrue = record && (canLabel(context.helm) || !(await readsCluster(installation.chart)))
    if (journal.replaced && isTrue) await findRefusals(live, journal.replaced, record)
    const snapshot = journal.snapshot({ phase: 'preflight', helm })
    const { stop, findings } = diagnose(snapshot)
    // `fail-fast` says how soon a failure is told. It is no leave to destroy data, or to run hooks for nothing.
    const losesData = findings.some((finding) => finding.rule === claimDeleted.id && isProvedFault(finding))
    const isExcused = findings.some(({ ignored }) => ignored) && !findings.some(isProvedFault)
    const isRefused = provedRefusals(snapshot).length > 0 && !isExcused
    return { helm, ending: stop || losesData || isRefused ? 'stopped' : undefined }
  }
  // A dry run skips `crds/`, and so lacks the kinds that the install would have.
  const mayBringCrds = journal.rendered.some(({ role }) => role === 'crd') || offline.exit.code !== 0
  if (mayBringCrds && parseUnservedKinds(exit.stderr).length > 0) await renderWithCrds(live, installation)
  else if (isSuspect && !outcome.networkFailure && !outcome.interrupted && !isReleaseLocked(exit.stderr))
    return { helm, ending: 'failed' }
  return { helm: [] }
}

async function findRefusals(live: LiveRun, base: ReleaseRecord, next: ReleaseRecord): Promise<void> {
  const { context, journal } = live
  const refusals = await dryRunUpgrade(live, base, next)
  const [first] = refusals
  if (!first) return
  journal.learn({ refusals })
  if (!refusals.every(({ doubt }) => doubt)) return
  const text = `The API server refused ${labelOf(first.object)} in a dry run. The upgrade went on, since ${first.doubt}.`
  journal.note(text)
  context.progress(text, 'warning')
}

/** The next best thing to a dry run: a render that is told what the cluster will serve once `crds/` is installed. */
async function renderWithCrds(live: LiveRun, installation: Installation): Promise<void> {
  const { context, journal, cluster } = live
  const { resources, kubernetesVersion } = await cluster.api.discover()
  const brought = journal.rendered.flatMap(({ object, role }) => {
    const spec = role === 'crd' && isKind(object, 'CustomResourceDefinition') ? object.spec : undefined
    return [spec?.versions ?? []]
      .flat()
      .map((version) => ({ apiVersion: `${spec?.group}/${version?.name}`, kind: spec?.names?.kind }))
  })
  const { helm, folder, signal } = context
  const { exit, rendered } = await renderOffline(helm, installation, folder, signal, journal.documents, {
    kubernetesVersion,
    served: [...resources, ...brought],
  })
  if (exit.code !== 0) return
  journal.setRendered(rendered)
  await coverRendered(live)
}

async function renderUntilAnswered({ context, journal }: LiveRun, installation: Installation): Promise<Render> {
  const { helm, folder, signal } = context
  const attempts = TIMING.helmAttempts
  return retry(
    async (failures) => {
      const render = await renderOnServer(helm, installation, folder, signal, journal.documents)
      if (outcomeOf('render', render.exit).networkFailure && failures + 1 < attempts) throw render
      return render
    },
    {
      attempts,
      pauseMs: (error, failures) => (error instanceof Error ? undefined : backoffMs(failures, TIMING.helmRetryPause)),
      signal,
    },
  )
}
