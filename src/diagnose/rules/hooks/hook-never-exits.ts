import { listOf } from '../../../model/words.ts'
import { describeUnready } from '../../facts/container-evidence.ts'
import { containerField, targetOf } from '../../facts/fields.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import type { Rule } from '../../rule.ts'
import { SIDECAR_FIXES } from '../../vendors.ts'
import { nameOf } from '../../words.ts'

export const hookNeverExits: Rule = {
  id: 'hook-never-exits',
  family: 'hooks',
  specificity: 'inferred',
  supersedes: ['dependency-unreachable'],
  docs: {
    symptoms: ['NotReady', 'timed out waiting for the condition'],
    finds: 'One container of a hook or Job has done its work, and another keeps the pod running.',
    stops: 'At the deadline, since the other container may only be slower.',
    fix: 'Make the sidecar an init container with `restartPolicy: Always`, or keep a mesh from injecting it.',
  },
  check: (view) =>
    unreadyContainers(view).flatMap((stuck) => {
      const { workload, pod, spec, role } = stuck
      const done = (pod.object.status?.containerStatuses ?? [])
        .filter(({ name, state }) => name !== spec.name && state?.terminated?.exitCode === 0)
        .map(({ name }) => `"${name}"`)
      if (!workload.finite || role !== 'main' || done.length === 0) return []
      const details = describeUnready(view, stuck)
      const field = containerField(workload, spec.name, 'name')
      const isInjected = field.path.at(-1) !== 'name'
      const keepOut = SIDECAR_FIXES.get(spec.name)
      return {
        ...details,
        certainty: { class: 'open' },
        needs: [],
        blame: isInjected ? 'cluster' : 'chart',
        title: `${nameOf(workload)} never ends: container "${spec.name}" keeps running after ${listOf(done)} finished`,
        evidence: [
          `A pod ends only when all its containers have, and ${listOf(done)} ended with exit code 0.`,
          ...details.evidence,
        ],
        fix: isInjected
          ? `The cluster injects "${spec.name}". ${keepOut ?? 'Turn that off for this pod.'}`
          : `Move "${spec.name}" to initContainers with restartPolicy: Always (Kubernetes 1.29 and later), so that it is stopped when the work is done.`,
        targets: [targetOf(workload, field)],
      }
    }),
}
