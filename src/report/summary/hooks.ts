import type { HookReport, RunOutcome } from '../../model/report.ts'
import { lastSnapshotIn } from '../../model/snapshot.ts'
import { durationOf, shortened } from '../../model/words.ts'
import { code, fence, prose, table } from '../markdown.ts'

const PHASES: Record<HookReport['phase'], { mark: string; words: string; tag: string }> = {
  succeeded: { mark: '✓', words: 'succeeded', tag: '' },
  failed: { mark: '✗', words: 'failed', tag: 'crit, ' },
  running: { mark: '…', words: 'did not finish', tag: 'crit, ' },
  unknown: { mark: '?', words: 'end not seen', tag: 'active, ' },
  waiting: { mark: '·', words: 'not reached', tag: '' },
}
const MOST_BARS = 40
/** The chart's clock starts at midnight and has no date. */
const LATEST = 24 * 3_600_000 - 1

export function hookTable(hooks: readonly HookReport[], most: number): string {
  const rows = hooks
    .slice(0, most)
    .map(({ kind, name, event, weight, phase, attempts, durationMs, exercise }) => [
      code(`${kind}/${name}`),
      prose(exercise ? `${event}, in ${exercise}` : event, 60),
      String(weight),
      `${PHASES[phase].mark} ${PHASES[phase].words}`,
      attempts > 0 ? String(attempts) : '',
      durationMs === undefined ? '' : durationOf(durationMs),
    ])
  if (hooks.length > most) rows.push([`and ${hooks.length - most} more`, '', '', '', '', ''])
  return table(['Hook', 'Event', 'Weight', 'Result', 'Attempts', 'Took'], rows)
}

interface Bar {
  section: string
  /** Starts with a mark, so that no name can be read as one of Mermaid's keywords. */
  label: string
  tag: string
  from: number
  to: number
}

/** Mermaid has no quoting in a Gantt chart: `:`, `;`, `#` and `%` all mean something. */
function safe(text: string): string {
  return shortened(text.replace(/[^A-Za-z0-9./_-]+/g, '_'), 100)
}

function barsOf({ report, snapshot }: RunOutcome): Bar[] {
  const started = report.hooks.filter(({ startedAt }) => startedAt && !Number.isNaN(Date.parse(startedAt)))
  // Helm waits for Jobs and Pods alone, so other hooks take no time and are only in the table.
  const lasting = started.filter(({ kind }) => kind === 'Job' || kind === 'Pod')
  const unwellFirst = (lasting.length > 0 ? lasting : started).toSorted(
    (a, b) => Number(a.phase === 'succeeded') - Number(b.phase === 'succeeded'),
  )
  const hooks = unwellFirst.slice(0, MOST_BARS).map(({ name, event, phase, startedAt = '', durationMs }): Bar => {
    const from = Date.parse(startedAt)
    const to =
      durationMs === undefined ? Math.max(from, snapshot ? lastSnapshotIn(snapshot).now : 0) : from + durationMs
    const label = `${PHASES[phase].mark} ${safe(name)} (${durationOf(to - from)})`
    return { section: safe(event), label, tag: PHASES[phase].tag, from, to }
  })
  const exercises = (report.exercises ?? []).flatMap(
    ({ name, operation, result, startedAt, durationMs = 0 }): Bar[] => {
      const from = Date.parse(startedAt ?? '')
      const { mark, tag } = PHASES[result === 'passed' ? 'succeeded' : 'failed']
      const what = name === 'rollback' && operation === 'upgrade' ? 'upgrade again' : safe(name)
      const label = `${mark} ${what} (${durationOf(durationMs)})`
      return Number.isNaN(from)
        ? []
        : [{ section: 'exercises', label, tag: tag || 'done, ', from, to: from + durationMs }]
    },
  )
  if (hooks.length + exercises.length === 0 || !snapshot) return hooks
  const installs = snapshot.helm
    .filter(({ command }) => command === 'install' || command === 'rollback')
    .slice(-5)
    .map(({ command, code: exit, startedAt, endedAt }): Bar => {
      const doing = command === 'install' ? safe(snapshot.run.operation) : 'rollback'
      // Helm takes a moment to stop after the run's last look.
      const to = command === 'install' ? Math.min(endedAt, snapshot.now) : endedAt
      const label = `${exit === 0 ? '✓' : '✗'} helm ${doing} (${durationOf(to - startedAt)})`
      return { section: 'Helm', label, tag: 'done, ', from: startedAt, to }
    })
  return [...installs, ...exercises, ...hooks.sort((a, b) => a.from - b.from)]
}

/** A Mermaid chart of the hooks and exercises that ran, beside Helm's own run. Nothing if none did. */
export function hookTimeline(outcome: RunOutcome): string | undefined {
  const bars = barsOf(outcome)
  if (bars.length === 0) return undefined
  const origin = Math.min(...bars.map(({ from }) => from))
  const span = Math.max(1000, ...bars.map(({ to }) => to - origin))
  // Times of day, which the reader's browser parses and prints in one and the same time zone.
  const clock = (at: number) => new Date(Math.max(0, Math.min(at - origin, LATEST))).toISOString().slice(11, 23)
  const tick = [1, 2, 5, 10, 15, 30].find((seconds) => span <= seconds * 12_000)
  const lines = [...Map.groupBy(bars, ({ section }) => section)].flatMap(([section, its]) => [
    `  section ${section || '_'}`,
    ...its.map(
      ({ label, tag, from, to }) => `  ${label} :${tag}${clock(from)}, ${clock(Math.max(to, from + span / 200))}`,
    ),
  ])
  return fence(
    [
      '%%{init: {"gantt": {"leftPadding": 110, "fontSize": 13, "sectionFontSize": 13}}}%%',
      'gantt',
      '  dateFormat HH:mm:ss.SSS',
      `  axisFormat ${span < 3_600_000 ? '%M:%S' : '%H:%M'}`,
      ...(tick ? [`  tickInterval ${tick}second`] : []),
      '  todayMarker off',
      ...lines,
    ],
    'mermaid',
  )
}
