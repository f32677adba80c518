import { applySuggestion, changedFiles, git, hunkAt, shift } from './diff.ts'

export const now = () => new Date().toISOString().replace(/\.\d+/, '')

export function account(login: string) {
  const id = login === 'github-actions[bot]' ? 41898282 : Buffer.from(login).reduce((a, b) => (a * 31 + b) % 1e8, 0)
  return { login, id, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
}

export function find(items, key: string, value: number) {
  const item = items.find((each) => each[key] === value)
  if (!item) throw new Error(`There is nothing with the ${key} ${value}.`)
  return item
}

/** What GitHub holds of one repository. The `add…` helpers check nothing, and take `user` as a login. */
export function makeRepository(repository: string) {
  const home = `https://github.example/${repository}`
  // As on GitHub, ids do not fit in 32 bits.
  let lastId = 3_000_000_000
  const made = ({ user = 'octocat', ...fields }) => ({
    id: ++lastId,
    user: account(user),
    created_at: now(),
    updated_at: now(),
    ...fields,
  })
  const added = (list, item) => list[list.push(item) - 1]
  const commit = (checkout: string, name: string) => git(checkout, 'rev-parse', `${name}^{commit}`).trim()

  function conversation(kind: string, { labels = [], ...fields }) {
    const number = fields.number ?? Math.max(0, ...[...repo.issues, ...repo.pulls].map((each) => each.number)) + 1
    const defaults = { title: 'A title', body: null, state: 'open', state_reason: null, closed_at: null, locked: false }
    const html_url = `${home}/${kind}/${number}`
    return made({ ...defaults, ...fields, number, html_url, labels: labels.map((name) => ({ name })) })
  }

  /** Moves a review comment to the head of its pull request, or marks it outdated. */
  function follow(comment) {
    const { checkout, base, head } = find(repo.pulls, 'number', comment.pull_number)
    if (comment.line === null || comment.commit_id === head) return
    const [from, to] = [comment.commit_id, head].map((sha) =>
      comment.side === 'LEFT' ? git(checkout, 'merge-base', base, sha).trim() : sha,
    )
    const by = shift(checkout, from, to, comment.path, comment.start_line ?? comment.line, comment.line)
    const patch = changedFiles(checkout, base, head).find((file) => file.filename === comment.path)?.patch ?? ''
    const shown = by !== undefined && hunkAt(patch, comment.side, comment.line + by)
    const moved = {
      commit_id: head,
      line: comment.line + by,
      start_line: comment.start_line && comment.start_line + by,
    }
    Object.assign(comment, shown ? moved : { line: null, start_line: null })
  }

  const repo = {
    repository,
    hasIssues: true,
    pulls: [],
    issues: [],
    comments: [],
    reviews: [],
    reviewComments: [],

    openPullRequest({ checkout, base, head, ...fields }) {
      const commits = { checkout, base: commit(checkout, base), head: commit(checkout, head) }
      return added(repo.pulls, conversation('pull', { ...fields, ...commits }))
    },

    push(number: number, head: string) {
      const pull = find(repo.pulls, 'number', number)
      Object.assign(pull, { head: commit(pull.checkout, head), updated_at: now() })
      for (const comment of repo.reviewComments) if (comment.pull_number === number) follow(comment)
    },

    addIssue: (fields) => added(repo.issues, conversation('issues', fields)),

    addComment(issue_number: number, fields) {
      const parent = find([...repo.issues, ...repo.pulls], 'number', issue_number)
      const comment = made({ issue_number, ...fields })
      parent.updated_at = now()
      return added(repo.comments, { ...comment, html_url: `${parent.html_url}#issuecomment-${comment.id}` })
    },

    addReview(pull_number: number, fields) {
      const review = made({ pull_number, body: '', state: 'COMMENTED', ...fields })
      return added(repo.reviews, { ...review, html_url: `${home}/pull/${pull_number}#pullrequestreview-${review.id}` })
    },

    addReviewComment(pull_number: number, fields) {
      const { commit_id = find(repo.pulls, 'number', pull_number).head, line, start_line = null } = fields
      const original = { original_commit_id: commit_id, original_line: line, original_start_line: start_line }
      const place = { commit_id, start_line, side: 'RIGHT', start_side: start_line && 'RIGHT', subject_type: 'line' }
      const comment = made({ pull_number, ...place, ...original, ...fields })
      follow(comment)
      return added(repo.reviewComments, {
        ...comment,
        html_url: `${home}/pull/${pull_number}#discussion_r${comment.id}`,
      })
    },

    /** The head's file as "Commit suggestion" would leave it. Nothing is written. */
    commitSuggestion(id: number) {
      const { pull_number, path, body, line, start_line, side, start_side } = find(repo.reviewComments, 'id', id)
      if (line === null) throw new Error('Outdated suggestions cannot be applied.')
      if ([side, start_side].includes('LEFT'))
        throw new Error('Applying suggestions on deleted lines is not supported.')
      const { checkout, head } = find(repo.pulls, 'number', pull_number)
      const before = git(checkout, 'show', `${head}:${path}`)
      const after = applySuggestion(before, body, start_line ?? line, line)
      if (after === before) throw new Error('This suggestion is invalid because no changes were made to the code.')
      return after
    },
  }
  return repo
}
