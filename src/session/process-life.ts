import { ProblemError } from '../model/problem.ts'

/** Long enough for what was printed to leave the process. */
const LINGER_MS = 200

/**
 * On a machine with memory to spare, V8 grows its young generation to 128 MB, five times what a large release keeps
 * alive. This holds it at the size that start-up gave it. An action cannot pass flags to Node, and a later V8 may not
 * know this one.
 */
export function keepHeapSmall(): void {
  if (!process.versions.node.startsWith('24.')) return
  // Imported at the top, node:v8 would add 20 ms before Helm starts.
  setTimeout(() => process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1'), 1000).unref()
}

/**
 * Aborts on the first signal to stop, and on an error that nothing caught, so that either way Helm is stopped and a
 * report is written. `onRepeat` hears of each later signal.
 */
export function interruption(onRepeat?: () => void): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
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
  process.stdout.write('', () => setTimeout(() => process.exit(), LINGER_MS).unref())
}
