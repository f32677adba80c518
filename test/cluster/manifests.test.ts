import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readManifest } from '../../src/cluster/prerequisites/documents.ts'
import { listen } from '../support/loopback.ts'
import { configMap, makeWorkspace } from '../support/workspace.ts'
import { problemOf, testHost } from './host.ts'

const cluster = { kubectl: async () => 'kubectl' }

async function read(source, files = {}) {
  const host = testHost({ PATH: process.env.PATH }, makeWorkspace(files))
  const { documents } = await readManifest(
    source.includes('://') ? source : join(host.workspace, source),
    cluster,
    host,
  )
  return { host, documents, names: documents.map(({ object }) => object.metadata.name) }
}

test('a file is split without changing its text, whatever its encoding', async () => {
  const odd = `${configMap('b')}data:\n  time: "22:22"\n  script: |+\n    ---\n    keep\n\n`
  const list = JSON.stringify({
    kind: 'List',
    items: [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'c' } }],
  })
  const text = `# licence\n---\n${configMap('a')}---\n# nothing\n---\n${odd}--- ${list}\n`
  const { names, documents } = await read('m.yaml', { 'm.yaml': Buffer.from(`\uFEFF${text}`, 'utf16le') })
  expect(names).toEqual(['a', 'b', 'c'])
  expect(documents[1].text).toContain(odd)
})

test('a folder gives its manifests in order of name', async () => {
  const files = { 'd/2.yml': configMap('b'), 'd/1.yaml': configMap('a'), 'd/README.md': '# no' }
  expect((await read('d', files)).names).toEqual(['a', 'b'])
})

test.for(['k', 'k/kustomization.yaml'])('%s is built by kustomize', async (source) => {
  const files = { 'k/kustomization.yaml': 'namePrefix: my-\nresources: [c.yaml]\n', 'k/c.yaml': configMap('a') }
  expect((await read(source, files)).names).toEqual(['my-a'])
})

test('a URL is fetched, and its Secrets are learnt before anything is applied', async ({ onTestFinished }) => {
  const secret = 'apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {key: opaque-value-71}\n'
  const { port, stop } = await listen(
    createServer(({ url }, response) => response.writeHead(url === '/s' ? 200 : 404).end(secret)),
  )
  onTestFinished(stop)
  expect((await read(`http://127.0.0.1:${port}/s`)).host.redactor.text('opaque-value-71')).toBe('***')
  expect((await problemOf(read(`http://127.0.0.1:${port}/gone.yaml`))).message).toMatch(
    /gone\.yaml cannot be read: HTTP 404/,
  )
})

test.for([
  ['m.yaml', `${configMap('a')}---\ndata: [s3cret\nkind: x\n`, /m\.yaml, line \d: this is not valid YAML/],
  ['m.yaml', `${configMap('a')}---\nreplicaCount: 2\n`, /m\.yaml, line 6: .* no apiVersion/],
  ['m.yaml', '# empty\n', /holds no Kubernetes object/],
  ['kustomization.yaml', 'resources: [gone.yaml]\n', /kustomize cannot build/],
])('%s with %j is refused', async ([name, text, expected]) => {
  const { message } = await problemOf(read(name, { [name]: text }))
  expect(message).toMatch(expected)
  expect(message).not.toContain('s3cret')
})
