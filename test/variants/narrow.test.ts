import { expect, test } from 'vitest'
import { repositoryWith } from '../support/git.ts'
import { chartFiles } from '../support/workspace.ts'
import { compared } from './pull-request.ts'

const workload = (name, container, spec = '') => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
  labels: {chart: "{{ .Chart.Version }}"}
spec:
  selector:
    matchLabels: {app: ${name}}
  template:
    metadata:
      labels:
        app: ${name}
        tier: ${name}
        team: one
    spec:
      ${spec}
      containers:
        - name: main
          image: "${name}:{{ .Values.${name}.tag }}"
          ${container}
`
const object = (kind, name, rest, group = '') =>
  `apiVersion: ${group}v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}\n`
const RBAC = 'rbac.authorization.k8s.io/'
const FILES = chartFiles(
  'app',
  {
    'web.yaml': workload(
      'web',
      'envFrom: [{secretRef: {name: web}}]\n          env: [{name: A, valueFrom: {configMapKeyRef: {name: shared, key: used}}}]',
      'serviceAccountName: web',
    ),
    'db.yaml': workload('db', 'args: [--fast]'),
    'ui.yaml': workload('ui', 'args: [--bright]'),
    'db-service.yaml': object('Service', 'db', 'spec:\n  selector: {tier: db}\n  ports: [{port: 5432}]'),
    'web-service.yaml': object('Service', 'web-front', 'spec:\n  selector: {app: web}\n  ports: [{port: 80}]'),
    'secret.yaml': object(
      'Secret',
      'web',
      'stringData:\n  URL: "db:5432/{{ randAlphaNum 8 }}/{{ .Values.web.database }}"\n  KEY: {{ randAlphaNum 8 }}x',
    ),
    'shared.yaml': object('ConfigMap', 'shared', 'data:\n  used: {{ include "word" . }}\n  other: two'),
    'account.yaml': object('ServiceAccount', 'web', ''),
    'role.yaml': object('Role', 'reader', 'rules: [{verbs: [get]}]', RBAC),
    'binding.yaml': object(
      'RoleBinding',
      'reader',
      'roleRef: {kind: Role, name: reader}\nsubjects: [{kind: ServiceAccount, name: web}]',
      RBAC,
    ),
    'migrate.yaml': object(
      'Job',
      'migrate',
      'spec: {template: {spec: {containers: [{name: m, args: ["db:5432", up]}]}}}',
      'batch/',
    ),
    '_helpers.tpl': '{{ define "word" }}one{{ end }}\n\n\n{{ define "unused" }}none{{ end }}\n',
  },
  'web:\n  tag: "1"\n  database: shop\ndb:\n  tag: "1"\nui:\n  tag: "1"\n',
)
const at = (name) => `app/templates/${name}`
const placesOf = (suspects) => suspects.map((it) => it.split(' ')[0].replace(/^app\/(?:templates\/)?/, '')).sort()

const EVERYTHING = {
  'app/Chart.yaml': [['1.0.0', '1.1.0']],
  'app/values.yaml': [
    ['database: shop', 'database: store'],
    ['db:\n  tag: "1"', 'db:\n  tag: "2"'],
    ['ui:\n  tag: "1"', 'ui:\n  tag: "2"\nunread: 1'],
  ],
  [at('web.yaml')]: [['team: one', 'team: two']],
  [at('db.yaml')]: [['tier: db', 'tier: data']],
  [at('ui.yaml')]: [['--bright', '--dark']],
  [at('db-service.yaml')]: [['5432', '5433']],
  [at('web-service.yaml')]: [['80', '81']],
  [at('shared.yaml')]: [['other: two', 'other: three']],
  [at('role.yaml')]: [['get', 'list']],
  [at('migrate.yaml')]: [['up', 'down']],
  [at('_helpers.tpl')]: [
    ['}}one', '}}uno'],
    ['none', 'nothing'],
  ],
}

test('a running pod is reached by what it uses or calls, and by no other change', async () => {
  const { suspects } = await compared(await repositoryWith(FILES, EVERYTHING))
  expect(placesOf(await suspects('Deployment/web'))).toEqual([
    '_helpers.tpl:1',
    'db-service.yaml:7',
    'db.yaml:13',
    'migrate.yaml:5',
    'role.yaml:5',
    'values.yaml:3',
    'values.yaml:5',
  ])
  expect(placesOf(await suspects('Deployment/ui'))).toEqual(['ui.yaml:20', 'values.yaml:7'])
  // A pod that has not started has read no value and called nobody.
  expect(placesOf(await suspects('Deployment/ui', { stage: 'created' }))).toEqual(['values.yaml:7'])
  expect(await suspects('Deployment/web', { stage: 'created' })).toEqual([])
  const [first] = await suspects('Deployment/web', { said: 'could not connect to port 5432' })
  expect(first).toContain('db-service.yaml:7')
})

test('a rename that leaves the render as it was is set aside', async () => {
  const changes = {
    'app/values.yaml': [['ui:\n  tag', 'ui:\n  version']],
    [at('ui.yaml')]: [
      ['.ui.tag', '.ui.version'],
      ['--bright', '--bright, --wide'],
    ],
  }
  const files = { ...FILES, [at('ui.yaml')]: FILES[at('ui.yaml')].replace('args', 'tty: true\n          args') }
  const { suspects } = await compared(await repositoryWith(files, changes))
  expect(placesOf(await suspects('Deployment/ui'))).toEqual(['ui.yaml:21'])
})

test('a renamed key that one template still reads comes before the template that followed it', async () => {
  const files = { ...FILES, [at('more.yaml')]: object('ConfigMap', 'more', 'data: {a: "{{ .Values.ui.tag }}"}') }
  const changes = { 'app/values.yaml': [['ui:', 'front:']], [at('ui.yaml')]: [['.Values.ui.', '.Values.front.']] }
  const { suspects } = await compared(await repositoryWith(files, changes))
  const helm = [{ command: 'render', code: 1, stderr: 'Error: nil pointer' }]
  expect((await suspects('', { stage: 'absent', helm, said: 'it reads .Values.ui.tag' }))[0]).toContain('values.yaml:6')
})

test('a label counts when something selects it, and not because the evidence lists it', async () => {
  const changes = { [at('db.yaml')]: [['tier: db', 'tier: data']], 'app/Chart.yaml': [['1.0.0', '1.1.0']] }
  const { suspects } = await compared(await repositoryWith(FILES, changes))
  const evidence = 'The nearest pods have the labels chart=1.1.0, tier=data'
  expect(placesOf(await suspects('Service/db', { evidence }))).toEqual(['db.yaml:13'])
})

test('of a chart that does not render, only the change without which it does is left', async () => {
  const changes = { ...EVERYTHING, [at('ui.yaml')]: [['.Values.ui.tag', '.Values.iu.tag']] }
  const { suspects } = await compared(await repositoryWith(FILES, changes))
  const helm = [{ command: 'render', code: 1, stderr: 'Error: nil pointer' }]
  expect(placesOf(await suspects('', { stage: 'absent', helm }))).toEqual(['ui.yaml:19'])
})
