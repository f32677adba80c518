import type { Helm } from '../helm/helm.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Diagnosed, Trace } from '../model/finding.ts'
import type { Values } from '../model/plan.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { findCause, type Surroundings } from './causes/cause.ts'
import { definitionsIn, loadChart } from './chart/chart.ts'
import { readUserValues, stackLayers } from './chart/layers.ts'
import { locationsOf } from './locations.ts'
import { patchFor } from './patch/patch.ts'
import { Renderer } from './renderer.ts'
import { createOnce, type Search } from './search.ts'
import { giverAt, placesFor, readPlaces } from './targets.ts'

type Traces = NonNullable<Snapshot['traces']>

interface TraceRequest extends Pick<Surroundings, 'lacks'> {
  helm: Helm
  chart: PreparedChart
  values: Values
  snapshot: Snapshot
  workspace: string
  scratch: string
  signal: AbortSignal
}

/** Leaves time to end the renders that are under way, within ten seconds in all. */
const DEADLINE_MS = 9000
/** After this, a symptom or a warning is not worth keeping the answer waiting for. */
const LESSER_MS = 2000
const MOST_LOCATIONS = 6

/**
 * Finds the lines and the patch of each finding, by fingerprint. Findings are traced in the order given. It never
 * rejects: what fails or passes the deadline gives the file alone. What is ignored is worth no render.
 */
export async function traceFindings(findings: readonly Diagnosed[], request: TraceRequest): Promise<Traces> {
  const startedAt = performance.now()
  const traceable = findings.filter(({ targets, edits }) => targets.length > 0 || edits.length > 0)
  const search = traceable.length ? await openSearch(request).catch(() => undefined) : undefined
  if (!search) return {}
  const mayRender = findings.some(({ ignored }) => !ignored)
  const traces: Traces = {}
  for (const finding of traceable) {
    const isLesser = finding.severity === 'warning' || finding.causedBy !== undefined || finding.ignored
    const render = mayRender && !(isLesser && finding !== traceable[0] && performance.now() - startedAt > LESSER_MS)
    const traced = await trace(search, finding, request.workspace, render).catch(() => ({ locations: [] }))
    // The line to change for an absent object is the one that keeps it out of the release.
    const needsCause = !isLesser || (finding.absent !== undefined && !finding.causedBy && !finding.ignored)
    const seeksCause = render && needsCause && (finding === traceable[0] || performance.now() - startedAt < LESSER_MS)
    traces[finding.fingerprint] = seeksCause
      ? await withCause(search, finding, traced, request).catch(() => traced)
      : traced
  }
  await search.renderer.dispose()
  return traces
}

async function openSearch(request: TraceRequest): Promise<Search> {
  const signal = AbortSignal.any([request.signal, AbortSignal.timeout(DEADLINE_MS)])
  const chart = await loadChart(request.chart)
  const layers = stackLayers(chart, readUserValues(request.values))
  const once = createOnce()
  const definitions = () => once(['definitions'], () => definitionsIn(chart))
  return {
    chart,
    layers,
    snapshot: request.snapshot,
    renderer: new Renderer(request, layers, signal),
    definitions,
    once,
  }
}

async function trace(search: Search, finding: Diagnosed, workspace: string, mayRender: boolean): Promise<Trace> {
  const places = finding.targets.map((target) => (mayRender ? placesFor : readPlaces)(search, target))
  const mayPatch = mayRender && !finding.edits.some((edit) => 'object' in edit && giverAt(search, edit))
  const patching = mayPatch ? patchFor(search, finding, workspace).catch(() => undefined) : undefined
  const [patch, [first = [], ...others]] = await Promise.all([patching, Promise.all(places)])
  const ordered = [...first.slice(0, 2), ...others.flatMap((found) => found.slice(0, 2)), ...first.slice(2)]
  const locations = locationsOf(ordered, workspace).slice(0, MOST_LOCATIONS)
  return patch ? { locations, patch } : { locations }
}

/** The lines of a checked cause come first, and a patch that only treats its symptom goes. */
async function withCause(
  search: Search,
  finding: Diagnosed,
  own: Trace,
  request: TraceRequest,
): Promise<Traces[string]> {
  const { workspace, chart, lacks } = request
  const found = await findCause(search, finding, { sourceDir: chart.sourceDir, lacks })
  if (!found) return own
  const { because, evidence, fix, places, inReference, reference, edits = [] } = found
  const { locations: referring, patch } = await trace(
    search,
    { ...finding, targets: reference ? [reference] : [], edits },
    workspace,
    true,
  )
  const [head, ...rest] = reference ? referring : own.locations
  const behind = locationsOf(
    places.filter((place) => place !== undefined),
    workspace,
  )
  const all = (inReference ? [head, ...behind, ...rest] : [...behind, head, ...rest]).filter((it) => it !== undefined)
  const distinct = Map.groupBy(all, ({ file, line, input, key }) => JSON.stringify([file, line, input && key]))
  const locations = [...distinct.values()].flatMap((same) => same.slice(0, 1)).slice(0, MOST_LOCATIONS)
  return { locations, ...(patch && { patch }), cause: { because, evidence, fix } }
}
