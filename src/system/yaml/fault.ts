import { LineCounter } from 'yaml'
import { inMib, YAML_LIMITS } from '../../model/limits.ts'

export interface YamlFault {
  /** `stray`: Helm takes the text, but ignores the rest of the document from here. */
  kind: 'syntax' | 'limit' | 'stray'
  offset: number
  /** It never quotes the text, which may be a secret. That of a limit is worded to follow the text's name. */
  reason: string
}

export const PAST_LIMIT = {
  bytes: `is larger than the limit of ${inMib(YAML_LIMITS.bytes)}`,
  depth: `nests deeper than the limit of ${YAML_LIMITS.depth} levels`,
  nodes: `has more than the limit of ${YAML_LIMITS.nodes} keys and values`,
  documents: `has more than the limit of ${YAML_LIMITS.documents} documents`,
}

/** Ends the reading of a document at once. */
export class Refusal extends Error {
  readonly fault: YamlFault

  constructor(kind: YamlFault['kind'], offset: number, reason: string) {
    super(reason)
    this.fault = { kind, offset, reason }
  }
}

/** Gives the line of an offset in a text, counted from 1. */
export function lineCounter(text: string): (offset: number) => number {
  const counter = new LineCounter()
  counter.addNewLine(0)
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) counter.addNewLine(at + 1)
  return (offset) => counter.linePos(offset).line
}
