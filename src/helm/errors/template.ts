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
