import { TIMING } from '../../../judge/timing.ts'
import type { Field } from '../../../model/finding.ts'
import { labelOf, valueAt } from '../../../model/kube.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { explainAbsence } from '../../facts/absent-objects.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import { aboutPull, type FailedPull, imageTarget, pullsFailing, registryOf } from '../../facts/pulls.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { GRACE, GRACE_ON_KIND } from '../../words.ts'

type Advice = Pick<Suspicion, 'blame' | 'evidence' | 'fix' | 'targets' | 'edits' | 'mayRecover' | 'needs'>

/** How both types of pull secret begin. */
const LOGIN = 'kubernetes.io/docker'

const namesIn = (spec: { imagePullSecrets?: { name?: string }[] } | undefined) =>
  Array.isArray(spec?.imagePullSecrets) ? spec.imagePullSecrets.flatMap((it) => it?.name || []) : []
const writtenBy = ({ object }: Workload) => namesIn(podSpecOf(object)?.spec)
const quoted = (names: readonly string[]) =>
  listOf(
    names.map((name) => `"${name}"`),
    4,
  )

const hasLogin = ({ run }: View, pull: FailedPull) =>
  Boolean(run.target?.logins?.some((it) => it.replace(/^(?:index|registry-1)\./, '') === registryOf(pull)))

/** Whether the nodes have a login, or this pod or another a pull secret, so that a refusal is more likely about credentials. */
export function isMeantPrivate(view: View, pull: FailedPull): boolean {
  return (
    hasLogin(view, pull) ||
    namesIn(pull.pod.object.spec).length > 0 ||
    view.workloads.some((workload) => writtenBy(workload).length > 0)
  )
}

function withoutSecret(view: View, pull: FailedPull, field: Field): Advice {
  const { namespace } = pull.workload.ref
  const other = view.workloads.find((it) => it.ref.namespace === namespace && writtenBy(it).length > 0)
  const names = other ? writtenBy(other) : []
  if (!other && hasLogin(view, pull)) {
    return {
      blame: 'cluster',
      evidence: [`The nodes have a login for ${registryOf(pull)} from \`registry-auth\`.`],
      fix: `See that this login has not expired, and that ${pull.name.repository} exists and may be read with it.`,
      targets: [imageTarget(pull)],
    }
  }
  const provide = view.onKind
    ? "Give kind's nodes the login with `registry-auth`, since `docker login` does not reach them, or add"
    : 'Add'
  return {
    blame: other ? 'chart' : 'values',
    evidence: [`Its pod has no imagePullSecrets${other ? `, though ${labelOf(other.ref)} has ${quoted(names)}` : ''}.`],
    fix: other
      ? `Give this pod spec the same imagePullSecrets as ${labelOf(other.ref)}.`
      : `${provide} a Secret for ${registryOf(pull)} to imagePullSecrets.`,
    targets: [{ kind: 'missing', ...field }, imageTarget(pull)],
    edits: other ? [{ kind: 'add', value: names.map((name) => ({ name })), ...field }] : [],
  }
}

function adviceFor(view: View, pull: FailedPull): Advice {
  const { workload, pod, attempts } = pull
  const names = namesIn(pod.object.spec)
  const list = podField(workload, 'imagePullSecrets')
  if (names.length === 0) return withoutSecret(view, pull, list)
  const secrets = names.map((name) => {
    const ref = { kind: 'Secret' as const, name, namespace: pod.object.metadata.namespace }
    const index = writtenBy(workload).indexOf(name)
    return { ref, ...view.lookup(ref), field: index < 0 ? list : podField(workload, 'imagePullSecrets', index, 'name') }
  })
  const absent = secrets.find(({ state }) => state === 'absent')
  if (absent) {
    const absence = explainAbsence(view, absent.ref, absent.field)
    return { ...absence, evidence: [`Its pull secret "${absent.ref.name}" does not exist.`, ...absence.evidence] }
  }
  const mistyped = secrets.find(({ object }) => !String(valueAt(object, ['type']) ?? LOGIN).startsWith(LOGIN))
  const isNewer = secrets.some(
    ({ object }) => (object?.metadata.creationTimestamp ?? '') > (pod.object.metadata.creationTimestamp ?? '~'),
  )
  return {
    blame: mistyped ? 'values' : 'cluster',
    mayRecover:
      isNewer && attempts < TIMING.pullsToSeeSecret
        ? 'its pull secret was made after the pod, and may not have been tried'
        : undefined,
    evidence: [
      mistyped
        ? `Its pull secret "${mistyped.ref.name}" is not of type kubernetes.io/dockerconfigjson, so the kubelet ignores it.`
        : `It has the pull secret ${quoted(names)}.`,
    ],
    fix: mistyped
      ? 'Make it a docker-registry Secret: one of that type, with a .dockerconfigjson key.'
      : `See that the Secret has a login for exactly ${registryOf(pull)}, that it has not expired, and that it may read ${pull.name.repository}.`,
    targets: [targetOf(workload, (mistyped ?? secrets[0])?.field ?? list), imageTarget(pull)],
  }
}

export const imageAuth: Rule = {
  id: 'image-auth',
  family: 'images',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: [
      'ErrImagePull',
      'ImagePullBackOff',
      'pull access denied',
      'no basic auth credentials',
      '401 Unauthorized',
      'FailedToRetrieveImagePullSecret',
    ],
    finds:
      "The registry refuses the pull. The finding says whether the pod has no pull secret though the chart's other pods have, names one that is absent or of the wrong type, or has one that is refused.",
    stops: `After ${GRACE}, unless something is about to make the pull secret. On kind after ${GRACE_ON_KIND}, if nothing installed could.`,
    fix: 'Give the pod `imagePullSecrets`; on kind, `registry-auth` also does.',
  },
  check: (view) =>
    pullsFailing(view, 'auth', 'hidden')
      .filter((pull) => pull.error.failure === 'auth' || isMeantPrivate(view, pull))
      .map((pull): Suspicion => {
        const about = aboutPull(
          pull,
          `is refused by ${registryOf(pull)}, which wants credentials${pull.error.failure === 'hidden' ? ' or has no such repository' : ''}`,
        )
        const advice = adviceFor(view, pull)
        // A pod's list of pull secrets cannot change, but a Secret that it names can.
        const hasSecret = namesIn(pull.pod.object.spec).length > 0
        const cannotSelfHeal = !hasSecret || (view.onKind && isBeyondRelease(view, pull.workload.ref, ['secrets']))
        return {
          ...about,
          ...advice,
          certainty: { class: 'probable', since: pull.since, cannotSelfHeal },
          mayRecover: about.mayRecover ?? advice.mayRecover,
          evidence: [...about.evidence, ...advice.evidence],
        }
      }),
}
