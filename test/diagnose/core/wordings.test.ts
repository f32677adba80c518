// Recorded snapshots, each edited as its test says. The replaced texts follow each program's source or format.

import { describe, expect, it } from 'vitest'
import { crashLoop } from '../../../src/diagnose/rules/containers/crash-loop.ts'
import { hookDeadlock } from '../../../src/diagnose/rules/hooks/hook-deadlock.ts'
import { viewOf } from '../../../src/diagnose/view.ts'
import { lastSnapshot } from '../../support/recordings.ts'
import { errorsOf, live, reworded, runsOf, withContainer, withLog } from './snapshots.ts'

function expectFinding(snapshot, rule, says, field = undefined) {
  const [finding] = errorsOf(snapshot)
  expect(finding.rule).toBe(rule)
  expect([finding.title, ...finding.evidence, finding.fix].join(' ')).toMatch(says)
  if (field) expect((finding.targets[0].targets ?? finding.targets)[0].path.join('.')).toMatch(field)
  return finding
}

function crashing(code, lines, container = {}) {
  const snapshot = withContainer(
    withLog(lastSnapshot('container-flag-too-new'), 'demo-app', ...lines),
    'demo-app',
    container,
  )
  for (const run of runsOf(snapshot, 'demo-app')) run.exit.code = code
  return snapshot
}

describe('a crash', () => {
  it.each([
    [127, '/entrypoint.sh: line 4: envsubst: command not found', 'command-not-found', /"envsubst"/],
    [127, '/bin/sh: 1: exec: serve: not found', 'command-not-found', /"serve"/],
    [126, 'sh: /app/run.sh: Permission denied', 'command-not-found', /not executable/],
    [255, 'exec /app/server: no such file or directory', 'command-not-found', /interpreter or loader/],
    [127, 'app: error while loading shared libraries: libssl.so.3: No such file or directory', 'crash-loop', /libssl/],
    [1, 'config.yaml: not found', 'crash-loop', /config\.yaml/],
    [1, 'standard_init_linux.go:228: exec user process caused: exec format error', 'wrong-architecture', /exec format/],
    [1, "Error: EACCES: permission denied, mkdir '/app/cache'", 'filesystem-denied', /may not use \/app\/cache/],
    [1, "PermissionError: [Errno 13] Permission denied: '/var/log/a.log'", 'filesystem-denied', /\/var\/log\/a\.log/],
    [1, 'nginx: [emerg] bind() to 0.0.0.0:80 failed (13: Permission denied)', 'crash-loop', /above 1023/],
    [1, 'ERROR: permission denied for table orders', 'crash-loop', /orders/],
    [1, 'Error: connect ECONNREFUSED 127.0.0.1:6379', 'dependency-unreachable', /is the pod itself/],
    [1, 'dial tcp: lookup demo-ap on 10.96.0.10:53: no such host', 'dependency-unreachable', /Did you mean "demo-app"/],
    [1, 'cannot connect to demo-app.default.svc.cluster.local:80', 'dependency-unreachable', /\.Release\.Namespace/],
    [1, 'dial tcp: lookup db.example.com: no such host', 'dependency-unreachable', /host that resolves/],
    [1, 'FATAL: password authentication failed at demo-app:80', 'crash-loop', /authentication/],
  ])('with code %d and "%s" is %s', (code, line, rule, says) => {
    expectFinding(crashing(code, [line]), rule, says)
  })

  it('is not blamed on a denial that the program tolerated', () => {
    const lines = [
      'WARN open /etc/app/extra.conf: permission denied',
      'ERROR cannot reach statsd:8125, continuing',
      'fatal: no theme',
    ]
    expectFinding(crashing(1, lines), 'crash-loop', /keeps crashing: no theme/)
  })

  it('on a read-only root points at that setting', () => {
    const snapshot = crashing(1, ['open /tmp/a: read-only file system'], {
      securityContext: { readOnlyRootFilesystem: true },
    })
    expectFinding(snapshot, 'filesystem-denied', /emptyDir for \/tmp\/a/, /readOnlyRootFilesystem$/)
  })

  it("on a port that the Service lacks gets the Service's", () => {
    const snapshot = crashing(1, ['dial tcp demo-app:8080: i/o timeout'], {
      env: [{ name: 'API', value: 'demo-app:8080' }],
    })
    const { edits } = expectFinding(snapshot, 'dependency-unreachable', /has no port 8080, only 80/, /env\.0\.value$/)
    expect(edits).toMatchObject([{ kind: 'replace', from: '8080', to: '80' }])
  })

  it('that names only the host is put down to the port that goes with it', () => {
    const env = [
      { name: 'PORT', value: '8000' },
      { name: 'API_HOST', value: 'demo-app' },
      { name: 'API_PORT', value: '81' },
    ]
    const snapshot = crashing(1, ["ERROR: Can't connect to server on 'demo-app'"], { env })
    expectFinding(snapshot, 'dependency-unreachable', /has no port 81, only 80/, /env\.2\.value$/)
  })

  it('by a bare SIGKILL is put down to memory only under a limit', () => {
    expectFinding(crashing(137, ['loading']), 'crash-loop', /SIGKILL/)
    const limited = crashing(137, ['loading'], { resources: { limits: { memory: '64Mi' } } })
    expectFinding(limited, 'oom-killed', /most likely.*64Mi/, /limits\.memory$/)
  })
})

