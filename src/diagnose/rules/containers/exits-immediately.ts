import { describeCrash, whoOf } from '../../facts/container-evidence.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from '../../facts/crashed-containers.ts'
import type { Rule } from '../../rule.ts'
import { seconds } from '../../words.ts'

function fixFor({ spec, workload }: CrashedContainer): string {
  const keep =
    (spec.command ?? spec.args)
      ? 'Keep the process in the foreground: no daemon mode and no trailing "&".'
      : `The default command of ${spec.image} ends by itself: give the container one that keeps running.`
  return `${keep} A ${workload.ref.kind} restarts whatever ends, so work that is meant to end belongs in a Job or an init container.`
}

export const exitsImmediately: Rule = {
  id: 'exits-immediately',
  family: 'containers',
  specificity: 'inferred',
  docs: {
    symptoms: ['CrashLoopBackOff', 'Completed'],
    finds: 'A container that should keep running ends with exit code 0, so the kubelet starts it again and again.',
    stops: 'As `crash-loop` does.',
    fix: 'Run the server in the foreground, or make one-off work a Job.',
  },
  check: (view) =>
    crashedContainers(view)
      .filter(({ run }) => run.exit.code === 0)
      .map((failure) => {
        const { ranMs = 0 } = failure.run.exit
        return {
          ...describeCrash(view, failure),
          certainty: crashCertainty(failure),
          title: `${whoOf(failure)} ends with exit code 0 ${ranMs < 2000 ? 'as soon as it starts' : `after ${seconds(ranMs)}`}, and is restarted`,
          fix: fixFor(failure),
        }
      }),
}
