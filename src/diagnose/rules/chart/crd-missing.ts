import { labelOf } from '../../../model/kube.ts'
import { fileOf } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { type Unserved, unservedOf } from './unserved.ts'

function fixFor(view: View, { apiVersion, kind, definition, meant, installed }: Unserved): string {
  if (installed)
    return 'The installed revision has such an object, and Helm cannot upgrade it without the definition. Apply the CRD again.'
  if (definition?.role === 'crd') {
    return view.run.operation === 'upgrade'
      ? `Helm applies crds/ on the first install only. Apply ${fileOf(definition.template)} before upgrading, as with \`manifests\`.`
      : `Have ${fileOf(definition.template)} serve ${apiVersion}, or use a version that it serves.`
  }
  if (definition) {
    return `Move ${fileOf(definition.template)} to crds/, or to a chart that is installed first: Helm looks up every kind before it creates anything, hooks included.`
  }
  if (meant) return `Did you mean ${meant.kind}?`
  return `Install the CRD first, through \`manifests\` or a release that this one \`needs\`. Or render the object only if \`.Capabilities.APIVersions.Has "${apiVersion}/${kind}"\`.`
}

export const crdMissing: Rule = {
  id: 'crd-missing',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: ['no matches for kind', 'resource mapping not found', 'ensure CRDs are installed first'],
    finds: "An object is of a custom kind that neither the cluster nor the chart's `crds/` defines.",
    stops:
      'Before the cluster is touched. For a hook, when Helm comes to it, since an earlier hook may define the kind.',
    fix: 'Install the definition first, or turn the object off.',
  },
  check: (view) =>
    unservedOf(view)
      .filter(({ reason }) => reason === 'undefined')
      .map((unserved): Suspicion => {
        const { apiVersion, kind, subject, definition, meant, evidence } = unserved
        return {
          subject,
          shared: `${apiVersion} ${kind}`,
          certainty: { class: 'certain' },
          blame: definition || meant ? 'chart' : 'cluster',
          title: `${subject ? labelOf(subject) : `A ${kind}`} cannot be created: the cluster has no CRD for ${kind} in ${apiVersion}`,
          evidence,
          fix: fixFor(view, unserved),
          targets: subject ? [{ kind: 'field', object: subject, path: [meant ? 'kind' : 'apiVersion'] }] : [],
        }
      }),
}
