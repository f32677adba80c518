import type { Snapshot } from '../model/snapshot.ts'
import type { Chart, Definitions } from './chart/chart.ts'
import type { Layers } from './chart/layers.ts'
import type { Renderer } from './renderer.ts'

/** What the tracing of one run's findings shares. */
export interface Search {
  chart: Chart
  layers: Layers
  snapshot: Snapshot
  renderer: Renderer
  definitions(): Definitions
  /** Computes a result once for each key. */
  once<Result>(key: readonly unknown[], compute: () => Result): Result
}

export function createOnce(): Search['once'] {
  const results = new Map<string, unknown>()
  return <Result>(key: readonly unknown[], compute: () => Result) => {
    const name = JSON.stringify(key)
    if (!results.has(name)) results.set(name, compute())
    return results.get(name) as Result
  }
}
