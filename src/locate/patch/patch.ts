import { isDeepStrictEqual } from 'node:util'
import { type Overlay, overlaidFiles } from '../../chart/overlay.ts'
import { renderedOf } from '../../helm/manifest.ts'
import type { Diagnosed, Edit } from '../../model/finding.ts'
import { labelOf, refOf } from '../../model/kube.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { leavesOf } from '../../model/tree.ts'
import {
  isDataEntry,
  isSecret,
  objectsOf,
  type Printed,
  type RenderedField,
  sameObject,
  textAt,
} from '../field/rendered-field.ts'
import { upgradeModes } from '../renderer.ts'
import type { Search } from '../search.ts'
import type { Source, Splice } from '../source.ts'
import { diffOf } from './diff.ts'
import { joinAdditions, type Proposal, propose } from './edits.ts'

/** A diff that makes all of a finding's edits. The patched chart was seen to render, with each field as intended. */
export async function patchFor(search: Search, finding: Diagnosed, workspace: string): Promise<string | undefined> {
  const proposals = await Promise.all(joinAdditions(search, finding.edits).map((edit) => propose(search, edit)))
  if (proposals.length === 0) return undefined
  // An edit whose way did not work takes its next one, and the others keep theirs.
  for (let left = proposals; left.every(({ ways }) => ways.length > 0); ) {
    const rewritten = rewrite(left.flatMap(({ ways }) => ways[0] ?? []))
    const failed = rewritten ? await failures(search, rewritten, left) : left
    if (rewritten && failed.length === 0) {
      const secrets = proposals.flatMap(({ check }) => (check && isSecretData(check.field) ? check.field.object : []))
      const files = [...rewritten].map(([{ disk = '', text }, after]) => ({
        from: { disk, text },
        to: { disk, text: after },
      }))
      const diff = diffOf(files, workspace, secrets.length ? 0 : 3)
      return diff && showsSecret(diff, secrets, finding.edits) ? undefined : diff
    }
    left = left.map((proposal) =>
      failed.includes(proposal) ? { ...proposal, ways: proposal.ways.slice(1) } : proposal,
    )
  }
  return undefined
}

function isSecretData({ object, path }: RenderedField): boolean {
  return isSecret(object.value) && isDataEntry(object, path)
}

/** The redactor does not know each piece of a Secret's text. Only a key, and what the edits name, may be shown of it. */
function showsSecret(diff: string, secrets: readonly Printed[], edits: readonly Edit[]): boolean {
  const wordsIn = (texts: unknown[]) => new Set(texts.join(' ').match(/[\p{L}\d]+/gu))
  const held = secrets.flatMap((secret) =>
    leavesOf(secret.value).flatMap(({ path, value }) =>
      isDataEntry(secret, path) ? [value, textAt(secret, path)] : [],
    ),
  )
  const named = edits.flatMap((edit) => (edit.kind === 'replace' ? [edit.from, edit.to] : []))
  const lines = diff.match(/^(?!--- a\/|\+\+\+ b\/)[-+].*/gm) ?? []
  const shown = wordsIn(lines.map((line) => line.replace(/^[-+ ]+[\w.-]+:(?!\S)/, '')))
  return !shown.difference(wordsIn(named)).isDisjointFrom(wordsIn(held))
}

/** Undefined if two splices overlap. Equal ones are one, as when two objects are printed by the same line. */
function rewrite(splices: readonly Splice[]): Map<Source, string> | undefined {
  const rewritten = new Map<Source, string>()
  for (const [source, all] of Map.groupBy(splices, (splice) => splice.source)) {
    const distinct = new Map(all.map((splice) => [`${splice.start} ${splice.end} ${splice.text}`, splice]))
    let [text, at] = ['', 0]
    for (const splice of [...distinct.values()].sort((a, b) => a.start - b.start)) {
      if (splice.start < at) return undefined
      text += source.text.slice(at, splice.start) + splice.text
      at = splice.end
    }
    rewritten.set(source, text + source.text.slice(at))
  }
  return rewritten
}

async function failures(search: Search, rewritten: ReadonlyMap<Source, string>, proposals: Proposal[]) {
  const changes: Overlay['files'] = new Map()
  for (const [source, text] of rewritten) if ('path' in source) changes.set(String(source.path), Buffer.from(text))
  const files = overlaidFiles(search.chart.files, changes)
  for (const upgrade of upgradeModes(search.snapshot)) {
    const { code, stdout } = await search.renderer.render(files, { upgrade, rewritten })
    if (code !== 0) continue
    const edited = proposals.flatMap(({ check }) => (check ? [check.field.stage.template.name] : []))
    return proposals.filter(({ check }) => {
      if (!check) return false
      const header = `# Source: ${check.field.stage.template.name}\n`
      const text = stdout.split(/^(?=---\n# Source: )/m).filter((document) => document.includes(header))
      const object = sameObject(objectsOf({ text: text.join(''), spans: [] }), check.field.object.value)
      return (
        !object || !check.holds(object) || (check.field.path[0] === 'metadata' && movesOthers(search, stdout, edited))
      )
    })
  }
  return proposals
}

/** Annotations often come from a value or a helper that many objects share, and they must not all become hooks. */
function movesOthers({ snapshot }: Search, patched: string, edited: readonly string[]): boolean {
  const name = ({ template, object }: Rendered) => `${template} ${labelOf(refOf(object))}`
  const before = new Map(snapshot.rendered.map((item) => [name(item), item.hook]))
  return renderedOf(patched).some(
    (item) =>
      !edited.includes(item.template) &&
      before.has(name(item)) &&
      !isDeepStrictEqual(before.get(name(item)), item.hook),
  )
}
