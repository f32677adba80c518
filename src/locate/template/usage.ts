import { startsWith } from '../../model/tree.ts'
import { type Action, lex, stringOf, type Word, wordsOf } from './lexer.ts'
import { type Chain, chainOf } from './reads.ts'

/** How a chart's templates use values, without following any of them. */
export interface Usage {
  /** Every chain from `.Values`. */
  paths: string[][]
  /** Chains whose value is tested, or given a name by `with` or a variable through which its keys may be read. */
  bound: Chain[]
  /** Chains whose value is printed, looped over or handed on, so that any key of it may matter. */
  whole: Chain[]
  /** The steps of all other chains, and the words of string constants. */
  names: Set<string>
}

export function usageOf(texts: readonly string[]): Usage {
  const usage: Usage = { paths: [], bound: [], whole: [], names: new Set() }
  for (const text of texts) {
    const actions = lex(text).filter(
      (token): token is Action => token.type === 'action' && !token.body.startsWith('/*'),
    )
    const words = actions.map(({ body }) => wordsOf(body))
    for (const [index, own] of words.entries()) {
      for (const [at, word] of own.entries()) {
        const constant = stringOf(word)
        if (constant !== undefined) for (const name of [constant, ...constant.split(/\W+/)]) usage.names.add(name)
        const start = chainOf(word)
        if (!start) continue
        const { steps, use } = follow(own, at)
        const chain = { ...start, steps: [...start.steps, ...steps] }
        if (chain.rooted) usage.paths.push(chain.steps)
        else for (const step of chain.steps) usage.names.add(step)
        const handedOn = use === 'whole' || (use === 'named' && isHandedOn(actions, words, index))
        usage[handedOn ? 'whole' : 'bound'].push(chain)
      }
    }
  }
  return usage
}

/** The further steps that `index x "a"` or `(x).a` take from a word, and what is then done with the value. */
function follow(words: readonly Word[], at: number): { steps: string[]; use: 'tested' | 'named' | 'whole' } {
  const texts = words.map(({ text }) => text)
  const steps: string[] = []
  let [first, last] = [at, at]
  if (/^(?:index|get|hasKey)$/.test(texts[at - 1] ?? '')) {
    first--
    for (let key = stringOf(words[last + 1]); key !== undefined; key = stringOf(words[++last + 1])) steps.push(key)
    if (!/^[)|]?$/.test(texts[last + 1] ?? '')) return { steps, use: 'whole' }
  }
  while (texts[first - 1] === '(' && texts[last + 1] === ')') {
    const next = words[last + 2]
    const further = next?.start === (words[last + 1]?.start ?? 0) + 1 ? chainOf(next) : undefined
    steps.push(...(further?.steps ?? []))
    first--
    last += further ? 2 : 1
  }
  const keyword = texts[0] === 'else' ? texts[1] : texts[0]
  if (keyword === 'if' && !texts.some((text) => /^(?:include|tpl|:=)$/.test(text))) return { steps, use: 'tested' }
  const named = keyword !== 'range' && /^(?:with|:?=)$/.test(texts[first - 1] ?? '') && last === texts.length - 1
  return { steps, use: named ? 'named' : 'whole' }
}

/** Whether the dot of a `with`, or a variable, is later used other than through its keys. */
function isHandedOn(actions: readonly Action[], words: readonly Word[][], index: number): boolean {
  const own = words[index] ?? []
  const variable = own.find(({ text }) => /^\$\w+$/.test(text))?.text
  const isWith = own.some(({ text }) => text === 'with')
  let depth = 1
  for (let next = index + 1; next < actions.length && (variable || depth > 0); next++) {
    const inside = isWith && depth > 0
    const later = words[next] ?? []
    const isBare = ({ text }: Word) => text === variable || (inside && text === '.')
    if (later.some((word, at) => isBare(word) && follow(later, at).use !== 'tested')) return true
    if (depth > 0) depth += Number(actions[next]?.role === 'open') - Number(actions[next]?.role === 'end')
  }
  return false
}

export function mayRead({ paths, bound, whole, names }: Usage, key: readonly string[]): boolean {
  const parents = key.slice(0, -1)
  const reaches = ({ steps, rooted }: Chain) =>
    rooted ? startsWith(parents, steps) : parents.includes(steps.at(-1) ?? '')
  return (
    paths.some((path) => startsWith(path, key)) ||
    whole.some(reaches) ||
    (names.has(key.at(-1) ?? '') && bound.some(reaches))
  )
}
