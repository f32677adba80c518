import { lostClaims } from '../../diagnose/facts/lost-claims.ts'
import { diffRenders, type FieldDiff, type ObjectDiff } from '../../diagnose/facts/render-diff.ts'
import type { View } from '../../diagnose/view.ts'
import type { ReleaseRecord } from '../../helm/record.ts'
import { type KubeObject, keyOf, labelOf, mayBeSecret, refOf, valueAt } from '../../model/kube.ts'
import { podSpecOf } from '../../model/pod-spec.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { startsWith } from '../../model/tree.ts'
import type { ChangeType, FieldChange, LostClaim, ObjectChange, Upgrade } from '../../model/upgrade.ts'
import { MASK } from '../../redact/json.ts'
import type { Redactor } from '../../redact/redactor.ts'

/** `fields` and `lines` are of one object and one field. `shown` fields have their lines, in all. */
const MOST = { fields: 12, common: 20, lines: 8, lineLength: 200, shown: 200 }

/** What differs in each render and means the same: a password's hash with a new salt, and the time. */
const SALTED = /\$2[aby]?\$\d\d\$[./A-Za-z0-9]{53}|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*(?: \S+ \S+ m=\S+)?/g
/** As it is, or in base64. */
const PEM = /-----BEGIN |LS0tLS1CRUdJTi/
const CERTIFICATE = /-----BEGIN CERTIFICATE|LS0tLS1CRUdJTiBDRVJUSUZJQ0FUR/
/** It may be that of a Secret. An image's digest is not. */
const CHECKSUM = /checksum|hash|(?<!@sha256:|[0-9a-f])[0-9a-f]{32}/i

/** Fills in the namespaces, by what the cluster is known to serve at the time. */
type Place = (rendered: readonly Rendered[]) => Rendered[]
type Sides = { before?: unknown; after?: unknown }
const typeOf = ({ before, after }: Sides): ChangeType => (before ? (after ? 'changed' : 'removed') : 'added')
const pathOf = ({ before, after }: FieldDiff) => (after ?? before)?.path ?? []
const itemOf = ({ before, after }: ObjectDiff) => (after ?? before) as Rendered
const isEntry = (field: FieldDiff) => /^(?:data|binaryData)$/.test(String(pathOf(field)[0]))
const keyIn = (field: FieldDiff) => String(pathOf(field)[1])

function changedEntries({ fields }: ObjectDiff): FieldDiff[] {
  const unsalted = (side: FieldDiff['before']) => side && String(side.value).replace(SALTED, '')
  return fields.filter((field) => isEntry(field) && unsalted(field.before) !== unsalted(field.after))
}

/** A chart that signs a certificate anew means to, and so its key is new too. */
function randomKeys(diff: ObjectDiff): Set<string> {
  const entries = changedEntries(diff)
  const holds = (pattern: RegExp) => (field: FieldDiff) => pattern.test(String(field.after?.value))
  const signs = entries.some(holds(CERTIFICATE))
  return new Set(entries.filter((field) => !signs || !holds(PEM)(field)).map(keyIn))
}

function linesOf(value: unknown): string[] {
  if (value === undefined) return []
  return [value].flat().flatMap((it) => (typeof it === 'object' ? JSON.stringify(it) : String(it).split('\n')))
}

/** The lines of `own` that `other` lacks, as `shown` has them. Lines that only moved are none. */
function onlyIn(own: string[], other: string[], shown: string[]): string[] {
  const left = Map.groupBy(other, (line) => line)
  return shown.filter((_, index) => left.get(own[index] ?? '')?.pop() === undefined)
}

/** Compares what Helm renders with the revision that it replaces. It holds true text, and hands out none. */
export class RevisionDiff {
  readonly record: ReleaseRecord
  readonly #before: readonly Rendered[]
  readonly #place: Place
  readonly #redactor: Redactor
  #first?: { rendered: readonly Rendered[]; lostClaims: LostClaim[] }

  constructor(record: ReleaseRecord, rendered: readonly Rendered[], place: Place, redactor: Redactor) {
    this.#place = place
    this.record = record
    this.#before = rendered.filter(({ unreadable }) => !unreadable)
    this.#redactor = redactor
    redactor.learnValues([record.config, record.chart?.values])
    redactor.allow(rendered.map(({ object }) => object.metadata.name))
    for (const { object } of rendered) redactor.learnObject(object)
  }

