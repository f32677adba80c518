// npm run bench -- [--runs N] [--seed N] [--against DIST] [--cases FOLDER] [SECTION...], or health FILE. See docs/benchmarks.md.
import { parseArgs } from 'node:util'
import { besideDocker } from '../scripts/dev/clusters.ts'
import { dockerWorks } from '../scripts/dev/machine.ts'
import privateTemporaryFolder from '../test/support/global-setup.ts'
import { certainFault, rejectedSetting } from './broken.ts'
import { cases } from './cases.ts'
import { checks } from './checks.ts'
import { dist } from './dist.ts'
import { eachRequest, faults } from './faults.ts'
import { health } from './health.ts'
import { healthy } from './healthy.ts'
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

/** What runs when no section is named. The one that leaves the cluster busy comes last. */
const USUAL = {
  dist,
  kind: kindWhereDockerIs,
  'rejected-setting': rejectedSetting,
  cases,
  healthy,
  values: largeValues,
  scale,
}
const SECTIONS: Record<string, (options: Options) => Row[] | Promise<Row[]>> = {
  ...USUAL,
  'certain-fault': certainFault,
  watch,
  polling,
  'huge-logs': hugeLogs,
  matching,
  narrowing,
  merge,
  checks,
  'look-first': lookFirst,
  'hook-logs': hookLogs,
  faults,
  rollbacks,
  'each-request': eachRequest,
}

const { values, positionals } = parseArgs({
  options: {
    runs: { type: 'string' },
    seed: { type: 'string' },
    against: { type: 'string' },
    cases: { type: 'string' },
  },
  allowPositionals: true,
})
const { against, cases: folder, ...counts } = values
const numbers = Object.fromEntries(Object.entries(counts).map(([name, value]) => [name, Number(value)]))
const options = { ...numbers, against, cases: folder }
const [file] = positionals.includes('health') ? positionals.splice(positionals.indexOf('health') + 1, 1) : []
if (file) SECTIONS.health = () => health(file)
const names = positionals.length ? positionals : Object.keys(USUAL)
if (!names.every((name) => Object.hasOwn(SECTIONS, name)) || !Object.values(numbers).every(Number.isInteger)) {
  note(
    `Usage: npm run bench -- [--runs N] [--seed N] [--against DIST] [--cases FOLDER] [${Object.keys(SECTIONS).join(' | ')} | health FILE]...`,
  )
  process.exit(2)
}

process.on('exit', privateTemporaryFolder())
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130))
for (const name of names) {
  const startedAt = Date.now()
  try {
    for (const row of (await SECTIONS[name]?.(options)) ?? []) print(row)
  } catch (error) {
    console.error(error)
    process.exitCode = 1
  }
  note(`(${name} took ${seconds(Date.now() - startedAt)})`)
}
