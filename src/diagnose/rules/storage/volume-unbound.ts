import { labelOf, type ObjectRef, refOf } from '../../../model/kube.ts'
import { referencesOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { explainAbsence, removal } from '../../facts/absent-objects.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import { eligibleNodes, isSelected, nodeDemandsOf, nodeMeets, pvcNamesOf, volumeTie } from '../../facts/nodes.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import {
  recoveryByNewNode,
  schedulingSuspicion,
  type Unscheduled,
  unscheduledFor,
} from '../../facts/unscheduled-pods.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { KIND_PROVISIONER } from '../../vendors.ts'
import type { View } from '../../view.ts'
import { clip, eventLine, GRACE, GRACE_ON_KIND, nameOf } from '../../words.ts'
import { type PvMismatch, pvMismatchOf } from './pv-matching.ts'
import { holdsUp, isDefault, lacksClass, type PendingPvc, pendingPvcs, STORAGE } from './pvcs.ts'

type Trouble = PvMismatch & { since: number; final?: boolean; mayRecover?: string }

/** What a provisioner has made of the PVC, if it has been asked. */
function provisioning(view: View, { pvc, events, storageClass, since }: PendingPvc): Trouble | undefined {
  const { annotations = {} } = pvc.metadata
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
    const modes = listOf(pvc.spec?.accessModes ?? [])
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
          fix: 'Change the PVC to suit the provisioner, or see its log.',
          path,
          since: failure.firstSeenAt,
        }
  }
  const asked = events.find(({ reason }) => reason === 'ExternalProvisioning')
  if (!asked && !failure && !annotations['volume.kubernetes.io/storage-provisioner']) return undefined
  const fix = `See that the provisioner ${provisioner} is installed and running, or name another class.`
  // The events of a PVC that is not the release's are not seen, and kind's own provisioner starts with the cluster.
  const mayBeAtWork = events.length === 0 || (view.onKind && provisioner === KIND_PROVISIONER)
  return failure || isRetrying || mayBeAtWork
    ? {
        why: `${provisioner} has not finished making it`,
        fix,
        path,
        since,
        mayRecover: `${provisioner} is making the volume`,
      }
    : { why: `the provisioner ${provisioner} has not answered`, fix, path, since: asked?.firstSeenAt ?? since }
}

