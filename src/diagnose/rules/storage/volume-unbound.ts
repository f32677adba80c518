import { refOf } from '../../../model/kube.ts'
import { referencesOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { podField } from '../../facts/fields.ts'
import { isBeyondRelease } from '../../facts/outside-help.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, eventLine, nameOf } from '../../words.ts'
import { explainAbsence } from '../references/absence.ts'
import { nodeHope, schedulingSuspicion, type Unscheduled, unscheduledFor } from '../scheduling/unscheduled.ts'
import { type Misfit, misfitOf } from './pv-matching.ts'
import { claimNamesOf, holdsUp, isDefault, lacksClass, type PendingClaim, pendingClaims, STORAGE } from './pvcs.ts'

type Trouble = Misfit & { since: number; final?: boolean; hope?: string }

/** What a provisioner has made of the claim, if it has been asked. */
function provisioning(view: View, { claim, events, storageClass, since }: PendingClaim): Trouble | undefined {
  const { annotations = {} } = claim.metadata
  const provisioner = storageClass?.provisioner ?? annotations['volume.kubernetes.io/storage-provisioner']
  const failure = events.findLast(({ reason }) => reason === 'ProvisioningFailed')
  const path = ['storageClassName']
  const isRetrying = events.some(
    ({ reason, lastSeenAt }) => reason === 'Provisioning' && lastSeenAt > (failure?.lastSeenAt ?? 0),
  )
  if (
    failure &&
    !isRetrying &&
    !/deadline ?exceeded|timed out|timeout|Aborted|in progress|already exists|not found$/i.test(failure.message)
  ) {
    const reason = clip(
      failure.message.replace(
        /^failed to provision volume with StorageClass "[^"]*": (?:rpc error: code = \w+ desc = )?/,
        '',
      ),
      200,
    )
    const modes = listOf(claim.spec?.accessModes ?? [])
    return /access ?mode|capabilit|ReadWrite|MULTI_NODE/i.test(reason)
      ? {
          why: `it asks for ${modes}, and ${provisioner} says "${reason}"`,
          fix: `Ask for ReadWriteOnce, or name a class that offers ${modes}.`,
          path: ['accessModes', 0],
          since: failure.firstSeenAt,
          final: true,
        }
      : {
          why: `${provisioner} says "${reason}"`,
          fix: 'Change the claim to suit the provisioner, or see its log.',
          path,
          since: failure.firstSeenAt,
        }
  }
  const asked = events.find(({ reason }) => reason === 'ExternalProvisioning')
  if (!asked && !failure && !annotations['volume.kubernetes.io/storage-provisioner']) return undefined
  const fix = `See that the provisioner ${provisioner} is installed and running, or name another class.`
  // The events of a claim that is not the release's are not seen, and kind's own provisioner starts with the cluster.
  const mayBeAtWork = events.length === 0 || (view.onKind && provisioner === 'rancher.io/local-path')
  return failure || isRetrying || mayBeAtWork
    ? {
        why: `${provisioner} has not finished making it`,
        fix,
        path,
        since,
        hope: `${provisioner} is making the volume`,
      }
    : { why: `the provisioner ${provisioner} has not answered`, fix, path, since: asked?.firstSeenAt ?? since }
}

