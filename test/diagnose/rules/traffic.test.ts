// The snapshots are recorded. Where a test changes one, that state is made up.
import { describe, expect, it } from 'vitest'
import { checksOf, diagnose } from '../../../src/diagnose/diagnose.ts'
import { endingOf } from '../../../src/judge/stop.ts'
import { lastSnapshot, readRecording, unended } from '../../support/recordings.ts'
import { errorsOf, later, podsOf, withContainer } from '../core/snapshots.ts'

const copyOf = (name) => structuredClone(unended(lastSnapshot(name)))
const shown = (snapshot) =>
  diagnose(snapshot).findings.map(({ severity, rule, title }) => `${severity} ${rule}: ${title}`)
const endOf = (snapshot) => endingOf(snapshot, diagnose(snapshot))
const containerOf = (snapshot) => podsOf(snapshot, 'web')[0].object.spec.containers[0]
const serviceOf = ({ objects }) => objects.find(({ object }) => object.kind === 'Service').object

describe('a closed port', () => {
  it.each([
    ['service-binds-loopback', 'port-not-listening', 'listens on 127.0.0.1 only', 'env,1,value'],
    ['service-process-keeps-default-port', 'port-not-listening', 'listens on 3000, and not on 8080', 'containerPort'],
    ['service-process-never-listens', 'port-not-listening', 'listens on no port', 'containers,0'],
    ['service-client-uses-idle-port', 'port-not-listening', 'listens on 8080, and not on 9000', 'ports,1,targetPort'],
    ['service-wrong-port-without-cat', 'service-no-endpoints', 'listens on 8080, and not on 9090', 'targetPort'],
  ])('%s', (name, rule, says, field) => {
    const [{ title, targets, ...finding }] = errorsOf(lastSnapshot(name))
    expect([finding.rule, title.split('which ')[1]]).toEqual([rule, says])
    expect((targets[0].targets?.at(-1) ?? targets[0]).path.join()).toMatch(new RegExp(`${field}$`))
  })

  it('is put down to the protocol when the process listens there by the other', () => {
    const snapshot = copyOf('service-process-never-listens')
    const { uid } = podsOf(snapshot, 'web')[0].object.metadata
    snapshot.checks.sockets[uid] = [{ port: snapshot.checks.results[0].check.port, protocol: 'UDP' }]
    expect(errorsOf(snapshot)).toMatchObject([
      {
        title: expect.stringMatching(/which listens there by UDP only$/),
        edits: [{ kind: 'add', path: ['spec', 'ports', 0, 'protocol'], value: 'UDP' }],
      },
    ])
  })

  it('is a warning beside an open one, and nothing in a headless Service', () => {
    expect(shown(lastSnapshot('healthy-closed-ports')).sort()).toEqual([
      expect.stringMatching(/^warning port-not-listening: Service\/web sends port 9000/),
      expect.stringMatching(/^warning service-no-endpoints: Service\/all .* Deployment\/worker, .* a share/),
    ])
  })

  it('holds up the pass until it opens, and then leaves no warning', () => {
    const snapshots = readRecording('healthy-listens-late')
    const overdue = snapshots.filter(
      ({ now, stableAt, checks }) => now > stableAt && checks.results.some(({ fault }) => fault),
    )
    expect(new Set(overdue.map(endOf))).toEqual(new Set([undefined]))
    expect(shown(snapshots.at(-1))).toEqual([])
  })

  it('holds up the pass no longer than the timeout and the window', () => {
    const snapshot = readRecording('healthy-listens-late').find(({ now, stableAt }) => now > stableAt)
    const deadlineAt = snapshot.now - snapshot.run.judging.stabilityMs
    expect(endOf({ ...snapshot, run: { ...snapshot.run, deadlineAt } })).toBe('settled')
  })

  it('is asked about again when the connection was cut while it was in doubt', () => {
    const snapshot = copyOf('service-binds-loopback')
    const [result] = snapshot.checks.results
    result.at = result.since + 1000
    snapshot.gaps = [{ from: result.at, to: snapshot.now + 44_000 }]
    expect([endOf(later(snapshot, 45)), endOf(later(snapshot, 55))]).toEqual([undefined, 'settled'])
  })

  it.each([
    [
      'a sidecar may be what listens',
      (it) => {
        podsOf(it, 'web')[0].object.spec.containers.push({ name: 'proxy' })
        Object.values(it.checks.sockets)[0][0].port = 15001
      },
    ],
    [
      'the process was told both ports',
      (it) => withContainer(it, 'web', { args: ['--port=8080', '--admin-port=3000'] }),
    ],
  ])('gets the whole minute when %s', (_, change) => {
    const snapshot = copyOf('service-process-keeps-default-port')
    expect(endOf(snapshot)).toBe('stopped')
    change(snapshot)
    expect(endOf(snapshot)).toBeUndefined()
    snapshot.checks.results[0].at += 36_000
    expect(endOf(later(snapshot, 36))).toBe('stopped')
  })

  it('is in use by a client that is given an open port of the Service first', () => {
    const env = ['80', '9000'].map((port) => ({ name: `URL_${port}`, value: `http://web:${port}` }))
    const snapshot = withContainer(copyOf('service-client-uses-idle-port'), 'client', { env })
    expect(endOf(snapshot)).toBe('stopped')
  })

  it.each([
    [
      'the answers stopped coming',
      ({ checks }) => Object.assign(checks.results[0], { at: checks.results[0].since + 1000 }),
    ],
    [
      'the pod may route it elsewhere',
      (it) => Object.assign(containerOf(it), { securityContext: { capabilities: { add: ['NET_ADMIN'] } } }),
    ],
    ['a webhook has added a proxy', (it) => podsOf(it, 'web')[0].object.spec.containers.push({ name: 'proxy' })],
    [
      'only a port-forward was refused',
      ({ checks }) => Object.assign(checks.results[0], { fault: 'closed-on-localhost' }),
    ],
    ['the Service is headless', (it) => Object.assign(serviceOf(it).spec, { clusterIP: 'None' })],
    ['it is ignored', ({ run }) => run.judging.ignore.push({ rule: 'port-not-listening' })],
    [
      'another replica listens',
      (it) => {
        const leader = structuredClone(podsOf(it, 'web')[0])
        Object.assign(leader.object.metadata, { name: 'leader', uid: 'leader' })
        it.objects.push({ ...leader, firstSeenAt: leader.firstSeenAt + 1 })
        it.checks.results.push({ check: { pod: { uid: 'leader' }, port: 8080, protocol: 'TCP' }, state: 'ok' })
      },
    ],
  ])('is no fault when %s', (_, change) => {
    const snapshot = copyOf('service-binds-loopback')
    expect(endOf(snapshot)).toBe('stopped')
    change(snapshot)
    expect(endOf(later(snapshot, 45))).toBe('settled')
  })
})

