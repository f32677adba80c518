import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type Overlay, overlaidChart } from '../chart/overlay.ts'
import { record } from '../cleanup/ledger.ts'
import { leftoverData } from '../cleanup/may-delete.ts'
import { remove } from '../cleanup/removal.ts'
import type { Installation } from '../helm/argv.ts'
import { renderOnServer } from '../helm/render.ts'
import type { Finding } from '../model/finding.ts'
import { messageOf } from '../model/problem.ts'
import type { Snapshot } from '../model/snapshot.ts'
import type { RunContext, Surroundings } from '../release/context.ts'
import { generatedNamespace, randomText, releaseNameOf } from '../release/names.ts'
import { afterRemoval } from '../release/outcome/after-removal.ts'
import { readsCluster } from '../release/preflight/offline-render.ts'
import { verifyRelease } from '../release/verify.ts'
import { isSameFault } from './fault.ts'
import { needsOtherName, refuseToClash } from './room.ts'
import { type Compared, compareWithFault, type Sought } from './same-fault.ts'

/** A release that failed, and may still be installed, with the fault that is looked for. */
export type FailedRun = Installation & Sought

export interface Variant extends Compared {
  installed: boolean
  /** If it passed: how long it took to be ready and tested. */
  upAfterMs?: number
  /** What the paths of its chart's files begin with, in the locations of `others`. */
  folder: string
}

export interface VariantOptions {
  /** Ends the install, and not the removal. */
  stop?: AbortSignal
  /** The fault counts as the same once it is still suspected after this long. */
  patienceMs?(): number
  /** The lines of other faults are wanted. */
  traced?: boolean
  /** With no stability window. */
  isBrief?: boolean
  /** Without the `images` input. */
  ownImages?: boolean
  /** The words that the overlay replaces, and those that it puts in their place. */
  changed?: ReadonlySet<string>
}

/**
 * Installs the failed run's chart with an overlay, as a first install in a generated namespace, and removes it again.
 * If this process is killed first, the cleanup removes it whatever its mode. It never rejects.
 */
export async function verifyVariant(
  failed: FailedRun,
  overlay: Overlay,
  surroundings: Surroundings,
  { stop, patienceMs, traced, changed, isBrief, ownImages }: VariantOptions = {},
): Promise<Variant> {
  const { scratch, helm, progress } = surroundings
  const { fault, excused } = failed
  const [id, namespace] = [randomUUID(), generatedNamespace()]
  const release = needsOtherName(fault.snapshot) ? releaseNameOf(failed.release, randomText(4)) : failed.release
  const folder = mkdtempSync(join(scratch, 'variant-'))
  const quiet = { ...surroundings, progress() {} }
  const enough = new AbortController()
  const signal = AbortSignal.any([surroundings.signal, enough.signal, ...(stop ? [stop] : [])])
  const known = { others: [], folder: `${basename(folder)}/chart/` }
  record(scratch, { type: 'run', run: id, generated: true, temporary: true, variant: true })
  try {
    const chart = await overlaidChart(failed.chart, overlay.files, join(folder, 'chart'))
    const { judging } = failed.spec
    const renamed = (resource?: string) => resource?.replace(failed.release, release)
    const ignore = [...judging.ignore, ...excused].map(({ rule, resource }) => ({ rule, resource: renamed(resource) }))
    const spec = {
      ...failed.spec,
      values: overlay.values,
      images: ownImages ? undefined : failed.spec.images,
      judging: { ...judging, failFast: true, failOn: 'error' as const, ignore, ...(isBrief && { stabilityMs: 0 }) },
      rollback: false,
      atomic: false,
      exercises: undefined,
    }
    const installation = { release, namespace, chart: { ...chart, sourceDir: chart.path }, spec }
    const context: RunContext = {
      ...quiet,
      ...{ id, folder, signal, brief: true, onReady() {} },
      async admit(offline) {
        const cluster = await surroundings.cluster
        // What fails a dry run also fails the install, before any hook.
        const dryRun = (await readsCluster(chart))
          ? await renderOnServer(helm, installation, folder, signal)
          : undefined
        await refuseToClash([...offline, ...(dryRun?.rendered ?? [])], namespace, fault.snapshot, cluster)
      },
      onLook({ now, run }, faults) {
        const isOverdue = patienceMs !== undefined && now - run.startedAt > patienceMs()
        if (isOverdue && faults.some((it) => isSameFault(fault, it, run))) enough.abort()
      },
    }
    const traces = (it: Pick<Finding, 'fingerprint' | 'rule' | 'title' | 'severity'>, { run }: Snapshot) =>
      traced === true && it.severity === 'error' && !isSameFault(fault, it, run)
    const removed = { cluster: fault.snapshot.run.removed?.cluster === true, generated: true }
    const outcome = afterRemoval(await verifyRelease({ ...installation, traces, hidesNotes: true }, context), removed)
    const { snapshot } = outcome
    for (const leftover of snapshot ? leftoverData(snapshot) : [])
      record(scratch, { type: 'leftover', run: id, ...leftover })
    const installed = snapshot !== undefined && snapshot.phase !== 'preflight'
    if (enough.signal.aborted && snapshot?.ending === 'cancelled') return { ...known, installed, result: 'same' }
    const upAt = snapshot?.readyAt && Math.max(snapshot.readyAt, ...snapshot.hooks.map(({ endedAt = 0 }) => endedAt))
    const upAfterMs = upAt && outcome.report.result === 'passed' ? upAt - snapshot.run.startedAt : undefined
    return { ...known, installed, upAfterMs, ...compareWithFault(outcome, failed, changed) }
  } catch (error) {
    return { ...known, installed: false, result: 'not-tried', reason: messageOf(error) }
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
