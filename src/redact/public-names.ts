import { isSlip, nearMiss } from '../model/near-miss.ts'
import { isCommon, looksGenerated } from './words.ts'

const LONGEST_NAME = 253
const MOST_WORDS = 12
/** A file may give any number of names, and each is compared with each locator in a text. */
const MOST_COMPARED = 500

/** Of one address or a list of them, without their ports. */
const hostsIn = (text: string) => text.split(/["']?, ?["']?/).map((host) => host.replace(/:\d{1,5}$/, ''))

/** A near miss may be a name and as much again, which has to be a word of its own and not a password. */
function isNearly(label: string, name: string): boolean {
  if (label === name || isSlip(label, name)) return true
  const isParted = label.length <= name.length + 2 || /^[a-z]*[-_][a-z]*$/.test(label.replace(name, ''))
  return isParted && !looksGenerated(label) && nearMiss(label, [name]) !== undefined
}

/** Names that anyone who can list the release's objects knows, so that hiding them protects nothing. */
export class PublicNames {
  readonly #names = new Set<string>()
  /** Each word of each name, and each run of words. */
  readonly #parts = new Set<string>()

  readonly #credentials = new Set<string>()
  /** Names that make a locator public, and nothing else: other people's Services, a database named in a plain variable. */
  readonly #clear = new Set<string>()
  /** The hosts, users and databases that Secrets hold. */
  readonly #locators = new Set<string>()
  readonly #named = new Map<string, boolean>()

  withhold(credential: string): void {
    this.#credentials.add(credential)
    if (this.#named.size > 0) this.#named.clear()
  }

  addClear(name: string): void {
    if (name.length <= LONGEST_NAME) this.#clear.add(name)
    this.#named.clear()
  }

  addLocator(locator: string): void {
    if (locator.length > 2 * LONGEST_NAME) return
    this.#locators.add(locator)
    if (!/[^\w.-]/.test(locator)) return
    // A program names one host of a list, and names it without its port.
    for (const part of [...locator.split(/[^\w.:-]+/), ...locator.split(/[^\w.-]+/)]) this.#locators.add(part)
  }

  isLocator(text: string): boolean {
    return this.#locators.has(text) && !this.#credentials.has(text)
  }

  /** False if it was there already. */
  add(name: string): boolean {
    if (this.#names.has(name)) return false
    this.#names.add(name)
    this.#named.clear()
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
    // A password stays one even if a chart puts it into a name by mistake.
    if (this.#credentials.has(text) && text.length >= 12 && looksGenerated(text)) return false
    if (this.#names.has(text) || this.#parts.has(text)) return true
    if (this.#isNamedLocator(text) || this.#isNamedLocator(text.replace(/^[:,/]|[:,/]$/g, ''))) return true
    const [first = '', ...rest] = text
      .slice(0, LONGEST_NAME * 2)
      .replace(/^[a-z]+:\/\//, '')
      .split(/[.:/]/)
    return (
      this.#names.has(first) && rest.every((part) => this.#names.has(part) || isCommon(part) || /^\d{0,5}$/.test(part))
    )
  }

  /** A locator that says no more than a name in the cluster does, but for the slip that the reader is looking for. */
  #isNamedLocator(text: string): boolean {
    if (!this.isLocator(text)) return false
    const named = this.#named.get(text) ?? hostsIn(text).every((host) => this.#isNamed(host))
    this.#named.set(text, named)
    return named
  }

  #isNamed(host: string): boolean {
    if (this.#credentials.has(host) || !/^[\w.-]+$/.test(host)) return false
    if (host === '127.0.0.1' || host === '0.0.0.0') return true
    if (this.#clear.has(host)) return true
    const names = [...this.#names, ...this.#clear.values().take(MOST_COMPARED)].filter(
      (name) => !this.#credentials.has(name),
    )
    const isNear = (label: string) => names.some((name) => isNearly(label, name))
    const isKnown = (word: string) => isCommon(word) || this.#parts.has(word) || this.#clear.has(word)
    const isMadeOfNames = (label: string) => {
      const words = label.split(/[-_]/)
      const others = words.filter((word) => !isKnown(word))
      return others.length === 0 || (others.length < words.length && others.join('-').length <= 2)
    }
    // What stands between a Service's name and `.svc` is a namespace.
    const labels = host.replace(/\.[a-z0-9-]+\.svc(?:\.cluster\.local)?$/, '').split('.')
    return isNear(host) || labels.every((label) => isMadeOfNames(label) || isNear(label))
  }

  /** Whether a piece of a secret says nothing but common words and words of the names, as `-postgres-p` does. */
  explain(piece: string): boolean {
    const words = piece.split(/[-_.:/ ]+/)
    const known = (word: string) => isCommon(word) || this.#parts.has(word)
    const atEdge = (index: number) => index === 0 || index === words.length - 1
    return words.some(known) && words.every((word, index) => known(word) || (atEdge(index) && word.length <= 2))
  }
}
