import { createHash } from 'node:crypto'
import { createWriteStream, existsSync } from 'node:fs'
import { chmod, mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { extract } from 'tar'
import { messageOf, ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { fetchBody } from '../../system/http.ts'
import type { Platform, Tool } from './catalog.ts'

type DownloadHost = Pick<Host, 'env' | 'progress' | 'signal'>

/** Gives the program's path. A file appears in the cache only whole and checked, so runs can share the cache. */
export async function downloadTool(tool: Tool, version: string, host: DownloadHost): Promise<string> {
  const platform = currentPlatform()
  const build = `${version}/${platform.os}-${platform.arch}`
  const path = join(cacheFolder(host.env), tool.name, build, tool.name)
  if (existsSync(path)) return path

  const url = mirrored(tool.url(version, platform), host.env)
  host.progress(`Downloading ${tool.name} ${version}`, 'quiet')
  let work: string | undefined
  try {
    await mkdir(dirname(path), { recursive: true })
    work = await mkdtemp(join(dirname(path), 'partial-'))
    const file = join(work, 'download')
    const expected = tool.checksums[build] ?? (await publishedChecksum(url + tool.checksumSuffix, host))
    const actual = await save(url, file, host)
    if (actual !== expected) throw new Error(`its SHA-256 is ${actual}, and should be ${expected}`)
    const program = url.endsWith('.tar.gz') ? await unpack(file, basename(path)) : file
    await chmod(program, 0o755)
    await rename(program, path)
    return path
  } catch (error) {
    host.signal.throwIfAborted()
    throw new ProblemError({
      message: `${tool.name} ${version} is not on PATH, and its download from ${url} failed: ${messageOf(error)}`,
      fix: `Install ${tool.name} and put it on PATH, or set HELM_VERIFY_MIRROR to a mirror that this machine can reach.`,
    })
  } finally {
    if (work) await rm(work, { recursive: true, force: true })
  }
}

/** What `latest` stands for. No other version is used in its place, as that is not what was to be tested. */
export async function latestVersion({ name, latest, pinned }: Required<Tool>, host: DownloadHost): Promise<string> {
  try {
    const tag = await fetchBody(mirrored(latest, host.env), host, async (body, { pathname }) =>
      pathname.includes('/releases/tag/') ? basename(pathname) : text(body),
    )
    const [, version] = /^v(\d+\.\d+\.\d+)$/.exec(tag.trim()) ?? []
    if (!version) throw new Error('its answer is not a version')
    return version
  } catch (error) {
    host.signal.throwIfAborted()
    throw new ProblemError({
      message: `${name}-version is latest, and ${latest} did not tell which that is: ${messageOf(error)}`,
      fix: `Give a version, as in ${pinned[0]}, or set HELM_VERIFY_MIRROR to a mirror that has this address too.`,
    })
  }
}

function currentPlatform(): Platform {
  const names: Record<string, string> = { x64: 'amd64', ia32: '386', ppc64: 'ppc64le' }
  return { os: process.platform, arch: names[process.arch] ?? process.arch }
}

function cacheFolder(env: NodeJS.ProcessEnv): string {
  return join(env.RUNNER_TOOL_CACHE || env.XDG_CACHE_HOME || join(env.HOME || homedir(), '.cache'), 'helm-verify')
}

/** A mirror serves each file under its publisher's host name and path. */
function mirrored(url: string, { HELM_VERIFY_MIRROR: mirror }: NodeJS.ProcessEnv): string {
  return mirror ? `${mirror.replace(/\/+$/, '')}/${url.replace('https://', '')}` : url
}

async function publishedChecksum(url: string, host: DownloadHost): Promise<string> {
  const checksum = /^[0-9a-f]{64}\b/i.exec((await fetchBody(url, host, text)).trim())?.[0]
  if (!checksum) throw new Error(`${url} holds no checksum`)
  return checksum.toLowerCase()
}

function save(url: string, file: string, host: DownloadHost): Promise<string> {
  return fetchBody(url, host, async (body) => {
    const hash = createHash('sha256')
    await pipeline(
      body.on('data', (chunk) => hash.update(chunk)),
      createWriteStream(file),
    )
    return hash.digest('hex')
  })
}

/** Helm's archives hold `os-arch/helm`. */
async function unpack(archive: string, name: string): Promise<string> {
  const program = join(dirname(archive), name)
  await extract({ file: archive, cwd: dirname(archive), strip: 1, filter: (entry) => basename(entry) === name })
  if (!existsSync(program)) throw new Error(`the archive holds no ${name}`)
  return program
}
