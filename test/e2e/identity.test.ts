import { createServer } from 'node:http'
import { connect } from 'node:net'
import { pipeline } from 'node:stream'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { scratchNamespace } from '../support/cluster.ts'
import { startGateway } from '../support/gateway.ts'
import { testCluster } from '../support/kubeconfig.ts'
import { listen } from '../support/loopback.ts'
import { HELM_MAJORS } from '../support/process.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, makeWorkspace } from '../support/workspace.ts'

const TOKEN = 'token-from-the-plugin'
const API_VERSION = 'client.authentication.k8s.io/v1'
const PLUGIN = `#!/bin/sh
echo '{"apiVersion": "${API_VERSION}", "kind": "ExecCredential", "status": {"token": "'$LOGIN'"}}'
`

/** The only way to `api.test`, a name that nothing resolves. */
function proxyTo(port) {
  return createServer().on('connect', (request, client) => {
    if (request.url !== 'api.test:6443') return client.destroy()
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(client, connect(port, '127.0.0.1'), client, () => {})
  })
}

test.concurrent.for(HELM_MAJORS)(
  'Helm %i, kubectl and the observer take the same context, proxy, plugin and impersonation',
  async (helm, context) => {
    const namespace = await scratchNamespace(context)
    const callers = new Set()
    const gateway = await startGateway(testCluster(), ({ token }, { req: { headers } }) => {
      const [program] = headers['user-agent'].toLowerCase().split('/')
      callers.add(`${program} ${token} ${headers['impersonate-user']}`)
    })
    const proxy = await listen(proxyTo(gateway.port))
    context.onTestFinished(() => [gateway, proxy].forEach(({ stop }) => void stop()))

    const exec = {
      apiVersion: API_VERSION,
      command: './login',
      interactiveMode: 'Never',
      env: [{ name: 'LOGIN', value: TOKEN }],
    }
    const cwd = makeWorkspace({
      ...chartFiles('app'),
      'before.yaml': `${configMap('before')}  namespace: ${namespace}\n`,
      'contexts.yaml': stringify({
        'current-context': 'decoy',
        contexts: [
          { name: 'decoy', context: { cluster: 'decoy' } },
          { name: 'real', context: { cluster: 'real', user: 'real' } },
        ],
        clusters: [{ name: 'decoy', cluster: { server: 'https://decoy.test' } }],
      }),
      'auth/config': stringify({
        clusters: [{ name: 'real', cluster: { ...gateway.cluster, server: 'https://api.test:6443' } }],
        users: [{ name: 'real', user: { exec } }],
      }),
      'auth/login': PLUGIN,
    })
    const env = {
      KUBECONFIG: 'contexts.yaml:auth/config',
      HELM_KUBECONTEXT: 'real',
      HELM_KUBEASUSER: 'ann',
      HELM_KUBEASGROUPS: 'system:masters',
      HTTPS_PROXY: `127.0.0.1:${proxy.port}`,
      NO_PROXY: 'other.test',
    }
    const inputs = { chart: 'app', cluster: 'existing', namespace, manifests: 'before.yaml', stability: '0s' }
    const { code, output } = await runCli(inputs, { cwd, env, helm })

    expect(code, output).toBe(0)
    expect([...callers].sort()).toEqual(['helm', 'helm-verify', 'kubectl'].map((program) => `${program} ${TOKEN} ann`))
  },
)

test('an unknown context is an error that lists the known ones', async () => {
  const { code, report } = await runCli(
    { chart: 'app', 'kube-context': 'prod' },
    { cwd: makeWorkspace(chartFiles('app')) },
  )
  expect(code).toBe(2)
  expect(report.errors).toMatchObject([
    { message: expect.stringContaining('no context "prod"'), fix: expect.stringMatching(/one of ".+"/) },
  ])
})
