import { setFlagsFromString } from 'node:v8'
import { ProblemError } from '../model/problem.ts'
import { STOP_SIGNALS } from '../system/process.ts'

/** Long enough for what was printed to leave the process. */
const LINGER_MS = 200

/**
 * On a machine with memory to spare, V8 grows its young generation to 128 MB, and lets the old one reach four times
 * what is alive. A release of 1,000 objects then takes more than 250 MB. An action cannot pass flags to Node, and a
 * later V8 may not know these.
 */
export function keepHeapSmall(): void {
  if (process.versions.node.startsWith('24.'))
    setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=50')
}

/**
 * Aborts on the first signal to stop, and on an error that nothing caught, so that either way Helm is stopped and a
 * report is written. `onRepeat` hears of each later signal.
 */
export function interruption(onRepeat?: () => void): AbortSignal {
  const controller = new AbortController()
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      if (controller.signal.aborted) onRepeat?.()
      else controller.abort(new ProblemError({ message: `Cancelled by ${name}.` }))
    })
  }
  process.on('uncaughtException', (error) => controller.abort(error))
  // Nobody reading the log is no reason to leave a release half installed.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  return controller.signal
}

/** Lets the process end by itself, and ends it if something that was abandoned still holds it open. */
export function exitWith(code: number): void {
  process.exitCode = code
  process.stdout.write('', () => process.stderr.write('', () => setTimeout(() => process.exit(), LINGER_MS).unref()))
}
