import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { exportFromGit } from '../../src/chart/git-export.ts'
import { isBreaking } from '../../src/session/upgrade/old-chart.ts'
import { commitAll, writeFiles } from '../support/git.ts'
import { mustRun } from '../support/process.ts'
import { makeWorkspace } from '../support/workspace.ts'

test.for([
  ['1.2.3', '1.2.3', false],
  ['1.2.3', '1.9.0', false],
  ['1.2.3', '1.3.0-rc.1', false],
  ['1.2.3', '2.0.0', true],
  ['1.2.3', '2.0.0-rc.1', true],
  ['1.2.3', '1.2.2', true],
  ['0.1.0', '0.1.7', false],
  ['0.0.1', '0.0.2', false],
  ['0.1.0', '0.2.0', true],
  ['v1.0.0', 'v2.0.0', true],
  ['nightly', '1.0.0', false],
])('from %s to %s, breaking is %s', ([from, to, breaking]) => {
  expect(isBreaking(from, to)).toBe(breaking)
})

test('a chart is exported as it was, with all that it reaches, and the checkout is not touched', async () => {
  const needs = (...paths) =>
    JSON.stringify({ dependencies: paths.map((path) => ({ name: 'x', repository: `file://${path}` })) })
  const repository = makeWorkspace({
    '.gitattributes': 'lib export-ignore\n',
    'my charts/[app]/Chart.yaml': needs('../../lib/api', '../../../outside', '../moved'),
    'lib/api/Chart.yaml': needs('../common'),
    'lib/common/Chart.yaml': needs('../api'),
    'crds/widget.yaml': 'old',
    'my charts/a/Chart.yaml': '',
  })
  symlinkSync('../../crds', join(repository, 'my charts/[app]/crds'))
  const commit = await commitAll(repository)
  writeFiles(repository, { 'crds/widget.yaml': 'new' })
  await mustRun('git', ['add', '--all'], { cwd: repository })

  const tree = await exportFromGit({ repository, commit }, ['my charts/[app]'], makeWorkspace(), { env: process.env })
  expect(readFileSync(join(tree, 'my charts/[app]/crds/widget.yaml'), 'utf8')).toBe('old')
  expect(readdirSync(join(tree, 'lib'))).toEqual(['api', 'common'])
  expect(readdirSync(join(tree, 'my charts'))).toEqual(['[app]'])
  expect(await mustRun('git', ['status', '--short'], { cwd: repository })).toBe('M  crds/widget.yaml\n')
})
