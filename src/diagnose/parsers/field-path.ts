import { type FieldPath, isMapping, valueAt } from '../../model/kube.ts'

/** As people write it: `spec.ports[0].name`, and `metadata.labels["app.kubernetes.io/name"]`. */
export function formatPath(path: FieldPath): string {
  return path
    .map((step, index) => {
      if (typeof step === 'number') return `[${step}]`
      return /^[\w-]+$/.test(step) ? `${index ? '.' : ''}${step}` : `[${JSON.stringify(step)}]`
    })
    .join('')
}

/** The items that `name="web"` or `port=80,protocol="TCP"` picks. A key that an item leaves to its default counts. */
function itemsPicked(list: unknown[], selector: string): number[] {
  if (/^\d+$/.test(selector)) return [Number(selector)]
  const pairs = Array.from(selector.matchAll(/(?:^|,)(\w+)=(?:"([^"]*)"|([^,]*))/g))
  const picks = (item: unknown) =>
    pairs.every(([, key = '', quoted, bare]) => {
      const value = valueAt(item, [key])
      return (value === undefined && key === 'protocol') || String(value ?? '') === (quoted ?? bare)
    })
  return list.flatMap((item, index) => (pairs.length > 0 && picks(item) ? [index] : []))
}

function walk(value: unknown, text: string, path: FieldPath): FieldPath[] {
  const rest = text.replace(/^\./, '')
  if (!rest) return [path]
  const into = (step: string | number, length: number) =>
    walk(valueAt(value, [step]), rest.slice(length), [...path, step])

  const [bracket, inside = ''] = /^\[((?:"[^"]*"|[^\]"])*)\]/.exec(rest) ?? []
  if (bracket) {
    if (!Array.isArray(value))
      return into(
        /^\d+$/.test(inside) && !isMapping(value) ? Number(inside) : inside.replace(/^"|"$/g, ''),
        bracket.length,
      )
    const picked = itemsPicked(value, inside)
    return picked.length > 0 ? picked.flatMap((index) => into(index, bracket.length)) : [path]
  }
  if (Array.isArray(value)) return value.flatMap((_, index) => into(index, 0))

  // A key may hold dots, so the object decides where it ends.
  const [key] = Object.keys(isMapping(value) ? value : {})
    .filter((name) => name && rest.startsWith(name) && /^(?:$|[.[])/.test(rest.slice(name.length)))
    .sort((a, b) => b.length - a.length)
  if (key) return into(key, key.length)
  const [word = rest] = /^[^.[]+/.exec(rest) ?? []
  // Go names embedded structs, such as ProbeHandler, that the YAML does not have.
  return /^[A-Z]\w*\./.test(rest) ? walk(value, rest.slice(word.length), path) : into(word, word.length)
}

/**
 * The places in an object that a field of an error message may mean. It reads the paths of validation
 * (`spec.ports[0].name`), of server-side apply (`.spec.ports[port=80].name`) and of Go's decoder (`spec.ports.name`),
 * which fits every item of a list. A path may lead to a field that is absent.
 */
export function resolveField(object: unknown, field: string): FieldPath[] {
  return walk(object, field.slice(0, 1000), [])
}
