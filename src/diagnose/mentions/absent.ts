import { posix } from 'node:path'
import type { Field } from '../../model/finding.ts'
import type { Mention } from '../../model/mention.ts'
import { bare, isSlip, nearMiss } from '../../model/near-miss.ts'
import type { Setting } from './container-config.ts'
import { isScript, nameOfLine, partsOf, type SettingLines } from './lines.ts'
import { type Complaint, LACKS, REJECTS_NAME, type Term } from './terms.ts'

const STRENGTH = { nearMiss: 11, empty: 9, absent: 6, unread: 3 }
/** A folder that it may not make is one that no volume provides. */
const CLOSED = /permission denied|read-only file|EACCES|EROFS/i
const ERROR_CODE = /^(?:E[A-Z]+$|ERR|ER_)|(?:ERROR|NOT_FOUND|FAILED|FAILURE|REFUSED|DENIED)$/

function mentionOf(setting: Setting, field: Field | undefined, found: Partial<Mention>): Mention[] {
  const { via, name, source, foreign } = setting
  return field ? [{ field, via, name, source, foreign, how: 'near-miss', strength: STRENGTH.nearMiss, ...found }] : []
}

/** `REDIS_HOST` is two letters from `REDIS_PORT`, and no slip for it: the words that differ must be near themselves. */
function nearName(wanted: string, given: readonly string[]): string | undefined {
  const isNear = (name: string) => {
    const [ours, theirs] = [partsOf(wanted), partsOf(name)]
    const [a, b] = [ours.filter((it) => !theirs.includes(it)), theirs.filter((it) => !ours.includes(it))]
    const lacksPrefix = bare(name).endsWith(bare(wanted)) || bare(wanted).endsWith(bare(name))
    return isSlip(wanted, name, 1) || lacksPrefix || nearMiss(a.join(''), [b.join('')]) !== undefined
  }
  return nearMiss(wanted, given.filter(isNear))
}

/** Variables that it asks for and did not get. `env` is where a container's variables go. */
function variables(complaint: Complaint, terms: readonly Term[], lines: SettingLines, env?: Field): Mention[] {
  const given = lines.settings.filter(({ via, indirect }) => via === 'env' && !indirect)
  const unnamed = given.filter(({ name }) => !terms.some(({ text }) => text === name))
  const lacks = LACKS.test(complaint.text)
  const ofVariable = /\benv|variable|parameter not set|KeyError/i.test(complaint.text)
  return terms.flatMap(({ text, weight, only }): Mention[] => {
    const isUpper = /^[A-Z][A-Z\d_]{2,}$/.test(text) && (text.includes('_') || (ofVariable && weight > 4))
    // Frameworks read `db.host` from DB_HOST.
    const isRelaxed = lacks && weight >= 4 && /^[a-z]\w*(?:[._-]\w+)+$/.test(text) && !lines.holding(text).length
    if (only || ERROR_CODE.test(text) || !(isUpper || isRelaxed)) return []
    const wanted = isUpper ? text : text.toUpperCase().replace(/[.-]/g, '_')
    const there = given.find(({ name }) => name === wanted)
    const isEmpty = there?.text === '' && there.field.path.at(-1) !== 'valueFrom'
    if (there) return lacks && isEmpty ? mentionOf(there, there.field, { how: 'exact', strength: STRENGTH.empty }) : []
    const part = nearName(
      wanted,
      unnamed.map(({ name }) => name),
    )
    const near = unnamed.find(({ name }) => name === part)
    if (near) return mentionOf(near, near.nameField, { part, wanted, right: wanted })
    const isHeld = lines.holding(text).some(({ setting }) => !isScript(setting) && !setting.foreign)
    if (!lacks || !isUpper || !env || (isHeld && !ofVariable)) return []
    return [
      {
        field: env,
        via: 'env',
        name: wanted,
        how: 'absent',
        wanted,
        strength: STRENGTH[ofVariable ? 'empty' : 'absent'],
      },
    ]
  })
}

/** Keys and flags that it asks for, and that it was given under almost that name. */
function keys(terms: readonly Term[], lines: SettingLines): Mention[] {
  const wanted = terms.filter(({ text, weight }) => weight >= 3.5 && /^-{0,2}[a-z][\w. -]{3,}$/i.test(text)).slice(0, 8)
  return wanted.flatMap(({ text, weight }) => {
    const name = text.replace(/^-+/, '').replaceAll(' ', '_')
    const near = lines.all.filter(
      (line) => line.key && !isScript(line.setting) && !line.setting.foreign && isSlip(name, line.key),
    )
    // A key that is on several lines is one of the program's own.
    const [line] = near.filter(({ key }) => bare(key) !== bare(name))
    if (!line || lines.named(line.key).length > 1) return []
    const right = text.includes(' ') ? undefined : name
    const strength = weight + (lines.named(name).length > 0 ? 0.5 : 2)
    return lines.mention(line, { how: 'near-miss', strength, part: line.key, wanted: name, right })
  })
}

