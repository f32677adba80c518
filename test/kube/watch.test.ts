import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { statusOf } from '../support/gateway.ts'
import { CONFIG_MAPS, observe, refuse, scriptedApi, until } from './scripted-api.ts'

const QUICK_PINGS = { ping: 100, silence: 400 }

async function watched(options = {}, names = ['a']) {
  const server = await scriptedApi(options)
  for (const name of names) server.store.put(name)
  const api = server.connect(options)
  const seen = observe(api)
  await server.watching()
  return { server, store: server.store, api, seen }
}

const inStream = (status) => (response) => response.end(`${JSON.stringify({ type: 'ERROR', object: status })}\n`)

describe.each(['h2', 'https', 'http'])('over %s', (protocol) => {
  test('delivers every page of the list, then each change, with its kind', async () => {
    const { store, seen } = await watched({ protocol }, ['a', 'b', 'c'])
    expect(await seen.watch.synced).toBe(true)
    store.put('a', { long: 'é'.repeat(200_000) })
    store.delete('b')
    await until(() => expect(seen.told).toEqual(['initial a', 'initial b', 'initial c', 'put a', 'deleted b']))
    expect(seen.objects.get('a-2')).toEqual({ apiVersion: 'v1', kind: 'ConfigMap', ...store.objects.get('a') })
  })

  test('resumes after a cut, and still sees an object that came and went meanwhile', async () => {
    const { server, store, seen } = await watched({ protocol, timing: { outage: 10_000 } })
    server.relay.cutAll()
    store.put('hook')
    store.delete('hook')
    await until(() => expect(seen.told).toEqual(['initial a', 'put hook', 'deleted hook']))
    expect(server.lists()).toHaveLength(1)
    expect(seen.outages).toEqual([])
  })

  test('notices a connection that was silently dropped', async () => {
    const { server, store, seen } = await watched({ protocol, timing: { ...QUICK_PINGS, shortWatch: 100 } })
    server.relay.dropAll()
    store.put('b')
    await until(() => expect(seen.told).toEqual(['initial a', 'put b']))
  })
})

test('pings keep a quiet connection from being closed as idle', async () => {
  const { server } = await watched({ faults: { idle: 0.5 }, timing: { ping: 100 } })
  await sleep(800)
  expect(server.relay.connections()).toBe(1)
})

test('resumes from a bookmark without delivering it', async () => {
  const { server, store, seen } = await watched()
  store.bookmark()
  for (const response of store.watches) response.end()
  await until(() => expect(server.requests.at(-1).query).toMatchObject({ resourceVersion: '3' }))
  expect(seen.told).toEqual(['initial a'])
})

test.each([
  ['410 in the stream', inStream(statusOf(410, 'too old resource version'))],
  ['410 as the status', refuse(410)],
  ['a version that is too large', inStream(statusOf(504, 'Timeout: Too large resource version: 9, current: 2'))],
  ['an event that is not JSON', (response) => response.end('<html>\n')],
])('lists again after %s, and tells only the difference', async (_name, fault) => {
  const { server, store, seen } = await watched({}, ['same', 'changed', 'replaced', 'removed'])
  server.script.push(fault)
  server.relay.cutAll()
  store.put('changed')
  store.delete('removed')
  store.delete('replaced')
  store.put('replaced')
  await until(() =>
    expect(seen.told.slice(4)).toEqual(['put changed', 'gone replaced', 'put replaced', 'gone removed']),
  )
})

test('starts a list over when its next page has expired', async () => {
  const server = await scriptedApi()
  for (const name of ['a', 'b', 'c']) server.store.put(name)
  server.script.push((response, { query }) => {
    server.store.serve(query, response)
    server.store.delete('a')
    server.store.compact()
  })
  const seen = observe(server.connect())
  expect(await seen.watch.synced).toBe(true)
  expect(seen.told).toEqual(['initial a', 'initial b', 'initial c', 'gone a'])
})

test('waits as long as a 429 asks', async () => {
  const server = await scriptedApi()
  server.script.push((response) => response.writeHead(429, { 'retry-after': '1' }).end('Too many requests'))
  expect(await observe(server.connect()).watch.synced).toBe(true)
  expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(990)
})

test('outlasts a burst of 5xx without listing again', async () => {
  const { server, store, seen } = await watched()
  server.script.push(refuse(500), refuse(502), inStream(statusOf(500)), refuse(503), refuse(504))
  server.relay.cutAll()
  store.put('b')
  await until(() => expect(seen.told).toEqual(['initial a', 'put b']))
  expect(server.lists()).toHaveLength(1)
})

test('does not storm a server that ends every watch at once', async () => {
  const server = await scriptedApi()
  server.always = (response, { query }) => Boolean(query.watch) && response.end()
  await observe(server.connect({ timing: { firstBackoff: 100, longestBackoff: 1000 } })).watch.synced
  await sleep(300)
  expect(server.requests.length).toBeLessThan(8)
})

