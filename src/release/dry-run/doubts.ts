// A dry run asks about the cluster as it is. Helm asks after its hooks, and after the objects that come before.
import { isDeepStrictEqual } from 'node:util'
import type { View } from '../../diagnose/view.ts'
import { doesWork } from '../../judge/hooks.ts'
import { hasTtl } from '../../judge/readiness.ts'
import { isCustom, isKind, type KubeObject, keyOf, labelOf, refOf } from '../../model/kube.ts'
import { podSpecOf, referencesOf } from '../../model/pod-spec.ts'
import type { Ground } from './grounds.ts'

/** One object that Helm writes. */
export interface Step {
  object: KubeObject
  /** As the manifest of the replaced revision has it. */
  before?: KubeObject
  isHook?: boolean
  /** Only the replaced revision has it. */
  isRemoved?: boolean
  /** The manifest has it twice, and the second write meets the first. */
  isRepeated?: boolean
}

export interface Refused extends Step {
  ground: Ground
}

/** These decide nothing about other objects, and nor does anything with pods. */
const ORDINARY =
  /^(?:Service|ServiceAccount|PersistentVolumeClaim|Ingress|NetworkPolicy|PodDisruptionBudget|HorizontalPodAutoscaler)$/
/** These decide what an object is like when it is validated. */
const SHAPING = /^(?:CustomResourceDefinition|LimitRange|Mutating\w+)$/

/** A new version in the labels changes nothing, but on a Namespace. A CRD's schema is not read, so it may have. */
function changes({ object, before, isRemoved }: Step): boolean {
  if (isRemoved) return true
  const substance = ({ metadata, ...fields }: KubeObject) => ({
    ...fields,
    ...(fields.kind === 'Namespace' && metadata),
  })
  return (
    !before || isKind(object, 'CustomResourceDefinition') || !isDeepStrictEqual(substance(before), substance(object))
  )
}

const usedByPods = ({ snapshot }: View) =>
  new Set(
    snapshot.rendered.flatMap(({ object }) =>
      referencesOf(object).map(({ kind, name }) => keyOf({ ...refOf(object), kind, name })),
    ),
  )

function isOfPods(object: KubeObject, view: View): boolean {
  return podSpecOf(object) !== undefined || view.once(usedByPods).has(keyOf(refOf(object)))
}

/** A ConfigMap that no pod of the release uses is there for someone else, such as a policy that takes parameters. */
function mayGovern(object: KubeObject, view: View): boolean {
  if (isCustom(object)) return true
  return !ORDINARY.test(object.kind) && !isOfPods(object, view)
}

function mayChangeAnswer(step: Step, { object, ground, isHook }: Refused, view: View): boolean {
  const { kind } = step.object
  if (keyOf(refOf(step.object)) === keyOf(refOf(object))) return true
  if (ground === 'object') return SHAPING.test(kind) && (kind !== 'CustomResourceDefinition' || isCustom(object))
  if (ground === 'room')
    return /^(?:ResourceQuota|LimitRange)$/.test(kind) || (kind === object.kind && Boolean(step.before ?? step.isHook))
  // A policy that denies has its parameters, and more of them cannot make it allow.
  if (ground === 'policy' && !step.before && !step.isHook && /^(?:ConfigMap|Secret)$/.test(kind)) return false
  // By the time of a post-upgrade hook, the upgrade may have replaced the very webhook.
  if (mayGovern(step.object, view) || (ground === 'cluster' && isHook && !step.isHook)) return true
  // A hook's pod, and what that uses, are there for the hook.
  const isNeeded = referencesOf(object).some((it) => it.kind === kind && it.name === step.object.metadata.name)
  const isForHook = step.isHook && !isNeeded && isOfPods(step.object, view)
  return ground === 'cluster' && !isForHook && (kind === object.kind || !step.before)
}

/** Why the answer may be another when Helm asks, as a clause. The hooks' pods are for `hookThatMayHelp`. */
export function doubtOf(refused: Refused, earlier: readonly Step[], view: View): string | undefined {
  if (refused.isHook && refused.ground === 'room') return 'Helm may first delete what is in its way'
  // Helm creates what the cluster lacks, whatever the replaced revision has.
  const written = earlier
    .map((it) => (it.isRemoved || view.lookup(refOf(it.object)).object ? it : { ...it, before: undefined }))
    .filter(changes)
  const step = written.find((it) => mayChangeAnswer(it, refused, view))
  if (step)
    return `Helm first ${step.isRemoved ? 'deletes' : step.before ? 'changes' : 'creates'} ${labelOf(refOf(step.object))}`
  const live = view.lookup(refOf(refused.object)).object
  if (live?.metadata.deletionTimestamp) return 'it is being deleted'
  const waitsForHooks = view.snapshot.hooks.some((hook) => hook.event === 'pre-upgrade' && doesWork(hook))
  return live && waitsForHooks && expiresAt(live, view) < view.run.deadlineAt
    ? 'its TTL may remove it while the hooks run'
    : undefined
}

function expiresAt(object: KubeObject, { now }: View): number {
  if (!isKind(object, 'Job') || !hasTtl(object)) return Number.POSITIVE_INFINITY
  const { spec, status } = object
  const endedAt = Date.parse(status?.completionTime ?? (status?.active ? '' : (status?.startTime ?? ''))) || now
  return endedAt + Number(spec?.ttlSecondsAfterFinished) * 1000
}
