// Turns a run's timeline.ndjson into test/recordings/NAME.json.br. See docs/adding-a-rule.md.
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { parseArgs } from 'node:util'
import { judge } from '../src/judge/verdict.ts'
import type { Snapshot } from '../src/model/snapshot.ts'
import { writeRecording } from '../test/support/recordings.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { hide: { type: 'string', multiple: true } },
})
const [name, timeline] = positionals
if (!name || !timeline) {
  console.error('Usage: node scripts/record.ts NAME TIMELINE [--hide FOLDER]...')
  process.exit(2)
}

/** A failure keeps this many snapshots before its last, evenly spread. A healthy run keeps all: any could be misread. */
const FAILURE_SNAPSHOTS = 12

const folders = [...(values.hide ?? []), process.cwd(), homedir()].filter((folder) => folder.length > 1)
const local = new RegExp(`(?:${folders.map(RegExp.escape).join('|')})(?![\\w-])`, 'g')
const snapshots = readFileSync(timeline, 'utf8')
  .replace(local, '/hidden')
  .trim()
  .split('\n')
  .map((line): Snapshot => {
    const { traces: _, ...snapshot } = JSON.parse(line)
    return { ...snapshot, descriptions: [] }
  })

const last = snapshots.at(-1)
if (!last?.ending) {
  console.error(`${timeline} has no last snapshot: the run was killed, or is still going.`)
  process.exit(2)
}
// Of a run with exercises, the last operation is kept.
const earlier = snapshots.filter(({ ending, run }) => !ending && run.startedAt === last.run.startedAt)
const step = judge(last)?.result === 'passed' ? 1 : Math.ceil(earlier.length / FAILURE_SNAPSHOTS)
const kept = earlier.filter((_, index) => (earlier.length - 1 - index) % step === 0)
writeRecording(name, [...kept, last])
console.log(`Recorded ${kept.length + 1} of ${snapshots.length} snapshots as ${name}.`)
