import { ApiError } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { type Condition, isKind, type KubeObject, valueAt } from '../model/kube.ts'
import { ProblemError } from '../model/problem.ts'
import { durationOf } from '../model/words.ts'
import { recordEntry } from './context.ts'
import type { LiveRun } from './live-run.ts'
import { throughOutages, unlessForbidden, until } from './waiting.ts'

const POLL_MS = 500
const SERVICE_ACCOUNT_MS = 5000

/** Undefined if we may not ask. */
function lookUp({ cluster }: LiveRun, name: string): Promise<{ object?: KubeObject } | undefined> {
  return unlessForbidden(cluster.api.get(RESOURCES.Namespace, name).then((object) => ({ object })))
}

/** Whether the release's namespace is there; undefined if we may not ask. */
export async function readNamespace(live: LiveRun): Promise<boolean | undefined> {
  const found = await lookUp(live, live.journal.run.namespace)
  if (found?.object) live.observer.add(found.object)
  return found && found.object !== undefined
}

/** Nothing can be created in a namespace that is being deleted, as the last run's may still be. */
export async function awaitTerminating(live: LiveRun): Promise<void> {
  const { context, journal } = live
  const { namespace, judging } = journal.run
  const used = journal.rendered.map(({ object }) =>
    isKind(object, 'Namespace') ? object.metadata.name : object.metadata.namespace,
  )
  const deadline = journal.clock.now() + judging.timeoutMs
  const awaitOne = async (name: string) => {
    let found = (await lookUp(live, name))?.object
    if (found?.metadata.deletionTimestamp) context.progress(`Waiting for the namespace ${name}, which is terminating`)
    while (found?.metadata.deletionTimestamp) {
      if (journal.clock.now() >= deadline) throw stillTerminating(found, judging.timeoutMs)
      await journal.clock.sleep(POLL_MS, context.signal)
      context.signal.throwIfAborted()
      const patience = AbortSignal.any([context.signal, AbortSignal.timeout(judging.timeoutMs)])
      found = (await throughOutages(() => lookUp(live, name), patience))?.object
    }
  }
  const names = new Set([namespace, ...used].filter((name): name is string => /^[a-z0-9-]+$/.test(name ?? '')))
  await Promise.all([...names].map(awaitOne))
}

function stillTerminating(namespace: KubeObject, waitedMs: number): ProblemError {
  const conditions = (valueAt(namespace, ['status', 'conditions']) ?? []) as Condition[]
  return new ProblemError({
    message: `The namespace ${namespace.metadata.name} was still terminating after ${durationOf(waitedMs)}.`,
    fix: 'Find what holds it up, which is most often a finalizer whose controller has gone, or use another namespace.',
    detail: conditions.flatMap(({ status, message }) => (status === 'True' && message ? [message] : [])).join('\n'),
  })
}

/** What becomes of such a chart depends on the version of Helm and its flags, so Helm is left to create the namespace. */
export function chartMakesNamespace({ journal }: LiveRun): boolean {
  return journal.rendered.some(
    ({ object }) => isKind(object, 'Namespace') && object.metadata.name === journal.run.namespace,
  )
}

/** Tells the ledger of the namespace that Helm has created. False if it has not. */
export async function recordHelmsNamespace(live: LiveRun): Promise<boolean> {
  const { name = '', uid } = (await lookUp(live, live.journal.run.namespace))?.object?.metadata ?? {}
  if (uid) recordEntry(live.context, { type: 'namespace', name, uid })
  return uid !== undefined
}

/** Makes the release's namespace, and waits for the ServiceAccount without which no bare Pod is admitted. */
export async function createNamespace({ context, journal, cluster, observer }: LiveRun): Promise<void> {
  const name = journal.run.namespace
  try {
    const made = await cluster.api.create(RESOURCES.Namespace, {
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name },
    })
    recordEntry(context, { type: 'namespace', name, uid: made.metadata.uid ?? '' })
    observer.add(made)
  } catch (error) {
    if (!(error instanceof ApiError) || ![400, 403, 409, 422].includes(error.status ?? 0)) throw error
    if (error.status !== 409) {
      throw new ProblemError({
        message: `The namespace ${name} could not be created: ${error.message}`,
        fix: 'Set the namespace input to one that exists, and that these credentials may install into.',
      })
    }
  }
  const hasServiceAccount = () => {
    const { context: others, listed } = journal.snapshot()
    const canSee = listed.some(({ kind }) => kind === 'ServiceAccount')
    return !canSee || others.some(({ kind, metadata }) => kind === 'ServiceAccount' && metadata.namespace === name)
  }
  await until(journal, hasServiceAccount, SERVICE_ACCOUNT_MS, context.signal)
}
