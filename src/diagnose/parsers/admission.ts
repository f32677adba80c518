export interface QuotaExcess {
  resource: string
  requested: string
  used: string
  limited: string
}

export interface LimitViolation {
  resource: string
  bound: 'minimum' | 'maximum' | 'ratio'
  /** `Container`, `Pod` or `PersistentVolumeClaim`. */
  per: string
  allowed: string
  side: 'requests' | 'limits'
  /** Absent when the object does not say. */
  actual?: string
}

/** Why the API server would not admit an object that is valid in itself. */
export type Admission =
  | { type: 'quota-full'; quota: string; excess: QuotaExcess[] }
  | { type: 'quota-unspecified'; quota: string; resources: { resource: string; containers: string[] }[] }
  /** The quota controller has not counted a new quota yet. */
  | { type: 'quota-uncounted'; quota: string }
  /** The cluster allows this only in a namespace that has a quota for it. */
  | { type: 'quota-absent'; wanted: string }
  | { type: 'limit-range'; violations: LimitViolation[] }
  | { type: 'pod-security'; level: string; violations: { check: string; detail: string }[] }
  | { type: 'denied'; by: string; reason: string }
  | { type: 'webhook-down'; webhook: string; service?: { name: string; namespace: string }; reason: string }
  | { type: 'absent'; kind: 'ServiceAccount' | 'PriorityClass' | 'RuntimeClass' | 'Namespace'; name: string }
  | { type: 'namespace-terminating'; name: string }
  | { type: 'rbac'; user: string; verb: string; resource: string; group: string; namespace?: string }
  | { type: 'escalation'; user: string; rules: string }

function amounts(list: string): Map<string, string> {
  return new Map(list.split(',').map((pair) => [pair.split('=')[0] ?? '', pair.split('=')[1] ?? '']))
}

function quota(message: string): Admission | undefined {
  const full = /exceeded quota: (\S{1,253}), requested: (\S+), used: (\S+), limited: (\S+)/.exec(message)
  if (full) {
    const [used, limited] = [amounts(full[3] ?? ''), amounts(full[4] ?? '')]
    const excess = Array.from(amounts(full[2] ?? ''), ([resource, requested]) => ({
      resource,
      requested,
      used: used.get(resource) ?? '0',
      limited: limited.get(resource) ?? '0',
    }))
    return { type: 'quota-full', quota: full[1] ?? '', excess }
  }
  const [, name, list] = /failed quota: (\S{1,253}): must specify (.*)/.exec(message) ?? []
  if (name && list) {
    // Before Kubernetes 1.24 the containers were not named.
    const resources = list.split(list.includes(' for: ') ? '; ' : ',').map((item) => {
      const [resource = '', containers] = item.trim().split(' for: ')
      return { resource, containers: containers?.split(',') ?? [] }
    })
    return { type: 'quota-unspecified', quota: name, resources }
  }
  const [, wanted] = /insufficient quota to (?:match these scopes|consume): (.+)/.exec(message) ?? []
  if (wanted) return { type: 'quota-absent', wanted }
  const [, uncounted] = /status unknown for quota: ([^\s,]+)/.exec(message) ?? []
  return uncounted ? { type: 'quota-uncounted', quota: uncounted } : undefined
}

const LIMIT =
  /(?:(minimum|maximum) (\S{1,100}) usage|([\w./-]{1,100}) max limit to request ratio) per (\w+) is ([\w.+-]{0,40}\w)(?:, but (request|limit|provided ratio) is ([\w.+-]{0,40}\w)|[.,] +(?:but no|No) (request|limit))/g

function limitRange(message: string): Admission | undefined {
  if (!/(?:usage|ratio) per /.test(message)) return undefined
  const violations = Array.from(
    message.matchAll(LIMIT),
    ([, bound, resource, ratioOf, per = '', allowed = '', given, actual, absent]): LimitViolation => ({
      resource: resource ?? ratioOf ?? '',
      bound: bound === 'minimum' || bound === 'maximum' ? bound : 'ratio',
      per,
      allowed,
      side: (given ?? absent) === 'request' ? 'requests' : 'limits',
      actual: ratioOf && actual ? String(Number(actual)) : actual,
    }),
  )
  return violations.length > 0 ? { type: 'limit-range', violations } : undefined
}

