import { split } from 'shlex'
import { linesOf } from './fields.ts'
import type { Reading, Setting } from './reading.ts'

export interface Flag {
  /** With its dashes. */
  name: string
  value?: string
}

/** Splits as a shell would, but expands nothing: `$(…)` and `$HOME` stay text. */
export function readWords(setting: Setting | undefined, reading: Reading): string[] {
  if (!setting) return []
  try {
    // In a YAML list an item is one word, unless it starts with a flag: `[--set, a=b c]` and `[--set a=b]` both work.
    if (setting.items) return setting.items.flatMap((item) => (item.startsWith('-') ? split(item) : [item]))
    return split(
      linesOf(setting)
        .map(withoutComment)
        .join('\n')
        .replace(/\\\n|\s\\$/g, ' '),
    )
  } catch {
    reading.refuse(setting, 'a quote is never closed, or a backslash has nothing after it.')
    return []
  }
}

/** A `#` starts a comment where it starts a word outside quotes. */
function withoutComment(line: string): string {
  for (const { 0: token, index } of line.matchAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|\s#/g)) {
    if (/^\s#$/.test(token)) return line.slice(0, index)
  }
  return line
}

/** Pairs flags with their values as Go's pflag does. A word that belongs to no flag has an empty name. */
export function flagsOf(words: readonly string[], takesValue: (name: string, next: string) => boolean): Flag[] {
  const flags: Flag[] = []
  const rest = words.toReversed()
  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    const [, name = '', value] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? /^(-[^-])(?:=?(.+))?$/s.exec(word) ?? []
    const next = rest.at(-1)
    if (name === '') flags.push({ name, value: word })
    else if (value === undefined && next !== undefined && takesValue(name, next))
      flags.push({ name, value: rest.pop() })
    else flags.push({ name, value })
  }
  return flags
}

/** Teaches the redactor the passwords among flags. */
export function learnPasswords(words: readonly string[], reading: Reading): void {
  const isSecret = (name: string) => /^(-p|--password|--kube-token)$/.test(name)
  for (const { name, value } of flagsOf(words, isSecret)) if (value && isSecret(name)) reading.redactor.add(value)
}
