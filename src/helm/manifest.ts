import { isCollection } from 'yaml'
import { type ApiResource, groupOf, isKind, type KubeObject, valueAt } from '../model/kube.ts'
import { objectsIn } from '../model/lists.ts'
import type { Rendered } from '../model/snapshot.ts'
import { readDocuments, type YamlOptions } from '../system/yaml/documents.ts'
import { duplicateKeys } from '../system/yaml/duplicate-keys.ts'
import { describeFault } from '../system/yaml.ts'
import type { ReleaseRecord } from './record.ts'

type Content = Pick<Rendered, 'object' | 'hook' | 'unreadable' | 'duplicateKeys'>

/** Parsed documents by their text. The record repeats nearly all of the dry render, and parsing is the slow part. */
export type DocumentCache = Map<string, Content[]>

/** The objects of a stream of documents headed by Helm's `# Source:` comments. Secrets still have their values. */
export function renderedOf(stream: string, cache: DocumentCache = new Map()): Rendered[] {
  let template = ''
  return stream.split(/(?<![^\n])---(?:[ \t][^\n]*)?\r?(?![^\n])/).flatMap((document) => {
    const source = /^\s*# Source: (.+)/.exec(document)
    template = source?.[1] ?? template
    // Helm trims each document, and the Kubernetes reader ends its last line.
    const text = `${document.slice(source?.[0].length).trim()}\n`
    const contents = cache.get(text) ?? contentsOf(text)
    cache.set(text, contents)
    const isCrd = /^[^/]+(?:\/charts\/[^/]+)*\/crds\/|^crds\/(?!templates\/|charts\/)/.test(template)
    return contents.map(({ hook, ...content }): Rendered => {
      if (isCrd) return { ...content, template, role: 'crd' }
      return hook ? { ...content, template, role: 'hook', hook } : { ...content, template, role: 'manifest' }
    })
  })
}

export function renderedOfRecord(record: ReleaseRecord, cache?: DocumentCache): Rendered[] {
  const hooks = (record.hooks ?? []).map(({ path, manifest }) => `\n---\n# Source: ${path}\n${manifest}`)
  return renderedOf([record.manifest ?? '', ...hooks].join(''), cache)
}

/** The schemas of CRDs run to megabytes, and nothing here reads them. */
export function manifestOptions(text: string): YamlOptions {
  return /^kind: ["']?CustomResourceDefinition/m.test(text) ? { omit: 'openAPIV3Schema' } : {}
}

/** Helm reads the hook annotations at the top of a document only, and they hold for every object in it. */
function contentsOf(text: string): Content[] {
  const contents: Content[][] = []
  let hook: Rendered['hook']
  for (let rest = text; rest; ) {
    const [{ value, fault, root } = {}] = readDocuments(rest, manifestOptions(rest))
    if (fault && fault.kind !== 'stray') return [{ object: standIn(text), unreadable: describeFault(rest, fault) }]
    hook ??= hookOf(value)
    const objects = objectsIn(value).filter(({ object }) => object.kind ?? object.apiVersion ?? object.metadata)
    contents.push(
      objects.map(({ object, path }) => {
        const twice = duplicateKeys(path.length > 0 && isCollection(root) ? root.getIn(path, true) : root)
        return {
          object: withPolicy(withIdentity(object), value),
          hook,
          ...(twice.length > 0 && { duplicateKeys: twice }),
        }
      }),
    )
    // A hook goes to the Kubernetes reader with no comment before it, and so may be a stream of JSON objects.
    rest = hook && fault && rest.startsWith('{') ? rest.slice(fault.offset) : ''
  }
  return contents.flat()
}

function withIdentity(object: Record<string, unknown>): KubeObject {
  const metadata = Object(object.metadata)
  return {
    ...object,
    kind: String(object.kind ?? ''),
    apiVersion: String(object.apiVersion ?? ''),
    metadata: { ...metadata, name: String(metadata.name ?? metadata.generateName ?? '') },
  }
}

/** `helm uninstall` too looks at the top of a document, so a List that is to be kept keeps its items. */
function withPolicy(object: KubeObject, document: unknown): KubeObject {
  const name = 'helm.sh/resource-policy'
  const policy = valueAt(document, ['metadata', 'annotations', name])
  if (typeof policy !== 'string') return object
  return {
    ...object,
    metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, [name]: policy } },
  }
}

/**
 * What stands for a document that cannot be read. With no kind and no name, nothing waits for it or deletes it. It may
 * be a Secret, so its text and all that may be a value in it are held as a Secret's are, to be learnt and then cleared.
 */
function standIn(text: string): KubeObject {
  const pieces = text.replace(/\b(?:kind|apiVersion)"?: *\S+/g, '').split(/[\n\p{Zl}\p{Zp}"'{}[\],]|(?<=:)\s/u)
  const values = new Set([text, ...pieces.filter((piece) => !piece.endsWith(':'))])
  return withIdentity({ stringData: { ...[...values] } })
}

function hookOf(document: unknown): Rendered['hook'] {
  const annotation = (name: string) => valueAt(document, ['metadata', 'annotations', `helm.sh/${name}`])
  const list = (name: string) =>
    String(annotation(name) ?? '')
      .split(',')
      .map((item) => item.trim().toLowerCase())
      .filter(Boolean)
  if (annotation('hook') === undefined) return undefined
  const weight = /^[-+]?\d+$/.test(String(annotation('hook-weight'))) ? Number(annotation('hook-weight')) : 0
  return { events: list('hook'), weight, deletePolicies: list('hook-delete-policy') }
}

const CLUSTER_SCOPED =
  /^(?:Cluster.+|.+Class|.+WebhookConfiguration|.+AdmissionPolicy(?:Binding)?|Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|PodSecurityPolicy)$/

/** Gives each object the namespace that it will have. Without `served`, the scope of a kind is told from its name. */
export function inNamespace(
  rendered: readonly Rendered[],
  namespace: string,
  served: readonly ApiResource[] = [],
): Rendered[] {
  const scopes = new Map(
    served.map((resource) => [`${resource.kind}.${groupOf(resource.apiVersion)}`, resource.namespaced]),
  )
  for (const { object } of rendered) {
    if (!isKind(object, 'CustomResourceDefinition')) continue
    scopes.set(`${object.spec?.names?.kind}.${object.spec?.group}`, object.spec?.scope !== 'Cluster')
  }
  return rendered.map((item) => {
    const { kind, apiVersion, metadata } = item.object
    const namespaced = scopes.get(`${kind}.${groupOf(apiVersion)}`) ?? !CLUSTER_SCOPED.test(kind)
    const placed = { ...metadata, namespace: namespaced ? String(metadata.namespace || namespace) : undefined }
    return { ...item, object: { ...item.object, metadata: placed } }
  })
}
