// Runs the user's own command as a shell would have, and listens in.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, constants, existsSync, openSync } from 'node:fs'
import { Socket } from 'node:net'
import { constants as system } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { isatty } from 'node:tty'
import { Descendants, type Started } from './descendants.ts'
import { type CommandResult, keepTail, STOP_SIGNALS } from './process.ts'
import { atMost } from './timeout.ts'

export interface Ended extends CommandResult {
  /** As a shell gives it: 128 and the number of a signal that ended it. */
  code: number
  signal?: string
}

export interface Listener {
  /** Is shown the command's processes many times a second. True while one of them must be let finish after a signal. */
  see(processes: ReadonlyMap<number, readonly string[]>): boolean
}

const STREAMS = ['stdout', 'stderr'] as const
const KEPT = 2 ** 18
/** Helm lives for longer than this even when it fails at once, but a look can come late on a busy machine. */
const LOOK_MS = 15
/** Something that was left in the background may never close the pipes. */
const PIPE_GRACE_MS = 150
const WITNESS_MS = 100

/**
 * Its output is passed on as it comes, and its end is kept. Each signal to stop reaches it once, and nothing else ever
 * stops it. Rejects if it cannot be started.
 */
export async function runPassedThrough({ argv, cwd, env }: Started, scratch: string, listener: Listener) {
  const [program = '', ...args] = argv
  // A terminal stays the command's own, for its prompts and colours. Standard error is needed for Helm's error.
  const pipes = STREAMS.map((name) => (name === 'stdout' && isatty(1) ? undefined : openPipe(join(scratch, name))))
  const detached = !isatty(0) && !isatty(2)
  const stdio = pipes.map((pipe) => (pipe ? (pipe.writer ?? 'pipe') : 'inherit'))
  const child = spawn(program, args, { cwd, env, detached, stdio: ['inherit', ...stdio, ...descriptorsIn(args)] })
  const exited = once(child, 'exit') as Promise<[number | null, NodeJS.Signals | null]>

  const output = { stdout: keepTail(KEPT), stderr: keepTail(KEPT) }
  const readers = STREAMS.flatMap((name, index) => {
    const { writer, reader = child[name] } = pipes[index] ?? {}
    if (writer !== undefined) closeSync(writer)
    return reader ? passOn(reader.on('data', output[name].write), process[name]) : []
  })

  const tree = new Descendants(child.pid ?? 0)
  const relay = relaySignals(child, detached, tree)
  const look = () => child.pid !== undefined && listener.see(tree.look())
  const looking = setInterval(look, LOOK_MS)
  try {
    const [code, signal] = await exited
    // A shell dies of a signal at once, while the Helm that it ran goes on to roll back.
    while (relay.hasRelayed() && look()) await sleep(LOOK_MS)
    await Promise.all(readers.map((reader) => reader.finish()))
    const ending = signal ? { code: 128 + system.signals[signal], signal } : { code: code ?? 0 }
    return { ...ending, stdout: output.stdout.text(), stderr: output.stderr.text() } satisfies Ended
  } finally {
    clearInterval(looking)
    relay.stop()
  }
}

/** Once nobody reads ours, the command's output is dropped: a broken pipe would stop it halfway. */
function passOn(reader: Readable, ours: NodeJS.WriteStream & { fd: number }) {
  let hasEnded = false
  const closed = new Promise((resolve) => reader.on('error', () => {}).on('close', resolve))
  reader.on('data', (chunk) => {
    // A slow reader holds the command up, as it would without us.
    if (!ours.write(chunk, () => reader.resume()) && !hasEnded) reader.pause()
  })
  async function finish(): Promise<void> {
    hasEnded = true
    reader.resume()
    await atMost(PIPE_GRACE_MS, closed)
    await nextTurn()
    if (reader.destroyed) return
    // What was left in the background would die of its first write after our end.
    const heir = spawn('cat', { stdio: [reader, ours.fd, 'ignore'], detached: true })
    heir.on('error', () => {}).unref()
    reader.destroy()
  }
  return { finish }
}

/** Node keeps the low descriptors that it was given from its children, and zsh's `<(…)` is one of those. */
function descriptorsIn(args: readonly string[]): (number | 'ignore')[] {
  const paths = [...args.join(' ').matchAll(/\/(?:dev|proc\/self)\/fd\/(\d+)/g)]
  const named = paths.flatMap(([path, fd]) => (existsSync(path) ? Number(fd) : []))
  return Array.from({ length: Math.max(2, ...named) - 2 }, (_, at) => (named.includes(at + 3) ? at + 3 : 'ignore'))
}

/** Node's own pipes are sockets, which a script cannot open as `/dev/stderr`. They serve where there is no `mkfifo`. */
function openPipe(path: string): { reader?: Readable; writer?: number } {
  try {
    execFileSync('mkfifo', ['-m', '600', path], { stdio: 'ignore' })
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) }
  } catch {
    return {}
  }
}

/**
 * A command in a process group of its own hears only from us. One that shares ours, and with it the terminal, has
 * already had a signal that was sent to the group, as Ctrl-C is. An idle process in the group tells which it was.
 */
function relaySignals(child: ChildProcess, detached: boolean, tree: Descendants) {
  const newWitness = () => spawn('cat', { stdio: ['pipe', 'ignore', 'ignore'] }).on('error', () => {})
  let witness = detached ? undefined : newWitness()
  let hasRelayed = false

  async function relay(signal: NodeJS.Signals): Promise<void> {
    hasRelayed = true
    if (witness) await sleep(WITNESS_MS)
    if (witness?.signalCode) witness = newWitness()
    else if (child.pid) {
      for (const pid of detached ? [-child.pid] : new Set([child.pid, ...tree.look().keys()])) {
        try {
          process.kill(pid, signal)
        } catch {
          // It has ended already.
        }
      }
    }
  }
  for (const name of STOP_SIGNALS) process.on(name, relay)
  return {
    hasRelayed: () => hasRelayed,
    stop() {
      for (const name of STOP_SIGNALS) process.off(name, relay)
      witness?.stdin?.destroy()
    },
  }
}
