import { posix } from 'node:path'
import type { Field } from '../../model/finding.ts'
import type { Mention } from '../../model/mention.ts'
import { isSibling, isSlip, nearMiss } from '../../model/near-miss.ts'
import type { Setting } from './container-config.ts'
import { mentionOf, type SettingLines } from './lines.ts'
import { betterSpelt } from './spelling.ts'
import type { Term } from './terms.ts'

/** Two spellings of a path that is not there: the one that is asked for, and the one that is mounted. */
interface Misplaced {
  setting: Setting
  field?: Field
  given: string
  asked: string
}

const stemOf = (name: string) => name.replace(/\.(?:conf(?:ig)?|cfg|cnf|ini|ya?ml|toml|json|properties)$/, '')

/** The mounted file or folder that an absent path is a slip for: by one step of it, or its name in another folder. */
export function misplaced(path: string, settings: readonly Setting[]): Misplaced | undefined {
  const mounted = settings.filter(({ via, indirect }) => (via === 'file' || via === 'mount') && !indirect)
  const files = mounted.filter(({ via }) => via === 'file')
  if (!path.startsWith('/') || mounted.some(({ name }) => `${name}/`.startsWith(`${path}/`))) return undefined
  const { dir, base } = posix.parse(path)
  const beside = files.filter(({ name }) => posix.dirname(name) === dir)
  const like = nearMiss(
    base,
    beside
      .map(({ name }) => posix.basename(name))
      .filter((name) => (isSlip(base, name) && !isSibling(base, name)) || stemOf(name) === stemOf(base)),
  )
  const [file, other] = files.filter(({ name }) => (like ? name === `${dir}/${like}` : posix.basename(name) === base))
  if (file && !other) {
    if (file.nameField === file.mountField)
      return { setting: file, field: file.mountField, given: file.name, asked: path }
    if (like) return { setting: file, field: file.nameField, given: like, asked: base }
    return {
      setting: { ...file, foreign: undefined },
      field: file.mountField,
      given: posix.dirname(file.name),
      asked: dir,
    }
  }
  const startLike = (folder: string) => path.split('/', folder.split('/').length).join('/')
  const folders = mounted.filter(({ via }) => via === 'mount')
  if (folders.some(({ name }) => startLike(name) === name)) return undefined
  const folder = folders.find(({ name }) => isSlip(name, startLike(name), 1))
  return folder && { setting: folder, field: folder.field, given: folder.name, asked: startLike(folder.name) }
}

export function absentFiles(terms: readonly Term[], lines: SettingLines): Mention[] {
  return terms.flatMap(({ text: wanted, weight }) => {
    const near = weight >= 4 ? misplaced(wanted, lines.settings) : undefined
    if (!near) return []
    const { setting, field, given, asked } = near
    // It is about as likely as a setting that holds the path, unless one spelling is plainly the slip.
    const uses = (spelling: string) => lines.holding(spelling).filter(({ text }) => !text.includes(wanted)).length
    const lead = betterSpelt(asked, given, lines) || Math.sign(uses(asked) - uses(given))
    return mentionOf(setting, field, {
      how: 'near-miss',
      wanted,
      part: given,
      right: asked,
      strength: weight * (0.95 + lead * 0.3),
    })
  })
}
