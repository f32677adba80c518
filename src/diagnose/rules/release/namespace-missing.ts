import { kubectlCommand, objectArgs } from '../../../model/commands.ts'
import { labelOf, refOf } from '../../../model/kube.ts'
import { type Rejection, rejectedFor } from '../../facts/api-rejections.ts'
import { HELM_STOPS, renderedObjects } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

function suspicionsOf(
  view: View,
  { candidates, evidence }: Rejection,
  name: string,
  isTerminating: boolean,
): Suspicion[] {
  const sent = candidates.filter(({ metadata }) => metadata.namespace === name).map(refOf)
  const isOwn = name === view.run.namespace
  const create = renderedObjects(view, 'Namespace').some(({ metadata }) => metadata.name === name)
    ? 'The chart creates it only after the pre-install hooks: create it before the release, as with `manifests`. A Namespace that is made a hook is deleted, with all in it, each time that hook runs.'
    : `Create it first, as with \`manifests\`${isOwn ? '' : ', or send the object to {{ .Release.Namespace }}'}. Helm creates no namespace but the release's.`
  return (sent.length > 0 && !isOwn ? sent : [undefined]).map((subject) => ({
    subject,
    shared: name,
    certainty: { class: 'certain' },
    blame: isTerminating || isOwn ? 'cluster' : 'values',
    title: `${subject ? labelOf(subject) : `Release ${view.run.release}`} is sent to namespace "${name}", which ${isTerminating ? 'is being deleted' : 'does not exist'}`,
    evidence: [evidence],
    fix: isTerminating
      ? `Wait until it is gone. If it stays, \`${kubectlCommand(view.run, ['describe', ...objectArgs({ kind: 'Namespace', name })])}\` says which finalizer holds it.`
      : create,
    targets: subject ? [{ kind: 'field', object: subject, path: ['metadata', 'namespace'] }] : [],
  }))
}

export const namespaceMissing: Rule = {
  id: 'namespace-missing',
  family: 'release',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['namespaces "…" not found', 'because it is being terminated'],
    finds: 'An object is sent to a namespace that does not exist, or that is being deleted.',
    stops: HELM_STOPS,
    fix: "Create the namespace first, or use the release's own.",
  },
  check: (view) => [
    ...rejectedFor(view, 'absent')
      .filter(({ admission }) => admission.kind === 'Namespace')
      .flatMap((rejection) => suspicionsOf(view, rejection, rejection.admission.name, false)),
    ...rejectedFor(view, 'namespace-terminating').flatMap((rejection) =>
      suspicionsOf(view, rejection, rejection.admission.name, true),
    ),
  ],
}
