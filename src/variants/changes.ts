import { existsSync, lstatSync } from 'node:fs'
import { basename } from 'node:path'
import { isMetadata, isValuesFile } from '../chart/paths.ts'
import { assignmentsOf } from '../chart/set-flags.ts'
import { MOST_CHANGES } from '../model/limits.ts'
import { keyName } from '../model/tree.ts'
import type { Hunk } from '../system/line-diff.ts'
import { keyHunks, keysAt, textHunks } from './hunks.ts'
import { isSame, type Pair, type Pairs, type Side } from './pairs.ts'
import { planPart } from './plan-lines.ts'

/** Some lines of a pair, its name, or with neither the whole of it. */
export interface Part {
  pair: Pair
  hunk?: Hunk
  rename?: true
}

/** A difference from the base that is as small as makes sense alone. */
export interface Change {
  /** The first tells where it is. */
  parts: [Part, ...Part[]]
  removed: string[]
  added: string[]
  /** In values. */
  key?: string
  dependency?: string
  /** It can only be undone together with these, as a new key with the template that reads it. It is one of them. */
  with: Change[]
}

export const isLock = (name = '') => /(?:^|\/)(?:Chart|requirements)\.lock$/.test(name)
export const sideIn = ({ before, after }: Pair) => (after ?? before) as Side
export const holdsValues = (pair: Pair) => sideIn(pair).layer !== undefined || isValuesFile(sideIn(pair).path)

/** It is in a plan or in .helmignore, which Helm is not given, and the other parts follow from it. */
export const isLeading = ({ pair }: Part) => !sideIn(pair).path && !sideIn(pair).layer

/** It is a symbolic link that is new, or has another name. */
export function isLinked({ pair, hunk }: Part): boolean {
  return !hunk && pair.after?.disk !== undefined && lstatSync(pair.after.disk).isSymbolicLink()
}

export function linesIn({ pair, hunk, rename }: Part, side: 'before' | 'after'): string[] {
  return rename ? [] : (pair[side]?.lines?.slice(...(hunk?.[side] ?? [])) ?? [])
}

/** `plans` are the hunks of a plan that may be about this release. */
export function changesOf({ files, layers }: Pairs, plans: readonly Part[]): Change[] {
  // A file of `ci/` is in the chart too, where nothing reads it.
  const given = new Set(layers.map((pair) => sideIn(pair).disk))
  const isGiven = (pair: Pair) => sideIn(pair).disk !== undefined && given.has(sideIn(pair).disk) && !holdsValues(pair)
  const pairs = [...files.filter((pair) => !isGiven(pair)), ...layers.filter((pair) => !isSame(pair))]
  // A subchart that is packed, new or gone is one change, whatever is in it.
  const wholes = new Set(
    files.flatMap(({ before, after, owners }) =>
      basename(sideIn({ before, after, owners }).path ?? '') === 'Chart.yaml' && !(before && after?.disk)
        ? owners.join('/')
        : [],
    ),
  )
  const groups = new Map<unknown, Part[]>()
  const add = (name: unknown, parts: Part[]) => groups.get(name)?.push(...parts) ?? groups.set(name, parts)
  for (const pair of pairs) {
    const { disk, layer } = sideIn(pair)
    const names = [[], ...pair.owners.map((_, index) => pair.owners.slice(0, index + 1))].map((it) => it.join('/'))
    const whole = layer ? undefined : (names.find((name) => wholes.has(name)) ?? (disk ? undefined : names.at(-1)))
    if (whole !== undefined) add(`dependency ${whole}`, [{ pair }])
    else if (!layer && ((!pair.after && disk && existsSync(disk)) || basename(disk ?? '') === '.helmignore'))
      add('.helmignore', pair.before?.path ? [{ pair }] : partsOf(pair, plans).flat())
    else
      for (const parts of partsOf(pair, plans)) {
        const dependency = parts[0] && dependencyOf(parts[0])
        // A file changes once, though it be in two subcharts, or in the chart and among the values.
        const place =
          disk && layer?.type !== 'inline' ? `${disk} ${JSON.stringify(parts.map(({ hunk }) => hunk))}` : parts
        add(dependency ? `dependency ${dependency}` : place, parts)
      }
  }
  if (groups.size > MOST_CHANGES) throw new Error(`there are ${groups.size} changes, and the limit is ${MOST_CHANGES}`)
  return [...groups].flatMap(([name, parts]) => {
    const dependency = typeof name === 'string' ? /^dependency (.*)/s.exec(name)?.[1] : undefined
    return parts.every(({ pair }) => isLock(sideIn(pair).path)) ? [] : changeOf(parts, dependency, plans)
  })
}

