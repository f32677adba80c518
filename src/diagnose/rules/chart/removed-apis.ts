export interface Removal {
  /** The first Kubernetes version without it. */
  removedIn: string
  successor?: string
  /** What else must change. Without it, the new apiVersion is all that it takes. */
  changes?: string
}

const NEEDS_SELECTOR = 'spec.selector is required'
const WEBHOOK = 'sideEffects and admissionReviewVersions are required'
const FLOW_CONTROL = 'flowcontrol.apiserver.k8s.io'

/** By apiVersion and kinds, from Kubernetes' deprecated API migration guide. */
const REMOVALS: readonly (readonly [RegExp, Removal])[] = [
  [
    /^(?:extensions\/v1beta1|apps\/v1beta[12]) (?:Deployment|DaemonSet|ReplicaSet|StatefulSet)$/,
    { removedIn: '1.16', successor: 'apps/v1', changes: NEEDS_SELECTOR },
  ],
  [/^extensions\/v1beta1 NetworkPolicy$/, { removedIn: '1.16', successor: 'networking.k8s.io/v1' }],
  [/^extensions\/v1beta1 PodSecurityPolicy$/, { removedIn: '1.16' }],
  [
    /^(?:extensions|networking\.k8s\.io)\/v1beta1 Ingress$/,
    {
      removedIn: '1.22',
      successor: 'networking.k8s.io/v1',
      changes: 'each path needs a pathType, and serviceName and servicePort become service.name and service.port',
    },
  ],
  [/^networking\.k8s\.io\/v1beta1 IngressClass$/, { removedIn: '1.22', successor: 'networking.k8s.io/v1' }],
  [
    /^admissionregistration\.k8s\.io\/v1beta1 \w+WebhookConfiguration$/,
    { removedIn: '1.22', successor: 'admissionregistration.k8s.io/v1', changes: WEBHOOK },
  ],
  [
    /^apiextensions\.k8s\.io\/v1beta1 /,
    {
      removedIn: '1.22',
      successor: 'apiextensions.k8s.io/v1',
      changes: 'each entry of spec.versions needs a structural schema',
    },
  ],
  [/^apiregistration\.k8s\.io\/v1beta1 /, { removedIn: '1.22', successor: 'apiregistration.k8s.io/v1' }],
  [
    /^certificates\.k8s\.io\/v1beta1 CertificateSigningRequest$/,
    { removedIn: '1.22', successor: 'certificates.k8s.io/v1', changes: 'spec.signerName and spec.usages are required' },
  ],
  [/^coordination\.k8s\.io\/v1beta1 Lease$/, { removedIn: '1.22', successor: 'coordination.k8s.io/v1' }],
  [/^rbac\.authorization\.k8s\.io\/v1beta1 /, { removedIn: '1.22', successor: 'rbac.authorization.k8s.io/v1' }],
  [/^scheduling\.k8s\.io\/v1beta1 PriorityClass$/, { removedIn: '1.22', successor: 'scheduling.k8s.io/v1' }],
  [
    /^storage\.k8s\.io\/v1beta1 (?:CSIDriver|CSINode|StorageClass|VolumeAttachment)$/,
    { removedIn: '1.22', successor: 'storage.k8s.io/v1' },
  ],
  [/^batch\/v1beta1 CronJob$/, { removedIn: '1.25', successor: 'batch/v1' }],
  [
    /^discovery\.k8s\.io\/v1beta1 /,
    { removedIn: '1.25', successor: 'discovery.k8s.io/v1', changes: 'topology becomes nodeName and zone' },
  ],
  [
    /^autoscaling\/v2beta1 /,
    {
      removedIn: '1.25',
      successor: 'autoscaling/v2',
      changes: 'targetAverageUtilization becomes target.averageUtilization, with target.type',
    },
  ],
  [/^policy\/v1beta1 PodDisruptionBudget$/, { removedIn: '1.25', successor: 'policy/v1' }],
  [/^policy\/v1beta1 PodSecurityPolicy$/, { removedIn: '1.25' }],
  [/^node\.k8s\.io\/v1beta1 /, { removedIn: '1.25', successor: 'node.k8s.io/v1' }],
  [/^autoscaling\/v2beta2 /, { removedIn: '1.26', successor: 'autoscaling/v2' }],
  [
    /^flowcontrol\.apiserver\.k8s\.io\/v1beta1 /,
    {
      removedIn: '1.26',
      successor: `${FLOW_CONTROL}/v1`,
      changes: 'assuredConcurrencyShares becomes nominalConcurrencyShares',
    },
  ],
  [/^storage\.k8s\.io\/v1beta1 CSIStorageCapacity$/, { removedIn: '1.27', successor: 'storage.k8s.io/v1' }],
  [
    /^flowcontrol\.apiserver\.k8s\.io\/v1beta2 /,
    {
      removedIn: '1.29',
      successor: `${FLOW_CONTROL}/v1`,
      changes: 'assuredConcurrencyShares becomes nominalConcurrencyShares',
    },
  ],
  [/^flowcontrol\.apiserver\.k8s\.io\/v1beta3 /, { removedIn: '1.32', successor: `${FLOW_CONTROL}/v1` }],
]

export function removalOf(apiVersion: string, kind: string): Removal | undefined {
  return REMOVALS.find(([pattern]) => pattern.test(`${apiVersion} ${kind}`))?.[1]
}
