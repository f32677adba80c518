// Compares a failed run with its base, tries variants, and gives what is known at any time.
import type { Installation } from '../helm/argv.ts'
import { type Chart, loadChart } from '../locate/chart/chart.ts'
import type { BaseReport, Proof, VariantReport } from '../model/proof.ts'
import type { RunOutcome } from '../model/report.ts'
import type { Surroundings } from '../release/context.ts'
import { type BaseComparison, compareWithBase, type KnownBase } from './base-comparison.ts'
import { type Conclusion, conclude } from './conclude.ts'
import { faultsIn } from './fault.ts'
import { installerOf, type TryOptions } from './installer.ts'
import { patchedLines, patching } from './overlays.ts'
import { linesOf } from './rank.ts'
import { revealedIn } from './revealed.ts'
import { counts, type Inquiry, type Trial, tryOut, tryOwnImages } from './trials.ts'

const MOST_FAULTS = 3

export class Prover {
  readonly #failed: Installation
  readonly #surroundings: Surroundings
  readonly #inquiries: Inquiry[]
  readonly #known: Set<string>
  readonly #variants: VariantReport[] = []
  readonly #notes = new Set<string>()
  /** Faults that went with the fix of an earlier one, and so need no installs of their own. */
  readonly #followers = new Map<Inquiry, Inquiry>()
  #chart?: Chart
  #comparison?: BaseComparison
  #base?: BaseReport

  constructor(failed: Installation, outcome: RunOutcome, surroundings: Surroundings) {
    this.#failed = failed
    this.#surroundings = surroundings
    this.#known = new Set(outcome.report.findings.map(({ fingerprint }) => fingerprint))
    this.#inquiries = faultsIn(outcome)
      .slice(0, MOST_FAULTS)
      .map((fault) => ({ fault, suspects: [], changes: [], tried: [] }))
  }

  /** Whether an install could change what is said. */
  get hasQuestions(): boolean {
    return this.#inquiries.some((it) => it.changes.length > 0 || it.fault.finding.patch || it.asksOfImages)
  }

  /** Equal for runs of one chart that have the same faults, suspects and patches, as its values files often do. */
  get questions(): string {
    const asked = this.#inquiries.map(({ fault: { finding }, suspects, changes }) => [
      ...[finding.fingerprint, finding.patch, changes.length > 0],
      suspects.map((it) => this.#comparison?.describe(it)),
    ])
    return JSON.stringify([this.#failed.chart.facts.display, asked])
  }

  get isCut(): boolean {
    return this.#inquiries.some((it) => it.isCut)
  }

  note(text: string): void {
    this.#notes.add(text)
  }

  async compare(base: KnownBase, startedAt: number, signal: AbortSignal): Promise<void> {
    const [first, ...others] = this.#inquiries.map(({ fault }) => fault)
    if (!first) return
    const comparison = await compareWithBase(this.#failed, [first, ...others], base, { ...this.#surroundings, signal })
    signal.throwIfAborted()
    for (const [index, inquiry] of this.#inquiries.entries()) Object.assign(inquiry, comparison.leads[index])
    this.#comparison = comparison
    const changes = comparison.changes.length
    this.#base = { commit: base.commit, name: base.name, changes, durationMs: Date.now() - startedAt }
  }

  async tryVariants(options: TryOptions): Promise<void> {
    const { workspace } = this.#surroundings
    const chart = this.#comparison?.pairs.chart ?? (await loadChart(this.#failed.chart))
    this.#chart = chart
    let mending: Inquiry | undefined
    for (const inquiry of this.#inquiries) {
      const { fault, suspects, changes } = inquiry
      const { patch = '', resource } = fault.finding
      const overlay = patch ? patching(patch, chart, this.#failed.spec.values, workspace) : undefined
      if (mending) this.#followers.set(inquiry, mending)
      const hasTrials = overlay || changes.length > 0
      if (mending || !(hasTrials || inquiry.asksOfImages)) continue

      const own = suspects.slice(0, 1).flatMap(({ change }) => linesOf(change, workspace))
      const isOwn = (file: string, line: number) => own.some((it) => it.file === file && it.line === line)
      const isWithin = patchedLines(patch).every(({ file, lines }) => lines.some((line) => isOwn(file, line)))
      inquiry.patch = overlay && { overlay, isWithin }
      const others = this.#inquiries.map((it) => it.fault.finding)
      const excused = others.filter((it) => resource && it.resource && it.resource !== resource)
      const onVariant = (report: VariantReport) => void this.#variants.push(report)
      const materials = { ...options, comparison: this.#comparison, patch: overlay, onVariant }
      const installer = await installerOf({ ...this.#failed, fault, excused }, materials, this.#surroundings)
      if (hasTrials) await tryOut(inquiry, installer)
      if (inquiry.asksOfImages) await tryOwnImages(inquiry, installer)
      this.#noteBlocked(inquiry)
      const { proved, patchResult, origin } = this.#conclude(inquiry).attribution
      if (proved && origin === 'change' && patchResult === 'passes') mending = inquiry
    }
  }

  get proof(): Proof {
    const conclusions = this.#inquiries.map((inquiry) => ({ ...inquiry.fault.finding, ...this.#conclude(inquiry) }))
    const revealed = new Map(conclusions.flatMap((it) => it.revealed).map((it) => [it.fingerprint, it]))
    const isWithdrawn = conclusions.some((it) => it.isWithdrawn)
    const withdrawn = isWithdrawn ? ['A patch was tried and withdrawn, since it did not remove its fault.'] : []
    return {
      base: this.#base,
      variants: [...this.#variants],
      findings: Object.fromEntries(conclusions.map(({ fingerprint, attribution }) => [fingerprint, attribution])),
      revealed: [...revealed.values()].filter(({ fingerprint }) => !this.#known.has(fingerprint)),
      notes: [...this.#notes, ...withdrawn],
    }
  }

  #conclude(inquiry: Inquiry): Conclusion {
    const leader = this.#followers.get(inquiry)
    if (leader) {
      const { attribution } = this.#conclude(leader)
      return { attribution: { ...attribution, patch: attribution.patch ?? leader.fault.finding.patch }, revealed: [] }
    }
    const reveal = ({ variant, overlay }: Trial) =>
      this.#chart ? revealedIn(variant, overlay, inquiry.fault, this.#chart, this.#surroundings.workspace) : []
    return conclude(inquiry, this.#comparison, reveal)
  }

  #noteBlocked(inquiry: Inquiry): void {
    const { control, tried, patch } = inquiry
    const all = [control, ...tried.map(({ variant }) => variant), patch?.trial?.variant]
    const blocked = all.find((it) => it?.result === 'not-tried' && it.reason && !it.crowdedAlike)
    if (blocked) this.note(`Not tried: ${blocked.reason}`)
    else if (!counts(inquiry) && control?.result === 'other' && control.headway !== 'further')
      this.note(`Not tried: in a namespace of its own, the unchanged chart fails in another way: ${control.reason}`)
  }
}
