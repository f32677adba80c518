// Once every run has its verdict, so that no variant can sway one: which change broke each, and does its patch work.
import type { Installation } from '../helm/argv.ts'
import { messageOf, problemsOf } from '../model/problem.ts'
import type { Progress } from '../model/progress.ts'
import type { Proof } from '../model/proof.ts'
import type { Report } from '../model/report.ts'
import { lastSnapshotIn } from '../model/snapshot.ts'
import { durationOf, shortened } from '../model/words.ts'
import { type Base, findBase } from '../plan/git/base.ts'
import { withProof } from '../release/outcome/with-proof.ts'
import { fixLine, oneLine } from '../report/plain.ts'
import { placeOf } from '../report/wording.ts'
import { findCommit, isShallow } from '../system/git/history.ts'
import type { Git } from '../system/git/repository.ts'
import { atMost } from '../system/timeout.ts'
import { rootCausesOf } from '../variants/fault.ts'
import { Prover } from '../variants/proof.ts'
import { baseVersionOf } from './base-commit/version.ts'
import { findCheckout } from './checkout.ts'
import type { Invocation } from './invocation.ts'
import type { PlannedOutcome } from './outcome.ts'
import type { PlannedRun } from './planned-runs.ts'
import { readPreviousReport } from './saved-report.ts'

type Outcomes = Map<PlannedRun, PlannedOutcome>
type FoundBase = Base & { git: Git; previous?: Report }

/** For fetching the base, building its dependencies and narrowing, in all. */
const COMPARE_MS = 120_000

/** Gives a function that adds to an outcome what is known by the time that it is called. */
export function proofsOf(finished: Outcomes, progressOf: (planned: PlannedRun) => Progress, invocation: Invocation) {
  const { plan, host, helm, cluster } = invocation
  const mayInstall = plan.prove === 'auto' ? plan.cluster.type === 'kind' : plan.prove
  const failures = distinctFailures(finished).map(({ planned, outcome, failed, isSteady }) => {
    const progress = progressOf(planned)
    const prover = new Prover(failed, outcome, { ...host, helm, cluster, progress, clusterType: plan.cluster.type })
    return { planned, outcome, failed, isSteady, progress, prover }
  })

  type Failure = (typeof failures)[number]
  const twins = new Map<Failure, Failure>()

  async function work(): Promise<void> {
    const previous = !plan.base && plan.previousReport ? readPreviousReport(plan.previousReport, []) : undefined
    const hasBase = plan.base !== undefined || previous !== undefined
    const open = failures.filter(({ prover }) => hasBase || (mayInstall && prover.hasQuestions))
    for (const { outcome, progress } of open) announce(outcome, progress)

    const signal = AbortSignal.any([host.signal, AbortSignal.timeout(COMPARE_MS)])
    const comparing = { ...invocation, host: { ...host, signal } }
    let finding: Promise<FoundBase> | undefined
    for (const { failed, prover, isSteady } of hasBase ? open : []) {
      const startedAt = Date.now()
      const compare = async () => {
        if (!isSteady) return 'the fault did not come in every repetition, so no change is blamed'
        finding ??= baseOf(previous, comparing)
        await prover.compare(await baseVersionOf(failed, await finding, comparing), startedAt, signal)
        return ''
      }
      const why =
        (await atMost(COMPARE_MS, compare().catch(reasonOf), signal)) ?? `it took over ${durationOf(COMPARE_MS)}`
      if (why && !host.signal.aborted) prover.note(`Nothing was compared with the base: ${why.replace(/\.$/, '')}.`)
    }

    const timeUp = AbortSignal.timeout(plan.proveTimeoutMs)
    const asked = new Map<string, Failure>()
    for (const failure of mayInstall ? open : []) {
      const { planned, outcome, prover, isSteady } = failure
      const { run } = lastSnapshotIn(outcome.snapshot)
      // Nobody should wait for a new cluster to hear of a chart that does not render.
      if (!prover.hasQuestions || !isSteady || (plan.prove === 'auto' && !run.target) || host.signal.aborted) continue
      const twin = run.operation === 'install' && asked.get(prover.questions)
      if (!planned.spec.install) prover.note('Not tried: with `install: false`, nothing is installed.')
      else if (run.exercise) prover.note('Not tried: a variant is only installed, and this fault came in an exercise.')
      else if (twin) twins.set(failure, twin)
      else {
        if (run.operation === 'install') asked.set(prover.questions, failure)
        const options = { timeUp, wasAlone: planned.generated && planned.solitary }
        await prover.tryVariants(options).catch((error) => prover.note(`Not tried: ${messageOf(error)}`))
        if (timeUp.aborted && prover.isCut)
          prover.note(`prove-timeout (${durationOf(plan.proveTimeoutMs)}) passed before all variants were tried.`)
      }
    }
  }

  function addTo(outcomes: Outcomes): void {
    for (const failure of failures) {
      const [{ planned, outcome, prover }, twin] = [failure, twins.get(failure)]
      const proof = twin ? borrowed(prover.proof, twin.prover.proof, twin.planned.spec.id) : prover.proof
      if (!proof.base && !twin && proof.variants.length + proof.notes.length === 0) continue
      outcomes.set(planned, {
        ...outcome,
        snapshot: { ...outcome.snapshot, proof },
        report: withProof(outcome.report, proof),
      })
    }
  }
  return { work, addTo }
}

