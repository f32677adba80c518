import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../../src/model/report.ts'
import { mustRun, startProcess } from '../../test/support/process.ts'
import { isFair, mustShareNothing, RELEASE, reasonOf, runCli } from './install.ts'
import { type Mistake, withMistake } from './operators.ts'
import type { Setup } from './setup.ts'

export interface Trial extends Mistake {
  chart: string
  /** The last two are not scored: the release passed, or could not be judged. */
  outcome: 'exact' | 'wrong' | 'none' | 'harmless' | 'error'
  rule?: string
  title?: string
  pointedAt?: string
  /** Its values, log and report, from the output folder. */
  folder: string
  ms: number
}

/** Copies a chart to the output folder, where it is installed with its working values or with one mistake in them. */
export async function openChart(chart: string, setup: Setup) {
  const cwd = join(setup.out, chart)
  const values = readFileSync(join(setup.values, `${chart}.yaml`), 'utf8')
  rmSync(join(cwd, 'chart'), { recursive: true, force: true })
  cpSync(join(setup.charts, chart), join(cwd, 'chart'), { recursive: true, dereference: true })

  const template = ['template', RELEASE, 'chart', '--values=-']
  const render = async () => (await mustRun('helm', template, { cwd, input: values })).split('\n')
  const [before, again] = [await render(), await render()]
  mustShareNothing(chart, before, setup)

  async function install(name: string, text: string) {
    rmSync(join(cwd, name), { recursive: true, force: true })
    mkdirSync(join(cwd, name))
    writeFileSync(join(cwd, name, 'values.yaml'), text)
    return runCli(setup, cwd, join(cwd, name), [`--values-files=${name}/values.yaml`])
  }

  return {
    chart,
    values,
    async installWorking() {
      const report = await install('working', values)
      return { report, reportDir: join(cwd, 'working/report') }
    },
    async mustPass() {
      const report = await install('working', values)
      if (report?.result !== 'passed')
        throw new Error(`${chart} does not pass with its working values: ${reasonOf(report)}`)
    },
    /** It renders, differs in more than what is random in each render, and is fair. */
    async isWorthInstalling(mistake: Mistake) {
      const { code, stdout } = await startProcess('helm', template, { cwd, input: withMistake(values, mistake) }).done
      const after = stdout.split('\n')
      const differs =
        after.length !== before.length || before.some((line, at) => line === again[at] && line !== after[at])
      return code === 0 && differs && isFair(before, after)
    },
    async run({ kind, line, old, new: made }: Mistake): Promise<Trial> {
      const mistake = { kind, line, old, new: made }
      const name = `${line}-${kind.replaceAll(' ', '-')}`
      const startedAt = Date.now()
      const report = await install(name, withMistake(values, mistake))
      const scored = score(report, `${name}/values.yaml`, line)
      return { chart, ...mistake, ...scored, folder: `${chart}/${name}`, ms: Date.now() - startedAt }
    },
  }
}

export function score(
  report: Report | undefined,
  valuesFile: string,
  rightLine: number,
): Pick<Trial, 'outcome' | 'rule' | 'title' | 'pointedAt'> {
  if (report?.result === 'passed') return { outcome: 'harmless' }
  if (report?.result !== 'failed') return { outcome: 'error', title: reasonOf(report) }
  const finding = report.runs[0]?.findings.find(({ severity }) => severity === 'error')
  const { file, line } = finding?.locations[0] ?? {}
  const isRight = line === rightLine && `/${file}`.endsWith(`/${valuesFile}`)
  return {
    outcome: !line || finding?.approximate ? 'none' : isRight ? 'exact' : 'wrong',
    rule: finding?.rule,
    title: finding?.title ?? reasonOf(report),
    pointedAt: file && `${file}${line ? `:${line}` : ''}`,
  }
}
