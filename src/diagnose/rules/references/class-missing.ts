import { nearMiss } from '../../../model/near-miss.ts'
import { listOf } from '../../../model/words.ts'
import { REJECTION_STOPS, rejectedFor, rejectionCertainty } from '../../facts/api-rejections.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import { awaitsVolumes, pendingPods } from '../../facts/pending-pods.ts'
import { isBeyondRelease, recoveryByNodeStart } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine, nameOf } from '../../words.ts'

const FIELDS = { PriorityClass: 'priorityClassName', RuntimeClass: 'runtimeClassName' } as const

function absentClasses(view: View): Suspicion[] {
  return rejectedFor(view, 'absent').flatMap((rejection): Suspicion[] => {
    const { admission, workload, opening, evidence, chain, since } = rejection
    const { kind, name } = admission
    if ((kind !== 'PriorityClass' && kind !== 'RuntimeClass') || !workload) return []
    if (since !== undefined && view.lookup({ kind, name }).object) return []
    const names = view.list(kind).map(({ metadata }) => metadata.name)
    const meant = nearMiss(name, names)
    const field = podField(workload, FIELDS[kind])
    const isComing = view.rendered({ kind, name })?.role === 'manifest' && !workload.hook
    return [
      {
        subject: workload.ref,
        shared: `${kind}/${name}`,
        certainty: rejectionCertainty(rejection, isBeyondRelease(view, workload.ref, [`${kind.toLowerCase()}es`])),
        mayRecover: isComing ? `Helm has yet to create ${kind}/${name}` : undefined,
        blame: 'values',
        title: `${opening}: ${kind} "${name}" does not exist in this cluster`,
        evidence: [evidence, ...(view.isListed(kind) ? [`The cluster has ${listOf(names) || `no ${kind}`}.`] : [])],
        fix: meant
          ? `Did you mean "${meant}"?`
          : `Leave ${FIELDS[kind]} empty for this cluster, or create the ${kind} first${view.onKind ? ', with `manifests`' : ''}.`,
        chain: [...chain, `no ${kind}/${name}`],
        targets: [targetOf(workload, field)],
        edits: meant ? [{ kind: 'replace', from: name, to: meant, ...field }] : [],
      },
    ]
  })
}

/** The class exists, and the node has no runtime by its handler's name. */
function absentHandlers(view: View): Suspicion[] {
  return pendingPods(view).flatMap(({ workload, pod }): Suspicion[] => {
    const name = pod.object.spec?.runtimeClassName
    const event = view
      .eventsOf(pod.object)
      .find(({ message }) =>
        /no runtime for "|failed to find runtime handler|RuntimeHandler ".* not supported/.test(message.slice(0, 1000)),
      )
    if (!name || !event || !awaitsVolumes(view, pod.object)) return []
    return [
      {
        subject: workload.ref,
        shared: `handler ${name}`,
        certainty: { class: 'probable', since: event.firstSeenAt },
        mayRecover: recoveryByNodeStart(view, pod),
        blame: 'cluster',
        title: `${nameOf(workload)} cannot start: node ${pod.object.spec?.nodeName} does not have the runtime of RuntimeClass "${name}"`,
        evidence: [eventLine(event)],
        fix: 'Leave runtimeClassName empty for this cluster, or install that runtime on the nodes.',
        chain: [`Pod/${pod.object.metadata.name}: ${event.reason}`],
        targets: [targetOf(workload, podField(workload, 'runtimeClassName'))],
      },
    ]
  })
}

export const classMissing: Rule = {
  id: 'class-missing',
  family: 'references',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedCreate', 'no PriorityClass with name', 'RuntimeClass "…" not found', 'FailedCreatePodSandBox'],
    finds:
      'A pod names a PriorityClass or RuntimeClass that the cluster does not have, or a runtime that its node does not.',
    stops: REJECTION_STOPS,
    fix: 'Leave the class out for this cluster, or create it first.',
  },
  check: (view) => [...absentClasses(view), ...absentHandlers(view)],
}
