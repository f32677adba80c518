import { setTimeout as sleep } from 'node:timers/promises'
import { sendExpired, sendStatus, startGateway, statusOf } from '../gateway.ts'
import { testCluster, writeKubeconfig } from '../kubeconfig.ts'
import { startRelay } from '../relay.ts'
import { makeWorkspace } from '../workspace.ts'

// Each of these starts a faulty way to the test cluster, for Helm and the observer alike, and gives its kubeconfig.

export async function relayed(faults = {}) {
  const { cluster, user, address } = testCluster()
  const relay = await startRelay(address, faults)
  const server = `https://127.0.0.1:${relay.port}`
  return { ...relay, kubeconfig: writeKubeconfig(makeWorkspace(), { ...cluster, server }, user) }
}

/** An open watch is past anyone's refusing, so with `breakEvery` (in seconds) they have to be asked for again. */
export async function gated(intercept, { user = { token: 'not-checked' }, breakEvery = 0 } = {}) {
  const gateway = await startGateway(testCluster(), intercept)
  const breaker = breakEvery ? setInterval(gateway.breakWatches, breakEvery * 1000) : undefined
  const stop = () => {
    clearInterval(breaker)
    gateway.stop()
  }
  return { ...gateway, stop, kubeconfig: writeKubeconfig(makeWorkspace(), gateway.cluster, user) }
}

const ofLoadBalancer = (code) => (response) =>
  response.writeHead(code, { 'content-type': 'text/plain' }).end('upstream connect error')

export const REFUSALS = {
  500: (response) => sendStatus(response, statusOf(500, 'etcdserver: request timed out')),
  502: ofLoadBalancer(502),
  503: ofLoadBalancer(503),
  504: ofLoadBalancer(504),
  401: (response) => sendStatus(response, { ...statusOf(401, 'Unauthorized'), reason: 'Unauthorized' }),
  reset: (response) => response.destroy(new Error('broken on purpose')),
}

/** Every second watch finds its version gone, in the stream or as the status by turns. */
export function expiringVersions() {
  let watches = 0
  const intercept = (call, response) => {
    if (!call.watch || ++watches % 2) return false
    if (watches % 4) sendExpired(response)
    else sendStatus(response, { ...statusOf(410, 'too old resource version'), reason: 'Expired' })
    return true
  }
  return gated(intercept, { breakEvery: 2 })
}

export function throttled(oneIn) {
  let calls = 0
  const intercept = (_call, response) => {
    if (++calls % oneIn) return false
    response.writeHead(429, { 'retry-after': '1' }).end('Too many requests, please try again later.\n')
    return true
  }
  return gated(intercept, { breakEvery: 3 })
}

/** The last `seconds` of every `period` are all errors: a load balancer's in plain text, and the server's own. */
export function errorBursts(seconds, period) {
  const start = Date.now()
  let errors = 0
  const intercept = (_call, response) => {
    if (((Date.now() - start) / 1000) % period < period - seconds) return false
    const code = [502, 503, 504, 500][errors++ % 4]
    REFUSALS[code](response)
    return true
  }
  return gated(intercept, { breakEvery: period - seconds / 2 })
}

/** Refuses the first of Helm's requests that `isChosen` holds for, and those of the next `seconds`. */
export function refusingHelm(isChosen, refuse, seconds = 0) {
  const earlier = []
  return gated((call, response) => {
    if (call.ours) return false
    const first = earlier.find(({ refused }) => refused)
    call.refused = first ? call.at < first.at + seconds * 1000 : isChosen(call, earlier)
    earlier.push(call)
    if (call.refused) refuse(response)
    return call.refused
  })
}

/** A credential plugin whose tokens are refused after `seconds`, and which says so in advance only if `announced`. */
export function expiringCredential(seconds, announced) {
  const plugin = `
    const expiry = Date.now() + ${seconds * 1000}
    const status = { token: 'expires-' + expiry, expirationTimestamp: ${announced} ? new Date(expiry) : undefined }
    console.log(JSON.stringify({ apiVersion: 'client.authentication.k8s.io/v1', kind: 'ExecCredential', status }))`
  const exec = {
    apiVersion: 'client.authentication.k8s.io/v1',
    command: process.execPath,
    args: ['-e', plugin],
    interactiveMode: 'Never',
  }
  const intercept = ({ token }, response) => {
    if (Number(token?.replace('expires-', '')) > Date.now()) return false
    REFUSALS[401](response)
    return true
  }
  return gated(intercept, { user: { exec }, breakEvery: seconds })
}

/** For a trial's `during`: takes a relay down, by `refuse` or `silence`, once the release's first pod is running. */
export const outage =
  (how, seconds) =>
  async ({ network, podRunning }) => {
    await podRunning()
    network[how]()
    await sleep(seconds * 1000)
    network.restore()
  }
