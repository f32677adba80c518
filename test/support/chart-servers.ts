import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, join } from 'node:path'
import { listen } from './loopback.ts'
import { mustRun, startProcess } from './process.ts'
import { makeWorkspace } from './workspace.ts'

export const LOGIN = { username: 'reader', password: 'correct-horse-42' }
export const LOGIN_FLAGS = ['--username', LOGIN.username, '--password', LOGIN.password]
/** `LOGIN` in bcrypt, the only form that the registry reads. */
const HTPASSWD = 'reader:$2a$04$wvH5z1MHZv1kUic37nrfBO9IENyc0E80f6n2zvN7uTNxhh1aySmXK\n'

/** Variables that give Helm a home of its own, with no repositories and no logins. */
export function helmHome() {
  const home = makeWorkspace()
  return {
    HELM_CONFIG_HOME: join(home, 'config'),
    HELM_CACHE_HOME: join(home, 'cache'),
    DOCKER_CONFIG: join(home, 'docker'),
  }
}

/** Packs each chart that `files` has at its top, and gives the folder of the archives. */
export async function packCharts(files) {
  const [source, archives] = [makeWorkspace(files), makeWorkspace()]
  await mustRun('helm', ['package', ...readdirSync(source), '--destination', archives], { cwd: source })
  return archives
}

/** A chart repository on loopback. `requests` has the path of each request that it answered. */
export async function startChartRepository(files, { login = false } = {}) {
  const folder = await packCharts(files)
  await mustRun('helm', ['repo', 'index', folder])
  const authorization = `Basic ${btoa(`${LOGIN.username}:${LOGIN.password}`)}`
  const requests = []
  const { port, stop } = await listen(
    createServer((request, response) => {
      const path = join(folder, basename(request.url))
      requests.push(request.url)
      if (login && request.headers.authorization !== authorization) response.writeHead(401).end()
      else if (existsSync(path)) response.end(readFileSync(path))
      else response.writeHead(404).end()
    }),
  )
  return { url: `http://127.0.0.1:${port}`, requests, stop }
}

/** An OCI registry on loopback, over plain HTTP and behind `LOGIN`. */
export async function startRegistry(files) {
  const folder = makeWorkspace({
    htpasswd: HTPASSWD,
    'config.yaml': JSON.stringify({
      version: '0.1',
      storage: { inmemory: {} },
      http: { addr: '127.0.0.1:0' },
      auth: { htpasswd: { realm: 'test', path: 'htpasswd' } },
    }),
  })
  const registry = startProcess('docker-registry', ['serve', 'config.yaml'], { cwd: folder })
  const [[, host], archives] = await Promise.all([
    registry.printed(/listening on (127\.0\.0\.1:\d+)/),
    packCharts(files),
  ])
  const url = `oci://${host}/charts`
  for (const archive of readdirSync(archives)) {
    await mustRun('helm', ['push', join(archives, archive), url, '--plain-http', ...LOGIN_FLAGS], { env: helmHome() })
  }
  return { url, host, stop: () => registry.kill('SIGTERM') }
}
