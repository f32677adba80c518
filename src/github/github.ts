import type { InHead } from '../model/finding.ts'
import type { Progress } from '../model/progress.ts'
import type { RedactedReport } from '../report/redacted-report.ts'
import type { Links } from '../report/summary/page.ts'
import { readEvent } from '../system/github-event.ts'
import { createClient } from './client.ts'
import { keepComment } from './comment.ts'
import { causeOf, type Need } from './failure.ts'
import { keepIssues } from './issues.ts'
import type { Job } from './job.ts'
import { suggestPatches } from './suggestions.ts'

export interface PostOptions {
  token: string
  env: NodeJS.ProcessEnv
  issue: boolean
  /** What tells this step from its like in other legs and other calls of its workflow. */
  leg: readonly unknown[]
  /** Which share of the runs it has. Each share has a comment, while an issue follows its run from share to share. */
  share: readonly unknown[]
  links: Links
  inHead: InHead
  progress: Progress
  signal: AbortSignal
}

/** Tells the pull request, or else keeps the issues. Gives the one warning, if something could not be done. */
export async function postToGitHub(account: RedactedReport, options: PostOptions): Promise<string | undefined> {
  const { env, links, progress } = options
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? []
  if (!owner || !repo) return 'Nothing was posted to GitHub: GITHUB_REPOSITORY is not set, as it is in a workflow.'
  const event = readEvent(env)
  const step = [
    env.GITHUB_WORKFLOW_REF?.replace(/@refs\/.*/s, '') ?? env.GITHUB_WORKFLOW,
    env.GITHUB_JOB,
    env.GITHUB_ACTION,
  ]
  const leg = account.report.leg ? ` (${account.report.leg})` : ''
  const jobOf = (more: readonly unknown[]): Job => ({
    octokit: createClient(options.token, env.GITHUB_API_URL, options.signal),
    repository: { owner, repo },
    step: [...step, ...options.leg, ...more],
    name: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(' / ') + leg,
    runId: env.GITHUB_RUN_ID,
    links,
    progress,
  })
  const attempt = (what: string, need: Need, work: Promise<unknown>) =>
    work.then(
      () => undefined,
      (error) => (options.signal.aborted ? undefined : `${what}: ${causeOf(error, need)}`),
    )

  const { number = event.number, head } = event.pull_request ?? {}
  if (event.pull_request && number) {
    const [job, pull] = [jobOf(options.share), { number, head: head?.sha }]
    const source = head?.repo?.full_name
    const fromFork = env.GITHUB_EVENT_NAME !== 'pull_request_target' && !!source && source !== env.GITHUB_REPOSITORY
    const need = { permission: 'pull-requests', fromFork } as const
    return (
      (await attempt('The comment on the pull request could not be kept', need, keepComment(account, pull, job))) ??
      attempt('A patch could not be suggested', need, suggestPatches(account, pull, job, options.inHead))
    )
  }
  // What is proposed neither breaks a branch nor mends it.
  if (!options.issue || event.pull_request || event.merge_group) return undefined
  return attempt('The issues could not be kept', { permission: 'issues' }, keepIssues(account, jobOf([env.GITHUB_REF])))
}
