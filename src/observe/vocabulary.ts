import { createHmac, randomBytes } from 'node:crypto'
import { type ApiResource, conditionOf, isKind, type KubeObject, keyOf, type Pod, refOf } from '../model/kube.ts'
import { nearMiss } from '../model/near-miss.ts'
import { referencesOf, statusesOf } from '../model/pod-spec.ts'

/** A label's key with its prefix is the longest text that is compared. */
const WORD = /^\S{1,317}$/

/** Every key and string of a document that could be a name or a label. */
export function visitWords(node: unknown, visit: (word: string, isKey: boolean) => void): void {
  if (typeof node === 'string' && WORD.test(node)) visit(node, false)
  if (!node || typeof node !== 'object') return
  for (const [key, child] of Object.entries(node)) {
    if (!Array.isArray(node)) visit(key, true)
    visitWords(child, visit)
  }
}

function isNear(wanted: Iterable<string>, text: string): boolean {
  return Iterator.from(wanted).some((word) => word === text || nearMiss(word, [text]) !== undefined)
}

const imageName = (image: string) => image.replace(/@.*|:[^:/]*(?:@.*)?$/, '').replace(/.*\//, '')

/**
 * The text that a snapshot holds anyway: what the release says, and the names of objects and kinds. Other people's
 * text is shown only if it is among this, and so tells the reader nothing new.
 */
export class Vocabulary {
  readonly #mentioned = new Set<string>()
  readonly #names = new Set<string>()
  readonly #used = new Set<string>()
  readonly #wantedNodeLabels = new Set<string>()
  readonly #unpulledImages = new Set<string>()
  readonly #troubles = new Set<'unscheduled' | 'taint'>()
  readonly #standIns = new Map<string, string>()
  /** Never saved, so that a stand-in cannot be checked against guesses. */
  readonly #key = randomBytes(32)

  /** Grows whenever an answer may change. */
  get revision(): number {
    const sets = [
      this.#mentioned,
      this.#names,
      this.#used,
      this.#wantedNodeLabels,
      this.#unpulledImages,
      this.#troubles,
    ]
    return sets.reduce((sum, { size }) => sum + size, 0)
  }

  addKinds(served: readonly ApiResource[]): void {
    for (const { plural, apiVersion } of served) this.#names.add(plural).add(`${plural}.${apiVersion.split('/')[0]}`)
  }

  /** An object of the release, rendered or live. */
  addOwn(object: KubeObject): void {
    const { name, namespace, labels } = object.metadata
    const spec = isKind(object, 'CustomResourceDefinition') ? undefined : object.spec
    this.mention([name, namespace, labels, spec, 'roleRef' in object && object.roleRef])
    this.#used.add(keyOf(refOf(object)))
    for (const { kind, name } of referencesOf(object)) this.#used.add(keyOf({ kind, name, namespace }))
    this.#addStorageClass(object)
    if (isKind(object, 'Pod') && object.status) this.#addTroubles(object)
  }

  mention(document: unknown): void {
    visitWords(document, (word) => this.#mentioned.add(word))
  }

  addOther(object: KubeObject): void {
    const { name, namespace = name } = object.metadata
    this.#names.add(name).add(namespace)
    // The class of a PVC that the release mounts is as much its concern as that of its own.
    if (this.uses(object)) this.#addStorageClass(object)
  }

  /** Whether the release renders an object of this kind and name, or its pods or PVCs refer to it. */
  uses(object: KubeObject): boolean {
    return this.#used.has(keyOf(refOf(object)))
  }

  mentions(text: string): boolean {
    return this.#mentioned.has(text)
  }

  has(text: string): boolean {
    return text === '' || this.#mentioned.has(text) || this.#names.has(text)
  }

  /** Equal for equal texts, so that a selector still matches the labels that it matched. */
  standIn(text: string): string {
    const standIn =
      this.#standIns.get(text) ?? `hidden-${createHmac('sha256', this.#key).update(text).digest('hex').slice(0, 10)}`
    this.#standIns.set(text, standIn)
    return standIn
  }

  /** Whether the scheduler has turned down a pod of the release, at all or for a taint. */
  hasSeen(trouble: 'unscheduled' | 'taint'): boolean {
    return this.#troubles.has(trouble)
  }

  /** Whether a pod that was turned down selects nodes by this label. */
  wantsNodeLabel(key: string): boolean {
    return this.#wantedNodeLabels.has(key)
  }

  nearlyWantsNodeLabel(key: string): boolean {
    return isNear(this.#wantedNodeLabels, key)
  }

  resemblesUnpulledImage(image: string): boolean {
    return isNear(this.#unpulledImages, imageName(image))
  }

  #addStorageClass(pvc: KubeObject): void {
    if (!isKind(pvc, 'PersistentVolumeClaim')) return
    const name = pvc.metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? pvc.spec?.storageClassName
    this.mention(name)
    if (name) this.#used.add(keyOf({ kind: 'StorageClass', name }))
  }

  #addTroubles(pod: Pod): void {
    const { spec } = pod
    for (const { image, state } of statusesOf(pod)) {
      if (state?.waiting?.reason?.includes('Image')) this.#unpulledImages.add(imageName(image))
    }
    const scheduled = conditionOf(pod, 'PodScheduled')
    if (scheduled?.status !== 'False') return
    this.#troubles.add('unscheduled')
    if (scheduled.message?.includes('taint')) this.#troubles.add('taint')
    const terms = spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? []
    const keys = terms.flatMap(({ matchExpressions = [] }) => matchExpressions.map(({ key }) => key))
    for (const key of [...Object.keys(spec?.nodeSelector ?? {}), ...keys]) this.#wantedNodeLabels.add(key)
  }
}
