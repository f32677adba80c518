import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import type { Files } from '../chart/files.ts'
import { overlaidFiles, writeChartFiles } from '../chart/overlay.ts'
import { valuesThatMake } from '../chart/values.ts'
import { asSeenArgs } from '../helm/argv.ts'
import type { Helm } from '../helm/helm.ts'
import { type HelmExit, runHelm } from '../helm/run.ts'
import { valuesArgs } from '../helm/values.ts'
import { valueAt } from '../model/kube.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { type Leaf, startsWith, withValue } from '../model/tree.ts'
import { Gate } from '../system/gate.ts'
import type { Layers } from './chart/layers.ts'
import type { Source } from './source.ts'

interface RenderOptions {
  upgrade: boolean
  /** Print each file as it was rendered, even if it is not YAML. */
  debug?: boolean
  /** Values that win over all of the user's. One that is undefined takes its key out of every layer. */
  changes?: readonly Leaf[]
  /** New text for the user's values files. */
  rewritten?: ReadonlyMap<Source, string>
}

interface Setting {
  helm: Helm
  snapshot: Snapshot
  workspace: string
  scratch: string
}

/** Renders copies of a chart offline. The copies and the output hold secrets, and last only until `dispose`. */
export class Renderer {
  readonly #setting: Setting
  readonly #layers: Layers
  readonly #signal: AbortSignal
  readonly #copies = new WeakMap<Files, string>()
  readonly #gate = new Gate(Math.max(2, availableParallelism()))
  #folder: string | undefined
  #count = 0

  constructor(setting: Setting, layers: Layers, signal: AbortSignal) {
    this.#setting = setting
    this.#layers = layers
    this.#signal = signal
  }

  /** Rejects once the signal has aborted. */
  render(files: Files, options: RenderOptions): Promise<HelmExit> {
    return this.#gate.run(async () => {
      this.#signal.throwIfAborted()
      const { helm, snapshot, workspace } = this.#setting
      const cut = this.#withoutKeys(options.changes ?? [])
      const inChart = [...cut].flatMap(([source, text]) =>
        'path' in source ? [[String(source.path), Buffer.from(text)] as const] : [],
      )
      const folder = this.#copy(inChart.length ? overlaidFiles(files, new Map(inChart)) : files)
      const args = [
        ...['template', snapshot.run.release, folder, '--namespace', snapshot.run.namespace],
        ...asSeenArgs(snapshot, options.upgrade),
        ...this.#valuesArgs(options, cut),
        ...(options.debug ? ['--debug'] : []),
      ]
      const exit = await runHelm(helm, args, { signal: this.#signal, cwd: workspace })
      this.#signal.throwIfAborted()
      return exit
    })
  }

  /** What cannot be removed now goes with the run's scratch folder. */
  async dispose(): Promise<void> {
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true }).catch(() => {})
  }

  #newPath(): string {
    mkdirSync(this.#setting.scratch, { recursive: true })
    this.#folder ??= mkdtempSync(path.join(this.#setting.scratch, 'locate-'))
    return path.join(this.#folder, String(this.#count++))
  }

  #write(text: string): string {
    const file = this.#newPath()
    writeFileSync(file, text)
    return file
  }

  #copy(files: Files): string {
    const known = this.#copies.get(files)
    if (known) return known
    const folder = this.#newPath()
    writeChartFiles(files, folder)
    this.#copies.set(files, folder)
    return folder
  }

  /** New text for the layers that have a key that is to go. A null would stay where the chart has no default for it. */
  #withoutKeys(changes: readonly Leaf[]): Map<Source, string> {
    const gone = changes.filter(({ path, value }) => value === undefined && path.every((it) => typeof it === 'string'))
    const texts = new Map<Source, string>()
    for (const { source, scope, value, imported } of this.#layers.all) {
      const own = gone.filter(({ path }) => valueAt(value, path) !== undefined)
      if (own.length === 0 || imported) continue
      const rest = own.reduce((tree, { path }) => withValue(tree, path, undefined), value)
      texts.set(source, JSON.stringify(valueAt(rest, scope)))
    }
    return texts
  }

  /** `--set` wins over any file, so one that sets a changed key is left out. A list can only be given whole. */
  #valuesArgs({ changes = [], rewritten }: RenderOptions, cut: ReadonlyMap<Source, string>): string[] {
    const { user, merged } = this.#layers
    const keys = changes.map((change) => {
      const list = change.path.findIndex((step) => typeof step === 'number')
      return list < 0 ? change.path : change.path.slice(0, list)
    })
    const files = user.files.map(({ name = '', source, textFor }) => {
      if (!source) return name
      const text = rewritten?.get(source)
      return this.#write(cut.get(source) ?? textFor?.(text) ?? text ?? source.text)
    })
    if (changes.length) files.push(this.#write(JSON.stringify(valuesThatMake(changes, merged))))
    return [
      ...valuesArgs(
        files.map((path) => ({ type: 'file', path })),
        this.#setting.scratch,
      ),
      ...user.assignments
        .filter((assignment) => !keys.some((key) => startsWith(assignment.path, key)))
        .flatMap(({ flag, argument }) => [flag, argument]),
    ]
  }
}

/** Offline, `lookup` finds nothing, which makes some charts refuse an upgrade. They are then rendered as an install. */
export function upgradeModes({ run, record }: Snapshot): boolean[] {
  return run.operation === 'upgrade' || (record?.revision ?? 1) > 1 ? [true, false] : [false]
}
