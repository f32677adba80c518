import { readFileSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { base64, selfSigned, signedBy } from '../support/certificate.ts'
import { writeKubeconfig } from '../support/kubeconfig.ts'
import { listen } from '../support/loopback.ts'
import { CERTIFICATE, CONFIG_MAPS, observe, refuse, scriptedApi, until } from './scripted-api.ts'

const tokens = (server) => server.requests.map(({ incoming }) => incoming.headers.authorization)
const accepting =
  (token) =>
  (response, { incoming }) =>
    incoming.headers.authorization !== `Bearer ${token}` && refuse(401, 'Unauthorized')(response)

/** A plugin that notes each call, and prints `status` with RUN replaced by the number of calls so far. */
function plugin(server, status, extra = {}) {
  const calls = join(server.folder, 'calls')
  const script = 'echo "$KUBERNETES_EXEC_INFO" >> "$0"; printf %s "$OUTPUT" | sed "s/=RUN/=$(wc -l < "$0")/"'
  const exec = {
    apiVersion: 'client.authentication.k8s.io/v1',
    command: 'sh',
    args: ['-c', script, calls],
    env: [{ name: 'OUTPUT', value: JSON.stringify({ status }) }],
    ...extra,
  }
  return { user: { exec }, calls: () => readFileSync(calls, 'utf8').trim().split('\n').map(JSON.parse) }
}

describe('a credential plugin', () => {
  test('runs once for many requests, is told of the cluster, and its token is made secret', async () => {
    const server = await scriptedApi()
    const { user, calls } = plugin(server, { token: 'run=RUN' }, { provideClusterInfo: true })
    const api = server.connect({ user })
    await Promise.all([1, 2, 3].map(() => api.list(CONFIG_MAPS)))
    expect(calls()).toEqual([
      {
        kind: 'ExecCredential',
        apiVersion: user.exec.apiVersion,
        spec: { interactive: false, cluster: server.cluster },
      },
    ])
    expect(tokens(server)).toEqual(Array(3).fill('Bearer run=1'))
    expect(server.secrets).toEqual(['run=1'])
  })

  test('runs again shortly before its token expires', async () => {
    const server = await scriptedApi()
    const expiry = Date.now() + 600_000
    const api = server.connect(plugin(server, { token: 'run=RUN', expirationTimestamp: new Date(expiry) }))
    onTestFinished(() => vi.useRealTimers())
    for (const early of [600_000, 60_000, 5000]) {
      vi.setSystemTime(expiry - early)
      await api.list(CONFIG_MAPS)
    }
    expect(tokens(server)).toEqual(['Bearer run=1', 'Bearer run=1', 'Bearer run=2'])
  })

  test('runs again, once, when its token is revoked under several watches', async () => {
    const server = await scriptedApi()
    const { user, calls } = plugin(server, { token: 'run=RUN' })
    const api = server.connect({ user })
    const watchers = [observe(api), observe(api), observe(api)]
    await until(() => expect(server.store.watches.size).toBe(3))
    server.always = accepting('run=2')
    server.relay.cutAll()
    server.store.put('a')
    await until(() => expect(watchers.map(({ told }) => told)).toEqual(Array(3).fill(['put a'])))
    expect(calls()).toHaveLength(2)
  })

  test('gets the environment that it is given, and not that of this process', async () => {
    vi.stubEnv('INPUT_REPOSITORIES', 'hunter2')
    onTestFinished(() => vi.unstubAllEnvs())
    const server = await scriptedApi()
    const args = ['-c', 'printf \'{"status":{"token":"%s"}}\' "$PROFILE/$INPUT_REPOSITORIES"']
    const env = { PATH: process.env.PATH, PROFILE: 'ci' }
    await server.connect({ ...plugin(server, {}, { args }), env }).list(CONFIG_MAPS)
    expect(tokens(server)).toEqual(['Bearer ci/'])
  })

  test('may rotate its client certificate under an open watch', async () => {
    const users = [selfSigned('alice'), selfSigned('bob')]
    const server = await scriptedApi({ tls: { requestCert: true, ca: users.map(({ cert }) => cert) } })
    const file = join(server.folder, 'credential')
    const issue = ({ cert, key }) =>
      writeFileSync(file, JSON.stringify({ status: { clientCertificateData: cert, clientKeyData: key } }))
    issue(users[0])
    const api = server.connect(plugin(server, {}, { command: 'cat', args: [file] }))
    const seen = observe(api)
    await server.watching()
    issue(users[1])
    server.always = (response, { incoming }) =>
      incoming.socket.getPeerCertificate().subject.CN !== 'bob' && refuse(401)(response)
    expect(await api.list(CONFIG_MAPS)).toEqual([])
    server.store.put('a')
    await until(() => expect(seen.told).toEqual(['put a']))
    expect(server.requests.filter(({ query }) => query.watch)).toHaveLength(1)
  })

  test('may give a client certificate', async () => {
    const { cert, key } = selfSigned('alice')
    const server = await scriptedApi({ tls: { requestCert: true, rejectUnauthorized: true, ca: cert } })
    await server.connect(plugin(server, { clientCertificateData: cert, clientKeyData: key })).list(CONFIG_MAPS)
    expect(server.secrets).toContain(key)
    await expect(server.connect({ timing: { retry: 0 } }).list(CONFIG_MAPS)).rejects.toThrow(
      /closed|certificate|ECONNRESET/,
    )
  })

  test.each([
    [
      { command: 'no-such-plugin', installHint: 'Ask your admin.' },
      '"no-such-plugin" is not installed. Ask your admin.',
    ],
    [{ args: ['-c', 'echo session expired >&2; exit 3', 'hunter2'] }, /^the .* "sh" failed \(3\): session expired$/],
    [{ args: ['-c', 'echo hunter2'] }, /did not print an ExecCredential with a token or a certificate$/],
    [{ args: ['-c', 'sleep 2; true'] }, 'gave no answer in 0.5 s'],
  ])('that fails is explained: %j', async (extra, message) => {
    const server = await scriptedApi()
    const api = server.connect({ ...plugin(server, {}, extra), timing: { retry: 0, plugin: 500 } })
    await expect(api.list(CONFIG_MAPS)).rejects.toThrow(message)
  })
})

describe('a kubeconfig', () => {
  test('may name a token file, which is read again when it has been rotated', async () => {
    const server = await scriptedApi()
    const path = writeKubeconfig(server.folder, server.cluster, { tokenFile: join(server.folder, 'token') })
    const api = server.connect({ path })
    for (const token of ['old', 'new']) {
      writeFileSync(join(server.folder, 'token'), `${token}\n`)
      server.always = accepting(token)
      await api.list(CONFIG_MAPS)
    }
    expect(tokens(server)).toEqual(['Bearer old', 'Bearer old', 'Bearer new'])
  })

  test('may impersonate, with each group in a header of its own', async () => {
    const server = await scriptedApi()
    const user = { username: 'u', password: 'p', as: 'ci', 'as-groups': ['a', 'b'], 'as-user-extra': { 'x/y': ['z'] } }
    await server.connect({ user }).list(CONFIG_MAPS)
    expect(server.requests[0].incoming.rawHeaders.join(' ')).toContain(
      'impersonate-user ci impersonate-group a impersonate-group b impersonate-extra-x%2fy z',
    )
    expect(tokens(server)).toEqual([`Basic ${base64('u:p')}`])
  })

  test('may put the server under a path', async () => {
    const server = await scriptedApi()
    await server.connect({ cluster: { server: `${server.cluster.server}/k8s/clusters/c-1/` } }).list(CONFIG_MAPS)
    expect(server.requests[0].path).toBe('/k8s/clusters/c-1/api/v1/namespaces/ns/configmaps')
  })

  test('decides which certificate is trusted', async () => {
    const server = await scriptedApi()
    const list = (cluster) => server.connect({ cluster, timing: { retry: 60_000 } }).list(CONFIG_MAPS)
    const stranger = { 'certificate-authority-data': base64(selfSigned().cert) }
    await expect(list(stranger)).rejects.toThrow('self-signed certificate')
    await expect(list({ 'tls-server-name': 'other.test' })).rejects.toThrow('does not match')
    await expect(list({ 'tls-server-name': 'api.test' })).resolves.toEqual([])
    await expect(list({ ...stranger, 'insecure-skip-tls-verify': true })).resolves.toEqual([])
  })

  test('may trust an intermediate authority without its root', async () => {
    const intermediate = signedBy(selfSigned('root'), 'intermediate')
    const server = await scriptedApi({ tls: signedBy(intermediate, 'api.test') })
    const cluster = { 'certificate-authority-data': base64(intermediate.cert) }
    await expect(server.connect({ cluster }).list(CONFIG_MAPS)).resolves.toEqual([])
  })

  test('with a broken client key is refused at once', async () => {
    const server = await scriptedApi()
    const user = { 'client-certificate-data': base64(CERTIFICATE.cert), 'client-key-data': base64('no key') }
    const error = await server
      .connect({ user })
      .list(CONFIG_MAPS)
      .catch((thrown) => thrown)
    expect(error).toMatchObject({ message: expect.stringContaining('cannot connect'), details: { permanent: true } })
  })

  test('that is broken is explained without being quoted', async () => {
    const server = await scriptedApi()
    const path = join(server.folder, 'broken')
    writeFileSync(path, 'users: [token: "hunter2')
    const seen = observe(server.connect({ path }))
    expect(await seen.watch.synced).toBe(false)
    expect(seen.refusal.message).toMatch(/^the kubeconfig cannot be used: (?!.*hunter2)/s)
  })
})

describe('a proxy', () => {
  const splice = (client, port) => {
    const upstream = net.connect(port, '127.0.0.1').on('error', () => {})
    client.pipe(upstream).pipe(client)
  }
  async function connectThrough(scheme, proxy, timing = {}) {
    const server = await scriptedApi()
    const { port, stop } = await listen(proxy)
    onTestFinished(stop)
    // The name does not resolve here, so only the proxy can have reached it.
    const cluster = { server: `https://api.test:${server.relay.port}`, 'proxy-url': `${scheme}127.0.0.1:${port}` }
    return { server, api: server.connect({ cluster, timing: { retry: 0, ...timing } }) }
  }
  const through = async (...route) => (await connectThrough(...route)).api.list(CONFIG_MAPS)
  const httpProxy = (server = http.createServer()) =>
    server.on('connect', ({ url, headers }, client) => {
      if (headers['proxy-authorization'] !== `Basic ${base64('me:p@ss')}`) return client.end('HTTP/1.1 407 No\r\n\r\n')
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      splice(client, Number(url.split(':')[1]))
    })

  test('of HTTP is tunnelled through, with its login', async () => {
    await expect(through('http://me:p%40ss@', httpProxy())).resolves.toEqual([])
  })

  test('of HTTPS is tunnelled through', async () => {
    await expect(through('https://me:p%40ss@', httpProxy(https.createServer(CERTIFICATE)))).resolves.toEqual([])
  })

  test('that refuses is named, without its login', async () => {
    await expect(through('http://me:wrong@', httpProxy())).rejects.toThrow(
      /through the proxy 127.0.0.1:\d+: (?!.*wrong).*407/,
    )
  })

  const socksProxy = () =>
    net.createServer((client) =>
      client.once('data', () => {
        client.write(Buffer.of(5, 0))
        client.once('data', (request) => {
          client.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0))
          splice(client, request.readUInt16BE(request.length - 2))
        })
      }),
    )

  test.each([
    ['http://me:p%40ss@', httpProxy],
    ['socks5://', socksProxy],
    ['socks5h://', socksProxy],
  ])('at %s carries HTTP/2, whose pings find a silent death', async (scheme, proxy) => {
    const { server, api } = await connectThrough(scheme, proxy(), { silence: 400 })
    const seen = observe(api)
    await server.watching()
    expect(server.requests.at(-1).incoming.httpVersion).toBe('2.0')
    server.relay.dropAll()
    server.store.put('a')
    await until(() => expect(seen.told).toEqual(['put a']))
  })

  test.each(['http://', 'socks5://'])('at %s that never answers is given up', async (scheme) => {
    await expect(through(scheme, net.createServer(), { silence: 100 })).rejects.toThrow(/through the proxy .*Timeout/)
  })

  test.each(['http://', 'socks5://'])('at %s that hangs up is given up', async (scheme) => {
    const proxy = net.createServer((client) => client.once('data', () => client.end()))
    await expect(through(scheme, proxy, { silence: 100 })).rejects.toThrow('through the proxy')
  })
})
