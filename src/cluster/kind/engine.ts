import { ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { runCommand } from '../../system/process.ts'
import { allOnPath } from '../../system/search-path.ts'

/** The container engine that kind will use. */
export interface Engine {
  path: string
  /** Docker's containerd store keeps the index of a multi-platform image, but only one platform's layers. */
  keepsIndexes: boolean
}

const ELSEWHERE = 'or set "cluster: existing" to use a cluster that you already have.'

/** In kind's own order of preference. */
export async function findEngine({ env, signal }: Pick<Host, 'env' | 'signal'>): Promise<Engine> {
  const names = env.KIND_EXPERIMENTAL_PROVIDER ? [env.KIND_EXPERIMENTAL_PROVIDER] : ['docker', 'nerdctl', 'podman']
  const [path] = names.flatMap((name) => allOnPath(name, env))
  if (!path) {
    throw new ProblemError({
      message: `A kind cluster needs Docker or Podman, and there is no ${names[0]} on PATH.`,
      fix: `Install Docker (GitHub's Ubuntu runners have it; its macOS and slim ones do not), ${ELSEWHERE}`,
    })
  }
  const { code, stdout, stderr } = await runCommand(path, ['info'], { env, signal })
  if (code === 0) return { path, keepsIndexes: stdout.includes('io.containerd.snapshotter') }
  const detail = (stderr.trim() || stdout.trim()).split('\n').slice(-5).join('\n')
  throw new ProblemError(
    /permission denied/i.test(detail)
      ? {
          message: 'A kind cluster needs Docker, and this user may not use it.',
          fix: `Add the user to the docker group, ${ELSEWHERE}`,
          detail,
        }
      : {
          message: `A kind cluster needs Docker, and its daemon does not answer "${path} info".`,
          fix: `Start Docker, ${ELSEWHERE}`,
          detail,
        },
  )
}
