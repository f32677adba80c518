import { mkdtempSync, rmSync } from 'node:fs'
import http from 'node:http'
import http2 from 'node:http2'
import https from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { connect } from '../../src/kube/connect.ts'
import { RESOURCES } from '../../src/kube/resources.ts'
import { TIMING } from '../../src/kube/timing.ts'
import { base64, selfSigned } from '../support/certificate.ts'
import { sendExpired, sendStatus, statusOf } from '../support/gateway.ts'
import { writeKubeconfig } from '../support/kubeconfig.ts'
import { listen } from '../support/loopback.ts'
import { startRelay } from '../support/relay.ts'

export const CONFIG_MAPS = { resource: RESOURCES.ConfigMap, namespace: 'ns' }
export const CERTIFICATE = selfSigned()

const BRISK = { ...TIMING, firstBackoff: 2, longestBackoff: 20, retry: 1000, outage: 50, renewal: 0 }

export const until = (assertion) => vi.waitFor(assertion, { timeout: 10_000, interval: 5 })

export const refuse = (code, message, headers) => (response) => sendStatus(response, statusOf(code, message), headers)

export const answer = (body) => (response) => response.end(JSON.stringify(body))

/** A collection with the API server's rules for versions, pages and watches. Written here, not recorded. */
function createStore() {
  const objects = new Map()
  const watches = new Set()
  const pages = new Map()
  let history = []
  let version = 1
  let oldest = 1
  const send = (event) => {
    for (const response of watches) response.write(`${JSON.stringify(event)}\n`)
  }
  const record = (type, object) => {
    history.push({ version, event: { type, object } })
    send({ type, object })
  }
  return {
    objects,
    watches,
    put(name, data = {}) {
      const old = objects.get(name)
      version++
      const metadata = { name, namespace: 'ns', uid: old?.metadata.uid ?? `${name}-${version}` }
      objects.set(name, { metadata: { ...metadata, resourceVersion: String(version) }, data })
      record(old ? 'MODIFIED' : 'ADDED', objects.get(name))
    },
    delete(name) {
      const old = objects.get(name)
      if (!objects.delete(name)) return
      record('DELETED', { ...old, metadata: { ...old.metadata, resourceVersion: String(++version) } })
    },
    bookmark: () => send({ type: 'BOOKMARK', object: { metadata: { resourceVersion: String(++version) } } }),
    compact() {
      history = []
      oldest = ++version
      pages.clear()
    },
    serve(query, response) {
      if (query.watch) {
        if (Number(query.resourceVersion) < oldest) return sendExpired(response)
        response.writeHead(200).flushHeaders()
        for (const past of history) {
          if (past.version > Number(query.resourceVersion)) response.write(`${JSON.stringify(past.event)}\n`)
        }
        watches.add(response)
        const timer = setTimeout(() => watches.delete(response) && response.end(), query.timeoutSeconds * 1000).unref()
        return response.on('close', () => watches.delete(response) && clearTimeout(timer))
      }
      const rest = query.continue ? pages.get(query.continue) : { items: [...objects.values()], version }
      if (!rest) return refuse(410, 'The provided continue parameter is too old')(response)
      // A server may give fewer than the limit, and two at a time makes every list a paginated one.
      const next = rest.items.length > 2 ? crypto.randomUUID() : undefined
      if (next) pages.set(next, { ...rest, items: rest.items.slice(2) })
      const metadata = { resourceVersion: String(rest.version), continue: next }
      answer({ metadata, items: rest.items.slice(0, 2) })(response)
    },
  }
}

const SERVERS = {
  h2: (options, serve) => http2.createSecureServer({ ...CERTIFICATE, ...options }, serve),
  https: (options, serve) => https.createServer({ ...CERTIFICATE, ...options }, serve),
  http: (_options, serve) => http.createServer(serve),
}

/**
 * An API server on loopback behind a relay, gone when the test ends. Each request takes the next step of `script`; with
 * none left it goes to `always`, and if that returns false, to the store.
 */
export async function scriptedApi({ protocol = 'h2', tls = {}, faults = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'kube-test-'))
  const store = createStore()
  const state = { store, folder, script: [], requests: [], secrets: [], always: () => false }
  const serve = async (incoming, response) => {
    const url = new URL(incoming.url, 'http://api.test')
    const body = Buffer.concat(await incoming.toArray().catch(() => [])).toString()
    const query = Object.fromEntries(url.searchParams)
    const request = {
      incoming,
      query,
      path: url.pathname,
      body: body.startsWith('{') ? JSON.parse(body) : body,
      at: Date.now(),
    }
    state.requests.push(request)
    const step = state.script.shift()
    if (step) step(response, request)
    else if (state.always(response, request) === false) store.serve(query, response)
  }
  const listener = await listen(SERVERS[protocol](tls, serve))
  const relay = await startRelay({ host: '127.0.0.1', port: listener.port }, faults)
  const cluster = {
    server: `${protocol === 'http' ? 'http' : 'https'}://127.0.0.1:${relay.port}`,
    'certificate-authority-data': base64(CERTIFICATE.cert),
  }
  const clients = []
  const stop = () => {
    for (const api of clients) api.close()
    relay.stop()
    listener.stop()
    rmSync(folder, { recursive: true, force: true })
  }
  onTestFinished(stop)
  return Object.assign(state, {
    relay,
    cluster,
    stop,
    lists: () => state.requests.filter(({ query }) => !query.watch && !query.continue),
    watching: () => until(() => store.watches.size || Promise.reject(new Error('no watch is open'))),
    connect(options = {}) {
      const path = options.path ?? writeKubeconfig(folder, { ...cluster, ...options.cluster }, options.user)
      clients.push(
        connect(
          path,
          { env: options.env ?? process.env, redactor: { add: (secret) => state.secrets.push(secret) } },
          { ...BRISK, ...options.timing },
        ),
      )
      return clients.at(-1)
    },
  })
}

/** Watches as the observer does, keeping objects by UID and a log of what it was told. */
export function observe(api, collection = CONFIG_MAPS) {
  const seen = { objects: new Map(), told: [], outages: [], refusal: undefined }
  api.onOutage((outage) => seen.outages.push(outage))
  const watch = api.watch(collection, {
    put(object, initial) {
      seen.objects.set(object.metadata.uid, object)
      seen.told.push(`${initial ? 'initial' : 'put'} ${object.metadata.name}`)
    },
    remove(uid, last) {
      seen.told.push(`${last ? 'deleted' : 'gone'} ${seen.objects.get(uid)?.metadata.name}`)
      seen.objects.delete(uid)
    },
    refused(error) {
      seen.refusal = error
    },
  })
  return Object.assign(seen, { watch })
}
