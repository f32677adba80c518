import { statSync } from 'node:fs'
import { join } from 'node:path'
import { explainSnapshot } from '../src/release/outcome/explain.ts'
import { resultOf } from '../src/session/result.ts'
import { lastSnapshot, recordingNames } from '../test/support/recordings.ts'
import { readReport, runCli } from '../test/support/run-cli.ts'
import { makeWorkspace } from '../test/support/workspace.ts'
import { cycle, median, type Options, row, spread, timed, times } from './measure.ts'

const REPORTS = 200
const VERSIONS = ['1.34.3', '1.35.1', '1.36.1', '1.37.0']

/** Each of 50 shards has the same runs on four Kubernetes versions. The runs are those of the recordings, in turn. */
export async function merge({ runs: rounds = 5 }: Options) {
  const recorded = recordingNames().map((name) => explainSnapshot(lastSnapshot(name)).report)
  const rows = []
  for (const each of [1, 5]) {
    const files = times(REPORTS).map((index) => {
      const [shard, kubernetesVersion] = [Math.floor(index / VERSIONS.length), cycle(VERSIONS, index)]
      const runs = times(each)
        .map((place) => shard * each + place)
        .map((number) => ({ ...cycle(recorded, number), id: `charts/${number}`, kubernetesVersion }))
      const report = { version: 1, result: resultOf(runs, []), runs, errors: [], notes: [] }
      return [`${index}/report.json`, JSON.stringify(report, undefined, 2)]
    })
    const reports = makeWorkspace(Object.fromEntries(files))
    const [took, sizes]: [number[], number[]] = [[], []]
    for (const _ of times(rounds)) {
      const folder = makeWorkspace()
      const { ms, output } = await timed(() => runCli(['merge', reports, '--report-dir', folder]))
      if (readReport(join(folder, 'report.json'))?.runs.length !== REPORTS * each) throw new Error(output)
      took.push(ms)
      sizes.push(statSync(join(folder, 'summary.md')).size)
    }
    const size = Math.max(...sizes)
    const measured = `${spread(took)}, and a summary of ${Math.round(size / 1024)} KiB`
    const what = `merging ${REPORTS} reports of ${each === 1 ? 'one run' : `${each} runs`}`
    rows.push(row(what, measured, 'under 2 s and 1 MiB', median(took) < 2000 && size < 2 ** 20))
  }
  return rows
}
