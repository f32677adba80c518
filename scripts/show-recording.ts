// Prints a recording for review: how the diagnosis went and what it ends with, or one snapshot as JSON.
import { diagnose } from '../src/diagnose/diagnose.ts'
import { judge } from '../src/judge/verdict.ts'
import type { Snapshot } from '../src/model/snapshot.ts'
import { wordingOf } from '../test/diagnose/rules/wording.ts'
import { readRecording, recordingNames } from '../test/support/recordings.ts'

function lineOf(snapshot: Snapshot, index: number): string {
  const { findings, suspects, stop } = diagnose(snapshot)
  const said = [
    ...findings.map(({ severity, rule }) => `${severity} ${rule}`),
    ...suspects.map(({ rule }) => `suspects ${rule}`),
    ...(stop ? ['stop'] : []),
  ]
  const seconds = ((snapshot.now - snapshot.run.startedAt) / 1000).toFixed(1)
  const state = snapshot.ending ?? snapshot.phase
  return `${String(index).padStart(3)} ${seconds.padStart(6)} s  ${state.padEnd(11)} ${said.join(', ')}`.trimEnd()
}

const [name = '', index] = process.argv.slice(2)
const snapshots = recordingNames().includes(name) ? readRecording(name) : []
const chosen = snapshots.at(Number(index ?? -1))
if (!chosen || !/^-?\d+$/.test(index ?? '0')) {
  console.error('Usage: node scripts/show-recording.ts NAME [INDEX], for a file test/recordings/NAME.json.br')
  process.exit(2)
}

if (index === undefined) {
  const { operation, cluster, helmVersion } = chosen.run
  console.log(`${operation} on ${cluster} cluster, with Helm ${helmVersion}: ${judge(chosen)?.result}\n`)
  console.log(`${snapshots.map(lineOf).join('\n')}\n\n${wordingOf(chosen)}`)
} else console.log(JSON.stringify(chosen, undefined, 2))
