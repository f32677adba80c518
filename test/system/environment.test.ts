import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runAction } from '../support/run-action.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const WITHHELD = {
  INPUT_TOKEN: 'of-a-composite-action',
  HELM_DEBUG: 'true',
  HELMFILE_DEBUG: 'true',
  HELMFILE_LOG_LEVEL: 'debug',
}

/** Stand-ins that note their environment. kind fails to make its cluster, which the cleanup then deletes. */
function standIns() {
  const script = (rest) => `#!/bin/sh\n{ echo "ran \${0##*/} $1"; env; } >> "\${0%/*}/log"\n${rest}\n`
  const folder = makeWorkspace({
    helm: script('if [ "$1" = version ]; then echo v4.2.0; fi'),
    docker: script(''),
    kind: script('[ "$1" = version ] && echo kind v0.30.0'),
  })
  const env = { ...WITHHELD, KEPT: 'yes', PATH: `${folder}:${process.env.PATH}` }
  return { env, lines: () => readFileSync(join(folder, 'log'), 'utf8').split('\n') }
}

test.each([
  ['the action', runAction],
  ['the CLI', runCli],
])('no child process of %s gets inputs or a debug switch', async (_, run) => {
  const { env, lines } = standIns()
  await run({ chart: 'app', cluster: 'kind' }, { cwd: makeWorkspace(chartFiles('app')), env })
  const expected = ['ran helm version', 'ran docker info', 'ran kind create', 'ran kind delete', 'KEPT=yes']
  expect(lines()).toEqual(expect.arrayContaining(expected))
  expect(lines().filter((line) => /^(?:INPUT_|HELM_DEBUG|HELMFILE_)/.test(line))).toEqual([])
})

test.each([
  ['its variables', [], WITHHELD],
  ['its flags', ['--helmfile-args=--debug --log-level debug'], {}],
])("helmfile's debug log is not turned on by %s", async (_, flags, env) => {
  const helmfile = 'releases: [{name: a, chart: ./app, values: [{relay: {{ print "Kq7" "xZ9w" }}}], needs: [absent]}]\n'
  const cwd = makeWorkspace({ ...chartFiles('app'), 'helmfile.yaml.gotmpl': `${helmfile}unknownKey: 1\n` })
  const { output } = await runCli(['--plan=helmfile.yaml.gotmpl', '--list', ...flags], { cwd, env })
  expect(output).toContain('field unknownKey not found')
  expect(output).not.toContain('Kq7xZ9w')
})
