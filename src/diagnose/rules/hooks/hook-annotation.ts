import { HOOK_EVENTS, isHookEvent } from '../../../judge/hooks.ts'
import { labelOf, refOf } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import type { Rendered } from '../../../model/snapshot.ts'
import { listOf } from '../../../model/words.ts'
import type { Rule, Suspicion } from '../../rule.ts'

const POLICIES = ['before-hook-creation', 'hook-succeeded', 'hook-failed']

const HELM_2: Readonly<Record<string, string>> = {
  'crd-install': 'Helm 3 dropped this event: move the definition to crds/.',
  'test-failure': 'Helm 3 dropped this event: make it a `test` that exits with 0 when the failure is seen.',
}

function meantBy(word: string, known: readonly string[]): string | undefined {
  const translated = word
    .replace(/^before-(?!hook)/, 'pre-')
    .replace(/^after-/, 'post-')
    .replace(/-uninstall$/, '-delete')
  return known.includes(translated) ? translated : nearMiss(word, known)
}

function faultsOf({ object, hook }: Rendered): Suspicion[] {
  if (!hook) return []
  const subject = refOf(object)
  const warn = (
    annotation: string,
    word: string,
    effect: string,
    fix: string,
    known: readonly string[] = [],
  ): Suspicion => {
    const at = { object: subject, path: ['metadata', 'annotations', annotation] }
    const meant = meantBy(word, known)
    return {
      subject,
      key: `${annotation} ${word}`,
      certainty: { class: 'warning' },
      blame: 'chart',
      title: `${labelOf(subject)} has "${word}" in ${annotation}, ${effect}`,
      evidence: known.length > 0 ? [`Helm knows ${listOf(known, 10)}.`] : [],
      fix: meant ? `Did you mean "${meant}"?` : fix,
      targets: [{ kind: 'field', ...at }],
      edits: meant ? [{ kind: 'replace', from: word, to: meant, ...at }] : [],
    }
  }
  const weight = object.metadata.annotations?.['helm.sh/hook-weight']
  return [
    ...hook.events
      .filter((event) => !isHookEvent(event))
      .map((event) =>
        warn(
          'helm.sh/hook',
          event,
          'which is no event, so Helm leaves the object out altogether',
          HELM_2[event] ?? 'Use an event that Helm knows.',
          HOOK_EVENTS,
        ),
      ),
    ...hook.deletePolicies
      .filter((policy) => !POLICIES.includes(policy))
      .map((policy) =>
        warn(
          'helm.sh/hook-delete-policy',
          policy,
          'which is no policy, so it deletes nothing',
          'Use a policy that Helm knows.',
          POLICIES,
        ),
      ),
    ...(weight == null || /^[+-]?\d+$/.test(String(weight))
      ? []
      : [
          warn(
            'helm.sh/hook-weight',
            String(weight),
            'which is no integer, so Helm takes it for 0',
            'Write a whole number in quotes, as in "-5".',
          ),
        ]),
  ]
}

export const hookAnnotation: Rule = {
  id: 'hook-annotation',
  family: 'hooks',
  specificity: 'cause',
  docs: {
    symptoms: ['skipping unknown hook'],
    finds:
      "A hook's event, delete policy or weight is not one that Helm knows. Helm silently drops the object, keeps it, or takes the weight for 0.",
    stops: 'Never: it is a warning.',
    fix: 'Correct the annotation.',
  },
  check: ({ snapshot }) => snapshot.rendered.flatMap(faultsOf),
}
