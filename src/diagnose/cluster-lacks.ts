import { parseDependencyError } from '../helm/errors/chart.ts'
import { isProvedFault } from '../judge/verdict.ts'
import type { Diagnosed } from '../model/finding.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { diagnoseView } from './diagnose.ts'
import { helmFailureOf } from './facts/helm-failure.ts'
import { RULES } from './registry.ts'
import { viewOf } from './view.ts'

/**
 * The root causes that the same chart and values need not have on another cluster. A finding's `blame` does not tell:
 * it says where the fix goes, which for a StorageClass that is missing is the line that names it. A slip that has an
 * evident correction is none of these, nor is an object that tracing shows the chart to have left out.
 */
export function clusterLacks(snapshot: Snapshot): Diagnosed[] {
  const view = viewOf(snapshot)
  const failure = helmFailureOf(view)
  const isOutOfReach = failure?.command === 'prepare' && parseDependencyError(failure.text)?.type === 'not-fetched'
  return diagnoseView(view).findings.filter((finding) => {
    const { rule, blame, edits, causedBy, fingerprint } = finding
    if (!isProvedFault(finding) || causedBy || snapshot.traces?.[fingerprint]?.cause) return false
    const isSlip = edits.some(({ kind }) => kind === 'replace')
    return (
      isOutOfReach ||
      blame === 'cluster' ||
      (blame === 'values' && !isSlip && RULES.find(({ id }) => id === rule)?.asksOfCluster)
    )
  })
}
