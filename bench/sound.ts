// npm run bench -- sound CHARTS [OPTION...] [CHART...]. See docs/benchmarks.md.
import { stop } from '../scripts/dev/machine.ts'
import type { Finding } from '../src/model/finding.ts'
import { msSinceReady } from './contenders.ts'
import { inPool, note, seconds } from './measure.ts'
import { reasonOf } from './mistakes/install.ts'
import { readArguments, setUp } from './mistakes/setup.ts'
import { openChart } from './mistakes/trial.ts'

const USAGE = `Usage: npm run bench -- sound CHARTS [--exercise all] [--values FOLDER] [--jobs N] [--timeout 3m]
  [--out FOLDER] [--cli FILE] [--existing-cluster] [CHART...]`

const { values: options, positionals } = readArguments(USAGE, {
  exercise: { type: 'string' },
  jobs: { type: 'string', default: '1' },
  timeout: { type: 'string', default: '3m' },
})
const [charts = stop(USAGE), ...only] = positionals
if (!/^[1-9]\d*$/.test(options.jobs)) stop('--jobs takes a whole number above 0.')
const inputs = [`--timeout=${options.timeout}`, ...(options.exercise ? [`--exercise=${options.exercise}`] : [])]
const { names, ...setup } = await setUp(charts, only.length ? only : undefined, options, inputs)

function describe({ severity, rule, title, locations: [location] }: Finding) {
  return `${severity} ${rule}: ${title} (${location?.line ? `${location.file}:${location.line}` : 'no line'})`
}

async function verify(name: string) {
  const { report, reportDir } = await (await openChart(name, setup)).installWorking()
  const { findings = [], checks = [] } = report?.runs[0] ?? {}
  const passed = report?.result === 'passed'
  const ms = msSinceReady(reportDir)
  const lines = [
    `${name}: ${report?.result ?? 'error'}${ms === undefined ? '' : `, ${seconds(ms)} after it was ready`}`,
    ...(passed ? [] : [reasonOf(report)]),
    ...findings.map(describe),
    ...checks.map(({ state, text }) => `${state}: ${text}`),
  ]
  console.log(lines.join('\n  '))
  return { passed, warned: findings.some(({ severity }) => severity === 'warning') }
}

const results = await inPool(names, Number(options.jobs), (name) =>
  verify(name).catch((error: Error) => note(`${name}: ${error.message}`)),
)
const passes = results.filter((result) => result?.passed)
console.log(
  `${passes.length} of ${names.length} passed, ${passes.filter((pass) => pass?.warned).length} of them with warnings.`,
)
if (passes.length < names.length) process.exitCode = 1
