import { HELM_MAJORS, mustRun, type ProcessOptions } from '../test/support/process.ts'
import { startWatch } from '../test/support/run-cli.ts'
import { chartFiles, makeWorkspace } from '../test/support/workspace.ts'
import { HEALTHY, workspaceOf } from './charts.ts'
import { withNamespace } from './contenders.ts'
import { inTurn, median, type Options, row, seconds, spread, timed } from './measure.ts'

async function added(what: string, options: ProcessOptions, runs: number) {
  const deploy = (run: (args: string[]) => Promise<unknown>) => () =>
    withNamespace((namespace) => {
      const args = ['upgrade', '--install', 'app', './app', '-n', namespace, '--create-namespace', '--wait']
      return timed(() => run(args).then(() => ({}))).then(({ ms }) => ms)
    })
  const watched = deploy(async (args) => {
    const { report, output } = await startWatch([], ['helm', ...args], options).done
    if (report?.runs[0]?.result !== 'passed') throw new Error(`The watched release should have passed:\n${output}`)
  })
  const [us, them] = await inTurn(runs, [watched, deploy((args) => mustRun('helm', args, options))])
  const ms = median(us) - median(them)
  const measured = `${spread(us)} against ${spread(them)}: ${seconds(ms)} more`
  return row(`\`watch\` around Helm ${options.helm}, ${what}`, measured, 'at most 1 s more', ms <= 1000)
}

/** With one ConfigMap, Helm has ended before the watches are up, so that nothing of ours is hidden in its wait. */
export async function watch({ runs = 9 }: Options) {
  const rows = []
  for (const helm of HELM_MAJORS) {
    rows.push(await added('a healthy chart', { cwd: workspaceOf(HEALTHY), helm }, runs))
    rows.push(await added('one ConfigMap', { cwd: makeWorkspace(chartFiles('app')), helm }, runs))
  }
  return rows
}
