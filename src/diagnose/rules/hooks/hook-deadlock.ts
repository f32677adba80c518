import { readinessOf } from '../../../judge/readiness.ts'
import { keyOf, labelOf, type ObjectRef } from '../../../model/kube.ts'
import type { HookRun } from '../../../model/snapshot.ts'
import { accountOfFailure, accountOfStuck, whoOf } from '../../account.ts'
import { certaintyOf, type Failure, failuresOf } from '../../failures.ts'
import { troubleIn } from '../../logs/connection.ts'
import { claimsOf } from '../../needs.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { settingsOf, settingWith } from '../../settings.ts'
import { type Stuck, stuckContainers } from '../../stuck.ts'
import type { View, Workload } from '../../view.ts'
import { clip, eventLine, nameOf } from '../../words.ts'
import { isMisaimed } from '../probes/probe.ts'
import { mentions, requirementsOf } from './order.ts'
import { HOOK } from './reorder.ts'

/** The program lacks something that someone else is to provide. */
const LACKING =
  /\bwait|pending|\bnot (?:yet|found|been|applied|initiali[sz]ed|ready|migrated|seeded)|does ?n[o']t exist|missing|no such (?:table|file)|unapplied|\brun\b.*\bfirst\b/i
const SCHEMA = /\b(?:schema|relation|table|column)\b/i
const PLAIN_WORDS = /^(?:hook|post|install|upgrade|wait|init|main|jobs?|check)$/

/** Hooks that Helm holds back until everything is ready. */
function heldHooks({ snapshot, run }: View): HookRun[] {
  const isWaiting =
    run.operation === 'diagnose'
      ? snapshot.record?.status !== 'deployed'
      : run.judging.wait && snapshot.phase === 'installing'
  const post = snapshot.hooks.filter(({ event }) => event.startsWith('post-'))
  return isWaiting && post.every(({ phase }) => phase === 'waiting') ? post : []
}

/** What a hook is for, by the words of its name that are not the workload's: `migra` for `shop-db-migrate`. */
function stemsOf(view: View, hook: ObjectRef, { ref }: Workload): string[] {
  const common = new Set([ref.name, view.run.release, view.run.chart.name].flatMap((name) => name.split('-')))
  const words = hook.name.split('-').filter((word) => word.length > 3 && !common.has(word) && !PLAIN_WORDS.test(word))
  return words.map((word) => word.slice(0, 5))
}

/** Why a container is taken to be waiting for a hook's work. */
function tieBetween(view: View, container: Failure | Stuck, job: Workload): string | undefined {
  const { workload, spec, log, role, run } = container
  const said = run.exit ? log.clues.join('\n') : log.tail.map(({ text }) => text).join('\n')
  if (said.includes(job.ref.name) || settingWith(settingsOf(view, workload, spec.name), job.ref.name))
    return 'It names that hook.'
  const isConnection = said.split('\n').some((line) => (troubleIn(line) ?? 'waiting') !== 'waiting')
  const isWaiting = LACKING.test(said) || (role === 'init' && !run.exit)
  if (isConnection || !isWaiting || (!run.exit && isMisaimed(view, container))) return undefined
  const theirs = new Set(claimsOf(view, job).map(keyOf))
  const shared = claimsOf(view, workload).find((claim) => theirs.has(keyOf(claim)))
  if (shared) return `Both mount ${labelOf(shared)}.`
  const about = [said, ...(role === 'init' ? [spec.name, ...(spec.command ?? []), ...(spec.args ?? [])] : [])]
    .join(' ')
    .toLowerCase()
  const stems = stemsOf(view, job.ref, workload)
  const isMeant = stems.some((stem) => about.includes(stem)) || (stems.includes('migra') && SCHEMA.test(said))
  return isMeant ? "What it waits for matches that hook's name." : undefined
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
  const containers = [
    ...failuresOf(view).map((it) => ({ it, account: () => accountOfFailure(view, it), certainty: certaintyOf(it) })),
    ...stuckContainers(view).map((it) => ({
      it,
      account: () => accountOfStuck(view, it),
      certainty: { class: 'open' } as const,
    })),
  ]
  return containers.flatMap(({ it, certainty, ...rest }) => {
    for (const hook of it.workload.hook ? [] : hooks) {
      const job = view.workload(hook.object)
      const tie = job?.finite && tieBetween(view, it, job)
      if (!tie) continue
      const account = rest.account()
      const { why, steps, fix, target } = deadlockWith(hook, it.workload)
      return {
        ...account,
        certainty,
        title: `${whoOf(it)} waits for hook ${labelOf(hook.object)}, which waits for it${it.log.line ? `: ${clip(it.log.line, 160)}` : ''}`,
        evidence: [why, tie, ...account.evidence],
        fix,
        chain: [...account.chain, ...steps],
        targets: [target, ...account.targets],
      }
    }
    return []
  })
}

function waitsForObject(view: View, hooks: HookRun[], workload: Workload): Suspicion[] {
  const { live, ref: subject } = workload
  const hasStarted = workload.pods.some(({ object }) => object.status?.phase !== 'Pending')
  if (workload.hook || !live || hasStarted || readinessOf(live.object).state === 'ready') return []
  return requirementsOf(workload).flatMap(({ kind, name, path }): Suspicion[] => {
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
        certainty: { class: 'probable', since: live.firstSeenAt, unmendable: keyOf(hook.object) === keyOf(ref) },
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
    finds:
      'A workload needs what a post-install or post-upgrade hook makes or does, and Helm holds that hook back until the workload is ready.',
    stops:
      'After 30 s for a missing object, as `crash-loop` does for a container that fails, and at the deadline for one that waits.',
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
