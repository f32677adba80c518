import { createReadStream, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { entries } from 'tar'
import { CHART_LIMITS, inMib, pastLimit, YAML_LIMITS } from '../model/limits.ts'
import { ProblemError } from '../model/problem.ts'
import type { ChartFacts } from '../model/snapshot.ts'
import { decodeText } from '../system/text.ts'
import { limitFault } from '../system/yaml/documents.ts'
import { readHelmignore } from './helmignore.ts'
import { type ChartMetadata, parseMetadata } from './metadata.ts'

/** By path in the chart, with forward slashes. */
export type Files = ReadonlyMap<string, Buffer>

/** What a packed subchart's folder is called in place of `.tgz`, which Helm would take for an archive. */
export const OPENED = '-tgz'

/** One from an archive can be read only until the next is asked for. */
interface FoundFile {
  path: string
  bytes: number
  read(): Promise<Buffer>
  stream(): AsyncIterable<Uint8Array>
}

const PACKED_SUBCHART = /^(?:charts\/[^/._][^/]*\/)*charts\/[^/._][^/]*\.tgz$/
const TAR_HEADER_BYTES = 512
const LARGEST_FILES = 5
const PARSED_FILE = /^(?:charts\/[^/]+\/)*(?:Chart|requirements|values)\.yaml$/

/**
 * The files that Helm would load from a folder or an archive, with each packed subchart opened into a folder. Past
 * `CHART_LIMITS` it throws a `ProblemError`.
 */
export async function readChartFiles(location: string, wanted = (_path: string) => true): Promise<Files> {
  const files = new Map<string, Buffer>()
  for await (const file of walkChart(location)) if (wanted(file.path)) files.set(file.path, await file.read())
  return files
}

/** Goes through every archive of the chart without keeping it, and so refuses one past the limits in little memory. */
export async function inspectChart(location: string): Promise<ChartMetadata & Pick<ChartFacts, 'largestFiles'>> {
  const metadata = new Map<string, Buffer>()
  const sizes: ChartFacts['largestFiles'] = []
  for await (const { path, bytes, read } of walkChart(location)) {
    if (PARSED_FILE.test(path)) {
      const content = bytes > YAML_LIMITS.bytes ? undefined : await read()
      const fault = content && limitFault(decodeText(content))
      if (!content || fault) {
        const file = `${path.replaceAll(`${OPENED}/`, '.tgz/')} of the chart ${basename(location)}`
        throw new ProblemError({ message: `The ${file} ${fault?.reason ?? pastLimit('bytes')}.` })
      }
      if (/^(?:Chart|requirements)\.yaml$/.test(path)) metadata.set(path, content)
    }
    // Helm does not store subcharts with a release.
    if (!path.startsWith('charts/')) sizes.push({ path, bytes })
  }
  const largestFiles = sizes.sort((a, b) => b.bytes - a.bytes).slice(0, LARGEST_FILES)
  return { ...parseMetadata((name) => metadata.get(name)), largestFiles }
}

/** `base` has what the chart's own files do not say. */
export async function readChartFacts(
  location: string,
  base: Pick<ChartFacts, 'name' | 'display'>,
): Promise<ChartFacts> {
  const { name = base.name, version, largestFiles, ...metadata } = await inspectChart(location)
  const dependencies = metadata.dependencies.map(({ name, alias, version, repository }) => {
    return { name, alias, version, repository }
  })
  return { name, version, display: base.display, dependencies, largestFiles }
}

type Count = (path: string, bytes: number) => void

async function* walkChart(location: string): AsyncGenerator<FoundFile> {
  const refusal = (excess: string) =>
    new ProblemError({
      message: `The chart ${basename(location)} is too large to read: ${excess}.`,
      fix: 'List what the templates do not need in .helmignore, and package the chart again.',
    })
  const { bytes: most, fileBytes, nestedArchives } = CHART_LIMITS
  let total = 0
  const count: Count = (path, bytes) => {
    total += TAR_HEADER_BYTES + bytes
    if (bytes > fileBytes) throw refusal(`${path} is over the limit of ${inMib(fileBytes)} for a file`)
    if (total > most) throw refusal(`it unpacks to more than the limit of ${inMib(most)}`)
  }
  async function* open(
    files: Iterable<FoundFile> | AsyncIterable<FoundFile>,
    depth: number,
  ): AsyncGenerator<FoundFile> {
    if (depth > nestedArchives) throw refusal(`its archives nest deeper than the limit of ${nestedArchives}`)
    for await (const file of files) {
      if (!PACKED_SUBCHART.test(file.path)) yield file
      else yield* open(walkArchive(file.stream(), file.path.replace(/\.tgz$/, `${OPENED}/`), count), depth + 1)
    }
  }
  const isFolder = statSync(location).isDirectory()
  yield* open(isFolder ? walkFolder(location, count) : walkArchive(createReadStream(location), '', count), 0)
}

/** A file on disk costs nothing until it is read, so only then does it count. */
function* walkFolder(root: string, count: Count): Generator<FoundFile> {
  const ignores = readHelmignore(root)
  function* walk(folder: string, above: string[]): Generator<FoundFile> {
    const real = realpathSync(join(root, folder))
    if (above.includes(real)) return
    for (const name of readdirSync(real)) {
      const [path, disk] = [folder + name, join(real, name)]
      const stat = name === '.git' ? undefined : statSync(disk, { throwIfNoEntry: false })
      // In a copy, the rules would reach into the subcharts that were opened.
      if (!stat || path === '.helmignore' || ignores(path, stat.isDirectory())) continue
      const read = async () => {
        count(path, stat.size)
        return readFileSync(disk)
      }
      if (stat.isDirectory()) yield* walk(`${path}/`, [...above, real])
      else if (stat.isFile()) yield { path, bytes: stat.size, read, stream: () => createReadStream(disk) }
    }
  }
  yield* walk('', [])
}

/** A damaged archive gives what came before the damage. Helm says what is wrong with it. */
async function* walkArchive(input: AsyncIterable<Uint8Array>, prefix: string, count: Count): AsyncGenerator<FoundFile> {
  try {
    // The limits are on size. A small chart with a file of padding passes any ratio, and Helm takes it.
    for await (const entry of entries(input, { maxDecompressionRatio: Number.POSITIVE_INFINITY })) {
      const [, ...steps] = entry.path.split(/[/\\]/).filter((step) => step && step !== '.')
      const path = prefix + steps.join('/')
      count(path.replaceAll(`${OPENED}/`, '.tgz/'), entry.size)
      if (entry.type !== 'File' || steps.length === 0 || steps.includes('..')) continue
      const read = async () => Buffer.from(await entry.arrayBuffer().catch(() => new ArrayBuffer(0)))
      yield { path, bytes: entry.size, read, stream: () => entry.body }
    }
  } catch (error) {
    if (error instanceof ProblemError) throw error
  }
}
