import type { Absent, Diagnosed, Field, Target } from '../../model/finding.ts'
import { type FieldPath, isMapping, type KubeObject, type ObjectRef, valueAt } from '../../model/kube.ts'
import { containersOf, referencesOf } from '../../model/pod-spec.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { isEmpty, scalarsOf } from '../../model/tree.ts'
import { renderedAs } from '../field/rendered-field.ts'
import type { Search } from '../search.ts'
import type { Rendering } from './trial.ts'

type FieldTarget = Extract<Target, Field>

/** The chart as it is, with a change, and with that change once more. */
export type Renderings = readonly [before: Rendering, after: Rendering, again: Rendering]

export function fieldsOf(targets: readonly Target[]): FieldTarget[] {
  return targets.flatMap((it) => (it.kind === 'one-of' ? fieldsOf(it.targets) : 'object' in it ? [it] : []))
}

export function find({ objects }: Rendering, { key, binding, ...ref }: Absent): Rendered[] {
  return objects.filter(({ object }) => {
    if (binding) return [valueAt(object, ['subjects'])].flat().some((it) => valueAt(it, ['name']) === ref.name)
    const { name, namespace = ref.namespace } = object.metadata
    const isIt = object.kind === ref.kind && name === ref.name && namespace === ref.namespace
    return isIt && (key === undefined || dataOf(object).has(key))
  })
}

/** A change may rename an object, so failing its name it is the one in the same place of the same template. */
function counterpart(search: Search, ref: ObjectRef, rendering: Rendering): KubeObject | undefined {
  const truth = renderedAs(search, ref)
  const peers = (all: Rendered[]) => all.filter((it) => it.template === truth?.template && it.object.kind === ref.kind)
  const [old, now] = [peers(search.snapshot.rendered), peers(rendering.objects)]
  return (find(rendering, ref)[0] ?? (truth && old.length === now.length ? now[old.indexOf(truth)] : undefined))?.object
}

function dataOf(holder: KubeObject): Map<string, string> {
  const entries = (field: string, encoded: boolean) => {
    const data = valueAt(holder, [field])
    const text = (value: unknown) => Buffer.from(String(value ?? ''), encoded ? 'base64' : 'utf8').toString()
    return Object.entries(isMapping(data) ? data : {}).map(([key, value]) => [key, text(value)] as const)
  }
  return new Map([
    ...entries('data', holder.kind === 'Secret'),
    ...entries('binaryData', true),
    ...entries('stringData', false),
  ])
}

/** Indexes are left out, since a change may put an item in front of the one that matters. */
const shapeOf = (path: FieldPath) => path.map((step) => (typeof step === 'number' ? '' : step)).join('\0')

function textsAt(object: KubeObject, path: FieldPath): string[] {
  if (path.length === 2 && /^(?:data|stringData)$/.test(String(path[0])))
    return [dataOf(object).get(String(path[1])) ?? []].flat()
  return scalarsOf(object).flatMap((leaf) => (shapeOf(leaf.path) === shapeOf(path) ? String(leaf.value ?? '') : []))
}

/** Whether the wrong text has gone from a field; undefined if the target is no single text. */
function isCorrected(target: FieldTarget, [before, after, again]: KubeObject[]): boolean | undefined {
  const value = valueAt(before, target.path) ?? null
  if (!before || !after || !again || target.kind === 'process') return undefined
  if (target.kind === 'missing' || value === null) {
    const isAnyItem = target.path.some((step) => step === 'env' || step === 'args')
    return isEmpty(value) && !isAnyItem ? !isEmpty(valueAt(after, target.path) ?? null) : undefined
  }
  if (value !== null && valueAt(after, target.path) === undefined && textsAt(after, target.path).length === 0)
    return true
  if (typeof value === 'object') return undefined
  const whole = target.path.length === 2 ? (textsAt(before, target.path)[0] ?? '') : String(value)
  const piece = target.line ? whole.split('\n')[target.line - 1] : whole
  const part = target.part && piece?.includes(target.part) ? target.part : undefined
  const holds = (object: KubeObject) =>
    textsAt(object, target.path)
      .flatMap((text) => (target.line ? text.split('\n') : [text]))
      .filter((text) => (part ? text.includes(part) : text === piece)).length
  return holds(after) < holds(before) && String(textsAt(after, target.path)) === String(textsAt(again, target.path))
}

