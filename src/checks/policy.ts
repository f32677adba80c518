// When a pod may be contacted, and what it is asked.
import { livenessChecks } from '../diagnose/facts/liveness.ts'
import { refusedProbeChecks } from '../diagnose/facts/probe-ports.ts'
import { servicePorts } from '../diagnose/facts/service-ports.ts'
import type { View } from '../diagnose/view.ts'
import type { Check } from '../model/check.ts'
import type { RunFacts } from '../model/snapshot.ts'

/** Why the run contacts no pod at all. */
export function whyForbidden({ judging, firstInstalledHere }: RunFacts): string | undefined {
  const { contactPods = 'auto' } = judging
  if (contactPods === false) return 'contact-pods is false'
  return contactPods === true || firstInstalledHere
    ? undefined
    : 'the release was there before, and contact-pods is auto'
}

const serviceChecks = (view: View) => servicePorts(view).flatMap(({ checks }) => checks)

/** The checks whose answers the rules can use now. */
export function wantedChecks(view: View): Check[] {
  const { snapshot, run } = view
  const hasWindow = run.judging.stabilityMs !== 0
  if (!hasWindow && snapshot.readyAt !== undefined) return []
  return [refusedProbeChecks, ...(hasWindow ? [serviceChecks, livenessChecks] : [])].flatMap((read) => {
    try {
      return read(view)
    } catch {
      // The rule that reads the same facts fails too, and the report has a note of that.
      return []
    }
  })
}
