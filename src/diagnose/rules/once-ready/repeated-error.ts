import type { Checked } from '../../../model/report.ts'
import { plural } from '../../../model/words.ts'
import { whoOf } from '../../facts/container-evidence.ts'
import { containersBeside } from '../../facts/containers.ts'
import { ownCause } from '../../facts/log-causes.ts'
import { holdersIn } from '../../facts/mentions.ts'
import { describeRepeat, type RepeatingContainer, repeatingContainers, weighRepeat } from '../../facts/repeats.ts'
import { signatureOfCrash } from '../../facts/traced-crash.ts'
import { endpointIn, isLoopback, refusalIn } from '../../parsers/logs/connection.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'

/** A program that lives on may well share a word with its settings, so it takes more than it does for a crash. */
const STRONG = 4

/** A server logs the logins that it refuses in a client's words. Only a client was given the other end's address. */
function isClient(view: View, container: RepeatingContainer): boolean {
  const host = endpointIn(container.log.line ?? '')?.host
  const beside = containersBeside(view, container).flatMap(({ spec }) => spec.ports ?? [])
  const words = host && !isLoopback(host) ? [host] : beside.map(({ containerPort }) => String(containerPort))
  return words.some((word) => holdersIn(view, container, word).length > 0)
}

function suspect(view: View, container: RepeatingContainer): Suspicion[] {
  const { run, log } = container
  const line = log.line ?? ''
  const cause = ownCause(view, container, run)
  if (!cause?.where || !cause.fix || cause.approximate || cause.strength < STRONG) return []
  const login = run.log.matches?.find((it) => it.login)?.login
  if (refusalIn(line) && !login?.service && !isClient(view, container)) return []
  const details = describeRepeat(view, container)
  return [
    {
      ...details,
      ...weighRepeat(view, container, login?.differs !== undefined),
      signature: signatureOfCrash(view, container),
      title: `${whoOf(container)} is ready, but keeps failing ${cause.where}: ${clip(line)}`,
      evidence: details.evidence.toSpliced(1, 0, ...cause.evidence),
      fix: cause.fix,
      targets: [...cause.targets, ...details.targets],
      edits: cause.edits,
      logs: cause.logs,
    },
  ]
}

function checked({ snapshot }: View): Checked[] {
  const states = snapshot.containerRuns.flatMap(({ whileReady }) => whileReady?.state ?? [])
  const told = (state: string, as: Checked['state'], text: (logs: string) => string): Checked[] => {
    const count = states.filter((it) => it === state).length
    return count > 0 ? [{ state: as, text: text(plural(count, 'ready container')) }] : []
  }
  return [
    ...told('read', 'verified', (logs) => `Read the log of ${logs} for errors that keep coming.`),
    ...told('lost', 'not-checked', (logs) => `The log of ${logs} could not be read, which takes get on pods/log.`),
    ...told('unread', 'not-checked', (logs) => `The log of ${logs} was not read within the stability window.`),
  ]
}

export const repeatedError: Rule = {
  id: 'repeated-error',
  family: 'once-ready',
  specificity: 'symptom',
  docs: {
    symptoms: [],
    finds:
      'A ready container [keeps logging](checks.md#errors-in-the-logs-of-ready-pods) a refused login, or another error that names one of its settings.',
    stops: 'Never: it is a warning.',
    fix: 'Correct that setting.',
  },
  check: (view) => repeatingContainers(view, 'error').flatMap((container) => suspect(view, container)),
  checked,
}
