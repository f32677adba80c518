import { changedFiles, git, hunkAt } from './diff.ts'
import { account, now } from './repository.ts'
import * as shapes from './shapes.ts'

const { Refusal, invalid, parse, unprocessable } = shapes
const REVIEW_STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' }

/**
 * Answers one request with a status and a body; an array is a list that is still to be paged.
 * `path` is what follows the repository's name, and `api` is the repository's URL.
 */
export function route(repo, { method, path, query, body, caller, api }) {
  const id = Number(/\d+/.exec(path)?.[0])
  const user = caller.login

  function need(permission: string, level: string, accepted = [permission]) {
    if ([level, 'write'].includes(caller.permissions[permission])) return
    const header = accepted.map((name) => `${name.replace('-', '_')}=${level}`).join('; ')
    throw new Refusal(403, `Resource not accessible by ${caller.personal ? 'personal access token' : 'integration'}`, {
      headers: { 'x-accepted-github-permissions': header },
    })
  }

  function found(items, key: string, value = id) {
    const item = items.find((each) => each[key] === value)
    if (!item) throw new Refusal(404, 'Not Found')
    return item
  }

  function pull(level: string, number = id) {
    need('pull-requests', level)
    return found(repo.pulls, 'number', number)
  }

  function issuesOn() {
    if (!repo.hasIssues) throw new Refusal(410, 'Issues has been disabled in this repository.')
  }

  /** The header names both permissions, but only the one for this kind of conversation will do. */
  function conversation(level: string, number = id) {
    const item = found([...repo.issues, ...repo.pulls], 'number', number)
    need(item.head ? 'pull-requests' : 'issues', level, ['issues', 'pull-requests'])
    if (!item.head) issuesOn()
    return item
  }

  /** With push access, a token changes what other people wrote. */
  function editable(item) {
    if (item.user.login !== user && !caller.push) throw new Refusal(403, 'Must have admin rights to Repository.')
    return item
  }

  function comment() {
    const item = found(repo.comments, 'id')
    conversation('write', item.issue_number)
    return editable(item)
  }

  function reviewComment() {
    const item = found(repo.reviewComments, 'id')
    pull('write', item.pull_number)
    return editable(item)
  }

  const lockedOut = (item) => item.locked && !(caller.personal && caller.push)
  const change = (item, fields) => Object.assign(item, fields, { updated_at: now() })
  const remove = (list, item) => void list.splice(list.indexOf(item), 1)
  const recent = (items, since = '1970') => items.filter((item) => new Date(item.updated_at) >= new Date(since))
  const sorted = (items, sort = 'created', direction = 'asc') => {
    const key = (item) => (sort === 'comments' ? item.comments : Date.parse(item[`${sort}_at`]))
    return items.toSorted((a, b) => (key(a) - key(b) || a.id - b.id) * (direction === 'asc' ? 1 : -1))
  }

  const asComment = ({ issue_number, ...rest }) => ({ ...rest, issue_url: `${api}/issues/${issue_number}` })
  const asOfPull = ({ pull_number, ...rest }) => ({ ...rest, pull_request_url: `${api}/pulls/${pull_number}` })
  const asIssue = ({ checkout, base, head, ...rest }) => ({
    ...rest,
    url: `${api}/issues/${rest.number}`,
    comments: repo.comments.filter((each) => each.issue_number === rest.number).length,
    pull_request: head && { url: `${api}/pulls/${rest.number}`, html_url: rest.html_url },
  })

  /** Holds each thread to the diff at `commit_id`, and only then makes the review and its comments. */
  function review(target, { commit_id = target.head, ...fields }, threads, refuse) {
    const { number, checkout, base, head } = target
    if (lockedOut(target)) throw new Refusal(422, 'Unprocessable Entity', { errors: ['lock prevents review'] })
    if (
      repo.reviews.some((each) => each.pull_number === number && each.user.login === user && each.state === 'PENDING')
    )
      throw refuse('user_id', 'can only have one pending review per pull request')
    if (!git(checkout, 'rev-list', `${base}..${head}`).includes(commit_id))
      throw refuse('commit_id', 'is not part of the pull request')
    const files = changedFiles(checkout, base, commit_id)
    const placed = threads.map((thread) => {
      const { path, line, side = 'RIGHT', start_line, start_side } = thread
      const file = files.find((each) => each.filename === path)
      if (!file) throw refuse('path', 'is invalid')
      const end = hunkAt(file.patch ?? '', side, line)
      if (!end) throw refuse('line', 'must be part of the diff')
      if ((start_line === undefined) !== (start_side === undefined))
        throw refuse('start_side', 'must be given together with start_line')
      if (start_line !== undefined) {
        const start = hunkAt(file.patch, start_side, start_line)
        if (start?.header !== end.header) throw refuse('start_line', 'must be part of the same hunk as the line.')
        if (start.rows >= end.rows) throw refuse('start_line', 'must precede the end line.')
      }
      return { ...thread, user, commit_id, diff_hunk: end.text }
    })
    const made = repo.addReview(number, { ...fields, user, commit_id })
    return [made, placed.map((each) => repo.addReviewComment(number, { ...each, pull_request_review_id: made.id }))]
  }

  const reads = {
    '/pulls/N': [
      shapes.NO_QUERY,
      () => {
        const { checkout, base, head, ...rest } = pull('read')
        const changed_files = changedFiles(checkout, base, head).length
        return { ...rest, url: `${api}/pulls/${id}`, base: { sha: base }, head: { sha: head }, changed_files }
      },
    ],
    '/pulls/N/files': [
      shapes.FILES_QUERY,
      () => {
        const { checkout, base, head } = pull('read')
        return changedFiles(checkout, base, head).slice(0, 3000)
      },
    ],
    '/pulls/N/comments': [
      shapes.REVIEW_COMMENTS_QUERY,
      ({ since, sort, direction }) => {
        pull('read')
        const pending = repo.reviews.filter((each) => each.state === 'PENDING').map((each) => each.id)
        const shown = repo.reviewComments.filter(
          (each) => each.pull_number === id && !pending.includes(each.pull_request_review_id),
        )
        return sorted(recent(shown, since), sort, sort && direction).map(asOfPull)
      },
    ],
    '/issues/N/comments': [
      shapes.COMMENTS_QUERY,
      ({ since }) => {
        conversation('read')
        return recent(repo.comments, since)
          .filter((each) => each.issue_number === id)
          .map(asComment)
      },
    ],
    '/issues/N': [shapes.NO_QUERY, () => asIssue(conversation('read'))],
    '/issues': [
      shapes.ISSUES_QUERY,
      ({ state = 'open', creator, labels, since, sort, direction = 'desc' }) => {
        need('issues', 'read')
        const wanted = labels ? labels.toLowerCase().split(',') : []
        const matching = recent([...(repo.hasIssues ? repo.issues : []), ...repo.pulls], since)
          .filter((each) => ['all', each.state].includes(state) && (!creator || each.user.login === creator))
          .filter((each) => wanted.every((name) => each.labels.some((label) => label.name.toLowerCase() === name)))
        return sorted(matching.map(asIssue), sort, direction)
      },
    ],
  }

  const writes = {
    'POST /issues/N/comments': () => {
      if (lockedOut(conversation('write'))) throw new Refusal(403, 'Unable to create comment because issue is locked.')
      return [201, asComment(repo.addComment(id, { ...parse(shapes.COMMENT, body, 'IssueComment'), user }))]
    },
    'PATCH /issues/comments/N': () => [200, asComment(change(comment(), parse(shapes.COMMENT, body, 'IssueComment')))],
    'DELETE /issues/comments/N': () => [204, remove(repo.comments, comment())],
    'POST /pulls/N/comments': () => {
      const target = pull('write')
      const thread = parse(shapes.REVIEW_COMMENT, body, 'PullRequestReviewComment')
      const refuse = (field, message) =>
        invalid(
          'PullRequestReviewComment',
          field.endsWith('_id') ? field : `pull_request_review_thread.${field}`,
          message,
        )
      const [, [made]] = review(target, { commit_id: thread.commit_id }, [thread], refuse)
      return [201, asOfPull(made)]
    },
    'PATCH /pulls/comments/N': () => [
      200,
      asOfPull(change(reviewComment(), parse(shapes.COMMENT, body, 'PullRequestReviewComment'))),
    ],
    'DELETE /pulls/comments/N': () => [204, remove(repo.reviewComments, reviewComment())],
    'POST /pulls/N/reviews': () => {
      const target = pull('write')
      const { event, comments, ...fields } = parse(shapes.REVIEW, body ?? {}, 'PullRequestReview')
      if (event && event !== 'APPROVE' && !fields.body?.trim()) throw unprocessable(`Body is required for ${event}`)
      const refuse = (field, message) =>
        unprocessable(`Pull request review thread ${field.replace('_', ' ')} ${message}`)
      const [made] = review(target, { ...fields, state: REVIEW_STATES[event] ?? 'PENDING' }, comments, refuse)
      return [200, asOfPull(made)]
    },
    'POST /issues': () => {
      need('issues', 'write')
      issuesOn()
      const { labels, ...fields } = parse(shapes.NEW_ISSUE, body, 'Issue')
      return [201, asIssue(repo.addIssue({ ...fields, user, labels: caller.push ? labels : [] }))]
    },
    'PATCH /issues/N': () => {
      const issue = editable(conversation('write'))
      const { labels, state = issue.state, state_reason, ...fields } = parse(shapes.ISSUE_CHANGE, body ?? {}, 'Issue')
      if (labels && caller.push) issue.labels = labels.map((name) => ({ name }))
      if (state !== issue.state) {
        const closed = { state_reason: state_reason ?? 'completed', closed_at: now(), closed_by: account(user) }
        change(issue, state === 'closed' ? closed : { state_reason: 'reopened', closed_at: null })
      }
      return [200, asIssue(change(issue, { ...fields, state }))]
    },
  }

  const pattern = path.replace(/\d+/, 'N')
  const [shape, read] = (method === 'GET' && reads[pattern]) || []
  if (read) return [200, read(parse(shape, query, 'Query'))]
  const write = writes[`${method} ${pattern}`]
  if (!write) throw new Refusal(404, 'Not Found', { violation: true })
  parse(shapes.NO_QUERY, query, 'Query')
  return write()
}
