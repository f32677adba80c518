import { FILLING_ANNOTATION, type KubeObject, keyOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import { isSibling, isSlip } from '../../model/near-miss.ts'
import { type ObjectReference, objectReferencesOf } from '../../model/references.ts'
import { childrenOf } from '../../model/tree.ts'
import type { Certainty } from '../rule.ts'
import type { View } from '../view.ts'
import { renderedObjects } from './helm-failure.ts'
import { mayWrite } from './self-healing.ts'

/** The object of the release that a reference was evidently meant for, and the field in which it misses that. */
export interface NearMiss {
  meant: KubeObject
  field: 'name' | 'kind' | 'namespace'
}

type Resolution = { state: 'found'; object?: KubeObject } | { state: 'absent' | 'unknown'; object?: undefined }

/** Comparing all that misses with every object would not be linear. */
export const MOST_COMPARED = 100
const SCALABLE = /^(?:Deployment|StatefulSet|DaemonSet|Rollout)$/i

function index({ snapshot }: View) {
  const all = snapshot.rendered.flatMap(({ object }) => objectReferencesOf(object))
  return {
    all,
    byTarget: Map.groupBy(all, ({ to }) => `${to.kind}/${to.name}`),
    byName: Map.groupBy(snapshot.rendered, ({ object }) => object.metadata.name),
    lookedUp: new Map(snapshot.lookedUp?.map(({ ref, exists }) => [keyOf(ref), exists])),
    inValues: new Set(snapshot.namesInValues),
  }
}

/**
 * Until Helm has ended, a hook may yet make what is missing, and stopping Helm would hide a fault that it meets. Until
 * the pods are up, they lack the labels and ports that controllers and webhooks give them.
 */
export function onceReady({ snapshot }: View, isProved: boolean): Certainty {
  if (snapshot.phase !== 'settling' || snapshot.run.operation === 'uninstall') return { class: 'warning', quiet: true }
  return { class: isProved && snapshot.stableAt !== undefined ? 'certain' : 'warning' }
}

/** All that the release's objects name. */
export const releaseReferences = (view: View): readonly ObjectReference[] => view.once(index).all

export function referencesTo(view: View, { kind, name, namespace }: ObjectRef): ObjectReference[] {
  const namesakes = view.once(index).byTarget.get(`${kind}/${name}`) ?? []
  return namesakes.filter(({ to }) => namespace === undefined || to.namespace === namespace)
}

/** `object` is given when it is the release's own. */
export function resolve(view: View, { to }: ObjectReference): Resolution {
  const object = (view.rendered(to) ?? view.rendered({ ...to, namespace: undefined }))?.object
  if (object) return { state: 'found', object }
  const { state } = view.lookup(to)
  const exists = view.once(index).lookedUp.get(keyOf(to))
  if (exists || state === 'present' || view.lookup({ ...to, namespace: undefined }).object) return { state: 'found' }
  return { state: exists === false ? 'absent' : state }
}

/** A Service's ports, or a Gateway's listeners. */
export function portsOf(object: KubeObject): { name?: string; port?: number; targetPort?: unknown }[] {
  const list = valueAt(object, ['spec', 'ports']) ?? valueAt(object, ['spec', 'listeners'])
  return childrenOf(list).map(([, port]) => Object(port))
}

export function lacksPort(object: KubeObject, { port }: ObjectReference): boolean {
  // Any port of an ExternalName Service is passed on.
  if (!port || !/^(?:Service|Gateway)$/.test(object.kind) || valueAt(object, ['spec', 'externalName'])) return false
  return !portsOf(object).some((it) => it.name === port.value || String(it.port) === String(port.value))
}

/** The ports of a Service to which an Ingress, a route or a webhook of the release sends requests, each with one such. */
export function portsInUse(view: View, service: KubeObject): Map<number, ObjectRef> {
  const ports = portsOf(service)
  return new Map(
    referencesTo(view, refOf(service)).flatMap(({ use, port: wanted, from }) => {
      const { port } = ports.find((it) => wanted && (it.name === wanted.value || it.port === wanted.value)) ?? {}
      return use === 'backend' && port ? [[port, from.object] as const] : []
    }),
  )
}

export const wordsOf = (name: string) => name.split(/[-_.:/]/)

/** Whether a name holds the release's, and so was most likely built from it. One that values spell out was not. */
export function isOwnName(view: View, name: string): boolean {
  return `-${wordsOf(name).join('-')}-`.includes(`-${view.run.release}-`) && !view.once(index).inValues.has(name)
}

/** A slip in the words that differ. Short words are told apart by one letter, as `api` and `app` or `ro` and `rw` are. */
export function isMisspelt(a: string, b: string): boolean {
  if (!isSlip(a, b)) return false
  const only = (one: string, other: string) => wordsOf(one).filter((word) => !wordsOf(other).includes(word))
  const [left, right] = [only(a, b).join(''), only(b, a).join('')]
  const isLong = Math.max(left.length, right.length) > 3
  return isSlip(a, b, 0) || (isLong && isSlip(left, right) && !isSibling(a, b))
}

/** Whether one name is the other with words before or after it, or with `inside` also in between. */
export function hasAffix(a: string, b: string, inside = false): boolean {
  const [short = [], long = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length)
  if (inside) return short.every((word) => long.includes(word))
  return [long.slice(0, short.length), long.slice(-short.length)].some((end) => end.join() === short.join())
}

function namesake(view: View, { to, from, use }: ObjectReference): NearMiss | undefined {
  const objects = (view.once(index).byName.get(to.name) ?? []).map(({ object }) => object)
  const bare = (kind: string) => (SCALABLE.test(kind) ? 'Deployment' : kind.replace(/^Cluster/, ''))
  const isHere = ({ metadata }: KubeObject) => (metadata.namespace ?? to.namespace) === to.namespace
  const kin = objects.find((it) => it.kind !== to.kind && bare(it.kind) === bare(to.kind) && isHere(it))
  if (kin) return { meant: kin, field: 'kind' }
  const isCopied = ({ metadata }: KubeObject) =>
    Object.keys(metadata.annotations ?? {}).some((key) => FILLING_ANNOTATION.test(key))
  const moved = objects.find((it) => it.kind === to.kind && !isCopied(it))
  // A binding may well name its own account and that of another namespace, which has the same name.
  const isBoth =
    moved &&
    referencesTo(view, refOf(moved)).some((it) => it.use === use && keyOf(it.from.object) === keyOf(from.object))
  return moved && !isBoth ? { meant: moved, field: 'namespace' } : undefined
}

/** For a reference that is absent. */
export function nearMissOf(view: View, reference: ObjectReference): NearMiss | undefined {
  const { from, to, use } = reference
  const exact = namesake(view, reference)
  if (exact) return exact
  const candidates = renderedObjects(view, to.kind)
    .slice(0, MOST_COMPARED)
    .filter(({ metadata }) => (metadata.namespace ?? to.namespace) === to.namespace)
    .filter((it) => use !== 'tls' || valueAt(it, ['type']) === 'kubernetes.io/tls')
  const isOwn = isOwnName(view, to.name)
  const { release, chart } = view.run
  const prefixed = view.once(index).inValues.has(to.name) ? [] : [release, `${release}-${chart.name}`]
  // An object that is already named in this way has its use, and a longer or shorter name is then another thing's.
  const isSpare = (it: KubeObject) => !referencesTo(view, refOf(it)).some((other) => other.use === use)
  // A longer name is that of another part when the object that refers to it has it too, or when values give it for
  // something that people make themselves, as `existingSecret` does, or for another release's Service.
  const isPartsName = from.object.name === to.name || (use === 'subject' && from.object.name.startsWith(`${to.name}-`))
  const isGiven = prefixed.length === 0 && use !== 'scale' && !/-(?:svc|service)$/.test(to.name)
  // An operator makes its webhook's Service once it leads, and names it after itself.
  const mayBeMade = use === 'backend' && !/Ingress|Route/.test(from.object.kind) && mayWrite(view, to.kind)
  const isOwnPart = (name: string) => name.length < to.name.length && (isPartsName || isGiven || mayBeMade)
  const tests: ((it: KubeObject, name: string) => boolean)[] = [
    (_, name) => isMisspelt(to.name, name),
    (it, name) => prefixed.some((prefix) => name === `${prefix}-${to.name}`) && !lacksPort(it, reference),
    (it, name) => hasAffix(to.name, name, isOwn) && isSpare(it) && !isOwnPart(name) && !lacksPort(it, reference),
  ]
  const found = tests.map((test) => candidates.filter((it) => test(it, it.metadata.name))).find(({ length }) => length)
  const gap = ({ metadata }: KubeObject) => Math.abs(metadata.name.length - to.name.length)
  const [meant] = found?.sort((a, b) => gap(a) - gap(b)) ?? []
  return meant && { meant, field: 'name' }
}
