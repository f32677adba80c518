import type { Readable } from 'node:stream'
import { request } from 'undici'
import { createAgent } from './agent.ts'
import { proxyFor } from './proxy.ts'
import { retry } from './retry.ts'

const ATTEMPTS = 3
const MAX_REDIRECTS = 10
const SILENCE_MS = 30_000

/** An answer that trying again would not change. */
class RefusedError extends Error {}

interface Options {
  env: NodeJS.ProcessEnv
  signal: AbortSignal
}

/** Hands the body to `consume`, with the URL that redirects led to, and starts over after a fault of the network or the server. */
export function fetchBody<Result>(
  url: string,
  { env, signal }: Options,
  consume: (body: Readable, url: URL) => Promise<Result>,
): Promise<Result> {
  const attempt = async () => {
    const done = new AbortController()
    try {
      return await consume(...(await open(new URL(url), { env, signal: AbortSignal.any([signal, done.signal]) })))
    } finally {
      done.abort()
    }
  }
  return retry(attempt, {
    attempts: ATTEMPTS,
    pauseMs: (error, failures) => (error instanceof RefusedError ? undefined : 250 * 4 ** (failures - 1)),
    signal,
  })
}

/** Redirects are followed here, since each host may have another proxy and none may lead away from HTTPS. */
async function open(url: URL, { env, signal }: Options, redirects = 0): Promise<[Readable, URL]> {
  const login = url.username && `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`
  const { statusCode, headers, body } = await request(url, {
    dispatcher: createAgent({ proxy: proxyFor(url, env), timeoutMs: SILENCE_MS, signal }),
    headers: {
      'user-agent': 'helm-verify',
      ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
    },
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
    signal,
  })
  // A body that is left unread fails when its connection is closed.
  body.on('error', () => {})
  if (statusCode === 200) return [body, url]
  if (statusCode >= 300 && statusCode < 400 && typeof headers.location === 'string') {
    const next = new URL(headers.location, url)
    if (redirects === MAX_REDIRECTS) throw new RefusedError('too many redirects')
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new RefusedError('a redirect away from HTTPS')
    return open(next, { env, signal }, redirects + 1)
  }
  const message = `HTTP ${statusCode} from ${url.host}`
  throw statusCode >= 500 || statusCode === 429 ? new Error(message) : new RefusedError(message)
}
