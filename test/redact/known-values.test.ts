import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { base64, knowing, passwords, SEEDED, secretOf } from './made-up.ts'

const PASSWORD = 'Plum/Otter "48" & Lantern\'s+é'

describe('a known value', () => {
  test.each([
    ['plain', PASSWORD],
    ['base64', base64(PASSWORD)],
    ['base64 of an echo', base64(`${PASSWORD}\n`)],
    ['base64 after a user name', base64(`admin:${PASSWORD}`)],
    ['URL-encoded', encodeURIComponent(PASSWORD)],
    ['as a form field', new URLSearchParams({ a: PASSWORD }).toString().slice(2)],
    ['JSON-escaped', JSON.stringify(PASSWORD).slice(1, -1)],
    ['JSON-escaped by Go', JSON.stringify(PASSWORD).slice(1, -1).replace('&', '\\u0026')],
    ['JSON-escaped by Python', JSON.stringify(PASSWORD).slice(1, -1).replace('é', '\\u00e9')],
    ['JSON in JSON', JSON.stringify(JSON.stringify(PASSWORD).slice(1, -1)).slice(1, -1)],
    ['in single-quoted YAML', PASSWORD.replace("'", "''")],
    ['cut at its end', PASSWORD.slice(0, 12)],
    ['cut at its start', PASSWORD.slice(-11)],
    ['with a colour code inside', `${PASSWORD.slice(0, 5)}\x1b[31m${PASSWORD.slice(5)}`],
  ])('is hidden when %s', (_, form) => {
    expect(knowing(PASSWORD).text(`got (${form}) here`)).toBe('got (***) here')
  })

  test('leaves a start that is a word, unless a cut follows it', () => {
    const redactor = knowing('Migration2024!x')
    expect(redactor.text('Migration failed')).toBe('Migration failed')
    expect(redactor.text('using Migration...')).toBe('using ***...')
  })

  test('is hidden in base64 that is wrapped as the base64 program wraps it', () => {
    const value = Array.from({ length: 80 }, (_, index) => `line ${index * 7919}`)
      .join('\n')
      .slice(0, 57 * 12 + 15)
    const wrapped = base64(value).match(/.{1,76}/g)
    expect(knowing(value).text(wrapped.join('\n')).split('\n')).toEqual(wrapped.map(() => '***'))
  })

  test('that is not text is hidden in base64', () => {
    const bytes = Buffer.from(Array.from({ length: 30 }, (_, index) => 255 - index * 5)).toString('base64')
    const redactor = createRedactor()
    redactor.learnObject(secretOf({}, { data: { keystore: bytes } }))
    expect(redactor.text(`keystore is ${bytes}`)).toBe('keystore is ***')
  })

  test('that overlaps another leaves nothing of either', () => {
    expect(knowing('alpha-7731-bravo', 'bravo-0042-delta').text('(alpha-7731-bravo-0042-delta)')).toBe('(***)')
  })
})

describe('a short or common value', () => {
  const REPORT = 'Error: postgres://demo-postgresql:5432 refused admin in production; app 1/1 ready: true; sidecart'

  test.each(['1', 'a', 'app', 'true', '5432', 'admin', 'postgres', 'Error', 'production', 'side', '***', ''])(
    '%j does not shred a report',
    (value) => expect(knowing(value).text(REPORT)).toBe(REPORT),
  )

  test('is hidden where it stands alone', () => {
    expect(knowing('hunt2', 'tiger').text(`hunt2 shunt2 tiger tigers ${base64('hunt2')}`)).toBe(
      '*** shunt2 *** tigers ***',
    )
  })

  test('is left alone when it is only kept beside the password', () => {
    const redactor = createRedactor()
    redactor.learnObject(secretOf({ database: 'orders', password: 'tiger' }))
    expect(redactor.text('no table orders for tiger')).toBe('no table orders for ***')
  })

  test('made of common words does not take those words with it', () => {
    const text = 'no key postgres-password in the database'
    expect(knowing('postgres-password-8841', 'database-x7!').text(text)).toBe(text)
  })
})

describe('an allowed name', () => {
  test('stays, whichever was learnt first', () => {
    const redactor = knowing('shop-database-7', 'shop-database-7.prod.svc:5432', 'lantern', 'tiger')
    redactor.allow(['shop-database-7', 'lantern-web'])
    const text = 'Pod/lantern-web-5f7c-x2 cannot reach shop-database-7 at shop-database-7.prod.svc:5432'
    expect(redactor.text(`${text} as tiger`)).toBe(`${text} as ***`)
  })

  test('does not make public a password that a chart has put into it', () => {
    const redactor = knowing('tundra-violet-8841-harbour')
    redactor.allow(['shop-tundra-violet-8841-harbour'])
    expect(redactor.text('Secret/shop-tundra-violet-8841-harbour')).toBe('Secret/shop-***')
  })

  test('does not make public a password that begins with it', () => {
    const redactor = knowing('shop-Xk29vq81', 'shop.k29vq81z')
    redactor.allow(['shop'])
    expect(redactor.text('shop-Xk29vq81 shop.k29vq81z')).toBe('*** ***')
  })
})

test('the revision grows only when there is something new', () => {
  const redactor = createRedactor()
  const revisions = [1, 2].map(() => {
    redactor.learnObject(secretOf({ seat: 'tundra-violet-8841' }))
    return redactor.revision
  })
  expect(revisions[0]).toBeGreaterThan(0)
  expect(revisions[1]).toBe(revisions[0])
})

test('onSecret hears only of values that can be hidden anywhere', () => {
  const heard = []
  const redactor = createRedactor({ onSecret: (value) => heard.push(value) })
  redactor.learnObject(secretOf({ user: 'postgres', host: 'shop-db', password: 'Heron-Quilt-2291', pass: 'tiger' }))
  expect(new Set(heard)).toEqual(new Set(['Heron-Quilt-2291']))
})

describe('for any password and any text around it', () => {
  const around = fc.string({ maxLength: 20 })

  test('no encoding of it survives', async () => {
    const encodings = [(text) => text, encodeURIComponent, (text) => JSON.stringify(text).slice(1, -1)]
    await fc.assert(
      fc.property(passwords, around, around, fc.constantFrom(...encodings), (password, before, after, encode) => {
        expect(knowing(password).text(before + encode(password) + after)).not.toContain(encode(password))
      }),
      SEEDED,
    )
  })

  test('nothing of it can be decoded from base64, wherever in the encoded text it lies', async () => {
    await fc.assert(
      fc.property(passwords, around, around, (password, before, after) => {
        expect(knowing(password).text(`(${base64(before + password + after)})`)).toBe('(***)')
      }),
      SEEDED,
    )
  })

  test('a second redaction changes nothing', async () => {
    const words = fc.constantFrom('tiger', 'password=', 'token: ', '://u:', '@', '"', ' ', '\n', '***', '...', 'x9Kq2')
    await fc.assert(
      fc.property(passwords, fc.array(fc.oneof(words, fc.nat(200)), { maxLength: 20 }), (password, parts) => {
        const redactor = knowing(password, 'tiger')
        const once = redactor.text(
          parts.map((part) => (typeof part === 'number' ? password.slice(0, part) : part)).join(''),
        )
        expect(redactor.text(once)).toBe(once)
      }),
      SEEDED,
    )
  })
})
