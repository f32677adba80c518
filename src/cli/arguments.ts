import { parseArgs } from 'node:util'
import { messageOf, ProblemError } from '../model/problem.ts'
import { INPUTS, type InputName, isInputName } from '../plan/inputs.ts'

export interface HealthCommand {
  type: 'health'
  files: string[]
  json: boolean
  lines: Partial<Record<'ready-when' | 'failed-when', string[]>>
}

export type Command =
  | HealthCommand
  | { type: 'help' | 'version' }
  | { type: 'explain'; snapshot: string }
  | { type: 'verify'; inputs: Record<string, string>; argv?: string[] }

const FLAG = /^(--?[a-z][\w-]*)(?:=(.*))?$/is

/**
 * Flags become the inputs of the same name, as text; what they mean is for the plan to say. `--version` alone asks for
 * our own, and with a value names the chart's. Node's `parseArgs` has no flag whose value is optional, as `--test`'s is.
 */
export function parseArguments(args: readonly string[]): Command {
  const [first = 'help', second] = args
  if (args.length === 1 && ['--version', 'version'].includes(first)) return { type: 'version' }
  if (first === 'help' || (first === 'explain' && isHelp(second))) return { type: 'help' }
  if (first === 'health') return parseHealth(args.slice(1))
  if (first === 'explain') {
    if (second && args.length === 2) return { type: 'explain', snapshot: second }
    throw new ProblemError({ message: 'explain takes the path of one snapshot.json, and nothing else.' })
  }

  if (first !== 'watch') return parseInputs(args, (arg) => `A chart is given as --chart ${arg}.`)

  const end = args.includes('--') ? args.indexOf('--') : args.length
  const [flags, argv] = [args.slice(1, end), args.slice(end + 1)]
  if (!argv[0] && !isHelp(flags[0]))
    throw new ProblemError({
      message: 'watch takes a command after --, as in: helm-verify watch -- helm upgrade app ./app',
    })
  const command = parseInputs(flags, () => 'The command goes after --.')
  return command.type === 'verify' ? { ...command, argv } : command
}

function parseInputs(args: readonly string[], adviceOn: (strayWord: string) => string): Command {
  const inputs: Record<string, string> = {}
  const mistakes: string[] = []
  const rest = [...args]
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, flag, inline] = FLAG.exec(arg) ?? []
    if (isHelp(flag)) return { type: 'help' }
    if (!flag) {
      mistakes.push(`"${arg}" follows no flag. ${adviceOn(arg)}`)
      continue
    }
    const name = flag.replace(/^--/, '')
    // The value of `--helm-args` is a flag itself.
    const given = inline ?? (name.endsWith('-args') || !FLAG.test(rest[0] ?? '') ? rest.shift() : undefined)
    if (!isInputName(name)) {
      mistakes.push(`${flag} is not a flag of helm-verify.`)
      continue
    }
    const value = given ?? (isSwitch(name) ? 'true' : undefined)
    if (value === undefined) mistakes.push(`${flag} needs a value.`)
    else inputs[name] = INPUTS[name].type === 'list' && name in inputs ? `${inputs[name]}\n${value}` : value
  }
  if (mistakes.length > 0) throw new ProblemError(...mistakes.map((message) => ({ message })))
  return { type: 'verify', inputs }
}

function parseHealth(args: string[]): Command {
  const lines = { type: 'string', multiple: true } as const
  const options = {
    json: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
    'ready-when': lines,
    'failed-when': lines,
  } as const
  try {
    const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true })
    const { json = false, help, ...lines } = values
    return help ? { type: 'help' } : { type: 'health', files, json, lines }
  } catch (error) {
    const [why] = messageOf(error).split(/\.\s/)
    throw new ProblemError({ message: `${why}. health takes files, --json, --ready-when and --failed-when.` })
  }
}

function isHelp(flag: string | undefined): boolean {
  return flag === '--help' || flag === '-h'
}

function isSwitch(name: InputName): boolean {
  return INPUTS[name].type === 'boolean' || INPUTS[name].choices?.includes('true') === true
}
