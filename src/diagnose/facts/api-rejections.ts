import { isFromLookup, type NamedObject, splitHelmError } from '../../helm/errors/parse.ts'
import { parseTemplateError, parseYamlError } from '../../helm/errors/template.ts'
import { TIMING } from '../../judge/timing.ts'
import { conditionOf, isKind, type KubeObject, labelOf, type ObjectRef, refOf } from '../../model/kube.ts'
import { containersOf, podSpecOf } from '../../model/pod-spec.ts'
import type { Observed, ObservedEvent, Rendered } from '../../model/snapshot.ts'
import { provedRefusals } from '../../model/upgrade.ts'
import { type Admission, parseAdmission } from '../parsers/admission.ts'
import { parseQuantity } from '../parsers/quantity.ts'
import type { Certainty } from '../rule.ts'
import type { View, Workload } from '../view.ts'
import { GRACE, nameOf } from '../words.ts'
import { abridge, helmFailureOf, helmLine } from './helm-failure.ts'
import { amountOf } from './resources.ts'
import type { Tries } from './self-healing.ts'

/** The API server's rejection of one object, whether Helm asked, or a dry run, or a controller. */
export interface Rejection {
  message: string
  admission?: Admission
  /** The rendered objects that it may be about: some messages name only a kind, or nothing. */
  candidates: readonly KubeObject[]
  /** The one that it is about. For a controller's rejection, the workload. */
  object?: KubeObject
  subject?: ObjectRef
  workload?: Workload
  /** Set when a controller was refused, which tries again. Helm does not. */
  since?: number
  tries?: Tries
  /** The start of a title: `Deployment/web cannot create its pods`, or `Service/web was refused`. */
  opening: string
  evidence: string
  chain: string[]
}

export function isPluralOf(plural: string, kind: string): boolean {
  const stem = kind.toLowerCase().replace(/y$/, '')
  return plural.startsWith(stem) && plural.length - stem.length <= 3
}

function isNamed({ object }: Rendered, { kind, plural, name, namespace }: NamedObject): boolean {
  return (
    (kind === undefined || object.kind === kind) &&
    (plural === undefined || isPluralOf(plural, object.kind)) &&
    (!name || String(object.metadata.name) === name) &&
    (namespace === undefined || (object.metadata.namespace ?? namespace) === namespace)
  )
}

function helmRejections(view: View): Rejection[] {
  const failure = helmFailureOf(view)
  if (!failure || failure.command === 'prepare' || parseYamlError(failure.text)) return []
  // A chart's own message may say anything, but what `lookup` was told is the API server's.
  if (parseTemplateError(failure.text) && !isFromLookup(failure.text)) return []
  const { hookTemplate } = failure
  const pool = view.snapshot.rendered.filter(({ role, template }) =>
    hookTemplate ? template === hookTemplate : role !== 'hook',
  )
  return splitHelmError(failure.text).map(({ object: named, message }) => {
    const fitting = pool.filter((rendered) => isNamed(rendered, named)).map(({ object }) => object)
    const absent = fitting.filter((object) => !view.observed(refOf(object)))
    const [object] = [fitting, absent].find(({ length }) => length === 1) ?? []
    const unrendered = named.name
      ? `${named.kind ?? named.plural}/${named.name}`
      : `A ${named.kind ?? 'resource'} of the chart`
    return { ...refusalOf(view, message, object, unrendered), candidates: fitting, evidence: helmLine(message) }
  })
}

function dryRunRejections(view: View): Rejection[] {
  return provedRefusals(view.snapshot).map(({ object: ref, message }) => {
    const object = view.rendered(ref)?.object
    const evidence = `Dry run: ${abridge(message)}`
    const refusal = refusalOf(view, message, object, `The deletion of ${labelOf(ref)}`)
    return { ...refusal, subject: ref, candidates: object ? [object] : [], evidence }
  })
}

function refusalOf(view: View, message: string, object: KubeObject | undefined, unrendered: string) {
  const subject = object && refOf(object)
  const workload = subject && view.workload(subject)
  return {
    message,
    admission: parseAdmission(message),
    object,
    subject,
    workload,
    opening: `${workload ? nameOf(workload) : subject ? labelOf(subject) : unrendered} was refused`,
    chain: ['refused by the API server'],
  }
}

const isFailure = ({ reason }: ObservedEvent) => reason === 'FailedCreate' || reason === 'ReplicaSetCreateError'

/** The part of a controller's message that is the API server's. */
function answerIn(message: string): string {
  return message.replace(
    /^(?:\(combined from similar events\): )?(?:Error creating: |create .{1,600}? failed error: (?:failed to create PVC \S+: )?|Failed to create new replica set "[^"]*": )?/i,
    '',
  )
}

/** Each try is for a pod of another name, and a quota's use goes up and down. */
const gist = (message: string) => answerIn(message).replace(/^\w+ "[^"]*"|used: \S+/g, '')

