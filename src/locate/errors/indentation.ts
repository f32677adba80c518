/** A line of YAML that is neither blank nor a comment. */
export interface Indented {
  indent: number
  text: string
}

interface Level {
  column: number
  /** Which kinds of line may stand here. A list may stand at the column of its key. */
  keys: boolean
  items: boolean
}

const ILLEGAL = 100
const ODD = 10

export function keyColumn({ indent, text }: Indented): number {
  return indent + (/^(?:- +)*/.exec(text)?.[0].length ?? 0)
}

export function opensText({ text }: Indented): boolean {
  return /(?:^-|:) +[|>][-+\d]*(?: +#.*)?$/.test(text)
}

function opensBlock({ text }: Indented): boolean {
  return /(?:^-|:)(?: +[&!]\S*)?(?: +#.*)?$/.test(text)
}

/** Whether a line is part of a `|` or `>` scalar, where anything may be written. */
export function isText(lines: readonly Indented[], index: number): boolean {
  let indent = lines[index]?.indent ?? 0
  for (let above = index - 1, line = lines[above]; line && indent > 0; line = lines[--above]) {
    if (line.indent < indent && opensText(line)) return true
    indent = Math.min(indent, line.indent)
  }
  return false
}

/** The commonest number of spaces by which the document indents. */
export function stepOf(lines: readonly Indented[]): number {
  const steps = lines.flatMap((line, index) => {
    const step = (lines[index + 1]?.indent ?? 0) - keyColumn(line)
    return opensBlock(line) && step > 0 ? step : []
  })
  const [commonest] = [...Map.groupBy(steps, (step) => step)].sort(([, a], [, b]) => b.length - a.length)
  return commonest?.[0] ?? 2
}

/** How far the indentation is from what a person would write: much for what YAML forbids, a little for what is odd. */
export function disorderOf(lines: readonly Indented[], step: number): number {
  const levels: Level[] = []
  let disorder = 0
  let previous: Indented | undefined
  let textIndent: number | undefined
  for (const line of lines) {
    const column = previous ? keyColumn(previous) : 0
    if (previous && opensText(previous) && line.indent > (previous.text.includes(':') ? column : previous.indent)) {
      textIndent ??= line.indent
      if (line.indent < textIndent) disorder += ILLEGAL
      continue
    }
    const item = /^-(?: |$)/.test(line.text)
    const opened = previous !== undefined && opensBlock(previous)
    const deeper = line.indent > (levels.at(-1)?.column ?? -1)
    while ((levels.at(-1)?.column ?? -1) > line.indent) levels.pop()
    const level = levels.at(-1)
    if (level?.column === line.indent) {
      const underKey = opened && item && column === line.indent
      if (opened && !underKey) disorder += ODD
      if (item ? !level.items && !underKey : !level.keys) disorder += ILLEGAL
      else level.items = item
    } else {
      if (previous) disorder += !opened || !deeper ? ILLEGAL : line.indent - column === step ? 0 : ODD
      levels.push({ column: line.indent, keys: !item, items: item })
    }
    if (item && /:(?: |$)/.test(line.text)) levels.push({ column: keyColumn(line), keys: true, items: false })
    previous = line
    textIndent = undefined
  }
  return disorder
}
