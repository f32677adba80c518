import { resolve } from 'node:path'
import { inHelmOrder } from '../../chart/values.ts'
import type { ClusterSpec, RunSpec } from '../../model/plan.ts'
import { isChartFolder } from '../chart-source.ts'
import { readToolVersion } from '../cluster.ts'
import { quoted } from '../fields.ts'
import { flagsOf, readWords } from '../flags.ts'
import { readHelmArgs } from '../helm-args.ts'
import { type Declared, MOST_RELEASES } from '../order.ts'
import { refuseUnusedChart } from '../plan-file.ts'
import type { Origin, Reading, Setting, Settings } from '../reading.ts'
import { readRelease } from '../release.ts'
import { addRepository } from '../repositories.ts'
import { learnAssignments } from '../secrets.ts'
import { readValues } from '../values.ts'
import { originIn } from '../yaml-file.ts'
import { type Chosen, choose, needsOf } from './choose.ts'
import { helmArgsOf, repositoryOf, unsupportedKeys } from './options.ts'
import { type HelmfileRelease, isReference, type State } from './output.ts'
import { resolveHelmfile } from './resolve.ts'
import { entryOf, valuesOf } from './values.ts'

export async function readHelmfile(
  path: string,
  inputs: Settings,
  cluster: ClusterSpec,
  reading: Reading,
): Promise<Declared[]> {
  if (inputs.chart) refuseUnusedChart(inputs.chart, reading)
  const args = readWords(inputs['helmfile-args'], reading)
  learnAssignments(
    args.flatMap((arg) => arg.replace(/^--[\w-]+=/, '').split(',')),
    reading.redactor,
  )
  const resolved = await resolveHelmfile(path, args, readToolVersion(inputs['helm-version'], reading), reading)
  if (!resolved) return []
  for (const state of resolved.states) readState(state, reading)
  const chosen = choose(resolved, reading)
  const origin = originIn(path, reading)
  if (chosen.length === 0) reading.notes.add(`${origin.label} has no release to install.`)
  if (chosen.length > MOST_RELEASES) {
    return reading.refuse(origin, `has ${chosen.length} releases, and the limit is ${MOST_RELEASES}.`) ?? []
  }
  checkContexts(contextsOf(chosen, args, reading.env), cluster, origin, reading)

  // Helmfile does not print the releases that a selector leaves out.
  const selects =
    args.some((arg) => /^(-l|--selector)/.test(arg)) ||
    resolved.states.some(({ helmfiles }) => helmfiles.some(({ selectors }) => selectors.length > 0))
  const isKnown = (name: string) => selects || resolved.listed.some((entry) => entry.name === name)
  const declared: Declared[] = []
  for (const one of chosen) {
    declared.push({
      run: await runOf(one, inputs, reading),
      origin: one.origin,
      needs: needsOf(one, chosen, isKnown, reading),
    })
  }
  return declared
}

function readState(state: State, reading: Reading): void {
  const { label } = originIn(state.path, reading)
  noteUnsupported(label, unsupportedKeys(state, 'releases'), reading)
  noteUnsupported(`${label}: helmDefaults`, unsupportedKeys(state.helmDefaults, 'releases'), reading)
  for (const written of state.repositories) {
    const subject = `${label}: repository ${written.name}`
    const isUnresolved = isReference(`${written.username} ${written.password}`)
    if (isUnresolved) reading.notes.add(`${subject}: a ref+ login is not resolved. Give it in \`repositories\`.`)
    addRepository(
      repositoryOf(isUnresolved ? { ...written, username: '', password: '' } : written, state, reading.env),
      reading,
    )
    noteUnsupported(subject, unsupportedKeys(written, 'repository'), reading)
  }
}

function noteUnsupported(subject: string, keys: readonly string[], reading: Reading): void {
  if (keys.length > 0) reading.notes.add(`${subject}: not carried out: ${keys.join(', ')}.`)
}

/** Helmfile prints the context of `helmDefaults` and of its own flag on each release, but not that of the environment. */
function contextsOf(chosen: readonly Chosen[], args: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const isEnvironment = (name: string) => name === '-e' || name === '--environment'
  const flag = flagsOf(args, isEnvironment).findLast(({ name }) => isEnvironment(name))
  const environment = flag?.value || env.HELMFILE_ENVIRONMENT || 'default'
  const contexts = chosen.map(
    ({ release, state }) => release.kubeContext || state.environments[environment]?.kubeContext,
  )
  return [...new Set(contexts.flatMap((context) => context || []))]
}

