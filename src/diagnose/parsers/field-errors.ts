/** One thing that the API server, or Helm's own check, has against a field. */
export interface FieldError {
  /** As the message has it; see `field-path.ts`. Empty when the message names no field. */
  field: string
  problem: 'invalid' | 'required' | 'unknown' | 'type' | 'immutable' | 'quantity' | 'base64'
  /** The refused value, if it is a string or a number. */
  value?: string
  /** For `type`: what was sent, if the message says, and what belongs there. */
  got?: JsonType
  wanted?: JsonType
  detail: string
}

export type JsonType = 'string' | 'number' | 'boolean' | 'list' | 'map'

const CAUSE_TYPES =
  'Invalid value|Required value|Unsupported value|Forbidden|Not found|Duplicate value|Too long|Too many|Too few|Too short|Internal error'
const CAUSE = new RegExp(`(?:^|, )([^\\s:,]{1,500}): (${CAUSE_TYPES})(?=[:,]|$)`, 'g')
const IMMUTABLE =
  /is immutable|are immutable|may not change|cannot change|updates to \w+ (?:spec for fields other|are forbidden)|updates to \w+ are forbidden|field can not be less than|may not be changed|cannot be updated/

/** The end of a Go or JSON value at the start of the text. A whole pod template may be printed there. */
function endOfValue(text: string): number {
  let depth = 0
  for (let at = 0, quoted = false; at < text.length; at++) {
    const char = text[at] ?? ''
    if (quoted) {
      if (char === '\\') at++
      else quoted = char !== '"'
    } else if (char === '"') quoted = true
    else if ('{[('.includes(char)) depth++
    else if ('}])'.includes(char)) depth--
    else if (depth <= 0 && text.startsWith(': ', at)) return at
  }
  // Unbalanced, as when the line was cut short.
  return depth > 0 && text.includes(': ') ? text.lastIndexOf(': ') : text.length
}

function causeOf(field: string, type: string, rest: string): FieldError {
  const end = /value$|^Not found/.test(type) && type !== 'Required value' ? endOfValue(rest) : -2
  const printed = rest.slice(0, Math.max(end, 0))
  const value = /^"(.*)"$/s.exec(printed)?.[1] ?? /^-?[\d.]+$/.exec(printed)?.[0]
  const reason = rest.slice(end + 2).trim()
  const detail = ['Invalid value', 'Forbidden'].includes(type)
    ? reason
    : [type.toLowerCase(), reason].filter(Boolean).join(': ')
  const problem = type === 'Required value' ? 'required' : IMMUTABLE.test(reason) ? 'immutable' : 'invalid'
  return { field: /^(?:\[\]|<nil>)$/.test(field) ? '' : field, problem, value, detail }
}

/** `Kind "name" is invalid: [a: Required value, b: Invalid value: …]` */
function validationErrors(message: string): FieldError[] {
  const [head] = /^[\w.-]+ "[^"]*" is invalid: /.exec(message) ?? []
  if (!head) return []
  const list = message.slice(head.length).trim()
  const body = list.startsWith('[') && !list.startsWith('[]') ? list.slice(1).replace(/\]$/, '') : list
  const matches = Array.from(body.matchAll(CAUSE))
  if (matches.length === 0) return [{ field: '', problem: 'invalid', detail: body }]
  const causes = matches.map((match, index) => {
    const rest = body.slice(match.index + match[0].length, matches[index + 1]?.index)
    return causeOf(match[1] ?? '', match[2] ?? '', rest.replace(/^: /, ''))
  })
  return causes.filter(({ detail }) => !detail.startsWith('some validation rules were not checked'))
}

function jsonTypeOf(name: string): JsonType {
  if (/^(?:\[\]uint8|string)/.test(name)) return 'string'
  if (/^(?:\[\]|array|list)/.test(name)) return 'list'
  if (/^(?:u?int(?!str)|float|num)/.test(name)) return 'number'
  return name.startsWith('bool') ? 'boolean' : 'map'
}

