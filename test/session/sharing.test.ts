import { expect, test } from 'vitest'
import { shareOf } from '../../src/session/sharing.ts'

const GI = 2 ** 30
const FREE = { cpu: 2, memory: 16 * GI, pods: 100 }

const object = (kind, more) => ({ apiVersion: 'v1', kind, metadata: { name: 'x', namespace: 'own' }, ...more })
const workload = ({ replicas = 1, requests = {}, readinessProbe = {}, ...pod }) =>
  object('Deployment', {
    spec: {
      replicas,
      template: { spec: { containers: [{ name: 'main', readinessProbe, resources: { requests } }], ...pod } },
    },
  })

test.for([
  ['no pod', object('ConfigMap'), 1 / 16],
  ['pods that request nothing', workload({ replicas: 8 }), 0.25],
  ['requests of CPU', workload({ replicas: 2, requests: { cpu: '750m' } }), 0.75],
  ['requests of memory', workload({ requests: { cpu: '10m', memory: '8Gi' } }), 0.5],
  ['more than there is', workload({ requests: { cpu: 3 } }), 1],
  ['replicas that are no number', workload({ replicas: 'two' }), 1 / 16],
  ['a container that has no probe', workload({ readinessProbe: null }), 1],
  ['a Job that has none', { ...workload({ readinessProbe: null }), kind: 'Job' }, 1 / 16],
  ['a cluster-scoped object', object('ClusterRole', { metadata: { name: 'x' } }), 1],
  ['an object in another namespace', object('Role', { metadata: { name: 'x', namespace: 'kube-system' } }), 1],
  ['a custom resource', object('Database', { apiVersion: 'example.com/v1' }), 1],
  ["the node's network", workload({ hostNetwork: true }), 1],
  ["the node's files", workload({ volumes: [null, { name: 'data', hostPath: { path: '/data' } }] }), 1],
])('the share of a release with %s', ([, it, share]) => {
  expect(shareOf([{ object: it, role: 'manifest' }], 'own', FREE)).toBe(share)
})

test('with no room known, a release with a pod is alone', () => {
  expect(shareOf([{ object: workload({}) }], 'own', { cpu: 0, memory: 0, pods: 0 })).toBe(1)
})

test('so is a chart that could not be rendered without the cluster', () => {
  expect(shareOf([], 'own', FREE)).toBe(1)
})
