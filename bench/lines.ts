// node bench/lines.ts FOLDER [--changes N] [--seed N] [--kind TEXT] [--helm PATH] [CHART...]. See docs/benchmarks.md.
import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { mustRun } from '../test/support/process.ts'
import { CHANGES } from './lines/changes.ts'
import { openBench, type Result } from './lines/chart.ts'
import { cycle, median, note, seconds, seeded } from './measure.ts'

/** Many changes fall in a branch that is not rendered, and are drawn again. */
const MOST_DRAWS = 40

const { values: options, positionals } = parseArgs({
  options: {
    changes: { type: 'string', default: '30' },
    seed: { type: 'string', default: '1' },
    kind: { type: 'string', default: '' },
    helm: { type: 'string', default: 'helm' },
  },
  allowPositionals: true,
})
const [folder = '', ...only] = positionals
const kinds = CHANGES.filter(({ kind }) => kind.includes(options.kind))
if (kinds.length === 0 || !folder || !existsSync(folder) || !/^\d+$/.test(options.changes + options.seed)) {
  note('Usage: node bench/lines.ts FOLDER [--changes N] [--seed N] [--kind TEXT] [--helm PATH] [CHART...]')
  process.exit(2)
}

const version = (await mustRun(options.helm, ['version', '--template={{ .Version }}'])).replace(/^v/, '')

async function measure(name: string) {
  const bench = await openBench(resolve(folder), name, { path: options.helm, version, env: process.env })
  const random = seeded(`${options.seed} ${name}`)
  const results = []
  const tried = new Set()
  for (let index = 0; index < Number(options.changes); index++) {
    const { kind, draw } = cycle(kinds, index)
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const change = draw(bench, random)
      const place = change && `${kind} ${change.file}:${change.line}`
      if (!change || tried.has(place)) continue
      tried.add(place)
      const result = await bench.run(change, random)
      if (!result) continue
      results.push({ kind, ...result })
      if (result.outcome !== 'exact') note(`${result.outcome}: ${place}, got ${result.got}, for ${result.target}`)
      break
    }
  }
  bench.close()
  return results
}

function print(name: string, results: readonly Result[]) {
  const count = (wanted: Result['outcome']) => results.filter(({ outcome }) => outcome === wanted).length
  const times = (key: 'ms' | 'cpuMs') => {
    const all = results.map((result) => result[key])
    return all.length && !all.includes(Number.NaN) ? [seconds(median(all)), seconds(Math.max(...all))] : ['', '']
  }
  const cells = [
    name,
    results.length,
    count('exact'),
    count('file only'),
    count('wrong'),
    ...times('ms'),
    ...times('cpuMs'),
  ]
  console.log(`| ${cells.join(' | ')} |`)
  return count('exact') >= 0.95 * results.length && count('wrong') <= 0.01 * results.length
}

console.log('| chart | changes | exact | file only | wrong | median | worst | median CPU | worst CPU |')
console.log('|---|--:|--:|--:|--:|--:|--:|--:|--:|')
const all = []
for (const name of only.length ? only : readdirSync(folder).sort()) {
  if (!existsSync(join(folder, name, 'Chart.yaml'))) continue
  const results = await measure(name)
  print(name, results)
  all.push(...results)
}
for (const [kind, results] of Map.groupBy(all, (result) => result.kind)) print(`all: ${kind}`, results)
if (!print('all', all) || all.length === 0) process.exitCode = 1
