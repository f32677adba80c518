// The snapshots are recorded. Where a test changes one, that state is made up.
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { later, live, podsOf, runsOf, snapshotWhere, withContainer } from '../core/snapshots.ts'

/** Whether the run stops, so many seconds after the recording did. */
function stops(name, container = {}, seconds = 0, change = (_snapshot) => {}) {
  const snapshot = withContainer(live(name), 'web', container)
  change(snapshot)
  return diagnose(later(snapshot, seconds)).stop
}

const env = (name, value) => ({ args: [], env: [{ name, value }] })
const http = { name: 'http', containerPort: 9091 }
const tcp = { readinessProbe: { tcpSocket: { port: 9091 }, periodSeconds: 2 } }
const byNumber = { readinessProbe: { httpGet: { port: 9091 } } }
const addSidecar = (snapshot) => podsOf(snapshot, 'web')[0].object.spec.containers.push({ name: 'proxy' })

describe('a process that listens on 9191, while its probe asks 9091', () => {
  const MOVED = 'probe-flag-moves-port'

  it('stops the run when it is told so by PORT', () => {
    expect(stops(MOVED, env('PORT', '9191'), 5)).toBe(true)
  })

  it.each([
    ['nothing tells it so', { args: [] }],
    ['that is its metrics port', { args: ['--metrics-bind-address=:9191'] }],
    ['that is the HTTP port of what is probed by TCP', { ...env('HTTP_PORT', '9191'), ...tcp }],
    ['it is given 9091 too', { env: [{ name: 'OPTIONS', value: 'status=9091' }] }],
    ['both are declared', { ports: [http, { containerPort: 9191 }] }],
    ['only 9191 is declared', { ports: [{ ...http, containerPort: 9191 }], ...byNumber }],
    ['no port is declared', { ports: [], ...byNumber }],
    ['9091 is for a dashboard', { ports: [{ ...http, name: 'dashboard' }], ...byNumber }],
    ['9091 is for health checks', { ports: [{ ...http, name: 'health' }], ...tcp, ...env('PORT', '9191') }],
    ['its liveness probe allows it longer', { livenessProbe: { httpGet: { port: 9091 }, initialDelaySeconds: 120 } }],
  ])('may be starting when %s', (_, container) => {
    expect(stops(MOVED, container, 30)).toBe(false)
  })

  it('may be starting while it logs', () => {
    const logs = (snapshot) => runsOf(snapshot, 'web')[0].log.growth.push({ at: snapshot.now, lines: 99 })
    expect([29, 30].map((seconds) => stops(MOVED, {}, seconds, logs))).toEqual([false, true])
  })

  it("may be starting when 9191 could be a sidecar's", () => {
    expect([undefined, addSidecar].map((change) => stops(MOVED, {}, 5, change))).toEqual([true, false])
  })

  it('gets the time that its startup probe allows', () => {
    const isStarting = (snapshot) => {
      podsOf(snapshot, 'web')[0].object.status.containerStatuses[0].started = false
      for (const event of snapshot.events) event.message = event.message.replace('Readiness', 'Startup')
    }
    expect(stops(MOVED, { startupProbe: { httpGet: { port: 9091 }, failureThreshold: 30 } }, 30, isStarting)).toBe(
      false,
    )
  })
})

it('two kills are enough for a web server on port 80, and not for a process on any other', () => {
  const elsewhere = ({ checks }) => Object.assign(Object.values(checks.sockets)[0][0], { port: 5701 })
  const stopped = [undefined, elsewhere].map((change) => stops('probe-liveness-misses-port-80', {}, 0, change))
  expect(stopped).toEqual([true, false])
})

it('port 80 stops a run without a kill only in the image of a web server', () => {
  const stopsAs = (image) => {
    const snapshot = snapshotWhere('healthy-port-80-opens-first', (it) => !runsOf(it, 'web')[0]?.wasReady)
    return diagnose(withContainer(later(snapshot, 30), 'web', { image })).stop
  }
  expect(['docker.io/nginx:1.22', 'nginx/shop:1'].map(stopsAs)).toEqual([true, false])
})

describe('a process that listens on loopback', () => {
  const BOUND = 'probe-flag-binds-loopback'
  const script = (text) => ({ command: ['sh', '-c', text], args: [] })

  it('stops the run within seconds when a flag tells it to, unless a sidecar may take the port', () => {
    expect([undefined, addSidecar].map((change) => stops(BOUND, {}, 0, change))).toEqual([true, false])
  })

  it.each([
    ['by default', { args: [] }, true],
    ['at the end of its script', script('mkdir /w; exec serve 127.0.0.1:9091'), true],
    ['before its script starts another', script('serve 127.0.0.1:9091 & seed; kill $!; exec serve'), false],
    ['by default, and is probed by TCP', { args: [], ...tcp }, false],
    ['the same, with no entrypoint to set it up', { command: ['serve'], args: [], ...tcp }, true],
    ['as HOST says, and is probed by TCP', { ...env('HOST', '127.0.0.1'), ...tcp }, true],
    [
      'by default, and has init scripts',
      { args: [], volumeMounts: [{ mountPath: '/docker-entrypoint-initdb.d' }] },
      false,
    ],
  ])('%s', (_, container, afterGrace) => {
    expect([0, 35].map((seconds) => stops(BOUND, container, seconds))).toEqual([false, afterGrace])
  })

  it('is seen through a port-forward, if the kubelet was refused after that', () => {
    const isLatest = ({ checks, now }) => Object.assign(checks.results[0], { at: now })
    expect([undefined, isLatest].map((change) => stops(`${BOUND}-without-exec`, {}, 0, change))).toEqual([true, false])
  })
})

it.each([
  ['for a name that just misses', (_snapshot) => {}, true],
  [
    "for a name like its own Service's",
    (it) => {
      for (const { object } of [...it.objects, ...it.rendered].filter(({ object }) => object.kind === 'Service'))
        object.spec.selector = { 'app.kubernetes.io/name': 'app' }
    },
    false,
  ],
  [
    'in a loop that has a way out',
    (it) => {
      const [init] = podsOf(it, 'demo-app')[0].object.spec.initContainers
      init.command[2] = init.command[2].replace('sleep 3', 'late && break')
    },
    false,
  ],
])('an init container that waits %s', (_, change, expected) => {
  const snapshot = live('container-init-waits-on-fixed-name', { failFast: true })
  change(snapshot)
  expect(diagnose(snapshot).stop).toBe(expected)
})
