// Changes that can only be undone together, because one has a name that another uses.
import { basename } from 'node:path'
import { type Change, sideIn } from './changes.ts'
import { keysAt } from './hunks.ts'

/** What others may refer to in one side of a change: a key, a named template, a variable or a file. */
function namesIn({ parts, key, ...change }: Change, side: 'before' | 'after'): string[] {
  const text = (side === 'after' ? change.added : change.removed).join('')
  const [{ pair, hunk, rename }] = parts
  const path = pair[side]?.path
  const keys = key && hunk ? keysAt(pair[side]?.lines ?? [], hunk[side]) : []
  return [
    ...(keys.length > 0 ? [`.Values.${keys.join('.')}`] : []),
    ...(text.match(/(?<=\bdefine )"[^"]+"|\$\w+(?= :=)/g) ?? []),
    ...(path && (rename || !pair.before || !pair.after) ? [`${basename(path)}"`] : []),
  ]
}

/** To undo a new name is to undo its new uses, and to bring back an old use is to bring back its name. */
export function withPartners(changes: Change[]): Change[] {
  const texts = changes
    .map((change) => ({ change, before: change.removed.join(''), after: change.added.join('') }))
    .filter(({ before, after }) => /\{\{|\.Values\./.test(before + after))
  const needs = new Map(changes.map((change) => [change, new Set([change])]))
  for (const change of changes) {
    const [old, now] = [new Set(namesIn(change, 'before')), new Set(namesIn(change, 'after'))]
    const { pair } = change.parts[0]
    for (const name of old.symmetricDifference(now)) {
      // A user's values file only gives what the chart reads anyway.
      if (sideIn(pair).layer) continue
      const pattern = new RegExp(`${RegExp.escape(name)}${name.endsWith('"') ? '' : String.raw`(?!\w)`}`)
      for (const { change: user, before, after } of texts) {
        if (name.startsWith('$') && user.parts[0].pair !== pair) continue
        if (now.has(name) && pattern.test(after) && !pattern.test(before)) needs.get(change)?.add(user)
        if (old.has(name) && pattern.test(before) && !pattern.test(after)) needs.get(user)?.add(change)
      }
    }
  }
  for (const change of changes) {
    const all = new Set([change])
    for (const one of all) for (const other of needs.get(one) ?? []) all.add(other)
    change.with = [...all]
  }
  return changes
}
