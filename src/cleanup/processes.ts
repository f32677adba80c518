import { setTimeout as sleep } from 'node:timers/promises'
import { statOf } from '../system/descendants.ts'
import { killGroup, runToEnd } from '../system/process.ts'

/** A process id is used again once its process has ended. With the start time it names one process only. */
export interface ProcessIdentity {
  pid: number
  started: string
}

const GRACE_MS = 3000
const POLL_MS = 50

/** Undefined when no such process is running, or the system does not tell. */
export async function identify(pid: number): Promise<ProcessIdentity | undefined> {
  const started = process.platform === 'linux' ? startFromProc(pid) : await startFromPs(pid)
  return started ? { pid, started } : undefined
}

/** Asks the process and its group to stop, and then makes them. False if it was no longer running. */
export async function endProcess({ pid, started }: ProcessIdentity): Promise<boolean> {
  const running = async () => (await identify(pid))?.started === started
  const awaitEnd = async () => {
    for (let waited = 0; waited < GRACE_MS && (await running()); waited += POLL_MS) await sleep(POLL_MS)
  }
  if (!(await running())) return false
  try {
    process.kill(-pid, 'SIGTERM')
  } catch {
    return false
  }
  await awaitEnd()
  if (await running()) killGroup(pid)
  await awaitEnd()
  return true
}

function startFromProc(pid: number): string | undefined {
  const fields = statOf(pid)
  // The start time is field 22.
  return fields?.[0] === 'Z' ? undefined : fields?.[19]
}

/** With no locale or time zone, the main step and the post step are told the same text. */
async function startFromPs(pid: number): Promise<string> {
  return (await runToEnd('/bin/ps', ['-o', 'lstart=', '-p', String(pid)], { env: {} })).stdout.trim()
}
