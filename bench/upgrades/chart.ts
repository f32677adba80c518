// Turns a public chart into two revisions. A template whose objects are changed is replaced by its changed output.
import { cpSync, existsSync, renameSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { parse, stringify } from 'yaml'
import { mustRun } from '../../test/support/process.ts'
import { mustShareNothing, RELEASE } from '../mistakes/install.ts'
import type { Setup } from '../mistakes/setup.ts'
import { isWorkload, type Manifest, podOf, specOf } from './objects.ts'

const NAMESPACE = 'namespace-of-the-trial'
const ADDED = 'templates/added.yaml'
/** An object's template, which lasts through copies of the object. */
const SOURCE = 'x-source'
const AS_HELM_READS = { version: '1.1', uniqueKeys: false, aliasDuplicateObjects: false, lineWidth: 0 } as const

export type Chart = Awaited<ReturnType<typeof openChart>>

function withoutPods(object: Manifest) {
  if (!isWorkload(object)) return object
  podOf(object).terminationGracePeriodSeconds = 0
  if (object.kind === 'DaemonSet') podOf(object).nodeSelector = { pool: 'none' }
  else specOf(object).replicas = 0
  return object
}

const textOf = (objects: readonly Manifest[]) =>
  objects
    .map(({ [SOURCE]: _, ...object }) => stringify(object, AS_HELM_READS))
    .join('---\n')
    .replaceAll('{{', '{{ "{{" }}')
    .replaceAll(NAMESPACE, '{{ .Release.Namespace }}')

export async function openChart(name: string, setup: Setup) {
  const original = join(setup.charts, name)
  const values = join(setup.values, `${name}.yaml`)
  const text = await mustRun('helm', ['template', RELEASE, original, `--values=${values}`, `--namespace=${NAMESPACE}`])
  mustShareNothing(name, text.split('\n'), setup)
  const rendered = text.split(/^---\n(?=# Source: )/m).flatMap((document): Manifest[] => {
    const object = parse(document.replace(/^---\s*$/gm, ''), AS_HELM_READS)
    return object ? [{ ...object, [SOURCE]: /^# Source: [^/]+\/(.*)/.exec(document)?.[1] }] : []
  })
  const objects = () =>
    structuredClone(rendered)
      .filter(({ metadata }) => !metadata.annotations?.['helm.sh/hook'])
      .map(withoutPods)
  const bySource = (all: readonly Manifest[]) => Map.groupBy(all, (object) => String(object[SOURCE] ?? ADDED))

  /** Writes `chart` and `values.yaml` into `folder`. */
  function write(folder: string, wanted: readonly Manifest[]) {
    cpSync(original, join(folder, 'chart'), { recursive: true, dereference: true })
    cpSync(values, join(folder, 'values.yaml'))
    const [before, after] = [bySource(rendered), bySource(wanted)]
    for (const source of new Set([...before.keys(), ...after.keys()])) {
      const output = textOf(after.get(source) ?? [])
      if (output === textOf(before.get(source) ?? [])) continue
      const path = join(folder, 'chart', source)
      // It may define what other templates include.
      if (existsSync(path)) renameSync(path, join(dirname(path), `_was-${basename(path)}`))
      writeFileSync(path, output)
    }
  }
  return { name, objects, write }
}
