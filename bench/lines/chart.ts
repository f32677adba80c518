import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Helm } from '../../src/helm/helm.ts'
import { inNamespace, renderedOf } from '../../src/helm/manifest.ts'
import { runHelm } from '../../src/helm/run.ts'
import { traceFindings } from '../../src/locate/trace.ts'
import type { PreparedChart } from '../../src/model/chart.ts'
import type { Diagnosed, Field, Target } from '../../src/model/finding.ts'
import { refOf } from '../../src/model/kube.ts'
import type { Rendered, Snapshot } from '../../src/model/snapshot.ts'
import { leavesOf } from '../../src/model/tree.ts'
import type { Random } from '../measure.ts'

export const OVERRIDE = 'override.yaml'
const RUN = { release: 'demo', namespace: 'shop', operation: 'install', judging: { failOn: 'error' } }

interface Scalar extends Field {
  value: unknown
}

/** What Helm made of a change: the fields that differ, or its error. */
export interface Effect {
  changed: (Scalar & { old: unknown })[]
  error: string
}

export interface Change {
  file: string
  line: number
  /** The whole file. */
  text: string
  note: string
  targets(effect: Effect): Target[]
}

export interface Result {
  outcome: 'exact' | 'file only' | 'wrong'
  got: string
  target: string
  ms: number
  cpuMs: number
}

export type Bench = Awaited<ReturnType<typeof openBench>>

/** A copy of a chart, to be changed one line at a time. `NAME.values.yaml` beside the chart is passed to it. */
export async function openBench(folder: string, name: string, helm: Helm) {
  const workspace = mkdtempSync(join(tmpdir(), 'lines-'))
  const path = join(workspace, name)
  cpSync(join(folder, name), path, { recursive: true, dereference: true })
  writeFileSync(join(workspace, OVERRIDE), '')
  const files = [join(folder, `${name}.values.yaml`), join(workspace, OVERRIDE)].filter(existsSync)
  const read = (file: string) => readFileSync(join(workspace, file), 'utf8')
  const cache = new Map()

  async function render() {
    const args = ['template', RUN.release, path, '-n', RUN.namespace, ...files.flatMap((file) => ['--values', file])]
    const exit = await runHelm(helm, args)
    const rendered = exit.code === 0 ? inNamespace(renderedOf(exit.stdout, cache), RUN.namespace) : []
    return { exit, rendered, fields: fieldsOf(rendered) }
  }

  const [before, again] = [await render(), await render()]
  if (before.exit.code !== 0) throw new Error(`${name} does not render: ${before.exit.stderr}`)
  const isRandom = (id: string) => before.fields.get(id)?.value !== again.fields.get(id)?.value

  /** Undefined if the change does not show in what Helm gives. */
  async function run(change: Change, random: Random): Promise<Result | undefined> {
    const original = read(change.file)
    writeFileSync(join(workspace, change.file), change.text)
    try {
      const { exit, rendered, fields } = await render()
      const changed = [...fields].flatMap(([id, field]) => {
        const old = before.fields.get(id)
        return old && old.value !== field.value && !isRandom(id) ? { ...field, old: old.value } : []
      })
      const target = random.pick(change.targets({ changed, error: exit.code === 0 ? '' : exit.stderr }))
      if (!target) return undefined
      // Tracing reads no more of a chart, a snapshot and a finding than this.
      const request = {
        ...{ helm, workspace, scratch: join(workspace, 'scratch'), signal: new AbortController().signal },
        chart: { facts: { name }, path, sourceDir: path } as PreparedChart,
        values: files.map((path) => ({ type: 'file' as const, path })),
        snapshot: { run: RUN, rendered, helm: [exit] } as Snapshot,
      }
      const finding: Partial<Diagnosed> = { fingerprint: 'f', severity: 'error', targets: [target], edits: [] }
      const [startedAt, cpuBefore] = [performance.now(), cpuMs()]
      const traces = await traceFindings([finding as Diagnosed], request)
      const times = { ms: performance.now() - startedAt, cpuMs: cpuMs() - cpuBefore }
      const [{ file, line } = {}] = traces.f?.locations ?? []
      const outcome = !line ? 'file only' : file === change.file && line === change.line ? 'exact' : 'wrong'
      return { outcome, got: `${file}:${line}`, target: `${JSON.stringify(target)} after ${change.note}`, ...times }
    } finally {
      writeFileSync(join(workspace, change.file), original)
    }
  }

  return {
    name,
    read,
    run,
    output: before.exit.stdout,
    files: readdirSync(path, { recursive: true })
      .map((file) => `${name}/${file}`)
      .sort(),
    close: () => rmSync(workspace, { recursive: true }),
  }
}

/** Every scalar of every object, by the object's place among those of its template and kind, since names may change. */
function fieldsOf(rendered: readonly Rendered[]) {
  const groups = Map.groupBy(rendered, ({ template, object }) => `${template} ${object.kind}`)
  const entries = [...groups].flatMap(([group, items]) =>
    items.flatMap(({ object }, index) =>
      leavesOf(object)
        .filter(({ value }) => typeof value !== 'object')
        .map(({ path, value }): [string, Scalar] => [
          `${group} ${index} ${JSON.stringify(path)}`,
          { object: refOf(object), path, value },
        ]),
    ),
  )
  return new Map(entries)
}

/** Of this process and of the Helms that it has waited for. Only Linux tells the latter, in hundredths of a second. */
function cpuMs() {
  if (!existsSync('/proc/self/stat')) return Number.NaN
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)?.split(' ') ?? []
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0)
}
