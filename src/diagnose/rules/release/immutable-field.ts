import { isWorkload } from '../../../judge/readiness.ts'
import type { Target } from '../../../model/finding.ts'
import { type FieldPath, type KubeObject, labelOf, valueAt } from '../../../model/kube.ts'
import { scalarsOf } from '../../../model/tree.ts'
import { apiRejections, REFUSAL_STOPS, type Rejection } from '../../facts/api-rejections.ts'
import { deleteAdvice, holdsData } from '../../facts/deletion.ts'
import { helmFailureOf } from '../../facts/helm-failure.ts'
import { type FieldError, parseFieldErrors } from '../../parsers/field-errors.ts'
import { formatPath, resolveField } from '../../parsers/field-path.ts'
import { parseQuantity } from '../../parsers/quantity.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'

interface Change {
  path: FieldPath
  from: unknown
  to: unknown
}

/** For these the API server names only `spec`, or a field that it has derived. */
const FROZEN: Readonly<Record<string, readonly string[]>> = {
  'StatefulSet spec': ['spec.selector', 'spec.serviceName', 'spec.podManagementPolicy', 'spec.volumeClaimTemplates'],
  'Service spec.clusterIPs[0]': ['spec.clusterIP', 'spec.clusterIPs'],
}

function changesAt(rendered: KubeObject, live: KubeObject, path: FieldPath): Change[] {
  // Elsewhere the live object is full of defaults, so what only it has is no change.
  const dropped = path.at(-1) === 'selector' && rendered.kind !== 'Job' ? scalarsOf(valueAt(live, path), path) : []
  const paths = [
    ...scalarsOf(valueAt(rendered, path), path).filter(({ value }) => value != null && value !== ''),
    ...dropped,
  ]
  return [...new Map(paths.map((leaf) => [formatPath(leaf.path), leaf.path])).values()]
    .map((it) => ({ path: it, from: valueAt(live, it), to: valueAt(rendered, it) }))
    .filter(({ from, to }) => from !== to && (parseQuantity(from) ?? Number.NaN) !== parseQuantity(to))
}

const isVersion = ({ path }: Change) =>
  /chart|version/i.test(String(path.at(-1))) && /labels/i.test(String(path.at(-2)))

function fixFor(view: View, object: KubeObject, changes: readonly Change[]): string {
  if (object.kind === 'Job')
    return 'A Job cannot be changed. Make it a hook, which Helm replaces on each run, or put {{ .Release.Revision }} in its name.'
  if (holdsData(object))
    return `Keep the old value, or add a second ${object.kind} and move the data over. Deleting or renaming this one can lose its data.`
  const keep = changes.some(isVersion)
    ? 'Keep labels that change with each version out of selectors and volumeClaimTemplates. To replace an object that has them'
    : 'Keep the old value. To replace the object instead'
  const leftovers = isWorkload(object) ? ' Afterwards, delete the old pods and ReplicaSets that it does not adopt.' : ''
  return `${keep}, ${deleteAdvice(view, object)}, and upgrade again.${leftovers}`
}

function suspicionOf(
  view: View,
  { subject, object, opening, evidence }: Rejection,
  { field, detail }: FieldError,
): Suspicion {
  const base = { subject, key: field, certainty: { class: 'certain' }, blame: 'chart' } satisfies Partial<Suspicion>
  if (!subject || !object) {
    return {
      ...base,
      title: `${opening}: ${field}: ${clip(detail)}`,
      evidence: [evidence],
      fix: 'Keep the old value.',
      targets: [],
    }
  }
  const live = view.lookup(subject).object
  const paths = (FROZEN[`${object.kind} ${field}`] ?? [field]).flatMap((it) => resolveField(object, it))
  // The data of a Secret or ConfigMap is not observed.
  const changes =
    live && !/^(?:binaryD|d)ata$/.test(field) ? paths.flatMap((path) => changesAt(object, live, path)) : []
  const shown = (value: unknown) => (value == null ? 'nothing' : clip(JSON.stringify(value), 80))
  const said = changes.map(({ path, from, to }) => `${formatPath(path)} from ${shown(from)} to ${shown(to)}`)
  const kept = changes.filter(({ to }) => to != null).slice(0, 3)
  const [named = []] = paths.filter((path) => valueAt(object, path) !== undefined)
  const fallback = paths.length > 2 || named.length === 0 ? (resolveField(object, field)[0] ?? []) : named
  const targets: Target[] = kept.map((change) => ({
    kind: 'field',
    object: subject,
    path: change.path,
    fault: isVersion(change) ? 'template' : undefined,
  }))
  return {
    ...base,
    title: `${labelOf(subject)} cannot be upgraded: it changes the immutable field ${said[0] ?? field}`,
    evidence: [...said.slice(1, 5).map((it) => `It also changes ${it}.`), evidence],
    fix: fixFor(view, object, changes),
    targets:
      targets.length > 0
        ? targets
        : [
            {
              kind: valueAt(object, fallback) === undefined ? 'missing' : 'field',
              object: subject,
              path: changes[0]?.path.slice(0, -1) ?? fallback,
            },
          ],
  }
}

export const immutableField: Rule = {
  id: 'immutable-field',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: ['field is immutable', 'updates to statefulset spec for fields other than', 'cannot patch'],
    finds:
      "An upgrade changes a field that cannot change: a selector, a StatefulSet's volumeClaimTemplates, a Job's pod template, a PVC's class. The finding gives the old value and the new.",
    stops: REFUSAL_STOPS,
    fix: 'Keep the old value, or replace the object in the way that the finding gives. One that holds data is never to be deleted.',
  },
  check: (view) =>
    helmFailureOf(view)?.hookTemplate
      ? []
      : apiRejections(view).flatMap((rejection) =>
          parseFieldErrors(rejection.message)
            .filter(({ problem }) => problem === 'immutable')
            .map((error) => suspicionOf(view, rejection, error)),
        ),
}
