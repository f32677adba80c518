import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib'
import type { Snapshot } from '../../src/model/snapshot.ts'

const FOLDER = join(import.meta.dirname, '../recordings')
const SUFFIX = '.json.br'

/** A run on a real cluster. Each distinct part is stored once, since a snapshot differs little from the one before. */
interface Packed {
  parts: unknown[]
  /** The snapshots, with an index into `parts` for each field or item. */
  moments: Record<string, number | number[]>[]
}

export function recordingNames(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith(SUFFIX))
    .map((name) => name.slice(0, -SUFFIX.length))
}

export function writeRecording(name: string, snapshots: readonly Snapshot[]): void {
  const indexes = new Map<string, number>()
  const indexOf = (part: unknown) => {
    const text = JSON.stringify(part)
    if (!indexes.has(text)) indexes.set(text, indexes.size)
    return indexes.get(text)
  }
  const packed = snapshots.map((snapshot) =>
    Object.fromEntries(
      Object.entries(snapshot).map(([field, value]) => [
        field,
        Array.isArray(value) ? value.map(indexOf) : indexOf(value),
      ]),
    ),
  )
  const text = `{"parts":[${[...indexes.keys()].join(',')}],"moments":${JSON.stringify(packed)}}`
  writeFileSync(join(FOLDER, `${name}${SUFFIX}`), brotliCompressSync(text))
}

/** Oldest first, and the last has the run's `ending`. Snapshots share their parts, so clone one before changing it. */
export function readRecording(name: string): Snapshot[] {
  const { parts, moments: snapshots }: Packed = JSON.parse(
    brotliDecompressSync(readFileSync(join(FOLDER, `${name}${SUFFIX}`))).toString(),
  )
  const unpack = (index: number | number[]) => (Array.isArray(index) ? index.map((at) => parts[at]) : parts[index])
  return snapshots.map(
    (snapshot) =>
      Object.fromEntries(
        Object.entries(snapshot).map(([field, index]) => [field, unpack(index)]),
      ) as unknown as Snapshot,
  )
}

/** A copy of a recording's last snapshot, to be changed freely. */
export function lastSnapshot(name: string): Snapshot {
  return structuredClone(readRecording(name).at(-1) as Snapshot)
}

/** The snapshot as it was just before the run ended. */
export function unended(snapshot: Snapshot): Snapshot {
  return { ...snapshot, ending: undefined }
}
