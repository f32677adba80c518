import { expect, test } from 'vitest'
import { writerOf } from '../../src/helm/writes.ts'

const setting = (value) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' }, data: { value } })
const MARKS = {
  annotations: { 'meta.helm.sh/release-name': 'app', 'meta.helm.sh/release-namespace': 'shop' },
  labels: { 'app.kubernetes.io/managed-by': 'Helm' },
}
const live = { ...setting('old'), metadata: { name: 'c', resourceVersion: '7', ...MARKS } }
const writer = (version, from, to, ...flags) =>
  writerOf({ version }, flags, { apply_method: from }, { apply_method: to, name: 'app', namespace: 'shop' })
const said = (writes) =>
  writes
    .map(({ verb, force, strict }) => [verb, force && 'forced', strict && 'strict'].filter(Boolean).join(' '))
    .join(', ')

test.for([
  [['3.19.0'], 'strategic-merge', 'create'],
  [['3.19.0', undefined, undefined, '--force'], 'replace', 'create'],
  [['4.2.0', 'ssa', 'ssa'], 'apply strict', 'apply strict'],
  [['4.0.0', 'ssa', 'ssa'], 'apply strict', 'create'],
  [['4.2.0', 'ssa', 'ssa', '--force-conflicts'], 'apply forced strict', 'apply forced strict'],
  [['4.2.0', undefined, 'csa'], 'strategic-merge', 'create'],
  [['4.2.0', 'ssa', 'csa', '--force-replace'], 'replace strict', 'create'],
  [['4.2.0', 'csa', 'ssa'], 'apply forced strict, strategic-merge', 'apply strict'],
])('Helm %j changes an object by %s, and adds one by %s', ([options, change, addition]) => {
  const { of } = writer(...options)
  expect([said(of(setting('new'), setting('old'), live)), said(of(setting('new')))]).toEqual([change, addition])
})

test('an object gets the marks of its release, and a patch that would be empty is not sent', () => {
  const { of } = writer('3.19.0')
  expect(of(setting('new'))[0].body.metadata).toEqual({ name: 'c', ...MARKS })
  expect(of(setting('old'), setting('old'), live)).toEqual([])
})

test('only Helm 4 fails on a deletion, and it deletes nothing that is to be kept or has gone', () => {
  const kept = { metadata: { annotations: { 'helm.sh/resource-policy': 'keep' } } }
  const { ofRemoved } = writer('4.2.0', 'ssa', 'ssa')
  const all = [ofRemoved(live), ofRemoved(kept), ofRemoved(undefined), writer('3.19.0').ofRemoved(live)]
  expect(all.map(said)).toEqual(['delete', '', '', ''])
})

test('a custom resource is patched by the two manifests alone', () => {
  const widget = (size) => ({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' }, spec: { size } })
  const [write] = writer('3.19.0').of(widget(1), widget(1), widget(5))
  expect([write.verb, write.body]).toEqual(['merge', { metadata: MARKS }])
})
