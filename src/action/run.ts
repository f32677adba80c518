import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { sentencesOf } from '../model/problem.ts'
import { INPUTS } from '../plan/inputs.ts'
import { createRedactor } from '../redact/create.ts'
import { plainLine } from '../report/plain.ts'
import { withoutToken } from '../session/github.ts'
import { interruption } from '../session/process-life.ts'
import { exitResultOf } from '../session/result.ts'
import { runSession, type Session } from '../session/session.ts'
import { createHost, SCRATCH_STATE } from './host.ts'
import { publishToRunner } from './publish.ts'

const CREDENTIAL_INPUTS = ['kubeconfig', 'registry-auth', 'repositories', 'github-token']

/** The main step. Gives its exit code. */
export async function run(): Promise<number> {
  const signal = interruption()
  // Untrimmed, since the first line of `values` may be indented like the rest.
  const given = Object.fromEntries(
    Object.keys(INPUTS).map((name) => [name, core.getInput(name, { trimWhitespace: false })]),
  )
  const redactor = createRedactor({ onSecret: maskIfGiven(given) })
  const { inputs, tellGitHub } = withoutToken(given, redactor)
  let session: Session | undefined
  try {
    const temporary = process.env.RUNNER_TEMP || tmpdir()
    const host = createHost(mkdtempSync(join(temporary, 'helm-verify-')), redactor, signal)
    core.saveState(SCRATCH_STATE, host.scratch)
    session = await runSession(inputs, host)
    await publishToRunner(session, inputs, host, temporary, tellGitHub)
  } catch (error) {
    // A verdict stands even if it cannot be published in full.
    const result = session?.report.result ?? 'error'
    const annotate = result === 'passed' ? core.warning : core.error
    annotate(plainLine(redactor.text(sentencesOf(error))), { title: `helm-verify: ${result}, with no report` })
    core.setOutput('result', result)
  }
  return session && exitResultOf(session.report, session.plan) === 'passed' ? 0 : 1
}

/**
 * The runner hides a masked value wherever it occurs, in later steps too. That is right for credentials that the
 * workflow gave, and would shred the log for every word that a chart keeps in a Secret.
 */
function maskIfGiven(inputs: Record<string, string>): (value: string) => void {
  const given = CREDENTIAL_INPUTS.map((name) => inputs[name] ?? '').flatMap((text) => [
    text,
    Buffer.from(text, 'base64').toString(),
  ])
  return (value) => {
    if (given.some((text) => text.includes(value))) core.setSecret(value)
  }
}
