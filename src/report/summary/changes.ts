import { labelOf } from '../../model/kube.ts'
import type { RunOutcome } from '../../model/report.ts'
import { type Snapshot, snapshotsIn } from '../../model/snapshot.ts'
import type { FieldChange, ObjectChange } from '../../model/upgrade.ts'
import { listOf, plural } from '../../model/words.ts'
import { type Block, fence, fold } from '../markdown.ts'
import { oneLine } from '../plain.ts'
import type { Room } from './room.ts'

const SIGNS = { added: '+', removed: '-', changed: '!' }

function fieldLines({ field, type, lines }: FieldChange): string[] {
  const name = `    ${oneLine(field, 200)}`
  if (!lines) return [`${name}: ${type}`]
  return [`${name}:`, ...lines.removed.map((it) => `-     ${it}`), ...lines.added.map((it) => `+     ${it}`)]
}

function objectLines({ object, type, hook, rolls, fields, omitted }: ObjectChange): string[] {
  return [
    `${SIGNS[type]} ${oneLine(labelOf(object), 300)}${hook ? ' (hook)' : rolls ? ' (new pod template)' : ''}`,
    ...fields.flatMap(fieldLines),
    ...(omitted ? [`    and ${plural(omitted, 'more field')}`] : []),
  ]
}

/** What goes and comes is first, since the end may be cut. */
function changesFold({ upgrade, phase, run }: Snapshot, { items }: Room): Block {
  if (!upgrade || run.operation === 'restart') return undefined
  const { from, changes, common } = upgrade
  if (changes.length === 0) return !run.exercise && `No object differs from revision ${from}.`
  const groups = (['removed', 'added', 'changed'] as const).map((type) => changes.filter((it) => it.type === type))
  const tally = groups.flatMap(([first, ...rest]) => (first ? `${rest.length + 1} ${first.type}` : []))
  const [removed = [], added = [], changed = []] = groups
  const lines = [
    ...[...removed, ...added].flatMap(objectLines),
    ...common.flatMap((it) => [`! ${oneLine(listOf(it.objects, 3))}`, ...fieldLines(it)]),
    ...changed.filter(({ fields, rolls }) => fields.length > 0 || rolls).flatMap(objectLines),
  ]
  const more = lines.length - items
  return fold(
    `What ${phase === 'preflight' ? 'would change' : 'changed'} from revision ${from}${run.exercise ? `, in ${run.exercise}` : ''}: ${tally.join(', ')}`,
    fence([...lines.slice(0, items), ...(more > 0 ? [`  and ${plural(more, 'more line')}`] : [])], 'diff'),
  )
}

/** What the run's upgrade changed, and each of its exercises that is one. */
export function changesFolds({ snapshot }: RunOutcome, room: Room): Block[] {
  return (snapshot && room.runs > 0 ? snapshotsIn(snapshot) : []).map((it) => changesFold(it, room)).filter(Boolean)
}
