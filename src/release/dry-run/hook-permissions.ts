// Whether a pre-upgrade hook may be there to make a refused change possible, as one that deletes a StatefulSet is.
import { grants, itemsOf, names, rbacOf } from '../../diagnose/facts/rbac.ts'
import type { Access } from '../../diagnose/parsers/denial.ts'
import type { View } from '../../diagnose/view.ts'
import type { KubeApi } from '../../kube/api.ts'
import { groupOf, isCustom, type KubeObject, labelOf, refOf, resourceOf, valueAt } from '../../model/kube.ts'
import { podSpecOf, referencesOf } from '../../model/pod-spec.ts'
import type { Refused, Step } from './doubts.ts'

const VERBS = ['delete', 'patch', 'update']
const REACHES_API =
  /kubectl|\b(?:oc|helm) |kubernetes\.default|KUBERNETES_SERVICE|io\/serviceaccount|\/apis?\/[a-z.]*\/?v\d/
const WRITES = /\b(?:delete|patch|replace|apply|put|create|label|annotate|scale|upgrade|uninstall)\b/i

/** As a clause. */
export async function hookThatMayHelp(refused: Refused, earlier: readonly Step[], view: View, api: KubeApi) {
  for (const { object, isHook } of earlier) {
    // A custom resource is carried out by a controller, which may do anything.
    if (isHook && (isCustom(object) || (podSpecOf(object) && (await mayHelp(object, refused, view, api)))))
      return `the hook ${labelOf(refOf(object))} may be there to make it possible`
  }
  return undefined
}

async function mayHelp(hook: KubeObject, { object, ground }: Refused, view: View, api: KubeApi): Promise<boolean> {
  const { namespace = '' } = hook.metadata
  const used = referencesOf(hook)
  const scripts = used.flatMap((it) => (it.kind === 'ConfigMap' && view.rendered({ ...it, namespace })) || [])
  const text = JSON.stringify([podSpecOf(hook)?.spec, scripts.map((it) => valueAt(it.object, ['data']))])
  const [reaches, writes] = [REACHES_API.test(text), WRITES.test(text)]
  if ((reaches && writes) || /kubeconfig/i.test(text)) return true

  const serviceAccount = { name: used.find(({ kind }) => kind === 'ServiceAccount')?.name ?? 'default', namespace }
  const target = { resource: resourceOf(object, view.snapshot.served ?? [])?.plural ?? '*', ...object.metadata }
  const wanted = VERBS.map((verb) => ({ ...target, group: groupOf(object.apiVersion), verb, serviceAccount }))
  // Anything else, such as a CRD, a quota or a label of the namespace, may be changed in many ways.
  const isNarrow = ground === 'object' && !isCustom(object)
  if (isGrantedByChart(view, wanted, isNarrow)) return true

  const isForeign = serviceAccount.name !== 'default' && !view.rendered({ kind: 'ServiceAccount', ...serviceAccount })
  const answers = await Promise.all(wanted.map((access) => isAllowed(api, access)))
  return answers.includes(true) || ((!isNarrow || answers.includes(undefined)) && (isForeign || reaches))
}

function isGrantedByChart(view: View, wanted: readonly Access[], isNarrow: boolean): boolean {
  return view.once(rbacOf).bindings.some(({ binding, role }) => {
    if (!wanted.some((access) => names(binding, access))) return false
    if (!role) return binding.roleRef?.name !== 'view'
    if (isNarrow) return wanted.some((access) => grants(role, access))
    return itemsOf(role.rules).some((rule) =>
      itemsOf(rule?.verbs).some((verb) => !/^(?:get|list|watch|use)$/.test(verb)),
    )
  })
}

/** Undefined unless this account may ask, as the role `admin` may and Helm need not. */
async function isAllowed(api: KubeApi, access: Access): Promise<boolean | undefined> {
  const { serviceAccount, verb, resource, group, name, namespace } = access
  const kind = namespace ? 'LocalSubjectAccessReview' : 'SubjectAccessReview'
  const type = { apiVersion: 'authorization.k8s.io/v1', kind }
  const spec = {
    user: `system:serviceaccount:${serviceAccount.namespace}:${serviceAccount.name}`,
    groups: ['system:authenticated', 'system:serviceaccounts', `system:serviceaccounts:${serviceAccount.namespace}`],
    resourceAttributes: { verb, resource, group, name, namespace },
  }
  const reviews = { ...type, plural: `${kind.toLowerCase()}s`, namespaced: namespace !== undefined }
  return api.create(reviews, { ...type, metadata: { name: '', namespace }, spec }).then(
    (review) => valueAt(review, ['status', 'allowed']) === true,
    () => undefined,
  )
}
