// How a resource is doing, by the habits that controllers share. Nothing here knows a kind or a vendor.
import { conditionOf, isMapping, type KubeObject, valueAt } from '../model/kube.ts'
import { childrenOf, isEmpty } from '../model/tree.ts'
import type { Readiness } from './readiness.ts'
import { type Meaning, meaningOf, polarityOf, wordsOf } from './status-words.ts'

type Fields = Record<string, unknown>

/** What one field or condition says. */
interface Sign {
  meaning: Meaning
  /** It speaks for the whole resource, as `phase` and `Ready` do, and not for a part or a past operation. */
  whole: boolean
  /** It falls short of saying so: a count, or a condition that no controller has decided. */
  hint?: boolean
  /** It says that a part is not ready, which a `phase` often leaves out of account. */
  isPartDown?: boolean
  reason: string
  message: string
}

const FAILURES: readonly (Meaning | undefined)[] = ['refused', 'failed', 'troubled']
const FAULTS: typeof FAILURES = [...FAILURES, 'unwell']
const WHOLE_CONDITION =
  /^(?:resource |app |cluster )?(?:(?:not )?ready|available|healthy|succeeded|synced|reconciled|reconcile (?:success|error|failed)|accepted|admitted|programmed|resolved refs|established|installed|valid|degraded|failed|failure|error|invalid|stalled|terminal|reconciling|progressing|in progress|paused|suspended)$/
const STATE_FIELD = /\b(?:phase|state|status|health|result|compliant)$/
const WHOLE_FIELD = /^(?:(?:current|overall|health) )?(?:phase|state|status|health)$|^(?:ready|healthy|available)$/
const READY_FIELD = /^(?:is )?(?:ready|healthy|available)(?: to use)?$/
const ERROR_FIELD = /^(?:\w+ )?(?:errors?|failure)(?: (?:message|msg|reason))?$/
/** A count of what is broken now. One of tries stays as it is after a success. */
const FAILED_PARTS = /^(?!.*\b(?:checks|attempts|tries|retries)\b)(?:failed \w+(?: count)?|\w+ failed)$/
/** Of what was, or of what was asked for. */
const NOT_NOW = /\b(?:history|previous|desired|target|spec|events)\b/

const textOf = (value: unknown) => (typeof value === 'string' ? value : '')
const joined = (...parts: unknown[]) => [...new Set(parts.map(textOf).filter(Boolean))].join(': ')
const isTrue = (value: unknown) => value === true || /^true$/i.test(textOf(value))
const isFalse = (value: unknown) => value === false || /^false$/i.test(textOf(value))
const isScalar = (value: unknown) => typeof value !== 'object'

/** Some controllers write the generation as a string, and some a hash in its place. */
export function isBehind(observed: unknown, { metadata }: KubeObject): boolean {
  return isScalar(observed) && /^\d{1,7}$/.test(String(observed)) && Number(observed) < (metadata.generation ?? 0)
}

/** Why something is not so. A reason is a controller's considered word, and a message often quotes a passing error. */
function whyNot({ reason, message, severity }: Fields): Meaning | undefined {
  if (severity === 'Info') return undefined
  const stated = meaningOf(reason)
  if (stated === 'failed' || (severity === 'Error' && stated !== 'refused')) return 'troubled'
  if (stated && stated !== 'well' && stated !== 'unmet') return stated
  return FAILURES.includes(meaningOf(message)) ? 'troubled' : undefined
}

function signOfCondition(condition: Fields): Sign | undefined {
  const { status, reason, message } = condition
  const type = textOf(condition.type).replace(/^.*[./]/s, '')
  const words = wordsOf(type)
  const sign = (meaning: Meaning, hint?: boolean): Sign => ({
    meaning,
    whole: WHOLE_CONDITION.test(words),
    hint,
    reason: textOf(reason) || (isTrue(status) ? type : `Not${type}`),
    message: joined(reason, message) || `${type}=${isScalar(status) ? status : ''}`,
  })
  const polarity = polarityOf(type)
  const why = whyNot(condition)
  if (/\b(?:warning|deprecat)/.test(words)) return undefined
  if (polarity === 'unmet') return isTrue(status) ? sign(why ?? 'unmet') : undefined
  if (polarity === 'busy') {
    if (isTrue(status)) return /available|complete|succe/i.test(textOf(reason)) ? undefined : sign('busy')
    if (!isFalse(status)) return undefined
    return FAILURES.includes(meaningOf(reason)) ? sign('troubled') : { ...sign('well', true), whole: false }
  }
  if (polarity && polarity !== 'well') {
    if (isTrue(status)) return sign(polarity)
    return isFalse(status) ? { ...sign('well', true), whole: false } : undefined
  }
  // That it is over does not say that it went well.
  const hasEndedBadly = /^(?:completed?|finished|done)$/.test(words) && meaningOf(reason) === 'failed'
  if (isTrue(status)) return sign(hasEndedBadly ? 'troubled' : 'well')
  // Either way round may be the good one for a type in words that are not known.
  if (!polarity && !FAULTS.includes(why) && !WHOLE_CONDITION.test(words)) return undefined
  const isUndecided = !isFalse(status) && words !== 'ready' && !FAULTS.includes(why)
  return {
    ...sign(why ?? 'unmet', isUndecided),
    isPartDown: isFalse(status) && / (?:healthy|ready|available)$/.test(words),
  }
}

