import { readFileSync } from 'node:fs'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { repositoryPath } from '../locations.ts'

interface Text {
  disk: string
  /** Without a byte order mark. */
  text: string
}

/** With no `from` the file is made, and with no `to` it is deleted. */
export interface FileEdit {
  from?: Text
  to?: Text
}

/** One diff for `git apply`. Undefined if a file is not on disk as `from` has it, or they are not all in one repository. */
export function diffOf(edits: readonly FileEdit[], workspace: string, context: number): string | undefined {
  const files = edits.map(({ from, to }) => {
    const before = from ? readFileSync(from.disk, 'utf8') : ''
    const mark = before.slice(0, before.length - (from?.text.length ?? 0))
    const [old, now] = [from, to].map((side) => side && repositoryPath(side.disk, workspace))
    return { old, now, before, after: to ? mark + to.text : '', intact: before.endsWith(from?.text ?? '') }
  })
  const paths = files.flatMap(({ old, now }) => [old, now].filter((path) => path !== undefined))
  const isInside = paths.every(({ root, file }) => root === paths[0]?.root && !file.startsWith('../'))
  if (!isInside || !files.every(({ intact }) => intact)) return undefined

  const options = { context, headerOptions: FILE_HEADERS_ONLY }
  // Git reads a rename only from its own headers, and then expects them of every file.
  const renames = files.some(({ old, now }) => old && now && old.file !== now.file)
  const diffs = files.map(({ old, now, before, after }) => {
    const [from, to] = [old ? `a/${old.file}` : '/dev/null', now ? `b/${now.file}` : '/dev/null']
    const hunks = before === after ? '' : createTwoFilesPatch(from, to, before, after, undefined, undefined, options)
    if (!renames) return hunks
    const moved = old?.file === now?.file ? '' : `rename from ${old?.file}\nrename to ${now?.file}\n`
    const kind = old && now ? moved : `${old ? 'deleted' : 'new'} file mode 100644\n`
    return `diff --git a/${(old ?? now)?.file} b/${(now ?? old)?.file}\n${kind}${hunks}`
  })
  return diffs.join('') || undefined
}
