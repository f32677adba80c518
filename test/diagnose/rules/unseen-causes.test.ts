// Recorded snapshots, changed so that Helm did something more: the changes are made up.
import { expect, it } from 'vitest'
import { explainSnapshot } from '../../../src/release/outcome/explain.ts'
import { lastSnapshot } from '../../support/recordings.ts'
import { causesOf, errorsOf, podsOf } from '../core/snapshots.ts'

it('words a finding by its checked cause, and keeps its rule and fingerprint', () => {
  const snapshot = lastSnapshot('container-flag-too-new')
  const [{ rule, fingerprint, title }] = errorsOf(snapshot)
  const cause = { because: 'a is not read', evidence: ['Nothing reads a.'], fix: 'Rename it.' }
  const [finding] = explainSnapshot({ ...snapshot, traces: { [fingerprint]: { locations: [], cause } } }).report
    .findings
  expect(finding).toMatchObject({ rule, fingerprint, fix: 'Rename it.' })
  expect(finding.title).toBe(`${title.replace(/\.$/, '')}, because a is not read`)
  expect(finding.evidence.at(-1)).toBe('Nothing reads a.')
  expect(finding).not.toHaveProperty('approximate')
})

it('fails a ready release that mounts a PVC which its upgrade is deleting', () => {
  const snapshot = lastSnapshot('healthy-plain')
  const pvc = { kind: 'PersistentVolumeClaim', name: 'data', namespace: snapshot.run.namespace }
  const { object } = snapshot.rendered.find((it) => it.object.kind === 'Deployment')
  object.spec.template.spec.volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }]
  const metadata = { name: 'data', namespace: pvc.namespace }
  snapshot.context.push({ apiVersion: 'v1', kind: pvc.kind, metadata })
  snapshot.run.priorObjects = [pvc]
  // With helm.sh/resource-policy: keep, it stays.
  expect(explainSnapshot(snapshot).report.result).toBe('passed')
  metadata.deletionTimestamp = '2026-01-01T00:00:00Z'
  expect(explainSnapshot(snapshot).report.result).toBe('failed')
  expect(errorsOf(snapshot)).toMatchObject([{ rule: 'volume-unbound', absent: pvc }])
})

it('says that the earlier revision had an absent object', () => {
  const snapshot = lastSnapshot('storage-existing-claim-absent')
  snapshot.priorRecord = { revision: 4 }
  snapshot.run.priorObjects = [{ kind: 'PersistentVolumeClaim', name: 'uploads', namespace: snapshot.run.namespace }]
  expect(errorsOf(snapshot)[0].evidence).toContain(
    'Revision 4 had PersistentVolumeClaim/uploads and this one does not, so Helm deleted it.',
  )
})

it('names --no-hooks when the absent object is a hook', () => {
  const snapshot = { ...lastSnapshot('reference-secret-hook-deleted'), hooks: [] }
  snapshot.run.helmFlags = ['--no-hooks']
  expect(errorsOf(snapshot)[0].fix).toMatch(/^Take `--no-hooks` out/)
})

it("points at whichever of two objects is outside the release's namespace", () => {
  const snapshot = lastSnapshot('reference-service-account-in-other-namespace')
  const first = () => errorsOf(snapshot)[0].targets[0]
  expect(first()).toMatchObject({ object: { kind: 'ServiceAccount' }, path: ['metadata', 'namespace'] })
  snapshot.run.namespace += '-system'
  expect(first()).toMatchObject({ object: { kind: 'Deployment' }, path: ['metadata', 'namespace'] })
})

it('does not advise --take-ownership when it was given', () => {
  const snapshot = lastSnapshot('release-name-taken-by-another-helm3')
  snapshot.helm.at(-1).stderr = snapshot.helm
    .at(-1)
    .stderr.replace(
      /invalid ownership metadata;.*/,
      'invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"',
    )
  expect(errorsOf(snapshot)[0].fix).toContain('adopt it with `--take-ownership`')
  snapshot.run.helmFlags = ['--take-ownership']
  expect(errorsOf(snapshot)[0].fix).toContain('did not apply `--take-ownership` to it')
})

it('points at the limit when a ready pod is evicted', () => {
  const snapshot = lastSnapshot('ready-then-crashes')
  const message = 'Pod ephemeral local storage usage exceeds the total limit of containers 10Mi.'
  for (const { object } of podsOf(snapshot, 'demo-app')) Object.assign(object.status, { reason: 'Evicted', message })
  expect(errorsOf(snapshot)[0].targets[0].path.slice(-2)).toEqual(['limits', 'ephemeral-storage'])
})

it('puts an unused PVC down to the field that Helm 3 let the API server drop', () => {
  const snapshot = lastSnapshot('storage-claim-used-only-by-cronjob')
  const { name } = snapshot.rendered.find(({ object }) => object.kind === 'PersistentVolumeClaim').object.metadata
  snapshot.rendered = snapshot.rendered.filter(({ object }) => object.kind !== 'CronJob')
  const { object } = snapshot.rendered.find((it) => it.object.kind === 'Deployment')
  object.spec.persistentVolumeClaim = { claimName: name }
  snapshot.helm.at(-1).stderr =
    'I0101 00:00:00.0 1 warnings.go:110] "Warning: unknown field \\"spec.persistentVolumeClaim\\""'
  expect(causesOf(snapshot)).toEqual(['manifest-invalid', 'claim-unused < manifest-invalid'])
})

it.each([
  ['container-init-waits-on-fixed-name', { kind: 'Service' }],
  ['reference-init-ignores-existing-secret', { kind: 'Secret', name: 'demo-app-auth' }],
])('tells tracing which object is absent: %s', (name, absent) => {
  expect(errorsOf(lastSnapshot(name))[0].absent).toMatchObject(absent)
})
