import { test } from 'vitest'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { QUICK } from '../support/releases.ts'
import { runAction } from '../support/run-action.ts'
import { NO_CAT, server, service } from '../support/servers.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const INPUTS = { ...QUICK, chart: 'app', stability: '3s' }
const READY = 'readinessProbe: {exec: {command: [/bin/true]}, periodSeconds: 1}'
const chartOf = (...documents) => makeWorkspace(chartFiles('app', { 'all.yaml': documents.join('---\n') }))

test.concurrent('a Service that leads to the wrong port fails, with fail-fast off and no cat', async ({ expect }) => {
  const probe = 'readinessProbe: {tcpSocket: {port: http}, periodSeconds: 1}'
  const cwd = chartOf(
    server({ container: `${probe}\n${NO_CAT}` }),
    service({ ports: ['{port: 80, targetPort: 9090}'] }),
  )
  const { report } = await runAction({ ...INPUTS, 'fail-fast': 'false' }, { cwd })
  expect(report.runs[0]).toMatchObject({
    result: 'failed',
    findings: [{ rule: 'service-no-endpoints', patch: expect.stringContaining('+    - {port: 80, targetPort: 8080}') }],
  })
})

test.concurrent('a port is checked without a connection, and not at all in a release that was there', async (context) => {
  const namespace = await scratchNamespace(context)
  // This server ends at its first connection.
  const cwd = chartOf(server({ script: 'nc -l -p 8080', container: READY }), service())
  const first = await runAction({ ...INPUTS, namespace }, { cwd })
  context.expect(first.summary).toContain('✔️ 1 Service port leads to a process that listens.')
  const second = await runAction({ ...INPUTS, namespace }, { cwd })
  context.expect(second.report.runs[0].checks).toContainEqual({
    state: 'not-checked',
    text: 'What listens behind Service/web:80: the release was there before, and contact-pods is auto.',
  })
  const restarts = ['get', 'pods', '-n', namespace, '-o', 'jsonpath={..restartCount}']
  context.expect(await kubectl(restarts)).toBe('0')
})

test.concurrent("a pod's own 401 is not the API server's, and the kubelet has the last word", async ({ expect }) => {
  const script = 'echo /:ann:pw >/etc/httpd.conf; serve 8080'
  const liveness = 'livenessProbe: {httpGet: {path: /healthz, port: http}, initialDelaySeconds: 14, periodSeconds: 1}'
  const cwd = chartOf(server({ script, container: `${READY}\n${liveness}` }))
  const { report, log } = await runAction(INPUTS, { cwd })
  expect(log).toMatch(/Watching for longer: .* would fail .* statuscode: 401/)
  expect(report.runs[0]).toMatchObject({ result: 'failed', findings: [{ rule: 'liveness-killing' }] })
})