function troubleOf(view: View, pending: PendingClaim): Trouble | undefined {
  const { claim, storageClass, className, blocked, since } = pending
  // Kubernetes gives a claim without a class the default, once there is one.
  if (lacksClass(view, pending) || (className === undefined && view.list('StorageClass').some(isDefault)))
    return undefined
  const waitsForPod = storageClass?.volumeBindingMode === 'WaitForFirstConsumer' && !claim.spec?.volumeName
  const isKnown = view.isListed('PersistentVolume') && (view.isListed('StorageClass') || className === '')
  const isStatic =
    isKnown && (!storageClass || storageClass.provisioner === 'kubernetes.io/no-provisioner' || claim.spec?.volumeName)
  const misfit = isStatic && (blocked || !waitsForPod) ? misfitOf(view, pending) : undefined
  if (misfit) return { ...misfit, since: waitsForPod ? (blocked?.since ?? since) : since, final: true }
  const provisioned = isStatic ? undefined : provisioning(view, pending)
  if (provisioned) return provisioned
  if (!blocked || !/didn't find available|free storage/.test(blocked.reasons[0]?.text ?? '')) return undefined
  const asks = `${claim.spec?.resources?.requests?.storage} as ${listOf(claim.spec?.accessModes ?? [])}`
  return {
    why: `no node that its pod could use can have ${asks} of class "${className}"`,
    fix: "Check the volumes' node affinity and the class's allowedTopologies.",
    path: ['storageClassName'],
    since: blocked.since,
  }
}

function unboundClaims(view: View): Suspicion[] {
  return pendingClaims(view).flatMap((pending): Suspicion[] => {
    const { claim, subject, label, key, events, blocked } = pending
    const trouble = troubleOf(view, pending)
    if (!trouble) return []
    const { why, fix, path, since, final, hope } = trouble
    const cannotSelfHeal = final && isBeyondRelease(view, subject, STORAGE)
    const event = events.findLast(({ reason }) => /Failed|Provisioning|Mismatch/.test(reason))
    const isHarmless = !holdsUp(view, pending)
    return [
      {
        subject,
        key,
        certainty: isHarmless ? { class: 'warning' } : { class: 'probable', since, cannotSelfHeal },
        hope: hope ?? (blocked && nodeHope(view, blocked.pod)),
        blame: final ? 'values' : 'cluster',
        title: `${label} gets no volume: ${why}`,
        evidence: [...(event ? [eventLine(event)] : []), ...(blocked ? [blocked.evidence] : [])],
        fix,
        chain: [subject.kind === claim.kind ? 'Pending' : `${claim.kind}/${claim.metadata.name}: Pending`],
        targets: [pending.target(...path)],
      },
    ]
  })
}

/** The pod's claim does not exist, or has a volume that the pod cannot get to. */
function unusableClaims(view: View, stuck: Unscheduled): Suspicion[] {
  const { workload, pod, reasons, since, evidence } = stuck
  const text = reasons[0]?.text ?? ''
  const written = referencesOf(workload.object).filter(({ kind }) => kind === 'PersistentVolumeClaim')
  const [, name] = /^persistentvolumeclaim "([^"]*)" not found/.exec(text) ?? []
  if (name) {
    const ref = { kind: 'PersistentVolumeClaim' as const, name, namespace: pod.metadata.namespace }
    const path = written.find((it) => it.name === name)?.path
    // A claim that a controller makes for the pod comes a moment after it.
    if (!path || view.lookup(ref).object) return []
    const absence = explainAbsence(view, ref, { object: workload.ref, path })
    const cannotSelfHeal = view.onKind && isBeyondRelease(view, workload.ref, ['persistentvolumeclaims'])
    return [
      {
        ...absence,
        subject: workload.ref,
        shared: `${ref.namespace}/${name}`,
        certainty: { class: 'probable', since, cannotSelfHeal },
        title: `${nameOf(workload)} cannot be scheduled: PersistentVolumeClaim "${name}", which it mounts, does not exist`,
        evidence: [evidence, ...absence.evidence],
        chain: [`Pod/${pod.metadata.name}: Unschedulable`, `no ${ref.kind}/${name}`],
      },
    ]
  }
  if (!/node affinity|volume zone|max volume count|ReadWriteOncePod|being deleted/.test(text)) return []
  const names = claimNamesOf(pod)
  const sharers = view
    .list('Pod', pod.metadata.namespace)
    .filter((other) => other.spec?.nodeName && claimNamesOf(other).some((it) => names.includes(it)))
  const isExclusive = text.includes('ReadWriteOncePod')
  return [
    schedulingSuspicion(view, stuck, {
      blame: isExclusive ? 'values' : 'cluster',
      passing: true,
      rivals: sharers,
      hasRoom: isExclusive && sharers.length === 0,
      needs: view
        .list('PersistentVolumeClaim', pod.metadata.namespace)
        .filter(({ metadata }) => names.includes(metadata.name))
        .map(refOf),
      why: `it cannot use claim ${listOf(names.map((it) => `"${it}"`))}: ${text}`,
      fix: isExclusive
        ? 'Only one pod at a time may mount the claim: run one replica, with the Recreate strategy.'
        : 'Let the pod run on a node that can reach the volume, or make a new claim.',
      targets: [
        { kind: 'field', ...(written[0] ? { object: workload.ref, path: written[0].path } : podField(workload)) },
      ],
    }),
  ]
}

export const volumeUnbound: Rule = {
  id: 'volume-unbound',
  family: 'storage',
  specificity: 'cause',
  docs: {
    symptoms: [
      'FailedScheduling',
      'FailedBinding',
      'ProvisioningFailed',
      'pod has unbound immediate PersistentVolumeClaims',
      'persistentvolumeclaim "…" not found',
      'volume node affinity conflict',
    ],
    finds:
      'A claim gets no volume, because none fits its access mode, size or selector or because its provisioner refuses or is silent. Also a pod whose claim does not exist, or whose volume no node can reach.',
    stops: 'After 30 s, unless a provisioner is at work on it. On kind after 5 s, if nothing installed could fix it.',
    fix: 'Ask for what the class offers, or name another class.',
  },
  check: (view) => [
    ...unboundClaims(view),
    ...unscheduledFor(view, 'volume').flatMap((stuck) => unusableClaims(view, stuck)),
  ],
}
