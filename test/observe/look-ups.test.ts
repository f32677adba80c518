// The API server is made up.
import { expect, test } from 'vitest'
import { ApiError } from '../../src/kube/api.ts'
import { LookUps } from '../../src/observe/look-ups.ts'

const served = ['Service', 'Secret', 'IngressClass'].map((kind) => ({
  apiVersion: 'v1',
  kind,
  namespaced: kind !== 'IngressClass',
}))
const rendered = (spec) => [
  { object: { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web', namespace: 'shop' } } },
  {
    object: { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: 'web', namespace: 'shop' }, spec },
  },
]

test('asks nothing about what is rendered or listed', async () => {
  const asked = []
  const spec = { defaultBackend: { service: { name: 'web' } }, tls: [{ secretName: 'tls' }] }
  await new LookUps({ list: async (it) => asked.push(it) }).ask(rendered(spec), served, [
    { kind: 'Secret', namespace: 'shop' },
  ])
  expect(asked).toEqual([])
})

test('asks for the metadata of one name until it is there, and takes a refusal for no answer', async () => {
  const asked = []
  const answers = [() => [], () => Promise.reject(new ApiError('forbidden', 403)), () => [{}]]
  const lookUps = new LookUps({ list: async (it) => answers[asked.push(it) - 1]() })
  const seen = []
  for (let round = 0; round < 4; round++) {
    await lookUps.ask(rendered({ ingressClassName: 'edge' }), served, [])
    seen.push(lookUps.read()[0]?.exists)
  }
  expect(seen).toEqual([false, undefined, true, true])
  expect(asked).toEqual(Array(3).fill({ resource: served[2], fieldSelector: 'metadata.name=edge', metadataOnly: true }))
})
