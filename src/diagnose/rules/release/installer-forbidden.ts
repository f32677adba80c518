import { isAboutRecord, isFromLookup } from '../../../helm/errors/parse.ts'
import { labelOf } from '../../../model/kube.ts'
import { isPluralOf, REFUSAL_STOPS, type Rejection, rejectedFor } from '../../facts/api-rejections.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { clip } from '../../words.ts'

const byHelm = ({ since }: Rejection) => since === undefined

export const installerForbidden: Rule = {
  id: 'installer-forbidden',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: ['is forbidden: User', 'attempting to grant RBAC permissions not currently held'],
    finds:
      'The account that runs Helm may not read or write an object of the chart or the release record, or may not grant the permissions in one of its roles.',
    stops: REFUSAL_STOPS,
    fix: 'Grant the permission that is named, or turn the object off and have an administrator create it.',
  },
  check: (view) => [
    ...rejectedFor(view, 'rbac')
      .filter(byHelm)
      .map(
        ({ admission: { user, verb, resource, group, namespace }, subject: named, message, evidence }): Suspicion => {
          const isRecord = isAboutRecord(message)
          const isAboutIt = named && isPluralOf(resource, named.kind) && !isFromLookup(message)
          const subject = isAboutIt && !isRecord ? named : undefined
          const what = [resource, group].filter(Boolean).join('.')
          const where = namespace ? `in namespace "${namespace}"` : 'across the cluster'
          const grant = namespace ? `a Role and RoleBinding in "${namespace}"` : 'a ClusterRole and ClusterRoleBinding'
          const purpose = subject
            ? `, as it must to install ${labelOf(subject)}`
            : isRecord
              ? ', where Helm keeps its releases'
              : ''
          return {
            subject,
            shared: `${what} ${namespace ? 'namespaced' : ''}`,
            certainty: { class: 'certain' },
            blame: 'cluster',
            title: `The installing account ${user} may not ${verb} ${what} ${where}${purpose}`,
            evidence: [evidence],
            fix: `Let it read and write ${what} through ${grant}${subject ? `, or turn ${labelOf(subject)} off and have an administrator create it` : ''}.`,
            targets: subject ? [{ kind: 'field', object: subject, path: ['kind'] }] : [],
          }
        },
      ),
    ...rejectedFor(view, 'escalation').map(
      ({ admission: { user, rules }, subject, object, opening, evidence }): Suspicion => ({
        subject,
        certainty: { class: 'certain' },
        blame: 'cluster',
        title: `${opening}: the installing account ${user} may not grant permissions that it lacks itself: ${clip(rules, 160)}`,
        evidence: [evidence],
        fix: 'Give the account those permissions, or the verbs escalate and bind on roles, or take them out of the role.',
        targets: subject
          ? [{ kind: 'field', object: subject, path: [object?.kind.endsWith('Binding') ? 'roleRef' : 'rules'] }]
          : [],
      }),
    ),
  ],
}
