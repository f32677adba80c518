import { TIME } from './header.ts'

/** Kubernetes makes the ends of names from these. */
const GENERATED = '[bcdfghjklmnpqrstvwxz2456789]'

/** What differs from run to run wherever it stands. */
const PASSING = new RegExp(
  [
    TIME,
    String.raw`\b\d{4}-\d\d-\d\d\b`,
    String.raw`\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b`,
    String.raw`(?:-${GENERATED}{6,10})?-(?!https|httpd)${GENERATED}{5}(?![\w-])`,
    String.raw`\b0x[0-9a-f]+\b|\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,}\b`,
    String.raw`\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:[A-Z][a-z]{2} +\d\d?|\d\d? [A-Z][a-z]{2})\b`,
    // The port of a server stays, and one that the kernel chose goes with its address.
    String.raw`(?:\b(?!127\.0\.0\.1\b|0\.0\.0\.0\b)\d{1,3}(?:\.\d{1,3}){3}\b|\[(?!::1?\])[0-9a-f]*:[0-9a-f:]+\])`,
    String.raw`(?<=(?:\.\d{1,3}|\]):)(?:3[2-9]|[4-6]\d)\d{3}\b`,
    String.raw`(?<=/tmp/[\w.-]{0,40})(?<=tmp|[-.])\w{6,}`,
    String.raw`\.\d{6,}\b|\[\d+\]|\d+#\d+|<\d+\.\d+\.\d+>`,
  ].join('|'),
  'g',
)
const TRACED = /\b((?:req(?:uest)?|trace|span|session|correlation|transaction|txn)(?:=|[_ -]?id"?[=:] ?)"?)[\w-]{6,}/gi
const COUNTED =
  /\b((?:[pt]?id|\w{1,20}[_-]id|process|worker|child|thread|goroutine|node|index|offset|attempt|retry|try)[ =:#(-]{1,3})[a-z]{0,8}\d\w*|\b\d+(?= (?:attempts|retries|tries|times)\b)/gi
/** Durations and large numbers, unless they are quoted, assigned, a port, a version or the number of an error. */
const MEASURED =
  /(?<![\w.'"`]|(?<!took|time|duration|elapsed|latency)=)(?:(?:\d+(?:\.\d+)?(?:[nµum]?s|m|h))+\b|\d+(?:\.\d+)? ?(?:ms|(?:milli)?sec(?:ond)?s?)\b|(?<![Vv]ersion:? )\d+\.\d+\b(?!\.\d)|(?<!:|[Pp]ort:? |line |, |(?:[Ee]rr(?:or|no)|ERROR|[Cc]ode|SQLSTATE)[ :#(]{1,2}|\b[A-Z]{3}-)\d{4,}\b)/g

/** A name is made of words, with a digit or two between them. An id changes case all the time, or cannot be spoken. */
function isRandom(token: string): boolean {
  const count = (pattern: RegExp) => token.match(pattern)?.length ?? 0
  if (count(/[a-z]/) && count(/[A-Z]/) && count(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) * 2.3 > token.length) return true
  return token.length >= 20 && count(/\d/) > 0 && (count(/\d+/g) > 2 || count(/[aeiou]/gi) * 3 < token.length)
}

/** A headline without what differs between two failures of one cause: times, ids, addresses, counts and durations. */
export function signatureOf(text: string): string {
  return text
    .replace(PASSING, '#')
    .replace(TRACED, '$1#')
    .replace(/\b[A-Za-z\d]{8,}\b/g, (token) => (isRandom(token) ? '#' : token))
    .replace(COUNTED, '$1#')
    .replace(MEASURED, '#')
}
