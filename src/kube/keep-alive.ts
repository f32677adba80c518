import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { ClientHttp2Stream, Http2Session, OutgoingHttpHeaders } from 'node:http2'

const STREAM_CREATED = 'http2.client.stream.created'

/**
 * Pings each HTTP/2 connection to `host`, so that a load balancer never takes it for idle. undici's pings cannot be
 * made this frequent: their interval is also their deadline, and a busy API server would lose its connections.
 */
export function keepAlive(host: string, intervalMs: number, onAnswer: () => void, signal: AbortSignal): void {
  const known = new WeakSet<Http2Session>()
  const onStream = (message: unknown) => {
    const { stream, headers } = message as { stream: ClientHttp2Stream; headers: OutgoingHttpHeaders }
    const { session } = stream
    if (!session || known.has(session) || headers[':authority'] !== host) return
    known.add(session)
    const timer = setInterval(() => {
      if (session.closed || session.destroyed) clearInterval(timer)
      else session.ping((error) => error ?? onAnswer())
    }, intervalMs).unref()
  }
  subscribe(STREAM_CREATED, onStream)
  signal.addEventListener('abort', () => unsubscribe(STREAM_CREATED, onStream))
}
