// Texts marked "lab" were printed by Kubernetes 1.34 with containerd. The others are model-written after the wording of
// other versions and runtimes, and were not recorded.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseAdmission } from '../../../src/diagnose/parsers/admission.ts'
import { parseContainerMountError, parseMountError, parseUnfound } from '../../../src/diagnose/parsers/kubelet.ts'
import { parsePullError } from '../../../src/diagnose/parsers/pull.ts'
import { formatQuantity, parseQuantity } from '../../../src/diagnose/parsers/quantity.ts'
import { lackingResources, parseSchedulerMessage } from '../../../src/diagnose/parsers/scheduler.ts'
import { fullRepository, parseImage } from '../../../src/model/images.ts'

describe('a scheduler message', () => {
  const tail =
    'no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  it.each([
    ['lab', `0/1 nodes are available: 1 node(s) didn't match pod affinity rules. ${tail}`, ['affinity']],
    ['lab', `0/1 nodes are available: 1 node(s) didn't satisfy plugin(s) [NodeAffinity]. ${tail}`, ['selector']],
    ['lab', `0/1 nodes are available: 1 node(s) didn't find available persistent volumes to bind. ${tail}`, ['volume']],
    [
      'lab',
      `0/1 nodes are available: 1 node(s) didn't match pod topology spread constraints (missing required label). ${tail}`,
      ['spread'],
    ],
    ['lab', '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found', ['volume']],
    ['lab', 'no nodes available to schedule pods', ['no-nodes']],
    [
      'a PVC named like a reason',
      '0/1 nodes are available: persistentvolumeclaim "had taint" not found. not found',
      ['volume'],
    ],
    [
      '1.21',
      "0/3 nodes are available: 1 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate, 2 Insufficient cpu.",
      ['resources', 'taint'],
    ],
    [
      '1.21',
      "0/2 nodes are available: 2 node(s) didn't match pod affinity/anti-affinity rules, 2 node(s) didn't match pod anti-affinity rules.",
      ['anti-affinity', 'anti-affinity'],
    ],
    [
      '1.18',
      "0/2 nodes are available: 1 Insufficient pods, 1 node(s) didn't match node selector.",
      ['pod-count', 'selector'],
    ],
    [
      '1.26',
      '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }. preemption: 0/1 nodes are available: 1 Insufficient memory..',
      ['not-ready'],
    ],
    [
      '1.30',
      "0/4 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn't have free ports for the requested pod ports, 2 node(s) had volume node affinity conflict.",
      ['volume', 'host-port', 'cordoned'],
    ],
    ['1.33', "0/1 nodes are available: 1 node(s) didn't match PersistentVolume's node affinity.", ['volume']],
    [
      '1.35',
      "0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) didn't satisfy existing pods anti-affinity rules.",
      ['anti-affinity', 'taint'],
    ],
    ['a gate', 'Scheduling is blocked due to non-empty scheduling gates', ['unknown']],
  ])('%s: %s', (_, message, obstacles) => {
    expect(parseSchedulerMessage(message).map(({ obstacle }) => obstacle)).toEqual(obstacles)
  })

  it('names each resource that was lacking (lab)', () => {
    const reasons = parseSchedulerMessage(
      `0/1 nodes are available: 1 Insufficient memory, 1 Insufficient nvidia.com/gpu. ${tail}`,
    )
    expect(lackingResources(reasons)).toEqual(['memory', 'nvidia.com/gpu'])
  })
})

