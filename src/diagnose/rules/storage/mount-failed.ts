import { TIMING } from '../../../judge/timing.ts'
import type { Field } from '../../../model/finding.ts'
import { type FieldPath, isKind, type Pod, valueAt } from '../../../model/kube.ts'
import { containersOf, podSpecOf } from '../../../model/pod-spec.ts'
import { podContainers } from '../../facts/containers.ts'
import { containerField, podField, targetOf } from '../../facts/fields.ts'
import { abridge } from '../../facts/helm-failure.ts'
import { pvcNamesOf } from '../../facts/nodes.ts'
import { awaitsVolumes, mountFailures, pendingPods } from '../../facts/pending-pods.ts'
import { earlierPods, isBeyondRelease, recoveryByNodeStart, recoveryByRetry } from '../../facts/self-healing.ts'
import { inUnknownWords } from '../../facts/unknown-words.ts'
import { replicasTarget, surgeFix } from '../../facts/unscheduled-pods.ts'
import { type MountError, parseContainerMountError, parseMountError } from '../../parsers/kubelet.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { clip, eventLine, GRACE, GRACE_ON_KIND, nameOf, seconds } from '../../words.ts'

const pvcOf = (view: View, { ref }: Workload, volume: string | undefined) =>
  view.list('PersistentVolumeClaim', ref.namespace).find(({ spec }) => volume && spec?.volumeName === volume)

/** For a PVC, the kubelet gives the name of its PersistentVolume. */
function volumeOf(
  view: View,
  workload: Workload,
  name: string | undefined,
): { name?: string; field(...path: FieldPath): Field } {
  const volumes = podSpecOf(workload.object)?.spec.volumes ?? []
  const pvc = pvcOf(view, workload, name)
  const index = volumes.findIndex((it) =>
    pvc ? it?.persistentVolumeClaim?.claimName === pvc.metadata.name : it?.name === name,
  )
  const field = (...path: FieldPath) => {
    const exact = podField(workload, 'volumes', index, ...path)
    return index < 0
      ? podField(workload)
      : valueAt(workload.object, exact.path) === undefined
        ? podField(workload, 'volumes', index)
        : exact
  }
  return { name: volumes[index]?.name ?? name, field }
}

function explain(
  view: View,
  error: MountError,
  node: string | undefined,
): { why: string; fix: string; path: FieldPath } {
  if (error.type === 'host-path') {
    const provide = view.onKind
      ? "kind's node is a container: bring the path in with extraMounts in `kind-config`"
      : 'Create it on the nodes'
    const orCreate =
      { directory: ', use type DirectoryOrCreate', file: ', use type FileOrCreate' }[error.wanted.trim()] ?? ''
    return {
      why: `node ${node} has no ${error.wanted.trim()} at ${error.path}`,
      fix: `${provide}${orCreate}, or use another kind of volume.`,
      path: ['hostPath', 'path'],
    }
  }
  if (error.type === 'driver') {
    return {
      why: `the CSI driver ${error.driver} is not installed on node ${node}`,
      fix: 'Install the driver first, or turn this volume off for this cluster.',
      path: ['csi', 'driver'],
    }
  }
  const fix =
    error.type === 'multi-attach'
      ? 'A ReadWriteOnce volume serves one node at a time: run one replica, with the Recreate strategy.'
      : "Check the volume's source, and the log of its driver on that node."
  return { why: clip(error.reason, 200), fix, path: [] }
}

/** A pod of the same workload has the volume on another node, and nothing has told it to go: no detach is coming. */
function heldByItself(view: View, workload: Workload, pod: Pod, error: MountError, since: number): Partial<Suspicion> {
  const pvc = error.type === 'multi-attach' && !workload.finite && pvcOf(view, workload, error.volume)?.metadata.name
  const holder = [...workload.pods.map(({ object }) => object), ...earlierPods(view, workload)]
    .filter((other) => isKind(other, 'Pod'))
    .filter(({ metadata, status }) => status?.phase === 'Running' && !metadata.deletionTimestamp)
    .find((other) => pvc && other.spec?.nodeName !== pod.spec?.nodeName && pvcNamesOf(other).includes(pvc))
  if (!holder) return {}
  const replicas = replicasTarget(workload)
  return {
    certainty: { class: 'probable', since },
    mayRecover: undefined,
    blame: 'values',
    title: `${nameOf(workload)} cannot attach PVC "${pvc}" to node ${pod.spec?.nodeName}: its own Pod/${holder.metadata.name} has it on node ${holder.spec?.nodeName}`,
    ...(replicas.length > 0 ? { targets: replicas } : surgeFix(view, workload, [holder])),
  }
}

