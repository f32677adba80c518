import { keyOf, labelOf } from '../../../model/kube.ts'
import { referencesOf } from '../../../model/pod-spec.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { aboutClaim, claimNames } from './claims.ts'

/** A hook that mounts the old PVC is there to move the data. */
const claimsOfHooks = ({ snapshot }: View) =>
  new Set(
    snapshot.rendered
      .filter(({ hook }) => hook?.events.some((event) => event.endsWith('-upgrade')))
      .flatMap(({ object }) =>
        referencesOf(object).map((it) => keyOf({ ...it, namespace: object.metadata.namespace })),
      ),
  )

export const claimOrphaned: Rule = {
  id: 'claim-orphaned',
  family: 'upgrades',
  specificity: 'cause',
  docs: {
    symptoms: [],
    finds:
      'An upgrade renames a StatefulSet, a volumeClaimTemplate or a PVC that Helm keeps, so that the pods start on a new, empty PVC and the data stays in the old one.',
    stops: 'Never: it is a warning.',
    fix: 'Keep the old name, or move the data over.',
  },
  check: (view) =>
    view.snapshot.upgrade?.lostClaims.flatMap((lost): Suspicion[] => {
      const { claims, source, successor } = lost
      const { object: old } = view.lookup(claims[0])
      const stays = old && !old.metadata.deletionTimestamp && !lost.deletedBy
      if (!stays || !successor?.isEmpty || !view.lookup({ ...claims[0], name: successor.claim }).object) return []
      if (claims.some((claim) => view.once(claimsOfHooks).has(keyOf(claim)))) return []
      const renamed = successor.names.find(({ was }) => was)
      return [
        {
          ...aboutClaim(view, lost),
          certainty: { class: 'warning' },
          title: `The data in ${claimNames(lost)} is left behind: ${labelOf(successor.workload)} now has the new, empty PVC "${successor.claim}"`,
          evidence: [
            renamed
              ? `"${renamed.was}" of revision ${view.snapshot.upgrade?.from} is now named "${renamed.name}".`
              : `Revision ${view.snapshot.upgrade?.from} kept the data in ${labelOf(source)}.`,
            'No workload of the release mounts the old data, and nothing will delete it.',
          ],
          fix: `${renamed ? `Keep the name "${renamed.was}"` : 'Keep mounting the old PVC'}, or copy the data over.`,
        },
      ]
    }) ?? [],
}
