// npm run bench -- upgrades CHARTS [OPTION...] [CHART...]. See docs/benchmarks.md.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stop } from '../scripts/dev/machine.ts'
import { cycle, inPool, note, print, row, seconds, seeded, shuffled, times } from './measure.ts'
import { readArguments, setUp } from './mistakes/setup.ts'
import { openChart } from './upgrades/chart.ts'
import { MEANT_TO_FAIL, MEANT_TO_PASS } from './upgrades/operators.ts'
import { runTrial, type Trial, type Upgrade } from './upgrades/trial.ts'

const USAGE = `Usage: npm run bench -- upgrades CHARTS [--helm 3|4] [--upgrades N] [--seed N] [--jobs N] [--only N,N]
  [--values FOLDER] [--out FOLDER] [--cli FILE] [--existing-cluster] [CHART...]`

const { values: options, positionals } = readArguments(USAGE, {
  helm: { type: 'string', default: '4' },
  upgrades: { type: 'string', default: '40' },
  seed: { type: 'string', default: '1' },
  jobs: { type: 'string', default: '4' },
  only: { type: 'string' },
})
const [folder = stop(USAGE), ...wanted] = positionals
if (!/^[1-9]\d* \d+ [1-9]\d*$/.test(`${options.upgrades} ${options.seed} ${options.jobs}`))
  stop('--seed takes a whole number, and --upgrades and --jobs one above 0.')
if (!/^[34]$/.test(options.helm)) stop('--helm takes 3 or 4.')
if (!/^\d+(,\d+)*$/.test(options.only ?? '0')) stop('--only takes the numbers of upgrades, as in 3,17.')
const helm = options.helm === '3' ? 3 : 4
const inputs = ['--wait=false', '--stability=0s', '--test=false']
const { names, ...setup } = await setUp(folder, wanted.length ? wanted : undefined, options, inputs)
const jobs = Number(options.jobs)
const startedAt = Date.now()

const order = seeded(options.seed)
const charts = await inPool(shuffled(names, order), jobs, (name) => openChart(name, setup))
const lists = [MEANT_TO_FAIL, MEANT_TO_PASS].map((operators) =>
  shuffled(Object.entries(operators), order).filter(([, { on }]) => charts.some((chart) => chart.objects().some(on))),
)

const PLAIN: Pick<Upgrade, 'installedBy' | 'flags'> = { installedBy: helm, flags: [] }
const WAYS: (typeof PLAIN)[] =
  helm === 3
    ? [PLAIN, PLAIN, PLAIN, { ...PLAIN, flags: ['--force'] }]
    : [
        ...times(5).map(() => PLAIN),
        { ...PLAIN, flags: ['--server-side=false'] },
        { ...PLAIN, flags: ['--server-side=false', '--force-replace'] },
        { ...PLAIN, flags: ['--force-conflicts'] },
        { installedBy: 3, flags: [] },
        { installedBy: 3, flags: ['--server-side=true'] },
      ]

/** The two lists take turns, and so do the charts. No operator comes again until its list is used up. */
function draw(number: number): Upgrade {
  const [name, operator] = cycle(cycle(lists, number), number >> 1)
  const random = seeded(`${options.seed} ${number}`)
  const fitting = charts.filter((chart) => chart.objects().some(operator.on))
  const forced = operator.forceConflicts && helm === 4 ? { ...PLAIN, flags: ['--force-conflicts'] } : undefined
  return { number, name, operator, helm, chart: cycle(fitting, number), ...(forced ?? random.pick(WAYS) ?? PLAIN) }
}

const brief = (text: string) => text.replace(/\s+/g, ' ').trim().slice(0, 300)

function describe({ number, chart, name, installedBy, flags, truth, plain, ours }: Trial) {
  const how = [chart, name, ...(installedBy === helm ? [] : [`installed by Helm ${installedBy}`]), ...flags].join(', ')
  const ourSide =
    ours && `helm-verify, ${ours.hookRan ? 'after the' : 'with no'} hook: ${brief(ours.error) || 'passed'}`
  return [`${number} (${how}): ${truth}`, `Helm: ${brief(plain.error) || 'completed'}`, ourSide ?? []]
    .flat()
    .join(' | ')
}

// A trial that is cut short would leave its policy or volumes in the cluster.
let isStopping = false
process.on('SIGTERM', () => {
  isStopping = true
  process.exitCode = 1
})

const trials: Trial[] = []
let numbers = options.only?.split(',').map(Number) ?? times(Number(options.upgrades))
// Those that are not scored are made up for in another round, so the draw does not depend on the number of jobs.
for (let next = numbers.length; numbers.length && next <= 2 * Number(options.upgrades); next += numbers.length) {
  const scored = await inPool(numbers, jobs, async (number) => {
    if (isStopping) return undefined
    try {
      const trial: Trial = await runTrial(draw(number), setup)
      trials.push(trial)
      writeFileSync(join(setup.out, 'results.json'), JSON.stringify({ options, trials }, undefined, 2))
      if (!trial.isRight) note(`${trial.ours ? 'MISSED' : 'not scored'} ${describe(trial)}`)
      return trial.ours
    } catch (error) {
      note(`${number} (${draw(number).name}) could not be run: ${brief((error as Error).message)}`)
      process.exitCode = 1
      return undefined
    }
  })
  numbers = options.only ? [] : scored.filter((ours) => !ours).map((_, index) => next + index)
}

function count(wanted: Trial['truth']) {
  const all = trials.filter(({ truth }) => truth === wanted)
  return [all.filter(({ isRight }) => isRight).length, all.length] as const
}
const [[through, sound], [stopped, refused], [saved, losing]] = [count('sound'), count('refused'), count('loses a PVC')]
const used = new Set(trials.flatMap(({ ours, chart }) => (ours ? [chart] : []))).size
print(row(`upgrades with Helm ${helm}`, `${sound + refused + losing} on ${used} charts`))
print(row('completed by Helm, and stopped', `${sound - through} of ${sound}`, 'none', through === sound))
print(row('refused, and stopped before a hook', `${stopped} of ${refused}`, 'at least 95%', stopped >= 0.95 * refused))
print(row('losing a PVC, and stopped before a hook', `${saved} of ${losing}`, 'all', saved === losing))
note(`(upgrades took ${seconds(Date.now() - startedAt)})`)
