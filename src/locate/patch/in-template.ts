import { isMap, isSeq } from 'yaml'
import { childrenOf, isEmpty } from '../../model/tree.ts'
import { startOf } from '../../system/yaml/evaluate.ts'
import { beside, type RenderedField } from '../field/rendered-field.ts'
import { columnAt, lineEnd, type Splice } from '../source.ts'
import { lex } from '../template/lexer.ts'
import { type Output, sourceOffset } from '../template/output.ts'
import { endOf, spellingOf } from '../yaml-source.ts'
import { blockText, flowItems } from './in-yaml.ts'

/** Replaces a stretch of the output, if the template has that very text. */
function replaceLiteral(output: Output, start: number, end: number, text: string): Splice | undefined {
  const at = sourceOffset(output, start)
  const literal = at?.file.text.startsWith(output.text.slice(start, end), at.offset)
  return at && literal ? { source: at.file, start: at.offset, end: at.offset + end - start, text } : undefined
}

/** Changes the least that turns the field's text into `intended`. */
export function replaceInTemplate(
  { object: { output }, entry }: RenderedField,
  intended: string,
): Splice[] | undefined {
  const text = spellingOf(entry.node) ?? ''
  const shared = (a: string[], b: string[]) => [...a, undefined].findIndex((unit, index) => !unit || unit !== b[index])
  const head = shared(text.split(''), intended.split(''))
  const tail = shared(text.slice(head).split('').reverse(), intended.slice(head).split('').reverse())
  // Each line of a block is indented in the output, so the stretch is found by its own line.
  const lineHead = text.slice(text.lastIndexOf('\n', Math.max(0, head - 1)) + 1, head)
  const old = text.slice(head, text.length - tail)
  const found = output.text.indexOf(lineHead + old, startOf(entry.node))
  if (found < 0 || found > endOf(entry.node)) return undefined
  const start = found + lineHead.length
  const change = intended.slice(head, intended.length - tail)
  const splice = old
    ? replaceLiteral(output, start, start + old.length, change)
    : (replaceLiteral(output, start - 1, start, output.text[start - 1] + change) ??
      replaceLiteral(output, start, start + 1, change + output.text[start]))
  return splice && [splice]
}

/** Pipes a lone action through `quote`, and puts anything else between quotes. */
export function quoteInTemplate({ object: { output }, entry }: RenderedField): Splice[] | undefined {
  const key = sourceOffset(output, entry.start)
  if (!key) return undefined
  const { file: source } = key
  const lead = output.text.slice(entry.start, startOf(entry.node))
  if (!source.text.startsWith(lead, key.offset)) return undefined
  const start = key.offset + lead.length
  const rest = source.text.slice(start, lineEnd(source.text, start))
  const after = output.text.slice(endOf(entry.node), lineEnd(output.text, endOf(entry.node))).trimEnd()
  const plain = spellingOf(entry.node) ?? ''
  const written = rest.startsWith(plain) ? plain : rest.trimEnd().slice(0, after ? rest.lastIndexOf(after) : undefined)
  const [first] = lex(rest)
  if (first?.type !== 'action' || (first.end < written.length && !/^[\s,\]}]/.test(rest.slice(first.end)))) {
    return [{ source, start, end: start + written.length, text: `"${written}"` }]
  }
  const end = start + rest.indexOf(first.body) + first.body.length
  return [{ source, start: end, end, text: ' | quote' }]
}

/** Adds keys or items to a map or a list whose own key the template writes. */
export function addInTemplate(parent: RenderedField, addition: unknown): Splice[] | undefined {
  const { output } = parent.object
  const { node } = parent.entry
  const insert = (at: { file: Splice['source']; offset: number }, text: string) => [
    { source: at.file, start: at.offset, end: at.offset, text },
  ]
  if ((isMap(node) || isSeq(node)) && node.flow && !isEmpty(parent.value)) {
    const close = sourceOffset(output, endOf(node) - 1)
    const offset = close?.file.text.slice(0, close.offset).trimEnd().length
    return close && offset ? insert({ ...close, offset }, `, ${flowItems(addition)}`) : undefined
  }
  const key = sourceOffset(output, parent.entry.start)
  if (!key) return undefined
  const { file } = key
  const shift = columnAt(output.text, parent.entry.start) - columnAt(file.text, key.offset)
  const keyLineEnd = lineEnd(file.text, key.offset)
  if (isEmpty(parent.value)) {
    const empty = /^[^{]*?:( *(?:\{\}|\[\])? *)$/.exec(file.text.slice(key.offset, keyLineEnd))?.[1]
    const text = blockText(file, addition, columnAt(file.text, key.offset) + 2)
    return empty === undefined ? undefined : [{ source: file, start: keyLineEnd - empty.length, end: keyLineEnd, text }]
  }

  const text = blockText(file, addition, columnAt(output.text, startOf(node)) - shift)
  const end =
    lastPlainLine(parent, key.offset) ?? (parent.path.length > 0 && isMapEntry(parent) ? keyLineEnd : undefined)
  return end === undefined ? undefined : insert({ file, offset: end }, text)
}

function isMapEntry({ path }: RenderedField): boolean {
  return typeof path.at(-1) === 'string'
}

/**
 * The end of the last child that follows the parent's key with no condition, loop or included block between them.
 * What is added there is printed whenever the parent is.
 */
function lastPlainLine(parent: RenderedField, keyOffset: number): number | undefined {
  const { output } = parent.object
  const ends = childrenOf(parent.value).flatMap(([step]) => {
    const child = beside(parent, [...parent.path, step])
    const key = child && sourceOffset(output, child.entry.start)
    if (!child || !key || key.file !== sourceOffset(output, parent.entry.start)?.file) return []
    const printed = output.text.slice(parent.entry.start, endOf(child.entry.node)).trimEnd().split('\n')
    const written = key.file.text.slice(keyOffset).split('\n', printed.length)
    const plain = written.every((line) => !/^\s*\{\{|\{\{-?\s*(?:if|with|range|else|end)\b/.test(line))
    return plain ? lineEnd(key.file.text, keyOffset + written.join('\n').trimEnd().length) : []
  })
  return ends.at(-1)
}
