import { LineCounter } from 'yaml'

export interface YamlFault {
  /** `stray`: Helm takes the text, but ignores the rest of the document from here. */
  kind: 'syntax' | 'limit' | 'stray'
  offset: number
  /** It never quotes the text, which may be a secret. That of a limit is worded to follow the text's name. */
  reason: string
}

/** Gives the line of an offset in a text, counted from 1. */
export function lineCounter(text: string): (offset: number) => number {
  const counter = new LineCounter()
  counter.addNewLine(0)
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) counter.addNewLine(at + 1)
  return (offset) => counter.linePos(offset).line
}
