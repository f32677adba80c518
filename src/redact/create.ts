import { hash } from 'node:crypto'
import type { KubeObject } from '../model/kube.ts'
import { containersOf, referencesOf } from '../model/pod-spec.ts'
import { withoutEscapes } from './escapes.ts'
import { MASK, redactJson } from './json.ts'
import { KnownValues } from './known-values.ts'
import { PublicNames } from './public-names.ts'
import type { Redactor } from './redactor.ts'
import { secretNamesIn } from './secret-names.ts'
import { inLines } from './settings.ts'
import { type Span, secretShapes } from './shapes.ts'
import { entriesOf, type Found, inObject, inValues, withParts } from './sources.ts'
import { SecretVariables } from './variables.ts'

/** A mask can make a short secret beside it stand alone, so a text that changed is looked at again. */
const MOST_PASSES = 8

/** Line breaks and indentation stay, so that line numbers still hold. */
function masked(text: string, spans: Span[]): string {
  let result = ''
  let done = 0
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (end <= done) continue
    const hidden = text.slice(Math.max(start, done), end).replace(/\S[^\r\n]*/g, MASK)
    const continues = done > 0 && start <= done && hidden.startsWith(MASK)
    result += continues ? hidden.slice(MASK.length) : text.slice(done, Math.max(start, done)) + hidden
    done = end
  }
  return result + text.slice(done)
}

/** The Secrets, keys and images that an object names. `secret: shop-tls` in values is such a name, though it sounds secret. */
function namesIn(object: KubeObject): string[] {
  if (object.kind === 'Secret')
    return [...entriesOf(object, 'data'), ...entriesOf(object, 'stringData')].map(([key]) => key)
  const images = containersOf(object).map(({ container }) => container.image ?? '')
  return referencesOf(object)
    .flatMap(({ name, keys }) => [name, ...keys.map(({ key }) => key)])
    .filter((name) => typeof name === 'string' && /^[a-z0-9.-]+$|^[A-Za-z_.-]+$/.test(name))
    .concat(
      images,
      secretNamesIn(object).map(({ name }) => name),
    )
}

/** `onSecret` hears of each value that is distinctive enough for a tool that hides it wherever it occurs. */
export function createRedactor({ onSecret }: { onSecret?(value: string): void } = {}): Redactor {
  const names = new PublicNames()
  const known = new KnownValues(names)
  const variables = new SecretVariables()
  const learnt = new Set<string>()
  /** Whether each is a credential for sure. */
  const values = new Map<string, boolean>()
  /** A chart's defaults are given again at each step. */
  const walked = new WeakSet<object>()
  let revision = 0

  function learn(all: Iterable<Found>): void {
    for (const found of all) {
      const key = 'bytes' in found ? `bytes ${hash('sha256', found.bytes)}` : hash('sha256', JSON.stringify(found))
      if (learnt.has(key)) continue
      learnt.add(key)
      revision++
      keep(found)
    }
  }

  function keep(found: Found): void {
    // A file is remembered whole, which costs far less than remembering each of its pieces.
    if ('file' in found) for (const piece of inLines(found.file, found.key)) keep(piece)
    else if ('bytes' in found) known.addBytes(found.bytes)
    else if ('line' in found) known.addLine(found.line)
    else if ('escaped' in found) known.addEscapedLine(found.escaped)
    else if ('within' in found) known.addPlaced(found)
    else if ('locator' in found) names.addLocator(found.locator)
    else if ('clear' in found) names.addClear(found.clear)
    else if (found.settings) known.addEncodings(found.value)
    else keepValue(found.value, found.sure)
  }

  function keepValue(value: string, sure: boolean): void {
    if (values.has(value) && (values.get(value) || !sure)) return
    values.set(value, sure)
    // A mask cannot be taken back, and a locator may yet turn out to be a name.
    if (known.add(value, sure) && !names.has(value) && !names.isLocator(value)) onSecret?.(value)
  }

  function allow(more: Iterable<string>): void {
    for (const name of more) if (typeof name === 'string' && names.add(name)) revision++
  }

  function hide(original: string): string {
    let current = original
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const before = current
      const shaped = [...secretShapes(before)].filter((span) => !names.has(before.slice(...span)))
      current = masked(before, shaped.concat(known.find(before)))
      if (current === before) break
    }
    return current
  }

  function text(original: string): string {
    const hidden = hide(original)
    // A colour code in the middle of a secret hides it from the search, and not from the reader.
    const bare = withoutEscapes(original)
    if (bare === original) return hidden
    const bareHidden = hide(bare)
    return bareHidden === bare ? hidden : bareHidden
  }

  return {
    add: (value) => learn(withParts(value, true)),
    learnObject(object) {
      allow(namesIn(object))
      learn(inObject(object))
      learn(variables.learn(object))
    },
    learnName: (name) => learn([{ clear: name }]),
    learnValues(values) {
      if (walked.has(Object(values))) return
      walked.add(Object(values))
      learn(inValues(values))
    },
    allow,
    text,
    json: <Value>(value: Value) => redactJson(value, text, (name) => names.has(name)) as Value,
    get revision() {
      return revision
    },
  }
}
