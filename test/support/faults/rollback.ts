import { connect } from '../../../src/kube/connect.ts'
import { RESOURCES } from '../../../src/kube/resources.ts'
import { uniqueName } from '../cluster.ts'
import { mustRun, required } from '../process.ts'
import { startAction } from '../run-action.ts'
import { chartFiles, deployment, makeWorkspace } from '../workspace.ts'
import { hook } from './releases.ts'
import { readStanding } from './standing.ts'
import { type Network, type TrialOptions, watchRelease } from './trial.ts'

export const UPGRADES = ['sound', 'failing pre-upgrade', 'failing post-upgrade', 'missing image'] as const

export interface RollbackOptions {
  helm: 3 | 4
  earlier: 'healthy' | 'crashing'
  upgrade: (typeof UPGRADES)[number]
  rollbackHook?: { event: 'pre-rollback' | 'post-rollback'; fails: boolean }
  /** The pod that an outage waits for: that of the pre-upgrade hook, or of the rollback's hook. */
  outageFrom: 'pre-upgrade' | 'pre-rollback' | 'post-rollback'
}

/** The Deployment and its pods are marked with the revision that rendered them. */
const marked = (options: Parameters<typeof deployment>[0]) =>
  deployment(options).replace('\n      labels:\n', '\n      labels:\n        rendered: "{{ .Release.Revision }}"\n')

const step = (event: string, fails: boolean) => hook(event, event, `sleep 1; exit ${Number(fails)}`)

function workspaceOf({ earlier, upgrade, rollbackHook }: RollbackOptions) {
  const shared = rollbackHook ? [step(rollbackHook.event, rollbackHook.fails)] : []
  const before = [marked(earlier === 'crashing' ? { script: 'exit 1' } : {}), ...shared]
  const after = [
    marked(upgrade === 'missing image' ? { image: 'busybox:0.0.0' } : {}),
    step('pre-upgrade', upgrade === 'failing pre-upgrade'),
    ...(upgrade === 'failing post-upgrade' ? [step('post-upgrade', true)] : []),
    ...shared,
  ]
  return makeWorkspace({
    ...chartFiles('before/app', { 'all.yaml': before.join('---\n') }),
    ...chartFiles('app', { 'all.yaml': after.join('---\n') }),
  })
}

/** Installs a revision with plain Helm, has the action upgrade it with `rollback` over a faulty network, and looks. */
export async function rollbackTrial(
  options: RollbackOptions,
  startFault: () => Promise<Pick<TrialOptions<Network>, 'network' | 'during'>>,
) {
  const name = uniqueName('trial')
  const api = connect(required('KUBECONFIG'), { env: process.env, redactor: { add() {} } })
  const where = { cwd: workspaceOf(options), helm: options.helm }
  let fault: Awaited<ReturnType<typeof startFault>> | undefined
  try {
    await mustRun('helm', ['install', name, 'before/app', `--namespace=${name}`, '--create-namespace'], where)
    await readStanding(name)
    const witness = await watchRelease(api, name, name)
    fault = await startFault()
    const { network, during } = fault
    const judging = { 'fail-fast': 'true', stability: '2s', test: 'false', timeout: '1m' }
    const action = startAction(
      { chart: 'app', release: name, namespace: name, kubeconfig: network.kubeconfig, rollback: 'true', ...judging },
      where,
    )
    const ended = new AbortController()
    const podRunning = () => witness.podRunning(`${name}-${options.outageFrom}`, ended.signal)
    const [main] = await Promise.all([
      action.done.finally(() => ended.abort()),
      during?.({ network, podRunning }).catch((error) => ended.signal.aborted || Promise.reject(error)),
    ])
    const standing = await readStanding(name)
    await main.post()
    return { main, standing, ranTwice: witness.ranTwice }
  } finally {
    fault?.network.stop()
    const left = await api.get(RESOURCES.Namespace, name)
    if (left) await api.remove(RESOURCES.Namespace, { uid: '', ...left.metadata })
    api.close()
  }
}