/** Names that a script reads and is not given, where it is given almost that name and never reads it. */
function unread(lines: SettingLines): Mention[] {
  const source = lines.all.filter(({ setting }) => isScript(setting) && !setting.foreign)
  const names = source.flatMap(
    ({ text }) => text.match(/(?<=\$\{?|env\.)[A-Z]\w{4,}|(?<=["'])[A-Za-z]+[._][\w.]+(?=["'])/g) ?? [],
  )
  const read = new Set(names)
  const given = lines.all.filter(({ setting }) => setting.via !== 'link' && !isScript(setting))
  const lacking = [...read].filter((name) => lines.named(name).length === 0).slice(0, 30)
  return lacking.flatMap((wanted) => {
    const line = given.find((it) => !read.has(nameOfLine(it)) && isSlip(wanted, nameOfLine(it), 1))
    if (!line) return []
    const { setting, key } = line
    const found = {
      how: 'near-miss' as const,
      strength: STRENGTH.unread,
      part: nameOfLine(line),
      wanted,
      right: wanted,
    }
    return key ? lines.mention(line, found) : mentionOf(setting, setting.nameField, found)
  })
}

/** Two spellings of a path that is not there: the one that is asked for, and the one that is mounted. */
interface Misplaced {
  setting: Setting
  field?: Field
  given: string
  asked: string
}

/** The mounted file or folder that an absent path is a slip for: by one step of it, or its name in another folder. */
function misplaced(path: string, settings: readonly Setting[]): Misplaced | undefined {
  const mounted = settings.filter(({ via, indirect }) => (via === 'file' || via === 'mount') && !indirect)
  const files = mounted.filter(({ via }) => via === 'file')
  if (!path.startsWith('/') || mounted.some(({ name }) => `${name}/`.startsWith(`${path}/`))) return undefined
  const { dir, base } = posix.parse(path)
  const beside = files.filter(({ name }) => posix.dirname(name) === dir)
  const like = nearMiss(
    base,
    beside.map(({ name }) => posix.basename(name)),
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

/** What the folders of any image are called. */
const USUAL =
  /^(?:app|bin|cache|certs?|conf|config|data|etc|home|lib|local|logs?|mnt|opt|run|secrets?|share|srv|tmp|usr|var|www|ya?ml|json)$/

/** How many of the words that only one spelling has are borne out: by use elsewhere, by an object's name, or by being usual. */
function support(spelling: string, other: string, lines: SettingLines): number {
  const own = partsOf(spelling).filter((word) => !partsOf(other).includes(word))
  const uses = (word: string) =>
    lines.holding(word).filter(({ text }) => partsOf(text).includes(word) && !text.includes(spelling))
  const objects = new Set(lines.settings.flatMap(({ field }) => partsOf(field.object.name)))
  return own.filter((word) => USUAL.test(word) || objects.has(word) || uses(word).length > 0).length
}

function files(terms: readonly Term[], lines: SettingLines): Mention[] {
  return terms.flatMap(({ text: wanted, weight }) => {
    const near = weight >= 4 ? misplaced(wanted, lines.settings) : undefined
    if (!near) return []
    const { setting, field, given, asked } = near
    // It is about as likely as a setting that holds the path, unless one spelling is plainly the slip.
    const lead = Math.sign(support(asked, given, lines) - support(given, asked, lines))
    return mentionOf(setting, field, { wanted, part: given, right: asked, strength: weight * (0.95 + lead * 0.3) })
  })
}

/** The near miss of what a complaint says is absent, or else the place where it belongs. */
export function absentSettings(complaint: Complaint, terms: readonly Term[], lines: SettingLines, env?: Field) {
  const lacks = LACKS.test(complaint.text) && !REJECTS_NAME.test(complaint.text)
  const isShut = CLOSED.test(complaint.text)
  return [
    ...variables(complaint, terms, lines, env),
    ...unread(lines),
    ...(lacks ? keys(terms, lines) : []),
    ...(lacks || isShut ? files(terms, lines) : []),
  ]
}

/** What a rejected piece should be: the mounted file, or the name beside it or in the program's own help. */
export function correctionOf({ part }: Mention, complaint: Complaint, lines: SettingLines, log: readonly string[]) {
  if (!part || ![LACKS, REJECTS_NAME, CLOSED].some((it) => it.test(complaint.text))) return undefined
  if (part.includes('/')) {
    const near = misplaced(part, lines.settings)
    return (
      near &&
      (part.endsWith(near.asked)
        ? part.slice(0, -near.asked.length) + near.given
        : part.replace(near.asked, () => near.given))
    )
  }
  const [, dashes = '', name = ''] = /^(-*)(.*)$/s.exec(part) ?? []
  const logged = log.flatMap((line) => line.match(/(?<![\w.])[A-Za-z][\w.-]*\w/g) ?? [])
  const known = REJECTS_NAME.test(complaint.text)
    ? [logged, lines.all.map(nameOfLine)]
    : [lines.all.map(({ value }) => value)]
  const right = known
    .map((words) =>
      nearMiss(
        name,
        words.filter((word) => word.toLowerCase() !== name.toLowerCase() && isSlip(name, word)),
      ),
    )
    .find(Boolean)
  return right && dashes + right
}
