import { nearMiss } from '../../../model/near-miss.ts'
import { listOf } from '../../../model/words.ts'
import { correction, fillerOf, keysOf } from '../../facts/absent-objects.ts'
import { fileOf } from '../../facts/helm-failure.ts'
import { expectedCreator } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { nameOf } from '../../words.ts'
import { missingReferences, REFERENCE_STOPS } from './missing-references.ts'

export const keyMissing: Rule = {
  id: 'key-missing',
  family: 'references',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['CreateContainerConfigError', 'FailedMount', "couldn't find key", 'references non-existent'],
    finds:
      'A Secret or ConfigMap exists, without the key that a pod asks for. The finding lists the keys that it has, and never a value.',
    stops: REFERENCE_STOPS,
    fix: 'Ask for a key that it has, or add the key.',
  },
  check: (view) =>
    missingReferences(view).flatMap(
      ({ workload, ref, key, keyField, container, user, certainty, evidence, chain }): Suspicion[] => {
        if (!key || !keyField) return []
        const holder = view.lookup(ref).object
        const keys = keysOf(holder)
        const meant = nearMiss(key, keys ?? [])
        const template = view.rendered(ref)?.template
        const creator = template ? undefined : expectedCreator(view, ref)
        return [
          {
            subject: workload.ref,
            container,
            shared: `${ref.kind}/${ref.namespace}/${ref.name} ${key}`,
            certainty,
            mayRecover: fillerOf(holder) ?? creator?.mayRecover,
            needs: creator?.needs,
            absent: template ? { ...ref, key } : undefined,
            blame: template ? 'chart' : 'values',
            title: `${nameOf(workload)} cannot start: ${ref.kind} "${ref.name}" has no key "${key}", which ${user}`,
            evidence: [
              ...evidence,
              ...(keys
                ? [
                    `It has ${
                      listOf(
                        keys.map((it) => `"${it}"`),
                        12,
                      ) || 'no keys'
                    }.`,
                  ]
                : []),
            ],
            ...correction(
              keyField,
              key,
              meant,
              `Ask for a key that it has, or add "${key}" to ${template ? fileOf(template) : `the ${ref.kind}`}.`,
            ),
            chain: [...chain, `no key "${key}" in ${ref.kind}/${ref.name}`],
            targets: [{ kind: 'field', ...keyField }],
          },
        ]
      },
    ),
}