describe('the liveness probe of a ready pod', () => {
  it.each(['probe-liveness-path-after-delay', 'probe-liveness-command-fails'])('%s is never passed', (name) => {
    const snapshots = readRecording(name).map(unended)
    expect(snapshots.map(endOf)).not.toContain('settled')
    expect(shown(snapshots.at(-1))).toEqual([expect.stringMatching(/^error liveness-killing: .* is killed by/)])
  })

  it('is waited for while it fails, though a busy kubelet says nothing', () => {
    const snapshot = copyOf('probe-liveness-path-after-delay')
    snapshot.events = snapshot.events.filter(({ message }) => !/liveness/i.test(message))
    expect(endOf(snapshot)).toBeUndefined()
    expect(endOf(later(snapshot, 45))).toBe('settled')
  })

  it('is not verified by an open port if it speaks gRPC', () => {
    const snapshot = copyOf('healthy-liveness-after-the-deadline')
    containerOf(snapshot).livenessProbe = { grpc: { port: 8080 }, initialDelaySeconds: 600 }
    Object.assign(snapshot.checks.results[0], { state: 'ok', fault: undefined, detail: undefined })
    expect(checksOf(snapshot).filter(({ text }) => /liveness/.test(text))).toMatchObject([{ state: 'not-checked' }])
  })

  it('is a warning when the kubelet would act after the deadline', () => {
    expect(shown(lastSnapshot('healthy-liveness-after-the-deadline'))).toEqual([
      'warning liveness-killing: Deployment/web would fail its liveness probe, GET /livez on port http: HTTP probe failed with statuscode: 404',
    ])
  })
})

describe('a name that nothing has', () => {
  const name = 'healthy-wrong-peer-and-policy-port'
  const rulesOf = (snapshot) => diagnose(snapshot).findings.map(({ rule }) => rule)

  it("is a warning as a pod's under a Service, and as a policy's only port", () => {
    expect(diagnose(lastSnapshot(name)).findings).toMatchObject([
      { title: 'NetworkPolicy/web admits nothing: StatefulSet/web has no port named "https"' },
      { rule: 'dependency-unreachable', evidence: expect.arrayContaining(['broker is in env PEER.']) },
    ])
  })

  it.each([{}, { ports: [{ port: 8080 }] }, { ports: [{ port: 'http' }] }])('is nothing beside the rule %j', (rule) => {
    const snapshot = structuredClone(lastSnapshot(name))
    snapshot.rendered.find(({ object }) => object.kind === 'NetworkPolicy').object.spec.ingress.push(rule)
    expect(rulesOf(snapshot)).toEqual(['dependency-unreachable'])
  })
})

it('says what a pass rests on, and what could not be checked', () => {
  const checks = checksOf(lastSnapshot('healthy-listens-late')).map(({ state, text }) => `${state}: ${text}`)
  expect(checks).toEqual(
    expect.arrayContaining([
      'verified: 1 liveness probe passes.',
      'verified: 2 Service ports lead to a process that listens.',
      expect.stringMatching(/^not-checked: What listens behind Service\/bare:80: .* no cat\.$/),
      expect.stringMatching(/^not-checked: .* the chart has no test\.$/),
    ]),
  )
})
