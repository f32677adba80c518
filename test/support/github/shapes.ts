import * as v from 'valibot'

/** An answer other than success. With `violation`, a client that follows GitHub's documentation never gets it. */
export class Refusal extends Error {
  constructor(status: number, message: string, { errors = undefined, headers = {}, violation = false } = {}) {
    super(message)
    Object.assign(this, { status, errors, headers, violation })
  }
}

export function invalid(resource: string, field: string, message: string) {
  const errors = [{ resource, code: 'custom', field, message: `${field} ${message}` }]
  return new Refusal(422, 'Validation Failed', { errors, violation: true })
}

/** Reviews give their errors as sentences, where the other routes give objects. */
export const unprocessable = (...errors: string[]) =>
  new Refusal(422, 'Unprocessable Entity', { errors, violation: true })

export function parse(shape, input, resource: string) {
  const result = v.safeParse(shape, input)
  if (result.success) return result.output
  const [issue] = result.issues
  const field = v.getDotPath(issue) ?? 'data'
  if (issue.type !== 'check')
    throw new Refusal(422, `Invalid request.\n\nFor '${field}': ${issue.message}.`, { violation: true })
  throw resource === 'PullRequestReview'
    ? unprocessable(`Body ${issue.message}`)
    : invalid(resource, field, issue.message)
}

const upTo = (limit: number) =>
  v.pipe(
    v.string(),
    v.check((text) => [...text].length <= limit, `is too long (maximum is ${limit} characters)`),
  )
const filled = v.check((text: string) => text.trim() !== '', "can't be blank")
const text = upTo(65_536)
const body = v.pipe(text, filled)
const title = v.pipe(upTo(256), filled, v.trim())
const line = v.pipe(v.number(), v.integer(), v.minValue(1))
const sha = v.pipe(v.string(), v.regex(/^[0-9a-f]{40}$/))
const oneOf = (...words: string[]) => v.optional(v.picklist(words))
const labels = v.optional(v.array(v.pipe(upTo(50), filled)))
const thread = {
  body,
  path: v.string(),
  line,
  side: oneOf('LEFT', 'RIGHT'),
  start_line: v.optional(line),
  start_side: oneOf('LEFT', 'RIGHT'),
}

export const COMMENT = v.strictObject({ body })
export const REVIEW_COMMENT = v.strictObject({ ...thread, commit_id: sha, subject_type: oneOf('line') })
export const REVIEW = v.strictObject({
  commit_id: v.optional(sha),
  body: v.optional(text),
  event: oneOf('APPROVE', 'REQUEST_CHANGES', 'COMMENT'),
  comments: v.optional(v.array(v.strictObject(thread)), []),
})
export const NEW_ISSUE = v.strictObject({ title, body: v.optional(text), labels })
export const ISSUE_CHANGE = v.strictObject({
  title: v.optional(title),
  body: v.nullish(text),
  labels,
  state: oneOf('open', 'closed'),
  state_reason: v.nullish(v.picklist(['completed', 'not_planned', 'duplicate', 'reopened'])),
})

const count = v.optional(v.pipe(v.string(), v.regex(/^[1-9]\d*$/), v.transform(Number)))
const paged = { page: count, per_page: count }
const since = v.optional(v.pipe(v.string(), v.isoTimestamp()))
const direction = oneOf('asc', 'desc')

export const NO_QUERY = v.strictObject({})
export const FILES_QUERY = v.strictObject(paged)
export const COMMENTS_QUERY = v.strictObject({ ...paged, since })
export const REVIEW_COMMENTS_QUERY = v.strictObject({ ...paged, since, direction, sort: oneOf('created', 'updated') })
export const ISSUES_QUERY = v.strictObject({
  ...paged,
  since,
  direction,
  sort: oneOf('created', 'updated', 'comments'),
  state: oneOf('open', 'closed', 'all'),
  creator: v.optional(v.string()),
  labels: v.optional(v.string()),
})
