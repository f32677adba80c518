// Finds, by renders and plain installs, which of the drawn changes are harmless and which break the release.
import { parseAllDocuments } from 'yaml'
import { startProcess } from '../../test/support/process.ts'
import { note, seeded } from '../measure.ts'
import { isFair, mustShareNothing, reasonOf } from '../mistakes/install.ts'
import type { Setup } from '../mistakes/setup.ts'
import { drawInChart, drawInValues } from './breaking.ts'
import { type Change, type Harmless, hide, type PullRequest, touch } from './change.ts'
import { drawHarmless } from './harmless.ts'
import type { Repository } from './repository.ts'

export interface Drawn extends PullRequest {
  chart: string
  /** Which of the chart's pull requests it is, from 0. */
  round: number
  /** Helm or the API server refuses it at once. */
  refused: boolean
  /** What the plain install said. */
  failure: string
}

/** What is known of a chart, so that a drawing can go on where it stopped. */
export interface Progress {
  pool?: Harmless[]
  /** The draws that were installed. */
  tried: string[]
  /** What a render and a dry run said of each draw. */
  sorts?: Record<string, 'idle' | 'refused' | 'accepted'>
}

/** Kinds and fields that seldom decide whether a release starts. A draw that alters nothing else is not installed. */
const IDLE_KIND = /^(?:NetworkPolicy|PodDisruptionBudget|HorizontalPodAutoscaler|Ingress|CronJob|Role|RoleBinding)$/
const IDLE_FIELD =
  /^(?:annotations|labels|namespace|affinity|protocol|replicas|requests|capabilities|seccompProfile|readOnly\w*|allowPriv\w+|privileged|automount\w+|enableServiceLinks|\w+(?:Seconds|Threshold|Policy|Strategy|Limit))$/

/** Undefined if it is not sound YAML, as with a key that is there twice. */
function objectsOf(rendered: string): { kind?: string }[] | undefined {
  const documents = parseAllDocuments(rendered, { version: '1.1' })
  return documents.some(({ errors }) => errors.length) ? undefined : documents.flatMap((one) => one.toJS() ?? [])
}

/** Pods are left out, since admission wants their ServiceAccount to exist. */
async function isAccepted(objects: readonly { kind?: string }[]) {
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects.filter(({ kind }) => kind !== 'Pod') })
  const args = ['apply', '--server-side', '--dry-run=server', '--filename=-']
  return (await startProcess('kubectl', args, { input }).done).code === 0
}

export async function startDrawing(repository: Repository, setup: Setup, seed: string, progress: Progress) {
  const { chart, files, render, install } = repository
  const random = (purpose: string) => seeded(`${seed} ${chart} ${purpose}`)
  const [base, again] = [await render([]), await render([])]
  const objects = base && objectsOf(base)
  if (!base || !again || !objects || !(await isAccepted(objects)))
    throw new Error(`Helm or the API server refuses ${chart} with its working values.`)
  const lines = base.split('\n')
  mustShareNothing(chart, lines, setup)

  // What is random in each render is blanked, by its key.
  const keyOf = (line: string) => line.slice(0, line.indexOf(': ') + 1)
  const volatile = new Set(again.split('\n').flatMap((line, at) => (line === lines[at] ? [] : keyOf(line) || [])))
  const steady = (text: string) =>
    objectsOf(text.replace(/.+/g, (line) => (volatile.has(keyOf(line)) ? `${keyOf(line)} x` : line)))
  const essenceOf = (text: string) =>
    JSON.stringify(
      steady(text)?.filter(({ kind = '' }) => !IDLE_KIND.test(kind)),
      (key, value) => (IDLE_FIELD.test(key) ? undefined : value),
    )
  const essence = essenceOf(base)

  async function drawPool(base: string) {
    const pool: Harmless[] = []
    let last = JSON.stringify(steady(base))
    for (const { most, candidates } of drawHarmless(files, random('harmless'))) {
      const full = pool.length + most
      for (const candidate of candidates.slice(0, 5 * most)) {
        if (pool.length === full || pool.some((other) => touch(other, candidate))) continue
        const rendered = await render([...pool, candidate])
        const now = rendered && JSON.stringify(steady(rendered))
        if (!now || (candidate.alters && now === last)) continue
        pool.push(candidate)
        last = now
      }
    }
    return pool
  }

  /** Gives `kept` and as many of `more` as pass with it, halving on a failure. */
  async function sift(kept: Harmless[], more: Harmless[]): Promise<Harmless[]> {
    const all = [...kept, ...more]
    const { report } = await install('harmless', all, [])
    if (report?.result === 'passed') return all
    note(`${chart} does not pass with ${all.length} changes meant to be harmless: ${reasonOf(report)}`)
    const half = more.length >> 1
    return half ? sift(await sift(kept, more.slice(0, half)), more.slice(half)) : kept
  }

  if (!progress.pool) {
    const [{ report }, candidates] = await Promise.all([install('working', [], []), drawPool(base)])
    if (report?.result !== 'passed')
      throw new Error(`${chart} does not pass with its working values: ${reasonOf(report)}`)
    progress.pool = await sift([], candidates)
  }
  progress.sorts ??= {}
  const { pool, tried, sorts } = progress

  async function sortOf(change: Change) {
    const rendered = await render([change])
    if (!rendered) return 'refused'
    const objects = objectsOf(rendered)
    if (!objects || !isFair(lines, rendered.split('\n')) || essenceOf(rendered) === essence) return 'idle'
    return (await isAccepted(objects)) ? 'accepted' : 'refused'
  }

  async function failureOf(name: string, { breaking, harmless }: PullRequest) {
    const run = async (folder: string, changes: Change[]) => (await install(folder, changes, ['--stability=3s'])).report
    const report = await run(name, [breaking, ...harmless])
    if (report?.result !== 'failed') return undefined
    if (report.runs[0]?.ending === 'deadline') {
      // A busy machine fails a sound release in this way too, so it must fail again beside one that passes.
      const [broken, sound] = await Promise.all([run(name, [breaking, ...harmless]), run(`${name}-undone`, harmless)])
      if (broken?.result !== 'failed' || sound?.result !== 'passed') return undefined
    }
    return report.runs[0]?.findings[0]?.title ?? reasonOf(report)
  }

  const queues = [drawInValues(files, random('values')), drawInChart(files, base, random('chart'))]
  const offset = Math.floor(random('offset').next() * 12)

  /**
   * Draws until a change breaks the release. Rounds take from the values and the chart in turn, and from the other once
   * one has run out. One in six is to be refused at once.
   */
  return async function draw(round: number, isStopped: () => boolean): Promise<Drawn | undefined> {
    const refused = round % 6 === offset >> 1
    for (const queue of (round + offset) % 2 ? queues.toReversed() : queues) {
      const own = refused ? [...queue] : queue
      for (let breaking = own.shift(); breaking && !isStopped(); breaking = own.shift()) {
        const name = `${breaking.file}-${breaking.line}-${breaking.kind}`.replace(/\W+/g, '-')
        const { harmless } = hide(breaking, pool, random(name))
        if (tried.includes(name) || harmless.length < 3) continue
        sorts[name] ??= await sortOf(breaking)
        if (sorts[name] !== (refused ? 'refused' : 'accepted')) continue
        const failure = await failureOf(`draws/${name}`, { breaking, harmless })
        tried.push(name)
        if (failure) return { chart, round, refused, failure, breaking, harmless }
      }
    }
    return undefined
  }
}
