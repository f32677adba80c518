import { readFileSync } from 'node:fs'
import { shellCommand } from '../../model/commands.ts'
import type { Problem } from '../../model/report.ts'
import { type CommandResult, outputTail } from '../../system/process.ts'

interface InotifyLimits {
  instances: number
  watches: number
}

/** What kind's own list of known issues advises, and the values below which a cluster is likely to run out. */
const ADVISED: InotifyLimits = { instances: 512, watches: 524_288 }
const LOW: InotifyLimits = { instances: 256, watches: 65_536 }

/** A node that runs out of inotify instances seldom says so: its systemd or kubelet just does not come up. */
const NODE_DID_NOT_START = /could not find a log line that matches|failed to (?:init|join) node with kubeadm/

const CAUSES: readonly { pattern: RegExp; why: string; fix: string }[] = [
  {
    pattern: /toomanyrequests|pull rate limit/i,
    why: 'the registry limits how often the node image may be pulled',
    fix: `Run \`${shellCommand(['docker', 'login'])}\` first, or set kind-node-image to a copy in a registry of your own.`,
  },
  {
    pattern: /failed to pull image "([^"]+)"[\s\S]*(?:manifest unknown|not found|pull access denied|invalid reference)/,
    why: 'the node image $1 does not exist',
    fix: 'Set kubernetes-version or kind-node-image to an image listed at https://github.com/kubernetes-sigs/kind/releases.',
  },
  {
    pattern: /failed to pull image "([^"]+)"/,
    why: 'the node image $1 is not on this machine and could not be pulled',
    fix: 'Check its name in kind-node-image or kubernetes-version, and that Docker can reach its registry.',
  },
  {
    pattern: /no space left on device/i,
    why: "Docker's disk is full",
    fix: `Free some room, as with \`${shellCommand(['docker', 'system', 'prune'])}\`.`,
  },
  {
    pattern: /port is already allocated|address already in use/,
    why: 'a host port that it maps is taken',
    fix: 'Change the hostPort or apiServerPort in kind-config, or stop what holds the port.',
  },
  {
    pattern:
      /unable to decode config|unknown apiVersion|unknown kind|invalid configuration for node|must have at least one/,
    why: 'kind refuses its configuration',
    fix: 'Fix the file that kind-config names.',
  },
  {
    pattern: /rootless provider requires/,
    why: 'a rootless engine needs cgroup v2 with delegation',
    fix: 'Follow https://kind.sigs.k8s.io/docs/user/rootless/.',
  },
  {
    pattern: /cgroup v1[\s\S]*failed to init node with kubeadm/i,
    why: 'its kubelet did not start, and from Kubernetes 1.35 it refuses the cgroup v1 of this machine',
    fix: 'Set kubernetes-version to 1.34 or lower, or use a machine with cgroup v2.',
  },
]

export function explainCreation(result: CommandResult, limits?: InotifyLimits): Problem {
  const output = `${result.stdout}\n${result.stderr}`
  const problem = (why: string, fix?: string) => ({
    message: `The kind cluster could not be created: ${why}.`,
    fix,
    detail: outputTail(result),
  })
  for (const { pattern, why, fix } of CAUSES) {
    const match = pattern.exec(output)
    if (match)
      return problem(
        why.replace('$1', () => match[1] ?? ''),
        fix,
      )
  }
  if (/too many open files|inotify/i.test(output)) {
    return problem("this machine's inotify limits are used up", raiseInotify(limits))
  }
  if (NODE_DID_NOT_START.test(output)) {
    return limits && (limits.instances < LOW.instances || limits.watches < LOW.watches)
      ? problem(
          `a node did not start, perhaps as the inotify limits are low (${limits.instances} instances, ${limits.watches} watches)`,
          raiseInotify(limits),
        )
      : problem(
          'a node did not start',
          'Check that Docker has CPU, memory and disk to spare, and any patches in kind-config.',
        )
  }
  return problem(/^ERROR: (?:failed to create cluster: )?(.{1,300})/m.exec(output)?.[1] ?? 'kind gave no reason')
}

function raiseInotify(limits?: InotifyLimits): string {
  const settings = (['instances', 'watches'] as const).map(
    (name) => `fs.inotify.max_user_${name}=${Math.max(ADVISED[name], 2 * (limits?.[name] ?? 0))}`,
  )
  return `Raise them: \`${shellCommand(['sudo', 'sysctl', ...settings])}\``
}

export function readInotifyLimits(): InotifyLimits | undefined {
  const read = (name: string) => Number(readFileSync(`/proc/sys/fs/inotify/max_user_${name}`, 'utf8'))
  try {
    return { instances: read('instances'), watches: read('watches') }
  } catch {
    return undefined
  }
}
