import { HEAD_LINES } from '../model/limits.ts'
import { finishLines, type LineSink, splitLines } from './lines.ts'
import type { Redactor } from './redactor.ts'

const TAIL_LINES = 180

export interface LogTail extends LineSink {
  /** The first and the last lines, the unfinished one included, and how many between them were dropped. */
  read(): { lines: string[]; omitted: number }
  /** The same lines as they were logged. */
  unredacted(): string[]
}

/**
 * Keeps the two ends of a log of any size. They are redacted when read: the dropped lines then cost nothing, and a
 * secret that is learnt after it was logged is hidden all the same.
 */
export function createLogTail(redactor: Redactor): LogTail {
  const first: string[] = []
  let last: string[] = []
  let count = 0
  let cached: { revision: number; result: ReturnType<LogTail['read']> } | undefined

  const splitter = splitLines((raw) => {
    count++
    if (first.length < HEAD_LINES) first.push(raw)
    else if (last.push(raw) >= 2 * TAIL_LINES) last = last.slice(-TAIL_LINES)
  })

  const unfinished = () => (splitter.unfinished() ? [splitter.unfinished()] : [])
  const unredacted = () => [...first, ...[...last, ...unfinished()].slice(-TAIL_LINES)]

  return {
    unredacted,
    write(chunk) {
      cached = undefined
      splitter.write(chunk)
    },
    end() {
      cached = undefined
      splitter.end()
    },
    read() {
      if (cached?.revision === redactor.revision) return cached.result
      const kept = unredacted()
      const result = { lines: finishLines(kept, redactor), omitted: count + unfinished().length - kept.length }
      cached = { revision: redactor.revision, result }
      return result
    },
  }
}
