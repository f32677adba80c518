import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { ApiError, isTransient } from '../../src/kube/api.ts'
import { RESOURCES } from '../../src/kube/resources.ts'
import { sendStatus, statusOf } from '../support/gateway.ts'
import { writeKubeconfig } from '../support/kubeconfig.ts'
import { answer, CONFIG_MAPS, refuse, scriptedApi, until } from './scripted-api.ts'

const { Namespace, Job } = RESOURCES
const NAMESPACE = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'new' } }
const POD = { namespace: 'ns', pod: 'p', container: 'c' }

describe('a read', () => {
  test('outlasts a cut, a 503 and a proxy that answers with HTML', async () => {
    const server = await scriptedApi()
    const html = (response) => response.end('<html>')
    server.script.push(server.relay.cutAll, refuse(503), html, answer(NAMESPACE))
    expect(await server.connect().get(Namespace, 'new')).toEqual(NAMESPACE)
  })

  test('gives up on a server that stays away, and names it', async () => {
    const server = await scriptedApi()
    server.relay.stop()
    const error = await server
      .connect({ timing: { retry: 50 } })
      .list(CONFIG_MAPS)
      .catch((thrown) => thrown)
    expect(error).toBeInstanceOf(ApiError)
    expect(error.status).toBeUndefined()
    expect(error.message).toContain(`cannot connect to ${server.cluster.server}: connect ECONNREFUSED`)
  })

  test('that waits for a connection fails with the first attempt to open it', async () => {
    const server = await scriptedApi()
    server.relay.silence()
    const api = server.connect({ timing: { silence: 100, retry: 0 } })
    const errors = await Promise.all([...'abcdefgh'].map((name) => api.get(Namespace, name).catch(String)))
    expect(errors).toEqual(Array(8).fill(expect.stringContaining('cannot connect')))
    expect(server.relay.connections()).toBeLessThanOrEqual(2)
  })

  test('is not failed by a watch that is stopped while it connects', async () => {
    const server = await scriptedApi()
    server.relay.silence()
    const api = server.connect({ timing: { retry: 0 } })
    const watch = api.watch(CONFIG_MAPS, {})
    await until(() => expect(server.relay.connections()).toBe(1))
    server.relay.restore()
    watch.stop()
    expect(await api.list(CONFIG_MAPS)).toEqual([])
  })

  test('does not wait for ever on a server that answers pings and nothing else', async () => {
    const server = await scriptedApi()
    server.always = () => true
    const api = server.connect({ timing: { answer: 100, retry: 0 } })
    await expect(api.get(Namespace, 'a')).rejects.toThrow('has not answered for 0.1 s')
  })

  test('is not repeated when it is forbidden', async () => {
    const server = await scriptedApi()
    server.script.push(refuse(403, 'jobs is forbidden'))
    await expect(server.connect().get(Job, 'a', 'ns')).rejects.toMatchObject({ status: 403 })
    expect(server.requests.map(({ path }) => path)).toEqual(['/apis/batch/v1/namespaces/ns/jobs/a'])
  })

  test("does not take a restarting server's missing route for a missing object", async () => {
    const server = await scriptedApi()
    server.relay.refuse()
    const api = server.connect({ timing: { retry: 200 } })
    await expect(api.get(Namespace, 'new')).rejects.toThrow('cannot connect')
    server.relay.restore()
    server.script.push((response) => response.writeHead(404).end('404 page not found'), answer(NAMESPACE))
    expect(await api.get(Namespace, 'new')).toEqual(NAMESPACE)
    server.script.push((response) => sendStatus(response, statusOf(404, 'not found', { name: 'old' })))
    expect(await api.get(Namespace, 'old')).toBeUndefined()
  })

  test('starts a list over when its next page has expired', async () => {
    const server = await scriptedApi()
    for (const name of ['a', 'b', 'c']) server.store.put(name)
    server.script.push((response, { query }) => server.store.serve(query, response), refuse(410))
    expect((await server.connect().list(CONFIG_MAPS)).map(({ metadata }) => metadata.name)).toEqual(['a', 'b', 'c'])
  })
})

