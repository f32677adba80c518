import { parseArgs } from 'node:util'
import { quote } from 'shlex'
import { didYouMean } from '../model/near-miss.ts'
import { messageOf, ProblemError } from '../model/problem.ts'
import { parseBoolean } from '../plan/fields.ts'
import { HELM_FLAGS } from '../plan/helm-flags.ts'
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
  | { type: 'explain'; snapshots: string[] }
  | { type: 'verify'; inputs: Record<string, string>; argv?: string[] }

const FLAG = /^(--?[a-z][\w-]*)(?:=(.*))?$/is
const SHORT_FLAGS: Record<string, InputName> = { '-f': 'values-files', '-n': 'namespace' }
/** No YAML mapping, and nothing that could be meant for one. */
const VALUES_FILE = /^(?!null$|~$|---)(?:https?:\/\/)?[^\s:={#][^:={#\n]*$/
const COMMANDS = ['watch', 'explain', 'merge', 'health']
const HELM_COMMANDS =
  /^(?:uninstall|delete|rollback|test|lint|template|status|history|get|show|package|pull|diff|verify)$/

/**
 * Flags become the inputs of the same name, or else `helm-args`, as text; what they mean is for the plan to say.
 * `--version` alone asks for our own, and with a value names the chart's. Node's `parseArgs` has no flag whose value is
 * optional, as `--test`'s is.
 */
export function parseArguments(args: readonly string[]): Command {
  const [first = 'help', second] = args
  if (args.length === 1 && ['--version', 'version'].includes(first)) return { type: 'version' }
  if (first === 'help' || (first === 'explain' && isHelp(second))) return { type: 'help' }
  if (first === 'health') return parseHealth(args.slice(1))
  if (first === 'explain') {
    if (second && !args.some((arg) => FLAG.test(arg))) return { type: 'explain', snapshots: args.slice(1) }
    throw new ProblemError({ message: 'explain takes the paths of one snapshot.json or more, and nothing else.' })
  }
  if (first === 'merge') return parseInputs(args.slice(1), reportsOf)
  if (first !== 'watch') return parseInputs(args, chartOf)

  const end = args.includes('--') ? args.indexOf('--') : args.length
  const [flags, argv] = [args.slice(1, end), args.slice(end + 1)]
  if (!argv[0] && !isHelp(flags[0]))
    throw new ProblemError({
      message: 'watch takes a command after --, as in: helm-verify watch -- helm upgrade app ./app',
    })
  const command = parseInputs(flags, ([word]) => (word ? `"${word}" follows no flag. The command goes after --.` : {}))
  return command.type === 'verify' ? { ...command, argv } : command
}

type Inputs = Record<string, string>

/** The inputs that the words between the flags stand for, or what is wrong with them. */
type Operands = (words: string[], inputs: Inputs) => Inputs | string

const reportsOf: Operands = (words) =>
  words.length > 0 ? { merge: words.join('\n') } : 'merge takes report.json files, or folders that hold them.'

/** `[RELEASE] CHART`, as Helm takes them, and its own verb before them does no harm. */
const chartOf: Operands = (all, inputs) => {
  const words = all.length > 1 && /^(?:install|upgrade)$/.test(all[0] ?? '') ? all.slice(1) : all
  const [chart, release, surplus] = words.toReversed()
  if (chart === undefined) return {}
  const meant = release && didYouMean(release, COMMANDS)
  if (release && words === all && (meant || HELM_COMMANDS.test(release)))
    return `${release} is not a command of helm-verify.${meant} To name a release so, use --release.`
  const given = ['chart', 'charts', ...(release ? ['release'] : [])].find((name) => name in inputs)
  // A word with a slash is a chart, and no name of a release.
  if (surplus === undefined && !release?.includes('/') && !given) return { chart, ...(release && { release }) }
  const why = given ? `, beside --${given}` : ''
  return `"${words[0]}" follows no flag${why}. Give [RELEASE] CHART, or --charts once for each of several charts.`
}

function parseInputs(args: readonly string[], operands: Operands): Command {
  const inputs: Inputs = {}
  const words: string[] = []
  const mistakes: string[] = []
  const set = (name: InputName, value: string) => {
    inputs[name] = INPUTS[name].type === 'list' && name in inputs ? `${inputs[name]}\n${value}` : value
  }
  const rest = [...args]
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, flag, inline] = /^(-[fn])=?(.+)$/s.exec(arg) ?? FLAG.exec(arg) ?? []
    if (isHelp(flag)) return { type: 'help' }
    if (!flag) {
      words.push(...(arg === '--' ? rest.splice(0) : [arg]))
      continue
    }
    const name = SHORT_FLAGS[flag] ?? flag.replace(/^--/, '')
    const value = inline ?? (takes(name, flag, rest[0]) ? rest.shift() : undefined)
    const isStrategy = name === 'wait' && /^(?:watcher|legacy|hookOnly)$/.test(value ?? '')
    if (isInputName(name) && !isStrategy) {
      if (value === undefined && !isSwitch(name)) mistakes.push(`${flag} needs a value.`)
      // Helm's --values takes a file, and ours takes YAML, which a file's name is not.
      else set(name === 'values' && VALUES_FILE.test(value ?? '') ? 'values-files' : name, value ?? 'true')
    } else if (HELM_FLAGS.has(flag)) set('helm-args', quote(value === undefined ? flag : `${flag}=${value}`))
    else mistakes.push(`${flag} is not a flag of helm-verify.`)
  }
  const given = operands(words, inputs)
  if (typeof given === 'string') mistakes.push(given)
  if (mistakes.length > 0) throw new ProblemError(...mistakes.map((message) => ({ message })))
  return { type: 'verify', inputs: Object.assign(inputs, given) }
}

/** Whether the next word is the flag's value. After a switch it may as well be the chart. */
function takes(name: string, flag: string, next = '--none'): boolean {
  // The value of `--helm-args` is a flag itself.
  if (name.endsWith('-args') && isInputName(name)) return true
  if (FLAG.test(next)) return false
  if (!isInputName(name))
    return !HELM_FLAGS.has(flag) || (flag !== '--server-side' && !!HELM_FLAGS.get(flag)?.takesValue)
  return !isSwitch(name) || parseBoolean(next) !== undefined || /^(?:auto)?$/i.test(next.trim())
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
