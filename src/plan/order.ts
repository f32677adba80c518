import { didYouMean } from '../model/near-miss.ts'
import type { RunSpec } from '../model/plan.ts'
import { quoted } from './fields.ts'
import type { Origin, Reading } from './reading.ts'

export const MOST_RELEASES = 500

/** A run, with where it and each of its needs were written. */
export interface Declared {
  run: RunSpec
  origin: Origin
  needs: ReadonlyMap<string, Origin>
}

/** The runs in the order they were written, except that each comes after those that it needs. */
export function inOrder(declared: readonly Declared[], reading: Reading): RunSpec[] {
  const byId = indexOf(declared, reading)
  const ordered = new Map<string, RunSpec>()

  function place({ run, needs }: Declared, waiting: readonly string[]): void {
    if (ordered.has(run.id)) return
    const chain = [...waiting, run.id]
    for (const [id, origin] of needs) {
      const needed = byId.get(id)
      if (!needed) reading.refuse(origin, `there is no release ${quoted(id)}.${didYouMean(id, byId.keys())}`)
      else if (ordered.has(id)) continue
      else if (!chain.includes(id)) place(needed, chain)
      else
        reading.refuse(
          origin,
          `is a cycle, so none can start: ${[...chain.slice(chain.indexOf(id)), id].join(' needs ')}.`,
        )
    }
    ordered.set(run.id, { ...run, needs: [...needs.keys()] })
  }

  for (const release of byId.values()) place(release, [])
  return [...ordered.values()]
}

function indexOf(declared: readonly Declared[], reading: Reading): Map<string, Declared> {
  const byId = new Map<string, Declared>()
  const places = new Set<string>()
  for (const release of declared) {
    const { run, origin } = release
    const place = `${run.namespace ?? ''}/${run.release}`
    const fix = 'To install one release name in two namespaces, give each entry a `name` of its own and set `release`.'
    if (byId.has(run.id)) reading.refuse(origin, `another release is also named ${quoted(run.id)}.`, { fix })
    else if (places.has(place)) reading.refuse(origin, `the release ${run.release} is in this namespace twice.`)
    if (!byId.has(run.id)) byId.set(run.id, release)
    places.add(place)
  }
  return byId
}