test('an error is transient when the same request may succeed later', async () => {
  const server = await scriptedApi()
  const api = server.connect({ timing: { retry: 0 } })
  const transient = (code) => {
    server.always = refuse(code)
    return api.list(CONFIG_MAPS).catch(isTransient)
  }
  for (const code of [400, 401, 403, 404, 409, 422]) expect(await transient(code), code).toBe(false)
  for (const code of [408, 429, 500, 503]) expect(await transient(code), code).toBe(true)
  server.always = () => false
  await api.list(CONFIG_MAPS)
  expect(await transient(401)).toBe(true)
  api.close()
  expect(await transient(503)).toBe(false)
  expect(isTransient(new TypeError('a bug'))).toBe(false)
})

describe('a write', () => {
  const managedBy = (manager) => ({ ...NAMESPACE, metadata: { name: 'new', uid: '1', managedFields: [{ manager }] } })

  test('whose answer was lost knows the object for its own', async () => {
    const server = await scriptedApi()
    const made = (response) => answer(managedBy(server.requests[0].query.fieldManager))(response)
    server.script.push(server.relay.cutAll, refuse(409), made)
    expect((await server.connect().create(Namespace, NAMESPACE)).metadata.uid).toBe('1')
  })

  test("whose answer was lost does not claim someone else's object", async () => {
    const server = await scriptedApi()
    server.script.push(server.relay.cutAll, refuse(409), answer(managedBy('kubectl')))
    await expect(server.connect().create(Namespace, NAMESPACE)).rejects.toMatchObject({ status: 409 })
  })

  test('patches by merging', async () => {
    const server = await scriptedApi()
    server.script.push(answer(NAMESPACE))
    const patch = { metadata: { labels: { a: null } } }
    expect(await server.connect().patch(Job, { name: 'a', namespace: 'ns' }, patch)).toEqual(NAMESPACE)
    const [{ incoming, path, body }] = server.requests
    expect([incoming.method, path, body]).toEqual(['PATCH', '/apis/batch/v1/namespaces/ns/jobs/a', patch])
    expect(incoming.headers['content-type']).toBe('application/merge-patch+json')
  })

  test('deletes only the UID it was given, with its dependents', async () => {
    const server = await scriptedApi()
    server.script.push(answer({}), refuse(409), refuse(404))
    const api = server.connect()
    const remove = () => api.remove(Job, { name: 'a', namespace: 'ns', uid: '1' })
    expect([await remove(), await remove(), await remove()]).toEqual([true, false, false])
    expect(server.requests[0].body).toMatchObject({ preconditions: { uid: '1' }, propagationPolicy: 'Background' })
  })
})

describe.each(['h2', 'https'])('a log over %s', (protocol) => {
  async function following() {
    const server = await scriptedApi({ protocol })
    const log = { server, text: '', stop: new AbortController() }
    server.script.push((response) => Object.assign(log, { response }).response.write('first\n'))
    const onChunk = (chunk) => Object.assign(log, { text: log.text + chunk })
    log.ended = server.connect().log({ ...POD, follow: true }, onChunk, log.stop.signal)
    await until(() => expect(log.text).toBe('first\n'))
    return log
  }

  test('resolves at its end', async () => {
    const log = await following()
    log.response.end('last\n')
    await log.ended
    expect(log.text).toBe('first\nlast\n')
    expect(log.server.requests[0].query).toEqual({ container: 'c', follow: 'true' })
  })

  test('resolves when aborted', async () => {
    const log = await following()
    log.stop.abort()
    await expect(log.ended).resolves.toBeUndefined()
  })

  test.each([
    ['reset', (log) => log.server.relay.cutAll()],
    ['closed', (log) => log.server.relay.stop()],
  ])('does not pass for whole when the connection is %s', async (_name, fault) => {
    const log = await following()
    fault(log)
    await expect(log.ended).rejects.toBeInstanceOf(ApiError)
  })

  test("gives the server's refusal as an error, and not as text of the log", async () => {
    const server = await scriptedApi({ protocol })
    server.script.push(refuse(400, 'container "c" is waiting to start'))
    const reading = server.connect().log(POD, expect.unreachable, new AbortController().signal)
    await expect(reading).rejects.toMatchObject({ status: 400, message: 'container "c" is waiting to start' })
  })
})

