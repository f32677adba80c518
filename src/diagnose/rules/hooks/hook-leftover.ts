import { isAlreadyExists } from '../../../helm/errors/parse.ts'
import { parseNotReady } from '../../../helm/errors/wait.ts'
import { keyOf, labelOf, type ObjectRef, refOf } from '../../../model/kube.ts'
import { apiRejections } from '../../facts/api-rejections.ts'
import { deleteAdvice, holdsData } from '../../facts/deletion.ts'
import { HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import { parseFieldErrors } from '../../parsers/field-errors.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

const REPLACE = 'before-hook-creation'

/** Helm 4 applies onto an earlier hook whose spec is the same, and takes that one's failure for this run's. */
function reusedHooks(view: View): { subject: ObjectRef; evidence: string }[] {
  const text = helmFailureOf(view)?.text ?? ''
  const failed = parseNotReady(text).filter(({ status }) => status === 'Failed')
  return view.snapshot.objects.flatMap(({ object, current, deletedAt }) => {
    const subject = refOf(object)
    const isEarlier = !current && deletedAt === undefined && view.rendered(subject)?.hook && !view.observed(subject)
    return isEarlier && failed.some((it) => keyOf(it) === keyOf(subject)) ? [{ subject, evidence: helmLine(text) }] : []
  })
}

function blockedHooks(view: View): { subject: ObjectRef; evidence: string }[] {
  if (!helmFailureOf(view)?.hookTemplate) return []
  return apiRejections(view).flatMap(({ subject, message, evidence, since }) => {
    const isInTheWay =
      isAlreadyExists(message) || parseFieldErrors(message).some(({ problem }) => problem === 'immutable')
    return subject && since === undefined && isInTheWay ? [{ subject, evidence }] : []
  })
}

export const hookLeftover: Rule = {
  id: 'hook-leftover',
  family: 'hooks',
  specificity: 'cause',
  docs: {
    symptoms: ['already exists', 'field is immutable'],
    finds:
      'A hook cannot be created because the one of an earlier run is still there. Helm 3 says that it "already exists", and Helm 4 that a "field is immutable".',
    stops: HELM_STOPS,
    fix: 'Add `before-hook-creation` to its delete policy. Helm assumes that policy only when none is given.',
  },
  check: (view) =>
    [...blockedHooks(view), ...reusedHooks(view)].map(({ subject, evidence }): Suspicion => {
      const rendered = view.rendered(subject)
      const path = ['metadata', 'annotations', 'helm.sh/hook-delete-policy']
      const policy = rendered?.object.metadata.annotations?.['helm.sh/hook-delete-policy']
      const base = {
        subject,
        certainty: { class: 'certain' },
        chain: ['left by an earlier run'],
      } satisfies Partial<Suspicion>
      const title = `Hook ${labelOf(subject)} cannot run: the one from an earlier run is still there`
      if (!rendered || holdsData(rendered.object)) {
        return {
          ...base,
          blame: 'chart',
          title,
          evidence: [evidence],
          fix: `It may hold data, which ${REPLACE} would delete. Render the hook only if \`lookup\` does not find the object.`,
          targets: [{ kind: 'field', object: subject, path: ['metadata', 'name'] }],
        }
      }
      const remove = deleteAdvice(view, rendered.object)
      if (!policy || rendered.hook?.deletePolicies.includes(REPLACE)) {
        const fix = `Helm did not see it go. Remove what holds it, such as a finalizer, or ${remove}.`
        return {
          ...base,
          blame: 'cluster',
          title,
          evidence: [evidence],
          fix,
          targets: [{ kind: 'field', object: subject, path: ['metadata', 'name'] }],
        }
      }
      return {
        ...base,
        blame: 'chart',
        title,
        evidence: [
          `Its delete policy is "${policy}", without ${REPLACE}, so Helm does not clear the way for it.`,
          ...(view.run.helmFlags?.includes('--take-ownership') ? ['--take-ownership does not apply to hooks.'] : []),
          evidence,
        ],
        fix: `Add ${REPLACE} to helm.sh/hook-delete-policy. To get past it once, ${remove}.`,
        targets: [{ kind: 'field', object: subject, path }],
        edits: [{ kind: 'replace', object: subject, path, from: policy, to: `${REPLACE},${policy}` }],
      }
    }),
}
