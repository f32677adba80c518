import type { KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { conditionOf, isKind, type KubeObject } from '../model/kube.ts'
import { awaitSettled, type WaitOptions } from './wait.ts'
import { awaitWebhooks } from './webhooks.ts'

interface KindRef {
  apiVersion: string
  kind: string
}

interface Needs {
  /** What was installed before. Its CRDs, APIServices and webhooks are awaited. */
  provided: readonly KubeObject[]
  /** What comes next. Its kinds are awaited, and whole objects are the surest way to try a webhook. */
  used: readonly (KindRef | KubeObject)[]
}

export const API_SERVICES = {
  apiVersion: 'apiregistration.k8s.io/v1',
  kind: 'APIService',
  plural: 'apiservices',
  namespaced: false,
}

/** Gives what is still not served at the timeout, as sentences. */
export async function awaitServed(api: KubeApi, needs: Needs, wait: WaitOptions): Promise<string[]> {
  const deadline = Date.now() + wait.timeoutMs
  const kinds = await awaitKinds(api, needs, wait)
  return [...kinds, ...(await awaitWebhooks(api, needs, { ...wait, timeoutMs: deadline - Date.now() }))]
}

/** Discovery has a custom kind only once its CRD is established, and is what Helm and kubectl go by. */
async function awaitKinds(api: KubeApi, { provided, used }: Needs, wait: WaitOptions): Promise<string[]> {
  const coming = new Set(used.flatMap(kindsDefinedBy).map(labelOfKind))
  const kinds = new Set([...provided.flatMap(kindsDefinedBy), ...used].map(labelOfKind)).difference(coming)
  const services = provided.filter(({ kind }) => kind === API_SERVICES.kind)
  const check = async (fresh: boolean) => [
    ...(await unserved(api, kinds, fresh)),
    ...(await Promise.all(services.map((service) => unavailable(api, service.metadata.name)))).flat(),
  ]
  if ((await check(false)).length === 0) return []
  const definitions = { resource: RESOURCES.CustomResourceDefinition, metadataOnly: true }
  return awaitSettled(api, [definitions], () => check(true), wait)
}

function kindsDefinedBy(object: KindRef | KubeObject): KindRef[] {
  if (!('metadata' in object) || !isKind(object, 'CustomResourceDefinition')) return []
  const { group, names, versions = [] } = object.spec ?? {}
  return versions.flatMap(({ name, served }) =>
    served && names ? [{ apiVersion: `${group}/${name}`, kind: names.kind }] : [],
  )
}

function labelOfKind({ apiVersion, kind }: KindRef): string {
  return `${kind} (${apiVersion})`
}

async function unserved(api: KubeApi, kinds: ReadonlySet<string>, fresh: boolean): Promise<string[]> {
  if (kinds.size === 0) return []
  const discovery = await api.discover({ fresh }).catch(() => undefined)
  if (!discovery) return ['the API server does not list its kinds']
  const missing = kinds.difference(new Set(discovery.resources.map(labelOfKind)))
  return [...missing].map((kind) => `${kind} is not served`)
}

async function unavailable(api: KubeApi, name: string): Promise<string[]> {
  const service = await api.get(API_SERVICES, name).catch(() => undefined)
  const available = service && conditionOf(service, 'Available')
  if (!service || available?.status === 'True') return []
  return [`APIService ${name} is not available${available?.message ? `: ${available.message}` : ''}`]
}
