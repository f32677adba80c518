import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { getDotPath, isValiError } from 'valibot'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { outputTail, runCommand } from '../../system/process.ts'
import { allOnPath } from '../../system/search-path.ts'
import { readText } from '../../system/text.ts'
import { namesIn, statOf } from '../paths.ts'
import type { Reading } from '../reading.ts'
import { originIn } from '../yaml-file.ts'
import { isReference, type Listed, listedOf, parseYaml, type State, statesOf } from './output.ts'

export interface Resolved {
  /** In the order that helmfile installs them. */
  states: State[]
  /** The same, with each entry of a release's `values` and `secrets` rendered in place of its file's name. */
  rendered: State[]
  /** The releases that the selectors match, with what their conditions and the lock file say. */
  listed: Listed[]
  /** Merged values by `namespace_name`, where `rendered` still has a `ref+`. */
  lookedUp: ReadonlyMap<string, unknown>
}

type Ask = (...command: string[]) => Promise<string>

/** Asks the real helmfile, with commands that need no cluster. They do run `prepare` and `cleanup` hooks. */
export async function resolveHelmfile(
  path: string,
  args: readonly string[],
  reading: Reading,
): Promise<Resolved | undefined> {
  const [binary] = allOnPath('helmfile', reading.env)
  if (!binary) {
    const fix = 'Install it in an earlier step, from https://github.com/helmfile/helmfile/releases.'
    return reading.refuse(originIn(path, reading), 'is a helmfile, and there is no `helmfile` on PATH to resolve it.', {
      fix,
    })
  }
  // The files of a folder are otherwise printed in any order.
  const inTurn = statOf(path)?.isDirectory() ? ['--sequential-helmfiles'] : []
  const flags = ['--file', relative(reading.workspace, path) || '.', '--no-color', ...inTurn, ...args]
  const ask: Ask = async (...command) => {
    const options = { env: reading.env, cwd: reading.workspace, signal: reading.signal }
    const result = await runCommand(binary, [...flags, ...command], options)
    if (result.code !== 0) throw new ProblemError({ message: outputTail({ ...result, stdout: '' }) })
    return result.stdout
  }
  try {
    return await resolveWith(ask, reading.workspace)
  } catch (error) {
    if (error instanceof ProblemError) {
      const origin = originIn(path, reading, lineOf(error.message, path))
      return reading.refuse(origin, 'helmfile could not resolve it.', { detail: error.message })
    }
    // A parser's message may go on to quote values.
    const detail = isValiError(error) ? `Unexpected ${getDotPath(error.issues[0])}` : messageOf(error).split(':', 1)[0]
    return reading.refuse(originIn(path, reading), "helmfile's answer could not be read.", { detail })
  }
}

/** One command at a time, since hooks and the cache of remote files expect no company. */
async function resolveWith(ask: Ask, cwd: string): Promise<Resolved> {
  const listed = listedOf(await ask('list', '--output', 'json', '--skip-charts'))
  let build = ['build']
  const built = await ask(...build).catch(() => {
    // `build` pulls OCI charts without logging in. With the charts overridden it pulls none; `list` names them.
    build = ['--chart', 'unused/unused', 'build']
    return ask(...build)
  })
  const states = statesOf(built, cwd)
  const hasValues = states.some(({ releases }) =>
    releases.some(({ values, secrets }) => values.length + secrets.length > 0),
  )
  const rendered = hasValues ? statesOf(await ask(...build, '--embed-values'), cwd) : states
  const isIncomplete = rendered.some(({ releases }) =>
    releases.some(({ values }) => isReference(JSON.stringify(values))),
  )
  return { states, rendered, listed, lookedUp: isIncomplete ? await lookUp(ask) : new Map() }
}

/** `build` looks up the references of files but not those of inline values. This command does, and only to disk. */
async function lookUp(ask: Ask): Promise<Map<string, unknown>> {
  const folder = mkdtempSync(join(tmpdir(), 'helm-verify-values-'))
  try {
    const template = join(folder, '{{ .Release.Namespace }}_{{ .Release.Name }}')
    await ask('write-values', '--skip-deps', '--output-file-template', template)
    return new Map(namesIn(folder).map((name) => [name, parseYaml(readText(join(folder, name)))]))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Helmfile counts lines in one rendered part of whichever file it reads, so they hold only for a plain file. */
function lineOf(words: string, path: string): number | undefined {
  const isPlain = statOf(path)?.isFile() && !/\{\{|^---|^(helmfiles|bases|environments):/m.test(readText(path))
  const [, line] = /failed to read helmfile.*?\bline (\d+):/s.exec(words) ?? []
  return isPlain && line ? Number(line) : undefined
}