/** An object's fields by their shape, and its variables and the keys that it mounts by `=name`. */
function contentsOf(object: KubeObject | undefined, rendering: Rendering): Map<string, string> {
  const contents = new Map<string, string>()
  const add = (name: string, text: unknown) => contents.set(name, `${contents.get(name) ?? ''}\n${text ?? ''}`)
  if (!object) return contents
  for (const { path, value } of scalarsOf(object.spec)) {
    const at = path.lastIndexOf('env')
    if (at >= 0 && path.at(-1) === 'value') add(`=${valueAt(object.spec, [...path.slice(0, at + 2), 'name'])}`, value)
    else if (!path.includes('metadata')) add(shapeOf(path), value)
  }
  for (const { kind, name, keys, path } of referencesOf(object)) {
    const [holder] = find(rendering, { kind, name, namespace: object.metadata.namespace })
    const data = holder ? dataOf(holder.object) : new Map<string, string>()
    const variable = path.includes('valueFrom') && valueAt(object, [...path.slice(0, -3), 'name'])
    if (variable) add(`=${variable}`, data.get(keys[0]?.key ?? '') ?? name)
    else for (const [key, text] of data) add(`=${key}`, text)
  }
  return contents
}

function isMounted(object: KubeObject, path: string): boolean {
  const mounts = containersOf(object).flatMap(({ container }) => container.volumeMounts ?? [])
  return mounts.some((mount) => `${path}/`.startsWith(String(mount?.mountPath).replace(/\/?$/, '/')))
}

const WORD = /[a-z\d](?:[\w.-]*[a-z\d])?/gi
const wordsIn = (text: string) => new Set(text.toLowerCase().match(WORD))

/** What failed, in its own words. A finding quotes them after a colon. */
function messageOf({ title, evidence }: Diagnosed): string {
  const quoting = [title, ...evidence].filter((line) => line.includes(': ') && !line.startsWith('Also in the log'))
  return quoting.map((line) => line.replace(/^.*?: |\. [^.:]* logged[^:]*: /g, ' ')).join('\n')
}

/** Whether the failure speaks of something that the change alters in what the object's containers are given. */
function altersWhatIsNamed(
  finding: Diagnosed,
  [before, after, again]: Map<string, string>[],
  ofFiles: boolean,
): boolean {
  const message = messageOf(finding)
  const words: string[] = message.match(WORD) ?? []
  // An ordinary word is in a message by chance, unless it is quoted.
  const quoted = message.match(/(?<=["'`])[\w.-]+(?=["'`])/g) ?? []
  const said = wordsIn([...quoted, ...words.filter((word) => /[\d_.-]|[a-z][A-Z]/.test(word))].join(' '))
  const isSaid = (word: string) => word.length > 3 && said.has(word) && !finding.resource.includes(word)
  const args = [...(before ?? [])].flatMap(([shape, text]) => (/\0(?:args|command)\0/.test(shape) ? text : []))
  return [...new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])])].some((key) => {
    const [old = '', now = '', repeated = ''] = [before, after, again].map((it) => it?.get(key)?.trim())
    if (old === now || now !== repeated) return false
    if ([...wordsIn(old).symmetricDifference(wordsIn(now))].some(isSaid)) return true
    if (!key.startsWith('=') || old.includes('\n')) return false
    const name = key.slice(1)
    // A program that is given an empty file seldom says so.
    if (ofFiles && !old && new RegExp(`/${RegExp.escape(name)}(?![\\w./-])`).test(args.join('\n'))) return true
    // A refused password is never quoted, and the server does not know the name of its variable.
    if (/password$/i.test(name) && /\bpassword\b/i.test(message)) return true
    return (
      isSaid(name.toLowerCase()) || (words.includes(name) && (/[A-Z]{4}/.test(name) || message.includes(`/${name}`)))
    )
  })
}

/** Whether a change alters the very thing that failed. That it alters the same object is not enough. */
export function altersFailure(search: Search, finding: Diagnosed, renderings: Renderings, ofFiles: boolean): boolean {
  const versionsOf = ({ object }: Field) => renderings.map((rendering) => counterpart(search, object, rendering))
  const verdicts = fieldsOf(finding.targets.slice(0, 1)).map((target) => {
    const [before, after, again] = versionsOf(target)
    if (!before || !after || !again) return before !== undefined
    const path = target.kind === 'field' ? target.part : undefined
    if (path && isMounted(after, path) && !isMounted(before, path)) return true
    return finding.approximate ? undefined : isCorrected(target, [before, after, again])
  })
  if (verdicts.includes(true)) return true
  const fields = fieldsOf(finding.targets)
  const isOfProcess = finding.approximate || fields.some(({ kind }) => kind === 'process')
  if (finding.absent || !(verdicts.includes(undefined) || (ofFiles && isOfProcess))) return false
  return fields.some((target) => {
    const contents = versionsOf(target).map((object, index) => contentsOf(object, renderings[index] as Rendering))
    return altersWhatIsNamed(finding, contents, ofFiles && isOfProcess)
  })
}