function signsOfConditions(conditions: unknown, object: KubeObject): Sign[] {
  const listed = isMapping(conditions)
    ? Object.entries(conditions).map(([type, it]) => isMapping(it) && { type, ...it })
    : conditions
  // Some controllers append, so that the last of a type is the one that holds.
  const latest = new Map([listed].flat().flatMap((it) => (isMapping(it) ? [[it.type, it] as const] : [])))
  const changedAt = (condition?: Fields) => Date.parse(textOf(condition?.lastTransitionTime))
  const readyAt = changedAt([...latest.values()].find((it) => wordsOf(it.type) === 'ready' && isTrue(it.status)))
  const isWell = ['phase', 'state'].some((key) => meaningOf(valueAt(object, ['status', key])) === 'well')
  return [...latest.values()].flatMap((condition) => {
    const sign = signOfCondition(condition)
    // Others never take back the work and the errors that led up to Ready.
    const isPassing = sign?.meaning === 'busy' || (isWell && FAILURES.includes(sign?.meaning))
    if (isPassing && isTrue(condition.status) && changedAt(condition) < readyAt) return []
    if (!sign || !isBehind(condition.observedGeneration, object)) return sign ?? []
    // Many controllers renew a condition's generation only when the condition changes.
    const isRenewed = valueAt(object, ['status', 'observedGeneration']) === object.metadata.generation
    if (isRenewed) return sign
    return sign.whole ? { ...sign, ...UNSEEN, meaning: 'busy', hint: true } : []
  })
}

export const UNSEEN = { reason: 'LatestGenerationNotObserved', message: 'not yet seen by its controller' }

function signOfField(key: string, value: unknown, beside: Fields): Sign | undefined {
  const words = wordsOf(key)
  const detail = () =>
    Object.entries(beside).filter(([name]) => /(?:message|msg|reason|error|description)$/i.test(name))
  const sign = (meaning: Meaning, text: string, hint?: boolean): Sign => ({
    meaning,
    whole: WHOLE_FIELD.test(words),
    hint,
    reason: /^\w+$/.test(textOf(value)) ? textOf(value) : key,
    message: joined(text, ...(meaning === 'well' ? [] : detail().map(([, it]) => it))),
  })
  if (READY_FIELD.test(words) && (isTrue(value) || isFalse(value)))
    return sign(isTrue(value) ? 'well' : words === 'healthy' ? 'unwell' : 'unmet', `${key} is ${value}`)
  if (ERROR_FIELD.test(words)) {
    const [first] = [value].flat()
    const text = textOf(isMapping(first) ? first.message : first)
    return text && !/^(?:none|nil|null|false)$/i.test(text) ? sign('troubled', text, /^last/.test(words)) : undefined
  }
  if (FAILED_PARTS.test(words) && typeof value === 'number' && value > 0)
    return sign('troubled', `${key} is ${value}`, true)
  const meaning = STATE_FIELD.test(words) ? meaningOf(value) : undefined
  if (meaning) return sign(meaning, `${key} is ${value}`, words === 'compliant')
  const [, have, want] = (/\b(?:ready|replicas)\b/.test(words) && /^(\d+)\/(\d+)$/.exec(textOf(value))) || []
  return Number(have) < Number(want) ? sign('unmet', `${value} ready`, true) : undefined
}

function signsOfCounts(status: Fields, spec: unknown): Sign[] {
  const counts = (pattern: RegExp) =>
    Object.entries(status).flatMap(([key, it]) => (typeof it === 'number' && pattern.test(wordsOf(key)) ? [it] : []))
  const [have] = counts(/^(?!.*\b(?:not|min|max|desired)\b).*\b(?:ready|available|healthy)\b/)
  const [want] = [
    valueAt(spec, ['replicas']),
    ...counts(/^(?:desired|expected)\b|^(?:replicas|instances|size)$/),
  ].filter((it) => typeof it === 'number')
  if (have === undefined || want === undefined) return []
  const [meaning, reason] = have < want ? (['unmet', 'LessReplicas'] as const) : (['well', 'Available'] as const)
  return [{ meaning, whole: false, hint: true, reason, message: `${have}/${want} ready` }]
}

