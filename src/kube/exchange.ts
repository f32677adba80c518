import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { asApiError } from './errors.ts'

/** One request, and what to do with its answer as it arrives. */
export interface Exchange {
  method: string
  url: URL
  headers: Record<string, string | string[]>
  body?: string
  signal: AbortSignal
  onHead(status: number, retryAfter: string | undefined): void
  /** Throwing ends the exchange with that error. */
  onChunk(chunk: Buffer): void
}

/** Importing node:http as an ES module touches its WebSocket getter, which loads all of undici. */
export function loadHttp() {
  return process.getBuiltinModule('node:http')
}

/**
 * The HTTP/1.1 way, for servers that offer nothing else. The socket is used once, as there is no telling whether one
 * that has lain idle is still alive.
 */
export async function exchangeOnce(socket: Socket, exchange: Exchange): Promise<void> {
  const { method, url, signal } = exchange
  try {
    const http = loadHttp()
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = { ...exchange.headers, host: url.host }
      const options = { method, path: url.pathname + url.search, headers, signal, createConnection: () => socket }
      http.request(options, resolve).on('error', reject).end(exchange.body)
    })
    exchange.onHead(response.statusCode ?? 0, response.headers['retry-after'])
    for await (const chunk of response) exchange.onChunk(chunk)
  } catch (error) {
    throw asApiError(error)
  } finally {
    socket.destroy()
  }
}
