import { posix } from 'node:path'
import type { Field } from '../../model/finding.ts'
import type { Mention } from '../../model/mention.ts'
import { bare, isSlip, nearMiss } from '../../model/near-miss.ts'
import type { Setting } from './container-config.ts'
import { isScript, nameOfLine, partsOf, type SettingLines } from './lines.ts'
import { type Complaint, LACKS, REJECTS_NAME, type Term } from './terms.ts'

const STRENGTH = { nearMiss: 11, empty: 9, absent: 6 }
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

/** The mounted file that an absent path is a slip for: a like name in its folder, or its name in another. */
export function nearFile(path: string, settings: readonly Setting[]): Setting | undefined {
  const files = settings.filter(({ via, indirect }) => via === 'file' && !indirect)
  if (!path.startsWith('/') || files.some(({ name }) => `${name}/`.startsWith(`${path}/`))) return undefined
  const { dir, base } = posix.parse(path)
  const beside = files.map(({ name }) => posix.parse(name)).filter((file) => file.dir === dir)
  const like = nearMiss(
    base,
    beside.map((file) => file.base),
  )
  const [only, other] = files.filter(({ name }) => (like ? name === `${dir}/${like}` : posix.basename(name) === base))
  return other ? undefined : only
}

function files(terms: readonly Term[], lines: SettingLines): Mention[] {
  return terms.flatMap(({ text: wanted, weight }) => {
    const file = weight >= 4 ? nearFile(wanted, lines.settings) : undefined
    if (!file) return []
    const [given, asked] = [posix.parse(file.name), posix.parse(wanted)]
    // As likely as a setting that holds the path, and less so than one that holds nothing else.
    const found = { wanted, strength: weight * 0.95 }
    if (file.nameField === file.mountField)
      return mentionOf(file, file.mountField, { ...found, part: file.name, right: wanted })
    return given.dir === asked.dir
      ? mentionOf(file, file.nameField, { ...found, part: given.base, right: asked.base })
      : mentionOf(file, file.mountField, { ...found, part: given.dir, right: asked.dir, foreign: undefined })
  })
}

/** The near miss of what a complaint says is absent, or else the place where it belongs. */
export function absentSettings(complaint: Complaint, terms: readonly Term[], lines: SettingLines, env?: Field) {
  const lacks = LACKS.test(complaint.text) && !REJECTS_NAME.test(complaint.text)
  return [...variables(complaint, terms, lines, env), ...(lacks ? [...keys(terms, lines), ...files(terms, lines)] : [])]
}

/** What a rejected piece should be: the mounted file, or the name beside it or in the program's own help. */
export function correctionOf({ part }: Mention, complaint: Complaint, lines: SettingLines, log: readonly string[]) {
  if (!part || !(LACKS.test(complaint.text) || REJECTS_NAME.test(complaint.text))) return undefined
  if (part.includes('/')) return nearFile(part, lines.settings)?.name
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
