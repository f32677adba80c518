import { LEVEL_WORDS, type Level, levelNamed } from './level.ts'
import { complains } from './wording.ts'

/** A line without what its logger put before the message. */
export interface Headed {
  /** It keeps its indentation. */
  message: string
  level?: Level
  /** Whether a time stood before it, which shows that a logger began the line. */
  timed: boolean
}

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)'
const DATE = String.raw`\d{2,4}[-/.]\d\d[-/.]\d{2,4}|\d{6,8}|\d\d?[-/ ]${MONTH}(?:[-/ ]\d{4})?|(?:[A-Z][a-z]{2},? )?${MONTH} +\d\d?(?:,? \d{4})?`
const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?: [AP]M)?(?:Z| ?[+-]\d\d:?\d\d)?(?: (?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?(?: 20\d\d\b)?`
/** A time of day with its date, or seconds since 1970. */
export const TIME = String.raw`(?:(?:${DATE})(?:[T_:]| +| - ))?${CLOCK}|\b1\d{9}(?:\d{3})?(?:\.\d+)?\b|\b1\.\d+e\+09`

const HAS_TIME = new RegExp(TIME)
const CAPITALS = LEVEL_WORDS.toUpperCase()
const LEVEL_INSIDE = new RegExp(String.raw`^.(?:\w*:)?\s*(${LEVEL_WORDS})\s*.$`, 'i')
const LEVEL_BESIDE_TIME = new RegExp(String.raw`\b(${CAPITALS}|[DIWEC](?= \d))\b`)
const piece = (source: string, flags = '') => new RegExp(String.raw`\s*(?:${source})`, `y${flags}`)

const STAMP = piece(String.raw`(?:[IWEF]\d{4,8} |[DIWEF], )?(?:${TIME})[:,]?(?=\s|\||$)`)
const BRACKETS = piece(String.raw`(?:[DIWEF], )?(\[[^[\]]{0,80}\]+|\([^()]{0,40}\)|<[^<>]{0,40}>):?(?=[\s[(<]|$)`)
/** In small letters a level needs a mark after it, as "error loading" begins a message. */
const MARKED_LEVEL = piece(
  String.raw`(?:PHP )?(${LEVEL_WORDS})(?: error)?(?::[a-z_][\w.]*:(?=[^\s\d])| ?:(?![:\d])|!|(?=\t|  ))`,
  'i',
)
const BARE_LEVEL = piece(
  String.raw`(${CAPITALS})(?:\[\d+\]|(?=[\s|]|$))|([DINWEC])(?: \||!)(?= )|(?:level|lvl)=(\w+)(?= (?![\w.]+=))`,
)
/** A process, thread or caller, or a mark between two fields. */
const FILLER = piece(
  String.raw`(?:(?!(?<=\s{3})[-*] )[-|:*#>=]{1,3}|\d+#\d+:|\d+:[A-Z]|\*\d+|[pt]id[=:]\S+|\d+(?= +(?:---|[[(]|\S+:\d+\]))|[\w./@-]+\.(?:go|c|cc|cpp|rs|java|py):\d+[\]:]?)(?=\s|$)|\|`,
)
/** A dotted name is a logger's, unless it is an exception's, a setting's or a host's. */
const LOGGER = piece(
  String.raw`(?![\w.$]*(?:Exception|Error)\b)(?:(?:[a-z]\w*\.)+[A-Z][\w$.]*(?::\d+)?:?(?= )|[\w.$]+(?::[\w<>]+:\d+)?(?= +[-:] )|[a-z]\w*(?:::[a-z]\w*)+:|(?<=\t|^)[\w./-]+(?=\t))`,
)
/** A program, host or logger: part of the header only when a time or a level follows. */
const NAME = piece(String.raw`(?!\S*\.(?:conf|cnf|cfg|ini|ya?ml|json|toml|xml|sql)\b)[\w./@-]+(?:\[[\d:]+\])?:?(?=\s)`)
/** Brackets that hold the subject of the message. */
const SUBJECT = /^(?!.*\.(?:c|cc|cpp|h|go|rs|py|java):\d)(?:.*\/\S*\.\w|.line \d|.[a-z][\w.-]*:\d{2,5}.$)/
const PREDICATE = /\s*(?:is|was|has|must|should|does|not)\b|\s*$/y
/** Compilers and interpreters put the level after the place that they complain of. */
const AFTER_PLACE = new RegExp(String.raw`^(\S+:\d+:) (${LEVEL_WORDS}): +`, 'i')
/** What an operator can put in a header has no end, but a level in capitals shows where it stops. */
const BEFORE_LEVEL = new RegExp(String.raw`^[^"'/]{1,50}?\s(?=(?:${CAPITALS}|DETAIL|HINT|CONTEXT|STATEMENT): )`)
const MOST_PIECES = 12

/** Takes pieces off the front of a line for as long as they can be told from a message, in whatever order they come. */
export function withoutHeader(line: string): Headed {
  let at = 0
  let end = 0
  let level: Level | undefined
  let timed = false
  let names = 0
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at
    const match = pattern.exec(line)
    if (match) at = pattern.lastIndex
    return match
  }
  for (let count = 0; count < MOST_PIECES; count++) {
    const from = at
    // After a plain word, a word for a level is more likely part of a sentence.
    const afterWord = names > 0 && /\w/.test(line[at - 1] ?? '')
    let stated: Level | undefined
    let isTime = false
    const stamp: RegExpExecArray | null = timed ? null : take(STAMP)
    const brackets: string | undefined = stamp ? undefined : take(BRACKETS)?.[1]
    if (stamp) {
      isTime = true
      stated = levelNamed(/^([A-Z])[\d,]/.exec(stamp[0])?.[1])
    } else if (brackets) {
      isTime = !timed && HAS_TIME.test(brackets)
      stated = levelNamed((isTime ? LEVEL_BESIDE_TIME : LEVEL_INSIDE).exec(brackets)?.[1])
      PREDICATE.lastIndex = at
      if (!isTime && !stated && (SUBJECT.test(brackets) || (/[a-z]/.test(brackets) && PREDICATE.test(line)))) break
    } else {
      const word = (afterWord ? null : take(MARKED_LEVEL)) ?? (afterWord && !timed ? null : take(BARE_LEVEL))
      stated = levelNamed(word?.slice(1).find(Boolean))
      if (!word && !(count > 0 && take(FILLER)) && !(end > 0 && take(LOGGER)) && !take(/\d+:[A-Z](?= )/y)) {
        if (level || ++names > 2 || !take(NAME)) break
      }
    }
    if (at === from) break
    // Only a logger's own line begins with a plain word and a time; "started at 10:00:00" is a sentence.
    if (isTime && names > 1) break
    timed ||= isTime
    level ??= stated
    if (isTime || stated) names = 0
    if ((timed || level) && names === 0) end = at
  }
  const message = end === 0 ? line : line.slice(end).replace(/^[ \t]/, '')
  const unknown = timed && !level ? BEFORE_LEVEL.exec(message)?.[0] : undefined
  if (unknown && !complains(unknown)) return { ...withoutHeader(message.slice(unknown.length)), timed }
  const [prefix, place, word] = (level ? null : AFTER_PLACE.exec(message)) ?? []
  if (prefix) return { message: `${place} ${message.slice(prefix.length)}`, level: levelNamed(word), timed }
  return { message, level, timed }
}
