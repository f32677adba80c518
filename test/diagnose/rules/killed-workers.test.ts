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
  ['a master that gives the code', 'worker 3 exited with code 137'],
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
  ['the exit code is not of a process', Array(5).fill('INFO job 105: finished, exit code 137')],
  ['that was once, and long ago', [KILL, ...Array(20).fill('warming up')]],
  ['there is no limit', [KILL], { resources: {} }],
  ['its script does that', ['Killed'], { ...LIMITED, command: ['sh', '-c', 'timeout -s KILL 5 ./warm; ./serve'] }],
])('the limit is not blamed when %s', (_, lines, container = LIMITED) => {
  expect(firstOf(lines, container).rule).toBe('readiness-failing')
})

test.each([
  ['go on', true, [28, 21, 14, 7, 0]],
  ['are few', false, [28, 14, 7, 0]],
  ['were logged at once', false, [28, 28, 28, 28, 28]],
  ['were logged in two bursts', false, [28, 28, 28, 0, 0]],
  ['have only just begun', false, [8, 6, 4, 2, 0]],
  ['have ceased', false, [58, 51, 44, 37, 30]],
  ['may be of something else than a process', false, [28, 21, 14, 7, 0], 'build 7 was ended by SIGKILL'],
])('kills that %s stop a run early: %s', (_, stops, secondsAgo, line = KILL) => {
  const snapshot = saying(live(UNREADY, { failFast: true }), Array(secondsAgo.length).fill(line))
  const growth = secondsAgo.map((ago, index) => ({ at: snapshot.now - ago * 1000, lines: index + 1 }))
  for (const { log } of snapshot.containerRuns) log.growth = growth
  expect(diagnose(snapshot).stop).toBe(stops)
})

test('a script that fails after its program was killed is blamed on the limit', () => {
  const crashing = saying(lastSnapshot('container-flag-too-new'), ['Killed', 'the server has ended'])
  expect(errorsOf(crashing)[0].rule).toBe('oom-killed')
})

test('a release that passes has no finding for it', () => {
  const snapshot = saying(lastSnapshot('healthy-plain'), Array(9).fill(KILL))
  expect(diagnose(snapshot).findings).toEqual([])
})
