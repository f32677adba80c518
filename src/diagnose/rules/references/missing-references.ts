import type { Field } from '../../../model/finding.ts'
import { type FieldPath, type ObjectRef, type Pod, valueAt } from '../../../model/kube.ts'
import { containersOf, type Reference, referencesOf, statusesOf } from '../../../model/pod-spec.ts'
import { explainAbsence, keysOf } from '../../facts/absent-objects.ts'
import { podField } from '../../facts/fields.ts'
import { awaitsVolumes, pendingPods } from '../../facts/pending-pods.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import { parseUnfound } from '../../parsers/kubelet.ts'
import type { Certainty, Suspicion } from '../../rule.ts'
import type { ObservedPod, View, Workload } from '../../view.ts'
import { clip, eventLine, GRACE, GRACE_ON_KIND, nameOf } from '../../words.ts'

/** A Secret or ConfigMap, or a key of one, for want of which a pod does not start. */
interface MissingReference {
  workload: Workload
  ref: ObjectRef & { kind: 'Secret' | 'ConfigMap' }
  /** Set when the object is there. */
  key?: string
  /** The fields of the workload that hold the object's name, and the key. */
  field: Field
  keyField?: Field
  container?: string
  /** As in `its volume "tls" needs`. */
  user: string
  certainty: Certainty
  evidence: string[]
  chain: string[]
}

function volumeNameAt(pod: Pod, path: FieldPath): string {
  return String(valueAt(pod, [...path.slice(0, 3), 'name']))
}

/** What the kubelet says of the place where a reference is used; undefined when the pod is not held up there. */
function holdUp(view: View, { object: pod }: ObservedPod, { via, container, path }: Reference) {
  const events = view.eventsOf(pod)
  if (via === 'env') {
    const { reason, message = '' } = statusesOf(pod).find(({ name }) => name === container)?.state?.waiting ?? {}
    if (reason !== 'CreateContainerConfigError') return undefined
    const since = events.find((event) => event.message.endsWith(message))?.firstSeenAt
    const variable = path.includes('env') ? ` for ${valueAt(pod, [...path.slice(0, 5), 'name'])}` : ''
    const user = `its ${path[1] === 'initContainers' ? 'init ' : ''}container "${container}" needs${variable}`
    return { user, reason, message, line: `${reason}: ${clip(message)}`, since }
  }
  const volume = volumeNameAt(pod, path)
  // The kubelet ignores a volume that no container mounts.
  const isMounted = containersOf(pod).some((it) => it.container.volumeMounts?.some(({ name }) => name === volume))
  if (via !== 'volume' || !isMounted || !awaitsVolumes(view, pod)) return undefined
  const event = events.findLast(
    ({ reason, message }) =>
      reason === 'FailedMount' && message.includes(`volume "${volume}"`) && parseUnfound(message).length > 0,
  )
  return {
    user: `its volume "${volume}" needs`,
    reason: 'FailedMount',
    message: event?.message ?? '',
    line: event && eventLine(event),
    since: event?.firstSeenAt,
  }
}

function missingIn(view: View, workload: Workload, pod: ObservedPod): MissingReference[] {
  const written = referencesOf(workload.object)
  return referencesOf(pod.object).flatMap((reference): MissingReference[] => {
    const { kind, name, container, via } = reference
    const held = !reference.optional && (kind === 'Secret' || kind === 'ConfigMap') && holdUp(view, pod, reference)
    if (!held) return []
    const ref = { kind, name, namespace: pod.object.metadata.namespace }
    const { state, object } = view.lookup(ref)
    const told = parseUnfound(held.message).filter((it) => it.kind === kind && (it.name ?? name) === name)
    // The kubelet retries ever more slowly, so its word may be old: the object as it is now decides.
    const isAbsent = state === 'absent' || (state === 'unknown' && told.some(({ key }) => key === undefined))
    const present = keysOf(object)
    const lacking = reference.keys.find(({ key }) =>
      present ? !present.includes(key) : told.some((it) => it.key === key),
    )
    if (!isAbsent && !lacking) return []

    const key = isAbsent ? undefined : lacking?.key
    const namesakes = written.filter(
      (it) => it.kind === kind && it.name === name && !it.optional && (!key || it.keys.some((k) => k.key === key)),
    )
    const source = namesakes.find((it) => it.via === via && it.container === container) ?? namesakes[0]
    const at = (path?: FieldPath): Field => (path ? { object: workload.ref, path } : podField(workload))
    const cannotSelfHeal = view.onKind && isBeyondRelease(view, workload.ref, [`${kind.toLowerCase()}s`])
    return [
      {
        workload,
        ref,
        key,
        field: at(source?.path),
        keyField: key ? at(source?.keys.find((it) => it.key === key)?.path) : undefined,
        container,
        user: held.user,
        certainty: { class: 'probable', since: held.since ?? pod.changedAt, cannotSelfHeal },
        evidence: held.line ? [held.line] : [],
        chain: [`Pod/${pod.object.metadata.name}: ${held.reason}`],
      },
    ]
  })
}

const readMissing = (view: View) => pendingPods(view).flatMap(({ workload, pod }) => missingIn(view, workload, pod))

export function missingReferences(view: View): readonly MissingReference[] {
  return view.once(readMissing)
}

export function missingObjects(view: View, kind: MissingReference['ref']['kind']): Suspicion[] {
  return missingReferences(view)
    .filter(({ ref, key }) => ref.kind === kind && key === undefined)
    .map(({ workload, ref, field, container, user, certainty, evidence, chain }) => {
      const absence = explainAbsence(view, ref, field)
      return {
        ...absence,
        subject: workload.ref,
        container,
        shared: `${ref.namespace}/${ref.name}`,
        certainty,
        title: `${nameOf(workload)} cannot start: ${kind} "${ref.name}", which ${user}, does not exist`,
        evidence: [...evidence, ...absence.evidence],
        chain: [...chain, `no ${kind}/${ref.name}`],
      }
    })
}

export const REFERENCE_STOPS = `After ${GRACE}, unless a custom resource or annotation of the release names the object or a workload is still starting. On kind after ${GRACE_ON_KIND}, if nothing installed has permission to create it.`
