import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { writeKubeconfig } from '../cluster/kubeconfig/write.ts'
import { scriptCommand } from '../cluster/prerequisites/setup.ts'
import type { Plan, WatchSpec } from '../model/plan.ts'
import { messageOf, ProblemError, problemsOf, sentencesOf } from '../model/problem.ts'
import type { Report, RunOutcome } from '../model/report.ts'
import { isHelm } from '../plan/helm-call.ts'
import { canSeeProcesses, type Started, startOf } from '../system/descendants.ts'
import { type Host, kubeconfigPathOf } from '../system/host.ts'
import { type Ended, runPassedThrough } from '../system/passed-through.ts'
import { Watcher } from './watch/watcher.ts'

export interface Watched extends Pick<Report, 'command' | 'errors' | 'notes'> {
  outcomes: RunOutcome[]
  kubeconfig?: string
}

/** Runs the user's command to its end, whatever else fails, and judges the releases that it has touched. */
export async function watchCommand(plan: Plan, watch: WatchSpec, host: Host): Promise<Watched> {
  const [spec] = plan.runs
  if (!spec) throw new Error('A watch has one run.')
  const started = await commandOf(plan, watch, host)
  const watcher = new Watcher(plan, watch, spec, host)
  const [program] = started.argv
  const helms = helmListener(started, (helm) => watcher.hear(helm))
  if (!canSeeProcesses() && isHelm(program)) helms.hear(started)
  else if (!canSeeProcesses() || (spec.release && !isHelm(program) && basename(program ?? '') !== 'helmfile'))
    watcher.claimGiven(started.env)

  host.signal.throwIfAborted()
  const ended = await runPassedThrough(started, host.scratch, helms).catch(async (error) => {
    await watcher.sites.close()
    throw unstartable(started, error)
  })
  if (!helms.hasHeard() && isHelm(program)) helms.hear(started)
  const outcomes = await watcher.finish(ended, started.env).catch((error) => {
    watcher.errors.push(error)
    return []
  })
  const kubeconfig = await watcher.sites.close()

  // A command that changed no release that we know of owes nothing to our having been unable to look.
  const matters = watcher.calls.sawChange || outcomes.length > 0 || spec.release !== undefined
  const errors = host.signal.aborted || !matters ? [] : watcher.errors.flatMap(problemsOf)
  const notes = [...watcher.notes, ...(matters ? [] : watcher.errors.map(sentencesOf))]
  const isExplained = outcomes.some(({ report }) => report.result === 'failed')
  if (ended.code !== 0 && !isExplained) errors.unshift({ message: endingOf(ended), detail: watcher.calls.lastError })
  else if (ended.code !== 0 || errors.length > 0 || host.signal.aborted) notes.push(endingOf(ended))
  if (!matters)
    notes.push('The command was not seen to change a release. For a tool that has Helm built in, set `release`.')
  return {
    outcomes,
    errors: [...new Map(errors.map((problem) => [problem.message, problem])).values()],
    notes: [...new Set(notes)],
    command: { exitCode: ended.code, signal: ended.signal },
    kubeconfig,
  }
}

/** Tells of each Helm among the command's processes once. */
function helmListener(command: Started, onHelm: (helm: Started) => void) {
  let known = new Set<string>()
  let hasHeard = false
  function hear(helm: Started): void {
    hasHeard = true
    onHelm(helm)
  }
  function see(processes: ReadonlyMap<number, readonly string[]>): boolean {
    const running = [...processes].filter(([, argv]) => isHelm(argv[0]))
    // A child that Helm has just forked has the same arguments.
    const distinct = [...Map.groupBy(running, ([, argv]) => argv.join('\0')).values()].flatMap((same) =>
      same.slice(0, 1),
    )
    for (const [pid, argv] of distinct)
      if (!known.has(`${pid} ${argv}`)) hear(startOf(pid, argv) ?? { ...command, argv })
    known = new Set(running.map(([pid, argv]) => `${pid} ${argv}`))
    return running.length > 0
  }
  return { see, hear, hasHeard: () => hasHeard }
}

async function commandOf({ cluster }: Plan, { command }: WatchSpec, host: Host): Promise<Started> {
  const argv = 'argv' in command ? command.argv : await scriptCommand('watch', command.script, host.scratch, host)
  const env = { ...(host.watched?.env ?? host.env) }
  // The input may be a secret's text, which a command that has no kubeconfig of its own could not otherwise get at.
  const hasOwn = env.KUBECONFIG || existsSync(join(env.HOME || homedir(), '.kube', 'config'))
  if (cluster.type === 'existing' && cluster.kubeconfig && !hasOwn) {
    writeKubeconfig(cluster, host)
    env.KUBECONFIG = kubeconfigPathOf(host)
  }
  return { argv, env, cwd: host.workspace }
}

function unstartable({ argv: [program = ''] }: Started, error: NodeJS.ErrnoException): ProblemError {
  const absent = basename(program) === program ? 'it is not on PATH' : 'it, or its interpreter, does not exist'
  const why = { ENOENT: absent, EACCES: 'it is not an executable file' }[error.code ?? ''] ?? messageOf(error)
  // A whole command line in one word may hold a password.
  const [word, more] = program.trim().split(/\s+/)
  return new ProblemError({
    message: `The command ${word}${more ? ' …' : ''} could not be started: ${why}.`,
    fix: more && "The words after `--` are run with no shell. For a script, write `-- sh -c '…'`.",
  })
}

function endingOf({ code, signal }: Ended): string {
  return signal ? `The command was ended by ${signal}.` : `The command exited with code ${code}.`
}
