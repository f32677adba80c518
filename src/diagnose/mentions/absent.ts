import type { Field } from '../../model/finding.ts'
import type { Mention } from '../../model/mention.ts'
import { bare, isSibling, isSlip, nearMiss } from '../../model/near-miss.ts'
import { absentFiles } from './absent-files.ts'
import { isScript, isSecret, mentionOf, nameOfLine, partsOf, type SettingLines } from './lines.ts'
import { betterSpelt } from './spelling.ts'
import { CLOSED, type Complaint, LACKS, REJECTS_NAME, type Term } from './terms.ts'

const STRENGTH = { nearMiss: 11, empty: 9, absent: 6, unread: 3 }
/** A constant or a symbol is "not found" too, but only a setting is asked for in these words. */
const DEMANDS =
  /\bset\b|required(?! by)|\bmust\b|missing|empty|provide|specif|unset|unbound|placeholder|key not found|configured/i
const NO_VALUE = /\bnull|\bnil\b|None|\bNaN\b/i
const ERROR_CODE = /^(?:E[A-Z]+$|ERR|ER_)|(?:ERROR|NOT_FOUND|FAILED|FAILURE|REFUSED|DENIED)$/

/** `REDIS_HOST` is two letters from `REDIS_PORT`, and no slip for it: the words that differ must be near themselves. */
function nearName(wanted: string, given: readonly string[]): string | undefined {
  const isNear = (name: string) => {
    const [ours, theirs] = [partsOf(wanted), partsOf(name)]
    const [a, b] = [ours.filter((it) => !theirs.includes(it)), theirs.filter((it) => !ours.includes(it))]
    const lacksPrefix = bare(name).endsWith(bare(wanted)) || bare(wanted).endsWith(bare(name))
    return (
      !isSibling(wanted, name) &&
      (isSlip(wanted, name, 1) || lacksPrefix || nearMiss(a.join(''), [b.join('')]) !== undefined)
    )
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
    const [holder] = lines.holding(text).filter(({ setting }) => !setting.foreign)
    if (near && holder && betterSpelt(near.name, wanted, lines) > 0) {
      return [lines.mention(holder, { how: 'exact', strength: STRENGTH.nearMiss, part: text, right: near.name })]
    }
    // A name with a word more or less may be needed as it is, so only a slip is renamed.
    if (near)
      return mentionOf(near, near.nameField, {
        how: 'near-miss',
        strength: STRENGTH.nearMiss,
        part,
        wanted,
        right: isSlip(wanted, near.name) ? wanted : undefined,
      })
    const isHeld = lines.holding(text).some(({ setting }) => !isScript(setting) && !setting.foreign)
    const isDemanded = ofVariable || (!isHeld && DEMANDS.test(complaint.text))
    if (!lacks || !isUpper || !env || !isDemanded) return []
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
  const source = lines.all.filter(({ setting }) => isScript(setting) && !setting.foreign && !isSecret(setting))
  const names = source.flatMap(
    ({ text }) => text.match(/(?<=\$\{?|env\.)[A-Z]\w{4,}|(?<=["'])[A-Za-z]+[._][\w.]+(?=["'])/g) ?? [],
  )
  const read = new Set(names)
  const given = lines.all.filter(({ setting }) => setting.via !== 'link' && !isScript(setting))
  const lacking = [...read].filter((name) => lines.named(name).length === 0).slice(0, 30)
  return lacking.flatMap((wanted) => {
    const line = given.find(
      (it) => !read.has(nameOfLine(it)) && isSlip(wanted, nameOfLine(it), 1) && !isSibling(wanted, nameOfLine(it)),
    )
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

/** The near miss of what a complaint says is absent, or else the place where it belongs. */
export function absentSettings(complaint: Complaint, terms: readonly Term[], lines: SettingLines, env?: Field) {
  const lacks = LACKS.test(complaint.text) && !REJECTS_NAME.test(complaint.text)
  const isShut = CLOSED.test(complaint.text)
  return [
    ...variables(complaint, terms, lines, env),
    ...(lacks || NO_VALUE.test(complaint.text) ? unread(lines) : []),
    ...(lacks ? keys(terms, lines) : []),
    ...(lacks || isShut ? absentFiles(terms, lines) : []),
  ]
}

/** A line of a file that takes its value from a variable leads on to that, or to the one that is almost that. */
export function variableBehind(mention: Mention, lines: SettingLines): Mention[] {
  const setting = lines.settings.find(({ field, via }) => via === 'file' && field === mention.field)
  const line = setting && !isScript(setting) ? lines.at(setting, (mention.line ?? 1) - 1) : undefined
  const [, wanted] = /(?:\$\{?(?:env:)?|\{env\.)([A-Z][A-Z\d_]+)/.exec(line?.value ?? '') ?? []
  if (!wanted || (mention.part && line?.value.includes(mention.part) && !mention.part.includes(wanted))) return []
  const given = lines.settings.filter(({ via }) => via === 'env')
  const there = given.find(({ name }) => name === wanted)
  if (there) return mentionOf(there, there.field, { how: 'exact', strength: mention.strength })
  const near = given.find(
    ({ name }) => isSlip(wanted, name, 1) && !isSibling(wanted, name) && betterSpelt(wanted, name, lines) >= 0,
  )
  const found = { how: 'near-miss', strength: mention.strength, part: near?.name, wanted, right: wanted } as const
  return near ? mentionOf(near, near.nameField, found) : []
}
