import { parseArgs } from 'node:util'
import { ProblemError } from '../model/problem.ts'
import type { Problem } from '../model/report.ts'
import { INPUTS, isInputName } from '../plan/inputs.ts'

export type Command =
  | { type: 'help' | 'version' }
  | { type: 'explain'; snapshot: string }
  | { type: 'verify'; inputs: Record<string, string> }

const BOOLEAN = /^(?:true|false|yes|no|on|off)$/i

/**
 * Flags become the inputs of the same name, as text; what they mean is for the plan to say. `--version` alone asks for
 * our own, and with a value names the chart's.
 */
export function parseArguments(args: readonly string[]): Command {
  if (args.length === 1 && ['--version', '-V', 'version'].includes(args[0] ?? '')) return { type: 'version' }
  const options = Object.fromEntries(
    Object.entries(INPUTS).map(([name, { type }]) => [
      name,
      { type: type === 'boolean' ? 'boolean' : 'string' } as const,
    ]),
  )
  const { tokens } = parseArgs({ args: withBooleanValues(args), options, strict: false, tokens: true })
  const flags = tokens.filter((token) => token.kind === 'option')
  const words = tokens.flatMap((token) => (token.kind === 'positional' ? [token.value] : []))
  if (args.length === 0 || words[0] === 'help' || flags.some(({ name }) => name === 'help' || name === 'h'))
    return { type: 'help' }

  if (words[0] === 'explain') {
    const [, snapshot, ...more] = words
    if (snapshot && more.length + flags.length === 0) return { type: 'explain', snapshot }
    throw new ProblemError({ message: 'explain takes the path of one snapshot.json, and nothing else.' })
  }

  const inputs: Record<string, string> = {}
  const problems: Problem[] = []
  const unknown = flags.filter(({ name }) => !isInputName(name))
  for (const { rawName } of unknown) problems.push({ message: `${rawName} is not a flag of helm-verify.` })
  // After an unknown flag, a word is more likely its value than a mistake of its own.
  for (const word of unknown.length > 0 ? [] : words)
    problems.push({ message: `"${word}" follows no flag. A chart is given as --chart ${word}.` })
  for (const { name, value, inlineValue } of flags) {
    if (!isInputName(name)) continue
    const { type } = INPUTS[name]
    const swallowed = !inlineValue && value?.startsWith('--') && !name.endsWith('-args')
    const given = swallowed ? undefined : (value ?? (type === 'boolean' ? 'true' : undefined))
    if (given === undefined) problems.push({ message: `--${name} needs a value.` })
    else inputs[name] = type === 'list' && name in inputs ? `${inputs[name]}\n${given}` : given
  }
  if (problems.length > 0) throw new ProblemError(...problems)
  return { type: 'verify', inputs }
}

/** `--test false` means what `--test=false` does. */
function withBooleanValues(args: readonly string[]): string[] {
  return args.reduce<string[]>((joined, arg) => {
    const name = joined.at(-1)?.replace(/^--/, '') ?? ''
    const takesIt =
      joined.at(-1)?.startsWith('--') && isInputName(name) && INPUTS[name].type === 'boolean' && BOOLEAN.test(arg)
    joined.push(takesIt ? `${joined.pop()}=${arg}` : arg)
    return joined
  }, [])
}
