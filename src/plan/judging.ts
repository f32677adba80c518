import { RULES } from '../diagnose/registry.ts'
import { didYouMean } from '../model/near-miss.ts'
import type { Judging } from '../model/plan.ts'
import { readExpressions } from './expressions.ts'
import { namesOf, quoted, readBoolean, readChoice, readDuration, readSwitch } from './fields.ts'
import type { Reading, Setting, Settings } from './reading.ts'

const DEFAULT_TIMEOUT_MS = 300_000
const DEFAULT_STABILITY_MS = 10_000

export function readJudging(settings: Settings, reading: Reading): Judging {
  const timeoutMs = readDuration(settings.timeout, reading) ?? DEFAULT_TIMEOUT_MS
  if (settings.timeout && timeoutMs < 1000) reading.refuse(settings.timeout, 'must be at least one second.')
  const expressions = readExpressions(settings, reading)
  const failOn = readChoice('fail-on', settings, reading) ?? 'error'
  if (failOn === 'new' && settings['fail-on'] && !settings['previous-report'] && !settings.merge)
    reading.refuse(settings['fail-on'], 'new needs `previous-report`, which says what is old.')
  return {
    timeoutMs,
    stabilityMs: readDuration(settings.stability, reading) ?? DEFAULT_STABILITY_MS,
    failFast: readSwitch('fail-fast', settings, reading),
    contactPods: readSwitch('contact-pods', settings, reading),
    wait: readBoolean(settings.wait, reading) ?? true,
    test: readBoolean(settings.test, reading) ?? true,
    failOn,
    ignore: settings.ignore ? readIgnore(settings.ignore, reading) : [],
    ...(expressions.length > 0 && { expressions }),
  }
}

function readIgnore(setting: Setting, reading: Reading): Judging['ignore'] {
  const ids = RULES.map(({ id }) => id)
  return namesOf(setting).flatMap((line) => {
    const [written = '', resource, ...rest] = line.split(/\s+/)
    const rule = written.toLowerCase()
    if (!ids.includes(rule))
      return reading.refuse(setting, `there is no rule ${quoted(rule)}.${didYouMean(rule, ids)}`) ?? []
    if (resource === undefined) return [{ rule }]
    if (rest.length === 0 && /^[A-Za-z][^/]*\/[^/]+$/.test(resource)) return [{ rule, resource }]
    return reading.refuse(setting, `${quoted(line)} is not "rule" or "rule Kind/name".`) ?? []
  })
}
