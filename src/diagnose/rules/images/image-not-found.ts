import { fullRepository, parseImage } from '../../../model/images.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { podContainers } from '../../facts/containers.ts'
import { containerField, targetOf } from '../../facts/fields.ts'
import { aboutPull, type FailedPull, imageTarget, pullsFailing, pullsOf, registryOf } from '../../facts/pulls.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { GRACE } from '../../words.ts'
import { isMeantPrivate } from './image-auth.ts'

/** The other images that the chart uses, and those that the nodes hold. */
function otherImages(view: View) {
  const failing = new Set(pullsOf(view).map(({ image }) => image))
  const rendered = view.workloads.flatMap(({ object }) =>
    containersOf(object).map(({ container }) => String(container.image)),
  )
  const held = view.list('Node').flatMap(({ status }) => status?.images?.flatMap(({ names }) => names ?? []) ?? [])
  const ran = podContainers(view).flatMap(({ spec, status }) => (status?.imageID ? [String(spec.image)] : []))
  const parsed = (images: string[]) => [...new Set(images)].map(parseImage)
  return {
    known: parsed([...rendered.filter((image) => !failing.has(image)), ...held]),
    present: parsed([...held, ...ran]),
  }
}

function suspicionOf(view: View, pull: FailedPull): Suspicion {
  const { workload, spec, name, error } = pull
  const { known, present } = view.once(otherImages)
  const isSibling = (other: typeof name) => fullRepository(other) === fullRepository(name)
  const tag = name.tag ?? 'latest'
  const isHidden = error.failure === 'hidden'
  const cannotSelfHeal = isBeyondRelease(view, workload.ref, [])
  const about = {
    ...aboutPull(pull, `is not in ${registryOf(pull)}${isHidden ? ', or is private' : ''}`),
    certainty: isHidden ? { class: 'probable', since: pull.since, cannotSelfHeal } : { class: 'certain' },
    blame: 'values',
  } satisfies Partial<Suspicion>

  if (
    spec.imagePullPolicy === 'Always' &&
    !name.digest &&
    present.some((other) => isSibling(other) && other.tag === tag)
  ) {
    return {
      ...about,
      evidence: [
        ...about.evidence,
        'The node has the image, but the pull policy is Always, which is the default for the tag "latest".',
      ],
      fix: 'Set imagePullPolicy to IfNotPresent.',
      targets: [targetOf(workload, containerField(workload, spec.name, 'imagePullPolicy')), imageTarget(pull)],
    }
  }

  // Registries answer alike for a tag and for a repository that they do not have.
  const siblings = known.filter(isSibling)
  const tags = [...new Set(siblings.flatMap((other) => other.tag ?? []))].filter((other) => other !== tag)
  const meantTag = tags.find((other) => other.replace(/^v/, '') === tag.replace(/^v/, ''))
  const repositories = known.map(({ repository }) => repository.replace(/^library\//, ''))
  const meantRepository = siblings.length === 0 ? nearMiss(name.repository, repositories) : undefined
  const isRepository = meantRepository !== undefined || error.failure !== 'not-found'
  const part = isRepository ? name.repository : (name.digest ?? (siblings.length > 0 ? name.tag : undefined))
  const meant = meantTag ?? meantRepository
  const check = isRepository
    ? 'Check the repository'
    : `Check the ${name.digest ? 'digest' : 'tag'}${siblings.length > 0 ? '' : ' and the repository'}`
  const provide = view.onKind
    ? pull.replaces
      ? 'If this job builds the image, give `images` the tag that it has in the local engine; docker/build-push-action keeps it there only with "load: true".'
      : 'If this job builds the image, list it in `load-images`.'
    : 'If this job builds the image, push it before installing.'
  return {
    ...about,
    evidence: [
      ...about.evidence,
      ...(tags.length > 0 ? [`Other tags of ${name.repository} in use here: ${listOf(tags, 5)}.`] : []),
    ],
    fix: meant
      ? `Did you mean "${meant}"?`
      : `${check}. ${provide}${isHidden ? ` If it is private, give the pod an imagePullSecret${view.onKind ? ', or the nodes a login with `registry-auth`' : ''}.` : ''}`,
    targets: [imageTarget(pull, part)],
    edits: meantTag ? [{ kind: 'replace', from: tag, to: meantTag, ...pull.field }] : [],
  }
}

export const imageNotFound: Rule = {
  id: 'image-not-found',
  family: 'images',
  specificity: 'cause',
  othersMayFix: true,
  docs: {
    symptoms: ['ErrImagePull', 'ImagePullBackOff', 'manifest unknown'],
    finds:
      'The registry does not have the tag, digest or repository. Docker Hub, GHCR and Quay refuse a repository that is absent as they do one that is private: that is this rule when there is no pull secret and no `registry-auth` for it, and `image-auth` when there is.',
    stops: `At once. After ${GRACE} when the repository may be private.`,
    fix: 'Correct the name, push the image first, or on kind list it in `load-images`.',
  },
  check: (view) =>
    pullsFailing(view, 'not-found', 'no-repository', 'hidden')
      .filter((pull) => pull.error.failure !== 'hidden' || !isMeantPrivate(view, pull))
      .map((pull) => suspicionOf(view, pull)),
}
