// None of this was recorded. Each test gives a recording the words of another registry, runtime, cloud or version of
// Kubernetes, as that project's source or its users' reports have them.
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { parseAdmission } from '../../../src/diagnose/parsers/admission.ts'
import { parseFieldErrors } from '../../../src/diagnose/parsers/field-errors.ts'
import { parsePullError } from '../../../src/diagnose/parsers/pull.ts'
import { lackingResources, parseSchedulerMessage } from '../../../src/diagnose/parsers/scheduler.ts'
import { beforeRollback } from '../../../src/observe/rolled-back.ts'
import { lastSnapshot } from '../../support/recordings.ts'
import { errorsOf, later, live, podsOf, reworded } from '../core/snapshots.ts'

const eager = (name, options = {}) => live(name, { failFast: true, ...options })
const podOf = (snapshot) => snapshot.objects.find(({ object }) => object.kind === 'Pod').object
const stops = (snapshot) => diagnose(snapshot).stop

/** The first finding if the run went on to its deadline, and whether it stops before. */
function outcomeOf(snapshot) {
  const [{ rule, title, evidence, fix, targets }] = errorsOf({ ...snapshot, ending: 'deadline' })
  return { rule, stops: stops(snapshot), says: [title, ...evidence, fix].join(' '), at: targets[0]?.path?.at(-1) }
}

function tell(snapshot, source, reason, message = '') {
  const { kind, metadata } = podOf(snapshot)
  const at = Math.max(0, ...snapshot.events.map(({ lastSeenAt }) => lastSeenAt)) + 1
  const seen = { count: 1, firstSeenAt: at, lastSeenAt: at }
  snapshot.events.push({ object: { kind, ...metadata }, type: 'Warning', reason, message, source, ...seen })
  return snapshot
}

describe('a pull', () => {
  function pulling(image, message, options = {}, reason = 'ErrImagePull') {
    const snapshot = reworded(eager('image-tag-missing', options), /^busybox:9\.9\.9$/, image)
    for (const { object } of podsOf(snapshot, 'demo-app'))
      object.status.containerStatuses[0].state.waiting = { reason, message }
    return snapshot
  }
  const containerd = (image, why) =>
    `failed to pull and unpack image "${image}": failed to resolve reference "${image}": ${why}`
  const anonymous = (status) =>
    `failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://host/token: ${status}`
  const refused = (image, why) => later(pulling(image, containerd(image, why), { cluster: 'kind' }), 30)

  it.each([
    ['ghcr.io/shop/api:1', anonymous('403 Forbidden')],
    ['quay.io/shop/api:1', 'unexpected status from HEAD request to https://quay.io/v2/: 401 UNAUTHORIZED'],
  ])('of %s that is refused without a login may be of an absent image', (image, why) => {
    expect(outcomeOf(refused(image, why))).toMatchObject({
      rule: 'image-not-found',
      says: expect.stringMatching(/or is private.*`load-images`.*`registry-auth`/),
    })
  })

  it.each([
    ['ghcr.io', 'image-auth', /have a login for ghcr\.io.*not expired/],
    ['quay.io', 'image-not-found', /or is private/],
  ])('from ghcr.io that is refused with a login for %s is %s', (registry, rule, says) => {
    const snapshot = refused('ghcr.io/shop/api:1', anonymous('403 Forbidden'))
    snapshot.run.target = { logins: [registry] }
    expect(outcomeOf(snapshot)).toMatchObject({ rule, says: expect.stringMatching(says) })
  })

  const image = 'shop.azurecr.io/api:1'
  const absent = `rpc error: code = NotFound desc = ${containerd(image, `${image}: not found`)}`
  const denied = containerd(image, anonymous('401 Unauthorized'))
  const cut = containerd(image, 'dial tcp 10.0.0.9:443: i/o timeout')
  const layer = `rpc error: code = NotFound desc = failed to pull and unpack image "${image}": failed to copy: could not fetch content descriptor sha256:7 from remote: not found`

  it.each([
    ['not-found', [absent, denied]],
    ['not-found', [denied, absent]],
    ['auth', [denied, denied]],
    ['network', [absent, cut]],
    ['other', [denied, layer]],
  ])('with several logins is %s by the one that got furthest (%#)', (failure, errors) => {
    const message = `Back-off pulling image "${image}": ErrImagePull: [${errors.join(', ')}]`
    expect(parsePullError(message, image).failure).toBe(failure)
  })

  it.each([
    [
      'short name mode is enforcing, but image name redis:7 returns ambiguous list',
      'image-name-invalid',
      true,
      /docker\.io\/library\/redis/,
    ],
    ['context deadline exceeded', 'image-unreachable', false, /deadline exceeded/],
  ])('that ends in an ImageInspectError of "%s" is %s', (why, rule, stops, says) => {
    const message = `Failed to inspect image "": rpc error: code = Unknown desc = ${why}`
    const snapshot = later(pulling('redis:7', message, {}, 'ImageInspectError'), 60)
    expect(outcomeOf(snapshot)).toMatchObject({ rule, stops, at: 'image', says: expect.stringMatching(says) })
  })

  it.each([
    'not implemented: media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1, please rebuild the image',
    'schema 1 image manifests are no longer supported: invalid argument',
  ])('of a schema 1 image stops at once: %s', (why) => {
    expect(outcomeOf(pulling(image, containerd(image, why)))).toMatchObject({
      stops: true,
      says: expect.stringContaining('push the image again'),
    })
  })
})

