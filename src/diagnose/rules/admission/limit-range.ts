import { type FieldPath, isKind, type KubeObject, valueAt } from '../../../model/kube.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import {
  apiRejections,
  defaultedLimitOf,
  REJECTION_STOPS,
  type Rejection,
  rejectedFor,
  rejectionCertainty,
} from '../../facts/api-rejections.ts'
import { fieldTarget } from '../../facts/fields.ts'
import { amountOf, largestConsumer, sideOf } from '../../facts/resources.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import type { LimitViolation } from '../../parsers/admission.ts'
import { resolveField } from '../../parsers/field-path.ts'
import { parseQuantity } from '../../parsers/quantity.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

const BOUNDS = { minimum: 'min', maximum: 'max', ratio: 'maxLimitRequestRatio' } as const

function rangeOf(
  view: View,
  { subject }: Rejection,
  field: 'min' | 'max' | 'maxLimitRequestRatio' | 'default',
  resource: string,
  amount: string,
) {
  const namespace = subject?.namespace ?? view.run.namespace
  const range = view
    .list('LimitRange', namespace)
    .find(({ spec }) =>
      spec?.limits.some((limit) => parseQuantity(valueAt(limit, [field, resource])) === parseQuantity(amount)),
    )
  return {
    isGone: !range && view.isListed('LimitRange', namespace),
    name: range ? `LimitRange "${range.metadata.name}"` : "the namespace's LimitRange",
  }
}

function placeOf(
  object: KubeObject,
  { resource, per, side, actual, bound, allowed }: LimitViolation,
): FieldPath | undefined {
  if (per === 'PersistentVolumeClaim') {
    return resolveField(
      object,
      `${isKind(object, 'StatefulSet') ? 'spec.volumeClaimTemplates.' : ''}spec.resources.requests.storage`,
    )[0]
  }
  const placed = containersOf(object).find(({ container }) => {
    const amount = amountOf(container, side, resource)
    return bound === 'ratio' && actual
      ? amount / amountOf(container, 'requests', resource) > Number(allowed)
      : amount === (parseQuantity(actual) ?? 0)
  })
  return placed
    ? [...placed.path, 'resources', sideOf(placed.container, side, resource), resource]
    : largestConsumer(object, side, resource)?.path
}

function describe({ resource, bound, per, allowed, side, actual }: LimitViolation): string {
  const amount = `${resource} ${side === 'limits' ? 'limit' : 'request'}`
  const each = per === 'PersistentVolumeClaim' ? 'PVC' : per.toLowerCase()
  if (!actual) return `a ${each} must have a ${amount}`
  if (bound === 'ratio') return `the ${amount} is ${actual} times the request, and at most ${allowed} times is allowed`
  return `the ${amount} is ${actual}, and a ${each} may have ${bound === 'minimum' ? 'no less than' : 'at most'} ${allowed}`
}

function outOfRange(view: View): Suspicion[] {
  return rejectedFor(view, 'limit-range').flatMap((rejection): Suspicion[] => {
    const { admission, subject, object, opening, evidence, chain, since } = rejection
    const range = ({ bound, resource, allowed }: LimitViolation) =>
      rangeOf(view, rejection, BOUNDS[bound], resource, allowed)
    const violations = admission.violations.filter((it) => since === undefined || !range(it).isGone)
    const [first] = violations
    if (!first) return []
    const paths = object
      ? violations.flatMap((it) => [placeOf(object, it) ?? []]).filter(({ length }) => length > 0)
      : []
    const steps = violations.map(({ resource, bound, side, allowed }) =>
      bound === 'ratio'
        ? `the ${resource} limit to at most ${allowed} times the request`
        : `${side}.${resource} to ${allowed} or ${bound === 'minimum' ? 'more' : 'less'}`,
    )
    return [
      {
        subject,
        certainty: rejectionCertainty(rejection, isBeyondRelease(view, subject, ['limitranges'])),
        blame: 'values',
        title: `${opening}: ${describe(first)} under ${range(first).name}`,
        evidence: [evidence],
        fix: `Set ${listOf([...new Set(steps)])}, or have the LimitRange widened.`,
        chain,
        targets: object ? paths.map((path) => fieldTarget(object, path)) : [],
      },
    ]
  })
}

function aboveDefault(view: View): Suspicion[] {
  return apiRejections(view).flatMap((rejection): Suspicion[] => {
    const defaulted = defaultedLimitOf(rejection)
    if (!defaulted) return []
    const { object, request, resource, limit, placed } = defaulted
    const range = rangeOf(view, rejection, 'default', resource, limit ?? '')
    if (rejection.since !== undefined && limit && range.isGone) return []
    return [
      {
        subject: rejection.subject,
        certainty: rejectionCertainty(rejection, isBeyondRelease(view, rejection.subject, ['limitranges'])),
        blame: 'values',
        title: `${rejection.opening}: container "${placed.container.name}" requests ${request} of ${resource}, above the default limit${limit ? ` of ${limit}` : ''} that ${range.name} gives it`,
        evidence: [rejection.evidence],
        fix: `Set limits.${resource} to ${request} or more, or request less.`,
        chain: rejection.chain,
        targets: (['requests', 'limits'] as const).map((side) =>
          fieldTarget(object, [...placed.path, 'resources', side, resource]),
        ),
      },
    ]
  })
}

export const limitRange: Rule = {
  id: 'limit-range',
  family: 'admission',
  specificity: 'cause',
  docs: {
    symptoms: ['FailedCreate', 'usage per Container is', 'must be less than or equal to'],
    finds:
      "A request or limit is outside the namespace's LimitRange, or a request is above the default limit that the LimitRange fills in.",
    stops: REJECTION_STOPS,
    fix: 'Bring the amount within the bound that is named.',
  },
  check: (view) => [...outOfRange(view), ...aboveDefault(view)],
}
