import type { Edit, Field, Target } from '../../model/finding.ts'
import {
  FILLING_ANNOTATION,
  type KubeObject,
  keyOf,
  labelOf,
  type ObjectRef,
  refOf,
  valueAt,
} from '../../model/kube.ts'
import { nearMiss } from '../../model/near-miss.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { wasRemoved } from '../../model/upgrade.ts'
import { listOf } from '../../model/words.ts'
import type { Suspicion } from '../rule.ts'
import type { View } from '../view.ts'
import { fileOf, renderedObjects } from './helm-failure.ts'
import { expectedCreator } from './self-healing.ts'

type Absence = Pick<Suspicion, 'blame' | 'evidence' | 'fix' | 'targets' | 'edits' | 'mayRecover' | 'needs' | 'absent'>

type NamedKind = 'Secret' | 'ConfigMap' | 'ServiceAccount' | 'PersistentVolumeClaim'

/** The controllers put these in every namespace, a moment after it is made. */
export const AUTOMATIC = new Set(['ServiceAccount/default', 'ConfigMap/kube-root-ca.crt'])

/** The chart has the object, and the cluster does not. */
export function renderedAbsence(view: View, { object, hook, template }: Rendered, use: Target): Absence {
  const ref = refOf(object)
  const label = labelOf(ref)
  const annotation = (name: string): Target => ({ kind: 'field', object: ref, path: ['metadata', 'annotations', name] })
  const run = view.snapshot.hooks.find((it) => keyOf(it.object) === keyOf(ref))
  const ordinary = `Make ${fileOf(template)} an ordinary resource, without hook annotations.`
  if (!hook && view.run.operation === 'uninstall' && view.observed(ref)) {
    return {
      blame: 'chart',
      evidence: [`Helm has deleted ${label} with the rest of the release, before it runs the post-delete hooks.`],
      fix: `Give the hook a ${ref.kind} of its own, as a post-delete hook of a lower weight, or run it pre-delete.`,
      targets: [use],
    }
  }
  if (!hook) {
    const isComing = view.snapshot.phase === 'installing' && !view.observed(ref)
    const evidence = [
      view.observed(ref)
        ? `Helm created ${label}, and something has deleted it since.`
        : `${label} is in the chart, and Helm has not created it.`,
    ]
    const mayRecover = isComing ? `Helm has yet to create ${label}` : undefined
    return {
      blame: 'cluster',
      evidence,
      fix: `Find what removes or refuses ${label}, and install again.`,
      targets: [use],
      mayRecover,
      needs: [ref],
    }
  }
  if (run?.phase === 'waiting') {
    const evidence = [`${label} is a ${run.event} hook, and Helm has not come to it.`]
    const isHeldBack = run.event === 'test' || (run.event.startsWith('post-') && view.run.judging.wait)
    const mayRecover = isHeldBack ? undefined : `Helm has yet to create ${label}`
    return { blame: 'chart', evidence, fix: ordinary, targets: [annotation('helm.sh/hook'), use], mayRecover }
  }
  if (run && hook.deletePolicies.includes('hook-succeeded')) {
    const evidence = [
      `${label} is a ${run.event} hook with the delete policy hook-succeeded, so Helm deleted it when the ${run.event} hooks were done.`,
    ]
    const fix = `Take hook-succeeded out of the delete policy in ${fileOf(template)}.`
    return { blame: 'chart', evidence, fix, targets: [annotation('helm.sh/hook-delete-policy'), use] }
  }
  if (!run && view.run.helmFlags?.includes('--no-hooks')) {
    const evidence = [`${label} is a hook, and with --no-hooks Helm creates none.`]
    const fix = `Take \`--no-hooks\` out of \`helm-args\`, or make ${fileOf(template)} an ordinary resource.`
    return { blame: 'values', evidence, fix, targets: [annotation('helm.sh/hook'), use] }
  }
  const evidence = [
    `${label} is a hook for ${listOf(hook.events)}${run ? ', and is gone' : `, which this ${/^(?:upgrade|rollback|uninstall)$/.exec(view.run.operation) ?? 'install'} does not run`}.`,
  ]
  return { blame: 'chart', evidence, fix: ordinary, targets: [annotation('helm.sh/hook'), use] }
}

