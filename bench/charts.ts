import { writeYaml } from '../src/system/yaml.ts'
import { chartFiles, configMap, deployment, job, makeWorkspace } from '../test/support/workspace.ts'
import { times } from './measure.ts'

export const service = (name = '{{ .Release.Name }}', app = name) => `apiVersion: v1
kind: Service
metadata:
  name: ${name}
spec:
  selector:
    app: ${app}
  ports:
    - port: 8080
`

export const testPod = (script: string) => `apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}-test
  annotations:
    helm.sh/hook: test
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: busybox:1.36
      command: [sh, -c, ${JSON.stringify(script)}]
`

const SERVE = 'echo ok >/tmp/index.html; httpd -f -p 8080 -h /tmp'

/** A web server with a readiness probe. `container` is more lines for its container. */
export function server({
  name = '{{ .Release.Name }}',
  script = SERVE,
  image = 'busybox:1.36',
  path = '/',
  container = '',
} = {}) {
  return `${deployment({ name, script, image })}\
          readinessProbe:
            httpGet: { path: ${path}, port: 8080 }
            periodSeconds: 1
          ${container}
`
}

/** What `helm create` makes, on an image that needs no registry: a Deployment, a Service, a ConfigMap and a test. */
const healthy = (script: string) => [
  server({ script }),
  service(),
  configMap(),
  testPod('until timeout 1 wget -qO- {{ .Release.Name }}:8080; do sleep 0.1; done'),
]

export const HEALTHY = healthy(SERVE)
export const SLOW_TO_START = healthy(`sleep 10; ${SERVE}`)

/** Each pod is a Deployment's only one, so that none stands for another, and has no readiness probe to vouch for its port. */
export const manyServices = (services: number, pods: number) => [
  ...times(pods).map((index) => server({ name: `server-${index}` }).replace('readinessProbe:', 'startupProbe:')),
  ...times(services).map((index) => service(`service-${index}`, `server-${index % pods}`)),
]

export const FAILING_HOOK = [
  job({ hook: 'pre-install', deletePolicy: 'hook-failed', script: 'echo "shard $((10 + 7)) is corrupt"; exit 1' }),
]

/** Each with its rule, and the first thing in a status that shows it. */
export const CERTAIN_FAULTS = [
  ['image-not-found', [server({ image: 'busybox:0.0.0' })], /ErrImagePull/],
  ['run-as-root', [server({ container: 'securityContext: { runAsNonRoot: true }' })], /CreateContainerConfigError/],
  ['command-not-found', [server().replace('command: [sh,', 'command: [bash,')], /StartError|RunContainerError/],
  ['hook-failed', FAILING_HOOK, /BackoffLimitExceeded/],
] as const

/** A real program with these arguments, and with `config` as the file /config/main.conf. */
function program(image: string, args: readonly string[], config = '') {
  const labels = { app: 'app' }
  const container = {
    name: 'main',
    image,
    args,
    env: [{ name: 'POSTGRES_PASSWORD', value: 'for-the-benchmark' }],
    readinessProbe: { tcpSocket: { port: 8080 } },
    volumeMounts: [{ name: 'config', mountPath: '/config' }],
  }
  const spec = { containers: [container], volumes: [{ name: 'config', configMap: { name: 'app' } }] }
  const workload = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } }
  const documents = [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'app' }, data: { 'main.conf': config } },
    { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'app' }, spec: workload },
  ]
  return { image, documents: documents.map((document) => writeYaml(document)) }
}

export const REJECTED_SETTINGS = [
  program('nginx:1.22', ['nginx', '-c', '/config/main.conf'], 'daemon off;\nevents {\n  worker_conections 64;\n}\n'),
  program('redis:7.0', ['redis-server', '/config/main.conf'], 'port 8080\nmaxmemory-policy allkeys-lur\n'),
  program('postgres:15', ['postgres', '-p', '8080', '-c', 'max_conections=50']),
  program('python:3.11', ['python3', '-m', 'http.server', '8080', '--directroy', '/config']),
]

/** A workspace with a chart of these documents under each of `names`. */
export function workspaceOf(documents: readonly string[], names = ['app']) {
  const templates = Object.fromEntries(documents.map((text, index) => [`part-${index}.yaml`, text]))
  return makeWorkspace(Object.assign({}, ...names.map((name) => chartFiles(name, templates))))
}