test.each([400, 401, 403, 404, 405])('is refused by a %i on the first list', async (code) => {
  const server = await scriptedApi()
  server.always = refuse(code, 'no')
  const seen = observe(server.connect())
  expect(await seen.watch.synced).toBe(false)
  expect(seen.refusal).toMatchObject({ status: code, message: 'no' })
  expect(seen.outages).toEqual([])
})

test('outlasts the refusals of a restarting server', async () => {
  const { server, store, seen } = await watched()
  server.script.push(refuse(403), refuse(404), refuse(401), refuse(401))
  server.relay.cutAll()
  store.put('b')
  await until(() => expect(seen.told).toEqual(['initial a', 'put b']))
  expect(seen.refusal).toBeUndefined()
})

test('outlasts them when the restart comes between its list and its watch', async () => {
  const server = await scriptedApi()
  server.script.push((response, { query }) => server.store.serve(query, response), server.relay.cutAll, refuse(403))
  const seen = observe(server.connect())
  await server.watching()
  expect(seen.refusal).toBeUndefined()
})

test('a watch begun during a restart outlasts them too', async () => {
  const server = await scriptedApi()
  server.relay.refuse()
  server.script.push(refuse(403), refuse(404))
  const seen = observe(server.connect())
  await until(() => expect(seen.outages).toHaveLength(1))
  server.relay.restore()
  expect(await seen.watch.synced).toBe(true)
})

test('is refused in the end when its kind is deleted, which is no outage', async () => {
  const { server, store, seen } = await watched({ timing: { warmUp: 200, outage: 100 } })
  store.put('b')
  server.always = refuse(404)
  for (const response of store.watches) response.end()
  await until(() => expect(seen.refusal).toMatchObject({ status: 404 }))
  expect(seen.outages).toEqual([])
})

test('gives up on one kind that always fails while others are served', async () => {
  const { server, api } = await watched({ timing: { warmUp: 100 } })
  server.always = refuse(500, 'conversion webhook failed')
  const broken = observe(api, { ...CONFIG_MAPS, namespace: 'other' })
  expect(await broken.watch.synced).toBe(false)
  expect(broken.refusal.message).toBe('conversion webhook failed')
})

test.each(['refuse', 'silence'])('tells of an outage (%s) once, and of its end when all are back', async (fault) => {
  const { server, store, api, seen } = await watched({ timing: QUICK_PINGS })
  observe(api)
  await until(() => expect(store.watches.size).toBe(2))
  server.relay[fault]()
  await until(() => expect(seen.outages).toHaveLength(1))
  expect(seen.outages[0].since).toBeLessThanOrEqual(Date.now() - 49)
  const before = server.requests.length
  let askedAtEnd = 0
  api.onOutage((outage) => {
    if (!outage) askedAtEnd = server.requests.length - before
  })
  server.relay.restore()
  await until(() => expect(seen.outages).toEqual([expect.objectContaining({ reason: expect.any(String) }), undefined]))
  expect(askedAtEnd).toBe(2)
})

test('an outage ends though other watches keep stumbling', async () => {
  const { server, api, seen } = await watched({ timing: { outage: 300, lag: 0 } })
  server.relay.refuse()
  await until(() => expect(seen.outages).toHaveLength(1))
  server.always = (response, { path, query }) =>
    path.includes('/other/') && query.watch ? refuse(410)(response) : false
  server.relay.restore()
  for (let count = 0; count < 10; count++) observe(api, { ...CONFIG_MAPS, namespace: 'other' })
  await until(() => expect(seen.outages.at(-1)).toBeUndefined())
})

test('one throttled watch among live ones is an outage only when it lasts', async () => {
  const { server, api, seen } = await watched({ timing: { lag: 500 } })
  server.always = refuse(429, 'slow down')
  const from = Date.now()
  observe(api, { ...CONFIG_MAPS, namespace: 'other' })
  await until(() => expect(seen.outages).toMatchObject([{ reason: 'slow down' }]))
  expect(Date.now() - from).toBeGreaterThanOrEqual(500)
})

test('opens another connection for the watches that the first has no room for', async () => {
  const server = await scriptedApi({ tls: { settings: { maxConcurrentStreams: 3 } } })
  const api = server.connect()
  for (let count = 0; count < 7; count++) observe(api)
  await until(() => expect(server.store.watches.size).toBe(7))
  expect(await api.list(CONFIG_MAPS)).toEqual([])
  expect(server.relay.connections()).toBe(3)
})

test('moves to a new connection when the server says it is going away', async () => {
  const { server, store, api, seen } = await watched({ timing: QUICK_PINGS })
  server.requests.at(-1).incoming.stream.session.goaway()
  expect(await api.list(CONFIG_MAPS)).toHaveLength(1)
  await until(() => expect(server.requests.filter(({ query }) => query.watch)).toHaveLength(2))
  store.put('b')
  await until(() => expect(seen.told).toEqual(['initial a', 'put b']))
})