/** What a controller was told on its last try, unless it has got through since. */
function standingAnswer(view: View, workload: Workload, { object }: Observed): string | undefined {
  const last = view
    .eventsOf(object)
    .filter(isFailure)
    .sort((a, b) => a.lastSeenAt - b.lastSeenAt)
    .at(-1)
  if (isKind(object, 'ReplicaSet') || isKind(object, 'ReplicationController')) {
    // The condition keeps the first error for as long as there is any.
    const condition = conditionOf(object, 'ReplicaFailure')
    return condition?.status === 'True' && condition.reason === 'FailedCreate' ? (last ?? condition).message : undefined
  }
  if (isKind(object, 'Deployment')) {
    const condition = conditionOf(object, 'Progressing')
    return condition?.reason === 'ReplicaSetCreateError' ? condition.message : undefined
  }
  if (!last) return undefined
  const pods = workload.members.filter((member) => isKind(member.object, 'Pod'))
  const isLater = ({ firstSeenAt }: Observed) => firstSeenAt >= last.lastSeenAt - TIMING.watchSkew
  if (isKind(object, 'StatefulSet')) {
    const [, name] = /\bPod (\S+) in StatefulSet /.exec(last.message) ?? []
    const isMade = pods.some(
      (pod) => pod.object.metadata.name === name && (pod.deletedAt === undefined || isLater(pod)),
    )
    if (name) return isMade ? undefined : last.message
  }
  return /^(?:Job|DaemonSet|StatefulSet)$/.test(object.kind) && !pods.some(isLater) ? last.message : undefined
}

/** Whatever the API server says, it admits no pod that names one of these while it is absent. */
function absenceFor(view: View, { object, ref: { namespace } }: Workload): Admission | undefined {
  const { serviceAccountName, priorityClassName, runtimeClassName } = podSpecOf(object)?.spec ?? {}
  const named = [
    { kind: 'ServiceAccount', name: serviceAccountName ?? '', namespace },
    { kind: 'PriorityClass', name: priorityClassName ?? '' },
    { kind: 'RuntimeClass', name: runtimeClassName ?? '' },
  ] as const
  const absent = named.find((ref) => ref.name && view.lookup(ref).state === 'absent')
  return absent && { type: 'absent', kind: absent.kind, name: absent.name }
}

function controllerRejections(view: View): Rejection[] {
  return view.workloads.flatMap((workload) =>
    workload.members.flatMap((member): Rejection[] => {
      const isRelevant = !isKind(member.object, 'Pod') && (member.deletedAt === undefined || workload.finite)
      const answer = isRelevant && standingAnswer(view, workload, member)
      if (!answer) return []
      const events = view
        .eventsOf(member.object)
        .filter((event) => isFailure(event) && gist(event.message) === gist(answer))
      const count = events.reduce((sum, event) => sum + event.count, 0)
      const message = answerIn(answer)
      const tries = `FailedCreate${count > 1 ? ` ×${count}` : ''}`
      const rejection = {
        message,
        admission: parseAdmission(message) ?? absenceFor(view, workload),
        candidates: [workload.object],
        object: workload.object,
        subject: workload.ref,
        workload,
        since: events[0]?.firstSeenAt ?? member.changedAt,
        tries: events[0] && {
          firstSeenAt: events[0].firstSeenAt,
          lastSeenAt: Math.max(...events.map((it) => it.lastSeenAt)),
        },
        opening: `${nameOf(workload)} cannot create its ${isKind(workload.object, 'Job') ? 'pod' : 'pods'}`,
        evidence: `${tries}: ${abridge(message)}`,
        chain: [`no Pod: ${tries}`],
      }
      return [rejection]
    }),
  )
}

const readRejections = (view: View) => [
  ...helmRejections(view),
  ...dryRunRejections(view),
  ...controllerRejections(view),
]

export function apiRejections(view: View): readonly Rejection[] {
  return view.once(readRejections)
}

/** The rejections for one reason. */
export function rejectedFor<Type extends Admission['type']>(view: View, type: Type) {
  return apiRejections(view).filter(
    (rejection): rejection is Rejection & { admission: Extract<Admission, { type: Type }> } =>
      rejection.admission?.type === type,
  )
}

export function rejectionCertainty({ since }: Rejection, cannotSelfHeal: boolean): Certainty {
  return since === undefined ? { class: 'certain' } : { class: 'probable', since, cannotSelfHeal }
}

export const REFUSAL_STOPS =
  'At once when Helm is refused, and in an upgrade [before any hook](deploys.md#the-dry-run).'
export const REJECTION_STOPS = `${REFUSAL_STOPS} When a controller is, after ${GRACE} of the same answer, unless the cluster shows it to be out of date.`

/** A request above a limit that the chart never set: a LimitRange put its default there, and the pod became invalid. */
export function defaultedLimitOf({ message, object }: Rejection) {
  const [, request, resource = '', limit] =
    /^Pod .{1,1000}? Invalid value: "(\w[\w.]{0,40})": must be less than or equal to (\S{1,100}) limit(?: of ([\w.]+))?/.exec(
      message,
    ) ?? []
  const placed =
    object &&
    request &&
    containersOf(object).find(
      ({ container }) =>
        container.resources?.limits?.[resource] == null &&
        amountOf(container, 'requests', resource) === parseQuantity(request),
    )
  return placed ? { object, request, resource, limit, placed } : undefined
}
