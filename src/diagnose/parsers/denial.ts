/** What a service account asks of the API server. */
export interface Access {
  serviceAccount: { name: string; namespace: string }
  verb: string
  resource: string
  group: string
  /** Of the one object that it asked for. */
  name?: string
  /** Absent at the cluster scope. */
  namespace?: string
}

/** What the API server refused to it. */
export interface Denial extends Access {
  line: string
  /** The client lists and then watches, and has been told only of the first denial. */
  isInformer: boolean
}

const DENIAL =
  /User "system:serviceaccount:([\w.-]+):([\w.-]+)" cannot (\w+) resource "([\w./-]+)" in API group "([\w.-]*)"(?: in the namespace "([\w-]+)")?/

export function denialIn(line: string): Denial | undefined {
  const plain = line.replace(/\\+"/g, '"')
  const [text, home = '', account = '', verb = '', resource = '', group = '', namespace] = DENIAL.exec(plain) ?? []
  if (!text) return undefined
  const name = /"([\w.:-]+)" is forbidden: User/.exec(plain)?.[1]
  const isInformer = /^(?:list|watch)$/.test(verb) && /reflector|failed to watch/i.test(plain)
  const serviceAccount = { name: account, namespace: home }
  return { line: text, serviceAccount, verb, resource, group, name, namespace, isInformer }
}
