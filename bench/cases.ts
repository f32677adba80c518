import { globSync, readdirSync, readFileSync } from 'node:fs'
import { join, parse, resolve } from 'node:path'
import { startProcess } from '../test/support/process.ts'
import { readReport } from '../test/support/run-cli.ts'
import { makeWorkspace, PROJECT } from '../test/support/workspace.ts'
import { median, note, type Options, row, spread } from './measure.ts'

const HELM_TIMEOUT_MS = 300_000
/** A Helm that is still waiting after this many seconds is taken to wait out its timeout. */
const HELM_PATIENCE = 60

interface Scored {
  name: string
  seconds: number
  checks: Record<string, boolean>
}

/** The runner lies beside its folders of cases, and brings its own cluster. */
async function score(folder: string, files: readonly string[], flags: readonly string[]) {
  const out = makeWorkspace()
  const args = [resolve(folder, '../run.mjs'), '--project', PROJECT, '--out', out, ...flags, ...files]
  note((await startProcess(process.execPath, args, { env: { LAB_ID: undefined } }).done).output)
  const { rows }: { rows: Scored[] } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'))
  return { out, rows }
}

export async function cases({ cases: folder }: Options) {
  const what = 'broken cases that Helm waits out'
  if (!folder) return [row(what, 'not run: it needs --cases')]
  const broken = readdirSync(folder)
    .map((name) => resolve(folder, name))
    .filter((file) => /^expect: fail$/m.test(readFileSync(file, 'utf8')))
  const helm = await score(folder, broken, ['--tool', 'helm', '--timeout', `${HELM_PATIENCE}`, '--jobs', '12'])
  const waitedOut = new Set(helm.rows.filter(({ seconds }) => seconds >= HELM_PATIENCE).map(({ name }) => name))
  const chosen = broken.filter((file) => waitedOut.has(parse(file).name))
  const { out, rows } = await score(folder, chosen, ['--jobs', '3'])
  const wrong = rows.filter(({ checks }) => !checks.cause).map(({ name }) => name)
  if (wrong.length > 0) throw new Error(`The cause is wrong in ${wrong.join(', ')}.`)

  const ours = rows.map(({ seconds }) => seconds * 1000)
  const ratio = HELM_TIMEOUT_MS / median(ours)
  const endingsOf = (name: string) =>
    globSync(join(out, name, '**/report.json')).flatMap((path) => readReport(path)?.runs.map(({ ending }) => ending))
  if (rows.some(({ name }) => endingsOf(name).length === 0)) throw new Error(`A report is missing in ${out}.`)
  const late = rows.filter(({ name }) => endingsOf(name).includes('deadline')).map(({ name }) => name)
  return [
    row(
      `${rows.length} ${what}`,
      `${spread(ours)} against 300 s: ${ratio.toFixed(1)} times sooner`,
      'at least 30 times',
      ratio >= 30,
    ),
    row('of those, explained at the deadline', [late.length, ...late].join(', '), 'none', late.length === 0),
  ]
}
