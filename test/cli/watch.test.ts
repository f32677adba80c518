import { expect, test } from 'vitest'
import { parseArguments } from '../../src/cli/arguments.ts'
import { startWatch } from '../support/run-cli.ts'
import { makeWorkspace } from '../support/workspace.ts'

/** There is no cluster. */
const options = () => ({ cwd: makeWorkspace(), env: { KUBECONFIG: '/dev/null' } })

test('all that follows -- is the command', () => {
  expect(parseArguments('watch --wait=false -- helm --help -- x'.split(' '))).toEqual({
    type: 'verify',
    inputs: { wait: 'false' },
    argv: ['helm', '--help', '--', 'x'],
  })
  expect(() => parseArguments('watch helm install'.split(' '))).toThrow('takes a command after --')
})

test.concurrent.for([0, 7])('the command has its own input and output, and its code %i is ours', async (code) => {
  const script = `cat; printf '%s' "$1"; echo aside >/dev/stderr; exit ${code}`
  const run = await startWatch([], ['sh', '-c', script, 'sh', '$HOME *'], { ...options(), input: 'in\n' }).done
  expect(run).toMatchObject({ code, stdout: 'in\n$HOME *', stderr: expect.stringMatching(/^aside\n/) })
  expect(run.report).toMatchObject({ result: code ? 'error' : 'passed', command: { exitCode: code }, runs: [] })
})

test.concurrent('a release that could not be watched is no pass, and the command still runs', async () => {
  const run = await startWatch(['--release=web'], ['echo', 'done'], options()).done
  expect(run).toMatchObject({ code: 2, stdout: 'done\n', report: { command: { exitCode: 0 } } })
  expect(run.stderr).toContain('There is no cluster to use')
})

test.concurrent('says why a command cannot be started', async () => {
  const run = await startWatch([], ['no-such-deployer --password x'], options()).done
  expect(run.code).toBe(2)
  expect(run.report.errors[0].message).toBe('The command no-such-deployer … could not be started: it is not on PATH.')
})

test.concurrent.for(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('%s is passed on once, and awaited', async (signal) => {
  const script = `process.on('${signal}', () => { console.log('heard'); setTimeout(() => process.exit(9), 500) })
    console.log('up'); setInterval(() => {}, 1000)`
  const running = startWatch([], [process.execPath, '-e', script], options())
  await running.printed(/^up/)
  running.kill(signal)
  const run = await running.done
  expect(run).toMatchObject({ code: 9, stdout: 'up\nheard\n', report: { result: 'error' } })
})
