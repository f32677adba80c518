import { Phrases, SHORTEST_PHRASE } from './phrases.ts'
import type { PublicNames } from './public-names.ts'
import type { Span } from './shapes.ts'

/** A value is known by so much of the text before it. */
const LEAD = 24
/** What a cut leaves of a short line is known by so many characters. */
const WINDOW = 8

export interface Placed {
  within: string
  span: Span
  /** It stands in no credential's place, and so is shown if it is a public name. */
  mayBeName: boolean
  /** It is hidden in what a cut leaves of its line, too. */
  isShort: boolean
}

type Place = readonly [from: number, to: number, mayBeName: boolean]

/** Values that are hidden where they stand in their line, however short or common they are. */
export class PlacedValues {
  readonly #names: PublicNames
  readonly #phrases = new Phrases()
  readonly #places = new Map<string, Place[]>()

  constructor(names: PublicNames) {
    this.#names = names
  }

  add({ within, span: [start, end], mayBeName, isShort }: Placed): void {
    const addStretch = (from: number, to: number) => {
      const phrase = within.slice(from, to)
      const place: Place = [Math.max(start, from) - from, Math.min(end, to) - from, mayBeName]
      const places = this.#places.get(phrase)
      if (!places) {
        this.#phrases.add(phrase)
        this.#places.set(phrase, [place])
      } else if (!places.some((known) => known.every((field, index) => field === place[index]))) places.push(place)
    }
    const from = Math.max(0, start - LEAD)
    // A value with little or nothing before it is known by what follows it.
    addStretch(from, start - from < 2 ? end + WINDOW : Math.max(end, from + WINDOW))
    if (!isShort) return
    const least = Math.min(SHORTEST_PHRASE, end - start)
    for (let at = Math.max(0, start + least - WINDOW); at <= Math.min(end - least, within.length - WINDOW); at++) {
      // The pieces of a longer value are known by themselves, and `: ` before one says no more about where it stands.
      const isLed = at < start && (end - start < WINDOW || !/^[\s:=]+$/.test(within.slice(at, start)))
      if (isLed || at + WINDOW > end) addStretch(at, at + WINDOW)
    }
  }

  find(text: string): Span[] {
    const found: Span[] = []
    this.#phrases.find(text, (start, end) => {
      for (const [from, to, mayBeName] of this.#places.get(text.slice(start, end)) ?? []) {
        const span: Span = [start + from, start + to]
        if (!mayBeName || !this.#isName(text, span)) found.push(span)
      }
      // The lead of the next value overlaps this one.
      return false
    })
    return found
  }

  /** Whether it is a name, or the start or end of one. */
  #isName(text: string, [start, end]: Span): boolean {
    const before = /[\w.:,-]*$/.exec(text.slice(Math.max(0, start - 128), start))?.[0] ?? ''
    const after = /^[\w.:,-]*/.exec(text.slice(end, end + 128))?.[0] ?? ''
    const piece = text.slice(start, end)
    const word = /[\w.-]*$/.exec(before)?.[0] + piece + /^[\w.-]*/.exec(after)?.[0]
    return [piece, word, piece + after, before + piece].some((name) => this.#names.has(name))
  }
}
