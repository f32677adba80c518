import type { Edit, Target } from '../../../model/finding.ts'
import { keyOf } from '../../../model/kube.ts'
import type { LostClaim } from '../../../model/upgrade.ts'
import { listOf } from '../../../model/words.ts'
import { refusalIn } from '../../parsers/logs/connection.ts'
import type { Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { failingWhere } from './failures.ts'

const NO_DATA = /\b(?:no such|unknown) table|\b(?:relation|table|role|schema) \S+ does(?: not|n't) exist/i

/** `PVC "data"`, or `PVCs "data-db-0" and "data-db-1"`. */
export function claimNames({ claims }: LostClaim): string {
  const names = claims.map(({ name }) => `"${name}"`).sort()
  return `PVC${names.length > 1 ? 's' : ''} ${listOf(names, 3)}`
}

/** What a lost claim's finding points at and explains, whether its PVCs go or stay. */
export function aboutClaim(view: View, { claims: [subject], source, successor, stillMounted, template }: LostClaim) {
  const names = successor?.names ?? []
  const fields = [...names, ...(stillMounted ? [stillMounted] : [])]
  const targets = fields.map(({ object, path }): Target => ({ kind: 'field', object, path }))
  const edits = names.flatMap(({ object, path, name, was }): Edit[] =>
    was ? [{ kind: 'replace', object, path, from: name, to: was }] : [],
  )
  const starved = successor?.isEmpty && view.lookup({ ...subject, name: successor.claim }).object && successor.workload
  return {
    subject,
    blame: 'chart',
    targets: targets.length > 0 ? targets : [{ kind: 'template', template }],
    edits,
    // Nothing was renamed, so a value may have switched it off.
    absent: edits.length === 0 && !successor?.isEmpty ? source : undefined,
    explains: starved
      ? failingWhere(
          view,
          ({ said, reaches }) => reaches.has(keyOf(starved)) && (NO_DATA.test(said) || refusalIn(said) === 'database'),
        )
      : [],
  } satisfies Partial<Suspicion>
}
