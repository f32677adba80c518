import type { Location } from '../model/finding.ts'
import type { BaseSpec, Repository } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import type { Problem } from '../model/report.ts'
import type { Redactor } from '../redact/redactor.ts'
import type { Host } from '../system/host.ts'
import type { InputName } from './inputs.ts'

/** Where something was written. */
export interface Origin {
  /** Opens a message about it, as in `timeout` or `helm-verify.yaml:7: timeout`. */
  label: string
  location?: Location
}

/** An input as it was written, whether in a workflow, on the command line or in a file. */
export interface Setting extends Origin {
  text: string
  /** The items of a list that YAML has already split. */
  items?: string[]
  /** The entries of a `set` that is written as a mapping. */
  mapping?: ReadonlyMap<string, Scalar>
  /** It is one of Helm's flags or a key of ct's, which stands for the input. */
  implied?: true
  /** The folder that its relative paths start from. */
  base: string
  /** The file in which each line of `text` has the same number. */
  alignedWith?: string
}

export interface Scalar {
  text: string
  /** It has no quotes, so its type is for YAML to tell. */
  plain: boolean
}

export type Settings = Readonly<Partial<Record<InputName, Setting>>>

export interface ReadOptions extends Pick<Host, 'findHelm'> {
  workspace: string
  env: NodeJS.ProcessEnv
  redactor: Redactor
  /** Ends git or helmfile, and makes the reading reject. */
  signal?: AbortSignal
  /** The command line that stands for the `watch` input. */
  watched?: { argv?: readonly string[] }
}

const MOST_PROBLEMS = 50
const TIMEOUT_MS = 900_000

/**
 * One reading of the inputs. It collects what is wrong, so that all of it can be told at once: a reader that finds a
 * problem returns a stand-in and carries on. A setting that many runs inherit is complained of only once.
 */
export class Reading {
  readonly workspace: string
  readonly env: NodeJS.ProcessEnv
  readonly redactor: Redactor
  /** For the programs that a reading runs, which may wait on a network. */
  readonly signal: AbortSignal
  readonly findHelm: Host['findHelm']
  readonly notes = new Set<string>()
  /** By name, from whichever input or file declared them. */
  readonly repositories = new Map<string, Repository>()
  /** How a ct.yaml says to find the commit that the work started from. */
  target: BaseSpec = {}
  readonly #results = new Map<string, unknown>()
  readonly #problems = new Map<string, Problem>()

  constructor({ workspace, env, redactor, signal, findHelm }: ReadOptions) {
    this.workspace = workspace
    this.env = env
    this.redactor = redactor
    this.findHelm = findHelm
    this.signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])])
  }

  refuse({ label, location }: Origin, reason: string, more: Pick<Problem, 'fix' | 'detail'> = {}): undefined {
    const message = `${label}: ${reason}`
    this.#problems.set(message, { message, ...more, ...(location && { location }) })
  }

  /** Does what many runs would ask for, such as reading a file or fetching a commit, only once. */
  once<Result>(key: string, work: () => Result): Result {
    if (!this.#results.has(key)) this.#results.set(key, work())
    return this.#results.get(key) as Result
  }

  get failed(): boolean {
    return this.#problems.size > 0
  }

  /** Redacts only now, when the secrets of every input are known. */
  throwProblems(): void {
    if (this.signal.reason?.name === 'TimeoutError')
      throw new ProblemError({ message: 'git or helmfile had not answered after 15 minutes.' })
    this.signal.throwIfAborted()
    if (!this.failed) return
    const problems = [...this.#problems.values()]
    const rest = problems.splice(MOST_PROBLEMS)
    if (rest.length > 0) problems.push({ message: `And ${rest.length} more.` })
    throw new ProblemError(...this.redactor.json(problems))
  }
}
