import * as core from '@actions/core'
import type { Redactor } from '../redact/redactor.ts'
import { plainLine } from '../report/plain.ts'
import { commandEnvironment, type Host, scrubEnvironment } from '../system/host.ts'

/** The name under which the main step tells the post step where its ledger is. */
export const SCRATCH_STATE = 'scratch'

/** The step's inputs cannot be read after this. */
export function createHost(scratch: string, redactor: Redactor, signal: AbortSignal): Host {
  return {
    watched: { env: commandEnvironment(process.env) },
    env: scrubEnvironment(process.env),
    scratch,
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    redactor,
    signal,
    progress(text) {
      for (const line of redactor.text(text).split('\n')) core.info(plainLine(line))
    },
  }
}

export function warn(text: string, redactor: Redactor): void {
  core.warning(plainLine(redactor.text(text)), { title: 'helm-verify' })
}
