import { existsSync, mkdtempSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../model/problem.ts'
import { pathOf } from '../plan/paths.ts'
import type { Redactor } from '../redact/redactor.ts'
import { writeReportFolder } from '../report/folder.ts'
import { type RedactedReport, redactReport } from '../report/redacted-report.ts'
import { renderSummary } from '../report/summary.ts'
import type { Session } from './session.ts'

export interface Publication {
  account: RedactedReport
  summary: string
  /** The path of `report.json`, if it could be written. */
  report?: string
}

export interface PublishOptions {
  redactor: Redactor
  /** Where a report folder is made when none is given. */
  temporary: string
  folder?: string
  links?: Parameters<typeof renderSummary>[1]
}

/** Redacts what a session found, and writes the report folder. What goes wrong here is a note, and changes no result. */
export async function publish(
  { report, outcomes }: Pick<Session, 'report' | 'outcomes'>,
  options: PublishOptions,
): Promise<Publication> {
  const notes = [...report.notes]
  const render = () => {
    const account = redactReport({ report: { ...report, notes }, outcomes }, options.redactor)
    return { account, summary: renderSummary(account, options.links) }
  }
  const { account, summary } = render()
  try {
    const folder = options.folder ?? mkdtempSync(join(options.temporary, 'helm-verify-report-'))
    const timelines = new Map(
      outcomes.flatMap(({ timeline }, index) =>
        timeline && existsSync(timeline) ? [[index, redactedAgain(timeline, options.redactor)]] : [],
      ),
    )
    return { account, summary, report: await writeReportFolder(folder, account, { summary, timelines }) }
  } catch (error) {
    notes.push(`The report folder could not be written: ${messageOf(error)}`)
    return render()
  }
}

/** A snapshot was saved with the secrets known then, and more may have been learnt since. */
async function* redactedAgain(timeline: string, redactor: Redactor): AsyncIterable<string> {
  const file = await open(timeline)
  for await (const line of file.readLines()) yield `${JSON.stringify(redactor.json(JSON.parse(line)))}\n`
}

/** The folder that the user asked for. It holds even when other inputs were refused, so that the report says why. */
export function reportFolderOf(
  { plan }: Session,
  inputs: Record<string, string>,
  workspace: string,
): string | undefined {
  return plan ? plan.reportDir : pathOf(inputs['report-dir'], workspace)
}
