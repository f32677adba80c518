import { isStale } from '../judge/readiness.ts'
import { isKind, type KubeObject } from '../model/kube.ts'
import { EXERCISE_LABEL } from '../model/ownership.ts'

const REVISION = 'deployment.kubernetes.io/revision'

export function revisionNumber(replicaSet: KubeObject): number {
  return Number(replicaSet.metadata.annotations?.[REVISION] ?? 0)
}

/**
 * Whether `child` belongs to the revision that its controller `owner` now wants. `newest` is the highest revision
 * among the owner's ReplicaSets. While the owner's status is stale, only what was made in this run can be new.
 */
export function isOfCurrentRevision(
  child: KubeObject,
  owner: KubeObject,
  newest: number,
  preexisting: boolean,
): boolean {
  if (isKind(owner, 'CronJob')) return !preexisting && child.metadata.labels?.[EXERCISE_LABEL] === 'cronjobs'
  if (isKind(owner, 'Deployment')) return revisionNumber(child) === newest && !(preexisting && isStale(owner))
  if (!isKind(child, 'Pod')) return true
  const { labels = {}, name } = child.metadata
  if (isKind(owner, 'StatefulSet')) {
    const strategy = owner.spec?.updateStrategy
    const ordinal = Number(/\d+$/.exec(name)?.[0])
    if (strategy?.type === 'OnDelete' || ordinal < (strategy?.rollingUpdate?.partition ?? 0)) return true
    return isStale(owner) ? !preexisting : labels['controller-revision-hash'] === owner.status?.updateRevision
  }
  if (isKind(owner, 'DaemonSet') && owner.spec?.updateStrategy?.type !== 'OnDelete') {
    const wanted = owner.metadata.annotations?.['deprecated.daemonset.template.generation']
    return !wanted || labels['pod-template-generation'] === wanted
  }
  return true
}
