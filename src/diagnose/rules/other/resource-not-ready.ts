import { isUnreadable } from '../../../judge/awaited.ts'
import { UNSEEN } from '../../../judge/conventions.ts'
import { followsConventions, isUnready, kstatusOf, requiredOf } from '../../../judge/readiness.ts'
import { polarityOf } from '../../../judge/status-words.ts'
import { TIMING } from '../../../judge/timing.ts'
import { siblingsNamedBy } from '../../../model/custom-references.ts'
import { expressionsFor, hasReadyWhen } from '../../../model/expression.ts'
import type { Target } from '../../../model/finding.ts'
import { type Condition, isCustom, labelOf, type ObjectRef, refOf, valueAt } from '../../../model/kube.ts'
import { didYouMean } from '../../../model/near-miss.ts'
import type { Checked } from '../../../model/report.ts'
import { listOf, plural } from '../../../model/words.ts'
import { type CustomResource, customResources } from '../../facts/custom-resources.ts'
import { helmAwaitsResources, isHelm3 } from '../../facts/helm-wait.ts'
import { fieldNamedIn } from '../../facts/mentions.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, eventLine, seconds } from '../../words.ts'

/** What a message holds beside the controller's own words, and which names no field of the spec. */
const OUR_WORDS = /^(?:\w+: )*\w+ is \w+(?:: |$)|\(?(?:ready|failed)-when .*/gs

/** Whether Helm's wait, or ours, cannot end before it is ready. */
function isAwaited(view: View, { object, ref, live }: CustomResource): boolean {
  const { awaitsWholeManifest, judging } = view.run
  if (view.rendered(ref)?.role !== 'manifest') return false
  const byUs = view.snapshot.phase === 'settling' && (awaitsWholeManifest || hasReadyWhen(object, judging.expressions))
  return (
    (byUs && requiredOf(live.object, judging.expressions).state !== 'ready') ||
    (helmAwaitsResources(view) && kstatusOf(live.object).state !== 'ready')
  )
}

function certaintyOf(view: View, resource: CustomResource): Pick<Suspicion, 'certainty' | 'doubtUntil' | 'mayRecover'> {
  const { now, run, snapshot } = view
  const { ref, live, readiness, hasFailed } = resource
  const awaited = isAwaited(view, resource)
  const meanwhile = { class: awaited ? 'open' : 'warning' } as const
  const counts = isUnready(readiness) && view.rendered(ref)?.role === 'manifest'
  // In an upgrade, Helm may have yet to apply the fix.
  const isApplied = snapshot.phase === 'settling' || (awaited && run.operation === 'install')
  if (!counts || !isApplied) return { certainty: meanwhile }

  const last = run.deadlineAt + run.judging.stabilityMs
  // Some controllers say that they are at work during each new try, so it is chance which they say at the deadline.
  const failures = now - (live.failures?.at(-1) ?? 0) < TIMING.resourceFailure ? (live.failures?.length ?? 0) : 0
  if (failures >= TIMING.failures.resource && now >= run.deadlineAt && !awaited)
    return { certainty: { class: 'certain' } }
  if (readiness.state === 'progressing') {
    const isPatient =
      failures > 1 || (run.judging.wait && !isHelm3(view) && run.operation !== 'diagnose' && !run.exercise)
    return {
      certainty: meanwhile,
      doubtUntil: isPatient ? run.deadlineAt : (snapshot.readyAt ?? now) + TIMING.resourceProgress,
    }
  }
  // A controller that goes on trying has until the deadline.
  const since = live.failedSince ?? live.changedAt
  if (now >= Math.min(last, Math.max(run.deadlineAt, since + TIMING.resourceFailure)) && !awaited)
    return { certainty: { class: 'certain' } }
  if (!hasFailed) return { certainty: meanwhile, doubtUntil: last }
  const starting = view.workload(ref)?.pods.find(({ object }) => kstatusOf(object).state === 'progressing')
  const mayRecover = starting && `${labelOf(refOf(starting.object))} is still starting`
  return { certainty: { class: 'probable', since }, doubtUntil: last, mayRecover }
}

function conditionLines({ live }: CustomResource): string[] {
  const conditions = [valueAt(live.object, ['status', 'conditions'])].flat().filter(Boolean) as Condition[]
  return conditions
    .filter(({ type, status }) => (status === 'True') !== ((polarityOf(type) ?? 'well') === 'well'))
    .slice(0, 5)
    .map((it) => clip(`${it.type}=${it.status} ${[it.reason, it.message].filter(Boolean).join(': ')}`, 600))
}

function suspicionOf(view: View, resource: CustomResource): Suspicion[] {
  const { ref: subject, object, live, readiness } = resource
  const awaited = isAwaited(view, resource)
  const isWorthTelling = isUnready(readiness) || readiness.state === 'failed'
  if (!isWorthTelling && !awaited) return []
  const { state, reason, message: why } = isWorthTelling ? readiness : kstatusOf(live.object)
  // Any controller takes a moment to see a new generation.
  const isNews = reason === UNSEEN.reason && view.snapshot.ending !== 'deadline'
  if (isNews && view.snapshot.phase !== 'settling') return []

  const mentioned = fieldNamedIn(object, why.replace(OUR_WORDS, ''))
  const siblings = siblingsNamedBy(object, view.snapshot.served)
  const isAbsent = ({ to }: { to: ObjectRef }) => !view.rendered(to) && view.lookup(to).state === 'absent'
  const absent = mentioned.length === 0 ? siblings.find(isAbsent) : undefined
  const named: Target[] = absent ? [{ kind: 'field', object: subject, path: absent.path }] : mentioned
  const conditions = conditionLines(resource)
  const event = view.eventsOf(live.object).findLast(({ type }) => type === 'Warning')
  const headline = `${labelOf(subject)} ${state === 'failed' && !awaited ? 'reports a failure' : 'is not ready'}`
  const cause = absent ? `it refers to ${labelOf(absent.to)}, which does not exist` : why
  return [
    {
      subject,
      ...certaintyOf(view, resource),
      needs: siblings.map(({ to }) => to),
      blame: 'values',
      title: `${headline}: ${clip(cause)}`,
      evidence: [
        ...(absent && conditions.length === 0 ? [clip(why, 600)] : conditions),
        ...(live.failures?.[1] ? ['It has failed more than once, and was never ready in between.'] : []),
        ...(event ? [eventLine(event)] : []),
        ...(isWorthTelling ? [] : ['Helm 4 waits for this itself, however helm-verify reads the resource.']),
      ],
      fix: absent
        ? `Name a ${absent.to.kind} that exists, or have the chart create ${labelOf(absent.to)}.`
        : `Fix what its controller reports.${state === 'failed' ? '' : ` If that says nothing, check that the controller of ${object.kind} is installed and running.`}`,
      chain: [`not ready: ${clip(cause, 80)}`],
      targets: [...named, { kind: 'field', object: subject, path: object.spec ? ['spec'] : ['kind'] }],
      approximate: named.length === 0,
    },
  ]
}

function checked(view: View): Checked[] {
  const resources = view.once(customResources)
  const rendered = view.snapshot.rendered.flatMap(({ object }) => (followsConventions(object) ? [object] : []))
  const having = (test: (resource: CustomResource) => boolean) => resources.filter(test).map(({ ref }) => labelOf(ref))
  const ready = having(({ readiness }) => readiness.state === 'ready' && !readiness.weight)
  const silent = having(({ readiness }) => readiness.weight === 'silent')
  const unclear = having(({ readiness }) => readiness.state === 'progressing')
  const hidden = rendered.map(refOf).filter((ref) => isUnreadable(view.snapshot, ref))
  const { expressions = [] } = view.run.judging
  const used = new Set(rendered.flatMap((object) => expressionsFor(object, expressions)))
  const kinds = rendered.filter(isCustom).map(({ kind }) => kind)
  const notChecked = [
    silent.length > 0 && `The health of ${listOf(silent, 3)}: no status tells of it.`,
    unclear.length > 0 && `Whether ${listOf(unclear, 3)} will become ready.`,
    hidden.length > 0 && `The health of ${listOf(hidden.map(labelOf), 3)}: no permission to read it.`,
    ...expressions.map(
      (it) =>
        !used.has(it) &&
        `${it.input} names ${it.kind}, and the release has no such custom resource.${didYouMean(it.kind, kinds)}`,
    ),
  ]
  const text = `${plural(ready.length, 'custom resource says that it is', 'custom resources say that they are')} ready.`
  return [
    ...(ready.length > 0 ? [{ state: 'verified', text } as const] : []),
    ...[...new Set(notChecked)].flatMap((text) => (text ? [{ state: 'not-checked', text } as const] : [])),
  ]
}

export const resourceNotReady: Rule = {
  id: 'resource-not-ready',
  family: 'other',
  specificity: 'waiting',
  docs: {
    symptoms: ['not ready. status: InProgress', 'context deadline exceeded'],
    finds:
      "A [custom resource](checks.md#custom-resources) or an APIService says that it has failed or is not ready, in its controller's words. One that is only not ready is a warning, unless Helm 4 waits for it or it has a `ready-when`.",
    stops: `Once it has said for ${seconds(TIMING.resourceFailure)} that it has failed. While its controller goes on trying, at the deadline.`,
    fix: "Fix what its status reports, or look at the controller's log.",
  },
  check: (view) => view.once(customResources).flatMap((resource) => suspicionOf(view, resource)),
  checked,
}
