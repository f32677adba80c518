import { appendFileSync } from 'node:fs'
import * as core from '@actions/core'
import { messageOf } from '../model/problem.ts'
import { redactedRuns } from '../plan/list.ts'
import { annotationsOf } from '../report/annotations.ts'
import { renderTerminal } from '../report/terminal.ts'
import { withHeadLines } from '../session/head-lines.ts'
import { publish, reportFolderOf } from '../session/publish.ts'
import type { Host, Session } from '../session/session.ts'
import { warn } from './host.ts'
import { outputsOf } from './outputs.ts'

/** Gives the runner the log's last part, the annotations, the summary and the outputs. */
export async function publishToRunner(
  session: Session,
  inputs: Record<string, string>,
  host: Host,
  temporary: string,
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
  const inHead = await withHeadLines(account, session, host).catch(() => account)
  for (const { level, message, title, file, line, endLine } of annotationsOf(inHead)) {
    const annotate = level === 'error' ? core.error : core.warning
    annotate(message, { title, file, startLine: line, endLine })
  }
  attempt('job summary', () => env.GITHUB_STEP_SUMMARY && appendFileSync(env.GITHUB_STEP_SUMMARY, summary))
}

function linksOf(env: NodeJS.ProcessEnv) {
  const blob = (repository?: string, ref?: string) =>
    env.GITHUB_SERVER_URL && repository && ref ? `${env.GITHUB_SERVER_URL}/${repository}/blob/${ref}` : undefined
  const action = blob(env.GITHUB_ACTION_REPOSITORY, env.GITHUB_ACTION_REF)
  return { blobUrl: blob(env.GITHUB_REPOSITORY, env.GITHUB_SHA), docsUrl: action && `${action}/docs` }
}
