import { expect, test } from 'vitest'
import { readinessOf } from '../../src/judge/readiness.ts'
import { isCustom } from '../../src/model/kube.ts'
import { condition, made } from './made-up.ts'

const counts = (replicas, ready, updated) => ({
  replicas,
  readyReplicas: ready,
  availableReplicas: ready,
  updatedReplicas: updated,
})
const partitioned = { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } }
const onDelete = { replicas: 1, updateStrategy: { type: 'OnDelete' } }
const daemons = (numberReady, updatedNumberScheduled) => ({
  desiredNumberScheduled: 2,
  numberReady,
  numberAvailable: numberReady,
  updatedNumberScheduled,
})

test.for([
  ['Deployment', { spec: { replicas: 2 }, status: counts(2, 2, 2) }, 'ready', '2/2 ready'],
  ['Deployment', { spec: { replicas: 0 }, status: {} }, 'ready', '0/0 ready'],
  [
    'Deployment',
    { spec: { strategy: { rollingUpdate: { maxUnavailable: 1 } } }, status: counts(1, 0, 1) },
    'progressing',
    '0/1 ready',
  ],
  [
    'Deployment',
    { spec: { replicas: 1 }, status: counts(2, 1, 1) },
    'progressing',
    '1 of the old revision still there',
  ],
  [
    'Deployment',
    { metadata: { generation: 2 }, status: { ...counts(1, 1, 1), observedGeneration: 1 } },
    'progressing',
    'not yet seen by its controller',
  ],
  [
    'Deployment',
    { status: condition('Progressing', 'False', 'ProgressDeadlineExceeded') },
    'failed',
    '0/1 ready, ProgressDeadlineExceeded',
  ],
  ['StatefulSet', { spec: partitioned, status: counts(3, 3, 1) }, 'ready', '3/3 ready'],
  ['StatefulSet', { spec: partitioned, status: counts(3, 3, 0) }, 'progressing', '0/1 updated'],
  ['StatefulSet', { spec: onDelete, status: counts(1, 1, 0) }, 'ready', '1/1 ready'],
  ['StatefulSet', { spec: onDelete, status: counts(1, 0, 1) }, 'progressing', '0/1 ready'],
  ['DaemonSet', { status: daemons(2, 1) }, 'progressing', '1/2 updated'],
  ['DaemonSet', { spec: onDelete, status: daemons(2, 0) }, 'ready', '2/2 ready'],
  ['Job', { status: { active: 1, failed: 2 } }, 'progressing', '1 active, 2 failed'],
  ['Job', { spec: { suspend: true } }, 'ready', 'suspended'],
  ['Job', { status: condition('FailureTarget', 'True', 'DeadlineExceeded') }, 'failed', 'DeadlineExceeded'],
  ['Job', { status: condition('Complete') }, 'ready', 'Complete'],
  ['Pod', { status: { phase: 'Failed', reason: 'Evicted' } }, 'failed', 'Evicted'],
  [
    'Pod',
    { status: { initContainerStatuses: [{ state: { waiting: { reason: 'CrashLoopBackOff' } } }] } },
    'progressing',
    'CrashLoopBackOff',
  ],
  ['Service', { spec: { type: 'LoadBalancer' } }, 'progressing', 'no load balancer address'],
  [
    'StatefulSet',
    { apiVersion: 'apps.kruise.io/v1beta1', status: condition('Ready', 'False', 'Slow') },
    'progressing',
    'Slow',
  ],
])('%s %j is %s', ([kind, fields, state, message]) => {
  expect(readinessOf(made(kind, 'a', fields))).toMatchObject({ state, message })
})

const conditions = (...pairs) => ({ conditions: pairs.map(([type, status]) => ({ type, status })) })
const going = { deletionTimestamp: '2026-01-01T00:00:00Z' }

test.for([
  [{}, 'ready', 'Exists'],
  [{ status: conditions(['Ready', 'True']) }, 'ready', 'Ready'],
  [{ status: conditions(['Ready', 'Unknown']) }, 'progressing', 'NotReady'],
  [{ status: conditions(['Stalled', 'True']) }, 'failed', 'Stalled'],
  [{ status: conditions(['Stalled', 'False']) }, 'ready', 'NotStalled'],
  [{ status: conditions(['Ready', 'True'], ['Reconciling', 'True']) }, 'progressing', 'Reconciling'],
  [{ metadata: { generation: 2 }, status: conditions(['Ready', 'True']) }, 'ready', 'Ready'],
  [
    { metadata: { generation: 2 }, status: { observedGeneration: 1, ...conditions(['Stalled', 'True']) } },
    'progressing',
    'LatestGenerationNotObserved',
  ],
  [{ metadata: going, status: conditions(['Ready', 'True']) }, 'progressing', 'Terminating'],
])('a custom resource %j is %s', ([fields, state, reason]) => {
  const route = made('HTTPRoute', 'a', { apiVersion: 'gateway.networking.k8s.io/v1', ...fields })
  expect(isCustom(route)).toBe(true)
  expect(readinessOf(route)).toMatchObject({ state, reason })
})

test('a Job that is being deleted keeps its result', () => {
  const stateOf = (status) => readinessOf(made('Job', 'a', { metadata: going, status })).state
  expect([condition('Complete'), condition('Failed'), {}].map(stateOf)).toEqual(['ready', 'failed', 'progressing'])
})
