import { isAlreadyExists } from '../../../helm/errors/parse.ts'
import { isReleaseLocked, parseOwnershipError } from '../../../helm/errors/release.ts'
import { labelOf } from '../../../model/kube.ts'
import { apiRejections, type Rejection } from '../../facts/api-rejections.ts'
import { HELM_STOPS, helmFailureOf } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

function conflictOf(view: View, { message, subject, candidates, evidence, since }: Rejection): Suspicion[] {
  const isTaken = isAlreadyExists(message) && candidates.length === 1 && !helmFailureOf(view)?.hookTemplate
  const { kind, name, release, namespace, manager } = parseOwnershipError(message) ?? {}
  if (since !== undefined || !(isTaken || name) || isReleaseLocked(view.failure?.stderr ?? '')) return []
  if (subject?.kind === 'Namespace' && subject.name === view.run.namespace) {
    return [
      {
        subject,
        certainty: { class: 'certain' },
        blame: 'chart',
        title: `${labelOf(subject)} is the release's own namespace, which has to exist before Helm can create the chart's objects`,
        evidence: [evidence],
        fix: 'Leave that Namespace out of the chart, and have it made beforehand or with `--create-namespace`.',
        targets: [{ kind: 'field', object: subject, path: ['metadata', 'name'] }],
      },
    ]
  }
  const isOfRelease = release !== undefined || namespace !== undefined
  const owner = isOfRelease
    ? `belongs to release "${release ?? view.run.release}"${namespace ? ` in namespace "${namespace}"` : ''}`
    : manager
      ? `is managed by ${manager}`
      : 'belongs to no release'
  const adopt = view.run.helmFlags?.includes('--take-ownership')
    ? `give it the label and annotations of this release: Helm ${view.run.helmVersion} did not apply \`--take-ownership\` to it`
    : 'adopt it with `--take-ownership` in `helm-args` (Helm 3.17 and later)'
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
        : `Give the chart's object another name, have the chart use the one that is there, or ${adopt}.`,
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
    fix: "Put the release's name in the object's, or use or adopt the one that is there.",
  },
  check: (view) => apiRejections(view).flatMap((rejection) => conflictOf(view, rejection)),
}
