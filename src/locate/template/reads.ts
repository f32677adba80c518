import type { FieldPath } from '../../model/kube.ts'
import { endsWith, type Leaf, startsWith } from '../../model/tree.ts'
import type { Subchart } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import { stringOf, type Word, wordsOf } from './lexer.ts'
import type { Origin } from './output.ts'

/** A chain of fields in an action. A rooted one starts at `.Values`; any other starts at something unknown. */
export interface Chain {
  steps: string[]
  rooted: boolean
}

export function chainOf({ text }: Word): Chain | undefined {
  if (!/^(?:\$\w*)?\.\w/.test(text)) return undefined
  const steps = text.split('.').slice(1)
  const root = steps.indexOf('Values')
  return { steps: steps.slice(root + 1), rooted: root >= 0 }
}

export function chainsOf(bodies: readonly string[]): Chain[] {
  return [...new Set(bodies)].flatMap((body) => wordsOf(body).flatMap((word) => chainOf(word) ?? []))
}

export function actionsOf(origins: readonly Origin[]): string[] {
  return origins.flat().flatMap(({ action }) => action ?? [])
}

export function guardsOf(origins: readonly Origin[]): string[] {
  return origins.flat().flatMap(({ guards }) => guards)
}

/** The actions that print at these origins, and the actions of the templates that they include. */
export function actionsBehind(search: Search, origins: readonly Origin[]): string[] {
  const bodies = new Set(origins.flatMap((origin) => origin.at(-1)?.action ?? []))
  for (const body of bodies) {
    const called = wordsOf(body).flatMap((word) => search.definitions().get(stringOf(word) ?? '') ?? [])
    for (const token of called.flatMap(({ definition }) => definition.tokens)) {
      if (token.type === 'action') bodies.add(token.body)
    }
  }
  return [...bodies]
}

/** A key as a subchart's templates see it under `.Values`, if they see it at all. */
function seenFrom(subchart: Subchart, key: FieldPath): FieldPath | undefined {
  if (startsWith(key, subchart.scope)) return key.slice(subchart.scope.length)
  const global = key.indexOf('global')
  return global >= 0 && startsWith(subchart.scope, key.slice(0, global)) ? key.slice(global) : undefined
}

export function isNamed(key: FieldPath, chains: readonly Chain[]): boolean {
  return chains.some(({ steps, rooted }) => endsWith(key, steps) && (!rooted || key.length === steps.length))
}

export interface VisibleLeaf extends Leaf {
  /** Its path as the subchart sees it. */
  seen: FieldPath
}

/** The values that a subchart can read, those that the chains come nearest to naming first. */
export function visibleLeaves(search: Search, subchart: Subchart, chains: readonly Chain[]): VisibleLeaf[] {
  const distinct = [...new Map(chains.map((chain) => [JSON.stringify(chain), chain])).values()]
  const nearness = (key: FieldPath) =>
    Math.max(0, ...distinct.map(({ steps, rooted }) => (rooted && startsWith(key, steps) ? steps.length : 0))) +
    (isNamed(key, distinct) ? 1.5 : 0)
  return search.layers.leaves
    .flatMap((leaf) => {
      const seen = seenFrom(subchart, leaf.path)
      return seen ? { ...leaf, seen, nearness: nearness(seen) } : []
    })
    .sort((a, b) => b.nearness - a.nearness)
}
