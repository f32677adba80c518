import { spawnSync } from 'node:child_process'
import { delimiter, dirname, join } from 'node:path'
import { allOnPath } from '../../src/system/search-path.ts'

export const ROOT = dirname(dirname(import.meta.dirname))

export function dockerWorks(): boolean {
  return spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 30_000 }).status === 0
}

export function stop(message: string): never {
  console.error(message)
  process.exit(2)
}

/** The versions that the tests are written against go first on PATH, but for Helm 3 with ct, and Node 20. */
export function installTools(): void {
  const [clients, checks, helm3, oldNode] = ['clients', 'checks', 'helm3', 'old-node'].map((set) => {
    const { status, stdout } = spawnSync(join(ROOT, 'lab/tools'), [set], { stdio: ['ignore', 'pipe', 'inherit'] })
    return status === 0 ? stdout.toString().trim() : process.exit(2)
  })
  process.env.PATH = [clients, checks, process.env.PATH].join(delimiter)
  process.env.HELM3_DIR = helm3
  process.env.OLD_NODE_DIR = oldNode
}

/** Each is named as its Debian package is. */
export function installSystemPrograms(names: readonly string[]): void {
  const missing = names.filter((name) => allOnPath(name, process.env).length === 0)
  if (missing.length === 0) return
  const script = '. "$0" && apt_install "$@"'
  const mayInstall = process.getuid?.() === 0 && allOnPath('apt-get', process.env).length > 0
  if (
    mayInstall &&
    spawnSync('bash', ['-ec', script, join(ROOT, 'lab/common.sh'), ...missing], { stdio: 'inherit' }).status === 0
  )
    return
  stop(`These programs are needed on PATH. On Debian or Ubuntu: sudo apt-get install ${missing.join(' ')}`)
}
