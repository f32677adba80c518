import { diffRenders } from '../diagnose/facts/render-diff.ts'
import type { Installation } from '../helm/argv.ts'
import { upgradeModes } from '../locate/renderer.ts'
import type { Rendered, Snapshot } from '../model/snapshot.ts'
import type { Surroundings } from '../release/context.ts'
import { learnChartSecrets } from '../release/evidence/chart-secrets.ts'
import { parseValues } from '../system/yaml.ts'
import { type Change, changesOf } from './changes.ts'
import { undoing } from './overlays.ts'
import { type BaseVersion, type Pairs, pairUp } from './pairs.ts'
import { withPartners } from './partners.ts'
import { planHunksOf } from './plan-lines.ts'
import { type Render, type Renders, rendersOf } from './renders.ts'

/** The two sides of a failed run, rendered once for all of its faults. */
export interface Sides {
  pairs: Pairs
  changes: Change[]
  render: Renders
  upgrade: boolean
  base: Render
  head: Render
}

export async function sidesOf(
  failed: Installation,
  snapshot: Snapshot,
  version: BaseVersion,
  surroundings: Surroundings,
): Promise<Sides> {
  const { redactor } = surroundings
  const pairs = await pairUp(version, { chart: failed.chart, values: failed.spec.values })
  const changes = withPartners(changesOf(pairs, planHunksOf(version.plans, failed.release)))
  const render = rendersOf(failed, pairs.chart.files, snapshot, surroundings)
  const same = { rendered: [] as Rendered[] }
  let sides: Sides = { pairs, changes, render, upgrade: false, base: same, head: same }
  for (const upgrade of changes.length > 0 ? upgradeModes(snapshot) : []) {
    const [base, head] = await Promise.all([
      render(undoing(changes, pairs), { upgrade }),
      render(undoing([], pairs), { upgrade }),
    ])
    sides = { ...sides, upgrade, base, head }
    if (base.rendered) break
  }

  // What a change takes out is often a password that should not have been there.
  if (changes.length > 0) await learnChartSecrets(version.chart, redactor)
  for (const { before } of pairs.layers) redactor.learnValues(parseValues(before?.lines?.join('') ?? '').documents[0])
  const old = sides.base.rendered ?? []
  redactor.allow(old.map(({ object }) => object.metadata.name))
  for (const { before, fields } of diffRenders(old, sides.head.rendered ?? []))
    if (before && !(fields.length > 0 && fields.every(({ name }) => name.includes('metadata.labels'))))
      redactor.learnObject(before.object)
  return sides
}
