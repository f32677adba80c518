import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { proxyFor } from '../../src/system/proxy.ts'

const PROXY = 'http://proxy.test:3128'

test.for([
  ['https://api.corp.test', '', true],
  ['https://localhost:6443', '', false],
  ['https://127.0.0.9', '', false],
  ['https://[::1]:6443', '', false],
  ['https://api.corp.test', '*', false],
  ['https://api.corp.test', 'other.test, CORP.test', false],
  ['https://corp.test', 'corp.test', false],
  ['https://corp.test', '.corp.test', true],
  ['https://api.corp.test', '*.corp.test', false],
  ['https://megacorp.test', 'corp.test', true],
  ['https://api.corp.test', 'corp.test:443', false],
  ['https://api.corp.test:6443', 'corp.test:443', true],
  ['https://192.0.2.7:6443', '192.0.2.0/24', false],
  ['https://192.0.2.7:6443', '192.0.2.128/25', true],
  ['https://192.0.2.7:6443', '192.0.2.7:6443', false],
  ['https://192.0.2.7', '2.7', true],
  ['https://[2001:db8::7]:6443', '2001:db8::/32', false],
  ['https://[2001:db8::7]:6443', '2001:db8:0::7', false],
  ['https://[2001:db8::7]:6443', '[2001:db8::7]:6443', false],
])('%s with NO_PROXY=%s is proxied: %s', ([url, NO_PROXY, isProxied]) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: PROXY, NO_PROXY })).toBe(isProxied ? PROXY : undefined)
})

test('each scheme has its own variable, in either case', () => {
  expect(proxyFor(new URL('https://a.test'), { HTTP_PROXY: PROXY })).toBeUndefined()
  expect(proxyFor(new URL('http://a.test'), { http_proxy: PROXY })).toBe(PROXY)
  expect(proxyFor(new URL('https://a.test'), { https_proxy: 'socks5h://p.test:1080' })).toBe('socks5://p.test:1080')
})

test('a malformed exception never hides a good one', async () => {
  const junk = fc.string({ unit: fc.constantFrom(...'0129.:/[]*af, ') })
  await fc.assert(
    fc.property(junk, fc.constantFrom('192.0.2.7', '[2001:db8::7]', 'a.test'), (entry, host) => {
      const env = { HTTPS_PROXY: PROXY, NO_PROXY: `${entry},${host}` }
      expect(proxyFor(new URL(`https://${host}`), env)).toBeUndefined()
    }),
    { seed: 1, numRuns: 500 },
  )
})
