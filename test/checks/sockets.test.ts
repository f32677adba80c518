// proc-net.txt was read in a real pod, whose servers were told to bind as the first test expects.
import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseSockets } from '../../src/checks/sockets.ts'

const tables = readFileSync(new URL('proc-net.txt', import.meta.url), 'utf8')
const [header] = tables.split('\n')

it('tells each listening port once, and whether it is on loopback alone', () => {
  expect(parseSockets(tables).map(({ port, loopback }) => [port, loopback])).toEqual([
    [80, undefined],
    [81, '127.0.0.1'],
    [82, '127.0.0.53'],
    [83, undefined],
    [84, undefined],
    [85, '::1'],
    [86, '127.0.0.1'],
    [87, undefined],
  ])
})

it('tells a pod that listens on nothing from one that could not be read', () => {
  expect(parseSockets(`${header}\n`)).toEqual([])
  expect(parseSockets("cat: can't open '/proc/net/tcp'")).toBeUndefined()
})

it('finds a port open to the cluster exactly when one of its sockets is off loopback, in any order', () => {
  const hex = (number, width) => number.toString(16).toUpperCase().padStart(width, '0')
  const row = fc.record({
    octets: fc.tuple(fc.constantFrom(0, 10, 127), fc.constantFrom(0, 127), fc.constant(0), fc.constantFrom(0, 1, 127)),
    port: fc.constantFrom(53, 80, 65535),
    state: fc.constantFrom('0A', '07', '01'),
  })
  const holds = (rows) => {
    const lines = rows.map(({ octets, port, state }, index) => {
      const address = octets
        .map((it) => hex(it, 2))
        .reverse()
        .join('')
      return `   ${index}: ${address}:${hex(port, 4)} 00000000:0000 ${state} 00000000:00000000`
    })
    const open = parseSockets([header, ...lines].join('\n')).filter(({ loopback }) => !loopback)
    const expected = rows.filter(({ octets, state }) => octets[0] !== 127 && state !== '01')
    expect(new Set(open.map(({ port, protocol }) => `${port}/${protocol}`))).toEqual(
      new Set(expected.map(({ port, state }) => `${port}/${state === '07' ? 'UDP' : 'TCP'}`)),
    )
  }
  fc.assert(fc.property(fc.array(row), holds), { seed: 12 })
})
