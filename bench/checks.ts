import { join } from 'node:path'
import { kubectl } from '../test/support/cluster.ts'
import { entryPoint, mustRun } from '../test/support/process.ts'
import { readReport, withoutRunnerVariables } from '../test/support/run-cli.ts'
import { makeWorkspace } from '../test/support/workspace.ts'
import { HEALTHY, manyServices, workspaceOf } from './charts.ts'
import { msSinceReady, otherCli, withNamespace } from './contenders.ts'
import { inTurn, median, type Options, row, spread, timed } from './measure.ts'

const CHARTS = [
  { what: 'a healthy chart with one Service', documents: HEALTHY, allowedSeconds: 1 },
  { what: '100 Services over 3 pods', documents: manyServices(100, 3), allowedSeconds: 5 },
  { what: '100 Services over 30 pods', documents: manyServices(100, 30), allowedSeconds: 5 },
]

function pass(cli: string, cwd: string) {
  return withNamespace(async (namespace) => {
    const reportDir = makeWorkspace()
    const inputs = ['--chart=app', '--cluster=existing', '--cleanup=never', `--namespace=${namespace}`]
    const args = [cli, ...inputs, `--report-dir=${reportDir}`]
    const { ms } = await timed(() =>
      mustRun(process.execPath, args, { cwd, env: withoutRunnerVariables() }).then(() => ({})),
    )
    const unchecked = readReport(join(reportDir, 'report.json'))?.runs[0]?.checks?.find(({ text }) =>
      text.includes('listens behind'),
    )
    if (unchecked) throw new Error(`A run that skips a check is not timed. ${unchecked.text}`)
    // Pods that are still being removed would slow the next run.
    await kubectl(['delete', 'namespace', namespace, '--timeout=5m'])
    return { ms, sinceReady: msSinceReady(reportDir) ?? Number.NaN }
  })
}

/** The time that this build takes beyond that of one without the checks. */
export async function checks({ runs = 3, against }: Options) {
  const other = otherCli(against)
  const rows = []
  for (const { what, documents, allowedSeconds } of CHARTS) {
    const cwd = workspaceOf(documents)
    const [us, them] = await inTurn(runs, [() => pass(entryPoint('cli'), cwd), () => pass(other, cwd)])
    const added = (part: 'ms' | 'sinceReady') => us.map((run, pair) => run[part] - (them[pair]?.[part] ?? Number.NaN))
    const measured = `${spread(added('ms'))} more than ${spread(them.map(({ ms }) => ms))}`
    rows.push(
      row(what, measured, `at most ${allowedSeconds} s more`, median(added('ms')) <= 1000 * allowedSeconds),
      row('the same, from ready to the verdict', `${spread(added('sinceReady'))} more`),
    )
  }
  return rows
}
