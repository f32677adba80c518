import { spawn } from 'node:child_process'
import { ProblemError } from '../model/problem.ts'
import type { HelmOutcome } from '../model/snapshot.ts'
import { killGroup } from '../system/process.ts'
import type { Helm } from './helm.ts'

export type HelmExit = Omit<HelmOutcome, 'command' | 'networkFailure' | 'superseded'>

export interface RunOptions {
  signal?: AbortSignal
  cwd?: string
  input?: string
  onSpawn?(pid: number): void
}

/** Helm exits within 2 s of SIGTERM, having marked its record failed, unless its connection is dead. */
const KILL_AFTER_MS = 2500
/** Far above any render. `helm.sh/hook-output-log-policy` can send a pod's whole log to standard error. */
const KEPT = { stdout: 256 * 2 ** 20, stderr: 2 ** 20 }

/** Runs Helm to its end. The text is as Helm wrote it, secrets included. */
export function runHelm(helm: Helm, args: readonly string[], options: RunOptions = {}): Promise<HelmExit> {
  const { signal, cwd, input, onSpawn } = options
  const startedAt = Date.now()
  if (signal?.aborted) {
    return Promise.resolve({ code: null, stdout: '', stderr: '', startedAt, endedAt: startedAt, interrupted: true })
  }
  // Its own process group keeps a terminal's Ctrl-C from reaching Helm before the evidence is taken.
  const child = spawn(helm.path, args, {
    cwd,
    env: helm.env,
    detached: process.platform !== 'win32',
    windowsHide: true,
  })
  if (child.pid !== undefined) onSpawn?.(child.pid)
  child.stdin.on('error', () => {}).end(input)

  const text = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk: string) => {
      text[name] += chunk
      if (text[name].length > 2 * KEPT[name]) text[name] = text[name].slice(-KEPT[name]).replace(/^.*/, '…')
    })
  }

  let killer: NodeJS.Timeout | undefined
  const stop = () => {
    child.kill('SIGTERM')
    killer = setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS)
  }
  signal?.addEventListener('abort', stop, { once: true })

  return new Promise<HelmExit>((resolve, reject) => {
    child.on('error', (error) => reject(new ProblemError({ message: `Helm could not be run: ${error.message}` })))
    // A credential plugin or post-renderer that outlives Helm would hold the pipes open.
    child.on('exit', () => setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], 1000).unref())
    child.on('close', (code) => {
      // A post-renderer or credential plugin that hangs is not ended by Helm.
      if (killer && child.pid) killGroup(child.pid)
      resolve({ code, ...text, startedAt, endedAt: Date.now(), interrupted: killer !== undefined && code !== 0 })
    })
  }).finally(() => {
    clearTimeout(killer)
    signal?.removeEventListener('abort', stop)
  })
}
