import { messageOf } from '../model/problem.ts'
import { ApiError } from './api.ts'
import type { Timing } from './timing.ts'

/** The body of the API server's errors, also sent as the object of a watch's ERROR event. */
export interface Status {
  code?: number
  message?: string
  details?: { name?: string; retryAfterSeconds?: number }
}

interface Particulars {
  retryAfterSeconds?: number
  /** The error is about one named object, and not about the route to it. */
  named?: boolean
  /** Trying again cannot help, as with a certificate that is not trusted. */
  permanent?: boolean
  /** No connection could be made. */
  unreached?: boolean
}

export class Failure extends ApiError {
  readonly particulars: Particulars

  constructor(message: string, status?: number, particulars: Particulars = {}) {
    super(message, status)
    this.particulars = particulars
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error
  // A host with several addresses fails with one error for each, and no message of its own.
  return new Failure(messageOf(error instanceof AggregateError ? error.errors[0] : error))
}

export function statusFailure({ code = 500, message, details }: Status): Failure {
  return new Failure(message || `the API server answered ${code}`, code, {
    retryAfterSeconds: details?.retryAfterSeconds,
    named: Boolean(details?.name),
  })
}

/** Proxies, and the server's own throttling, answer with plain text or HTML in place of a Status. */
export function responseFailure(code: number, body: string, retryAfter: string | undefined): Failure {
  const status = parseStatus(body)
  const text = body.replace(/\s+/g, ' ').trim().slice(0, 200)
  return statusFailure({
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

/** The network or the server is in trouble, and the request itself may be fine. */
export function isTransient({ status, particulars }: Failure): boolean {
  return !particulars.permanent && (status === undefined || status === 408 || status === 429 || status >= 500)
}

/** The first retry comes at once, unless the server asked for a pause. Jitter keeps the watches out of step. */
export function backoff(failure: Failure, failuresInARow: number, timing: Timing): number {
  const asked = Math.min((failure.particulars.retryAfterSeconds ?? 0) * 1000, timing.longestRetryAfter)
  if (failuresInARow === 1 && failure.status === undefined) return 0
  const own = Math.min(timing.firstBackoff * 2 ** (failuresInARow - 1), timing.longestBackoff)
  return asked + own * (0.5 + Math.random() / 2)
}
