// Pods are deleted, and no workload is changed. So `OnDelete`, partitions and paused Deployments are restarted too, and
// nothing is left for a later upgrade to undo or conflict with.
import { existedBefore } from '../../cleanup/may-delete.ts'
import { matchesSelector } from '../../diagnose/facts/nodes.ts'
import { rootsOf } from '../../judge/awaited.ts'
import { isWorkload, readinessOf } from '../../judge/readiness.ts'
import { RESOURCES } from '../../kube/resources.ts'
import { isKind, type KubeObject, keyOf, labelOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import { holdsOnToSomething } from '../../model/pod-spec.ts'
import type { Observed, Snapshot } from '../../model/snapshot.ts'
import { plural } from '../../model/words.ts'
import type { LiveRun } from '../live-run.ts'
import { type Exercising, NotExercised, renderedAt } from './exercise.ts'
import { operate } from './operate.ts'
import { Steps } from './steps.ts'

/** The pods of one controller, in the batches in which they go. */
interface Replacement {
  root: ObjectRef
  controller: KubeObject
  batches: KubeObject[][]
}

/** As in a Deployment's rolling update. */
const SHARE_AT_ONCE = 0.25

const controllerOf = ({ metadata }: KubeObject) => metadata.ownerReferences?.find(({ controller }) => controller)?.uid
const isReady = (object: KubeObject) => readinessOf(object).state === 'ready'

function isRunning({ object, deletedAt }: Observed): boolean {
  if (!isKind(object, 'Pod') || deletedAt || object.metadata.deletionTimestamp) return false
  return object.spec?.restartPolicy === 'Always' && object.status?.phase !== 'Failed'
}

function budgetsOf({ rendered }: Pick<Snapshot, 'rendered'>, pods: readonly KubeObject[]): string[] {
  return rendered.flatMap(({ object }) => {
    const selector = valueAt(object, ['spec', 'selector']) as Parameters<typeof matchesSelector>[0]
    const covers = ({ metadata }: KubeObject) =>
      metadata.namespace === object.metadata.namespace && matchesSelector(selector, metadata.labels)
    return object.kind === 'PodDisruptionBudget' && pods.some(covers) ? [object.metadata.name] : []
  })
}

/**
 * The queues go side by side. Workloads that share a PodDisruptionBudget share a queue, and their pods, like those of
 * a StatefulSet, go one at a time, so that no quorum is lost.
 */
export function planRestart(snapshot: Pick<Snapshot, 'rendered' | 'objects'>, isAdopted: (pod: Observed) => boolean) {
  const byUid = new Map(snapshot.objects.map(({ object }) => [object.metadata.uid, object]))
  const hooks = new Set(snapshot.rendered.flatMap((it) => (it.role === 'hook' ? keyOf(refOf(it.object)) : [])))
  const running = snapshot.objects.filter((it) => isRunning(it) && !hooks.has(keyOf(it.root)))
  const leftOut = new Set<string>()
  let queues: { budgets: Set<string>; replacements: Replacement[] }[] = []
  for (const members of Map.groupBy(running, ({ object, root }) => controllerOf(object) ?? keyOf(root)).values()) {
    const [{ root, object: first }] = members as [Observed]
    const controller = byUid.get(controllerOf(first) ?? '')
    const pods = members.map(({ object }) => object)
    const why =
      (members.some(isAdopted) && 'it or one of its pods existed before the run') ||
      (!(controller && isWorkload(controller)) && 'no workload would replace its pod') ||
      (!pods.every(isReady) && 'it was not ready')
    if (why || !controller) {
      leftOut.add(`${labelOf(root)} was not restarted: ${why}`)
      continue
    }
    const budgets = new Set(budgetsOf(snapshot, pods))
    const size = budgets.size > 0 || isKind(controller, 'StatefulSet') ? 1 : Math.ceil(pods.length * SHARE_AT_ONCE)
    pods.sort((a, b) => b.metadata.name.localeCompare(a.metadata.name, 'en', { numeric: true }))
    const batches = [...Map.groupBy(pods, (_, index) => Math.floor(index / size)).values()]
    const sharing = queues.filter((queue) => !queue.budgets.isDisjointFrom(budgets))
    const joined = {
      budgets: sharing.reduce((all, queue) => all.union(queue.budgets), budgets),
      replacements: [...sharing.flatMap(({ replacements }) => replacements), { root, controller, batches }],
    }
    queues = [...queues.filter((queue) => !sharing.includes(queue)), joined]
  }
  return { queues: queues.map(({ replacements }) => replacements), leftOut: [...leftOut] }
}

/** Whether the controller again has all its pods, and none of them is one of `deleted`. */
export function isReplaced(
  { objects }: Pick<Snapshot, 'objects'>,
  { root, controller }: Replacement,
  deleted: ReadonlySet<unknown>,
) {
  const { uid } = controller.metadata
  const own = objects.filter(({ object, deletedAt }) => !deletedAt && controllerOf(object) === uid)
  const { old = [], others = [] } = Object.groupBy(own, ({ object }) =>
    deleted.has(object.metadata.uid) ? 'old' : 'others',
  )
  const now = objects.find(({ object, deletedAt }) => !deletedAt && object.metadata.uid === uid)?.object
  const wanted = valueAt(now, ['spec', 'replicas']) ?? valueAt(now, ['status', 'desiredNumberScheduled']) ?? 0
  const top = rootsOf(objects).get(keyOf(root))?.object
  return (
    others.filter((it) => isRunning(it) && isReady(it.object)).length >= Number(wanted) &&
    !old.some(({ object }) => holdsOnToSomething(object)) &&
    (!top || !isWorkload(top) || isReady(top))
  )
}

async function replace(replacement: Replacement, steps: Steps, { cluster }: LiveRun): Promise<void> {
  const { root, batches } = replacement
  const total = batches.flat().length
  const deleted = new Set<unknown>()
  for (const batch of batches) {
    for (const { metadata } of batch) deleted.add(metadata.uid)
    const remove = ({ metadata }: KubeObject) =>
      cluster.api.remove(RESOURCES.Pod, { ...metadata, uid: metadata.uid ?? '' })
    await steps.take(root, `replacing pod ${deleted.size} of ${total}`, () => Promise.all(batch.map(remove)))
    if (!(await steps.until(root, (snapshot) => isReplaced(snapshot, replacement, deleted)))) return
  }
}

/** StatefulSets of several pods go first, so that no new client connects to a server that has yet to go. */
export function wavesOf(queues: readonly Replacement[][]): Replacement[][][] {
  const isServer = ({ controller, batches }: Replacement) => isKind(controller, 'StatefulSet') && batches.length > 1
  return [true, false].map((wanted) => queues.filter((queue) => queue.some(isServer) === wanted))
}

function replaceAll(queues: readonly Replacement[][], live: LiveRun): Steps {
  const all = queues.flat()
  const roots = all.map(({ root }) => root)
  // An operator may run several workloads for one custom resource.
  const unfinished = Map.groupBy(all, ({ root }) => keyOf(root))
  const steps = new Steps(live, roots)
  async function inTurn(queue: readonly Replacement[]): Promise<void> {
    for (const replacement of queue) {
      await replace(replacement, steps, live)
      const others = unfinished.get(keyOf(replacement.root)) ?? []
      others.pop()
      if (others.length === 0) steps.finish(replacement.root)
    }
  }
  return steps.doing(async () => {
    for (const wave of wavesOf(queues)) await Promise.all(wave.map(inTurn))
  })
}

export const restart: Exercising = async (release) => {
  const { created, since = 0, upgrade } = release
  // A new workload takes over any pod that has its labels and no controller.
  const isAdopted = ({ root, object }: Observed) =>
    existedBefore(created, root) || Date.parse(object.metadata.creationTimestamp ?? '') < since
  let plan: ReturnType<typeof planRestart> = { queues: [], leftOut: [] }
  const snapshot = await operate(release, {
    operation: 'restart',
    rendered: await renderedAt(release, release.revision),
    start(live) {
      plan = planRestart(live.journal.snapshot(), isAdopted)
      if (plan.queues.length === 0) throw new NotExercised(plan.leftOut[0] ?? 'no pod of the release was seen running')
      // A password that the upgrade generated anew locks out only the pods that start now.
      const changes = upgrade?.changes.flatMap((it) => (it.regenerated?.length ? { ...it, keys: [] } : []))
      if (upgrade && changes?.length) live.journal.learn({ upgrade: { ...upgrade, changes, lostClaims: [] } })
      return replaceAll(plan.queues, live)
    },
  })
  const count = plan.queues.flat().flatMap(({ batches }) => batches.flat()).length
  return { snapshot, done: `${plural(count, 'pod was', 'pods were')} replaced`, leftOut: plan.leftOut }
}