describe('a pull error', () => {
  const containerd = (image: string, reason: string) =>
    `failed to pull and unpack image "${image}": failed to resolve reference "${image}": ${reason}`
  const image = 'registry.example/shop/api:1.2'
  it.each([
    ['lab', `rpc error: code = NotFound desc = ${containerd(image, `${image}: not found`)}`, 'not-found'],
    [
      'lab',
      `Back-off pulling image "${image}": ErrImagePull: ${containerd(image, 'pulling from host 127.0.0.1:5001 failed with status code [manifests 1]: 401 Unauthorized')}`,
      'auth',
    ],
    [
      'lab',
      containerd(
        image,
        'failed to do request: Head "https://registry.example/v2/shop/api/manifests/1.2": dial tcp: lookup registry.example on 127.0.0.1:53: read udp 127.0.0.1:50413->127.0.0.1:53: read: connection refused',
      ),
      'dns',
    ],
    [
      'containerd, Docker Hub',
      containerd(
        image,
        'pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed',
      ),
      'hidden',
    ],
    [
      'containerd, no login',
      containerd(
        image,
        'pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials',
      ),
      'auth',
    ],
    [
      'containerd, token',
      containerd(
        image,
        'failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://registry.example/token?scope=repository%3Ashop%2Fapi%3Apull: 403 Forbidden',
      ),
      'auth',
    ],
    [
      'containerd, token server down',
      containerd(
        image,
        'failed to authorize: failed to fetch anonymous token: unexpected status: 503 Service Unavailable',
      ),
      'server',
    ],
    [
      'containerd, rate',
      'failed to copy: httpReadSeeker: failed open: unexpected status code https://registry.example/v2/shop/api/manifests/sha256:1: 429 Too Many Requests - Server message: toomanyrequests: You have reached your pull rate limit.',
      'rate-limit',
    ],
    [
      'containerd, platform',
      `rpc error: code = NotFound desc = failed to pull and unpack image "${image}": no match for platform in manifest: not found`,
      'platform',
    ],
    [
      'containerd, route',
      containerd(
        image,
        'failed to do request: Head "https://registry.example/v2/": dial tcp 10.0.0.9:443: i/o timeout',
      ),
      'network',
    ],
    [
      'containerd, certificate',
      containerd(image, 'tls: failed to verify certificate: x509: certificate signed by unknown authority'),
      'tls',
    ],
    [
      'containerd, full disk',
      'failed to extract layer sha256:1: write /var/lib/containerd/x: no space left on device',
      'other',
    ],
    [
      'containerd, lost layer',
      'rpc error: code = NotFound desc = failed to extract layer sha256:1: failed to get reader from content store: content digest sha256:2: not found',
      'other',
    ],
    ['CRI-O, tag', 'reading manifest 1.2 in registry.example/shop/api: manifest unknown', 'not-found'],
    [
      'CRI-O, repository',
      'reading manifest 1.2 in registry.example/shop/api: name unknown: repository name not known to registry',
      'no-repository',
    ],
    [
      'CRI-O, Docker Hub',
      'reading manifest 1.2 in docker.io/shop/api: requested access to the resource is denied',
      'hidden',
    ],
    [
      'CRI-O, login',
      'unable to retrieve auth token: invalid username/password: unauthorized: authentication required',
      'auth',
    ],
    [
      'CRI-O, platform',
      'choosing image instance: no image found in manifest list for architecture amd64, variant "", OS linux',
      'platform',
    ],
    [
      'Docker, tag',
      `Error response from daemon: manifest for ${image} not found: manifest unknown: manifest unknown`,
      'not-found',
    ],
    [
      'Docker, Docker Hub',
      "Error response from daemon: pull access denied for shop/api, repository does not exist or may require 'docker login': denied: requested access to the resource is denied",
      'hidden',
    ],
    ['Docker, platform', 'no matching manifest for linux/arm64/v8 in the manifest list entries', 'platform'],
    [
      'Docker, route',
      'Get "https://registry.example/v2/": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)',
      'network',
    ],
    ["the kubelet's limit", 'pull QPS exceeded', 'passing'],
  ])('%s', (_, message, failure) => {
    expect(parsePullError(message, image)?.failure).toBe(failure)
  })

  it.each(['timeout', 'denied', 'forbidden'])('is not misread for an image called %s', (word) => {
    const named = `docker.io/shop/${word}:1`
    expect(parsePullError(containerd(named, `${named}: not found`), `shop/${word}:1`)).toEqual({
      failure: 'not-found',
      reason: `${named}: not found`,
    })
  })

  it('is absent from a bare back-off', () => {
    expect(parsePullError(`Back-off pulling image "${image}"`, image)).toBeUndefined()
  })
})

describe('an image reference', () => {
  it.each([
    ['busybox', { repository: 'busybox' }, 'docker.io/library/busybox'],
    ['shop/api:1.2', { repository: 'shop/api', tag: '1.2' }, 'docker.io/shop/api'],
    ['localhost:5000/api:', { registry: 'localhost:5000', repository: 'api', tag: '' }, 'localhost:5000/api'],
    [
      'ghcr.io/a/b:1@sha256:ab',
      { registry: 'ghcr.io', repository: 'a/b', tag: '1', digest: 'sha256:ab' },
      'ghcr.io/a/b',
    ],
  ])('%s', (image, pieces, full) => {
    expect(parseImage(image)).toEqual(pieces)
    expect(fullRepository(parseImage(image))).toBe(full)
  })

  it('loses nothing in being split', async () => {
    const rejoined = (image: string) => {
      const { registry, repository, tag, digest } = parseImage(image)
      const [before, after] = [registry === undefined ? '' : `${registry}/`, tag === undefined ? '' : `:${tag}`]
      return `${before}${repository}${after}${digest === undefined ? '' : `@${digest}`}`
    }
    await fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'ab.:/@') }), (image) => rejoined(image) === image),
      { seed: 1, numRuns: 1000 },
    )
  })
})

