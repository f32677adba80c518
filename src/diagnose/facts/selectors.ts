import { type FieldPath, isMapping, type KubeObject, keyOf, labelOf, refOf, valueAt } from '../../model/kube.ts'
import { nearMiss } from '../../model/near-miss.ts'
import { containersOf } from '../../model/pod-spec.ts'
import { childrenOf } from '../../model/tree.ts'
import type { Suspicion } from '../rule.ts'
import { SYSTEM_NAMESPACES } from '../vendors.ts'
import type { View } from '../view.ts'
import { hasAffix, isMisspelt, isOwnName, MOST_COMPARED, portsOf, wordsOf } from './references.ts'
import { mayMakePods } from './self-healing.ts'
import { type Labelled, labelledParts, selectedParts, selects } from './services.ts'

/** For each kind that selects by labels: what it selects, and where its labels are. */
const SELECTORS: ReadonlyMap<string, [of: 'Pod' | 'Service', path: FieldPath]> = new Map([
  ['Service', ['Pod', ['spec', 'selector']]],
  ['PodDisruptionBudget', ['Pod', ['spec', 'selector', 'matchLabels']]],
  ['NetworkPolicy', ['Pod', ['spec', 'podSelector', 'matchLabels']]],
  ['PodMonitor', ['Pod', ['spec', 'selector', 'matchLabels']]],
  ['ServiceMonitor', ['Service', ['spec', 'selector', 'matchLabels']]],
])

export interface Selection {
  object: KubeObject
  of: 'Pod' | 'Service'
  path: FieldPath
  wanted: [string, string][]
  /** Undefined for all. */
  namespaces?: unknown[]
  /** What it selects of the release. Its `matchExpressions` could only narrow that, and are not read. */
  selected: Labelled[]
}

const unmetBy = ({ wanted }: Selection, labels: Labelled['labels'] | undefined) =>
  wanted.filter(([key, value]) => !selects({ [key]: value }, labels))

/** A test's pod may have labels that the others lack, and is not what a Service is there for. */
export const counts = (view: View, selecting: KubeObject, selected: KubeObject) =>
  selecting.kind !== 'Service' || !view.rendered(refOf(selected))?.hook?.events.includes('test')

function index(view: View) {
  const selections = view.snapshot.rendered.flatMap(({ object, role }): Selection[] => {
    const [of, path = []] = SELECTORS.get(object.kind) ?? []
    const labels = valueAt(object, path)
    if (!of || role !== 'manifest' || !isMapping(labels) || valueAt(object, ['spec', 'externalName'])) return []
    const wanted = Object.entries(labels).map(([key, value]): [string, string] => [key, String(value ?? '')])
    const { any, matchNames } = Object(valueAt(object, ['spec', 'namespaceSelector']))
    const namespaces = any ? undefined : matchNames?.length ? [matchNames].flat() : [object.metadata.namespace]
    const selected = selectedParts(view, of, Object(labels)).filter(
      (it) => namespaces?.includes(it.object.metadata.namespace) !== false && counts(view, object, it.object),
    )
    return wanted.length > 0 ? [{ object, of, path, wanted, namespaces, selected }] : []
  })
  const taken = selections.flatMap(({ object, selected }) => selected.map((it) => takenBy(object, it.object)))
  return { selections, taken: new Set(taken) }
}

const takenBy = (selecting: KubeObject, selected: KubeObject) => `${selecting.kind} ${keyOf(refOf(selected))}`

/** What a selector may have been meant for: the workloads that stay, and the Services. */
function lastingParts(view: View) {
  const lasting = view
    .once(labelledParts)
    .filter(({ object }) => !/^(?:Job|CronJob)$/.test(object.kind) && !view.rendered(refOf(object))?.hook)
  // Replicas are alike, so the template and one pod stand for all.
  const few = [...Map.groupBy(lasting, ({ object }) => object).values()].flatMap((parts) => parts.slice(0, 2))
  return Map.groupBy(few, ({ of }) => of)
}

export const selections = (view: View): readonly Selection[] => view.once(index).selections

/** The numbers and names of a Service's ports, or of the ports that a workload's containers declare. */
export function declaredPorts(object: KubeObject): unknown[] {
  const ports = containersOf(object).flatMap(({ container }) => childrenOf(container.ports).map(([, it]) => Object(it)))
  return [...ports, ...portsOf(object)].flatMap((it) => [it.name ?? [], it.containerPort ?? it.port].flat())
}