function signsIn(fields: Fields, object: KubeObject, depth = 0): Sign[] {
  return Object.entries(fields).flatMap(([key, value]): Sign[] => {
    const words = wordsOf(key)
    if (NOT_NOW.test(words)) return []
    if (words === 'conditions') return signsOfConditions(value, object)
    const sign = signOfField(key, value, fields)
    if (sign || isScalar(value) || depth === 2) return sign ? [sign] : []
    return [value].flat().flatMap((part) => {
      if (!isMapping(part)) return []
      // `health.status` is the resource's own, and so is what each controller says of it, as in a route's `parents`.
      const isOwn = (part === value && WHOLE_FIELD.test(words)) || 'controllerName' in part
      const signs = signsIn(part, object, depth + 1)
      if (isOwn) return signs
      const hint = part !== value || !STATE_FIELD.test(words) || words.startsWith('last')
      return signs
        .filter(({ meaning, whole }) =>
          whole
            ? !hint || FAULTS.includes(meaning)
            : (meaning === 'unmet' && part === value) || (!hint && FAILURES.includes(meaning)),
        )
        .map((it) => ({ ...it, whole: false, hint: hint || it.hint, message: `${key}: ${it.message}` }))
    })
  })
}

/** Whether it has a field in which others tell of their health. */
export function hasStateField({ status }: KubeObject): boolean {
  return childrenOf(status).some(
    ([key, value]) => (key === 'conditions' || WHOLE_FIELD.test(wordsOf(key))) && !isEmpty(value),
  )
}

/** Undefined when the status says nothing that can be read. */
export function byConventions(object: KubeObject): Readiness | undefined {
  const status = isMapping(object.status) ? object.status : { status: object.status }
  const summary = conditionOf(object, 'Ready')
  const isSummedUp = isTrue(summary?.status)
  // Ready, said of this very generation, outranks a phase: that may be of something which the resource only tracks.
  const isLastWord = isSummedUp && summary?.observedGeneration === (object.metadata.generation ?? 1)
  const all = [
    ...signsIn(isLastWord ? { ...status, phase: undefined } : status, object),
    ...signsOfCounts(status, object.spec),
  ]
    // What is ready goes on serving while it scales.
    .filter(({ reason }) => !(isSummedUp && /^scaling/i.test(reason)))
  const isWell = !isFalse(summary?.status) && all.some(({ meaning, whole }) => whole && meaning === 'well')
  // Beside a whole that is well, a part may be idle or switched off, and even its fault may be of no account.
  const signs = all
    .map((sign) => ({ ...sign, hint: sign.hint || (!sign.whole && isWell) }))
    .sort((a, b) => Number(b.whole) - Number(a.whole))
  const first = (meanings: readonly (Meaning | undefined)[], hint = false) =>
    signs.find((sign) => meanings.includes(sign.meaning) && sign.hint === hint)
  const as = (state: Readiness['state'], sign: Sign | undefined, weight?: Readiness['weight']) =>
    sign && { state, reason: sign.reason, message: sign.message, ...(weight && { weight }) }

  const isPaused = ['paused', 'suspend', 'suspended'].some((key) => valueAt(object.spec, [key]) === true)
  const paused = signs.find(({ meaning, whole }) => meaning === 'paused' && whole)
  const final = signs.find(({ meaning, whole }) => whole && (meaning === 'refused' || meaning === 'failed'))
  const underway = first(['busy'])
  const isRetried = (isWell || underway?.whole) && final?.meaning !== 'refused'
  const unmet = first(['unmet'])
  // Degraded and yet available, as with too few nodes to spread over, is no proof that it does not work.
  const isServing = !unmet && (isSummedUp || isTrue(conditionOf(object, 'Available')?.status))
  const lagging = isWell ? signs.find(({ isPartDown }) => isPartDown && !isSummedUp) : first(['busy', 'unmet'], true)
  return (
    as('failed', final, isRetried ? undefined : 'final') ??
    as('failed', first(FAILURES)) ??
    as('ready', paused) ??
    (isPaused ? { state: 'ready', reason: 'Paused', message: 'paused' } : undefined) ??
    as('progressing', underway) ??
    as('failed', first(['unwell']), isServing ? 'hint' : undefined) ??
    as('progressing', unmet, unmet?.whole ? undefined : 'hint') ??
    as('failed', first(FAULTS, true), 'hint') ??
    as('progressing', lagging, 'hint') ??
    as('ready', first(['well', 'paused']) ?? first(['well'], true))
  )
}
