// The release is recorded. Its logs are made up, in the words of real programs, and served as a kubelet would.
import { setImmediate as turn } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { checksOf, diagnose } from '../../src/diagnose/diagnose.ts'
import { endingOf } from '../../src/judge/stop.ts'
import { ApiError } from '../../src/kube/api.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { ReadyLogs, withoutIdleRepeats } from '../../src/release/evidence/ready-logs.ts'
import { matched, podsOf, runsOf, withContainer } from '../diagnose/core/snapshots.ts'
import { lastSnapshot, unended } from '../support/recordings.ts'

const RECORDING = 'healthy-ready-pods-keep-failing'
const { namespace } = lastSnapshot(RECORDING).run

const every = (pause, from = -2, to = 60) =>
  Array.from({ length: Math.floor((to - from) / pause) + 1 }, (_, index) => from + index * pause)
const denial = (verb, account = 'watcher', object = 'configmaps') =>
  `E0102 10:00:00.000001 1 reflector.go:150] Failed to watch: ${object} is forbidden: User "system:serviceaccount:${namespace}:${account}" cannot ${verb} resource "configmaps" in API group "" in the namespace "${namespace}"`
const refused = (address) => `ERROR Error 111 connecting to ${address}. Connection refused.`
const unresolved = (host) => `level=error msg="dial tcp: lookup ${host} on 10.96.0.10:53: no such host"`
const given = (env, rest = {}) => ({ env: Object.entries(env).map(([name, value]) => ({ name, value })), ...rest })
const KILL = '[1] [ERROR] Worker (pid:8) was sent SIGKILL! Perhaps out of memory?'
const LIMITED = { resources: { limits: { memory: '64Mi' } } }

/** Takes the release from readiness to its end, while `watcher` logs `text` at these seconds from readiness. */
async function settle(text, at, { container = {}, change = (_) => {}, skew = 0, error = undefined, ...judging } = {}) {
  const base = withContainer(unended(lastSnapshot(RECORDING)), 'watcher', container)
  for (const run of base.containerRuns) run.whileReady = undefined
  Object.assign(base.run.judging, judging)
  base.run.startedAt = base.readyAt - 30_000
  base.stableAt = base.readyAt + base.run.judging.stabilityMs
  change(base)
  let now = base.readyAt
  const requests = { all: 0, open: 0, mostOpen: 0 }
  async function log({ pod, sinceSeconds, tailLines }, onChunk) {
    requests.all++
    requests.mostOpen = Math.max(requests.mostOpen, ++requests.open)
    await Promise.resolve()
    requests.open--
    if (error) throw error
    const lines = (pod.startsWith('watcher') ? at : [])
      .map((second) => base.readyAt + second * 1000)
      .filter((time) => time <= now && time >= now - sinceSeconds * 1000)
      .flatMap((time) => text.split('\n').map((line) => `${new Date(time + skew).toISOString()} ${line}\n`))
    onChunk(Buffer.from(lines.slice(-tailLines).join('')))
  }
  const redactor = createRedactor()
  redactor.add('hunter2-hunter2')
  const source = { api: { log }, redactor, signal: new AbortController().signal, onChange() {} }
  const logs = new ReadyLogs(source, { now: () => now })
  for (; ; now += 1000) {
    logs.see({ ...base, now })
    await turn()
    if (now < base.stableAt) continue
    const live = matched({ ...base, now, containerRuns: base.containerRuns.map((run) => logs.addTo(run)) })
    const ending = endingOf(live, diagnose(live))
    if (!ending) continue
    const { findings, notes } = diagnose({ ...live, ending })
    expect(notes).toEqual([])
    const snapshot = withoutIdleRepeats({ ...live, ending }, findings)
    return { findings, snapshot, requests, seconds: (now - base.readyAt) / 1000 }
  }
}

const roleOf = ({ rendered }) => rendered.find(({ object }) => object.kind === 'Role').object
const firstEnv = { kind: 'field', path: ['spec', 'template', 'spec', 'containers', 0, 'env', 0, 'value'] }

