import type { Field } from '../../../model/finding.ts'
import { conditionOf, isCustom, type KubeObject, labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { idlenessOf, type ObjectReference, objectReferencesOf } from '../../../model/references.ts'
import { listOf, plural } from '../../../model/words.ts'
import { AUTOMATIC, correction, fillerOf, keysOf, removal, renderedAbsence } from '../../facts/absent-objects.ts'
import { fieldTarget } from '../../facts/fields.ts'
import { helmAwaitsResources } from '../../facts/helm-wait.ts'
import {
  isOwnName,
  lacksPort,
  type NearMiss,
  nearMissOf,
  onceReady,
  portsOf,
  referencesTo,
  releaseReferences,
  resolve,
} from '../../facts/references.ts'
import { selections } from '../../facts/selectors.ts'
import { expectedCreator, mayWrite } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

type Fault = Pick<Suspicion, 'evidence' | 'fix' | 'targets' | 'edits' | 'absent'> & {
  /** The end of the title. */
  lack: string
  /** The release contradicts itself. */
  isProved: boolean
  key?: string
}

const WORDING: Record<ObjectReference['use'], string> = {
  backend: 'sends requests to',
  parent: 'attaches to',
  tls: 'takes its certificate from',
  class: 'asks for',
  scale: 'scales',
  subdomain: 'gives its pods their DNS names through',
  role: 'grants',
  subject: 'grants its role to',
  pod: 'cannot start a pod: it needs',
  other: 'refers to',
}

const beside = ({ object, path }: Field, key: string): Field => ({ object, path: [...path.slice(0, -1), key] })

/** A pod that is being made tells of what it lacks itself. Other hooks would be rendered anew before they ran. */
function checkedReferences(view: View): ObjectReference[] {
  return releaseReferences(view).filter(({ from, use }) => {
    const { object, hook } = view.rendered(from.object) ?? {}
    if (hook) return hook.events.some((event) => event.endsWith('-delete'))
    return object && (use !== 'pod' || idlenessOf(object))
  })
}

function wrongPort(view: View, reference: ObjectReference, target: KubeObject): Fault | undefined {
  const { port, from } = reference
  if (!port || !lacksPort(target, reference)) return undefined
  const ports = portsOf(target)
  const meant = ports.find(({ targetPort }) => targetPort === port.value) ?? (ports.length === 1 ? ports[0] : undefined)
  const names = ports.flatMap(({ name }) => name ?? [])
  const right = typeof port.value === 'number' ? meant?.port : (meant?.name ?? nearMiss(port.value, names))
  const field = { object: from.object, path: port.path }
  const isWritten = valueAt(view.rendered(from.object)?.object, port.path) != null
  const noun = target.kind === 'Gateway' ? 'listener' : 'port'
  return {
    key: String(port.value),
    isProved: true,
    lack: `which has no ${noun} ${port.value}${isWritten ? '' : ', the default'}`,
    evidence: [`It has ${listOf(ports.map(({ name, port }) => `${port}${name ? ` (${name})` : ''}`)) || 'none'}.`],
    fix: `Give a ${noun} of the ${target.kind}${right ? `: ${right}` : ''}.${meant?.targetPort === port.value ? ` ${port.value} is its targetPort, which only the pods have.` : ''}`,
    targets: [{ kind: 'field', ...field }],
    edits: right ? [{ kind: 'replace', ...field, from: String(port.value), to: String(right) }] : [],
  }
}

function missingKey(view: View, { to, from, keys = [] }: ObjectReference): Fault | undefined {
  const holders = [view.rendered(to)?.object, view.lookup(to).object].flatMap((it) => it ?? [])
  const has = holders.flatMap((holder) => keysOf(holder) ?? [])
  const { key, path = [] } = keys.find(({ key }) => !has.includes(key)) ?? {}
  if (typeof key !== 'string' || !holders.some(keysOf) || holders.some(fillerOf) || expectedCreator(view, to))
    return undefined
  const field = { object: from.object, path }
  const meant = nearMiss(key, has)
  return {
    key,
    isProved: view.rendered(to) !== undefined && (meant !== undefined || !mayWrite(view, to.kind)),
    lack: `which has no key "${key}"`,
    evidence: [
      `It has ${
        listOf(
          [...new Set(has)].map((it) => `"${it}"`),
          12,
        ) || 'no keys'
      }.`,
    ],
    ...correction(field, key, meant, `Ask for a key that it has, or add "${key}" to the ${to.kind}.`),
    targets: [{ kind: 'field', ...field }],
    absent: { ...to, key },
  }
}

function missed(view: View, { from, to }: ObjectReference, { meant, field: key }: NearMiss): Fault {
  const ref = refOf(meant)
  const field = key === 'name' ? from : beside(from, key)
  const isWritten = valueAt(view.rendered(from.object)?.object, field.path) != null
  // `--namespace` applies only to the objects that name none, so the one outside the release's is at fault.
  const astray = key === 'namespace' && (to.namespace === view.run.namespace ? ref : !isWritten && from.object)
  return {
    isProved: true,
    lack:
      key === 'namespace'
        ? `which is in namespace ${ref.namespace}, not in ${to.namespace}`
        : `which does not exist: the release has ${labelOf(ref)}`,
    evidence: [],
    fix: astray
      ? `Give ${labelOf(astray)} the namespace of the release, with {{ .Release.Namespace }}.`
      : key === 'namespace'
        ? 'Give the namespace as {{ .Release.Namespace }}.'
        : `Did you mean ${key === 'kind' ? `kind: ${ref.kind}` : `"${ref.name}"`}?`,
    targets: [
      ...(astray ? [{ kind: 'field', object: astray, path: ['metadata', 'namespace'] } as const] : []),
      { kind: 'field', ...(isWritten ? field : from) },
      ...(key === 'name' ? [fieldTarget(meant, ['metadata', 'name'])] : []),
    ],
    // A namespace that is written out would be right for this run alone.
    edits: key !== 'namespace' && isWritten ? [{ kind: 'replace', ...field, from: to[key], to: ref[key] }] : [],
  }
}

/** A StatefulSet needs no Service. But a headless one that selects its pods alone, and that none names, was meant. */
function ungoverned(view: View, reference: ObjectReference, named: KubeObject | undefined): Fault | undefined {
  const isHeadless = (service: unknown) => valueAt(service, ['spec', 'clusterIP']) === 'None'
  if (isHeadless(named)) return undefined
  const owner = view.rendered(reference.from.object)?.object
  const meant = selections(view).find(
    ({ object, selected }) =>
      isHeadless(object) &&
      selected.length > 0 &&
      selected.every((it) => it.object === owner) &&
      !referencesTo(view, refOf(object)).some(({ use }) => use === 'subdomain'),
  )?.object
  if (!meant) return undefined
  // As in `db-0.db-headless` or `$(POD_NAME).db-headless`.
  const host = new RegExp(`[\\d)}A-Z]\\.${RegExp.escape(meant.metadata.name)}(?![\\w-])`)
  const asker = view.snapshot.rendered.find(({ object }) =>
    host.test(JSON.stringify([containersOf(object), valueAt(object, ['data'])])),
  )
  if (named && !asker) return undefined
  return {
    ...missed(view, reference, { meant, field: 'name' }),
    ...(named && { lack: `and not through the headless ${labelOf(refOf(meant))}` }),
    evidence: asker
      ? [`${labelOf(refOf(asker.object))} has the name of a pod under ${meant.metadata.name}, which will not resolve.`]
      : [],
    isProved: asker !== undefined,
  }
}

function absence(view: View, reference: ObjectReference): Fault | undefined {
  const { from, to, use } = reference
  if (expectedCreator(view, to) || AUTOMATIC.has(labelOf(to))) return undefined
  const near = nearMissOf(view, reference)
  if (near) return { ...missed(view, reference, near), absent: to }
  const isClusterWide = /^Cluster.|Class$/.test(to.kind)
  // What many releases share may hold a release's name by chance, as `letsencrypt-staging` does.
  const isOwn = isOwnName(view, to.name) && !isClusterWide && use !== 'parent'
  // A binding that serves one account may list those of parts that are off.
  const binding = use === 'subject' && view.rendered(from.object)?.object
  if (binding && objectReferencesOf(binding).some((it) => it.use === use && resolve(view, it).object)) return undefined
  // A certificate is issued from outside under any name, and nothing says that a binding is needed. An autoscaler with
  // its target's name is left over from a part that is off.
  const isOptional = /^(?:tls|subject|role)$/.test(use) || (use === 'scale' && from.object.name === to.name)
  // People make Secrets by hand, under the chart's name: that cannot be told from the release's when the two are one.
  const mayBeByHand = to.kind === 'Secret' && view.run.release === view.run.chart.name
  const isElsewhere = (to.namespace ?? view.run.namespace) !== view.run.namespace && !isClusterWide
  return {
    isProved: isOwn && !isOptional && !mayBeByHand && !isElsewhere && !mayWrite(view, to.kind),
    lack: `which does not exist${isElsewhere ? ` in namespace ${to.namespace}` : ''}`,
    evidence: [
      ...removal(view, to),
      `The chart does not create it${isOwn ? ', though it is named after the release' : ''}.`,
    ],
    fix:
      isOwn && use !== 'tls'
        ? `Have the chart create it, or refer to it only when it does.`
        : `Name one that exists, or see that it does wherever the chart is installed${view.onKind ? ': on kind, with `manifests` or `setup`' : ''}.`,
    targets: [{ kind: 'field', ...from }],
    absent: to,
  }
}

function faultOf(view: View, reference: ObjectReference): Fault | undefined {
  const { state, object } = resolve(view, reference)
  const { from, to, use } = reference
  if (use === 'subdomain') return object || state === 'absent' ? ungoverned(view, reference, object) : undefined
  if (state !== 'found') return state === 'absent' ? absence(view, reference) : undefined
  const target = view.rendered(to) ?? view.rendered({ ...to, namespace: undefined })
  // A binding may be for a hook's sake, and a hook is made together with those that it needs.
  const isLasting = use !== 'subject' && use !== 'role' && !view.rendered(from.object)?.hook
  if (isLasting && target?.hook && view.lookup(refOf(target.object)).state === 'absent') {
    const { evidence, fix, targets } = renderedAbsence(view, target, { kind: 'field', ...from })
    return { evidence, fix, targets, isProved: true, lack: 'which is a hook, and is not there' }
  }
  return (object && wrongPort(view, reference, object)) ?? missingKey(view, reference)
}

function suspicionOf(view: View, reference: ObjectReference): Suspicion[] {
  const { from, to, use } = reference
  const live = view.observed(from.object)
  const ready = live && isCustom(live.object) ? conditionOf(live.object, 'Ready') : undefined
  // Its controller knows better where it looks.
  const fault = ready?.status === 'True' ? undefined : faultOf(view, reference)
  if (!fault) return []
  const { lack, isProved, key, ...rest } = fault
  // Helm may be waiting for a custom resource that will never be ready.
  const isStuck = live && isProved && ready?.status === 'False' && helmAwaitsResources(view)
  return [
    {
      ...rest,
      subject: from.object,
      shared: [to.kind, to.namespace, to.name, key].join(' '),
      certainty: isStuck
        ? { class: 'probable', since: live.firstSeenAt, cannotSelfHeal: true }
        : onceReady(view, isProved),
      blame: isProved ? 'chart' : 'values',
      title: `${labelOf(from.object)} ${WORDING[use]} ${to.kind} "${to.name}", ${lack}`,
    },
  ]
}

export const referenceNotFound: Rule = {
  id: 'reference-not-found',
  family: 'references',
  specificity: 'cause',
  docs: {
    symptoms: ['503 Service Temporarily Unavailable', 'BackendNotFound', 'FailedGetScale', 'ServiceNotFound'],
    finds:
      'An Ingress, route, autoscaler, webhook, role binding, CronJob or custom resource names an object, port or key that is not there. It is an error when it [just misses](checks.md#references-and-selectors) an object of the release, and a warning when something outside may supply it.',
    stops: 'Once the release is ready.',
    fix: 'Correct the name, kind, namespace or port, or put the same condition around both objects.',
  },
  check: (view) => checkedReferences(view).flatMap((reference) => suspicionOf(view, reference)),
  checked(view) {
    const states = Map.groupBy(checkedReferences(view), (reference) => resolve(view, reference).state)
    const found = states.get('found')?.filter((reference) => !faultOf(view, reference)).length
    const unknown = [...new Set(states.get('unknown')?.map(({ to }) => labelOf(to)))]
    return [
      ...(found
        ? [
            {
              state: 'verified',
              text: `${plural(found, 'reference leads', 'references lead')} to an object that exists.`,
            } as const,
          ]
        : []),
      ...(unknown.length > 0
        ? [{ state: 'not-checked', text: `Could not read ${listOf(unknown, 3)}, which the release names.` } as const]
        : []),
    ]
  },
}
