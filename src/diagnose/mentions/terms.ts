/** What a program, a probe or a controller says of a failure. */
export interface Complaint {
  /** The message. */
  text: string
  /** All the lines of its log entry. */
  lines?: readonly string[]
  /** Those lines are a stack trace. */
  shape?: 'trace'
}

/** A piece of a complaint that may be a piece of a setting. */
export interface Term {
  text: string
  /** How unlikely it is to be there by chance. */
  weight: number
  /** Its place in the message, by the colons before it. A cause comes after what it was the cause of. */
  clause: number
  /** `name`: only as the name of a setting. `start`: the message has cut it short. `file`: only in a file. */
  only?: 'name' | 'start' | 'file'
}

const WEIGHTS = { quoted: 5, flag: 5, labelled: 4.5, name: 4, path: 4, phrase: 3.5, number: 3, word: 1.5, digit: 0.75 }
const MOST_TERMS = 60
const LONGEST_MESSAGE = 2000

/** The words that any failure is told in. */
const FILLER = new Set(
  `a an the and or not no nor of in on at to for from with by as is are was were be been has have had it its this that
  these if but when while because due must should may can could cannot will would does did do only any all one more than
  such please see use using used try error errors err exception fatal panic warning fail fails failed failure unable
  invalid valid unknown unrecognized unrecognised unexpected expected unsupported illegal bad wrong missing required found
  set defined provided specified given allowed permitted denied refused exist exists already empty parse parsing parsed
  load loading read reading open opening start starting create creating run running get got file files directory line
  column config configuration value values field key flag option options argument arguments parameter directive variable
  property type string int integer number true false null nil none yaml json syntax unmarshal decode convert into near
  connect connection connecting server client command exit exiting code status main usage tcp udp http https dial
  listen bind address host port name user`.split(/\s+/),
)

const QUOTED = /(?<!\w)(?:"([^"\n]{1,300})"|'([^'\n]{1,300})'|`([^`'\n]{1,300})[`']|[‘“«]([^’”»\n]{1,300})[’”»])(?!\w)/g
const CHUNK = /[\w@%+~./:=*$-]+/g
/** The word after one of these is what the message is about, though it is not quoted. */
const LABEL =
  /(?:\b(?:field|key|flag|option|argument|directive|parameter|property|variable|setting|attribute|value|named?|module|plugin|class|user|role|database|table|host|lookup)s?:?|\b(?:unknown|unrecogni[sz]ed|invalid|unsupported|undefined|illegal|bad|no such)(?: [a-z]+){1,2}:?|\b(?:got|found|not):?) $/i
