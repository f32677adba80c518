import { hash } from 'node:crypto'
import { isMapping } from '../model/kube.ts'

const LONGEST = 160
/** The keys of an entry of `list`, and the usual name for a whole one. */
const OF_RUN = /^(?:run|id|chart|release|namespace|values-files|needs)$/

/**
 * The `leg` input for people: a matrix becomes `kubernetes: 1.36, helm: 4`. What only deals out the runs is left out,
 * since they move from one shard to another as charts are added.
 */
export function legOf({ leg: input = '', run }: Record<string, string | undefined>): string | undefined {
  const matrix = parsed(input)
  if (matrix === null) return undefined
  const name = isMapping(matrix)
    ? Object.entries(matrix)
        .flatMap(([key, value]) =>
          /^shards?$/i.test(key) || (run?.trim() && OF_RUN.test(key)) ? [] : `${key}: ${textOf(value)}`,
        )
        .join(', ')
    : input.trim()
  return name.length > LONGEST
    ? `${name.slice(0, LONGEST).toWellFormed()}… ${hash('sha256', name).slice(0, 8)}`
    : name || undefined
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

function textOf(value: unknown): string {
  return value && typeof value === 'object' ? Object.values(value).map(textOf).filter(Boolean).join(' ') : String(value)
}
