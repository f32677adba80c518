// The words in which controllers tell of health: in a phase, and in the type, reason and message of a condition.

/** What words say, the gravest first: the first that fits decides. */
const MEANINGS = {
  /** No further try will help. */
  refused:
    'invalid|unsupported|not supported|terminal|permanent(?:ly)?|fatal|unrecoverable|irrecoverable|stalled|malformed|misconfigured|rejected|aborted',
  failed: 'fail(?:ed|ure|ures|ing|s)?|err(?:or|ors|ored)?|exception|crash\\w*|broken|faulted|unsuccessful',
  troubled:
    "unable|cannot|can't|could not|unreachable|denied|forbidden|unauthorized|refused|conflict\\w*|time ?out|timed out|exceeded|expired|revoked|lost|orphan\\w*|back ?off|bad|incompatible|not allowed|not permitted|stuck|already (?:claimed|in use)",
  /** Also said of what is merely starting. */
  unwell:
    'degraded|unhealthy|not healthy|impaired|critical|red|(?<!ing )down|offline|disconnected|missing|not found|does not exist|insufficient|inconclusive|non ?compliant|violat\\w+|fallback|unschedulable|blocked|cancell?ed|evicted|killed|action required',
  paused: 'paused|suspended|hibernat\\w+|stopped|halted|disabled|inactive|idle',
  busy:
    'pending|progress(?:ing)?|wait(?:ing)?|awaiting|queued|new|init|' +
    '(?:re)?(?:creat|provision|initiali[sz]|initiat|start|install|deploy|updat|upgrad|reconcil|configur|bootstrapp|prepar|unpack|process|sync|scal|expand|resiz|roll|migrat|restor|recover|delet|terminat|issu|build|apply|connect|sett|import|clon|promot|modify|launch|try|schedul|validat|balanc|attach|synchroni[sz]|resum|drain)ing',
  /** Not so, with no word of why. */
  unmet: 'no|not|non|never|un\\w+ed|unready|unavailable|out of sync',
  well: 'ready|running|healthy|available|active|succe\\w+|complete|done|bound|ok|okay|green|up|online|operational|stable|valid|compliant|serving|normal|true|in sync|\\w{3,}ed',
} as const

export type Meaning = keyof typeof MEANINGS

const PATTERNS = Object.entries(MEANINGS).map(
  ([meaning, words]) => [meaning as Meaning, new RegExp(`\\b(?:${words})\\b`)] as const,
)
const DENIED_FAULT =
  /\b(?:no|not|without|0|zero) (?:\w+ )?(?:err|fail|degrad|conflict|violat|fallback|stalled|paused|suspended|expired)\w*/g
/** A tally, as in `Failed: 0, Cancelled 0`. In `failed: 0/3 nodes` the number is of something else. */
const NONE_COUNTED = /\b[a-z]+[:=]? ?0(?=[,;)]|\.?$)/gi
/** Work that is over, as in `ProvisioningSucceeded`. */
const FINISHED = /\b(?!pending|a?waiting)(?:init|\w+ing) (?:complete|completed|succeeded|successful|finished|done)$/
/** A message may be a whole stack trace, and says what happened at its start. */
const LONGEST = 400

/** `example.com/ReconcileError`, `RECONCILE_ERROR` and `reconcile-error` all end in `reconcile error`. */
export function wordsOf(text: unknown): string {
  return (typeof text === 'string' ? text : '')
    .slice(0, LONGEST)
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z\d']+/g, ' ')
    .trim()
}

export function meaningOf(text: unknown): Meaning | undefined {
  const said = typeof text === 'string' ? text.slice(0, LONGEST).replace(NONE_COUNTED, '') : ''
  const words = wordsOf(said).replace(DENIED_FAULT, 'ok').replace(FINISHED, 'ok')
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0]
}

/** What a condition means when it is true. In `FailureDomainsReady` the first words only name a part. */
export function polarityOf(type: unknown): Meaning | undefined {
  const isOfPart = /^(?!.*\b(?:no|not|non|never|for|to|waiting|pending)\b).* (?:ready|available|healthy|configured)$/
  return isOfPart.test(wordsOf(type)) ? 'well' : meaningOf(type)
}
