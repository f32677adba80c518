// What the benchmarks on public charts share: their options, the charts to take, and the build to run.
import { existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { type ParseArgsOptionsConfig, parseArgs } from 'node:util'
import { ROOT, stop } from '../../scripts/dev/machine.ts'
import { kubectl } from '../../test/support/cluster.ts'
import { mustRun } from '../../test/support/process.ts'
import { note } from '../measure.ts'

const SHARED = {
  values: { type: 'string', default: join(ROOT, 'bench/mistakes/values') },
  out: { type: 'string' },
  cli: { type: 'string' },
} as const

export function readArguments<const Own extends ParseArgsOptionsConfig>(usage: string, own: Own) {
  try {
    return parseArgs({ options: { ...SHARED, ...own }, allowPositionals: true })
  } catch (error) {
    return stop(`${(error as Error).message}\n${usage}`)
  }
}

export function mustExist(...paths: (string | undefined)[]) {
  for (const path of paths) if (path !== undefined && !existsSync(path)) stop(`${path} does not exist.`)
}

export interface Setup {
  charts: string
  values: string
  out: string
  cli: string
  /** More arguments for each install. */
  inputs: readonly string[]
  clusterWideKinds: readonly string[]
}

/** Without `wanted`, `names` is every chart that has working values. */
export async function setUp(
  charts: string,
  wanted: readonly string[] | undefined,
  { values, ...options }: { values: string; out?: string; cli?: string },
  inputs: readonly string[],
): Promise<Setup & { names: string[] }> {
  mustExist(charts, values, options.cli)
  const names = [
    ...new Set(
      wanted ??
        readdirSync(values)
          .map((file) => basename(file, '.yaml'))
          .sort(),
    ),
  ]
  for (const name of names) mustExist(join(charts, name, 'Chart.yaml'), join(values, `${name}.yaml`))

  const out = resolve(options.out ?? mkdtempSync(join(tmpdir(), 'charts-')))
  mkdirSync(out, { recursive: true })
  note(`The logs and reports are kept in ${out}`)
  if (!options.cli) await mustRun(process.execPath, [join(ROOT, 'scripts/bundle.ts'), '--out', join(out, 'dist')])
  return {
    ...{ names, charts, values, out, inputs },
    cli: resolve(options.cli ?? join(out, 'dist/cli.js')),
    clusterWideKinds: (await kubectl(['api-resources', '--namespaced=false', '--no-headers'])).match(/\w+$/gm) ?? [],
  }
}
