import { setTimeout as sleep } from 'node:timers/promises'
import { getOctokit } from '@actions/github'
import { retry } from '../system/retry.ts'

export type Octokit = ReturnType<typeof getOctokit>

/** What Octokit throws. With no `response`, GitHub was not reached. */
export interface RequestFailure extends Error {
  response?: { status: number; headers: Record<string, string | undefined>; data?: unknown }
}

export const ANSWER_MS = 15_000
export const PER_PAGE = { per_page: 100 }

/** GitHub takes 80 new items a minute. */
const UNPACED_WRITES = 20
const PACE_MS = 1000

/** A POST is never sent twice: one that got no answer, or a 502, may have been carried out. */
export function createClient(token: string, baseUrl: string | undefined, signal: AbortSignal): Octokit {
  const octokit = getOctokit(token, {
    userAgent: 'helm-verify',
    ...(baseUrl && { baseUrl: baseUrl.replace(/\/$/, '') }),
  })
  let writes = 0
  octokit.hook.wrap('request', async (send, options) => {
    if (options.method !== 'GET' && ++writes > UNPACED_WRITES) await sleep(PACE_MS, undefined, { signal })
    const timeout = AbortSignal.timeout(ANSWER_MS)
    // The hook within this one was bound to `options`, and is not given a copy.
    options.request = { ...options.request, signal: AbortSignal.any([signal, timeout]) }
    const mayPass = ({ response }: RequestFailure) => !timeout.aborted && (response?.status ?? 500) >= 500
    async function attempt() {
      const answer = await send(options)
      // Octokit gives text for a body that was cut off, and its paging would take that for the end of a list.
      if (options.method !== 'GET' || typeof answer.data === 'object') return answer
      throw timeout.reason ?? new Error("an answer of GitHub's API was cut off")
    }
    return retry(attempt, {
      attempts: options.method === 'POST' ? 1 : 3,
      pauseMs: (error, failures) => (mayPass(error as RequestFailure) ? 250 * 3 ** (failures - 1) : undefined),
      signal,
    })
  })
  return octokit
}
