import type { Repeat } from '../../../model/snapshot.ts'
import { denialIn } from '../denial.ts'
import { killedWorkersIn } from '../killed-workers.ts'
import { type Candidate, candidatesIn, isGrave } from './candidates.ts'
import { endpointIn, refusalIn, troubleIn } from './connection.ts'
import { signatureOf } from './signature.ts'
import { complains } from './wording.ts'

/** An entry that would matter if it came again and again. Entries that tell of the same trouble have the same `key`. */
export interface Complaint {
  kind: Repeat['kind']
  key: string
  /** The index of its first line. */
  at: number
  lines: string[]
}

/** What a server logs when a client, as a probe or a check of ours, hangs up or asks for what is not there. */
const OF_A_CLIENT = /handshake|\bEOF\b|reset by peer|broken pipe|kube-probe|(?<![\w./:-])helm-verify(?![\w.-])/i

/** Counters and pauses grow from one try to the next. */
const gistOf = (text: string) => signatureOf(text).replace(/\d+/g, '#')

function classify(candidate: Candidate): Pick<Complaint, 'kind' | 'key'> | undefined {
  const { text, lines, level } = candidate.entry
  const denial = lines.map(denialIn).find(Boolean)
  if (denial) return { kind: 'denial', key: denial.line }
  const isComplaint = complains(text) || (level ?? 'info') !== 'info'
  const failure = [text, ...candidate.messages].find((it) => troubleIn(it) && endpointIn(it))
  // "dial tcp" and "unreachable" are also words of a debug log.
  if (failure && (isComplaint || troubleIn(failure) !== 'silent'))
    return { kind: 'connection', key: `${troubleIn(failure)} ${JSON.stringify(endpointIn(failure))}` }
  if (OF_A_CLIENT.test(lines.join('\n'))) return undefined
  if (isComplaint && (troubleIn(text) ?? 'waiting') !== 'waiting') return { kind: 'connection', key: gistOf(text) }
  const isError = (isGrave(candidate) && candidate.hasReason) || (isComplaint && refusalIn(text))
  return isError ? { kind: 'error', key: gistOf(text) } : undefined
}

/** The complaints in a piece of a running program's log. */
export function complaintsOf(lines: readonly string[]): Complaint[] {
  const kills = new Set(killedWorkersIn(lines))
  return [
    ...[...kills].map((at): Complaint => ({ kind: 'kill', key: 'kill', at, lines: lines.slice(at, at + 1) })),
    ...candidatesIn(lines).flatMap((candidate) => {
      const { at, lines } = candidate.entry
      const found = kills.has(at) ? undefined : classify(candidate)
      return found ? [{ ...found, at, lines }] : []
    }),
  ]
}
