import { watchedSince } from '../../judge/gaps.ts'
import { followsConventions, type Readiness, readinessOf } from '../../judge/readiness.ts'
import { TIMING } from '../../judge/timing.ts'
import { type KubeObject, type ObjectRef, refOf } from '../../model/kube.ts'
import type { Observed } from '../../model/snapshot.ts'
import type { View } from '../view.ts'

export interface CustomResource {
  ref: ObjectRef
  /** As rendered. */
  object: KubeObject
  live: Observed
  readiness: Readiness
  /** It has gone on saying that it failed, and not just that a try did. */
  hasFailed: boolean
}

/** Those of the release that the cluster has, and is meant to keep. */
export function customResources(view: View): CustomResource[] {
  if (view.run.operation === 'uninstall') return []
  return view.snapshot.rendered.flatMap(({ object }) => {
    const ref = refOf(object)
    const live = followsConventions(object) ? view.observed(ref) : undefined
    if (!live || live.deletedAt !== undefined) return []
    const readiness = readinessOf(live.object, view.run.judging.expressions)
    const lasted = watchedSince(view.snapshot, live.failedSince ?? live.changedAt)
    return [
      { ref, object, live, readiness, hasFailed: readiness.weight === 'final' && lasted >= TIMING.resourceFailure },
    ]
  })
}
