import { keyColumn } from '../errors/indentation.ts'
import { columnAt, lineEnd, lineStart } from '../source.ts'
import type { Mark } from '../template/marks.ts'
import { isLiteral, type Origin, originAt } from '../template/output.ts'
import { writtenOffset } from '../yaml-source.ts'
import { lineOf, type Passage } from './passages.ts'
import type { RenderedField } from './rendered-field.ts'

/**
 * The action that printed a field under the wrong parent. There is no schema to ask, so the template's own layout
 * tells: the action's block is not under the key or the named item that it follows, or stands further left than the action does.
 * With a `passage` it is a key in the field's text, where authors align actions too loosely for the latter to count.
 */
export function misindentedBy(field: RenderedField, passage?: Passage): Origin | undefined {
  const { output } = field.object
  // A wrong value is wrong under any parent.
  const key = passage && /^[\s-]*([^\s:]+):(?: |$)/.exec(lineOf(passage))?.[1]
  if (passage && !(key && (passage.isLine || key.includes(passage.text.slice(passage.start, passage.end)))))
    return undefined
  const start = passage ? writtenOffset(output.text, field.entry.node, passage.start) : field.entry.start
  const origin = originAt(output, start)
  const lineAbove = (offset: number) => {
    for (let end = offset; end > 0; end = lineStart(output.text, end) - 1) {
      const start = lineStart(output.text, end)
      const written = output.text.slice(start, lineEnd(output.text, start))
      const indent = written.search(/\S/)
      if (indent >= 0 && written[indent] !== '#')
        return { start, indent, text: written.trim(), origin: originAt(output, start + indent) }
    }
    return undefined
  }
  const own = lineAbove(start)
  const depth = origin.findLastIndex((mark, depth) => {
    if (!own || mark.action === undefined || own.origin[depth] !== mark) return false
    let [first, before] = [own, lineAbove(own.start - 1)]
    while (before?.origin[depth] === mark) [first, before] = [before, lineAbove(before.start - 1)]
    // Without `nindent`, only the first line is indented.
    if (own.indent < first.indent) return true
    if (!before || keyColumn(own) > keyColumn(first)) return false

    const written = isLiteral(before.origin) && before.origin.length === depth + 1 ? before.origin.at(-1) : undefined
    if (!written && depth > 0) return false
    const isUnder =
      first.indent > keyColumn(before) || (first.indent === keyColumn(before) && first.text.startsWith('-'))
    const between = written?.file === mark.file ? mark.file.text.slice(written.offset, mark.offset) : undefined
    const leavesItem =
      before.text.startsWith('- name:') && !first.text.startsWith('-') && first.indent < keyColumn(before)
    if ((before.text.endsWith(':') ? !isUnder : leavesItem) && between && !/\{\{-?\s*end\b/.test(between)) return true
    const shift = written ? before.indent - columnAt(written.file.text, written.offset) : 0
    return (
      !passage && /\bn?indent\b/.test(mark.action) && first.indent < Math.min(keyColumn(before), columnOf(mark) + shift)
    )
  })
  return depth < 0 ? undefined : origin.slice(0, depth + 1)
}

/** Authors often indent an action further than its output when it is inside a `with` or an `if`. */
function columnOf({ file: { text }, offset }: Mark): number {
  let column = text.slice(lineStart(text, offset), offset + 1).search(/\S/)
  for (let end = lineStart(text, offset) - 1; end > 0; end = lineStart(text, end) - 1) {
    const opener = /^( *)\{\{-?\s*(?:if|with|range|else)\b/.exec(text.slice(lineStart(text, end), end))
    if (!opener) break
    column = Math.min(column, opener[1]?.length ?? 0)
  }
  return column
}
