import type { InHead } from '../model/finding.ts'
import { messageOf } from '../model/problem.ts'
import { legOf } from '../plan/leg.ts'
import type { Redactor } from '../redact/redactor.ts'
import type { RedactedReport } from '../report/redacted-report.ts'
import type { Links } from '../report/summary/page.ts'
import type { Host } from '../system/host.ts'
import { headLinesOf } from './pull-request-lines.ts'
import type { Session } from './session.ts'

/** It never rejects, and gives the warning if there is one. `inHead` is found if it is not given. */
export type TellGitHub = (
  account: RedactedReport,
  session: Session,
  host: Host,
  inHead?: InHead,
) => Promise<string | undefined>

/** Takes the token out of the inputs, so that nothing but `github/` ever has it. */
export function withoutToken(
  { 'github-token': given = '', ...inputs }: Record<string, string>,
  redactor: Redactor,
): { inputs: Record<string, string>; tellGitHub: TellGitHub } {
  const token = given.trim()
  if (token) redactor.add(token)
  const tellGitHub: TellGitHub = async (account, { plan }, host, known) => {
    const { env, progress, signal } = host
    // A cancelled run says nothing of the chart, and is most often making way for the next push.
    if (signal.aborted) return undefined
    if (!token) return plan?.issue ? 'No issue was kept: `issue` needs `github-token`, which is empty.' : undefined
    // A reusable workflow cannot see its caller's matrix, which is most often one of charts.
    const subject = [inputs.chart?.replace(/\d+\.\d+\.\d+.*/s, ''), inputs.plan].map((it) => it?.trim() || undefined)
    const share = [inputs.leg, inputs.shard, inputs.run].map((it) => it?.replace(/\s/g, '') || undefined)
    const inHead = known ?? (await headLinesOf(account.report, plan, host))
    const options = { token, env, progress, signal, inHead, links: linksOf(env), issue: plan?.issue ?? false }
    // Loading @actions/github parses the event file: it throws on a broken one, and prints a line for a missing one.
    return import('../github/github.ts')
      .then(({ postToGitHub }) => postToGitHub(account, { ...options, leg: [legOf(inputs), ...subject], share }))
      .catch((error) => `Nothing was posted to GitHub: ${messageOf(error)}`)
  }
  return { inputs, tellGitHub }
}

export function linksOf(env: NodeJS.ProcessEnv): Links {
  const url = (repository: string | undefined, ...path: (string | undefined)[]) =>
    [env.GITHUB_SERVER_URL, repository, ...path].every(Boolean)
      ? [env.GITHUB_SERVER_URL, repository, ...path].join('/')
      : undefined
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) > 1 ? ['attempts', env.GITHUB_RUN_ATTEMPT] : []
  return {
    blobUrl: url(env.GITHUB_REPOSITORY, 'blob', env.GITHUB_SHA),
    docsUrl: url(env.GITHUB_ACTION_REPOSITORY, 'blob', env.GITHUB_ACTION_REF, 'docs'),
    runUrl: url(env.GITHUB_REPOSITORY, 'actions/runs', env.GITHUB_RUN_ID, ...attempt),
  }
}
