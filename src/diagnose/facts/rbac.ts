import { isKind, type Kinds, type ObjectRef, refOf } from '../../model/kube.ts'
import { type Access, type Denial, denialIn } from '../parsers/denial.ts'
import type { View } from '../view.ts'
import { describeCrash, describeUnready } from './container-evidence.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from './crashed-containers.ts'
import { repeatingContainers } from './repeats.ts'
import { type UnreadyContainer, unreadyContainers } from './unready-containers.ts'

export type Binding = Kinds['RoleBinding'] | Kinds['ClusterRoleBinding']
export type Role = Kinds['Role'] | Kinds['ClusterRole']

/** How a controller ends after it has logged denials for a while. */
const AFTERMATH = /cache|sync|timed out|deadline|leader|forbidden|\b403\b/i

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

/** Ready containers that keep being denied what the chart does not grant them. A program may also log others' denials. */
export function repeatedDenials(view: View) {
  return repeatingContainers(view, 'denial').flatMap((container) => {
    const denial = denialOf(container, true)
    const { metadata, spec } = container.pod.object
    const isOwn =
      denial?.serviceAccount.namespace === metadata.namespace &&
      denial?.serviceAccount.name === (spec?.serviceAccountName ?? 'default')
    return denial && isOwn && !grantOf(view, denial) ? [{ container, denial }] : []
  })
}

/** The binding of the chart that allows what was denied. */
export function grantOf(view: View, denial: Denial) {
  return view
    .once(rbacOf)
    .bindings.find(
      ({ binding, role }) => role && grants(role, denial) && names(binding, denial) && reaches(binding, denial),
    )
}

/** Rendered objects have not passed the API server. */
export const itemsOf = <Item>(list: Item[] | undefined): Item[] => (Array.isArray(list) ? list : [])

const covers = (list: string[] | undefined, wanted: string) => itemsOf(list).some((it) => it === wanted || it === '*')

type PolicyRule = NonNullable<Role['rules']>[number]

const isAbout = (rule: PolicyRule, { resource, group }: Access) =>
  covers(rule?.resources, resource) && covers(rule.apiGroups, group)
const takesName = ({ resourceNames }: PolicyRule, { name = '' }: Access) =>
  itemsOf(resourceNames).length === 0 || itemsOf(resourceNames).includes(name)

/** The rule of a role that lacks only the verb, or else only the object's name. */
export function nearestRule(
  role: Role,
  denial: Denial,
): { index: number; lacks: 'verbs' | 'resourceNames' } | undefined {
  const rules = itemsOf(role.rules)
  const index = rules.findIndex((rule) => isAbout(rule, denial) && takesName(rule, denial))
  if (index >= 0) return { index, lacks: 'verbs' }
  const named = rules.findIndex((rule) => isAbout(rule, denial) && covers(rule.verbs, denial.verb))
  return named >= 0 && denial.name ? { index: named, lacks: 'resourceNames' } : undefined
}

export function grants(role: Role, access: Access): boolean {
  return itemsOf(role.rules).some(
    (rule) => isAbout(rule, access) && covers(rule.verbs, access.verb) && takesName(rule, access),
  )
}

export function names(binding: Binding, { serviceAccount }: Access): boolean {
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
