import { isKind, type Kinds, type ObjectRef, refOf } from '../../model/kube.ts'
import type { View } from '../view.ts'
import { describeCrash, describeUnready } from './container-evidence.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from './crashed-containers.ts'
import { type UnreadyContainer, unreadyContainers } from './unready-containers.ts'

/** What the API server refused to a service account. */
export interface Denial {
  line: string
  serviceAccount: { name: string; namespace: string }
  verb: string
  resource: string
  group: string
  /** Absent at the cluster scope. */
  namespace?: string
}

export type Binding = Kinds['RoleBinding'] | Kinds['ClusterRoleBinding']
export type Role = Kinds['Role'] | Kinds['ClusterRole']

const DENIAL =
  /User "system:serviceaccount:([\w.-]+):([\w.-]+)" cannot (\w+) resource "([\w./-]+)" in API group "([\w.-]*)"(?: in the namespace "([\w-]+)")?/
/** How a controller ends after it has logged denials for a while. */
const AFTERMATH = /cache|sync|timed out|deadline|leader|forbidden|\b403\b/i

export function denialIn(line: string): Denial | undefined {
  const plain = line.replace(/\\+"/g, '"')
  const [text, home = '', name = '', verb = '', resource = '', group = '', namespace] = DENIAL.exec(plain) ?? []
  return text ? { line: text, serviceAccount: { name, namespace: home }, verb, resource, group, namespace } : undefined
}

function denialOf({ log, run }: CrashedContainer | UnreadyContainer, anywhere: boolean): Denial | undefined {
  const lines = anywhere || !log.telling || AFTERMATH.test(log.line ?? '') ? run.log.lines.toReversed() : []
  return [...log.clues, ...lines].values().map(denialIn).find(Boolean)
}

function readDenials(view: View) {
  const failed = crashedContainers(view).flatMap((container) => {
    const denial = denialOf(container, false)
    return denial
      ? [{ container, denial, details: describeCrash(view, container), certainty: crashCertainty(container) }]
      : []
  })
  const stuck = unreadyContainers(view).flatMap((container) => {
    const denial = denialOf(container, true)
    return denial
      ? [{ container, denial, details: describeUnready(view, container), certainty: { class: 'open' } as const }]
      : []
  })
  return [...failed, ...stuck]
}

/** Containers that fail or are stuck, and that logged a denial. */
export function deniedContainers(view: View) {
  return view.once(readDenials)
}

/** Rendered objects have not passed the API server. */
export const itemsOf = <Item>(list: Item[] | undefined): Item[] => (Array.isArray(list) ? list : [])

const covers = (list: string[] | undefined, wanted: string) => itemsOf(list).some((it) => it === wanted || it === '*')

export function ruleFor(role: Role, { resource, group }: Denial): number {
  return itemsOf(role.rules).findIndex((rule) => covers(rule?.resources, resource) && covers(rule.apiGroups, group))
}

export function grants(role: Role, { resource, group, verb }: Denial): boolean {
  return itemsOf(role.rules).some(
    (rule) => covers(rule?.resources, resource) && covers(rule.apiGroups, group) && covers(rule.verbs, verb),
  )
}

export function names(binding: Binding, { serviceAccount }: Denial): boolean {
  return itemsOf(binding.subjects).some(
    (it) =>
      it?.kind === 'ServiceAccount' &&
      it.name === serviceAccount.name &&
      (it.namespace || binding.metadata.namespace) === serviceAccount.namespace,
  )
}

export function reaches(binding: Binding, denial: Denial): boolean {
  return binding.kind === 'ClusterRoleBinding' || binding.metadata.namespace === denial.namespace
}

export function roleRefOf({ roleRef, metadata }: Binding): ObjectRef {
  return {
    kind: roleRef?.kind,
    name: roleRef?.name,
    namespace: roleRef?.kind === 'Role' ? metadata.namespace : undefined,
  }
}

/** The chart's roles, and its bindings with the role of each if the chart has that too. */
export function rbacOf(view: View): { roles: Role[]; bindings: { binding: Binding; ref: ObjectRef; role?: Role }[] } {
  const objects = view.snapshot.rendered.map(({ object }) => object)
  const roles = objects.filter((it): it is Role => isKind(it, 'Role') || isKind(it, 'ClusterRole'))
  const bindings = objects.filter((it): it is Binding => isKind(it, 'RoleBinding') || isKind(it, 'ClusterRoleBinding'))
  return {
    roles,
    bindings: bindings.map((binding) => ({
      binding,
      ref: refOf(binding),
      role: view.rendered(roleRefOf(binding))?.object as Role | undefined,
    })),
  }
}
