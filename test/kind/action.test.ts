import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { kubectl, uniqueName } from '../support/cluster.ts'
import { repositoryWith } from '../support/git.ts'
import { mustRun } from '../support/process.ts'
import { runAction, startAction } from '../support/run-action.ts'
import { NO_CAT, server, service } from '../support/servers.ts'
import { chartFiles, deployment, job, makeWorkspace } from '../support/workspace.ts'

const INPUTS = { chart: 'app', stability: '0s', 'kind-node-image': process.env.KIND_NODE_IMAGE ?? '' }

const clusterIn = (log) => /helm-verify-[0-9a-f]{8}/.exec(log)[0]
const nodesOf = (cluster) =>
  mustRun('docker', ['ps', '--all', '--quiet', '--filter', `label=io.x-k8s.kind.cluster=${cluster}`])

test('creates a cluster, gives it images and credentials, leaves it to later steps, and removes it', async (context) => {
  // No registry has this name, so only loading can bring it.
  const image = `registry.test/${uniqueName('app')}:1`
  await mustRun('docker', ['tag', 'busybox:1.36', image])
  const built = `registry.test/${uniqueName('built')}:latest`
  await mustRun('docker', ['tag', 'busybox:1.36', built])
  context.onTestFinished(() => mustRun('docker', ['rmi', image, built]))
  const config =
    'kind: Cluster\r\napiVersion: kind.x-k8s.io/v1alpha4\r\nnodes: [{role: control-plane, labels: {tier: edge}}]\r\n'
  // Only the node can read the sockets of a container without cat.
  const api = server({ name: 'api', container: NO_CAT }).replace('busybox:1.36', image)
  const cwd = makeWorkspace({
    ...chartFiles('app', {
      'web.yaml': deployment({ image }),
      // Both would be pulled: the one as it says so, the other for its new tag.
      'always.yaml': `${deployment({ name: 'always', image: 'acme/app:1' })}          imagePullPolicy: Always\n`,
      'hook.yaml': job({ hook: 'post-install' }),
      'api.yaml': `${api}---\n${service({ spec: 'selector: {app: api}' })}`,
    }),
    'kind.yaml': `\uFEFF${config}`,
  })
  const inputs = {
    ...INPUTS,
    stability: '2s',
    'kind-config': 'kind.yaml',
    'load-images': image,
    images: `acme/app=${built}\nbusybox=${built}`,
    'registry-auth': 'ghcr.io ann pull-password-93',
  }
  const env = { HOME: makeWorkspace(), KUBECONFIG: undefined, DOCKER_CONFIG: join(process.env.HOME, '.docker') }
  const main = await startAction(inputs, { cwd, env }).done
  context.onTestFinished(main.post)
  expect(main.outputs.result, main.log).toBe('passed')
  expect(main.summary).toContain('1 Service port leads to a process that listens.')
  expect(main.log).toContain(`Replaced acme/app:1 with ${built} in Deployment/always. Its pull policy is IfNotPresent`)
  expect(main.log + main.summary).not.toContain('pull-password-93')

  const cluster = clusterIn(main.log)
  const later = { env: { KUBECONFIG: main.outputs.kubeconfig } }
  expect(await kubectl(['get', 'nodes', '-l', 'tier=edge', '-o', 'name'], later)).toBe(
    `node/${cluster}-control-plane\n`,
  )
  const credentials = await mustRun('docker', [
    'exec',
    `${cluster}-control-plane`,
    'cat',
    '/var/lib/kubelet/config.json',
  ])
  expect(atob(JSON.parse(credentials).auths['ghcr.io'].auth)).toBe('ann:pull-password-93')

  expect((await main.post()).code).toBe(0)
  expect(await nodesOf(cluster)).toBe('')
  expect([main.outputs.kubeconfig, join(env.HOME, '.kube/config')].filter(existsSync)).toEqual([])
})

test('the post step removes a half-made cluster, and kind, after main was killed', async () => {
  const running = startAction(INPUTS, { cwd: makeWorkspace(chartFiles('app')) })
  await running.printed(/Preparing nodes/)
  running.kill('SIGKILL')
  const main = await running.done
  const cluster = clusterIn(main.log)
  const before = await nodesOf(cluster)

  expect((await main.post()).code).toBe(0)
  expect(before).not.toBe('')
  expect(await nodesOf(cluster)).toBe('')
  expect(await mustRun('ps', ['-A', '-ww', '-o', 'args='])).not.toContain(cluster)
})

