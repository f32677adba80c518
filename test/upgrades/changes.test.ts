import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { diffRenders } from '../../src/diagnose/facts/render-diff.ts'
import { valueAt } from '../../src/model/kube.ts'
import { changesFolds } from '../../src/report/summary/changes.ts'
import { rooms } from '../../src/report/summary/room.ts'
import { configMap, rendered, secret, upgraded, workload } from './made-up.ts'

const [{ room }] = rooms()
const foldOf = (snapshot) => changesFolds({ snapshot }, room).join('\n')
const linesOf = (snapshot) => /```diff\n(.*)\n```/s.exec(foldOf(snapshot))[1].split('\n')
const namesOf = (before, after) =>
  diffRenders(rendered([before]), rendered([after])).flatMap(({ fields }) => fields.map(({ name }) => name))
const env = (...pairs) => workload('web', { env: pairs.map(([name, value]) => ({ name, value })) })

describe('the diff of two renders', () => {
  test('follows list items by name, and notices their order', () => {
    const [a, b] = [
      ['A', '1'],
      ['B', '2'],
    ]
    expect(namesOf(env(b), env(a, b))).toEqual(['spec.template.spec.containers[main].env[A]'])
    expect(namesOf(env(a, b), env(b, a))).toEqual(['spec.template.spec.containers[main].env'])
  })

  test("takes a Secret's data and stringData for the same", () => {
    const encoded = { ...secret('auth'), data: { key: Buffer.from('pässword').toString('base64') } }
    expect(namesOf(secret('auth', { key: 'pässword' }), encoded)).toEqual([])
    expect(namesOf(secret('auth', { key: 'password' }), encoded)).toEqual(['data.key'])
  })

  test('is empty just when the objects are equal, and its paths lead to its values', () => {
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('a', 'b', 1),
        fc.array(tie('tree'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom('name', 'constructor'), tie('tree'), { noNullPrototype: true }),
      ),
    }))
    fc.assert(
      fc.property(tree, tree, (one, other) => {
        const [before, after] = [one, other].map((spec) => rendered([{ ...configMap('a'), spec }]))
        const [{ fields = [] } = {}] = diffRenders(before, after)
        expect(fields.length === 0).toBe(isDeepStrictEqual(one, other))
        for (const { after: side } of fields) if (side) expect(valueAt(after[0].object, side.path)).toBe(side.value)
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})

describe('what the summary shows', () => {
  const labels = (version) => ({ labels: { 'helm.sh/chart': `app-${version}` } })

  test('tells a common change once, and of a text only the lines that differ', () => {
    const revision = (version, workers, password, ...more) => [
      configMap('app', { 'app.ini': `port=80\nworkers=${workers}\n` }, labels(version)),
      secret('auth', { password, user: 'shop' }, labels(version)),
      ...more,
    ]
    const snapshot = upgraded(revision(1, 2, 'first', configMap('old')), revision(2, 8, 'second', configMap('new')))
    expect(foldOf(snapshot)).toContain('What changed from revision 1: 1 removed, 1 added, 2 changed')
    expect(linesOf(snapshot)).toEqual([
      '- ConfigMap/old',
      '+ ConfigMap/new',
      '! ConfigMap/app and Secret/auth',
      '    metadata.labels["helm.sh/chart"]:',
      '-     app-1',
      '+     app-2',
      '! ConfigMap/app',
      '    data["app.ini"]:',
      '-     workers=2',
      '+     workers=8',
      '! Secret/auth',
      '    data.password: changed',
    ])
  })

  test('leaves out the hooks that an upgrade does not run', () => {
    const hook = (events, key) => secret('auth', { key }, { annotations: { 'helm.sh/hook': events } })
    const fold = (events) => foldOf(upgraded([hook(events, 'a')], [hook(events, 'b')]))
    expect(fold('pre-install')).toBe('No object differs from revision 1.')
    expect(fold('pre-install,pre-upgrade')).toContain('! Secret/auth (hook)')
  })

  test('is the same whatever a Secret holds', () => {
    const of = (one, other) =>
      upgraded(
        [secret('a', { key: one, gone: one }), secret('b', { key: 'x' })],
        [secret('a', { key: other, come: other }), secret('b', { key: 'y' })],
      ).upgrade
    expect(of('x', 'y')).toEqual(of('a much longer text\nof two lines', '7'))
  })

  const OLD = 'plum-Harbor-41'
  test.for([
    ['env', [env(['DB_PASSWORD', OLD])], [env(['DB_PASSWORD', ''])]],
    ['a variable that moves to a Secret', [env(['DSN', OLD])], [env(['DSN', undefined])]],
    ['a URL', [env(['DB', `postgres://shop:${OLD}@db/shop`])], [env(['DB', 'postgres://db/shop'])]],
    ['args', [workload('web', { args: ['--password', OLD] })], [workload('web', { args: ['--quiet'] })]],
    ['a file', [configMap('a', { ini: `a=1\npassword=${OLD}\n` })], [configMap('a', { ini: 'a=2\n' })]],
    [
      'a file and a Secret',
      [configMap('a', { ini: `x ${OLD}` }), secret('b', { OLD })],
      [configMap('a', { ini: 'x' })],
    ],
    ['values', [env(['X', OLD])], [env(['X', 'none'])], { config: { db: { password: OLD } } }],
    ["the old chart's values", [env(['X', OLD])], [env(['X', 'none'])], { chart: { values: { password: OLD } } }],
  ])('has no password that the old revision had in %s', ([, before, after, old]) => {
    const { upgrade } = upgraded(before, after, { old })
    expect(upgrade.changes[0].fields).not.toEqual([])
    expect(JSON.stringify(upgrade)).not.toContain('Harbor')
  })

  test("has no checksum, which may be a Secret's, but has an image's digest", () => {
    const of = (digit) => [
      workload('web', {
        image: `shop@sha256:${digit.repeat(64)}`,
        env: [{ name: 'SUM', value: `f${digit}`.repeat(32) }],
      }),
    ]
    const text = foldOf(upgraded(of('1'), of('2')))
    expect(text).toContain(`+     shop@sha256:${'2'.repeat(64)}`)
    expect(text).toContain('env[SUM].value: changed')
  })

  test('stays short for 1,000 objects that each change in many ways', () => {
    const of = (version) =>
      Array.from({ length: 1000 }, (_, index) => {
        const data = Object.fromEntries(Array.from({ length: 15 }, (_, key) => [`k${key}`, `${index}.${version}`]))
        return configMap(`c${index}`, data, labels(version))
      })
    const snapshot = upgraded(of(1), of(2))
    const lines = linesOf(snapshot)
    expect(lines.slice(0, 2)).toEqual([
      '! ConfigMap/c0, ConfigMap/c1, ConfigMap/c2 and 997 more',
      '    metadata.labels["helm.sh/chart"]:',
    ])
    expect(lines).toHaveLength(101)
    expect(snapshot.upgrade.changes.flatMap(({ fields }) => fields.filter((it) => it.lines))).toHaveLength(199)
  })
})
