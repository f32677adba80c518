import { labelOf, refOf } from '../../../model/kube.ts'
import { formatPath } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  family: 'chart',
  // So that it is never taken for the cause of another object's trouble.
  specificity: 'symptom',
  docs: {
    symptoms: ['already set in map', 'mapping key "…" already defined'],
    finds:
      'A rendered document has a key twice in one map, or two objects with no `---` between them. Helm keeps the later value, and says nothing. Where that loses nothing, there is no finding.',
    stops: 'Never: it is a warning.',
    fix: 'Write the key once, with both values under it.',
  },
  check: ({ snapshot }) =>
    snapshot.rendered.flatMap(({ object, duplicateKeys = [] }): Suspicion[] => {
      const subject = refOf(object)
      const base = {
        subject,
        certainty: { class: 'warning' },
        blame: 'chart',
        evidence: [],
      } satisfies Partial<Suspicion>
      if (duplicateKeys.some((path) => /^(?:kind|metadata)$/.test(path.join()))) {
        const title = `${labelOf(subject)} takes the place of the object before it, as there is no --- between them`
        const fix = 'Put a line with `---` before it.'
        return [{ ...base, title, fix, targets: [{ kind: 'field', object: subject, path: ['apiVersion'] }] }]
      }
      return duplicateKeys.map((path) => ({
        ...base,
        key: formatPath(path),
        title: `${labelOf(subject)} has ${formatPath(path)} twice, and the earlier value is lost`,
        fix: `Write "${path.at(-1)}" once: merge the two, or remove the one that is not meant.`,
        targets: [{ kind: 'field', object: subject, path, part: String(path.at(-1)) }],
      }))
    }),
}
