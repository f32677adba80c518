import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseAllDocuments } from 'yaml'
import { kubectl } from './cluster.ts'

/** Valid as a name, a label and a host, and of no shape that the redactor knows, so only leaving it out hides it. */
export const PLANTED = /planted[a-z]{3}/g

/** Creates the objects, status included, with a credential of its own in place of each `§`. */
export async function plant(manifest, namespace = 'default') {
  let count = 0
  const letters = (number) => [676, 26, 1].map((unit) => String.fromCharCode(97 + (Math.floor(number / unit) % 26)))
  const text = manifest.replaceAll('§', () => `planted${letters(count++).join('')}`)
  const everywhere = { labels: { plantedzza: 'plantedzzb' }, annotations: { plantedzzc: 'plantedzzd' } }
  const objects = parseAllDocuments(text).map((document) => {
    const { metadata, ...object } = document.toJS()
    const [labels, annotations] = ['labels', 'annotations'].map((key) => ({ ...everywhere[key], ...metadata[key] }))
    return { ...object, metadata: { ...metadata, labels, annotations, generateName: 'plantedzze' } }
  })
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects })
  await kubectl(['apply', '--namespace', namespace, '--filename=-'], { input })
  for (const object of objects.filter(({ status }) => status)) {
    const patch = ['--subresource=status', '--type=merge', '--patch', JSON.stringify({ status: object.status })]
    await kubectl(['patch', '--filename=-', '--namespace', namespace, ...patch], { input: JSON.stringify(object) })
  }
}

/** All that a run has published, by file. */
export function publishedBy({ stdout, stderr, reportDir }) {
  const files = readdirSync(reportDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const texts = files.map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')])
  return { log: stdout + stderr, ...Object.fromEntries(texts) }
}

/** Each match with its file and what comes before it. */
export function leaksIn(published, pattern = PLANTED) {
  const leaks = Object.entries(published).flatMap(([name, text]) =>
    Array.from(
      text.matchAll(pattern),
      ({ 0: found, index }) => `${name}: ${text.slice(Math.max(0, index - 40), index)}${found}`,
    ),
  )
  return [...new Set(leaks)]
}
