import { type ApiResource, isKind, type KubeObject, valueAt } from '../model/kube.ts'
import type { Rendered } from '../model/snapshot.ts'
import { parseValues } from '../system/yaml.ts'
import type { ReleaseRecord } from './record.ts'

/** Parsed documents by their text. The record repeats nearly all of the dry render, and parsing is the slow part. */
export type DocumentCache = Map<string, KubeObject[]>

/** The objects of a stream of documents headed by Helm's `# Source:` comments. Secrets still have their values. */
export function renderedOf(stream: string, cache: DocumentCache = new Map()): Rendered[] {
  let template = ''
  return stream.split(/^---(?:[ \t].*)?\r?$/m).flatMap((document) => {
    const source = /^# Source: (.+?)\r?$/m.exec(document)
    template = source?.[1] ?? template
    const text = (source ? document.replace(source[0], '') : document).trim()
    const objects = cache.get(text) ?? objectsOf(text)
    cache.set(text, objects)
    return objects.map((object) => withRole(object, template))
  })
}

export function renderedOfRecord(record: ReleaseRecord, cache?: DocumentCache): Rendered[] {
  const hooks = (record.hooks ?? []).map(({ path, manifest }) => `\n---\n# Source: ${path}\n${manifest}`)
  return renderedOf([record.manifest ?? '', ...hooks].join(''), cache)
}

function objectsOf(text: string): KubeObject[] {
  // Helm has the last word on what is valid, so a fault here only means fewer objects.
  const [document] = parseValues(withoutSchemas(text)).documents
  const items = valueAt(document, ['items'])
  const isList = Array.isArray(items) && String(valueAt(document, ['kind'])).endsWith('List')
  return (isList ? items : [document]).flatMap((item) => {
    if (!(item?.kind ?? item?.apiVersion ?? item?.metadata)) return []
    const name = String(item.metadata?.name ?? item.metadata?.generateName ?? '')
    return [
      {
        ...item,
        kind: String(item.kind ?? ''),
        apiVersion: String(item.apiVersion ?? ''),
        metadata: { ...item.metadata, name },
      },
    ]
  })
}

/** The schemas of CRDs run to megabytes, and nothing here reads them. */
function withoutSchemas(text: string): string {
  if (!/^kind: ["']?CustomResourceDefinition/m.test(text)) return text
  let depth = Number.POSITIVE_INFINITY
  const kept = text.split('\n').filter((line) => {
    const indent = line.search(/\S/)
    if (indent < 0 || indent > depth) return false
    if (line[indent] !== '#') depth = line.trim() === 'openAPIV3Schema:' ? indent : Number.POSITIVE_INFINITY
    return true
  })
  return kept.join('\n')
}

function withRole(object: KubeObject, template: string): Rendered {
  if (/^[^/]+(?:\/charts\/[^/]+)*\/crds\/|^crds\/(?!templates\/|charts\/)/.test(template))
    return { object, template, role: 'crd' }
  const annotation = (name: string) => object.metadata.annotations?.[`helm.sh/${name}`]
  const list = (name: string) =>
    String(annotation(name) ?? '')
      .split(',')
      .map((item) => item.trim().toLowerCase())
      .filter(Boolean)
  if (annotation('hook') === undefined) return { object, template, role: 'manifest' }
  const weight = /^[-+]?\d+$/.test(String(annotation('hook-weight'))) ? Number(annotation('hook-weight')) : 0
  const hook = { events: list('hook'), weight, deletePolicies: list('hook-delete-policy') }
  return { object, template, role: 'hook', hook }
}

const CLUSTER_SCOPED =
  /^(?:Cluster.+|.+Class|.+WebhookConfiguration|.+AdmissionPolicy(?:Binding)?|Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|PodSecurityPolicy)$/

/** Gives each object the namespace that it will have. Without `served`, the scope of a kind is told from its name. */
export function inNamespace(
  rendered: readonly Rendered[],
  namespace: string,
  served: readonly ApiResource[] = [],
): Rendered[] {
  const groupOf = (apiVersion: string) => apiVersion.replace(/\/?[^/]*$/, '')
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