/** Whether an object that selects nothing was evidently meant for `nearest`, and not for a part that is switched off. */
function justMisses(view: View, selection: Selection, nearest: Labelled): boolean {
  const { object, wanted } = selection
  const { labels } = nearest
  const unmet = unmetBy(selection, labels)
  const isSlip = ([key, value]: [string, string]) =>
    key in labels
      ? isMisspelt(value, String(labels[key])) || value === `${view.run.release}-${labels[key]}`
      : Object.keys(labels).some((other) => labels[other] === value && isMisspelt(key, other))
  if (unmet.every(isSlip)) return true

  const [name, theirs] = [object.metadata.name, nearest.object.metadata.name]
  const isNamesake = name.replace(/-(?:pdb|svc|service|headless|hl)$/, '') === theirs
  const holds = (text: string, value: string) => `-${text}-`.includes(`-${value}-`)
  // `workers` is for `component: worker`, and `allow-egress` for the pods that opt in with `egress: "true"`.
  const stems = (text: string) => wordsOf(text).map((word) => word.replace(/s$/, '').slice(0, 5))
  const own = stems(name).filter((stem) => !stems(theirs).includes(stem))
  const isNamedFor = ([key, value]: [string, string]) =>
    (holds(name, value) && !holds(theirs, value)) ||
    stems(/^(?:true|enabled)$/.test(value) && object.kind === 'NetworkPolicy' ? key : value).some((it) =>
      own.includes(it),
    )
  const isForAnother = !isNamesake && unmet.some(isNamedFor)
  const shares = unmet.length < wanted.length
  // An operator's pods, and labels that are put on a pod as it runs, may be yet to come.
  const mayCome = mayMakePods(view)
  if (isForAnother || (mayCome && (!shares || unmet.some(([key]) => !(key in labels))))) return false
  const conflicts = unmet.some(([key, value]) => key in labels && !hasAffix(value, String(labels[key])))
  const isRelated =
    shares || unmet.some(([key, value]) => key in labels || isOwnName(view, value) || holds(theirs, value))
  if (isNamesake) return isRelated
  if (view.once(index).taken.has(takenBy(object, nearest.object))) return false
  const declared = declaredPorts(nearest.object)
  const ports = portsOf(object).map(({ port, targetPort }) => targetPort ?? port)
  const fits = ports.some((port) => declared.includes(port))
  return fits ? shares || (isRelated && !conflicts) : isRelated && !conflicts && !mayCome && !(ports[0] && declared[0])
}

type Unmatched = Pick<Suspicion, 'evidence' | 'fix' | 'targets' | 'edits'> & {
  /** As in `no pod has app=web`. */
  lack: string
  /** `outside`: what it selects is evidently not for the release to make. */
  state: 'near-miss' | 'absent' | 'outside'
}

const pairs = (labels: [string, unknown][]) => labels.map((pair) => pair.join('=')).join(', ')

/** Undefined when it selects something, or when that cannot be told. */
export function unmatched(view: View, selection: Selection): Unmatched | undefined {
  const { object, of, path, wanted, namespaces, selected } = selection
  // The pods that an upgrade replaces take their grace period to go.
  const isMet = (it: KubeObject) =>
    !it.metadata.deletionTimestamp && unmetBy(selection, it.metadata.labels).length === 0 && counts(view, object, it)
  const isOutside = (it: unknown) => !view.isListed(of, String(it)) || view.list(of, String(it)).some(isMet)
  if (selected.length > 0 || (namespaces ?? [view.run.namespace]).some(isOutside)) return undefined

  const ref = refOf(object)
  const lasting = view.once(lastingParts).get(of)?.slice(0, MOST_COMPARED) ?? []
  const isHere = (it: Labelled) => namespaces?.includes(it.object.metadata.namespace) !== false
  const distance = (it: Labelled) =>
    unmetBy(selection, it.labels).length - Number(it.object.metadata.name === ref.name) / 2
  const [nearest] = lasting
    .filter((it) => isHere(it) || unmetBy(selection, it.labels).length === 0)
    .map((it) => ({
      ...it,
      distance: distance(it) + Number(view.once(index).taken.has(takenBy(object, it.object))) / 4,
    }))
    .sort((a, b) => a.distance - b.distance)
  const noun = of === 'Pod' ? 'pod' : of
  const label = nearest && labelOf(refOf(nearest.object))
  if (nearest && !isHere(nearest)) {
    const there = nearest.object.metadata.namespace
    return {
      // With another one for the release's own, this one is for a like program over there.
      state: view.once(index).taken.has(takenBy(object, nearest.object)) ? 'absent' : 'near-miss',
      lack: `it looks in namespace ${namespaces?.join(', ')}, and ${label} is in ${there}`,
      evidence: [`Its selector is ${pairs(wanted)}.`],
      fix: `Have it select in namespace ${there}.`,
      targets: [
        {
          kind: 'field',
          object: ref.namespace === view.run.namespace ? refOf(nearest.object) : ref,
          path: ['metadata', 'namespace'],
        },
      ],
    }
  }

  const unmet = unmetBy(selection, nearest?.labels)
  const [key = '', value = ''] = unmet[0] ?? []
  const field = { object: ref, path: [...path, key] }
  const actual = nearest?.labels[key]
  const isNear = nearest !== undefined && justMisses(view, selection, nearest)
  const nearKey = nearMiss(key, Object.keys(nearest?.labels ?? {}))
  const hint =
    actual !== undefined ? ` Did you mean ${key}: ${actual}?` : nearKey ? ` Did you mean the key ${nearKey}?` : ''
  const isSystem = unmet.length === wanted.length && namespaces?.some((it) => SYSTEM_NAMESPACES.includes(String(it)))
  // Only the release's own namespace was read.
  const isAnywhere = !namespaces && !wanted.some(([, value]) => isOwnName(view, value))
  return {
    state: isNear ? 'near-miss' : isSystem || isAnywhere || mayMakePods(view) ? 'outside' : 'absent',
    lack: `no ${noun} has ${pairs(unmet)}`,
    evidence: [
      `Its selector is ${pairs(wanted)}.`,
      ...(nearest
        ? [
            `The nearest ${of === 'Pod' ? 'pods are those of' : 'is'} ${label}: ${pairs(Object.entries(nearest.labels))}.`,
          ]
        : []),
    ],
    fix: `Make the selector match the labels of the ${noun}s that it is for${isNear ? `.${hint}` : ', or render it only together with them.'}`,
    targets: [{ kind: 'field', ...field }],
    edits:
      isNear && unmet.length === 1 && actual !== undefined
        ? [{ kind: 'replace', ...field, from: value, to: actual }]
        : [],
  }
}
