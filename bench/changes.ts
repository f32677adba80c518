// npm run bench -- changes CHARTS [OPTION...] [CHART...]. See docs/benchmarks.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ROOT, stop } from '../scripts/dev/machine.ts'
import { answerOf, DEFAULTS_FILE, VALUES_FILE } from './changes/change.ts'
import { type Drawn, type Progress, startDrawing } from './changes/draw.ts'
import { openRepository } from './changes/repository.ts'
import { type Score, score } from './changes/score.ts'
import { inPool, median, note, seconds, times } from './measure.ts'
import { mustExist, readArguments, setUp } from './mistakes/setup.ts'

const USAGE = `Usage: npm run bench -- changes CHARTS [--values FOLDER] [--pull-requests N] [--seed N] [--jobs N] [--timeout 60s]
  [--out FOLDER] [--draw-only] [--again RESULTS [--not-exact]] [--cli FILE] [--existing-cluster] [CHART...]`

type Trial = Drawn & Partial<Score> & { folder?: string }
interface Results {
  seed: string
  charts: Record<string, Progress>
  trials: Trial[]
}

const { values: options, positionals } = readArguments(USAGE, {
  values: { type: 'string', default: join(ROOT, 'bench/changes/values') },
  'pull-requests': { type: 'string', default: '6' },
  seed: { type: 'string', default: '1' },
  jobs: { type: 'string', default: '3' },
  timeout: { type: 'string', default: '60s' },
  'draw-only': { type: 'boolean' },
  again: { type: 'string' },
  'not-exact': { type: 'boolean' },
})
const [charts = stop(USAGE), ...only] = positionals
mustExist(options.again)
if (!/^\d+ \d+ [1-9]\d*$/.test(`${options['pull-requests']} ${options.seed} ${options.jobs}`))
  stop('--pull-requests and --seed take a whole number, and --jobs one above 0.')
if (options['not-exact'] && !options.again) stop('--not-exact needs --again.')
if (options['draw-only'] && options.again) stop('--draw-only cannot go with --again.')
if (options.again && options.out && resolve(options.again) === resolve(options.out, 'results.json'))
  stop('--out would overwrite the results of --again. Name another folder.')

const read = (file: string): Results => JSON.parse(readFileSync(file, 'utf8'))
const earlier = options.again ? read(options.again) : undefined
const wanted = only.length ? only : earlier?.trials.map(({ chart }) => chart).sort()
const { names, ...setup } = await setUp(charts, wanted, options, [`--timeout=${options.timeout}`])
const jobs = Number(options.jobs)
const startedAt = Date.now()

// What the output folder holds is kept, so that both phases can be done a piece at a time.
const file = join(setup.out, 'results.json')
const seed = earlier?.seed ?? options.seed
const results: Results = existsSync(file) ? read(file) : { seed, charts: {}, trials: [] }
if (results.seed !== seed) stop(`${file} is of seed ${results.seed}. Name another folder with --out.`)
const isSame = (a: Pick<Trial, 'chart' | 'round'>) => (b: Trial) => a.chart === b.chart && a.round === b.round
const save = () => writeFileSync(file, JSON.stringify(results, undefined, 2))
function record(trial: Trial) {
  results.trials = [...results.trials.filter((other) => !isSame(trial)(other)), trial]
  save()
}

let isStopped = false
process.once('SIGTERM', () => {
  note('Stopping once the installs under way have ended.')
  isStopped = true
})

function fail(message: string) {
  note(message)
  process.exitCode = 1
}

async function drawAll() {
  const turns = await inPool(names, jobs, async (chart) => {
    const rounds = times(Number(options['pull-requests'])).filter(
      (round) => !results.trials.some(isSame({ chart, round })),
    )
    if (isStopped || !rounds.length) return []
    try {
      results.charts[chart] ??= { tried: [] }
      const draw = await startDrawing(openRepository(chart, setup), setup, seed, results.charts[chart])
      save()
      return rounds.map((round) => ({ chart, round, draw }))
    } catch (error) {
      fail((error as Error).message)
      return []
    }
  })
  // The charts take turns, which spreads those that are costly to start.
  const inTurns = turns.flat().sort((a, b) => a.round - b.round)
  await inPool(inTurns, jobs, async ({ chart, round, draw }) => {
    const drawn = await draw(round, () => isStopped)
    if (drawn) record(drawn)
    else if (!isStopped) fail(`Nothing more breaks ${chart}.`)
  })
  save()
  note(`${results.trials.length} pull requests are in ${file}`)
}

