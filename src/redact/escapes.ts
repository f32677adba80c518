// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const SEQUENCE = /(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\x1b[()][0-Z]/g

/** Without colours, cursor moves, titles and links. */
export function withoutEscapes(text: string): string {
  return text.replace(SEQUENCE, '')
}
