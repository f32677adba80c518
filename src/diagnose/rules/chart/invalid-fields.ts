import type { Edit, Target } from '../../../model/finding.ts'
import { type FieldPath, isKind, isMapping, type KubeObject, refOf, valueAt } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { scalarsOf } from '../../../model/tree.ts'
import type { FieldError, JsonType } from '../../parsers/field-errors.ts'
import { formatPath, resolveField } from '../../parsers/field-path.ts'
import { parseQuantity } from '../../parsers/quantity.ts'
import { clip } from '../../words.ts'

/** The field of a rendered object that an error is about, and what to make of it. */
interface InvalidField {
  object: KubeObject
  path: FieldPath
  /** What is wrong, as the end of a sentence. */
  why: string
  fix: string
  targets: Target[]
  edits?: Edit[]
}

function typeOf(value: unknown): JsonType | undefined {
  if (value === null || value === undefined) return undefined
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'map'
  return typeof value === 'string' ? 'string' : typeof value === 'boolean' ? 'boolean' : 'number'
}

/** The path, with the name of the list item that it runs through: `env[3].value` says less than `RETENTION_DAYS`. */
function describe(object: KubeObject, path: FieldPath): string {
  const index = path.findLastIndex((step) => typeof step === 'number')
  const name =
    index < 0 || path[index + 1] === 'name' ? undefined : valueAt(object, [...path.slice(0, index + 1), 'name'])
  return `${formatPath(path)}${typeof name === 'string' ? ` (${name})` : ''}`
}

function childrenOf(object: KubeObject, path: FieldPath): FieldPath[] {
  const value = valueAt(object, path)
  if (Array.isArray(value)) return value.map((_, index) => [...path, index])
  return isMapping(value) ? Object.keys(value).map((key) => [...path, key]) : []
}

