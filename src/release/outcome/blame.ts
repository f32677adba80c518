import { posix } from 'node:path'
import { isValuesFile } from '../../chart/paths.ts'
import type { Blame, Finding } from '../../model/finding.ts'

/** A rule cannot tell whether the chart or the user's values wrote a field. The line that was found for it can. */
export function blameOf({ blame, locations }: Pick<Finding, 'blame' | 'locations'>, chart: string): Blame {
  const [first] = locations
  if (blame === 'cluster' || !first) return blame
  if (first.role !== 'value') return first.line && locations.every(({ role }) => role !== 'value') ? 'chart' : blame
  // The chart is named from the workspace, and the file from the repository's root, which may lie above.
  const folder = posix.join('/', chart, '/')
  const [, inChart = ''] = folder === '/' ? ['', first.file] : `/${first.file}`.split(folder)
  return isValuesFile(inChart) ? 'chart' : 'values'
}