/** What it would have taken instead is not what it was given. */
const ALTERNATIVES =
  /\b(?:did you mean|maybe you meant|perhaps you|try ['"`]|(?:must be |expected |valid |allowed |supported |possible |accepted )(?:one of|(?:values|options|choices|fields|keys)\b)|one of:|choose from|in type [\w.]+).*?(?=\bgot\b|\bbut\b|\)|$)/gi
const EXPECTED =
  /\b(?:(?:must|should) be|expect(?:ed|ing|s)|wanted|accepts?)(?: either)?(?:(?:,? or|,)? (["'`])[^"'`]{1,40}\1)+/gi
/** The request that a server was answering, which the kubelet or a test chose. */
const REQUEST = /\b(?:GET|HEAD|POST|PUT) \/\S*(?: HTTP\/[\d.]+)?|, (?:client|host|referr?er): \S+/g
const OF_A_PATH =
  /no such|not ?found|exist|denied|permi|read-only|director|\b(?:open|stat|access|find|load|read|writ|creat|mkdir|chdir|lock)|\bE[A-Z]{4,}\b/i
/** A bug, whose words are the names in a program's source, or a machine that has run out of something. */
const OF_NO_SETTING =
  /AttributeError|NameError|ReferenceError|NullPointerException|Cannot read propert|is not a function|nil pointer|cannot import name|undefined method|no space left|too many open files/i
/** What a database holds is made by files of SQL, and may be named like any setting. */
const OF_A_SCHEMA = /\b(?:relation|table|column|index|constraint) ["'`][^"'`]+["'`]/gi
/** Numbers that count lines, or name an error. */
const POSITIONS =
  /\blast key "[^"]*"|\b(?:answered|returned|HTTP\S*) [45]\d\d\b|\b[45]\d\d(?= (?:Internal|Bad|Not|Service|Gateway|Unauth|Forbidden))|\b(?:line|column|col|offset|position|char(?:acter)?|errno|error|code|status|base|pid)[ :#=]{1,3}-?\d+|(?<=\.[a-z]{1,6}):\d{1,3}(?::\d+)?\b|\(\d+(?=: )/gi

function weightOf(token: string): number {
  if (/^--?[A-Za-z]/.test(token)) return WEIGHTS.flag
  if (/^-?\d+$/.test(token)) return token.length > 2 ? WEIGHTS.number : WEIGHTS.digit
  if (!/[A-Za-z\d]/.test(token) || FILLER.has(token.toLowerCase())) return 0
  if (token.includes('/')) return WEIGHTS.path
  if (/[\d_.:=+-]|[a-z][A-Z]/.test(token)) return WEIGHTS.name
  return token.length > 2 ? WEIGHTS.word : 0
}

/** A token, and the pieces of it that may have been given by themselves. */
function* piecesOf(token: string, weight: number): Generator<[string, number]> {
  yield [token, weight]
  const flag = /^--?([A-Za-z][^=]*)/.exec(token)?.[1]
  // Go prints one dash whatever it was given.
  if (flag && flag.length > 1) yield [flag, weight * 0.95]
  const pieces = token.split(/:\/\/|[=:@,\s]+/)
  for (const piece of pieces.length > 1 ? pieces : []) yield* piecesOf(piece, Math.min(weightOf(piece), weight) * 0.9)
  if (pieces.length > 1) return
  const steps = token.split('/')
  if (steps.length > 1) {
    for (let cut = 1; cut < Math.min(steps.length, 8); cut++) {
      const [folder, rest] = [steps.slice(0, -cut).join('/'), steps.slice(cut).join('/')]
      if (folder.includes('/')) yield [folder, weight * 0.85]
      if (token.startsWith('/')) yield [rest, Math.min(weight, weightOf(rest)) * 0.85]
    }
    const stem = /([\w-]+)\.\w{1,5}$/.exec(token)?.[1]
    if (stem) yield [stem, Math.min(weight, weightOf(stem)) * 0.8]
    return
  }
  // The last step of a path of keys is what a nested file has on the line.
  const last = /^[A-Za-z][\w[\]-]*(?:\.[\w[\]-]+)*\.([A-Za-z][\w-]{2,})(?:\[\d+\])?$/.exec(token)?.[1]
  if (last) yield [last, weight * (weightOf(last) > WEIGHTS.word ? 0.85 : 0.6)]
}

/** Everything in a message that could be the name or the value of a setting, the weightiest first. */
export function termsIn(message: string): Term[] {
  if (OF_NO_SETTING.test(message)) return []
  const blank = (text: string) => ' '.repeat(text.length)
  const text = message
    .slice(0, LONGEST_MESSAGE)
    .replace(ALTERNATIVES, blank)
    .replace(EXPECTED, blank)
    .replace(REQUEST, blank)
    .replace(POSITIONS, blank)
  const unquoted = text.replace(QUOTED, blank)
  const colons = [...unquoted.matchAll(/: /g)].map(({ index }) => index)
  const terms = new Map<string, Term>()
  const isOfPath = OF_A_PATH.test(text)
  const add = (token: string, weight: number, at: number, only?: Term['only']) => {
    const clause = colons.filter((colon) => colon < at).length
    const all: Iterable<[string, number]> = only ? [[token, weight]] : piecesOf(token, weight)
    for (const [piece, own] of all) {
      const known = terms.get(piece)
      if (own === 0 || !piece || piece === '0.0.0.0') continue
      // A path in any other message says only where the mistake is.
      if (!isOfPath && token.startsWith('/') && piece !== token && !token.includes(':')) continue
      const both = known && { weight: Math.max(own, known.weight), only: known.only && only }
      terms.set(piece, { text: piece, weight: own, clause, only, ...both })
    }
  }

  const nested = (match: RegExpExecArray) => match[0].slice(1, -1).matchAll(QUOTED)
  for (const match of text.matchAll(QUOTED)) {
    for (const inner of nested(match)) add(inner[0].slice(1, -1), WEIGHTS.quoted, match.index)
    const quoted = (match.slice(1).find(Boolean) ?? '').trim()
    // A few words in quotes are a line of a file, and not a sentence.
    const words = quoted.split(/\s+/)
    for (const word of words.length <= 4 ? words.filter(weightOf) : [])
      add(word, Math.min(WEIGHTS.phrase, word.length), match.index)
    const start = /^(.{3,}?)(?:\.{3}|…)$/.exec(quoted)?.[1]
    const weight = /\w{2}|\w.*\w/.test(quoted) ? WEIGHTS.quoted : /\w/.test(quoted) ? WEIGHTS.number : WEIGHTS.digit
    // getopt quotes the letter of a flag.
    const isLetter = /^\w$/.test(quoted) && text.endsWith('-- ', match.index)
    add(
      start ?? (isLetter ? `-${quoted}` : quoted),
      isLetter ? WEIGHTS.flag : weight,
      match.index,
      start ? 'start' : undefined,
    )
  }
  let words: string[] = []
  for (const { 0: chunk, index } of text.matchAll(CHUNK)) {
    const token = chunk.replace(/^[:=*]+|[.:=*]+$/g, '')
    const before = text.slice(Math.max(0, index - 40), index)
    const standsAlone = /(?:^|: |[[<(])$/.test(before) && /^(?:[\]>)]|:? *$|: )/.test(text.slice(index + token.length))
    const weight = weightOf(token)
    const isLabelled = weight >= WEIGHTS.word && (LABEL.test(before) || (standsAlone && index > 0))
    add(token, isLabelled ? Math.max(weight, WEIGHTS.labelled) : weight, index)
    if (/^\w$/.test(token) && before.endsWith('-- ')) add(`-${token}`, WEIGHTS.flag, index)
    // Prose for a name, as "scrape timeout" is for `scrape_timeout`.
    words = /^[A-Za-z]{2,}$/.test(token) && /\w $/.test(before) ? [...words.slice(-2), token] : [token]
    for (const phrase of [words.slice(-2), words.slice(-3)]) {
      const isTelling = phrase.length > 1 && phrase.some((word) => weightOf(word) > 0)
      if (isTelling) add(phrase.join(' '), WEIGHTS.phrase, index, 'name')
    }
  }
  for (const [named] of text.matchAll(OF_A_SCHEMA)) {
    const term = terms.get(named.replace(/^\w+ .|.$/g, ''))
    if (term) term.only = 'file'
  }
  return [...terms.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_TERMS)
}

/** It does not know a name, whatever value came with it. */
export const REJECTS_NAME =
  /\b(?:unknown|unrecogni[sz]ed|unsupported|unexpected|invalid|illegal|bad|no such|undefined|extra|additional|ambiguous)(?: (?!value|for|in|of|to)[a-z]+){0,2} (?:flag|option|argument(?! ["'`][^-])|directive|field|key(?:word)?|parameter|variable|propert(?:y|ies)|setting|command|attribute|input)s?\b|provided but not defined|\bis unknown|not (?:recogni[sz]ed|supported)|\b(?:field|key|option)\b.{0,80}\bnot found|(?:is|are) not (?:allowed|permitted)|has invalid keys/i

/** It lacks something. */
export const LACKS =
  /\bnot (?:been )?(?:set|found|defined|provided|specified|given|present|configured)|missing|required|must (?:be (?:set|defined|provided|specified)|specify|provide|set)|need to (?:specify|set)|no such|no module|KeyError|undefined|unset|unbound|empty|non-?existent|does ?n[o']t exist|(?:cannot|can't|could ?n[o']t|unable to|failed to) (?:find|open|read|stat|access|locate|chdir|resolve placeholder)|ENOENT|NotFound|NoSuch/i

/** A folder that it may not make is one that no volume provides. */
export const CLOSED = /permission denied|read-only file|EACCES|EROFS/i
