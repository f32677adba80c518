import type { Pod } from '../../../model/kube.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { containerField, podField, targetOf } from '../../facts/fields.ts'
import { eligibleNodes, podsOn } from '../../facts/nodes.ts'
import {
  replicasTarget,
  SCHEDULING_STOPS,
  schedulingSuspicion,
  surgeFix,
  unscheduledFor,
} from '../../facts/unscheduled-pods.ts'
import type { Rule } from '../../rule.ts'

/** The API server fills in hostPort for every port of a pod on the host's network. */
function hostPortsOf(pod: Pod) {
  return containersOf(pod).flatMap(({ container }) =>
    (container.ports ?? []).flatMap(({ hostPort, protocol = 'TCP' }, index) =>
      hostPort ? [{ id: `${hostPort}/${protocol}`, container: container.name, index }] : [],
    ),
  )
}

export const hostPortConflict: Rule = {
  id: 'host-port-conflict',
  family: 'scheduling',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedScheduling', "didn't have free ports for the requested pod ports"],
    finds: "A pod's host port is taken on every node. The finding names the pod that holds it.",
    stops: SCHEDULING_STOPS,
    fix: 'Choose another port, do without `hostPort`, or run one such pod for each node.',
  },
  check: (view) =>
    unscheduledFor(view, 'host-port').map((unscheduled) => {
      const { workload, pod } = unscheduled
      const wanted = hostPortsOf(pod)
      const holds = (other: Pod, id: string) => hostPortsOf(other).some((port) => port.id === id)
      const byNode = eligibleNodes(view, pod).map((node) =>
        podsOn(view, node).filter((other) => wanted.some(({ id }) => holds(other, id))),
      )
      const blockers = byNode.flat()
      const taken = blockers.length > 0 ? wanted.filter(({ id }) => blockers.some((other) => holds(other, id))) : wanted
      const [holder] = blockers
      const isOwn = workload.pods.some(({ object }) => object.metadata.uid === holder?.metadata.uid)
      const elsewhere =
        holder?.metadata.namespace === pod.metadata.namespace ? '' : ` in namespace "${holder?.metadata.namespace}"`
      const by = isOwn
        ? 'by its own other replicas'
        : holder
          ? `by Pod/${holder.metadata.name}${elsewhere}`
          : 'on every node'
      const ports = taken
        .slice(0, 2)
        .map(({ container, index }) =>
          targetOf(
            workload,
            containerField(workload, container, 'ports', index, pod.spec?.hostNetwork ? 'containerPort' : 'hostPort'),
          ),
        )
      const network = pod.spec?.hostNetwork ? [targetOf(workload, podField(workload, 'hostNetwork'))] : []
      const without = `do without ${pod.spec?.hostNetwork ? 'hostNetwork' : 'hostPort'}`
      return schedulingSuspicion(view, unscheduled, {
        blame: 'values',
        blockers,
        lacksNodes: isOwn ? unscheduled.count : undefined,
        hasRoom: byNode.some(({ length }) => length === 0),
        why: `host port ${listOf(taken.map(({ id }) => id.replace('/TCP', '')))} is taken ${by}`,
        ...(surgeFix(view, workload, blockers) ?? {
          fix: isOwn ? `Run at most one replica for each node, or ${without}.` : `Choose another port, or ${without}.`,
          targets: [...ports, ...network, ...(isOwn ? replicasTarget(workload) : [])],
        }),
      })
    }),
}
