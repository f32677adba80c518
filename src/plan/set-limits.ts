import { assignmentsOf } from '../chart/set-flags.ts'
import { measureJson } from '../model/json.ts'
import { MOST_SET_FLAGS, pastLimit, YAML_LIMITS } from '../model/limits.ts'
import type { Values } from '../model/plan.ts'
import { keyName } from '../model/tree.ts'

/** Why the `--set` flags among a run's values are too much. An index counts for all the items that it makes. */
export function setExcess(values: Values): string | undefined {
  const layers = values.filter((layer) => layer.type === 'set')
  if (layers.length > MOST_SET_FLAGS) return `has more than the limit of ${MOST_SET_FLAGS} items`
  const lengths = new Map<string, number>()
  let nodes = 0
  for (const layer of layers) {
    if (layer.argument.length > YAML_LIMITS.bytes) return pastLimit('bytes')
    if (layer.flag === '--set-json') {
      // The brackets keep the commas between its keys from ending the measure.
      const json = measureJson(`[${layer.argument}]`)
      nodes += json.nodes
      if (json.depth - 1 > YAML_LIMITS.depth) return pastLimit('depth')
      if (nodes > YAML_LIMITS.nodes) return pastLimit('nodes')
    }
    for (const { path } of assignmentsOf(layer)) {
      if (path.length > YAML_LIMITS.depth) return pastLimit('depth')
      for (const [index, step] of path.entries()) {
        if (typeof step !== 'number') continue
        const list = keyName(path.slice(0, index))
        const added = Math.max(0, step + 1 - (lengths.get(list) ?? 0))
        lengths.set(list, (lengths.get(list) ?? 0) + added)
        nodes += added
      }
      if (++nodes > YAML_LIMITS.nodes) return pastLimit('nodes')
    }
  }
  return undefined
}
