// A `pull_request` run checks out a trial merge, while GitHub counts the lines of annotations and suggestions in the head.
import { join } from 'node:path'
import type { InHead, Location } from '../model/finding.ts'
import type { Plan } from '../model/plan.ts'
import type { Report } from '../model/report.ts'
import { trialMergeOf } from '../plan/git/base.ts'
import { repositoryFileOf } from '../report/wording.ts'
import { findCommit } from '../system/git/history.ts'
import { changedFiles, commitOf } from '../system/git/repository.ts'
import type { Host } from '../system/host.ts'
import { type Hunk, hunksOf, lineBefore, linesOf } from '../system/line-diff.ts'
import { readText } from '../system/text.ts'
import { findCheckout } from './checkout.ts'

const FETCH_MS = 15_000

const stay: InHead = (location) => location

/** Gives the places of a report as the head of the pull request has them. If that cannot be had, they stay. */
export function headLinesOf(report: Report, plan: Plan | undefined, host: Host): Promise<InHead> {
  return findMove(report, plan, host).catch(() => stay)
}

async function findMove(report: Report, plan: Plan | undefined, host: Host): Promise<InHead> {
  const patches = report.runs.flatMap(({ findings }) => findings.flatMap(({ patch }) => patch ?? []))
  const files = new Set<string>()
  moved(report, (location) => {
    const file = repositoryFileOf(location)
    if (file) files.add(file)
    return location
  })
  if (files.size === 0 || !host.env.GITHUB_EVENT_PATH) return stay
  const git = await findCheckout(plan, { ...host, signal: AbortSignal.timeout(FETCH_MS) })
  const merge = git && (await trialMergeOf(git, host.env))
  if (!git || !merge) return stay
  // A cancelled step has no time for a fetch.
  const head = host.signal.aborted
    ? await commitOf(git, merge.head)
    : (await findCommit(git, plan?.base?.remote ?? 'origin', merge.head)).commit
  if (!head) return stay

  const moves = new Map<string | undefined, { file: string; hunks: Hunk[] }>()
  for (const { from, to } of await changedFiles(git, head)) {
    if (!from || !to || !(files.has(to) || patches.some((patch) => patch.includes(to)))) continue
    const { stdout } = await git.run('cat-file', 'blob', `${head}:${from}`)
    moves.set(to, { file: from, hunks: hunksOf(linesOf(stdout), linesOf(readText(join(git.root, to)))) })
  }
  return (location) => {
    const { file = location.file, hunks = [] } = moves.get(location.file) ?? {}
    const [line, endLine] = [location.line, location.endLine].map((it) => it && lineBefore(hunks, it))
    return { ...location, file, line, endLine }
  }
}

export function moved(report: Report, move: InHead): Report {
  const located = <Item extends { location?: Location }>(item: Item) => ({
    ...item,
    location: item.location && move(item.location),
  })
  const runs = report.runs.map((run) => ({
    ...run,
    findings: run.findings.map((it) => ({
      ...it,
      locations: it.locations.map(move),
      changes: it.changes?.map(located),
    })),
  }))
  return { ...report, runs, errors: report.errors.map(located) }
}
