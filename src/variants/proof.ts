// Narrows the changes behind each fault of a failed run, tries variants, and gives what is known at any time.
import { parsePatch } from 'diff'
import type { Installation } from '../helm/argv.ts'
import { type Chart, loadChart } from '../locate/chart/chart.ts'
import { type Proof, type VariantReport, variantResultOf } from '../model/proof.ts'
import type { RunOutcome } from '../model/report.ts'
import { durationOf, listOf, shortened } from '../model/words.ts'
import type { Surroundings } from '../release/context.ts'
import { Gate } from '../system/gate.ts'
import { type Change, sideIn } from './changes.ts'
import { type Comparison, conclude } from './conclude.ts'
import { type Describer, describerOf } from './describe.ts'
import { type Fault, faultsIn } from './fault.ts'
import { changesCrd, isSameError, narrow } from './narrow.ts'
import { overlayKey, patching, undoing, undoPatch } from './overlays.ts'
import type { BaseVersion } from './pairs.ts'
import { linesOf, rank, type Suspect } from './rank.ts'
import { revealedIn } from './revealed.ts'
import { needsOtherName, roomFor } from './room.ts'
import { type Sides, sidesOf } from './sides.ts'
import { counts, type Inquiry, type Installer, type Trial, tryOut } from './trials.ts'
import { verifyVariant } from './verify.ts'

export interface KnownBase extends BaseVersion {
  commit: string
  name: string
  /** What else has changed that the release may depend on. */
  besides: string[]
  /** The fingerprints of the faults that an earlier run of that commit had. */
  hadFaults: string[]
}

export interface TryOptions {
  /** Aborts when `prove-timeout` has passed. */
  timeUp: AbortSignal
  /** The failed release was alone in a generated namespace. */
  wasAlone: boolean
}

const MOST_FAULTS = 3
/** A variant that is still suspected of the fault after this has it, once another was up in `upAfterMs`. */
const patienceAfter = (upAfterMs: number) => 2 * upAfterMs + 5000

export class Prover {
  readonly #failed: Installation
  readonly #surroundings: Surroundings
  readonly #inquiries: Inquiry[]
  readonly #comparisons = new Map<Inquiry, Comparison>()
  readonly #variants: VariantReport[] = []
  readonly #notes = new Set<string>()
  #chart?: Chart
  #compared?: { sides: Sides; describer: Describer; report: Proof['base'] }

  constructor(failed: Installation, outcome: RunOutcome, surroundings: Surroundings) {
    this.#failed = failed
    this.#surroundings = surroundings
    this.#inquiries = faultsIn(outcome)
      .slice(0, MOST_FAULTS)
      .map((fault) => ({ fault, suspects: [], changes: [], tried: [] }))
  }

  /** Whether an install could change what is said. */
  get hasQuestions(): boolean {
    return this.#inquiries.some(({ changes, fault }) => changes.length > 0 || fault.finding.patch)
  }

  note(text: string): void {
    this.#notes.add(text)
  }

