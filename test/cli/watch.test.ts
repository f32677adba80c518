import { expect, test } from 'vitest'
import { parseArguments } from '../../src/cli/arguments.ts'
import { entryPoint, startProcess } from '../support/process.ts'
import { startWatch, withoutRunnerVariables } from '../support/run-cli.ts'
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

/** `$HV` is `helm-verify watch --`. */
function inShell(script: string) {
  const { cwd, env } = options()
  const HV = `${process.execPath} ${entryPoint('cli')} watch --report-dir=report --`
  return startProcess('bash', ['-c', script], { cwd, env: { ...withoutRunnerVariables(), ...env, HV } }).done
}

test.concurrent('a slow reader holds the command up, and loses nothing', async () => {
  const run = await inShell(`$HV sh -c 'touch began; seq 300000 >&2; touch ended' 2>&1 >/dev/null |
    { until [ -e began ]; do sleep 0.1; done; sleep 0.5; ls; grep -c '^[0-9]'; }`)
  expect(run.stdout).toBe('began\n300000\n')
})

test.concurrent('the report waits for a reader whose pipe the command has filled', async () => {
  const run = await inShell(`$HV sh -c 'seq 18000 >&2' 2>&1 >/dev/null |
    { until [ -e report/report.json ]; do sleep 0.1; done; sleep 1; tail -n 1; }`)
  expect(run.stdout).toMatch(/^Summary: /)
})

test.concurrent('what the command leaves in the background can still print', async () => {
  const run = await inShell(`$HV sh -c '(until [ -e over ]; do sleep 0.1; done; echo late) &'; touch over`)
  expect(run.stdout).toBe('late\n')
})

test.concurrent('the command gets a descriptor that it names', async () => {
  expect((await inShell('$HV cat /dev/fd/11 11< <(echo values)')).stdout).toBe('values\n')
})
