// What a failing object uses or calls, so that a change to anything else can be set aside.
import type { FieldDiff, ObjectDiff } from '../diagnose/facts/render-diff.ts'
import { backendsOf, servicesNamedIn } from '../diagnose/facts/services.ts'
import { hostWords } from '../diagnose/parsers/logs/connection.ts'
import { viewOf } from '../diagnose/view.ts'
import { runsToCompletion } from '../judge/readiness.ts'
import { isCustom, type KubeObject, keyOf, labelOf, type ObjectRef, refOf, valueAt } from '../model/kube.ts'
import { containersOf, referencesOf } from '../model/pod-spec.ts'
import { objectReferencesOf } from '../model/references.ts'
import type { Rendered } from '../model/snapshot.ts'
import { childrenOf, scalarsOf } from '../model/tree.ts'
import { type Fault, STAGES } from './fault.ts'

interface Use {
  /** 1 for the failing object and what it mounts, and less for what is further away. */
  nearness: number
  /** Of a Secret or ConfigMap, when only some are asked for. */
  keys?: Set<string>
}

export interface Reach {
  has(object: KubeObject): boolean
  /** How likely a difference is to matter, going by what it is and where. 0: it is not used. */
  weigh(diff: ObjectDiff, field?: FieldDiff): number
}

const CALLED = 0.7
const AROUND = 0.3
/** They act on objects that do not name them. */
const AMBIENT =
  /^(?:Namespace|ResourceQuota|LimitRange|PersistentVolume|APIService|\w+Class|\w+WebhookConfiguration|\w*AdmissionPolicy\w*)$/
/** What only a running process meets. */
const AT_RUN_TIME = /\.(?:args|command|workingDir|lifecycle|\w+Probe|env\[[^\]]*\]\.value)\b(?!From)/
const TIMING = /(?:Seconds|Threshold)$/

export function reachOf(fault: Fault, renders: readonly (readonly Rendered[])[]): Reach {
  const uses = new Map<string, Use>()
  for (const rendered of renders) follow(fault, rendered, uses)
  const useOf = (object: KubeObject) => (uses.size === 0 ? { nearness: 1 } : uses.get(keyOf(refOf(object))))
  const selected = selectedLabels(renders.flat())
  return {
    has: (object) => useOf(object) !== undefined,
    weigh(diff, field) {
      const { object } = (diff.after ?? diff.before) as Rendered
      const use = useOf(object)
      return use ? use.nearness * (field ? weightOf(field, object, use, fault, selected) : 1) : 0
    },
  }
}

function weightOf(field: FieldDiff, object: KubeObject, { keys }: Use, fault: Fault, selected: Selected): number {
  const { path = [], value } = field.after ?? field.before ?? {}
  const [holder, map, key] = path.slice(-3).map(String)
  const [entries, entry] = path.map(String)
  // The evidence may list every label, where the title has only those at fault.
  const { title } = fault.finding
  const hasRun = fault.stage !== STAGES.created
  if (holder === 'metadata' && key && (map === 'labels' || map === 'annotations')) {
    const isRefused = fault.stage < STAGES.started && title.toLowerCase().includes(map.slice(0, -1))
    if (isRefused || title.includes(key) || selected(map, key, object)) return 1
    // An annotation with a prefix is there for some controller. A checksum follows from another change.
    return map === 'annotations' && key.includes('/') && !/^[0-9a-f]{32,}$/.test(String(value)) ? AROUND : 0
  }
  if (entry && /^(?:data|binaryData)$/.test(entries ?? '')) {
    const isRead = hasRun || !field.before || !field.after || entry.startsWith('.docker')
    if (!isRead || (keys && !keys.has(entry))) return 0
  } else if (field.name.endsWith('revisionHistoryLimit') || (!hasRun && AT_RUN_TIME.test(field.name))) return 0
  if (TIMING.test(field.name) && !/probe|deadline/i.test(fault.said)) return 0.1
  return field.before ? 1 : 0.5
}

type Selected = (map: 'labels' | 'annotations', key: string, object: KubeObject) => boolean

/** Whether a selector names a label, or the object reads its own through the downward API. */
function selectedLabels(rendered: readonly Rendered[]): Selected {
  const keys = new Set<unknown>()
  const read = new Set<string>()
  for (const { object } of rendered)
    for (const { path, value } of scalarsOf(object.kind === 'CustomResourceDefinition' ? undefined : object.spec)) {
      if (path.some((step) => /selector$/i.test(String(step)))) keys.add(path.at(-1) === 'key' ? value : path.at(-1))
      if (path.at(-1) === 'fieldPath') read.add(`${labelOf(refOf(object))} ${value}`)
    }
  return (map, key, object) =>
    (map === 'labels' && (keys.has(key) || /pod-security|inject|aggregate-to/.test(key))) ||
    ['', `['${key}']`].some((one) => read.has(`${labelOf(refOf(object))} metadata.${map}${one}`))
}

