// Runs each `sh` block of docs/getting-started.md, and looks for the lines of the `text` block that follows it.
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { bareCopy } from '../support/act.ts'
import { provideImages } from '../support/cluster.ts'
import { commitAll } from '../support/git.ts'
import { mustRun, startProcess } from '../support/process.ts'
import { withoutRunnerVariables } from '../support/run-cli.ts'
import { makeWorkspace, PROJECT } from '../support/workspace.ts'

const read = (file) => readFileSync(join(PROJECT, file), 'utf8')
const blocksOf = (page) => [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, kind, text]) => ({ kind, text }))
/** Times differ from run to run, and so does whether the kubelet has restarted the container yet. */
const linesOf = (text) =>
  text
    .trimEnd()
    .replace(/[\d.]+ s\b/g, 'N s')
    .replaceAll('keeps crashing', 'crashed')
    .split('\n')

/** Lines may be left out, but not changed or reordered. */
function expectExcerpt(shown, output) {
  const printed = linesOf(output)
  let from = 0
  for (const line of linesOf(shown)) {
    from = printed.indexOf(line, from) + 1
    expect(from, `The docs show\n${line}\nbut the output is\n${output}`).toBeGreaterThan(0)
  }
}

beforeAll(() => provideImages(['nginx:1.22']), 600_000)

test("the commands of Getting started print what it shows, and the README's failure", async () => {
  const page = read('docs/getting-started.md')
  const [home, prefix] = [makeWorkspace(), makeWorkspace()]
  const published = join(makeWorkspace(), 'helm-verify')
  await mustRun('mv', [bareCopy(), published])
  await commitAll(published)
  const env = {
    ...withoutRunnerVariables(),
    PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}`,
    NO_COLOR: '1',
    npm_config_prefix: prefix,
    npm_config_cache: makeWorkspace(),
    npm_config_offline: 'true',
    LAST_FOLDER: join(home, 'last-folder'),
  }
  const [, withoutDocker] = /`(--cluster existing[^`]*)`/.exec(page)
  const shell = `trap 'pwd >"$LAST_FOLDER"' EXIT; helm-verify() { command helm-verify "$@" ${withoutDocker}; }`

  let cwd = home
  const failures = []
  const blocks = blocksOf(page)
  for (const [index, { kind, text }] of blocks.entries()) {
    if (kind !== 'sh') continue
    const script = text.replaceAll('https://github.com/org/helm-verify', `file://${published}`)
    const { code, stdout, output } = await startProcess('bash', ['-ec', `${shell}\n${script}`], { cwd, env }).done
    const shown = blocks[index + 1]?.kind === 'text' ? blocks[index + 1].text : ''
    expect(code, output).toBe(shown.startsWith('✗') ? 1 : 0)
    if (shown) expectExcerpt(shown, stdout)
    if (code) failures.push(stdout)
    cwd = readFileSync(env.LAST_FOLDER, 'utf8').trimEnd()
  }
  expect(failures).toHaveLength(1)
  expectExcerpt(blocksOf(read('README.md')).find(({ kind }) => kind === 'text').text, failures[0])
})