/** What another run's variants showed holds here too, but was not installed here. */
function borrowed(own: Proof, { findings }: Proof, id: string): Proof {
  const entries = Object.entries(findings).map(([fingerprint, { proved, patchResult, conclusion, ...rest }]) => [
    fingerprint,
    { ...rest, conclusion: conclusion && `As in ${id}: ${conclusion}` },
  ])
  return { ...own, findings: Object.fromEntries(entries) }
}

function reasonOf(error: unknown): string {
  const [{ message = '' } = {}] = error instanceof Error && !('problems' in error) ? [error] : problemsOf(error)
  return shortened(oneLine(message), 400)
}

/** Of the repetitions of a run, the first that failed. */
function distinctFailures(finished: Outcomes) {
  const all = [...finished].sort(([a], [b]) => a.index - b.index)
  const seen = new Set<string>()
  return all.flatMap(([planned, outcome]) => {
    const [{ snapshot, report, run }, [cause]] = [outcome, rootCausesOf(outcome)]
    if (report.result !== 'failed' || !snapshot || !run?.chart || !cause) return []
    if (seen.has(planned.spec.id)) return []
    seen.add(planned.spec.id)
    const isSteady = !all.some(([other, it]) => other.spec.id === planned.spec.id && it.report.result === 'passed')
    const failed: Installation = { ...run, chart: run.chart }
    return [{ planned, outcome: { ...outcome, snapshot }, failed, isSteady }]
  })
}

/** The report comes only after the variants, and nobody should wait for those to learn the cause. */
function announce(outcome: PlannedOutcome, progress: Progress): void {
  for (const { rule, title, locations, approximate, fix } of rootCausesOf(outcome).slice(0, 3)) {
    progress(`Cause (${rule}): ${title}`, 'bad')
    if (locations[0] && !approximate) progress(`  at ${placeOf(locations[0])}`)
    if (fix) progress(`  Fix: ${fixLine(fix)}`)
  }
}

async function baseOf(previous: Report | undefined, { plan, host }: Invocation): Promise<FoundBase> {
  if (!plan.base && !previous?.commit) throw new Error('the earlier report does not say which commit it is of')
  const git = await findCheckout(plan, host)
  if (!git) throw new Error('the chart is in no repository that git can read')
  if (plan.base) {
    const found = await findBase(git, plan.base, host.env)
    if ('commit' in found) return { ...found, git }
    throw new Error(
      `${found.reason}${(await isShallow(git)) ? ' The checkout is shallow: give actions/checkout `fetch-depth: 0`.' : ''}`,
    )
  }
  const wanted = String(previous?.commit)
  const { commit } = /^[0-9a-f]{40,64}$/.test(wanted) ? await findCommit(git, 'origin', wanted) : {}
  if (!commit)
    throw new Error(
      `the earlier report's commit, ${shortened(wanted, 12)}, is not in this clone and could not be fetched`,
    )
  return { git, commit, name: `commit ${commit.slice(0, 7)}`, previous }
}