describe('a priority class that needs a quota', () => {
  function refused() {
    const scopes = 'insufficient quota to match these scopes: [{PriorityClass In [system-node-critical]}]'
    const snapshot = reworded(eager('admission-pod-security-host-path'), /pods "\S+" is forbidden: .*/, scopes)
    const { object } = snapshot.rendered.find(({ object }) => object.kind === 'DaemonSet')
    object.spec.template.spec.priorityClassName = 'system-node-critical'
    for (const event of snapshot.events) event.lastSeenAt = snapshot.now
    return snapshot
  }

  it('stops the run, and points at priorityClassName', () => {
    expect(outcomeOf(refused())).toMatchObject({ rule: 'quota-exceeded', stops: true, at: 'priorityClassName' })
  })

  it('is waited for once a quota has been made', () => {
    const snapshot = refused()
    const metadata = { name: 'critical', namespace: snapshot.run.namespace, creationTimestamp: '2999-01-01T00:00:00Z' }
    snapshot.context.push({ apiVersion: 'v1', kind: 'ResourceQuota', metadata })
    expect(stops(snapshot)).toBe(false)
  })
})

describe('another scheduler', () => {
  const waiting = () => eager('scheduling-scheduler-absent')
  const suspects = (snapshot) => diagnose(snapshot).suspects.map(({ rule }) => rule)

  it.each([
    ['has sent an event', (it) => tell(it, podOf(it).spec.schedulerName, 'LoggingDisabled')],
    ['has nominated a node', (it) => Object.assign(podOf(it).status, { nominatedNodeName: 'f1' })],
    ['was chosen by the cluster', (it) => Object.assign(podOf(it).spec, { schedulerName: 'fargate-scheduler' })],
  ])('is not missing when it %s', (_, change) => {
    const snapshot = waiting()
    change(snapshot)
    expect([suspects(waiting()), suspects(snapshot)]).toEqual([['never-scheduled'], []])
  })

  it('has its refusal quoted', () => {
    const refusal = 'Pod not supported on Fargate: volumes not supported: logs is of an unsupported volume Type'
    const { rule, stops, says } = outcomeOf(tell(waiting(), 'fargate-scheduler', 'FailedScheduling', refusal))
    expect([rule, stops, says.includes(refusal), says.includes('Install')]).toEqual([
      'never-scheduled',
      false,
      true,
      false,
    ])
  })
})

