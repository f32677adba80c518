import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { pastLimit } from '../model/limits.ts'

/** A file's bytes. One that is too large is not read at all, and a pipe only as far as the limit. */
export function readLimited(path: string, limit: number): Buffer {
  const file = openSync(path, 'r')
  try {
    const stat = fstatSync(file)
    const tooLarge = new Error(`it ${pastLimit('bytes', { bytes: limit })}`)
    if (stat.size > limit) throw tooLarge
    const bytes = Buffer.allocUnsafe((stat.isFile() && stat.size ? stat.size : limit) + 1)
    let length = 0
    for (let more = 1; more > 0 && length < bytes.length; length += more) {
      more = readSync(file, bytes, length, bytes.length - length, null)
    }
    if (length > limit) throw tooLarge
    return bytes.subarray(0, length)
  } finally {
    closeSync(file)
  }
}

/** A stream's bytes. Undefined past the limit, since an error would have a download tried again. */
export async function readAtMost(stream: AsyncIterable<Uint8Array>, limit: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = []
  let length = 0
  for await (const chunk of stream) {
    length += chunk.length
    if (length > limit) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