function partsOf(pair: Pair, plans: readonly Part[]): Part[][] {
  const { before, after } = pair
  const rename: Part[][] = before && after && before.path !== after.path ? [[{ pair, rename: true }]] : []
  const hasKeys = holdsValues(pair) || isMetadata(after?.path) || isLock(after?.path)
  // A values file that is new has its keys one by one, unless it is a line of a plan that brings it in.
  const isNewFile = !before && after?.layer?.type === 'file' && !planPart([{ pair }], plans)
  const [old, now] = [isNewFile ? [] : before?.lines, after?.lines]
  if (before && after?.bytes.equals(before.bytes)) return rename
  if (!old || !now) return [[{ pair }]]
  const groups = hasKeys ? keyHunks(old, now).map((hunk) => [hunk]) : textHunks(old, now)
  // Line ends and a byte order mark matter to a program that reads the file.
  const isResaved = groups.length === 0 || old[0]?.endsWith('\r\n') !== now[0]?.endsWith('\r\n')
  if (!hasKeys && isResaved) return [[{ pair }]]
  return [...rename, ...groups.map((hunks) => hunks.map((hunk) => ({ pair, hunk })))]
}

/** The subchart whose version or source the lines give, by the names that lead to it. */
function dependencyOf(part: Part): string | undefined {
  const { pair, hunk } = part
  const { path } = sideIn(pair)
  if (!hunk || !(isMetadata(path) || isLock(path))) return undefined
  const side = linesIn(part, 'after').length > 0 ? 'after' : 'before'
  const lines = pair[side]?.lines ?? []
  const [top] = keysAt(lines, hunk[side])
  if (!/^[\s-]*(?:name|version|repository):/m.test(linesIn(part, side).join(''))) return undefined
  if (top === 'version') return pair.owners.join('/') || undefined
  if (top !== 'dependencies') return undefined
  const opens = (line: string) => /^\s{0,4}- /.test(line)
  const start = Math.max(0, lines.slice(0, hunk[side][1]).findLastIndex(opens))
  const name = /^[\s-]*name: *["']?([^\s"']+)/m.exec(lines.slice(start).join(''))?.[1]
  return name && [...pair.owners, name].join('/')
}

function changeOf(given: Part[], dependency: string | undefined, plans: readonly Part[]): Change[] {
  const rankOf = ({ pair, hunk }: Part) => {
    const { disk, path } = sideIn(pair)
    return Number(!hunk) * 4 + Number(!disk) * 8 + Number(isLock(path)) * 2 + Math.min(1, pair.owners.length)
  }
  const parts = given.toSorted((a, b) => rankOf(a) - rankOf(b))
  const [own] = parts
  if (!own) return []
  const { layer, disk } = sideIn(own.pair)
  const isPrinted = layer?.type === 'inline' && layer.writtenIn
  const inPlan = (layer ? !own.hunk || isPrinted : !disk) ? planPart(parts, plans) : undefined
  const first = inPlan ?? own
  const told =
    dependency !== undefined || inPlan
      ? [first].filter(({ hunk }) => hunk)
      : parts.filter(({ hunk }) => hunk || !own.hunk)
  const side = linesIn(own, 'after').length > 0 ? 'after' : 'before'
  const keys = own.hunk && holdsValues(own.pair) ? keysAt(own.pair[side]?.lines ?? [], own.hunk[side]) : []
  const [set] = layer?.type === 'set' ? assignmentsOf(layer) : []
  const key = keyName(set?.path ?? keys) || undefined
  const [removed = [], added = []] = (['before', 'after'] as const).map((it) =>
    told.flatMap((part) => linesIn(part, it)),
  )
  return [{ parts: [first, ...parts.filter((it) => it !== first)], removed, added, key, dependency, with: [] }]
}
