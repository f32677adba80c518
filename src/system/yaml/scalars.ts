const TAG = 'tag:yaml.org,2002:'
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i
const WORDS = new Map<string, unknown>([
  ...spellings('y Y yes Yes YES on On ON true True TRUE', true),
  ...spellings('n N no No NO off Off OFF false False FALSE', false),
  ...spellings(' ~ null Null NULL', null),
  ...spellings('.inf .Inf .INF +.inf +.Inf +.INF', Number.POSITIVE_INFINITY),
  ...spellings('-.inf -.Inf -.INF', Number.NEGATIVE_INFINITY),
  ...spellings('.nan .NaN .NAN', Number.NaN),
])

function spellings(words: string, value: unknown): [string, unknown][] {
  return words.split(' ').map((word) => [word, value])
}

/** A scalar's value for go-yaml: YAML 1.1 without dates and base 60, and with Go's ways to write a number. */
export function typedValue(text: string, isPlain: boolean, tag: string | undefined): unknown {
  if (tag === `${TAG}binary`) return Buffer.from(text, 'base64').toString()
  if (tag ? !['int', 'float', 'bool', 'null'].some((type) => tag === TAG + type) : !isPlain) return text
  if (WORDS.has(text)) return WORDS.get(text)
  if (!/^[-+.\d]/.test(text)) return text
  const integer = integerOf(text)
  if (integer !== undefined) return Number(integer)
  const digits = /^[-+\d]/.test(text) ? text.replaceAll('_', '') : text.replace(/(?<=\d)_(?=\d)/g, '')
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text
}

/** What a key becomes on its way to JSON, where a float keeps only 32 bits. */
export function keyText(text: string, value: unknown): string {
  if (typeof value !== 'number') return String(value)
  const integer = integerOf(text)
  if (integer !== undefined) return String(integer)
  const shortest = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)))
  const float = shortest.find((near) => Math.fround(near) === Math.fround(value)) ?? value
  const isPlain = float === 0 || (Math.abs(float) >= 1e-4 && Math.abs(float) < 1e6)
  return isPlain ? String(float) : float.toExponential().replace(/(?<=e[-+])\d$/, '0$&')
}

/** Undefined beyond 64 bits, where go-yaml reads decimal digits as a float and any others as text. */
function integerOf(text: string): bigint | undefined {
  if (!/^[-+\d]/.test(text) || text.length > 200) return undefined
  const match = /^([-+]?)(?:0([0-7]+)|(0x[\da-f]+|0o[0-7]+|0b[01]+|0|[1-9]\d*))$/i.exec(text.replaceAll('_', ''))
  if (!match) return undefined
  const [, sign, octal, other = ''] = match
  const size = BigInt(octal ? `0o${octal}` : other)
  if (sign === '-') return size <= 2n ** 63n ? -size : undefined
  return size < 2n ** (sign ? 63n : 64n) ? size : undefined
}

const ESCAPED = new Map(
  [...'0abt\tnvfre "\'/\\N_LP'].map((name, index) => [
    name,
    '\0\x07\b\t\t\n\v\f\r\x1b "\'/\\\x85\xa0\u2028\u2029'[index],
  ]),
)
const SPECIAL = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^\r\n])|(?:\\|(?<![^\\][ \t])[ \t]+)?\r?\n[ \t\r\n]*/g

/** The text between double quotes, or undefined if it has an unknown escape. go-yaml also knows `\'`. */
export function unquoted(quoted: string): string | undefined {
  let isValid = true
  const text = quoted.replace(SPECIAL, (found, name: string | undefined) => {
    if (name === undefined) return found.replace(/[^\n]+/g, '').slice(1) || (found.startsWith('\\') ? '' : ' ')
    const code = Number.parseInt(name.slice(1), 16)
    const character = code <= 0x10ffff ? String.fromCodePoint(code) : ESCAPED.get(name)
    isValid &&= character !== undefined
    return character ?? found
  })
  return isValid ? text : undefined
}
