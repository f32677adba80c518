import { addAbortListener } from 'node:events'
import { Socket } from 'node:net'
import { type ConnectionOptions, getCACertificates } from 'node:tls'
import { Agent, buildConnector, type Dispatcher, Pool, ProxyAgent, Socks5ProxyAgent } from 'undici'

export type TlsOptions = Pick<ConnectionOptions, 'ca' | 'cert' | 'key' | 'servername' | 'rejectUnauthorized'>

interface AgentOptions {
  /** An http, https or socks5 URL. */
  proxy?: string
  tls?: TlsOptions
  /** For each step of opening a connection. */
  timeoutMs: number
  /** Closes every socket, also one that is still being opened. */
  signal: AbortSignal
  /** Makes the client of each connection. */
  factory?: Pool.Options['factory']
  http1?: true
}

/** An undici agent that trusts the certificates that a Go program, and so Helm, would trust. */
export function createAgent({ proxy, tls = {}, timeoutMs, signal, factory, http1 }: AgentOptions): Dispatcher {
  const common = {
    ca: tls.ca ?? [...getCACertificates('default'), ...getCACertificates('system')],
    rejectUnauthorized: tls.rejectUnauthorized ?? true,
    // Node alone wants a self-signed root, and Rancher's kubeconfigs hold an intermediate.
    allowPartialTrustChain: true,
    keepAliveInitialDelay: 5000,
    timeout: timeoutMs,
  }
  const toServer = { ...tls, ...common, ...(http1 ? { allowH2: false } : { preferH2: true }) }
  const pool = (origin: string | URL, { connect, ...options }: Pool.Options) =>
    new Pool(origin, { factory, ...options, connect: closedBy(signal, connect as buildConnector.connector) })
  if (!proxy) return new Agent({ factory: pool, connect: buildConnector(toServer) })
  if (proxy.startsWith('socks')) {
    const socks = { connect: closedBy(signal, buildConnector(common)), connectTimeout: timeoutMs }
    const tunnels = new Socks5ProxyAgent(proxy.replace(/^socks5h:/, 'socks5:'), socks)
    return new Agent({ factory: pool, connect: throughSocks(tunnels as SocksTunnels, buildConnector(toServer)) })
  }
  return new ProxyAgent({
    uri: proxy,
    factory: pool,
    requestTls: toServer,
    proxyTls: { ...common, allowH2: false },
    clientFactory: (origin, options) => pool(origin, { ...options, factory: undefined, headersTimeout: timeoutMs }),
  })
}

/**
 * Node's own `signal` option keeps each socket in memory for as long as the signal lives, and an outage makes many. A
 * connector that opens a tunnel returns no socket: the tunnel closes with the socket to its proxy.
 */
function closedBy(signal: AbortSignal, connect: buildConnector.connector): buildConnector.connector {
  return (target, done) => {
    const socket: unknown = connect(target, done)
    if (socket instanceof Socket)
      socket.once('close', addAbortListener(signal, () => socket.destroy(signal.reason))[Symbol.dispose])
    // undici destroys it if the request that it is for is aborted.
    return socket
  }
}

type SocksTunnels = Socks5ProxyAgent & { createSocks5Connection(host: string, port: number): Promise<Socket> }

/** undici's SOCKS agent takes no options for its own connections, so they would have no HTTP/2 and no pings. */
function throughSocks(tunnels: SocksTunnels, secure: buildConnector.connector): buildConnector.connector {
  return (target, done) => {
    const isTls = target.protocol === 'https:'
    tunnels
      .createSocks5Connection(target.hostname, Number(target.port) || (isTls ? 443 : 80))
      .then((httpSocket) => (isTls ? secure({ ...target, httpSocket }, done) : done(null, httpSocket)))
      .catch((error) => done(error, null))
  }
}
