import { repositoryWith } from '../test/support/git.ts'
import { runCli } from '../test/support/run-cli.ts'
import { chartFiles, job } from '../test/support/workspace.ts'
import { median, type Options, row, seconds, spread, times } from './measure.ts'

/** As kube-prometheus-stack has: 250 files, 5,500 lines of values and 650 kB of manifests. */
const PARTS = 240
const KEYS = 22
const CHANGES = 50

const part = (index: number) => `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-part-${index}
  labels: {{- include "labels" . | nindent 4 }}
data:
  fixed: one
  {{- range $key, $value := .Values.part${index} }}
  {{ $key }}: {{ printf "%s %s" $value (repeat 12 "padding ") | quote }}
  {{- end }}
`
const values = (index: number) =>
  `part${index}:\n${times(KEYS)
    .map((key) => `  key${key}: value\n`)
    .join('')}`

/** A hook that fails reads five of the parts. A fifth of the changes are in those, and share their words with the rest. */
function pullRequest() {
  const used = times(5).map((index) => `{configMapRef: {name: "{{ .Release.Name }}-part-${index}"}}`)
  const hook = `${job({ hook: 'post-install', script: 'test $key0 = none' })}          envFrom: [${used}]\n`
  const templates = {
    ...Object.fromEntries(times(PARTS).map((index) => [`part-${index}.yaml`, part(index)])),
    'hook.yaml': hook,
    '_helpers.tpl': '{{ define "labels" }}chart: {{ .Chart.Name }}-{{ .Chart.Version }}{{ end }}',
  }
  const changed = times(CHANGES / 2).map((index) => (index < 5 ? index : index * 9))
  return repositoryWith(chartFiles('app', templates, times(PARTS).map(values).join('')), {
    ...Object.fromEntries(changed.map((index) => [`app/templates/part-${index}.yaml`, [['one', 'two']]])),
    'app/values.yaml': changed.map((index) => [`part${index}:\n  key0: value`, `part${index}:\n  key0: other`]),
  })
}

export async function narrowing({ runs = 3 }: Options) {
  const { cwd, base } = await pullRequest()
  const measured: number[] = []
  for (const _ of times(runs)) {
    const { report, output } = await runCli({ chart: 'app', cluster: 'existing', 'fail-fast': 'true', base }, { cwd })
    const [run] = report?.runs ?? []
    if (run?.base?.changes !== CHANGES || !run.findings[0]?.conclusion?.startsWith('10 changes'))
      throw new Error(`It did not narrow ${CHANGES} changes to 10:\n${output}`)
    measured.push(run.base.durationMs)
  }
  const what = `narrowing ${CHANGES} changes in a chart of ${PARTS} templates`
  return [row(what, spread(measured), `under ${seconds(3000)}`, median(measured) < 3000)]
}
