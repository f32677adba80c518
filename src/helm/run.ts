import { messageOf, ProblemError } from '../model/problem.ts'
import type { HelmOutcome } from '../model/snapshot.ts'
import { runStoppable } from '../system/process.ts'
import { isNetworkFailure } from './errors/network.ts'
import type { Helm } from './helm.ts'

export type HelmExit = Omit<HelmOutcome, 'command' | 'networkFailure' | 'superseded'>

export interface RunOptions {
  signal?: AbortSignal
  cwd?: string
  input?: string
  onSpawn?(pid: number): void
}

/** Helm exits within 2 s of SIGTERM, having marked its record failed, unless its connection is dead. */
const GRACE_PERIOD_MS = 2500

/** Runs Helm to its end. The text is as Helm wrote it, secrets included. */
export async function runHelm(helm: Helm, args: readonly string[], options: RunOptions = {}): Promise<HelmExit> {
  const startedAt = Date.now()
  const running = runStoppable(helm.path, args, { ...options, env: helm.env, gracePeriodMs: GRACE_PERIOD_MS })
  const { stopped, ...result } = await running.catch((error) => {
    throw new ProblemError({ message: `Helm could not be run: ${messageOf(error)}` })
  })
  return { ...result, startedAt, endedAt: Date.now(), interrupted: stopped && result.code !== 0 }
}

export function outcomeOf(command: HelmOutcome['command'], exit: HelmExit): HelmOutcome {
  return { ...exit, command, networkFailure: exit.code !== 0 && isNetworkFailure(exit.stderr), superseded: false }
}
