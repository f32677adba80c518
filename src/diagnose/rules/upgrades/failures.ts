import { keyOf, type ObjectRef } from '../../../model/kube.ts'
import { crashedContainers } from '../../facts/crashed-containers.ts'
import { configuredServices } from '../../facts/dependencies.ts'
import { knownSettings } from '../../facts/mentions.ts'
import { throughServices } from '../../facts/services.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import { refusalIn } from '../../parsers/logs/connection.ts'
import type { View, Workload } from '../../view.ts'

/** A container that has failed or is not ready, for which an upgrade may be to blame. */
interface Failure {
  workload: Workload
  /** What its log or its probe gives as the reason. */
  said: string
  /** A login or a key was refused, and the chart does not give the two ends different ones. */
  isLockedOut: boolean
  /** By `keyOf`: itself, and the workloads that it is pointed at. */
  reaches: Set<string>
  /** Whether it is given one of these keys of a Secret or ConfigMap. */
  uses(holder: ObjectRef, keys: readonly string[]): boolean
}

const WRONG_KEY = /decrypt|encryption.?key|\b(?:invalid|wrong|bad) (?:token|signature|secret|key)|\b401\b/i

function readFailures(view: View): Failure[] {
  return [...crashedContainers(view), ...unreadyContainers(view)].map(({ workload, pod, spec, log, run }) => {
    const probed = view.eventsOf(pod.object).findLast((it) => it.reason === 'Unhealthy' && it.container === spec.name)
    const said = [...new Set([log.line, ...log.clues, probed?.message])].join('\n')
    const called = throughServices(view, configuredServices(view, workload, spec.name))
    return {
      workload,
      said,
      isLockedOut:
        (refusalIn(said) === 'login' || WRONG_KEY.test(said)) && !run.log.matches?.some(({ login }) => login?.differs),
      reaches: new Set([workload.ref, ...called].map(keyOf)),
      uses: (holder, keys) =>
        knownSettings(view, workload, spec.name).settings.some(
          ({ source, field }) => source && keyOf(source) === keyOf(holder) && keys.includes(String(field.path[1])),
        ),
    }
  })
}

/** For `Suspicion.explains`. */
export function failingWhere(view: View, holds: (failure: Failure) => boolean): ObjectRef[] {
  return view
    .once(readFailures)
    .filter(holds)
    .map(({ workload }) => workload.ref)
}
