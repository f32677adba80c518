import type { Field } from '../../model/finding.ts'
import type { Mention } from '../../model/mention.ts'
import { absentSettings, variableBehind } from './absent.ts'
import { correctionOf } from './correction.ts'
import { namedFiles } from './file-lines.ts'
import type { SettingLines } from './lines.ts'
import { quotedLines } from './quoted.ts'
import { type Complaint, REJECTS_NAME, type Term, termsIn } from './terms.ts'

/** One quoted word that is a piece of a value reaches this, and words that any failure has do not. */
export const ENOUGH = 2.5
/** So near the best, a mention is as likely. With more of them than this, none is. */
const TIE = { share: 0.88, most: 4 }

interface Surroundings {
  /** All that was logged with the complaint. */
  log?: readonly string[]
  /** Where the container's variables go. */
  env?: Field
}

/** The message's terms, and at less weight those of the lines that go with it. */
function termsOf({ text, lines = [], shape }: Complaint): Term[] {
  const terms = termsIn(text)
  // A trace quotes the program's source, of which only the variables that it reads say anything.
  const isSource = (line: string) => shape === 'trace' && !/^\s+\w+: ['"]/.test(line)
  const details = (lines.length > 1 ? lines.slice(-12) : [])
    .flatMap((line) => termsIn(line).filter(({ text }) => !isSource(line) || /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(text)))
    .filter(({ weight }) => weight >= 4)
    .map((term) => ({ ...term, weight: term.weight * 0.6, clause: -1 }))
  return [...new Map([...details.slice(-20), ...terms].map((term) => [term.text, term])).values()]
}

/** What Kubernetes put into the environment, or left there, and the chart's author did not expect. */
function surprises({ text }: Complaint, lines: SettingLines): Mention[] {
  const names = new Set(
    lines.settings.filter(({ via, indirect }) => via === 'env' && !indirect).map(({ name }) => name),
  )
  const lower = text.toLowerCase()
  return lines.settings.flatMap((setting): Mention[] => {
    const { via, name, field, source } = setting
    if (via === 'link') {
      const isQuoted = text.includes(setting.text.slice('tcp:'.length)) && !/refused|time|reach/i.test(text)
      const isNamed = text.split(/\W+/).includes(name) && REJECTS_NAME.test(text)
      return isQuoted || isNamed ? [{ field, via, name, source, how: 'exact', strength: 10 }] : []
    }
    const isTold = (variable: string) => lower.includes(`$(${variable.toLowerCase()})`)
    const variable = setting.unexpanded.find(isTold) ?? setting.unexpanded.find((it) => names.has(it))
    if (!variable) return []
    const wanted = `$(${variable})`
    const [line] = lines.holding(wanted).filter((it) => it.setting === setting)
    const strength = isTold(variable) ? 10 : ENOUGH
    return line ? [lines.mention(line, { how: 'unexpanded', strength, part: wanted, wanted })] : []
  })
}

/** The places in what was given that a complaint leads to: the likeliest, and those that fit as well. */
export function findMentions(
  complaint: Complaint,
  lines: SettingLines,
  { log = [], env }: Surroundings = {},
): Mention[] {
  const files = namedFiles(complaint, lines, log)
  // That it found a file says that the path was right.
  const paths = files.flatMap(({ setting }) => (setting.via === 'file' && setting.text ? [setting.name] : []))
  const isLost = /no such file|ENOENT|not ?found(?:exception)?$|does ?n[o']t exist|denied/i.test(complaint.text)
  const isAboutPath = ({ text }: Term) =>
    paths.some((path) => text.includes(path) || (text.length > 2 && path.includes(text) && /[./]/.test(text)))
  const terms = termsOf(complaint).filter((term) => !isAboutPath(term) || (isLost && !paths.includes(term.text)))
  const isPointer = ({ name, part, via }: Mention) =>
    via !== 'file' && paths.some((path) => part?.includes(path) || complaint.text.includes(`${name}=${path}`))

  const ranked = [
    ...quotedLines(complaint, terms, lines, files).filter((mention) => !isPointer(mention)),
    ...absentSettings(complaint, terms, lines, env),
    ...surprises(complaint, lines),
  ].sort((a, b) => b.strength - a.strength)
  const [best] = ranked
  const tied = ranked.filter(({ strength }) => strength >= Math.max(ENOUGH, (best?.strength ?? 0) * TIE.share))
  if (tied.length > 0 && tied.length <= TIE.most) {
    const behind = tied.length === 1 && best && !REJECTS_NAME.test(complaint.text) ? variableBehind(best, lines) : []
    return [...behind, ...tied].map((it) =>
      it.how === 'exact' ? { ...it, right: it.right ?? correctionOf(it, complaint, lines, log) } : it,
    )
  }
  const [file] = files.filter(({ as }) => as === 'subject')
  const line = file && lines.at(file.setting, 0)
  return line ? [lines.mention(line, { how: 'file', strength: 1, line: undefined })] : []
}

/** The settings that hold a name or a number whole, those that hold nothing else first. */
export function holdersOf(word: string, lines: SettingLines): Mention[] {
  return quotedLines({ text: '' }, [{ text: word, weight: 5, clause: 0 }], lines, [])
    .filter(({ part, strength }) => part?.toLowerCase() === word.toLowerCase() && strength > 1.6)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, TIE.most)
}
