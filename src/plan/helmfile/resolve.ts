import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join, relative } from 'node:path'
import { getDotPath, isValiError } from 'valibot'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { outputTail, runCommand } from '../../system/process.ts'
import { allOnPath } from '../../system/search-path.ts'
import { decodeBytes, readText } from '../../system/text.ts'
import { namesIn, statOf } from '../paths.ts'
import type { Reading } from '../reading.ts'
import { originIn } from '../yaml-file.ts'
import {
  type Generated,
  isReference,
  type Listed,
  listedOf,
  loggedFiles,
  parseYaml,
  type State,
  statesOf,
} from './output.ts'

export interface Resolved {
  /** In the order that helmfile installs them. */
  states: State[]
  /** The same, with each entry of a release's `values` and `secrets` rendered in place of its file's name. */
  rendered: State[]
  /** The releases that the selectors match, with what their conditions and the lock file say. */
  listed: Listed[]
  /** By `namespace_name`, where `rendered` is not all that Helm would get. */
  generated: ReadonlyMap<string, Generated>
}

/** Gives the standard output. `log` collects all that is printed. */
type Ask = (command: string[], log?: Uint8Array[]) => Promise<string>

/** Asks the real helmfile, with commands that need no cluster. They do run `prepare` and `cleanup` hooks. */
export async function resolveHelmfile(
  path: string,
  args: readonly string[],
  helmVersion: string | undefined,
  reading: Reading,
): Promise<Resolved | undefined> {
  const [binary] = allOnPath('helmfile', reading.env)
  if (!binary) {
    const fix = 'Install it in an earlier step, from https://github.com/helmfile/helmfile/releases.'
    return reading.refuse(originIn(path, reading), 'is a helmfile, and there is no `helmfile` on PATH to resolve it.', {
      fix,
    })
  }
  // Helmfile asks Helm for its version even to list.
  const helm = allOnPath('helm', reading.env).length === 0 && (await reading.findHelm?.(helmVersion))
  const env = helm ? { ...reading.env, PATH: `${reading.env.PATH}${delimiter}${dirname(helm.path)}` } : reading.env
  // The files of a folder are otherwise printed in any order.
  const inTurn = statOf(path)?.isDirectory() ? ['--sequential-helmfiles'] : []
  // A failure is reported with the end of the log, which in debug mode holds values.
  const noDebug = ['--debug=false', '--log-level=info']
  const flags = ['--file', relative(reading.workspace, path) || '.', '--no-color', ...inTurn, ...args, ...noDebug]
  const ask: Ask = async (command, log) => {
    const follow = () => ({ write: (chunk: Uint8Array) => void log?.push(chunk), end() {} })
    const options = { env, cwd: reading.workspace, signal: reading.signal, follow }
    const result = await runCommand(binary, [...flags, ...command], options)
    if (result.code !== 0) throw new ProblemError({ message: outputTail({ ...result, stdout: '' }) })
    return result.stdout
  }
  try {
    return await resolveWith(ask, reading.workspace)
  } catch (error) {
    if (error instanceof ProblemError) {
      const origin = originIn(path, reading, lineOf(error.message, path))
      const isTooOld = error.message.includes('unknown flag: --sequential-helmfiles')
      const fix = isTooOld ? 'A folder of helmfiles needs helmfile 1.3.0 or later.' : undefined
      return reading.refuse(origin, 'helmfile could not resolve it.', { fix, detail: error.message })
    }
    // A parser's message may go on to quote values.
    const detail = isValiError(error) ? `Unexpected ${getDotPath(error.issues[0])}` : messageOf(error).split(':', 1)[0]
    return reading.refuse(originIn(path, reading), "helmfile's answer could not be read.", { detail })
  }
}

/** One command at a time, since hooks and the cache of remote files expect no company. */
async function resolveWith(ask: Ask, cwd: string): Promise<Resolved> {
  const listed = listedOf(await ask(['list', '--output', 'json', '--skip-charts']))
  let override: string[] = []
  const built = await ask(['build']).catch(() => {
    // `build` pulls OCI charts without logging in. With the charts overridden it pulls none; `list` names them.
    override = ['--chart', 'unused/unused']
    return ask([...override, 'build'])
  })
  const states = statesOf(built, cwd)
  const releases = states.flatMap((state) => state.releases)
  const hasValues = releases.some(({ values, secrets }) => values.length + secrets.length > 0)
  const rendered = hasValues ? statesOf(await ask([...override, 'build', '--embed-values']), cwd) : states
  const isIncomplete = (entry: unknown) =>
    typeof entry === 'string' ? /\.gotmpl$|:\/\/|::|\*/.test(entry) : isReference(JSON.stringify(entry))
  const needsMore = releases.some(({ values, secrets }) => secrets.length > 0 || values.some(isIncomplete))
  return { states, rendered, listed, generated: needsMore ? await generate(ask, override) : new Map() }
}

/**
 * `build` does not look up the references of inline values, and it reads each file as YAML 1.2 before it prints it,
 * which makes `no` a string and a date a time. This command looks them up, and logs each file as Helm would get it.
 */
async function generate(ask: Ask, override: readonly string[]): Promise<Map<string, Generated>> {
  const folder = mkdtempSync(join(tmpdir(), 'helm-verify-values-'))
  try {
    const template = join(folder, '{{ .Release.Namespace }}_{{ .Release.Name }}')
    const command = [...override, 'write-values', '--skip-deps', '--output-file-template', template]
    const log: Uint8Array[] = []
    // That log holds secrets, so a failure is told in the words of a run without it.
    await ask([...command, '--debug'], log).catch(() => ask(command))
    const logged = loggedFiles(decodeBytes(Buffer.concat(log)))
    const read = (name: string) => ({ merged: parseYaml(readText(join(folder, name))), logged: logged.get(name) ?? [] })
    return new Map(namesIn(folder).map((name) => [name, read(name)]))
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
