// A hook takes the place of any object of its name, and its delete policy may then remove the hook too.
import { doesWork } from '../judge/hooks.ts'
import { type ApiResource, type KubeObject, keyOf, labelOf, refOf, resourceOf } from '../model/kube.ts'
import { marksOf } from '../model/ownership.ts'
import { messageOf, ProblemError } from '../model/problem.ts'
import type { LiveRun } from './live-run.ts'
import { unlessForbidden } from './waiting.ts'

export interface SavedObject {
  resource: ApiResource
  object: KubeObject
}

/** A copy of one of these would not bring back what it held. */
const HOLDS_DATA = ['Namespace', 'PersistentVolume', 'PersistentVolumeClaim']

const annotationOf = ({ metadata }: KubeObject, name: string) => metadata.annotations?.[`helm.sh/${name}`]

/** Reads, whole, what the hooks are about to replace. Refuses to go on if that would destroy data. */
export async function saveReplaceable({ journal, observer, cluster }: LiveRun): Promise<SavedObject[]> {
  const { hooks, rendered, served = [], run } = journal.snapshot()
  const due = new Set(hooks.filter((hook) => !doesWork(hook)).map(({ object }) => keyOf(object)))
  const reads = rendered.map(async ({ object: hook, hook: annotations }): Promise<SavedObject[]> => {
    const key = keyOf(refOf(hook))
    const resource = due.has(key) && observer.preexisting.has(key) && resourceOf(hook, served)
    const object =
      resource && (await unlessForbidden(cluster.api.get(resource, hook.metadata.name, hook.metadata.namespace)))
    if (!resource || !object || !annotations) return []
    const wasHook = annotationOf(object, 'hook') !== undefined
    const { release, namespace } = marksOf(object)
    // What an earlier revision made is the chart's to replace, and a hook that was meant to go is nobody's.
    if (run.operation !== 'install' && (wasHook || (release === run.release && namespace === run.namespace))) return []
    if (wasHook && annotationOf(object, 'hook-delete-policy')?.includes('hook-succeeded')) return []
    if (!HOLDS_DATA.includes(object.kind)) return [{ resource, object }]
    if (wasHook) return []
    throw new ProblemError({
      message: `${labelOf(refOf(object))} already exists, and Helm would delete it, with all that it holds, to create the hook of that name.`,
      fix: 'Give the hook another name, or leave it out of the chart and use the object that is there.',
    })
  })
  return (await Promise.all(reads)).flat()
}

/** Creates again those that are no longer there. Gives a sentence for each. */
export async function restoreDeleted({ cluster: { api } }: LiveRun, saved: readonly SavedObject[]): Promise<string[]> {
  const restoring = saved.map(async ({ resource, object: { status: _, metadata, ...fields } }) => {
    const { name, namespace, labels, annotations, ownerReferences, finalizers } = metadata
    const what = `${labelOf({ kind: fields.kind, name })} existed before the run, and Helm deleted it as a hook`
    try {
      if (await api.get(resource, name, namespace)) return []
      await api.create(resource, {
        ...fields,
        metadata: { name, namespace, labels, annotations, ownerReferences, finalizers },
      })
      return [`${what}, so it was created again.`]
    } catch (error) {
      return [`${what}. It could not be created again: ${messageOf(error)}`]
    }
  })
  return (await Promise.all(restoring)).flat()
}
