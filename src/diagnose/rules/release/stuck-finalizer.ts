import { remnantsOf } from '../../../judge/uninstalled.ts'
import { kubectlCommand, objectArgs } from '../../../model/commands.ts'
import type { Target } from '../../../model/finding.ts'
import { groupOf, isCustom, isKind, type KubeObject, labelOf, refOf, resourceOf, valueAt } from '../../../model/kube.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { childrenOf } from '../../../model/tree.ts'
import { listOf } from '../../../model/words.ts'
import { renderedObjects } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine, GRACE } from '../../words.ts'

/** Kubernetes' own controllers remove these, when what they wait for has gone. */
const BUILT_IN = /^(?:orphan$|foregroundDeletion$|(?:[^/]+\.)?(?:kubernetes|k8s)\.io(?:\/|$))/

const isBuiltIn = (name: string) => BUILT_IN.test(name)

/** A chart that runs pods is taken to have held a kind's controller if it defines the kind, or lets them write its status or finalizers. */
function hadItsController(view: View, object: KubeObject): boolean {
  const group = groupOf(object.apiVersion)
  const defines = (crd: KubeObject) =>
    valueAt(crd, ['spec', 'names', 'kind']) === object.kind && valueAt(crd, ['spec', 'group']) === group
  const plural = resourceOf(object, view.snapshot.served ?? [])?.plural
  const reconciles = (role: KubeObject) =>
    childrenOf(valueAt(role, ['rules'])).some(([, rule]) => {
      const has = (key: string, ...wanted: string[]) => wanted.some((it) => [valueAt(rule, [key])].flat().includes(it))
      return (
        has('apiGroups', group) &&
        has('resources', `${plural}/status`, `${plural}/finalizers`) &&
        has('verbs', 'update', 'patch', '*')
      )
    })
  const roles = ['Role', 'ClusterRole'].flatMap((kind) => renderedObjects(view, kind))
  const isOurs = renderedObjects(view, 'CustomResourceDefinition').some(defines) || roles.some(reconciles)
  return isCustom(object) && isOurs && view.workloads.some(({ finite }) => !finite)
}

/** Where the chart writes the finalizer: on the object itself, or on the template that it was made from. */
function writtenAt(rendered: KubeObject, held: KubeObject, finalizer: string) {
  const isPod = isKind(held, 'Pod') && held.kind !== rendered.kind
  const template = isPod ? (podSpecOf(rendered)?.path.slice(0, -1) ?? []) : []
  const path = [...template, 'metadata', 'finalizers']
  const index = [valueAt(rendered, path)].flat().indexOf(finalizer)
  return index < 0 ? undefined : [...path, index]
}

export const stuckFinalizer: Rule = {
  id: 'stuck-finalizer',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: ['Terminating', 'finalizers'],
    finds: 'In the exercise `uninstall`, an object is being deleted and a finalizer keeps it there.',
    stops: `After ${GRACE} without a change, if the chart writes the finalizer or held the object's controller. Any other controller may be slow, and gets until the deadline.`,
    fix: 'Delete the object in a `pre-delete` hook, while its controller runs, or take the finalizer out of the chart.',
  },
  check(view) {
    if (view.run.operation !== 'uninstall') return []
    const held = remnantsOf(view.snapshot).filter(
      ({ state, object }) => state === 'going' && object.metadata.deletionTimestamp,
    )
    const hasOthers = held.some(({ object }) => !object.metadata.finalizers?.every(isBuiltIn))
    const running = view.snapshot.objects.find(
      ({ object, deletedAt }) => isKind(object, 'Pod') && object.status?.phase === 'Running' && !deletedAt,
    )
    return held.flatMap(({ object, root, rendered, changedAt }): Suspicion[] => {
      const all = object.metadata.finalizers ?? []
      const finalizer = all.find((name) => !isBuiltIn(name)) ?? (hasOthers ? undefined : all[0])
      if (!finalizer) return []
      const label = labelOf(refOf(object))
      const path = isBuiltIn(finalizer) ? undefined : writtenAt(rendered.object, object, finalizer)
      const lostController = !isBuiltIn(finalizer) && hadItsController(view, object)
      const patch = ['patch', ...objectArgs(refOf(object), object.apiVersion), '--type=merge']
      const release = kubectlCommand(view.run, [...patch, '--patch={"metadata":{"finalizers":null}}'])
      const fix = lostController
        ? 'Delete it in a pre-delete hook that waits until it has gone, while the controller still runs.'
        : path
          ? 'Take the finalizer out of the chart, unless a controller that outlives the release removes it.'
          : 'Find the controller that should remove the finalizer, and what it waits for. If it is only slow, raise `timeout`.'
      const target: Target = { kind: 'field', object: root, path: path ?? ['kind'] }
      return [
        {
          subject: root,
          key: finalizer,
          certainty: path || lostController ? { class: 'probable', since: changedAt } : { class: 'open' },
          mayRecover: lostController && running ? `${labelOf(refOf(running.object))} is still running` : undefined,
          blame: path || lostController ? 'chart' : 'cluster',
          title: `${label} cannot be deleted: nothing removes its finalizer "${finalizer}"`,
          evidence: [
            `Helm has uninstalled the release, and ${label} is still Terminating with ${listOf(all)}.`,
            ...(lostController
              ? ["The chart has its controller, and Helm deleted the chart's workloads with it."]
              : []),
            ...view
              .eventsOf(object)
              .filter(({ type }) => type === 'Warning')
              .slice(-1)
              .map(eventLine),
          ],
          fix: `${fix} To let this one go without its cleanup, run \`${release}\`.`,
          chain: [`Terminating: ${finalizer}`],
          targets: [target],
        },
      ]
    })
  },
}
