import { spawn } from 'node:child_process'
import { constants } from 'node:os'

/** @type {NodeJS.Signals | undefined} */
let interruption

/**
 * Runs a command on this terminal and gives its exit code. A signal never ends this process first, so that whatever
 * was started is removed. Ctrl-C reaches the command by itself; SIGTERM is passed on.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<number>}
 */
export function run(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options })
  /** @param {NodeJS.Signals} signal */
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
    child.on('exit', (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)))
  }).finally(() => {
    for (const signal of signals) process.off(signal, onSignal)
  })
}

export function wasInterrupted() {
  return interruption !== undefined
}
