import type { Redactor } from '../redact/redactor.ts'
import { percentDecoded } from '../redact/sources.ts'

/** Teaches the redactor the password of every URL in a text, or its user where that stands alone as a token does. */
export function learnUrls(text: string, redactor: Redactor): void {
  for (const [, user = '', password] of text.matchAll(/:\/\/([^\s:/@]{0,256})(?::([^\s/]{1,4096}))?@/g)) {
    const secret = password ?? (user.length >= 16 ? user : '')
    if (secret === '') continue
    redactor.add(secret)
    redactor.add(percentDecoded(secret))
  }
}

/** Teaches the redactor `a.b[0].c=value` as the values that it stands for, and lets it judge the key. */
export function learnAssignment(key: string, value: unknown, redactor: Redactor): void {
  const path = key.split(/(?<!\\)\./).map((part) => part.replace(/\[\d+\]/g, '').replaceAll('\\', ''))
  redactor.learnValues(path.slice(-32).reduceRight((inner, part) => ({ [part]: inner }), value))
}

/**
 * Teaches the redactor a list of assignments as a whole, so that `env[0].name=TOKEN` speaks for `env[0].value=...`.
 */
export function learnAssignments(assignments: readonly string[], redactor: Redactor): void {
  const items = new Map<string, Record<string, string>>()
  for (const assignment of assignments) {
    const [key, value] = splitAssignment(assignment) ?? []
    if (key === undefined || value === undefined) continue
    learnAssignment(key, value, redactor)
    const [, item, field] = /^(.*\])\.(name|value)$/.exec(key) ?? []
    if (item && field) items.set(item, { ...items.get(item), [field]: value })
  }
  for (const [item, fields] of items) learnAssignment(item, [fields], redactor)
}

export function splitAssignment(text: string): [key: string, value: string] | undefined {
  const at = text.indexOf('=')
  return at > 0 ? [text.slice(0, at), text.slice(at + 1)] : undefined
}
