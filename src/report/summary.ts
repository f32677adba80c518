import type { RunOutcome, RunReport } from '../model/report.ts'
import { durationOf, listOf, plural } from '../model/words.ts'
import { type Faults, faultsOf } from './faults.ts'
import { type Block, blocks, code, fold, list, prose } from './markdown.ts'
import { notesOf } from './notes.ts'
import { withoutCommands } from './plain.ts'
import type { RedactedReport } from './redacted-report.ts'
import { seriesOf } from './series.ts'
import { changesFolds } from './summary/changes.ts'
import { chartNotesFold, evidenceFolds } from './summary/evidence.ts'
import { faultItem, faultSection, problemSection, releaseOf, standingLine, warningsSection } from './summary/fault.ts'
import { runsGrid } from './summary/grid.ts'
import { hookTable, hookTimeline } from './summary/hooks.ts'
import { comparisonSection, runsTable } from './summary/overview.ts'
import { ICONS, type Links, type Page } from './summary/page.ts'
import { rooms } from './summary/room.ts'
import { variantsFold } from './summary/variants.ts'
import { achievementsOf, deploysOf, runName, tallyOf } from './wording.ts'

/** GitHub drops the whole of a summary that is over 1 MiB. The rest is room for the runner's own masks. */
const MOST_BYTES = 1_000_000
const MOST_CHECKS = 15

/** `leads`: nothing stands above them, so the first is the summary's headline. */
function causeSections({ causes }: Faults, page: Page, leads: boolean): Block[] {
  const { errors } = page.report
  const { faults, items } = page.room
  const heading = (index: number) => (leads && index === 0 ? '##' : '###')
  return [
    ...causes.slice(0, faults).map((fault, index) => faultSection(fault, page, heading(index), index === 0)),
    list(
      causes.slice(faults).map((fault) => `${ICONS.failed} ${faultItem(fault, page)}`),
      items,
    ),
    ...errors.slice(0, faults).map((problem, index) => problemSection(problem, page, heading(causes.length + index))),
    list(
      errors.slice(faults).map(({ message }) => `${ICONS.error} ${prose(message)}`),
      items,
    ),
  ]
}

function checkList({ checks = [] }: RunReport): string {
  const lines = checks.map(({ state, text }) =>
    state === 'verified' ? `✔️ ${prose(text, 400)}` : `➖ Not checked: ${prose(text, 400)}`,
  )
  return list(lines, MOST_CHECKS)
}

function openingOfOne({ report: run, snapshot }: RunOutcome): Block[] {
  const verdict = { passed: 'passed', failed: 'failed', error: 'could not be judged', skipped: 'was skipped' }[
    run.result
  ]
  const said = run.result === 'passed' && snapshot ? achievementsOf(snapshot) : run.reason
  return [
    `## ${ICONS[run.result]} ${prose(run.release || run.id, 200)} ${verdict}`,
    standingLine(run),
    prose(said),
    checkList(run),
    `${releaseOf(run)} · ${durationOf(run.durationMs)}`,
  ]
}

function opening({ report, outcomes }: RedactedReport, faults: Faults, page: Page): Block[] {
  const [only, second] = outcomes
  // Merged reports have no snapshots, which tell a release that people use from an upgrade test.
  const standings = deploysOf(report.merged ? [] : outcomes).map(
    ({ id, standing }) => `${code(id)}: ${prose(standing, 2000)}`,
  )
  if (second)
    return [
      `## ${ICONS[report.result]} ${tallyOf(report)}`,
      list(standings, page.room.items),
      report.merged ? runsGrid(page) : runsTable(page),
    ]
  if (only?.report.result !== 'passed' && faults.causes.length + report.errors.length > 0) return []
  return only ? openingOfOne(only) : [`## ${ICONS[report.result]} ${tallyOf(report)}`]
}

function evidenceOfOne(outcome: RunOutcome, { room }: Page): Block[] {
  const { result, hooks } = outcome.report
  if (result !== 'passed') return room.runs > 0 ? evidenceFolds(outcome, room) : []
  return [hookTimeline(outcome), hooks.length > 0 && fold(plural(hooks.length, 'hook'), hookTable(hooks, room.rows))]
}

/** The worst repeat speaks for a run. */
function evidenceOfMany({ report, outcomes }: RedactedReport, { room }: Page): Block[] {
  const byRun = new Map(outcomes.map((outcome) => [outcome.report, outcome]))
  const shown = seriesOf(report.runs)
    .flatMap(({ worst }) => byRun.get(worst) ?? [])
    .filter(({ snapshot }) => snapshot)
  const folds = shown.slice(0, room.runs).map((outcome) => {
    const run = outcome.report
    const content =
      run.result === 'passed'
        ? [checkList(run), hookTimeline(outcome), run.hooks.length > 0 && hookTable(run.hooks, room.rows)]
        : evidenceFolds(outcome, room)
    // A quote indents the folds within the fold.
    return fold(
      `${ICONS[run.result]} ${runName(run)}`,
      '<blockquote>',
      `${releaseOf(run)} · ${prose(run.reason)}`,
      variantsFold(run, room),
      changesFolds(outcome, room),
      chartNotesFold(outcome, room),
      content,
      '</blockquote>',
    )
  })
  const more = shown.length - room.runs
  return folds.length > 0
    ? [
        report.result === 'passed' ? '### What was verified' : '### Evidence',
        ...folds,
        more > 0 && `The report folder has ${plural(more, 'more run')}.`,
      ]
    : []
}

/** What happened and why, without the evidence. A comment has no more than this. */
export function verdictBlocks(redacted: RedactedReport, faults: Faults, page: Page): string {
  const [only, second] = redacted.outcomes
  const top = opening(redacted, faults, page)
  const comparison = comparisonSection(page)
  return blocks(
    top,
    only && top.length + faults.causes.length === 0 && standingLine(only.report),
    second && comparison,
    causeSections(faults, page, top.length === 0),
    !second && comparison,
    faults.warnings.length > 0 && faults.causes.length > 0 && '### Warnings',
    warningsSection(faults.warnings, page),
  )
}

function compose(redacted: RedactedReport, faults: Faults, page: Page): string {
  const [only, second] = redacted.outcomes
  return blocks(
    verdictBlocks(redacted, faults, page),
    list(
      faults.ignored.map((fault) => `Ignored through ${code('ignore')}: ${faultItem(fault, page)}`),
      page.room.items,
    ),
    second
      ? evidenceOfMany(redacted, page)
      : only &&
          blocks(
            variantsFold(only.report, page.room),
            changesFolds(only, page.room),
            chartNotesFold(only, page.room),
            evidenceOfOne(only, page),
          ),
    list(
      notesOf(redacted).map((note) => `ℹ️ ${prose(note)}`),
      page.room.items,
    ),
  )
}

/** The job summary, as GitHub's Markdown. */
export function renderSummary(redacted: RedactedReport, links: Links = {}): string {
  const faults = faultsOf(redacted.report)
  let summary = ''
  for (const { room, cut } of rooms()) {
    const notice = cut.length > 0 && `✂️ Cut to fit GitHub's 1 MiB: ${listOf(cut)}. The report folder has everything.`
    // A later step may print the summary's file.
    summary = withoutCommands(
      `${blocks(compose(redacted, faults, { ...links, report: redacted.report, room }), notice)}\n`,
    )
    if (Buffer.byteLength(summary) <= MOST_BYTES) break
  }
  return summary
}
