// What is posted on GitHub: the summary's own blocks, without the evidence, in far less room.
import type { Finding } from '../model/finding.ts'
import { shortened } from '../model/words.ts'
import { causesOf, faultsOf } from './faults.ts'
import { blocks, code, fence, link, list, prose } from './markdown.ts'
import { oneLine } from './plain.ts'
import type { RedactedReport } from './redacted-report.ts'
import type { Links } from './summary/page.ts'
import { COMMENT_ROOMS } from './summary/room.ts'
import { verdictBlocks } from './summary.ts'
import { patchCaptionOf, runNames } from './wording.ts'

/** GitHub takes 65,536 characters, and 256 for a title. The rest is for the mark. */
const LONGEST_BODY = 65_000
const LONGEST_TITLE = 250

function footerOf({ runUrl }: Links, job: string, commit: string | undefined): string {
  const facts = ['helm-verify', prose(job, 300), commit && code(commit.slice(0, 7))]
  return `<sub>${[...facts, runUrl && link('Summary, logs and events', runUrl)].filter(Boolean).join(' · ')}</sub>`
}

/** `job` names who speaks, and `commit` what it speaks of. */
export function renderComment(account: RedactedReport, links: Links, job: string, commit?: string): string {
  const faults = faultsOf(account.report)
  let body = ''
  for (const room of COMMENT_ROOMS) {
    const page = { ...links, report: account.report, room, isPosted: true }
    // Bots such as Prow obey a line that starts with a slash, even inside a fence.
    body = blocks(verdictBlocks(account, faults, page), footerOf(links, job, commit)).replace(/^\//gm, '\u200b/')
    if (body.length <= LONGEST_BODY) break
  }
  return body
}

/** Undefined when these lines cannot be shown exactly as they are to be committed. */
export function renderSuggestion(finding: Finding, lines: readonly string[], part: number, parts: number) {
  // A block with no line deletes, where one with an empty line would leave that.
  const block = lines.length > 0 ? fence(lines, 'suggestion') : '```suggestion\n```'
  const batch = parts > 1 ? ` This is part ${part} of ${parts}: commit them together.` : ''
  const body = blocks(
    `**${prose(finding.title)}**`,
    prose(finding.conclusion ?? ''),
    block,
    `<sub>${patchCaptionOf(finding)}${batch}</sub>`,
  )
  return block.includes(`\n${lines.join('\n')}`) && body.length <= LONGEST_BODY ? body : undefined
}

/** For a report of one failing release. A title has no code spans, so it holds nothing that a pod wrote. */
export function renderIssue(account: RedactedReport, links: Links, job: string): { title: string; body: string } {
  const { runs, leg, commit } = account.report
  const [cause] = runs.flatMap(causesOf)
  const why = cause ? `: ${[cause.rule, cause.resource].filter(Boolean).join(' in ')}` : ''
  const title = oneLine(`${runs[0]?.id}${leg ? ` (${leg})` : ''} fails${why}`).replace(
    /[@#]|(?<=GH)(?=-\d)/gi,
    '$&\u200b',
  )
  return { title: shortened(title, LONGEST_TITLE), body: renderComment(account, links, job, commit) }
}

/** The comment that goes with an issue's update or its closing. */
export function renderIssueNews({ report }: RedactedReport, links: Links, job: string): string {
  const causes = faultsOf(report).causes.map(({ finding, runs }) =>
    prose(report.merged ? `${finding.title}, in ${runNames(runs)}` : finding.title),
  )
  const news = report.result === 'passed' ? ['✅ It passes again.'] : ['❌ It now fails for this:', list(causes, 5)]
  return blocks(news, footerOf(links, job, report.commit))
}
