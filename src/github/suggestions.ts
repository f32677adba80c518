import type { InHead } from '../model/finding.ts'
import { renderSuggestion } from '../report/comment.ts'
import { faultsOf } from '../report/faults.ts'
import type { RedactedReport } from '../report/redacted-report.ts'
import { PER_PAGE } from './client.ts'
import { forEach } from './failure.ts'
import type { Job, PullRequest } from './job.ts'
import { digestOf, ownOf, withMark } from './marks.ts'
import { type Replacement, replacementsOf } from './replacements.ts'

/** Each is a notification. */
const MOST_SUGGESTIONS = 10

type Suggestion = Replacement & { key: string; end: number; body: string }

/** The likeliest cause first. Of two patches for the same line only the first can be committed. */
function suggestionsOf({ report }: RedactedReport, replacementsFor: (patch: string) => Replacement[]): Suggestion[] {
  const { causes, warnings } = faultsOf(report)
  const chosen: Suggestion[] = []
  for (const { finding } of [...causes, ...warnings]) {
    const replacements = finding.patch ? replacementsFor(finding.patch) : []
    const parts = replacements.flatMap((it, index) => {
      const body = renderSuggestion(finding, it.after, index + 1, replacements.length)
      const key = digestOf(it.path, it.before, it.after)
      return body ? { ...it, key, end: it.start + it.before.length - 1, body: withMark({ key }, body) } : []
    })
    const isFree = parts.every((a) => chosen.every((b) => a.path !== b.path || a.end < b.start || b.end < a.start))
    if (isFree && parts.length === replacements.length && chosen.length + parts.length <= MOST_SUGGESTIONS)
      chosen.push(...parts)
  }
  return chosen
}

/** Each is a review comment of its own: a review posts nothing if one line is refused, and cannot be taken back. */
export async function suggestPatches(account: RedactedReport, pull: PullRequest, job: Job, inHead: InHead) {
  const { octokit, repository, progress } = job
  const { pulls } = octokit.rest
  const { result, runs } = account.report
  if (result === 'passed' || !pull.head || !runs.some(({ findings }) => findings.some(({ patch }) => patch))) return
  const where = { ...repository, pull_number: pull.number }
  const files = await octokit.paginate(pulls.listFiles, { ...where, ...PER_PAGE })
  const diffs = new Map(files.map(({ filename, patch }) => [filename, patch]))
  const wanted = suggestionsOf(account, (patch) => replacementsOf(patch, diffs, inHead))
  // After another push the diff is no longer that of our commit.
  if (wanted.length === 0 || (await pulls.get(where)).data.head.sha !== pull.head) return

  // One that a push has outdated has no line, and cannot be committed.
  const standing = async () =>
    (await ownOf(await octokit.paginate(pulls.listReviewComments, { ...where, ...PER_PAGE }), octokit)).filter(
      ({ line }) => line !== null,
    )
  const earlier = await standing()
  // The same correction may be due in several places of a file, and a push may have moved them.
  const missing = [...Map.groupBy(wanted, ({ key }) => key)].flatMap(([key, its]) => {
    const lines = earlier.flatMap(({ mark, line }) => (mark.key === key ? [line] : []))
    return its.filter(({ end }) => !lines.includes(end)).slice(0, Math.max(0, its.length - lines.length))
  })
  const made = new Set<number>()
  await forEach(missing, async ({ path, start, end, body }) => {
    const lines = {
      line: end,
      side: 'RIGHT',
      ...(start < end && { start_line: start, start_side: 'RIGHT' as const }),
    } as const
    const { data } = await pulls.createReviewComment({ ...where, commit_id: pull.head ?? '', path, body, ...lines })
    made.add(data.id)
    progress(`Suggested a change: ${data.html_url}`)
  })

  // Legs that end together have each seen none. Whoever came second takes its own back.
  const twins = Map.groupBy(made.size > 0 ? await standing() : [], ({ mark, line }) => `${mark.key} ${line}`)
  const surplus = [...twins.values()].flatMap((its) => its.sort((a, b) => a.id - b.id).slice(1))
  await forEach(
    surplus.filter(({ id }) => made.has(id)),
    ({ id }) => pulls.deleteReviewComment({ ...repository, comment_id: id }),
  )
}
