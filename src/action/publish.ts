import { appendFileSync } from 'node:fs'
import * as core from '@actions/core'
import { messageOf } from '../model/problem.ts'
import { redactedRuns } from '../plan/list.ts'
import { annotationsOf } from '../report/annotations.ts'
import { renderTerminal } from '../report/terminal.ts'
import { linksOf, type TellGitHub } from '../session/github.ts'
import { publish, reportFolderOf } from '../session/publish.ts'
import { headLinesOf, moved } from '../session/pull-request-lines.ts'
import type { Session } from '../session/session.ts'
import type { Host } from '../system/host.ts'
import { warn } from './host.ts'
import { outputsOf } from './outputs.ts'

/** Gives the runner the log's last part, the annotations, the summary and the outputs. GitHub's API comes last. */
export async function publishToRunner(
  session: Session,
  inputs: Record<string, string>,
  host: Host,
  temporary: string,
  tellGitHub: TellGitHub,
): Promise<void> {
  const { env, redactor } = host
  const folder = reportFolderOf(session, inputs, host.workspace)
  const publication = await publish(session, { redactor, temporary, folder, links: linksOf(env) })
  const { account, summary } = publication
  const runs = session.plan?.list ? JSON.stringify(redactedRuns(session.plan, redactor)) : undefined
  const attempt = (what: string, write: () => void) => {
    try {
      write()
    } catch (error) {
      warn(`The ${what} could not be written: ${messageOf(error)}`, redactor)
    }
  }

  attempt('outputs', () => {
    for (const [name, value] of Object.entries(outputsOf(session, publication, runs))) core.setOutput(name, value)
  })
  if (runs) return host.progress(runs)
  core.info(renderTerminal(account, { color: false }))
  const inHead = await headLinesOf(account.report, session.plan, host)
  const annotations = annotationsOf({ ...account, report: moved(account.report, inHead) })
  for (const { level, message, title, file, line, endLine } of annotations) {
    const annotate = level === 'error' ? core.error : core.warning
    annotate(message, { title, file, startLine: line, endLine })
  }
  attempt('job summary', () => env.GITHUB_STEP_SUMMARY && appendFileSync(env.GITHUB_STEP_SUMMARY, summary))
  const warning = await tellGitHub(account, session, host, inHead)
  if (warning) warn(warning, redactor)
}
