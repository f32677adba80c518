// The pod and its answers are made up.
import { afterEach, expect, it, vi } from 'vitest'
import { Ways } from '../../src/checks/ways.ts'

const CHECK = { port: 80, protocol: 'TCP', livenessOf: 'main' }
const OPEN = [{ port: 80, protocol: 'TCP' }]
const main = (probe, more = {}) => ({ name: 'main', livenessProbe: probe, ...more })
const GET = { httpGet: { path: '/livez', port: 80 } }

function answerOf(spec, api, sockets = OPEN) {
  const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web', namespace: 'ns' }, spec }
  return new Ways({ api }, new AbortController().signal).answer(pod, CHECK, sockets)
}

afterEach(() => vi.useRealTimers())

it('takes an answer that is later than the probe allows for a reason to wait for the kubelet', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  async function proxy() {
    vi.setSystemTime(Date.now() + 3000)
    return 200
  }
  const within = (timeoutSeconds) => answerOf({ containers: [main({ ...GET, timeoutSeconds })] }, { proxy })
  expect(await within(1)).toEqual({ state: 'failing', detail: 'no answer within 1 s' })
  expect(await within(5)).toEqual({ state: 'ok' })
  // A NetworkPolicy or a firewall may keep the API server from the pod.
  const dropped = { proxy: () => proxy().then(() => Promise.reject(new Error('timed out'))) }
  expect((await answerOf({ containers: [main(GET)] }, dropped)).state).toBe('not-checked')
})

it("sends a sidecar's liveness request too", async () => {
  const spec = { containers: [{ name: 'app' }], initContainers: [main(GET, { restartPolicy: 'Always' })] }
  expect(await answerOf(spec, { proxy: async () => 404 })).toMatchObject({ state: 'failing', fault: 'answer' })
})

it('takes a refused port-forward for nothing when the pod is told its own address', async () => {
  const env = [{ name: 'BIND', valueFrom: { fieldRef: { fieldPath: 'status.podIP' } } }]
  const stateOf = async (more) =>
    (
      await answerOf(
        { containers: [main({ tcpSocket: { port: 80 } }, more)] },
        { isForwarded: async () => false },
        'no cat',
      )
    ).state
  expect([await stateOf({}), await stateOf({ env })]).toEqual(['failing', 'not-checked'])
})
