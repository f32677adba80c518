import { isUnready, readinessOf } from '../../judge/readiness.ts'
import { labelOf } from '../../model/kube.ts'
import type { RunReport } from '../../model/report.ts'
import type { ContainerRun, Observed, Snapshot } from '../../model/snapshot.ts'

/** A snapshot, with what in it a reader should see first. */
export interface Focus {
  snapshot: Snapshot
  byUid: ReadonlyMap<string | undefined, Observed>
  /** 0 for what belongs to the first finding, 1 for the second, and so on; infinite for what no finding names. */
  rankOf(observed: Pick<Observed, 'root'> | undefined): number
  /** Likewise for the first finding whose `logs` name this start. */
  citedAt(start: ContainerRun): number
}

export function focusOf({ findings }: RunReport, snapshot: Snapshot): Focus {
  const ranks = new Map(
    [...findings.filter((it) => !it.revealedBy).entries()].reverse().map(([rank, { resource }]) => [resource, rank]),
  )
  const cited = new Map(
    [...findings.entries()]
      .reverse()
      .flatMap(([rank, { logs = [] }]) =>
        logs.map(({ pod, container, attempt }) => [`${pod}/${container}/${attempt}`, rank]),
      ),
  )
  return {
    snapshot,
    citedAt: ({ pod, container, attempt }) =>
      cited.get(`${pod.name}/${container}/${attempt}`) ?? Number.POSITIVE_INFINITY,
    byUid: new Map(snapshot.objects.map((observed) => [observed.object.metadata.uid, observed])),
    rankOf: (observed) => (observed && ranks.get(labelOf(observed.root))) ?? Number.POSITIVE_INFINITY,
  }
}

export function isUnhealthy({ object, current }: Observed): boolean {
  return current && isUnready(readinessOf(object))
}

/** Compares ranks, infinite ones too. */
export function ascending(a: number, b: number): number {
  return a === b ? 0 : a - b
}
