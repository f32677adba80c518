import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { RunSpec } from '../../model/plan.ts'
import { pathsOf } from '../checkout.ts'
import type { Invocation } from '../invocation.ts'
import type { BaseTree } from './tree.ts'

/**
 * What may differ from the base and is not compared: all that a release may depend on, and all that the base is given
 * as it is today. `hasOthers` says that other files have changed, such as the workflow or the source of an earlier step.
 */
export function uncomparedOf(
  spec: RunSpec,
  oldRuns: readonly RunSpec[],
  tree: BaseTree,
  hasOthers: boolean,
  { plan, inputs }: Invocation,
): string[] {
  const { id, needs, chart, values, helmArgs } = spec
  const hasChanged = (path: string) => tree.changed('inside', [path]).length > 0
  const differs = (run: RunSpec, partOf: (run: RunSpec) => unknown) => {
    const old = oldRuns.find((it) => it.id === run.id)
    return !old || !isDeepStrictEqual(partOf(old), partOf(run))
  }
  const neighbours = plan.runs.filter((run) => run.id !== id && (needs.includes(run.id) || !run.disposable))
  const isGiven =
    ['values', 'set', 'helm-args'].some((name) => inputs[name]?.trim()) ||
    values.some((it) => it.type === 'file' && tree.standingOf(it.path) !== 'tracked')
  const ownSettings = spec.disposable && chart?.type === 'folder' && join(chart.path, 'ci', 'helm-verify.yaml')
  const all: [unknown, string][] = [
    [chart?.type === 'archive' && !existsSync(tree.inBase(chart.path)), "the chart's archive"],
    [hasOthers && chart?.type === 'remote' && !plan.planPath, "the chart's version"],
    [hasOthers && isGiven, 'the values that the workflow gives'],
    [hasOthers && helmArgs.some((it) => it.startsWith('--post-renderer')), 'the post-renderer'],
    [differs(spec, settingsOf) || (ownSettings && hasChanged(ownSettings)), "the release's settings"],
    ...neighbours.map((run): [unknown, string] => [
      pathsOf(run).some(hasChanged) || differs(run, givenTo),
      `the release ${run.id}`,
    ]),
    [plan.manifests.some(hasChanged), 'the manifests'],
    [inputs['load-images']?.trim(), 'the images that were loaded'],
  ]
  return all.flatMap(([holds, name]) => (holds ? name : []))
}

const settingsOf = ({ judging, helmArgs, namespace, needs }: RunSpec) => [judging, helmArgs, namespace, needs]

/** Without the paths, which differ in any case. */
function givenTo(run: RunSpec) {
  const { chart, values } = run
  const layers = values.map((it) =>
    it.type === 'file' ? basename(it.path) : it.type === 'set' ? it.argument : it.text.trim(),
  )
  return [settingsOf(run), chart?.type === 'remote' ? chart : basename(chart?.path ?? ''), layers]
}
