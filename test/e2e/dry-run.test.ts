// The dry run before an upgrade, held against what Helm itself does.
import { describe, expect, test } from 'vitest'
import { kubectl } from '../support/cluster.ts'
import { deployed } from '../support/deployed.ts'
import { HELM_MAJORS } from '../support/process.ts'
import { liveObject, recordsIn } from '../support/releases.ts'
import { job } from '../support/workspace.ts'

/** A template that is `before`, until the value `next` is set. */
const changing = (before, after) =>
  `{{ if .Values.next }}\n${after ? JSON.stringify(after) : ''}\n{{ else }}\n${before ? JSON.stringify(before) : ''}\n{{ end }}`
const object = (apiVersion, kind, name, fields) => ({ apiVersion, kind, metadata: { name }, ...fields })
const service = (name, spec) => object('v1', 'Service', name, { spec })

function workload(kind, name, spec = {}, container = {}, pod = {}) {
  const labels = spec.selector?.matchLabels ?? { app: name }
  const containers = [{ name: 'main', image: 'busybox:1.36', ...container }]
  const template = { metadata: { labels }, spec: { containers, ...pod } }
  return object('apps/v1', kind, name, { spec: { replicas: 0, selector: { matchLabels: labels }, template, ...spec } })
}

const claims = (storage) => ({
  volumeClaimTemplates: [
    { metadata: { name: 'data' }, spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage } } } },
  ],
})
const MIGRATION = job({ name: 'migrate', hook: 'pre-upgrade' })
const GROWN = changing(workload('StatefulSet', 'store', claims('1Mi')), workload('StatefulSet', 'store', claims('2Mi')))

describe.concurrent.for(HELM_MAJORS)('with Helm %i', (helm) => {
  test('all that Helm would be refused is found before the migration, whatever fail-fast says', async (context) => {
    const frozen = (password) => object('v1', 'Secret', 'frozen', { immutable: true, stringData: { password } })
    const { namespace, start, plainHelm } = await deployed(context, helm, {
      'migrate.yaml': MIGRATION,
      'store.yaml': GROWN,
      'dropped.yaml': changing(object('v1', 'ConfigMap', 'dropped')),
      'frozen.yaml': changing(frozen('first-pa55word'), frozen('second-pa55word')),
      'web.yaml': changing(
        workload('Deployment', 'web'),
        workload('Deployment', 'web', { selector: { matchLabels: { a: 'b' } } }),
      ),
      'port.yaml': changing(service('port', { ports: [{ port: 80 }] }), service('port', { ports: [{ port: 80_000 }] })),
    })
    const { report, output } = await start({ set: 'next=true', 'fail-fast': 'false' }).done
    const [run] = report.runs

    const refused = [...new Set(run.findings.map(({ resource }) => resource))].sort()
    expect(refused, output).toEqual(['Deployment/web', 'Secret/frozen', 'Service/port', 'StatefulSet/store'])
    expect(run).toMatchObject({ result: 'failed', revision: 1, health: 'healthy' })
    expect(run.findings.find(({ resource }) => resource === 'StatefulSet/store').fix).toMatch(
      /patch pvc data-store-0 .*2Mi/,
    )
    expect(output).not.toContain('pa55word')
    expect(await liveObject('configmap/dropped', namespace)).toBeDefined()
    expect([await recordsIn(namespace), await liveObject('job/migrate', namespace)]).toEqual([
      ['app.1 deployed'],
      undefined,
    ])

    const error = await plainHelm('--set', 'next=true', '--no-hooks').then(String, ({ message }) => message)
    for (const label of refused) expect(error).toContain(`"${label.split('/')[1]}" is invalid`)
  })

  test('changes that are valid only if the patch removes what Helm removes go through', async (context) => {
    const mounts = (name, mountPath) => ({ volumeMounts: [{ name, mountPath }] })
    const before = [
      {
        ...mounts('a', '/a'),
        readinessProbe: { httpGet: { port: 80 } },
        env: [{ name: 'A', value: '1' }],
        ports: [{ name: 'http', containerPort: 80 }],
      },
      {
        volumes: [
          { name: 'a', emptyDir: {} },
          { name: 'b', emptyDir: {} },
        ],
      },
    ]
    const after = [
      {
        ...mounts('b', '/b'),
        readinessProbe: { tcpSocket: { port: 81 } },
        env: [{ name: 'A', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }],
        ports: [{ name: 'http', containerPort: 81 }],
      },
      { volumes: [{ name: 'b', downwardAPI: {} }] },
    ]
    const ports = (port) => ({ type: 'NodePort', ports: [{ name: 'http', port }] })
    const { start } = await deployed(context, helm, {
      'web.yaml': changing(workload('Deployment', 'web', {}, ...before), workload('Deployment', 'web', {}, ...after)),
      'store.yaml': changing(
        workload('StatefulSet', 'store', claims('1Gi')),
        workload('StatefulSet', 'store', claims('1024Mi'), { args: ['x'] }),
      ),
      'port.yaml': changing(service('port', ports(80)), service('port', ports(81))),
      'added.yaml': changing(undefined, service('added', { clusterIP: 'None' })),
    })
    const { report, output } = await start({ set: 'next=true' }).done

    expect(report.runs[0], output).toMatchObject({ result: 'passed', revision: 2, health: 'healthy', notes: [] })
  })

  test('a refusal does not stop an upgrade whose hook may delete the object, or that ignores it', async (context) => {
    const rules = [{ apiGroups: ['apps'], resources: ['statefulsets'], verbs: ['delete'] }]
    const rbac = (kind, fields) => JSON.stringify(object('rbac.authorization.k8s.io/v1', kind, 'recreate', fields))
    const { namespace, start } = await deployed(context, helm, {
      'store.yaml': GROWN,
      'recreate.yaml': `{{ if .Values.hook }}\n${job({ name: 'recreate', hook: 'pre-upgrade', script: 'sleep 3' })}{{ end }}`,
      'role.yaml': rbac('Role', { rules }),
      'binding.yaml': rbac('RoleBinding', {
        roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'recreate' },
        subjects: [{ kind: 'ServiceAccount', name: 'default' }],
      }),
    })
    await start({ set: 'next=true', ignore: 'immutable-field' }).done
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed', 'app.2 failed'])

    const running = start({ set: 'next=true\nhook=true' })
    await running.printed(/refused StatefulSet\/store in a dry run.* the hook Job\/recreate/)
    await kubectl(['delete', 'statefulset/store', '-n', namespace])
    const { report, output } = await running.done
    expect(report.runs[0], output).toMatchObject({ result: 'passed', revision: 3 })
  })
})

test.concurrent("a field that someone else owns stops Helm 4's apply, and nothing else", async (context) => {
  const web = workload('Deployment', 'web', { minReadySeconds: 1 })
  const { namespace, start } = await deployed(context, 4, { 'web.yaml': JSON.stringify(web) })
  await kubectl(['patch', 'deployment/web', '-n', namespace, '-p', '{"spec":{"minReadySeconds":2}}'])

  const stopped = await start({}).done
  expect(stopped.report.runs[0].findings[0].rule, stopped.output).toBe('apply-conflict')
  expect(await recordsIn(namespace)).toEqual(['app.1 deployed'])
  const forced = await start({ 'helm-args': '--force-conflicts' }).done
  expect(forced.report.result, forced.output).toBe('passed')
})
