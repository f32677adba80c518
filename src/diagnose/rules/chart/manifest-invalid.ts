import { isAboutRecord, isAlreadyExists } from '../../../helm/errors/parse.ts'
import { kubectlCommand } from '../../../model/commands.ts'
import { type FieldPath, type KubeObject, keyOf, labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { scalarsOf } from '../../../model/tree.ts'
import { apiRejections, defaultedLimitOf, type Rejection } from '../../facts/api-rejections.ts'
import { fileOf } from '../../facts/helm-failure.ts'
import { type FieldError, parseDroppedFields, parseFieldErrors } from '../../parsers/field-errors.ts'
import { formatPath, resolveField } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'
import { invalidFieldsIn } from './invalid-fields.ts'
import { unservedOf } from './unserved.ts'

/** A controller is told of the pod or PVC that it made, and the fix goes in its template. */
function inTemplate({ since, object, message }: Rejection, error: FieldError): FieldError {
  if (since === undefined || !object) return error
  if (message.startsWith('PersistentVolumeClaim '))
    return { ...error, field: `spec.volumeClaimTemplates.${error.field}` }
  const template = formatPath(podSpecOf(object)?.path.slice(0, -1) ?? [])
  const isName = /^(?:metadata\.name|spec\.hostname)$/.test(error.field)
  return { ...error, field: isName ? 'metadata.name' : `${template}.${error.field}` }
}

/** One helper or value names and labels many objects, so that one bad name or label is one fault. */
function sharedBy(object: KubeObject, path: FieldPath): string | undefined {
  const isName = path.length === 2 && path[0] === 'metadata' && path[1] === 'name'
  const isLabel = /^(?:labels|matchLabels|selector|annotations)$/.test(String(path.at(-2)))
  const value = valueAt(object, path)
  return (isName || isLabel) && value && typeof value !== 'object' ? `${path.at(-1)} ${value}` : undefined
}

function fieldFaults(rejection: Rejection): Suspicion[] {
  const { candidates, message, evidence, chain } = rejection
  if (rejection.admission || isAboutRecord(message) || defaultedLimitOf(rejection)) return []
  const base = { certainty: { class: 'certain' }, blame: 'chart', evidence: [evidence] } satisfies Partial<Suspicion>
  return parseFieldErrors(message)
    .filter(({ problem }) => problem !== 'immutable')
    .map((error) => inTemplate(rejection, error))
    .flatMap((error): Suspicion[] => {
      const lacks = (object: KubeObject) => resolveField(object, error.field).some((path) => !valueAt(object, path))
      const suspects = candidates.length > 1 && error.problem === 'required' ? candidates.filter(lacks) : candidates
      const fields = suspects.flatMap((object) => invalidFieldsIn(object, error))
      if (fields.length === 0) {
        const targets = rejection.subject ? [{ kind: 'field', object: rejection.subject, path: ['kind'] } as const] : []
        const title = `${rejection.opening}: ${clip([error.field, error.detail].filter(Boolean).join(': '))}`
        return [{ ...base, subject: rejection.subject, key: error.field, title, fix: 'Correct that field.', targets }]
      }
      return fields.map(({ object, path, why, fix, targets, edits }) => ({
        ...base,
        subject: refOf(object),
        key: formatPath(path),
        shared: sharedBy(object, path),
        title: `${rejection.since === undefined ? `${object.kind && object.metadata.name ? labelOf(refOf(object)) : `A ${object.kind || 'document'}`} is invalid` : rejection.opening}: ${why}`,
        fix,
        chain,
        targets,
        edits,
      }))
    })
}

/** The warning does not name the object, and another kind may well have such a field: that one has kept it. */
function droppedFields(view: View): Suspicion[] {
  const { snapshot } = view
  return snapshot.helm
    .flatMap(({ stderr }) => parseDroppedFields(stderr))
    .flatMap((error) => snapshot.rendered.flatMap(({ object }) => invalidFieldsIn(object, error)))
    .filter(({ object, path }) => valueAt(view.observed(refOf(object))?.object, path) === undefined)
    .map(({ object, path, why, fix, targets }) => ({
      subject: refOf(object),
      key: formatPath(path),
      certainty: { class: 'warning' },
      // It is never taken for the cause of another object's trouble, but for that of a PVC which it would have mounted.
      specificity: scalarsOf(valueAt(object, path), path).some((it) => it.path.at(-1) === 'claimName')
        ? 'cause'
        : 'symptom',
      blame: 'chart',
      title: `${labelOf(refOf(object))} has a field without effect: ${why}`,
      evidence: ['The API server dropped it. Helm 4 refuses such an object.'],
      fix,
      targets,
    }))
}

function duplicates(view: View, { message, candidates, evidence }: Rejection): Suspicion[] {
  const [first, second] = candidates.map(refOf)
  if (!isAlreadyExists(message) || !first || !second || keyOf(first) !== keyOf(second)) return []
  const templates = view.snapshot.rendered
    .filter(({ object }) => candidates.includes(object))
    .map(({ template }) => fileOf(template))
  return [
    {
      subject: first,
      certainty: { class: 'certain' },
      blame: 'chart',
      title: `The chart renders ${labelOf(first)} more than once, from ${[...new Set(templates)].join(' and ')}`,
      evidence: [evidence],
      fix: 'Give each a name of its own. Long names can become equal when `trunc` cuts them.',
      targets: [{ kind: 'field', object: first, path: ['metadata', 'name'] }],
    },
  ]
}

function misspeltKinds(view: View): Suspicion[] {
  return unservedOf(view).flatMap(({ reason, meant, kind, apiVersion, subject, evidence }): Suspicion[] => {
    if (reason !== 'misspelt') return []
    const key = meant && meant.kind !== kind ? 'kind' : 'apiVersion'
    const at = subject && { object: subject, path: [key] }
    return [
      {
        subject,
        shared: `${apiVersion} ${kind}`,
        certainty: { class: 'certain' },
        blame: 'chart',
        title: `Kubernetes has no kind ${kind} in ${apiVersion}${subject ? `, which "${subject.name}" asks for` : ''}`,
        evidence,
        fix: meant
          ? `Did you mean ${meant.kind} in ${meant.apiVersion}?`
          : `Check kind and apiVersion against \`${kubectlCommand(view.run, ['api-resources'])}\`.`,
        targets: at ? [{ kind: 'field', ...at }] : [],
        edits: at && meant ? [{ kind: 'replace', from: { kind, apiVersion }[key], to: meant[key], ...at }] : [],
      },
    ]
  })
}

export const manifestInvalid: Rule = {
  id: 'manifest-invalid',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: [
      'Invalid value',
      'Required value',
      'unknown field',
      'field not declared in schema',
      'cannot unmarshal number into Go struct field',
    ],
    finds:
      'The API server rejects a field, name or label of a rendered object, or of the pods that a controller makes from it: a wrong type, an unknown field, a value out of range, a misspelt kind, or one object rendered twice. An unknown field that Helm 3 lets through is a warning.',
    stops: 'At once: nothing can change what was rendered.',
    fix: 'Correct the field that is named. A number or boolean where a string belongs needs `| quote`.',
  },
  check: (view) => [
    ...apiRejections(view).flatMap((rejection) => [...fieldFaults(rejection), ...duplicates(view, rejection)]),
    ...misspeltKinds(view),
    ...droppedFields(view),
  ],
}
