import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { LineCounter, parseAllDocuments } from 'yaml'
import { type KubeObject, valueAt } from '../../model/kube.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { fetchBody } from '../../system/http.ts'
import { outputTail, runCommand } from '../../system/process.ts'
import { decodeText, readText } from '../../system/text.ts'
import type { Cluster } from '../cluster.ts'
import { clusterEnvironment } from '../environment.ts'

/** kubectl gets the text as it was written, so that no second YAML reader can change a value. */
export interface ManifestDocument {
  text: string
  object: KubeObject
}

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
    documents = texts.flatMap(({ path, text }) => splitDocuments(text, labelOf(path)))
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
  if (isUrl(source)) return [{ path: source, text: decodeText(await fetchBody(source, host, buffer)) }]
  const paths = statSync(source).isDirectory()
    ? readdirSync(source)
        .filter((name) => MANIFEST_FILE.test(name))
        .map((name) => join(source, name))
    : [source]
  return paths.sort().map((path) => ({ path, text: readText(path) }))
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

function splitDocuments(text: string, label: string): ManifestDocument[] {
  const lineCounter = new LineCounter()
  const documents = parseAllDocuments(text, { version: '1.1', uniqueKeys: false, prettyErrors: false, lineCounter })
  return [...documents].flatMap((document) => {
    const refuse = (offset: number, why: string) =>
      new ProblemError({ message: `manifests: ${label}, line ${lineCounter.linePos(offset).line}: ${why}` })
    const [error] = document.errors
    if (error) throw refuse(error.pos[0], 'this is not valid YAML.')
    const content: unknown = document.toJS({ maxAliasCount: 10_000 })
    if (content === null || !document.contents) return []
    const items = valueAt(content, ['items'])
    const isList = Array.isArray(items) && String(valueAt(content, ['kind'])).endsWith('List')
    return (isList ? items : [content]).map((object) => {
      const absent = ['apiVersion', 'kind', 'metadata.name'].find((field) => !valueAt(object, field.split('.')))
      if (absent)
        throw refuse(document.contents?.range[0] ?? 0, `this is not a Kubernetes object: it has no ${absent}.`)
      return { object, text: isList ? JSON.stringify(object) : text.slice(document.range[0], document.range[1]) }
    })
  })
}
