import { readinessOf } from '../../judge/readiness.ts'
import { TIMING } from '../../judge/timing.ts'
import { isCustom, isKind, type KubeObject, keyOf, labelOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import { podSpecOf } from '../../model/pod-spec.ts'
import { objectReferencesOf } from '../../model/references.ts'
import { leavesOf, scalarsOf } from '../../model/tree.ts'
import { startingDependencies } from '../engine/recovery.ts'
import {
  ISSUING_ANNOTATION,
  PASSIVE_KINDS,
  PODLESS_KINDS,
  SCALE_UP_EVENTS,
  SYSTEM_NAMESPACES,
  WATCHING_ANNOTATION,
} from '../vendors.ts'
import type { ObservedPod, View, Workload } from '../view.ts'
import { itemsOf, type Role, roleRefOf } from './rbac.ts'
import { holdsRoom } from './resources.ts'

const activeResources = (view: View) =>
  view.snapshot.rendered
    .map(({ object }) => object)
    .filter((object) => isCustom(object) && !PASSIVE_KINDS.has(object.kind))

const isOperated = ({ kind }: KubeObject) => !PODLESS_KINDS.test(kind)

const READS = new Set(['get', 'list', 'watch'])
/** Roles that come with Kubernetes, and can make no object. */
const READING_ROLE = /^(?:view|system:auth-delegator|extension-apiserver-authentication-reader)$/

/** The resources that the release's pods may write, with `*` when a role that they are bound to is not known. */
function writableResources(view: View, idleAccount?: string): Set<string> {
  const rendered = view.snapshot.rendered.map(({ object }) => object)
  const serviceAccounts = new Set(
    view.workloads.map(
      ({ ref, object }) => `${ref.namespace}/${podSpecOf(object)?.spec.serviceAccountName ?? 'default'}`,
    ),
  )
  // An account that came with the cluster may have been given anything.
  const isForeign = (serviceAccount: string) =>
    !serviceAccount.endsWith('/default') && !view.rendered(serviceAccountRef(serviceAccount))
  if (
    serviceAccounts
      .values()
      .some((serviceAccount) => isForeign(serviceAccount) && view.lookup(serviceAccountRef(serviceAccount)).object)
  )
    return new Set(['*'])
  const bindings = [...rendered, ...view.list('RoleBinding', view.run.namespace)].filter(
    (object) => isKind(object, 'RoleBinding') || isKind(object, 'ClusterRoleBinding'),
  )
  return new Set(
    bindings.flatMap((binding) => {
      const subjects = scalarsOf(valueAt(binding, ['subjects']), []).filter(({ path }) => path.at(-1) === 'name')
      if (subjects.length > 0 && subjects.every(({ value }) => value === idleAccount)) return []
      const role = (view.rendered(roleRefOf(binding)) ?? view.lookup(roleRefOf(binding))).object as Role | undefined
      const writes = itemsOf(role?.rules).filter((rule) => itemsOf(rule?.verbs).some((verb) => !READS.has(verb)))
      return role || READING_ROLE.test(roleRefOf(binding).name)
        ? writes.flatMap(({ resources }) => itemsOf(resources))
        : ['*']
    }),
  )
}

function serviceAccountRef(serviceAccount: string): ObjectRef {
  const [namespace, name = ''] = serviceAccount.split('/')
  return { kind: 'ServiceAccount', name, namespace }
}

const writableWithout = () => new Map<string | undefined, Set<string>>()

/** Whether a pod of the release has permission to make objects of a kind. Nothing runs as `idleAccount`. */
export function mayWrite(view: View, kind: string, idleAccount?: string): boolean {
  const known = view.once(writableWithout)
  const writable = known.get(idleAccount) ?? writableResources(view, idleAccount)
  known.set(idleAccount, writable)
  return writable.has('*') || writable.has(kind.toLowerCase().replace(/s?$/, (s) => (s ? 'ses' : 's')))
}

/** Whether there may come pods, or labels on pods, that the chart does not show. */
export function mayMakePods(view: View): boolean {
  return (
    view.once(activeResources).some(isOperated) ||
    ['Pod', 'Deployment', 'StatefulSet'].some((kind) => mayWrite(view, kind))
  )
}

const runningJobs = (view: View) =>
  view.workloads.filter(
    ({ finite, pods }) => finite && pods.some(({ object }) => object.spec?.nodeName && holdsRoom(object)),
  )

/**
 * Whether nothing that the release installs could fix a fault by writing one of these resources: it has no permission to,
 * no custom resource that an operator would act on, and no Job at work.
 */
export function isBeyondRelease(view: View, subject: ObjectRef | undefined, resources: readonly string[]): boolean {
  const writable = view.once(writableResources)
  return (
    view.once(activeResources).length === 0 &&
    !['*', ...resources].some((resource) => writable.has(resource)) &&
    view.once(runningJobs).every(({ ref }) => subject && keyOf(ref) === keyOf(subject))
  )
}

/** What each object of the release says of others: a custom resource in its fields, anything in its annotations. */
function readMentions(view: View) {
  const objects = view.snapshot.rendered.map(({ object }) => object)
  const annotated = objects.flatMap((object) =>
    Object.entries(object.metadata.annotations ?? {}).flatMap(([key, value]) => {
      if (WATCHING_ANNOTATION.test(key)) return []
      const issued = ISSUING_ANNOTATION.test(key) ? leavesOf(valueAt(object, ['spec', 'tls'])) : []
      return [value, ...issued.map((leaf) => leaf.value)].map((name) => [name, object] as const)
    }),
  )
  const specified = view.once(activeResources).flatMap((object) => {
    // What it refers to, it needs and does not make.
    const needed = new Set<unknown>(objectReferencesOf(object).map(({ to }) => to.name))
    return leavesOf(object.spec).flatMap(({ value }) => (needed.has(value) ? [] : [[value, object] as const]))
  })
  return Map.groupBy([...annotated, ...specified], ([name]) => name)
}

/** An object of the release that names an absent one, so that a controller is likely to make it. */
export function expectedCreator(
  view: View,
  { kind, name }: ObjectRef,
): { mayRecover: string; needs: ObjectRef[] } | undefined {
  // Operators name what they make after the resource: `db-app`, or `owner.db.credentials`.
  const isNamedAfter = ({ metadata }: KubeObject) => `-${name.replaceAll('.', '-')}-`.includes(`-${metadata.name}-`)
  const isData = kind === 'Secret' || kind === 'ConfigMap'
  const mentioning = view
    .once(readMentions)
    .get(name)
    ?.map(([, object]) => object)
  const maker =
    mentioning?.findLast((it) => isData || isOperated(it)) ??
    view.once(activeResources).find((it) => (isOperated(it) || it.kind.includes(kind)) && isNamedAfter(it))
  return maker && { mayRecover: `${labelOf(refOf(maker))} may have ${kind} "${name}" made`, needs: [refOf(maker)] }
}

/** When a fault was first and last seen, for one that only another try can show to be over. */
export interface Tries {
  firstSeenAt: number
  lastSeenAt: number
}

/** Tries come ever further apart, so the last one may be from before a part of the release came up and fixed it. */
export function recoveryByDependency(
  view: View,
  subject: ObjectRef | undefined,
  lastTriedAt: number,
): string | undefined {
  const dependency = startingDependencies(view).find(
    ({ ref, upAt = 0 }) => upAt > lastTriedAt && !(subject && keyOf(ref) === keyOf(subject)),
  )
  return dependency && `it has not been tried since ${labelOf(dependency.ref)} came up`
}

/** A node that has only just joined may yet get what the pod lacks. Those of kind are all new, and get nothing. */
export function recoveryByNodeStart(
  view: View,
  { object: pod, firstSeenAt }: Pick<ObservedPod, 'object' | 'firstSeenAt'>,
  name = pod.spec?.nodeName ?? '',
): string | undefined {
  const node = view.lookup({ kind: 'Node', name }).object
  const createdAt = (it: KubeObject) => Date.parse(it.metadata.creationTimestamp ?? '')
  const events = view.eventsOf(pod)
  // Where nodes cannot be read, one that an autoscaler added for the pod is as old as the pod's place on it.
  const isAdded = !node && events.some(({ reason }) => SCALE_UP_EVENTS.get(reason))
  const placedAt = events.find(({ reason }) => reason === 'Scheduled')?.firstSeenAt ?? firstSeenAt
  // The cluster's clock is compared only with itself.
  const joinedAt = node ? firstSeenAt + createdAt(node) - createdAt(pod) : isAdded ? placedAt : Number.NaN
  return !view.onKind && view.now - joinedAt < TIMING.nodeStart ? `node ${name} has only just joined` : undefined
}

export const NEXT_TRY = 'it is about to be tried again'

/** Also when the last try was too early to show that the fault has lasted. */
export function recoveryByRetry(
  view: View,
  subject: ObjectRef | undefined,
  tries: Tries | undefined,
): string | undefined {
  if (!tries || view.run.operation === 'diagnose') return undefined
  const isEarly = tries.lastSeenAt - tries.firstSeenAt < TIMING.triesSpan
  return isEarly ? NEXT_TRY : recoveryByDependency(view, subject, tries.lastSeenAt)
}

/** A pod that is not the release's may end by itself, or with a run beside this one. */
export function mayLeave({ run }: View, { metadata }: KubeObject): boolean {
  const isTenant = ![run.namespace, ...SYSTEM_NAMESPACES].includes(metadata.namespace ?? '')
  return isTenant || Boolean(metadata.ownerReferences?.some(({ kind }) => kind === 'Job'))
}

/** A rolling update gives up an old pod, and what it holds, once a new one is ready. */
export function recoveryByRollout(view: View, workload: Workload | undefined): string | undefined {
  if (!workload || earlierPods(view, workload).length === 0) return undefined
  const minReadyMs = Number(valueAt(workload.object, ['spec', 'minReadySeconds']) ?? 0) * 1000
  const isStarting = workload.pods.some(({ object, readySince, changedAt }) => {
    const { state } = readinessOf(object)
    const isFresh = state === 'ready' && view.now - (readySince ?? changedAt) < minReadyMs + TIMING.rolloutHandover
    return object.spec?.nodeName && (state === 'progressing' || isFresh)
  })
  return isStarting ? 'an old pod will make room once a new one is ready' : undefined
}

const podsOfEarlierRevisions = (view: View) =>
  Map.groupBy(
    view.snapshot.objects.filter(
      ({ object, current, deletedAt }) => !current && deletedAt === undefined && isKind(object, 'Pod'),
    ),
    ({ root }) => keyOf(root),
  )

/** The pods of the revision that an upgrade replaces. */
export function earlierPods(view: View, { ref }: Workload): KubeObject[] {
  return (view.once(podsOfEarlierRevisions).get(keyOf(ref)) ?? []).map(({ object }) => object)
}
