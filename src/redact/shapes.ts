import { HINT, holdsSecret, secrecyOf } from './names.ts'
import { literalsOfExpression } from './source-code.ts'
import { isCommon, isPlaceholder, looksGenerated } from './words.ts'

export type Span = readonly [start: number, end: number]

// Every repetition below is bounded or cannot be entered twice for one stretch of text, which keeps a scan linear.
const TOKEN = new RegExp(
  `(?<![\\w-])(?:${[
    /eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/,
    /(?:AKIA|ASIA)[A-Z0-9]{16,}/,
    /(?:gh[pousr]|github_pat|npm|dckr_pat|hf|glsa|[sr]k_live|[sr]k_test|dop_v1)_\w{20,}/,
    /(?:glpat|glrt|gldt|pypi|sk-ant|sk-proj|xox[abeprs]|AGE-SECRET-KEY)-[\w-]{18,}/,
    /sk-[A-Za-z0-9]{32,}/,
    /AIza[\w-]{35}/,
    /(?:hvs|ya29)\.[\w-]{20,}/,
    /SG\.[\w-]{20,24}\.[\w-]{20,}/,
    // The base64 of a PEM private key's first line, as kubeconfigs and Secrets hold it.
    /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJVkFUR|FQyBQUklWQVRF|PUEVOU1NI)[A-Za-z0-9+/=]*/,
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'g',
)

/** The first group of each is the secret. */
const IN_CONTEXT = [
  /:\/\/[^\s/:"'<>]{0,128}:(?!\d{1,5}[/?,])([^\s"'<>]{1,256}?)@(?!sha256:)(?![^\s/"'<>,]{0,256}@)/dg,
  /:\/\/([\w-]{20,256})@/dg,
  /\w:([^\s:"'/]{1,128})@(?:tcp|unix)\(/dg,
  /\bauthorization\\?["']?[:=] ?\[?\\?["']?(?:basic|bearer|token) ([\w.~+/=-]{8,})/dgi,
  /\bBearer (?=[\w.~+/=-]{0,64}\d)([\w.~+/=-]{16,})/dg,
  /"auth\\?": ?\\?"([A-Za-z0-9+/=]{8,})/dg,
  /[?&](?:sig|signature|x-amz-signature|x-goog-signature)=([\w%+/=-]{12,})/dgi,
  /hooks\.slack\.com\/services\/([\w/]{20,})/dg,
]

const VALUE = String.raw`(?:[bfru]?\\?"(?<double>(?:[^"\\\n]|\\[^"\n]){1,512})|[bfru]?'(?<single>[^'\n]{1,512})|(?<bare>[^\s"'\\,;&]{1,512}))`
const NAME =
  /(?<![\w.$-])([\w.-]{2,80})(\\?["']?(?:(?:: [sS]tr(?:ing)? | string | :| )?=>? ?|:[ \t]{0,64})| (?<=--[\w-]{2,80} ))/g
const VALUE_HERE = new RegExp(VALUE, 'dy')
/** A line of a config file that has no `=`, as in `requirepass …`. */
const DIRECTIVE = /^[ \t]{0,64}([\w.-]{2,80})[ \t]{1,64}(?=[^\s=]\S{0,512}\r?$)/gm
const ENV_ENTRY = /\bname: ["']?(\w{2,80})["']?(?:\r?\n[ \t]{0,64}|, )value: /g

function valueAt(text: string, index: number): { value: string; span: Span; quoted: boolean } | undefined {
  VALUE_HERE.lastIndex = index
  const { double, single, bare } = VALUE_HERE.exec(text)?.indices?.groups ?? {}
  const span = double ?? single ?? bare
  return span && { value: text.slice(...span), span, quoted: !bare }
}

/** `password=…`, `"token": "…"`, `--api-key …`, and an entry of `env`. */
function* assignments(text: string): Generator<Span> {
  if (!HINT.test(text)) return
  for (const { 0: whole, 1: name = '', 2: separator = '', index } of text.matchAll(NAME)) {
    // Test runners write `PASS: name`.
    const secrecy = name === 'PASS' && separator.startsWith(':') ? 'no' : secrecyOf(name)
    const found = secrecy === 'no' ? undefined : valueAt(text, index + whole.length)
    // `token.rb:12:in` is a place in a stack trace.
    if (!found || (separator === ':' && /\.[a-z]{1,5}$/.test(name) && /^\d+\b/.test(found.value))) continue
    const literals = secrecy === 'reference' ? undefined : literalsOfExpression(text, index + whole.length)
    if (literals && secrecy !== 'maybe') yield* literals
    if (literals || !/^[^=]*\w/.test(found.value) || !holdsSecret(secrecy, found.value)) continue
    // Errors are written `fetching token: connection refused`, so a colon alone does not make an assignment.
    const aloneOnLine =
      /(?:^|\n)[ \t+-]*$/.test(text.slice(Math.max(0, index - 80), index)) &&
      /^[ \t]*(?:$|[\r\n#])/.test(text.slice(found.span[1], found.span[1] + 80))
    const assigned = separator.includes('=') || (found.quoted && separator !== ' ') || aloneOnLine
    if (looksGenerated(found.value) || (assigned && !isCommon(found.value))) yield found.span
  }
  for (const { 0: whole, 1: name = '', index } of text.matchAll(DIRECTIVE)) {
    const found = name !== 'PASS' && secrecyOf(name) === 'sure' ? valueAt(text, index + whole.length) : undefined
    if (found && holdsSecret('maybe', found.value) && !/[()[\]]/.test(found.value)) yield found.span
  }
  for (const { 0: whole, 1: name = '', index } of text.matchAll(ENV_ENTRY)) {
    const found = valueAt(text, index + whole.length)
    if (found && holdsSecret(secrecyOf(name), found.value)) yield found.span
  }
}

export const KEY_MARKER = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g
/** More than the PEM form of an 8,192-bit RSA key with a log prefix on each line. */
const LONGEST_KEY = 16_384

/** A whole line, a last one, or a cut one. Not a long word: a comment may show a key's first line and nothing more. */
function isKeyLine(run: string): boolean {
  if (run.endsWith('=') && run.length % 4 === 0) return /[A-Z]/.test(run)
  return run.length >= 16 && (run.match(/[A-Z0-9+]/g)?.length ?? 0) * (run.length < 40 ? 3 : 4) > run.length
}

/** The bodies of PEM private keys. Of one that has lost its other end, whatever looks like a line of it. */
function* privateKeys(text: string): Generator<Span> {
  const markers = [...text.matchAll(KEY_MARKER)]
  for (const [position, { 0: marker, 1: side, index }] of markers.entries()) {
    const [previous, next] = [markers[position - 1], markers[position + 1]]
    const after = index + marker.length
    if (side === 'BEGIN' && next?.[1] === 'END' && next.index - after < LONGEST_KEY) {
      yield [after, next.index]
      continue
    }
    const [start, end] =
      side === 'BEGIN'
        ? [after, Math.min(next?.index ?? text.length, after + LONGEST_KEY)]
        : [Math.max(previous?.index ?? 0, index - LONGEST_KEY), index]
    for (const { 0: run, index: at } of text
      .slice(start, end)
      .matchAll(/[A-Za-z0-9+/]+=*(?=\s|\\n|$)|[A-Za-z0-9+/]+/g)) {
      if (isKeyLine(run)) yield [start + at, start + at + run.length]
    }
  }
}

/** Most values are too short for a token, and have nothing that could part a name from its value. */
export const isBareWord = (text: string) => /^[\w./-]{0,19}$/.test(text)

/** The places in a text that are secret by their look, whoever wrote them. */
export function* secretShapes(text: string): Generator<Span> {
  if (text.length < 5 || isBareWord(text)) return
  for (const { 0: token, index } of text.matchAll(TOKEN)) yield [index, index + token.length]
  for (const pattern of IN_CONTEXT) {
    for (const match of text.matchAll(pattern)) {
      const span = match.indices?.[1]
      if (span && !isPlaceholder(text.slice(...span))) yield span
    }
  }
  yield* assignments(text)
  if (text.includes('PRIVATE KEY')) yield* privateKeys(text)
}
