const SIGKILL = /\bSIGKILL\b|\bsignal[:= ]{1,2}\(?(?:9|killed|KILL)\b/i
/** Jobs and builds that ran elsewhere have exit codes too. */
const ITS_CODE = /\b(?:code|status|exitcode)[:= ]{1,2}(?:137|-9)\b|\bexited with 137\b/i
/** A shell's notice, alone or after the line and the process id. */
const SHELL_NOTICE = /^Killed\s*$|\d+ Killed(?:\s{2}|\s*$)/
const HAS_ENDED = /\b(?:exit(?:ed|code)?|died|terminated|killed|ended|was sent|lost)\b/i
export const OF_A_PROCESS = /worker|child|process(?!ed|ing)|\bpid\b|\d+ Killed/i
/** The master says why it kills a process, or that it is about to. */
const OWN_DOING = /time(?:d[ -])?out|harakiri|unresponsive|\b(?:sending|killing|issuing|will)\b|\bkill -/i
const SHUTDOWN = /\bSIGTERM\b|\bsignal:? (?:15|term)\b|shutting down|shutdown request/i
/** A master reports a process's end within so many lines of having killed it, unless a stack trace comes between. */
const NEARBY = 3

const pidsIn = (line: string) =>
  Array.from(line.matchAll(/\b(?:pid|child|worker|process)[:= ]{1,2}(\d+)/gi), (match) => match[1])

/**
 * The indexes of the lines in which a master says that a process of its own was killed, and not by itself. In a
 * container nothing else sends SIGKILL to a single process but the kernel, at the memory limit.
 */
export function killedWorkersIn(lines: readonly string[]): number[] {
  const kills: number[] = []
  const doomed = new Set<string | undefined>()
  let ownDoingAt = Number.NEGATIVE_INFINITY
  for (const [index, line] of lines.entries()) {
    const bySignal = SIGKILL.test(line) || (ITS_CODE.test(line) && OF_A_PROCESS.test(line))
    const isKill = SHELL_NOTICE.test(line) || (bySignal && HAS_ENDED.test(line))
    if (OWN_DOING.test(line) && (OF_A_PROCESS.test(line) || SIGKILL.test(line) || line.startsWith('+ '))) {
      ownDoingAt = index
      for (const pid of pidsIn(line)) doomed.add(pid)
    } else if (SHUTDOWN.test(line) && !isKill) {
      ownDoingAt = index
    } else if (isKill && index - ownDoingAt > NEARBY && !pidsIn(line).some((pid) => doomed.has(pid))) {
      kills.push(index)
    }
  }
  return kills
}
