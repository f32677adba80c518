import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HELM_MAJORS } from '../test/support/process.ts'
import { FAILING_HOOK, testPod, workspaceOf } from './charts.ts'
import { helmVerify } from './contenders.ts'
import { cycle, inPool, note, type Options, row, times } from './measure.ts'

const [JOB = ''] = FAILING_HOOK
const asPreInstall = 'hook: pre-install\n    helm.sh/hook-delete-policy: hook-failed'

/** Each prints one line, exits at once, and is deleted by something else. */
const HOOKS = {
  'a Job that Helm deletes': JOB,
  'a Pod that Helm deletes': testPod('echo "shard $((10 + 7)) is corrupt"; exit 1').replace('hook: test', asPreInstall),
  'a Job with a TTL of 0': JOB.replace('  backoffLimit', '  ttlSecondsAfterFinished: 0\n  backoffLimit'),
  'a Job that deletes its pod': JOB.replace('restartPolicy: Never', 'restartPolicy: OnFailure'),
}

export async function hookLogs({ runs = 50 }: Options) {
  const hooks = Object.entries(HOOKS)
  const captured = await inPool(times(runs), 3, async (index) => {
    const [name, hook] = cycle(hooks, index)
    const helm = cycle(HELM_MAJORS, Math.floor(index / hooks.length))
    const run = await helmVerify({ chart: 'app' }, 'failed', { cwd: workspaceOf([hook]), helm })
    const shown = readFileSync(join(run.reportDir, 'summary.md'), 'utf8').includes('shard 17 is corrupt')
    if (!shown) note(`The log of ${name} was lost, with Helm ${helm}:\n${run.output}`)
    return shown
  })
  const count = captured.filter(Boolean).length
  return [row('the log of a hook that exits at once and is deleted', `${count} of ${runs}`, 'all', count === runs)]
}