describe('a denial that goes on', () => {
  test('is a warning at the rule that lacks the verb, with no wait', async () => {
    expect(await settle(denial('list'), every(3))).toMatchObject({
      seconds: 10,
      findings: [
        {
          rule: 'workload-forbidden',
          severity: 'warning',
          title: expect.stringContaining('Deployment/watcher may not list configmaps'),
          edits: [{ kind: 'add', path: ['rules', 0, 'verbs'], value: ['list', 'watch'] }],
        },
      ],
    })
  })

  test('of a client that is no informer is given only the verb that it asked for', async () => {
    const { findings } = await settle(denial('list').replace(/^.*Failed to watch/, 'ERROR'), every(3))
    expect(findings[0].edits).toMatchObject([{ path: ['rules', 0, 'verbs'], value: ['list'] }])
  })

  test('is tied to a rule that is for another name', async () => {
    const change = (snapshot) => Object.assign(roleOf(snapshot).rules[0], { resourceNames: ['old-lock'] })
    const { findings } = await settle(denial('get', 'watcher', 'configmaps "lock"'), every(3), { change })
    expect(findings[0].edits).toMatchObject([{ path: ['rules', 0, 'resourceNames'], value: ['lock'] }])
  })

  test.each([
    ['backs off', [-1, 5, 17], 17],
    ['is logged a thousand times a second', every(0.001, 6, 11), 10],
  ])('is found when it %s', async (_, at, seconds) => {
    expect(await settle(denial('list'), at)).toMatchObject({ seconds, findings: [{ rule: 'workload-forbidden' }] })
  })

  test('holds up no pass when it is ignored', async () => {
    const { seconds } = await settle(denial('list'), [-1, 5, 17], { ignore: [{ rule: 'workload-forbidden' }] })
    expect(seconds).toBe(10)
  })
})

test.each([
  ['a Service that is not there', unresolved('cahce'), { HOST: 'cahce' }, 'cannot reach cahce', 10],
  ['a port that the Service lacks', refused('cache:6380'), { URL: 'redis://cache:6380' }, 'reach cache:6380', 10],
  ['a host outside that it was given', unresolved('db.corp.example'), { HOST: 'db.corp.example' }, 'db.corp', 24],
  ['no port', 'ERROR [Errno 111] Connection refused', { URL: 'redis://cache:6380' }, 'reach cache:6380', 10],
  ['no host', 'ERROR [Errno -2] Name or service not known', { CACHE_HOST: 'cahce' }, 'cannot reach cahce', 10],
  ['a file', "ERROR No such file or directory: '/etc/a/rules.json'", { RULES: '/etc/a/rules.json' }, 'env RULES', 24],
  ['a password', 'ERROR WRONGPASS invalid password', { URL: 'redis://:other-1@cache:6379' }, 'on a password', 10],
])('an error that goes on and names %s is a warning at the setting', async (_, text, env, says, seconds) => {
  const result = await settle(text, every(2), { container: given(env) })
  expect(result).toMatchObject({ seconds, findings: [{ severity: 'warning', title: expect.stringContaining(says) }] })
  const [target] = result.findings[0].targets
  expect(target.targets?.[0] ?? target).toMatchObject(firstEnv)
})

test('of two Services with a like name, the one with the port is suggested', async () => {
  const change = ({ rendered }) => {
    const service = rendered.find(({ object }) => object.kind === 'Service')
    const other = (name, port) => ({
      ...service,
      object: { ...service.object, metadata: { name, namespace }, spec: { ports: [{ port }] } },
    })
    rendered.push(other('shop-web', 80), other('shop-web-queue-master', 5672))
  }
  const container = given({ URL: 'amqp://shop-web-queue:5672' })
  const text = 'ERROR Error -2 connecting to shop-web-queue:5672. Name or service not known.'
  const { findings } = await settle(text, every(2), { container, change })
  expect(findings[0].fix).toContain('Did you mean "shop-web-queue-master"?')
})

const CACHE = { container: given({ URL: 'redis://cache:6379' }) }
const OUTSIDE = { container: given({ HOST: 'db.corp.example' }) }
const unprobed = (snapshot) => withContainer(snapshot, 'cache', { readinessProbe: undefined })
const liveness = given({ ROOT: '/srv/www/live' }, { livenessProbe: { httpGet: { path: '/live', port: 80 } } })

test.each([
  ['it has ceased', unresolved('db.corp.example'), [0, 1, 2], OUTSIDE],
  [
    "it has ceased, and the node's clock is ahead",
    unresolved('db.corp.example'),
    [-9, -8, -7],
    { ...OUTSIDE, skew: 5000 },
  ],
  ['it came once', unresolved('db.corp.example'), [6], OUTSIDE],
  ['it backed off until its server was up', refused('cache:6379'), [-16, -15, -13, -9, -1], CACHE],
  ['its server has no probe', refused('cache:6379'), every(1), { ...CACHE, change: unprobed }],
  ['the chart does not set the host', unresolved('stats.vendor.example'), every(1), {}],
  ['a default on localhost is no Service', refused('localhost:4317'), every(1), {}],
  ['it names no host, and the addresses are right', 'ERROR Connection refused', every(1), CACHE],
  ['the chart grants it', denial('get'), every(1), {}],
  ['the denial is of another account', denial('list', 'tenant'), every(1), {}],
  ['it is older than the run', denial('list'), [-90, -60, -31], {}],
  ['it names no setting', 'ERROR invalid checksum in frame', every(1), {}],
  [
    'it is a server that refuses logins',
    'FATAL: password authentication failed for user "a"',
    every(1),
    { container: given({ PASSWORD: 'b-1' }) },
  ],
  [
    'it answers a liveness request',
    '[error] open() "/srv/www/live" failed (2: No such file or directory), request: "GET /live HTTP/1.1"',
    every(1),
    { container: liveness },
  ],
  [
    'a client hangs up',
    'ERROR invalid handshake with "/tls/a.pem": EOF',
    every(1),
    { container: given({ CERT: '/tls/a.pem' }) },
  ],
  ['a process with no limit is killed', KILL, every(1), {}],
])('there is no warning and no wait when %s', async (_, text, at, options) => {
  const { findings, seconds, snapshot } = await settle(text, at, options)
  expect({ findings, seconds }).toEqual({ findings: [], seconds: 10 })
  expect(snapshot.containerRuns.flatMap(({ whileReady }) => whileReady.repeats)).toEqual([])
})

