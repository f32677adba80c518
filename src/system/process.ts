import { spawn } from 'node:child_process'
import { StringDecoder } from 'node:string_decoder'
import type { LineSink } from '../redact/lines.ts'

interface CommandOptions {
  env: NodeJS.ProcessEnv
  cwd?: string
  input?: string
  signal?: AbortSignal
  /** Called once for each of the two streams. */
  follow?(): LineSink
  onSpawn?(pid: number): void
}

export interface CommandResult {
  /** Null when a signal ended it. */
  code: number | null
  stdout: string
  stderr: string
}

const KEPT_CHARACTERS = 64 * 1024 * 1024
/** A script may leave something in the background that holds its pipes open for good. */
const PIPE_GRACE_MS = 1000

/**
 * Runs a program to its end. On abort it is killed together with its children (kind runs Docker, a script runs
 * anything), and the promise rejects with the signal's reason.
 */
export function runCommand(path: string, args: readonly string[], options: CommandOptions): Promise<CommandResult> {
  const { env, cwd, input, signal, follow, onSpawn } = options
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const child = spawn(path, args, { env, cwd, detached: process.platform !== 'win32' })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const) {
      const [decoder, sink] = [new StringDecoder(), follow?.()]
      child[name].on('data', (chunk: Buffer) => {
        sink?.write(chunk)
        output[name] += decoder.write(chunk)
        if (output[name].length > 2 * KEPT_CHARACTERS) output[name] = output[name].slice(-KEPT_CHARACTERS)
      })
      child[name].on('close', () => sink?.end())
    }
    // A program that exits without reading its input says why in its exit code.
    child.stdin.on('error', () => {}).end(input)

    const kill = () => child.pid && killGroup(child.pid)
    signal?.addEventListener('abort', kill)
    let grace: NodeJS.Timeout | undefined
    child.on('error', reject)
    child.on('exit', () => {
      grace = setTimeout(() => {
        child.stdout.destroy()
        child.stderr.destroy()
      }, PIPE_GRACE_MS)
    })
    child.on('close', (code) => {
      clearTimeout(grace)
      signal?.removeEventListener('abort', kill)
      if (signal?.aborted) reject(signal.reason)
      else resolve({ code, ...output })
    })
    if (child.pid) onSpawn?.(child.pid)
  })
}

export function killGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

/** The end of what a failed program printed, for a `Problem`'s detail. */
export function outputTail({ stdout, stderr }: CommandResult): string {
  return `${stdout.trimEnd()}\n${stderr.trimEnd()}`.trim().split('\n').slice(-40).join('\n')
}
