/** No phrase is shorter than this: a text is searched by the hash of so many characters. */
export const SHORTEST_PHRASE = 4

function hashAt(text: string, index: number): number {
  let hash = 0
  for (let offset = 0; offset < SHORTEST_PHRASE; offset++)
    hash = (hash * 131 + text.charCodeAt(index + offset)) & 0x3fffffff
  return hash
}

/** A growing set of short strings. Finding all of them in a text takes one pass, however many there are. */
export class Phrases {
  readonly #phrases = new Set<string>()
  /** By the hash of a phrase's start; longest first. */
  readonly #lengths = new Map<number, number[]>()

  add(phrase: string): void {
    if (phrase.length < SHORTEST_PHRASE) return
    const { size } = this.#phrases
    if (this.#phrases.add(phrase).size === size) return
    const hash = hashAt(phrase, 0)
    const lengths = this.#lengths.get(hash)
    if (!lengths) this.#lengths.set(hash, [phrase.length])
    else if (!lengths.includes(phrase.length))
      lengths.splice(lengths.findLastIndex((length) => length > phrase.length) + 1, 0, phrase.length)
  }

  /** The stretches covered by phrases that `accept` takes. Those that overlap or touch are joined. */
  find(text: string, accept: (start: number, end: number) => boolean = () => true): [number, number][] {
    const found: [number, number][] = []
    if (this.#phrases.size === 0) return found
    for (let start = 0; start + SHORTEST_PHRASE <= text.length; start++) {
      const lengths = this.#lengths.get(hashAt(text, start))
      if (!lengths) continue
      const last = found.at(-1)
      for (const length of lengths) {
        const end = start + length
        if (last && end <= last[1]) break
        if (end > text.length || !this.#phrases.has(text.slice(start, end)) || !accept(start, end)) continue
        if (last && start <= last[1]) last[1] = end
        else found.push([start, end])
        break
      }
    }
    return found
  }
}
