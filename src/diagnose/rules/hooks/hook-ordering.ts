import { TIMING } from '../../../judge/timing.ts'
import type { Target } from '../../../model/finding.ts'
import { labelOf, refOf } from '../../../model/kube.ts'
import { listOf } from '../../../model/words.ts'
import { connectionFailures, waitLoopOf } from '../../facts/connection-failures.ts'
import { holdersIn, targetsOf } from '../../facts/mentions.ts'
import { deniedContainers, grantOf } from '../../facts/rbac.ts'
import type { Certainty, Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { clip, eventLine, GRACE, nameOf } from '../../words.ts'
import { lateReferences } from './late-references.ts'
import { comesAfter } from './order.ts'
import { HOOK, moveEarlier, whyLate } from './reorder.ts'

function cannotStart(view: View, workload: Workload): Suspicion[] {
  const hasStarted = workload.pods.some(({ object }) => object.status?.phase !== 'Pending')
  const lacks = hasStarted ? [] : lateReferences(view, workload)
  const [first] = lacks
  if (!first) return []
  const refs = lacks.map(({ ref }) => ref)
  const move = moveEarlier(view, workload, refs)
  const event = workload.members
    .flatMap(({ object }) => view.eventsOf(object))
    .findLast(({ type }) => type === 'Warning')
  const wanted = lacks.map(({ ref, key }) => `${key ? `key "${key}" of ` : ''}${ref.kind} "${ref.name}"`)
  return [
    {
      ...move,
      subject: workload.ref,
      certainty: { class: 'certain' },
      blame: 'chart',
      title: `${nameOf(workload)} can never start: ${listOf(wanted)} ${lacks.length > 1 ? 'do' : 'does'} not exist yet`,
      evidence: [
        ...refs.map((ref) => whyLate(view, workload, ref)),
        ...(event ? [eventLine(event)] : []),
        ...lacks
          .filter(({ reason }) => reason !== event?.reason)
          .map(({ reason, message }) => `The cluster's answer to such a pod is ${reason}, ${message}.`),
      ],
      chain: [`needs ${labelOf(first.ref)}`, 'which Helm creates later'],
      targets: [...lacks.map(({ field }): Target => ({ kind: 'field', ...field })), ...move.targets],
    },
  ]
}

function tooEarlyForService(view: View): Suspicion[] {
  return connectionFailures(view).flatMap(({ container, service, details, certainty, line }): Suspicion[] => {
    const { workload, run } = container
    const ref = service && refOf(service)
    if (!ref || !workload.hook || !comesAfter(view, ref, workload.ref) || view.lookup(ref).state === 'present')
      return []
    const loop = waitLoopOf(container)
    const hasFailed = run.exit !== undefined && run.exit.code !== 0 && certainty.class !== 'open'
    // That a loop never ends is only our reading of a script.
    const seemsEndless = !run.exit && loop?.endless && loop.condition.includes(ref.name)
    const unproved: Certainty = seemsEndless
      ? { class: 'probable', since: run.firstSeenAt, cannotSelfHeal: true }
      : certainty
    const holders = holdersIn(view, container, ref.name)
    return [
      {
        ...details,
        certainty: hasFailed ? { class: 'certain' } : unproved,
        awaitsLog:
          details.awaitsLog ?? (run.log.lines.length === 0 && view.now - run.firstSeenAt < TIMING.logWait.afterStart),
        needs: [],
        title: `${nameOf(workload)} needs Service "${ref.name}", which does not exist yet: ${clip(line, 200)}`,
        evidence: [whyLate(view, workload, ref), ...details.evidence],
        fix: `Run the hook after the chart's resources (post-install,pre-upgrade), make it an ordinary Job, or install ${ref.name} as a release of its own first.`,
        chain: [...details.chain, `needs ${labelOf(ref)}`, 'which Helm creates later'],
        targets: [
          { kind: 'field', object: workload.ref, path: HOOK },
          ...(holders.length > 0 ? targetsOf(holders) : details.targets),
        ],
      },
    ]
  })
}

function tooEarlyForPermissions(view: View): Suspicion[] {
  return deniedContainers(view).flatMap(({ container: { workload, run }, denial, details, certainty }): Suspicion[] => {
    const grant = grantOf(view, denial)
    const late = (grant?.role ? [refOf(grant.role), grant.ref] : []).filter((ref) =>
      comesAfter(view, ref, workload.ref),
    )
    if (!workload.hook || late.length === 0) return []
    const move = moveEarlier(view, workload, late)
    return [
      {
        ...details,
        ...move,
        certainty: run.exit ? { class: 'certain' } : certainty,
        needs: [],
        title: `${nameOf(workload)} may not ${denial.verb} ${denial.resource}: Helm applies ${listOf(late.map(labelOf))} only after it`,
        evidence: [...late.map((ref) => whyLate(view, workload, ref)), ...details.evidence],
        targets: [...move.targets, ...details.targets],
      },
    ]
  })
}

export const hookOrdering: Rule = {
  id: 'hook-ordering',
  family: 'hooks',
  specificity: 'cause',
  supersedes: [
    'service-account-missing',
    'secret-missing',
    'configmap-missing',
    'key-missing',
    'class-missing',
    'volume-unbound',
    'mount-failed',
    'image-auth',
  ],
  docs: {
    symptoms: ['failed pre-install', 'FailedCreate', 'CreateContainerConfigError', 'FailedMount'],
    finds:
      'A hook needs a ServiceAccount, Secret, ConfigMap, PVC, key, Service or role that the cluster lacks and that Helm creates only after the hook has finished.',
    stops: `Before Helm is started when the rendered chart proves it, as soon as the hook fails of it, or after ${GRACE} of a script that waits for the Service in a loop.`,
    fix: 'Make the object a hook of the same event with a lower weight, or run the hook later.',
  },
  check: (view) => [
    ...view.workloads
      .filter(({ finite, hook }) => finite && hook && hook.phase !== 'succeeded')
      .filter(({ hook, live }) => live || (hook?.event.startsWith('pre-') && view.run.operation !== 'diagnose'))
      .flatMap((workload) => cannotStart(view, workload)),
    ...tooEarlyForService(view),
    ...tooEarlyForPermissions(view),
  ],
}
