import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { startGateway } from '../support/gateway.ts'
import { testCluster } from '../support/kubeconfig.ts'
import { leaksIn, plant, publishedBy } from '../support/planted.ts'
import { apply, deleteAfter, QUICK, widgets } from '../support/releases.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, deployment, makeWorkspace } from '../support/workspace.ts'

const env = { HELM_VERIFY_TIMELINE: '1' }

const CONTAINER = `{name: §, image: §, command: [§], args: [§], workingDir: /§, terminationMessagePath: /§,
    env: [{name: §, value: §}, {name: §, valueFrom: {secretKeyRef: {name: §, key: §}}}],
    envFrom: [{prefix: §, configMapRef: {name: §}}], ports: [{name: §, containerPort: 80}],
    resources: {limits: {§.example/§: 1}}, volumeMounts: [{name: data, mountPath: /§, subPath: §}]}`
const POD_SPEC = `{containers: [${CONTAINER}], initContainers: [${CONTAINER}], restartPolicy: RESTART,
    schedulerName: §, hostname: §, subdomain: §, nodeSelector: {§: §}, tolerations: [{key: §, value: §}],
    imagePullSecrets: [{name: §}], hostAliases: [{ip: 10.0.0.1, hostnames: [§]}], readinessGates: [{conditionType: §}],
    dnsConfig: {searches: [§], options: [{name: §, value: §}]}, schedulingGates: [{name: §}],
    securityContext: {seLinuxOptions: {user: §, role: §, type: §, level: §}},
    affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
      [{topologyKey: §, namespaces: [§], labelSelector: {matchLabels: {§: §}}}]}},
    topologySpreadConstraints: [{maxSkew: 1, topologyKey: §, whenUnsatisfiable: DoNotSchedule}],
    volumes: [{name: data, persistentVolumeClaim: {claimName: §}}, {name: §, hostPath: {path: /§}},
      {name: §, csi: {driver: §, volumeAttributes: {§: §}}}]}`
const template = (restart) =>
  `template: {metadata: {labels: {other: other, §: §}, annotations: {§: §}}, spec: ${POD_SPEC.replace('RESTART', restart)}}`
const WORKLOAD = `selector: {matchLabels: {other: other}}, ${template('Always')}`
const CONDITIONS = 'conditions: [{type: Ready, status: "False", reason: §, message: §}, {type: §, status: "True"}]'
const HELM_OWNER = 'annotations: {meta.helm.sh/release-name: §, meta.helm.sh/release-namespace: §}'

