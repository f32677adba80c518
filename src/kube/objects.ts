import { randomUUID } from 'node:crypto'
import type { KubeObject } from '../model/kube.ts'
import type { KubeApi, Write } from './api.ts'
import { ApiError } from './api.ts'
import type { ApiRequest, Client } from './client.ts'
import { listPages, pathOf } from './collection.ts'
import { asApiError } from './errors.ts'

const WRITES: Record<Write['verb'], Pick<ApiRequest, 'method' | 'contentType'>> = {
  create: { method: 'POST' },
  // It must have no body: the API server would then read its options from there, and not from the query.
  delete: { method: 'DELETE' },
  replace: { method: 'PUT' },
  apply: { method: 'PATCH', contentType: 'application/apply-patch+yaml' },
  merge: { method: 'PATCH', contentType: 'application/merge-patch+json' },
  'strategic-merge': { method: 'PATCH', contentType: 'application/strategic-merge-patch+json' },
}

type ObjectCalls = Pick<KubeApi, 'get' | 'list' | 'create' | 'replace' | 'patch' | 'dryRun' | 'remove'>

/** The single requests of the API. Each is built so that repeating it after a lost answer does no harm. */
export function objectCalls(client: Client): ObjectCalls {
  const send = (request: ApiRequest) => client.retrying(() => client.json<KubeObject>(request))
  const get: KubeApi['get'] = (resource, name, namespace) =>
    send({ path: pathOf(resource, namespace, name) }).catch(when([404], undefined))

  return {
    get,

    list: (collection) =>
      client.retrying(async () => {
        const pages: KubeObject[][] = []
        await listPages(client, collection, (page) => pages.push(page)).catch((error) => {
          // The pages' common version has expired, and starting over fixes that.
          throw asApiError(error).status === 410 ? new ApiError(asApiError(error).message) : error
        })
        return pages.flat()
      }),

    create(resource, object, options) {
      const { name, namespace } = object.metadata
      // If an answer is lost, the retry meets the object. This name, in its managedFields, shows that it is ours.
      const fieldManager = `helm-verify-${randomUUID().slice(0, 8)}`
      const query = { fieldManager, dryRun: options?.dryRun ? 'All' : undefined }
      return client.retrying(async (isRetry) => {
        try {
          return await client.json<KubeObject>({
            method: 'POST',
            path: pathOf(resource, namespace),
            query,
            body: object,
          })
        } catch (error) {
          const found = isRetry && asApiError(error).status === 409 ? await get(resource, name, namespace) : undefined
          if (found?.metadata.managedFields?.some(({ manager }) => manager === fieldManager)) return found
          throw error
        }
      })
    },

    replace: (resource, object) =>
      send({ method: 'PUT', path: pathOf(resource, object.metadata.namespace, object.metadata.name), body: object }),

    patch: (resource, { name, namespace }, body) =>
      send({ ...WRITES.merge, path: pathOf(resource, namespace, name), body }),

    dryRun(resource, { name, namespace }, { verb, body, fieldManager, strict, force }) {
      const path = pathOf(resource, namespace, verb === 'create' ? undefined : name)
      const query = { dryRun: 'All', fieldManager, fieldValidation: strict ? 'Strict' : undefined, force }
      const accept = 'application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json'
      const attempt = () =>
        client.stream(
          { ...WRITES[verb], path, query, body: verb === 'delete' ? undefined : body, accept },
          { onChunk() {} },
        )
      // A 500 may be the server's last word on an object, so it is not tried again.
      const lastWord = (error: unknown) =>
        asApiError(error).status === 500 ? asApiError(error) : Promise.reject(error)
      return client.retrying(() => attempt().then(() => undefined, lastWord)).catch(asApiError)
    },

    remove(resource, { name, namespace, uid }) {
      // Without a policy, a Job's pods are orphaned.
      const body = { apiVersion: 'v1', kind: 'DeleteOptions', preconditions: { uid }, propagationPolicy: 'Background' }
      const request = { method: 'DELETE', path: pathOf(resource, namespace, name), body }
      return send(request).then(() => true, when([404, 409], false))
    },
  }
}

function when<Value>(statuses: number[], value: Value): (error: unknown) => Value {
  return (error) => {
    if (statuses.includes(asApiError(error).status ?? 0)) return value
    throw error
  }
}
