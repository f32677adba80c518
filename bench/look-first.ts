import { RESOURCES } from '../src/kube/resources.ts'
import { entryPoint, HELM_MAJORS, mustRun, startProcess } from '../test/support/process.ts'
import { withoutRunnerVariables } from '../test/support/run-cli.ts'
import { configMap, makeWorkspace } from '../test/support/workspace.ts'
import { server, service, workspaceOf } from './charts.ts'
import { otherCli, withNamespace } from './contenders.ts'
import { inTurn, median, type Options, row, spread, timed, times } from './measure.ts'

const SIZES = [
  { objects: 100, allowedSeconds: 1 },
  { objects: 1000, allowedSeconds: 5 },
]
const RBAC = 'rbac.authorization.k8s.io'

const object = (apiVersion: string, kind: string, name: string, fields = '') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${fields}\n`
const idle = (name: string) => server({ name }).replace('\nspec:\n', '\nspec:\n  replicas: 0\n')

/** Ten objects, with no pod. The Service is headless, as a small cluster has few addresses to give. */
const component = (name: string) => [
  idle(name),
  idle(`${name}-store`).replace('kind: Deployment', 'kind: StatefulSet'),
  service(name).replace('\nspec:\n', '\nspec:\n  clusterIP: None\n'),
  ...['env', 'files'].map((part) => `${configMap(`${name}-${part}`)}data: {text: ${'x'.repeat(1000)}}\n`),
  object('v1', 'Secret', name, 'data: {password: bm90LWEtc2VjcmV0}'),
  object('v1', 'ServiceAccount', name),
  object(`${RBAC}/v1`, 'Role', name, 'rules: [{apiGroups: [""], resources: [configmaps], verbs: [get]}]'),
  object(
    `${RBAC}/v1`,
    'RoleBinding',
    name,
    `roleRef: {apiGroup: ${RBAC}, kind: Role, name: ${name}}\nsubjects: [{kind: ServiceAccount, name: ${name}}]`,
  ),
  object('networking.k8s.io/v1', 'NetworkPolicy', name, `spec: {podSelector: {matchLabels: {app: ${name}}}}`),
]

const labelled = (text: string) =>
  text.replace('\nmetadata:\n', '\nmetadata:\n  labels: {app.kubernetes.io/version: "v{{ .Release.Revision }}"}\n')

function compare(objects: number, helm: 3 | 4, other: string, pairs: number) {
  const components = times(objects / 10).map((index) => component(`part-${index}`).map(labelled).join('---\n'))
  const options = { cwd: workspaceOf(components), helm, env: withoutRunnerVariables() }
  return withNamespace(async (namespace, api) => {
    await mustRun('helm', ['install', 'app', 'app', `--namespace=${namespace}`, '--create-namespace'], options)
    const recordedAt = new Map<string, number>()
    const records = { resource: RESOURCES.Secret, namespace, labelSelector: 'owner=helm', metadataOnly: true }
    await api.watch(records, {
      put: ({ metadata: { name } }) => void recordedAt.set(name, recordedAt.get(name) ?? Date.now()),
      remove() {},
    }).synced

    async function upgrade(cli: string, cwd = options.cwd) {
      const known = recordedAt.size
      const inputs = ['--chart=app', '--cluster=existing', '--stability=0s', '--test=false', '--timeout=10m']
      const args = [cli, ...inputs, `--namespace=${namespace}`, `--report-dir=${makeWorkspace()}`]
      const run = await timed(() => startProcess(process.execPath, args, { ...options, cwd }).done)
      return { ...run, untilRecord: ([...recordedAt.values()][known] ?? Number.NaN) - run.startedAt }
    }
    async function pass(cli: string) {
      const run = await upgrade(cli)
      if (run.code !== 0) throw new Error(`The upgrade should have passed:\n${run.output}`)
      return run
    }
    const [us, them] = await inTurn(pairs, [() => pass(entryPoint('cli')), () => pass(other)])

    // A build that gave up looking at this size would be quick too.
    const refused = components.with(-1, components.at(-1)?.replaceAll(/app: \S+-store/g, 'app: other') ?? '')
    const { code, untilRecord } = await upgrade(entryPoint('cli'), workspaceOf(refused))
    return { us, them, looked: code === 1 && Number.isNaN(untilRecord) }
  })
}

/** The time that this build takes, before an upgrade, beyond that of one that makes no dry run. */
export async function lookFirst({ runs = 3, against }: Options) {
  const other = otherCli(against)
  const rows = []
  for (const { objects, allowedSeconds } of SIZES) {
    for (const helm of HELM_MAJORS) {
      const { us, them, looked } = await compare(objects, helm, other, runs)
      const added = (part: 'ms' | 'untilRecord') =>
        us.map((run, pair) => run[part] - (them[pair]?.[part] ?? Number.NaN))
      const measured = (part: 'ms' | 'untilRecord') =>
        `${spread(added(part))} more than ${spread(them.map((run) => run[part]))}`
      const isMet = median(added('untilRecord')) <= 1000 * allowedSeconds
      const what = `an upgrade of ${objects} objects with Helm ${helm}, until its record`
      rows.push(
        row(what, measured('untilRecord'), `at most ${allowedSeconds} s more`, isMet),
        row('the same, in all', measured('ms')),
        row('the same with one selector changed', looked ? 'stopped' : 'not stopped', 'stopped', looked),
      )
    }
  }
  return rows
}
