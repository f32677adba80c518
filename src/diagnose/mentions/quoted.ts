import type { Mention } from '../../model/mention.ts'
import { bare } from '../../model/near-miss.ts'
import type { NamedFile } from './file-lines.ts'
import { isScript, type Line, nameOfLine, type SettingLines } from './lines.ts'
import { type Complaint, LACKS, REJECTS_NAME, type Term } from './terms.ts'

/** A term on a line. `fit` is 1 when it is the whole key or value, and less for a piece of one. */
interface Hit {
  line: Line
  term: Term
  /** As the line spells it. */
  part: string
  isName: boolean
  fit: number
}

/** What a complaint's own line number is worth, where no term says more. */
const NAMED_LINE = { subject: 4, guess: 1.5, caller: 1.5 }

function fitAt({ text, key, value }: Line, term: Term, start: number): number {
  const [found, before, after] = [
    text.slice(start, start + term.text.length),
    text.slice(Math.max(0, start - 2), start),
    text.slice(start + term.text.length, start + term.text.length + 2),
  ]
  const isFlag = term.text.startsWith('-')
  if (/\w$/.test(before) && /^[\w/-]/.test(found)) return 0
  if (term.only === 'start') return value.startsWith(found) ? 1 : 0.6
  if (/^\w/.test(after) && /\w$/.test(found)) return 0
  if ([text.trim(), value, key].includes(found) || (isFlag && found.replace(/^-+/, '') === key)) return 1
  if ((isFlag || before === '--' || /^\/.*\//.test(found)) && !/^[\w./-]/.test(after) && !/\w-?$/.test(before)) return 1
  if (/^-\w/.test(after) || /\w-$/.test(before) || (after.startsWith('/') && found.includes('/'))) return 0.3
  const isStep = /^\.\w/.test(after) || /\w[./]$/.test(before)
  if (isStep && /^[\d.]+$/.test(found)) return 0
  return !isStep ? 0.85 : key.split('.').includes(found) ? 0.85 : 0.65
}

function hitsOf(lines: SettingLines, term: Term): Hit[] {
  const lower = term.text.toLowerCase()
  const inText = (term.only === 'name' ? [] : lines.holding(lower)).flatMap((line): Hit[] => {
    const text = line.text.toLowerCase()
    let best: Hit | undefined
    for (let start = text.indexOf(lower); start >= 0 && best?.fit !== 1; start = text.indexOf(lower, start + 1)) {
      const part = line.text.slice(start, start + lower.length)
      const fit = fitAt(line, term, start) * (part === term.text ? 1 : 0.9)
      const isName = line.key !== '' && start + lower.length <= line.text.indexOf(line.key) + line.key.length
      if (fit > (best?.fit ?? 0)) best = { line, term, part, isName, fit }
    }
    return best ? [best] : []
  })
  const seen = new Set(inText.filter(({ fit }) => fit > 0.7).map(({ line }) => line))
  const byName = (/^-*[A-Za-z][\w. -]*$/.test(term.text) ? lines.named(term.text.replaceAll(' ', '')) : [])
    .filter((line) => !seen.has(line) && line.setting.via !== 'link')
    .map((line) => {
      const part = nameOfLine(line)
      return { line, term, part, isName: true, fit: bare(part) === bare(lower.replaceAll(' ', '')) ? 1 : 0.85 }
    })
  return [...inText, ...byName]
}

/** The line of a script that prints a message is not what the message is about. */
function prints({ text }: Line, message: string): boolean {
  const words = message.split(/\s+/).slice(0, 40)
  const runs = words.slice(2).map((_, index) => words.slice(index, index + 3).join(' '))
  return (
    message !== '' &&
    !message.includes(text.trim()) &&
    (text.includes(message) || runs.some((run) => text.includes(run)))
  )
}

/** How much it counts that a line holds a term, given what else the complaint says. */
function relevance({ line, isName, term, part }: Hit, complaint: Complaint, files: readonly NamedFile[]): number {
  const { setting } = line
  const subjects = files.filter(({ as }) => as === 'subject').map((file) => file.setting)
  const isSubject = subjects.includes(setting)
  // A script holds many of the words that it logs. Its flags and paths are what it tells other programs.
  const isPassedOn =
    complaint.text === '' ||
    (term.weight >= 4 && /^-|^[\w.]*\/\w|^\w+[ =]\S+$/.test(term.text)) ||
    (term.weight >= 3 && line.text.includes(` --${part}`))
  const isSought = setting.via === 'file' && term.weight >= 5 && /module|plugin|class|package/i.test(complaint.text)
  const isNamed = isSought || files.some((file) => file.setting === setting && file.as !== 'guess')
  if (isScript(setting) && (prints(line, complaint.text) || !(isPassedOn || isNamed))) return 0
  if (term.only === 'file' && setting.via !== 'file') return 0
  if (setting.foreign && setting.via === 'file' && !isSubject) return 0
  // "…for the job "web"" says where the mistake is, and not what.
  const onlyIdentifies = !isName && /(?:^|[_-])(?:name|id)$/.test(line.key) && /\bfor\b/.test(complaint.text)
  const factors: [boolean, number][] = [
    [isScript(setting) && !isPassedOn, 0.7],
    [setting.indirect === true, 0.85],
    // A program signs its messages.
    [complaint.text !== '' && setting.field.path.slice(-2).join() === 'command,0', 0.4],
    [!isSubject && subjects.some((subject) => !isScript(subject)), 0.7],
    [onlyIdentifies && !LACKS.test(complaint.text), 0.5],
  ]
  return factors.reduce((product, [applies, factor]) => product * (applies ? factor : 1), 1)
}

/** The piece of a line to change: the name that is rejected, else the value if that is told. */
function wrongPiece(
  line: Line,
  hits: readonly Hit[],
  complaint: Complaint,
): Pick<Mention, 'part'> & { isName: boolean } {
  const name = hits.find(({ isName }) => isName)
  const value = hits.find(({ isName, part }) => !isName && !(line.key && part.replace(/^-+/, '').startsWith(line.key)))
  if (REJECTS_NAME.test(complaint.text) && (name || !value)) {
    return { isName: true, part: name?.part ?? (nameOfLine(line) || hits[0]?.part) }
  }
  const isTelling = value && value.term.weight * value.fit > 1.5 && value.term.only !== 'start'
  return { isName: false, part: isTelling || !nameOfLine(line) ? value?.part : undefined }
}

/** The lines that hold what a complaint quotes, or that it gives by number. */
export function quotedLines(
  complaint: Complaint,
  terms: readonly Term[],
  lines: SettingLines,
  files: readonly NamedFile[],
): Mention[] {
  const weighed = terms.flatMap((term) => {
    const hits = hitsOf(lines, term)
      .map((hit) => ({ ...hit, fit: hit.fit * relevance(hit, complaint, files) }))
      .filter(({ fit }) => fit > 0)
    const best = Math.max(0, ...hits.map(({ fit }) => fit))
    const rivals = hits.filter(({ fit }) => fit >= best * 0.8).length
    return hits.map((hit) => ({ ...hit, worth: (term.weight * hit.fit) / rivals ** 0.3 }))
  })
  const cause = Math.max(-1, ...weighed.filter(({ worth }) => worth >= 2.5).map(({ term }) => term.clause))
  const byLine = Map.groupBy(
    weighed
      .map((hit) => ({ ...hit, worth: hit.worth * (hit.term.clause < cause ? 0.7 : 1) }))
      .sort((a, b) => b.worth - a.worth),
    ({ line }) => line,
  )
  for (const { setting, line: number = 0 } of files) {
    const line = lines.at(setting, number - 1)
    if (line && !byLine.has(line) && !(isScript(setting) && prints(line, complaint.text))) byLine.set(line, [])
  }
  const words = new Set(complaint.text.split(/[^\w-]+/).map(bare))

  return [...byLine].flatMap(([line, hits]): Mention | Mention[] => {
    const { setting } = line
    const at = setting.via === 'arg' ? lines.settings.indexOf(setting) : -1
    // A flag and its value are two arguments, and count as one.
    if (at >= 0 && setting.text.startsWith('-') && lines.settings[at + 1]?.name === setting.text) return []

    const distinct = hits.filter((hit, index) =>
      hits.slice(0, index).every(({ part }) => !part.includes(hit.part) && !hit.part.includes(part)),
    )
    const [first = 0, ...rest] = distinct.map(({ worth }) => worth)
    const numbered = files
      .filter((file) => file.setting === setting && file.line !== undefined)
      .map(({ as, line: number = 0, isPrecise }) => {
        const distance = Math.abs(number - 1 - line.index)
        // Parsers notice a mistake at the end of its statement, or give the start of its block.
        return distance === 0
          ? NAMED_LINE[as] * (isPrecise ? 2 : 1)
          : as !== 'caller' && first >= 2
            ? NAMED_LINE[as] / (1 + distance / 4)
            : 0
      })
    const parents = first >= 1.2 ? lines.parentsOf(line).filter((key) => words.has(bare(key))).length : 0
    const strength = first + rest.reduce((sum, worth) => sum + worth / 2, 0) + Math.max(0, ...numbered) + parents * 0.75
    const { isName, part } = first >= 1.2 ? wrongPiece(line, hits, complaint) : { isName: false, part: undefined }
    const ofVariable = isName && setting.via === 'env' && !line.key && setting.nameField
    const flag = isName && setting.name && !line.key ? lines.settings[at - 1] : undefined
    const how = first >= 2 ? 'exact' : 'file-line'
    if (flag) return { field: flag.field, via: 'arg', name: '', how, strength, part: flag.text }
    return lines.mention(line, { how, strength, part, ...(ofVariable && { field: ofVariable, line: undefined }) })
  })
}
