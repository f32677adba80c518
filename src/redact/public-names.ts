import { isCommon } from './words.ts'

const LONGEST_NAME = 253

/** Names that anyone who can list the release's objects knows, so that hiding them protects nothing. */
export class PublicNames {
  readonly #names = new Set<string>()
  readonly #words = new Set<string>()

  /** False if it was there already. */
  add(name: string): boolean {
    if (this.#names.has(name)) return false
    this.#names.add(name)
    for (const word of name.split(/[^A-Za-z0-9]+/)) this.#words.add(word)
    return true
  }

  /** One of the names, or an address in the cluster such as `shop-db.prod.svc:5432`. */
  has(text: string): boolean {
    if (this.#names.has(text)) return true
    const [first = '', ...rest] = text
      .slice(0, LONGEST_NAME * 2)
      .replace(/^[a-z]+:\/\//, '')
      .split(/[.:/]/)
    return (
      this.#names.has(first) && rest.every((part) => this.#names.has(part) || isCommon(part) || /^\d{0,5}$/.test(part))
    )
  }

  /** Whether a stretch of text lies inside one of the names, which may go on as a pod's name does. */
  cover(text: string, start: number, end: number): boolean {
    const before = /[\w-]*$/.exec(text.slice(Math.max(0, start - 63), start))?.[0] ?? ''
    const [own = '', ...following] = (/^[\w-]*/.exec(text.slice(end, end + 63))?.[0] ?? '').split('-')
    let name = before + text.slice(start, end) + own
    for (const part of following) {
      if (this.#names.has(name)) return true
      name += `-${part}`
    }
    return this.#names.has(name)
  }

  /** Whether a piece of a secret says nothing but common words and words of the names, as `-postgres-p` does. */
  explain(piece: string): boolean {
    const words = piece.split(/[-_.:/ ]+/)
    const known = (word: string) => isCommon(word) || this.#words.has(word)
    const atEdge = (index: number) => index === 0 || index === words.length - 1
    return words.some(known) && words.every((word, index) => known(word) || (atEdge(index) && word.length <= 2))
  }
}
