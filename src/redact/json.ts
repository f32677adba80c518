import { isCustom } from '../model/kube.ts'
import { holdsSecret, labelOfField, secrecyOf } from './names.ts'

export const MASK = '***'

/** Fields whose values are compared by code. A password that happens to be `pending` must not change their meaning. */
const ENUM_FIELD =
  /^(?:kind|plural|type|status|reason|phase|state|role|events?|command|operation|exercise|deletedBy|fault|cluster|ending|result|rule|severity|blame|input|failOn|failFast|deletePolicies|\w+Policy)$/
const ENUM_VALUE = /^[A-Za-z]+(?:-[a-z]+)*$/
const IDENTIFIER_FIELD = /^(?:apiVersion|uid|fingerprint|identity|causedBy)$/
/** Their keys are the user's, so that a key such as `type` means nothing there. */
const FREE_FORM = /^(?:data|stringData|binaryData|annotations|labels)$/

/** A copy with every string passed through `redact`. What is secret by its place goes too, however short it is. */
export function redactJson(
  root: unknown,
  redact: (text: string) => string,
  isPublic: (name: string) => boolean,
): unknown {
  const cache = new Map<string, string>()
  const text = (value: string) => {
    const result = cache.get(value) ?? redact(value)
    cache.set(value, result)
    return result
  }

  function copy(node: unknown, field: string, freeForm: boolean): unknown {
    if (typeof node === 'string') {
      const structural = IDENTIFIER_FIELD.test(field) || (ENUM_FIELD.test(field) && ENUM_VALUE.test(node))
      return structural && !freeForm ? node : text(node)
    }
    if (Array.isArray(node)) return node.map((item) => copy(item, field === 'command' ? 'args' : field, freeForm))
    if (!node || typeof node !== 'object') return node
    const { apiVersion, kind, metadata } = node as Record<string, unknown>
    const isCustomResource = typeof apiVersion === 'string' && metadata !== undefined && isCustom({ apiVersion })
    const inFreeForm = freeForm || FREE_FORM.test(field)
    return Object.fromEntries(
      Object.entries(node).map(([key, child]) => {
        if (kind === 'Secret' && (key === 'data' || key === 'stringData') && child && typeof child === 'object') {
          return [key, Object.fromEntries(Object.entries(child).map(([entry, value]) => [entry, value && MASK]))]
        }
        const isNamed = key === 'value' || (inFreeForm && !/^(?:labels|matchLabels|selector)$/.test(field))
        if (isNamed && typeof child !== 'object' && child !== undefined) {
          const value = String(child)
          if (holdsSecret(secrecyOf(labelOfField(node, key)), value) && !isPublic(value)) return [key, MASK]
        }
        // No field of a custom resource is known to be a mere keyword.
        const isOpen = inFreeForm || (isCustomResource && !/^(?:apiVersion|kind|metadata)$/.test(key))
        const keepsKey = field === 'traces' || (!inFreeForm && /^[A-Za-z]+$/.test(key))
        return [keepsKey ? key : text(key), copy(child, key, isOpen)]
      }),
    )
  }
  return copy(root, '', false)
}
