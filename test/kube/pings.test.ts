import tls from 'node:tls'
import { expect, onTestFinished, test } from 'vitest'
import { openCluster } from '../../src/cluster/open.ts'
import { findHelm } from '../../src/cluster/tools.ts'
import { testHost } from '../cluster/host.ts'
import { writeKubeconfig } from '../support/kubeconfig.ts'
import { listen } from '../support/loopback.ts'
import { CERTIFICATE, CONFIG_MAPS, observe, scriptedApi, until } from './scripted-api.ts'

const PREFACE_BYTES = 24
const PING = 6
const ENHANCE_YOUR_CALM = 11

/** A front end that passes on all but the client's HTTP/2 pings. */
async function ignoringPings(server) {
  const front = tls.createServer({ ...CERTIFICATE, ALPNProtocols: ['h2', 'http/1.1'] }, (client) => {
    const options = { ca: CERTIFICATE.cert, ALPNProtocols: [client.alpnProtocol] }
    const upstream = tls.connect(server.relay.port, '127.0.0.1', options).on('error', () => {})
    upstream.pipe(client.on('error', () => {}))
    if (client.alpnProtocol !== 'h2') return client.pipe(upstream)
    let [held, isFrame] = [Buffer.alloc(0), false]
    const nextSize = () => (isFrame ? 9 + held.readUIntBE(0, 3) : PREFACE_BYTES)
    client.on('data', (bytes) => {
      held = Buffer.concat([held, bytes])
      while (held.length >= 9 && held.length >= nextSize()) {
        if (!isFrame || held[3] !== PING) upstream.write(held.subarray(0, nextSize()))
        held = held.subarray(nextSize())
        isFrame = true
      }
    })
  })
  const { port, stop } = await listen(front)
  onTestFinished(stop)
  return { ...server.cluster, server: `https://127.0.0.1:${port}` }
}

const bothProtocols = () => scriptedApi({ tls: { allowHTTP1: true } })
const protocolsOf = (server) => server.requests.map(({ incoming }) => incoming.httpVersion)

test('behind a front end that ignores pings, a followed log is not cut', async () => {
  const server = await bothProtocols()
  const api = server.connect({ cluster: await ignoringPings(server), timing: { ping: 50, silence: 500 } })
  await api.list(CONFIG_MAPS)
  server.script.push((response) => response.write('first ', () => setTimeout(() => response.end('last'), 800)))
  const chunks = []
  const request = { namespace: 'ns', pod: 'p', container: 'c', follow: true }
  await api.log(request, (chunk) => chunks.push(chunk), new AbortController().signal)
  expect([chunks.join(''), ...protocolsOf(server)]).toEqual(['first last', '2.0', '1.1'])
})

test('one that wants fewer pings is left alone after its first complaint', async () => {
  const server = await bothProtocols()
  const seen = observe(server.connect())
  await server.watching()
  const { session } = server.requests.at(-1).incoming.stream
  session.goaway(ENHANCE_YOUR_CALM, 0, Buffer.from('too_many_pings'))
  await until(() => expect(protocolsOf(server)).toEqual(['2.0', '2.0', '1.1']))
  server.store.put('a')
  await until(() => expect(seen.told).toEqual(['put a']))
})

test.for([true, false])('Helm keeps HTTP/2 only if pings are answered (%s)', async (isAnswered) => {
  const server = await bothProtocols()
  const path = writeKubeconfig(server.folder, isAnswered ? server.cluster : await ignoringPings(server))
  const host = testHost({ PATH: process.env.PATH })
  const helm = await findHelm(host)
  const { api } = await openCluster({ type: 'existing', kubeconfig: { path } }, host, {})
  onTestFinished(api.close)
  await api.list(CONFIG_MAPS)
  expect(helm.env.DISABLE_HTTP2).toBe(isAnswered ? undefined : 'true')
})
