import type { ApiResource, KubeObject } from '../model/kube.ts'
import type { Collection } from './api.ts'
import type { ApiRequest, Client } from './client.ts'

const PAGE_SIZE = 500

interface Page {
  metadata?: { resourceVersion?: string; continue?: string }
  items?: KubeObject[] | null
}

export function pathOf({ apiVersion, plural, namespaced }: ApiResource, namespace?: string, name?: string): string {
  const scope = namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ''
  const item = name === undefined ? '' : `/${encodeURIComponent(name)}`
  return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}${scope}/${plural}${item}`
}

export function collectionRequest(
  { resource, namespace, labelSelector, fieldSelector, metadataOnly }: Collection,
  metadataKind: 'PartialObjectMetadata' | 'PartialObjectMetadataList',
  query: ApiRequest['query'],
): ApiRequest {
  return {
    path: pathOf(resource, namespace),
    query: { labelSelector, fieldSelector, ...query },
    accept: metadataOnly ? `application/json;as=${metadataKind};g=meta.k8s.io;v=v1,application/json` : undefined,
  }
}

/** The items of a list lack their kind, and metadata comes under a kind of its own. */
export function memberOf({ resource, metadataOnly }: Collection, item: KubeObject): KubeObject {
  const type = { apiVersion: resource.apiVersion, kind: resource.kind }
  return metadataOnly ? { ...type, metadata: item.metadata } : Object.assign(item, type)
}

/** Hands over a page at a time, so that a large collection is never held whole. Returns the list's version. */
export async function listPages(
  client: Client,
  collection: Collection,
  onPage: (objects: KubeObject[]) => void,
  signal?: AbortSignal,
): Promise<string> {
  let next: string | undefined
  for (;;) {
    const request = collectionRequest(collection, 'PartialObjectMetadataList', { limit: PAGE_SIZE, continue: next })
    const { items, metadata } = await client.json<Page>({ ...request, signal })
    onPage((items ?? []).map((item) => memberOf(collection, item)))
    next = metadata?.continue
    if (!next) return metadata?.resourceVersion ?? ''
  }
}
