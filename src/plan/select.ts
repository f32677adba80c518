import { didYouMean } from '../model/near-miss.ts'
import { type RunSpec, upgradeIdOf } from '../model/plan.ts'
import { itemsOf, quoted } from './fields.ts'
import { subjectsOf } from './list.ts'
import type { Reading, Setting, Settings } from './reading.ts'

/** The runs that `run` and `shard` ask for, with those that they need. */
export function selectRuns(runs: readonly RunSpec[], { run, shard }: Settings, reading: Reading): RunSpec[] {
  const named = run ? namedRuns(runs, run, reading) : subjectsOf(runs)
  const wanted = new Set((shard ? shareOf(named, shard, reading) : named).map(({ id }) => id))
  // Runs come after those that they need, so one pass from the end finds them all.
  for (const { id, needs } of runs.toReversed()) if (wanted.has(id)) for (const need of needs) wanted.add(need)
  return runs.filter(({ id }) => wanted.has(id))
}

function namedRuns(runs: readonly RunSpec[], setting: Setting, reading: Reading): readonly RunSpec[] {
  const ids = runs.map(({ id }) => id)
  const names = itemsOf(setting)
  // After another problem, a run may be absent only because it could not be read.
  const unknown = reading.failed ? [] : names.filter((name) => !ids.includes(name))
  for (const name of unknown) {
    const fix = 'Give this step the inputs of the one that listed the runs.'
    reading.refuse(setting, `there is no run ${quoted(name)}.${didYouMean(name, ids)}`, { fix })
  }
  for (const id of names.map(upgradeIdOf).filter((id) => ids.includes(id) && !names.includes(id)))
    reading.notes.add(`The upgrade test is a run of its own, which \`run\` does not name: ${id}.`)
  return runs.filter(({ id }) => names.includes(id))
}

/** Deals the runs out in turn, which spreads the many runs of one slow chart. One that others need goes with them. */
function shareOf(runs: readonly RunSpec[], setting: Setting, reading: Reading): readonly RunSpec[] {
  const [, share = 0, shares = 0] = (/^(\d+)\s*(?:\/|of)\s*(\d+)$/.exec(setting.text.trim()) ?? []).map(Number)
  if (share < 1 || share > shares) {
    return reading.refuse(setting, `${quoted(setting.text)} is not a share such as 2/5. The first is 1.`) ?? []
  }
  const needed = new Set(runs.flatMap(({ needs }) => needs))
  const dealt = runs.filter(({ id }) => !needed.has(id))
  // Dealt singly to two shards, all the upgrade tests would go to one.
  const pairs = Map.groupBy(dealt, ({ id, upgradeFrom }) => (upgradeFrom ? id : upgradeIdOf(id)))
  const mine = [...pairs.values()].filter((_, index) => index % shares === share - 1).flat()
  if (dealt.length > 0) reading.notes.add(`Shard ${share}/${shares} has ${mine.length} of ${dealt.length} runs.`)
  return mine
}
