// The kubelet pulls one image at a time, and only when a container's turn has come. The node can start much sooner.
import { fullRepository, parseImage } from '../../model/images.ts'
import { valueAt } from '../../model/kube.ts'
import type { RegistryLogin } from '../../model/plan.ts'
import { containersOf, podSpecOf } from '../../model/pod-spec.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { Gate } from '../../system/gate.ts'

const AT_ONCE = 3
/** Through the kubelet's own interface, so that mirrors and proxies apply. A node image may come with the image. */
const PULL = 'crictl --timeout 1m inspecti -q "$0" >/dev/null 2>&1 || crictl pull "$0"'

type OnNode = (command: string[]) => Promise<unknown>

const repositoryOf = (image: unknown) => fullRepository(parseImage(String(image)))
/** Docker Hub goes by several names in a login. */
const siteOf = (registry: string) => registry.replace(/^https?:\/\/|\/.*/g, '').replace(/^.*(?=docker\.io$)/, '')
const containersIn = (rendered: readonly Rendered[]) =>
  rendered.flatMap(({ object }) => containersOf(object).map(({ container }) => container))

/**
 * Pulls images into the node while its control plane starts, but only those that the kubelet would pull just as we do,
 * with no credentials. To have any other there could hide a fault, such as a wrong password, or replace a loaded image.
 * A pull that fails is the kubelet's to try and to report.
 */
export class Prefetcher {
  readonly #node = Promise.withResolvers<OnNode>()
  readonly #gate = new Gate(AT_ONCE)
  readonly #asked = new Set<string>()
  readonly #barred: Set<string>
  readonly #logins: readonly string[]
  #isOver: boolean

  constructor(cluster: { loadImages: readonly string[]; registryAuth: readonly Pick<RegistryLogin, 'registry'>[] }) {
    this.#barred = new Set(cluster.loadImages.map(repositoryOf))
    this.#logins = cluster.registryAuth.map(({ registry }) => siteOf(registry))
    // An archive may hold any image, and a pattern may cover any registry.
    this.#isOver = cluster.loadImages.some((it) => it.endsWith('.tar')) || this.#logins.some((it) => it.includes('*'))
  }

  /** The node can pull from now on. `onNode` must not reject. */
  start(onNode: OnNode): void {
    this.#node.resolve(onNode)
  }

  /** Begins no more pulls, which would now compete with those of a release. */
  stop(): void {
    this.#isOver = true
  }

  want(rendered: readonly Rendered[]): void {
    const hasPullSecrets = rendered.some(
      ({ object }) => valueAt(podSpecOf(object)?.spec ?? object, ['imagePullSecrets', 0]) !== undefined,
    )
    for (const { image, imagePullPolicy } of containersIn(rendered))
      if (hasPullSecrets || imagePullPolicy === 'Never') this.#barred.add(repositoryOf(image))
    for (const { image } of containersIn(rendered.filter(runsInInstall)))
      if (typeof image === 'string' && /^\w\S*$/.test(image) && !this.#asked.has(image)) void this.#pull(image)
  }

  async #pull(image: string): Promise<void> {
    this.#asked.add(image)
    const onNode = await this.#node.promise
    const repository = repositoryOf(image)
    await this.#gate.run(async () => {
      const isBarred = this.#isOver || this.#barred.has(repository) || this.#logins.includes(siteOf(repository))
      if (!isBarred) await onNode(['sh', '-c', PULL, image])
    })
  }
}

function runsInInstall({ object, hook }: Rendered): boolean {
  const isIdle = object.kind === 'CronJob' || valueAt(object, ['spec', 'replicas']) === 0
  return !isIdle && (hook?.events.some((event) => /install|^test/.test(event)) ?? true)
}
