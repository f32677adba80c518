const anyOf = (words: string) => new RegExp(String.raw`(?<![\w-])(?:${words})(?![\w-])`, 'i')

export const BAD_FLAG =
  /\b(?:unknown|unrecognized|unrecognised|invalid|illegal|unexpected|no such|bad) (?:shorthand |long |short )?(?:flag|option|argument|command)s?\b|flag provided but not defined|flag needs an argument|requires an argument/i

/** Says that something went wrong. */
const FAILURE = anyOf(
  `errors?|fail(?:s|ed|ure)?|fatal|exception|cannot|can ?not|can't|could ?n[o']t|unable|abort(?:ed|ing)|crashed|panicked|problem|not ok`,
)
/** Says what is wrong. */
const REASON = anyOf(
  [
    'un(?:known|recogni[sz]ed|expected|supported|defined|declared|bound|authori[sz]ed|reachable|resolv\\w+|terminated|closed|matched|parsable|marshal)',
    'invalid|illegal|incorrect|incompatible|insufficient|malformed|bad|wrong|missing|required|requires|mandatory|duplicated?|conflicts?',
    'denied|refused|rejected|forbidden|expired|mismatch|corrupt(?:ed)?|read-only|timed out|exceeded|exceeds|expected|expects|expecting|must|should be',
    "(?:not|cannot|\\w+n't|never) (?:an? |be |been )?(?:found|set|exist|permitted|allowed|supported|valid|defined|recogni[sz]ed|registered|specified|provided|known|match|directory|number|writable|readable|empty|converted|contain)",
    "(?:does|is)n't|does not|(?:is |(?<=: ))not an?|(?:cannot|can't|could ?n[o']t|unable to|failed to) (?:find|locate|resolve|convert)|(?:there is|has) no",
    'no (?:such|space|route|module)|no \\w+ (?:\\w+ )?(?:found|given|specified|defined|provided)|already (?:in use|exists)|in use',
    'too (?:many|few|long|short|large|small|big|low|high)|out of (?:memory|range)|(?:syntax|parse|format) (?:error|exception)|authentication failed|segmentation fault',
  ].join('|'),
)
const ERRNO = /\bE(?:CONN[A-Z]+|ADDR[A-Z]+|NOTFOUND|NOENT|ACCES|PERM|ROFS|TIMEDOUT|AI_AGAIN)\b/
const EXCEPTION_CLASS = /\b[A-Z][A-Za-z]{1,60}(?:Exception|Error)\b/g

/** The name of an exception is often all of its reason, as with UnknownHostException. */
const spelledOut = (text: string) => text.replace(EXCEPTION_CLASS, (name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))

export function givesReason(text: string): boolean {
  return REASON.test(spelledOut(text)) || ERRNO.test(text) || BAD_FLAG.test(text)
}

export function complains(text: string): boolean {
  return FAILURE.test(spelledOut(text)) || givesReason(text) || /^\/\S+:(?: line )?\d+: /.test(text)
}

const NAMED =
  /(?<!\w)["'`]([^"'`]{1,200})["'`]|(?<![\w/])(\/[\w.-]+\/[\w./-]*\w)|(?<![\w-])(--[a-z][\w.-]+)|(?::|\bport:? )(\d{2,5})\b|\b([A-Z][A-Z\d]*_[A-Z\d_]+)\b/g

/** What a text points at: quoted words, paths, flags, ports and variables. */
export function namesIn(text: string): string[] {
  return Array.from(text.matchAll(NAMED), (match) => match.slice(1).find(Boolean) ?? '')
}

/** A place in a file. */
export const POSITION = /\bline:? *\d|\w\.(?!go:|c:|rs:|java:)[a-z]{2,10}["']?[:(] ?\d{1,4}\b/i

/** The program says that it carries on. */
export const TOLERATED = anyOf(
  'continuing|ignor(?:ing|ed)|optional|falling back|skipping|non-?fatal|deprecated|using (?:the )?defaults?',
)

/** Tells the reader what to do about a failure that stands elsewhere. */
export const ADVICE =
  /^(?:please|try|see|check|make sure|ensure|consider|you (?:can|may|might|should)|if (?:you|this)|to (?:fix|see|disable)|for (?:more|further)|do you|are you|is (?:the|another)|more (?:help|info))\b/i

/** Something went well. */
export const SUCCESS = anyOf(
  'connected|established|ready|started|listening|success(?:ful(?:ly)?)?|succeeded|done|completed?|ok',
)

/** What is logged on the way out. */
export const LEAVING =
  /\b(?:shut(?:ting)? ?down|stop(?:ping|ped)|clos(?:ing|ed)|exit(?:ing|ed)|terminat|abort|giving up|destroy|clean(?:ing )?up|(?:good)?bye)/i

/** Reports that there were errors, or that the configuration is at fault, and leaves the reason to another entry. */
export const SUMMARY =
  /\b(?:contains|has|had|more|\d+|previous|fatal) errors?\b|\babove\b|\baborting\b|\bexiting\b|\bconfig(?:uration)?\b/i

/** Words of which a line such as "startup failed, exiting with status 1" is wholly made. */
const VAGUE =
  /\b(?:(?:invalid|bad) config(?:uration)?|abnormally|fatal|errors?|err|critical|exception|unhandled|uncaught|unexpected(?:ly)?|exit(?:s|ed|ing)?|abort(?:ed|ing)?|fail(?:s|ed|ure)?|giving|up|shut(?:ting)?|down|shutdown|terminat\w+|stopp\w+|quitting|bye|start(?:up|ing)?|run(?:ning)?|boot|initiali[sz]\w+|init|application|app|server|service|process|worker|command|program|job|migrations?|tests?|main|status|code|non-zero|with|due|to|the|an?|in|of|during|while|has|was|will|see|above|logs?|for|details|previous|unrecoverable|occurred|now|cannot|can't|unable|could|not|continue|reason|description|\d+)\b|[^\p{L}\p{N}]+/giu

/** A piece of a data structure, as in a crash report. */
const DUMP = /^(?:\w+: )?[[{]+\w+,\S*$/

export function isVague(text: string): boolean {
  return DUMP.test(text) || text.replace(VAGUE, '') === ''
}
