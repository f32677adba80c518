// How a pod is asked, the way that it notices least first. No way needs an image of ours, or changes anything.
import type { Cluster } from '../cluster/cluster.ts'
import { parseQuantity } from '../diagnose/parsers/quantity.ts'
import { ApiError } from '../kube/api.ts'
import type { Check, CheckResult, Socket } from '../model/check.ts'
import { type Container, type Pod, refOf } from '../model/kube.ts'
import { containersOf } from '../model/pod-spec.ts'
import { messageOf } from '../model/problem.ts'
import { parseSockets, SOCKET_TABLES } from './sockets.ts'

export type Answer = Pick<CheckResult, 'state' | 'fault' | 'detail'>

/** Some programs let the kubelet in by the first word, and the second tells our requests apart in a log. */
const USER_AGENT = 'kube-probe/1 helm-verify'
const ANSWER_MS = 5000
/** What going through the API server may add to the time that the kubelet would measure. */
const DETOUR_MS = 500
/** The runtime starts a command within the container's memory limit, and could get a small one killed. */
const LEAST_MEMORY = 32 * 2 ** 20
/** The oldest process in the pod's cgroup holds its network. systemd writes a UID with underscores. */
const ON_NODE = `cd "$(grep -ls -e "pod$1" -e "pod$2" /proc/[0-9]*/cgroup | sort -t/ -k3n | head -1 | sed s/cgroup/net/)" && cat ${SOCKET_TABLES.join(' ')}`

const notChecked = (detail: string): Answer => ({ state: 'not-checked', detail })

export class Ways {
  readonly #cluster: Cluster
  readonly #stopped: AbortSignal
  /** What need not be tried again, and why: a subresource in a namespace, or `cat` in a container. */
  readonly #refused = new Map<string, string>()

  constructor(cluster: Cluster, stopped: AbortSignal) {
    this.#cluster = cluster
    this.#stopped = stopped
  }

  /** Everything that the pod listens on, or why that cannot be read. The program is sent nothing. */
  async sockets(pod: Pod): Promise<Socket[] | string> {
    const { uid = '' } = pod.metadata
    const { nodeName = '', runtimeClassName, containers = [] } = pod.spec ?? {}
    // A sandbox such as gVisor or Kata keeps its sockets from the node.
    if (!runtimeClassName) {
      const command = ['sh', '-c', ON_NODE, 'sh', uid, uid.replaceAll('-', '_')]
      const tables = await this.#cluster.onNode?.(nodeName, command, this.#signal())
      const sockets = parseSockets(tables ?? '')
      if (sockets) return sockets
    }
    const isRunning = ({ name }: Container) =>
      pod.status?.containerStatuses?.some((it) => it.name === name && it.state?.running)
    const hasRoom = ({ resources }: Container) =>
      (parseQuantity(resources?.limits?.memory) ?? LEAST_MEMORY) >= LEAST_MEMORY
    let why = 'no container has the memory to spare for an exec'
    for (const { name } of containers.filter(isRunning).filter(hasRoom)) {
      try {
        if (this.#refused.has(`${uid}/${name}`)) throw new Error(this.#refused.get(`${uid}/${name}`))
        const command = ['cat', ...SOCKET_TABLES.map((table) => `/proc/net/${table}`)]
        const tables = await this.#through('exec', pod, (signal) =>
          this.#cluster.api.exec(refOf(pod), name, command, signal),
        )
        return parseSockets(tables) ?? '/proc/net/tcp cannot be read'
      } catch (error) {
        why = messageOf(error)
        if (!/executable file.* not found|no such file/.test(why)) continue
        why = 'the image has no cat'
        this.#refused.set(`${uid}/${name}`, why)
      }
    }
    return why
  }

  async answer(pod: Pod, check: Check, sockets: Socket[] | string): Promise<Answer> {
    const port = typeof sockets === 'string' ? await this.#forward(pod, check, sockets) : portIn(sockets, check)
    const probed = containersOf(pod).find(({ container }) => container.name === check.livenessOf)?.container
    const { httpGet, timeoutSeconds = 1 } = probed?.livenessProbe ?? {}
    if (!httpGet || (port.state === 'failing' && port.fault !== 'closed-on-localhost')) return port
    const askedAt = Date.now()
    const answer = await this.#get(pod, check.port, httpGet)
    // The delay may be on our way to the pod, so only the kubelet can tell whether it is a fault.
    if (answer.state === 'ok' && Date.now() - askedAt > timeoutSeconds * 1000 + DETOUR_MS)
      return { state: 'failing', detail: `no answer within ${timeoutSeconds} s` }
    return answer.state === 'not-checked' && port.state === 'failing' ? port : answer
  }

