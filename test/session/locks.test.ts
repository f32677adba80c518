import { expect, test } from 'vitest'
import { lockKeys } from '../../src/session/locks.ts'

const role = () => ({ apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'x' } })
const namespaced = (kind, spec) => (namespace) => ({ apiVersion: 'v1', kind, metadata: { name: 'x', namespace }, spec })
const pod = (ports, more) => namespaced('Pod', { containers: [{ name: 'main', ports }], ...more })

function clash(object, one, other) {
  const [first, second] = [one, other].map(
    ([release, namespace]) => new Set(lockKeys({ release, namespace }, [{ object: object(namespace) }])),
  )
  return !first.isDisjointFrom(second)
}

test.for([
  ['a cluster-scoped object', role, true],
  ['an object in a third namespace', () => namespaced('Role')('kube-system'), true],
  ['a host port', pod([{ containerPort: 80, hostPort: 9100 }]), true],
  ['a port of the host network', pod([{ containerPort: 9100 }], { hostNetwork: true }), true],
  ['a node port', namespaced('Service', { ports: [{ port: 80, nodePort: 30080 }] }), true],
  ['an ordinary port', pod([{ containerPort: 80 }]), false],
  ['a node port that is left to the cluster', namespaced('Service', { ports: [{ port: 80, nodePort: null }] }), false],
  ['ports that are not a list', pod({ http: 80 }), false],
])('runs in two namespaces that both have %s', ([, object, clashes]) => {
  expect(clash(object, ['app', 'one'], ['app', 'two'])).toBe(clashes)
})

test('two releases in one namespace clash over an object with a fixed name', () => {
  expect(clash(namespaced('ConfigMap'), ['a', 'shared'], ['b', 'shared'])).toBe(true)
})