const otherObjects = (name, widget) => `
{apiVersion: v1, kind: Namespace, metadata: {name: ${name}}}
---
{apiVersion: v1, kind: Secret, metadata: {name: other, annotations: {§.example/sync: §}}, type: §, stringData: {§: §}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: other, ${HELM_OWNER}}, data: {§: §}, binaryData: {§: eA==}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: other}, secrets: [{name: §}], imagePullSecrets: [{name: §}]}
---
{apiVersion: v1, kind: Service, metadata: {name: other, ${HELM_OWNER}},
  spec: {type: LoadBalancer, loadBalancerClass: §.example/§, selector: {§: §},
    ports: [{name: §, port: 80, targetPort: §, appProtocol: §}]},
  status: {loadBalancer: {ingress: [{hostname: §}]}}}
---
{apiVersion: v1, kind: Service, metadata: {name: other-alias}, spec: {type: ExternalName, externalName: §}}
---
{apiVersion: v1, kind: Pod, spec: ${POD_SPEC.replace('RESTART', 'Never')},
  metadata: {name: other, ownerReferences: [{apiVersion: §.example/v1, kind: §, name: §, uid: §}]},
  status: {message: §, reason: §, ${CONDITIONS}}}
---
{apiVersion: v1, kind: Event, metadata: {name: other}, type: Warning, reason: §, message: §, source: {component: §},
  involvedObject: {kind: Pod, name: other, namespace: ${name}, uid: §, fieldPath: §}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: other}, spec: {replicas: 0, ${WORKLOAD}}}
---
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: other}, spec: {replicas: 0, serviceName: §, ${WORKLOAD}}}
---
{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: other}, spec: {${WORKLOAD}}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: other}, spec: {suspend: true, ${template('Never')}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim,
  metadata: {name: other, annotations: {volume.beta.kubernetes.io/storage-class: §, volume.kubernetes.io/storage-provisioner: §}},
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: §, volumeName: §,
    selector: {matchLabels: {§: §}, matchExpressions: [{key: §, operator: In, values: [§]}]},
    dataSourceRef: {apiGroup: §.example, kind: §, name: §}},
  status: {${CONDITIONS}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: ${name}},
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: §, mountOptions: [§],
    claimRef: {name: §, namespace: §, kind: §},
    csi: {driver: §, volumeHandle: §, fsType: §, volumeAttributes: {§: §}, nodePublishSecretRef: {name: §, namespace: §}},
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: §, operator: In, values: [§]}]}]}}},
  status: {message: §, reason: §}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: §, parameters: {§: §}, mountOptions: [§],
  metadata: {name: ${name}, annotations: {storageclass.kubernetes.io/is-default-class: §}},
  allowedTopologies: [{matchLabelExpressions: [{key: §, values: [§]}]}]}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: ${name}}, value: 1, description: §}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: ${name}}, handler: §,
  scheduling: {nodeSelector: {§: §}, tolerations: [{key: §, value: §}]}}
---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: other},
  spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: §.example/v1, kind: §, name: §},
    metrics: [{type: External, external: {metric: {name: §, selector: {matchLabels: {§: §}}}, target: {type: Value, value: 1}}}]}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: other},
  rules: [{apiGroups: [§], resources: [§], resourceNames: [§], verbs: [§]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: other},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: §}, subjects: [{kind: User, name: §}]}
---
{apiVersion: v1, kind: LimitRange, metadata: {name: other}, spec: {limits: [{type: §.example/§,
  min: {§.example/§: 1}, max: {§.example/§: 1}, default: {§.example/§: 1}, maxLimitRequestRatio: {§.example/§: 1}}]}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: other}, spec: {hard: {count/§.§.example: 1, requests.§.example/§: 9}}}
---
${widget.replace('sample', 'other')}spec: {§: §}
status: {§: §}
`

/** A widget has `status` from its first version, so that no run can miss it. */
async function widgetKind(context, status = {}) {
  const { crd, label, widget } = widgets(context)
  const open = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }
  const schema = JSON.stringify({ ...open, properties: { status: { ...open, default: status } } })
  await apply(crd().replace('{type: object}}', `${schema}}, subresources: {status: {}}`))
  await kubectl(['wait', '--for=condition=Established', label])
  return { widget, resource: label.slice('crd/'.length) }
}

test.concurrent("nothing that is written in other people's objects is published", async (context) => {
  const [namespace, { widget }] = await Promise.all([scratchNamespace(context), widgetKind(context)])
  deleteAfter(context, ...['pv', 'storageclass', 'priorityclass', 'runtimeclass'].map((kind) => `${kind}/${namespace}`))
  await plant(otherObjects(namespace, widget), namespace)
  const own = widget.replace('sample', '{{ .Release.Name }}')
  const unschedulable = `${deployment()}      nodeSelector: {pool: absent}\n`
  const cwd = makeWorkspace({
    ...chartFiles('sound', { 'web.yaml': deployment(), 'widget.yaml': own }),
    ...chartFiles('broken', { 'web.yaml': unschedulable, 'widget.yaml': own }),
  })
  const runs = await Promise.all([
    runCli({ ...QUICK, chart: 'sound', release: 'sound', namespace }, { cwd, env }),
    runCli({ ...QUICK, chart: 'broken', release: 'broken', namespace, timeout: '10s' }, { cwd, env }),
  ])
  expect(runs.map(({ code }) => code)).toEqual([0, 1])
  const published = runs.map(publishedBy)
  for (const files of published) {
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['snapshot.json', 'timeline.ndjson']))
    expect(leaksIn(files)).toEqual([])
  }
  const { context: others, listed } = JSON.parse(published[1]['snapshot.json'])
  const planted = others.filter(({ metadata }) => metadata.name === namespace || metadata.name.startsWith('other'))
  const unplanted = new Set(listed.map(({ kind }) => kind)).difference(new Set(planted.map(({ kind }) => kind)))
  // Events are not kept as objects, and a Node would disturb the other tests: see leaks.alone.test.ts.
  expect([...unplanted].sort()).toEqual(['Event', 'Node'])
})