  /** A connection that sends nothing. It comes from localhost, which MySQL does not count against a host. */
  async #forward(pod: Pod, { port, protocol }: Check, why: string): Promise<Answer> {
    if (protocol !== 'TCP' || pod.spec?.runtimeClassName) return notChecked(why)
    try {
      const isOpen = await this.#through('portforward', pod, (signal) =>
        this.#cluster.api.isForwarded(refOf(pod), port, signal),
      )
      if (isOpen) return { state: 'ok', detail: `it accepts on localhost, and its address is not known, as ${why}` }
      return pod.spec?.hostNetwork || JSON.stringify(pod.spec).includes('status.podIP')
        ? notChecked("it may be bound to the pod's own address, which a port-forward misses")
        : { state: 'failing', fault: 'closed-on-localhost' }
    } catch (error) {
      return notChecked(`${why}, and ${messageOf(error)}`)
    }
  }

  /** The one place where a pod is sent bytes: the request that its own probe sends. */
  async #get(
    pod: Pod,
    port: number,
    probe: NonNullable<NonNullable<Container['livenessProbe']>['httpGet']>,
  ): Promise<Answer> {
    const headers = Object.fromEntries((probe.httpHeaders ?? []).map(({ name, value }) => [name.toLowerCase(), value]))
    if (Object.keys(headers).some((name) => /^(?:host|authorization|impersonate-.*)$/.test(name)))
      return notChecked("the API server does not pass on the probe's headers")
    // As a URL, so that no `..` leads out of the proxy and to the API.
    const url = URL.parse(`http://pod/${(probe.path ?? '').replace(/^\//, '')}`)
    const path = `${url?.pathname}${url?.search}`
    if (!url || /%2[ef]|%5c/i.test(url.pathname)) return notChecked("the API server would rewrite the probe's path")
    const request = {
      scheme: probe.scheme === 'HTTPS' ? 'https' : 'http',
      port,
      path,
      headers: { 'user-agent': USER_AGENT, ...headers },
    } as const
    try {
      const code = await this.#through('proxy', pod, (signal) => this.#cluster.api.proxy(refOf(pod), request, signal))
      if (code < 400) return { state: 'ok' }
      // The others may be meant for our address, Host or User-Agent, which are not the kubelet's.
      const isForAll = code === 404 || code === 405 || code >= 500
      return { state: 'failing', fault: isForAll ? 'answer' : undefined, detail: `statuscode: ${code}` }
    } catch (error) {
      const [scheme] =
        /server gave HTTP response to HTTPS client|first record does not look like a TLS|malformed HTTP response/.exec(
          messageOf(error),
        ) ?? []
      return scheme ? { state: 'failing', fault: 'answer', detail: scheme } : notChecked(messageOf(error))
    }
  }

  async #through<Result>(
    subresource: string,
    pod: Pod,
    ask: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const key = `${subresource} ${pod.metadata.namespace}`
    if (this.#refused.has(key)) throw new Error(this.#refused.get(key))
    const over = new AbortController()
    try {
      return await ask(AbortSignal.any([this.#signal(), over.signal]))
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 403 && error.message.includes(`pods/${subresource}`)))
        throw error
      this.#refused.set(key, `pods/${subresource} is forbidden`)
      throw new Error(this.#refused.get(key))
    } finally {
      over.abort()
    }
  }

  #signal(): AbortSignal {
    return AbortSignal.any([this.#stopped, AbortSignal.timeout(ANSWER_MS)])
  }
}

function portIn(sockets: readonly Socket[], { port, protocol }: Check): Answer {
  const socket = sockets.find((it) => it.port === port && it.protocol === protocol)
  if (!socket) return { state: 'failing', fault: 'closed' }
  return socket.loopback ? { state: 'failing', fault: 'loopback', detail: socket.loopback } : { state: 'ok' }
}
