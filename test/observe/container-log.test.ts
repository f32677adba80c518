import { expect, test } from 'vitest'
import { ApiError } from '../../src/kube/api.ts'
import { LogReader } from '../../src/observe/container-log.ts'
import { createRedactor } from '../../src/redact/create.ts'

test.each([
  [503, { state: 'read', lines: ['last words'] }],
  [408, { state: 'read', lines: ['last words'] }],
  [403, { state: 'lost', lines: [] }],
])('after a first answer of %i a log is %o', async (status, expected) => {
  const errors = [new ApiError('refused', status)]
  const log = async (_, onChunk) => {
    if (errors.length > 0) throw errors.pop()
    onChunk(Buffer.from('last words\n'))
  }
  const source = { api: { log }, redactor: createRedactor(), signal: new AbortController().signal, onChange() {} }
  const reader = new LogReader(source, { namespace: 'shop', pod: 'web', container: 'main' })
  await reader.fetch({ previous: false, final: true })
  expect(reader.read(0)).toMatchObject(expected)
})

test('a log that is followed has the times at which it grew', () => {
  const log = (_, onChunk) => new Promise(() => (source.write = (text) => onChunk(Buffer.from(text))))
  const source = { api: { log }, redactor: createRedactor(), signal: new AbortController().signal, onChange() {} }
  const reader = new LogReader(source, { namespace: 'shop', pod: 'web', container: 'main' })
  reader.follow(0)
  source.write('a\nb\n')
  reader.read(1000)
  reader.read(5000)
  source.write('c\n')
  expect(reader.read(9000).growth).toEqual([
    { at: 1000, lines: 2 },
    { at: 9000, lines: 3 },
  ])
})
