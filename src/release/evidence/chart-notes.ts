import { readChartFiles } from '../../chart/files.ts'
import type { ReleaseRecord } from '../../helm/record.ts'
import type { PreparedChart } from '../../model/chart.ts'
import { MASK } from '../../redact/json.ts'

const READS_SECRET = /\blookup\s[^}]*Secret/
const partsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? []

/**
 * The NOTES of a revision, for the redactor to go over. That knows nothing of a Secret that only `lookup` has read, so
 * where a template may have, each word that came from neither the chart nor its values is hidden.
 */
export async function chartNotesOf(record: ReleaseRecord, prepared?: Pick<PreparedChart, 'path'>) {
  const { info, chart, config, name, namespace, manifest } = record
  const notes = info.notes?.trim()
  if (!notes) return undefined
  const isText = (path: string) => /(?:^|\/)(?:templates\/|values\.yaml$)/.test(path)
  const files = prepared && (await readChartFiles(prepared.path, isText).catch(() => undefined))
  const texts = [
    ...(files?.values() ?? []),
    ...(chart?.templates ?? []).map(({ data }) => Buffer.from(data, 'base64')),
  ].map(String)
  // A record has no templates of subcharts.
  const isUnread = !files && Boolean(chart?.metadata?.dependencies?.length)
  if (!isUnread && !texts.some((text) => READS_SECRET.test(text))) return notes
  const sources = [manifest ?? '', JSON.stringify([name, namespace, chart?.metadata, chart?.values, config]), ...texts]
  const known = new Set(sources.flatMap(partsOf))
  return notes.replace(/\S+/g, (word) => (partsOf(word).every((part) => known.has(part)) ? word : MASK))
}

/** Helm prints them last. */
export function withoutNotes(output: string): string {
  return output.replace(/^NOTES:\n.*/ms, '')
}
