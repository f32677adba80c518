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
  spec.containers[0].volumeMounts = [...spec.containers[0].volumeMounts, { name: 'data', mountPath: '/data' }]
}
const mayWrite = (resource, account = 'setup') => {
  const apiVersion = 'rbac.authorization.k8s.io/v1'
  return [
    { apiVersion, kind: 'Role', name: 'setup', rules: [{ resources: [resource], verbs: ['patch'] }] },
    {
      apiVersion,
      kind: 'RoleBinding',
      name: 'setup',
      roleRef: { kind: 'Role', name: 'setup' },
      subjects: [{ kind: 'ServiceAccount', name: account }],
    },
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
const sharedWithSidecar = (readOnly = false) =>
  inPod((spec) => {
    withVolume({ emptyDir: {} })(spec)
    spec.containers.push({ name: 'sync', volumeMounts: [{ name: 'data', mountPath: '/data', readOnly }] })
  })
const outsideClaim = inPod(withVolume({ persistentVolumeClaim: { claimName: 'x' } }))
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

const template = { spec: { containers: [{ name: 'other', image: 'other' }] } }
const JOB = { apiVersion: 'batch/v1', kind: 'Job', name: 'migrate', spec: { template } }
const WEB = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web', spec: { template } }
const ANNOTATED = { name: 'N', valueFrom: { fieldRef: { fieldPath: "metadata.annotations['threads']" } } }
const FLAG = { command: ['app', '--threads=many'], log: 'invalid value "many" for flag -threads: parse error' }
const ENUM = { env: { PGHOST: 'db', PLAN: 'gold' }, log: 'ERROR:  invalid input value for enum plan: "gold"' }
const PARAMETER = { env: { NAME: 'app.tenant' }, log: 'ERROR:  unrecognized configuration parameter "app.tenant"' }
const CHOWN = { env: { OWNING: '--no-preserve' }, log: "chown: unrecognized option '--no-preserve'" }
const TOPIC = { env: { BROKERS: 'kafka:9092', TOPIC: 'orders' }, log: 'Error: invalid config: "orders" is unknown' }
const rulesAt = (path) => ({
  command: ['app', `--rules=${path}`],
  log: `Error loading config (--rules=${path}): yaml: line 1: mapping values are not allowed in this context`,
})
const withDefaultContainer = ({ rendered }) => {
  const { metadata } = rendered.find(({ object }) => object.kind === 'Deployment').object
  metadata.annotations = { 'kubectl.kubernetes.io/default-container': 'file-0' }
}
const preparedByInit = inPod((spec) => {
  withVolume({ emptyDir: {} })(spec)
  spec.initContainers = [{ name: 'copy', volumeMounts: [{ name: 'data', mountPath: '/data' }] }]
})

it.each(
  Object.entries({
    'a value, with nothing else starting': ENUM,
    'a parameter, with nothing else starting': PARAMETER,
    'an option in a variable, with nothing else starting': CHOWN,
    'a value, when it is no client of what is starting': { ...ENUM, env: { PLAN: 'gold' }, files: {}, objects: [WEB] },
    'a setting, when it is no client of anything': { ...TOPIC, files: {}, env: { TOPIC: 'orders' } },
    'text that is no number, while a Job runs': { ...WORKERS, objects: [JOB] },
    'a misspelt variable, while a Job runs': {
      env: { SECRET_KYE: 'x' },
      log: "KeyError: 'SECRET_KEY'",
      objects: [JOB],
    },
    'a flag, while a Job runs': { ...FLAG, objects: [JOB] },
    'a mounted file, while a Job runs': { objects: [JOB] },
    'a variable that it names, while a Job runs': {
      env: { NODE_OPTIONS: '--max-old-space-sizes=96' },
      log: 'node: --max-old-space-sizes= is not allowed in NODE_OPTIONS',
      objects: [JOB],
    },
    'a flag that is named after an address': {
      command: ['app', '--max-per-host=many'],
      log: 'invalid value "many" for flag -max-per-host: parse error',
    },
    'a mounted file, beside a volume that a sidecar writes': { change: sharedWithSidecar() },
    'a value, beside a volume that a sidecar only reads': { ...WORKERS, change: sharedWithSidecar(true) },
    'a copy that an init container made': {
      log: 'invalid value "80" in "listen" directive in /data/site.conf:1',
      change: preparedByInit,
    },
    'a value, beside a source file with backticks': { ...WORKERS, files: { '/app/main.js': 'log(`up`)' } },
    'a ConfigMap that only it may write': { objects: mayWrite('configmaps', 'demo-app') },
    'a ConfigMap that is named like the default container': { change: withDefaultContainer },
  }),
)('stops by the second crash for %s', (_, given) => {
  expect(stops(2, { ...NGINX, ...given })).toBe(true)
})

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
    'a volume that a sidecar writes': { ...WORKERS, change: sharedWithSidecar() },
    'a claim from outside the chart': { ...WORKERS, change: outsideClaim },
    'a file that it includes from such a volume': { log: `${REJECTED}, in /data/more.conf`, change: outsideClaim },
    'a name that a file in such a volume may define': {
      files: { '/etc/nginx/site.conf': 'include /data/*.conf;\nproxy_passs http://api;\n' },
      change: sharedWithSidecar(),
    },
    'a flag that leads to such a volume': { ...rulesAt('/data/rules'), change: sharedWithSidecar() },
    'a flag that leads to a file which a start may make': rulesAt('/tmp/rules.yml'),
    'a value from an annotation of its pod': { ...FLAG, container: { env: [ANNOTATED] } },
    'a value that a server may take once a Job has run': { ...ENUM, objects: [JOB] },
    'a parameter that a server may know once a Job has run': { ...PARAMETER, objects: [JOB] },
    'a value that a server may take once its other client is up': { ...ENUM, objects: [WEB] },
    'a complaint that an entrypoint may outlive': { ...CHOWN, objects: [JOB] },
    'what a server outside may have said of a setting': TOPIC,
    'a setting that is not valid yet': { ...FLAG, log: 'option --threads: "many" is not valid yet' },
    'a right to write that a sidecar has too': {
      objects: mayWrite('configmaps', 'demo-app'),
      change: sharedWithSidecar(),
    },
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
