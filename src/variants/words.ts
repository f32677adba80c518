import type { FieldDiff, ObjectDiff } from '../diagnose/facts/render-diff.ts'
import { scalarsOf } from '../model/tree.ts'
import type { Change } from './changes.ts'

/** A difference between two renders: a field, or with none an object that only one has. */
export interface Effect {
  diff: ObjectDiff
  field?: FieldDiff
}

export function effectsOf(diffs: readonly ObjectDiff[]): Effect[] {
  return diffs.flatMap((diff) => (diff.fields.length > 0 ? diff.fields.map((field) => ({ diff, field })) : [{ diff }]))
}

/** Each word, and each path, host or flag as a whole too. */
export function wordsIn(text: string): Set<string> {
  return new Set([...(text.match(/\w+/g) ?? []), ...(text.match(/\/?\w+(?:[./:-]\w+)+|\/\w+/g) ?? [])])
}

export function textOf(value: unknown): string {
  return scalarsOf(value)
    .map(({ path, value }) => `${typeof path.at(-1) === 'string' ? path.at(-1) : ''} ${value ?? ''}`)
    .join('\n')
}

/** The words that only one side has. */
export function changedWords({ removed, added }: Pick<Change, 'removed' | 'added'>): Set<string> {
  return wordsIn(removed.join('\n')).symmetricDifference(wordsIn(added.join('\n')))
}

export function effectWords({ diff, field }: Effect): Set<string> {
  if (!field) return new Set([(diff.after ?? diff.before)?.object.metadata.name ?? ''])
  const [removed = [], added = []] = [field.before, field.after].map((side) =>
    side ? [`${typeof side.path.at(-1) === 'string' ? side.path.at(-1) : ''} ${textOf(side.value)}`] : [],
  )
  return changedWords({ removed, added })
}
