import type { Field, Target } from '../../model/finding.ts'
import { giverOf, type ImageName, parseImage } from '../../model/images.ts'
import { type PullError, parsePullError } from '../parsers/pull.ts'
import type { Suspicion } from '../rule.ts'
import { HIDING_REGISTRIES } from '../vendors.ts'
import type { View } from '../view.ts'
import { clip, nameOf } from '../words.ts'
import { type PodContainer, podContainers } from './containers.ts'
import { containerField } from './fields.ts'

/** A container that waits because its image cannot be had. */
export interface FailedPull extends PodContainer {
  image: string
  name: ImageName
  /** The image that the `images` input put it in place of. */
  replaces?: string
  /** The kubelet's word, as in `ImagePullBackOff`. */
  state: string

  error: PullError
  since: number
  attempts: number
  lastTriedAt?: number
  /** The status keeps the last failure for as long as the next pull takes. */
  mayRecover?: string
  field: Field
}

const PULLING = /^(?:ErrImagePull|ImagePullBackOff|RegistryUnavailable|SignatureValidationFailed|ImageInspectError)$/

function inContext(error: PullError, state: string, image: string): PullError {
  // No registry was asked: it is the runtime that did not answer.
  if (state === 'ImageInspectError' && error.failure !== 'short-name') return { ...error, failure: 'other' }
  const mayHide = HIDING_REGISTRIES.includes(parseImage(image).registry ?? '')
  return error.failure === 'auth' && mayHide ? { ...error, failure: 'hidden' } : error
}

function failedPull(view: View, container: PodContainer): FailedPull[] {
  const { workload, pod, spec, status } = container
  const { reason: state = '', message = '' } = status?.state?.waiting ?? {}
  const isPulling = PULLING.test(state)
  if (!isPulling && state !== 'InvalidImageName' && state !== 'ErrImageNeverPull') return []
  if (pod.deletedAt !== undefined && pod !== workload.pods.at(-1)) return []
  const image = spec.image ?? ''
  const events = view.eventsOf(pod.object).filter((event) => event.message.includes(`"${image}"`))
  const failures = events.filter(({ type }) => type === 'Warning').sort((a, b) => a.lastSeenAt - b.lastSeenAt)
  const last = failures.at(-1)
  const error = isPulling ? (parsePullError(message, image) ?? parsePullError(last?.message ?? '', image)) : undefined
  if (isPulling && !error) return []
  const isRetrying =
    last && events.some(({ reason, lastSeenAt }) => /^Pull(?:ing|ed)$/.test(reason) && lastSeenAt > last.lastSeenAt)
  return [
    {
      ...container,
      image,
      name: parseImage(image),
      replaces: giverOf(view.snapshot.run.images, image)?.from,
      state,
      error: error ? inContext(error, state, image) : { failure: 'other', reason: message },
      since: Math.min(pod.changedAt, ...failures.map(({ firstSeenAt }) => firstSeenAt)),
      attempts: failures.reduce((sum, { count }) => sum + count, 0),
      lastTriedAt: last?.lastSeenAt,
      mayRecover: isRetrying ? 'the kubelet is pulling it again' : undefined,
      field: containerField(workload, spec.name, 'image'),
    },
  ]
}

const readPulls = (view: View) => podContainers(view).flatMap((container) => failedPull(view, container))

export function pullsOf(view: View): readonly FailedPull[] {
  return view.once(readPulls)
}

/** Pulls that the runtime tried, and that failed in one of these ways. */
export function pullsFailing(view: View, ...failures: PullError['failure'][]): FailedPull[] {
  return pullsOf(view).filter(({ state, error }) => PULLING.test(state) && failures.includes(error.failure))
}

export function imageTarget({ field }: FailedPull, part?: string): Target {
  return { kind: 'field', part, ...field }
}

/** What the findings of all image rules have alike. `why` completes the title. */
export function aboutPull(pull: FailedPull, why: string) {
  const { workload, pod, spec, image, state, error, mayRecover, replaces } = pull
  return {
    subject: workload.ref,
    container: spec.name,
    shared: image,
    mayRecover,
    title: `${nameOf(workload)} cannot start: image "${clip(image, 200)}" ${why}`,
    evidence: [
      `${state} in container "${spec.name}": ${clip(error.reason, 500)}`,
      ...(replaces ? [`\`images\` put it in place of ${replaces}.`] : []),
    ],
    chain: [`Pod/${pod.object.metadata.name}: ${state}`],
  } satisfies Partial<Suspicion>
}

export const registryOf = ({ name }: FailedPull) => name.registry ?? 'docker.io'
