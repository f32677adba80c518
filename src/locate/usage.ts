import { type Action, lex, stringOf, type Word, wordsOf } from './lexer.ts'
import { type Chain, chainOf } from './reads.ts'
import { startsWith } from './tree.ts'

/** How a chart's templates use values, without following any of them. */
export interface Usage {
  /** Every chain from `.Values`. */
  paths: string[][]
  /** Chains whose value is given a name, by `with` or a variable, through which its keys may be read. */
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
        const chain = chainOf(word)
        if (!chain) continue
        if (chain.rooted) usage.paths.push(chain.steps)
        else for (const step of chain.steps) usage.names.add(step)
        const use = useOf(own, at)
        const handedOn = use === 'bound' && isHandedOn(actions, words, index)
        if (use !== 'tested') usage[handedOn ? 'whole' : use].push(chain)
      }
    }
  }
  return usage
}

function useOf(words: readonly Word[], at: number): 'tested' | 'bound' | 'whole' {
  const texts = words.map(({ text }) => text)
  const [before, after] = [texts[at - 1] ?? '', texts[at + 1] ?? '']
  if (/^(?:index|get|hasKey)$/.test(before))
    return /^["`]/.test(after) && texts[at + 2] === undefined ? 'bound' : 'whole'
  const keyword = texts[0] === 'else' ? texts[1] : texts[0]
  if (keyword === 'if' && !texts.some((text) => /^(?:include|tpl|:=)$/.test(text))) return 'tested'
  return /^(?:with|:?=)$/.test(before) && !after ? 'bound' : 'whole'
}

/** Whether the dot of a `with`, or a variable, is later used other than through its keys. */
function isHandedOn(actions: readonly Action[], words: readonly Word[][], index: number): boolean {
  const own = words[index] ?? []
  const variable = own.find(({ text }) => /^\$\w+$/.test(text))?.text
  const isWith = own.some(({ text }) => text === 'with')
  let depth = 1
  for (let next = index + 1; next < actions.length && (variable || depth > 0); next++) {
    const inside = isWith && depth > 0
    const bare = (words[next] ?? []).findIndex(({ text }) => text === variable || (inside && text === '.'))
    if (bare >= 0 && useOf(words[next] ?? [], bare) !== 'tested') return true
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
