import { diagnose } from '../diagnose/diagnose.ts'
import { signatureOf } from '../diagnose/parsers/logs/signature.ts'
import { hasSucceeded, readinessOf, runsToCompletion } from '../judge/readiness.ts'
import { isProvedFault } from '../judge/verdict.ts'
import type { Field, Finding, Target } from '../model/finding.ts'
import { labelOf, refOf } from '../model/kube.ts'
import { podSpecOf } from '../model/pod-spec.ts'
import type { RunOutcome } from '../model/report.ts'
import { lastSnapshotIn, type RunFacts, type Snapshot } from '../model/snapshot.ts'

/** A root cause of a failed run, with all that was seen of it. */
export interface Fault {
  finding: Finding
  snapshot: Snapshot
  stage: Stage
  /** A Job, hook or test failed at its only try, which chance may have decided. */
  isOneOff: boolean
  /** The rendered fields that the rule holds to be wrong or missing, and the objects that it names. */
  fields: Field[]
  objects: string[]
  /** What the finding says, and the ends of the logs behind it. */
  said: string
  logged: string
}

/** How far an object has come. */
export const STAGES = { absent: 0, created: 1, started: 2, ready: 3 } as const
type Stage = (typeof STAGES)[keyof typeof STAGES]

const LOG_LINES = 30

export function rootCausesOf({ report }: RunOutcome): Finding[] {
  return report.findings.filter((finding) => isProvedFault(finding) && !finding.causedBy && !finding.inRollback)
}

export function faultsIn(outcome: RunOutcome): Fault[] {
  if (!outcome.snapshot) return []
  const snapshot = lastSnapshotIn(outcome.snapshot)
  const { findings } = diagnose(snapshot)
  const rootOf = new Map(snapshot.objects.map(({ object, root }) => [object.metadata.uid, labelOf(root)]))
  return rootCausesOf(outcome).map((finding) => {
    const targets =
      findings.find(({ fingerprint }) => fingerprint === finding.fingerprint)?.targets.flatMap(leaves) ?? []
    const fields = targets.flatMap((target) => ('object' in target ? [target] : []))
    const runs = snapshot.containerRuns.filter(
      ({ pod }) => rootOf.get(pod.uid) === finding.resource || finding.logs?.some((it) => it.pod === pod.name),
    )
    const failures = runs.filter(({ pod, exit }) => exit?.code && rootOf.get(pod.uid) === finding.resource)
    return {
      finding,
      snapshot,
      stage: stageOf(snapshot, finding.resource),
      isOneOff: /^(?:Job|Pod)\//.test(finding.resource) && failures.length === 1,
      fields: fields.filter(({ kind }) => kind !== 'process' && !finding.approximate),
      objects: [finding.resource, ...fields.map(({ object }) => labelOf(object))].filter(Boolean),
      said: [finding.title, ...finding.evidence].join('\n'),
      logged: runs.flatMap(({ log }) => log.lines.slice(-LOG_LINES)).join('\n'),
    }
  })
}

const leaves = (target: Target): Target[] => (target.kind === 'one-of' ? target.targets.flatMap(leaves) : [target])

/** With no `resource`, that of the release as a whole. An object without pods has started once the release is up. */
export function stageOf(snapshot: Snapshot, resource: string): Stage {
  const { objects, containerRuns, hooks, readyAt, phase } = snapshot
  const own = objects.filter(({ root, current }) => current && (!resource || labelOf(root) === resource))
  const top = own.findLast(({ object }) => labelOf(refOf(object)) === resource)?.object
  if (hooks.some(({ object, phase }) => labelOf(object) === resource && phase === 'succeeded')) return STAGES.ready
  if (own.length === 0 || phase === 'preflight') return STAGES.absent
  if (!top || !podSpecOf(top)) return readyAt === undefined && phase !== 'settling' ? STAGES.created : STAGES.started
  // A pod with no probe is ready for a moment before each crash.
  const pods = new Set(own.map(({ object }) => object.metadata.uid))
  const runs = containerRuns.filter(({ pod }) => pods.has(pod.uid))
  const isSteady = readinessOf(top).state === 'ready' && !runs.some(({ exit, init }) => exit && !init)
  if (runsToCompletion(top) ? hasSucceeded(top) : isSteady) return STAGES.ready
  return runs.length > 0 ? STAGES.started : STAGES.created
}

/** A text of one run, in the names of another. */
export function inNamesOf(wanted: RunFacts, own: RunFacts, text: string): string {
  return text.replaceAll(own.namespace, wanted.namespace).replaceAll(own.release, wanted.release)
}

/**
 * A fingerprint does not outlast every other name of the release, so the same words count too. `changed` are the words
 * that a variant has replaced: a failure that only repeats the old one in place of the new is still the same.
 */
export function isSameFault(
  { finding, snapshot }: Fault,
  other: Pick<Finding, 'fingerprint' | 'rule' | 'title'>,
  run: RunFacts,
  changed: ReadonlySet<string> = new Set(),
): boolean {
  if (other.fingerprint === finding.fingerprint) return true
  // Tracing may have added a cause to the title.
  const gistOf = (title: string) =>
    signatureOf(title.replace(/\w+/g, (word) => (changed.has(word) ? '#' : word))).replace(/(?:, because .*|\.)$/, '')
  return other.rule === finding.rule && gistOf(inNamesOf(snapshot.run, run, other.title)) === gistOf(finding.title)
}
