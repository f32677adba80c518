import { isUnreadable } from '../../judge/awaited.ts'
import { readinessOf } from '../../judge/readiness.ts'
import { isKind, keyOf, labelOf, refOf } from '../../model/kube.ts'
import { statusesOf } from '../../model/pod-spec.ts'
import type { Observed, Rendered } from '../../model/snapshot.ts'
import { plural } from '../../model/words.ts'
import { oneLine } from '../plain.ts'
import { ascending, type Focus, isUnhealthy } from './focus.ts'

const MOST_CHILDREN = 5
const DEEPEST = 5
const MARKS = { ready: '✓', progressing: '…', failed: '✗', unknown: '?' }

type Row = [name: string, status: string]

function statusOf(observed: Observed, focus: Focus): { mark: string; status: string } {
  const { object, current, deletedAt } = observed
  const { state, reason, message } = readinessOf(object, focus.snapshot.run.judging.expressions)
  const containers = isKind(object, 'Pod') ? statusesOf(object) : []
  const restarts = containers.reduce((sum, { restartCount }) => sum + restartCount, 0)
  const remarks = [
    reason === 'Exists' ? '' : message,
    restarts > 0 && plural(restarts, 'restart'),
    !current && 'not current',
    deletedAt !== undefined && 'deleted',
  ]
  const blamed = state === 'progressing' && Number.isFinite(focus.rankOf(observed))
  return { mark: current ? MARKS[blamed ? 'failed' : state] : '·', status: remarks.filter(Boolean).join(', ') }
}

/** The release's objects under their owners, with their last status. What is unhealthy comes first. */
export function treeOf(focus: Focus, most: number): string[] {
  const { snapshot, byUid, rankOf } = focus
  const hookEvents = new Map(snapshot.hooks.map(({ object, event }) => [keyOf(object), event]))
  const ownerOf = ({ object }: Observed) =>
    object.metadata.ownerReferences?.map(({ uid }) => byUid.get(uid)).find((owner) => owner && owner.object !== object)
  const order = (a: Observed, b: Observed) =>
    ascending(rankOf(a), rankOf(b)) ||
    Number(isUnhealthy(b)) - Number(isUnhealthy(a)) ||
    Number(b.current) - Number(a.current)
  const children = Map.groupBy(snapshot.objects.toSorted(order), ownerOf)

  function rowsOf(observed: Observed, branch: string, trunk: string, depth: number): Row[] {
    const ref = refOf(observed.object)
    const { mark, status } = statusOf(observed, focus)
    const elsewhere = ref.namespace && ref.namespace !== snapshot.run.namespace && `in ${ref.namespace}`
    const aside = [hookEvents.get(keyOf(ref)), elsewhere].filter(Boolean).join(', ')
    const all = depth < DEEPEST ? (children.get(observed) ?? []) : []
    const rest = all.slice(MOST_CHILDREN)
    const rows = all.slice(0, MOST_CHILDREN).flatMap((child, index) => {
      const last = index === all.length - 1
      return rowsOf(child, trunk + (last ? '└─ ' : '├─ '), trunk + (last ? '   ' : '│  '), depth + 1)
    })
    if (rest.length > 0)
      rows.push([`${trunk}└─ ${rest.length} more`, `${rest.filter(isUnhealthy).length} of them not ready`])
    return [[`${branch}${mark} ${oneLine(`${labelOf(ref)}${aside && ` (${aside})`}`, 300)}`, status], ...rows]
  }

  const seen = new Set(snapshot.objects.map(({ object }) => keyOf(refOf(object))))
  const unseen = ({ object, role }: Rendered): Row[] => {
    const ref = refOf(object)
    if (role !== 'manifest' || !object.kind || seen.has(keyOf(ref))) return []
    const listed = snapshot.listed.some(({ kind, namespace }) => kind === ref.kind && namespace === ref.namespace)
    const status = isUnreadable(snapshot, ref) ? 'may not be read' : listed ? 'not created' : 'not watched'
    return [[`· ${oneLine(labelOf(ref), 300)}`, status]]
  }

  const all = [
    ...(children.get(undefined) ?? []).flatMap((top) => rowsOf(top, '', '', 0)),
    ...snapshot.rendered.flatMap(unseen),
  ]
  const rows = all.slice(0, most)
  const width = Math.min(70, Math.max(...rows.map(([name]) => name.length)))
  const lines = rows.map(([name, status]) => `${name.padEnd(width)}  ${oneLine(status, 300)}`.trimEnd())
  return all.length > most ? [...lines, `… and ${all.length - most} more`] : lines
}
