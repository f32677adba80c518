import { helmCommand } from '../../../model/commands.ts'
import { labelOf } from '../../../model/kube.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { removalOf } from './removed-apis.ts'
import { type Unserved, unservedOf } from './unserved.ts'

function fixFor(view: View, { apiVersion, kind, installed, meant, definition }: Unserved): string {
  const removal = removalOf(apiVersion, kind)
  const successor = removal?.successor ?? meant?.apiVersion
  if (installed)
    return `Helm cannot read the installed revision any more. Rewrite its record with the mapkubeapis plugin: \`${helmCommand(view.run, ['mapkubeapis', view.run.release, '-n', view.run.namespace])}\`.`
  if (definition?.role === 'crd')
    return "Helm never updates what is in crds/. Apply the chart's new definition with kubectl first."
  if (!removal && successor)
    return `Use ${successor}, minding the fields that differ, or install the CRD in a version that serves ${apiVersion}.`
  if (successor) return `Use ${successor}${removal?.changes ? `, where ${removal.changes}` : ''}.`
  if (removal)
    return `It has no successor. Remove it, or render it only if \`.Capabilities.APIVersions.Has "${apiVersion}/${kind}"\`.`
  return `Turn this API on in the cluster${view.onKind ? ', with runtimeConfig and featureGates in `kind-config`' : ''}, or use a version that it serves.`
}

export const apiRemoved: Rule = {
  id: 'api-removed',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: ['no matches for kind', 'resource mapping not found'],
    finds: 'An object, or the installed revision, uses an API version that this cluster does not serve.',
    stops: 'Before the cluster is touched.',
    fix: 'Move to the version that is named. The patch does so when no field changes with it.',
  },
  check: (view) =>
    unservedOf(view)
      .filter(({ reason }) => reason === 'version')
      .map((unserved): Suspicion => {
        const { apiVersion, kind, installed, meant, evidence } = unserved
        const subject = installed ? undefined : unserved.subject
        const removal = removalOf(apiVersion, kind)
        const user = installed ? `A ${kind} of the installed revision` : subject ? labelOf(subject) : `A ${kind}`
        const fate = removal
          ? `Kubernetes removed in ${removal.removedIn}`
          : `this cluster does not serve${meant ? `: it has ${meant.apiVersion}` : ''}`
        const at = subject && { object: subject, path: ['apiVersion'] }
        const to = removal?.changes ? undefined : removal?.successor
        return {
          subject,
          shared: `${apiVersion} ${kind}`,
          certainty: { class: 'certain' },
          blame: installed ? 'cluster' : 'chart',
          title: `${user} uses ${apiVersion}, which ${fate}`,
          evidence,
          fix: fixFor(view, unserved),
          targets: at ? [{ kind: 'field', ...at }] : [],
          edits: at && to ? [{ kind: 'replace', from: apiVersion, to, ...at }] : [],
        }
      }),
}
