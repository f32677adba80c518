import type { FieldPath } from '../../model/kube.ts'

export interface SchemaViolation {
  /** The name or alias of the chart whose schema it is. */
  chart: string
  /** In that chart's values. It ends in the key that is missing or unknown. */
  path: FieldPath
  problem: 'missing' | 'unknown' | 'wrong'
  message: string
}

interface SchemaError {
  violations: SchemaViolation[]
  /** The schemas that could not be applied at all. */
  broken: { chart: string; message: string }[]
}

const HEADING = "values don't meet the specifications of the schema(s) in the following chart(s):"

function stepOf(text: string): string | number {
  return /^\d{1,9}$/.test(text) ? Number(text) : text
}

/** Helm 3.18.5 and later write a JSON pointer; earlier ones write dots, and `(root)`. */
function parseLine(line: string): { depth: number; path: FieldPath; message: string } | undefined {
  const pointer = /^( *)- at '(.{0,1000}?)': (.*)/.exec(line)
  if (pointer) {
    const steps = (pointer[2] ?? '').split('/').slice(1)
    const path = steps.map((step) => stepOf(step.replaceAll('~1', '/').replaceAll('~0', '~')))
    return { depth: pointer[1]?.length ?? 0, path, message: pointer[3] ?? '' }
  }
  const [, dotted, message = ''] = /^- (\S{1,1000}): (.*)/.exec(line) ?? []
  if (!dotted) return undefined
  return {
    depth: 0,
    path: dotted === '(root)' ? [] : dotted.split('.').map(stepOf),
    message: message.startsWith(`${dotted} `) ? message.slice(dotted.length + 1) : message,
  }
}

function violationsOf(chart: string, path: FieldPath, message: string): SchemaViolation[] {
  const quoted = () => Array.from(message.matchAll(/'([^']*)'/g), ([, key = '']) => key)
  const each = (problem: 'missing' | 'unknown', keys: string[]) =>
    keys.map((key) => ({ chart, path: [...path, key], problem, message }))
  if (/^missing propert(?:y|ies) '/.test(message)) return each('missing', quoted())
  if (message.startsWith("additional properties '")) return each('unknown', quoted())
  const [, required] = /^(\S+) is required$/.exec(message) ?? []
  if (required) return each('missing', [required])
  const [, additional] = /^Additional property (\S+) is not allowed/.exec(message) ?? []
  if (additional) return each('unknown', [additional])
  return [{ chart, path, problem: 'wrong', message }]
}

function readSection(chart: string, lines: string[]): SchemaViolation[] {
  const violations: SchemaViolation[] = []
  let choice: { depth: number; violation: SchemaViolation; options: number } | undefined
  for (const { depth, path, message } of lines.flatMap((line) => parseLine(line) ?? [])) {
    // Lines that only group those below them.
    if (/^(?:validation failed|'allOf' failed|'?\$ref'? failed)$/.test(message)) continue
    if (choice && depth > choice.depth) {
      const below = path.slice(choice.violation.path.length).join('.')
      choice.violation.message += `${choice.options++ ? '; or ' : ': '}${below && `${below}: `}${message}`
    } else if (/^'(?:any|one)Of' failed(?:, none matched)?$/.test(message)) {
      const violation: SchemaViolation = { chart, path, problem: 'wrong', message: 'it fits none of the allowed forms' }
      choice = { depth, violation, options: 0 }
      violations.push(violation)
    } else {
      choice = undefined
      for (const violation of violationsOf(chart, path, message)) violations.push(violation)
    }
  }
  return violations
}

export function parseSchemaError(text: string): SchemaError | undefined {
  if (!text.startsWith(HEADING)) return undefined
  const [, ...pieces] = text.slice(HEADING.length).split(/^([\w.-]{1,253}):\n/m)
  const sections = pieces.flatMap((chart, index) =>
    index % 2 ? [] : [{ chart, lines: (pieces[index + 1] ?? '').trim().split('\n') }],
  )
  const isApplied = ({ lines }: { lines: string[] }) => lines[0]?.startsWith('- ')
  return {
    violations: sections.filter(isApplied).flatMap(({ chart, lines }) => readSection(chart, lines)),
    broken: sections
      .filter((section) => !isApplied(section))
      .map(({ chart, lines }) => ({ chart, message: lines.join(' ') })),
  }
}

export function wantsString({ message }: SchemaViolation): boolean {
  return /^got (?:number|boolean), want string|Expected: string, given: (?:integer|number|boolean)/.test(message)
}

/** The subchart whose values are not a map. Helm requires that with or without a schema. */
export function parseSubchartMismatch(text: string): string | undefined {
  return /^(?:chart dependencies processing failed: )?type mismatch on ([\w-]+): /.exec(text)?.[1]
}
