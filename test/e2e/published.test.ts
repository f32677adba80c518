import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { act, bareCopy } from '../support/act.ts'
import { scratchNamespace } from '../support/cluster.ts'
import { commitAll } from '../support/git.ts'
import { mustRun, required, startProcess } from '../support/process.ts'
import { runAction } from '../support/run-action.ts'
import { chartFiles, makeWorkspace, PROJECT } from '../support/workspace.ts'

const QUICK = { cluster: 'existing', stability: '0s' }

async function committed(folder) {
  await commitAll(folder)
  return folder
}

const SOURCES = {
  async 'npm pack'() {
    const folder = makeWorkspace()
    await mustRun('npm', ['pack', '--pack-destination', folder], { cwd: PROJECT })
    return join(folder, readdirSync(folder)[0])
  },
  'a git URL': async () => `git+file://${await committed(bareCopy())}`,
}

describe.concurrent('as published', () => {
  test.for(Object.keys(SOURCES))('the CLI from %s verifies a chart', async (source, context) => {
    const [prefix, cwd] = [makeWorkspace(), makeWorkspace(chartFiles('app'))]
    // Offline with an empty cache: it must need nothing from a registry.
    const flags = ['--global', '--prefix', prefix, '--offline', '--cache', makeWorkspace()]
    await mustRun('npm', ['install', ...flags, await SOURCES[source]()], { cwd })
    const inputs = { ...QUICK, chart: 'app', namespace: await scratchNamespace(context) }
    const args = Object.entries(inputs).map(([name, value]) => `--${name}=${value}`)
    expect(await mustRun(join(prefix, 'bin/helm-verify'), args, { cwd })).toMatch(/passed/i)
  })

  test('on Node 20 the CLI says so in one line', async () => {
    const exit = await startProcess(join(required('OLD_NODE_DIR'), 'node'), [join(PROJECT, 'dist/cli.js'), '--help'])
      .done
    expect(exit.output).toMatch(/^helm-verify needs Node 24 or later, and this is Node 20\.[\d.]+\n$/)
    expect(exit.code).toBe(2)
  })

  test.for([
    ['storefront', 'passed', ''],
    ['shop', 'failed', 'hook-ordering'],
    ['gallery', 'failed', 'image-not-found'],
    ['newsletter', 'failed', 'key-missing'],
  ])('the action, with no node_modules, finds the example %s %s', async ([chart, result, cause]) => {
    const cwd = bareCopy()
    const inputs = {
      ...QUICK,
      chart: `examples/charts/${chart}`,
      'fail-fast': 'true',
      timeout: cause === 'key-missing' ? '20s' : '2m',
    }
    const { outputs, log, post } = await runAction(inputs, { cwd, action: cwd })
    expect([outputs.result, outputs['root-cause'] ?? ''], log).toEqual([result, cause])
    expect(post.code).toBe(0)
  })

  test('it is a workflow step under act, whose outputs reach the next step', async () => {
    const workflow = `on: push
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - id: verify
        uses: ./
        continue-on-error: true
        with: {chart: examples/charts/billing, cluster: existing}
      - run: |
          echo "seen \${{ steps.verify.outcome }} \${{ steps.verify.outputs.root-cause }}"
          kubectl --kubeconfig "\${{ steps.verify.outputs.kubeconfig }}" get namespace "\${{ steps.verify.outputs.namespace }}"
`
    const repository = await committed(bareCopy({ '.github/workflows/verify.yml': workflow }))
    const records = await act('push', repository)
    expect(records.map(({ msg }) => msg.trim())).toContain('seen failure hook-failed')
    expect(records.find(({ command }) => command === 'error').kvPairs.file).toBe(
      'examples/charts/billing/templates/migrate.yaml',
    )
    expect(records.find(({ command }) => command === 'summary').content).toContain('already exists')
    expect(records).toContainEqual(expect.objectContaining({ stage: 'Post', stepResult: 'success' }))
  })
})
