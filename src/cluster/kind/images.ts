import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import { outputTail, runCommand, runToEnd } from '../../system/process.ts'
import type { Engine } from './engine.ts'

interface Image {
  name: string
  archive: string
  /** Absent for an archive of the user's own. */
  platform?: string
}

/** Undefined if the engine has no such image. */
export async function localPlatformOf(name: string, engine: Engine, host: Host): Promise<string | undefined> {
  const args = ['image', 'inspect', '--format', '{{.Os}}/{{.Architecture}}', '--', name]
  const { code, stdout } = await runToEnd(engine.path, args, host)
  return code === 0 ? stdout.trim() : undefined
}

/** Names every missing image at once, before a cluster is made for nothing. */
export async function findImages(names: readonly string[], engine: Engine, host: Host): Promise<Image[]> {
  const images = await Promise.all(
    [...new Set(names)].map(async (name, index) => {
      const own = resolve(host.workspace, name)
      if (name.endsWith('.tar') && existsSync(own)) return { name, archive: own }
      const platform = await localPlatformOf(name, engine, host)
      return platform === undefined ? name : { name, archive: join(host.scratch, `image-${index}.tar`), platform }
    }),
  )
  const missing = images.filter((image) => typeof image === 'string')
  if (missing.length === 0) return images.filter((image) => typeof image !== 'string')
  throw new ProblemError(
    ...missing.map((name) => ({
      message: `load-images: there is no local image or archive "${name}".`,
      fix: 'Build or pull it in an earlier step. docker/build-push-action keeps an image only with "load: true".',
    })),
  )
}

/** Not `kind load docker-image`, which cannot start before the cluster is there. */
export async function saveImages(images: readonly Image[], engine: Engine, host: Host): Promise<void> {
  for (const { name, archive, platform } of images) {
    if (!platform) continue
    const save = (...flags: string[]) => runCommand(engine.path, ['save', ...flags, '-o', archive, '--', name], host)
    // A node refuses an index whose other platforms are absent. Docker has had this flag since version 28.
    const narrowed = engine.keepsIndexes ? await save('--platform', platform) : undefined
    const result = narrowed?.code === 0 ? narrowed : await save()
    if (result.code !== 0) {
      throw new ProblemError({ message: `load-images: ${name} could not be exported.`, detail: outputTail(result) })
    }
  }
}

/** Deletes an archive that we exported, once the nodes have it. */
export async function loadImage(
  { name, archive, platform }: Image,
  cluster: { name: string; kind: string },
  host: Host,
) {
  const result = await runCommand(cluster.kind, ['load', 'image-archive', archive, '--name', cluster.name], host)
  if (result.code !== 0) {
    throw new ProblemError({
      message: `load-images: ${name} could not be loaded into the kind cluster.`,
      fix: /unknown containerd config version|failed to detect containerd snapshotter$/m.test(result.stderr)
        ? 'This kind is older than its node image: raise kind-version.'
        : undefined,
      detail: outputTail(result),
    })
  }
  host.progress(`Loaded image ${name}`, 'quiet')
  if (platform) await rm(archive, { force: true })
}
