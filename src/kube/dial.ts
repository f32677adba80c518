import { once } from 'node:events'
import net from 'node:net'
import tls from 'node:tls'
import { ApiError } from './api.ts'
import type { Credential } from './credentials.ts'
import { asApiError } from './errors.ts'
import { loadHttp } from './exchange.ts'
import type { Endpoint } from './kubeconfig.ts'

const DEFAULT_PORTS: Record<string, number> = { 'https:': 443, 'socks5:': 1080, 'socks5h:': 1080 }
const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_OSSL|WRONG_VERSION_NUMBER/

/** Opens a socket to the API server, through its proxy if it has one. Aborting gives up, and leaves nothing open. */
export async function dial(endpoint: Endpoint, credential: Credential, signal: AbortSignal): Promise<net.Socket> {
  const layers: net.Socket[] = []
  const opened = async (socket: net.Socket, event: string) => {
    layers.push(socket)
    // Whoever uses the socket hears of its errors through the request or session on it.
    socket.on('error', () => {})
    await once(socket, event, { signal })
    return socket
  }
  const secured = (socket: net.Socket, name: string, options: tls.ConnectionOptions = {}) => {
    const peer = { host: name, servername: net.isIP(name) ? '' : name }
    return opened(tls.connect({ socket, ...peer, ...trustOf(endpoint), ...options }), 'secureConnect')
  }

  try {
    const { server, proxyUrl } = endpoint
    const proxy = proxyUrl ? new URL(proxyUrl) : undefined
    let socket = await opened(net.connect({ ...addressOf(proxy ?? server), noDelay: true }), 'connect')
    socket.setKeepAlive(true, 5000)
    if (proxy?.protocol === 'https:') socket = await secured(socket, addressOf(proxy).host)
    if (proxy) await (proxy.protocol.startsWith('socks') ? socksTunnel : httpTunnel)(socket, proxy, server, signal)
    if (server.protocol !== 'https:') return socket
    return await secured(socket, endpoint.serverName || addressOf(server).host, {
      cert: credential.cert,
      key: credential.key,
      ALPNProtocols: ['h2', 'http/1.1'],
    })
  } catch (error) {
    for (const socket of layers) socket.destroy()
    const permanent = UNTRUSTED.test(String((error as NodeJS.ErrnoException).code))
    const reason = signal.aborted ? 'no answer' : asApiError(error).message.trim()
    throw new ApiError(`cannot connect to ${endpoint.server.origin}: ${reason}`, undefined, {
      permanent,
      unreachable: true,
    })
  }
}

/** As in Go: the same for a proxy as for the server, and with no authority named, the machine's own count too. */
function trustOf({ ca, insecure }: Endpoint): tls.ConnectionOptions {
  if (insecure) return { rejectUnauthorized: false }
  return { ca: ca ?? [...tls.getCACertificates('default'), ...tls.getCACertificates('system')] }
}

function addressOf(url: URL): { host: string; port: number } {
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port) || (DEFAULT_PORTS[url.protocol] ?? 80) }
}

async function httpTunnel(socket: net.Socket, proxy: URL, server: URL, signal: AbortSignal): Promise<void> {
  const target = `${server.hostname}:${addressOf(server).port}`
  const login = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`
  const headers = {
    host: target,
    connection: 'keep-alive',
    ...(proxy.username && { 'proxy-authorization': `Basic ${Buffer.from(login).toString('base64')}` }),
  }
  const tunnel = loadHttp().request({ method: 'CONNECT', path: target, headers, createConnection: () => socket })
  tunnel.on('error', () => {}).end()
  const [{ statusCode }] = await once(tunnel, 'connect', { signal })
  if (statusCode !== 200) throw new Error(`the proxy ${proxy.host} answered ${statusCode}`)
}

async function socksTunnel(socket: net.Socket, proxy: URL, server: URL, signal: AbortSignal): Promise<void> {
  const { SocksClient } = await import('socks')
  const client = new SocksClient({
    command: 'connect',
    destination: addressOf(server),
    proxy: {
      ...addressOf(proxy),
      type: 5,
      userId: decodeURIComponent(proxy.username),
      password: decodeURIComponent(proxy.password),
    },
  })
  client.on('error', () => {}).connect(socket)
  await once(client, 'established', { signal })
}
