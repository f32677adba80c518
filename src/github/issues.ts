import { renderIssue, renderIssueNews } from '../report/comment.ts'
import { faultKeysOf, isJudged } from '../report/compare.ts'
import { onlyRuns, type RedactedReport } from '../report/redacted-report.ts'
import { PER_PAGE } from './client.ts'
import { forEach } from './failure.ts'
import type { Job } from './job.ts'
import { digestOf, ownOf, withMark } from './marks.ts'

/** Keeps one open issue for each run that fails. A run that could not be judged changes nothing. */
export async function keepIssues(account: RedactedReport, job: Job): Promise<void> {
  const { octokit, repository, progress } = job
  const { issues } = octokit.rest
  const { report } = account
  const releases = Map.groupBy(report.runs, ({ id }) => id)
  if (releases.size === 0) return
  // Not by a label, which GitHub silently drops for some tokens, and which people remove.
  const all = await octokit.paginate(issues.listForRepo, { ...repository, state: 'open', ...PER_PAGE })
  const own = await ownOf(
    all.filter((it) => !it.pull_request),
    octokit,
  )
  const open = Map.groupBy(own, ({ mark }) => mark.key)

  await forEach(releases, async ([id, runs]) => {
    const key = digestOf(job.step, id)
    const failed = runs.filter(({ result }) => result === 'failed')
    const cause = digestOf(faultKeysOf(failed))
    const content = () => {
      const { title, body } = renderIssue(onlyRuns(account, runs), job.links, job.name)
      return { title, body: withMark({ key, cause }, body) }
    }
    if (failed.length > 0 && !open.has(key))
      return progress(`Opened an issue: ${(await issues.create({ ...repository, ...content() })).data.html_url}`)

    for (const { number, mark, html_url: url } of isJudged(report, runs) ? (open.get(key) ?? []) : []) {
      if (failed.length > 0 && mark.cause === cause) continue
      const where = { ...repository, issue_number: number }
      await issues.update({
        ...where,
        ...(failed.length > 0 ? content() : { state: 'closed', state_reason: 'completed' }),
      })
      progress(`${failed.length > 0 ? 'Updated' : 'Closed'} the issue: ${url}`)
      // An edit notifies nobody. This comes second, so that no later run says it again.
      await issues.createComment({ ...where, body: renderIssueNews(onlyRuns(account, runs), job.links, job.name) })
    }
  })
}
