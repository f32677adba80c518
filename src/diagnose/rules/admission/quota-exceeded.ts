import type { Target } from '../../../model/finding.ts'
import { type FieldPath, isKind, type KubeObject, refOf, valueAt } from '../../../model/kube.ts'
import { containersOf, podSpecOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { REJECTION_STOPS, type Rejection, rejectedFor, rejectionCertainty } from '../../facts/api-rejections.ts'
import { fieldTarget } from '../../facts/fields.ts'
import { amountOf, holdsRoom, largestConsumer, podRequest, type Side } from '../../facts/resources.ts'
import { earlierPods, isBeyondRelease, mayLeave, recoveryByRetry, recoveryByRollout } from '../../facts/self-healing.ts'
import type { QuotaExcess } from '../../parsers/admission.ts'
import { resolveField } from '../../parsers/field-path.ts'
import { parseQuantity } from '../../parsers/quantity.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'

/** A quota's `cpu` is `requests.cpu`. */
function computeOf(resource: string): { side: Side; name: string } | undefined {
  const [, side = 'requests', name] = /^(?:(requests|limits)\.)?(.+)$/.exec(resource) ?? []
  const isCompute =
    name && (resource !== name ? name !== 'storage' : /^(?:cpu|memory|ephemeral-storage|hugepages-.*)$/.test(name))
  return isCompute ? { side: side as Side, name } : undefined
}

const quantity = (text: unknown) => parseQuantity(text) ?? 0

function excessTargets(object: KubeObject, { resource, requested, limited }: QuotaExcess, hasPods: boolean): Target[] {
  const compute = computeOf(resource)
  const replicas: FieldPath[] = Number(valueAt(object, ['spec', 'replicas'])) > 1 ? [['spec', 'replicas']] : []
  const asked = compute && largestConsumer(object, compute.side, compute.name)?.path
  const pvcs = isKind(object, 'StatefulSet') ? 'spec.volumeClaimTemplates.spec' : 'spec'
  const own: FieldPath[] = asked
    ? [asked]
    : resource.endsWith('storage')
      ? resolveField(object, `${pvcs}.resources.requests.storage`)
      : /^services\./.test(resource)
        ? [['spec', 'type']]
        : []
  // When some replicas fit, it is their number that does not.
  const paths =
    hasPods && quantity(requested) <= quantity(limited) && own.length === 0 ? replicas : [...own, ...replicas]
  return (paths.length > 0 ? paths : [['kind']]).map((path) => fieldTarget(object, path))
}

function quotaOf(view: View, { subject }: Rejection, name: string) {
  const found = view.lookup({ kind: 'ResourceQuota', name, namespace: subject?.namespace ?? view.run.namespace })
  return {
    isGone: found.state === 'absent',
    quota: found.object && isKind(found.object, 'ResourceQuota') ? found.object : undefined,
  }
}

/** Whether the amount fits beside the pods that are there now. */
function fitsBeside(pods: readonly KubeObject[], { resource, requested, limited }: QuotaExcess): boolean {
  const compute = computeOf(resource)
  if (!compute && resource !== 'pods') return false
  const used = pods.reduce((sum, pod) => sum + (compute ? podRequest(pod, compute.name, compute.side) : 1), 0)
  return used + quantity(requested) <= quantity(limited)
}

function fullQuotas(view: View): Suspicion[] {
  return rejectedFor(view, 'quota-full').flatMap((rejection): Suspicion[] => {
    const { admission, subject, object, workload, opening, evidence, chain, since } = rejection
    const { isGone, quota } = quotaOf(view, rejection, admission.quota)
    // A controller's next try may be minutes away, so the quota as it is now decides.
    const isShort = ({ resource, requested }: QuotaExcess) =>
      quota?.spec?.hard?.[resource] !== undefined &&
      quantity(requested) + quantity(quota.status?.used?.[resource]) > quantity(quota.spec.hard[resource]) + 1e-9
    const excess = since !== undefined && (quota || isGone) ? admission.excess.filter(isShort) : admission.excess
    const [first] = excess
    if (!first) return []
    const mayFit = excess.every(({ requested, limited }) => quantity(requested) <= quantity(limited))
    const holders = mayFit ? view.list('Pod', subject?.namespace).filter(holdsRoom) : []
    const leaving = holders.find(({ metadata }) => metadata.deletionTimestamp)
    const cannotSelfHeal =
      isBeyondRelease(view, subject, ['resourcequotas']) && !holders.some((pod) => mayLeave(view, pod))
    const isMiscounted = view.isListed('Pod', subject?.namespace) && excess.every((it) => fitsBeside(holders, it))
    const recount = isMiscounted ? 'a pod has gone, and the quota has yet to count that' : undefined
    const isSurge = mayFit && workload && earlierPods(view, workload).length > 0
    const amounts = excess.map(
      ({ resource, requested, used, limited }) =>
        `${resource}: ${requested} more is needed, and ${used} of ${limited} is in use`,
    )
    return [
      {
        subject,
        key: admission.quota,
        certainty: rejectionCertainty(rejection, cannotSelfHeal),
        mayRecover: leaving
          ? `Pod/${leaving.metadata.name} is on its way out`
          : mayFit
            ? (recount ?? recoveryByRollout(view, workload))
            : undefined,
        blame: 'values',
        title: `${opening}: ResourceQuota "${admission.quota}" is exceeded in ${amounts.join('; and in ')}`,
        evidence: [evidence],
        fix: isSurge
          ? 'A rolling update needs room for a new pod beside the old ones: raise the quota, or set maxSurge to 0 and maxUnavailable to 1.'
          : `Bring ${listOf(excess.map(({ resource }) => resource))} down to fit, or raise ResourceQuota "${admission.quota}".`,
        chain,
        targets: object ? excessTargets(object, first, Boolean(workload?.pods.length)) : [],
      },
    ]
  })
}

function unstatedAmounts(view: View): Suspicion[] {
  return rejectedFor(view, 'quota-unspecified').flatMap((rejection): Suspicion[] => {
    const { admission, subject, object, opening, evidence, chain, since } = rejection
    if (since !== undefined && quotaOf(view, rejection, admission.quota).isGone) return []
    const lacking = admission.resources.flatMap(({ resource, containers }) => {
      const compute = computeOf(resource)
      if (!compute || !object) return []
      return containersOf(object)
        .filter(({ container }) =>
          containers.length > 0
            ? containers.includes(container.name)
            : !amountOf(container, compute.side, compute.name),
        )
        .map(({ container, path }) => ({
          name: container.name,
          path: [...path, 'resources', compute.side, compute.name],
        }))
    })
    const resources = listOf(admission.resources.map(({ resource }) => resource))
    const names = [
      ...new Set([...lacking.map(({ name }) => name), ...admission.resources.flatMap(({ containers }) => containers)]),
    ]
    const who =
      names.length > 0
        ? `container ${listOf(
            names.map((name) => `"${name}"`),
            3,
          )}`
        : 'a container'
    const hasDefaults = view
      .list('LimitRange', subject?.namespace)
      .some(({ spec }) =>
        admission.resources.every(({ resource }) =>
          spec?.limits.some((it) => valueAt(it, ['default', computeOf(resource)?.name ?? ''])),
        ),
      )
    return [
      {
        subject,
        key: admission.quota,
        certainty: rejectionCertainty(rejection, isBeyondRelease(view, subject, ['resourcequotas', 'limitranges'])),
        mayRecover: hasDefaults ? 'a LimitRange now gives defaults' : undefined,
        blame: 'chart',
        title: `${opening}: ResourceQuota "${admission.quota}" requires ${resources}, which ${who} does not set`,
        evidence: [evidence],
        fix: `Set ${resources} under resources for ${who}, or give the namespace a LimitRange with defaults.`,
        chain,
        targets: object
          ? lacking.slice(0, 3).map(({ path }): Target => ({ kind: 'missing', object: refOf(object), path }))
          : [],
      },
    ]
  })
}

function uncountedQuotas(view: View): Suspicion[] {
  return rejectedFor(view, 'quota-uncounted')
    .filter(({ since }) => since === undefined)
    .map(({ admission, subject, opening, evidence }) => ({
      subject,
      certainty: { class: 'certain' },
      blame: 'cluster',
      title: `${opening}: ResourceQuota "${admission.quota}" is so new that its use has not been counted`,
      evidence: [evidence],
      fix: 'Create the quota a few seconds before the release.',
      targets: [],
    }))
}

function absentQuotas(view: View): Suspicion[] {
  return rejectedFor(view, 'quota-absent').map((rejection): Suspicion => {
    const { admission, subject, object, opening, evidence, chain, tries } = rejection
    const pod = object && podSpecOf(object)
    const priority = admission.wanted.includes('PriorityClass') ? pod?.spec.priorityClassName : undefined
    const what = priority ? `PriorityClass "${priority}"` : clip(admission.wanted)
    // A controller's next try may be minutes away.
    const hasQuota = view.list('ResourceQuota', subject?.namespace).some(({ metadata }) => {
      const { metadata: own } = (subject && view.lookup(subject).object) || {}
      return (metadata.creationTimestamp ?? '') >= (own?.creationTimestamp ?? '')
    })
    return {
      subject,
      key: what,
      certainty: rejectionCertainty(rejection, false),
      mayRecover: hasQuota ? 'a ResourceQuota has been made since' : recoveryByRetry(view, subject, tries),
      blame: 'values',
      title: `${opening}: this cluster allows ${what} only in a namespace with a ResourceQuota for it`,
      evidence: [evidence],
      fix: `${priority ? 'Leave priorityClassName empty' : 'Do without it'} for this cluster, or add a ResourceQuota that covers it.`,
      chain,
      targets: object ? [fieldTarget(object, priority && pod ? [...pod.path, 'priorityClassName'] : ['kind'])] : [],
    }
  })
}

export const quotaExceeded: Rule = {
  id: 'quota-exceeded',
  family: 'admission',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedCreate', 'exceeded quota', 'failed quota', 'insufficient quota to match these scopes'],
    finds:
      'A ResourceQuota has no room for a pod or other object, or requires requests or limits that a container does not set. Also a cluster that wants a quota where there is none, as GKE does for the system priority classes.',
    stops: `${REJECTION_STOPS} Not while a pod is on its way out, or once the quota has room.`,
    fix: 'Ask for less, set the amounts that it requires, or raise the quota.',
  },
  check: (view) => [...fullQuotas(view), ...unstatedAmounts(view), ...uncountedQuotas(view), ...absentQuotas(view)],
}
