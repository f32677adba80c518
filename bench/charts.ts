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

const withPodField = (text: string, field: string) =>
  text.replace('      containers:', `      ${field}\n      containers:`)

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

/** Releases on which Helm waits out its timeout, by the rule that explains them: three certain faults, four probable. */
export const BROKEN = {
  'image-not-found': [server({ image: 'busybox:0.0.0' })],
  'run-as-root': [server({ container: 'securityContext: { runAsNonRoot: true }' })],
  'command-not-found': [server().replace('command: [sh,', 'command: [bash,')],
  'crash-loop': [server({ script: 'echo "cannot parse the configuration"; exit 1' })],
  'secret-missing': [server({ container: 'envFrom: [{ secretRef: { name: absent } }]' })],
  'node-selector-mismatch': [withPodField(server(), 'nodeSelector: { disk: ssd }')],
  'readiness-failing': [server({ path: '/healthz' })],
}

export const FAILING_HOOK = [
  job({ hook: 'pre-install', deletePolicy: 'hook-failed', script: 'echo "shard $((10 + 7)) is corrupt"; exit 1' }),
]

/** A workspace with a chart of these documents under each of `names`. */
export function workspaceOf(documents: readonly string[], names = ['app']) {
  const templates = Object.fromEntries(documents.map((text, index) => [`part-${index}.yaml`, text]))
  return makeWorkspace(Object.assign({}, ...names.map((name) => chartFiles(name, templates))))
}
