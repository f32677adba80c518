import type { Rule } from '../../rule.ts'
import { missingObjects, REFERENCE_STOPS } from './missing-references.ts'

export const secretMissing: Rule = {
  id: 'secret-missing',
  family: 'references',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['CreateContainerConfigError', 'FailedMount', 'ContainerCreating', 'secret "…" not found'],
    finds: 'A pod cannot start because a Secret that it mounts or takes variables from is not in its namespace.',
    stops: REFERENCE_STOPS,
    fix: 'Correct the name, create the Secret first, or mark the reference `optional`.',
  },
  check: (view) => missingObjects(view, 'Secret'),
}
