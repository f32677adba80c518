import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { ProblemError } from '../../src/model/problem.ts'
import { readPlan } from '../../src/plan/read.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { makeWorkspace } from '../support/workspace.ts'

/** Nothing of the machine's own git settings or of the workflow that runs these tests. */
const ENV = {
  PATH: process.env.PATH,
  HOME: tmpdir(),
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
}

export function chart(folder, more = '') {
  return { [`${folder}/Chart.yaml`]: `apiVersion: v2\nname: ${folder.split('/').at(-1)}\nversion: 1.0.0\n${more}` }
}

/** The paths of a run's values files. */
export const filesOf = ({ values }) => values.flatMap((layer) => layer.path ?? [])

/** The arguments of a run's `--set` flags and their like. */
export const setsOf = ({ values }) => values.flatMap((layer) => layer.argument ?? [])

/** A temporary workspace, and the ways to read inputs in it. */
export function project(files = chart('charts/app')) {
  const root = makeWorkspace(files)
  const redactor = createRedactor()
  const path = (name) => join(root, name)
  const git = (...args) => execFileSync('git', args, { cwd: root, env: ENV, encoding: 'utf8', stdio: 'pipe' }).trim()
  const read = (inputs, env = {}) => readPlan(inputs, { workspace: root, env: { ...ENV, ...env }, redactor })

  function write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(path(name)), { recursive: true })
      if (content === null) rmSync(path(name), { recursive: true })
      else writeFileSync(path(name), content)
    }
  }

  function commit(files = {}) {
    write(files)
    git('add', '--all')
    git('commit', '--quiet', '--allow-empty', '--message', 'change')
    return git('rev-parse', 'HEAD')
  }

  async function problems(inputs, env) {
    const outcome = await read(inputs, env).catch((error) => error)
    if (outcome instanceof ProblemError) return outcome.problems
    throw outcome instanceof Error ? outcome : new Error('The inputs were accepted.')
  }

  return {
    root,
    redactor,
    path,
    write,
    git,
    commit,
    read,
    problems,
    messages: async (inputs, env) => (await problems(inputs, env)).map(({ message }) => message),
    run: async (inputs, env) => (await read({ chart: 'charts/app', ...inputs }, env)).runs[0],
    ids: async (inputs, env) => (await read(inputs, env)).runs.map(({ id }) => id),
  }
}

/** A repository whose `main` holds the files, with the branch `work` checked out. */
export function repository(files) {
  const made = project(files)
  made.git('init', '--quiet', '--initial-branch', 'main')
  const main = made.commit()
  made.git('switch', '--quiet', '--create', 'work')
  return { ...made, main }
}

/** What actions/checkout leaves: one commit of one ref, and no branch. */
export function checkout(upstream, ref) {
  const made = project({})
  made.git('init', '--quiet')
  made.git('remote', 'add', 'origin', `file://${upstream.root}`)
  made.git('fetch', '--quiet', '--no-tags', '--depth=1', 'origin', `${ref}:refs/remotes/pull/1`)
  made.git('checkout', '--quiet', '--detach', 'refs/remotes/pull/1')
  return made
}

/** The ways that editors and shells save one text. */
export const ENCODINGS = {
  'a byte order mark': (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'comments and blank lines': (text) => `# one\n\n${text}\n\n# two\n`,
  'UTF-16LE': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
}
