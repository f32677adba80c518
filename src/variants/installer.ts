// Installs the variants of one fault: each overlay once, as many at a time as there is room for, until the time is up.
import type { Overlay } from '../chart/overlay.ts'
import { type VariantReport, variantResultOf } from '../model/proof.ts'
import { durationOf, listOf } from '../model/words.ts'
import type { Surroundings } from '../release/context.ts'
import { Gate } from '../system/gate.ts'
import type { BaseComparison } from './base-comparison.ts'
import { changesCrd } from './narrow.ts'
import { overlayKey, undoing } from './overlays.ts'
import { needsOtherName, roomFor } from './room.ts'
import type { Trial, VariantInstaller } from './trials.ts'
import { type FailedRun, type VariantOptions, verifyVariant } from './verify.ts'
import { changedWords } from './words.ts'

export interface TryOptions {
  /** Aborts when `prove-timeout` has passed. */
  timeUp: AbortSignal
  /** The failed release was alone in a generated namespace. */
  wasAlone: boolean
}

interface Materials extends TryOptions {
  comparison?: BaseComparison
  patch?: Overlay
  onVariant(report: VariantReport): void
}

/** A variant that is still suspected of the fault after this has it, once another was up in `upAfterMs`. */
const patienceAfter = (upAfterMs: number) => 2 * upAfterMs + 5000

export async function installerOf(
  failed: FailedRun,
  { comparison, patch, timeUp, wasAlone, onVariant }: Materials,
  surroundings: Surroundings,
): Promise<VariantInstaller> {
  const { progress, signal, cluster } = surroundings
  const { snapshot } = failed.fault
  const width = await roomFor(snapshot, (await cluster).api)
  const gate = new Gate(width)
  const trials = new Map<string, Promise<Trial | undefined>>()
  let patienceMs = Number.POSITIVE_INFINITY
  const cutBy = () => (signal.aborted ? 'the run was cancelled' : timeUp.aborted ? 'prove-timeout passed' : undefined)

  function variantOf(what: Parameters<VariantInstaller['install']>[0]): { name: string; overlay: Overlay } {
    if (what === 'own-images')
      return { name: 'The base, with its own images', overlay: variantOf(comparison?.changes ?? []).overlay }
    if (what === 'patch' && patch) return { name: 'With the patch', overlay: patch }
    if (what === 'patch' || what.length === 0 || !comparison)
      return { name: 'Unchanged', overlay: { files: new Map(), values: failed.spec.values } }
    const isBase = what.length === comparison.changes.length && what.length > 1
    const name = isBase ? 'The base' : `With ${listOf(what.map(comparison.name), 3)} undone`
    return { name, overlay: undoing(what, comparison.pairs) }
  }

  async function install(name: string, overlay: Overlay, own: VariantOptions): Promise<Trial | undefined> {
    if (cutBy()) return undefined
    progress(`Trying a variant: ${name}`)
    const startedAt = Date.now()
    const options = { stop: timeUp, patienceMs: () => patienceMs, ...own }
    const variant = await verifyVariant(failed, overlay, surroundings, options)
    const { result, installed, upAfterMs } = variant
    const cut = result === 'not-tried' ? cutBy() : undefined
    const report = { name, result, reason: cut ?? variant.reason, installed, durationMs: Date.now() - startedAt }
    onVariant(report)
    progress(`${name}: ${variantResultOf(report)} (${durationOf(report.durationMs)})`)
    if (upAfterMs !== undefined) patienceMs = Math.min(patienceMs, patienceAfter(upAfterMs))
    return cut ? undefined : { overlay, variant }
  }

  const isUpgrade = snapshot.run.operation !== 'install'
  return {
    ...{ width, isUpgrade, cannotUndo: changesCrd },
    isAlike: wasAlone && !isUpgrade && !needsOtherName(snapshot),
    install(what, options) {
      const { name, overlay } = variantOf(what)
      const ownImages = what === 'own-images'
      const key = `${ownImages} ${overlayKey(overlay)}`
      const undone = typeof what === 'string' ? [] : what.flatMap((change) => change.with)
      const changed = new Set(undone.flatMap((change) => [...changedWords(change)]))
      // The first round has shown that it stays up, and a hook or test has its result before that.
      const isBrief = options?.again && failed.fault.isOneOff
      const traced = what === 'patch' || what.length === 1
      const trial =
        (!options?.again && trials.get(key)) ||
        gate.run(() => install(name, overlay, { traced, changed, isBrief, ownImages }))
      trials.set(key, trial)
      return trial
    },
  }
}
