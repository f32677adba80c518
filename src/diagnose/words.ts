import { TIMING } from '../judge/timing.ts'
import { labelOf } from '../model/kube.ts'
import type { ObservedEvent } from '../model/snapshot.ts'
import { shortened } from '../model/words.ts'
import type { Workload } from './view.ts'

/** A workload at the start of a sentence: `Hook Job/migrate`, `Test Pod/check` or `Deployment/web`. */
export function nameOf({ ref, hook }: Workload): string {
  if (!hook) return labelOf(ref)
  return `${hook.event === 'test' ? 'Test' : 'Hook'} ${labelOf(ref)}`
}

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`
}

export function seconds(ms: number): string {
  return `${Math.max(0, Math.round(ms / 1000))} s`
}

/** For the rules' docs. */
export const GRACE = seconds(TIMING.grace)
export const GRACE_ON_KIND = seconds(TIMING.graceOnKind)

/** On one line, and no longer than `limit`. */
export function clip(text: string, limit = 240): string {
  return shortened(text.replace(/\s+/g, ' ').trim(), limit)
}

/** An event as a line of evidence: `FailedMount ×3: …`. */
export function eventLine({ reason, count, message }: ObservedEvent): string {
  return `${reason}${count > 1 ? ` ×${count}` : ''}: ${clip(message, 600)}`
}
