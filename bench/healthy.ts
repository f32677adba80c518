import { HELM_MAJORS, type ProcessOptions } from '../test/support/process.ts'
import { SLOW_TO_START, workspaceOf } from './charts.ts'
import { helmAlone, helmVerify, withNamespace } from './contenders.ts'
import { inTurn, median, type Options, row, spread } from './measure.ts'

/** Neither tool cleans up within its time, as the action leaves that to its post step. */
const ours = (options: ProcessOptions) =>
  withNamespace((namespace) =>
    helmVerify({ chart: 'app', stability: '0s', namespace, cleanup: 'never' }, 'passed', options),
  )

async function helms(options: ProcessOptions) {
  const run = await withNamespace((namespace) => helmAlone('./app', namespace, options))
  if (run.code !== 0) throw new Error(`Helm should have passed:\n${run.output}`)
  return run
}

async function againstHelm(helm: 3 | 4, runs: number) {
  const options = { cwd: workspaceOf(SLOW_TO_START), helm }
  const turns = await inTurn<{ ms: number }>(runs, [() => ours(options), () => helms(options)])
  const [us = [], them = []] = turns.map((all) => all.map(({ ms }) => ms))
  const ratio = median(us) / median(them)
  const measured = `${spread(us)} against ${spread(them)}: ${ratio.toFixed(2)} times`
  return row(`a chart that takes 10 s to start, against Helm ${helm}`, measured, 'at most 1.10 times', ratio <= 1.1)
}

export async function healthy({ runs = 5 }: Options) {
  const rows = []
  for (const helm of HELM_MAJORS) rows.push(await againstHelm(helm, runs))
  return rows
}
