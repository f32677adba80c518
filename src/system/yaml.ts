import { stringify } from 'yaml'
import { YAML_LIMITS } from '../model/limits.ts'
import { readLimited } from './read-limited.ts'
import { decodeText } from './text.ts'
import { readDocuments, type YamlDocument, type YamlOptions } from './yaml/documents.ts'
import { lineCounter, type YamlFault } from './yaml/fault.ts'

export interface Parsed {
  documents: unknown[]
  /** The first. */
  fault?: YamlFault & { line: number }
}

/** The text of a YAML file. Throws if it is past the limit. */
export function readYamlText(path: string): string {
  return decodeText(readLimited(path, YAML_LIMITS.bytes))
}

const LARGE_TEXT = 20_000
const MOST_REMEMBERED = 8
const remembered = new Map<string, Pick<YamlDocument, 'value' | 'fault'>[]>()

/** Documents without their nodes. Many steps ask for the same values, so a large text is read once: change nothing in them. */
export function valuesOf(text: string): readonly Pick<YamlDocument, 'value' | 'fault'>[] {
  const documents =
    remembered.get(text) ??
    Array.from(readDocuments(text, { dropsNodes: true }), ({ value, fault }) => ({ value, fault }))
  if (text.length > LARGE_TEXT) remembered.set(text, documents)
  const [oldest = ''] = remembered.keys()
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest)
  return documents
}

/** The values of a text's documents, read as Helm and kubectl read them. */
export function parseValues(text: string): Parsed {
  const parsed: Parsed = { documents: [] }
  for (const { value, fault } of valuesOf(text)) {
    if (value !== undefined) parsed.documents.push(value)
    if (fault && !parsed.fault) parsed.fault = { ...fault, line: lineCounter(text)(fault.offset) }
  }
  return parsed
}

/** What is wrong with a text, worded to follow its name. */
export function describeFault(text: string, { kind, offset, reason }: YamlFault): string {
  if (kind === 'limit') return reason
  return `is not valid YAML at line ${lineCounter(text)(offset)}: ${reason}`
}

/** The first document's value. Throws at a fault. */
export function parseValue(text: string, options?: YamlOptions): unknown {
  const [document] = readDocuments(text, options)
  const fault = document?.fault
  if (fault && fault.kind !== 'stray') throw new Error(`it ${describeFault(text, fault)}`)
  return document?.value
}

/** YAML that Helm reads back as the same value: a string such as `no` or `010` gets quotes. */
export function writeYaml(value: unknown, style: 'block' | 'flow' = 'block'): string {
  const flow = style === 'flow' && ({ collectionStyle: 'flow', flowCollectionPadding: false } as const)
  return stringify(value, { version: '1.1', compat: 'core', lineWidth: 0, aliasDuplicateObjects: false, ...flow })
}
