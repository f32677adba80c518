import type * as k8s from '@kubernetes/client-node'
import { ApiError, type KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { type ApiResource, isKind, type KubeObject, valueAt } from '../model/kube.ts'
import { messageOf } from '../model/problem.ts'
import { hasReadyEndpoint, type ServiceRef, slicesOf } from './endpoints.ts'
import { awaitSettled, type Seen, type WaitOptions } from './wait.ts'

interface Webhook {
  name: string
  service?: ServiceRef
  rules: k8s.V1RuleWithOperations[]
}

interface Probe {
  resource: ApiResource
  object: KubeObject
}

interface Objects {
  provided: readonly KubeObject[]
  used: readonly (Pick<KubeObject, 'apiVersion' | 'kind'> | KubeObject)[]
}

export const WEBHOOK_CONFIGURATIONS = ['Mutating', 'Validating'].map((type) => ({
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind: `${type}WebhookConfiguration`,
  plural: `${type.toLowerCase()}webhookconfigurations`,
  namespaced: false,
}))

/**
 * A ready pod is not enough: its Service may not be routed yet, or its certificate not injected. So what the webhook
 * matches is created as a dry run, until the API server no longer fails to call it.
 */
export async function awaitWebhooks(api: KubeApi, { provided, used }: Objects, wait: WaitOptions): Promise<string[]> {
  const webhooks = await findWebhooks(api, provided)
  if (webhooks.length === 0) return []
  const services = await servicesWithPods(api, webhooks)
  const { resources } = await api.discover().catch(() => ({ resources: [] }))
  const probes = new Map(
    webhooks
      .flatMap((webhook) => probesFor(webhook, resources, used))
      .map((probe) => [`${probe.resource.apiVersion}/${probe.resource.kind}`, probe]),
  )
  const check = async ({ objects, refused }: Seen) => {
    const idle = refused.size ? [] : services.filter((service) => !hasReadyEndpoint(objects, service))
    if (idle.length) return idle.map(({ namespace, name }) => `webhook Service ${namespace}/${name} has no ready pod`)
    const errors = await Promise.all([...probes.values()].map((probe) => tryProbe(api, probe)))
    const failures = errors.flatMap((error) => /failed calling webhook "([^"]+)".*/s.exec(error ?? '')?.[0] ?? [])
    return [...new Set(failures)].filter((failure) => webhooks.some(({ name }) => failure.includes(`"${name}"`)))
  }
  return awaitSettled(api, services.map(slicesOf), check, wait)
}

/** Operators often register their webhooks themselves, so any that leads to a provided Service counts too. */
async function findWebhooks(api: KubeApi, provided: readonly KubeObject[]): Promise<Webhook[]> {
  const configurations = provided.filter((object) => WEBHOOK_CONFIGURATIONS.some(({ kind }) => kind === object.kind))
  const services = provided.filter((object) => isKind(object, 'Service'))
  const live = services.length
    ? await Promise.all(WEBHOOK_CONFIGURATIONS.map((resource) => api.list({ resource }).catch(() => [])))
    : []
  const isProvided = ({ service }: Webhook) =>
    services.some(({ metadata }) => metadata.name === service?.name && metadata.namespace === service.namespace)
  return [
    ...configurations.flatMap(webhooksOf),
    ...live.flat().flatMap(webhooksOf).filter(isProvided),
    ...provided.flatMap(conversionWebhookOf),
  ]
}

function webhooksOf(configuration: KubeObject): Webhook[] {
  const webhooks = (valueAt(configuration, ['webhooks']) ?? []) as k8s.V1ValidatingWebhook[]
  return webhooks.map(({ name, clientConfig, rules }) => ({ name, service: clientConfig?.service, rules: rules ?? [] }))
}

function conversionWebhookOf(object: KubeObject): Webhook[] {
  const service = isKind(object, 'CustomResourceDefinition') && object.spec?.conversion?.webhook?.clientConfig?.service
  return service ? [{ name: object.metadata.name, service, rules: [] }] : []
}

/** A Service that does not exist is another release's to bring, and an ExternalName never has endpoints. */
async function servicesWithPods(api: KubeApi, webhooks: readonly Webhook[]): Promise<ServiceRef[]> {
  const unique = new Map(
    webhooks.flatMap(({ service }) => (service ? [[`${service.namespace}/${service.name}`, service] as const] : [])),
  )
  const found = await Promise.all(
    [...unique.values()].map(async (ref) => {
      const service = await api.get(RESOURCES.Service, ref.name, ref.namespace).catch(() => undefined)
      return service && valueAt(service, ['spec', 'type']) !== 'ExternalName' ? [ref] : []
    }),
  )
  return found.flat()
}

/** An empty object reaches a mutating webhook, but a validating one only if its kind requires no field. */
function probesFor({ rules }: Webhook, resources: readonly ApiResource[], used: Objects['used']): Probe[] {
  const allows = (list: string[] | undefined, value: string) => list?.some((item) => [value, '*', '*/*'].includes(item))
  const matching = resources.filter(({ apiVersion, plural }) => {
    const [version = '', group = ''] = apiVersion.split('/').reverse()
    return rules.some(
      (rule) =>
        allows(rule.operations, 'CREATE') &&
        allows(rule.apiGroups, group) &&
        allows(rule.apiVersions, version) &&
        allows(rule.resources, plural),
    )
  })
  const name = 'helm-verify-probe'
  for (const object of used) {
    const resource = matching.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind)
    if (resource) return [{ resource, object: { metadata: { name }, ...object } }]
  }
  const resource = matching.find(({ kind }) => kind === 'ConfigMap') ?? matching[0]
  return resource
    ? [{ resource, object: { apiVersion: resource.apiVersion, kind: resource.kind, metadata: { name } } }]
    : []
}

/** The API server's error, if any. The object's own namespace may not have been created yet. */
async function tryProbe(api: KubeApi, { resource, object }: Probe): Promise<string | undefined> {
  const namespace = resource.namespaced ? (object.metadata.namespace ?? 'default') : undefined
  try {
    await api.create(resource, { ...object, metadata: { ...object.metadata, namespace } }, { dryRun: true })
    return undefined
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404 && namespace && namespace !== 'default'))
      return messageOf(error)
    return tryProbe(api, { resource, object: { ...object, metadata: { ...object.metadata, namespace: 'default' } } })
  }
}
