import type { Edit } from '../../../model/finding.ts'
import { labelOf, refOf } from '../../../model/kube.ts'
import { listOf } from '../../../model/words.ts'
import { whoOf } from '../../facts/container-evidence.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import {
  type Binding,
  deniedContainers,
  grants,
  itemsOf,
  names,
  nearestRule,
  type Role,
  rbacOf,
  reaches,
  repeatedDenials,
} from '../../facts/rbac.ts'
import { describeRepeat, weighRepeat } from '../../facts/repeats.ts'
import { type Denial, denialIn } from '../../parsers/denial.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'

type Advice = Pick<Suspicion, 'evidence' | 'fix' | 'targets' | 'edits' | 'absent'>

function wrongSubject(view: View, workload: Workload, binding: Binding, denial: Denial): Advice {
  const { serviceAccount } = denial
  const ref = refOf(binding)
  const subjects = itemsOf(binding.subjects)
  const index = Math.max(
    0,
    subjects.findIndex((it) => it?.name === serviceAccount.name),
  )
  const { name = '', namespace = ref.namespace ?? '' } = subjects[index] ?? {}
  const evidence = [
    `${labelOf(ref)} grants that to ${namespace}/${name}, but the pod runs as ${serviceAccount.namespace}/${serviceAccount.name}.`,
  ]
  const own = targetOf(workload, podField(workload, 'serviceAccountName'))
  if (
    serviceAccount.name === 'default' &&
    view.rendered({ kind: 'ServiceAccount', name, namespace: serviceAccount.namespace })
  ) {
    const edits: Edit[] = own.kind === 'missing' ? [{ ...own, kind: 'add', value: name }] : []
    return { evidence, fix: `Set serviceAccountName: ${name} on the pod.`, targets: [own], edits }
  }
  const [key, from, to] =
    name === serviceAccount.name
      ? ['namespace', namespace, serviceAccount.namespace]
      : ['name', name, serviceAccount.name]
  const field = { object: ref, path: ['subjects', index, key] }
  return {
    evidence,
    fix: `Name the ServiceAccount ${serviceAccount.name} of namespace ${serviceAccount.namespace} among the subjects of ${labelOf(ref)}.`,
    targets: [{ kind: 'field', ...field }, own],
    // The namespace differs from one install to the next, so no literal is right.
    edits: subjects.length === 1 && key === 'name' ? [{ kind: 'replace', ...field, from, to }] : [],
  }
}

function verbsFor(denial: Denial, roles: readonly Role[]): string[] {
  const isLacking = (verb: string) => verb === denial.verb || !roles.some((it) => grants(it, { ...denial, verb }))
  return denial.isInformer ? ['list', 'watch'].filter(isLacking) : [denial.verb]
}

function advise(view: View, workload: Workload, denial: Denial): Advice {
  const { resource, group, serviceAccount, namespace } = denial
  const { roles, bindings } = view.once(rbacOf)
  const granting = bindings.filter(({ role }) => role && grants(role, denial))
  const own = bindings.filter(({ binding }) => names(binding, denial))
  const narrow = granting.find(({ binding }) => names(binding, denial) && !reaches(binding, denial))
  if (narrow) {
    return {
      evidence: [`${labelOf(narrow.ref)} grants that only in namespace ${narrow.ref.namespace}.`],
      fix: namespace
        ? `Bind the role in namespace ${namespace} too.`
        : 'Grant it with a ClusterRole and a ClusterRoleBinding, or tell the program to watch only its own namespace.',
      targets: [{ kind: 'field', object: narrow.ref, path: ['kind'] }],
    }
  }
  const dangling = own.find(({ role }) => !role)
  const unbound = roles.find((role) => grants(role, denial))
  if (dangling && unbound) {
    const field = { object: dangling.ref, path: ['roleRef', 'name'] }
    return {
      evidence: [
        `${labelOf(dangling.ref)} refers to ${labelOf(dangling.binding.roleRef)}, which the chart does not have.`,
      ],
      fix: `Make its roleRef name ${labelOf(refOf(unbound))}, which grants that.`,
      targets: [{ kind: 'field', ...field }],
    }
  }
  const ours = own.filter(({ binding }) => reaches(binding, denial)).flatMap(({ role }) => role ?? [])
  const stray = granting.find(({ binding }) => reaches(binding, denial) && !names(binding, denial))
  if (stray && ours.length === 0) return wrongSubject(view, workload, stray.binding, denial)
  const verbs = verbsFor(denial, ours)
  const role = ours.find((it) => nearestRule(it, denial)) ?? ours[0]
  if (role && !ours.some((it) => grants(it, denial))) {
    const rule = nearestRule(role, denial)
    const name = rule?.lacks === 'resourceNames' ? denial.name : undefined
    const field = { object: refOf(role), path: rule ? ['rules', rule.index, rule.lacks] : ['rules'] }
    const value = rule ? (name ? [name] : verbs) : [{ apiGroups: [group], resources: [resource], verbs }]
    return {
      evidence: [`${labelOf(field.object)} is bound to that account, and has no rule that allows this.`],
      fix: `Allow ${listOf(verbs)} on ${resource}${name ? ` "${name}"` : ''} (API group "${group}") in ${labelOf(field.object)}.`,
      targets: [{ kind: 'field', ...field }],
      edits: [{ kind: 'add', ...field, value }],
    }
  }
  const kind = namespace ? 'Role' : 'ClusterRole'
  return {
    evidence: role ? [] : ['The chart binds no role that allows this to that account.'],
    fix: `Bind a ${kind} that allows ${listOf(verbs)} on ${resource} to the ServiceAccount ${serviceAccount.name}.`,
    absent: { kind: 'ServiceAccount', ...serviceAccount, binding: true },
    targets: [],
  }
}

export const workloadForbidden: Rule = {
  id: 'workload-forbidden',
  family: 'containers',
  specificity: 'inferred',
  supersedes: ['dependency-unreachable', 'filesystem-denied'],
  docs: {
    symptoms: ['is forbidden: User', 'cannot list resource'],
    finds:
      "A container fails or stays unready, and logs that the API server refused its service account. The chart's roles and bindings are searched for the gap. It is a warning when a ready container [keeps logging that](checks.md#errors-in-the-logs-of-ready-pods).",
    stops: 'As `crash-loop` does when the container fails, and otherwise at the deadline.',
    fix: "Correct the binding's subject, add the verb to the role, or grant it at the cluster scope.",
  },
  check: (view) =>
    [
      ...deniedContainers(view),
      ...repeatedDenials(view).map((it) => ({
        ...it,
        details: describeRepeat(view, it.container),
        ...weighRepeat(view, it.container, true),
      })),
    ].map(({ container, denial, details, ...weight }) => {
      const advice = advise(view, container.workload, denial)
      const scope = denial.namespace ? `in namespace ${denial.namespace}` : 'at the cluster scope'
      const quoted = [container.log.line ?? '', ...container.log.others].some(denialIn) ? [] : [`Log: ${denial.line}`]
      return {
        ...details,
        ...advice,
        ...weight,
        needs: [],
        title: `${whoOf(container)} may not ${denial.verb} ${denial.resource} ${scope} as ServiceAccount "${denial.serviceAccount.name}"`,
        evidence: [...quoted, ...details.evidence, ...advice.evidence],
        targets: [...advice.targets, ...details.targets],
      }
    }),
}
