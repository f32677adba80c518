// The objects are made up.
import { expect, it } from 'vitest'
import { namesInValues } from '../../src/release/evidence/names-in-values.ts'
import { made, manifest } from '../judge/made-up.ts'

const containers = [{ name: 'main', envFrom: [{ secretRef: { name: 'demo-keys' } }] }]
const rendered = [
  made('Deployment', 'web', { spec: { template: { spec: { containers } } } }),
  made('StatefulSet', 'db', { spec: { serviceName: 'demo-peers' } }),
].map(manifest)

it.each([
  [{ config: { secret: 'demo-keys' } }, ['demo-keys']],
  [{ chart: { values: { secret: 'demo-keys' } } }, ['demo-keys']],
  [{ config: { secret: '{{ .Release.Name }}-keys' } }, ['demo-keys']],
  [{ config: { secret: '{{ .Release.Name }}-tls' } }, []],
  [{ config: { service: 'demo-peers' } }, ['demo-peers']],
  [{ config: { service: '{{ .Release.Name }}-peers' } }, []],
  [{ config: { secret: '{{ include "app.fullname" . }}' } }, []],
  [{ chart: { values: { secret: '{{ .Release.Name }}-keys' } } }, []],
])('%j gives %j', (record, names) => {
  expect(namesInValues(rendered, record)).toEqual(names)
})
