// Before there is a cluster: does each line of `images` match anything, and which of the new images are to be loaded.
import { mkdtempSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { findEngine } from '../cluster/kind/engine.ts'
import { localPlatformOf } from '../cluster/kind/images.ts'
import { reusesValues } from '../helm/argv.ts'
import { renderOffline } from '../helm/render.ts'
import type { PreparedChart } from '../model/chart.ts'
import { fullRepository, giverOf, imagesIn, isPinned, parseImage, type Replacement, replaced } from '../model/images.ts'
import { isSlip, nearMiss } from '../model/near-miss.ts'
import type { Plan } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import type { Problem, RunOutcome } from '../model/report.ts'
import { snapshotsIn } from '../model/snapshot.ts'
import { listOf } from '../model/words.ts'
import { readPlan } from '../plan/read.ts'
import { chartHasText, readsClusterOrRelease } from '../release/preflight/offline-render.ts'
import { releaseOf } from './charts.ts'
import type { Invocation } from './invocation.ts'
import { type PlannedRun, stagesOf } from './planned-runs.ts'

type Setting = Omit<Invocation, 'cluster'>

/** What a run renders offline. Without `images`, it does not. */
interface Survey {
  chart?: PreparedChart
  images?: string[]
  reusesValues?: boolean
}

const lastNameOf = (image: string) => parseImage(image).repository.replace(/.*\//, '')
const installing = (runs: Plan['runs']) =>
  stagesOf({ runs, repeat: 1 })
    .flat()
    .filter(({ spec }) => spec.install)

/** Throws for a line that is known to match nothing. `unmatchedIn` judges those of which only an install can tell. */
export async function settleImages(setting: Setting) {
  const { plan, host } = setting
  const lines = plan.runs.find((run) => run.images)?.images?.lines ?? []
  const own: Survey[] = []
  for (const { spec } of installing(plan.runs)) if (spec.chart) setting.charts(spec.chart, spec).catch(() => {})
  for (const planned of installing(plan.runs)) own.push(await survey(planned, setting))
  const usedIn = (surveys: readonly Survey[]) => [...new Set(surveys.flatMap(({ images = [] }) => images))].sort()
  const isIn = (surveys: readonly Survey[], line: Replacement) => usedIn(surveys).some((it) => replaced([line], it))
  const absent = lines.filter((line) => !isIn(own, line))

  const others: Survey[] = []
  const rest = absent.length > 0 ? await otherRuns(setting).catch(() => void others.push({})) : []
  // Each may cost a download of its dependencies, so those whose values name an image go first.
  for (const planned of rest?.sort((a, b) => Number(names(b, absent)) - Number(names(a, absent))) ?? []) {
    if (!absent.every((line) => isIn(others, line))) others.push(await survey(planned, setting))
  }
  host.signal.throwIfAborted()

  const used = usedIn([...own, ...others])
  const [notes, problems, open] = [[...plan.notes], [] as Problem[], [] as Replacement[]]
  for (const line of absent) {
    if (isIn(others, line)) notes.push(`images: ${line.from} is used only by charts that this job does not run.`)
    else if (await mayUse(others, line))
      notes.push(
        `images: ${line.from} matches nothing in this job's charts. Whether it does in the others is not known.`,
      )
    else if (await mayUse(own, line)) open.push(line)
    else problems.push(unmatched(line, used))
  }
  if (problems.length > 0) throw new ProblemError(...problems)

  const given = usedIn(own).flatMap((image) => replaced(lines, image)?.image ?? [])
  for (const line of absent) if (parseImage(line.to).tag && (await mayUse(own, line))) given.push(line.to)
  const loaded = plan.cluster.type === 'kind' ? await localOf([...new Set(given)], setting) : []
  const tagged = loaded.map((image) => (parseImage(image).tag ? image : `${image}:latest`))
  const cluster =
    plan.cluster.type === 'kind'
      ? { ...plan.cluster, loadImages: [...plan.cluster.loadImages, ...tagged] }
      : plan.cluster
  const runs = plan.runs.map((run) => (run.images ? { ...run, images: { lines, loaded } } : run))
  return {
    plan: { ...plan, runs, cluster, notes },
    unmatchedIn(outcomes: readonly RunOutcome[]): Problem[] {
      // A run that failed may not have rendered.
      if (outcomes.some(({ report }) => report.result === 'failed' || report.result === 'error')) return []
      const snapshots = outcomes.flatMap(({ snapshot }) => (snapshot ? snapshotsIn(snapshot) : []))
      const installed = [...new Set(snapshots.flatMap(({ rendered }) => imagesIn(rendered)).map(({ image }) => image))]
      // On a cluster, or with reused values, a chart may have rendered another image than it did offline.
      const isWhole = outcomes.every(({ report }) => report.result === 'passed')
      const due = [
        ...open,
        ...(isWhole ? lines.filter((line) => usedIn(own).some((it) => replaced(lines, it)?.line === line)) : []),
      ]
      return due.filter((line) => !installed.some((it) => giverOf([line], it))).map((it) => unmatched(it, installed))
    },
  }
}

async function survey(planned: PlannedRun, { helm, charts, host }: Setting): Promise<Survey> {
  const { spec, namespace = 'default' } = planned
  // A run that fails to get its chart reports that itself.
  const chart = spec.chart && (await charts(spec.chart, spec).catch(() => undefined))
  if (!chart || chart.failure) return {}
  const installation = { release: releaseOf(planned, chart), namespace, chart, spec }
  const folder = mkdtempSync(join(host.scratch, 'survey-'))
  const { exit, rendered } = await renderOffline(helm, installation, folder, host.signal)
  const images = exit.code === 0 ? imagesIn(rendered).map(({ image }) => image) : undefined
  return { chart, images, reusesValues: reusesValues(spec) }
}

/** Those that `run`, `shard` and `charts: changed` have left to other jobs, or to other days. */
async function otherRuns({ inputs, plan, host }: Setting): Promise<PlannedRun[]> {
  const charts = inputs.charts?.replace(/^\W*changed\W*(?:#.*)?$/im, 'all')
  if (!inputs.run && !inputs.shard && charts === inputs.charts) return []
  const { runs } = await readPlan({ ...inputs, charts, run: undefined, shard: undefined }, host)
  return installing(runs.filter(({ id }) => !plan.runs.some((own) => own.id === id)))
}

function names({ spec: { chart } }: PlannedRun, lines: readonly Replacement[]): boolean {
  const file = chart?.type === 'folder' ? join(chart.path, 'values.yaml') : ''
  const text = statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : ''
  return lines.some(({ from }) => text.includes(lastNameOf(from)))
}

/** Whether a chart may render an image on a cluster or in an upgrade, which it does not offline. */
async function mayUse(surveys: readonly Survey[], { from }: Replacement): Promise<boolean> {
  const name = new RegExp(
    `(?<![\\w.-])${RegExp.escape(parseImage(from).repository.replace(/^library\//, ''))}(?![\\w./-])`,
  )
  const old = parseImage(from)
  for (const { chart, images, reusesValues } of surveys) {
    if (!chart || !images || reusesValues) return true
    // Only a mangled tag kept it from matching, which the install will tell on its line.
    if (!isPinned(old) && images.some((it) => fullRepository(parseImage(it)) === fullRepository(old))) return true
    // With another tag or registry, it is this that was meant.
    if (images.some((image) => lastNameOf(image) === lastNameOf(from))) continue
    if ((await readsClusterOrRelease(chart)) && (await chartHasText(chart, name))) return true
  }
  return false
}

function unmatched({ from }: Replacement, used: readonly string[]): Problem {
  const nameOf = (image: string) => fullRepository(parseImage(image))
  const near = nearMiss(lastNameOf(from), used.map(lastNameOf))
  const meant =
    used.find((it) => nameOf(it) === nameOf(from)) ??
    used.find((it) => lastNameOf(it) === lastNameOf(from)) ??
    used.find((it) => lastNameOf(it) === near || isSlip(nameOf(it), nameOf(from), 1))
  return {
    message: `images: ${from} matches no image of the charts.${meant ? ` Did you mean "${meant}"?` : ''}`,
    fix: `Name the image as it is rendered, or take the line out. The charts use ${listOf(used, 20) || 'none'}.`,
  }
}

/** An archive does not keep the digest that a registry gave, so an image that is named by one is pulled. */
async function localOf(images: readonly string[], { host }: Setting): Promise<string[]> {
  // Making the cluster says what is wrong with the engine.
  const engine = await findEngine(host).catch(() => undefined)
  if (!engine) return []
  const local: string[] = []
  for (const image of images) {
    if (!parseImage(image).digest && (await localPlatformOf(image, engine, host))) local.push(image)
    else
      host.progress(
        `${image} ${parseImage(image).digest ? 'has a digest' : 'is no local image'}, so the nodes will pull it`,
      )
  }
  return local
}
