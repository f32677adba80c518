// The lines of a plan or helmfile behind a change that has none of its own: a `set`, a values file, a chart's version.
import { basename } from 'node:path'
import { assignmentsOf } from '../chart/set-flags.ts'
import type { Part } from './changes.ts'
import { keyHunks } from './hunks.ts'
import { type Pair, versionIn } from './pairs.ts'
import { wordsIn } from './words.ts'

type SideName = 'before' | 'after'

/** All but those in the entry of another release. */
export function planHunksOf(plans: readonly Pair[], release: string): Part[] {
  return plans.flatMap((pair) => {
    const [before, after] = [pair.before?.lines ?? [], pair.after?.lines ?? []]
    return keyHunks(before, after).flatMap((hunk) => {
      const [start, end] = hunk.after
      const name = releaseAt(after, end > start ? start : start - 1)
      return name === undefined || name === release ? [{ pair, hunk }] : []
    })
  })
}

/** Undefined outside `releases`, and where a template gives the name. */
function releaseAt(lines: readonly string[], index: number): string | undefined {
  const top = lines.slice(0, index + 1).findLastIndex((line) => /^\w+:/.test(line))
  const indent = /^ *- /m.exec(lines.slice(top).join(''))?.[0]
  if (!lines[top]?.startsWith('releases:') || !indent) return undefined
  const start = lines.slice(0, index + 1).findLastIndex((line) => line.startsWith(indent))
  const [entry = ''] = lines.slice(start).join('').split(`\n${indent}`)
  return new RegExp(`^(?:${indent}\\{?| {${indent.length}})name: *["']?([\\w.-]+)["']?(?:\\s|,|$)`, 'm').exec(
    entry,
  )?.[1]
}

/** The one hunk that has the old and the new text of the parts. */
export function planPart(parts: readonly Part[], hunks: readonly Part[]): Part | undefined {
  const [before, after] = [cluesOf(parts, 'before'), cluesOf(parts, 'after')]
  const has = ({ pair, hunk }: Part, side: SideName, clues: Set<string>) =>
    clues.isSubsetOf(wordsIn(pair[side]?.lines?.slice(...(hunk?.[side] ?? [])).join('') ?? ''))
  const fitting = hunks.filter((part) => has(part, 'before', before) && has(part, 'after', after))
  return before.size + after.size > 0 && fitting.length === 1 ? fitting[0] : undefined
}

function cluesOf(parts: readonly Part[], name: SideName): Set<string> {
  const texts = parts.flatMap(({ pair, hunk }) => {
    const side = pair[name]
    if (hunk) return side?.lines?.slice(...hunk[name]).map((line) => line.replace(/^[^:]*:/, '')) ?? []
    if (side?.layer?.type === 'set')
      return assignmentsOf(side.layer).map(({ path, value }) => `${value ?? path.at(-1)}`)
    if (side?.layer) return side.layer.type === 'file' ? basename(side.layer.path) : []
    return side?.path === 'Chart.yaml' ? (versionIn(side) ?? []) : []
  })
  // A path or a flag around a clue makes it part of a longer word.
  return new Set(texts.join(' ').match(/\w+/g))
}
