import { keyOf, type ObjectRef, refOf } from '../../model/kube.ts'
import { containersOf, referencesOf } from '../../model/pod-spec.ts'
import { troubleIn } from '../parsers/logs/connection.ts'
import type { LogReading } from '../parsers/logs/decisive.ts'
import type { View, Workload } from '../view.ts'
import { knownSettings } from './mentions.ts'
import { type Service, servicesNamedIn } from './services.ts'

/** Replicas and the workloads of one chart repeat the same texts, and a ConfigMap can be long. */
const namedByText = () => new Map<string, Service[]>()

function namedIn(view: View, texts: readonly string[], namespace: string | undefined): ObjectRef[] {
  const cache = view.once(namedByText)
  const services = texts.flatMap((text) => {
    const key = `${namespace}/${text}`
    const named = cache.get(key) ?? servicesNamedIn(view, text, namespace)
    cache.set(key, named)
    return named
  })
  return [...new Set(services)].map(refOf)
}

/** The Services that the chart points a container at; every container's when none is named. */
export function configuredServices(view: View, workload: Workload, container?: string): ObjectRef[] {
  const names = container ? [container] : containersOf(workload.object).map((placed) => placed.container.name)
  const texts = names.flatMap((name) => knownSettings(view, workload, name).settings).map(({ text }) => text)
  return namedIn(view, texts, workload.ref.namespace)
}

/** The lines in which a container says that it cannot reach something, or waits for it. */
export function complaintsIn({ clues, tail }: LogReading): string[] {
  return [...new Set([...clues, ...tail.map(({ text }) => text).reverse()])].filter(troubleIn)
}

/** The Services that a container's log says it cannot reach. */
export function loggedServices(view: View, workload: Workload, log: LogReading): ObjectRef[] {
  return namedIn(view, complaintsIn(log), workload.ref.namespace)
}

/**
 * The Services whose fault would explain a container's. A log that gives another reason rules out those that it is
 * merely configured with, so that two independent faults stay two.
 */
export function servicesNeeded(view: View, workload: Workload, container: string, log: LogReading): ObjectRef[] {
  const ownReason = log.telling && !log.clues.some(troubleIn)
  const logged = namedIn(view, ownReason ? log.clues : complaintsIn(log), workload.ref.namespace)
  // A test is there to call the release, and tells of a dead Service in its own words.
  const isOwn = ownReason && workload.hook?.event !== 'test'
  return logged.length > 0 || isOwn ? logged : configuredServices(view, workload, container)
}

/** The chart's own PVCs that a workload mounts. */
export function pvcsOf(view: View, { object, ref }: Workload): ObjectRef[] {
  const pvcs = referencesOf(object)
    .filter(({ kind }) => kind === 'PersistentVolumeClaim')
    .map(({ kind, name }) => ({ kind, name, namespace: ref.namespace }))
  return [...new Map(pvcs.map((pvc) => [keyOf(pvc), pvc])).values()].filter((pvc) => view.rendered(pvc))
}
