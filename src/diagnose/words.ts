import { labelOf } from '../model/kube.ts'
import type { ObservedEvent } from '../model/snapshot.ts'
import type { Workload } from './view.ts'

/** A workload at the start of a sentence: `Hook Job/migrate`, `Test Pod/check` or `Deployment/web`. */
export function nameOf({ ref, hook }: Workload): string {
  if (!hook) return labelOf(ref)
  return `${hook.event === 'test' ? 'Test' : 'Hook'} ${labelOf(ref)}`
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`
}

export function seconds(ms: number): string {
  return `${Math.max(0, Math.round(ms / 1000))} s`
}

/** On one line, and no longer than `limit`. */
export function clip(text: string, limit = 240): string {
  const line = text.replace(/\s+/g, ' ').trim()
  return line.length > limit ? `${line.slice(0, limit - 1).toWellFormed()}…` : line
}

/** `a, b and c`, or `a, b and 7 more`. */
export function listOf(items: readonly string[], limit = 8): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`
}

/** An event as a line of evidence: `FailedMount ×3: …`. */
export function eventLine({ reason, count, message }: ObservedEvent): string {
  return `${reason}${count > 1 ? ` ×${count}` : ''}: ${clip(message, 600)}`
}
