import type { Installation } from '../../helm/argv.ts'
import { renderOffline } from '../../helm/render.ts'
import type { HelmOutcome } from '../../model/snapshot.ts'
import type { ReleaseRun, RunContext } from '../context.ts'
import { begin } from '../lifecycle/step.ts'
import { coverRendered } from '../live-run.ts'
import { readNamespace } from '../namespace.ts'
import { readPriorRecord } from '../records/history.ts'
import { supervise } from '../supervision.ts'
import { unlessForbidden } from '../waiting.ts'
import { carryOut, inTime, onCluster } from './operation.ts'

/** Explains the error of a Helm that wrote no revision. A `render` did not use the cluster, and nor do we. */
export function explainRefusal(
  run: ReleaseRun,
  context: RunContext,
  failure: HelmOutcome,
  verb: 'install' | 'upgrade' | 'rollback' | 'uninstall' | 'render',
) {
  return carryOut(
    run,
    context,
    { operation: verb === 'render' || verb === 'upgrade' ? 'install' : verb, watched: true },
    async (journal) => {
      const { chart, spec } = run
      if (chart) {
        // These are the names of the command's flags, without their values.
        const installation: Installation = { ...run, chart, spec: { ...spec, helmArgs: [] } }
        journal.setRendered((await renderOffline(context.helm, installation, context.folder, context.signal)).rendered)
      }
      if (verb === 'render') return journal.snapshot({ phase: 'preflight', helm: [failure], ending: 'failed' })
      return onCluster(context, journal, async (live) => {
        const readPrior = async () => {
          const history = await live.records.history()
          const prior = await readPriorRecord(live, history)
          if (prior && history.at(-1)?.status !== 'uninstalled' && verb === 'upgrade')
            journal.amendRun({ operation: 'upgrade' })
        }
        const reads = [readNamespace(live), live.observer.watchNamespace(run.namespace), coverRendered(live)]
        await inTime(live, Promise.all([unlessForbidden(readPrior()), ...reads]))
        return supervise(live, run, begin({ helm: [failure], onFailure: 'keep' }, { ending: 'failed' }))
      })
    },
  )
}
