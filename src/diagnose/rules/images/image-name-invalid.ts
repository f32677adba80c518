import type { Edit } from '../../../model/finding.ts'
import { fullRepository } from '../../../model/images.ts'
import { aboutPull, type FailedPull, imageTarget, pullsOf } from '../../facts/pulls.ts'
import type { Rule, Suspicion } from '../../rule.ts'

interface Flaw {
  why: string
  fix: string
  part?: string
  to?: string
}

function flawOf({ image, error, name: { registry, repository, tag, digest } }: FailedPull): Flaw {
  if (error.failure === 'short-name')
    return {
      why: "it names no registry, and the node's runtime will not guess one",
      fix: `Name the registry, as in ${fullRepository({ repository })}.`,
      part: repository,
    }
  const [scheme] = /^\w+:\/\//.exec(image) ?? []
  if (scheme) return { why: `it starts with ${scheme}`, fix: `Leave ${scheme} out.`, part: scheme }
  const [printed] = /%!\w\([^)]*\)|<nil>|<no value>|map\[.*/.exec(image) ?? []
  if (printed)
    return {
      why: `the template printed ${printed}`,
      fix: 'A value is unset or of another type than the template expects: set it, as a quoted string.',
    }
  if (/\{\{|\$[{(]/.test(image))
    return {
      why: 'a placeholder in it was never filled in',
      fix: 'Give the final text, or render the value with `tpl`.',
    }
  if (tag && /^\d(?:\.\d+)?e\+\d+$/.test(tag)) {
    return {
      why: 'its tag was read as a number',
      fix: `Quote the tag in the values, as in "${Number(tag)}", or pass it with --set-string.`,
      part: tag,
    }
  }
  if (tag === '')
    return { why: 'its tag is empty', fix: 'Set the tag, or have the template fall back to .Chart.AppVersion.' }
  if (!repository || /^\/|\/\/|\/$/.test(repository))
    return {
      why: 'a piece of its path is empty',
      fix: 'Set the registry and the repository, without a slash at either end.',
    }
  if (tag?.startsWith('sha256:'))
    return { why: 'a digest stands where the tag belongs', fix: 'Join a digest with "@" instead of ":".', part: tag }
  if (tag?.includes(':'))
    return {
      why: 'it has two tags',
      fix: 'Leave the tag out of the repository: the template adds one.',
      part: `${repository}:${tag.split(':')[0]}`,
    }
  if (/[A-Z]/.test(repository))
    return {
      why: 'its repository has capital letters',
      fix: `Write ${repository.toLowerCase()}.`,
      part: repository,
      to: repository.toLowerCase(),
    }
  if (tag && !/^\w[\w.-]{0,127}$/.test(tag))
    return {
      why: 'its tag has more than letters, digits, "_", "." and "-", or is over 128 long',
      fix: 'Replace the other characters, as with `replace "+" "_"`.',
      part: tag,
    }
  if (digest !== undefined && !/^\w+:[0-9a-f]{64,}$/.test(digest))
    return {
      why: 'its digest is malformed',
      fix: 'Write sha256: and 64 hexadecimal digits.',
      part: digest || undefined,
    }
  return {
    why: 'it is not of the form registry/repository:tag',
    fix: 'Remove spaces, quotes and other stray characters.',
    part: /[^\w./-]/.test(repository) ? repository : registry,
  }
}

export const imageNameInvalid: Rule = {
  id: 'image-name-invalid',
  family: 'images',
  specificity: 'cause',
  docs: {
    symptoms: ['InvalidImageName', 'invalid reference format', 'ImageInspectError', 'short name mode is enforcing'],
    finds:
      'An image reference is malformed: a tag that YAML read as a number, an empty tag, two tags, capital letters, a URL scheme. On CRI-O, also a name without a registry.',
    stops: 'At once.',
    fix: 'Correct the piece that is named. Quote a tag that is all digits.',
  },
  check: (view) =>
    pullsOf(view)
      .filter(({ state, error }) => state === 'InvalidImageName' || error.failure === 'short-name')
      .map((pull): Suspicion => {
        const { why, fix, part, to } = flawOf(pull)
        const edits: Edit[] = part && to ? [{ kind: 'replace', from: part, to, ...pull.field }] : []
        const about = aboutPull(pull, `is not a valid reference: ${why}`)
        return {
          ...about,
          certainty: { class: 'certain' },
          blame: 'values',
          fix,
          targets: [imageTarget(pull, part)],
          edits,
        }
      }),
}
