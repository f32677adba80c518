import { setImmediate as idle } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { imagesToPrefetch, Prefetcher } from '../../src/cluster/kind/prefetch.ts'

const pod = (image, container, spec) => ({ containers: [{ name: 'main', image, ...container }], ...spec })
const workload = (spec, more) => ({ object: { kind: 'Deployment', spec: { template: { spec }, ...more } } })
const hook = (image, ...events) => ({ object: { kind: 'Pod', spec: pod(image) }, hook: { events } })
const WEB = workload(pod('web:1', {}, { initContainers: [{ name: 'first', image: 'reg.example/init:1' }] }))

test.for([
  ['each container once', [WEB, WEB], ['reg.example/init:1', 'web:1']],
  ['hooks of the install', [hook('a', 'pre-install'), hook('b', 'test'), hook('c', 'pre-delete')], ['a', 'b']],
  ['no workload without replicas', [workload(pod('a'), { replicas: 0 })], []],
  ['no CronJob', [{ object: { kind: 'CronJob', spec: { jobTemplate: workload(pod('a')).object } } }], []],
  [
    'no image that some container may not pull',
    [WEB, workload(pod('docker.io/library/web:1', { imagePullPolicy: 'Never' }))],
    ['reg.example/init:1'],
  ],
  ['none with a pull secret', [WEB, workload(pod('a', {}, { imagePullSecrets: [{ name: 'login' }] }))], []],
  ["none with an account's", [WEB, { object: { kind: 'ServiceAccount', imagePullSecrets: [{ name: 'login' }] } }], []],
  ['nothing that is no name', [null, 7, '', '--help', 'a b'].map((image) => workload(pod(image))), []],
])('what is fetched ahead: %s', ([, rendered, expected]) => {
  expect(imagesToPrefetch(rendered, [])).toEqual(expected)
})

test.for([
  ['reg.example', ['web:1']],
  ['https://index.docker.io/v1/', ['reg.example/init:1']],
  ['*.example', []],
])('the kubelet is left to pull from %s, for which it has a login', ([login, expected]) => {
  expect(imagesToPrefetch([WEB], [login])).toEqual(expected)
})

test('pulls wait for the node, go three at a time, and are not repeated for another chart', async () => {
  const prefetcher = new Prefetcher([])
  const pulls = new Map()
  prefetcher.want(['a', 'b', 'c', 'd'].map((image) => workload(pod(image))))
  prefetcher.want([workload(pod('a'))])
  const asked = []
  prefetcher.start((command) => new Promise((end) => pulls.set(asked.push(command.at(-1)), end)))
  await idle()
  expect(asked).toEqual(['a', 'b', 'c'])
  for (const end of [...pulls.values()]) end()
  await idle()
  expect(asked).toEqual(['a', 'b', 'c', 'd'])
})
