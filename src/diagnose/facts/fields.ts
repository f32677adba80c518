import type { Field, Target } from '../../model/finding.ts'
import { type FieldPath, type KubeObject, refOf, valueAt } from '../../model/kube.ts'
import { containersOf, podSpecOf } from '../../model/pod-spec.ts'
import type { Workload } from '../view.ts'

/** A field of the workload's pod spec. For a custom resource that has none, its `spec`. */
export function podField({ ref, object }: Workload, ...path: FieldPath): Field {
  const pod = podSpecOf(object)
  return { object: ref, path: pod ? [...pod.path, ...path] : ['spec'] }
}

/**
 * A field of a container, found by name because a webhook may have put others before it. For a container that the
 * chart does not have, the pod spec.
 */
export function containerField(workload: Workload, name: string, ...path: FieldPath): Field {
  const placed = containersOf(workload.object).find(({ container }) => container.name === name)
  return placed ? { object: workload.ref, path: [...placed.path, ...path] } : podField(workload)
}

/** The field if the chart sets it, and otherwise the place where it is missing. */
export function fieldTarget(object: KubeObject, path: FieldPath): Target {
  return { kind: valueAt(object, path) == null ? 'missing' : 'field', object: refOf(object), path }
}

export function targetOf(workload: Workload, { path }: Field): Target {
  return fieldTarget(workload.object, path)
}

export function processTarget(workload: Workload, container: string): Target {
  return { kind: 'process', ...containerField(workload, container) }
}

/** The security setting that is in force for a container: its own, else the pod's. */
export function securityField(workload: Workload, container: string, name: string): Field | undefined {
  const fields = [
    containerField(workload, container, 'securityContext', name),
    podField(workload, 'securityContext', name),
  ]
  return fields.find(({ path }) => path.at(-1) === name && valueAt(workload.object, path) != null)
}
