import { spawn } from 'node:child_process'
import { constants } from 'node:os'

let interruption

/**
 * Runs a command on this terminal and gives its exit code. A signal never ends this process first, so that whatever
 * was started is removed. Ctrl-C reaches the command by itself; SIGTERM is passed on.
 */
export function run(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options })
  const onSignal = (signal) => {
    interruption = signal
    if (signal !== 'SIGINT') child.kill('SIGTERM')
  }
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP']
  for (const signal of signals) process.on(signal, onSignal)
  return new Promise((resolve) => {
    child.on('error', (error) => {
      console.error(`${command} could not be run: ${error.message}`)
      resolve(127)
    })
    child.on('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal]))
  }).finally(() => {
    for (const signal of signals) process.off(signal, onSignal)
  })
}

export function wasInterrupted() {
  return interruption !== undefined
}
