import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { cleanUp } from '../cleanup/cleanup.ts'
import { sentencesOf } from '../model/problem.ts'
import type { Result } from '../model/report.ts'
import { redactedRuns } from '../plan/list.ts'
import { type TellGitHub, withoutToken } from '../session/github.ts'
import { interruption } from '../session/process-life.ts'
import { publish, reportFolderOf } from '../session/publish.ts'
import { exitResultOf } from '../session/result.ts'
import { runSession, type Session } from '../session/session.ts'
import type { Host } from '../system/host.ts'
import { commandEnvironment, scrubEnvironment } from '../system/host.ts'
import { print, printReport } from './console.ts'

/** Does in one go what the action's main and post steps do. */
export async function verify(
  { inputs: given, argv }: { inputs: Record<string, string>; argv?: string[] },
  { redactor, progress }: Pick<Host, 'redactor' | 'progress'>,
): Promise<{ result: Result; commandCode?: number }> {
  // A first Ctrl-C stops the run and leaves the cleanup to be done. A second gives that up too.
  const givingUp = new AbortController()
  const signal = interruption(() => givingUp.abort(new Error('it was interrupted')))
  const { inputs, tellGitHub } = withoutToken(given, redactor)
  const temporary = process.env.RUNNER_TEMP || tmpdir()
  const scratch = mkdtempSync(join(temporary, 'helm-verify-'))
  const watched = { argv, env: commandEnvironment(process.env) }
  const host = {
    watched,
    env: scrubEnvironment(process.env),
    scratch,
    workspace: process.cwd(),
    redactor,
    progress,
    signal,
  }
  let report: string | undefined
  try {
    const session = await runSession(inputs, host)
    // A verdict stands even if it cannot be published in full.
    report = await publishToTerminal(session, inputs, host, temporary, tellGitHub).catch(
      (error) => void progress(sentencesOf(error), 'warning'),
    )
    return { result: exitResultOf(session.report, session.plan), commandCode: session.report.command?.exitCode }
  } finally {
    await cleanUp({ ...host, signal: givingUp.signal }, (text) => progress(text, 'warning'))
    if (report) progress(`Report: ${report}`, 'quiet')
    if (report) progress(`Summary: ${join(dirname(report), 'summary.md')}`)
  }
}

/** Gives the path of `report.json`, if one was written. */
async function publishToTerminal(
  session: Session,
  inputs: Record<string, string>,
  host: Host,
  temporary: string,
  tellGitHub: TellGitHub,
): Promise<string | undefined> {
  const { redactor, progress, workspace, watched } = host
  if (session.plan?.list) return void print(JSON.stringify(redactedRuns(session.plan, redactor), undefined, 2))
  const { account, report } = await publish(session, {
    redactor,
    temporary,
    folder: reportFolderOf(session, inputs, workspace),
  })
  // Standard output is a watched command's alone.
  printReport(account, report && dirname(report), watched?.argv || inputs.watch ? process.stderr : process.stdout)
  const warning = await tellGitHub(account, session, host)
  if (warning) progress(warning, 'warning')
  return report
}
