import type { KubeObject, Metadata } from './kube.ts'

/** What Helm writes on each object of a manifest, to say whose it is. */
export interface OwnershipMarks {
  release?: string
  namespace?: string
  managedBy?: string
}

export function marksOf({ metadata: { annotations, labels } }: KubeObject): OwnershipMarks {
  return {
    release: annotations?.['meta.helm.sh/release-name'],
    namespace: annotations?.['meta.helm.sh/release-namespace'],
    managedBy: labels?.['app.kubernetes.io/managed-by'],
  }
}

/** The `metadata` of a merge patch that sets these marks, and removes those that are absent. */
export function marksPatch({ release, namespace, managedBy }: OwnershipMarks): { [Key in keyof Metadata]?: object } {
  return {
    annotations: { 'meta.helm.sh/release-name': release ?? null, 'meta.helm.sh/release-namespace': namespace ?? null },
    labels: { 'app.kubernetes.io/managed-by': managedBy ?? null },
  }
}

/** On an object that an exercise made, with the exercise's name. */
export const EXERCISE_LABEL = 'helm-verify/exercise'

/** An upgrade asks the live object, whatever either manifest says, and takes this spelling alone. */
export function isKeptInUpgrade(live: KubeObject): boolean {
  return live.metadata.annotations?.['helm.sh/resource-policy'] === 'keep'
}

export function isKeptByHelm({ metadata }: KubeObject): boolean {
  return String(metadata.annotations?.['helm.sh/resource-policy']).trim().toLowerCase() === 'keep'
}
