// `npm run bench`: runs the benchmarks with both Helms and ct at hand, on a cluster of their own unless
// `--existing-cluster` asks for that of KUBECONFIG.
import { join } from 'node:path'
import { onCluster } from './dev/clusters.ts'
import { installTools, ROOT, stop } from './dev/machine.ts'
import { run } from './dev/run.js'

const given = process.argv.slice(2).filter((argument) => argument !== '--existing-cluster')
const isExisting = process.argv.includes('--existing-cluster')
if (isExisting && !process.env.KUBECONFIG) stop('--existing-cluster needs KUBECONFIG to name the cluster.')
const args = ['changes', 'mistakes', 'sound', 'upgrades'].includes(given[0] ?? '')
  ? [join(ROOT, `bench/${given[0]}.ts`), ...given.slice(1)]
  : [join(ROOT, 'bench/run.ts'), ...given]

// Scoring labelled states takes only their file.
const isOffline = given[0] === 'health' && given.length <= 2
if (!isOffline) installTools()
process.exitCode = await (isExisting || isOffline ? run(process.execPath, args) : onCluster(args))
