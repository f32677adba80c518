import type { ReleaseRecord } from '../helm/record.ts'
import { MASK } from '../redact/json.ts'

const READS_SECRET = /\blookup\s[^}]*Secret/
const CALLS_FOR_SECRET = /\b(?:include|template) "[^"]*(?:secret|password|lookup)/i
const partsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? []

/**
 * The NOTES of a revision, for the redactor to go over. That knows nothing of a Secret that only `lookup` has read, so
 * where a template may have, each word that came from neither the chart nor its values is hidden.
 */
export function chartNotesOf({ info, chart, config, name, namespace, manifest }: ReleaseRecord): string | undefined {
  const notes = info.notes?.trim()
  if (!notes) return undefined
  const templates = (chart?.templates ?? []).map((it) => ({ ...it, text: Buffer.from(it.data, 'base64').toString() }))
  const mayQuoteSecret = templates.some(
    ({ name, text }) => READS_SECRET.test(text) || (name.endsWith('NOTES.txt') && CALLS_FOR_SECRET.test(text)),
  )
  if (!mayQuoteSecret) return notes
  const sources = [manifest, JSON.stringify([name, namespace, chart?.metadata, chart?.values, config])]
  const known = new Set([...sources, ...templates.map(({ text }) => text)].flatMap((text) => partsOf(text ?? '')))
  return notes.replace(/\S+/g, (word) => (partsOf(word).every((part) => known.has(part)) ? word : MASK))
}

/** Helm prints them last. */
export function withoutNotes(output: string): string {
  return output.replace(/^NOTES:\n.*/ms, '')
}
