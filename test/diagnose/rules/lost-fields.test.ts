import { expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { renderedOf } from '../../../src/helm/manifest.ts'
import { lastSnapshot } from '../../support/recordings.ts'

const RECORDED = 'healthy-fields-lost-helm3'
const HEAD = 'apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n'

it.each([
  ['spec:\n  containers:\n  - env: [{name: A}]\n    env: [{name: B}]', [['spec', 'containers', 0, 'env']]],
  ['spec: {a: 1, "a": 2}', [['spec', 'a']]],
  ['spec: {a: {b: 1}, a: null}', [['spec', 'a']]],
  ['spec: {a: 1, a: 1}', undefined],
  ['spec: {a: {}, a: {b: 1}}', undefined],
  ['spec: {a: {b: 1}, a: {c: 2, b: 1}}', undefined],
  ['x: &x {a: 1}\nspec: {<<: *x, <<: {b: 1}, a: 2}', undefined],
])('finds the keys of %j whose earlier value is lost', (text, paths) => {
  expect(renderedOf(HEAD + text)[0].duplicateKeys).toEqual(paths)
})

it('gives the path within an item of a list', () => {
  const [first, second] = renderedOf('kind: List\nitems:\n- {kind: A}\n- {kind: B, spec: {a: 1, a: 2}}')
  expect([first.duplicateKeys, second.duplicateKeys]).toEqual([undefined, [['spec', 'a']]])
})

it('tells of two objects that became one, once', () => {
  const rendered = renderedOf(`${HEAD}spec: {a: 1}\n${HEAD.replace('name: a', 'name: b')}spec: {a: 2}`)
  const { findings } = diagnose({ ...lastSnapshot(RECORDED), rendered })
  expect(findings.map(({ title }) => title)).toEqual([
    'Pod/b takes the place of the object before it, as there is no --- between them',
  ])
})

it('blames a dropped field only on the object that lost it, even when it is false', () => {
  const dropped = diagnose(lastSnapshot(RECORDED)).findings.filter(({ rule }) => rule === 'manifest-invalid')
  expect(dropped.map(({ resource, targets }) => `${resource} ${targets[0].path.at(-1)}`).sort()).toEqual([
    'DaemonSet/demo-app-agent allowPrivilegeEscalation',
    'DaemonSet/demo-app-agent replicas',
  ])
})
