import type { Location } from '../model/finding.ts'
import type { Problem, Report } from '../model/report.ts'
import { plural, shortened } from '../model/words.ts'
import { type Fault, faultsOf, unexplainedRuns } from './faults.ts'
import { boundedLines, fixLine, oneLine, withoutCommands } from './plain.ts'
import type { RedactedReport } from './redacted-report.ts'
import { conclusionOf, NOT_THE_FIX, placeOf, repositoryFileOf, runName, runNames } from './wording.ts'

export interface Annotation {
  level: 'error' | 'warning'
  title: string
  message: string
  file?: string
  line?: number
  endLine?: number
}

type Draft = { title: string; body: string[]; closing: string[]; location?: Location }

/** GitHub's limits: for each level in a step, for a title, and for a message. */
const MOST = 10
const LONGEST_TITLE = 255
const LONGEST_MESSAGE = 4000

function ofFault({ finding, runs }: Fault, report: Report): Draft {
  const [location, other] = finding.locations
  const places = [repositoryFileOf(location) ? undefined : location, other].flatMap((place) => (place ? [place] : []))
  return {
    title: finding.title,
    location,
    body: [...conclusionOf(finding), finding.chain.join(' → ') || finding.resource, ...finding.evidence],
    closing: [
      location && finding.approximate ? NOT_THE_FIX : '',
      finding.fix && `Fix: ${fixLine(finding.fix)}`,
      ...places.map((place) =>
        place.key ? `${place.key} is set in ${placeOf(place)}.` : `See also ${placeOf(place)}.`,
      ),
      `Rule ${finding.rule}${report.runs.length > 1 ? `, in ${runNames(runs)}` : ''}.`,
    ],
  }
}

function ofProblem({ message, detail, fix, location }: Problem): Draft {
  return { title: message, location, body: [message, detail ?? ''], closing: [fix ? `Fix: ${fixLine(fix)}` : ''] }
}

/** The evidence gives way, so that the fix is never what GitHub cuts off. */
function finish({ title, body, closing, location }: Draft, level: Annotation['level']): Annotation {
  const whole = withoutCommands(oneLine(title))
  const opening = whole.length > LONGEST_TITLE && body[0] !== title ? [whole] : []
  const ending = withoutCommands(
    shortened(
      closing
        .map((line) => oneLine(line))
        .filter(Boolean)
        .join('\n'),
      LONGEST_MESSAGE / 2,
    ),
  )
  const evidence = withoutCommands([...opening, ...boundedLines(body.filter(Boolean), 30, 1000)].join('\n'))
  const file = repositoryFileOf(location)
  return {
    level,
    title: shortened(whole, LONGEST_TITLE),
    message: `${shortened(evidence, LONGEST_MESSAGE - ending.length)}\n${ending}`.trim(),
    ...(file && { file, line: location?.line, endLine: location?.endLine }),
  }
}

function limited(drafts: Draft[], level: Annotation['level']): Annotation[] {
  const more = drafts.length > MOST ? `The job summary has ${plural(drafts.length - MOST, `more ${level}`)}.` : ''
  return drafts
    .slice(0, MOST)
    .map((draft, index) => finish(index === MOST - 1 ? { ...draft, closing: [...draft.closing, more] } : draft, level))
}

/** Errors, the likeliest cause first, then warnings. There is an error exactly when the report did not pass. */
export function annotationsOf({ report }: RedactedReport): Annotation[] {
  const { causes, warnings } = faultsOf(report)
  const unexplained = [...Map.groupBy(unexplainedRuns(report), ({ reason }) => reason)]
    .filter(([reason]) => !report.errors.some(({ message }) => reason.includes(message)))
    .map(([reason, runs]) => ({
      message: `${runs.length === 1 && runs[0] ? runName(runs[0]) : runNames(runs)}: ${reason}`,
    }))
  const errors = [
    ...causes.map((fault) => ofFault(fault, report)),
    ...[...report.errors, ...unexplained].map(ofProblem),
  ]
  const cautions = warnings.map((fault) => ofFault(fault, report))
  if (report.result === 'passed') return limited([...errors, ...cautions], 'warning')
  if (errors.length === 0) errors.push(ofProblem({ message: 'Nothing was verified. The job summary says why.' }))
  return [...limited(errors, 'error'), ...limited(cautions, 'warning')]
}

/** The rule behind the first error annotation, or nothing. */
export function rootCauseOf(report: Report): string {
  return faultsOf(report).causes[0]?.finding.rule ?? ''
}
