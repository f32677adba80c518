import { HELM_MAJORS, type ProcessOptions } from '../test/support/process.ts'
import { HEALTHY, SLOW_TO_START, workspaceOf } from './charts.ts'
import { chartTesting, helmAlone, helmVerify, spyOn, withNamespace } from './contenders.ts'
import { inTurn, median, type Options, row, seconds, spread, times } from './measure.ts'

const QUICKEST = { chart: 'app', stability: '0s' }

/** Neither tool cleans up within its time, as the action leaves that to its post step. */
const ours = (options: ProcessOptions) =>
  withNamespace((namespace) => helmVerify({ ...QUICKEST, namespace, cleanup: 'never' }, 'passed', options))

async function helms(options: ProcessOptions) {
  const run = await withNamespace((namespace) => helmAlone('./app', namespace, options))
  if (run.code !== 0) throw new Error(`Helm should have passed:\n${run.output}`)
  return run
}

async function msInTurn(...turns: Parameters<typeof inTurn<{ ms: number }>>) {
  const [us, them] = await inTurn(...turns)
  return [us.map(({ ms }) => ms), them.map(({ ms }) => ms)] as const
}

async function againstHelm(what: string, documents: readonly string[], helm: 3 | 4, runs: number) {
  const cwd = workspaceOf(documents)
  const [us, them] = await msInTurn(runs, [() => ours({ cwd, helm }), () => helms({ cwd, helm })])
  const ratio = median(us) / median(them)
  const measured = `${spread(us)} against ${spread(them)}: ${ratio.toFixed(2)} times`
  return row(`${what}, against Helm ${helm}`, measured, 'at most 1.10 times', ratio <= 1.1)
}

export async function healthy({ runs = 9 }: Options) {
  const rows = []
  for (const helm of HELM_MAJORS) {
    rows.push(await againstHelm('a healthy chart that starts at once', HEALTHY, helm, runs))
    rows.push(await againstHelm('one that takes 10 s to start', SLOW_TO_START, helm, Math.min(runs, 5)))
  }
  const cwd = workspaceOf(HEALTHY)
  const [us, ct] = await msInTurn(Math.min(runs, 3), [
    () => helmVerify(QUICKEST, 'passed', { cwd, helm: 3 }),
    () => chartTesting(['app'], { cwd }),
  ])
  const measured = `${spread(us)} against ${spread(ct)}: ${(median(us) / median(ct)).toFixed(2)} times`
  return [...rows, row('a healthy chart with cleanup, against ct', measured, 'under 1', median(us) < median(ct))]
}

export async function manyCharts({ runs = 12 }: Options) {
  const names = times(runs).map((index) => `app-${index}`)
  const cwd = workspaceOf(HEALTHY, names)
  const us = await helmVerify({ charts: names.join('\n'), parallel: String(runs) }, 'passed', { cwd, helm: 3 })
  const ct = await chartTesting(names, { cwd })
  const measured = `${seconds(us.ms)} against ${seconds(ct.ms)}: ${(ct.ms / us.ms).toFixed(1)} times faster`
  return [row(`${runs} healthy charts in parallel, against ct`, measured, 'at least 3 times', ct.ms / us.ms >= 3)]
}

export async function startUp({ runs = 9 }: Options) {
  const cwd = workspaceOf(HEALTHY)
  const profiles: [string, number][] = []
  const toInstall: number[] = []
  for (const _ of times(runs)) {
    const { env, call } = spyOn(['helm'])
    const { startedAt, ms } = await ours({ cwd, env })
    const [version, render] = [call(/^helm version/), call(/^helm template/)]
    const [install, test] = [call(/^helm upgrade/), call(/^helm test/)]
    toInstall.push(install.startedAt - startedAt)
    const steps = {
      'Node starts and the inputs are read': version.startedAt - startedAt,
      '`helm version`, and the chart is read': render.startedAt - version.startedAt,
      '`helm template`': render.endedAt - render.startedAt,
      'the first lists, preflight and the namespace': install.startedAt - render.endedAt,
      'between the install and the tests': test.startedAt - install.endedAt,
      'the last read and the report': startedAt + ms - test.endedAt,
    }
    profiles.push(...Object.entries(steps))
  }
  return [
    row('process start to `helm upgrade --install`', spread(toInstall), 'at most 0.7 s', median(toInstall) <= 700),
    ...[...Map.groupBy(profiles, ([step]) => step)].map(([step, took]) => row(step, spread(took.map(([, ms]) => ms)))),
  ]
}