test('all watches share one connection, also after it was cut', async () => {
  const server = await scriptedApi()
  const api = server.connect()
  for (let count = 0; count < 120; count++) observe(api)
  await until(() => expect(server.store.watches.size).toBe(120))
  expect(server.relay.connections()).toBe(1)
  server.relay.cutAll()
  await until(() => expect(server.requests.filter(({ query }) => query.watch)).toHaveLength(240))
  expect(server.relay.connections()).toBe(2)
})

test('over HTTP/1.1 a watch that has ended is renewed on the same connection', async () => {
  const { server, store } = await watched({ protocol: 'https' })
  const opened = server.relay.connections()
  for (let renewals = 1; renewals <= 10; renewals++) {
    store.bookmark()
    for (const response of store.watches) store.watches.delete(response.end())
    await server.watching()
  }
  // The next request can be sent just before undici has freed the last one's connection.
  expect(server.relay.connections()).toBeLessThanOrEqual(opened + 1)
})

test('a followed log outlasts a GOAWAY, while the watch beside it moves', async () => {
  const { server, api } = await watched({ timing: QUICK_PINGS })
  const log = {}
  const chunks = []
  server.script.push((response, { incoming }) => {
    log.response = response
    response.write('first ', () => incoming.stream.session.goaway())
  })
  const request = { namespace: 'ns', pod: 'p', container: 'c', follow: true }
  const ended = api.log(request, (chunk) => chunks.push(chunk), new AbortController().signal)
  await until(() => expect(server.requests.filter(({ query }) => query.watch)).toHaveLength(2))
  server.relay.cutNewest()
  await until(() => expect(server.requests.filter(({ query }) => query.watch)).toHaveLength(3))
  log.response.end('last')
  await ended
  expect(chunks.join('')).toBe('first last')
  expect(server.requests.filter(({ query }) => query.follow)).toHaveLength(1)
})

test('a handler that throws is reported, and gets what follows', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  const server = await scriptedApi()
  const put = vi.fn(() => {
    throw new Error('a bug')
  })
  server.store.put('a')
  server.connect().watch(CONFIG_MAPS, { put })
  await server.watching()
  server.store.put('b')
  await until(() => expect(put).toHaveBeenCalledTimes(2))
  expect(warn).toHaveBeenCalledWith(new Error('a bug'))
  warn.mockRestore()
})

test('tells nothing once stopped, even within a page', async () => {
  const server = await scriptedApi()
  for (const name of ['a', 'b']) server.store.put(name)
  const put = vi.fn(() => watch.stop())
  const watch = server.connect().watch(CONFIG_MAPS, { put })
  expect(await watch.synced).toBe(false)
  expect(put).toHaveBeenCalledTimes(1)
})

test('keeps only metadata when asked, even from a server that sends more', async () => {
  const server = await scriptedApi()
  server.store.put('a', { password: 'x' })
  const seen = observe(server.connect(), { ...CONFIG_MAPS, metadataOnly: true, labelSelector: 'a in (b,c)' })
  await seen.watch.synced
  expect(Object.keys(seen.objects.get('a-2'))).toEqual(['apiVersion', 'kind', 'metadata'])
  expect(server.requests[0].incoming.headers.accept).toContain('as=PartialObjectMetadataList')
  expect(server.requests[0].query.labelSelector).toBe('a in (b,c)')
})

test('the watched state converges after any sequence of changes and faults', { timeout: 60_000 }, async () => {
  const FAULTS = {
    cut: ({ relay }) => relay.cutAll(),
    drop: ({ relay }) => relay.dropAll(),
    refuse: ({ relay }) => relay.refuse(),
    restore: ({ relay }) => relay.restore(),
    compact: ({ store }) => store.compact(),
    bookmark: ({ store }) => store.bookmark(),
    halfEvent: ({ script }) => script.push((response) => response.end('{"type":"ADDED","obj')),
    pause: () => sleep(10),
  }
  const name = fc.constantFrom(...'abcde')
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('put', 'put', 'delete'), name),
    fc.tuple(fc.constant('fault'), fc.constantFrom(...Object.keys(FAULTS))),
    fc.tuple(fc.constant('status'), fc.constantFrom(401, 403, 404, 410, 429, 500, 503)),
  )
  const versions = (objects) => [...objects.values()].map(({ metadata: m }) => `${m.uid}@${m.resourceVersion}`).sort()
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40 }), async (steps) => {
    const { server, store, seen } = await watched({ timing: { ping: 60, silence: 120 } })
    for (const [action, argument] of steps) {
      if (action === 'fault') await FAULTS[argument](server)
      else if (action === 'status') server.script.push(refuse(argument))
      else store[action](argument)
      await sleep(0)
    }
    server.relay.restore()
    store.put('last')
    await until(() => expect(versions(seen.objects)).toEqual(versions(store.objects)))
    expect(seen.refusal).toBeUndefined()
    server.stop()
  })
  await fc.assert(property, { seed: 6, numRuns: 30 })
})
