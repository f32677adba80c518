// Each test starts from a recording and changes it. The log lines are made up, in the words of the programs named.
import { expect, test } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { lastSnapshot } from '../../support/recordings.ts'
import { errorsOf, live, withContainer, withLog } from '../core/snapshots.ts'

const LIMITED = { resources: { limits: { memory: '64Mi' } } }
const UNREADY = 'probe-port-does-not-follow-value'
const KILL = '[1] [ERROR] Worker (pid:8) was sent SIGKILL! Perhaps out of memory?'

const saying = (snapshot, lines, container = LIMITED) =>
  withLog(withContainer(snapshot, 'demo-app', container), 'demo-app', ...lines)
const firstOf = (...change) => errorsOf(saying(lastSnapshot(UNREADY), ...change))[0]

test.each([
  ['gunicorn', KILL],
  ['gunicorn 20', '[1] [WARNING] Worker with pid 8 was terminated due to signal 9'],
  ['nginx', '[alert] 1#1: worker process 29 exited on signal 9'],
  ['PostgreSQL', '[1] LOG:  server process (PID 71) was terminated by signal 9: Killed'],
  ['php-fpm', 'WARNING: [pool www] child 12 exited on signal 9 (SIGKILL) after 3.1 seconds from start'],
  ['Node', 'worker 19 died (SIGKILL). restarting...'],
  ['uWSGI', 'DAMN ! worker 1 (pid: 9) died, killed by signal 9 :( trying respawn ...'],
  ['supervisord', 'INFO exited: api (terminated by SIGKILL; not expected)'],
  ['bash', '/run.sh: line 4:    12 Killed                  ./server'],
  ['dash', 'Killed'],
])('a worker of %s that is killed is blamed on the limit', (_, line) => {
  expect(firstOf(['starting', line, 'starting another'])).toMatchObject({
    rule: 'oom-killed',
    title: expect.stringContaining('memory limit of 64Mi'),
    evidence: expect.arrayContaining([`Log: ${line.replace(/\s+/g, ' ')}`]),
    targets: [{ kind: 'field', path: expect.arrayContaining(['limits', 'memory']) }],
  })
})

test.each([
  ['its master timed it out', ['[1] [CRITICAL] WORKER TIMEOUT (pid:8)', ...Array(9).fill('  File "app.py"'), KILL]],
  ['it was too slow', ['*** HARAKIRI ON WORKER 1 ***', 'worker 1 (pid: 9) died, killed by signal 9']],
  ['its master is stopping', ['[1] [INFO] Handling signal: term', KILL]],
  ['it got another signal', ['[alert] 1#1: worker process 29 exited on signal 11']],
  ['the signal is only a setting', ['stop signal is SIGKILL', 'Killed 3 idle sessions']],
  ['that was once, and long ago', [KILL, ...Array(20).fill('warming up')]],
  ['there is no limit', [KILL], { resources: {} }],
  ['its script does that', ['Killed'], { ...LIMITED, command: ['sh', '-c', 'timeout -s KILL 5 ./warm; ./serve'] }],
])('the limit is not blamed when %s', (_, lines, container = LIMITED) => {
  expect(firstOf(lines, container).rule).toBe('readiness-failing')
})

test('only kills that go on stop a run early', () => {
  const stops = (count) => diagnose(saying(live(UNREADY, { failFast: true }), Array(count).fill(KILL))).stop
  expect([4, 5].map(stops)).toEqual([false, true])
})

test('a script that fails after its program was killed is blamed on the limit', () => {
  const crashing = saying(lastSnapshot('container-flag-too-new'), ['Killed', 'the server has ended'])
  expect(errorsOf(crashing)[0].rule).toBe('oom-killed')
})

test('a release that passes has no finding for it', () => {
  const snapshot = saying(lastSnapshot('healthy-plain'), Array(9).fill(KILL))
  expect(diagnose(snapshot).findings).toEqual([])
})
