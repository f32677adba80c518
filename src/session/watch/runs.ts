import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { readChartFacts } from '../../chart/files.ts'
import { Repositories } from '../../helm/prepare/repositories.ts'
import { apparentName, displayOf, prepareChart } from '../../helm/prepare.ts'
import type { PreparedChart } from '../../model/chart.ts'
import type { Plan, RunSpec, WatchSpec } from '../../model/plan.ts'
import { messageOf } from '../../model/problem.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import type { HelmCall } from '../../plan/helm-call.ts'
import type { ReleaseRun, RunContext } from '../../release/context.ts'
import type { Host } from '../../system/host.ts'
import type { Place } from './calls.ts'
import type { Found } from './namespace.ts'
import { wasCutShort } from './outcome.ts'
import type { Site } from './sites.ts'

const WIND_DOWN_MS = 3000

/** Describes what the command's Helm does as a run of our own. `given` is what the inputs say. */
export function runsOf(plan: Plan, watch: WatchSpec, given: RunSpec, host: Host, note: (text: string) => void) {
  const woundDown = new AbortController()

  /** `found` is absent if Helm wrote no revision. */
  async function of(
    { site, namespace }: Omit<Place, 'records'>,
    release: string,
    call: HelmCall | undefined,
    found?: Pick<Found, 'record' | 'watched'>,
  ): Promise<[ReleaseRun, RunContext]> {
    const helm = await site.helm
    const text = found?.record.config ? JSON.stringify(found.record.config, undefined, 2) : undefined
    const spec: RunSpec = {
      ...given,
      id: release,
      // A rollback restores what an earlier chart made.
      chart: found?.watched.operation === 'rollback' ? undefined : (call?.chart ?? given.chart),
      values: given.values.length > 0 ? given.values : (call?.values ?? (text ? [{ type: 'inline', text }] : [])),
      helmArgs: call?.flags ?? [],
      atomic: call?.flags.some((flag) => /^--(?:atomic|rollback-on-failure)$/.test(flag)) ?? false,
      judging: { ...given.judging, wait: call?.waits ?? true },
    }
    const chart = await chartOf(spec, site).catch((error) => {
      note(`The chart of ${release} could not be read, so its findings have no lines: ${messageOf(error)}`)
      return undefined
    })
    const context: RunContext = {
      ...host,
      // The rollback that a signal sets off is still supervised.
      signal: host.signal.aborted ? woundDown.signal : host.signal,
      id: 0,
      helm,
      cluster: site.cluster,
      clusterType: 'existing',
      folder: mkdtempSync(join(host.scratch, 'run-')),
      progress: (line, tone) => host.progress(`[${release}] ${line}`, tone),
      async admit() {},
      onReady() {},
    }
    const traces = (_: unknown, snapshot: Snapshot) => watch.waits || !wasCutShort(snapshot)
    return [{ spec, release, namespace, chart, traces }, context]
  }

  /** One on disk is taken as it lies, as Helm took it. */
  async function chartOf({ chart: source }: RunSpec, site: Site): Promise<PreparedChart | undefined> {
    if (!source) return undefined
    if (source.type === 'remote') {
      const preparer = { ...host, helm: await site.helm }
      const repositories = new Repositories(preparer, plan.repositories, host)
      return prepareChart(source, given, { ...preparer, repositories })
    }
    const { path, type } = source
    const base = { name: apparentName(source), display: displayOf(source, host.workspace) }
    return { path, sourceDir: type === 'folder' ? path : undefined, facts: await readChartFacts(path, base) }
  }

  return { of, windDown: () => void setTimeout(() => woundDown.abort(), WIND_DOWN_MS).unref() }
}
