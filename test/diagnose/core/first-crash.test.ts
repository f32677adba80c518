// Made up: a recorded crash, with other containers, logs and objects put in its place.
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { afterCrashes, crashing, ROOT } from '../mentions/crashing.ts'
import { podsOf, runsOf } from './snapshots.ts'

const REJECTED = 'nginx: [emerg] unknown directive "proxy_passs" in /etc/nginx/site.conf:2'
const NGINX = { files: { '/etc/nginx/site.conf': 'listen 80;\nproxy_passs http://api;\n' }, log: REJECTED }
const WORKERS = { env: { WORKERS: 'auto' }, log: "ValueError: invalid literal for int() with base 10: 'auto'" }
const JVM = {
  env: { JAVA_TOOL_OPTIONS: '-XX:+UseConcMarkSweepGC' },
  log: `Unrecognized VM option 'UseConcMarkSweepGC'
Error: Could not create the Java Virtual Machine.
Error: A fatal exception has occurred. Program will exit.`,
}

const crashed = (crashes, given) => crashing({ ...given, snapshot: afterCrashes(crashes) })
const stops = (crashes, given) => diagnose(crashed(crashes, given)).stop
const podOf = (snapshot) => podsOf(snapshot, ROOT)[0]
const inPod = (change) => (snapshot) => change(podOf(snapshot).object.spec, podOf(snapshot).object.status)
const configOf = ({ rendered }) => rendered.find(({ object }) => object.metadata.name === 'file-0').object
const withVolume = (volume) => (spec) => {
  spec.volumes = [...spec.volumes, { name: 'data', ...volume }]
  spec.containers[0].volumeMounts = [{ name: 'data', mountPath: '/data' }]
}
const mayWrite = (resource) => {
  const apiVersion = 'rbac.authorization.k8s.io/v1'
  return [
    { apiVersion, kind: 'Role', name: 'setup', rules: [{ resources: [resource], verbs: ['patch'] }] },
    { apiVersion, kind: 'RoleBinding', name: 'setup', roleRef: { kind: 'Role', name: 'setup' } },
  ]
}

describe('a rejected setting', () => {
  it.each([NGINX, WORKERS, JVM])('has the same finding after one crash as after three: $log', (given) => {
    const [first, third] = [1, 3].map((crashes) => diagnose(crashed(crashes, given)))
    expect(first.stop).toBe(true)
    const gist = ({ findings: [{ title, fingerprint, fix, targets, edits }] }) => [
      title.replace('keeps crashing', 'crashed'),
      { fingerprint, fix, targets, edits },
    ]
    expect(gist(first)).toEqual(gist(third))
  })

  it.each([
    ['install', true],
    ['upgrade', false],
  ])('with fail-fast: auto on an existing cluster, stops an %s: %s', (operation, stop) => {
    const change = ({ run }) => Object.assign(run, { operation, judging: { ...run.judging, failFast: 'auto' } })
    expect(stops(1, { ...NGINX, change })).toBe(stop)
  })

  it('is still the cause if a container without a probe has started again by the last look', () => {
    const snapshot = crashed(1, NGINX)
    const [run] = runsOf(snapshot, ROOT)
    const log = { state: 'unread', lines: [], omitted: 0 }
    snapshot.containerRuns.push({ ...run, attempt: 1, firstSeenAt: snapshot.now, exit: undefined, log })
    podOf(snapshot).object.status.containerStatuses[0].ready = true
    const [finding] = diagnose({ ...snapshot, ending: 'stopped' }).findings
    expect(finding).toMatchObject({ severity: 'error', title: expect.stringContaining('proxy_passs') })
  })

  it('takes a second crash where the first may have left something in a volume', () => {
    const given = { ...NGINX, change: inPod(withVolume({ emptyDir: {} })) }
    expect([stops(1, given), stops(2, given)]).toEqual([false, true])
  })

  it('may be a misspelt variable, but not one that is merely absent', () => {
    const given = (name) => ({ env: { [name]: 'x' }, log: "KeyError: 'SECRET_KEY'" })
    expect([stops(1, given('SECRET_KYE')), stops(1, given('MODE'))]).toEqual([true, false])
  })
})

const exit = (how) => (snapshot) => {
  for (const run of runsOf(snapshot, ROOT)) run.exit = { ...run.exit, ...how }
}
const rewritten = (snapshot) =>
  snapshot.objects.push({ object: configOf(snapshot), root: {}, current: true, changedAt: snapshot.now })
