import { readFileSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** UTF-8, or UTF-16 where a byte order mark says so. The mark is dropped, and the line ends stay. */
export function decodeBytes(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8')
}

/** A text file as it reads in an editor, whatever its byte order mark, encoding and line ends. */
export function readText(path: string): string {
  return decodeText(readFileSync(path))
}

export function decodeText(bytes: Uint8Array): string {
  return cleanText(decodeBytes(bytes))
}

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n')
}
