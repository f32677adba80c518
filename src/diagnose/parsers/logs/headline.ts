import { type Block, CAUSED_BY, type Line, TITLE } from './entries.ts'
import { complains, givesReason, isVague, namesIn, POSITION } from './wording.ts'

/** The thread and the caller that a runtime puts before the message of what was not caught, and marks of a list. */
const LEAD_IN =
  /^(?:Exception in thread "[^"]*" |Unhandled exception\. |Uncaught (?:Error: )?|thread '[^']*' (?:\(\d+\) )?panicked at (?:\S+:\d+:$)?|\S+:\d+:in [`'][^']*': |Description:$|[\w.]+\[\d+\]$|(?:[-*>]{1,3}|\d:) |(?:DETAIL|HINT):\s*)/
const CLASS = /^[\w.$]*(?:Exception|Error): /
/** A reason that is further from its heading than this is one of many details. */
const MOST_LINES = 5
/** A wrapper that is longer would push the root cause out of a title. */
const LONGEST_WRAPPER = 200

export function joined(texts: readonly string[]): string {
  return texts.reduce((all, text) => (all ? `${all}${/[:,.;!?]$/.test(all) ? '' : ':'} ${text}` : text), '')
}

/** One message of an entry: its first line, and the lines after it as far as the reason or the place. */
function messageOf(lines: readonly Line[]): string {
  const all = lines
    .map(({ text }) => text.replace(CAUSED_BY, '').replace(LEAD_IN, '').replace(/:? +$/, ''))
    .filter(Boolean)
  const texts = all.filter((text, index) => index === 0 || !text.endsWith('?')).slice(0, MOST_LINES)
  if (texts.length > 1 && TITLE.test(lines[0]?.text ?? '')) return joined(texts.slice(1))
  const opened = texts.findIndex((text) => !text.endsWith(':') && !isVague(text))
  const reason = texts.findIndex(
    (text, index) => index > 0 && (givesReason(text) || (!complains(texts[0] ?? '') && complains(text))),
  )
  const end = Math.max(opened, reason, 0)
  const hasPlace = POSITION.test(texts[end + 1] ?? '') && !POSITION.test(texts[end] ?? '')
  return joined(texts.slice(0, end + (hasPlace ? 2 : 1)))
}

const hasSubstance = (text: string) => givesReason(text) || namesIn(text).length > 0

/** Where an excerpt of source is from, when the message does not say. */
function placeOf({ head, lines }: Block, message: string): string | undefined {
  if (!/^(?:Syntax|Indentation)Error/.test(message)) return undefined
  if (head.role === 'place') return head.text.startsWith('/') ? head.text : undefined
  const [, file, line] = lines.map(({ text }) => /^File "(.*)", line (\d+)$/.exec(text)).findLast(Boolean) ?? []
  return file && `${file}:${line}`
}

/** What an entry says, in one line, and each message of its chain of causes. */
export function headlineOf(block: Block): { text: string; messages: string[] } {
  const parts: Line[][] = [[]]
  for (const line of block.lines) {
    if (line.role === 'cause' || line.role === 'raised') parts.push([line])
    else if (line.role === undefined || line.role === 'more') parts.at(-1)?.push(line)
  }
  const chain = parts
    .map((lines) => ({ text: messageOf(lines), raised: lines[0]?.role === 'raised' }))
    .filter(({ text }) => text)
  const telling = chain.length > 1 ? chain.findLastIndex(({ text }, index) => index > 0 && hasSubstance(text)) : -1
  const index = telling < 0 ? chain.length - 1 : telling
  const root = chain[index]?.text ?? ''
  const outer = chain[index - 1]
  const wrapper = outer?.raised ? '' : (outer?.text.replace(/; nested exception is .*/, '').replace(CLASS, '') ?? '')
  let text = root
  // The root cause says what is wrong, and what wraps it often says with which file or host.
  if (wrapper.length <= LONGEST_WRAPPER && hasSubstance(wrapper) && !root.includes(wrapper)) {
    if (!wrapper.includes(root.replace(CLASS, ''))) text = joined([wrapper, root])
    else if (namesIn(root).length === 0) text = wrapper
  }
  const place = placeOf(block, text)
  return {
    text: [text.replace(/:$/, ''), place && `at ${place}`, block.head.rest].filter(Boolean).join(' '),
    messages: chain.map((it) => it.text),
  }
}
