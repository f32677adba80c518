import type { Field } from '../../model/finding.ts'
import type { Mention } from '../../model/mention.ts'
import { bare } from '../../model/near-miss.ts'
import type { Setting } from './container-config.ts'

/** One line of a setting, read as a key and a value in whatever format. */
export interface Line {
  setting: Setting
  /** From 0. */
  index: number
  text: string
  /** As written on the line, without the dashes of a flag; empty if it has none. */
  key: string
  value: string
}

type Found = Pick<Mention, 'how' | 'strength'> & Partial<Mention>

/** A word that is on more lines than this points at none of them. */
const MOST_HITS = 200
/** Names are looked up in so many lines, shared among the long settings. Exact text and line numbers reach the rest. */
const MOST_NAMED_LINES = 20_000
/** Of a longer line, as of minified JSON, only the start is read as a key and a value. */
const LONGEST_PAIR = 2000

const PAIR =
  /^[\s{[]*(?:- +|export +|set +)?["']?(?:-D(?=[a-z])|--?)?([A-Za-z_][\w./-]*)["']?(?:\s*[:=](?!\/\/)\s*|\s+|$)(.*)$/
const COMMENT = /^\s*(?:#|\/\/|;|-- )/
const SCRIPT = /\.(?:py|[cm]?[jt]s|rb|php|java|kt|go|pl|lua|sh|bash|groovy|exs?)$/

function lineOf(setting: Setting, index: number, text: string, isAlone: boolean): Line {
  const [, key = '', rest = text] = PAIR.exec(text.slice(0, LONGEST_PAIR).trimEnd()) ?? []
  // A variable, or the argument after a flag, is a value as a whole unless it is a flag or a pair itself.
  const isValue = isAlone && setting.via !== 'file' && !/^-{1,2}[a-z]|^[\w.-]+=/i.test(text)
  const value = (isValue ? text : rest)
    .slice(0, LONGEST_PAIR)
    .replace(/^\s*- +|\s#.*/g, '')
    .trim()
    .replace(/ ?[;,{]$/, '')
  return { setting, index, text, key: isValue ? '' : key, value: /^(["'])(.*)\1$/.exec(value)?.[2] ?? value }
}

/** A program's own source says much that it was not told. */
export function isScript({ via, name, text }: Pick<Setting, 'via' | 'name' | 'text'>): boolean {
  return via === 'arg' ? /^-\w*[ce]$/.test(name) && /\s/.test(text) : SCRIPT.test(name) || text.startsWith('#!')
}

export const isSecret = ({ source }: Pick<Setting, 'source'>) => source?.kind === 'Secret'

/** `GF_SERVER_HTTP_PORT`, `server.http_port` and `httpPort` all end in `http`, `port`. */
export function partsOf(name: string): string[] {
  return name.split(/[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])/).flatMap((part) => part.toLowerCase() || [])
}

/** What a line is called: its own key, else the variable or flag that it is the value of. */
export function nameOfLine({ setting, key }: Line): string {
  return key || (setting.via === 'file' || setting.via === 'mount' ? '' : setting.name.replace(/^-+/, ''))
}

/** A mention of a field that goes with a setting, as its name or its `mountPath` does. */
export function mentionOf({ via, name, source, foreign }: Setting, field: Field | undefined, found: Found): Mention[] {
  return field ? [{ field, via, name, source, foreign, ...found }] : []
}

/** The settings of one container, line by line. Each look-up is one pass over the text, or none. */
export class SettingLines {
  readonly settings: readonly Setting[]
  readonly #texts = new Map<Setting, { raw: string[]; lower: string; lines: Map<number, Line> }>()
  readonly #holding = new Map<string, Line[]>()
  #all?: Line[]
  #named?: Map<string, Line[]>

  constructor(settings: readonly Setting[]) {
    this.settings = settings
  }

  count(setting: Setting): number {
    return this.#textOf(setting).raw.length
  }

  at(setting: Setting, index: number): Line | undefined {
    const { raw, lines } = this.#textOf(setting)
    const text = raw[index]
    if (text !== undefined && !lines.has(index)) lines.set(index, lineOf(setting, index, text, raw.length === 1))
    return lines.get(index)
  }

  /** The first lines of each setting, but for comments. */
  get all(): readonly Line[] {
    if (this.#all) return this.#all
    const long = this.settings.filter((setting) => this.count(setting) > 500)
    const most = Math.max(500, MOST_NAMED_LINES / long.length)
    this.#all = this.settings.flatMap((setting) =>
      Array.from({ length: Math.min(this.count(setting), most) }, (_, index) => this.at(setting, index))
        .filter((line) => line !== undefined)
        .filter((line) => !this.#isComment(line)),
    )
    return this.#all
  }

  /** The lines that hold a text in any case, or none if too many do. */
  holding(text: string): readonly Line[] {
    const lower = text.toLowerCase()
    const found = this.#holding.get(lower) ?? this.#search(lower)
    this.#holding.set(lower, found)
    return found
  }

  /** The lines whose name is this one or ends in its words, whatever the case and the separators. */
  named(name: string): readonly Line[] {
    if (!this.#named) {
      this.#named = new Map()
      for (const line of this.all) {
        const parts = partsOf(nameOfLine(line)).slice(-6)
        const endings = parts.slice(0, Math.max(1, parts.length - 1)).map((_, start) => parts.slice(start).join(''))
        for (const ending of endings) this.#named.get(ending)?.push(line) ?? this.#named.set(ending, [line])
      }
    }
    const found = this.#named.get(bare(name)) ?? []
    return found.length > MOST_HITS ? [] : found
  }

  /** The keys of the blocks that a line is in, by indentation or as the heading of a section. */
  parentsOf({ setting, index, text }: Line): string[] {
    const parents: string[] = []
    let depth = text.search(/[^\s-]/)
    for (let above = index - 1; above >= Math.max(0, index - 300); above--) {
      const line = this.at(setting, above)
      const section = /^\[+([^\]]+)\]/.exec(line?.text ?? '')?.[1]
      if (section) return [...parents, ...section.split('.')]
      const indent = line?.text.search(/[^\s-]/) ?? -1
      if (!line?.key || indent >= depth) continue
      parents.push(line.key)
      depth = indent
    }
    return parents
  }

  mention({ setting, index, key, text }: Line, found: Found): Mention {
    const { field, via, source, foreign } = setting
    const flag = () =>
      setting.name || (key && text.startsWith('-') ? text.slice(0, text.indexOf(key) + key.length) : '')
    const name = via !== 'arg' ? setting.name : isScript(setting) ? 'script' : flag()
    return { field, via, name, source, foreign, line: this.count(setting) > 1 ? index + 1 : undefined, ...found }
  }

  #isComment({ setting, text }: Line): boolean {
    return this.count(setting) > 1 && COMMENT.test(text)
  }

  #textOf(setting: Setting) {
    let text = this.#texts.get(setting)
    if (!text) {
      const whole = setting.text.trimEnd()
      text = { raw: whole.split('\n'), lower: whole.toLowerCase(), lines: new Map() }
      this.#texts.set(setting, text)
    }
    return text
  }

  #search(lower: string): Line[] {
    const found: Line[] = []
    for (const setting of this.settings) {
      const text = setting.via === 'link' ? '' : this.#textOf(setting).lower
      let [index, end] = [0, text.indexOf('\n')]
      for (let at = text.indexOf(lower); at >= 0; at = end < 0 ? -1 : text.indexOf(lower, end + 1)) {
        for (; end >= 0 && end < at; index++) end = text.indexOf('\n', end + 1)
        const line = this.at(setting, index)
        if (line && !this.#isComment(line) && found.push(line) > MOST_HITS) return []
      }
    }
    return found
  }
}
