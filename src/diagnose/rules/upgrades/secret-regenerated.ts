import { keyOf, labelOf } from '../../../model/kube.ts'
import { referencesOf } from '../../../model/pod-spec.ts'
import type { ObjectChange } from '../../../model/upgrade.ts'
import { listOf } from '../../../model/words.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { failingWhere } from './failures.ts'

function usersBySecret({ workloads }: View) {
  const uses = workloads.flatMap(({ ref, object }) =>
    referencesOf(object).map(({ kind, name }) => ({ user: labelOf(ref), key: keyOf({ ...ref, kind, name }) })),
  )
  return Map.groupBy(uses, ({ key }) => key)
}

function suspicionsOf(view: View, { object: secret, hook, regenerated = [] }: ObjectChange): Suspicion[] {
  const live = view.observed(secret)
  // A Secret that someone had deleted is rightly filled anew, and a hook that Helm has removed held nothing lasting.
  const sawUpgrade = view.run.operation !== 'restart'
  const isNew = sawUpgrade && !hook && live && live.firstSeenAt > Date.parse(view.snapshot.record?.deployedAt ?? '')
  if (regenerated.length === 0 || isNew || (hook && view.lookup(secret).state === 'absent')) return []
  const users = [
    ...new Set(
      view
        .once(usersBySecret)
        .get(keyOf(secret))
        ?.map(({ user }) => user),
    ),
  ]
  const keys = regenerated.map((key) => `"${key}"`)
  return [
    {
      subject: secret,
      certainty: { class: 'warning' },
      blame: 'chart',
      title: `${labelOf(secret)} gets ${keys.length > 1 ? 'new values for' : 'a new'} ${listOf(keys, 3)} at each upgrade`,
      evidence: [
        `It is generated at random: two renders of the same chart and values differ, and it has changed since revision ${view.snapshot.upgrade?.from}.`,
        `Whatever has stored the old value, or runs on with it, no longer agrees with ${
          users.length > 0 ? `the next pod of ${listOf(users, 4)}` : 'the Secret'
        }.`,
      ],
      fix: "Generate it only when `lookup`, given this Secret's own name, does not find it, or give it a value of your own.",
      targets: regenerated
        .slice(0, 3)
        .map((key) => ({ kind: 'field', object: secret, path: ['data', key], fault: 'random' })),
      explains: failingWhere(view, ({ isLockedOut, uses }) => isLockedOut && uses(secret, regenerated)),
    },
  ]
}

export const secretRegenerated: Rule = {
  id: 'secret-regenerated',
  family: 'upgrades',
  specificity: 'cause',
  docs: {
    symptoms: [],
    finds:
      "An upgrade replaces a key of a Secret with a value that is new at each render, as `randAlphaNum` without `lookup` gives. Certificates with their keys, and a password's hash with a new salt, do not count.",
    stops: 'Never: it is a warning.',
    fix: 'Reuse the live value through `lookup`, or set the value yourself.',
  },
  check: (view) => view.snapshot.upgrade?.changes.flatMap((change) => suspicionsOf(view, change)) ?? [],
}
