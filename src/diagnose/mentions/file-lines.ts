import { posix } from 'node:path'
import type { Setting } from './container-config.ts'
import { isScript, type SettingLines } from './lines.ts'
import type { Complaint } from './terms.ts'

/** A text that a complaint is about, and the line that it gives there. */
export interface NamedFile {
  setting: Setting
  /** From 1. */
  line?: number
  /** It gives the column too, so it is not the end of a statement that it counts. */
  isPrecise?: boolean
  /** `caller`: a stack trace only passes through it. `guess`: the complaint gives a line, and no file. */
  as: 'subject' | 'caller' | 'guess'
}

const AFTER_NAME = /^(?:["'`\])]?(?::|, line | (?:on |at )?line:? ?|\(|\[| \(line )|: (?=\d+:))(\d{1,7})\b/i
const ANY_LINE =
  /\b(?:[Ll]ine|row|lineno)[ :=#]{0,3}(\d{1,7})\b|\[(\d{1,7}):\d+\]|\((\d{1,7}), \d+\)|^(?:\S*sh): (\d{1,7}): /
const FRAME = /^\s*(?:at |File "|from |#\d+ )|^\s*\S+:\d+(?::in |$| \+0x)/
const OF_CONFIG = /conf|directive|setting|option|parameter/i
const FORMATS = /\b(?:ya?ml|json|toml|xml|ini)\b/gi

/** Where a path or a file's name stands whole in a text. A copy of a mounted file keeps only its name. */
function endsOf(text: string, setting: Setting, others: ReadonlySet<string>): number[] {
  const { name } = setting
  const base = posix.basename(name)
  if (base.length < 3 || !text.includes(base)) return []
  const pattern = new RegExp(`(?<![\\w./-])((?:[\\w./-]{0,300}/)?)${RegExp.escape(base)}(?![\\w/-]|\\.\\w)`, 'g')
  // Any library has a `config.py` or an `index.js` of its own.
  const isCopy = (path: string) =>
    !others.has(path) && (!isScript(setting) || name.endsWith(path.replace(/^\.?\/?/, '/')))
  return [...text.matchAll(pattern)]
    .filter(({ 0: path, 1: folder }) => path === name || (isCopy(path) && (folder || /[.A-Z]/.test(base))))
    .map(({ 0: path, index }) => index + path.length)
}

function filesNamedIn(complaint: Complaint, lines: SettingLines, log: readonly string[]): NamedFile[] {
  const files = lines.settings.filter(({ via }) => via === 'file')
  const paths = new Set(files.map(({ name }) => name))
  const entry = [complaint.text, ...(complaint.lines ?? [])]
  const frames = complaint.shape === 'trace' ? entry.filter((text) => FRAME.test(text)) : []
  const raisedIn = entry.some((text) => text.includes('most recent call last')) ? frames.at(-1) : frames[0]
  const told = entry.filter((text) => !frames.includes(text))
  const [, ...counted] = told.map((text) => ANY_LINE.exec(text)).find(Boolean) ?? []
  const anyLine = Number(counted.find(Boolean)) || undefined

  const named = files.flatMap((setting): NamedFile[] => {
    const places = (texts: readonly string[]) =>
      texts.flatMap((text) => endsOf(text, setting, paths).map((end) => AFTER_NAME.exec(text.slice(end))?.[1]))
    const inMessage = places([...told, ...(raisedIn ? [raisedIn] : [])])
    // A YAML parser first gives the start of the block that it is in.
    const line =
      Number(/while parsing/.test(told.join()) ? inMessage.findLast(Boolean) : inMessage.find(Boolean)) || anyLine
    const isPrecise = new RegExp(`\\b${line}:\\d+: `).test(complaint.text)
    if (inMessage.length > 0) return [{ setting, line, isPrecise, as: 'subject' }]
    return places(frames).map((line) => ({ setting, line: Number(line) || undefined, as: 'caller' }))
  })
  if (anyLine === undefined || named.some(({ as }) => as === 'subject')) return named
  // A line of a file that it was not given.
  if (/\/[\w.-]+\.\w+["']?(?::| on| at|,)? line \d/.test(told.join('\n'))) return named

  const formats = complaint.text.toLowerCase().replaceAll('yml', 'yaml').match(FORMATS) ?? []
  const pointers = [...log, ...lines.settings.filter(({ via }) => via !== 'file').map(({ text }) => text)].join('\n')
  const isShell = told.some((text) => /^\S*sh: /.test(text))
  const preferences = [
    (setting: Setting) => isScript(setting) === isShell,
    ({ name }: Setting) => formats.some((format) => name.replace(/yml$/, 'yaml').endsWith(format)),
    (setting: Setting) => setting.via === 'file' && endsOf(pointers, setting, paths).length > 0,
  ]
  const long = lines.settings.filter((setting) => lines.count(setting) >= Math.max(2, anyLine))
  const likeliest = preferences.reduce((left, prefers) => (left.some(prefers) ? left.filter(prefers) : left), long)
  // Lines are also counted in answers, queries and data.
  const isOfIt = (setting: Setting) =>
    isScript(setting)
      ? isShell
      : !isShell &&
        (formats.length > 0
          ? preferences[1]?.(setting) || /(?:\/[^./]+|\.(?:conf|cfg|config))$/.test(setting.name)
          : OF_CONFIG.test(told.join()) || preferences[2]?.(setting))
  const as = likeliest.length === 1 && likeliest.every(isOfIt) ? 'subject' : 'guess'
  return [...named, ...likeliest.map((setting): NamedFile => ({ setting, line: anyLine, as }))]
}

/** The mounted files and scripts that a complaint names or counts lines in. `log` is all that was logged with it. */
export function namedFiles(complaint: Complaint, lines: SettingLines, log: readonly string[]): NamedFile[] {
  // A parser misses the end of a line only once it is on the next.
  return filesNamedIn(complaint, lines, log).map((file) => {
    const [before, own = ''] = [2, 1].map((back) => lines.at(file.setting, (file.line ?? 0) - back)?.text.trim())
    const lacksEnd =
      /(?:expect(?:ed|ing)|missing)(?: one of:)? ['"`]?[,;]/i.test(complaint.text) ||
      (/\bunexpected\b/i.test(complaint.text) && /[,;]$|^[}\]]$/.test(own))
    return lacksEnd && before && !/[,;{}[(]$|^#|^\/\//.test(before) ? { ...file, line: (file.line ?? 1) - 1 } : file
  })
}