  /** The first render is the dry run's, and so comes with the cluster as it was. The record's then shows what is random. */
  with(rendered: readonly Rendered[], cluster: () => View): Upgrade {
    const after = this.#place(rendered).filter(({ unreadable }) => !unreadable)
    // A document that cannot be read may be any object that seems to have gone.
    const unread = new Set(rendered.flatMap(({ unreadable, template }) => (unreadable ? template : [])))
    const before = this.#place(this.#before).filter(({ template }) => !unread.has(template))
    this.#first ??= { rendered: after, lostClaims: lostClaims(before, after, cluster()) }
    const random = new Map(diffRenders(this.#first.rendered, after).map((it) => [it.after, randomKeys(it)]))
    const diffs = diffRenders(before, after).filter((diff) => {
      const { hook } = itemOf(diff)
      return !hook || hook.events.some((event) => /upgrade|rollback/.test(event))
    })

    const describe = this.#describer()
    const common = commonFields(diffs)
    const told = new Set(common.flat().map(({ field }) => field))
    return {
      from: this.record.version,
      fromDeployedAt: this.record.info.last_deployed,
      common: common.flatMap((same) =>
        same.slice(0, 1).map(({ diff, field }) => ({
          ...describe(diff, field),
          objects: [...new Set(same.map((it) => labelOf(refOf(itemOf(it.diff).object))))],
        })),
      ),
      changes: diffs.map((diff): ObjectChange => {
        const { object, hook } = itemOf(diff)
        const own = diff.fields.filter((field) => !told.has(field))
        const pod = podSpecOf(object)?.path.slice(0, -1)
        const entries = changedEntries(diff)
        const regenerated = entries.filter((it) => it.before && random.get(diff.after)?.has(keyIn(it)))
        return {
          object: refOf(object),
          type: typeOf(diff),
          ...(hook && { hook: true }),
          fields: own.slice(0, MOST.fields).map((field) => describe(diff, field)),
          ...(own.length > MOST.fields && { omitted: own.length - MOST.fields }),
          ...(pod?.length && diff.fields.some((it) => startsWith(pathOf(it), pod)) ? { rolls: true } : {}),
          ...(entries.length > 0 && { keys: entries.map(keyIn) }),
          ...(object.kind === 'Secret' && regenerated.length > 0 && { regenerated: regenerated.map(keyIn) }),
        }
      }),
      lostClaims: this.#first.lostClaims,
    }
  }

  /** Which lines differ is told by the true text. They are shown from a redacted copy of the whole object. */
  #describer(): (diff: ObjectDiff, field: FieldDiff) => FieldChange {
    const copies = new Map<KubeObject, KubeObject>()
    let room = MOST.shown
    const read = (item: Rendered | undefined, side: FieldDiff['before']) => {
      if (!item || !side) return { lines: [], shown: [] }
      if (!copies.has(item.object)) copies.set(item.object, this.#redactor.json(item.object))
      return { lines: linesOf(side.value), shown: linesOf(valueAt(copies.get(item.object), side.path)) }
    }
    return (diff, field) => {
      const change = { field: field.name, type: typeOf(field) }
      // What is taken out of a chart is often a password that should not have been there.
      if (!field.after || isHidden(diff, field) || CHECKSUM.test(field.name) || room-- <= 0) return change
      const [old, now] = [read(diff.before, field.before), read(diff.after, field.after)]
      if ([old, now].some(({ lines, shown }) => lines.length !== shown.length)) return change
      const [removed, added] = [onlyIn(old.lines, now.lines, old.shown), onlyIn(now.lines, old.lines, now.shown)]
      const all = [...removed, ...added]
      // A line is never cut, so that a secret that is learnt later is still found in it.
      const isShown = (line: string) => line.length <= MOST.lineLength && !CHECKSUM.test(line) && !line.includes(MASK)
      return all.length > 0 && all.length <= 2 * MOST.lines && all.every(isShown)
        ? { ...change, lines: { removed, added } }
        : change
    }
  }
}

function isHidden(diff: ObjectDiff, field: FieldDiff): boolean {
  const path = pathOf(field)
  return path[0] === 'binaryData' || (mayBeSecret(itemOf(diff).object) && !startsWith(path, ['metadata', 'labels']))
}

/** The changes that several objects share, the most widespread first. A label is the same one in a pod template. */
function commonFields(diffs: readonly ObjectDiff[]) {
  const all = diffs.flatMap((diff) =>
    diff.fields.filter((field) => !isEntry(field) && !isHidden(diff, field)).map((field) => ({ diff, field })),
  )
  const groups = Map.groupBy(all, ({ field: { name, before, after } }) =>
    JSON.stringify([name.replace(/^spec\..*\.(?=metadata\.)/, ''), before?.value, after?.value]),
  )
  return [...groups.values()]
    .filter((same) => new Set(same.map(({ diff }) => keyOf(refOf(itemOf(diff).object)))).size > 1)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST.common)
}
