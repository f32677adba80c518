import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

export const PROJECT = join(import.meta.dirname, '..', '..')

/** A new folder with these files, removed when the test run ends. A file that opens with `#!` is executable. */
export function makeWorkspace(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'workspace-'))
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { mode: typeof content === 'string' && content.startsWith('#!') ? 0o755 : 0o644 })
  }
  return folder
}

/** A chart's files, for `makeWorkspace`. Without templates it has one ConfigMap, which is the quickest to install. */
export function chartFiles(
  folder: string,
  templates: Record<string, string> = { 'config.yaml': configMap() },
  values = '',
) {
  return {
    [`${folder}/Chart.yaml`]: `apiVersion: v2\nname: ${folder.split('/').at(-1)}\nversion: 1.0.0\n`,
    [`${folder}/values.yaml`]: values,
    ...Object.fromEntries(Object.entries(templates).map(([name, text]) => [`${folder}/templates/${name}`, text])),
  }
}

export function configMap(name = '{{ .Release.Name }}') {
  return `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`
}

export function deployment({ name = '{{ .Release.Name }}', script = 'sleep 3600', image = 'busybox:1.36' } = {}) {
  return `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  selector:
    matchLabels:
      app: ${name}
  template:
    metadata:
      labels:
        app: ${name}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
        - name: main
          image: ${image}
          command: [sh, -c, ${JSON.stringify(script)}]
`
}

/** `hook` is the value of `helm.sh/hook`; without it, this is an ordinary Job. */
export function job({
  name = '{{ .Release.Name }}-job',
  script = 'true',
  hook = '',
  deletePolicy = 'before-hook-creation',
} = {}) {
  const annotations = `\n  annotations:\n    helm.sh/hook: ${hook}\n    helm.sh/hook-delete-policy: ${deletePolicy}`
  return `apiVersion: batch/v1
kind: Job
metadata:
  name: ${name}${hook && annotations}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 0
      containers:
        - name: main
          image: busybox:1.36
          command: [sh, -c, ${JSON.stringify(script)}]
`
}
