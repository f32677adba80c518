import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { writeKindConfig } from '../../src/cluster/kind/config.ts'
import { findEngine } from '../../src/cluster/kind/engine.ts'
import { explainCreation } from '../../src/cluster/kind/failure.ts'
import { loadImage } from '../../src/cluster/kind/images.ts'
import { nodeImageFor } from '../../src/cluster/kind/node-image.ts'
import { awaitKindReady } from '../../src/cluster/kind/ready.ts'
import { createKindCluster } from '../../src/cluster/kind.ts'
import { parseValue } from '../../src/system/yaml.ts'
import { answer, scriptedApi, until } from '../kube/scripted-api.ts'
import { makeWorkspace } from '../support/workspace.ts'
import { problemOf, testHost } from './host.ts'

test.for([
  ['1.33.4', '0.32.0', 'kindest/node:v1.33.4'],
  ['1.34', '0.32.0', 'kindest/node:v1.34.8'],
  ['1.34', '0.27.0', 'kindest/node:v1.34.3'],
  ['1.30', '0.32.0', 'kindest/node:v1.30.13'],
  ['1.34', '0.33.0', 'kindest/node:v1.34.11'],
  ['1.37', '0.32.0', 'kindest/node:v1.37.0'],
  ['1.37', '0.33.0', 'kindest/node:v1.37.0'],
  ['1.99', '0.33.0', 'kindest/node:v1.99.0'],
])('Kubernetes %s with kind %s is %s', ([version, kind, image]) => {
  expect(nodeImageFor(version, kind)).toBe(image)
})

test('a minor version with no known image is refused, and 1.3 is taken for an unquoted 1.30', async () => {
  expect((await problemOf(() => nodeImageFor('1.20', '0.32.0'))).fix).toMatch(/Give the version in full/)
  expect((await problemOf(() => nodeImageFor('1.37', '0.27.0'))).fix).toBe('Set kind-version to latest.')
  expect((await problemOf(() => nodeImageFor('1.3', '0.32.0'))).fix).toBe('If you wrote 1.30, put it in quotes.')
})

