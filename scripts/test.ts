// `npm test`: every check and every test. With arguments, only the test files whose paths contain one of them.

import { existsSync, globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { besideDocker, onCluster } from './dev/clusters.ts'
import { coverageTable } from './dev/coverage.ts'
import { installSystemPrograms, installTools, ROOT, stop } from './dev/machine.ts'
import { failuresIn, type Results } from './dev/results.ts'
import { run, wasInterrupted } from './dev/run.js'

const node = (args: string[]) => run(process.execPath, args)

const CHECKS = [
  { name: 'lint', args: ['node_modules/.bin/biome', 'check', '--error-on-warnings', '.'] },
  { name: 'types', args: ['node_modules/.bin/tsc'] },
  { name: 'dist and generated files', args: ['scripts/bundle.ts', '--check'] },
]

const SUITES = [
  { name: 'unit', projects: ['unit'], files: /^test\/(?!e2e\/|kind\/)/, launch: node },
  { name: 'end to end', projects: ['e2e', 'e2e-alone'], files: /^test\/e2e\//, launch: onCluster },
  { name: 'kind', projects: ['kind'], files: /^test\/kind\//, launch: besideDocker },
]

process.chdir(ROOT)
const filters = process.argv.slice(2)
const files = globSync('test/**/*.test.ts').filter(
  (file) => filters.length === 0 || filters.some((part) => file.includes(part)),
)
if (files.length === 0) stop(`No test file's path contains ${filters.join(' or ')}.`)

installSystemPrograms(['git', 'openssl', 'docker-registry'])
installTools()
// No test may reach the developer's own cluster.
const scratch = mkdtempSync(join(tmpdir(), 'helm-verify-results-'))
process.env.KUBECONFIG = join(scratch, 'no-cluster')

const coverage = join(scratch, 'coverage')
const total = { passed: 0, failed: 0, skipped: 0 }
const rows: string[] = []
const failures: string[] = []

async function stage(name: string, work: () => Promise<boolean>): Promise<void> {
  const startedAt = Date.now()
  if (!wasInterrupted()) console.log(`\n== ${name}`)
  const passed = !wasInterrupted() && (await work())
  rows.push(`${passed ? 'ok    ' : 'FAILED'}  ${name} (${Math.round((Date.now() - startedAt) / 1000)}s)`)
  if (!passed) process.exitCode = 1
}

for (const { name, args } of filters.length ? [] : CHECKS) await stage(name, async () => (await node(args)) === 0)

for (const { name, projects, launch } of SUITES.filter((suite) => files.some((file) => suite.files.test(file)))) {
  await stage(name, async () => {
    const file = join(scratch, `${name}.json`)
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`]
    const chosen = projects.map((project) => `--project=${project}`)
    // Part of the suite would say little of the whole.
    const measured =
      name === 'unit' && filters.length === 0 ? ['--coverage.enabled', `--coverage.reportsDirectory=${coverage}`] : []
    const code = await launch([
      'node_modules/vitest/vitest.mjs',
      'run',
      ...chosen,
      ...reporters,
      ...measured,
      ...filters,
    ])
    if (!existsSync(file)) return false
    const results: Results = JSON.parse(readFileSync(file, 'utf8'))
    const { numTotalTests, numPassedTests, numFailedTests } = results
    failures.push(...failuresIn(results, ROOT))
    total.passed += numPassedTests
    total.failed += numFailedTests
    total.skipped += numTotalTests - numPassedTests - numFailedTests
    // A skipped test counts against the run.
    return code === 0 && numPassedTests === numTotalTests
  })
}

const summary = join(coverage, 'coverage-summary.json')
if (existsSync(summary))
  console.log(`\n${coverageTable(JSON.parse(readFileSync(summary, 'utf8')), join(ROOT, 'src')).join('\n')}`)
rmSync(scratch, { recursive: true, force: true })
console.log(`\n${rows.join('\n')}\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`)
// Last, since the end of a long log is often all that is kept or read.
for (const failure of failures) console.log(failure)
