import { HELM_MAJORS } from '../test/support/process.ts'
import { HEALTHY, workspaceOf } from './charts.ts'
import { chartTesting, helmAlone, helmVerify, spyOn, withNamespace } from './contenders.ts'
import { median, row, seconds, spread, times } from './measure.ts'

const QUICKEST = { chart: 'app', stability: '0s' }

/** Neither tool cleans up within its time, as the action leaves that to its post step. */
const ours = (options) =>
  withNamespace((namespace) => helmVerify({ ...QUICKEST, namespace, cleanup: 'never' }, 'passed', options))

async function helms(options) {
  const run = await withNamespace((namespace) => helmAlone('./app', namespace, options))
  if (run.code !== 0) throw new Error(`Helm should have passed:\n${run.output}`)
  return run
}

/** Times each of `contenders` in turn, and another goes first in each round. */
async function inTurn(rounds, contenders) {
  const results = contenders.map(() => [])
  for (const round of times(rounds)) {
    for (const turn of times(contenders.length)) {
      const index = (round + turn) % contenders.length
      results[index].push((await contenders[index]()).ms)
    }
  }
  return results
}

export async function healthy({ runs = 7 }) {
  const cwd = workspaceOf(HEALTHY)
  const rows = []
  for (const helm of HELM_MAJORS) {
    const [us, them] = await inTurn(runs, [() => ours({ cwd, helm }), () => helms({ cwd, helm })])
    const ratio = median(us) / median(them)
    const measured = `${spread(us)} against ${spread(them)}: ${ratio.toFixed(2)} times`
    rows.push(row(`a healthy chart, against Helm ${helm}`, measured, 'at most 1.10 times', ratio <= 1.1))
  }
  const [us, ct] = await inTurn(Math.min(runs, 3), [
    () => helmVerify(QUICKEST, 'passed', { cwd, helm: 3 }),
    () => chartTesting(['app'], { cwd }),
  ])
  const measured = `${spread(us)} against ${spread(ct)}: ${(median(us) / median(ct)).toFixed(2)} times`
  return [...rows, row('a healthy chart with cleanup, against ct', measured, 'under 1', median(us) < median(ct))]
}

export async function manyCharts({ runs = 12 }) {
  const names = times(runs).map((index) => `app-${index}`)
  const cwd = workspaceOf(HEALTHY, names)
  const us = await helmVerify({ charts: names.join('\n'), parallel: String(runs) }, 'passed', { cwd, helm: 3 })
  const ct = await chartTesting(names, { cwd })
  const measured = `${seconds(us.ms)} against ${seconds(ct.ms)}: ${(ct.ms / us.ms).toFixed(1)} times faster`
  return [row(`${runs} healthy charts in parallel, against ct`, measured, 'at least 3 times', ct.ms / us.ms >= 3)]
}

export async function startUp({ runs = 9 }) {
  const cwd = workspaceOf(HEALTHY)
  const [render, install] = [[], []]
  for (const _ of times(runs)) {
    const { env, call } = spyOn(['helm'])
    const { startedAt } = await helmVerify({ ...QUICKEST, test: 'false' }, 'passed', { cwd, env })
    render.push(call(/^helm template/).startedAt - startedAt)
    install.push(call(/^helm upgrade/).startedAt - startedAt)
  }
  return [
    row('process start to `helm template`', spread(render)),
    row('process start to `helm upgrade --install`', spread(install), 'at most 0.7 s', median(install) <= 700),
  ]
}
