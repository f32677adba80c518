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
  expect(reader.read()).toMatchObject(expected)
})
