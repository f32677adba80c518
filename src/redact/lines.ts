import { StringDecoder } from 'node:string_decoder'
import { withoutEscapes } from './escapes.ts'
import { MASK } from './json.ts'
import type { Redactor } from './redactor.ts'
import { KEY_MARKER } from './shapes.ts'

const LONGEST_LINE = 2000
/** Lines are redacted before they are cut, so more is held than is shown. */
const LONGEST_HELD = 2 * LONGEST_LINE
/** The end of what was held may be the start of a secret that is no longer recognisable. */
const UNSAFE_END = 400
/** More than the lines of any real key, so that a stray first line does not hide the rest of a log. */
const MOST_KEY_LINES = 128

export interface LineSink {
  write(chunk: Uint8Array): void
  end(): void
}

/** Lines that are not yet redacted, none longer than a few thousand characters. `unfinished` has had no line break. */
export function splitLines(onLine: (raw: string) => void): LineSink & { unfinished(): string } {
  const decoder = new StringDecoder('utf8')
  let held = ''
  const hold = (text: string, start: number, end: number) => {
    held += text.slice(start, Math.min(end, start + LONGEST_HELD - held.length))
  }
  const flush = () => {
    const line = held
    held = ''
    onLine(line)
  }
  return {
    write(chunk) {
      const text = decoder.write(chunk)
      let start = 0
      for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
        hold(text, start, end)
        flush()
        start = end + 1
      }
      hold(text, start, text.length)
    },
    end() {
      const rest = decoder.end()
      hold(rest, 0, rest.length)
      if (held) flush()
    },
    unfinished: () => held,
  }
}

/** Redacts consecutive lines of `splitLines` together, so that a secret over several of them is seen whole. */
export function finishLines(raw: readonly string[], redactor: Redactor): string[] {
  if (raw.length === 0) return []
  const redacted = redactor.text(raw.map(withoutEscapes).join('\n')).split('\n')
  return redacted.map((line, index) => {
    const wasCut = (raw[index]?.length ?? 0) >= LONGEST_HELD
    if (!wasCut && line.length <= LONGEST_LINE) return line.endsWith('\r') ? line.slice(0, -1) : line
    const keep = Math.min(LONGEST_LINE - 1, wasCut ? Math.max(0, line.length - UNSAFE_END) : line.length)
    return `${line.slice(0, keep).toWellFormed()}…`
  })
}

/** Hands on each line of a stream as soon as it is whole: redacted, without colours, and cut to a readable length. */
export function createLineSplitter(redactor: Redactor, onLine: (line: string) => void): LineSink {
  let keyLinesLeft = 0
  return splitLines((raw) => {
    const marker = [...raw.matchAll(KEY_MARKER)].at(-1)?.[1]
    const [line = ''] = finishLines([raw], redactor)
    const inKey = !marker && keyLinesLeft-- > 0
    if (marker) keyLinesLeft = marker === 'BEGIN' ? MOST_KEY_LINES : 0
    onLine(inKey ? line.replace(/[A-Za-z0-9+/]{16,}=*|(?<![A-Za-z0-9+/])[A-Za-z0-9+/]+=*$/g, MASK) : line)
  })
}
