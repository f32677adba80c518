import { expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { knowing, secretOf } from './made-up.ts'

test('strings and keys are redacted at any depth, in a copy', () => {
  const value = { list: [{ note: 'is Heron-Quilt-2291', 'Heron-Quilt-2291': 1 }], none: null, count: 3 }
  expect(knowing('Heron-Quilt-2291').json(value)).toEqual({
    list: [{ note: 'is ***', '***': 1 }],
    none: null,
    count: 3,
  })
  expect(value.list[0].note).toBe('is Heron-Quilt-2291')
})

test('what code compares stays, even when it is also a password', () => {
  const value = {
    phase: 'settling',
    kind: 'StatefulSet',
    rule: 'image-not-found',
    fingerprint: '0a1b2c3d4e5f',
    message: '',
  }
  const redactor = knowing('settling', 'StatefulSet', 'image-not-found', '0a1b2c3d4e5f', 'message')
  expect(redactor.json(value)).toEqual(value)
  expect(redactor.json({ title: 'settling', data: { type: 'settling' } })).toEqual({
    title: '***',
    data: { type: '***' },
  })
})

test('a value that is secret by its place goes, however short', () => {
  const { json } = createRedactor()
  const env = [
    { name: 'DB_PASSWORD', value: 'abc' },
    { name: 'TOKEN', value: '$(OTHER)' },
    { name: 'LEVEL', value: 'abc' },
  ]
  expect(json(env).map(({ value }) => value)).toEqual(['***', '$(OTHER)', 'abc'])
  expect(json(secretOf({ user: 'a', none: '' })).data).toEqual({ user: '***', none: '' })
  expect(json({ kind: 'ConfigMap', data: { password: 'abc', user: 'abc' } }).data).toEqual({
    password: '***',
    user: 'abc',
  })
})

test('a key named __proto__ stays a key', () => {
  const text = '{"__proto__":{"a":"b"}}'
  expect(JSON.stringify(createRedactor().json(JSON.parse(text)))).toBe(text)
})
