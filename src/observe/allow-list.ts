import { FILLING_ANNOTATION, isKind, isMapping, type Kinds, type KubeObject } from '../model/kube.ts'
import type { Vocabulary } from './vocabulary.ts'

/** What is kept of one value, or of each item of a list; undefined for nothing. */
type Filter = (value: unknown, known: Vocabulary, object: KubeObject) => unknown
type Fields = { readonly [field: string]: Fields | Filter }

const asIs: Filter = (value) => (typeof value === 'object' ? undefined : value)
const nothing: Filter = () => undefined
const notText: Filter = (value) => (typeof value === 'number' || typeof value === 'boolean' ? value : undefined)

function matching(pattern: RegExp): Filter {
  return (value) => (pattern.test(String(value)) ? value : undefined)
}

/** Text that rules compare. It stays if it is one of `keywords` or is in the snapshot anyway, and else gets a stand-in. */
function word(keywords = ''): Filter {
  const own = new Set(keywords.split(/\s+/))
  return (value, known) => {
    if (typeof value !== 'string') return undefined
    return own.has(value) || known.has(value) ? value : known.standIn(value)
  }
}

function mapOf(key: Filter, value: (key: string) => Filter): Filter {
  return (map, known, object) => {
    const entries = Object.entries(isMapping(map) ? map : {}).flatMap(([name, item]) => {
      const kept = key(name, known, object)
      return kept === undefined ? [] : [[kept, value(name)(item, known, object)]]
    })
    return Object.fromEntries(entries)
  }
}

function where(
  test: (known: Vocabulary, value: string, object: KubeObject) => boolean,
  then: Filter,
  or = nothing,
): Filter {
  return (value, known, object) => (test(known, String(value), object) ? then : or)(value, known, object)
}

const WORD = word()
const TIME = matching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/)
const QUANTITY = matching(/^[+-]?[\d.]+(?:[numkMGTPE]|[KMGTPE]i|[eE][+-]?\d+)?$/)
const LABELS = mapOf(WORD, () => WORD)
const STATUS = word('True False Unknown')
const VOLUME_PHASE = word('Pending Available Bound Released Failed Lost')
const VOLUME_MODES = {
  accessModes: word('ReadWriteOnce ReadOnlyMany ReadWriteMany ReadWriteOncePod'),
  volumeMode: word('Filesystem Block'),
}

/** A finding quotes it, but only of an object that the release uses. */
const ifUsed = (then: Filter, or?: Filter) => where((known, _, object) => known.uses(object), then, or)
const QUOTED_IF_USED = ifUsed(asIs, WORD)

const STANDARD_RESOURCE =
  /^(?:cpu|memory|(?:ephemeral-)?storage|pods|hugepages-\d+[KMG]i|services\.(?:nodeports|loadbalancers))$/
/** What a quota puts around the name of a resource, a kind or a class. */
const QUOTA_AFFIX =
  /^(?:requests\.|limits\.|count\/)|\.(?:storageclass\.storage|deviceclass\.resource)\.k8s\.io\/(?:requests\.storage|persistentvolumeclaims|devices)$/g
const AMOUNTS = mapOf(
  where((known, key) => {
    const resource = key.replace(QUOTA_AFFIX, '')
    return STANDARD_RESOURCE.test(resource) || known.has(resource)
  }, asIs),
  () => QUANTITY,
)
const RESOURCES = { requests: AMOUNTS, limits: AMOUNTS }
const CONTAINERS = {
  resources: RESOURCES,
  restartPolicy: word('Always'),
  ports: { hostPort: notText, protocol: word('TCP UDP SCTP') },
}

const ARCHITECTURE = word('amd64 arm64 arm 386 ppc64le s390x riscv64')
const STANDARD_LABEL = /^(?:kubernetes\.io\/(?:arch|hostname)|topology\.kubernetes\.io\/zone)$/
const NODE_LABEL = where(
  (known, key) => STANDARD_LABEL.test(key) || known.mentions(key) || known.nearlyWantsNodeLabel(key),
  asIs,
)
const nodeLabelValue = (key: string) =>
  where((known) => known.wantsNodeLabel(key), asIs, key === 'kubernetes.io/arch' ? ARCHITECTURE : WORD)
const OPERATOR = word('In NotIn Exists DoesNotExist')
/** Its values are hidden as the nodes' labels are, so that it matches the nodes that it matched. */
const NODE_REQUIREMENT: Filter = (it, known, object) => {
  const values = nodeLabelValue(isMapping(it) ? String(it.key) : '')
  return keep(it, { key: NODE_LABEL, operator: OPERATOR, values }, known, object)
}
/** The fix for a pod that a taint keeps out is a toleration that spells it. */
const TAINT = where(
  (known) => known.hasSeen('taint'),
  asIs,
  word('node.kubernetes.io/unschedulable node.kubernetes.io/not-ready node.kubernetes.io/unreachable'),
)

function readyCondition(message: Filter): Filter {
  return (condition, known, object) => {
    if (!isMapping(condition) || condition.type !== 'Ready') return undefined
    const fields = { type: asIs, status: STATUS, message: condition.status === 'True' ? nothing : message }
    return keep(condition, fields, known, object)
  }
}

const METADATA = {
  name: asIs,
  namespace: asIs,
  uid: asIs,
  creationTimestamp: TIME,
  deletionTimestamp: TIME,
}
const HELM_OWNER = { 'meta.helm.sh/release-name': QUOTED_IF_USED, 'meta.helm.sh/release-namespace': QUOTED_IF_USED }
const HELM_POLICY = { 'helm.sh/resource-policy': matching(/^keep$/) }

