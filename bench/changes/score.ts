import type { Report } from '../../src/model/report.ts'
import { reasonOf } from '../mistakes/install.ts'
import type { Answer } from './change.ts'

export interface Score {
  /** The last two are not scored: the release passed, or could not be judged. */
  outcome: 'exact' | 'wrong-proved' | 'wrong' | 'none' | 'harmless' | 'error'
  proved: boolean
  installs: number
  /** The command's time beyond that of the failed run. */
  extraMs: number
  origin?: string
  patchResult?: string
  title?: string
  pointedAt?: string
}

/** A location that spans more lines than this does not point at one. */
const WIDEST = 3

export function score(report: Report | undefined, answer: Answer, wallMs: number): Score {
  const run = report?.runs[0]
  if (report?.result !== 'failed' || !run) {
    const outcome = report?.result === 'passed' ? 'harmless' : 'error'
    return { outcome, proved: false, installs: 0, extraMs: 0, title: reasonOf(report) }
  }
  const finding = run.findings.find(({ severity }) => severity === 'error')
  const { origin, patchResult, proved = false, title = run.reason } = finding ?? {}
  const { file, line = 0, endLine = line } = finding?.locations[0] ?? {}
  const isOnLine = endLine - line < WIDEST && answer.lines.some((right) => line && line <= right && right <= endLine)
  const isExact = origin === 'change' && file === answer.file && isOnLine
  return {
    outcome: isExact ? 'exact' : proved ? 'wrong-proved' : origin ? 'wrong' : 'none',
    installs: run.variants?.filter(({ installed }) => installed).length ?? 0,
    extraMs: wallMs - run.durationMs,
    pointedAt: file && `${file}${line ? `:${line}` : ''}${endLine > line ? `-${endLine}` : ''}`,
    ...{ proved, origin, patchResult, title },
  }
}