describe('a rejection', () => {
  it.each([
    [
      'pods "a" is forbidden: failed quota: budget: must specify limits.cpu,limits.memory',
      {
        type: 'quota-unspecified',
        resources: [
          { resource: 'limits.cpu', containers: [] },
          { resource: 'limits.memory', containers: [] },
        ],
      },
    ],
    [
      'pods "a" is forbidden: failed quota: budget: must specify cpu for: a,b; memory for: b',
      {
        resources: [
          { resource: 'cpu', containers: ['a', 'b'] },
          { resource: 'memory', containers: ['b'] },
        ],
      },
    ],
    [
      'pods "a" is forbidden: exceeded quota: q, requested: cpu=2,pods=1, used: cpu=1,pods=3, limited: cpu=2,pods=3',
      {
        excess: [
          { resource: 'cpu', requested: '2', used: '1', limited: '2' },
          { resource: 'pods', requested: '1', used: '3', limited: '3' },
        ],
      },
    ],
    [
      'pods "a" is forbidden: status unknown for quota: budget, resources: pods',
      { type: 'quota-uncounted', quota: 'budget' },
    ],
    [
      'pods "a" is forbidden: maximum cpu usage per Pod is 1500m.  No limit is specified',
      {
        violations: [
          { resource: 'cpu', bound: 'maximum', per: 'Pod', allowed: '1500m', side: 'limits', actual: undefined },
        ],
      },
    ],
    [
      'admission webhook "gate.example" denied the request: exceeded quota: x, requested: a=1, used: a=1, limited: a=1',
      { type: 'denied', by: 'admission webhook "gate.example"' },
    ],
    [
      'Internal error occurred: failed calling webhook "v.example": failed to call webhook: Post "https://check.infra.svc:443/v?timeout=10s": dial tcp 10.96.0.9:443: connect: connection refused',
      {
        type: 'webhook-down',
        service: { name: 'check', namespace: 'infra' },
        reason: 'dial tcp 10.96.0.9:443: connect: connection refused',
      },
    ],
    [
      'configmaps "a" is forbidden: unable to create new content in namespace old because it is being terminated',
      { type: 'namespace-terminating', name: 'old' },
    ],
  ])('%s', (message, admission) => {
    expect(parseAdmission(message)).toMatchObject(admission)
  })
})

describe("the kubelet's words on volumes and variables (lab)", () => {
  const mount = 'MountVolume.SetUp failed for volume "v" : '
  it('name what is absent', () => {
    expect(parseUnfound(`${mount}[secret "s1" not found, configmap "c1" not found]`)).toEqual([
      { kind: 'Secret', name: 's1' },
      { kind: 'ConfigMap', name: 'c1' },
    ])
    expect(parseUnfound(`${mount}configmap references non-existent config key: x`)).toEqual([
      { kind: 'ConfigMap', key: 'x' },
    ])
    expect(parseUnfound("couldn't find key x in ConfigMap shop/kube-root-ca.crt")).toEqual([
      { kind: 'ConfigMap', name: 'kube-root-ca.crt', key: 'x' },
    ])
  })

  it('name the path or driver at fault', () => {
    expect(parseMountError(`${mount}hostPath type check failed: /srv/x is not a directory`)).toMatchObject({
      type: 'host-path',
      volume: 'v',
      path: '/srv/x',
      wanted: 'directory',
    })
    expect(
      parseMountError(
        `${mount}kubernetes.io/csi: mounter.SetUpAt failed to get CSI client: driver name a.csi.example not found in the list of registered CSI drivers`,
      ),
    ).toMatchObject({ type: 'driver', driver: 'a.csi.example' })
    expect(
      parseContainerMountError(
        'error during container init: error mounting "/kubelet/pods/4e/volume-subpaths/v/c/0" to rootfs at "/etc/passwd": mount /x:/etc/passwd (via /proc/self/fd/6), flags: 0x5001: not a directory: unknown',
      ),
    ).toEqual({ type: 'mount-point', volume: 'v', path: '/etc/passwd', reason: 'not a directory' })
  })

  it.each(['NewMounter initialization', 'NodeAffinity check'])('know a failure of %s (not recorded)', (step) => {
    expect(parseMountError(`MountVolume.${step} failed for volume "v" : path "/a" does not exist`).type).toBe('other')
  })

  it('take a cache that lags for slowness (not recorded)', () => {
    expect(parseMountError(`${mount}failed to sync secret cache: timed out waiting for the condition`).type).toBe(
      'slow',
    )
  })
})

describe('a quantity', () => {
  it.each([
    ['250m', 0.25],
    ['1.5Gi', 1.5 * 2 ** 30],
    ['2e3', 2000],
    ['1E', 1e18],
    ['.5', 0.5],
    [3, 3],
    ['512MB', undefined],
    ['1gi', undefined],
    ['', undefined],
    [null, undefined],
  ])('%s is %s', (text, amount) => {
    expect(parseQuantity(text)).toBe(amount)
  })

  it('reads back as it is shown, but for rounding', async () => {
    const readsBack = (resource: string, amount: number) =>
      Math.abs((parseQuantity(formatQuantity(resource, amount)) ?? -1) - amount) <= amount * 0.05
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(64_000),
        (bytes, milli) => readsBack('memory', bytes) && readsBack('cpu', milli / 1000),
      ),
      { seed: 1 },
    )
  })
})
