// The kubelet pulls one image at a time, and only when a container's turn has come. The node can start much sooner.
import { fullRepository, parseImage } from '../../model/images.ts'
import { valueAt } from '../../model/kube.ts'
import { containersOf, podSpecOf } from '../../model/pod-spec.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { Gate } from '../../system/gate.ts'

const AT_ONCE = 3
/** Through the kubelet's own interface, so that mirrors and proxies apply. An image that was loaded is not replaced. */
const PULL = 'crictl inspecti -q "$0" >/dev/null 2>&1 || crictl pull "$0"'

/** Pulls images into the node before a pod asks for them. A pull that fails is the kubelet's to try and to report. */
export class Prefetcher {
  readonly #node = Promise.withResolvers<(command: string[]) => Promise<unknown>>()
  readonly #asked = new Set<string>()
  readonly #gate = new Gate(AT_ONCE)
  readonly #logins: readonly string[]

  /** `logins` are the registries for which the kubelet has credentials. */
  constructor(logins: readonly string[]) {
    this.#logins = logins
  }

  /** The node can pull from now on. `onNode` must not reject. */
  start(onNode: (command: string[]) => Promise<unknown>): void {
    this.#node.resolve(onNode)
  }

  want(rendered: readonly Rendered[]): void {
    for (const image of imagesToPrefetch(rendered, this.#logins)) {
      if (!this.#asked.has(image)) void this.#pull(image)
      this.#asked.add(image)
    }
  }

  async #pull(image: string): Promise<void> {
    const turn = {}
    const [onNode] = await Promise.all([this.#node.promise, this.#gate.enter(turn)])
    await onNode(['sh', '-c', PULL, image])
    this.#gate.leave(turn)
  }
}

/**
 * The images that the install and its tests will pull, and that the kubelet would pull just as we do, with no
 * credentials. To have any other on the node could hide a fault: a wrong password, or `imagePullPolicy: Never`.
 */
export function imagesToPrefetch(rendered: readonly Rendered[], logins: readonly string[]): string[] {
  const hasPullSecrets = ({ object }: Rendered) =>
    valueAt(podSpecOf(object)?.spec ?? object, ['imagePullSecrets', 0]) !== undefined
  if (rendered.some(hasPullSecrets)) return []
  const runsNow = ({ object, hook }: Rendered) =>
    object.kind !== 'CronJob' &&
    valueAt(object, ['spec', 'replicas']) !== 0 &&
    (hook?.events.some((event) => /install|^test/.test(event)) ?? true)
  const containers = (all: readonly Rendered[]) =>
    all.flatMap(({ object }) => containersOf(object).map(({ container }) => container))
  const repositoryOf = (image: unknown) => fullRepository(parseImage(String(image)))
  const never = containers(rendered).flatMap((it) => (it.imagePullPolicy === 'Never' ? repositoryOf(it.image) : []))
  // Docker Hub goes by several names in a login.
  const siteOf = (registry: string) => registry.replace(/^https?:\/\/|\/.*/g, '').replace(/^.*(?=docker\.io$)/, '')
  const mayPull = (repository: string) =>
    !never.includes(repository) && !logins.some((it) => it.includes('*') || siteOf(it) === siteOf(repository))
  const images = containers(rendered.filter(runsNow)).map(({ image }) => image)
  return [...new Set(images)].flatMap((image) =>
    typeof image === 'string' && /^\w\S*$/.test(image) && mayPull(repositoryOf(image)) ? image : [],
  )
}
