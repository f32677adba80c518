import { referencesOf } from '../../../model/pod-spec.ts'
import { explainAbsence } from '../../facts/absent-objects.ts'
import { rejectedFor, rejectionCertainty } from '../../facts/api-rejections.ts'
import { podField } from '../../facts/fields.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { REFERENCE_STOPS } from './missing-references.ts'

export const serviceAccountMissing: Rule = {
  id: 'service-account-missing',
  family: 'references',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedCreate', 'error looking up service account'],
    finds:
      'No pod is created, because its ServiceAccount is not in the namespace. The finding says so when the chart sends it to another.',
    stops: REFERENCE_STOPS,
    fix: 'Have the chart create the account in the same namespace, or name one that exists.',
  },
  check: (view) =>
    rejectedFor(view, 'absent').flatMap((rejection): Suspicion[] => {
      const { admission, workload, opening, evidence, chain, since } = rejection
      if (admission.kind !== 'ServiceAccount' || !workload) return []
      const ref = { kind: admission.kind, name: admission.name, namespace: workload.ref.namespace }
      // A controller's next try may be minutes away.
      if (since !== undefined && view.lookup(ref).object) return []
      const path = referencesOf(workload.object).find(({ via }) => via === 'service-account')?.path
      const absence = explainAbsence(view, ref, path ? { object: workload.ref, path } : podField(workload))
      return [
        {
          ...absence,
          subject: workload.ref,
          shared: `${ref.namespace}/${ref.name}`,
          certainty: rejectionCertainty(
            rejection,
            view.onKind && isBeyondRelease(view, workload.ref, ['serviceaccounts']),
          ),
          title: `${opening}: ServiceAccount "${ref.name}" does not exist in namespace "${ref.namespace}"`,
          evidence: [evidence, ...absence.evidence],
          chain: [...chain, `no ServiceAccount/${ref.name}`],
        },
      ]
    }),
}
