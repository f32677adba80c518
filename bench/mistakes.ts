// npm run bench -- mistakes CHARTS [OPTION...] [CHART...]. See docs/benchmarks.md.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stop } from '../scripts/dev/machine.ts'
import { inPool, note, seconds, seeded, times } from './measure.ts'
import { drawMistakes, type Mistake } from './mistakes/operators.ts'
import { mustExist, readArguments, setUp } from './mistakes/setup.ts'
import { openChart, type Trial } from './mistakes/trial.ts'

const USAGE = `Usage: npm run bench -- mistakes CHARTS [--values FOLDER] [--mistakes N] [--seed N] [--jobs N] [--timeout 40s]
  [--out FOLDER] [--again RESULTS [--not-exact]] [--cli FILE] [--existing-cluster] [CHART...]`

const { values: options, positionals } = readArguments(USAGE, {
  mistakes: { type: 'string', default: '10' },
  seed: { type: 'string', default: '1' },
  jobs: { type: 'string', default: '6' },
  timeout: { type: 'string', default: '40s' },
  again: { type: 'string' },
  'not-exact': { type: 'boolean' },
})
const [charts = stop(USAGE), ...only] = positionals
mustExist(options.again)
if (!/^\d+ \d+ [1-9]\d*$/.test(`${options.mistakes} ${options.seed} ${options.jobs}`))
  stop('--mistakes and --seed take a whole number, and --jobs one above 0.')
if (options['not-exact'] && !options.again) stop('--not-exact needs --again.')

const broke = ({ outcome }: Trial) => outcome !== 'harmless' && outcome !== 'error'
const earlier: Trial[] | undefined = options.again ? JSON.parse(readFileSync(options.again, 'utf8')).trials : undefined
const repeated = earlier?.filter((trial) => broke(trial) && !(options['not-exact'] && trial.outcome === 'exact'))
const wanted = only.length ? only : repeated?.map(({ chart }) => chart).sort()
const { names, ...setup } = await setUp(charts, wanted, options, ['--stability=2s', `--timeout=${options.timeout}`])
const jobs = Number(options.jobs)
const startedAt = Date.now()

const opened = await inPool(names, jobs, async (name) => {
  try {
    const chart = await openChart(name, setup)
    await chart.mustPass()
    const again = repeated?.filter((trial) => trial.chart === name)
    const mistakes: Mistake[] = again ?? drawMistakes(chart.values, seeded(`${options.seed} ${name}`))
    return [{ ...chart, mistakes, wanted: again?.length ?? Number(options.mistakes) }]
  } catch (error) {
    note((error as Error).message)
    process.exitCode = 1
    return []
  }
})

// Each turn draws until a mistake breaks the release, so which are scored does not depend on the number of jobs. The
// charts take turns, which spreads those that are costly to start.
const turns = opened.flat().flatMap((chart) => times(chart.wanted).map((round) => ({ chart, round })))
const trials: Trial[] = []
await inPool(
  turns.sort((a, b) => a.round - b.round),
  jobs,
  async ({ chart }) => {
    for (let mistake = chart.mistakes.shift(); mistake; mistake = chart.mistakes.shift()) {
      if (!repeated && !(await chart.isWorthInstalling(mistake))) continue
      const trial = await chart.run(mistake)
      trials.push(trial)
      writeFileSync(join(setup.out, 'results.json'), JSON.stringify({ options, trials }, undefined, 2))
      if (trial.outcome !== 'exact' && trial.outcome !== 'harmless') note(describe(trial))
      if (broke(trial)) return
    }
  },
)

function describe({ outcome, chart, kind, line, old, new: made, rule, title, pointedAt, folder, ms }: Trial) {
  return [
    `${outcome}: ${chart}, ${kind} on line ${line} (${folder}, ${seconds(ms)})`,
    `- ${old.trim()}`,
    `+ ${made.trim()}`,
    `${rule ?? 'no finding'}: ${title}`,
    `pointed at ${pointedAt ?? 'nothing'}`,
  ].join('\n  ')
}

/** True if they meet the targets. */
function print(name: string, some: readonly Trial[]) {
  const broken = some.filter(broke).length
  const count = (wanted: Trial['outcome']) => some.filter(({ outcome }) => outcome === wanted).length
  const share = (wanted: Trial['outcome']) =>
    `${count(wanted)} (${((100 * count(wanted)) / (broken || 1)).toFixed(1)}%)`
  console.log(`| ${[name, some.length, broken, share('exact'), share('wrong'), share('none')].join(' | ')} |`)
  return count('exact') >= 0.9 * broken && count('wrong') < 0.03 * broken
}

console.log('| | installed | broke | exact | wrong | none |\n|---|--:|--:|--:|--:|--:|')
for (const by of ['chart', 'kind'] as const) {
  const groups = Map.groupBy(trials, (trial) => trial[by])
  for (const name of [...groups.keys()].sort()) print(name, groups.get(name) ?? [])
}
const met = print('all', trials)
console.log(`| target | | | at least 90% | under 3% | ${met ? 'met' : 'MISSED'} |`)
note(`(mistakes took ${seconds(Date.now() - startedAt)})`)
if (!met) process.exitCode = 1