test('a chart that cannot render fails without waiting for the cluster, and leaves none', async () => {
  const before = await mustRun('docker', ['ps', '--all', '--quiet', '--filter', 'name=helm-verify-'])
  const { outputs, log } = await runAction(INPUTS, {
    cwd: makeWorkspace(chartFiles('app', { 'bad.yaml': '{{ .Values.a.b }}' })),
  })
  expect(outputs).toMatchObject({ result: 'failed', 'root-cause': 'template-error' })
  expect(log).not.toContain('Starting control-plane')
  expect(await mustRun('docker', ['ps', '--all', '--quiet', '--filter', 'name=helm-verify-'])).toBe(before)
})

test.for([
  [{ 'kind-node-image': '127.0.0.1:1/node:absent' }, /node image 127\.0\.0\.1:1\/node:absent is not on this machine/],
  [{ 'load-images': 'never-built:1' }, /no local image or archive "never-built:1"/],
  [{ 'kind-config': 'kind.yaml' }, /kind refuses its configuration/],
])('%j is explained', async ([inputs, expected]) => {
  const cwd = makeWorkspace({
    ...chartFiles('app'),
    'kind.yaml': 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nnode: []\n',
  })
  const { outputs, errors, post } = await runAction({ ...INPUTS, ...inputs }, { cwd })
  expect(outputs.result).toBe('error')
  expect(`${errors[0].title} ${errors[0].message}`).toMatch(expected)
  expect(post.commands.filter(({ name }) => name === 'warning')).toEqual([])
})

test('a pull request that breaks the chart has its change proved, with no input that asks for it', async () => {
  const hook = job({ hook: 'post-install', script: 'ls {{ .Values.folder }}' })
  const files = chartFiles('app', { 'hook.yaml': hook }, 'unread: 1\nfolder: /etc\n')
  const { cwd } = await repositoryWith(files, { 'app/values.yaml': 'unread: 2\nfolder: /ect\n' })
  const main = await runAction({ ...INPUTS, base: 'HEAD~1', 'load-images': 'busybox:1.36' }, { cwd })
  expect(main.errors[0], main.log).toMatchObject({ file: 'app/values.yaml', line: '2' })
  expect(main.report.runs[0].findings[0]).toMatchObject({ origin: 'change', proved: true, patchResult: 'passes' })
  expect(await nodesOf(clusterIn(main.log))).toBe('')
})

test('charts share a tuned cluster that fetches their images, and one that is crowded out is installed alone', async (context) => {
  // Two Services cannot have one address, which nothing foresees.
  const fixed = {
    'ip.yaml': service({ spec: 'clusterIP: 10.96.77.77' }),
    'hook.yaml': job({ hook: 'post-install', script: 'nslookup kubernetes.default.svc.cluster.local' }),
  }
  const role = 'apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: wide}\n'
  const cwd = makeWorkspace({
    ...chartFiles('charts/one', fixed),
    ...chartFiles('charts/two', fixed),
    ...chartFiles('charts/wide', {
      'role.yaml': role,
      'test.yaml': job({ hook: 'test' }).replace('busybox:1.36', 'registry.test/tests:1'),
    }),
    // A stand-in, as the node reaches no registry. It has no image, and notes what it is asked.
    crictl: '#!/bin/sh\necho "$@" >>/tmp/asked\n[ "$1" = pull ]\n',
    'kind.yaml': `kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
nodes:
  - extraMounts:
      - { hostPath: crictl, containerPath: /usr/sbin/crictl }
      - { hostPath: crictl, containerPath: /usr/local/sbin/crictl }
kubeadmConfigPatches:
  - '{ kind: ClusterConfiguration, controllerManager: { extraArgs: { kube-api-qps: "150" } } }'
`,
  })
  const inputs = {
    ...INPUTS,
    chart: '',
    charts: 'all',
    test: 'false',
    'kind-config': 'kind.yaml',
    'load-images': 'busybox:1.36',
  }
  const main = await startAction(inputs, { cwd }).done
  context.onTestFinished(main.post)
  expect(main.outputs.result, main.log).toBe('passed')
  const again = main.report.runs.filter(({ notes }) => notes.some((note) => note.startsWith('It passed alone')))
  expect(again.map(({ id }) => id)).toEqual([expect.stringMatching(/one|two/)])
  const steps = main.log.match(/(?<=^\[charts\/)\w+\] (?:Installing|passed)/gm)
  expect(steps[steps.indexOf('wide] Installing') + 1]).toBe('wide] passed')

  const onNode = (...command) => mustRun('docker', ['exec', `${clusterIn(main.log)}-control-plane`, ...command])
  expect((await onNode('cat', '/tmp/asked')).match(/^pull .*/gm)).toEqual(['pull registry.test/tests:1'])
  const flags = await onNode('cat', '/etc/kubernetes/manifests/kube-controller-manager.yaml')
  expect(flags.match(/--(?:kube-api|enable-hostpath)\S*/g).sort()).toEqual([
    '--enable-hostpath-provisioner=true',
    '--kube-api-burst=400',
    '--kube-api-qps=150',
  ])
})
