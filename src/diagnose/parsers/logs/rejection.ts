import { type Candidate, candidatesIn, isGrave } from './candidates.ts'
import { isServerError, refusalIn, troubleIn } from './connection.ts'
import { isVague, LEAVING, POSITION, TOLERATED } from './wording.ts'

/**
 * What a program may refuse of its settings: a name that it does not know, the form of a value or a file, or something
 * else, in words that would also fit what a server made of the setting.
 */
export type Rejection = 'name' | 'form' | 'other'

const UNKNOWN_NAME =
  /\b(?:unknown|unrecogni[sz]ed|invalid|illegal|bad|no such)(?: (?:long|short|shorthand|config\w*|VM))? (?:flag|(?:sub)?option|directive|keyword)s?\b|\b(?:unknown|unrecogni[sz]ed)(?: config\w*)? (?:field|key|setting|parameter|variable|argument)s?\b|\bunexpected argument|provided but not defined|\boption (?:\S+ is unknown|does not exist)|\bfield (?:\S+ )?not found/i
const MALFORMED =
  /\b(?:syntax|pars(?:er?|ing)) ?error|\bmust be (?:one of|["'])|cannot be converted|invalid syntax|\b(?:ya|to)ml: line \d|\bunmarshal errors|cannot unmarshal|\b(?:invalid|illegal|bad) (?:\S+ )?(?:value|literal|type|number|duration|boolean|integer|choice)\b|not a valid (?:number|duration|boolean|integer)|NumberFormatException|wrong number of arguments|\bexpected\b.*\b(?:got|found|near)\b|\bgot\b.*\bexpected\b|\bunexpected (?:character|token|["'])|\bundefined \w+ ["']/i

/** A language's own words for text that is no number, which no server has a part in. */
export const CONVERSION = /invalid literal|NumberFormatException|strconv\./

/** Other words count in pairs: one that finds fault, and one which says that it is with a setting. */
const FAULT =
  /\b(?:pars(?:e|ing)|un(?:known|recogni[sz]ed|supported|expected)|invalid|illegal|malformed|wrong|duplicated?|not (?:an? )?(?:valid|allowed|supported|recogni[sz]ed)|(?:must|should|cannot) be|missing unit|out of range|too (?:large|small|big|high|low)|while setting)\b/i
const OF_A_SETTING =
  /\b(?:flag|option|argument|directive|parameter|setting|variable|property|config(?:uration)?|line \d+)s?\b|\/\w[\w.-]*:\d+\s/i
export const FLAG = /(?<![\w-])--?[a-z][\w.-]*/gi
/** What a setting may rightly name before it is there, or before it is accepted. */
const AWAITED =
  /\b(?:yet|expired|missing(?! unit)|required|be (?:set|found|read|opened|reached)|unset|credentials?|tokens? (?:is|has)|licen[cs]e|lock|leader|quorum|interface|device)\b/i

/** A file, a module, a right or a port that may yet come, or the answer of a server that may yet change. */
const CIRCUMSTANCE =
  /no such file|ENOENT|(?<!option does not )\bexist|(?<!by a )\b(?:module|plugin)\b(?!\/)|(?<!field (?:\S+ )?)not found|director(?:y|ies)\b|denied|forbidden|\bin use\b|resol[uv]|certificate|\b(?:remote|fetch\w*|download\w*|respon[sd]\w*|request|rpc|SQL\w*|(?:from|to) server)\b/i
/** Programs call a name that does not resolve an invalid value, and so a value that nobody has filled in yet. */
const UNSETTLED = /\b(?:host(?:name)?|addr(?:ess)?|ur[li]|endpoint)s?\b|(["'`])\1|\bempty\b|\bEOF\b/i

/** How a program speaks of its own process. */
const OF_ITSELF = /\b(?:pid|master|signal|JVM|create the (?:\w+ )?virtual machine)\b/gi

const HELP = /\bhelp\b/i

const isOfOthers = (text: string) =>
  (troubleIn(text) ?? 'waiting') !== 'waiting' || refusalIn(text) !== undefined || isServerError(text)

export function rejectionIn(text: string): Rejection | undefined {
  // A flag may be called anything, as `--listen-address` and `--skip-name-resolve` are.
  const prose = text.replace(FLAG, 'flag')
  if (troubleIn(text) || isOfOthers(text) || CIRCUMSTANCE.test(prose) || TOLERATED.test(prose)) return undefined
  if (UNKNOWN_NAME.test(text)) return 'name'
  if (UNSETTLED.test(prose)) return undefined
  if (MALFORMED.test(text)) return 'form'
  return FAULT.test(prose) && OF_A_SETTING.test(prose) && !AWAITED.test(prose) ? 'other' : undefined
}

/** It adds no reason of its own: it says that the program ends, that its configuration is at fault, or where help is. */
function windsUp({ entry: { text, level }, hasReason }: Candidate): boolean {
  if (rejectionIn(text) || isVague(text.replace(OF_ITSELF, ''))) return true
  if (hasReason || CIRCUMSTANCE.test(text)) return false
  const blamesConfig = /\b(?:errors?|fail\w*)\b/i.test(text) && (/\bconfig/i.test(text) || POSITION.test(text))
  return blamesConfig || HELP.test(text) || ((level === 'info' || level === 'warning') && LEAVING.test(text))
}

/**
 * Whether the entry that begins at line `at` is all that a log has against going on. After trouble with another
 * program, a value may be wrong only because it could not be fetched.
 */
export function isSoleReason(lines: readonly string[], at: number): boolean {
  const all = candidatesIn(lines)
  const [reason, ...later] = all.filter(({ entry }) => entry.at >= at)
  // Between its complaint and its advice to ask for help, a program may say anything of itself.
  const banner = later.findLastIndex(({ entry }) => HELP.test(entry.text))
  const isHarmless = (it: Candidate, index: number) =>
    windsUp(it) || it.entry.text === reason?.entry.text || (index < banner && !it.isLogged && !isGrave(it))
  return later.every(isHarmless) && !all.some((it) => [it.entry.text, ...it.messages].some(isOfOthers))
}
