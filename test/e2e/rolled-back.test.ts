import { expect, test } from 'vitest'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { HELM_MAJORS, mustRun, startProcess } from '../support/process.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, deployment, makeWorkspace } from '../support/workspace.ts'

const ifBad = (text) => `{{- if .Values.bad }}\n${text}\n{{- end }}\n`
const probe = (path) => `          readinessProbe: {exec: {command: [ls, ${path}]}, periodSeconds: 4}`
const TEMPLATES = {
  'sound.yaml': deployment({ name: 'sound', script: 'sleep 3600 # {{ .Values.bad }}' }),
  'crash.yaml': deployment({ name: 'crash', script: '{{ if .Values.bad }}exit 1; {{ end }}sleep 3600' }),
  'image.yaml': deployment({ name: 'image', image: 'busybox:1.36{{ if .Values.bad }}-absent{{ end }}' }),
  'probe.yaml': deployment({ name: 'probe' }) + ifBad(probe('/absent')),
  'place.yaml': deployment({ name: 'place' }) + ifBad('      nodeSelector: {pool: absent}'),
  // The rollback removes this one whole, and puts back the Secret that it lacked.
  'added.yaml': ifBad(`${deployment({ name: 'added' })}          envFrom: [{secretRef: {name: login}}]`),
  'login.yaml': '{{ if not .Values.bad }}\napiVersion: v1\nkind: Secret\nmetadata: {name: login}\n{{ end }}',
}
const SIGNS = ['Back-off restarting', 'Failed to pull', 'Readiness probe', "didn't match", 'secret "login" not found']

test.concurrent.for(HELM_MAJORS)('install: false explains what Helm %i has rolled back', async (helm, context) => {
  const namespace = await scratchNamespace(context)
  const options = { cwd: makeWorkspace(chartFiles('app', TEMPLATES)), helm }
  await mustRun('helm', ['install', 'app', './app', '-n', namespace, '--wait'], options)
  // Helm deletes it only after it has made the new Deployment, whose pod could start in between.
  await kubectl(['delete', 'secret', 'login', '-n', namespace])
  await startProcess(
    'helm',
    ['upgrade', 'app', './app', '-n', namespace, '--set=bad=true', '--wait', '--timeout=3s'],
    options,
  ).done
  const unseen = async () => {
    const events = await kubectl(['get', 'events', '-n', namespace])
    return SIGNS.filter((sign) => !events.includes(sign))
  }
  await context.expect.poll(unseen, { timeout: 60_000, interval: 1000 }).toEqual([])
  await mustRun('helm', ['rollback', 'app', '-n', namespace, '--wait'], options)

  const { report, output } = await runCli({ cluster: 'existing', release: 'app', namespace, install: 'false' }, options)
  expect(report.runs[0].findings.map(({ resource, rule }) => `${resource} ${rule}`).sort(), output).toEqual([
    'Deployment/added secret-missing',
    'Deployment/crash crash-loop',
    'Deployment/image image-not-found',
    'Deployment/place node-selector-mismatch',
    'Deployment/probe readiness-failing',
  ])
})
