import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'

/** A program as it was started. */
export interface Started {
  argv: readonly string[]
  cwd: string
  env: NodeJS.ProcessEnv
  /** The file that runs, where the system tells. */
  executable?: string
}

export const canSeeProcesses = () => existsSync('/proc/self/cmdline')

/** The processes that stem from one, as far as `/proc` shows them. Each look reads only those that are new. */
export class Descendants {
  readonly #root: number
  readonly #own: Set<number>
  #others = new Set<number>()

  constructor(root: number) {
    this.#root = root
    this.#own = new Set([root])
  }

  /** Those that run now, the root included, each with its arguments. */
  look(): Map<number, string[]> {
    const pids = new Set((attempt(() => readdirSync('/proc')) ?? []).map(Number).filter(Boolean))
    for (const pid of this.#own) if (!pids.has(pid)) this.#own.delete(pid)
    const fresh = [...pids].filter((pid) => !this.#own.has(pid) && !this.#others.has(pid))
    for (const pid of fresh.sort((a, b) => a - b)) {
      const [, parent, , session] = statOf(pid) ?? []
      if (this.#own.has(Number(parent)) || Number(session) === this.#root) this.#own.add(pid)
    }
    this.#others = pids
    // A process has its parent's arguments until it starts a program, and none once it has ended.
    const all = [...this.#own].map((pid) => [pid, wordsOf(pid, 'cmdline')] as const)
    return new Map(all.filter(([, argv]) => argv.length > 0))
  }
}

/** Undefined if it has ended, or is another user's. */
export function startOf(pid: number, argv: readonly string[]): Started | undefined {
  const variables = wordsOf(pid, 'environ').map((text) => text.split(/=(.*)/s, 2))
  const [cwd, executable] = ['cwd', 'exe'].map((name) => attempt(() => readlinkSync(`/proc/${pid}/${name}`)))
  return cwd && variables.length > 0 ? { argv, cwd, executable, env: Object.fromEntries(variables) } : undefined
}

/** The fields of proc(5) from the third on: state, parent, group, session. The name before them may hold anything. */
export function statOf(pid: number): string[] | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))
  return stat?.slice(stat.lastIndexOf(')') + 2).split(' ')
}

function wordsOf(pid: number, file: string): string[] {
  return (attempt(() => readFileSync(`/proc/${pid}/${file}`, 'utf8')) ?? '').split('\0').slice(0, -1)
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
