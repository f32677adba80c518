/** What a node had against a pod, in the order of the scheduler's filters: a node is counted at the first that fails. */
const OBSTACLES = {
  'no-nodes': /no nodes available/,
  cordoned: /were unschedulable/,
  'not-ready': /(?:were not ready|taint \{node\.kubernetes\.io\/(?:not-ready|unreachable))/,
  taint: /had (?:untolerated )?taint/,
  selector:
    /node affinity\/selector|match node selector|Pod's node affinity|plugin(?:\(s\))? \[?NodeAffinity|by the prefilter result|requested node name|affinity terms conflict/,
  'host-port': /free ports/,
  'pod-count': /Too many pods|Insufficient pods/,
  resources: /Insufficient /,
  volume: /volume|free storage/i,
  spread: /topology spread/,
  affinity: /pod affinity rules/,
  'anti-affinity': /anti-affinity/,
  /** Last, since those nodes may have come nearest, and the others then be beside the point. */
  unknown: /\S/,
} as const

export type Obstacle = keyof typeof OBSTACLES

const ORDER = Object.keys(OBSTACLES) as Obstacle[]

export interface SchedulerReason {
  obstacle: Obstacle
  text: string
}

/** The reasons of a FailedScheduling message, those of the nodes that came nearest to taking the pod first. */
export function parseSchedulerMessage(message: string): SchedulerReason[] {
  const [filtering = ''] = message.split(/\. |,? (?:no new claims to deallocate|preemption: )/, 1)
  return filtering
    .replace(/^0\/\d+ nodes are available: /, '')
    .split(/, (?=\d)/)
    .flatMap((reason) => {
      const text = reason.replace(/^\d+ /, '').replace(/\.(?: not found)?$/, '')
      // A PVC's name may hold any of the words.
      const words = text.replace(/"[^"]{0,253}"/g, '')
      const obstacle = ORDER.find((name) => OBSTACLES[name].test(words))
      return obstacle ? [{ obstacle, text }] : []
    })
    .sort((a, b) => ORDER.indexOf(b.obstacle) - ORDER.indexOf(a.obstacle))
}

/** The resources that a node lacked, as in `cpu` and `nvidia.com/gpu`. */
export function lackingResources(reasons: readonly SchedulerReason[]): string[] {
  return reasons.flatMap(({ obstacle, text }) =>
    obstacle === 'resources' ? (/Insufficient (\S+)/.exec(text)?.[1] ?? []) : [],
  )
}
