import { join } from 'node:path'
import { describe, test } from 'vitest'
import { scratchNamespace } from '../support/cluster.ts'
import { commitAll } from '../support/git.ts'
import { mustRun } from '../support/process.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, deployment, job, makeWorkspace } from '../support/workspace.ts'

const SERVER = deployment({ script: 'exec httpd -f -p 8080' })
const indented = (text: string, width: number) => `${text.replace(/^/gm, ' '.repeat(width))}\n`
const container = (workload: string, lines: string) => workload + indented(lines, 10)
const HOOK = job({ hook: 'pre-install' })

/** Faults that are not certain end at this deadline, explained all the same. */
const SHORT = '20s'

const FAULTS = [
  {
    fault: 'a removed API version',
    rule: 'api-removed',
    templates: {
      'budget.yaml':
        'apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata:\n  name: a\nspec:\n  minAvailable: 0\n',
    },
  },
  {
    fault: 'a missing quote',
    rule: 'manifest-invalid',
    templates: { 'app.yaml': container(SERVER, 'env:\n  - name: DAYS\n    value: {{ .Values.days }}') },
    values: 'days: "30"\n',
  },
  {
    fault: 'a misspelt pull policy',
    rule: 'manifest-invalid',
    templates: { 'app.yaml': container(SERVER, 'imagePullPolicy: {{ .Values.pull }}') },
    values: 'pull: IfNotPresnt\n',
  },
  {
    fault: 'a values key that the schema does not know',
    rule: 'values-schema',
    templates: { 'config.yaml': configMap('{{ .Values.configName }}') },
    files: {
      'app/values.schema.json': JSON.stringify({
        properties: { configName: {} },
        required: ['configName'],
        additionalProperties: false,
      }),
      'mine.yaml': 'configNmae: b\n',
    },
  },
  {
    fault: "a hook that needs the chart's ServiceAccount",
    rule: 'hook-ordering',
    templates: {
      'hook.yaml': HOOK + indented('serviceAccountName: runner', 6),
      'account.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: runner\n',
    },
  },
  {
    fault: 'an image name in capitals',
    rule: 'image-name-invalid',
    templates: { 'app.yaml': deployment({ image: '{{ .Values.image }}:1.36' }) },
    values: 'image: BusyBox\n',
  },
  {
    fault: "a near miss of a ConfigMap's name",
    rule: 'configmap-missing',
    timeout: SHORT,
    templates: {
      'app.yaml': container(SERVER, 'envFrom:\n  - configMapRef:\n      name: {{ .Release.Name }}-setings'),
      'config.yaml': configMap('{{ .Release.Name }}-settings'),
    },
  },
  {
    fault: "a near miss of a Secret's key",
    rule: 'key-missing',
    timeout: SHORT,
    templates: {
      'app.yaml': container(SERVER, 'env: {{ toJson .Values.env }}'),
      'secret.yaml': 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\nstringData:\n  username: shopkeeper\n',
    },
    values: 'env:\n  - name: USER\n    valueFrom:\n      secretKeyRef: {name: login, key: user-name}\n',
  },
  {
    fault: 'a probe on the wrong port',
    rule: 'readiness-failing',
    timeout: SHORT,
    templates: {
      'app.yaml': container(
        SERVER,
        'ports:\n  - containerPort: 8080\nreadinessProbe:\n  periodSeconds: 1\n  tcpSocket:\n    port: 80',
      ),
    },
  },
]

describe.concurrent('the offered patch, applied with git, makes the release pass', () => {
  test.for(FAULTS)('$fault', async ({ rule, templates, values, files, timeout = '90s' }, context) => {
    const cwd = makeWorkspace({ ...chartFiles('app', templates, values), 'mine.yaml': '', ...files })
    await commitAll(cwd)
    const verify = async (deadline: string) => {
      const namespace = await scratchNamespace(context)
      const inputs = {
        chart: 'app',
        'values-files': 'mine.yaml',
        cluster: 'existing',
        namespace,
        stability: '0s',
        'fail-fast': 'true',
      }
      return runCli({ ...inputs, timeout: deadline }, { cwd })
    }

    const broken = await verify(timeout)
    const [run] = broken.report.runs
    context.expect(run.findings[0], broken.stdout).toMatchObject({ rule, patch: context.expect.any(String) })
    await mustRun('git', ['apply', join(broken.reportDir, 'runs', run.id, 'fix-1.patch')], { cwd })

    const fixed = await verify('90s')
    context.expect(fixed.report.result, fixed.stdout).toBe('passed')
  })
})
