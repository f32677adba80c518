import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { formatPath } from '../../../src/diagnose/parsers/field-path.ts'
import type { Edit, Target } from '../../../src/model/finding.ts'
import { labelOf } from '../../../src/model/kube.ts'
import type { Snapshot } from '../../../src/model/snapshot.ts'

function placeOf({ kind, ...rest }: Target | Edit): string {
  if ('targets' in rest) return rest.targets.map(placeOf).join(', or ')
  const { object, path, ...more } = { object: undefined, path: undefined, ...rest }
  const details = JSON.stringify(more)
  return [kind, object && labelOf(object), path && formatPath(path), details !== '{}' && details]
    .filter(Boolean)
    .join(' ')
}

/** All that the root causes and warnings of a snapshot say and point at, as text that can be read in a diff. */
export function wordingOf(snapshot: Snapshot, { evidence = true } = {}): string {
  const { findings, notes } = diagnose(snapshot)
  const lines = findings
    .filter(({ causedBy }) => !causedBy)
    .flatMap((finding) => [
      `${finding.severity} ${finding.rule}: ${finding.title}`,
      ...(evidence ? finding.evidence.map((line) => `  - ${line}`) : []),
      `  fix: ${finding.fix}`,
      ...finding.targets.map((target) => `  at: ${placeOf(target)}`),
      ...finding.edits.map((edit) => `  edit: ${placeOf(edit)}`),
    ])
  return [...lines, ...notes].join('\n').replaceAll(snapshot.run.namespace, 'shop') || 'no finding'
}
