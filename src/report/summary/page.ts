import type { Location } from '../../model/finding.ts'
import type { Report, RunReport } from '../../model/report.ts'
import { code, link } from '../markdown.ts'
import { placeOf, repositoryFileOf } from '../wording.ts'
import type { Room } from './room.ts'

export interface Links {
  /** The repository's files at the commit, as in `https://github.com/OWNER/REPO/blob/SHA`. */
  blobUrl?: string
  /** The folder that holds `rules.md`. */
  docsUrl?: string
  /** The page of the workflow's run, which shows the summary. */
  runUrl?: string
}

/** What every part of one summary is written with. */
export interface Page extends Links {
  report: Report
  room: Room
  /** It is a comment or an issue, whose reader has no report folder. */
  isPosted?: boolean
}

export const ICONS: Record<RunReport['result'], string> = { passed: '✅', failed: '❌', error: '🚫', skipped: '⏭️' }

/** `brief` leaves out the folders. */
export function locationLink(location: Location, { blobUrl }: Page, brief = false): string {
  const { file, line, endLine } = location
  if (!file) return placeOf(location)
  const label = code(placeOf(brief ? { ...location, file: file.split('/').at(-1) } : location))
  if (!blobUrl || !repositoryFileOf(location) || file.length > 500) return label
  const path = file.toWellFormed().split('/').map(encodeURIComponent).join('/')
  const lines = line ? `#L${line}${endLine && endLine > line ? `-L${endLine}` : ''}` : ''
  return link(label, `${blobUrl}/${path}${lines}`)
}

export function ruleLink(rule: string, { docsUrl }: Page): string {
  return docsUrl && /^[a-z-]{1,60}$/.test(rule) ? link(code(rule), `${docsUrl}/rules.md#${rule}`) : code(rule, 60)
}
