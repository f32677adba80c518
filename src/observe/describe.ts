import type { Cluster } from '../cluster/cluster.ts'
import { readinessOf } from '../judge/readiness.ts'
import { keyOf, refOf } from '../model/kube.ts'
import type { Observed, Snapshot } from '../model/snapshot.ts'
import { runCommand } from '../system/process.ts'

const MAX_OBJECTS = 6

/** The live objects that are worth describing: one of each kind for each root that is blamed or not ready. */
function chosen(snapshot: Snapshot, blamed: readonly string[]): Observed[] {
  const isBlamed = ({ root }: Observed) => blamed.includes(`${root.kind}/${root.name}`)
  const isUnready = ({ object }: Observed) => /progressing|failed/.test(readinessOf(object).state)
  const live = snapshot.objects
    // Describing a Secret can print a token, and a ConfigMap's text says nothing about its state.
    .filter(({ object, current, deletedAt }) => current && !deletedAt && !/^(?:Secret|ConfigMap)$/.test(object.kind))
    .filter((observed) => isBlamed(observed) || isUnready(observed))
    .sort((a, b) => Number(isBlamed(b)) - Number(isBlamed(a)) || Number(isUnready(b)) - Number(isUnready(a)))
  const groups = Map.groupBy(live, ({ root, object }) => `${keyOf(root)} ${object.kind}`)
  return [...groups.values()].flatMap((group) => group.slice(0, 1)).slice(0, MAX_OBJECTS)
}

/** `kubectl describe` of the failing objects. One that has gone meanwhile is left to its last recorded state. */
export async function describeFailing(
  snapshot: Snapshot,
  blamed: readonly string[],
  cluster: Cluster,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<Snapshot['descriptions']> {
  const objects = chosen(snapshot, blamed).map(({ object }) => object)
  if (objects.length === 0) return []
  const kubectl = await cluster.kubectl()
  const describe = async ([namespace, group]: [string | undefined, typeof objects]) => {
    const names = group.map(({ apiVersion, kind, metadata }) => {
      const [version, apiGroup] = apiVersion.split('/').reverse()
      return `${apiGroup ? `${kind}.${version}.${apiGroup}` : kind}/${metadata.name}`
    })
    const args = ['describe', ...(namespace ? ['--namespace', namespace] : []), '--', ...names]
    const { stdout } = await runCommand(kubectl, args, { env, signal })
    const texts = stdout.split(/\n+(?=^Name: )/m)
    // They come in the order asked for, less those that were not found.
    return group.flatMap((object) => {
      const found = /^Name: +(\S+)/.exec(texts[0] ?? '')?.[1] === object.metadata.name
      return found ? [{ object: refOf(object), text: texts.shift()?.trimEnd() ?? '' }] : []
    })
  }
  return (await Promise.all([...Map.groupBy(objects, ({ metadata }) => metadata.namespace)].map(describe))).flat()
}
