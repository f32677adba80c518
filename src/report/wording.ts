import { succeededWords } from '../judge/hooks.ts'
import { unawaitedPass } from '../judge/verdict.ts'
import type { Finding, Location } from '../model/finding.ts'
import type { Report, RunOutcome, RunReport } from '../model/report.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { durationOf, listOf, plural, shortened } from '../model/words.ts'
import { printable } from './plain.ts'
import { countOf, runLabelOf, seriesOf } from './series.ts'

/** `charts/app/values.yaml:12`, or the input that set the value. */
export function placeOf({ file, line, input }: Location): string {
  if (file) return line ? `${file}:${line}` : file
  if (input === 'watch') return 'the values that the command gave'
  return input ? `the ${input} input` : 'the chart'
}

/** Said of the place of an `approximate` finding. */
export const NOT_THE_FIX =
  'No line is known to cause this. The place given is only where the container or resource is defined.'

/** The conclusion, and then the changes that it speaks of. */
export function conclusionOf({ conclusion, changes = [] }: Finding): string[] {
  const told = changes.map(({ summary, location }) => `${location ? placeOf(location) : 'A change'} ${summary}.`)
  return conclusion ? [conclusion, ...told] : []
}

export function patchCaptionOf({ undoes, patchResult }: Finding): string {
  const opening = undoes ? 'This patch undoes it' : 'This patch'
  if (!patchResult)
    return undoes
      ? `${opening}, and was not tried.`
      : 'The chart renders with this patch. It was not tried on a cluster.'
  const result =
    patchResult === 'passes' ? 'the release passes with it' : 'this fault goes with it, and another is left'
  return `${opening}${undoes ? ', and' : ''} was tried: ${result}.`
}

/** The file of a chart outside the repository can be named, but not annotated or linked to. */
export function repositoryFileOf(location: Location | undefined): string | undefined {
  const file = location?.file
  return file && !/^(?:\/|\.\.\/|[A-Za-z]:)/.test(file) ? file : undefined
}

export function runName(run: RunReport): string {
  return run.repetition ? `${runLabelOf(run)} #${run.repetition}` : runLabelOf(run)
}

/** The name of a leg that has no other. */
export function versionsOf({ kubernetesVersion, helmVersion = '' }: Partial<RunReport> = {}): string | undefined {
  return kubernetesVersion && `Kubernetes ${minorOf(kubernetesVersion)}, Helm ${minorOf(helmVersion)}`
}

/** `1.36` of `v1.36.1-gke.100`. */
export function minorOf(version: string): string {
  return /\d+(?:\.\d+)?/.exec(version)?.[0] ?? version
}

export function runNames(runs: readonly RunReport[]): string {
  const series = seriesOf(runs)
  return listOf(series.map(({ id, runs: repeats }) => (repeats.length > 1 ? `${id} (${repeats.length} times)` : id)))
}

/** Of several runs, where the upgraded releases that people use stand. Those that are not healthy come first. */
export function deploysOf(outcomes: readonly RunOutcome[]): { id: string; standing: string }[] {
  const isFine = ({ result, health }: RunReport) => Number(result === 'passed') + Number(health === 'healthy')
  return outcomes
    .flatMap(({ report, snapshot }) => (snapshot?.run.firstInstalledHere ? [] : report))
    .sort((a, b) => isFine(a) - isFine(b))
    .flatMap(({ standing, ...run }) => (standing ? { id: runName(run), standing } : []))
}

/** `2 of 12 runs failed, 1 skipped`. */
export function tallyOf({ runs }: Report): string {
  const counts: [number, string][] = [
    [countOf(runs, 'failed'), 'failed'],
    [countOf(runs, 'error'), 'could not be judged'],
    [countOf(runs, 'passed'), 'passed'],
    [countOf(runs, 'skipped'), 'skipped'],
  ]
  const [first, ...rest] = counts.filter(([number]) => number > 0)
  if (!first) return 'Nothing to verify'
  if (rest.length === 0) return `${runs.length > 2 ? 'All ' : ''}${plural(runs.length, 'run')} ${first[1]}`
  return [`${first[0]} of ${runs.length} runs ${first[1]}`, ...rest.map((part) => part.join(' '))].join(', ')
}

const MOST_EXCERPT_LINES = 15

/** Numbered lines of source, with those of the location marked. */
export function excerptOf({ excerpt, line, endLine }: Location): { number: string; text: string; marked: boolean }[] {
  if (!excerpt) return []
  const skipped = Math.max(0, (line ?? 0) - excerpt.firstLine - MOST_EXCERPT_LINES / 3)
  const lines = excerpt.lines.slice(skipped, skipped + MOST_EXCERPT_LINES)
  const first = excerpt.firstLine + skipped
  const numbered = lines.map((text, index) => ({
    number: String(first + index).padStart(String(first + lines.length - 1).length),
    text: shortened(printable(text).replaceAll('\n', ' ').trimEnd(), 240),
    marked: line !== undefined && first + index >= line && first + index <= (endLine ?? line),
  }))
  const shows = ({ text, marked }: (typeof numbered)[number]) => marked || text !== ''
  return numbered.slice(numbered.findIndex(shows), numbered.findLastIndex(shows) + 1)
}

/** What a passing run showed: `Installed and ready in 4.1 s; 2 hooks and 1 test succeeded; steady for 10 s.` */
export function achievementsOf(snapshot: Snapshot): string {
  const { run, hooks, readyAt, exercises = [] } = snapshot
  const unawaited = unawaitedPass(snapshot)
  if (unawaited) return unawaited
  const verb = { install: 'Installed', upgrade: 'Upgraded' }[run.operation as string]
  const done = verb ? `${verb} and ready` : 'Ready'
  const exercised = [...new Set(exercises.flatMap(({ name, snapshot }) => (snapshot ? name : [])))]
  const parts = [
    readyAt === undefined ? done : `${done} in ${durationOf(readyAt - run.startedAt)}`,
    succeededWords(hooks),
    run.judging.stabilityMs > 0 && `steady for ${durationOf(run.judging.stabilityMs)}`,
    exercised.length > 0 && `came through ${listOf(exercised)}`,
  ]
  return `${parts.filter(Boolean).join('; ')}.`
}