/** Server-side apply checks the object against the schema before anything else. */
function applyErrors(message: string): FieldError[] {
  const [head] = /^failed to create typed patch object(?: \([^)]*\))?: (?:errors:)?/.exec(message) ?? []
  if (!head) return []
  return message
    .slice(head.length)
    .split('\n')
    .flatMap((line): FieldError[] => {
      const [, field, detail = ''] =
        /^(\..{0,1000}?): ((?:expected|field not|duplicate|element|associative) .*)/.exec(line.trim()) ?? []
      if (!field) return []
      if (detail.startsWith('field not declared')) return [{ field, problem: 'unknown', detail }]
      const [, wanted] = /^expected (\w+)/.exec(detail) ?? []
      if (wanted) return [{ field, problem: 'type', wanted: jsonTypeOf(wanted), detail }]
      const [, key] = /^duplicate entries for key (\[.*\])/.exec(detail) ?? []
      return [{ field: field + (key ?? ''), problem: 'invalid', detail }]
    })
}

/** Go's decoder names the field without list indexes or map keys, and some of its errors name none. */
function decodingErrors(message: string): FieldError[] {
  const [detail, got, field = '', wanted = ''] =
    /cannot unmarshal (\w+)(?: \S{1,40})? into Go struct field \w*\.(\S{1,500}) of type (\S+)/.exec(message) ?? []
  if (detail && got) return [{ field, problem: 'type', got: jsonTypeOf(got), wanted: jsonTypeOf(wanted), detail }]
  const [quantity] =
    /quantities must match the regular expression|unable to parse quantity's suffix/.exec(message) ?? []
  if (quantity) return [{ field: '', problem: 'quantity', detail: quantity }]
  const [base64] = /illegal base64 data at input byte \d+/.exec(message) ?? []
  if (base64) return [{ field: '', problem: 'base64', detail: base64 }]
  const unknown = message.includes('strict decoding error') ? message.matchAll(/unknown field "([^"]{1,500})"/g) : []
  return Array.from(unknown, ([detail, field = '']) => ({ field, problem: 'unknown', detail }))
}

const CLIENT_SIDE =
  /ValidationError\(\w{1,100}\.?([^()\s]{0,500})\): ((unknown|missing required) field "([^"]{1,500})"|invalid type for \S{1,300} got "(\w+)", expected "(\w+)")/g

/** Helm checks against the OpenAPI schema itself when the API server is too old to. */
function clientErrors(message: string): FieldError[] {
  const unset = Array.from(message.matchAll(/(?:data: \[?|, )(apiVersion|kind) not set/g), ([, field = '']) => field)
  if (message.endsWith('resource name may not be empty')) unset.push('metadata.name')
  return [
    ...unset.map((field): FieldError => ({ field, problem: 'required', detail: `${field} is not set` })),
    ...Array.from(message.matchAll(CLIENT_SIDE), ([, parent = '', detail = '', how, key, got, wanted]): FieldError => {
      if (got && wanted)
        return { field: parent, problem: 'type', got: jsonTypeOf(got), wanted: jsonTypeOf(wanted), detail }
      return { field: `${parent}.${key}`, problem: how === 'unknown' ? 'unknown' : 'required', detail }
    }),
  ]
}

/** Admission, and not validation, keeps a PVC from growing. */
function resizeErrors(message: string): FieldError[] {
  const [detail] = /only dynamically provisioned pvc can be resized.*/.exec(message) ?? []
  return detail ? [{ field: 'spec.resources.requests.storage', problem: 'immutable', detail }] : []
}

export function parseFieldErrors(message: string): FieldError[] {
  for (const read of [validationErrors, resizeErrors, applyErrors, clientErrors, decodingErrors]) {
    const errors = read(message)
    if (errors.length > 0) return errors
  }
  return []
}

/** Helm 3 lets the API server drop a field that it does not know, and only passes its warning on. */
export function parseDroppedFields(stderr: string): FieldError[] {
  const warnings = stderr.matchAll(/^[IW]\d{4} [^\n"]{1,80}(?:"Warning: )?unknown field \\?"([^"\\]{1,500})/gm)
  return Array.from(warnings, ([, field = '']) => ({ field, problem: 'unknown', detail: `unknown field "${field}"` }))
}

interface Conflict {
  manager: string
  field: string
}

/** The fields of a server-side apply that other managers own. */
export function parseConflicts(message: string): Conflict[] {
  if (!message.startsWith('Apply failed with ')) return []
  return message
    .split(/conflicts? with (?=")/)
    .slice(1)
    .flatMap((section) => {
      const [, manager = ''] = /^"([^"]*)"/.exec(section) ?? []
      const fields = section.matchAll(/(?:: |^- )(\.[^\n]*)/gm)
      return Array.from(fields, ([, field = '']) => ({ manager, field: field.trim() }))
    })
}
