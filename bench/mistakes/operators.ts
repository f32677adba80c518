// The mistakes that a person makes in a values file. They are drawn from its text alone, and know nothing of any chart,
// any program or helm-verify. Each alters one line, and so knows the right answer.
import { isMap, isPair, isScalar, LineCounter, parseDocument, visit } from 'yaml'
import { inWeightedOrder, type Random } from '../measure.ts'

export interface Mistake {
  kind: string
  line: number
  old: string
  new: string
}

/** A key, a value, or one line of a block scalar. */
export interface Piece {
  role: 'key' | 'value' | 'block'
  offset: number
  text: string
  /** What a value is called: its key, or the name of the variable whose `value` it is. */
  name: string
}

interface Operator {
  kind: string
  /** How often the kind is drawn. Those that break a release more often weigh more, to waste fewer installs. */
  weight: number
  /** What it may change in a piece. */
  pattern(piece: Piece): RegExp | false
  change(text: string, random: Random): string | undefined
}

const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g
const isHost = ({ name }: Piece) => /host$/i.test(name)
const isPort = ({ name }: Piece) => /(?:^|_)port$|[a-z]Port$|_PORT$/.test(name)

const OPERATORS: Operator[] = [
  {
    kind: 'misspelt key',
    weight: 2,
    pattern: ({ role }) => role === 'key' && /^[a-z].*/g,
    change: misspell,
  },
  {
    kind: 'misspelt key in a text',
    weight: 4,
    pattern: ({ role }) =>
      role === 'block' ? /(?<=^\s*(?:- )?"?)[a-z][\w.-]+/gi : role === 'value' && /^[a-z][\w.-]+(?= ?=)/g,
    change: misspell,
  },
  {
    kind: 'misspelt flag',
    weight: 4,
    pattern: ({ role }) => role !== 'key' && /(?<=(?:^|\s)--?)[a-z][\w.:+-]+/gi,
    change: misspell,
  },
  { kind: 'misspelt variable', weight: 2, pattern: () => VARIABLE, change: misspell },
  {
    kind: 'misspelt value',
    weight: 2,
    pattern: (piece) =>
      piece.role !== 'key' && !isHost(piece) && /(?<=^|\S\s+|=)(?!true|false|[A-Z]+_)[a-zA-Z][\w.-]+(?=;?$)/g,
    change: misspell,
  },
  {
    kind: 'wrong type',
    weight: 3,
    pattern: (piece) =>
      piece.role !== 'key' &&
      !isPort(piece) &&
      /(?<=^|[\s=])(?:\d+(?:\.\d+)?[a-z]{0,3}|true|false|on|off|yes|no)(?=[;,]?$)/gi,
    change: mistype,
  },
  {
    kind: 'wrong port',
    weight: 2,
    pattern: (piece) =>
      piece.role !== 'key' && (isPort(piece) ? /^\d+$/g : /(?<=[\w.]:|\b(?:port|listen)[ =]+)\d{2,5}\b/g),
    change: (port, random) => `${Number(port) + (random.pick([-1, 1, 10]) ?? 0)}`,
  },
  {
    kind: 'wrong host',
    weight: 2,
    pattern: (piece) =>
      piece.role !== 'key' &&
      (isHost(piece) ? /^[a-z][\w-]+/g : /(?<=:\/\/|host=)[a-z][\w-]+|\b[a-z][\w-]+(?=:\d)|\b0\.0\.0\.0(?!\/)/g),
    change: (host, random) => (host === '0.0.0.0' ? '127.0.0.1' : misspell(host, random)),
  },
  {
    kind: 'wrong path',
    weight: 2,
    pattern: ({ role }) => role !== 'key' && /(?<=^|[\s='"]|:\/\/[\w.:-]+)(?:\/[\w.-]+)+/g,
    change: misspell,
  },
]

/** Drops, doubles or swaps a letter inside one word. */
export function misspell(text: string, random: Random) {
  const word = random.pick([...text.matchAll(/[a-z]{3,}/gi)])
  if (!word) return undefined
  const at = word.index + 1 + Math.floor(random.next() * (word[0].length - 2))
  const [one = '', two = ''] = text.slice(at)
  return text.slice(0, at) + random.pick([two, one + one + two, two + one]) + text.slice(at + 2)
}

/** A word for a number or a boolean, or a unit that is left out or spelt as in prose. */
function mistype(text: string, random: Random) {
  const [, number, unit] = /^([\d.]*)(.*)/.exec(text) ?? []
  if (!number) return random.pick(/true|on|yes/i.test(text) ? ['enabled', 'always'] : ['disabled', 'never'])
  if (!unit) return random.pick(['auto', 'unlimited', 'default'])
  const prose = { s: 'secs', m: 'mins', min: 'mins', h: 'hrs', d: 'days' }[unit] ?? 'megs'
  return random.pick([number, `${number}${prose}`, `${number} ${prose}`])
}

/** Images are left alone, as are a block that opens with `#!`, which is a program and no setting, and comments. */
function piecesOf(values: string): Piece[] {
  const document = parseDocument(values)
  if (document.errors[0]) throw document.errors[0]
  const pieces: Piece[] = []
  visit(document, {
    Pair: (_, { key }) => (`${key}` === 'image' ? visit.SKIP : undefined),
    Scalar(place, { range, type }, parents) {
      if (!range) return
      const quote = type?.startsWith('QUOTE') ? 1 : 0
      const offset = range[0] + quote
      const text = values.slice(offset, range[1] - quote)
      const keys = parents.filter(isPair).map(({ key }) => (isScalar(key) ? key.value : ''))
      const name = `${keys.at(-1) === 'value' ? (parents.findLast(isMap)?.get('name') ?? keys.at(-2)) : keys.at(-1)}`
      if (!text.includes('\n')) pieces.push({ role: place === 'key' ? 'key' : 'value', offset, text, name })
      else if (!/^.*\n\s*#!/.test(text))
        for (const line of text.matchAll(/(?<=\n *)[^#\s].*/g))
          pieces.push({ role: 'block', offset: offset + line.index, text: line[0], name: '' })
    },
  })
  return pieces
}

/** Every mistake that can be made in `values`, at most one of a kind on a line, in the order that they are drawn. */
export function drawMistakes(values: string, random: Random, pieces = piecesOf(values)): Mistake[] {
  const lineCounter = new LineCounter()
  for (const { index } of values.matchAll(/(?<=^|\n)/g)) lineCounter.addNewLine(index)
  const lines = values.split('\n')
  const groups = OPERATORS.values().map(({ kind, weight, pattern, change }) => {
    const all = pieces.flatMap((piece) =>
      [...piece.text.matchAll(pattern(piece) || /(?!)/g)].flatMap(({ 0: text, index }): Mistake[] => {
        const { line, col } = lineCounter.linePos(piece.offset + index)
        const [old = '', changed = text] = [lines[line - 1], change(text, random)]
        const made = old.slice(0, col - 1) + changed + old.slice(col - 1 + text.length)
        return made === old ? [] : [{ kind, line, old, new: made }]
      }),
    )
    const kept = [...Map.groupBy(all, ({ line }) => line).values()].flatMap((onLine) => random.pick(onLine) ?? [])
    return { items: kept, weight }
  })
  return inWeightedOrder(groups, random)
}

export function withMistake(values: string, mistake: Mistake): string {
  const lines = values.split('\n')
  if (lines[mistake.line - 1] !== mistake.old) throw new Error(`Line ${mistake.line} is no longer: ${mistake.old}`)
  return lines.with(mistake.line - 1, mistake.new).join('\n')
}
