import { labelOf } from '../../../model/kube.ts'
import { apiRejections, type Rejection } from '../../facts/api-rejections.ts'
import { HELM_STOPS, helmFailureOf } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

function conflictOf(view: View, { message, subject, candidates, evidence, since }: Rejection): Suspicion[] {
  const isTaken = message.endsWith('already exists') && candidates.length === 1 && !helmFailureOf(view)?.hookTemplate
  const [, kind, name] = /^(\w+) "([^"]*)" in namespace "[^"]*" exists and cannot be imported/.exec(message) ?? []
  if (since !== undefined || !(isTaken || name)) return []
  const current = (key: string) =>
    new RegExp(`${key}" must equal "[^"]*": current value is "([^"]*)"`).exec(message)?.[1]
  const [release, namespace, manager] = ['release-name', 'release-namespace', 'managed-by'].map(current)
  const isOfRelease = release !== undefined || namespace !== undefined
  const owner = isOfRelease
    ? `belongs to release "${release ?? view.run.release}"${namespace ? ` in namespace "${namespace}"` : ''}`
    : manager
      ? `is managed by ${manager}`
      : 'belongs to no release'
  const distinct =
    subject && !subject.namespace
      ? '{{ .Release.Name }} and, as it is cluster-scoped, {{ .Release.Namespace }}'
      : '{{ .Release.Name }}'
  return [
    {
      subject,
      certainty: { class: 'certain' },
      blame: isOfRelease ? 'chart' : 'cluster',
      title: `${subject ? labelOf(subject) : `${kind}/${name}`} already exists, and ${owner}`,
      evidence: [evidence],
      fix: isOfRelease
        ? `Put ${distinct} in its name, or let only one release create it.`
        : 'Delete it, have the chart use it instead of making its own, or adopt it with `--take-ownership` in `helm-args` (Helm 3.17 and later).',
      targets: subject ? [{ kind: 'field', object: subject, path: ['metadata', 'name'] }] : [],
    },
  ]
}

export const ownershipConflict: Rule = {
  id: 'ownership-conflict',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: [
      'exists and cannot be imported into the current release',
      'invalid ownership metadata',
      'already exists',
    ],
    finds: 'An object of the chart already exists, and belongs to another release or to none.',
    stops: HELM_STOPS,
    fix: "Put the release's name in the object's, or delete or adopt the one that is there.",
  },
  check: (view) => apiRejections(view).flatMap((rejection) => conflictOf(view, rejection)),
}
