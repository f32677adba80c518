import { messageOf } from '../model/problem.ts'
import { readText } from '../system/text.ts'
import { shownPath, statOf } from './paths.ts'
import type { Origin, Reading } from './reading.ts'
import { learnUrls } from './secrets.ts'
import { Fault, LIMITS, parseTree, type Tree } from './yaml-tree.ts'

export interface YamlFile {
  path: string
  root: Tree
  at(line: number, key?: string): Origin
}

export function originIn(path: string, reading: Reading, line?: number, key?: string): Origin {
  const file = shownPath(reading.workspace, path)
  const label = `${file}${line ? `:${line}` : ''}${key ? `: ${key}` : ''}`
  return { label, location: { file, ...(line && { line }), role: 'plan' } }
}

export function readYamlFile(path: string, reading: Reading): YamlFile | undefined {
  const at = (line?: number, key?: string) => originIn(path, reading, line, key)
  if ((statOf(path)?.size ?? 0) > LIMITS.bytes) return reading.refuse(at(), 'is larger than the limit of 1 MiB.')
  try {
    const text = readText(path)
    learnUrls(text, reading.redactor)
    return { path, at, root: parseTree(text) }
  } catch (error) {
    if (error instanceof Fault) return reading.refuse(at(error.line), `${error.message}.`)
    return reading.refuse(at(), `cannot be read: ${messageOf(error)}`)
  }
}