async function scoreAll(trials: readonly Trial[]) {
  const chosen = trials.filter(
    ({ chart, outcome }) => names.includes(chart) && !(options['not-exact'] && outcome === 'exact'),
  )
  const inTurns = chosen.sort((a, b) => a.round - b.round)
  await inPool(inTurns, jobs, async ({ chart, round, refused, failure, breaking, harmless }) => {
    if (isStopped) return
    const drawn = { chart, round, refused, failure, breaking, harmless }
    const { install } = openRepository(chart, setup)
    const { report, folder, ms } = await install(`${round}`, [breaking, ...harmless], ['--base=main', '--prove=true'])
    const trial = { ...drawn, ...score(report, answerOf(drawn), ms), folder }
    record(trial)
    if (trial.outcome !== 'exact') note(describe(trial))
  })
}

function describe(trial: Drawn & Score & { folder: string }) {
  const { outcome, chart, breaking, harmless, folder, title, origin, pointedAt, installs } = trial
  const { file, lines } = answerOf(trial)
  return [
    `${outcome}: ${chart}, ${breaking.kind} at ${file}:${lines.join('-')} among ${harmless.length} (${join(setup.out, folder)})`,
    `- ${breaking.removed?.trim()}`,
    ...breaking.added.map((line) => `+ ${line.trim()}`),
    title,
    `origin ${origin ?? 'unknown'}, pointed at ${pointedAt ?? 'nothing'}, after ${installs} installs`,
  ].join('\n  ')
}

/** True if they meet the targets. */
function print(name: string, some: readonly Trial[]) {
  const having = (wanted: Score['outcome']) => some.filter(({ outcome }) => outcome === wanted)
  const exact = having('exact')
  const installs = median(some.map((trial) => trial.installs ?? 0))
  const extraMs = median(some.map((trial) => trial.extraMs ?? 0))
  const cells = [
    ...[name, some.length, `${exact.length} (${((100 * exact.length) / (some.length || 1)).toFixed(1)}%)`],
    exact.filter(({ proved }) => proved).length,
    ...(['wrong-proved', 'wrong', 'none'] as const).map((outcome) => having(outcome).length),
    ...(some.length ? [installs, seconds(extraMs)] : ['', '']),
  ]
  console.log(`| ${cells.join(' | ')} |`)
  return exact.length >= 0.95 * some.length && !having('wrong-proved').length && installs <= 2 && extraMs <= 45_000
}

function placeOf({ breaking: { file } }: Trial) {
  if (file === VALUES_FILE) return 'in the values file'
  return file === DEFAULTS_FILE ? 'in the defaults' : file.endsWith('.tpl') ? 'in a helper' : 'in a template'
}

function printAll() {
  const count = (wanted: Score['outcome']) => results.trials.filter(({ outcome }) => outcome === wanted).length
  const scored = results.trials.filter(({ outcome }) => outcome && outcome !== 'harmless' && outcome !== 'error')
  console.log('| | pull requests | exact | of which proved | wrong-proved | wrong | none | installs | on top |')
  console.log(`|---|${'--:|'.repeat(8)}`)
  const groupings: ((trial: Trial) => string)[] = [
    ({ chart }) => chart,
    ({ breaking }) => breaking.kind,
    placeOf,
    ({ refused }) => (refused ? 'refused at once' : 'fails on the cluster'),
  ]
  for (const by of groupings) {
    const groups = Map.groupBy(scored, by)
    for (const name of [...groups.keys()].sort()) print(name, groups.get(name) ?? [])
  }
  const met = print('all', scored)
  console.log(`| target: ${met ? 'met' : 'MISSED'} | | at least 95% | | 0 | | | at most 2 | at most 45 s |`)
  if (count('harmless')) note(`Not scored: ${count('harmless')} that passed this time.`)
  if (count('error')) fail(`Not scored: ${count('error')} that could not be judged.`)
  if (!met) process.exitCode = 1
}

if (!earlier) await drawAll()
if (!options['draw-only']) {
  await scoreAll((earlier ?? results).trials)
  printAll()
}
note(`(changes took ${seconds(Date.now() - startedAt)})`)
if (isStopped) process.exitCode = 1
