import type { Container, KubeObject } from '../model/kube.ts'
import { containersOf } from '../model/pod-spec.ts'
import { secrecyOf } from './names.ts'
import { SHORTEST_PHRASE } from './phrases.ts'
import { secretShapes } from './shapes.ts'
import { type Found, secretEntriesOf, withParts } from './sources.ts'
import { isCommon } from './words.ts'

/** A longer value is hidden wherever it stands, whatever it is used for. */
const LONGEST = 256
/** `$(NAME)` for the kubelet, `${NAME}` and `$NAME` for a shell, with the letters that touch it. */
const REFERENCE = /(?<![A-Za-z0-9])([A-Za-z0-9]{0,32})\$(?:[({](\w{1,128})[)}]([A-Za-z0-9]{0,32})|(\w{1,128}))/g
/** Takes a variable's place, to ask whether a password would be expected there. */
const STAND_IN = 'q7Zq7Zq7Zq7Z'

/** What a container does with a key of a Secret. */
interface Use {
  credential: boolean
  before: string
  after: string
}

// A rendered object has not passed the API server, so any field may be null or of any type.
const listed = <Item>(list: Item[] | undefined) => (Array.isArray(list) ? list.filter(Boolean) : [])
const textOf = (field: unknown) => (typeof field === 'object' ? '' : String(field ?? ''))

/** By the name of the variable. Nothing is expanded, so the work grows with the text and not with what it stands for. */
function usesOfVariables(texts: string[], isSecret: (variable: string) => boolean): [string, Use][] {
  const uses = new Map<string, [string, Use]>()
  const credentials = new Map<string, boolean>()
  for (const text of texts) {
    for (const { 0: whole, 1: before = '', 2: braced, 3: after = '', 4: bare, index } of text.matchAll(REFERENCE)) {
      const variable = braced ?? bare ?? ''
      if (!isSecret(variable)) continue
      const lead = text.slice(Math.max(0, index - 80), index) + before
      const filled = lead + STAND_IN + after + text.slice(index + whole.length, index + whole.length + 80)
      const credential =
        credentials.get(filled) ??
        secretShapes(filled).some(([start, end]) => start <= lead.length && end > lead.length)
      credentials.set(filled, credential)
      if (credential || before || after)
        uses.set([variable, credential, before, after].join(), [variable, { credential, before, after }])
    }
  }
  return [...uses.values()]
}

/** By `secret/key`. */
function* usesIn(container: Container): Generator<[string, Use]> {
  const env = listed(container.env)
  const keys = new Map<string, string>()
  for (const { name, valueFrom } of env) {
    const ref = valueFrom?.secretKeyRef
    if (!ref) continue
    const key = `${textOf(ref.name)}/${textOf(ref.key)}`
    keys.set(textOf(name), key)
    if (secrecyOf(textOf(name)) === 'sure') yield [key, { credential: true, before: '', after: '' }]
  }
  const wholes = listed(container.envFrom).flatMap(({ secretRef, prefix }) =>
    secretRef ? [{ secret: textOf(secretRef.name), prefix: textOf(prefix) }] : [],
  )
  const commandLine = [...listed(container.command), ...listed(container.args)].map(textOf).join(' ')
  const texts = [commandLine, ...env.map(({ name, value }) => `${textOf(name)}=${textOf(value)}`)]
  for (const [variable, use] of usesOfVariables(texts, (name) => wholes.length > 0 || keys.has(name))) {
    const key = keys.get(variable)
    if (key) yield [key, use]
    for (const { secret, prefix } of key ? [] : wholes)
      if (variable.startsWith(prefix)) yield [`${secret}/${variable.slice(prefix.length)}`, use]
  }
}

/**
 * Joins the keys of Secrets to the variables that containers make of them, whichever is seen first. A value is a
 * credential if it is used as one, and `-p$(PASSWORD)` makes a new word of it.
 */
export class SecretVariables {
  readonly #values = new Map<string, Set<string>>()
  readonly #uses = new Map<string, Map<string, Use>>();

  *learn(object: KubeObject): Generator<Found> {
    const touched = new Set<string>()
    for (const [name, value] of secretEntriesOf(object)) {
      const key = `${object.metadata.name}/${name}`
      if (value.length > LONGEST) continue
      this.#values.set(key, (this.#values.get(key) ?? new Set<string>()).add(value.trim()))
      touched.add(key)
    }
    for (const [key, use] of containersOf(object).flatMap(({ container }) => [...usesIn(container)])) {
      const uses = this.#uses.get(key) ?? new Map<string, Use>()
      if (!uses.has(JSON.stringify(use))) touched.add(key)
      this.#uses.set(key, uses.set(JSON.stringify(use), use))
    }
    for (const key of touched) {
      const uses = [...(this.#uses.get(key)?.values() ?? [])]
      for (const value of this.#values.get(key) ?? []) {
        if (uses.some(({ credential }) => credential)) yield* withParts(value, true)
        if (value.length < SHORTEST_PHRASE || isCommon(value) || /^\d{0,5}$/.test(value)) continue
        for (const { before, after } of uses.filter((use) => use.before || use.after)) {
          const span = [before.length, before.length + value.length] as const
          yield { within: before + value + after, span, mayBeName: true, isShort: false }
        }
      }
    }
  }
}
