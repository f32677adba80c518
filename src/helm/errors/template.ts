interface Frame {
  /** As in `app/templates/_helpers.tpl`. Text that `tpl` renders has no file, and is `gotpl`. */
  template: string
  line: number
  /** The action that failed, as in `.Values.image.tag`. */
  action?: string
}

export interface TemplateError {
  /** `refusal` is the chart's own `required` or `fail`. */
  stage: 'parse' | 'refusal' | 'execution'
  /** Outermost first. */
  frames: Frame[]
  message: string
}

// Helm 3 chains the frames on one line. Helm 4 gives each three lines, but falls back to one for some errors.
const FRAME =
  /(?:^|template: )([^\s:]{1,500}):(\d{1,9})(?::\d{1,9})?(?:: |\n {2})(?:executing "[^"\n]{0,500}" at <([^\n]{0,500}?)>:)?/gm

export function parseTemplateError(text: string): TemplateError | undefined {
  const placed = /^(parse|execution) error (?:at|in) \(([^\s:)]+)(?::(\d+))?(?::\d+)?\): ?/.exec(text)
  if (placed) {
    const [whole, stage, template = '', line] = placed
    return {
      stage: stage === 'parse' ? 'parse' : 'refusal',
      frames: [{ template, line: Number(line ?? 0) }],
      message: text.slice(whole.length).trim(),
    }
  }
  const matches = Array.from(text.matchAll(FRAME))
  const last = matches.at(-1)
  if (!last || matches[0]?.index !== 0 || !matches[0][1]?.includes('/')) return undefined
  return {
    stage: 'execution',
    frames: matches.map(([, template = '', line, action]) => ({ template, line: Number(line), action })),
    message: text
      .slice(last.index + last[0].length)
      .trim()
      .replace(/^error calling include:\s+(?:template: )?/, ''),
  }
}

const TEMPLATE_MISTAKES = [
  ['unknown-function', /^function "(\w+)" not defined/],
  ['unclosed-block', /^unexpected EOF/],
  ['stray-action', /^unexpected (?:\{\{|<)(end|else)/],
  ['dash-in-key', /^bad character U\+002D/],
  ['undefined-variable', /^undefined variable "(\S+)"/],
  ['undefined-template', /^(?:no )?template "([^"]+)"/],
  ['root-out-of-scope', /^can't evaluate field (Values|Release|Chart|Capabilities|Files|Template)\b/],
  ['root-not-passed', /^nil pointer evaluating interface \{\}\.(?:Values|Release|Chart)\b/],
  ['not-a-map', /^can't evaluate field (\w+)/],
  ['not-iterable', /^range can't iterate/],
  ['not-a-string', /expected string; got (?:float64|int|bool)/],
  ['unset-argument', /invalid value; expected|expected string; got interface/],
  ['mixed-comparison', /incompatible types for comparison/],
] as const

export type TemplateMistake = (typeof TEMPLATE_MISTAKES)[number][0]

/** What the message of a `TemplateError` says is wrong, with the function, field or template that it names. */
export function templateMistakeIn(message: string): { type: TemplateMistake; name: string } | undefined {
  const [type, pattern] = TEMPLATE_MISTAKES.find(([, it]) => it.test(message)) ?? []
  return type && { type, name: pattern?.exec(message)?.[1] ?? '' }
}

/** The field that was read from a value that is not set. */
export function nilFieldIn(message: string): string | undefined {
  return /^nil pointer evaluating interface \{\}\.(\w+)/.exec(message)?.[1]
}

export function isForbiddenLookup({ message }: TemplateError): boolean {
  return /^error calling lookup: .* is forbidden/.test(message)
}

export interface YamlError {
  /** `template`: the line counts within one rendered document. `file`: it is a line of the file. */
  source: 'template' | 'file'
  file: string
  line?: number
  message: string
}

/** Takes `error unpacking subchart db in app: ` off the front, and gives the folder that it stands for. */
export function splitSubcharts(text: string): { folder: string; rest: string } {
  const wrappers = Array.from(text.matchAll(/error unpacking (?:subchart )?(?:tar )?(\S+) in [^\s:]+: /gy))
  const last = wrappers.at(-1)
  return {
    folder: wrappers.map(([, name]) => `charts/${name}/`).join(''),
    rest: last ? text.slice(last.index + last[0].length) : text,
  }
}

export function parseYamlError(text: string): YamlError | undefined {
  const { folder, rest } = splitSubcharts(text)
  const match =
    /^(YAML parse error on|cannot load|failed to parse) ([^\n]{1,1000}?): (?=error |cannot unmarshal )/.exec(rest)
  if (!match) return undefined
  const [whole, verb, file = ''] = match
  const reason = rest
    .slice(whole.length)
    .replace(/^(?:error reading yaml document: |cannot unmarshal yaml document: )/, '')
    .replace(
      /^(?:error converting YAML to JSON: (?:yaml: )?|error unmarshaling JSON: (?:while decoding JSON: )?json: )/,
      '',
    )
  const line = /^(?:unmarshal errors:\s+)?line (\d{1,9}): /.exec(reason)
  return {
    source: verb === 'YAML parse error on' ? 'template' : 'file',
    file: verb === 'cannot load' ? folder + file : file,
    line: line ? Number(line[1]) : undefined,
    message: reason.slice(line?.[0].length ?? 0).trim(),
  }
}

const YAML_MISTAKES = [
  ['bad-character', /cannot start any token/],
  ['open-quote', /end of stream|document indicator/],
  ['anchor', /unknown anchor|alphabetic or numeric/],
  ['escape', /unknown escape/],
  ['annotation-type', /metadata\.annotations/],
  ['not-a-map', /cannot unmarshal/],
  ['map-as-key', /invalid map key/],
] as const

export function yamlMistakeIn({ message }: YamlError): (typeof YAML_MISTAKES)[number][0] | undefined {
  return YAML_MISTAKES.find(([, pattern]) => pattern.test(message))?.[0]
}

/** Whether the file that does not parse was given with `--values`, and is not the chart's own. */
export function isAboutUserValues(text: string): boolean {
  return text.startsWith('failed to parse')
}
