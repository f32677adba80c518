import { execFileSync } from 'node:child_process'

const STATUS = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' }
/** GitHub documents that it loads at most this much of one file's diff. */
const LARGEST_PATCH = { lines: 20_000, bytes: 500_000 }

export function git(cwd: string, ...args: string[]) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_LITERAL_PATHSPECS: '1' }
  return execFileSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe' })
}

/** The files of a pull request, as GitHub lists them: against the merge base, with three lines of context. */
export function changedFiles(checkout: string, base: string, head: string) {
  const diff = (...flags: string[]) => git(checkout, 'diff', '--find-renames', ...flags, `${base}...${head}`)
  const sections = diff('--unified=3').split(/(?<=^|\n)(?=diff --git )/)
  const fields = diff('--raw', '--no-abbrev', '-z').split('\0').slice(0, -1)
  const files = []
  while (fields.length > 0) {
    const [, , before, after, [kind]] = fields.shift().split(' ')
    const previous_filename = kind === 'R' ? fields.shift() : undefined
    // Git prints a change of type as a deletion and an addition.
    if (kind === 'T') sections.shift()
    const patch = /\n(@@ .*)\n$/s.exec(sections.shift())?.[1]
    const lines = patch?.split('\n') ?? []
    const [additions, deletions] = ['+', '-'].map((sign) => lines.filter((line) => line[0] === sign).length)
    const large = lines.length > LARGEST_PATCH.lines || Buffer.byteLength(patch ?? '') > LARGEST_PATCH.bytes
    files.push({
      sha: kind === 'D' ? before : after,
      filename: fields.shift(),
      previous_filename,
      status: STATUS[kind],
      additions,
      deletions,
      changes: additions + deletions,
      patch: large ? undefined : patch,
    })
  }
  return files
}

function hunks(patch: string) {
  return [...patch.matchAll(/(?<=^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@.*?(?=\n@@ |$)/gs)].map(
    ([text, left, leftCount = 1, right, rightCount = 1]) => ({
      text,
      LEFT: { first: Number(left), count: Number(leftCount) },
      RIGHT: { first: Number(right), count: Number(rightCount) },
    }),
  )
}

/** The hunk that shows this line, cut after it, as a comment's `diff_hunk` is. */
export function hunkAt(patch: string, side: string, line: number) {
  const hunk = hunks(patch).find(({ [side]: { first, count } }) => line >= first && line < first + count)
  if (!hunk) return undefined
  const [header, ...rows] = hunk.text.split('\n')
  let at = hunk[side].first - 1
  const last = rows.findIndex((row) => (side === 'LEFT' ? /^[- ]/ : /^[+ ]/).test(row) && ++at === line)
  return { header, rows: last + 1, text: [header, ...rows.slice(0, last + 1)].join('\n') }
}

/** How far the lines `first` to `last` moved between two commits, or undefined if they changed. */
export function shift(checkout: string, from: string, to: string, path: string, first: number, last: number) {
  let moved = 0
  for (const { LEFT, RIGHT } of hunks(git(checkout, 'diff', '--unified=0', from, to, '--', path))) {
    // An insertion comes after the line that its header names.
    const start = LEFT.count === 0 ? LEFT.first + 1 : LEFT.first
    if (start + LEFT.count <= first) moved += RIGHT.count - LEFT.count
    else if (start <= last) return undefined
  }
  return moved
}

/** `text` with the lines `first` to `last` replaced by the one suggestion in a comment's body. */
export function applySuggestion(text: string, body: string, first: number, last: number) {
  const suggestions = []
  let open = null
  for (const row of body.split(/\r\n|\r|\n/)) {
    const [, indent, fence, info] = /^( {0,3})(`{3,}(?!.*`)|~{3,})(.*)$/.exec(row) ?? []
    if (open && fence?.startsWith(open.fence) && info.trim() === '') open = null
    else if (open) open.rows.push(row.replace(new RegExp(`^ {0,${open.indent.length}}`), ''))
    else if (fence) {
      open = { indent, fence, rows: [] }
      if (info.trim() === 'suggestion') suggestions.push(open.rows)
    }
  }
  if (suggestions.length !== 1) throw new Error(`The comment has ${suggestions.length} suggestions, not one.`)
  const end = text.includes('\r\n') ? '\r\n' : '\n'
  const lines = text.split(/(?<=\n)/)
  const applied = lines.toSpliced(first - 1, last - first + 1, ...suggestions[0].map((row) => row + end)).join('')
  return text.endsWith('\n') ? applied : applied.replace(/\r?\n$/, '')
}
