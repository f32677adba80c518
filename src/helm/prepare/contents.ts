import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import ignore from 'ignore'
import { MANIFEST_FILES, type Manifest, parseManifest, readManifest } from '../../chart/metadata.ts'
import type { ChartFacts } from '../../model/snapshot.ts'

type ChartFile = ChartFacts['largestFiles'][number]

export interface Contents {
  manifest: Manifest
  /** The root chart's files. Helm does not store subcharts with a release. */
  files: ChartFile[]
}

export async function readFolder(folder: string): Promise<Contents> {
  const rules = await readFile(join(folder, '.helmignore'), 'utf8').catch(() => '')
  const ignored = ignore({ ignorecase: false, allowRelativePaths: true }).add(['/charts/', rules])

  async function filesUnder(prefix: string): Promise<ChartFile[]> {
    const entries = await readdir(join(folder, prefix), { withFileTypes: true }).catch(() => [])
    const found = entries.map(async (entry) => {
      const path = prefix + entry.name
      if (entry.isDirectory()) return ignored.ignores(`${path}/`) ? [] : filesUnder(`${path}/`)
      if (ignored.ignores(path)) return []
      const target = await stat(join(folder, path)).catch(() => undefined)
      return target?.isFile() ? [{ path, bytes: target.size }] : []
    })
    return (await Promise.all(found)).flat()
  }

  const [manifest, files] = await Promise.all([readManifest(folder), filesUnder('')])
  return { manifest, files }
}

/** A damaged archive gives what came before the damage. Helm says what is wrong with it. */
export async function readArchive(file: string): Promise<Contents> {
  const { list } = await import('tar')
  const files: ChartFile[] = []
  const manifests: string[] = []
  await list({
    file,
    async onEntry(entry) {
      const path = entry.path.replace(/^(?:\.\/)?[^/]*\//, '')
      if (entry.type !== 'File' || path.startsWith('charts/')) return
      files.push({ path, bytes: entry.size })
      if (MANIFEST_FILES.includes(path)) manifests.push(await entry.text())
    },
  }).catch(() => undefined)
  return { manifest: parseManifest(manifests), files }
}
