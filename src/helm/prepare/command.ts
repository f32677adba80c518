import type { Progress } from '../../model/progress.ts'
import type { HelmOutcome } from '../../model/snapshot.ts'
import type { Redactor } from '../../redact/redactor.ts'
import type { Helm } from '../helm.ts'
import { runHelm } from '../run.ts'

/** Helm refused to reach a repository, fetch a chart or build dependencies. */
export class PrepareError extends Error {
  readonly outcome: HelmOutcome

  constructor(outcome: HelmOutcome) {
    super(outcome.stderr.trim())
    this.outcome = outcome
  }
}

export interface Preparer {
  helm: Helm
  redactor: Redactor
  progress: Progress
  signal: AbortSignal
  onSpawn?(pid: number): void
}

/** Helm has no limit of its own on a registry that accepts the connection and then says nothing. */
const MOST_MINUTES = 10

/** Gives Helm's standard output, or throws a `PrepareError`. */
export async function runStep(
  { helm, redactor, signal, onSpawn }: Preparer,
  args: string[],
  options: { env?: NodeJS.ProcessEnv; input?: string; cwd?: string } = {},
): Promise<string> {
  const { env, ...rest } = options
  const limit = AbortSignal.timeout(MOST_MINUTES * 60_000)
  const result = await runHelm({ ...helm, env: { ...helm.env, ...env } }, args, {
    ...rest,
    onSpawn,
    signal: AbortSignal.any([signal, limit]),
  })
  signal.throwIfAborted()
  if (result.code === 0) return result.stdout
  throw new PrepareError({
    ...result,
    command: 'prepare',
    stdout: redactor.text(result.stdout),
    stderr: limit.aborted
      ? `Error: helm ${args[0]} did not end within ${MOST_MINUTES} minutes`
      : redactor.text(result.stderr),
    interrupted: false,
    networkFailure: false,
    superseded: false,
  })
}

/** Separates the named flags, with their values, from the other arguments. */
export function splitFlags(
  args: readonly string[],
  flags: { valued?: readonly string[]; bare?: readonly string[] },
): { picked: string[]; rest: string[] } {
  const picked: string[] = []
  const rest: string[] = []
  let awaitsValue = false
  for (const arg of args) {
    const [name = ''] = arg.split('=', 1)
    const valued = flags.valued?.includes(name) ?? false
    if (awaitsValue) picked.push(`${picked.pop()}=${arg}`)
    else if (valued || flags.bare?.includes(name)) picked.push(arg)
    else rest.push(arg)
    awaitsValue = !awaitsValue && valued && arg === name
  }
  return { picked, rest }
}
