// `npm run bench`: runs the benchmarks on a cluster of their own, with both Helms and ct at hand.
import { join } from 'node:path'
import { onCluster } from './dev/clusters.ts'
import { installTools, ROOT } from './dev/machine.ts'

installTools()
process.exitCode = await onCluster([join(ROOT, 'bench/run.ts'), ...process.argv.slice(2)])
