import { expect, test } from 'vitest'
import { scratchNamespace } from '../support/cluster.ts'
import { mustRun } from '../support/process.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, deployment, makeWorkspace } from '../support/workspace.ts'

/** The lab gets a node for as long as the test lasts. kind cannot add one, so there the run makes its own cluster. */
async function twoNodes({ onTestFinished }) {
  const { LAB, KIND_NODE_IMAGE = '' } = process.env
  if (!LAB) return { 'kind-config': 'kind.yaml', 'kind-node-image': KIND_NODE_IMAGE, 'load-images': 'busybox:1.36' }
  onTestFinished(() => mustRun(LAB, ['remove-node']))
  await mustRun(LAB, ['add-node'])
  return { cluster: 'existing', namespace: await scratchNamespace({ onTestFinished }) }
}

const server = `${deployment({ name: 'server', script: 'echo hello >/tmp/index.html; httpd -f -h /tmp' })}\
          readinessProbe: {tcpSocket: {port: 80}, periodSeconds: 1}
`

// One of its two pods has to reach the server across the nodes, wherever that runs.
const agent = `
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      tolerations: [{operator: Exists}]
      containers:
        - name: main
          image: busybox:1.36
          env: [{name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]
          readinessProbe: {exec: {command: [test, -e, /tmp/ready]}, periodSeconds: 1}
          command:
            - sh
            - -c
            - |
              until answer=$(timeout 2 wget -qO- http://server 2>/dev/null); do sleep 0.5; done
              case $NODE in *worker) echo "error: the server says $answer"; exit 1 ;; esac
              touch /tmp/ready; sleep 3600
`

test('a DaemonSet that crashes on one of two nodes is told with its log and both nodes', async (context) => {
  const cwd = makeWorkspace({
    'kind.yaml': '{kind: Cluster, apiVersion: kind.x-k8s.io/v1alpha4, nodes: [{role: control-plane}, {role: worker}]}',
    ...chartFiles('app', {
      'agent.yaml': agent,
      'server.yaml': server,
      'service.yaml':
        '{apiVersion: v1, kind: Service, metadata: {name: server}, spec: {selector: {app: server}, ports: [{port: 80}]}}',
    }),
  })
  const inputs = { ...(await twoNodes(context)), chart: 'app', 'fail-fast': 'true', prove: 'false' }
  const { code, output, report } = await runCli(inputs, { cwd })
  expect(code, output).toBe(1)
  const [finding] = report.runs[0].findings
  expect(finding).toMatchObject({ rule: 'crash-loop', title: expect.stringContaining('the server says hello') })
  expect(finding.evidence.join('\n')).toMatch(
    /It is ready on node \S*(?:lab|control-plane), but not on node \S*worker\./,
  )
})
