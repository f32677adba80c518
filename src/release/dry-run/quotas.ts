// A dry run stores nothing, so objects that each fit a quota all pass it. Helm's use it up one after another.
import { parseQuantity } from '../../diagnose/parsers/quantity.ts'
import { type ApiResource, groupOf, isKind, type KubeObject, valueAt } from '../../model/kube.ts'

export interface Addition {
  object: KubeObject
  resource: ApiResource
}

/** By the names that a quota has for them. Those of pods are left to their controllers. */
function usageOf({ object, resource: { apiVersion, plural } }: Addition): [string, number][] {
  const group = groupOf(apiVersion)
  const counted = group ? [`count/${plural}.${group}`] : [`count/${plural}`, plural]
  const storage = isKind(object, 'PersistentVolumeClaim') && parseQuantity(object.spec?.resources?.requests?.storage)
  return [
    ...counted.map((name): [string, number] => [name, 1]),
    ['services.loadbalancers', Number(isKind(object, 'Service') && object.spec?.type === 'LoadBalancer')],
    ['requests.storage', storage || 0],
  ]
}

/** The first of the additions that finds a quota used up, with a message in the form of the API server's. */
export function firstOverQuota(additions: readonly Addition[], quotas: readonly KubeObject[]) {
  const added = new Map<string, number>()
  const unscoped = quotas.filter((it) => !valueAt(it, ['spec', 'scopes']) && !valueAt(it, ['spec', 'scopeSelector']))
  for (const addition of additions) {
    const { object } = addition
    for (const quota of unscoped.filter(({ metadata }) => metadata.namespace === object.metadata.namespace)) {
      for (const [name, amount] of usageOf(addition)) {
        const [hard, used] = ['hard', 'used'].map((side) => parseQuantity(valueAt(quota, ['status', side, name])))
        if (!amount || hard === undefined || used === undefined) continue
        const key = `${quota.metadata.namespace}/${quota.metadata.name}/${name}`
        const taken = used + (added.get(key) ?? 0)
        const amounts = `requested: ${name}=${amount}, used: ${name}=${taken}, limited: ${name}=${hard}`
        const message = `it fits alone, but after what Helm adds first it would have exceeded quota: ${quota.metadata.name}, ${amounts}`
        if (taken + amount > hard) return { object, message }
        added.set(key, taken + amount - used)
      }
    }
  }
  return undefined
}
