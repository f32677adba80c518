import { expect, test } from 'vitest'
import { kubectl, uniqueName } from '../support/cluster.ts'
import { leaksIn, plant, publishedBy } from '../support/planted.ts'
import { QUICK } from '../support/releases.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, deployment, makeWorkspace } from '../support/workspace.ts'

const node = (name) => `
{apiVersion: v1, kind: Node, metadata: {name: ${name}, labels: {kubernetes.io/arch: §, kubernetes.io/hostname: §}},
  spec: {providerID: §, unschedulable: true, taints: [{key: §, value: §, effect: NoSchedule}]},
  status: {phase: §, allocatable: {§.example/§: 1}, capacity: {§.example/§: 1}, addresses: [{type: §, address: §}],
    conditions: [{type: Ready, status: "False", reason: §, message: §}, {type: §, status: §, message: §}],
    images: [{names: [§, "§.example/§:§"]}], volumesInUse: [§], volumesAttached: [{name: §, devicePath: §}],
    runtimeHandlers: [{name: §}],
    nodeInfo: {architecture: §, bootID: §, containerRuntimeVersion: §, kernelVersion: §, kubeProxyVersion: §,
      kubeletVersion: §, machineID: §, operatingSystem: §, osImage: §, systemUUID: §}}}
`

test('nothing that is written in a Node is published', async (context) => {
  const name = uniqueName()
  context.onTestFinished(async () => {
    await kubectl(['delete', 'node', name, '--ignore-not-found'])
  })
  await plant(node(name))
  const cwd = makeWorkspace(chartFiles('app', { 'web.yaml': deployment({ image: 'busybox:-bad-' }) }))
  const run = await runCli({ ...QUICK, chart: 'app' }, { cwd, env: { HELM_VERIFY_TIMELINE: '1' } })
  const published = publishedBy(run)
  expect(JSON.parse(published['snapshot.json']).context.map(({ metadata }) => metadata.name)).toContain(name)
  expect(leaksIn(published)).toEqual([])
})
