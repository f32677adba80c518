import { pastOutages } from '../judge/gaps.ts'
import { mayStopEarly } from '../judge/stop.ts'
import type { Diagnosed } from '../model/finding.ts'
import { messageOf } from '../model/problem.ts'
import type { Checked } from '../model/report.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { type Candidate, candidatesOf } from './engine/candidates.ts'
import { byLikelihood, lineageOf } from './engine/causes.ts'
import { findingOf, linkedFindingOf, withRelatives } from './engine/findings.ts'
import { worthNaming } from './engine/naming.ts'
import { isOpen, isWarning, weigh } from './engine/severity.ts'
import { RULES } from './registry.ts'
import type { Rule } from './rule.ts'
import { type View, viewOf } from './view.ts'

export interface Diagnosis {
  /** Root causes, then their symptoms, then warnings, then what is ignored. */
  findings: Diagnosed[]
  /** Root causes that are not yet confirmed. */
  suspects: Diagnosed[]
  /** What the log names while the run goes on: confirmed root causes, and the suspects that there is a reason for. */
  named: Diagnosed[]
  stop: boolean
  /** The last reason to doubt a ready release: until when a pass waits for it, and its title. */
  doubt?: { until: number; title: string }
  notes: string[]
}

/** A run that did not pass always says why, even when its only fault was to be ignored. */
function standIn(view: View, excused: Candidate | undefined, lastResorts: () => Candidate[]): Diagnosed[] {
  if (!excused) {
    const [first] = lastResorts()
    return first ? [findingOf(view, first, 'error')] : []
  }
  const finding = findingOf(view, excused, 'error', 'This finding is ignored, but the run still failed.')
  return [{ ...finding, fingerprint: `${excused.fingerprint}-run` }]
}

const isQuiet = ({ certainty }: Candidate) => certainty.class === 'warning' && certainty.quiet
const ignored = (finding: Diagnosed): Diagnosed => ({ ...finding, ignored: true })

export function diagnose(snapshot: Snapshot, rules?: readonly Rule[]): Diagnosis {
  return diagnoseView(viewOf(snapshot), rules)
}

/** For a caller that goes on to use what the rules have read. */
export function diagnoseView(view: View, rules: readonly Rule[] = RULES): Diagnosis {
  const { snapshot } = view
  const notes: string[] = []
  const ask = (lastResort?: true) =>
    candidatesOf(
      view,
      rules.filter((rule) => rule.lastResort === lastResort),
      notes,
    )
  const candidates = ask()
  const { links, failed, decisive, excused, recoveryReasons } = weigh(view, candidates)

  const errors = withRelatives(decisive, candidates, links)
  const ignoredErrors = withRelatives(excused, candidates, links).filter((it) => !errors.includes(it))
  const told = new Set([...errors, ...ignoredErrors])
  const rest = candidates.filter((it) => !told.has(it) && !isQuiet(it)).sort(byLikelihood)
  const pending = rest.filter((it) => !isWarning(it) && !links.has(it) && !it.ignored)
  const warnings = rest.filter(isWarning)

  const unconfirmed = failed ? pending.filter((it) => !isOpen(it)) : []
  const severity = snapshot.ending && !failed ? 'warning' : 'error'
  const wantsCause = failed && errors.length === 0 && snapshot.ending !== 'cancelled'
  const findings = [
    ...errors.map((it) => linkedFindingOf(view, it, 'error', links)),
    ...(wantsCause ? standIn(view, ignoredErrors[0], () => ask(true)) : []),
    ...unconfirmed.map((it) => findingOf(view, it, 'warning', 'This was not yet confirmed when the run ended.')),
    ...warnings.filter((it) => !it.ignored).map((it) => findingOf(view, it, 'warning')),
    ...ignoredErrors.map((it) => ignored(linkedFindingOf(view, it, severity, links))),
    ...warnings.filter((it) => it.ignored).map((it) => ignored(findingOf(view, it, 'warning'))),
  ]
  if (snapshot.ending) return { findings, suspects: [], named: [], stop: false, notes }

  const suspects = pending.map((it) =>
    findingOf(
      view,
      it,
      'warning',
      recoveryReasons.has(it) ? `It may yet pass: ${recoveryReasons.get(it)}.` : undefined,
    ),
  )
  const stop = decisive.some(
    (it) =>
      mayStopEarly(snapshot, {
        certain: it.certainty.class === 'certain',
        othersMayFix: it.rule.othersMayFix === true,
      }) && !lineageOf(it, links).some(({ awaitsLog }) => awaitsLog),
  )
  const named = stop ? [] : [...errors.filter((it) => !links.has(it)), ...worthNaming(view, pending, candidates)]
  // The title is about to say more, and each is named only once.
  const titled = named.filter(({ awaitsLog }) => !awaitsLog)
  const [doubt] = candidates
    .flatMap(({ doubtUntil, title, ignored }) =>
      doubtUntil && !ignored ? [{ until: pastOutages(snapshot, doubtUntil), title }] : [],
    )
    .filter(({ until }) => until > view.now)
    .sort((a, b) => b.until - a.until)
  return { findings, suspects, named: titled.map((it) => findingOf(view, it, 'warning')), stop, doubt, notes }
}

/** What was verified of a release that passed, and what was not. */
export function checksOf(snapshot: Snapshot, rules: readonly Rule[] = RULES): Checked[] {
  const view = viewOf(snapshot)
  return rules.flatMap((rule) => {
    try {
      return rule.checked?.(view) ?? []
    } catch (error) {
      return [{ state: 'not-checked', text: `The rule ${rule.id} failed: ${messageOf(error)}` } as const]
    }
  })
}