  /** Needs no cluster. Gives why nothing was compared, if so. */
  async compare(base: KnownBase, startedAt: number, signal: AbortSignal): Promise<string | undefined> {
    const { workspace, redactor } = this.#surroundings
    const snapshot = this.#inquiries[0]?.fault.snapshot
    if (!snapshot) return undefined
    const sides = await sidesOf(this.#failed, snapshot, base, { ...this.#surroundings, signal })
    const { changes, plans } = sides
    // A chart that Helm could not load does not render, whatever is undone.
    const isUnloaded = this.#failed.chart.failure !== undefined
    const hasSameError = sides.base.error !== undefined && isSameError(sides.base.error, sides.head.error)
    if (sides.base.error && !isUnloaded && !(hasSameError && snapshot.rendered.length === 0))
      return `the base does not render: ${shortened(redactor.text(sides.base.error), 300)}`

    const describer = describerOf(sides, workspace, redactor)
    for (const inquiry of this.#inquiries) {
      const { fault } = inquiry
      const inBase = base.hadFaults.includes(fault.finding.fingerprint)
        ? 'The base fails in the same way: the earlier report has this fault.'
        : changes.length === 0
          ? `The chart and its values are as they are in ${base.name}, so no change to them is to blame.`
          : hasSameError && !isUnloaded
            ? 'The base fails in the same way: it does not render either.'
            : undefined
      const narrowed = inBase ? undefined : isUnloaded ? ofDependencies(changes) : await narrow(fault, sides)
      const isAlike = narrowed?.differs === false
      inquiry.suspects = narrowed ? rank(fault, narrowed, workspace) : []
      const ranked = inquiry.suspects.map(({ change }) => change)
      inquiry.changes = narrowed && !isAlike && !isUnloaded ? [...new Set([...ranked, ...changes])] : []
      this.#comparisons.set(inquiry, {
        ...{ name: base.name, besides: base.besides, describe: describer.describe },
        inBase: isAlike
          ? `The chart renders as in ${base.name}, in all that is used, so no change to it is to blame.`
          : inBase,
        undoPatch: (undone) =>
          undone.flatMap((it) => it.with).some(describer.isSecret) ? undefined : undoPatch(undone, plans, workspace),
      })
    }
    const report = { commit: base.commit, name: base.name, changes: changes.length, durationMs: Date.now() - startedAt }
    this.#chart = sides.pairs.chart
    this.#compared = { sides, describer, report }
    return undefined
  }

  async tryVariants(options: TryOptions): Promise<void> {
    const { workspace, cluster } = this.#surroundings
    const chart = this.#chart ?? (await loadChart(this.#failed.chart))
    this.#chart = chart
    for (const inquiry of this.#inquiries) {
      const { patch } = inquiry.fault.finding
      const overlay = patch && patching(patch, chart, this.#failed.spec.values, workspace)
      if (overlay) inquiry.patch = { overlay, isWithin: isWithin(patch, inquiry.suspects[0], workspace) }
      if (options.timeUp.aborted || (!overlay && inquiry.changes.length === 0)) continue
      const width = await roomFor(inquiry.fault.snapshot, (await cluster).api)
      await tryOut(inquiry, this.#installerFor(inquiry, width, options))
      this.#noteBlocked(inquiry)
    }
  }

  get proof(): Proof {
    const conclusions = this.#inquiries.map((inquiry) => {
      const { fault } = inquiry
      const reveal = ({ variant, overlay }: Trial) =>
        this.#chart ? revealedIn(variant, overlay, fault, this.#chart, this.#surroundings.workspace) : []
      return { fingerprint: fault.finding.fingerprint, ...conclude(inquiry, this.#comparisons.get(inquiry), reveal) }
    })
    const told = new Set(conclusions.map(({ fingerprint }) => fingerprint))
    const revealed = conclusions
      .flatMap((it) => it.revealed)
      .filter(({ fingerprint }) => !told.has(fingerprint) && told.add(fingerprint))
    const withdrawn = conclusions.some(({ attribution }) => attribution.patch === '' && !attribution.undoes)
    return {
      base: this.#compared?.report,
      variants: [...this.#variants],
      findings: Object.fromEntries(conclusions.map(({ fingerprint, attribution }) => [fingerprint, attribution])),
      revealed,
      notes: [
        ...this.#notes,
        ...(withdrawn ? ['A patch was tried and withdrawn, since it did not remove its fault.'] : []),
      ],
    }
  }

  #noteBlocked(inquiry: Inquiry): void {
    const { control, tried, patch } = inquiry
    const all = [control, ...tried.map(({ variant }) => variant), patch?.trial?.variant].filter(
      (it) => it !== undefined,
    )
    const blocked = all.find(({ result, reason, crowdedAlike }) => result === 'not-tried' && reason && !crowdedAlike)
    if (blocked) this.note(`Not tried: ${blocked.reason}`)
    else if (!counts(inquiry) && control?.result === 'other' && control.headway !== 'further')
      this.note(`Not tried: in a namespace of its own, the unchanged chart fails in another way: ${control.reason}`)
  }

  #installerFor(inquiry: Inquiry, width: number, { timeUp, wasAlone }: TryOptions): Installer {
    const { progress, signal } = this.#surroundings
    const { fault, changes, patch } = inquiry
    const { run } = fault.snapshot
    const gate = new Gate(width)
    const trials = new Map<string, Promise<Trial | undefined>>()
    const excused = this.#othersThan(fault)
    let patienceMs = Number.POSITIVE_INFINITY

    const nameOf = (what: readonly Change[] | 'patch') => {
      if (what === 'patch' || what.length === 0) return what === 'patch' ? 'With the patch' : 'Unchanged'
      const names = what.map((change) => this.#compared?.describer.name(change) ?? '')
      return what.length === changes.length && what.length > 1 ? 'The base' : `With ${listOf(names, 3)} undone`
    }
    const install = async (name: string, overlay: Trial['overlay'], traced: boolean): Promise<Trial | undefined> => {
      const owner = {}
      await gate.enter(owner)
      try {
        if (timeUp.aborted || signal.aborted) return undefined
        progress(`Trying a variant: ${name}`)
        const startedAt = Date.now()
        const options = { stop: timeUp, patienceMs: () => patienceMs, traced }
        const variant = await verifyVariant({ ...this.#failed, fault, excused }, overlay, this.#surroundings, options)
        const isCut = variant.result === 'not-tried' && (timeUp.aborted || signal.aborted)
        const cutBy = signal.aborted ? 'the run was cancelled' : 'prove-timeout passed'
        const { result, installed, upAfterMs } = variant
        const reason = isCut ? cutBy : variant.reason
        const durationMs = Date.now() - startedAt
        this.#variants.push({ name, result, reason, installed, durationMs })
        progress(`${name}: ${variantResultOf({ result, reason })} (${durationOf(durationMs)})`)
        if (upAfterMs !== undefined) patienceMs = Math.min(patienceMs, patienceAfter(upAfterMs))
        return isCut ? undefined : { overlay, variant }
      } finally {
        gate.leave(owner)
      }
    }
    return {
      width,
      isAlike: wasAlone && run.operation === 'install' && !needsOtherName(fault.snapshot),
      isUpgrade: run.operation !== 'install',
      cannotUndo: changesCrd,
      install: (what, options) => {
        const pairs = this.#compared?.sides.pairs
        const unchanged = { files: new Map(), values: this.#failed.spec.values }
        const overlay = (what === 'patch' ? patch?.overlay : pairs && undoing(what, pairs)) ?? unchanged
        const key = overlayKey(overlay)
        const traced = what === 'patch' || what.length === 1
        const trial = (!options?.again && trials.get(key)) || install(nameOf(what), overlay, traced)
        trials.set(key, trial)
        return trial
      },
    }
  }

  #othersThan({ finding }: Fault) {
    return this.#inquiries
      .map(({ fault }) => fault.finding)
      .filter(({ resource }) => resource && finding.resource && resource !== finding.resource)
  }
}

/** With no render to go by, the changes to Chart.yaml and to the dependencies are all that could keep Helm from loading. */
function ofDependencies(changes: readonly Change[]) {
  const reaching = changes
    .filter(
      ({ dependency, parts }) =>
        dependency !== undefined ||
        (/^(?:Chart|requirements)\.yaml$/.test(sideIn(parts[0].pair).path ?? '') &&
          !/^(?:version|appVersion):/.test(parts[0].pair.after?.lines?.[parts[0].hunk?.after[0] ?? 0] ?? '')),
    )
    .map((change) => ({ change, effects: [], weight: 1 }))
  return { reaching, differs: true, words: [new Set<string>(), new Set<string>()] as [Set<string>, Set<string>] }
}

function isWithin(patch: string, suspect: Suspect | undefined, workspace: string): boolean {
  const own = new Set(suspect && linesOf(suspect.change, workspace).map(({ file, line }) => `b/${file}:${line}`))
  return parsePatch(patch).every(({ newFileName, hunks }) =>
    hunks.every(({ oldStart, lines }) => {
      const numberAt = (at: number) => oldStart + lines.slice(0, at).filter((line) => /^[ -]/.test(line)).length
      return lines.every((line, at) => {
        const numbers = line.startsWith('+') ? [numberAt(at) - 1, numberAt(at)] : [numberAt(at)]
        return !/^[+-]/.test(line) || numbers.some((number) => own.has(`${newFileName}:${number}`))
      })
    }),
  )
}
