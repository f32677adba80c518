import { type Container, isKind, type KubeObject, valueAt } from '../../model/kube.ts'
import { containersOf, type PlacedContainer } from '../../model/pod-spec.ts'
import { parseQuantity } from '../parsers/quantity.ts'

export type Side = 'requests' | 'limits'

/** Where a container states an amount. A request that is left out takes the limit. */
export function sideOf(container: Container, side: Side, resource: string): Side {
  return container.resources?.[side]?.[resource] == null && container.resources?.limits?.[resource] != null
    ? 'limits'
    : side
}

export function amountOf(container: Container, side: Side, resource: string): number {
  return parseQuantity(container.resources?.[sideOf(container, side, resource)]?.[resource]) ?? 0
}

/** What the scheduler sets aside for a pod: init containers run one at a time, and sidecars beside all that follow. */
export function podRequest(pod: KubeObject, resource: string, side: Side = 'requests'): number {
  let running = 0
  let peak = 0
  for (const { container, init } of containersOf(pod)) {
    const amount = amountOf(container, side, resource)
    peak = Math.max(peak, running + amount)
    if (!init || container.restartPolicy === 'Always') running += amount
  }
  const whole = parseQuantity(valueAt(pod, ['spec', 'resources', side, resource]))
  return (whole ?? peak) + (parseQuantity(valueAt(pod, ['spec', 'overhead', resource])) ?? 0)
}

/** The container that asks for the most of a resource, and the field where it does. */
export function largestConsumer(object: KubeObject, side: Side, resource: string) {
  const amount = ({ container }: PlacedContainer) => amountOf(container, side, resource)
  const [placed] = containersOf(object).sort((a, b) => amount(b) - amount(a))
  return (
    placed && { ...placed, path: [...placed.path, 'resources', sideOf(placed.container, side, resource), resource] }
  )
}

/** A pod that has ended holds nothing. */
export function holdsRoom(pod: KubeObject): boolean {
  return isKind(pod, 'Pod') && !['Succeeded', 'Failed'].includes(pod.status?.phase ?? '')
}
