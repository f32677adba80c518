import { expect, test } from 'vitest'
import { removalOf } from '../../src/cleanup/may-delete.ts'
import { afterRemoval } from '../../src/release/outcome/after-removal.ts'
import { explainSnapshot } from '../../src/release/outcome/explain.ts'
import { lastSnapshot, recordingNames } from '../support/recordings.ts'

const adviceOf = ({ report }) => [...report.findings.map(({ fix }) => fix), ...report.notes].join('\n')

test('no fix or note of any recording names a generated namespace that is gone', () => {
  const naming = recordingNames()
    .map((name) => explainSnapshot(lastSnapshot(name)))
    .filter((outcome) => adviceOf(outcome).includes(outcome.report.namespace))
  expect(naming.length).toBeGreaterThan(5)
  for (const outcome of naming) {
    const told = afterRemoval(outcome, { cluster: false, generated: true })
    expect(adviceOf(told)).not.toContain(outcome.report.namespace)
    expect(adviceOf(explainSnapshot(told.snapshot))).toBe(adviceOf(told))
  }
})

test("a command for a kind cluster that is gone does not fall back on the reader's current context", () => {
  const snapshot = lastSnapshot('release-selector-holds-chart-version')
  snapshot.run.target = { context: 'kind-gone', kubeconfig: '/gone/kubeconfig' }
  const told = afterRemoval(explainSnapshot(snapshot), { cluster: true, generated: false })
  expect(adviceOf(told)).toContain(' -n NAMESPACE --cascade=orphan --context CONTEXT`')
})

test("nor do the chart's NOTES, or the fix of a rollback", () => {
  const failed = lastSnapshot('release-selector-holds-chart-version')
  const { namespace } = failed.run
  const snapshot = { ...failed, chartNotes: `kubectl -n ${namespace} get pods`, rollback: { to: 1, snapshot: failed } }
  const told = afterRemoval(explainSnapshot(snapshot), { cluster: false, generated: true })
  expect(told.snapshot.chartNotes).toBe('kubectl -n NAMESPACE get pods')
  expect(told.report.findings.find(({ inRollback }) => inRollback).fix).toContain(' -n NAMESPACE ')
})

test.for([
  ['auto', 'existing', { generated: true }, 'failed', true],
  ['auto', 'existing', { generated: false, namespace: {} }, 'failed', false],
  ['auto', 'kind', { generated: false }, 'failed', true],
  ['always', 'existing', { generated: false, namespace: {} }, 'failed', true],
  ['always', 'existing', { generated: false }, 'failed', false],
  ['on-success', 'kind', { generated: true }, 'failed', false],
  ['on-success', 'existing', { generated: true }, 'passed', true],
  ['never', 'kind', { generated: true }, 'passed', false],
])('with cleanup %s on %s, of %j that %s, the namespace goes: %s', ([mode, cluster, created, result, goes]) => {
  expect(removalOf(mode, cluster, created, result) !== undefined).toBe(goes)
})