test.each([
  ['an error that ceases after the window', unresolved('db.corp.example'), every(1, 0, 14), OUTSIDE, 19],
  ['one denial', denial('list'), [0], {}, 16],
  ['a denial that backs off for long', denial('list'), [-20, 8], {}, 30],
  ['the same in a short window', denial('list'), [-20, 1], { stabilityMs: 2000 }, 6],
])('%s holds up the pass for a while, and is no warning', async (_, text, at, options, seconds) => {
  expect(await settle(text, at, options)).toMatchObject({ findings: [], seconds })
})

test.each([
  ['keep being killed fail the release', every(2), [{ rule: 'oom-killed', severity: 'error' }]],
  ['are killed now and then are a warning', every(9, 1), [{ rule: 'oom-killed', severity: 'warning' }]],
  ['were killed only at the start are nothing', [0, 1, 2], []],
])('workers that %s', async (_, at, findings) => {
  expect((await settle(KILL, at, { container: LIMITED })).findings).toMatchObject(findings)
})

test.each([
  ['the client', 'localhost:9104', ['repeated-error']],
  ['the server', 'localhost', []],
])('of two containers with other passwords, %s logs a refused login', async (_, HOST, rules) => {
  const change = (snapshot) => {
    const { object } = snapshot.rendered.findLast(
      (it) => it.object.kind === 'Deployment' && it.object.metadata.name === 'watcher',
    )
    for (const { containers } of [object.spec.template.spec, podsOf(snapshot, 'watcher')[0].object.spec])
      containers.push({ name: 'beside', ...given({ PASSWORD: 'one-1' }), ports: [{ containerPort: 9104 }] })
  }
  const container = given({ HOST, PASSWORD: 'two-2' })
  const { findings } = await settle("[Warning] Access denied for user 'a'@'127.0.0.1'", every(2), { container, change })
  expect(findings.map(({ rule }) => rule)).toEqual(rules)
})

test('only the latest entry of a complaint is kept, without its secrets', async () => {
  const { snapshot } = await settle(`INFO order 7 of ann\n${denial('list')} token hunter2-hunter2`, every(2))
  const [{ log, whileReady }] = runsOf(snapshot, 'watcher')
  expect(log.lines).toEqual([])
  expect(whileReady.repeats.map((it) => it.log.lines)).toEqual([[`${denial('list')} token ***`]])
})

test('with no window no log is read', async () => {
  expect(await settle(denial('list'), every(1), { stabilityMs: 0 })).toMatchObject({ seconds: 0, requests: { all: 0 } })
})

test('a log that may not be read is not checked', async () => {
  const { findings, snapshot } = await settle('', [], { error: new ApiError('forbidden', 403) })
  expect(findings).toEqual([])
  expect(checksOf(snapshot)).toContainEqual({ state: 'not-checked', text: expect.stringMatching(/4 ready.*pods\/log/) })
})

test.each([
  ['replicas', () => 'same', 5],
  ['workloads', (index) => `set-${index}`, 100],
])('of 150 more %s only so many are read, a few at a time', async (_, ownerOf, all) => {
  const change = (snapshot) => {
    const [[pod], [run]] = [podsOf(snapshot, 'cache'), runsOf(snapshot, 'cache')]
    for (let index = 0; index < 150; index++) {
      const names = { name: `more-${index}`, uid: `more-${index}` }
      const metadata = { ...pod.object.metadata, ...names, ownerReferences: [{ name: ownerOf(index) }] }
      snapshot.objects.push({ ...pod, object: { ...pod.object, metadata } })
      snapshot.containerRuns.push({ ...run, pod: { ...run.pod, ...names } })
    }
  }
  expect((await settle('', [], { change })).requests).toMatchObject({ all, mostOpen: Math.min(all, 8) })
})
