import { type FieldPath, isMapping, type KubeObject } from './kube.ts'
import { childrenOf } from './tree.ts'

/** The pieces of an image reference as it is written, valid or not. */
export interface ImageName {
  registry?: string
  repository: string
  tag?: string
  digest?: string
}

export function parseImage(image: string): ImageName {
  const [name = '', ...digest] = image.split('@')
  const [first = '', ...others] = name.split('/')
  const hasRegistry = others.length > 0 && (/[.:]/.test(first) || first === 'localhost')
  const [repository = '', ...tag] = (hasRegistry ? others.join('/') : name).split(':')
  return {
    registry: hasRegistry ? first : undefined,
    repository,
    tag: tag.length > 0 ? tag.join(':') : undefined,
    digest: digest.length > 0 ? digest.join('@') : undefined,
  }
}

/** Registry and repository, spelt the same however the reference abbreviates Docker Hub. */
export function fullRepository({ registry = 'docker.io', repository }: ImageName): string {
  if (!/^(?:index\.)?docker\.io$/.test(registry)) return `${registry}/${repository}`
  return `docker.io/${repository.includes('/') ? '' : 'library/'}${repository}`
}

/** A line of the `images` input. Of two that match an image, the earlier in a list counts. */
export interface Replacement {
  from: string
  to: string
}

export const isPinned = ({ tag, digest }: ImageName) => tag !== undefined || digest !== undefined

/** An expression that Go reads as JavaScript does, and what to put for it. Its one group is the tag and the digest. */
export function rewriteOf({ from, to }: Replacement): [pattern: string, replacement: string] {
  const old = parseImage(from)
  const literal = (text: string) => text.replace(/[.[\]+]/g, '\\$&')
  const name = literal(fullRepository(old)).replace(
    /^docker\\\.io\/(library\/(?!.*\/))?/,
    (_, library) => `(?:(?:index\\.)?docker\\.io/)?${library ? '(?:library/)?' : ''}`,
  )
  // A tag may be left for CI to fill in. One that a template has mangled, as `2e+07`, is a fault that must not be hidden.
  const tag = old.tag ? `:${literal(old.tag)}` : '(?::[^@/:+%]*|:%!s\\(<nil>\\))?'
  const digest = old.digest ? `@${literal(old.digest)}` : '(?:@.*)?'
  const orNeither = old.tag === 'latest' && !old.digest ? '|' : ''
  return [`^${name}(${tag}${digest}${orNeither})$`, isPinned(parseImage(to)) ? to : `${to}$1`]
}

/** The line that matches an image, and what it makes of it. */
export function replaced(lines: readonly Replacement[], image: string) {
  for (const line of lines) {
    const [pattern, replacement] = rewriteOf(line)
    if (new RegExp(pattern).test(image)) return { line, image: image.replace(new RegExp(pattern), replacement) }
  }
  return undefined
}

/** The line that may have given an installed image. */
export function giverOf(lines: readonly Replacement[] | undefined, image: unknown): Replacement | undefined {
  const name = String(image).replace(/(?::[^@/]*)?(?:@.*)?$/, '')
  return lines?.find(({ to }) => to === image || to === name)
}

export const CONTAINER_LISTS = ['containers', 'initContainers', 'ephemeralContainers']
/** Under these, `image` is a name like any other. */
export const NOT_IMAGES = 'metadata labels annotations selector matchLabels nodeSelector openAPIV3Schema'.split(' ')

/** A custom resource's `image` with no tag or digest is often only a repository, with the tag beside it. */
export const WHOLE = /:[^/]*$/

export interface ImageUse {
  object: KubeObject
  image: string
  /** Whether the kubelet asks the registry even for an image that the node has. */
  pullsAlways: boolean
}

/** The image of each container, however deep it lies, and every `image` field of a custom resource. */
export function imagesIn(rendered: readonly { object: KubeObject }[]): ImageUse[] {
  function walk(object: KubeObject, node: unknown, path: FieldPath): ImageUse[] {
    const children = path.length < 64 ? childrenOf(node).filter(([key]) => !NOT_IMAGES.includes(String(key))) : []
    const inner = children.flatMap(([key, child]) => walk(object, child, [...path, key]))
    const isContainer = CONTAINER_LISTS.includes(String(path.findLast((step) => typeof step === 'string')))
    const { image, imagePullPolicy: policy } = isMapping(node) ? node : ({} as Record<string, unknown>)
    if (typeof image !== 'string' || !image) return inner
    if (!isContainer && !(object.apiVersion.includes('.') && WHOLE.test(image))) return inner
    const isLatest = /^[^:]*$|:latest$|:\d+\/[^:]*$/.test(image)
    return [{ object, image, pullsAlways: policy ? policy === 'Always' : isContainer && isLatest }, ...inner]
  }
  return rendered.flatMap(({ object }) => walk(object, object, []))
}
