import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergePatch, strategicPatch } from '../../src/helm/patch.ts'

const pods = (spec, strategy) => ({ spec: { ...(strategy && { strategy }), template: { spec } } })
const container = (fields) => pods({ containers: [{ name: 'web', ...fields }] })
const order = (key, ...ids) => ids.map((id) => ({ [key]: id }))

test('a field that only the live object has is left alone, and one that the chart drops is removed', () => {
  const before = container({ readinessProbe: { httpGet: { port: 80 } } })
  const live = container({ readinessProbe: { httpGet: { port: 80, scheme: 'HTTP' }, periodSeconds: 10 } })
  expect(strategicPatch('Deployment', before, before, live)).toEqual({})
  expect(
    strategicPatch('Deployment', before, container({ readinessProbe: { tcpSocket: { port: 80 } } }), live),
  ).toEqual(
    pods({
      '$setElementOrder/containers': order('name', 'web'),
      containers: [{ name: 'web', readinessProbe: { httpGet: null, tcpSocket: { port: 80 } } }],
    }),
  )
})

test('a change that someone else made to a field of the chart is put back', () => {
  const wanted = { spec: { replicas: 1 } }
  expect(strategicPatch('Deployment', wanted, wanted, { spec: { replicas: 3 } })).toEqual(wanted)
})

test("the strategy Recreate clears the live object's defaults", () => {
  const live = pods({}, { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%' } })
  expect(strategicPatch('Deployment', pods({}), pods({}, { type: 'Recreate' }), live)).toEqual({
    spec: { strategy: { type: 'Recreate', $retainKeys: ['type'] } },
  })
})

test("a Service's ports are merged by number, and a NetworkPolicy's are replaced", () => {
  const ports = (...all) => ({ spec: { ports: order('port', ...all) } })
  expect(strategicPatch('Service', ports(80), ports(81), ports(80, 90))).toEqual({
    spec: { '$setElementOrder/ports': order('port', 81), ports: [{ port: 81 }, { port: 80, $patch: 'delete' }] },
  })
  expect(strategicPatch('NetworkPolicy', ports(80), ports(81), ports(80, 90))).toEqual(ports(81))
})

test('a list with two items of one key is left out, and gives no patch at all once it changes', () => {
  const dns = (name) => ({
    spec: { ports: ['TCP', 'UDP'].map((protocol) => ({ name: name + protocol, port: 53, protocol })) },
  })
  expect(strategicPatch('Service', dns('a'), dns('a'), dns('a'))).toEqual({})
  expect(strategicPatch('Service', dns('a'), dns('b'), dns('a'))).toBeUndefined()
})

/** What the API server makes of a patch, for documents whose lists are all keyed by name. */
function applied(live, patch) {
  if (typeof patch !== 'object') return patch
  const result = { ...(typeof live === 'object' && live) }
  for (const [key, value] of Object.entries(patch).filter(([key]) => !key.startsWith('$'))) {
    if (value === null) delete result[key]
    else if (!Array.isArray(value)) result[key] = applied(result[key], value)
    else {
      const items = new Map((result[key] ?? []).map((item) => [item.name, item]))
      for (const item of value)
        item.$patch ? items.delete(item.name) : items.set(item.name, applied(items.get(item.name), item))
      result[key] = [...items.values()].sort((a, b) => a.name.localeCompare(b.name))
    }
  }
  return result
}

const letters = fc.constantFrom('a', 'b', 'c')
const maps = fc.dictionary(letters, fc.oneof(fc.nat(2), fc.dictionary(letters, fc.nat(2), { noNullPrototype: true })), {
  noNullPrototype: true,
})
const named = (item) =>
  fc.dictionary(letters, item).map((all) =>
    Object.keys(all)
      .sort()
      .map((name) => ({ name, ...all[name] })),
  )
const manifests = named(fc.tuple(maps, named(maps)).map(([fields, env]) => ({ ...fields, env }))).map((containers) =>
  pods({ containers }),
)

test('on an object that nobody else has changed, a patch gives the new manifest, and then there is nothing to send', () => {
  fc.assert(
    fc.property(manifests, manifests, (before, after) => {
      const live = applied(before, strategicPatch('Deployment', before, after, before))
      expect(live).toEqual(after)
      expect(strategicPatch('Deployment', after, after, live)).toEqual({})
    }),
    { seed: 1 },
  )
})

test('a merge patch gives the new manifest', () => {
  fc.assert(
    fc.property(maps, maps, (before, after) => {
      expect(applied(before, mergePatch(before, after))).toEqual(after)
    }),
    { seed: 1 },
  )
})
