import { didYouMean } from '../model/near-miss.ts'
import { EXERCISES, exercisesOf, type RunSpec } from '../model/plan.ts'
import { namesOf, quoted } from './fields.ts'
import type { Reading, Settings } from './reading.ts'

/** `hasChart` is false for settings that a chart's own will yet be laid over. */
export function readExercises(settings: Settings, hasChart: boolean, reading: Reading): RunSpec['exercises'] {
  const setting = settings.exercise
  const names = namesOf(setting).map((name) => name.toLowerCase())
  if (!setting || names.length === 0) return undefined
  const known = [...EXERCISES, 'all']
  for (const name of names.filter((name) => !known.includes(name)))
    reading.refuse(setting, `${quoted(name)} is not one of ${known.join(', ')}.${didYouMean(name, known)}`)
  if (names.includes('rollback') && hasChart && !settings['upgrade-from'])
    reading.refuse(setting, '"rollback" needs `upgrade-from`, which installs the revision to go back to.')
  return names.includes('all') ? 'all' : EXERCISES.filter((name) => names.includes(name))
}

/** A release cannot be asked to go from under one that stays. */
export function checkUninstalls(runs: readonly RunSpec[], reading: Reading): void {
  const staying = runs.filter((run) => !run.disposable && !exercisesOf(run).includes('uninstall'))
  const neededBy = new Map(staying.flatMap(({ id, needs }) => needs.map((needed) => [needed, id])))
  for (const { id, exercises } of runs) {
    const other = neededBy.get(id)
    if (other && exercises !== 'all' && exercises?.includes('uninstall'))
      reading.refuse({ label: 'exercise' }, `"uninstall" would take ${id} away from ${other}, which needs it.`, {
        fix: `Give ${other} that exercise too, or leave it out for ${id}.`,
      })
  }
}
