import { nearMiss } from '../../../model/near-miss.ts'
import { listOf } from '../../../model/words.ts'
import { formatPath } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'

export const unusedValue: Rule = {
  id: 'unused-value',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: [],
    finds: 'Your values set a key that no template reads, so it has no effect.',
    stops: 'Never: it is a warning.',
    fix: 'Correct its spelling or indentation, or remove it.',
  },
  check: ({ snapshot }) =>
    snapshot.unreadValues.map(({ path, siblings }): Suspicion => {
      const key = formatPath(path)
      const meant = nearMiss(path.at(-1) ?? '', siblings)
      const level = path.length > 1 ? `Under ${formatPath(path.slice(0, -1))}` : 'At the top level'
      return {
        key,
        certainty: { class: 'warning' },
        blame: 'values',
        title: `Value ${key} has no effect: the chart never reads it`,
        evidence: siblings.length > 0 ? [`${level} the chart has ${listOf(siblings, 12)}.`] : [],
        fix: meant ? `Did you mean "${meant}"?` : 'Remove it, or move it to where the chart reads it.',
        targets: [{ kind: 'values-key', path }],
        edits: meant ? [{ kind: 'rename-values-key', path, to: meant }] : [],
      }
    }),
}