describe('a wait that ends by itself', () => {
  it.each([
    [20, false],
    [600, true],
  ])('for a CSI driver on a node that joined %d s before the pod stops the run: %s', (seconds, isStopped) => {
    const snapshot = eager('storage-csi-driver-absent')
    const joinedAt = Date.parse(podOf(snapshot).metadata.creationTimestamp) - seconds * 1000
    snapshot.context.find(({ kind }) => kind === 'Node').metadata.creationTimestamp = new Date(joinedAt).toISOString()
    expect(stops(snapshot)).toBe(isStopped)
  })

  it('for a CSI driver on a node that an autoscaler added, and that cannot be read, goes on', () => {
    const snapshot = eager('storage-csi-driver-absent')
    snapshot.context = snapshot.context.filter(({ kind }) => kind !== 'Node')
    expect([stops(snapshot), stops(tell(snapshot, 'karpenter', 'Nominated'))]).toEqual([true, false])
  })

  it.each([
    ['karpenter', 'Nominated', false],
    ['cluster-autoscaler', 'TriggeredScaleUp', true],
  ])("for the node of %s's %s is ended by cluster-autoscaler's refusal: %s", (source, reason, isStopped) => {
    const snapshot = tell(eager('scheduling-selector-matches-no-node'), source, reason)
    expect(stops(tell(snapshot, 'cluster-autoscaler', 'NotTriggerScaleUp'))).toBe(isStopped)
  })
})

describe('a newer Kubernetes', () => {
  it('waits for a volume to be detached', () => {
    const message = 'Waiting for detach for volume "data" Volume is already used by pod(s) demo-app-1'
    expect(outcomeOf(reworded(eager('storage-csi-driver-absent'), /^MountVolume.*/, message))).toMatchObject({
      stops: false,
      says: expect.stringContaining('one node at a time'),
    })
  })

  it('names the immutable field of a StatefulSet', () => {
    const refusal =
      'StatefulSet.apps "db" is invalid: [spec.serviceName: Invalid value: "b": field is immutable, spec.volumeClaimTemplates: Invalid value: [{"metadata":{"name":"data"}}]: field is immutable]'
    expect(parseFieldErrors(refusal)).toMatchObject([
      { field: 'spec.serviceName', problem: 'immutable' },
      { field: 'spec.volumeClaimTemplates', problem: 'immutable' },
    ])
  })

  it('finds too few items in a field', () => {
    const refusal = 'Widget "a" is invalid: spec.ports: Too few: 0: must have at least 1 item'
    expect(parseFieldErrors(refusal)).toMatchObject([{ field: 'spec.ports' }])
  })

  it.each(["policy 'labels' with binding 'all'", 'policy "labels"'])('refuses by a mutating %s', (policy) => {
    expect(parseAdmission(`pods "a" is forbidden: ${policy} denied request: no such key: team`)).toEqual({
      type: 'denied',
      by: 'MutatingAdmissionPolicy "labels"',
      reason: 'no such key: team',
    })
  })

  it("ends the scheduler's reasons with any plugin's remark", () => {
    const message =
      '0/1 nodes are available: 1 Insufficient cpu. still not schedulable, preemption: 0/1 nodes are available'
    expect(lackingResources(parseSchedulerMessage(message))).toEqual(['cpu'])
  })

  it("does not have a control plane's taint blamed for a reason that is not known", () => {
    const message =
      "0/2 nodes are available: 1 node(s) didn't match Pod's required features, 1 node(s) had untolerated taint(s)."
    const snapshot = reworded(eager('scheduling-taint-not-tolerated'), /^0\/1 nodes.*/, message)
    expect(outcomeOf(snapshot)).toMatchObject({ rule: 'never-scheduled', stops: false })
  })

  it.each(['create', 'Create'])('has the pod of a rolled-back StatefulSet rebuilt from "%s Pod"', (verb) => {
    const snapshot = reworded(lastSnapshot('set-probe-path-404'), /^create Pod/, `${verb} Pod`)
    const seen = { ...snapshot, objects: snapshot.objects.filter(({ object }) => object.kind !== 'Pod') }
    const { objects } = beforeRollback(seen, snapshot.rendered, { from: 0, until: snapshot.now })
    expect(objects.filter(({ rebuilt }) => rebuilt).map(({ root }) => root.kind)).toContain('StatefulSet')
  })
})
