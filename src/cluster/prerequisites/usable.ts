import { requiredOf } from '../../judge/readiness.ts'
import type { Collection, KubeApi } from '../../kube/api.ts'
import { RESOURCES } from '../../kube/resources.ts'
import type { Expression } from '../../model/expression.ts'
import { isKind, type KubeObject, labelOf, refOf } from '../../model/kube.ts'
import { ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { awaitServed } from '../served.ts'
import { awaitSettled, type Seen } from '../wait.ts'

const SHOWN_EVENTS = 15

/** Waits until objects, as the API server gave them, are ready and what they add to the API is served. */
export async function awaitUsable(
  objects: readonly KubeObject[],
  subject: string,
  api: KubeApi,
  host: Host,
  deadline: number,
  expressions: readonly Expression[] = [],
) {
  const wait = () => ({ ...host, timeoutMs: deadline - Date.now() })
  // A PVC may wait for the release's pod, and kind gives no load balancer an address.
  const unready = objects.filter(
    (object) =>
      requiredOf(object, expressions).state !== 'ready' &&
      !isKind(object, 'PersistentVolumeClaim') &&
      !isKind(object, 'Service'),
  )
  const uids = new Set(unready.map(({ metadata }) => metadata.uid))
  let failures: string[] = []
  let unreadable: ReadonlySet<string> = new Set()
  const check = (seen: Seen) => {
    unreadable = seen.refused
    const current = seen.objects.filter(({ metadata }) => uids.has(metadata.uid))
    const having = (state: string, verb: string) =>
      current.flatMap((object) => {
        const readiness = requiredOf(object, expressions)
        // A controller that is starting may make `failed-when` hold for a while.
        const seen = readiness.reason === 'FailedWhen' ? 'progressing' : readiness.state
        return seen === state ? [`${labelOf(refOf(object))} ${verb} (${readiness.message})`] : []
      })
    failures = having('failed', 'failed')
    return failures.length ? [] : having('progressing', 'is not ready')
  }

  let faults = await awaitSettled(api, await collectionsOf(unready, api), check, wait())
  if (failures.length) faults = failures
  for (const kind of unreadable)
    host.progress(`${subject}: a ${kind} may not be watched, so it is not awaited`, 'warning')
  if (faults.length === 0) faults = await awaitServed(api, { provided: objects, used: [] }, wait())
  if (faults.length === 0) return
  throw new ProblemError({
    message: `${subject} ${failures.length ? 'did not come up' : 'was not ready in time'}: ${faults.join('; ')}.`,
    fix: failures.length ? undefined : 'Fix the prerequisite, or raise timeout if it is only slow.',
    detail: await warningsAbout(unready, api),
  })
}

async function collectionsOf(objects: readonly KubeObject[], api: KubeApi): Promise<Collection[]> {
  if (objects.length === 0) return []
  const { resources } = await api.discover({ fresh: true })
  const groups = Map.groupBy(objects, ({ apiVersion, kind, metadata }) => `${apiVersion} ${kind} ${metadata.namespace}`)
  return [...groups.values()].flatMap(([object]) => {
    const resource = resources.find(({ apiVersion, kind }) => apiVersion === object?.apiVersion && kind === object.kind)
    return resource ? [{ resource, namespace: object?.metadata.namespace }] : []
  })
}

/** Controllers name what they create after its owner, which is enough to pick the events worth showing. */
async function warningsAbout(objects: readonly KubeObject[], api: KubeApi): Promise<string | undefined> {
  const namespaces = new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []))
  const lists = [...namespaces].map((namespace) =>
    api.list({ resource: RESOURCES.Event, namespace, fieldSelector: 'type=Warning' }).catch(() => []),
  )
  const lines = (await Promise.all(lists)).flat().flatMap((event) => {
    if (!isKind(event, 'Event')) return []
    const { kind, name } = event.involvedObject
    const isOurs = objects.some(({ metadata }) => `${name}-`.startsWith(`${metadata.name}-`))
    return isOurs ? [`${kind}/${name}: ${event.reason}: ${event.message}`] : []
  })
  return lines.slice(-SHOWN_EVENTS).join('\n') || undefined
}