function troubleOf(view: View, pending: PendingPvc): Trouble | undefined {
  const { pvc, storageClass, className, blocked, since } = pending
  // Kubernetes gives a PVC without a class the default, once there is one.
  if (lacksClass(view, pending) || (className === undefined && view.list('StorageClass').some(isDefault)))
    return undefined
  const waitsForPod = storageClass?.volumeBindingMode === 'WaitForFirstConsumer' && !pvc.spec?.volumeName
  const isKnown = view.isListed('PersistentVolume') && (view.isListed('StorageClass') || className === '')
  const isStatic =
    isKnown && (!storageClass || storageClass.provisioner === 'kubernetes.io/no-provisioner' || pvc.spec?.volumeName)
  const mismatch = isStatic && (blocked || !waitsForPod) ? pvMismatchOf(view, pending) : undefined
  if (mismatch) return { ...mismatch, since: waitsForPod ? (blocked?.since ?? since) : since, final: true }
  const provisioned = isStatic ? undefined : provisioning(view, pending)
  if (provisioned) return provisioned
  if (!blocked || !/didn't find available|free storage/.test(blocked.reasons[0]?.text ?? '')) return undefined
  const asks = `${pvc.spec?.resources?.requests?.storage} as ${listOf(pvc.spec?.accessModes ?? [])}`
  return {
    why: `no node that its pod could use can have ${asks} of class "${className}"`,
    fix: "Check the volumes' node affinity and the class's allowedTopologies.",
    path: ['storageClassName'],
    since: blocked.since,
  }
}

function unboundPvcs(view: View): Suspicion[] {
  return pendingPvcs(view).flatMap((pending): Suspicion[] => {
    const { pvc, subject, label, key, events, blocked } = pending
    const trouble = troubleOf(view, pending)
    if (!trouble) return []
    const { why, fix, path, since, final, mayRecover } = trouble
    const cannotSelfHeal = final && isBeyondRelease(view, subject, STORAGE)
    const event = events.findLast(({ reason }) => /Failed|Provisioning|Mismatch/.test(reason))
    const isHarmless = !holdsUp(view, pending)
    return [
      {
        subject,
        key,
        certainty: isHarmless ? { class: 'warning' } : { class: 'probable', since, cannotSelfHeal },
        mayRecover: mayRecover ?? (blocked && recoveryByNewNode(view, blocked.pod)),
        blame: final ? 'values' : 'cluster',
        title: `${label} gets no volume: ${why}`,
        evidence: [...(event ? [eventLine(event)] : []), ...(blocked ? [blocked.evidence] : [])],
        fix,
        chain: [subject.kind === pvc.kind ? 'Pending' : `${pvc.kind}/${pvc.metadata.name}: Pending`],
        targets: [pending.target(...path)],
      },
    ]
  })
}

const isRemoved = (view: View, ref: ObjectRef) =>
  removal(view, ref).length > 0 && view.lookup(ref).object?.metadata.deletionTimestamp !== undefined

/** A deleted PVC stays while a pod mounts it. So a pod that was placed just in time is ready, and its data goes with it. */
function removedPvcs(view: View): Suspicion[] {
  const running = view.workloads.filter(({ finite, pods }) => !finite && pods.length > 0)
  return running.flatMap((workload) =>
    referencesOf(workload.object).flatMap(({ kind, name, path }): Suspicion[] => {
      const ref = { kind, name, namespace: workload.ref.namespace }
      if (kind !== 'PersistentVolumeClaim' || !isRemoved(view, ref)) return []
      return [
        {
          subject: workload.ref,
          shared: `${ref.namespace}/${name}`,
          certainty: { class: 'certain' },
          blame: 'chart',
          title: `${nameOf(workload)} mounts PersistentVolumeClaim "${name}", which this upgrade is deleting`,
          evidence: [
            ...removal(view, ref),
            "It goes when the last pod that mounts it ends, and no new pod can mount it. To keep the data, set its volume's persistentVolumeReclaimPolicy to Retain before then.",
          ],
          fix: 'Keep rendering the PVC, or give it the annotation helm.sh/resource-policy: keep in an earlier revision.',
          chain: [`${labelOf(ref)}: Terminating`],
          targets: [{ kind: 'field', object: workload.ref, path }],
          absent: ref,
        },
      ]
    }),
  )
}

/** The pod's PVC does not exist, or has a volume that the pod cannot get to. */
function unusablePvcs(view: View, unscheduled: Unscheduled): Suspicion[] {
  const { workload, pod, reasons, since, evidence } = unscheduled
  const text = reasons[0]?.text ?? ''
  const written = referencesOf(workload.object).filter(({ kind }) => kind === 'PersistentVolumeClaim')
  const isUnknown = unscheduled.obstacle === 'unknown'
  const absent =
    isUnknown &&
    written.find(({ kind, name }) => view.lookup({ kind, name, namespace: pod.metadata.namespace }).state === 'absent')
  const [, name, state] = absent
    ? ['', absent.name, 'not found']
    : (/^persistentvolumeclaim "([^"]*)" (not found|is being deleted)/.exec(text) ?? [])
  const ref = { kind: 'PersistentVolumeClaim' as const, name: name ?? '', namespace: pod.metadata.namespace }
  if (isRemoved(view, ref)) return []
  if (state === 'not found') {
    const path = written.find((it) => it.name === name)?.path
    // A PVC that a controller makes for the pod comes a moment after it.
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
  const isOutOfReach = isUnknown ? eligibleNodes(view, pod).length === 0 : /node affinity|volume zone/.test(text)
  const tie = isOutOfReach ? volumeTie(view, pod) : undefined
  if (isUnknown ? !tie : !isOutOfReach && !/max volume count|ReadWriteOncePod|being deleted/.test(text)) return []
  const names = pvcNamesOf(pod)
  const sharers = view
    .list('Pod', pod.metadata.namespace)
    .filter((other) => other.spec?.nodeName && pvcNamesOf(other).some((it) => names.includes(it)))
  const isExclusive = text.includes('ReadWriteOncePod')
  const { selector, terms } = nodeDemandsOf(pod.spec)
  const pin = tie?.nodes.some((node) => isSelected(node, pod))
    ? undefined
    : [...selector, ...terms.flat()].find((demand) => tie?.nodes.every((node) => !nodeMeets(node, demand)))
  const pinned = pin && (selector.includes(pin) ? 'nodeSelector' : 'node affinity')
  return [
    schedulingSuspicion(view, unscheduled, {
      blame: isExclusive || pin ? 'values' : 'cluster',
      lacksNodes: tie && 1,
      passing: true,
      blockers: sharers,
      hasRoom: isExclusive && sharers.length === 0,
      needs: view
        .list('PersistentVolumeClaim', pod.metadata.namespace)
        .filter(({ metadata }) => names.includes(metadata.name))
        .map(refOf),
      why: tie
        ? `${tie.why}${pin ? `, and its ${pinned} on ${pin.key} keeps it elsewhere` : ''}`
        : `it cannot use PVC ${listOf(names.map((it) => `"${it}"`))}: ${text}`,
      fix: isExclusive
        ? 'Only one pod at a time may mount the PVC: run one replica, with the Recreate strategy.'
        : 'Let the pod run on a node that can reach the volume, or make a new PVC.',
      targets: [
        ...(pin ? [targetOf(workload, podField(workload, ...pin.path))] : []),
        { kind: 'field', ...(written[0] ? { object: workload.ref, path: written[0].path } : podField(workload)) },
      ],
    }),
  ]
}

export const volumeUnbound: Rule = {
  id: 'volume-unbound',
  family: 'storage',
  specificity: 'cause',
  asksOfCluster: true,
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
      'A PVC gets no volume, because none fits its access mode, size or selector or because its provisioner refuses or is silent. Also a pod whose PVC does not exist or is deleted by this upgrade, or whose volume is on a node that it cannot use.',
    stops: `After ${GRACE}, unless a provisioner is at work on it. On kind after ${GRACE_ON_KIND}, if nothing installed could fix it. At once for a PVC that this upgrade deletes.`,
    fix: 'Ask for what the class offers, or name another class.',
  },
  check: (view) => [
    ...unboundPvcs(view),
    ...removedPvcs(view),
    ...unscheduledFor(view, 'volume', 'unknown').flatMap((unscheduled) => unusablePvcs(view, unscheduled)),
  ],
}
