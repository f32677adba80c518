import { join } from 'node:path'
import type { Progress } from '../model/progress.ts'
import type { Redactor } from '../redact/redactor.ts'

/** What finding tools and opening a cluster need from the invocation around them. */
export interface Host {
  env: NodeJS.ProcessEnv
  /** A private folder that lasts as long as the cluster is in use. It must not be inside the report folder. */
  scratch: string
  workspace: string
  redactor: Redactor
  progress: Progress
  signal: AbortSignal
  /** Hears of a process that may run for long, so that the cleanup can end it if this one is killed. */
  onSpawn?(pid: number): void
  /** For the reading of a helmfile, which comes before a run has its Helm. */
  findHelm?(version?: string): Promise<{ path: string }>
  /** For `watch`: the words after `--`, and what `commandEnvironment` gave. */
  watched?: { argv?: readonly string[]; env: NodeJS.ProcessEnv }
}

/** A step's inputs may hold credentials. In debug mode Helm and helmfile print every value. */
const WITHHELD = /^(?:INPUT_|HELM_DEBUG$|HELMFILE_(?:DEBUG|LOG_LEVEL)$)/

/**
 * Takes out what no child process may get. A front end gives it the process's own environment, which is changed in
 * place so that a program started by a library is covered too.
 */
export function scrubEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  for (const name of Object.keys(env)) if (WITHHELD.test(name)) delete env[name]
  return env
}

/** The user's own environment, for a command that is to run unchanged. Take it before the scrubbing. */
export function commandEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('INPUT_')))
}

/** Known before the cluster exists, so that Helm can be set up, and can render, while it is made. */
export function kubeconfigPathOf({ scratch }: Pick<Host, 'scratch'>): string {
  return join(scratch, 'kubeconfig')
}
