import { basename, resolve } from 'node:path'
import { quote } from 'shlex'
import { textOf } from '../chart/values.ts'
import type { ChartSource, ValuesLayer } from '../model/plan.ts'
import type { Started } from '../system/descendants.ts'
import { isChartFolder } from './chart-source.ts'
import { parseBoolean } from './fields.ts'
import { type Flag, flagsOf, learnPasswords } from './flags.ts'
import { readHelmArgs } from './helm-args.ts'
import { HELM_FLAGS } from './helm-flags.ts'
import { statOf } from './paths.ts'
import { Reading, type ReadOptions } from './reading.ts'

/** What a command line of somebody else's Helm says of one release. */
export interface HelmCall {
  /** `render` is `helm template`, or a dry run. */
  verb: 'install' | 'upgrade' | 'rollback' | 'uninstall' | 'render'
  /** Absent when Helm makes the name up. */
  release?: string
  cwd: string
  executable?: string
  /** Its environment, with the flags that name a cluster, user or namespace as the variables that mean the same. */
  env: NodeJS.ProcessEnv
  /** The file of `--kubeconfig`. */
  kubeconfig?: string
  /** Absent unless it is on disk. */
  chart?: ChartSource
  /** Absent when some cannot be read a second time, as from a pipe. */
  values?: ValuesLayer[]
  /** The names of the other flags that are on. */
  flags: string[]
  waits: boolean
}

const VERBS: Record<string, HelmCall['verb']> = {
  install: 'install',
  upgrade: 'upgrade',
  rollback: 'rollback',
  template: 'render',
  ...Object.fromEntries(['uninstall', 'un', 'delete', 'del'].map((name) => [name, 'uninstall' as const])),
}

const VARIABLES: Record<string, string> = {
  '-n': 'HELM_NAMESPACE',
  '--namespace': 'HELM_NAMESPACE',
  '--kube-context': 'HELM_KUBECONTEXT',
  '--kube-apiserver': 'HELM_KUBEAPISERVER',
  '--kube-token': 'HELM_KUBETOKEN',
  '--kube-as-user': 'HELM_KUBEASUSER',
  '--kube-as-group': 'HELM_KUBEASGROUPS',
  '--kube-ca-file': 'HELM_KUBECAFILE',
  '--kube-tls-server-name': 'HELM_KUBETLS_SERVER_NAME',
  '--kube-insecure-skip-tls-verify': 'HELM_KUBEINSECURE_SKIP_TLS_VERIFY',
}

/** The flags with a value that `helm upgrade` does not have. */
const OF_OTHER_VERBS = /^(?:--cascade|-a|--api-versions|--kube-version|--output-dir|-s|--show-only)$/
const GIVES_VALUES = /^(?:-f|--values|--set(?:-\w+)?)$/

export function isHelm(program = ''): boolean {
  return /^helm(?:[-_]?v?\d[\d.]*)?(?:\.exe)?$/.test(basename(program))
}

function takesValue(name: string, next: string): boolean {
  if (name === '--server-side') return /^(?:true|false|auto)$/.test(next)
  return HELM_FLAGS.get(name)?.takesValue === true || OF_OTHER_VERBS.test(name)
}

/** One for each release that it names; none if it is not about a release. The redactor learns its secrets. */
export function readHelmCalls({ argv, cwd, env, executable }: Started, options: ReadOptions): HelmCall[] {
  if (!isHelm(argv[0])) return []
  // What is wrong with the flags is for Helm to say.
  const reading = new Reading(options)
  learnPasswords(argv, reading)
  const given = flagsOf(
    argv.slice(1).filter((word) => word !== '--'),
    takesValue,
  )
  const [written = '', ...words] = given.flatMap(({ name, value = '' }) => (name ? [] : value))
  const flags = given.filter(({ name }) => name)
  const last = new Map(flags.map(({ name, value = 'true' }) => [name, value]))
  const on = [...last].filter(([, value]) => parseBoolean(value) !== false && !/^(?:none|hookOnly)$/.test(value))
  const has = (...names: string[]) => on.some(([name]) => names.includes(name))
  const verb = Object.hasOwn(VERBS, written) ? VERBS[written] : undefined
  if (!verb || has('-h', '--help')) return []

  const kubeconfig = last.get('--kubeconfig')
  const common = {
    verb: has('--dry-run') ? 'render' : verb,
    cwd,
    executable,
    env: { ...env, ...variablesOf(flags) },
    kubeconfig: kubeconfig && resolve(cwd, kubeconfig),
    flags: on.map(([name]) => name).filter((name) => name.startsWith('--') && !GIVES_VALUES.test(name)),
    waits: has('--wait', '--atomic', '--rollback-on-failure'),
  }
  if (verb === 'uninstall' || verb === 'rollback')
    return words.slice(0, verb === 'rollback' ? 1 : undefined).map((release) => ({ ...common, release }))
  const [chart, release] = words.slice(0, 2).reverse()
  if (!chart) return []
  const onDisk = last.has('--repo') ? undefined : chartAt(resolve(cwd, chart))
  return [{ ...common, release, chart: onDisk, values: valuesOf(flags, cwd, reading) }]
}

function variablesOf(flags: readonly Flag[]): NodeJS.ProcessEnv {
  const byVariable = Map.groupBy(flags, ({ name }) => VARIABLES[name])
  return Object.fromEntries(
    [...byVariable].flatMap(([variable, all]) => {
      const values = all.map(({ value = 'true' }) => value)
      return variable ? [[variable, variable === 'HELM_KUBEASGROUPS' ? values.join(',') : values.at(-1)]] : []
    }),
  )
}

function chartAt(path: string): ChartSource | undefined {
  if (isChartFolder(path)) return { type: 'folder', path }
  return isPlainFile(path) ? { type: 'archive', path } : undefined
}

/** To read a pipe, or standard input, would take from Helm what it was given. */
export function isPlainFile(path: string): boolean {
  return !/^\/(?:dev\/(?!shm\/)|proc\/)/.test(path) && statOf(path)?.isFile() === true
}

function valuesOf(flags: readonly Flag[], cwd: string, reading: Reading): ValuesLayer[] | undefined {
  const filesOf = ({ name, value = '' }: Flag) =>
    /^(?:-f|--values|--set-file)$/.test(name)
      ? value.split(',').map((it) => resolve(cwd, name === '--set-file' ? it.replace(/^[^=]*=/, '') : it))
      : []
  const all = flags.filter(({ name }) => GIVES_VALUES.test(name))
  const readable = all.filter((flag) => filesOf(flag).every(isPlainFile))
  const items = readable.flatMap(({ name, value = '' }) => [name, value]).map(quote)
  const { values } = readHelmArgs({ label: 'helm', base: cwd, text: items.join(' ') }, reading)
  if (readable.length < all.length || reading.failed) return undefined
  return values.map((layer) => {
    if (layer.type !== 'file') return layer
    // helmfile removes the files that it has made as soon as Helm ends.
    const text = textOf(layer)
    return /\/helmfile\d+\//.test(layer.path) ? { type: 'inline', text } : { ...layer, text }
  })
}
