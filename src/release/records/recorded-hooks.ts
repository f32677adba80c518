import { isNetworkFailure } from '../../helm/errors/network.ts'
import { couldNotCreateHook } from '../../helm/errors/release.ts'
import { type DocumentCache, inNamespace, renderedOf } from '../../helm/manifest.ts'
import type { ReleaseRecord } from '../../helm/record.ts'
import { isUnreadable } from '../../judge/awaited.ts'
import { isInconclusive } from '../../judge/helm-outcomes.ts'
import type { RecordedRun } from '../../judge/hooks.ts'
import { hasTtl } from '../../judge/readiness.ts'
import { type ApiResource, type KubeObject, keyOf, refOf } from '../../model/kube.ts'
import type { Snapshot } from '../../model/snapshot.ts'

export interface RecordedHook extends RecordedRun {
  object: KubeObject
}

type Facts = Pick<Snapshot, 'helm' | 'record' | 'unreadable'>

const PHASES: Record<string, RecordedRun['phase']> = {
  Running: 'running',
  Succeeded: 'succeeded',
  Failed: 'failed',
  Unknown: 'unknown',
}

/** The hooks that a release record says have begun. */
export function recordedHooksOf(
  record: ReleaseRecord,
  { namespace, served, documents }: { namespace: string; served: ApiResource[]; documents: DocumentCache },
): RecordedHook[] {
  return (record.hooks ?? []).flatMap(({ manifest, last_run: last }) => {
    const items = inNamespace(renderedOf(manifest, documents), namespace, served)
    const recorded = PHASES[last?.phase ?? '']
    // The record does not say which item of a List failed.
    const phase = recorded === 'failed' && items.length > 1 ? 'unknown' : recorded
    const [startedAt, endedAt] = [last?.started_at, last?.completed_at].map(
      (time) => Math.max(0, Date.parse(time ?? '')) || undefined,
    )
    return phase ? items.map(({ object }) => ({ object, phase, startedAt, endedAt })) : []
  })
}

/** Hook phases from the release record, by `keyOf`, for hooks that were never observed. */
export function believedRuns(hooks: readonly RecordedHook[], facts: Facts): Map<string, RecordedRun> {
  return new Map(
    hooks.flatMap((hook) => {
      const phase = believedPhase(hook, facts)
      const { object, startedAt, endedAt } = hook
      return phase === 'waiting' ? [] : [[keyOf(refOf(object)), { phase, startedAt, endedAt }]]
    }),
  )
}

/** Helm records a hook as running before it makes it, and as failed when it merely loses the API server. */
function believedPhase({ object, phase, startedAt = 0 }: RecordedHook, facts: Facts): RecordedRun['phase'] {
  const { record, helm } = facts
  if (phase === 'succeeded') return phase
  if (!record?.ours) return phase === 'failed' && isNetworkFailure(`Error: ${record?.description}`) ? 'unknown' : phase
  // Our Helm runs on this machine, so the times are of one clock.
  const outcome = helm.find((exit) => exit.startedAt <= startedAt && startedAt <= exit.endedAt)
  if (!outcome) return 'running'
  if (!isInconclusive(outcome)) return phase
  const wouldHaveBeenSeen = !hasTtl(object) && !isUnreadable(facts, refOf(object))
  return couldNotCreateHook(outcome.stderr) && wouldHaveBeenSeen ? 'waiting' : 'unknown'
}
