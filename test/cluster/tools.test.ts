import { createHash } from 'node:crypto'
import { globSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { createSync } from 'tar'
import { describe, expect, onTestFinished, test } from 'vitest'
import { findHelm, findKind } from '../../src/cluster/tools.ts'
import { runSession } from '../../src/session/session.ts'
import { allOnPath } from '../../src/system/search-path.ts'
import { listen } from '../support/loopback.ts'
import { mustRun, required } from '../support/process.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'
import { problemOf, testHost } from './host.ts'

const saying = (words) => `#!/bin/sh\necho '${words}'\n`
const pathWith = (text) => join(makeWorkspace({ 'my "tools" $(id)/helm': text }), 'my "tools" $(id)')
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

describe('on PATH', () => {
  test('the wanted major is found behind another', async () => {
    const host = testHost({ PATH: `${process.env.PATH}:${required('HELM3_DIR')}` })
    expect((await findHelm(host)).version).toMatch(/^4\.\d+\.\d+$/)
    expect(await findHelm(host, '3')).toMatchObject({ path: join(required('HELM3_DIR'), 'helm') })
  })

  test('a major version ignores a Helm that is too old', async () => {
    const host = testHost({ PATH: `${pathWith(saying('v3.8.2'))}:${pathWith(saying('v3.12.1'))}` })
    expect((await findHelm(host, '3')).version).toBe('3.12.1')
  })

  test("Helm's environment names the private kubeconfig and notices dead connections", async () => {
    const host = testHost({ PATH: pathWith(saying('v3.9+unreleased')), HELM_KUBECONTEXT: 'prod', KUBECONFIG: 'theirs' })
    const { env, version } = await findHelm(host)
    expect(version).toBe('3.9.0')
    expect(env).toMatchObject({ KUBECONFIG: join(host.scratch, 'kubeconfig'), HTTP2_READ_IDLE_TIMEOUT_SECONDS: '2' })
    expect(env.HELM_KUBECONTEXT).toBeUndefined()
  })

  test.for([
    [saying('v3.8.2+g6e3701e'), undefined, /is Helm 3\.8\.2, and 3\.9 or later is needed/],
    [saying('v4.2.0'), '2', /asks for Helm 2, and 3\.9/],
    [saying('v3.19.0'), '3.1', /asks for Helm 3\.1,/],
    [saying('v3.19.0'), '3.17', /no helm 3\.17 on PATH, and no pinned download/],
    ['#!/bin/sh\nexit 1\n', undefined, /does not run/],
    ['#!/no/such/shell\n', undefined, /does not run/],
  ])('%j with helm-version %s is refused', async ([script, wanted, expected]) => {
    expect((await problemOf(findHelm(testHost({ PATH: pathWith(script) }), wanted))).message).toMatch(expected)
  })
})

describe('a download', () => {
  const program = saying('v3.17.1')
  const folder = makeWorkspace({ 'linux-amd64/helm': program, 'linux-amd64/LICENSE': 'text' })
  createSync({ file: join(folder, 'helm.tgz'), cwd: folder, gzip: true }, ['linux-amd64'])
  const archive = readFileSync(join(folder, 'helm.tgz'))
  const publisher = (request, response) =>
    response.end(request.url.endsWith('.sha256sum') ? `${sha256(archive)}  helm.tar.gz\n` : archive)

  async function mirror(answer = publisher, signal = undefined) {
    const urls = []
    const { port, stop } = await listen(
      createServer((request, response) => answer(request, response, urls.push(request.url))),
    )
    onTestFinished(stop)
    const host = testHost({ PATH: '', HELM_VERIFY_MIRROR: `http://127.0.0.1:${port}/` }, undefined, signal)
    const cached = () =>
      globSync('.cache/**', { cwd: host.env.HOME, withFileTypes: true }).filter((entry) => entry.isFile())
    return { host, urls, cached, port }
  }

  test('is checked, unpacked and fetched only once', async () => {
    const { host, urls, cached } = await mirror()
    const { path } = await findHelm(host, '3.17.1')
    expect(await mustRun(path, [])).toBe('v3.17.1\n')
    expect((await findHelm(host, '3.17.1')).path).toBe(path)
    expect(urls.map((url) => url.replace(/-\w+-\w+\./, '-PLATFORM.'))).toEqual([
      '/get.helm.sh/helm-v3.17.1-PLATFORM.tar.gz.sha256sum',
      '/get.helm.sh/helm-v3.17.1-PLATFORM.tar.gz',
    ])
    expect(cached().map(({ name }) => name)).toEqual(['helm'])
  })

  test("goes to the runner's tool cache, where two runs can fetch it at once", async () => {
    const bare = saying('kind v0.30.0')
    const { host } = await mirror((request, response) =>
      response.end(request.url.endsWith('sum') ? sha256(bare) : bare),
    )
    host.env.RUNNER_TOOL_CACHE = makeWorkspace()
    const [first, second] = await Promise.all([findKind(host, '0.30.0'), findKind(host, '0.30.0')])
    expect(second).toEqual(first)
    expect(first.path).toContain(host.env.RUNNER_TOOL_CACHE)
    expect(await mustRun(first.path, [])).toBe('kind v0.30.0\n')
  })

  test('follows a redirect, and survives a 503 and a cut connection', async () => {
    const { host } = await mirror((request, response, count) => {
      if (count === 1) return response.writeHead(503).end()
      if (count === 3) return response.writeHead(200, { 'content-length': 999 }).write('part', () => response.destroy())
      if (count === 4) return response.writeHead(302, { location: '/storage/asset' }).end()
      publisher(request, response)
    })
    expect(await mustRun((await findHelm(host, '3.17.1')).path, [])).toBe('v3.17.1\n')
  })

  test('goes through the proxy of the environment', async () => {
    const { host, urls, port } = await mirror()
    Object.assign(host.env, { HELM_VERIFY_MIRROR: 'http://mirror.test', HTTP_PROXY: `http://127.0.0.1:${port}` })
    await findHelm(host, '3.17.1')
    expect(urls[0]).toMatch(/^http:\/\/mirror\.test\/get\.helm\.sh\//)
  })

  test.for([undefined, '3'])('of a pinned version (%s) does not trust the checksum beside it', async (wanted) => {
    const { host, urls, cached } = await mirror()
    expect((await problemOf(findHelm(host, wanted))).message).toContain(
      `its SHA-256 is ${sha256(archive)}, and should be`,
    )
    expect(urls).toEqual([expect.stringMatching(`/helm-v${wanted ?? 4}\\..*\\.tar\\.gz$`)])
    expect(cached()).toEqual([])
  })

  test.for([
    ['altered', (request, response) => response.end(request.url.endsWith('sum') ? sha256('x') : archive), /SHA-256 is/],
    ['absent', (_, response) => response.writeHead(404).end(), /HTTP 404/],
    ['a login page', (_, response) => response.end('<html>'), /holds no checksum/],
  ])('that is %s is refused, and leaves nothing', async ([, answer, expected]) => {
    const { host, cached } = await mirror(answer)
    const { message, fix } = await problemOf(findHelm(host, '3.17.1'))
    expect(message).toMatch(expected)
    expect(fix).toMatch(/Install helm/)
    expect(cached()).toEqual([])
  })

  test('of the latest Helm is the one that its publisher names, whatever is on PATH', async () => {
    const { host, urls } = await mirror((request, response) =>
      request.url === '/get.helm.sh/helm-latest-version' ? response.end('v3.17.1\n') : publisher(request, response),
    )
    host.env.PATH = pathWith(saying('v3.16.0'))
    expect(await mustRun((await findHelm(host, 'latest')).path, [])).toBe('v3.17.1\n')
    expect(urls.at(-1)).toContain('/helm-v3.17.1-')
  })

  test('of the latest kind is not needed when that is on PATH', async () => {
    const releases = '/github.com/kubernetes-sigs/kind/releases'
    const { host, urls } = await mirror(({ url }, response) =>
      url === `${releases}/latest`
        ? response.writeHead(302, { location: 'tag/v0.99.0' }).end()
        : response.end('<html>'),
    )
    host.env.PATH = makeWorkspace({ kind: saying('kind v0.99.0') })
    expect(await findKind(host, 'latest')).toEqual({ path: join(host.env.PATH, 'kind'), version: '0.99.0' })
    expect(urls).toEqual([`${releases}/latest`, `${releases}/tag/v0.99.0`])
  })

  test.for([
    [404, '', 'HTTP 404'],
    [200, '<html>', 'its answer is not a version'],
    [200, 'v4.0.0/../..', 'its answer is not a version'],
  ])('of the latest is refused, and no other Helm is used, after a %i with %j', async ([status, body, why]) => {
    const { host } = await mirror((_, response) => response.writeHead(status).end(body))
    host.env.PATH = pathWith(saying('v4.2.0'))
    expect((await problemOf(findHelm(host, 'latest'))).message).toContain(
      `helm-version is latest, and https://get.helm.sh/helm-latest-version did not tell which that is: ${why}`,
    )
  })

  test('serves a helmfile too, where there is no Helm on PATH', async () => {
    const { host } = await mirror()
    const [helmfile, helm] = ['helmfile', 'helm'].map((name) => allOnPath(name, process.env)[0])
    host.env.PATH = makeWorkspace()
    symlinkSync(helmfile, join(host.env.PATH, 'helmfile'))
    writeFileSync((await findHelm(host, '3.17.1')).path, `#!/bin/sh\nexec '${helm}' "$@"\n`)
    const workspace = makeWorkspace({ ...chartFiles('app'), 'helmfile.yaml': 'releases: [{name: a, chart: ./app}]' })
    const inputs = { plan: 'helmfile.yaml', list: 'true', 'helm-version': 'v3.17.1' }
    const { plan, report } = await runSession(inputs, { ...host, workspace })
    expect([report.errors, plan?.runs.map(({ id }) => id)]).toEqual([[], ['a']])
  })

  test('can be cancelled', async () => {
    const cancel = new AbortController()
    const { host } = await mirror(() => cancel.abort('stop'), cancel.signal)
    await expect(findHelm(host, '3.17.1')).rejects.toBe('stop')
  })
})
