// npm run bench -- [--runs N] [--seed N] [--against DIST] [SECTION...], or health FILE. See docs/benchmarks.md.
import { parseArgs } from 'node:util'
import { besideDocker } from '../scripts/dev/clusters.ts'
import { dockerWorks } from '../scripts/dev/machine.ts'
import privateTemporaryFolder from '../test/support/global-setup.ts'
import { broken, certainFault } from './broken.ts'
import { checks } from './checks.ts'
import { dist } from './dist.ts'
import { eachRequest, faults } from './faults.ts'
import { health } from './health.ts'
import { healthy, manyCharts, startUp } from './healthy.ts'
import { hookLogs } from './hook-logs.ts'
import { kind } from './kind.ts'
import { lookFirst } from './look-first.ts'
import { matching } from './matching.ts'
import { note, type Options, print, type Row, seconds } from './measure.ts'
import { merge } from './merge.ts'
import { narrowing } from './narrowing.ts'
import { rollbacks } from './rollbacks.ts'
import { hugeLogs, polling, scale } from './scale.ts'
import { values as largeValues } from './values.ts'
import { watch } from './watch.ts'

/** Docker may be had only inside the lab, where this script then runs again and prints its own rows. */
async function kindWhereDockerIs(options: Options) {
  if (dockerWorks()) return kind(options)
  const code = await besideDocker([import.meta.filename, 'kind', ...(options.runs ? [`--runs=${options.runs}`] : [])])
  if (code !== 0) process.exitCode = 1
  return []
}

/** Those that leave the cluster busy come last. */
const SPEED = {
  dist,
  'start-up': startUp,
  healthy,
  watch,
  'certain-fault': certainFault,
  'many-charts': manyCharts,
  polling,
  broken,
  kind: kindWhereDockerIs,
  'huge-logs': hugeLogs,
  matching,
  narrowing,
  merge,
  values: largeValues,
  scale,
}
type Section = (options: Options) => Row[] | Promise<(Row | Promise<Row>)[]>
const SECTIONS: Record<string, Section> = {
  ...SPEED,
  checks,
  'look-first': lookFirst,
  'hook-logs': hookLogs,
  faults,
  rollbacks,
  'each-request': eachRequest,
}

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string' }, seed: { type: 'string' }, against: { type: 'string' } },
  allowPositionals: true,
})
const { against, ...counts } = values
const numbers = Object.fromEntries(Object.entries(counts).map(([name, value]) => [name, Number(value)]))
const options = { ...numbers, against }
const [file] = positionals.includes('health') ? positionals.splice(positionals.indexOf('health') + 1, 1) : []
if (file) SECTIONS.health = () => health(file)
const names = positionals.length ? positionals : Object.keys(SPEED)
if (!names.every((name) => Object.hasOwn(SECTIONS, name)) || !Object.values(numbers).every(Number.isInteger)) {
  note(
    `Usage: npm run bench -- [--runs N] [--seed N] [--against DIST] [${Object.keys(SECTIONS).join(' | ')} | health FILE]...`,
  )
  process.exit(2)
}

function fail(error: unknown) {
  console.error(error)
  process.exitCode = 1
}

process.on('exit', privateTemporaryFolder())
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130))
const printing = []
for (const name of names) {
  const startedAt = Date.now()
  try {
    for (const row of (await SECTIONS[name]?.(options)) ?? []) printing.push(Promise.resolve(row).then(print, fail))
  } catch (error) {
    fail(error)
  }
  note(`(${name} took ${seconds(Date.now() - startedAt)})`)
}
await Promise.all(printing)
