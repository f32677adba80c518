import { readinessOf } from '../../../judge/readiness.ts'
import { keyOf, labelOf } from '../../../model/kube.ts'
import { requirementsOf } from '../../../model/pod-spec.ts'
import type { HookRun } from '../../../model/snapshot.ts'
import { describeCrash, describeUnready, whoOf } from '../../facts/container-evidence.ts'
import { crashCertainty, crashedContainers } from '../../facts/crashed-containers.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { clip, eventLine, GRACE, nameOf } from '../../words.ts'
import { whyItNeedsHook } from './hook-dependents.ts'
import { mentions } from './order.ts'
import { HOOK } from './reorder.ts'

/** Hooks that Helm holds back until everything is ready. */
function heldHooks({ snapshot, run }: View): HookRun[] {
  const isWaiting =
    run.operation === 'diagnose'
      ? snapshot.record?.status !== 'deployed'
      : run.judging.wait && snapshot.phase === 'installing'
  const post = snapshot.hooks.filter(({ event }) => event.startsWith('post-'))
  return isWaiting && post.every(({ phase }) => phase === 'waiting') ? post : []
}

function deadlockWith(hook: HookRun, workload: Workload) {
  const { object, event } = hook
  return {
    why: `${labelOf(object)} is a ${event} hook, and Helm runs those only once ${labelOf(workload.ref)} is ready.`,
    steps: [`needs ${labelOf(object)} (${event})`, `which waits for ${labelOf(workload.ref)}`],
    fix: `Make ${labelOf(object)} an ordinary resource or an earlier hook, or install with \`wait: false\`, so that Helm runs it without waiting.`,
    target: { kind: 'field' as const, object, path: HOOK },
  }
}

function waitsForWork(view: View, hooks: HookRun[]): Suspicion[] {
  // That a container waits for a hook is read from names and logs, so it is never certain, even if its failure is.
  const containers = [
    ...crashedContainers(view).map((it) => ({
      it,
      details: () => describeCrash(view, it),
      certainty: crashCertainty({ ...it, final: undefined }),
    })),
    ...unreadyContainers(view).map((it) => ({
      it,
      details: () => describeUnready(view, it),
      certainty: { class: 'open' } as const,
    })),
  ]
  return containers.flatMap(({ it, certainty, ...rest }) => {
    for (const hook of it.workload.hook ? [] : hooks) {
      const reason = whyItNeedsHook(view, it, hook.object)
      if (!reason) continue
      const details = rest.details()
      const { why, steps, fix, target } = deadlockWith(hook, it.workload)
      return {
        ...details,
        certainty,
        title: `${whoOf(it)} waits for hook ${labelOf(hook.object)}, which waits for it${it.log.line ? `: ${clip(it.log.line, 160)}` : ''}`,
        evidence: [why, reason, ...details.evidence],
        fix,
        chain: [...details.chain, ...steps],
        targets: [target, ...details.targets],
      }
    }
    return []
  })
}

function waitsForObject(view: View, hooks: HookRun[], workload: Workload): Suspicion[] {
  const { live, ref: subject } = workload
  const hasStarted = workload.pods.some(({ object }) => object.status?.phase !== 'Pending')
  if (workload.hook || !live || hasStarted || readinessOf(live.object).state === 'ready') return []
  return requirementsOf(workload.object).flatMap(({ kind, name, path }): Suspicion[] => {
    const ref = { kind, name, namespace: subject.namespace }
    if (view.lookup(ref).state !== 'absent' || view.rendered(ref)?.role === 'manifest') return []
    const makes = ({ object }: HookRun) => [view.workload(object)].some((job) => job?.finite && mentions(job, name))
    const hook = hooks.find(({ object }) => keyOf(object) === keyOf(ref)) ?? hooks.find(makes)
    if (!hook) return []
    const { why, steps, fix, target } = deadlockWith(hook, workload)
    const event = workload.members
      .flatMap(({ object }) => view.eventsOf(object))
      .findLast(({ type }) => type === 'Warning')
    return [
      {
        subject,
        key: labelOf(ref),
        specificity: 'cause',
        certainty: { class: 'probable', since: live.firstSeenAt, cannotSelfHeal: keyOf(hook.object) === keyOf(ref) },
        blame: 'chart',
        title: `${nameOf(workload)} needs ${kind} "${name}", which comes from the ${hook.event} hook ${labelOf(hook.object)}, which waits for it`,
        evidence: [why, ...(event ? [eventLine(event)] : [])],
        fix,
        chain: steps,
        targets: [target, { kind: 'field', object: subject, path }],
      },
    ]
  })
}

export const hookDeadlock: Rule = {
  id: 'hook-deadlock',
  family: 'hooks',
  specificity: 'inferred',
  supersedes: [
    'dependency-unreachable',
    'service-account-missing',
    'secret-missing',
    'configmap-missing',
    'volume-unbound',
  ],
  docs: {
    symptoms: ['context deadline exceeded', 'timed out waiting for the condition', 'Init:0/1'],
    finds:
      'A workload needs what a post-install or post-upgrade hook makes or does, and Helm holds that hook back until the workload is ready.',
    stops: `After ${GRACE} for a missing object, as \`crash-loop\` does for a container that fails, and at the deadline for one that waits.`,
    fix: 'Make the hook an ordinary Job or a pre-install hook, or set `wait: false`.',
  },
  check(view) {
    const hooks = heldHooks(view)
    if (hooks.length === 0) return []
    return [
      ...waitsForWork(view, hooks),
      ...view.workloads.flatMap((workload) => waitsForObject(view, hooks, workload)),
    ]
  },
}
