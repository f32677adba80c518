import type { RegistryLogin } from '../../model/plan.ts'
import { ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { type CommandResult, outputTail, runCommand, runToEnd } from '../../system/process.ts'
import { registryAuths } from '../../system/registry-auths.ts'
import type { Engine } from './engine.ts'

/** The kubelet offers these to every pull. It keeps what it last read for five minutes, hence the restart. */
const INSTALL = 'umask 077 && cat >/var/lib/kubelet/config.json && systemctl restart kubelet.service'

/** The credentials travel on standard input: never on a command line, and never to this machine's disk. */
export async function giveRegistryAuth(
  logins: readonly RegistryLogin[],
  cluster: { name: string; kind: string },
  engine: Engine,
  host: Host,
): Promise<void> {
  if (logins.length === 0) return
  const auths = registryAuths(logins, host.redactor)
  const { stdout } = checked(await runToEnd(cluster.kind, ['get', 'nodes', '--name', cluster.name], host))
  const nodes = stdout.split(/\s+/).filter((node) => node && !node.endsWith('-external-load-balancer'))
  const options = { ...host, input: JSON.stringify({ auths }) }
  for (const node of nodes) checked(await runCommand(engine.path, ['exec', '-i', node, 'sh', '-c', INSTALL], options))
}

function checked(result: CommandResult): CommandResult {
  if (result.code === 0) return result
  throw new ProblemError({ message: "registry-auth could not be given to kind's nodes.", detail: outputTail(result) })
}
