// How the benchmarks on public charts install one, and what they may not install.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../../src/model/report.ts'
import { startProcess } from '../../test/support/process.ts'
import { readReport, withoutRunnerVariables } from '../../test/support/run-cli.ts'
import type { Setup } from './setup.ts'

export const RELEASE = 'demo'
const INPUTS = [
  '--chart=chart',
  `--release=${RELEASE}`,
  '--cluster=existing',
  '--fail-fast=true',
  '--helm-args=--skip-crds',
]

/**
 * A mistake may not add such a line to the render. With it a release could fail for want of an image or of time, which
 * is the benchmark's doing, or take what trials side by side would have to share.
 */
const UNFAIR =
  /^kind:|^[\s-]*(?:image|initialDelaySeconds|periodSeconds|volumeClaimTemplates|host(?:Port|Path|Network|PID|Users)):/

const count = (lines: readonly string[], wanted: string) => lines.filter((line) => line === wanted).length

export const reasonOf = (report?: Report) =>
  report?.errors[0]?.message ?? report?.runs[0]?.reason ?? 'there is no report'

/** Both are the lines of a render. */
export const isFair = (before: readonly string[], after: readonly string[]) =>
  !after.some((line) => UNFAIR.test(line) && count(after, line) > count(before, line))

export function mustShareNothing(chart: string, rendered: readonly string[], setup: Setup) {
  const shared = rendered.find(
    (line) =>
      setup.clusterWideKinds.some((kind) => line === `kind: ${kind}`) || /hostPort: [1-9]|hostNetwork: true/.test(line),
  )
  if (shared)
    throw new Error(`${chart} renders "${shared.trim()}", which trials cannot share. Turn it off in its values.`)
}

/** Verifies the folder `chart` of `cwd`, and keeps the log and the report in `folder`. */
export async function runCli(setup: Setup, cwd: string, folder: string, inputs: readonly string[], helm?: 3 | 4) {
  const args = [setup.cli, ...INPUTS, `--report-dir=${join(folder, 'report')}`, ...setup.inputs, ...inputs]
  const { output } = await startProcess(process.execPath, args, { cwd, helm, env: withoutRunnerVariables() }).done
  writeFileSync(join(folder, 'log.txt'), output)
  return readReport(join(folder, 'report/report.json'))
}
