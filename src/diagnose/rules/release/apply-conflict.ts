import { labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { listOf } from '../../../model/words.ts'
import { apiRejections, REFUSAL_STOPS, type Rejection } from '../../facts/api-rejections.ts'
import { renderedObjects } from '../../facts/helm-failure.ts'
import { parseConflicts } from '../../parsers/field-errors.ts'
import { resolveField } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

function conflictOf(view: View, { message, subject, object, evidence }: Rejection): Suspicion[] {
  const conflicts = parseConflicts(message)
  if (conflicts.length === 0) return []
  const fields = [...new Set(conflicts.map(({ field }) => field.slice(1)))]
  const managers = [...new Set(conflicts.map(({ manager }) => `"${manager}"`))]
  const autoscaler =
    subject && fields.includes('spec.replicas')
      ? [
          ...renderedObjects(view, 'HorizontalPodAutoscaler'),
          ...view.list('HorizontalPodAutoscaler', subject.namespace),
        ].find((it) => valueAt(it, ['spec', 'scaleTargetRef', 'name']) === subject.name)
      : undefined
  const owners = `${listOf(managers)} ${managers.length > 1 ? 'have' : 'has'} taken over`
  return [
    {
      subject,
      certainty: { class: 'certain' },
      blame: autoscaler ? 'chart' : 'cluster',
      title: `${subject ? labelOf(subject) : 'The chart'} sets ${listOf(fields, 3)}, which ${owners}${autoscaler ? ` for ${labelOf(refOf(autoscaler))}` : ''}`,
      evidence: [evidence],
      fix: autoscaler
        ? 'Leave replicas out of the template while autoscaling is on.'
        : `Leave the field out of the chart if ${listOf(managers)} should keep it. To take it back, add \`--force-conflicts\` to \`helm-args\`.`,
      targets: subject
        ? fields
            .flatMap((field) => resolveField(object, field))
            .slice(0, 3)
            .map((path) => ({ kind: 'field', object: subject, path, fault: autoscaler ? 'template' : undefined }))
        : [],
    },
  ]
}

export const applyConflict: Rule = {
  id: 'apply-conflict',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: ['conflict occurred while applying', 'Apply failed with 1 conflict'],
    finds:
      "Helm 4's server-side apply would change a field that another writer owns, such as the replicas that an autoscaler sets.",
    stops: REFUSAL_STOPS,
    fix: 'Leave the field out of the chart, or pass `--force-conflicts`.',
  },
  check: (view) => apiRejections(view).flatMap((rejection) => conflictOf(view, rejection)),
}
