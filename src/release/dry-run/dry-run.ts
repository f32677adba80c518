// Asks the API server for each write of an upgrade, as a dry run. Helm's own `--dry-run=server` sends none of them.
import { holdsData } from '../../diagnose/facts/deletion.ts'
import { type View, viewOf } from '../../diagnose/view.ts'
import type { ReleaseRecord } from '../../helm/record.ts'
import { type Writer, writerOf } from '../../helm/writes.ts'
import { ApiError } from '../../kube/api.ts'
import { RESOURCES } from '../../kube/resources.ts'
import { type ApiResource, isKind, type KubeObject, keyOf, refOf, resourceOf } from '../../model/kube.ts'
import { messageOf } from '../../model/problem.ts'
import type { HookRun, Rendered } from '../../model/snapshot.ts'
import { scalarsOf } from '../../model/tree.ts'
import type { Refusal } from '../../model/upgrade.ts'
import { plural } from '../../model/words.ts'
import { Gate } from '../../system/gate.ts'
import { atMost } from '../../system/timeout.ts'
import type { LiveRun } from '../live-run.ts'
import { unlessForbidden } from '../waiting.ts'
import { doubtOf, type Step } from './doubts.ts'
import { type Ground, groundOf } from './grounds.ts'
import { hookThatMayHelp } from './hook-permissions.ts'
import { firstOverQuota } from './quotas.ts'

const AT_ONCE = 24
/** A webhook that does not answer takes 10 s or more for each object. */
const WITHIN_MS = 15_000
/** The same change is often refused for many objects. */
const MOST_REFUSALS = 30

type Answer = { ground: Ground; message: string } | { unasked: string } | undefined

/** What the API server refuses of the upgrade from `base` to `next`, which is the record of Helm's dry run. */
export async function dryRunUpgrade(live: LiveRun, base: ReleaseRecord, next: ReleaseRecord): Promise<Refusal[]> {
  const { context, journal, cluster } = live
  const { resources } = await cluster.api.discover()
  const view = viewOf(journal.snapshot())
  const steps = stepsOf(journal.renderedBy(base, resources), journal.renderedBy(next, resources), view.snapshot.hooks)
  const writer = writerOf(context.helm, journal.run.helmFlags ?? [], base, next)

  const answers: Answer[] = steps.map(() => ({ unasked: `it took more than ${WITHIN_MS / 1000} s` }))
  const [gate, over] = [new Gate(AT_ONCE), new AbortController()]
  const asking = steps.map((step, index) =>
    gate.run(async () => {
      const resource = resourceOf(step.object, resources)
      if (!over.signal.aborted) answers[index] = resource && (await ask(live, writer, resource, step))
    }),
  )
  const [, excess] =
    (await atMost(
      WITHIN_MS,
      Promise.all([Promise.all(asking), overQuota(live, steps, view, resources)]),
      context.signal,
    )) ?? []
  over.abort()
  if (excess)
    answers[steps.findIndex(({ object }) => object === excess.object)] ??= { ground: 'room', message: excess.message }

  const unasked = answers.flatMap((answer) => (answer && 'unasked' in answer ? answer.unasked : []))
  if (unasked[0]) journal.note(`No dry run could be made of ${plural(unasked.length, 'object')}: ${unasked[0]}.`)
  const refused = steps.flatMap((step, index) => {
    const answer = answers[index]
    return answer && 'ground' in answer ? [{ ...answer, step, index }] : []
  })
  return Promise.all(
    refused.slice(0, MOST_REFUSALS).map(async ({ step, index, ground, message }) => {
      const earlier = steps.slice(0, index)
      const refusal = { ...step, ground }
      const doubt = doubtOf(refusal, earlier, view) ?? (await hookThatMayHelp(refusal, earlier, view, cluster.api))
      return { object: refOf(step.object), message: context.redactor.text(message), doubt }
    }),
  )
}

/** Quotas are read only where there are several new objects, and only if that is permitted. */
async function overQuota({ cluster }: LiveRun, steps: readonly Step[], view: View, served: readonly ApiResource[]) {
  const additions = steps.flatMap(({ object, isHook, isRemoved }) => {
    const resource =
      !isHook && !isRemoved && view.lookup(refOf(object)).state === 'absent' && resourceOf(object, served)
    return resource ? { object, resource } : []
  })
  if (additions.length < 2) return undefined
  const resource = RESOURCES.ResourceQuota
  const namespaces = new Set(additions.flatMap(({ object }) => object.metadata.namespace ?? []))
  const lists = [...namespaces].map((namespace) => cluster.api.list({ resource, namespace }).catch(() => []))
  return firstOverQuota(additions, (await Promise.all(lists)).flat())
}

/** All that Helm writes, in its order. */
function stepsOf(before: Rendered[], after: Rendered[], hooks: readonly HookRun[]): Step[] {
  const byKey = (all: Rendered[], role: Rendered['role']) =>
    Map.groupBy(
      all.filter((it) => it.role === role).map(({ object }) => object),
      (object) => keyOf(refOf(object)),
    )
  const [old, manifest, hooked] = [byKey(before, 'manifest'), byKey(after, 'manifest'), byKey(after, 'hook')]
  const hooksOf = (event: string) =>
    hooks.flatMap((it) => (it.event === event && hooked.get(keyOf(it.object))?.slice(0, 1)) || [])
  return [
    ...hooksOf('pre-upgrade').map((object) => ({ object, isHook: true })),
    ...[...manifest].flatMap(([key, [object, again]]) =>
      object ? [{ object, before: old.get(key)?.[0], isRepeated: again !== undefined }] : [],
    ),
    ...[...old].flatMap(([key, [object]]) =>
      object && !manifest.has(key) ? { object, before: object, isRemoved: true } : [],
    ),
    ...hooksOf('post-upgrade').map((object) => ({ object, isHook: true })),
  ]
}

/** Whether what we hold of an object is all that Helm will send: we drop a CRD's schema, and round past 53 bits. */
function isExact(object: KubeObject): boolean {
  return (
    !isKind(object, 'CustomResourceDefinition') &&
    !object.metadata.generateName &&
    scalarsOf(object).every(({ value }) => typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER)
  )
}

async function ask({ cluster, context }: LiveRun, writer: Writer, resource: ApiResource, step: Step): Promise<Answer> {
  const { object, before, isHook, isRemoved, isRepeated } = step
  // Nothing is staked on every server's honouring a dry run.
  if (isRepeated || (isRemoved ? holdsData(object) : !isExact(object))) return undefined
  const { name, namespace } = object.metadata
  try {
    const read = () => cluster.api.get(resource, name, namespace)
    // Helm leaves an object that it would delete and cannot read.
    const live = isRemoved ? await unlessForbidden(read()) : writer.readsFirst && !isHook ? await read() : undefined
    // A refusal may quote it.
    if (live?.kind === 'Secret') context.redactor.learnObject(live)
    const writes =
      (isHook ? writer.ofHook(object) : isRemoved ? writer.ofRemoved(live) : writer.of(object, before, live)) ?? []
    const errors = await Promise.all(writes.map((write) => cluster.api.dryRun(resource, { name, namespace }, write)))
    if (errors[0] && errors.every(Boolean)) throw errors[0]
    return undefined
  } catch (error) {
    const ground = error instanceof ApiError ? groundOf(error) : 'none'
    if (ground === 'none') return { unasked: context.redactor.text(messageOf(error)).replace(/\.$/, '') }
    return ground === 'race' ? undefined : { ground, message: messageOf(error) }
  }
}
