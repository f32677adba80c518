import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import { proxyFor } from './proxy.ts'

const TRIES = 3
const MAX_REDIRECTS = 10
const SILENCE_MS = 30_000

/** An answer that trying again would not change. */
class RefusedError extends Error {}

interface Options {
  env: NodeJS.ProcessEnv
  signal: AbortSignal
}

/** Hands the body to `consume`, and starts over after a fault of the network or the server. */
export async function fetchBody<Result>(
  url: string,
  options: Options,
  consume: (body: IncomingMessage) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await consume(await open(new URL(url), options))
    } catch (error) {
      options.signal.throwIfAborted()
      if (error instanceof RefusedError || attempt === TRIES) throw error
      await sleep(250 * 4 ** (attempt - 1), undefined, { signal: options.signal })
    }
  }
}

async function open(url: URL, options: Options, redirects = 0): Promise<IncomingMessage> {
  const response = await request(url, options)
  const { statusCode: status = 0, headers } = response
  if (status === 200) return response
  response.destroy()
  if (status >= 300 && status < 400 && headers.location) {
    const next = new URL(headers.location, url)
    if (redirects === MAX_REDIRECTS) throw new RefusedError('too many redirects')
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new RefusedError('a redirect away from HTTPS')
    return open(next, options, redirects + 1)
  }
  const message = `HTTP ${status} from ${url.host}`
  throw status >= 500 || status === 429 ? new Error(message) : new RefusedError(message)
}

/** Not `fetch`, which heeds proxy variables only if Node was started with a flag. */
function request(url: URL, { env, signal }: Options): Promise<IncomingMessage> {
  const client = url.protocol === 'https:' ? https : http
  const proxy = proxyFor(url, env)
  const agent = new client.Agent({ proxyEnv: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy } })
  return new Promise((resolve, reject) => {
    const outgoing = client.get(
      url,
      { agent, signal, timeout: SILENCE_MS, headers: { 'user-agent': 'helm-verify' } },
      resolve,
    )
    outgoing.on('error', reject)
    outgoing.on('timeout', () => outgoing.destroy(new Error(`${url.host} was silent for ${SILENCE_MS / 1000} s`)))
  })
}
