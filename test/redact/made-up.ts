import { generateKeyPairSync } from 'node:crypto'
import * as fc from 'fast-check'
import { createRedactor } from '../../src/redact/create.ts'

export const base64 = (text) => Buffer.from(text).toString('base64')

export function secretOf(values, fields = {}) {
  const data = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, base64(value)]))
  return { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'vendor' }, data, ...fields }
}

export function knowing(...values) {
  const redactor = createRedactor()
  for (const value of values) redactor.add(value)
  return redactor
}

/** Made afresh, so that no key is in the repository. */
export function privateKey() {
  return generateKeyPairSync('ec', { namedCurve: 'P-384' })
    .privateKey.export({ type: 'pkcs8', format: 'pem' })
    .toString()
}

export const bodyOf = (pem) => pem.split('\n').filter((line) => line && !line.startsWith('-----'))

const unit = fc.constantFrom(...'abcdefXYZ0123456789!"#$%&\'()+,-./:;<=>?@[\\]^_`{|}~éß漢🔑')

/** Passwords of any printable characters. The fixed start keeps a shrunk one from becoming a common word. */
export const passwords = fc.string({ unit, minLength: 6, maxLength: 200 }).map((rest) => `q7Z${rest}`)

export const SEEDED = { seed: 20_261_225, numRuns: 300 }