describe('the configuration that kind gets', () => {
  function written(content) {
    const folder = makeWorkspace({ 'kind.yaml': content ?? '' })
    const { path, ...facts } = writeKindConfig(content && join(folder, 'kind.yaml'), folder)
    const text = readFileSync(path, 'utf8')
    const { kubeadmConfigPatches: patches, ...rest } = parseValue(text)
    return { text, rest, patches, ours: parseValue(patches[0]), ...facts }
  }

  test('has a patch for any version of kubeadm, with no kind-config', () => {
    const { rest, ours, hasNetwork, hasOneNode } = written(undefined)
    expect([rest, hasNetwork, hasOneNode]).toEqual([
      { kind: 'Cluster', apiVersion: 'kind.x-k8s.io/v1alpha4' },
      true,
      true,
    ])
    expect(ours).not.toHaveProperty('apiVersion')
    expect(ours).toMatchObject({
      kind: 'ClusterConfiguration',
      controllerManager: { extraArgs: { 'kube-api-qps': '200' } },
    })
  })

  test.for([
    ['kind: Cluster\r\n', true],
    ['networking:\r\n  disableDefaultCNI: yes\r\n', false],
    ['networking: {kubeProxyMode: none}\r\n', false],
  ])('is the UTF-16 file %j in UTF-8, and has a network: %s', ([text, hasNetwork]) => {
    expect(written(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toMatchObject({ rest: parseValue(text), hasNetwork })
  })

  test.for([
    ['kubeadmConfigPatches:\n- |\n  kind: ClusterConfiguration\n  # mine\n', ['kind: ClusterConfiguration\n# mine\n']],
    ['{kubeadmConfigPatches: [one, two]}', ['one', 'two']],
    ['kubeadmConfigPatches:\nkind: Cluster\n', []],
    ['kubeadmConfigPatches: null\n', []],
    ['---\nkind: Cluster\n---\n', []],
  ])('has the patches of %j after ours, so that they win', ([text, theirs]) => {
    const { ours, patches } = written(text)
    expect([ours.kind, ...patches.slice(1)]).toEqual(['ClusterConfiguration', ...theirs])
  })

  test('keeps each value as it is written, and on its line', () => {
    const text = '# CI\nnodes:\n- role: control-plane\n  labels:\n    a: 1.10\n    b: 010\n    c: "yes"\n    d: on\n'
    expect(written(text).text.slice(0, text.length)).toBe(text)
  })

  test('has one node, unless it lists more', () => {
    const texts = ['nodes: [{}]', 'nodes: [{}, {role: worker}]']
    expect(texts.map((text) => written(text).hasOneNode)).toEqual([true, false])
  })
})

test.for([
  [undefined, /there is no docker on PATH/],
  ['Cannot connect to the Docker daemon at unix:///var/run/docker.sock.', /its daemon does not answer/],
  ['permission denied while trying to connect to the Docker daemon socket', /this user may not use it/],
])('Docker saying %j is explained', async ([words, expected]) => {
  const PATH = makeWorkspace(words ? { docker: `#!/bin/sh\necho '${words}' >&2; exit 1\n` } : {})
  const problem = await problemOf(findEngine(testHost({ PATH })))
  expect(problem.message).toMatch(expected)
  expect(problem.fix).toContain('cluster: existing')
})

test('an API server that refuses every connection, as in a container job, is named without a wait', async () => {
  const server = await scriptedApi()
  const api = server.connect({ timing: { retry: 50 } })
  server.relay.stop()
  expect(await problemOf(awaitKindReady(api, { hasNetwork: true }, testHost()))).toMatchObject({
    message: expect.stringContaining('as in a container job'),
    detail: expect.stringContaining(server.cluster.server),
  })
})

test('one that only cuts connections for a while is waited for', async () => {
  const server = await scriptedApi()
  const api = server.connect({ timing: { retry: 0 } })
  server.store.put('default')
  server.always = (response, { path, query }) =>
    !query.watch &&
    !path.endsWith('/serviceaccounts') &&
    answer({ metadata: { resourceVersion: '2' }, items: [] })(response)
  server.relay.refuse()
  api.onOutage(server.relay.restore)
  await expect(awaitKindReady(api, { hasNetwork: false }, testHost())).resolves.toBeUndefined()
})

test('an unready DNS pod is patched again only once the API server has answered', async () => {
  const server = await scriptedApi()
  const pod = { metadata: { name: 'coredns', namespace: 'kube-system', uid: '1' }, status: { phase: 'Running' } }
  const patches = []
  server.always = (response, { incoming, path, query }) => {
    if (incoming.method === 'PATCH') return patches.push(response)
    const items = path.endsWith('/pods') ? [pod] : []
    return !query.watch && answer({ metadata: { resourceVersion: '2' }, items })(response)
  }
  const end = new AbortController()
  const host = testHost({}, undefined, end.signal)
  const ready = awaitKindReady(server.connect(), { hasNetwork: true, hasOneNode: true }, host)
  await until(() => expect(patches).not.toHaveLength(0))
  await sleep(600)
  expect(patches).toHaveLength(1)
  answer(pod)(patches[0])
  await until(() => expect(patches).toHaveLength(2))
  end.abort(new Error('over'))
  await expect(ready).rejects.toThrow('over')
})

test.for([
  ['failed to detect containerd snapshotter', true],
  ['unknown containerd config version: 4 (supported versions: 2 and 3)', true],
  ['failed to detect containerd snapshotter: command "docker exec" failed with error: exit status 1', false],
])('a load that fails with %j is blamed on an old kind: %s', async ([words, isBlamed]) => {
  const kind = join(makeWorkspace({ kind: `#!/bin/sh\necho 'ERROR: ${words}' >&2; exit 1\n` }), 'kind')
  const { fix = '' } = await problemOf(loadImage({ name: 'a', archive: 'a.tar' }, { name: 'c', kind }, testHost()))
  expect(fix.includes('raise kind-version')).toBe(isBlamed)
})

// Not recorded: a script stands for kind. Its first load fails, and its creation ends only some time after that.
test.for([
  [1, /no room/, ['load', 'created']],
  [0, /could not be loaded/, ['load', 'created', 'load']],
])('a load that fails early is told only if the creation exits with 0, here %i', async ([code, told, calls]) => {
  const folder = makeWorkspace({
    'a.tar': '',
    docker: '#!/bin/sh\n',
    kind: `#!/bin/sh
      calls="$(dirname "$0")/calls"
      case $1 in
        load) echo load >>"$calls"; exit 1 ;;
        create)
          echo ' ✓ Writing configuration' >&2
          until [ -s "$calls" ]; do sleep 0.05; done
          sleep 0.2; cp "$(dirname "$0")/kubeconfig" "$6"; echo created >>"$calls"
          echo 'ERROR: no room' >&2; exit ${code} ;;
        *) echo 'kind v0.32.0' ;;
      esac`,
    kubeconfig: JSON.stringify({
      'current-context': 'c',
      contexts: [{ name: 'c', context: { cluster: 'c', user: 'u' } }],
      clusters: [{ name: 'c', cluster: { server: 'https://127.0.0.1:1' } }],
      users: [{ name: 'u', user: {} }],
    }),
  })
  const host = testHost({ PATH: `${folder}:/usr/bin:/bin` }, folder)
  const spec = { type: 'kind', loadImages: ['a.tar'], registryAuth: [] }
  expect(JSON.stringify(await problemOf(createKindCluster(spec, host, { recordKind() {} })))).toMatch(told)
  expect(readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n')).toEqual(calls)
})

// Not recorded: these are written after kind's and Docker's messages. test/kind has the failures that can be caused.
describe('a failed creation', () => {
  const explain = (stderr, limits) => explainCreation({ code: 1, stdout: '', stderr }, limits)
  const pull =
    'ERROR: failed to create cluster: failed to pull image "kindest/node:v1.33.99": command failed\n\nCommand Output: '
  const silentNode =
    'ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User"'

  test.for([
    [
      `${pull}manifest for kindest/node:v1.33.99 not found: manifest unknown`,
      /kindest\/node:v1\.33\.99 does not exist/,
    ],
    [`${pull}toomanyrequests: You have reached your pull rate limit`, /limits how often/],
    ['Failed to create control group inotify object: Too many open files', /inotify limits are used up/],
    ['Bind for 0.0.0.0:80 failed: port is already allocated', /host port/],
    ['ERROR: failed to create cluster: something new', /created: something new\.$/],
  ])('%j', ([stderr, expected]) => {
    expect(explain(stderr)).toMatchObject({ message: expect.stringMatching(expected), detail: stderr })
  })

  test('blames the inotify limits for a silent node only when they are low', () => {
    expect(explain(silentNode, { instances: 128, watches: 524288 }).fix).toContain('max_user_instances=512')
    expect(explain(silentNode, { instances: 1024, watches: 206336 }).message).toMatch(/a node did not start\.$/)
  })

  test('never advises a lower limit than the machine has', () => {
    expect(explain('too many open files', { instances: 1024, watches: 8192 }).fix).toMatch(
      /instances=2048 .*watches=524288`$/,
    )
  })
})
