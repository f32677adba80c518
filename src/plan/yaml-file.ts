import { messageOf } from '../model/problem.ts'
import { readYamlText } from '../system/yaml.ts'
import { shownPath } from './paths.ts'
import type { Origin, Reading } from './reading.ts'
import { learnUrls } from './secrets.ts'
import { Fault, parseTree, type Tree } from './yaml-tree.ts'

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
  try {
    const text = readYamlText(path)
    learnUrls(text, reading.redactor)
    return { path, at, root: parseTree(text) }
  } catch (error) {
    if (error instanceof Fault) return reading.refuse(at(error.line), `${error.message}.`)
    return reading.refuse(at(), `cannot be read: ${messageOf(error)}`)
  }
}
