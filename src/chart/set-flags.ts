import { readFileSync, statSync } from 'node:fs'
import { measureJson, parseJson } from '../model/json.ts'
import { type FieldPath, isMapping } from '../model/kube.ts'
import type { SetLayer } from '../model/plan.ts'
import { keyName } from '../model/tree.ts'

type Flag = SetLayer['flag']

/** Helm applies these by type, in this order, wherever they stand on the command line. */
export const SET_FLAGS: readonly Flag[] = ['--set-json', '--set', '--set-string', '--set-file', '--set-literal']

/** One key that a `--set` flag sets. */
export interface Assignment {
  flag: Flag
  /** The flag's argument that sets this key and no other. */
  argument: string
  path: FieldPath
  value: unknown
}

export function assignmentsOf({ flag, argument: text }: SetLayer): Assignment[] {
  const whole = flag === '--set-json' ? parseJson(text) : undefined
  if (isMapping(whole)) return jsonAssignments([], whole)
  const assignments: Assignment[] = []
  for (let rest = text; rest; ) {
    const [key] = /^(?:\\.|[^=\\])*=/s.exec(rest) ?? []
    if (!key) break
    const raw = rawValue(flag, rest.slice(key.length))
    const [path, value] = [pathOf(key.slice(0, -1)), valueFor(flag, raw)]
    assignments.push(
      ...(isMapping(value) ? jsonAssignments(path, value) : [{ flag, argument: key + raw, path, value }]),
    )
    rest = rest.slice(key.length + raw.length + 1)
  }
  return assignments
}

/** One for each key of a map, so that a probe can leave out one of them alone. */
function jsonAssignments(path: FieldPath, value: unknown): Assignment[] {
  const children = isMapping(value) ? Object.entries(value) : []
  if (children.length) return children.flatMap(([key, child]) => jsonAssignments([...path, key], child))
  return path.length ? [{ flag: '--set-json', argument: `${keyName(path)}=${JSON.stringify(value)}`, path, value }] : []
}

/** Up to the comma that ends the value. */
function rawValue(flag: Flag, text: string): string {
  if (flag === '--set-literal') return text
  if (flag === '--set-json') return text.slice(0, measureJson(text).end)
  return /^\{(?:\\.|[^}\\])*\}|^(?:\\.|[^,\\])*/s.exec(text)?.[0] ?? ''
}

function valueFor(flag: Flag, raw: string): unknown {
  if (flag === '--set-literal') return raw
  if (flag === '--set-json') return parseJson(raw) ?? null
  if (raw.startsWith('{')) {
    return (raw.slice(1, -1).match(/(?:\\.|[^,\\])+/gs) ?? ['']).map((item) => scalarFor(flag, item))
  }
  return scalarFor(flag, raw)
}

function scalarFor(flag: Flag, raw: string): unknown {
  const text = unescaped(raw)
  if (flag === '--set-file') {
    try {
      return statSync(text).isFile() ? readFileSync(text, 'utf8') : text
    } catch {
      // A URL, or a file whose absence Helm has already reported.
      return text
    }
  }
  const typed = flag === '--set' && /^(?:true|false|null|0|-?[1-9]\d{0,14})$/i.test(text)
  return typed ? JSON.parse(text.toLowerCase()) : text
}

/** Helm refuses an index above 65536. */
function pathOf(key: string): FieldPath {
  return [...key.matchAll(/\[(\d{1,5})\]|((?:\\.|[^.[\\])+)/gs)].map(([, index, name = '']) =>
    index === undefined ? unescaped(name) : Number(index),
  )
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, '$1')
}
