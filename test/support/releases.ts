import { kubectl, uniqueName } from './cluster.ts'
import { mustRun } from './process.ts'

/** Inputs for a test that is not about the stability window or `helm test`. */
export const QUICK = { cluster: 'existing', stability: '0s', test: 'false', 'fail-fast': 'true', timeout: '2m' }

/** Each run's result by its id. */
export function resultsOf({ report }) {
  return Object.fromEntries(report.runs.map(({ id, result }) => [id, result]))
}

/** Each of Helm's records in a namespace, as `name.revision status`. */
export async function recordsIn(namespace) {
  const each =
    '{range .items[*]}{.metadata.labels.name}.{.metadata.labels.version} {.metadata.labels.status}{"\\n"}{end}'
  const text = await kubectl([
    'get',
    'secrets',
    '--namespace',
    namespace,
    '--selector=owner=helm',
    `--output=jsonpath=${each}`,
  ])
  return text.split('\n').filter(Boolean)
}

/** The object, unless it is gone or on its way. */
export async function liveObject(label, namespace = 'default') {
  const text = await kubectl(['get', label, '--namespace', namespace, '--ignore-not-found', '--output=json'])
  const object = text ? JSON.parse(text) : undefined
  return object?.metadata.deletionTimestamp ? undefined : object
}

export function apply(manifest, namespace = 'default') {
  return kubectl(['apply', '--namespace', namespace, '--filename=-'], { input: manifest })
}

export function helmInstall(release, chart, namespace, cwd) {
  return mustRun('helm', ['install', release, chart, '--namespace', namespace], { cwd })
}

export function deleteAfter({ onTestFinished }, ...labels) {
  onTestFinished(async () => {
    await kubectl(['delete', ...labels, '--wait=false', '--ignore-not-found'])
  })
}

/** A CRD that no other test has, and an object of its kind. The CRD is deleted when the test ends. */
export function widgets(context) {
  const group = `${uniqueName()}.example.com`
  const label = `crd/widgets.${group}`
  deleteAfter(context, label)
  const crd = (annotations = {}) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: ${JSON.stringify({ name: `widgets.${group}`, annotations })}
spec:
  group: ${group}
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`
  return { label, crd, widget: `apiVersion: ${group}/v1\nkind: Widget\nmetadata:\n  name: sample\n` }
}

export function clusterRole(name, annotations = {}) {
  return `apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: ${JSON.stringify({ name, annotations })}\n`
}
