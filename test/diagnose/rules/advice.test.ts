// Recorded snapshots, changed so that they are about other objects: the changes are made up.
import { expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { lastSnapshot, recordingNames } from '../../support/recordings.ts'
import { errorsOf, reworded } from '../core/snapshots.ts'

const onStaging = (snapshot) => ({ ...snapshot, run: { ...snapshot.run, target: { context: 'staging' } } })

it('names the context in each command that a recording is offered for its cluster', () => {
  const commands = recordingNames()
    .flatMap((name) => diagnose(onStaging(lastSnapshot(name))).findings)
    .flatMap(({ fix }) => fix.match(/`(?:kubectl|helm) [^`]* [^`]*`/g) ?? [])
  expect(commands.length).toBeGreaterThan(4)
  expect(commands.filter((command) => !/--(?:kube-)?context staging/.test(command))).toEqual([])
})

it('keeps the pods of a workload that has to be replaced', () => {
  const snapshot = onStaging(lastSnapshot('release-selector-holds-chart-version'))
  expect(errorsOf(snapshot)[0].fix).toContain(
    `\`kubectl delete deployment demo-app -n ${snapshot.run.namespace} --cascade=orphan --context staging\``,
  )
})

it('quotes the name of a hook that is left over', () => {
  const snapshot = reworded(lastSnapshot('hook-left-by-earlier-failure-helm3'), /demo-app-migrate/g, () => '-a$(id)')
  expect(errorsOf(snapshot)[0].fix).toContain(`\`kubectl delete 'job/-a$(id)' -n ${snapshot.run.namespace}\``)
})

it.each([
  ['v1', 'PersistentVolumeClaim', 'persistentvolumeclaims'],
  ['v1', 'Namespace', 'namespaces'],
  ['example.com/v1', 'Database', 'databases.example.com'],
])('neither deletes nor has Helm delete a hook that may hold data: %s %s', (apiVersion, kind, plural) => {
  const snapshot = reworded(lastSnapshot('hook-left-by-earlier-failure-helm3'), /jobs\.batch/g, plural)
  const hook = snapshot.rendered.find(({ object }) => object.metadata.name === 'demo-app-migrate')
  hook.object = { apiVersion, kind, metadata: hook.object.metadata }
  const [{ rule, fix, edits }] = errorsOf(snapshot)
  expect({ rule, edits }).toEqual({ rule: 'hook-leftover', edits: [] })
  expect(fix).toMatch(/^It may hold data/)
  expect(fix).not.toContain('kubectl')
})
