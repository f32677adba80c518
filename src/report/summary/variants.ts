import { variantResultOf } from '../../model/proof.ts'
import type { RunReport } from '../../model/report.ts'
import { durationOf, plural } from '../../model/words.ts'
import { type Block, fold, prose, table } from '../markdown.ts'
import type { Room } from './room.ts'

/** What else was installed to explain a failure. */
export function variantsFold({ variants }: RunReport, room: Room): Block {
  if (!variants || room.runs === 0) return undefined
  const rows = variants
    .slice(0, room.rows)
    .map((variant) => [prose(variant.name, 300), prose(variantResultOf(variant), 400), durationOf(variant.durationMs)])
  return fold(plural(variants.length, 'variant'), table(['Variant', 'Result', 'Time'], rows))
}
