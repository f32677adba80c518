import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import ignore from 'ignore'

/** By path in the chart, with forward slashes. */
export type Files = ReadonlyMap<string, Buffer>

/** The files that Helm would load from a folder or an archive, with each packed subchart opened into a folder. */
export async function readChartFiles(location: string): Promise<Files> {
  return openSubcharts(statSync(location).isDirectory() ? readFolder(location) : await unpack(readFileSync(location)))
}

/** What a packed subchart's folder is called in place of `.tgz`, which Helm would take for an archive. */
export const OPENED = '-tgz'

function readFolder(root: string): Files {
  const rules = path.join(root, '.helmignore')
  const ignored = ignore({ ignorecase: false }).add(['.git/', '.helmignore', 'templates/.?*'])
  if (existsSync(rules)) ignored.add(readFileSync(rules, 'utf8'))

  const files = new Map<string, Buffer>()
  const walk = (folder: string, above: string[]) => {
    const real = realpathSync(path.join(root, folder))
    if (above.includes(real)) return
    for (const name of readdirSync(real)) {
      const stat = statSync(path.join(real, name), { throwIfNoEntry: false })
      const inChart = `${folder}${name}${stat?.isDirectory() ? '/' : ''}`
      if (ignore.isPathValid(inChart) && ignored.ignores(inChart)) continue
      if (stat?.isDirectory()) walk(inChart, [...above, real])
      else if (stat?.isFile()) files.set(inChart, readFileSync(path.join(real, name)))
    }
  }
  walk('', [])
  return files
}

async function unpack(archive: Buffer): Promise<Files> {
  const { entries } = await import('tar')
  const files = new Map<string, Buffer>()
  for await (const entry of entries(archive)) {
    const [, ...steps] = entry.path.split(/[/\\]/).filter((step) => step && step !== '.')
    // These files are written to a scratch folder, which no name may lead out of.
    if (entry.type !== 'File' || steps.length === 0 || steps.includes('..')) continue
    files.set(steps.join('/'), Buffer.from(await entry.bytes()))
  }
  return files
}

async function openSubcharts(files: Files): Promise<Files> {
  const opened = new Map<string, Buffer>()
  for (const [name, bytes] of files) {
    if (!/^(?:charts\/[^/]+\/)*charts\/[^/]+\.tgz$/.test(name)) {
      opened.set(name, bytes)
      continue
    }
    // Helm names a broken archive itself, and the rest of the chart can still be pointed into.
    const inner = await unpack(bytes).then(openSubcharts, () => [])
    for (const [innerName, innerBytes] of inner) opened.set(`${name.slice(0, -4)}${OPENED}/${innerName}`, innerBytes)
  }
  return opened
}
