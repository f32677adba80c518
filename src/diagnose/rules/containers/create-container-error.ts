import { inUnknownWords } from '../../facts/unknown-words.ts'
import type { Rule } from '../../rule.ts'

export const createContainerError: Rule = {
  id: 'create-container-error',
  family: 'containers',
  specificity: 'symptom',
  docs: {
    symptoms: ['CreateContainerError', 'CreateContainerConfigError', 'FailedCreatePodSandBox'],
    finds: "The kubelet cannot create a container or its pod's sandbox, for a reason that no other rule knows.",
    stops: 'At the deadline, since it may pass.',
    fix: 'Fix what the kubelet reports, which is quoted.',
  },
  check: (view) => inUnknownWords(view, 'containers'),
}