export function keysOf(holder: KubeObject | undefined): string[] | undefined {
  const data = valueAt(holder, ['data'])
  return data ? Object.keys({ ...data, ...(valueAt(holder, ['binaryData']) as object) }) : undefined
}

/** Generators, replicators and CA injectors fill in an object that asks for it with an annotation. */
export function fillerOf(holder: KubeObject | undefined): string | undefined {
  if (!holder) return undefined
  if (valueAt(holder, ['type']) === 'kubernetes.io/service-account-token') return 'Kubernetes fills in such a Secret'
  const annotation = Object.keys(holder.metadata.annotations ?? {}).find((key) => FILLING_ANNOTATION.test(key))
  return annotation && `the annotation ${annotation} asks a controller to fill it in`
}

/** A line of evidence, if the object is one that Helm deletes because the chart has stopped rendering it. */
export function removal(view: View, ref: ObjectRef): string[] {
  const { upgrade, priorRecord } = view.snapshot
  if (view.rendered(ref) || !wasRemoved(view.snapshot, ref)) return []
  return [
    `Revision ${upgrade?.from ?? priorRecord?.revision} had ${labelOf(ref)} and this one does not, so Helm deleted it.`,
  ]
}

/** A slip of the fingers is corrected. A name that only has a word more or less may well be another thing's. */
export function correction(field: Field, from: string, to: string | undefined, otherwise: string) {
  const isSlip = to !== undefined && Math.abs(to.length - from.length) <= 2
  const edits: Edit[] = isSlip ? [{ kind: 'replace', from, to, ...field }] : []
  return {
    edits,
    fix: to
      ? `Did you mean "${to}"?${isSlip ? '' : ` If not, ${otherwise.replace(/^./, (it) => it.toLowerCase())}`}`
      : otherwise,
  }
}

/** Why an object that `field` names is not in the namespace, and what would fix that. */
export function explainAbsence(view: View, ref: ObjectRef & { kind: NamedKind }, field: Field): Absence {
  const { kind, name, namespace } = ref
  const use: Target = { kind: 'field', ...field }
  const rendered = view.rendered(ref)
  if (rendered) return renderedAbsence(view, rendered, use)

  const ofChart = renderedObjects(view, kind)
  const moved = ofChart.find(({ metadata }) => metadata.name === name)
  if (moved) {
    // `--namespace` applies only to the objects that name none, so the one outside the release's is at fault.
    const astray = moved.metadata.namespace === view.run.namespace ? field.object : refOf(moved)
    return {
      blame: 'chart',
      evidence: [
        `The chart creates ${kind} "${name}" in namespace "${moved.metadata.namespace}", and a pod can use only those of its own, "${namespace}".`,
      ],
      fix: `Give ${labelOf(field.object)} and the ${kind} the same namespace: ${labelOf(astray)} names one of its own, which \`--namespace\` does not change.`,
      targets: [{ kind: 'field', object: astray, path: ['metadata', 'namespace'] }, use],
    }
  }

  const existing = view.list(kind, namespace).map(({ metadata }) => metadata.name)
  const own = ofChart.filter(({ metadata }) => metadata.namespace === namespace).map(({ metadata }) => metadata.name)
  const others = [...new Set([...own, ...existing])].filter(
    (it) => !it.startsWith('sh.helm.release.') && !AUTOMATIC.has(`${kind}/${it}`),
  )
  const meant = nearMiss(name, others)
  const supply = view.onKind
    ? 'A new kind cluster has none: create it with `manifests` or `setup`'
    : view.run.removed?.generated && namespace === view.run.namespace
      ? 'A generated namespace has none: set `namespace` to one where you have created it'
      : `Create it in namespace "${namespace}" before installing`
  const creator = AUTOMATIC.has(labelOf(ref))
    ? { mayRecover: `Kubernetes creates ${labelOf(ref)} in every namespace` }
    : expectedCreator(view, ref)
  return {
    blame: meant ? 'chart' : 'values',
    absent: ref,
    evidence: [
      ...removal(view, ref),
      `The chart does not create it${
        others.length > 0
          ? `; the namespace has ${listOf(
              others.map((it) => `"${it}"`),
              6,
            )}`
          : ''
      }.`,
    ],
    ...correction(field, name, meant, `${supply}, have the chart create it, or name one that exists.`),
    targets: [use],
    ...creator,
  }
}
