import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { inHelmOrder } from '../../src/chart/values.ts'
import { inNamespace, renderedOf } from '../../src/helm/manifest.ts'
import { runHelm } from '../../src/helm/run.ts'
import { valuesArgs } from '../../src/helm/values.ts'
import { traceFindings } from '../../src/locate/trace.ts'
import { flagsOf } from '../../src/plan/flags.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

export const helm = { path: 'helm', version: '', env: process.env }

/** The Pod that `pod` makes. */
export const object = { kind: 'Pod', name: 'demo', namespace: 'shop' }
export const CONTAINER = ['spec', 'containers', 0]

/** A Pod with these lines under its container, which is indented by 6, and under its spec. */
export function pod(container = '      image: busybox', spec = '') {
  const head =
    'apiVersion: v1\nkind: Pod\nmetadata:\n  name: {{ .Release.Name }}\nspec:\n  containers:\n    - name: main'
  return `${[head, container, spec].filter(Boolean).join('\n')}\n`
}

export function app(template: string, values = '', others = {}) {
  return { ...chartFiles('app', { 'pod.yaml': template }, values), ...others }
}

export function field(path, more = {}) {
  return { kind: 'field', object, path, ...more }
}

/** The values of one command line. `helmArgs` are `--set` flags and their arguments. */
export function layersOf({ files = [], inline, inlineFile, set = [], helmArgs = [] }) {
  const flags = flagsOf(helmArgs, () => true)
  return inHelmOrder([
    ...files.map((path) => ({ type: 'file', path })),
    ...(inline ? [{ type: 'inline', text: inline, cutFrom: inlineFile }] : []),
    ...set.map((argument) => ({ type: 'set', input: 'set', flag: '--set', argument })),
    ...flags.map(({ name, value }) => ({ type: 'set', input: 'helm-args', flag: name, argument: value })),
  ])
}

/** Renders the chart `app` with real Helm, as a run would, and traces one finding. `my*.yaml` are the values files. */
export async function trace(files, finding, options = {}) {
  const workspace = makeWorkspace(files)
  const { path = 'app', sourceDir = path, set = [], inline, helmArgs = [], prepare, tamper, request } = options
  await prepare?.(workspace)
  const scratch = makeWorkspace()
  const names = Object.keys(files).filter((name) => /(?:^|\/)my\w*\.yaml$/.test(name))
  const inlineFile = options.inlineFile && join(workspace, options.inlineFile)
  const values =
    options.layers?.(workspace) ??
    layersOf({ files: names.map((name) => join(workspace, name)), set, inline, inlineFile, helmArgs })
  const chart = {
    facts: { name: 'app' },
    path: join(workspace, path),
    sourceDir: sourceDir ? join(workspace, sourceDir) : undefined,
  }
  const args = ['template', 'demo', chart.path, '-n', 'shop', '--include-crds', ...valuesArgs(values, scratch)]
  const exit = await runHelm(helm, args)
  const snapshot = {
    run: { release: 'demo', namespace: 'shop', operation: 'install', judging: { failOn: 'error' } },
    rendered: exit.code === 0 ? inNamespace(renderedOf(exit.stdout), 'shop') : [],
    helm: [exit],
  }
  tamper?.(snapshot)
  const given = typeof finding === 'function' ? finding(exit.stderr) : finding
  const diagnosed = { fingerprint: 'f', severity: 'error', targets: [], edits: [], ...given }
  const root = join(workspace, options.workspace ?? '')
  const signal = new AbortController().signal
  const traces = await traceFindings([diagnosed], {
    ...{ helm, chart, values, snapshot, workspace: root, scratch, signal },
    ...request,
  })
  const { locations = [], patch, cause } = traces.f ?? {}
  const repository = resolve(root, options.repository ?? '')
  const at = locations.map(({ file, line, input, key }) => {
    if (!file) return `${input}: ${key}`
    const lines = readFileSync(join(repository, file), 'utf8').split('\n')
    return line ? `${file}: ${lines[line - 1].trim()}` : file
  })
  /** Applies the patch with git, and gives a file's new text. */
  const patched = (file) => {
    execFileSync('git', ['apply'], { cwd: repository, input: patch, stdio: 'pipe' })
    return readFileSync(join(repository, file), 'utf8')
  }
  return { at, locations, patch, cause, patched, workspace, scratch }
}

export async function locate(files, target, options) {
  return (await trace(files, { targets: [target] }, options)).at
}

/** Packs the chart in a folder into another folder. */
export function pack(folder, destination) {
  return (cwd) => runHelm(helm, ['package', folder, '--destination', destination], { cwd })
}
