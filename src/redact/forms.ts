const hex = (character: string, digits: number) => character.charCodeAt(0).toString(16).padStart(digits, '0')
const unicodeEscape = (character: string) => `\\u${hex(character, 4)}`
export const inJson = (value: string) => JSON.stringify(value).slice(1, -1)

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&#34;', "'": '&#39;' }

function inUrls(value: string): string[] {
  const url = encodeURIComponent(value)
  const strict = url.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`)
  const lower = /[A-Z]/.test(value) ? strict.replace(/%../g, (code) => code.toLowerCase()) : strict.toLowerCase()
  return [url, encodeURI(value), strict, strict.replaceAll('%20', '+'), strict.replaceAll('%2F', '/'), lower]
}

/** A value as it is, and as the common URL, JSON, YAML, shell and HTML writers escape it. */
export function escapedForms(value: string): Set<string> {
  const forms = [value]
  // A large file has many values, and most need no escape.
  if (/[^\w.-]/.test(value)) forms.push(...inUrls(value.toWellFormed()))
  const needsMore = /[^ -~]|["'\\<>&]/.test(value)
  const json = needsMore ? inJson(value) : value
  forms.push(json.replaceAll('/', '\\/'))
  if (!needsMore) return new Set(forms)
  return new Set([
    ...forms,
    json,
    inJson(json),
    // Go, Python and PHP each escape more than JSON asks for.
    json.replace(/[<>&]/g, unicodeEscape),
    json.replace(/[^ -~]/g, unicodeEscape),
    value.replaceAll("'", "''"),
    value.replaceAll("'", "'\\''"),
    value.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character),
  ])
}

/**
 * The base64 characters that depend on these bytes alone, at each of the three places where they can begin in a longer
 * text: after `user:`, say, or before a newline.
 */
export function base64Cores(bytes: Buffer): Set<string> {
  const cores = [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString('base64')
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  )
  return new Set(cores.flatMap((core) => [core, core.replaceAll('+', '-').replaceAll('/', '_')]))
}