function mistyped(object: KubeObject, { field, got, wanted }: FieldError): InvalidField[] {
  const isWrong = (path: FieldPath) => {
    const type = typeOf(valueAt(object, path))
    return type !== undefined && (got ? type === got : type !== wanted)
  }
  // Go names the map or the list when one of its items is at fault.
  const paths = resolveField(object, field).flatMap((path) =>
    isWrong(path) ? [path] : childrenOf(object, path).filter(isWrong),
  )
  return paths.map((path): InvalidField => {
    const value = valueAt(object, path)
    const at = { object: refOf(object), path }
    const shown =
      typeof value === 'object' ? `a ${typeOf(value)}` : `the ${typeOf(value)} ${clip(JSON.stringify(value), 60)}`
    const why = `${describe(object, path)} is ${shown}, and must be a ${wanted}`
    const inTemplate: Target[] = [{ kind: 'field', fault: 'template', ...at }]
    if (wanted === 'string' && typeof value !== 'object') {
      const fix =
        'Quote it where it is written: `| quote` in a template, or quotation marks in values that `toYaml` prints.'
      return { object, path, why, fix, targets: inTemplate, edits: [{ kind: 'quote', ...at }] }
    }
    if (typeof value === 'string' && /^(?:map)?\[/.test(value)) {
      return {
        object,
        path,
        why,
        fix: 'The template prints it as Go does: pipe it through `toYaml` and `nindent`.',
        targets: inTemplate,
      }
    }
    const fix =
      typeof value === 'string' && wanted !== 'list' && wanted !== 'map'
        ? `Write it as a ${wanted}${Number.isNaN(Number(value)) && wanted === 'number' ? '' : ', without quotes'}.`
        : `Write it as a ${wanted}.`
    return { object, path, why, fix, targets: [{ kind: 'field', ...at }] }
  })
}

const QUANTITY_PARENTS = new Set<unknown>([
  'requests',
  'limits',
  'hard',
  'capacity',
  'max',
  'min',
  'default',
  'defaultRequest',
  'overhead',
])

function badQuantities(object: KubeObject): InvalidField[] {
  return scalarsOf(object.spec, ['spec'])
    .filter(({ path }) => QUANTITY_PARENTS.has(path.at(-2)) || path.at(-1) === 'sizeLimit')
    .filter(({ value }) => value !== null && parseQuantity(value) === undefined)
    .map(({ path, value }) => {
      const at = { object: refOf(object), path }
      const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([kmgt])(?:i|b|ib)$/i.exec(String(value)) ?? []
      const meant = unit && path.at(-1) !== 'cpu' ? `${amount}${unit.toUpperCase()}i` : undefined
      return {
        object,
        path,
        why: `${describe(object, path)} is "${clip(String(value), 60)}", which is not a quantity`,
        fix: meant ? `Write ${meant}.` : 'Write a number with a unit that Kubernetes knows, as in 500m, 256Mi or 2Gi.',
        targets: [{ kind: 'field', ...at }],
        edits: meant ? [{ kind: 'replace', from: String(value), to: meant, ...at }] : [],
      }
    })
}

/** The values are not in the snapshot, so the key is known only when there is just one. */
function unencoded(object: KubeObject): InvalidField[] {
  const [only, other] = isKind(object, 'Secret') ? childrenOf(object, ['data']) : []
  const bundles = scalarsOf(object).filter(
    ({ path, value }) => path.at(-1) === 'caBundle' && /[^\w+/=\n]/.test(String(value)),
  )
  const path = bundles[0]?.path ?? (only && !other ? only : [isKind(object, 'Secret') ? 'data' : 'binaryData'])
  if (valueAt(object, path) === undefined) return []
  const why = `${path.length > 1 ? '' : 'a value under '}${formatPath(path)} is not base64`
  const fix = `Pipe it through \`b64enc\`${isKind(object, 'Secret') ? ', or put it under stringData' : ''}.`
  return [{ object, path, why, fix, targets: [{ kind: 'field', fault: 'template', object: refOf(object), path }] }]
}

/** Validation often names a map, or the name that the field has inside the API server, and not the entry at fault. */
function narrow(object: KubeObject, path: FieldPath, { value, detail }: FieldError): FieldPath[] {
  const name = String(object.metadata.name)
  // Labels that a controller makes from the name: job-name, controller-revision-hash.
  const isOwnLabel = childrenOf(object, path).some((child) => valueAt(object, child) === value)
  if (path.at(-1) === 'labels' && value?.startsWith(name) && !isOwnLabel) return [['metadata', 'name']]
  if (detail.includes('does not match template')) {
    const wanted = childrenOf(object, ['spec', 'selector', 'matchLabels'])
    const unmet = wanted.filter((label) => valueAt(object, label) !== valueAt(object, [...path, label.at(-1) ?? '']))
    return [...unmet, path]
  }
  const words = new Set(detail.split(/[^\w./-]+/))
  const children = childrenOf(object, path)
  const byValue = children.filter((child) => String(valueAt(object, child)) === value || child.at(-1) === value)
  const byName = children.filter((child) => words.has(String(child.at(-1))))
  return [byName, byValue, [path]].find(({ length }) => length > 0) ?? []
}

function adviceFor(object: KubeObject, path: FieldPath, { problem, value = '', detail }: FieldError): string {
  const key = String(path.at(-1))
  if (key === 'apiVersion')
    return 'Give it an apiVersion. If it has one, a `{{-` may have pulled that line into the comment above.'
  if (problem === 'unknown') return `Check the spelling of "${key}", and that it is indented under the right parent.`
  if (detail.includes('does not match template'))
    return 'Give the pod template every label of the selector, with the same value.'
  if (/must be no more than \d+/.test(detail))
    return `Shorten it: it has ${value.length} characters. In a helper, use \`trunc\` and \`trimSuffix "-"\`.`
  if (/valid label must/.test(detail)) return 'Use only letters, digits, "-", "_" and ".", as with `replace "+" "_"`.'
  if (/RFC 1123|DNS-1035/.test(detail)) return 'Use only lower-case letters, digits and "-".'
  if (/both set|more than (?:1|one)/.test(detail))
    return "Keep one of them. Helm merges your values into the chart's, so set the default that you do not want to null."
  if (/less than or equal to \S+ limit/.test(detail)) return 'Lower the request, or raise the limit.'
  if (/already allocated/.test(detail))
    return 'Another Service has it: choose a free one, or leave it out and let Kubernetes choose.'
  if (/^duplicate/.test(detail)) return 'Give it only once.'
  if (detail === 'not found' && path.includes('volumeMounts'))
    return `Add a volume named "${value}" to the pod, or mount one that it has.`
  return problem === 'required' && !valueAt(object, path) ? `Set ${formatPath(path)}.` : `Correct ${formatPath(path)}.`
}

function choicesFor(object: KubeObject, path: FieldPath, { detail }: FieldError): string[] {
  if (detail === 'not found' && path.includes('volumeMounts')) {
    const lists = [`${formatPath(podSpecOf(object)?.path ?? [])}.volumes`, 'spec.volumeClaimTemplates.metadata']
    return lists
      .flatMap((list) => resolveField(object, `${list}.name`))
      .flatMap((it) => (valueAt(object, it) as string) ?? [])
  }
  return Array.from(detail.split('supported values:')[1]?.matchAll(/"([^"]*)"/g) ?? [], ([, choice = '']) => choice)
}

function rejected(object: KubeObject, error: FieldError): InvalidField[] {
  const { field, problem, value, detail } = error
  const named = resolveField(object, field).at(-1) ?? []
  const paths = problem === 'invalid' && named.length > 0 ? narrow(object, named, error) : [named]
  const [path = named] = paths
  const ref = refOf(object)
  // The API server's examples and regular expressions are in the evidence.
  const reason = clip(detail.replace(/ \((?:e\.g\.|regex used).*/s, ''), 200)
  const actual = valueAt(object, path)
  const isShown =
    paths.length === 1 &&
    value !== undefined &&
    value !== path.at(-1) &&
    actual !== undefined &&
    typeof actual !== 'object'
  const subject = describe(object, paths.length === 1 ? path : named) || 'the object'
  const why =
    problem === 'unknown'
      ? `${subject} is not a field of a ${object.kind}`
      : detail.startsWith(`${subject} `)
        ? detail
        : `${subject}${isShown ? ` is ${clip(JSON.stringify(actual), 100)}` : ''}: ${reason}`
  const meant = value === undefined ? undefined : nearMiss(value, choicesFor(object, path, error).filter(Boolean))
  const targetAt = (it: FieldPath): Target => {
    if (field === 'kind') return { kind: 'field', object: ref, path: ['apiVersion'] }
    if (it.length === 0 || field === 'apiVersion') return { kind: 'field', object: ref, path: ['kind'] }
    if (valueAt(object, it) === undefined) return { kind: 'missing', object: ref, path: it }
    const key = String(it.at(-1))
    return { kind: 'field', object: ref, path: it, part: problem === 'unknown' || key === value ? key : undefined }
  }
  const edits: Edit[] = meant && value ? [{ kind: 'replace', object: ref, path, from: value, to: meant }] : []
  const fix = meant
    ? `Did you mean "${meant}"?`
    : path.length > 0
      ? adviceFor(object, path, error)
      : 'Correct the object.'
  return [{ object, path, why, fix, targets: paths.map(targetAt), edits }]
}

/** Empty when the object does not have the fault, which tells it from others of its kind. */
export function invalidFieldsIn(object: KubeObject, error: FieldError): InvalidField[] {
  if (error.problem === 'type') return mistyped(object, error)
  if (error.problem === 'quantity') return badQuantities(object)
  if (error.problem === 'base64') return unencoded(object)
  const isThere = resolveField(object, error.field).some((path) => (valueAt(object, path) ?? '') !== '')
  if (error.problem === 'unknown' && !isThere) return []
  return rejected(object, error)
}
