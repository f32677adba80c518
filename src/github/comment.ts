import { renderComment } from '../report/comment.ts'
import type { RedactedReport } from '../report/redacted-report.ts'
import { PER_PAGE } from './client.ts'
import type { Job, PullRequest } from './job.ts'
import { digestOf, ownOf, withMark } from './marks.ts'

/** Keeps the step's one comment true. A run that passes makes none. */
export async function keepComment(account: RedactedReport, { number, head }: PullRequest, job: Job): Promise<void> {
  const { octokit, repository, runId, progress } = job
  const { issues } = octokit.rest
  const key = digestOf(job.step)
  const body = withMark({ key, run: runId, commit: head }, renderComment(account, job.links, job.name, head))
  const where = { ...repository, issue_number: number }
  const all = await octokit.paginate(issues.listComments, { ...where, ...PER_PAGE })
  const earlier = (await ownOf(all, octokit)).filter(({ mark }) => mark.key === key)

  if (earlier.length === 0 && account.report.result !== 'passed')
    progress(`Commented: ${(await issues.createComment({ ...where, body })).data.html_url}`)
  for (const { id, mark, html_url: url, body: before } of earlier) {
    if (mark.commit !== head && Number(mark.run) > Number(runId))
      progress(`Left as it is, being of a later push: ${url}`)
    else if (before !== body) {
      await issues.updateComment({ ...repository, comment_id: id, body })
      progress(`Updated the comment: ${url}`)
    }
  }
}
