import { isWaitTimeout } from '../../../helm/errors/wait.ts'
import { awaitedOf } from '../../../judge/awaited.ts'
import { readinessOf } from '../../../judge/readiness.ts'
import { isKind, labelOf, refOf } from '../../../model/kube.ts'
import { helmIsWaiting, isHelm3 } from '../../facts/helm-wait.ts'
import type { Certainty, Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine, GRACE, GRACE_ON_KIND } from '../../words.ts'

function certaintyOf(view: View, since: number, isNoticed: boolean): Certainty {
  if (!helmIsWaiting(view)) return { class: 'warning' }
  const onlyThisIsLeft = awaitedOf(view.snapshot).length === 0
  // Helm 4 waits for an address only with --wait=legacy, which shows in its waiting for nothing else.
  if (!isHelm3(view))
    return onlyThisIsLeft && isWaitTimeout(view.failure?.stderr ?? '') ? { class: 'open' } : { class: 'warning' }
  return isNoticed ? { class: 'open' } : { class: 'probable', since, cannotSelfHeal: onlyThisIsLeft }
}

export const loadBalancerPending: Rule = {
  id: 'load-balancer-pending',
  family: 'services',
  specificity: 'cause',
  docs: {
    symptoms: ['EXTERNAL-IP <pending>', 'context deadline exceeded'],
    finds: 'A Service of type LoadBalancer has no address. Helm 3 waits for one; where Helm does not, it is a warning.',
    stops: `After ${GRACE} in which no controller has reacted to the Service, or ${GRACE_ON_KIND} on kind once all else is ready. Otherwise at the deadline.`,
    fix: 'Use `ClusterIP` or `NodePort` in CI, or run a provider such as cloud-provider-kind.',
  },
  check: (view) =>
    view.snapshot.rendered.flatMap(({ object }): Suspicion[] => {
      const subject = refOf(object)
      const live = isKind(object, 'Service') ? view.observed(subject) : undefined
      if (!live || live.deletedAt !== undefined || readinessOf(live.object).state === 'ready') return []
      const event = view.eventsOf(live.object).at(-1)
      const isNoticed = event !== undefined || Boolean(live.object.metadata.finalizers?.length)
      const certainty = certaintyOf(view, live.firstSeenAt, isNoticed)
      const provider = view.onKind
        ? 'run cloud-provider-kind or MetalLB beside the cluster'
        : 'install a load balancer controller'
      return [
        {
          subject,
          certainty,
          // Inside the cluster the Service works, so this is never why something cannot reach it.
          specificity: certainty.class === 'warning' ? 'symptom' : 'cause',
          blame: 'cluster',
          title: `${labelOf(subject)} is a LoadBalancer that has no address${certainty.class === 'warning' ? '' : ', and Helm waits for one'}`,
          evidence: [
            event
              ? eventLine(event)
              : isNoticed
                ? 'A controller has taken it on.'
                : 'No load balancer controller has reacted to it.',
          ],
          fix: isNoticed
            ? 'Fix what its controller reports, or raise `timeout` if the provider is only slow.'
            : `Set the Service's type to ClusterIP or NodePort for this cluster, or ${provider}.`,
          chain: ['no load balancer address'],
          targets: [{ kind: 'field', object: subject, path: ['spec', 'type'] }],
        },
      ]
    }),
}