describe('a container that cannot start', () => {
  it.each([
    [
      'CRI-O',
      'container create failed: executable file `serve` not found in $PATH: No such file or directory',
      'command-not-found',
      /"serve"/,
    ],
    [
      'Docker',
      'OCI runtime create failed: starting container process caused "exec: \\"serve\\": executable file not found in $PATH": unknown',
      'command-not-found',
      /"serve"/,
    ],
    [
      'containerd',
      'unable to start container process: exec: "npm start": executable file not found in $PATH',
      'command-not-found',
      /each word as an item/,
    ],
    ['containerd', 'exec: "--port=80": executable file not found in $PATH', 'command-not-found', /A flag stands where/],
    ['containerd', 'failed to generate spec: no command specified', 'command-not-found', /no entrypoint/],
    ['runc', 'container init was OOM-killed (memory limit too low?)', 'oom-killed', /cannot even start/],
  ])('in the words of %s: %s', (_, message, rule, says) => {
    expectFinding(
      reworded(lastSnapshot('container-test-needs-bash'), /^failed to create containerd task.*/s, () => message),
      rule,
      says,
    )
  })

  it('for a named user gets the id, where that is the same everywhere', () => {
    const snapshot = reworded(
      lastSnapshot('container-packed-subchart-runs-as-root'),
      'will run as root',
      'has non-numeric user (nobody), cannot verify user is non-root',
    )
    const { edits } = expectFinding(snapshot, 'run-as-root', /names its user "nobody"/, /runAsNonRoot$/)
    expect(edits).toMatchObject([{ kind: 'add', value: 65534 }])
  })

  it('for an image of another platform is not a missing image', () => {
    const snapshot = reworded(
      lastSnapshot('image-tag-missing'),
      /busybox:9\.9\.9: not found/,
      'no match for platform in manifest: not found',
    )
    expectFinding(snapshot, 'wrong-architecture', /has no build for it/, /image$/)
  })
})

