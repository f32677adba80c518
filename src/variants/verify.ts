import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Overlay, overlaidChart } from '../chart/overlay.ts'
import { record } from '../cleanup/ledger.ts'
import { liveObjects } from '../cleanup/live-objects.ts'
import { leftoverData } from '../cleanup/may-delete.ts'
import { remove } from '../cleanup/removal.ts'
import type { Installation } from '../helm/argv.ts'
import { inNamespace } from '../helm/manifest.ts'
import { labelOf } from '../model/kube.ts'
import { messageOf } from '../model/problem.ts'
import type { RunOutcome } from '../model/report.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Surroundings } from '../release/context.ts'
import { generatedNamespace } from '../release/names.ts'
import { verifyRelease } from '../release/verify.ts'
import { compareWithFailure, type VariantResult } from './compare.ts'

/** A release that was verified and failed, and may still be installed. */
export interface FailedRun extends Installation {
  outcome: RunOutcome
}

/**
 * Installs the failed run's chart with an overlay, as a first install in a generated namespace, and removes it again.
 * If this process is killed first, the cleanup removes it whatever its mode. It never rejects.
 */
export async function verifyVariant(
  failed: FailedRun,
  overlay: Overlay,
  surroundings: Surroundings,
): Promise<VariantResult> {
  const { scratch, helm, progress } = surroundings
  const [id, namespace] = [randomUUID(), generatedNamespace()]
  const folder = mkdtempSync(join(scratch, 'variant-'))
  const quiet = { ...surroundings, progress() {} }
  record(scratch, { type: 'run', run: id, generated: true, temporary: true, variant: true })
  try {
    const chart = await overlaidChart(failed.chart, overlay.files, join(folder, 'chart'))
    const judging = { ...failed.spec.judging, failFast: true }
    const spec = {
      ...failed.spec,
      values: [...failed.spec.values, ...overlay.values],
      judging,
      rollback: false,
      atomic: false,
    }
    const admit = (rendered: readonly Rendered[]) => refuseToTouchOthers(rendered, namespace, surroundings)
    const outcome = await verifyRelease(
      { release: failed.release, namespace, chart, spec },
      { ...quiet, id, folder, admit, onReady() {} },
    )
    for (const leftover of outcome.snapshot ? leftoverData(outcome.snapshot) : [])
      record(scratch, { type: 'leftover', run: id, ...leftover })
    return compareWithFailure(outcome, failed.outcome)
  } catch (error) {
    return { result: 'not-tried', reason: messageOf(error) }
  } finally {
    const warn = (text: string) => progress(text, 'warning')
    await surroundings.cluster
      .then((cluster) =>
        remove(
          { runs: [id], namespaces: 'generated', wait: 'outside' },
          { ...quiet, cluster, helm: async () => helm, warn },
        ),
      )
      .catch((error) => warn(`A variant could not be removed: ${messageOf(error)}`))
    rmSync(folder, { recursive: true, force: true })
  }
}

/** A hook would replace an object of its name, and `--take-ownership` adopt one. Helm leaves CRDs of `crds/` alone. */
async function refuseToTouchOthers(rendered: readonly Rendered[], namespace: string, { cluster }: Surroundings) {
  const { api } = await cluster
  const placed = inNamespace(rendered, namespace, (await api.discover()).resources)
  const outside = placed.filter(({ role, object }) => role !== 'crd' && object.metadata.namespace !== namespace)
  const [taken] = await liveObjects(api, outside)
  if (taken)
    throw new Error(
      `${labelOf({ ...taken, kind: taken.resource.kind })} already exists, outside the variant's namespace.`,
    )
}
