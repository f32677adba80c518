import { type Check, type CheckResult, keyOfCheck, type Socket } from '../../model/check.ts'
import { type Container, refOf } from '../../model/kube.ts'
import { containersOf } from '../../model/pod-spec.ts'
import type { Checked } from '../../model/report.ts'
import { listOf } from '../../model/words.ts'
import type { ObservedPod, View } from '../view.ts'
import { clip } from '../words.ts'
import { handlerOf, type Probe } from './probes.ts'

/** The kernel picks from here up for a program that asks for any port. */
const FIRST_EPHEMERAL = 32768

const resultsByKey = ({ snapshot }: View) => new Map(snapshot.checks?.results.map((it) => [keyOfCheck(it.check), it]))

export function checkOf({ object }: ObservedPod, port: number, protocol: Check['protocol'] = 'TCP'): Check {
  return { pod: { ...refOf(object), uid: object.metadata.uid ?? '' }, port, protocol }
}

export function resultOf(view: View, check: Check): CheckResult | undefined {
  return view.once(resultsByKey).get(keyOfCheck(check))
}

/** Why a ready release's pods are asked nothing, if they are not. */
export function whyNotAsked({ snapshot, run }: View): string | undefined {
  if (!snapshot.checks) return 'the snapshot has no checks'
  return snapshot.checks.forbidden ?? (run.judging.stabilityMs === 0 ? 'stability is 0s' : undefined)
}

/** The TCP ports that a pod chose to listen on, those open to the cluster first. Undefined unless it was seen to listen. */
export function socketsOf({ snapshot }: View, { object }: ObservedPod): Socket[] | undefined {
  return snapshot.checks?.sockets[object.metadata.uid ?? '']
    ?.filter(({ port, protocol }) => protocol === 'TCP' && (port < FIRST_EPHEMERAL || ownerOf(object, port)))
    .sort((a, b) => Number(a.loopback !== undefined) - Number(b.loopback !== undefined))
}

/** The container that declares a port. */
export function ownerOf(pod: ObservedPod['object'], port: number): Container | undefined {
  return containersOf(pod).find(({ container }) => container.ports?.some((it) => it.containerPort === port))?.container
}

/** The port at the pod's own address that the kubelet connects to for a probe. */
export function numberOfProbe({ ports }: Container, probe: Probe | undefined): number | undefined {
  if (!probe || (probe.httpGet ?? probe.tcpSocket)?.host) return undefined
  const { port } = handlerOf(probe)
  return typeof port === 'string' ? ports?.find(({ name }) => name === port)?.containerPort : port
}

/** For the summary: how many were verified, and the others by their reason, as in "`lead` a and b: why". */
export function checkedOf(
  standings: readonly { name: string; whyNot?: string }[],
  verified: (count: number) => string,
  lead: string,
): Checked[] {
  return [...Map.groupBy(standings, ({ whyNot }) => whyNot)].map(([whyNot, group]) =>
    whyNot === undefined
      ? { state: 'verified', text: verified(group.length) }
      : {
          state: 'not-checked',
          text: `${lead} ${listOf([...new Set(group.map(({ name }) => name))])}: ${clip(whyNot)}.`,
        },
  )
}
