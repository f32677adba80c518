import { readFileSync } from 'node:fs'
import path from 'node:path'
import type { FieldPath } from '../../model/kube.ts'
import { isMapping } from '../../model/kube.ts'
import { keyName } from '../../model/tree.ts'

/** Helm applies these by type, in this order, wherever they stand on the command line. */
export const SET_FLAGS = ['--set-json', '--set', '--set-string', '--set-file', '--set-literal']

/** One key that a `--set` flag sets. */
export interface Assignment {
  flag: string
  /** The flag's argument that sets this key and no other. */
  argument: string
  path: FieldPath
  value: unknown
}

/** The assignments among Helm's arguments. Files of `--set-file` are relative to `cwd`. */
export function assignmentsOf(args: readonly string[], cwd: string): Assignment[] {
  return args.flatMap((arg, index) => {
    const flag = SET_FLAGS.find((name) => arg === name || arg.startsWith(`${name}=`))
    const argument = arg === flag ? args[index + 1] : arg.slice(arg.indexOf('=') + 1)
    return flag && argument ? split(flag, argument, cwd) : []
  })
}

function split(flag: string, text: string, cwd: string): Assignment[] {
  const whole = flag === '--set-json' ? parseJson(text) : undefined
  if (isMapping(whole)) return jsonAssignments([], whole)
  const assignments: Assignment[] = []
  for (let rest = text; rest; ) {
    const [key] = /^(?:\\.|[^=\\])*=/s.exec(rest) ?? []
    if (!key) break
    const raw = rawValue(flag, rest.slice(key.length))
    const [path, value] = [pathOf(key.slice(0, -1)), valueFor(flag, raw, cwd)]
    assignments.push(
      ...(flag === '--set-json' ? jsonAssignments(path, value) : [{ flag, argument: key + raw, path, value }]),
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
function rawValue(flag: string, text: string): string {
  if (flag === '--set-literal') return text
  if (flag === '--set-json') {
    const ends = [...text.matchAll(/,/g)].map(({ index }) => index)
    return text.slice(
      0,
      ends.find((end) => parseJson(text.slice(0, end)) !== undefined),
    )
  }
  return /^\{(?:\\.|[^}\\])*\}|^(?:\\.|[^,\\])*/s.exec(text)?.[0] ?? ''
}

function valueFor(flag: string, raw: string, cwd: string): unknown {
  if (flag === '--set-literal') return raw
  if (flag === '--set-json') return parseJson(raw) ?? null
  if (raw.startsWith('{')) {
    return (raw.slice(1, -1).match(/(?:\\.|[^,\\])+/gs) ?? ['']).map((item) => scalarFor(flag, item, cwd))
  }
  return scalarFor(flag, raw, cwd)
}

function scalarFor(flag: string, raw: string, cwd: string): unknown {
  const text = unescaped(raw)
  if (flag === '--set-file') {
    try {
      return readFileSync(path.resolve(cwd, text), 'utf8')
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
