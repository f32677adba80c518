import * as core from '@actions/core'
import type { Redactor } from '../redact/redactor.ts'
import { plainLine } from '../report/plain.ts'
import type { Host } from '../session/session.ts'

/** The name under which the main step tells the post step where its ledger is. */
export const SCRATCH_STATE = 'scratch'

export function hostOf(scratch: string, redactor: Redactor, signal: AbortSignal): Host {
  return {
    // Inputs may hold credentials, and Helm's plugins and the setup script have no business with them.
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('INPUT_'))),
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
