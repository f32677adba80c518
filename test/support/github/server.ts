import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { listen } from '../loopback.ts'
import { account, makeRepository } from './repository.ts'
import { route } from './routes.ts'
import { Refusal } from './shapes.ts'

const TOKEN = 'ghs_tokenOfTheJob'
const REPOSITORY_ID = 4242
const API_VERSIONS = ['2022-11-28', '2026-03-10']

type Access = 'none' | 'read' | 'write'
/** By default an installation token that may write all. As in a workflow, naming one permission drops the other. */
type Token = {
  personal?: boolean
  login?: string
  push?: boolean
  permissions?: { 'pull-requests'?: Access; issues?: Access }
}
type Request = { method: string; path: string; query: object; headers: object; body?: unknown; status?: number }
type Fault = {
  when?: (request: Request) => boolean
  times?: number
  how: 'rate-limit' | 'secondary-rate-limit' | 500 | 502 | 503 | 'write-then-502' | 'reset' | 'cut' | 'hang'
  /** Of a rate limit: 403 or 429, and the wait. A secondary limit with `seconds: null` has no `retry-after`. */
  status?: 403 | 429
  seconds?: number | null
}

const rateHeaders = (remaining: number, seconds = 3600) => ({
  'x-ratelimit-limit': 1000,
  'x-ratelimit-remaining': remaining,
  'x-ratelimit-used': 1000 - remaining,
  'x-ratelimit-reset': Math.ceil(Date.now() / 1000) + seconds,
  'x-ratelimit-resource': 'core',
})

function rateLimit({ how, status = 403, seconds }: Fault) {
  if (how === 'rate-limit')
    return new Refusal(status, 'API rate limit exceeded for installation ID 1.', { headers: rateHeaders(0, seconds) })
  const message = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.'
  return new Refusal(status, message, { headers: seconds === null ? {} : { 'retry-after': seconds ?? 60 } })
}

/** As on GitHub, the links name the repository by its id, and the list of issues has no last page. */
function paged(items: unknown[], address: string, query) {
  const [page, size] = [Number(query.page ?? 1), Math.min(Number(query.per_page ?? 30), 100)]
  const last = Math.ceil(items.length / size)
  const links = Object.entries({
    prev: page > 1 && page - 1,
    next: page < last && page + 1,
    last: page < last && !address.endsWith('/issues') && last,
    first: page > 1 && 1,
  })
    .filter(([, to]) => to)
    .map(([rel, to]) => `<${address}?${new URLSearchParams({ ...query, page: to })}>; rel="${rel}"`)
  return [items.slice((page - 1) * size, page * size), links.length > 0 ? { link: links.join(', ') } : {}]
}

/** GitHub's REST API on loopback, for one private repository. `violations` has each request that broke its rules. */
export async function startGitHub({
  repository = 'acme/charts',
  prefix = '',
  tokens = {} as Record<string, Token>,
} = {}) {
  const github = Object.assign(makeRepository(repository), {
    token: TOKEN,
    tokens: { [TOKEN]: {}, ...tokens } as Record<string, Token>,
    requests: [] as Request[],
    violations: [] as string[],
  })
  const faults: Fault[] = []

  function authenticate(headers) {
    if (!headers['user-agent'])
      throw new Refusal(403, 'Request forbidden by administrative rules: no User-Agent header.', { violation: true })
    const version = headers['x-github-api-version']
    if (version && !API_VERSIONS.includes(version))
      throw new Refusal(400, `The API version "${version}" is not supported.`, { violation: true })
    if (!headers.authorization) throw new Refusal(401, 'Requires authentication', { violation: true })
    const token = github.tokens[/^(?:bearer|token) (\S+)$/i.exec(headers.authorization)?.[1]]
    if (!token) throw new Refusal(401, 'Bad credentials')
    const login = token.personal ? 'maintainer' : 'github-actions[bot]'
    return { login, push: true, permissions: { 'pull-requests': 'write', issues: 'write' }, ...token }
  }

  function answer(request: Request, underPrefix: boolean) {
    const { method, path, query, headers, body } = request
    const caller = authenticate(headers)
    if (typeof body === 'string') throw new Refusal(400, 'Problems parsing JSON', { violation: true })
    if (underPrefix && method === 'GET' && path === '/user') {
      if (!caller.personal) throw new Refusal(403, 'Resource not accessible by integration')
      return [200, account(caller.login)]
    }
    const roots = [`/repos/${repository}`, `/repositories/${REPOSITORY_ID}`]
    const root = roots.find((each) => path.toLowerCase().startsWith(`${each.toLowerCase()}/`))
    if (!underPrefix || !root) throw new Refusal(404, 'Not Found', { violation: true })
    const [api, byId] = roots.map((each) => `http://${headers.host}${prefix}${each}`)
    const rest = path.slice(root.length)
    const [status, result] = route(github, { method, path: rest, query, body, caller, api })
    return Array.isArray(result) ? [status, ...paged(result, byId + rest, query)] : [status, result]
  }

  function refused({ method, path }: Request, error) {
    const { status = 500, message, errors, headers, violation = true } = error
    if (violation) github.violations.push(`${method} ${path}: ${message}${errors ? ` ${JSON.stringify(errors)}` : ''}`)
    return [
      status,
      { message, errors, documentation_url: 'https://docs.github.com/rest', status: `${status}` },
      headers,
    ]
  }

  async function serve(incoming, response) {
    const { pathname, searchParams } = new URL(`http://127.0.0.1${incoming.url}`)
    const underPrefix = pathname.startsWith(`${prefix}/`)
    const request: Request = {
      method: incoming.method,
      path: underPrefix ? pathname.slice(prefix.length) : pathname,
      query: Object.fromEntries(searchParams),
      headers: incoming.headers,
      body: (await text(incoming).catch(() => '')) || undefined,
    }
    try {
      request.body &&= JSON.parse(request.body)
    } catch {
      // The body stays text, which `answer` refuses.
    }
    github.requests.push(request)
    const fault = faults.find(({ when, times }) => times > 0 && when(request))
    if (fault) fault.times--
    const how = fault?.how
    if (how === 'hang') return
    if (how === 'reset') return incoming.socket.resetAndDestroy()
    const outage = (status: number) => {
      request.status = status
      response.writeHead(status, { 'content-type': 'text/html' })
      response.end("<!DOCTYPE html>\n<html>\n<title>Unicorn!</title>\n<p>We couldn't respond in time.</p>\n</html>\n")
    }
    if (typeof how === 'number') return outage(how)
    let reply = []
    try {
      if (how?.endsWith('rate-limit')) throw rateLimit(fault)
      reply = answer(request, underPrefix)
    } catch (error) {
      reply = refused(request, error)
    }
    if (how === 'write-then-502') return outage(502)
    const [status, body, headers] = reply
    request.status = status
    response.writeHead(status, {
      ...(body && { 'content-type': 'application/json; charset=utf-8' }),
      ...rateHeaders(Math.max(1, 1000 - github.requests.length)),
      ...headers,
    })
    if (how === 'cut') response.write('[{', () => response.destroy())
    else response.end(JSON.stringify(body))
  }

  const { port, stop } = await listen(createServer(serve))
  return Object.assign(github, {
    url: `http://127.0.0.1:${port}${prefix}`,
    stop,
    /** Without `when` it takes every request, and without `times` it lasts. */
    fail: (fault: Fault) => void faults.push({ when: () => true, times: Number.POSITIVE_INFINITY, ...fault }),
  })
}
