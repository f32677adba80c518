import { isCommon } from './words.ts'

const LONGEST_NAME = 253
const MOST_WORDS = 12

/** Names that anyone who can list the release's objects knows, so that hiding them protects nothing. */
export class PublicNames {
  readonly #names = new Set<string>()
  /** Each word of each name, and each run of words. */
  readonly #parts = new Set<string>()

  readonly #withheld = new Set<string>()

  /** A password stays one even if a chart puts it into a name by mistake. */
  withhold(password: string): void {
    this.#withheld.add(password)
  }

  /** False if it was there already. */
  add(name: string): boolean {
    if (this.#names.has(name)) return false
    this.#names.add(name)
    const words = [...name.matchAll(/[A-Za-z0-9]+/g)].slice(0, MOST_WORDS)
    for (const [position, first] of words.entries()) {
      for (const last of words.slice(position)) this.#parts.add(name.slice(first.index, last.index + last[0].length))
    }
    return true
  }

  /**
   * One of the names, an address in the cluster such as `shop-db.prod.svc:5432`, or whole words of a name: a mask in
   * the middle of a name would give away what it hides.
   */
  has(text: string): boolean {
    if (this.#withheld.has(text)) return false
    if (this.#names.has(text) || this.#parts.has(text)) return true
    const [first = '', ...rest] = text
      .slice(0, LONGEST_NAME * 2)
      .replace(/^[a-z]+:\/\//, '')
      .split(/[.:/]/)
    return (
      this.#names.has(first) && rest.every((part) => this.#names.has(part) || isCommon(part) || /^\d{0,5}$/.test(part))
    )
  }

  /** Whether a piece of a secret says nothing but common words and words of the names, as `-postgres-p` does. */
  explain(piece: string): boolean {
    const words = piece.split(/[-_.:/ ]+/)
    const known = (word: string) => isCommon(word) || this.#parts.has(word)
    const atEdge = (index: number) => index === 0 || index === words.length - 1
    return words.some(known) && words.every((word, index) => known(word) || (atEdge(index) && word.length <= 2))
  }
}
