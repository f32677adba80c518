import { getEventListeners, once } from 'node:events'
import { createServer } from 'node:net'
import { request } from 'undici'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createAgent } from '../../src/system/agent.ts'
import { listen } from '../support/loopback.ts'

describe.each([
  ['https', 'no proxy', undefined],
  ['https', 'an HTTP proxy', 'http'],
  ['http', 'an HTTP proxy', 'http'],
  ['https', 'a SOCKS proxy', 'socks5'],
])('a connection for %s with %s', (scheme, _, proxyScheme) => {
  /** The server is both the target and the proxy. */
  async function askerOf(server) {
    const { port, stop } = await listen(server)
    onTestFinished(stop)
    const end = new AbortController()
    const proxy = proxyScheme && `${proxyScheme}://127.0.0.1:${port}`
    const dispatcher = createAgent({ proxy, timeoutMs: 600_000, signal: end.signal })
    return { end, ask: () => request(`${scheme}://127.0.0.1:${port}`, { dispatcher }) }
  }

  test('is forgotten once it has failed', async () => {
    const { end, ask } = await askerOf(createServer((socket) => socket.once('data', () => socket.resetAndDestroy())))
    for (let count = 0; count < 3; count++) await expect(ask()).rejects.toThrow()
    await vi.waitFor(() => expect(getEventListeners(end.signal, 'abort')).toEqual([]))
  })

  test('is closed by the signal while it waits for an answer', async () => {
    const server = createServer()
    const { end, ask } = await askerOf(server)
    const asking = ask()
    const [socket] = await once(server, 'connection')
    await once(socket, 'data')
    end.abort()
    await Promise.all([once(socket, 'close'), expect(asking).rejects.toThrow()])
  })
})
