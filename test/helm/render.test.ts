import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isNetworkFailure } from '../../src/helm/errors/network.ts'
import { inNamespace, renderedOf } from '../../src/helm/manifest.ts'
import { decodeRecord, withRecord } from '../../src/helm/record.ts'
import { renderOffline } from '../../src/helm/render.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const helm = { path: 'helm', version: '4.2.0', env: process.env }

function installation(path, values = [], helmArgs = []) {
  const spec = { values, helmArgs, judging: { wait: true, timeoutMs: 60_000 } }
  return { release: 'demo', namespace: 'ns', chart: { path }, spec }
}

test('values reach the real Helm whatever their files are called or saved as', async () => {
  const template = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {{ toJson .Values }}\n'
  const utf16 = Buffer.from('\ufeffwide: é\n', 'utf16le')
  const folder = makeWorkspace({
    ...chartFiles('app', { 'a.yaml': template }),
    'a,b "c".yaml': 'file: 1\ninline: no',
    'wide.yaml': utf16,
  })
  const values = [
    ...['a,b "c".yaml', 'wide.yaml'].map((name) => ({ type: 'file', path: join(folder, name) })),
    { type: 'inline', text: 'inline: wins' },
    { type: 'set', flag: '--set', argument: 'count=3' },
  ]
  const upgradeOnly = ['--history-max', '3', '--reuse-values']
  const { rendered } = await renderOffline(
    helm,
    installation(join(folder, 'app'), values, upgradeOnly),
    folder,
    new AbortController().signal,
  )
  expect(rendered[0].object.data).toEqual({
    file: 1,
    wide: 'é',
    inline: 'wins',
    count: 3,
  })
})

test('the templates of a chart that is called crds are not files of crds/', () => {
  const roleOf = (template) => renderedOf(`# Source: ${template}\nkind: A`)[0].role
  expect(['crds/templates/a.yaml', 'crds/crds/a.yaml', 'crds/a.yaml'].map(roleOf)).toEqual(['manifest', 'crd', 'crd'])
})

describe('a rendered stream', () => {
  const stream = `---
# Source: app/charts/db/crds/all.yaml
kind: CustomResourceDefinition
apiVersion: apiextensions.k8s.io/v1
metadata: {name: pools.example.com}
spec:
  group: example.com
  versions:
    - name: v1
      schema:
        openAPIV3Schema:
          type: object
      served: true
  names: {kind: Pool}
  scope: Cluster
---
# Source: app/templates/crds/pools.yaml
apiVersion: v1
kind: List
items:
  - {apiVersion: example.com/v1, kind: Pool, metadata: {name: a, labels: {day: 2026-01-02}}}
---
apiVersion: batch/v1
kind: Job
metadata:
  generateName: migrate-
  annotations: {helm.sh/hook: "Pre-Install, pre-upgrade", helm.sh/hook-weight: "1.5"}
`
  const [crd, pool, job] = inNamespace(renderedOf(stream), 'ns')

  test('keeps what a CRD serves, without its schema', () => {
    expect(crd).toMatchObject({ role: 'crd', template: 'app/charts/db/crds/all.yaml' })
    expect(crd.object.spec.versions).toEqual([{ name: 'v1', schema: { openAPIV3Schema: null }, served: true }])
  })

  test("opens lists, and takes a kind's scope from the chart's own CRD", () => {
    expect(pool.role).toBe('manifest')
    expect(pool.object.metadata).toEqual({ name: 'a', labels: { day: '2026-01-02' } })
  })

  test('reads hook annotations as Helm does', () => {
    expect(job).toMatchObject({
      template: 'app/templates/crds/pools.yaml',
      hook: { events: ['pre-install', 'pre-upgrade'], weight: 0 },
    })
    expect(job.object.metadata).toMatchObject({ name: 'migrate-', namespace: 'ns' })
  })
})

test.for([
  ['Error: UPGRADE FAILED: Patch "https://a": read tcp 1->2: read: connection reset by peer', true],
  ['Error: Kubernetes cluster unreachable: Get "https://a/version": EOF', true],
  ['Error: create: failed to create: the server is currently unable to handle the request', true],
  ['Error: failed pre-install: 1 error occurred:\n\t* Unauthorized\n\n', true],
  ['Error: failed pre-install: resource Job/n/hk not ready. status: Unknown, message: \n', true],
  ['Error: resource Job/n/hk not ready. status: Unknown, message: \ncontext deadline exceeded\n', false],
  ['Error: resource Db/n/x not ready. status: Unknown, message: no quorum\n', false],
  ['Warning: watch ended with error: http2: client connection lost\nError: job hk failed: BackoffLimitExceeded', false],
  ['Error: Internal error occurred: failed calling webhook "a": dial tcp: connect: connection refused', false],
  ['Error: resource Db/n/x not ready. status: Failed, message: dial tcp: connect: connection refused', false],
  ['Error: execution error at (app/templates/a.yaml:1:2): service unavailable', false],
])('%s is a network failure: %s', ([stderr, expected]) => {
  expect(isNetworkFailure(stderr)).toBe(expected)
})

test.for(['Secret', 'ConfigMap'])('a record in a %s is marked failed inside and out, and keeps the rest', (kind) => {
  const record = { version: 2, info: { status: 'pending-upgrade', notes: 'n' }, manifest: 'm' }
  const stored = btoa(JSON.stringify(record))
  const holder = {
    kind,
    metadata: { labels: { status: 'pending-upgrade', owner: 'helm' } },
    data: { release: kind === 'Secret' ? btoa(stored) : stored },
  }
  const marked = withRecord(holder, { ...record, info: { ...record.info, status: 'failed', description: 'why' } })
  expect(marked.metadata.labels).toEqual({ status: 'failed', owner: 'helm' })
  expect(decodeRecord(marked)).toEqual({ ...record, info: { status: 'failed', notes: 'n', description: 'why' } })
})
