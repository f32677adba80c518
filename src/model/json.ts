import { JSON_LIMITS, pastLimit } from './limits.ts'

/** Goes through the JSON value at the start of a text without building it. It ends at a comma outside its brackets, or in a stream with its last bracket. */
export function measureJson(text: string, isStream = false): { end: number; depth: number; nodes: number } {
  let [open, depth, nodes, inString] = [0, 0, 1, false]
  for (let at = 0; at < text.length; at++) {
    const character = text[at]
    if (inString) {
      if (character === '\\') at++
      inString = character !== '"'
    } else if (character === '"') inString = true
    else if (character === ']' || character === '}') {
      if (--open === 0 && isStream) return { end: at + 1, depth, nodes }
    } else if (character === ',' && open === 0 && !isStream) return { end: at, depth, nodes }
    else if (character === ',' || character === ':') nodes++
    else if (character === '[' || character === '{') {
      depth = Math.max(depth, ++open)
      nodes++
    }
  }
  return { end: text.length, depth, nodes }
}

/** Why a JSON text is too much to parse, worded to follow its name. */
export function jsonExcess(text: string): string | undefined {
  const { depth, nodes } = measureJson(text)
  if (depth > JSON_LIMITS.depth) return pastLimit('depth', JSON_LIMITS)
  return nodes > JSON_LIMITS.nodes ? pastLimit('nodes', JSON_LIMITS) : undefined
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
