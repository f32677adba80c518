import { spawn } from 'node:child_process'
import { StringDecoder } from 'node:string_decoder'
import { getExecOutput } from '@actions/exec'
import { messageOf } from '../model/problem.ts'
import type { LineSink } from '../redact/lines.ts'

export interface CommandResult {
  /** Null when a signal ended it. */
  code: number | null
  stdout: string
  stderr: string
}

interface CommandOptions {
  env: NodeJS.ProcessEnv
  cwd?: string
  input?: string
  signal?: AbortSignal
  /** With this, an abort sends SIGTERM first and waits so long. */
  gracePeriodMs?: number
  /** Called once for each of the two streams. */
  follow?(): LineSink
  onSpawn?(pid: number): void
}

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Characters, from the end. Far above any render; a Helm hook can send a pod's whole log to standard error. */
const KEPT = { stdout: 128 * 2 ** 20, stderr: 2 ** 20 }
/** Something left in the background, by a script or as Helm's plugin, may never close the pipes. */
const PIPE_GRACE_MS = 1000

/**
 * For a local command that reads no input and ends by itself: @actions/exec can neither signal nor kill it.
 * `path` is absolute. One that cannot be started has the code null, and the reason as its standard error.
 */
export function runToEnd(
  path: string,
  args: readonly string[],
  { env, cwd }: Pick<CommandOptions, 'env' | 'cwd'>,
): Promise<CommandResult> {
  // The toolkit splits its first argument on spaces, unless it is quoted.
  const command = `"${path.replaceAll('"', '\\"')}"`
  const options = { env: env as Record<string, string>, cwd, silent: true, ignoreReturnCode: true }
  return getExecOutput(command, [...args], options).then(
    ({ exitCode, stdout, stderr }) => ({ code: exitCode, stdout, stderr }),
    (error) => ({ code: null, stdout: '', stderr: messageOf(error) }),
  )
}

/** As `runStoppable`, but an abort rejects with the signal's reason, once the program is gone. */
export async function runCommand(
  path: string,
  args: readonly string[],
  options: CommandOptions,
): Promise<CommandResult> {
  const { stopped, ...result } = await runStoppable(path, args, options)
  if (stopped) throw options.signal?.reason
  return result
}

/**
 * For a program that may have to be stopped. An abort ends it together with its children (kind runs Docker, a script
 * runs anything), and gives what it had printed. Rejects if it cannot be started.
 */
export async function runStoppable(
  path: string,
  args: readonly string[],
  { env, cwd, input, signal, gracePeriodMs, follow, onSpawn }: CommandOptions,
): Promise<CommandResult & { stopped: boolean }> {
  if (signal?.aborted) return { code: null, stdout: '', stderr: '', stopped: true }
  const output = { stdout: keepTail(KEPT.stdout), stderr: keepTail(KEPT.stderr) }
  // Its own process group also keeps a terminal's Ctrl-C from reaching Helm before the evidence is taken.
  const child = spawn(path, args, { env, cwd, detached: true })
  for (const name of ['stdout', 'stderr'] as const) {
    const sink = follow?.()
    child[name].on('data', (chunk: Buffer) => {
      sink?.write(chunk)
      output[name].write(chunk)
    })
    child[name].on('close', () => sink?.end())
  }
  // A program that exits without reading its input says why in its exit code.
  child.stdin.on('error', () => {}).end(input)

  const timers: NodeJS.Timeout[] = []
  const kill = () => child.pid && killGroup(child.pid)
  const stop = () => {
    if (gracePeriodMs === undefined) return kill()
    child.kill('SIGTERM')
    return timers.push(setTimeout(kill, gracePeriodMs))
  }
  signal?.addEventListener('abort', stop)
  child.on('exit', () => timers.push(setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], PIPE_GRACE_MS)))
  const closed = new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject))
  if (child.pid) onSpawn?.(child.pid)
  try {
    const code = await closed
    const stopped = signal?.aborted ?? false
    // Helm does not end a post-renderer or credential plugin that hangs.
    if (stopped) kill()
    return { code, stdout: output.stdout.text(), stderr: output.stderr.text(), stopped }
  } finally {
    for (const timer of timers) clearTimeout(timer)
    signal?.removeEventListener('abort', stop)
  }
}

/** Collects a stream's text, of which at least the last `characters` are kept. */
export function keepTail(characters: number) {
  const decoder = new StringDecoder()
  let text = ''
  return {
    write(chunk: Buffer): void {
      text += decoder.write(chunk)
      // Half a line could be half a secret, which the redactor would not know.
      if (text.length > 2 * characters) text = text.slice(-characters).replace(/^.*/, '…')
    },
    text: () => text,
  }
}

export function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

/** The end of what a failed program printed, for a `Problem`'s detail. */
export function outputTail({ stdout, stderr }: CommandResult): string {
  return `${stdout.trimEnd()}\n${stderr.trimEnd()}`.trim().split('\n').slice(-40).join('\n')
}
