import type { Target } from '../../../model/finding.ts'
import type { KubeObject } from '../../../model/kube.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { REJECTION_STOPS, type Rejection, rejectedFor, rejectionCertainty } from '../../facts/api-rejections.ts'
import { fieldTarget } from '../../facts/fields.ts'
import { fieldNamedIn } from '../../facts/mentions.ts'
import { recoveryByRetry } from '../../facts/self-healing.ts'
import { inUnknownWords } from '../../facts/unknown-words.ts'
import { formatPath, resolveField } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'
import { rejectedByKubelet } from './rejections.ts'

/** The field that a policy's words point at: Kyverno's `at path /spec/…`, a CEL expression's, or a value that they quote. */
function fieldIn(object: KubeObject, reason: string, { since }: Rejection): Target[] {
  const pointer = /at path (\/[\w/~.-]{1,300})/
    .exec(reason)?.[1]
    ?.replace(/\/(\d+)(?=\/)/g, '[$1]')
    .replaceAll('/', '.')
    .replace(/\.$/, '')
  const field =
    pointer ??
    /\bobject((?:\.\w{1,60}){2,12})/
      .exec(reason)?.[1]
      ?.replace(/\.(?:all|exists|size|startsWith|endsWith|matches|contains)$/, '')
  const template = since === undefined ? '' : formatPath(podSpecOf(object)?.path.slice(0, -1) ?? [])
  if (field) return [fieldTarget(object, resolveField(object, template + field)[0] ?? ['kind'])]
  return [...fieldNamedIn(object, reason), fieldTarget(object, ['kind'])]
}

function deniedByPolicy(view: View): Suspicion[] {
  return rejectedFor(view, 'denied').map((rejection): Suspicion => {
    const { admission, subject, object, opening, evidence, chain } = rejection
    return {
      subject,
      key: admission.by,
      certainty: rejectionCertainty(rejection, false),
      mayRecover: recoveryByRetry(view, subject, rejection.tries),
      blame: 'chart',
      title: `${opening}: ${admission.by} says "${clip(admission.reason, 200)}"`,
      evidence: [evidence],
      fix: `Change it to meet that policy, or have the policy's owner exempt it.`,
      chain,
      targets: object ? fieldIn(object, admission.reason, rejection) : [],
    }
  })
}

export const admissionDenied: Rule = {
  id: 'admission-denied',
  family: 'admission',
  specificity: 'cause',
  docs: {
    symptoms: ['denied the request', 'ValidatingAdmissionPolicy', 'SysctlForbidden'],
    finds:
      'An admission webhook or policy refuses an object, or the pods made from it; or the kubelet rejects them, as for a forbidden sysctl. Also any `FailedCreate` whose words no other rule knows.',
    stops: `${REJECTION_STOPS} At the deadline for words that are not known.`,
    fix: 'Do what the policy asks, or have its owner exempt the release.',
  },
  check: (view) => [...deniedByPolicy(view), ...rejectedByKubelet(view), ...inUnknownWords(view, 'admission')],
}
