import { setTimeout as sleep } from 'node:timers/promises'
import type { KubeApi } from '../../kube/api.ts'
import { RESOURCES } from '../../kube/resources.ts'
import { conditionOf, isKind, type Kinds, type KubeObject } from '../../model/kube.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { atMost } from '../../system/timeout.ts'
import { hasReadyEndpoint, slicesOf } from '../endpoints.ts'
import { awaitSettled, type Seen } from '../wait.ts'
import type { KindConfig } from './config.ts'

const DNS = { namespace: 'kube-system', name: 'kube-dns' }
const TIMEOUT_MS = 5 * 60_000
const PROMPT_MS = 250
/** kube-proxy may take a second to route to a pod that is ready. Until then a connection is refused. */
const AWAIT_ROUTE = 'until true <"/dev/tcp/$0/53"; do sleep 0.05; done'

interface Nodes extends Pick<KindConfig, 'hasNetwork' | 'hasOneNode'> {
  /** Runs a command in the node's container. */
  onControlPlane(command: string[]): Promise<unknown>
}

/** kind's own `--wait` covers only the control plane's node, and merely warns when it runs out. */
export async function awaitKindReady(api: KubeApi, nodes: Nodes, host: Host): Promise<void> {
  const { hasNetwork, hasOneNode, onControlPlane } = nodes
  await refuseIfOutOfReach(api, host)
  const collections = [
    { resource: RESOURCES.ServiceAccount, namespace: 'default' },
    { resource: RESOURCES.Node },
    { resource: RESOURCES.Service, namespace: DNS.namespace },
    { resource: RESOURCES.Pod, namespace: DNS.namespace, labelSelector: `k8s-app=${DNS.name}` },
    slicesOf(DNS),
  ]
  let seen: readonly KubeObject[] = []
  const check = ({ objects }: Seen) => {
    seen = objects
    return missingParts(objects, hasNetwork)
  }
  // Routes between several nodes can come 10 s after the nodes are ready, and nothing tells when.
  const over = new AbortController()
  if (hasOneNode) void promptProbes(api, () => seen, over.signal)
  const awaited = await awaitSettled(api, collections, check, { ...host, timeoutMs: TIMEOUT_MS }).finally(() =>
    over.abort(),
  )
  if (awaited.length > 0) {
    throw new ProblemError({
      message: `The kind cluster was created, but after ${TIMEOUT_MS / 60_000} minutes ${awaited.join('; ')}.`,
      fix: 'Check the memory, disk and inotify limits of this machine, and the networking in kind-config.',
    })
  }
  const address = seen.filter((it) => isKind(it, 'Service')).find((it) => it.metadata.name === DNS.name)
    ?.spec?.clusterIP
  if (hasNetwork && address) await onControlPlane(['timeout', '3', 'bash', '-c', AWAIT_ROUTE, address])
}

/**
 * When CoreDNS fails the probe that is made as it starts, the next is due 10 s later. But the kubelet probes an unready
 * container whenever its pod changes, and an annotation is such a change. Each round waits for the last, so that
 * patches do not pile up on an API server that is slow or gone.
 */
async function promptProbes(api: KubeApi, seen: () => readonly KubeObject[], over: AbortSignal): Promise<void> {
  while (!over.aborted) {
    const unready = seen()
      .filter((it) => isKind(it, 'Pod'))
      .filter((pod) => pod.status?.phase === 'Running' && conditionOf(pod, 'Ready')?.status !== 'True')
    const metadata = { annotations: { 'helm-verify/probed-at': new Date().toISOString() } }
    await Promise.allSettled(unready.map((pod) => api.patch(RESOURCES.Pod, pod.metadata, { metadata })))
    await sleep(PROMPT_MS)
  }
}

/** kind has just used this API server from inside its node, so one that keeps refusing us is on another network. */
async function refuseIfOutOfReach(api: KubeApi, { signal }: Host): Promise<void> {
  const failure = await atMost(TIMEOUT_MS, api.list({ resource: RESOURCES.Node }), signal).then(() => '', messageOf)
  if (!failure.includes('ECONNREFUSED')) return
  throw new ProblemError({
    message:
      "The kind cluster was created, but its API server listens on the loopback of Docker's host, which is out of reach from here, as in a container job or with a remote DOCKER_HOST.",
    fix: 'Run this job without `container:` and with a local Docker, or set "cluster: existing" to use a cluster that it can reach.',
    detail: failure,
  })
}

function missingParts(objects: readonly KubeObject[], hasNetwork: boolean): string[] {
  const has = (kind: keyof Kinds, name: string) =>
    objects.some((object) => object.kind === kind && object.metadata.name === name)
  const account = has('ServiceAccount', 'default') ? [] : ['the default ServiceAccount does not exist']
  if (!hasNetwork) return account
  const nodes = objects.filter((object) => isKind(object, 'Node'))
  // A kind config can tell kubeadm to leave DNS out.
  const awaitsDns = has('Service', DNS.name) && !hasReadyEndpoint(objects, DNS)
  return [
    ...(nodes.length ? nodes.flatMap(nodeFault) : ['no node has joined']),
    ...account,
    ...(awaitsDns ? ['DNS has no ready pod'] : []),
  ]
}

function nodeFault(node: Kinds['Node']): string[] {
  const ready = conditionOf(node, 'Ready')
  if (ready?.status !== 'True') return [`node ${node.metadata.name} is not ready (${ready?.message ?? 'no status'})`]
  const isTainted = node.spec?.taints?.some(({ key }) => key === 'node.kubernetes.io/not-ready')
  return isTainted ? [`node ${node.metadata.name} is still tainted as not ready`] : []
}
