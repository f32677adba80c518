import { isAboutInstalledRevision, parseUnservedKinds, type UnservedKind } from '../../../helm/errors/parse.ts'
import { groupOf, isKind, type KubeObject, keyOf, type ObjectRef, refOf } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import type { Rendered } from '../../../model/snapshot.ts'
import { helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import type { View } from '../../view.ts'
import { removalOf } from './removed-apis.ts'

/** A kind that the chart uses and the cluster does not serve. */
export interface Unserved extends UnservedKind {
  /** `version`: it is removed, or served at other versions only. `misspelt`: the group is built in, and never had it. */
  reason: 'version' | 'misspelt' | 'undefined'
  subject?: ObjectRef
  /** What is served and comes nearest. */
  meant?: UnservedKind
  /** The chart's own definition of it. */
  definition?: Rendered
  /** It is in the revision that is installed, and perhaps no longer in the chart. */
  installed: boolean
  evidence: string[]
}

/** Others, such as gateway.networking.k8s.io, end alike and come as CRDs. */
const BUILT_IN =
  /^(?:|apps?|core|batch|autoscaling|policy|extensions|(?:networking|rbac\.authorization|storage|scheduling|node|coordination|discovery|certificates|admissionregistration|apiextensions|apiregistration)\.k8s\.io)$/

function defines(object: KubeObject, { apiVersion, kind }: UnservedKind): boolean {
  return (
    isKind(object, 'CustomResourceDefinition') &&
    object.spec?.group === groupOf(apiVersion) &&
    object.spec.names?.kind === kind
  )
}

function classify(view: View, unserved: UnservedKind): Pick<Unserved, 'reason' | 'meant'> {
  const { apiVersion, kind } = unserved
  const served = view.snapshot.served ?? []
  const group = served.filter((it) => groupOf(it.apiVersion) === groupOf(apiVersion))
  const otherVersion = group.find((it) => it.kind === kind && it.apiVersion !== apiVersion)
  if (otherVersion || removalOf(apiVersion, kind)) return { reason: 'version', meant: otherVersion }
  const atVersion = group.filter((it) => it.apiVersion === apiVersion)
  const near = nearMiss(
    kind,
    atVersion.map((it) => it.kind),
  )
  const isBuiltIn = BUILT_IN.test(groupOf(apiVersion))
  const meant = (isBuiltIn && served.find((it) => it.kind === kind)) || atVersion.find((it) => it.kind === near)
  if (!isBuiltIn) return { reason: 'undefined', meant }
  // An alpha or beta API may be real, and switched off or yet to come.
  return { reason: meant || !/alpha|beta/.test(apiVersion) ? 'misspelt' : 'version', meant }
}

/** What the render alone proves. A hook is built only when its turn comes, and by then a Job may have defined its kind. */
function foreseen({ snapshot }: View): UnservedKind[] {
  const { served, phase, rendered, hooks, run } = snapshot
  if (!served || phase !== 'preflight' || run.operation === 'diagnose') return []
  const known = new Set(served.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`))
  // A dry run on the server has the last word on the manifest.
  const isVouchedFor = snapshot.helm.some(({ command, code }) => command === 'render' && code === 0)
  const due = new Set(hooks.map(({ object }) => keyOf(object)))
  return rendered
    .filter(({ role, object }) => {
      const isRemoved = removalOf(object.apiVersion, object.kind) !== undefined
      if (role === 'hook') return isRemoved && due.has(keyOf(refOf(object)))
      return role === 'manifest' ? !isVouchedFor : isRemoved && run.operation === 'install'
    })
    .map(({ object }) => object)
    .filter(
      ({ apiVersion, kind }) => apiVersion && kind && !kind.endsWith('List') && !known.has(`${apiVersion} ${kind}`),
    )
}

function readUnserved(view: View): Unserved[] {
  const failure = helmFailureOf(view)
  const told = parseUnservedKinds(failure?.text ?? '')
  const kinds = new Map(
    (view.failure ? told : foreseen(view)).map(({ apiVersion, kind }) => [
      `${apiVersion} ${kind}`,
      { apiVersion, kind },
    ]),
  )
  const installed = isAboutInstalledRevision(failure?.text ?? '')
  return [...kinds.values()].flatMap((unserved) => {
    const { apiVersion, kind } = unserved
    const definition = view.snapshot.rendered.find(({ object }) => defines(object, unserved))
    // An install applies crds/ first; a dry run does not.
    if (definition?.role === 'crd' && view.run.operation === 'install' && failure?.command !== 'install') return []
    const users = view.snapshot.rendered.filter(
      ({ object }) => object.apiVersion === apiVersion && object.kind === kind,
    )
    const words = `no matches for kind "${kind}" in version "${apiVersion}"`
    const cluster = ['Kubernetes', view.run.kubernetesVersion].filter(Boolean).join(' ')
    const evidence = [failure ? helmLine(words) : `The discovery of ${cluster} has ${words}.`]
    const subjects = users.length > 0 ? users.map(({ object }) => refOf(object)) : [undefined]
    return subjects.map((subject) => ({
      ...unserved,
      ...classify(view, unserved),
      subject,
      definition,
      installed,
      evidence,
    }))
  })
}

export function unservedOf(view: View): readonly Unserved[] {
  return view.once(readUnserved)
}
