import { itemsOf } from './fields.ts'
import { INPUTS, type InputName } from './inputs.ts'
import { resolvePath } from './paths.ts'
import type { Reading, Settings } from './reading.ts'

const HEEDED: InputName[] = ['merge', 'fail-on', 'previous-report', 'report-dir', 'github-token', 'issue', 'leg']

/** The files, folders and patterns of `merge`. One that is not there is the merged report's to tell, beside the rest. */
export function readMerge(settings: Settings, reading: Reading): string[] | undefined {
  const { merge, 'fail-on': failOn } = settings
  if (!merge) return undefined
  for (const [name, setting] of Object.entries(settings) as [InputName, Settings[InputName]][]) {
    if (setting && !HEEDED.includes(name) && setting.text !== INPUTS[name].default)
      reading.refuse(setting, 'cannot be used with `merge`, which only reads reports.')
  }
  if (failOn?.text.trim().toLowerCase() === 'warning')
    reading.refuse(
      failOn,
      'cannot be warning with `merge`, which judges nothing again. Set it where the runs are done.',
    )
  return itemsOf(merge).map((path) => resolvePath(merge.base, path))
}
