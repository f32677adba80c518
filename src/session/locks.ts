import type { Cluster } from '../cluster/cluster.ts'
import { awaitServed } from '../cluster/served.ts'
import { type KubeObject, keyOf, refOf } from '../model/kube.ts'
import { nodePortsOf } from '../model/pod-spec.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { ReleaseRun, RunContext } from '../release/context.ts'

/** A controller that is ready may still take some seconds to register its CRDs, or to get its webhook's certificate. */
const SERVED_WITHIN_MS = 15_000

/** What only one run at a time may have: the release's name, each of its objects, and the ports it takes on nodes. */
export function lockKeys(run: Pick<ReleaseRun, 'release' | 'namespace'>, rendered: readonly Rendered[]): string[] {
  const keys = rendered.flatMap(({ object }) => [
    keyOf(refOf(object)),
    ...nodePortsOf(object).map((port) => `port ${port}`),
  ])
  return [`release ${run.namespace}/${run.release}`, ...keys]
}

/**
 * Waits for what earlier releases provide to be usable. What is still missing after that comes back as notes and does
 * not stop the run: if it matters the install fails, and the rules name the line that needed it.
 */
export async function awaitProvided(
  cluster: Cluster,
  provided: KubeObject[],
  rendered: readonly Rendered[],
  { signal, progress }: Pick<RunContext, 'signal' | 'progress'>,
): Promise<string[]> {
  const missing = await awaitServed(
    cluster.api,
    { provided, used: rendered.map(({ object }) => object) },
    { signal, progress, timeoutMs: SERVED_WITHIN_MS },
  )
  return missing.map((what) => `After a wait of ${SERVED_WITHIN_MS / 1000} s, ${what}.`)
}
