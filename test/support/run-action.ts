import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { entryPoint, type ProcessOptions, startProcess } from './process.ts'
import { readReport, withoutRunnerVariables } from './run-cli.ts'
import { makeWorkspace, PROJECT } from './workspace.ts'

interface ActionOptions extends ProcessOptions {
  /** The workspace. */
  cwd: string
  /** A copy of the action, to run in place of this checkout. */
  action?: string
}

/** Starts the main step as the Actions runner does. Its result has `post`, which runs the post step. */
export function startAction(inputs: Record<string, string>, options: ActionOptions) {
  const manifest = parse(readFileSync(join(options.action ?? PROJECT, 'action.yml'), 'utf8'))
  const unknown = Object.keys(inputs).filter((name) => !(name in manifest.inputs))
  if (unknown.length) throw new Error(`action.yml has no input ${unknown.join(', ')}`)
  const runnerTemp = makeWorkspace()
  const jobEnv: NodeJS.ProcessEnv = {
    ...withoutRunnerVariables(),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: options.cwd,
    RUNNER_TEMP: runnerTemp,
    RUNNER_TOOL_CACHE: makeWorkspace(),
    ...options.env,
  }
  for (const [name, input] of Object.entries<{ default?: unknown }>(manifest.inputs)) {
    const fallback = String(input.default ?? '')
    jobEnv[`INPUT_${name.toUpperCase()}`] = inputs[name] ?? (fallback.includes('${{') ? '' : fallback)
  }

  const start = (step: 'main' | 'post', state: Record<string, string>) => {
    const names = ['OUTPUT', 'STATE', 'STEP_SUMMARY', 'ENV', 'PATH']
    const files = makeWorkspace(Object.fromEntries(names.map((name) => [name, ''])))
    const read = (name: string) => readFileSync(join(files, name), 'utf8')
    const env = { ...jobEnv }
    for (const name of names) env[`GITHUB_${name}`] = join(files, name)
    for (const [name, value] of Object.entries(state)) env[`STATE_${name}`] = value
    const script = options.action ? join(options.action, manifest.runs[step]) : entryPoint(step)
    const running = startProcess(process.execPath, [script], { ...options, env })
    const done = running.done.then((exit) => ({
      ...exit,
      ...readLog(exit.output),
      summary: read('STEP_SUMMARY'),
      outputs: readPairs(read('OUTPUT')),
      state: readPairs(read('STATE')),
    }))
    return { ...running, done }
  }

  const main = start('main', {})
  const done = main.done.then((result) => ({
    ...result,
    runnerTemp,
    report: readReport(result.outputs.report),
    post: () => start('post', result.state).done,
  }))
  return { ...main, done }
}

/** Runs main, then post, whose result is `post`. */
export async function runAction(inputs: Record<string, string>, options: ActionOptions) {
  const main = await startAction(inputs, options).done
  return { ...main, post: await main.post() }
}

function readPairs(text: string): Record<string, string> {
  const pairs = text.matchAll(/^([^=<\n]+)(?:=(.*)|<<(.+)\n([\s\S]*?)\n?\3)$/gm)
  return Object.fromEntries([...pairs].map(([, name, line, , block]) => [name, line ?? block]))
}

/** The workflow commands that the runner would obey, and `log`, the lines that it would show before masking. */
function readLog(output: string) {
  const commands: { name: string; message: string; title?: string; file?: string; line?: string }[] = []
  const shown: string[] = []
  const decode = (text: string) => text.replace(/%(?:0A|0D|3A|2C|25)/g, decodeURIComponent)
  let resumeToken: string | undefined
  for (const line of output.split(/\r\n|\r|\n/)) {
    const [, name, properties = '', message = ''] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line) ?? []
    if (name && name === resumeToken) resumeToken = undefined
    else if (!name || resumeToken) shown.push(line)
    else if (name === 'stop-commands') resumeToken = message
    else {
      const pairs = properties.split(',').flatMap((pair) => (pair ? [pair.split(/=(.*)/s, 2).map(decode)] : []))
      commands.push({ ...Object.fromEntries(pairs), name, message: decode(message) })
      if (name !== 'add-mask') shown.push(line)
    }
  }
  return { commands, errors: commands.filter(({ name }) => name === 'error'), log: shown.join('\n') }
}