test.concurrent('the credentials of a custom resource are hidden, even while its Secret is slow to be read', async (context) => {
  const message = 'tried Planted1Named, Planted2Status and Planted3Spec from secret "db-login"'
  const conditions = [{ type: 'Ready', status: 'False', reason: 'Login', message }]
  const [namespace, { widget, resource }] = await Promise.all([
    scratchNamespace(context),
    widgetKind(context, { adminPassword: 'Planted2Status', conditions }),
  ])
  await kubectl(['create', 'secret', 'generic', 'login', '--namespace', namespace, '--from-literal=p=Planted1Named'])
  const secret = await kubectl(['get', 'secret', 'login', '--namespace', namespace, '--output=json'])
  const operator = (async () => {
    await kubectl(['wait', '--for=create', `${resource}/sample`, '--namespace', namespace, '--timeout=60s'])
    const patch = ['--subresource=status', '--type=merge', '--patch={"status": {"adminPassword": "Planted4Later"}}']
    await kubectl(['patch', resource, 'sample', '--namespace', namespace, ...patch])
    // A pod's reason is printed as soon as it is seen, where a condition's message is held back for a while.
    const unscheduled = { conditions: [{ type: 'PodScheduled', status: 'False', reason: 'Planted1Named' }] }
    await kubectl(['wait', '--for=jsonpath={.status.replicas}=1', 'deployment/web', '--namespace', namespace])
    const pod = await kubectl(['get', 'pods', '--namespace', namespace, '--output=name'])
    await kubectl([
      'patch',
      pod.trim(),
      '--namespace',
      namespace,
      '--subresource=status',
      '--patch',
      JSON.stringify({ status: unscheduled }),
    ])
    // Gives the run every chance to print it first.
    await new Promise((resolve) => setTimeout(resolve, 1500))
  })()
  const gateway = await startGateway(testCluster(), ({ url }, response) => {
    if (!url.split('?')[0].endsWith('/secrets/login')) return false
    void operator.then(() => response.writeHead(200, { 'content-type': 'application/json' }).end(secret))
    return true
  })
  context.onTestFinished(() => gateway.stop())
  const cwd = makeWorkspace({
    ...chartFiles('app', {
      'web.yaml': `${deployment({ name: 'web' })}      schedulerName: absent\n`,
      'widget.yaml': `${widget}  annotations: {example.com/api-token: Planted5Annotation}
spec: {from: login, passwordSecret: db-login, settings: [{name: BINDPW, value: Planted3Spec}]}`,
    }),
    kubeconfig: stringify({
      clusters: [{ name: 'it', cluster: gateway.cluster }],
      users: [{ name: 'it', user: { token: 'any-token-will-do' } }],
      contexts: [{ name: 'it', context: { cluster: 'it', user: 'it' } }],
      'current-context': 'it',
    }),
  })
  const run = await runCli(
    { ...QUICK, chart: 'app', kubeconfig: 'kubeconfig', namespace, timeout: '12s' },
    { cwd, env },
  )
  await operator
  expect(run.stderr).toMatch(/Deployment\/web: .*\(\*\*\*\)/)
  expect(run.stdout).toContain('tried ***, *** and *** from secret "db-login"')
  expect(leaksIn(publishedBy(run), /Planted\d\w+/g)).toEqual([])
})
