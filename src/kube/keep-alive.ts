import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { type ClientHttp2Stream, constants, type Http2Session, type OutgoingHttpHeaders } from 'node:http2'

const STREAM_CREATED = 'http2.client.stream.created'

interface PingListener {
  answered(): void
  /** The server, or what stands in front of it, ignores pings or wants fewer of them. */
  refused(): void
}

/**
 * Pings each HTTP/2 connection to `host`, so that a load balancer never takes it for idle. undici's pings cannot be
 * made this frequent: their interval is also their deadline, and a busy API server would lose its connections.
 */
export function keepAlive(host: string, intervalMs: number, listener: PingListener, signal: AbortSignal): void {
  const known = new WeakSet<Http2Session>()
  const onStream = (message: unknown) => {
    const { stream, headers } = message as { stream: ClientHttp2Stream; headers: OutgoingHttpHeaders }
    const { session } = stream
    if (!session || known.has(session) || headers[':authority'] !== host) return
    known.add(session)
    // This ping goes out ahead of the first request, so a server that answers pings answers it first.
    let isIgnored = true
    session.ping(() => {
      isIgnored = false
    })
    stream.once('response', () => isIgnored && listener.refused())
    session.on('goaway', (code) => code === constants.NGHTTP2_ENHANCE_YOUR_CALM && listener.refused())
    const timer = setInterval(() => {
      if (session.closed || session.destroyed) clearInterval(timer)
      else session.ping((error) => error ?? listener.answered())
    }, intervalMs).unref()
  }
  subscribe(STREAM_CREATED, onStream)
  signal.addEventListener('abort', () => unsubscribe(STREAM_CREATED, onStream))
}
