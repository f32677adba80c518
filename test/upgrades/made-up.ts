// Made-up revisions, and a made-up cluster around them. Recorded upgrades are in test/recordings.
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { viewOf } from '../../src/diagnose/view.ts'
import { refOf } from '../../src/model/kube.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { RevisionDiff } from '../../src/release/evidence/revision-diff.ts'
import { exit, made, observed, snapshot } from '../judge/made-up.ts'

export const BEFORE = '2026-01-01T00:00:00Z'
export const UPGRADED = '2026-01-01T01:00:00Z'
export const AFTER = '2026-01-01T01:00:05Z'

const core = (kind, name, fields) => ({ ...made(kind, name, fields), apiVersion: 'v1' })
export const secret = (name, stringData, metadata = {}) => core('Secret', name, { stringData, metadata })
export const configMap = (name, data, metadata = {}) => core('ConfigMap', name, { data, metadata })
export const pvc = (name, metadata = {}, spec = {}) => core('PersistentVolumeClaim', name, { metadata, spec })
export const bound = (name, metadata = {}) => ({
  ...pvc(name, metadata, { volumeName: `pv-${name}` }),
  status: { phase: 'Bound' },
})

export function workload(name, container = {}, pod = {}, { kind = 'Deployment', metadata = {}, ...spec } = {}) {
  const containers = [{ name: 'main', image: 'shop:1', ...container }, ...(pod.containers ?? [])]
  return made(kind, name, { metadata, spec: { template: { spec: { ...pod, containers } }, ...spec } })
}

/** A running pod of a workload. */
export function podOf(owner, startedAt = BEFORE, volumes = undefined) {
  const { spec } = owner.spec.template
  const statuses = (list = [], state) => list.map(({ name }) => ({ name, ready: true, restartCount: 0, state }))
  const status = {
    phase: 'Running',
    conditions: [{ type: 'Ready', status: 'True' }],
    containerStatuses: statuses(spec.containers, { running: { startedAt } }),
    initContainerStatuses: statuses(spec.initContainers, { terminated: { startedAt, exitCode: 0 } }),
  }
  const pod = made('Pod', `${owner.metadata.name}-0`, { spec: { ...spec, volumes: volumes ?? spec.volumes }, status })
  return observed(pod, { root: refOf(owner) })
}

export function rendered(objects) {
  return objects.map((object) => {
    const events = object.metadata.annotations?.['helm.sh/hook']?.split(',')
    const template = `app/templates/${object.kind.toLowerCase()}.yaml`
    return events
      ? { object, template, role: 'hook', hook: { events, weight: 0, deletePolicies: [] } }
      : { object, template, role: 'manifest' }
  })
}

/** `cluster` is what was there before the upgrade, and the rest overrides the snapshot that is taken after it. */
export function upgraded(before, after, { dryRun = after, cluster = [], old = {}, ...changes } = {}) {
  const base = snapshot({}, { ignore: [] })
  const result = {
    ...base,
    run: {
      ...base.run,
      operation: 'upgrade',
      release: 'demo',
      namespace: 'ns',
      chart: { name: 'app', display: 'app' },
    },
    rendered: rendered(after),
    objects: [],
    context: cluster,
    listed: ['PersistentVolumeClaim', 'Secret'].map((kind) => ({ kind, namespace: 'ns' })),
    unreadValues: [],
    descriptions: [],
    notes: [],
    helm: [exit('install', 0)],
    record: { revision: 2, status: 'deployed', description: 'Upgrade complete', deployedAt: UPGRADED, ours: true },
    ...changes,
  }
  const record = { version: 1, info: { status: 'deployed', last_deployed: BEFORE }, ...old }
  const comparison = new RevisionDiff(record, rendered(before), (all) => all, createRedactor())
  const view = () => viewOf({ ...result, context: cluster })
  comparison.with(rendered(dryRun), view)
  return { ...result, upgrade: comparison.with(rendered(after), view) }
}

export function findingsOf(snapshot, rule) {
  const { findings, notes } = diagnose(snapshot)
  if (notes.length > 0) throw new Error(notes.join('\n'))
  return findings.filter((finding) => finding.rule === rule)
}
