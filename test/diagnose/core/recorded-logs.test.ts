import { readdirSync, readFileSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { readLog } from '../../../src/diagnose/parsers/logs/decisive.ts'
import { signatureOf } from '../../../src/diagnose/parsers/logs/signature.ts'

const FOLDER = new URL('../../failures/', import.meta.url)
const PROGRAMS = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => {
    const { failures } = parse(readFileSync(new URL(name, FOLDER), 'utf8'))
    return { name, failures: failures.map((it) => ({ ...it, name, lines: it.log.trimEnd().split('\n') })) }
  })
const FAILURES = PROGRAMS.flatMap(({ failures }) => failures)
const recorded = (name, mistake) => FAILURES.find((it) => it.name === name && it.mistake === mistake).lines

const HEADER =
  /\d\d:\d\d:\d\d|(?:^|\s)(?:level|caller|ts|pid)=|\bpid \d+:|\.go:\d+|^\W*(?:fatal|error|emerg|crit|warn\w*|info|log|ftl|err)\s*[\]:]/i

describe('the log of a real program', () => {
  it.each(FAILURES)('$name with $mistake has its reason in the headline', ({ lines, decisive }) => {
    const { line, telling, failures } = readLog(lines)
    expect(line).toContain(decisive)
    expect(line).not.toMatch(HEADER)
    expect(telling).toBe(true)
    expect(failures.length).toBeLessThanOrEqual(8)
    for (const entry of failures) {
      expect(entry.lines).toEqual(lines.slice(entry.at, entry.at + entry.lines.length).map(stripVTControlCharacters))
    }
  })

  it.each(PROGRAMS)('$name has another signature for each mistake', ({ failures }) => {
    expect(new Set(failures.map(({ lines }) => signatureOf(readLog(lines).line))).size).toBe(failures.length)
  })

  it.each([
    ['gunicorn.yaml', 'an absent variable', 'File "/app/shop.py", line 6'],
    ['java.yaml', 'a wrong host', 'at Migrate.main(Migrate.java:10)'],
    ['node.yaml', 'a bad URL', "input: '//demo-api:9000'"],
    ['thin.yaml', 'an absent module', 'from /app/config.ru:1'],
    ['php.yaml', 'a wrong database', '#1 /app/migrate.php(7)'],
    ['registry.yaml', 'a misspelt driver', 'main.main()'],
  ])('%s with %s keeps its stack trace in the entry', (name, mistake, frame) => {
    const [entry] = readLog(recorded(name, mistake)).failures
    expect(entry.shape).toBe('trace')
    expect(entry.lines.join('\n')).toContain(frame)
  })

  it('has the same headline after any chatter', () => {
    const header = fc.constantFrom('INFO ', '2026-01-05 10:00:00 [debug] ', 'time=10:00:00 level=info msg=', '')
    const noise = fc.tuple(header, fc.lorem()).map((it) => it.join(''))
    const warning = fc.lorem().map((words) => `WARN cannot find "${words}"`)
    fc.assert(
      fc.property(fc.constantFrom(...FAILURES), fc.array(fc.oneof(noise, warning)), ({ lines }, before) => {
        expect(readLog([...before, 'INFO starting', ...lines]).line).toBe(readLog(lines).line)
      }),
      { seed: 1, numRuns: 300 },
    )
  })

  it('is read wherever it is cut, and in whatever order its lines come', () => {
    const pieces = fc.constantFrom(...FAILURES).chain(({ lines }) => fc.shuffledSubarray(lines))
    fc.assert(
      fc.property(pieces, fc.nat(200), (lines, width) => {
        const cut = lines.map((line) => line.slice(0, width))
        for (const { at, text } of readLog(cut).failures) {
          expect(at).toBeLessThan(cut.length)
          expect(text).toMatch(/^[^\n]+$/)
        }
      }),
      { seed: 1 },
    )
  })
})
