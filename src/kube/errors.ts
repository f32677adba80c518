import { messageOf } from '../model/problem.ts'
import { ApiError } from './api.ts'
import type { Timing } from './timing.ts'

/** The body of the API server's errors, also sent as the object of a watch's ERROR event. */
export interface Status {
  code?: number
  message?: string
  details?: { name?: string; retryAfterSeconds?: number }
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error
  // A host with several addresses fails with one error for each, and no message of its own.
  return new ApiError(messageOf(error instanceof AggregateError ? error.errors[0] : error))
}

export function statusError({ code = 500, message, details }: Status): ApiError {
  return new ApiError(message || `the API server answered ${code}`, code, {
    retryAfterSeconds: details?.retryAfterSeconds,
    named: Boolean(details?.name),
  })
}

/** Proxies, and the server's own throttling, answer with plain text or HTML in place of a Status. */
export function responseError(code: number, body: string, retryAfter: string | undefined): ApiError {
  const status = parseStatus(body)
  const text = body.replace(/\s+/g, ' ').trim().slice(0, 200)
  return statusError({
    code,
    message: status ? status.message : text && `the API server answered ${code}: ${text}`,
    details: { ...status?.details, retryAfterSeconds: Number(retryAfter) || status?.details?.retryAfterSeconds },
  })
}

function parseStatus(body: string): Status | undefined {
  try {
    const parsed = JSON.parse(body)
    return typeof parsed?.message === 'string' ? parsed : undefined
  } catch {
    return undefined
  }
}

/** The first retry comes at once, unless the server asked for a pause. Jitter keeps the watches out of step. */
export function backoff(failure: ApiError, failuresInARow: number, timing: Timing): number {
  const asked = Math.min((failure.details.retryAfterSeconds ?? 0) * 1000, timing.longestRetryAfter)
  if (failuresInARow === 1 && failure.status === undefined) return 0
  const own = Math.min(timing.firstBackoff * 2 ** (failuresInARow - 1), timing.longestBackoff)
  return asked + own * (0.5 + Math.random() / 2)
}
