import type { Builder, ChartFlags } from '../helm/prepare/dependencies.ts'
import { apparentName, preparationKey, prepareChart } from '../helm/prepare.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { ChartSource } from '../model/plan.ts'
import { releaseNameOf } from '../release/names.ts'
import { Gate } from '../system/gate.ts'
import type { PlannedRun } from './planned-runs.ts'

/** A dependency build parses whole repository indexes, at some hundreds of megabytes each. */
const AT_ONCE = 3

export type Charts = (source: ChartSource, flags: ChartFlags) => Promise<PreparedChart>

/** Prepares each chart once, however many runs use it, in the order in which they are first asked for. */
export function chartsOf(builder: Builder): Charts {
  const gate = new Gate(AT_ONCE)
  const prepared = new Map<string, Promise<PreparedChart>>()
  return (source, flags) => {
    const key = preparationKey(source, flags)
    const chart = prepared.get(key) ?? gate.run(() => prepareChart(source, flags, builder))
    prepared.set(key, chart)
    return chart
  }
}

export function releaseOf({ spec, suffix }: PlannedRun, chart?: PreparedChart): string {
  const name = chart?.facts.name ?? (spec.chart ? apparentName(spec.chart) : spec.id)
  return spec.release ?? releaseNameOf(name, suffix)
}
