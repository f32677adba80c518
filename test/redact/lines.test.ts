import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { createLineSplitter } from '../../src/redact/lines.ts'
import { createLogTail } from '../../src/redact/log-tail.ts'
import { base64, bodyOf, knowing, passwords, privateKey, SEEDED } from './made-up.ts'

function split(chunks, redactor = createRedactor()) {
  const lines = []
  const splitter = createLineSplitter(redactor, (line) => lines.push(line))
  for (const chunk of chunks) splitter.write(Buffer.from(chunk))
  splitter.end()
  return lines
}

function tail(chunks, redactor = createRedactor()) {
  const log = createLogTail(redactor)
  for (const chunk of chunks) log.write(Buffer.from(chunk))
  log.end()
  return log.read().lines
}

function cut(text, places) {
  const bytes = Buffer.from(text)
  const ends = [...places.map((place) => place % bytes.length).sort((a, b) => a - b), bytes.length]
  return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end))
}

describe.each([
  ['the splitter', split],
  ['the log tail', tail],
])('%s', (_, linesOf) => {
  test('takes CRLF, colours, empty lines and a last line without a break', () => {
    expect(linesOf(['a\r\n\n\x1b[1;31mb\x1b[0m\nc'])).toEqual(['a', '', 'b', 'c'])
  })

  test('takes bytes that are not UTF-8', () => {
    expect(linesOf([[0x61, 0xff, 0x0a, 0xe6, 0xbc]])).toEqual(['a\ufffd', '\ufffd'])
  })

  test('cuts a line of 10 MB, and goes on after it', () => {
    const lines = linesOf([...Array(160).fill(Buffer.alloc(65_536, 'x')), '\nnext\n'])
    expect(lines).toEqual([`${'x'.repeat(1999)}…`, 'next'])
  })

  test('lets no secret through, however the bytes are chunked', async () => {
    const key = privateKey()
    await fc.assert(
      fc.property(passwords, fc.array(fc.nat(), { maxLength: 40 }), (password, places) => {
        const text = `é ${password} 漢\n${base64(password)}\n${key}done\n`
        const lines = linesOf(cut(text, places), knowing(password))
        expect(lines).toEqual(linesOf([text], knowing(password)))
        expect([...lines.slice(0, 2), lines.at(-1)]).toEqual(['é *** 漢', '***', 'done'])
        for (const line of bodyOf(key)) expect(lines).not.toContain(line)
      }),
      { ...SEEDED, numRuns: 100 },
    )
  })

  test('leaves no start of a secret where it cuts a line, even when masks have shortened the line', () => {
    const long = 'Zq9'.repeat(700)
    const redactor = knowing('Heron-Quilt-2291', long)
    for (const place of [2000, 4000]) {
      for (let shift = 1; shift < 30; shift++) {
        const before = (place === 4000 ? long : '').padEnd(place - shift, ' ')
        expect(linesOf([`${before}Heron-Quilt-2291 and more after it`], redactor)[0]).not.toMatch(/H/)
        expect(linesOf([`${before}db://u:Kestrel4096@db and more after it`], redactor)[0]).not.toMatch(/K/)
      }
    }
  })
})

describe('the log tail', () => {
  test('keeps both ends and counts the rest', () => {
    const log = createLogTail(createRedactor())
    for (let line = 1; line <= 1000; line++) log.write(Buffer.from(`${line}\n`))
    const { lines, omitted } = log.read()
    expect([lines[0], lines[19], lines[20], lines.at(-1), omitted]).toEqual(['1', '20', '821', '1000', 800])
  })

  test('shows the line that is still being written', () => {
    const log = createLogTail(createRedactor())
    log.write(Buffer.from('one\nwaiting'))
    expect(log.read().lines).toEqual(['one', 'waiting'])
    log.write(Buffer.from('...\n'))
    expect(log.read().lines).toEqual(['one', 'waiting...'])
  })

  test('hides a secret that is learnt after it was logged and read', () => {
    const redactor = createRedactor()
    const log = createLogTail(redactor)
    log.write(Buffer.from('seat tundra-violet-8841\n'))
    expect(log.read().lines).toEqual(['seat tundra-violet-8841'])
    redactor.add('tundra-violet-8841')
    expect(log.read().lines).toEqual(['seat ***'])
  })
})
