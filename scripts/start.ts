// `npm start`: runs the CLI from its source, on the healthy example unless the arguments name something else.
import { join } from 'node:path'
import { onCluster } from './dev/clusters.ts'
import { dockerWorks, ROOT } from './dev/machine.ts'
import { run } from './dev/run.js'

const args = process.argv.slice(2)
const given = (...flags: string[]) => args.some((arg) => flags.includes(arg.split('=')[0] ?? ''))
const cli = [join(ROOT, 'src/cli/main.ts'), ...args]

if (given('--help', '-h', 'explain')) {
  process.exitCode = await run(process.execPath, cli)
} else {
  if (!given('--chart', '--charts', '--plan', '--install', '--ct-config'))
    cli.push('--chart', 'examples/charts/storefront')
  if (given('--cluster', '--kubeconfig', '--kube-context', '--list') || dockerWorks()) {
    process.exitCode = await run(process.execPath, cli)
  } else {
    // The lab is as much ours as kind would be, so there is no one else's repair to wait for.
    const failFast = given('--fail-fast') ? [] : ['--fail-fast=true']
    process.exitCode = await onCluster([...cli, '--cluster=existing', ...failFast])
  }
}