/** The texts from which a process learns whom to call. */
export function settingsOf(object: KubeObject, keys?: Use['keys']): string {
  const data = ['data', 'stringData'].flatMap((map) =>
    childrenOf(valueAt(object, [map]))
      .filter(([key]) => keys?.has(String(key)) !== false)
      .map(([, text]) => (object.kind === 'Secret' && map === 'data' ? Buffer.from(String(text), 'base64') : text)),
  )
  const given = containersOf(object).map(
    ({ container: { name, image, ports, volumeMounts, envFrom, ...rest } }) => rest,
  )
  const scalars = scalarsOf(isCustom(object) ? object.spec : given).filter(({ path }) => path.at(-1) !== 'name')
  return [...data, ...scalars.map(({ value }) => value)].join('\n')
}

function follow(fault: Fault, rendered: readonly Rendered[], uses: Map<string, Use>): void {
  const view = viewOf({ ...fault.snapshot, rendered: [...rendered], objects: [], context: [] })
  const objects = rendered.map(({ object }) => object)
  const bindings = objects.filter(({ kind }) => kind.endsWith('RoleBinding'))
  const isRunning = fault.stage >= STAGES.started
  const own = new Map<KubeObject, Use>()
  let lacksSome = false

  function add(object: KubeObject, nearness: number, keys?: readonly string[]): void {
    const known = own.get(object)
    const all = keys?.length && (!known || known.keys) ? new Set([...(known?.keys ?? []), ...keys]) : undefined
    if (known && known.nearness >= nearness && known.keys?.size === all?.size) return
    own.set(object, { nearness: Math.max(nearness, known?.nearness ?? 0), keys: all })
    const reach = (ref: ObjectRef, share: number, keys?: string[]) => {
      const found = view.rendered(ref) ?? view.rendered({ ...ref, namespace: undefined })
      if (found) add(found.object, nearness * share, keys)
      else lacksSome ||= /^(?:Secret|ConfigMap)$/.test(ref.kind)
    }
    const { namespace } = object.metadata
    for (const { kind, name, keys } of referencesOf(object))
      reach(
        { kind, name, namespace },
        1,
        keys.map(({ key }) => key),
      )
    for (const { to, use } of objectReferencesOf(object))
      if (use !== 'pod' && use !== 'subject' && (use !== 'subdomain' || isRunning))
        reach(to, use === 'role' ? 1 : CALLED)
    for (const backend of backendsOf(view, object)) add(backend.object, nearness * CALLED)
    if (!isRunning) return
    for (const binding of object.kind === 'ServiceAccount' ? bindings : [])
      if (objectReferencesOf(binding).some(({ to, use }) => use === 'subject' && to.name === object.metadata.name))
        add(binding, nearness * CALLED)
    for (const called of calledIn(settingsOf(object, all), namespace)) add(called, nearness * CALLED)
  }

  /** By a host name or a Service link. An operator names its Services after its custom resource. */
  function calledIn(text: string, namespace: string | undefined): KubeObject[] {
    const hosts = hostWords(text)
    const isNamed = ({ kind, apiVersion, metadata: { name } }: KubeObject) =>
      kind === 'Service'
        ? new RegExp(`\\b${RegExp.escape(name.toUpperCase().replaceAll('-', '_'))}_(?:PORT|SERVICE)`).test(text)
        : isCustom({ apiVersion }) && hosts.some((host) => `${host}-`.replaceAll('.', '-').startsWith(`${name}-`))
    return [...servicesNamedIn(view, text, namespace), ...objects.filter(isNamed)]
  }

  const roots = objects.filter((object) => fault.objects.includes(labelOf(refOf(object))))
  if (roots.length === 0) return
  for (const root of roots) add(root, 1)
  const { namespace } = fault.snapshot.run
  for (const called of isRunning ? calledIn(`${fault.said}\n${fault.logged}`, namespace) : []) add(called, CALLED)
  // A Job prepares what others use: it migrates a database that is called, or makes a Secret that is not rendered.
  const inUse = new Set([...own.keys()].filter(({ kind }) => kind === 'Service' || kind === 'PersistentVolumeClaim'))
  for (const { object, hook } of rendered) {
    if (!runsToCompletion(object) || hook?.events.every((event) => /test|delete/.test(event))) continue
    const given = referencesOf(object).flatMap((it) => view.rendered({ ...it, namespace })?.object ?? [])
    const met = [...given, ...calledIn([object, ...given].map((it) => settingsOf(it)).join('\n'), namespace)]
    if (lacksSome || met.some((it) => inUse.has(it))) add(object, CALLED * CALLED)
  }
  const hasCustom = [...own.keys()].some((it) => isCustom(it) || it.kind.endsWith('RoleBinding'))
  for (const object of objects) {
    const { kind } = object
    const isPolicy = isRunning && /NetworkPolicy$|^(?:AuthorizationPolicy|PeerAuthentication)$/.test(kind)
    // Any workload may be the controller of a custom resource.
    const mayControl = roots.some(isCustom) && containersOf(object).length > 0
    if (AMBIENT.test(kind) || isPolicy || mayControl || (hasCustom && kind === 'CustomResourceDefinition'))
      add(object, AROUND)
  }

  for (const [object, { nearness, keys }] of own) {
    const known = uses.get(keyOf(refOf(object)))
    uses.set(keyOf(refOf(object)), {
      nearness: Math.max(nearness, known?.nearness ?? 0),
      keys: known ? keys && known.keys?.union(keys) : keys,
    })
  }
}
