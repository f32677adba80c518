import type { RunOutcome } from '../../model/report.ts'
import { lastSnapshotIn, type Snapshot } from '../../model/snapshot.ts'
import { plural } from '../../model/words.ts'
import { eventsOf } from '../evidence/events.ts'
import { type Focus, focusOf, isUnhealthy } from '../evidence/focus.ts'
import { helmWordsOf } from '../evidence/helm-words.ts'
import { logsOf } from '../evidence/logs.ts'
import { statesOf } from '../evidence/states.ts'
import { treeOf } from '../evidence/tree.ts'
import { type Block, code, fence, fold, prose } from '../markdown.ts'
import { boundedLines } from '../plain.ts'
import { hookTable, hookTimeline } from './hooks.ts'
import type { Room } from './room.ts'

function leftOut(count: number, noun: string): Block {
  return count > 0 && `${plural(count, `more ${noun}`)} in the run's ${code('snapshot.json')}.`
}

function hooksFold(outcome: RunOutcome, room: Room): Block {
  const { hooks } = outcome.report
  // Before Helm has started, that no hook was reached goes without saying.
  if (outcome.snapshot?.phase === 'preflight') return undefined
  if (hooks.length === 0) return fold('Timeline', hookTimeline(outcome))
  const succeeded = hooks.filter(({ phase }) => phase === 'succeeded').length
  return fold(`Hooks: ${succeeded} of ${hooks.length} succeeded`, hookTimeline(outcome), hookTable(hooks, room.rows))
}

function objectsFold(focus: Focus, room: Room): Block {
  const { objects } = focus.snapshot
  if (objects.length === 0) return undefined
  const unhealthy = objects.filter(isUnhealthy).length
  return fold(
    `Objects: ${unhealthy > 0 ? `${unhealthy} of ${objects.length} not ready` : objects.length}`,
    fence(treeOf(focus, room.rows)),
  )
}

function eventsFold(focus: Focus, room: Room): Block {
  const { lines, total } = eventsOf(focus, room.events)
  return fold(`Events: ${total}`, lines.length > 0 && fence(lines), leftOut(total - room.events, 'event'))
}

function logsFold(focus: Focus, room: Room): Block {
  const logs = logsOf(focus)
  const shown = logs
    .slice(0, room.otherLogs + 1)
    .flatMap(({ caption, lines, failing, ofCause }) => [
      prose(caption, 600),
      lines.length > 0 && fence(boundedLines(lines, failing || ofCause ? room.logLines : room.logLines / 4)),
    ])
  return fold(`Logs: ${logs.length}`, shown, leftOut(logs.length - room.otherLogs - 1, 'log'))
}

function statesFold(focus: Focus, room: Room): Block {
  const states = statesOf(focus)
  const shown = states
    .slice(0, room.states)
    .flatMap(({ caption, language, text }) => [
      prose(caption),
      fence(boundedLines(text(), room.textLines, 500), language),
    ])
  return fold(`Descriptions: ${states.length}`, shown, leftOut(states.length - room.states, 'description'))
}

function helmFold(snapshot: Snapshot, room: Room): Block {
  const said = helmWordsOf(snapshot)
    .slice(-6)
    .flatMap(({ caption, text }) => [caption, text && fence(boundedLines(text, room.textLines))])
  const { helmVersion, kubernetesVersion } = snapshot.run
  const versions = `Helm ${helmVersion}${kubernetesVersion ? `, Kubernetes ${kubernetesVersion}` : ''}`
  return said.length > 0 && fold(`What Helm said (${versions})`, said)
}

export function chartNotesFold({ snapshot }: RunOutcome, room: Room): Block {
  const notes = snapshot?.chartNotes
  return notes && room.runs > 0 && fold("The chart's NOTES", fence(boundedLines(notes, room.textLines, 500)))
}

/** All that was seen of a run that did not pass, and of its rollback if that did not either. */
export function evidenceFolds(outcome: RunOutcome, room: Room): Block[] {
  const { report, snapshot } = outcome
  if (!snapshot) return []
  const focusIn = (own: Snapshot, inRollback?: true) =>
    focusOf({ ...report, findings: report.findings.filter((it) => it.inRollback === inRollback) }, own)
  const undone = report.rollback?.state !== 'healthy' && snapshot.rollback?.snapshot
  return [
    hooksFold(outcome, room),
    ...foldsOf(focusIn(lastSnapshotIn(snapshot)), room),
    undone && fold('The rollback', '<blockquote>', foldsOf(focusIn(undone, true), room), '</blockquote>'),
  ]
}

/** One for each sort of evidence. */
function foldsOf(focus: Focus, room: Room): Block[] {
  return [
    objectsFold(focus, room),
    eventsFold(focus, room),
    logsFold(focus, room),
    statesFold(focus, room),
    helmFold(focus.snapshot, room),
  ]
}
