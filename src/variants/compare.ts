import { crashedContainers } from '../diagnose/facts/crashed-containers.ts'
import { signatureOf } from '../diagnose/parsers/logs/entry.ts'
import { viewOf } from '../diagnose/view.ts'
import { isProvedFault } from '../judge/verdict.ts'
import { labelOf } from '../model/kube.ts'
import type { RunOutcome } from '../model/report.ts'

/** `same`: the fault that failed the run came back. `other`: the variant failed without it. */
export type VariantResult =
  { result: 'passes' | 'same' | 'other'; outcome: RunOutcome } | { result: 'not-tried'; reason: string }

/** Faults that the failed release, which is still there, can cause in any other. */
const CROWDING = [
  'ownership-conflict',
  'host-port-conflict',
  'insufficient-resources',
  'too-many-pods',
  'anti-affinity',
]

export function compareWithFailure(outcome: RunOutcome, failed: RunOutcome): VariantResult {
  const { result, reason } = outcome.report
  if (result === 'passed') return { result: 'passes', outcome }
  if (result !== 'failed') return { result: 'not-tried', reason }
  const [original] = rootCauses(failed)
  const causes = rootCauses(outcome)
  const crowded = causes.find(({ rule }) => CROWDING.includes(rule))
  if (crowded) return { result: 'not-tried', reason: crowded.title }
  return { result: causes.some(({ identity }) => identity === original?.identity) ? 'same' : 'other', outcome }
}

/** All crashes of one container share a fingerprint, so each cause also has what its containers last logged. */
function rootCauses({ report, snapshot }: RunOutcome) {
  const crashes = snapshot ? crashedContainers(viewOf(snapshot)) : []
  return report.findings
    .filter((finding) => isProvedFault(finding) && !finding.causedBy)
    .map((finding) => {
      const lines = crashes
        .filter(({ workload }) => labelOf(workload.ref) === finding.resource)
        .map(({ log, pod }) =>
          (log.line ?? '').replaceAll(pod.object.metadata.name, '').replaceAll(report.namespace, ''),
        )
      return { ...finding, identity: [finding.fingerprint, ...new Set(lines.map(signatureOf).sort())].join('\n') }
    })
}
