import { expect, test } from 'vitest'
import { NamedObjects } from '../../src/observe/named-objects.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { secretOf } from '../redact/made-up.ts'

const PASSWORD = 'Heron-Quilt-2291'

function readerOf(namespace) {
  const secret = secretOf({ seat: PASSWORD }, { metadata: { name: 'login', namespace } })
  const [asked, passedOn] = [[], []]
  const get = async (_, name, where) => {
    asked.push(`${where}/${name}`)
    return name === 'login' && where === namespace ? secret : undefined
  }
  const redactor = createRedactor()
  const named = new NamedObjects({ api: { get }, redactor, onRead: (it) => passedOn.push(it), onSettled() {} })
  return { named, secret, redactor, asked, passedOn }
}

const database = (fields) => ({
  apiVersion: 'example.com/v1',
  kind: 'Database',
  metadata: { name: 'db', namespace: 'shop' },
  ...fields,
})

test.each([
  ['a field of any name', { spec: { users: [{ from: 'login' }] } }],
  ['a path', { spec: { from: 'shop/login' } }],
  ['its status', { status: { binding: { name: 'login' } } }],
  ['an annotation', { metadata: { name: 'db', namespace: 'shop', annotations: { 'example.com/uses': 'login' } } }],
])('a Secret that a resource names in %s is read, whichever comes first, for its values alone', async (_, fields) => {
  for (const order of ['slice', 'toReversed']) {
    const { named, secret, redactor, passedOn } = readerOf('shop')
    for (const step of [() => named.seen(secret), () => named.wantFor(database(fields))][order]()) step()
    expect(named.busy).toBe(true)
    await named.settled()
    expect([redactor.text(PASSWORD), passedOn]).toEqual(['***', []])
  }
})

test.each([
  { secretRef: { name: 'login', namespace: 'vault' } },
  { secretName: 'login', secretNamespace: 'vault' },
  { passwordSecret: 'login', namespace: 'vault' },
])('a Secret in a namespace that is not watched is read through %j', async (spec) => {
  const { named, redactor } = readerOf('vault')
  named.wantFor(database({ spec }))
  await named.settled()
  expect(redactor.text(PASSWORD)).toBe('***')
})

test('a Secret that nothing names is not read, and no credential is sent as a name', async () => {
  const { named, secret, asked } = readerOf('shop')
  named.seen(secret)
  named.wantFor(database({ spec: { clientSecret: 'marmalade-sky', password: 'tiger', login: true } }))
  await named.settled()
  expect(asked).toEqual([])
})
