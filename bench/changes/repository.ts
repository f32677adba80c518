import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { commitAll, writeFiles } from '../../test/support/git.ts'
import { mustRun, startProcess } from '../../test/support/process.ts'
import { timed } from '../measure.ts'
import { RELEASE, runCli } from '../mistakes/install.ts'
import type { Setup } from '../mistakes/setup.ts'
import { type Change, type Files, VALUES_FILE, withChanges } from './change.ts'

export type Repository = ReturnType<typeof openRepository>

/** A chart and its working values, to render or install with changes. */
export function openRepository(chart: string, setup: Setup) {
  const source = join(setup.charts, chart)
  const own = readdirSync(source, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(source, join(entry.parentPath, entry.name)))
    .filter((path) => /^(?:templates\/.*|Chart.yaml|values.yaml|README.md)$/.test(path))
  const files: Files = Object.fromEntries([
    ...own.sort().map((path) => [`chart/${path}`, readFileSync(join(source, path), 'utf8')]),
    [VALUES_FILE, readFileSync(join(setup.values, `${chart}.yaml`), 'utf8')],
  ])

  function writeBase(cwd: string) {
    // An ignore file could keep the vendored dependencies out of the base.
    const filter = (path: string) => !['.git', '.gitignore'].includes(basename(path))
    cpSync(source, join(cwd, 'chart'), { recursive: true, dereference: true, filter })
    writeFiles(cwd, { [VALUES_FILE]: files[VALUES_FILE] ?? '' })
  }

  function writeChanges(cwd: string, changes: readonly Change[]) {
    for (const { file, renamedTo } of changes) if (renamedTo) rmSync(join(cwd, file))
    const changed = Object.entries(withChanges(files, changes)).filter(([file, text]) => files[file] !== text)
    writeFiles(cwd, Object.fromEntries(changed))
  }

  return {
    chart,
    files,
    /** Undefined if Helm refuses. */
    async render(changes: readonly Change[]) {
      const cwd = mkdtempSync(join(setup.out, 'render-'))
      try {
        writeBase(cwd)
        writeChanges(cwd, changes)
        const args = ['template', RELEASE, 'chart', `--values=${VALUES_FILE}`]
        const { code, stdout } = await startProcess('helm', args, { cwd }).done
        return code === 0 ? stdout : undefined
      } finally {
        rmSync(cwd, { recursive: true })
      }
    },
    /** Commits the base as `main` and the changes on a branch, in `CHART/NAME/repository`, and verifies the branch. */
    async install(name: string, changes: readonly Change[], inputs: readonly string[]) {
      const folder = join(setup.out, chart, name)
      const cwd = join(folder, 'repository')
      rmSync(folder, { recursive: true, force: true })
      writeBase(cwd)
      await commitAll(cwd)
      if (changes.length) {
        await mustRun('git', ['switch', '--quiet', '--create', 'change'], { cwd })
        writeChanges(cwd, changes)
        await commitAll(cwd)
      }
      return timed(async () => ({
        folder: `${chart}/${name}`,
        report: await runCli(setup, cwd, folder, [`--values-files=${VALUES_FILE}`, ...inputs]),
      }))
    },
  }
}
