import { existsSync } from 'node:fs'
import { JSON_LIMITS } from '../model/limits.ts'
import { messageOf, ProblemError } from '../model/problem.ts'
import type { Report } from '../model/report.ts'
import { parseReport } from '../report/saved.ts'
import { readLimited } from '../system/read-limited.ts'
import { decodeText } from '../system/text.ts'

/** The text of a file of a report folder. `name` is how it is called in an error. */
export function readSaved(path: string, name: string, fix?: string): string {
  try {
    return decodeText(readLimited(path, JSON_LIMITS.bytes))
  } catch (error) {
    throw new ProblemError({ message: `${name} could not be read: ${messageOf(error)}`, fix })
  }
}

export function readReport(path: string, name: string): Report {
  return parseReport(readSaved(path, name), name)
}

/** Why there is none goes into `notes`. */
export function readPreviousReport(path: string, notes: string[]): Report | undefined {
  try {
    if (existsSync(path)) return readReport(path, path)
    notes.push(`There is no earlier report at ${path} to compare with.`)
  } catch (error) {
    notes.push(`The earlier report was not compared with: ${messageOf(error)}`)
  }
  return undefined
}
