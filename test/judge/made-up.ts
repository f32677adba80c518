// Made-up objects and snapshots, cut down to the fields that the judge reads. None is a recording.
import { refOf } from '../../src/model/kube.ts'

export function made(kind, name, fields = {}) {
  const apiVersion =
    { Pod: 'v1', Service: 'v1', ConfigMap: 'v1', Job: 'batch/v1', CronJob: 'batch/v1' }[kind] ?? 'apps/v1'
  return { apiVersion, kind, ...fields, metadata: { name, namespace: 'ns', uid: `uid-${name}`, ...fields.metadata } }
}

export const condition = (type, status = 'True', reason = undefined) => ({ conditions: [{ type, status, reason }] })

export function deployment(name, ready = 1) {
  const status = { replicas: 1, updatedReplicas: 1, readyReplicas: ready, availableReplicas: ready }
  return made('Deployment', name, { spec: { replicas: 1, template: { spec: { containers: [] } } }, status })
}

export function observed(object, extra = {}) {
  return { object, root: refOf(object), current: true, firstSeenAt: 0, changedAt: 0, ...extra }
}

export const manifest = (object) => ({ object, template: 'app/templates/a.yaml', role: 'manifest' })

export function hook(object, events, weight = 0) {
  return { ...manifest(object), role: 'hook', hook: { events, weight, deletePolicies: [] } }
}

export function hookRun(name, event, phase, kind = 'Job') {
  return { object: { kind, name, namespace: 'ns' }, template: '', event, weight: 0, phase, attempts: 1 }
}

export function exit(command, code, extra = {}) {
  return {
    command,
    code,
    stdout: '',
    stderr: '',
    interrupted: false,
    networkFailure: false,
    superseded: false,
    ...extra,
  }
}

/** One ready Deployment, ten seconds into a minute, with Helm done. */
export function snapshot(changes = {}, judging = {}) {
  const web = deployment('web')
  return {
    now: 10_000,
    run: {
      operation: 'install',
      cluster: 'existing',
      helmVersion: '4.2.0',
      startedAt: 0,
      deadlineAt: 60_000,
      judging: { timeoutMs: 60_000, stabilityMs: 5000, wait: true, ...judging },
    },
    phase: 'settling',
    rendered: [manifest(web)],
    objects: [observed(web)],
    unreadable: [],
    events: [],
    containerRuns: [],
    hooks: [],
    helm: [exit('install', 0)],
    disturbances: [],
    gaps: [],
    ...changes,
  }
}

export function custom(status, spec = {}) {
  return made('Database', 'main', { apiVersion: 'example.com/v1', metadata: { generation: 2 }, spec, status })
}