describe('discovery', () => {
  async function serving(routes) {
    const server = await scriptedApi()
    const all = { '/version': { gitVersion: 'v1.26.0' }, ...routes }
    server.always = (response, { path }) => (all[path] ? answer(all[path]) : refuse(503))(response)
    return { server, api: server.connect() }
  }
  const names = ({ resources }) => resources.map((one) => `${one.apiVersion} ${one.kind} ${one.namespaced}`)

  test('reads the aggregated form in three requests, once', async () => {
    const resources = (resource, kind, scope) => [{ resource, scope, responseKind: { kind } }, { resource: 'bare' }]
    const { server, api } = await serving({
      '/api': { items: [{ versions: [{ version: 'v1', resources: resources('nodes', 'Node', 'Cluster') }] }] },
      '/apis': {
        items: [
          { metadata: { name: 'a.io' }, versions: [{ version: 'v2', resources: resources('as', 'A', 'Namespaced') }] },
          { metadata: { name: 'metrics.k8s.io' }, versions: [{ version: 'v1beta1', freshness: 'Stale' }] },
        ],
      },
    })
    expect(names(await api.discover())).toEqual(['v1 Node false', 'a.io/v2 A true'])
    expect(await api.discover()).toMatchObject({ complete: false, kubernetesVersion: 'v1.26.0' })
    expect(server.requests).toHaveLength(3)
    await api.discover({ fresh: true })
    expect(server.requests).toHaveLength(6)
  })

  test('asks an old server group by group, and does without one that is down', async () => {
    const list = (name, kind) => ({
      resources: [name, `${name}/status`].map((name) => ({ name, kind, namespaced: true })),
    })
    const [v1, v2, down] = ['a.io/v1', 'a.io/v2', 'down.io/v1'].map((groupVersion) => ({ groupVersion }))
    const { api } = await serving({
      '/api': { versions: ['v1'] },
      '/api/v1': list('pods', 'Pod'),
      '/apis': { groups: [{ preferredVersion: v2, versions: [v1, v2] }, { versions: [down] }] },
      '/apis/a.io/v1': list('as', 'A'),
      '/apis/a.io/v2': list('as', 'A'),
    })
    const discovery = await api.discover()
    expect(names(discovery)).toEqual(['v1 Pod true', 'a.io/v2 A true', 'a.io/v1 A true'])
    expect(discovery.complete).toBe(false)
  })
})

test.each(['restore', 'refuse', 'silence'])(
  'close() lets the process exit, with the relay set to %s',
  async (state) => {
    const server = await scriptedApi()
    server.relay[state]()
    const script = `
    import { connect } from ${JSON.stringify(new URL('../../src/kube/connect.ts', import.meta.url))}
    const api = connect(process.argv[1], { env: {}, redactor: { add() {} } })
    api.watch(${JSON.stringify(CONFIG_MAPS)}, {})
    setTimeout(async () => {
      api.close()
      await new Promise((resolve) => setTimeout(resolve, 50))
      console.log(process.getActiveResourcesInfo().filter((kind) => /TCP|Timeout|Connect/.test(kind)).join())
    }, 300)`
    const args = ['--input-type=module', '-e', script, writeKubeconfig(server.folder, server.cluster)]
    // The one timer left is the one whose callback is printing.
    expect((await promisify(execFile)(process.execPath, args)).stdout.trim()).toMatch(/^(Timeout)?$/)
  },
)
