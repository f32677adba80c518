import type { Http2ServerResponse } from 'node:http2'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Call, type Intercept, sendExpired, sendStatus, startGateway, statusOf } from '../gateway.ts'
import { testCluster, writeKubeconfig } from '../kubeconfig.ts'
import { type RelayFaults, startRelay } from '../relay.ts'
import { makeWorkspace } from '../workspace.ts'
import type { During } from './trial.ts'

// Each of these starts a faulty way to the test cluster, for Helm and the observer alike, and gives its kubeconfig.

export async function relayed(faults: RelayFaults = {}) {
  const { cluster, user, address } = testCluster()
  const relay = await startRelay(address, faults)
  const server = `https://127.0.0.1:${relay.port}`
  return { ...relay, kubeconfig: writeKubeconfig(makeWorkspace(), { ...cluster, server }, user) }
}

/** An open watch is past anyone's refusing, so with `breakEvery` (in seconds) they have to be asked for again. */
export async function gated(
  intercept: Intercept,
  { user = { token: 'not-checked' }, breakEvery = 0 }: { user?: object; breakEvery?: number } = {},
) {
  const gateway = await startGateway(testCluster(), intercept)
  const breaker = breakEvery ? setInterval(gateway.breakWatches, breakEvery * 1000) : undefined
  const stop = () => {
    clearInterval(breaker)
    gateway.stop()
  }
  return { ...gateway, stop, kubeconfig: writeKubeconfig(makeWorkspace(), gateway.cluster, user) }
}

type Refusal = (response: Http2ServerResponse) => void

const ofLoadBalancer =
  (code: number): Refusal =>
  (response) =>
    response.writeHead(code, { 'content-type': 'text/plain' }).end('upstream connect error')

export const REFUSALS = {
  500: (response) => sendStatus(response, statusOf(500, 'etcdserver: request timed out')),
  502: ofLoadBalancer(502),
  503: ofLoadBalancer(503),
  504: ofLoadBalancer(504),
  401: (response) => sendStatus(response, { ...statusOf(401, 'Unauthorized'), reason: 'Unauthorized' }),
  reset: (response) => response.destroy(new Error('broken on purpose')),
} satisfies Record<string, Refusal>

/** Every second watch finds its version gone, in the stream or as the status by turns. */
export function expiringVersions() {
  let watches = 0
  const intercept: Intercept = (call, response) => {
    if (!call.watch || ++watches % 2) return false
    if (watches % 4) sendExpired(response)
    else sendStatus(response, { ...statusOf(410, 'too old resource version'), reason: 'Expired' })
    return true
  }
  return gated(intercept, { breakEvery: 2 })
}

export function throttled(oneIn: number) {
  let calls = 0
  const intercept: Intercept = (_call, response) => {
    if (++calls % oneIn) return false
    response.writeHead(429, { 'retry-after': '1' }).end('Too many requests, please try again later.\n')
    return true
  }
  return gated(intercept, { breakEvery: 3 })
}

/** The last `seconds` of every `period` are all errors: a load balancer's in plain text, and the server's own. */
export function errorBursts(seconds: number, period: number) {
  const start = Date.now()
  let errors = 0
  const intercept: Intercept = (_call, response) => {
    if (((Date.now() - start) / 1000) % period < period - seconds) return false
    const code = ([502, 503, 504, 500] as const)[errors++ % 4] ?? 500
    REFUSALS[code](response)
    return true
  }
  return gated(intercept, { breakEvery: period - seconds / 2 })
}

/** Refuses the first of Helm's requests that `isChosen` holds for, and those of the next `seconds`. */
export function refusingHelm(isChosen: (call: Call, earlier: Call[]) => boolean, refuse: Refusal, seconds = 0) {
  const earlier: Call[] = []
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
export function expiringCredential(seconds: number, announced: boolean) {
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
  const intercept: Intercept = ({ token }, response) => {
    if (Number(token?.replace('expires-', '')) > Date.now()) return false
    REFUSALS[401](response)
    return true
  }
  return gated(intercept, { user: { exec }, breakEvery: seconds })
}

/** For a trial's `during`: takes a relay down, by `refuse` or `silence`, once the release's first pod is running. */
export const outage =
  (how: 'refuse' | 'silence', seconds: number): During<Awaited<ReturnType<typeof relayed>>> =>
  async ({ network, podRunning }) => {
    await podRunning()
    network[how]()
    await sleep(seconds * 1000)
    network.restore()
  }