function volumeFaults(view: View): Suspicion[] {
  const usesHost = (workload: Workload) => podSpecOf(workload.object)?.spec.volumes?.some((volume) => volume?.hostPath)
  return pendingPods(view).flatMap(({ workload, pod }) => {
    if (!awaitsVolumes(view, pod.object)) return []
    const failures = mountFailures(view, pod.object)
      .map((event) => ({ event, error: parseMountError(event.message) }))
      .filter(({ error }) => error.type !== 'unknown')
    const telling = failures.filter(({ error }) => error.type !== 'slow')
    return (telling.length > 0 ? telling : failures.filter(({ event }) => event.count > 1).slice(-1)).map(
      ({ event, error }): Suspicion => {
        const volume = volumeOf(view, workload, error.volume)
        const { why, fix, path } = explain(view, error, pod.object.spec?.nodeName)
        // Detaching from another node takes minutes.
        const isSlow = error.type === 'slow' || error.type === 'multi-attach'
        const cannotSelfHeal =
          error.type === 'host-path' &&
          isBeyondRelease(view, workload.ref, []) &&
          view.workloads.every((it) => it === workload || !usesHost(it))
        return {
          subject: workload.ref,
          key: volume.name,
          certainty: isSlow ? { class: 'open' } : { class: 'probable', since: event.firstSeenAt, cannotSelfHeal },
          mayRecover:
            cannotSelfHeal && view.onKind
              ? undefined
              : ((error.type === 'host-path' ? undefined : recoveryByNodeStart(view, pod)) ??
                recoveryByRetry(view, workload.ref, event)),
          specificity: error.type === 'slow' ? 'symptom' : undefined,
          blame: error.type === 'host-path' ? 'values' : 'cluster',
          title: `${nameOf(workload)} cannot mount ${volume.name ? `volume "${volume.name}"` : 'its volumes'}: ${why}`,
          evidence: [eventLine(event)],
          fix,
          chain: [`Pod/${pod.object.metadata.name}: ${event.reason}`],
          targets: [targetOf(workload, volume.field(...path))],
          ...heldByItself(view, workload, pod.object, error, event.firstSeenAt),
        }
      },
    )
  })
}

function mountPointFaults(view: View): Suspicion[] {
  return podContainers(view).flatMap(({ workload, pod, spec, status, runs }): Suspicion[] => {
    if (!status || status.state?.running || pod !== workload.pods.at(-1)) return []
    const { waiting, terminated } = status.state ?? {}
    const last = waiting?.reason === 'CrashLoopBackOff' ? status.lastState?.terminated : (terminated ?? waiting)
    // Otherwise the message may be the end of the container's own log.
    const isRuntimes = /^(?:StartError|ContainerCannotRun|RunContainerError|CreateContainer(?:Config)?Error)$/.test(
      last?.reason ?? '',
    )
    const error = isRuntimes ? parseContainerMountError(last?.message ?? '') : undefined
    if (!error) return []
    const mounts =
      containersOf(workload.object).find(({ container }) => container.name === spec.name)?.container.volumeMounts ?? []
    const index = mounts.findIndex((it) =>
      error.type === 'mount-point' ? it?.mountPath === error.path : it?.name === error.volume && it.subPath,
    )
    const mount = mounts[index]
    const field = containerField(
      workload,
      spec.name,
      'volumeMounts',
      ...(mount ? [index, mount.subPath ? 'subPath' : 'mountPath'] : []),
    )
    const outer = mounts.findLast(
      (it) => it !== mount && mount?.mountPath.startsWith(`${it?.mountPath}/`.replace('//', '/')),
    )
    const otherwise =
      outer && /read-only/.test(error.reason)
        ? `It lies inside the volume "${outer.name}" at ${outer.mountPath}, which is read-only, so no mount point can be made there. Mount it elsewhere, or join the two in a projected volume.`
        : `Correct its ${mount?.subPath ? 'subPath' : 'mountPath'}.`
    const overFile = mount?.subPath
      ? `The volume has no file "${mount.subPath}", so the kubelet made a folder of that name. Make subPath one of its keys.`
      : 'A volume is a folder, and the image has a file there. Add a subPath to mount one file of it.'
    return [
      {
        subject: workload.ref,
        container: spec.name,
        certainty: {
          class: 'probable',
          since: runs[0]?.firstSeenAt ?? pod.changedAt,
          cannotSelfHeal: error.reason === 'not a directory' && isBeyondRelease(view, workload.ref, []),
        },
        blame: 'chart',
        title: `${nameOf(workload)} cannot start: container "${spec.name}" cannot mount volume "${mount?.name ?? error.volume}"${error.type === 'mount-point' ? ` at ${error.path}` : ''}: ${error.reason}`,
        evidence: [`${last?.reason}: ${abridge(last?.message ?? '')}`],
        fix: error.reason === 'not a directory' ? overFile : otherwise,
        chain: [`Pod/${pod.object.metadata.name}: ${last?.reason}`],
        targets: [targetOf(workload, field)],
      },
    ]
  })
}

export const mountFailed: Rule = {
  id: 'mount-failed',
  family: 'storage',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: [
      'FailedMount',
      'FailedAttachVolume',
      'ContainerCreating',
      'MountVolume.SetUp failed',
      'Multi-Attach error',
      'Waiting for detach',
    ],
    finds:
      'A volume cannot be attached or mounted: a `hostPath` that the node lacks, a CSI driver that is absent or refuses, or a `subPath` or `mountPath` that puts a folder over a file.',
    stops: `After ${GRACE} of the same error; on kind after ${GRACE_ON_KIND} for a host path or a mount point. For a CSI driver, not in a node's first ${seconds(TIMING.nodeStart)}, unless on kind. At the deadline for time-outs, for a volume that is still being detached or that another workload holds, and for words that are not known.`,
    fix: "Correct the volume's source or its mount.",
  },
  check: (view) => [...volumeFaults(view), ...mountPointFaults(view), ...inUnknownWords(view, 'storage')],
}
