import { LineCounter, parseAllDocuments, type Tags, type YAMLError } from 'yaml'

export interface YamlFault {
  line: number
  reason: string
}

export const NO_BREAK_SPACE = {
  pattern: /^[ -]*(?:\w[\w.-]*:)?\u00a0/m,
  reason: 'it has a no-break space where a plain one belongs',
}
/** What text copied from a web page brings along. The parser stumbles over it some lines later, or not at all. */
const PASTED = [NO_BREAK_SPACE, { pattern: /^```/m, reason: 'it has a Markdown code fence' }]

/** The parser's own words, up to where it starts to quote the text, which may be a secret. */
export function faultOf(error: YAMLError, lines: LineCounter, source: string): YamlFault {
  const pasted = PASTED.map(({ pattern, reason }) => ({ at: source.search(pattern), reason })).find(({ at }) => at >= 0)
  if (pasted) return { line: lines.linePos(pasted.at).line, reason: pasted.reason }
  const [reason = ''] = error.message.split(/: | \\/, 1)
  return { line: lines.linePos(error.pos[0]).line, reason: reason.replace(/^./, (first) => first.toLowerCase()) }
}

/** YAML 1.1 without its dates and base 60, where the last of two equal keys wins. */
export const AS_HELM_READS = {
  version: '1.1',
  customTags: (tags: Tags) => tags.filter((tag) => typeof tag === 'string' || !isUnknownToHelm(tag)),
  uniqueKeys: false,
  prettyErrors: false,
  logLevel: 'silent',
} as const

export function parseValues(text: string): { documents: unknown[]; fault?: YamlFault } {
  const lineCounter = new LineCounter()
  try {
    const parsed = parseAllDocuments(text, { ...AS_HELM_READS, lineCounter })
    const [error] = parsed.flatMap((document) => document.errors)
    const documents = parsed.map((document) => document.toJS({ maxAliasCount: 10_000 }))
    return { documents, ...(error && { fault: faultOf(error, lineCounter, text) }) }
  } catch {
    return { documents: [], fault: { line: 1, reason: 'an alias has no anchor, or it nests or repeats without end' } }
  }
}

function isUnknownToHelm({ tag, format }: { tag: string; format?: string }): boolean {
  return format === 'TIME' || tag.endsWith(':timestamp')
}
