import type { ApiResource } from '../model/kube.ts'
import { retry } from '../system/retry.ts'
import type { Discovery } from './api.ts'
import type { Client } from './client.ts'

const AGGREGATED = ['v2', 'v2beta1']
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .concat('application/json')
  .join(',')

interface AggregatedVersion {
  version: string
  freshness?: string
  resources?: { resource: string; scope: string; responseKind?: { kind: string } }[]
}

/** The answer of `/api` or `/apis`: `items` since Kubernetes 1.27, else the names of what to ask for next. */
interface Root {
  items?: { metadata?: { name?: string }; versions?: AggregatedVersion[] }[]
  versions?: string[]
  groups?: { preferredVersion?: { groupVersion: string }; versions: { groupVersion: string }[] }[]
}

type Served = Pick<Discovery, 'resources' | 'complete'>

export async function discover(client: Client): Promise<Discovery> {
  const [version, core, groups] = await Promise.all([
    client.retrying(() => client.json<{ gitVersion: string }>({ path: '/version' })),
    servedUnder(client, '/api'),
    servedUnder(client, '/apis'),
  ])
  const served = [...core, ...groups]
  return {
    resources: served.flatMap(({ resources }) => resources),
    complete: served.every(({ complete }) => complete),
    kubernetesVersion: version.gitVersion,
  }
}

async function servedUnder(client: Client, path: string): Promise<Served[]> {
  const root = await client.retrying(() => client.json<Root>({ path, accept: AGGREGATED }))
  if (root.items) {
    return root.items.flatMap(({ metadata, versions = [] }) => versions.map((one) => aggregated(metadata?.name, one)))
  }
  const preferredFirst = (root.groups ?? []).flatMap(({ preferredVersion, versions }) =>
    [...(preferredVersion ? [preferredVersion] : []), ...versions].map(({ groupVersion }) => groupVersion),
  )
  return Promise.all([...new Set(root.versions ?? preferredFirst)].map((name) => legacy(client, path, name)))
}

function aggregated(group: string | undefined, { version, freshness, resources = [] }: AggregatedVersion): Served {
  const apiVersion = group ? `${group}/${version}` : version
  return {
    complete: freshness !== 'Stale',
    // An entry with no kind is there only to carry subresources.
    resources: resources.flatMap(({ resource, scope, responseKind }): ApiResource[] =>
      responseKind?.kind
        ? [{ apiVersion, kind: responseKind.kind, plural: resource, namespaced: scope === 'Namespaced' }]
        : [],
    ),
  }
}

async function legacy(client: Client, root: string, apiVersion: string): Promise<Served> {
  type List = { resources?: { name: string; kind: string; namespaced: boolean }[] }
  const ask = () => client.json<List>({ path: `${root}/${apiVersion}`, timeoutMs: client.timing.silence })
  try {
    // Many clusters have an aggregated API that is down permanently, so one more try is all that a group gets.
    const { resources = [] } = await retry(ask, { attempts: 2, pauseMs: () => 0 })
    return {
      complete: true,
      resources: resources
        .filter(({ name }) => !name.includes('/'))
        .map(({ name, kind, namespaced }) => ({ apiVersion, kind, plural: name, namespaced })),
    }
  } catch {
    return { complete: false, resources: [] }
  }
}
