// An operation on a release that the run has already installed or upgraded.
import type { Installation } from '../../helm/argv.ts'
import type { Exercise, Judging } from '../../model/plan.ts'
import type { Rendered, RunFacts } from '../../model/snapshot.ts'
import type { ReleaseRun, RunContext } from '../context.ts'
import { type Departures, HelmInstaller } from '../installer.ts'
import { begin } from '../lifecycle/step.ts'
import type { LiveRun } from '../live-run.ts'
import { supervise } from '../supervision.ts'
import { carryOut, inTime, keepingReplaced, onCluster } from './operation.ts'

interface Operation {
  operation: RunFacts['operation']
  /** What is to be judged. */
  rendered: readonly Rendered[] | ((live: LiveRun) => Promise<readonly Rendered[]>)
  judging?: Partial<Judging>
  /** Without a command, Helm only runs the tests. */
  helmArgs?: string[]
  /** Is called last before anything is changed, once the watches have listed. */
  start?(live: LiveRun): Pick<Departures, 'see'>
}

export function operate(
  { run: before, context, name }: { run: Installation & ReleaseRun; context: RunContext; name?: Exercise },
  { operation, rendered, judging, helmArgs, start }: Operation,
) {
  const run = { ...before, spec: { ...before.spec, judging: { ...before.spec.judging, ...judging } } }
  return carryOut(run, context, { operation, exercise: name }, (journal) =>
    onCluster(context, journal, async (live) => {
      journal.setRendered(typeof rendered === 'function' ? await inTime(live, rendered(live)) : rendered)
      let steps: Departures = {}
      const installer = new HelmInstaller(live, run, { helmArgs, see: (snapshot) => steps.see?.(snapshot) })
      await inTime(live, installer.survey())
      return keepingReplaced(live, async () => {
        await installer.prepare(async () => {})
        context.signal.throwIfAborted()
        steps = start?.(live) ?? {}
        const first = begin({ helm: [], onFailure: 'keep' }, helmArgs ? 'install' : 'settle')
        return supervise(live, run, first, installer)
      })
    }),
  )
}
