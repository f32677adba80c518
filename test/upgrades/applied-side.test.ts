import { expect, test } from 'vitest'
import { sideOf } from '../../src/diagnose/facts/applied-side.ts'
import { diffRenders } from '../../src/diagnose/facts/render-diff.ts'
import { made, manifest } from '../judge/made-up.ts'

const web = (container) => made('Deployment', 'web', { spec: { containers: [{ name: 'main', ...container }] } })
const secret = (fields) => made('Secret', 'login', fields)
const cpu = (amount) => web({ resources: { requests: { cpu: amount } } })

test.for([
  ['a new image', web({ image: 'a' }), web({ image: 'b' }), web({ image: 'a' }), web({ image: 'b' })],
  ['a quantity that the server rewrites', web({}), cpu(0.5), web({ resources: {} }), cpu('500m')],
  ['a field that is switched off', web({ tty: true }), web({ tty: false }), web({ tty: true }), web({})],
  [
    'one more argument',
    web({ args: ['a'] }),
    web({ args: ['a', 'b'] }),
    web({ args: ['a'] }),
    web({ args: ['a', 'b'] }),
  ],
  [
    'a new image, with a default that is now spelt out',
    web({ image: 'a' }),
    web({ image: 'b', imagePullPolicy: 'Always' }),
    web({ image: 'a', imagePullPolicy: 'Always' }),
    web({ image: 'b', imagePullPolicy: 'Always' }),
  ],
  [
    'a password',
    secret({ stringData: { p: 'a' } }),
    secret({ stringData: { p: 'b' } }),
    secret({ data: { p: 'YQ==' } }),
    secret({ data: { p: 'Yg==' } }),
  ],
  ['a new object', undefined, web({}), undefined, web({})],
])('the live object shows whether Helm has applied %s', ([, before, after, unapplied, applied]) => {
  const [diff] = diffRenders(before ? [manifest(before)] : [], [manifest(after)])
  expect([sideOf(diff, unapplied), sideOf(diff, applied)]).toEqual(['before', 'after'])
})

test('a field that has gone shows that it has, and one that is still there may be a default', () => {
  const [diff] = diffRenders([manifest(web({ imagePullPolicy: 'Always' }))], [manifest(web({}))])
  expect([sideOf(diff, web({})), sideOf(diff, web({ imagePullPolicy: 'Always' }))]).toEqual(['after', undefined])
})

test('one that a webhook has rewritten shows neither', () => {
  const [diff] = diffRenders([manifest(web({ image: 'a' }))], [manifest(web({ image: 'b' }))])
  expect(sideOf(diff, web({ image: 'mirror/b' }))).toBeUndefined()
})