function metadata(fields: Fields = {}, annotations: Fields = {}): Fields {
  return { metadata: { ...METADATA, ...fields, annotations: { ...HELM_OWNER, ...HELM_POLICY, ...annotations } } }
}

/** Only those that the release names are read, and so have `data`. */
const KEY_HOLDER = {
  metadata: {
    ...METADATA,
    annotations: mapOf(
      where((known, key, object) => key in HELM_OWNER || (known.uses(object) && FILLING_ANNOTATION.test(key)), asIs),
      (key) => (key in HELM_OWNER ? QUOTED_IF_USED : () => ''),
    ),
  },
  data: ifUsed(mapOf(asIs, () => () => '')),
}

/** The fields that are read of objects outside the release. A rule that needs another has to add it here. */
const ALLOWED: { readonly [Kind in keyof Kinds]?: Fields } = {
  ConfigMap: KEY_HOLDER,
  HorizontalPodAutoscaler: { spec: { scaleTargetRef: { name: WORD } } },
  LimitRange: { spec: { limits: { min: AMOUNTS, max: AMOUNTS, maxLimitRequestRatio: AMOUNTS, default: AMOUNTS } } },
  Namespace: {
    ...metadata({ labels: { 'pod-security.kubernetes.io/enforce': word('privileged baseline restricted') } }),
    status: { phase: word('Active Terminating') },
  },
  Node: {
    ...metadata({ labels: mapOf(NODE_LABEL, nodeLabelValue) }),
    spec: {
      unschedulable: notText,
      taints: { key: TAINT, value: TAINT, effect: word('NoSchedule PreferNoSchedule NoExecute') },
    },
    status: {
      allocatable: AMOUNTS,
      conditions: readyCondition(where((known) => known.hasSeen('unscheduled'), asIs)),
      images: { names: where((known, image) => !image.includes('@') && known.resemblesUnpulledImage(image), asIs) },
    },
  },
  PersistentVolume: {
    ...metadata({ labels: LABELS }),
    spec: {
      ...VOLUME_MODES,
      capacity: AMOUNTS,
      storageClassName: WORD,
      claimRef: { name: WORD, namespace: WORD },
      persistentVolumeReclaimPolicy: word('Retain Delete Recycle'),
      nodeAffinity: { required: { nodeSelectorTerms: { matchExpressions: NODE_REQUIREMENT } } },
    },
    status: { phase: VOLUME_PHASE },
  },
  PersistentVolumeClaim: {
    ...metadata(
      { ownerReferences: { kind: word('StatefulSet'), name: WORD } },
      {
        'volume.beta.kubernetes.io/storage-class': QUOTED_IF_USED,
        'volume.kubernetes.io/storage-provisioner': QUOTED_IF_USED,
      },
    ),
    spec: {
      ...VOLUME_MODES,
      resources: { requests: AMOUNTS },
      storageClassName: WORD,
      volumeName: QUOTED_IF_USED,
      selector: {
        matchLabels: LABELS,
        matchExpressions: { key: WORD, operator: OPERATOR, values: WORD },
      },
    },
    status: { phase: VOLUME_PHASE },
  },
  Pod: {
    ...metadata({ labels: LABELS, ownerReferences: { kind: matching(/^Job$/) } }),
    spec: {
      nodeName: WORD,
      containers: CONTAINERS,
      initContainers: CONTAINERS,
      resources: RESOURCES,
      overhead: AMOUNTS,
      volumes: { persistentVolumeClaim: { claimName: WORD } },
    },
    status: { phase: word('Pending Running Succeeded Failed Unknown'), conditions: readyCondition(nothing) },
  },
  ResourceQuota: { spec: { hard: AMOUNTS }, status: { used: AMOUNTS } },
  Role: { rules: { verbs: word('get list watch'), resources: word('* nodes/status') } },
  RoleBinding: { roleRef: { kind: word('Role ClusterRole'), name: WORD } },
  Secret: {
    ...KEY_HOLDER,
    type: word('Opaque kubernetes.io/dockerconfigjson kubernetes.io/dockercfg kubernetes.io/service-account-token'),
  },
  Service: {
    ...metadata({ labels: LABELS }),
    spec: {
      type: word('ClusterIP NodePort LoadBalancer ExternalName'),
      clusterIP: matching(/^(?:None|[\d.]+|[\da-f]*:[\da-f:]+)$/),
      ports: { port: notText },
      selector: LABELS,
    },
  },
  StorageClass: {
    ...metadata({}, { 'storageclass.kubernetes.io/is-default-class': matching(/^true$/) }),
    provisioner: QUOTED_IF_USED,
    volumeBindingMode: word('Immediate WaitForFirstConsumer'),
  },
}

const EVERY_KIND: Fields = { apiVersion: asIs, kind: asIs, ...metadata() }

const isEmpty = (value: unknown) => value === undefined || (isMapping(value) && Object.keys(value).length === 0)

function keep(value: unknown, allowed: Fields | Filter, known: Vocabulary, object: KubeObject): unknown {
  if (Array.isArray(value))
    return value.map((item) => keep(item, allowed, known, object)).filter((item) => !isEmpty(item))
  if (value === undefined || value === null) return undefined
  if (typeof allowed === 'function') return allowed(value, known, object)
  if (!isMapping(value)) return undefined
  const entries = Object.entries(allowed).map(([field, inner]) => [field, keep(value[field], inner, known, object)])
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined))
}

/** An object that is not the release's, as a snapshot may hold it. */
export function allowedPart(object: KubeObject, known: Vocabulary): KubeObject {
  const kind = object.kind as keyof Kinds
  return keep(object, { ...EVERY_KIND, ...(isKind(object, kind) && ALLOWED[kind]) }, known, object) as KubeObject
}