describe('a denial by the API server', () => {
  const NAME = 'container-role-bound-to-wrong-account'
  function boundRightly(from, to) {
    const snapshot = reworded(lastSnapshot(NAME), from, to)
    snapshot.rendered.find(({ object }) => object.kind === 'RoleBinding').object.subjects[0].name = 'demo-app'
    return snapshot
  }

  it("gets the binding's subject corrected", () => {
    const { edits } = expectFinding(
      lastSnapshot(NAME),
      'workload-forbidden',
      /RoleBinding\/demo-app/,
      /^subjects\.0\.name$/,
    )
    expect(edits).toMatchObject([{ from: 'default', to: 'demo-app' }])
  })

  it('gets the verb added', () => {
    const { edits } = expectFinding(
      boundRightly('cannot list', 'cannot create'),
      'workload-forbidden',
      /Allow create/,
      /^rules\.0\.verbs$/,
    )
    expect(edits).toMatchObject([{ kind: 'add', value: ['create'] }])
  })

  it('at the cluster scope asks for a ClusterRole', () => {
    expectFinding(
      boundRightly(/in the namespace "case.*/, 'at the cluster scope'),
      'workload-forbidden',
      /ClusterRoleBinding/,
      /^kind$/,
    )
  })
})

describe('a probe', () => {
  const answered = (answer) =>
    reworded(lastSnapshot('probe-port-does-not-follow-value'), /probe failed: .*/, `probe failed: ${answer}`)

  it.each([
    ['HTTP probe failed with statuscode: 404', /does not serve \/healthz/, /httpGet\.path$/],
    ['HTTP probe failed with statuscode: 401', /without a login/, /httpGet\.path$/],
    ['http: server gave HTTP response to HTTPS client', /scheme: HTTP/, /httpGet\.scheme$/],
    ['context deadline exceeded', /timeoutSeconds/, /readinessProbe$/],
    ['HTTP probe failed with statuscode: 503', /says that it is not ready/, /readinessProbe$/],
  ])('answered "%s"', (answer, says, field) => {
    expectFinding(answered(answer), 'readiness-failing', says, field)
  })

  it('with a misspelt port name gets the right one', () => {
    const snapshot = withContainer(answered('error'), 'demo-app', { readinessProbe: { tcpSocket: { port: 'htpp' } } })
    expect(expectFinding(snapshot, 'readiness-failing', /no port named "htpp"/).edits).toMatchObject([{ to: 'http' }])
  })

  it('is compared with what the log says', () => {
    const snapshot = withContainer(answered('connection refused'), 'demo-app', { ports: [] })
    expectFinding(withLog(snapshot, 'demo-app', 'Listening on port 3000'), 'readiness-failing', /listens on 3000/)
    expectFinding(
      withLog(snapshot, 'demo-app', 'Running on http://127.0.0.1:8080'),
      'readiness-failing',
      /listen on 0\.0\.0\.0/,
    )
  })
})

describe('a hook that is too early', () => {
  it('gets its Secret made an earlier hook', () => {
    const { edits } = expectFinding(
      lastSnapshot('hook-needs-chart-secret'),
      'hook-ordering',
      /CreateContainerConfigError/,
      /secretRef\.name$/,
    )
    expect(edits.map(({ path, value }) => [path.at(-1), value])).toEqual([
      ['helm.sh/hook', 'pre-install'],
      ['helm.sh/hook-weight', '-1'],
    ])
  })

  it("gets another hook's weight lowered", () => {
    const { edits } = expectFinding(
      lastSnapshot('hook-weighed-before-its-config'),
      'hook-ordering',
      /weight 5 and this hook 0/,
    )
    expect(edits).toMatchObject([{ kind: 'replace', from: '5', to: '-1' }])
  })

  it('is not when the cluster already has the object', () => {
    const snapshot = lastSnapshot('hook-needs-chart-secret')
    snapshot.context.push(snapshot.rendered.find(({ object }) => object.kind === 'Secret').object)
    expect(errorsOf(snapshot).map(({ rule }) => rule)).not.toContain('hook-ordering')
  })

  it.each([
    ['until nc -z demo-pg 5432; do sleep 2; done', true],
    ['until nc -z demo-pg 5432; do sleep 2; done &', false],
    ['until nc -z demo-pg 5432; do [ $((i += 1)) = 5 ] && break; done', false],
    ['if [ -e /old ]; then until nc -z demo-pg 5432; do sleep 2; done; fi; sleep 20', false],
  ])('for a Service stops a run only in a loop that seems endless, and never at once: %s', (script, isEndless) => {
    const snapshot = withContainer(live('hook-waits-for-chart-database'), 'demo-migrate', {
      command: ['sh', '-c', script],
    })
    const [{ firstSeenAt }] = runsOf(snapshot, 'demo-migrate')
    const rulesAfter = (ms) => errorsOf({ ...snapshot, now: firstSeenAt + ms }).map(({ rule }) => rule)
    expect([rulesAfter(29_000), rulesAfter(30_000)]).toEqual([[], isEndless ? ['hook-ordering'] : []])
  })
})

it("a hook that its Job's own deadline ends points at that deadline", () => {
  const snapshot = lastSnapshot('hook-runs-past-deadline')
  const { object: job } = snapshot.objects.find(({ object }) => object.kind === 'Job')
  job.spec.activeDeadlineSeconds = 6
  job.status.conditions = [{ type: 'Failed', status: 'True', reason: 'DeadlineExceeded' }]
  expectFinding(snapshot, 'hook-timeout', /activeDeadlineSeconds of 6/, /^spec\.activeDeadlineSeconds$/)
})

it('a tie to a hook is a guess, even when the failure is certain', () => {
  const snapshot = live('hook-waits-for-app-that-waits-for-hook')
  const [run] = runsOf(snapshot, 'demo-app')
  run.exit = { code: 1, reason: 'Error', seenAt: snapshot.now }
  run.log.lines = ['waiting for demo-app-migrate']
  snapshot.disturbances = [{ kind: 'restart', at: snapshot.now, pod: run.pod, container: run.container }]
  const certainties = [crashLoop, hookDeadlock].map((rule) => rule.check(viewOf(snapshot))[0].certainty.class)
  expect(certainties).toEqual(['certain', 'probable'])
})
