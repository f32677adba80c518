import { type Candidate, candidatesIn } from './candidates.ts'
import { isServerError, refusalIn, troubleIn } from './connection.ts'
import { isVague, LEAVING, POSITION, TOLERATED } from './wording.ts'

/** What a program may refuse of its settings: a name that it does not know, or the form of a value or a file. */
export type Rejection = 'name' | 'form'

const REJECTIONS: readonly [Rejection, RegExp][] = [
  [
    'name',
    /\b(?:unknown|unrecogni[sz]ed|invalid|illegal|bad|no such)(?: (?:long|short|shorthand|config\w*|VM))? (?:flag|(?:sub)?option|directive|keyword)s?\b|\b(?:unknown|unrecogni[sz]ed)(?: config\w*)? (?:field|key|setting|parameter|variable|argument)s?\b|\bunexpected argument|provided but not defined|\boption (?:\S+ is unknown|does not exist)|\bfield (?:\S+ )?not found/i,
  ],
  [
    'form',
    /\b(?:syntax|pars(?:er?|ing)) ?error|\bmust be (?:one of|["'])|cannot be converted|invalid syntax|\byaml: line \d|\btoml: line \d|\bunmarshal errors|cannot unmarshal|\b(?:invalid|illegal|bad) (?:\S+ )?(?:value|literal|type|number|duration|boolean|integer|choice)\b|not a valid (?:number|duration|boolean|integer)|NumberFormatException|wrong number of arguments|\bexpected\b.*\b(?:got|found|near)\b|\bgot\b.*\bexpected\b|\bunexpected (?:character|token|["'])|\bundefined \w+ ["']/i,
  ],
]

/** A file, a module, a right or a port that may yet come, or the answer of a server that may yet change. */
const CIRCUMSTANCE =
  /no such file|ENOENT|(?<!option does not )\bexist|(?<!by a )\b(?:module|plugin)\b|(?<!field (?:\S+ )?)not found|director(?:y|ies)\b|denied|forbidden|\bin use\b|resol[uv]|certificate|\b(?:remote|fetch\w*|download\w*|respon[sd]\w*|request|rpc|SQL\w*|(?:from|to) server)\b/i
/** Programs call a name that does not resolve an invalid value, and so a value that nobody has filled in yet. */
const UNSETTLED = /\b(?:host(?:name)?|addr(?:ess)?|ur[li]|endpoint)s?\b|(["'`])\1|\bempty\b|\bEOF\b/i

/** How a program speaks of its own process. */
const OF_ITSELF = /\b(?:pid|master|signal|JVM|create the (?:\w+ )?virtual machine)\b/gi

const isOfOthers = (text: string) =>
  (troubleIn(text) ?? 'waiting') !== 'waiting' || refusalIn(text) !== undefined || isServerError(text)

export function rejectionIn(text: string): Rejection | undefined {
  if (troubleIn(text) || isOfOthers(text) || CIRCUMSTANCE.test(text) || TOLERATED.test(text)) return undefined
  const [kind] = REJECTIONS.find(([, pattern]) => pattern.test(text)) ?? []
  return kind === 'form' && UNSETTLED.test(text) ? undefined : kind
}

/** It adds no reason of its own: it says that the program ends, that its configuration is at fault, or where help is. */
function windsUp({ entry: { text, level }, hasReason }: Candidate): boolean {
  if (rejectionIn(text) || isVague(text.replace(OF_ITSELF, ''))) return true
  if (hasReason || CIRCUMSTANCE.test(text)) return false
  const blamesConfig = /\b(?:errors?|fail\w*)\b/i.test(text) && (/\bconfig/i.test(text) || POSITION.test(text))
  return blamesConfig || /\bhelp\b/i.test(text) || ((level === 'info' || level === 'warning') && LEAVING.test(text))
}

/**
 * Whether the entry that begins at line `at` is all that a log has against going on. After trouble with another
 * program, a value may be wrong only because it could not be fetched.
 */
export function isSoleReason(lines: readonly string[], at: number): boolean {
  return candidatesIn(lines).every((it) =>
    it.entry.at > at ? windsUp(it) : ![it.entry.text, ...it.messages].some(isOfOthers),
  )
}