function podSecurity(message: string): Admission | undefined {
  const [, level, list] = /violates PodSecurity "(\w+)(?::[\w.]+)?": (.*)/.exec(message) ?? []
  if (!level || !list) return undefined
  const violations = list.split('), ').map((item) => {
    const [check = '', ...detail] = item.replace(/\)$/, '').split(' (')
    return { check, detail: detail.join(' (') }
  })
  return { type: 'pod-security', level, violations }
}

function denial(message: string): Admission | undefined {
  const webhook = /admission webhook "([^"]{1,253})" denied the request:?(.*)/s.exec(message)
  if (webhook) return { type: 'denied', by: `admission webhook "${webhook[1]}"`, reason: webhook[2]?.trim() ?? '' }
  // A MutatingAdmissionPolicy calls itself only "policy".
  const [, kind = 'MutatingAdmissionPolicy', policy, reason = ''] =
    /(?:(\w{8,10}AdmissionPolicy)|\bpolicy) ['"]([^'"]{1,253})['"](?: with binding '[^']{1,253}')? denied request: (.*)/s.exec(
      message,
    ) ?? []
  if (policy) return { type: 'denied', by: `${kind} "${policy}"`, reason: reason.trim() }
  const [, constraints] = /unable to validate against any security context constraint: (.*)/s.exec(message) ?? []
  return constraints ? { type: 'denied', by: 'every SecurityContextConstraint', reason: constraints } : undefined
}

function webhookDown(message: string): Admission | undefined {
  const [, webhook, rest] = /failed calling (?:admission )?webhook "([^"]{1,253})": (.*)/s.exec(message) ?? []
  if (!webhook || !rest) return undefined
  const [, name, namespace] = /https:\/\/([\w-]{1,63})\.([\w-]{1,63})\.svc\b/.exec(rest) ?? []
  const reason = rest.replace(/^(?:failed to call webhook: )?(?:Post \S+: )?/, '').trim()
  return { type: 'webhook-down', webhook, service: name && namespace ? { name, namespace } : undefined, reason }
}

const ABSENCES = [
  ['ServiceAccount', /serviceaccount "([^"]{1,253})" not found/],
  ['PriorityClass', /no PriorityClass with name (\S{1,253}) was found/],
  ['RuntimeClass', /RuntimeClass "([^"]{1,253})" not found/],
  ['Namespace', /namespaces "([^"]{1,253})" not found/],
] as const

function absence(message: string): Admission | undefined {
  for (const [kind, pattern] of ABSENCES) {
    const [, name] = pattern.exec(message) ?? []
    if (name) return { type: 'absent', kind, name }
  }
  const [, name] = /new content in namespace (\S{1,63}) because it is being terminated/.exec(message) ?? []
  return name ? { type: 'namespace-terminating', name } : undefined
}

const RBAC =
  /User "([^"]{1,500})" cannot (\w+) resource "([^"]{1,253})" in API group "([^"]{0,253})"(?: in the namespace "([^"]{1,63})")?/

function authorization(message: string): Admission | undefined {
  const [, user, verb = '', resource = '', group = '', namespace] = RBAC.exec(message) ?? []
  if (user) return { type: 'rbac', user, verb, resource, group, namespace }
  const [before = '', rules] = message.split('is attempting to grant RBAC permissions not currently held:')
  const [, granter] = /user "([^"]{1,500})"/.exec(before) ?? []
  return rules && granter ? { type: 'escalation', user: granter, rules: rules.trim() } : undefined
}

export function parseAdmission(message: string): Admission | undefined {
  // A webhook may say anything, so its words are not read as the API server's.
  for (const read of [denial, webhookDown, authorization, quota, limitRange, podSecurity, absence]) {
    const admission = read(message)
    if (admission) return admission
  }
  return undefined
}
