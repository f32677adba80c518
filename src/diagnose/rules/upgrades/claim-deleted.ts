import { kubectlCommand, objectArgs } from '../../../model/commands.ts'
import { labelOf, valueAt } from '../../../model/kube.ts'
import { isRollingBack, type LostClaim } from '../../../model/upgrade.ts'
import { listOf } from '../../../model/words.ts'
import type { Certainty, Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { aboutClaim, claimNames } from './claims.ts'

/** The ways of deletion that a hook may be there to prevent, as by giving the PVC the resource policy. */
function preventedByHooks({ snapshot }: View): Record<NonNullable<LostClaim['deletedBy']>, boolean> {
  const hooks = snapshot.rendered.filter(({ hook }) => hook?.events.includes('pre-upgrade'))
  const text = JSON.stringify(hooks.map(({ object: { metadata, ...fields } }) => fields))
  return {
    helm: text.includes('resource-policy'),
    'retention-policy': /resource-policy|RetentionPolicy|--cascade=(?:orphan|false)/.test(text),
    owner: /resource-policy|ownerReferences|--cascade=(?:orphan|false)/.test(text),
    hook: false,
  }
}

/** Undefined while it is not known that the PVCs go. */
function certaintyOf(
  view: View,
  { claims, pods, stillMounted, successor, deletedBy }: LostClaim,
): Certainty | undefined {
  const { phase } = view.snapshot
  const isGoing = claims.some((claim) => {
    const { state, object } = view.lookup(claim)
    return state === 'absent' || object?.metadata.deletionTimestamp
  })
  if (phase === 'preflight' ? view.once(preventedByHooks)[deletedBy ?? 'helm'] : !isGoing) return undefined
  const isNeeded = successor ?? stillMounted
  // Taking away what the upgrade brought is what a rollback is for.
  if (phase !== 'preflight' && isRollingBack(view.snapshot) && !isNeeded) return undefined
  // A chart that sets the policy has said that the data may go with its StatefulSet, but hardly with its name.
  const isMeant = deletedBy === 'retention-policy' && !isNeeded
  // A CronJob, or a workload that is scaled to zero, has no pod just now. A Job that has ended needs nothing.
  const isInUse = pods.length > 0 || stillMounted || (successor && successor.workload.kind !== 'Job')
  return isInUse && !isMeant && phase !== 'installing' ? { class: 'certain' } : { class: 'warning' }
}

function fateOfData(view: View, { volumes }: LostClaim): string {
  const policyOf = (name: string) =>
    valueAt(view.lookup({ kind: 'PersistentVolume', name }).object, ['spec', 'persistentVolumeReclaimPolicy'])
  const all = (policy: string) => volumes.length > 0 && volumes.every((name) => policyOf(name) === policy)
  if (all('Retain'))
    return `The reclaim policy of ${listOf(volumes, 3)} is Retain, so the data stays there, but no pod gets it until someone binds it again.`
  return all('Delete')
    ? `The reclaim policy of ${listOf(volumes, 3)} is Delete, so the data goes too.`
    : 'The data goes too, unless the reclaim policy of its volume is Retain.'
}

/** Why the PVCs go, and how to keep them. */
function reasonOf(view: View, { claims, source, deletedBy }: LostClaim, isRenamed: boolean) {
  const gone = `Revision ${view.snapshot.upgrade?.from} has ${labelOf(source)} and the new one does not`
  const keep = isRenamed ? 'Keep the old name' : `Keep rendering ${labelOf(source)}`
  const annotate = kubectlCommand(view.run, ['annotate', ...objectArgs(claims[0]), 'helm.sh/resource-policy=keep'])
  return {
    helm: {
      why: `${gone}. Helm deletes such a PVC unless the live one has the annotation helm.sh/resource-policy: keep.`,
      fix: `${keep}, or run \`${annotate}\` before the upgrade.`,
    },
    'retention-policy': {
      why: `${gone}, and its persistentVolumeClaimRetentionPolicy has whenDeleted: Delete.`,
      fix: `${keep}, or first upgrade to a revision in which whenDeleted is Retain.`,
    },
    owner: {
      why: `${gone}. Kubernetes deletes ${source.kind === 'Namespace' ? 'all that is in a Namespace' : 'what an object owns'} with it.`,
      fix: `${keep}, or give the live one the annotation helm.sh/resource-policy: keep before the upgrade.`,
    },
    hook: {
      why: 'It is a hook of this upgrade, and Helm deletes a hook before it creates it again.',
      fix: 'Make it a hook of pre-install alone.',
    },
  }[deletedBy ?? 'helm']
}

function suspicionsOf(view: View, lost: LostClaim): Suspicion[] {
  const { claims, source, pods, stillMounted, successor, deletedBy } = lost
  const certainty = deletedBy && certaintyOf(view, lost)
  const { phase } = view.snapshot
  // Once it is on its way out from under the new pods, `volume-unbound` tells of it.
  if (!certainty || (stillMounted && deletedBy === 'helm' && phase !== 'preflight')) return []
  const about = aboutClaim(view, lost)
  const { why, fix } = reasonOf(view, lost, about.edits.length > 0)
  const deed =
    phase === 'preflight' ? 'upgrade would delete' : `${isRollingBack(view.snapshot) ? 'rollback' : 'upgrade'} deleted`
  const user = stillMounted ? labelOf(stillMounted.object) : pods.length > 0 && `Pod/${pods[0]}`
  const instead = successor && `${successor.isEmpty ? 'the empty ' : ''}PVC "${successor.claim}"`
  return [
    {
      ...about,
      ...(deletedBy === 'hook' && {
        targets: [{ kind: 'field', object: source, path: ['metadata', 'annotations', 'helm.sh/hook'] }],
        absent: undefined,
      }),
      certainty,
      title: `This ${deed} ${claimNames(lost)}${user ? `, in use by ${user}` : ''}`,
      evidence: [
        why,
        ...(successor ? [`${labelOf(successor.workload)} mounts ${instead} in its place.`] : []),
        fateOfData(view, lost),
        `If the deletion is meant, add \`claim-deleted ${labelOf(claims[0])}\` to the ignore input.`,
      ],
      fix,
    },
  ]
}

export const claimDeleted: Rule = {
  id: 'claim-deleted',
  family: 'upgrades',
  specificity: 'cause',
  docs: {
    symptoms: ['persistentvolumeclaim "…" is being deleted'],
    finds:
      'An upgrade deletes a bound PVC: the new revision does not render it, has it as a hook of the upgrade, drops its Namespace or the custom resource that owns it, or renames a StatefulSet whose `persistentVolumeClaimRetentionPolicy` says `whenDeleted: Delete`. It is an error if a pod mounts the PVC or the new revision mounts it or another in its place, and otherwise a warning. See [upgrades](upgrades.md).',
    stops: 'Before Helm starts, whatever `fail-fast` says.',
    fix: 'Keep the PVC and its name, or annotate the live one with `helm.sh/resource-policy: keep`. `ignore` lets a deletion through.',
  },
  check: (view) => view.snapshot.upgrade?.lostClaims.flatMap((lost) => suspicionsOf(view, lost)) ?? [],
  checked(view) {
    const { upgrade } = view.snapshot
    if (!upgrade) return []
    if (!view.isListed('PersistentVolumeClaim', view.run.namespace))
      return [{ state: 'not-checked', text: 'PVCs could not be read, so the upgrade may have lost one.' }]
    const hasClaims = view.snapshot.objects.some(({ object }) => object.kind === 'PersistentVolumeClaim')
    return hasClaims && upgrade.lostClaims.length === 0 && view.run.operation !== 'diagnose'
      ? [{ state: 'verified', text: `The PVCs of revision ${upgrade.from} are kept.` }]
      : []
  },
}
