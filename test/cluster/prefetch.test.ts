import { setImmediate as idle } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Prefetcher } from '../../src/cluster/kind/prefetch.ts'

const pod = (image, container, spec) => ({ containers: [{ name: 'main', image, ...container }], ...spec })
const workload = (spec, more) => ({ object: { kind: 'Deployment', spec: { template: { spec }, ...more } } })
const hook = (image, ...events) => ({ object: { kind: 'Pod', spec: pod(image) }, hook: { events } })
const WEB = workload(pod('web:1', {}, { initContainers: [{ name: 'first', image: 'reg.example/init:1' }] }))

async function fetched(charts, cluster) {
  const prefetcher = new Prefetcher({ loadImages: [], registryAuth: [], ...cluster })
  for (const rendered of charts) prefetcher.want(rendered)
  const images = []
  prefetcher.start(async (command) => images.push(command.at(-1)))
  await idle()
  return images
}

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
])('what is fetched ahead: %s', async ([, rendered, expected]) => {
  expect(await fetched([rendered])).toEqual(expected)
})

test.for([
  [{ registryAuth: [{ registry: 'reg.example' }] }, ['web:1']],
  [{ registryAuth: [{ registry: 'https://index.docker.io/v1/' }] }, ['reg.example/init:1']],
  [{ registryAuth: [{ registry: '*.example' }] }, []],
  [{ loadImages: ['docker.io/library/web:1'] }, ['reg.example/init:1']],
  [{ loadImages: ['built.tar'] }, []],
])('with %j, %j are', async ([cluster, expected]) => {
  expect(await fetched([[WEB]], cluster)).toEqual(expected)
})

test('an image that one chart may not pull is not fetched for another', async () => {
  expect(await fetched([[WEB], [workload(pod('web:1', { imagePullPolicy: 'Never' }))]])).toEqual(['reg.example/init:1'])
})

test('pulls go three at a time, and none begins once the cluster is ready', async () => {
  const prefetcher = new Prefetcher({ loadImages: [], registryAuth: [] })
  const pulls = new Map()
  prefetcher.want([...'abcde'].map((image) => workload(pod(image))))
  prefetcher.start((command) => new Promise((end) => pulls.set(command.at(-1), end)))
  const begun = () => idle().then(() => [...pulls.keys()].join(''))
  expect(await begun()).toBe('abc')
  pulls.get('a')()
  expect(await begun()).toBe('abcd')
  prefetcher.stop()
  pulls.get('b')()
  expect(await begun()).toBe('abcd')
})
