import { renderComment } from '../report/comment.ts'
import type { RedactedReport } from '../report/redacted-report.ts'
import { PER_PAGE } from './client.ts'
import type { Job, PullRequest } from './job.ts'
import { digestOf, ownOf, withMark } from './marks.ts'

const OVERTAKEN = '> This is about an earlier commit. The checks have the result of the latest.\n\n'

/** Keeps the step's one comment true. A run that passes makes none. */
export async function keepComment(account: RedactedReport, { number, head }: PullRequest, job: Job): Promise<void> {
  const { octokit, repository, runId, progress } = job
  const { issues, pulls } = octokit.rest
  const key = digestOf(job.step)
  const text = renderComment(account, job.links, job.name, head)
  const marked = (notice: string) => withMark({ key, run: runId, commit: head }, notice + text)
  const where = { ...repository, issue_number: number }
  const all = await octokit.paginate(issues.listComments, { ...where, ...PER_PAGE })
  const earlier = (await ownOf(all, octokit)).filter(({ mark }) => mark.key === key)

  if (earlier.length === 0 && account.report.result !== 'passed') {
    // The run of a later push may have passed without a word. Or there is none, as after the push of a bot.
    const { data: pull } = await pulls.get({ ...repository, pull_number: number })
    const made = await issues.createComment({ ...where, body: marked(head && pull.head.sha !== head ? OVERTAKEN : '') })
    progress(`Commented: ${made.data.html_url}`)
  }
  const body = marked('')
  for (const { id, mark, html_url: url, body: before } of earlier) {
    if (mark.commit !== head && Number(mark.run) > Number(runId))
      progress(`Left as it is, being of a later push: ${url}`)
    else if (before !== body) {
      await issues.updateComment({ ...repository, comment_id: id, body })
      progress(`Updated the comment: ${url}`)
    }
  }
}