const killed = (snapshot) => {
  const [{ pod, container }] = runsOf(snapshot, ROOT)
  snapshot.events.push({ object: pod, container, type: 'Normal', reason: 'Killing', message: 'Stopping container' })
}
const sharedWithSidecar = inPod((spec) => {
  withVolume({ emptyDir: {} })(spec)
  spec.containers.push({ ...spec.containers[0], name: 'sync' })
})
const readyReplica = (snapshot) => {
  const replica = structuredClone(podOf(snapshot))
  replica.object.metadata.uid = 'other'
  replica.object.status.containerStatuses[0].ready = true
  snapshot.objects.push(replica)
}
const annotated = (snapshot) => {
  configOf(snapshot).metadata.annotations = { 'example.com/replicate-from': 'shared/site' }
}
const older = (snapshot) => {
  podOf(snapshot).firstSeenAt = snapshot.run.startedAt - 1
}

it.each(
  Object.entries({
    'a host that is not found': { log: 'nginx: [emerg] host not found in upstream "api" in /etc/nginx/site.conf:2' },
    'a syntax error that wraps an absent file': {
      log: 'Syntax error on line 2 of /etc/nginx/site.conf: cannot open /tls/tls.key: No such file or directory',
    },
    'an address that is called invalid': { log: '/etc/nginx/site.conf:2: invalid value "api" for the address' },
    'words that are not known': { log: 'Error: directiva desconocida "proxy_passs" en /etc/nginx/site.conf:2' },
    'a warning': { log: REJECTED.replace('emerg', 'warn') },
    'a complaint before other last words': { log: `${REJECTED}\nDatabase needs bootstrapping, exiting` },
    'a complaint after a failed connection': { log: `wget: can't connect to remote host\n${REJECTED}` },
    'a second crash unlike the first': { log: ['Database needs bootstrapping', REJECTED] },
    'a signal': { change: exit({ code: 143 }) },
    'a kill for memory': { change: exit({ reason: 'OOMKilled' }), crashes: 1 },
    'a kill by the kubelet': { change: killed },
    'a pod from before the run': { change: older },
    'a replica that is ready': { change: readyReplica },
    'a ConfigMap that has changed since': { change: rewritten },
    'a ConfigMap that asks a controller to fill it': { change: annotated },
    'a ConfigMap that the release may write': { objects: mayWrite('configmaps') },
    'a Deployment that the release may write': { objects: mayWrite('deployments') },
    'a Secret that a custom resource names': {
      kind: 'Secret',
      objects: [{ apiVersion: 'example.com/v1', kind: 'SyncedSecret', name: 'sync', spec: { target: 'file-0' } }],
    },
    'a volume that a sidecar writes': { change: sharedWithSidecar },
    'a claim from outside the chart': { change: inPod(withVolume({ persistentVolumeClaim: { claimName: 'x' } })) },
    'a value that a later Secret may override': {
      ...WORKERS,
      container: { envFrom: [{ secretRef: { name: 'later', optional: true } }] },
    },
    'a value that is not filled in': { command: ['app', '-port=$(P)'], log: 'invalid value "" for flag -port' },
    'a line of a copy of the file': { log: 'invalid number of arguments in "listen" directive in /tmp/site.conf:1' },
    'a value that a script may have looked up': {
      ...WORKERS,
      command: ['sh', '-c', 'app $(getent hosts peers | wc -l)'],
    },
    'a line of a script': {
      files: { '/app/start.sh': 'n=$(count)\necho $((n +))\n' },
      log: '/app/start.sh: line 2: syntax error: operand expected',
    },
  }),
)('waits for more crashes after %s', (_, { crashes = 2, ...given }) => {
  expect(stops(crashes, { ...NGINX, ...given })).toBe(false)
})

it.each([
  [true, false, true],
  [false, false, false],
  [true, true, false],
])('of a port that another container declares (ready: %s, hostNetwork: %s), stops: %s', (ready, hostNetwork, stop) => {
  const change = inPod((spec, status) => {
    spec.hostNetwork = hostNetwork
    spec.containers.push({ name: 'main', ports: [{ containerPort: 9100 }] })
    status.containerStatuses.push({ name: 'main', ready, state: { running: {} } })
  })
  expect(stops(2, { log: 'listen tcp :9100: bind: address already in use', change })).toBe(stop)
})
