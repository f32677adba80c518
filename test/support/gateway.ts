import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import http2, { type Http2ServerResponse } from 'node:http2'
import https from 'node:https'
import { type Duplex, pipeline } from 'node:stream'
import tls from 'node:tls'
import { base64, selfSigned } from './certificate.ts'
import type { testCluster } from './kubeconfig.ts'
import { listen } from './loopback.ts'

export interface Call {
  at: number
  method: string
  url: string
  /** Sent by helm-verify itself, and not by Helm or kubectl. */
  ours: boolean
  watch: boolean
  bytes: number
  token?: string
  refused?: boolean
}

export type Intercept = (call: Call, response: Http2ServerResponse) => boolean | undefined

export function statusOf(code: number, message = `injected ${code}`, details?: object) {
  return { kind: 'Status', apiVersion: 'v1', status: 'Failure', code, message, details }
}

/** Answers as the API server does when it refuses a request. */
export function sendStatus<Status extends { code: number }>(
  response: Http2ServerResponse,
  status: Status,
  headers: OutgoingHttpHeaders = {},
) {
  response.writeHead(status.code, { 'content-type': 'application/json', ...headers })
  response.end(JSON.stringify(status))
}

/** Ends a watch as the API server does when its version has left the cache. */
export function sendExpired(response: Http2ServerResponse) {
  const object = { ...statusOf(410, 'too old resource version: 1 (2)'), reason: 'Expired' }
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'application/json' })
  response.end(`${JSON.stringify({ type: 'ERROR', object })}\n`)
}

/**
 * Terminates TLS in front of the test cluster, so that it can read requests and answer in the server's place.
 * `intercept(call, response)` returns true when it has answered.
 */
export async function startGateway(
  { cluster, user, address }: ReturnType<typeof testCluster>,
  intercept: Intercept = () => false,
) {
  const pem = (data: string) => Buffer.from(data, 'base64')
  const identity = {
    ca: pem(cluster['certificate-authority-data']),
    cert: pem(user['client-certificate-data']),
    key: pem(user['client-key-data']),
  }
  const agent = new https.Agent({ keepAlive: true, ...identity })
  const certificate = selfSigned()
  const calls: Call[] = []
  const watches = new Set<Http2ServerResponse>()

  const server = http2.createSecureServer({ ...certificate, allowHTTP1: true }, (request, response) => {
    const { authorization, host: _host, ...headers } = withoutHopHeaders(request.headers)
    const call = {
      at: Date.now(),
      method: request.method,
      url: request.url,
      ours: headers['user-agent'] === 'helm-verify',
      watch: /[?&]watch=(true|1)/.test(request.url),
      bytes: 0,
      token: authorization?.replace('Bearer ', ''),
    }
    calls.push(call)
    if (intercept(call, response)) return
    let answered: IncomingMessage | undefined
    const upstream = https.request({ ...address, agent, method: call.method, path: call.url, headers }, (answer) => {
      if (response.stream?.destroyed) return void upstream.destroy()
      answered = answer
      response.writeHead(answer.statusCode ?? 502, withoutHopHeaders(answer.headers))
      if (call.watch) watches.add(response)
      pipeline(answer, response, () => {})
      answer.on('data', (chunk) => {
        call.bytes += chunk.length
      })
    })
    upstream.on('error', () => response.destroy())
    response.on('close', () => {
      watches.delete(response)
      if (!answered?.complete) upstream.destroy()
    })
    request.pipe(upstream)
  })

  const { port, stop } = await listen(server)
  return {
    port,
    calls,
    cluster: { server: `https://127.0.0.1:${port}`, 'certificate-authority-data': base64(certificate.cert) },
    /** Breaks every open watch, so that its client has to ask again. */
    breakWatches() {
      for (const response of watches) response.destroy(new Error('broken on purpose'))
    },
    /** Lets an exec or a port-forward through from now on, uncounted. */
    passWebSockets() {
      server.on(
        'upgrade',
        ({ url, headers: { authorization: _token, ...headers } }: IncomingMessage, socket: Duplex) => {
          const upstream = tls.connect({ ...address, ...identity })
          const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
          upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`)
          pipeline(socket, upstream, socket, () => {})
        },
      )
    },
    stop() {
      stop()
      agent.destroy()
    },
  }
}

function withoutHopHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const kept = Object.entries(headers).filter(([name]) => !/^(:|connection$|keep-alive$|transfer-encoding$)/.test(name))
  return Object.fromEntries(kept)
}
