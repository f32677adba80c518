import { base64Cores, escapedForms, inJson } from './forms.ts'
import { Phrases, SHORTEST_PHRASE } from './phrases.ts'
import { type Placed, PlacedValues } from './placed-values.ts'
import type { PublicNames } from './public-names.ts'
import type { Span } from './shapes.ts'
import { isAddress, isCommon, looksGenerated } from './words.ts'

/** So much of a password, left by a cut or a line wrap, is hidden too. */
const FRAGMENT = 8
/** Longer values are looked for in pieces, which bounds the work at each place in a text. */
const PIECE = 128
/** A value and the text before it are no longer than a piece. */
const LONGEST_PLACED = 100
/** A line of wrapped base64, of 64 characters or more, always holds one whole piece. */
const BASE64_PIECE = 32

/** Beyond this a value is a bundle or an archive. It is known by samples, so that memory does not grow with its forms. */
const BULKY = 16_384

const WORD_CHARACTER = /[A-Za-z0-9]/
const BASE64_CHARACTER = /[A-Za-z0-9+/]/
const ELLIPSIS = /\.\.\.|…/

function addPieces(phrases: Phrases, text: string, length: number, step: number): void {
  for (let start = 0; start + length < text.length; start += step) phrases.add(text.slice(start, start + length))
  phrases.add(text.slice(-length))
}

function standsAlone(text: string, start: number, end: number): boolean {
  const afterEscape = /(?:\\[nrt]|%[0-9A-F]{2})$/.test(text.slice(Math.max(0, start - 3), start))
  return (afterEscape || !WORD_CHARACTER.test(text.charAt(start - 1))) && !WORD_CHARACTER.test(text.charAt(end))
}

/** The values that were learnt, and where any form of them stands in a text. */
export class KnownValues {
  readonly #names: PublicNames
  /** Values that could be part of an innocent word. */
  readonly #words = new Phrases()
  readonly #wholes = new Phrases()
  readonly #fragments = new Phrases()
  readonly #encoded = new Phrases()
  readonly #placed: PlacedValues
  /** A value of a file comes twice in a row: in its place, and by itself. */
  #lastCut = ''

  constructor(names: PublicNames) {
    this.#names = names
    this.#placed = new PlacedValues(names)
  }

  /**
   * `sure`: it is a credential, and not just something kept in a Secret, as user names and ports are.
   * Returns whether it is so distinctive that it can be hidden wherever it occurs.
   */
  add(value: string, sure: boolean): boolean {
    this.addBytes(Buffer.from(value))
    if (sure) this.#names.withhold(value)
    return this.#addText(value, sure)
  }

  /** A text whose settings are learnt one by one. They are not found in its encoded forms. */
  addEncodings(value: string): void {
    this.addBytes(Buffer.from(value))
    for (const form of escapedForms(value))
      if (form !== value && form.length >= FRAGMENT) addPieces(this.#wholes, form, PIECE, PIECE)
  }

  addEscapedLine(line: string): void {
    for (const form of line.length < BASE64_PIECE ? escapedForms(line) : [inJson(line)])
      if (form !== line && form.length >= FRAGMENT) addPieces(this.#wholes, form, PIECE, PIECE)
  }

  addPlaced(placed: Placed): void {
    const value = placed.within.slice(...placed.span)
    if (value.length > LONGEST_PLACED) addPieces(this.#wholes, value, PIECE, PIECE)
    else this.#placed.add(placed)
    if (placed.isShort && value.length >= FRAGMENT) this.#addFragments(value)
  }

  #addFragments(text: string): void {
    if (text !== this.#lastCut) addPieces(this.#fragments, text, FRAGMENT, 1)
    this.#lastCut = text
  }

  #addText(value: string, sure: boolean): boolean {
    if (isCommon(value) || /^[\d.]{0,5}$|^\*+$/.test(value)) return false
    if (value.length < FRAGMENT || /^(?:[A-Za-z][a-z]{0,11}|\d{0,11})$/.test(value)) {
      if (sure || value.length >= FRAGMENT || looksGenerated(value)) {
        for (const form of escapedForms(value)) this.#words.add(form)
      }
      return false
    }
    const opaque = !isAddress(value) && !/\n|^[{[<]["{\s?]/.test(value) && (sure || value.split(/\s/, 5).length < 5)
    for (const form of value.length > BULKY ? [value, inJson(value)] : escapedForms(value)) {
      addPieces(this.#wholes, form, PIECE, PIECE)
      if (opaque && form.length <= PIECE) this.#addFragments(form)
    }
    if (opaque && value.length > PIECE) addPieces(this.#encoded, value, BASE64_PIECE, BASE64_PIECE)
    return opaque && (looksGenerated(value) || (sure && !/^[a-z-]+$/.test(value)))
  }

  /** One line of a value that is itself known, and whose encodings therefore are. */
  addLine(line: string): void {
    if (/^[A-Za-z0-9+/]{40,}=*$/.test(line)) addPieces(this.#encoded, line, BASE64_PIECE / 2, BASE64_PIECE / 2)
    else if (line.length < BASE64_PIECE) this.#addText(line, false)
    else for (const form of [line, inJson(line)]) addPieces(this.#wholes, form, PIECE, PIECE)
  }

  addBytes(bytes: Buffer): void {
    if (bytes.length < SHORTEST_PHRASE) return
    if (bytes.length < 7) {
      for (const ending of ['', '\n']) this.#words.add(Buffer.concat([bytes, Buffer.from(ending)]).toString('base64'))
    }
    for (const core of base64Cores(bytes)) {
      if (core.length > PIECE) addPieces(this.#encoded, core, BASE64_PIECE, bytes.length > BULKY ? 1024 : BASE64_PIECE)
      // The last line of wrapped base64 may be of any length.
      const finely = core.length > PIECE ? core.slice(-2 * BASE64_PIECE) : core
      if (finely.length >= FRAGMENT - 1) addPieces(this.#encoded, finely, FRAGMENT, FRAGMENT / 2)
    }
  }

  find(text: string): Span[] {
    const names = this.#names
    return [
      ...this.#words.find(text, (start, end) => standsAlone(text, start, end) && !names.has(text.slice(start, end))),
      ...this.#wholes.find(text, (start, end) => !names.has(text.slice(start, end))),
      ...this.#fragments.find(text).filter(([start, end]) => this.#tells(text, start, end)),
      ...this.#findEncoded(text),
      ...this.#placed.find(text),
    ]
  }

  /** Passwords are often made of words, and those words also occur by themselves. */
  #tells(text: string, start: number, end: number): boolean {
    const piece = text.slice(start, end)
    if (this.#names.has(piece) || this.#names.explain(piece)) return false
    const besideCut =
      ELLIPSIS.test(text.slice(Math.max(0, start - 3), start)) || ELLIPSIS.test(text.slice(end, end + 3))
    return besideCut || !/^[-_. ]?[A-Za-z][a-z]{0,10}[-_. ]?$/.test(piece)
  }

  /** The characters on either side hold some bits of the value too, so the whole run of base64 goes. */
  #findEncoded(text: string): Span[] {
    let reached = 0
    return this.#encoded.find(text).map(([from, to]) => {
      let [start, end] = [from, Math.max(to, reached)]
      while (start > reached && BASE64_CHARACTER.test(text.charAt(start - 1))) start--
      while (BASE64_CHARACTER.test(text.charAt(end))) end++
      reached = end
      while (end < reached + 2 && text.charAt(end) === '=') end++
      return [start, end]
    })
  }
}
