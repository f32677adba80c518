import { readFileSync } from 'node:fs'

/** A text file as it reads in an editor, whatever its byte order mark, encoding and line ends. */
export function readText(path: string): string {
  return decodeText(readFileSync(path))
}

export function decodeText(bytes: Uint8Array): string {
  return cleanText(new TextDecoder(encodingOf(bytes)).decode(bytes))
}

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n')
}

/** Helm 4 cannot read values in UTF-16, which is what `>` writes in Windows PowerShell. */
export function isUtf16(bytes: Uint8Array): boolean {
  return encodingOf(bytes) !== 'utf-8'
}

/** Without a byte order mark, UTF-16 shows in the zero byte of its first character, as YAML's own rule has it. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return 'utf-8'
}
