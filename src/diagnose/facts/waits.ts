import { isUnready, readinessOf } from '../../judge/readiness.ts'
import { keyOf, type ObjectRef, refOf } from '../../model/kube.ts'
import type { View } from '../view.ts'
import { connectionFailures } from './connection-failures.ts'
import { type CrashedContainer, crashedContainers } from './crashed-containers.ts'
import { complaintsIn, configuredServices, loggedServices, pvcsOf } from './dependencies.ts'
import { throughServices } from './services.ts'
import { type UnreadyContainer, unreadyContainers } from './unready-containers.ts'

/** How surely one object waits for another. Its log, a wait loop or a mount shows it: */
const SHOWN = 3
/** It is waiting for something, and the chart points it there: */
const LIKELY = 2
/** The chart points it there, which alone proves nothing: */
const CONFIGURED = 1

type Waits = ReadonlyMap<string, { ref: ObjectRef; strength: number }>

function perObject<Value>(compute: (ref: ObjectRef) => Value): (ref: ObjectRef) => Value {
  const known = new Map<string, Value>()
  return (ref) => {
    const value = known.get(keyOf(ref)) ?? compute(ref)
    known.set(keyOf(ref), value)
    return value
  }
}

function seemsToWait(container: CrashedContainer | UnreadyContainer): boolean {
  const failsInSilence = 'attempts' in container && container.attempts > 1 && !container.log.telling
  return container.role === 'init' || failsInSilence || complaintsIn(container.log).length > 0
}

function directWaits(view: View) {
  const troubled = Map.groupBy([...crashedContainers(view), ...unreadyContainers(view)], ({ workload }) => workload)
  const connection = Map.groupBy(connectionFailures(view), ({ container }) => container.workload)
  return perObject((waiter): Waits => {
    const workload = view.workload(waiter)
    if (!workload) return new Map()
    const containers = troubled.get(workload) ?? []
    const logged = containers.flatMap(({ log }) => loggedServices(view, workload, log))
    const called = (connection.get(workload) ?? []).flatMap(({ service }) => (service ? [refOf(service)] : []))
    const likely = containers.filter(seemsToWait).flatMap(({ spec }) => configuredServices(view, workload, spec.name))
    const at = (strength: number, refs: ObjectRef[]) =>
      throughServices(view, refs).map((ref) => [keyOf(ref), { ref, strength }] as const)
    return new Map([
      ...at(CONFIGURED, containers.length > 0 ? configuredServices(view, workload) : []),
      ...at(LIKELY, likely),
      ...at(SHOWN, [...logged, ...called, ...pvcsOf(view, workload)]),
    ])
  })
}

function allWaits(view: View) {
  const waitsOf = directWaits(view)
  const isDown = (ref: ObjectRef) =>
    [view.observed(ref)].some((it) => it && isUnready(readinessOf(it.object, view.run.judging.expressions)))
  return perObject((start) => {
    const found = new Set<string>()
    const waiters = [start]
    for (const waiter of waiters) {
      for (const [key, { ref, strength }] of waitsOf(waiter)) {
        // Charts hand one ConfigMap to every part, so that each names all the others: the better evidence decides.
        if (found.has(key) || strength <= (waitsOf(ref).get(keyOf(waiter))?.strength ?? CONFIGURED)) continue
        found.add(key)
        if (isDown(ref)) waiters.push(ref)
      }
    }
    return found
  })
}

/** The keys of all that an object waits for, itself or through others that are not ready. */
export function heldUpBy(view: View, ref: ObjectRef): ReadonlySet<string> {
  return view.once(allWaits)(ref)
}
