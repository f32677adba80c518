import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { MANIFEST_FILE_BYTES, pastLimit } from '../../model/limits.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { fetchBody } from '../../system/http.ts'
import { type ManifestDocument, splitManifest } from '../../system/manifest.ts'
import { outputTail, runCommand } from '../../system/process.ts'
import { readAtMost, readLimited } from '../../system/read-limited.ts'
import { decodeText } from '../../system/text.ts'
import type { Cluster } from '../cluster.ts'
import { clusterEnvironment } from '../environment.ts'

export interface Manifest {
  label: string
  documents: ManifestDocument[]
}

const KUSTOMIZATIONS = ['kustomization.yaml', 'kustomization.yml', 'Kustomization']
const MANIFEST_FILE = /\.(?:ya?ml|json)$/

/** Reads a file, a folder of files, a kustomization or a URL, and teaches the redactor its secrets. */
export async function readManifest(source: string, cluster: Cluster, host: Host): Promise<Manifest> {
  const labelOf = (path: string) => (isUrl(path) ? path : relative(host.workspace, path) || '.')
  const label = labelOf(source)
  let documents: ManifestDocument[]
  try {
    const texts = await textsOf(source, cluster, host)
    documents = texts.flatMap(({ path, text }) => splitManifest(text, `manifests: ${labelOf(path)}`))
  } catch (error) {
    host.signal.throwIfAborted()
    if (error instanceof ProblemError) throw error
    throw new ProblemError({ message: `manifests: ${label} cannot be read: ${messageOf(error)}` })
  }
  if (documents.length === 0) throw new ProblemError({ message: `manifests: ${label} holds no Kubernetes object.` })
  for (const { object } of documents) host.redactor.learnObject(object)
  return { label, documents }
}

async function textsOf(source: string, cluster: Cluster, host: Host): Promise<{ path: string; text: string }[]> {
  const kustomization = kustomizationOf(source)
  if (kustomization) {
    const options = { env: clusterEnvironment(host), signal: host.signal }
    const result = await runCommand(await cluster.kubectl(), ['kustomize', kustomization], options)
    if (result.code === 0) return [{ path: source, text: result.stdout }]
    const detail = outputTail({ ...result, stdout: '' })
    throw new ProblemError({ message: `manifests: kustomize cannot build ${kustomization}.`, detail })
  }
  if (isUrl(source)) {
    const bytes = await fetchBody(source, host, (body) => readAtMost(body, MANIFEST_FILE_BYTES))
    if (!bytes) throw new Error(`it ${pastLimit('bytes', { bytes: MANIFEST_FILE_BYTES })}`)
    return [{ path: source, text: decodeText(bytes) }]
  }
  const paths = statSync(source).isDirectory()
    ? readdirSync(source)
        .filter((name) => MANIFEST_FILE.test(name))
        .map((name) => join(source, name))
    : [source]
  return paths.sort().map((path) => ({ path, text: decodeText(readLimited(path, MANIFEST_FILE_BYTES)) }))
}

function isUrl(source: string): boolean {
  return /^[a-z][a-z+]+:\/\//i.test(source)
}

function kustomizationOf(source: string): string | undefined {
  if (isUrl(source)) {
    const { protocol, hostname, pathname, searchParams } = new URL(source)
    if (MANIFEST_FILE.test(pathname)) return undefined
    const isRepository =
      !protocol.startsWith('http') ||
      searchParams.has('ref') ||
      /\.git(?:\/|$)|\/\//.test(pathname) ||
      (hostname === 'github.com' && !/\/(?:releases|raw)\//.test(pathname))
    return isRepository ? source : undefined
  }
  if (KUSTOMIZATIONS.includes(basename(source))) return dirname(source)
  return KUSTOMIZATIONS.some((name) => existsSync(join(source, name))) ? source : undefined
}
