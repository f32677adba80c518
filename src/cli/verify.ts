import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { cleanUp } from '../cleanup/cleanup.ts'
import { sentencesOf } from '../model/problem.ts'
import type { Result } from '../model/report.ts'
import { redactedRuns } from '../plan/list.ts'
import { interruption } from '../session/process-life.ts'
import { publish, reportFolderOf } from '../session/publish.ts'
import { exitResultOf } from '../session/result.ts'
import { type Host, runSession, type Session } from '../session/session.ts'
import { commandEnvironment, scrubEnvironment } from '../system/host.ts'
import { print, printReport } from './console.ts'

/** Does in one go what the action's main and post steps do. */
export async function verify(
  { inputs, argv }: { inputs: Record<string, string>; argv?: string[] },
  { redactor, progress }: Pick<Host, 'redactor' | 'progress'>,
): Promise<{ result: Result; commandCode?: number }> {
  // A first Ctrl-C stops the run and leaves the cleanup to be done. A second gives that up too.
  const givingUp = new AbortController()
  const signal = interruption(() => givingUp.abort(new Error('it was interrupted')))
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
  try {
    const session = await runSession(inputs, host)
    // A verdict stands even if it cannot be published in full.
    await publishToTerminal(session, inputs, host, temporary).catch((error) => progress(sentencesOf(error), 'warning'))
    return { result: exitResultOf(session.report, session.plan), commandCode: session.report.command?.exitCode }
  } finally {
    await cleanUp({ ...host, signal: givingUp.signal }, (text) => progress(text, 'warning'))
  }
}

async function publishToTerminal(
  session: Session,
  inputs: Record<string, string>,
  { redactor, progress, workspace, watched }: Host,
  temporary: string,
): Promise<void> {
  if (session.plan?.list) return print(JSON.stringify(redactedRuns(session.plan, redactor), undefined, 2))
  const { account, report } = await publish(session, {
    redactor,
    temporary,
    folder: reportFolderOf(session, inputs, workspace),
  })
  // Standard output is a watched command's alone.
  printReport(account, report && dirname(report), watched?.argv || inputs.watch ? process.stderr : process.stdout)
  if (report) progress(`Report: ${report}`, 'quiet')
}
