import type { Cluster } from '../../cluster/cluster.ts'
import type { KubeObject } from '../../model/kube.ts'
import type { Rendered } from '../../model/snapshot.ts'
import type { ReleaseRun, RunContext } from '../context.ts'

/** A controller that is ready may still take some seconds to register its CRDs, or to get its webhook's certificate. */
const SERVED_WITHIN_MS = 15_000

/** What only one run at a time may have: the release's name, and objects that belong to no namespace of its own. */
export function claimsOf(run: Pick<ReleaseRun, 'release' | 'namespace'>, rendered: readonly Rendered[]): string[] {
  const shared = rendered.filter(({ object }) => object.metadata.namespace !== run.namespace)
  return [
    `release ${run.namespace}/${run.release}`,
    ...shared.map(({ object: { kind, metadata } }) => `${kind} ${metadata.namespace ?? ''}/${metadata.name}`),
  ]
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
  const { awaitServed } = await import('../../cluster/served.ts')
  return awaitServed(
    cluster.api,
    { provided, used: rendered.map(({ object }) => object) },
    { signal, progress, timeoutMs: SERVED_WITHIN_MS },
  )
}
