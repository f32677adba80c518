import { isWorkload } from '../../../judge/readiness.ts'
import { type Remnant, remnantsOf } from '../../../judge/uninstalled.ts'
import type { Target } from '../../../model/finding.ts'
import { isKind, type KubeObject, labelOf, refOf } from '../../../model/kube.ts'
import { holdsData } from '../../facts/deletion.ts'
import type { Rule, Suspicion } from '../../rule.ts'

const POLICY = 'helm.sh/hook-delete-policy'

function policyOf(hook: KubeObject): Target {
  const name = hook.metadata.annotations?.[POLICY] ? POLICY : 'helm.sh/hook'
  return { kind: 'field', object: refOf(hook), path: ['metadata', 'annotations', name] }
}

/** Helm leaves every hook behind, and most do no harm there. Says what this one does. */
function harmOf({ object, rendered: { hook } }: Remnant): string | undefined {
  const { events = [], deletePolicies = [] } = hook ?? {}
  const isReplaced = deletePolicies.length === 0 || deletePolicies.includes('before-hook-creation')
  if (isWorkload(object) || isKind(object, 'CronJob')) return 'goes on running'
  if (holdsData(object)) return undefined
  if (!object.metadata.namespace) return 'is cluster-scoped, so that it outlives the namespace too'
  return !isReplaced && events.some((event) => event.endsWith('-install'))
    ? 'is in the way of the next install'
    : undefined
}

function leftover(remnant: Remnant): Pick<Suspicion, 'title' | 'evidence' | 'fix' | 'targets'> | undefined {
  const { object, root, rendered, state, usedBy } = remnant
  const label = labelOf(refOf(object))
  if (usedBy) {
    return {
      title: `${label} stays Terminating after the uninstall: the pod of the hook ${labelOf(refOf(usedBy.object))} still mounts it`,
      evidence: [
        'Helm does not uninstall hooks, and a PVC is protected for as long as a pod has it, even one that has ended.',
      ],
      fix: `Add hook-succeeded to the hook's ${POLICY}.`,
      targets: [policyOf(usedBy.object)],
    }
  }
  if (state !== 'left') return undefined
  if (rendered.role === 'manifest') {
    return {
      title: `${label} is still there after the uninstall`,
      evidence: ['It is in the manifest, and has no resource policy. Helm left it, or something has created it again.'],
      fix: 'Find what keeps it. If it is meant to stay, annotate it with helm.sh/resource-policy: keep.',
      targets: [{ kind: 'field', object: root, path: ['kind'] }],
    }
  }
  const harm = harmOf(remnant)
  if (!harm) return undefined
  return {
    title: `Hook ${label} is left after the uninstall, and ${harm}`,
    evidence: ['Helm does not uninstall hooks: only their delete policy removes them.'],
    fix: `If only other hooks need it, set its ${POLICY} to before-hook-creation,hook-succeeded. Otherwise make it an ordinary resource.`,
    targets: [policyOf(rendered.object)],
  }
}

export const uninstallLeftover: Rule = {
  id: 'uninstall-leftover',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: ['Terminating', 'kubernetes.io/pvc-protection'],
    finds:
      "In the exercise `uninstall`, something is left that was not meant to stay: an object of the manifest, or a hook that goes on running, is cluster-scoped, holds a PVC or is in the way of the next install. What has `helm.sh/resource-policy: keep`, `crds/`, a StatefulSet's PVCs and other hooks are left by design.",
    stops: 'Never: it is a warning.',
    fix: 'Give the hook a delete policy, or make it an ordinary resource.',
  },
  check: ({ run, snapshot }) =>
    (run.operation === 'uninstall' ? remnantsOf(snapshot) : []).flatMap((remnant): Suspicion[] => {
      const found = leftover(remnant)
      return found ? [{ ...found, subject: remnant.root, certainty: { class: 'warning' }, blame: 'chart' }] : []
    }),
}
