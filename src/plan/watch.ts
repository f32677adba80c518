import type { WatchSpec } from '../model/plan.ts'
import { parseBoolean, readBoolean } from './fields.ts'
import { INPUTS, type InputName } from './inputs.ts'
import type { Reading, Settings } from './reading.ts'

const each = (names: InputName[], why: string) => names.map((name) => [name, why] as const)

const REFUSED = [
  ...each(
    [
      'plan',
      'helmfile-args',
      'charts',
      'ct-config',
      'exclude',
      'list',
      'run',
      'shard',
      'parallel',
      'repeat',
      'install',
    ],
    'whose command says what is installed',
  ),
  ...each(['helm-args', 'helm-version', 'images'], 'which runs the command unchanged'),
  ...each(
    ['test', 'exercise', 'rollback', 'upgrade-from', 'manifests', 'setup', 'cleanup', 'prove', 'prove-timeout', 'base'],
    'which changes nothing in the cluster itself',
  ),
  ...each(
    ['kind-config', 'kind-node-image', 'kubernetes-version', 'load-images', 'registry-auth', 'kind-version'],
    "which looks at the command's own cluster",
  ),
]

/** The values that ask for what a watch does anyway. */
const HARMLESS: Partial<Record<InputName, string>> = { cleanup: 'never', install: 'false' }

/** Undefined without a command to watch. Gives too the settings from which the rest of the plan is read. */
export function readWatch(
  settings: Settings,
  inputs: Record<string, string | undefined>,
  argv: readonly string[] | undefined,
  reading: Reading,
): { watch: WatchSpec; settings: Settings } | undefined {
  const command = argv ? { argv: [...argv] } : settings.watch && { script: settings.watch.text }
  if (!command) return undefined
  if (argv && settings.watch) reading.refuse(settings.watch, 'is a second command. Give only the one after `--`.')
  const given = (name: InputName) => inputs[name]?.trim().toLowerCase() || undefined
  for (const [label, why] of REFUSED) {
    const text = given(label)
    // The runner fills in the defaults of action.yml.
    if (!text || text === INPUTS[label].default || text === HARMLESS[label]) continue
    const isOff = parseBoolean(text) === false && (INPUTS[label].type === 'boolean' || label === 'prove')
    if (!isOff) reading.refuse({ label }, `cannot be used with \`watch\`, ${why}.`)
  }
  if (given('cluster') === 'kind')
    reading.refuse({ label: 'cluster' }, "cannot be kind with `watch`, which looks at the command's own cluster.")
  for (const name of ['values-files', 'values', 'set'] as const) {
    if (settings[name] && !settings.chart)
      reading.refuse(settings[name], 'with `watch` only helps to find lines, and needs `chart`. The command gets none.')
  }

  const fixed = (label: InputName, text: string) => ({ [label]: { label, text, base: reading.workspace } })
  return {
    watch: { command, waits: readBoolean(settings.wait, reading) ?? true, hasStability: !!given('stability') },
    settings: {
      ...Object.fromEntries(Object.entries(settings).filter(([name]) => !REFUSED.some(([it]) => it === name))),
      ...fixed('install', 'false'),
      ...fixed('test', 'false'),
      ...fixed('prove', 'false'),
      ...((!settings.cluster || given('cluster') === 'kind') && fixed('cluster', 'existing')),
      ...(!given('stability') && fixed('stability', '0s')),
    },
  }
}
