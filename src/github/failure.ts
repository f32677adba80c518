import { messageOf } from '../model/problem.ts'
import { shortened } from '../model/words.ts'
import { ANSWER_MS, type RequestFailure } from './client.ts'

export interface Need {
  permission: 'pull-requests' | 'issues'
  fromFork?: boolean
}

/** Why a request failed, as a clause. */
export function causeOf(error: unknown, { permission, fromFork }: Need): string {
  const { response, cause, name } = error as RequestFailure
  if (!response) {
    if ([name, (cause as Error | undefined)?.name].includes('TimeoutError'))
      return `GitHub's API did not answer within ${ANSWER_MS / 1000} s.`
    return name === 'HttpError' ? `GitHub's API could not be reached: ${messageOf(error)}.` : `${messageOf(error)}.`
  }
  const { status, headers, data } = response
  // A server that is down answers with a page of HTML.
  const said = typeof data === 'object' ? `: ${shortened(messageOf(error).replace(/ - https?:\S+$/, ''), 300)}` : ''
  const answer = `(HTTP ${status}${said})`
  if (status >= 500) return `GitHub's API is down or failing ${answer}.`
  const isSpent = headers['x-ratelimit-remaining'] === '0'
  if (status === 429 || (status === 403 && (isSpent || headers['retry-after'] || /rate limit/i.test(said)))) {
    const reset = new Date(Number(headers['x-ratelimit-reset']) * 1000).toJSON()
    return `the token has reached GitHub's rate limit${isSpent && reset ? `, until ${reset}` : ''} ${answer}.`
  }
  if (status === 401) return `\`github-token\` is wrong or has expired ${answer}.`
  if (status === 410) return `the repository has issues switched off ${answer}.`
  if (status === 404) return `the token cannot see it, and needs \`${permission}: write\` on this repository ${answer}.`
  if (status !== 403 || isLocked(error)) return `GitHub refused it ${answer}.`
  return fromFork
    ? `a pull request from a fork gets a read-only token ${answer}.`
    : `the token lacks a permission. Give the job \`permissions: ${permission}: write\` ${answer}.`
}

function isLocked(error: unknown): boolean {
  return /\blocked\b/.test(messageOf(error))
}

/** Goes on past an item that GitHub refuses, but not past what would stop every one. Throws the first failure. */
export async function forEach<Item>(items: Iterable<Item>, work: (item: Item) => Promise<unknown>): Promise<void> {
  const failures: unknown[] = []
  for (const item of items) {
    try {
      await work(item)
    } catch (error) {
      failures.push(error)
      if (![404, 422].includes((error as RequestFailure).response?.status ?? 0) && !isLocked(error)) break
    }
  }
  if (failures.length > 0) throw failures[0]
}
