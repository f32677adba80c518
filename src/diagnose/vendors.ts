// What the rules know of other projects, and of naming habits, by name. It only ever informs a guess: nothing here
// makes a finding certain. To teach the rules another project, add it here.

/** Custom kinds that only configure something that runs already, and never make an object. */
export const PASSIVE_KINDS: ReadonlySet<string> = new Set([
  ...['ServiceMonitor', 'PodMonitor', 'PrometheusRule', 'Probe', 'VMServiceScrape', 'GrafanaDashboard'],
  ...['VirtualService', 'DestinationRule', 'IngressRoute', 'Middleware', 'CiliumNetworkPolicy'],
  ...['HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute', 'ReferenceGrant'],
])

/** Custom kinds that scale a workload, or have a Secret or ConfigMap made, and nothing else. */
export const PODLESS_KINDS =
  /^(?:Certificate|\w*Issuer|\w*Secret\w*|ScaledObject|\w*TriggerAuthentication|VerticalPodAutoscaler)$/

/** Annotation keys whose value names an object without asking for it to be made. */
export const WATCHING_ANNOTATION = /reload|checksum|helm\.sh\/|^kubectl\.kubernetes\.io\//i

/** Annotation keys that ask a controller to replace the pods when their configuration changes. */
export const RELOADER_ANNOTATION = /reload|update-on-(?:config-)?change|restart-on/i

/** Annotation keys that have cert-manager issue the certificates that an Ingress lists. */
export const ISSUING_ANNOTATION = /cert-manager\.io\/|tls-acme/

/** Namespaces whose pods come with the cluster, and stay. */
export const SYSTEM_NAMESPACES: readonly string[] = ['kube-system', 'local-path-storage']

/** Registries that refuse a stranger alike for a repository that is private and for one that does not exist. */
export const HIDING_REGISTRIES: readonly string[] = ['ghcr.io', 'quay.io']

export const KIND_PROVISIONER = 'rancher.io/local-path'

/** The events of Cluster Autoscaler and Karpenter on a pod, and whether each means that a node is coming. */
export const SCALE_UP_EVENTS: ReadonlyMap<string, boolean> = new Map([
  ['TriggeredScaleUp', true],
  ['Nominated', true],
  ['NotTriggerScaleUp', false],
  ['FailedScaleUp', false],
])

/** Taints that the cluster sets and lifts by itself, as a node's condition changes or while it starts. */
export const TRANSIENT_TAINT =
  /^node\.(?:cloudprovider\.)?kubernetes\.io\/|not-?ready|uninitialized|unregistered|startup|ToBeDeleted|disrupt/i

/** Injected sidecars, and how to keep each from outliving a Job. */
export const SIDECAR_FIXES: ReadonlyMap<string, string> = new Map([
  ['istio-proxy', 'Label the pod sidecar.istio.io/inject: "false", or let Istio inject native sidecars.'],
  ['linkerd-proxy', 'Annotate the pod linkerd.io/inject: disabled, or let Linkerd inject native sidecars.'],
  ['vault-agent', 'Annotate the pod vault.hashicorp.com/agent-pre-populate-only: "true".'],
])

/** User names that stand for the same id in nearly every image. */
export const USER_IDS: ReadonlyMap<string, number> = new Map([
  ['nobody', 65534],
  ['nonroot', 65532],
])

/** Commands with which a script waits for a host. */
export const WAIT_COMMANDS: readonly RegExp[] = [
  /\b(?:nc|ncat)(?: -w ?\d+| -[a-z]+\d*)* (?<host>[a-z][\w.-]*) (?<port>\d+)/,
  /\/dev\/tcp\/(?<host>[a-z][\w.-]*)\/(?<port>\d+)/,
  /\b(?:nslookup|getent hosts|(?:pg_isready|redis-cli|mysqladmin|psql|mysql)\b[^;\n]*? (?:-h|--host)) ?=?(?<host>[a-z][\w.-]*)/,
]

/** Words in a hook's name that do not say what it is for. */
export const GENERIC_HOOK_WORD = /^(?:hook|post|install|upgrade|wait|init|main|jobs?|check)$/

/** What a program logs when it lacks the work of a hook that has such a name. */
export const HOOK_TOPICS: readonly { name: RegExp; log: RegExp }[] = [
  { name: /migrat/, log: /\b(?:schema|relation|table|column)\b/i },
]
