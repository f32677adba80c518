// The two ways in which a variant differs from the failed run: changes that are undone, and a rule's patch.
import { readFileSync } from 'node:fs'
import { applyPatch, parsePatch } from 'diff'
import type { Overlay } from '../chart/overlay.ts'
import type { Chart } from '../locate/chart/chart.ts'
import { readUserValues } from '../locate/chart/layers.ts'
import { repositoryPath } from '../locate/locations.ts'
import { diffOf, type FileEdit } from '../locate/patch/diff.ts'
import type { Values, ValuesLayer } from '../model/plan.ts'
import { linesOf, withoutHunks } from '../system/line-diff.ts'
import { decodeBytes } from '../system/text.ts'
import { type Change, isLeading, isLinked, isLock, type Part, sideIn } from './changes.ts'
import type { Pair, Pairs, Side } from './pairs.ts'

function partsByPair(changes: readonly Change[]): Map<Pair, Part[]> {
  const parts = new Set(changes.flatMap((change) => change.with).flatMap(({ parts }) => parts))
  return Map.groupBy(parts, ({ pair }) => pair)
}

function undone({ before, after }: Pair, parts: readonly Part[]): Side | undefined {
  if (!after || parts.some(({ hunk, rename }) => !hunk && !rename)) return before
  const hunks = parts.flatMap(({ hunk }) => hunk ?? [])
  const place = parts.some(({ rename }) => rename) && { path: before?.path, disk: before?.disk }
  if (hunks.length === 0) return { ...after, ...place }
  const text = withoutHunks(before?.lines ?? [], after.lines ?? [], hunks)
  const layer = after.layer && { type: 'inline' as const, text, cutFrom: after.disk }
  return { ...after, ...place, layer, bytes: Buffer.from(text), lines: linesOf(text) }
}

/** Each change goes with those that it cannot be undone without. */
export function undoing(changes: readonly Change[], { layers }: Pick<Pairs, 'layers'>): Overlay {
  const sides = new Map([...partsByPair(changes)].map(([pair, parts]) => [pair, undone(pair, parts)]))
  const files: Overlay['files'] = new Map()
  for (const { after } of sides.keys()) if (after?.path) files.set(after.path, null)
  for (const side of sides.values()) if (side?.path) files.set(side.path, side.bytes)
  return { files, values: layers.flatMap((pair) => (sides.has(pair) ? sides.get(pair) : pair.after)?.layer ?? []) }
}

/** Undefined unless the files of the checkout can say it all. `plans` have the lines of what was cut from them. */
export function undoPatch(changes: readonly Change[], plans: readonly Pair[], workspace: string): string | undefined {
  // What is fetched, ignored or set follows from the lines of a plan or of .helmignore that lead such a change.
  const written = changes
    .flatMap((change) => change.with)
    .map(({ parts: [first, ...rest] }): Part[] => {
      return isLeading(first) ? [first, ...rest.filter(({ pair }) => pair === first.pair)] : [first, ...rest]
    })
  // A lock has a digest of all the dependencies, and a link is not the file that it leads to.
  if (written.flat().some((part) => isLock(sideIn(part.pair).path) || isLinked(part))) return undefined
  const parts = [...new Set(written.flat())].map((part) => {
    const { layer, disk } = sideIn(part.pair)
    return { ...part, pair: (layer?.type === 'inline' && plans.find(({ after }) => after?.disk === disk)) || part.pair }
  })
  const edits = new Map<string, FileEdit>()
  for (const [pair, own] of Map.groupBy(parts, (part) => part.pair)) {
    const sides = [pair.after, undone(pair, own)]
    const { layer, disk = '' } = sideIn(pair)
    const isWholeLayer = layer && own.some(({ hunk }) => !hunk)
    if (isWholeLayer || layer?.type === 'inline' || sides.some((it) => it && !(it.disk && it.lines))) return undefined
    const [from, to] = sides.map((it) => it && { disk: String(it.disk), text: it.lines?.join('') ?? '' })
    edits.set(disk, { from, to })
  }
  return diffOf([...edits.values()], workspace, 3)
}

/** Undefined if it changes a file that is neither in the chart nor a layer of values. */
export function patching(patch: string, chart: Chart, values: Values, workspace: string): Overlay | undefined {
  const diffs = new Map(parsePatch(patch).map((diff) => [diff.newFileName?.replace(/^b\//, ''), diff]))
  const used = new Set<string>()
  const patched = (disk: string | undefined): string | undefined => {
    const name = disk && repositoryPath(disk, workspace).file
    const diff = diffs.get(name)
    const text = disk && diff && applyPatch(readFileSync(disk, 'utf8'), diff)
    if (!name || !text) return undefined
    used.add(name)
    return decodeBytes(Buffer.from(text))
  }
  const files: Overlay['files'] = new Map()
  const names = new Set([...diffs.keys()].map((name) => name?.split('/').at(-1)))
  for (const path of chart.files.keys()) {
    const text = names.has(path.split('/').at(-1)) ? patched(chart.file(path)?.disk) : undefined
    if (text !== undefined) files.set(path, Buffer.from(text))
  }
  const layers = values.map((layer): ValuesLayer => {
    const [{ source, textFor } = {}] = readUserValues([layer]).files
    const text = patched(source?.disk)
    if (text === undefined) return layer
    return textFor ? { type: 'inline', text: textFor(text) } : { type: 'inline', text, cutFrom: source?.disk }
  })
  return used.size === diffs.size ? { files, values: layers } : undefined
}

/** Equal for overlays that give Helm the same. */
export function overlayKey({ files, values }: Overlay): string {
  const layers = values.map((layer) => (layer.type === 'inline' ? layer.text : layer))
  const texts = [...files].map(([path, bytes]) => [path, bytes && Buffer.from(bytes).toString('latin1')])
  return JSON.stringify([texts.sort(), layers])
}

/** Each line that a patch changes. One that it adds has both of its neighbours. */
export function patchedLines(patch: string): { file: string; lines: number[] }[] {
  return parsePatch(patch).flatMap(({ newFileName = '', hunks }) =>
    hunks.flatMap(({ oldStart, lines }) => {
      let next = oldStart
      return lines.flatMap((line) => {
        const numbers = line.startsWith('+') ? [next - 1, next] : line.startsWith('\\') ? [] : [next++]
        return /^[+-]/.test(line) ? [{ file: newFileName.replace(/^b\//, ''), lines: numbers }] : []
      })
    }),
  )
}
