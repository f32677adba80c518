import { isMapping, type KubeObject } from '../model/kube.ts'
import { secrecyOf } from './names.ts'
import { isObjectName, looksGenerated } from './words.ts'

export interface SecretName {
  name: string
  /** Absent for the object's own namespace. */
  namespace?: string
}

/** Whether the field is one for the name of a Secret. `clientSecret` is not, and nor is a variable such as `MY_SECRET`. */
function namesSecret(parent: string, field: string, value: string): boolean {
  if (field === 'name') return /(?:secret|credential)s?(?:key)?(?:ref)?s?$/i.test(parent)
  if (/secret-?(?:name|ref)$/i.test(field)) return true
  const secrecy = field.includes('_') || !/[a-z]/.test(field) ? 'no' : secrecyOf(field)
  return secrecy === 'reference' || (secrecy === 'likely' && !looksGenerated(value))
}

function* within(node: unknown, parent: string): Generator<SecretName> {
  if (Array.isArray(node)) for (const item of node) yield* within(item, parent)
  if (!isMapping(node)) return
  for (const [field, value] of Object.entries(node)) {
    if (typeof value !== 'string') yield* within(value, field)
    else if (isObjectName(value) && namesSecret(parent, field, value)) {
      const namespace =
        node[field.replace(/([Nn])ame$|$/, (_, initial = 'N') => `${initial}amespace`)] ?? node.namespace
      yield { name: value, namespace: typeof namespace === 'string' && isObjectName(namespace) ? namespace : undefined }
    }
  }
}

/** The Secrets that an object of any kind refers to, going by what its fields and annotations are called. */
export function secretNamesIn({ metadata, spec, status }: KubeObject): SecretName[] {
  return [...within([metadata.annotations, spec, status], '')]
}
