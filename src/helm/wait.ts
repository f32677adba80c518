import { hasReadyWhen } from '../model/expression.ts'
import { isKind } from '../model/kube.ts'
import type { RunSpec } from '../model/plan.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Helm } from './helm.ts'

/** How Helm is to wait for a manifest. We wait for its workloads and Jobs ourselves in any case. */
export interface Wait {
  /** Helm 4's, where it is not the default. */
  strategy?: 'legacy' | 'hookOnly'
  jobs: boolean
  /** The strategy waits for less than the user's Helm would, and leaves the rest to us. */
  weakened: boolean
}

/**
 * Helm waits for ever for a Job that is suspended, and fails or hangs on one that its TTL removes during the wait.
 * Helm 4's watcher hangs on that even without `--wait-for-jobs`, so another strategy takes its place where one fits.
 * So it does for a `ready-when`, as the watcher would go on waiting for what the user calls ready.
 */
export function chooseWait(
  helm: Helm,
  spec: Pick<RunSpec, 'judging' | 'helmArgs'>,
  rendered: readonly Rendered[],
): Wait {
  const manifest = rendered.filter(({ role }) => role === 'manifest').map(({ object }) => object)
  const specs = manifest.flatMap((object) => (isKind(object, 'Job') && object.spec ? [object.spec] : []))
  // Outages can double the timeout.
  const expires = specs.some(
    ({ ttlSecondsAfterFinished: ttl }) => typeof ttl === 'number' && ttl * 1000 < 2 * spec.judging.timeoutMs,
  )
  const jobs = !expires && !specs.some(({ suspend }) => suspend)
  if (spec.helmArgs.findLast((arg) => arg.startsWith('--wait=')) === '--wait=legacy')
    return { strategy: 'legacy', jobs, weakened: false }
  const hookFollowsWait = rendered.some(({ hook }) => hook?.events.some((event) => /^post-(?!delete)/.test(event)))
  // A hook may count on all that the watcher waits for.
  const isOverruled = !hookFollowsWait && manifest.some((object) => hasReadyWhen(object, spec.judging.expressions))
  if (!(expires || isOverruled) || helm.version.startsWith('3.')) return { jobs, weakened: false }

  // Unlike the watcher, `legacy` waits for a load balancer's address, and never takes a completed Pod for ready.
  const legacyMayHang = manifest.some(
    (object) =>
      (isKind(object, 'Service') && object.spec?.type === 'LoadBalancer') ||
      (isKind(object, 'Pod') && (object.spec?.restartPolicy ?? 'Always') !== 'Always'),
  )
  if (!legacyMayHang) return { strategy: 'legacy', jobs, weakened: true }
  return hookFollowsWait ? { jobs, weakened: false } : { strategy: 'hookOnly', jobs, weakened: true }
}

export function waitArgs(wait: Wait | undefined): string[] {
  if (!wait) return []
  return [wait.strategy ? `--wait=${wait.strategy}` : '--wait', ...(wait.jobs ? ['--wait-for-jobs'] : [])]
}