/** Installing in the current context what was written for another could do real harm. */
function checkContexts(contexts: readonly string[], cluster: ClusterSpec, origin: Origin, reading: Reading): void {
  if (contexts.length === 0) return
  const named = `kubeContext ${contexts.map(quoted).join(' and ')}`
  if (cluster.type === 'existing' && contexts.length > 1) {
    reading.refuse(origin, `has ${named}, and one step uses one cluster.`, {
      fix: 'Choose releases with --selector in `helmfile-args`.',
    })
  } else if (cluster.type === 'existing' && !cluster.context) {
    reading.refuse(origin, `has ${named}, and a helmfile does not choose the cluster here.`, {
      fix: 'Set `kube-context`.',
    })
  } else if (cluster.type === 'kind' || cluster.context !== contexts[0]) {
    reading.notes.add(`${origin.label}: not carried out: ${named}. Every release goes to this step's cluster.`)
  }
}

async function runOf(chosen: Chosen, inputs: Settings, reading: Reading): Promise<RunSpec> {
  const { id, release, state, origin, folder: base } = chosen
  const setting = (key: string, given: string | string[]): Setting | undefined => {
    if (given.length === 0) return undefined
    const label = `${origin.label}: ${key}`
    return {
      ...origin,
      label,
      base,
      ...(Array.isArray(given) ? { items: given, text: given.join('\n') } : { text: given }),
    }
  }
  const flags = readHelmArgs(inputs['helm-args'], reading)
  const args = helmArgsOf(release, state)
  if (args.some(isReference))
    reading.refuse(origin, 'helmfile does not tell what a ref+ in `set` stands for. Move it to `values`.')
  noteUnsupported(origin.label, unsupportedKeys(release, 'releases'), reading)

  const options: Record<string, unknown> = { ...state.helmDefaults, ...release }
  // Helmfile does not wait unless told to. It prints the same for a default that is false as for one that is absent.
  const waits = [options.atomic, options.rollbackOnFailure, options.wait].includes(true) ? true : release.wait
  const own: Settings = {
    ...sourceOf(release, base, setting, reading),
    release: setting('name', release.name),
    namespace: setting('namespace', release.namespace) ?? inputs.namespace,
    'helm-args': setting('flags', args),
    ...(options.timeout ? { timeout: setting('timeout', String(options.timeout)) } : {}),
    ...(waits === undefined ? {} : { wait: setting('wait', String(waits)) }),
  }
  const { 'values-files': files, values: inline, set, 'helm-args': _, ...inherited } = inputs
  const levels = [{ wait: setting('wait', 'false') }, flags.implied, inherited, own]
  const run = await readRelease(levels, reading, { after: flags.flags })
  if (run.chart?.type === 'folder' && !isChartFolder(run.chart.path)) {
    reading.refuse(
      origin,
      `${quoted(release.chart)} has no Chart.yaml. Plain manifests and kustomizations go in \`manifests\`.`,
    )
  }
  const step = readValues([{ 'values-files': files, values: inline, set }], reading)
  const flagged = run.values.map((layer) =>
    layer.type === 'set' ? { ...layer, input: 'set' as const, writtenIn: entryOf(chosen) } : layer,
  )
  // The step's values go on top, as those of helmfile's own --set and --values would.
  const values = [...valuesOf(chosen, reading), ...flagged, ...inHelmOrder([...step, ...flags.values])]
  return { ...run, id, values }
}

function sourceOf(
  { chart, version }: HelmfileRelease,
  base: string,
  setting: (key: string, text: string) => Setting | undefined,
  reading: Reading,
): Settings {
  const [alias = '', ...rest] = chart.split('/')
  const url = reading.repositories.get(alias)?.url
  const reference = url?.startsWith('oci://') ? [url.replace(/\/$/, ''), ...rest].join('/') : chart
  const named = setting('chart', reference)
  if (named && /^\w+::/.test(chart)) {
    reading.refuse(
      named,
      'a chart that helmfile fetches with go-getter cannot be installed. Check it out, and give its path.',
    )
  }
  // Helmfile lets a chart on disk have a version, and Helm ignores it.
  const isLocal = isChartFolder(resolve(base, reference)) || reference.endsWith('.tgz')
  return { chart: named, repo: undefined, version: isLocal ? undefined : setting('version', version) }
}
