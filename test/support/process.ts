import { spawn } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { PROJECT } from './workspace.ts'

export interface ProcessOptions {
  cwd?: string
  /** Laid over the test's own environment; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv
  /** The Helm that comes first on PATH. */
  helm?: 3 | 4
  input?: string
}

export interface Exit {
  code: number | null
  stdout: string
  stderr: string
  /** Both streams, in the order they came. */
  output: string
}

export const HELM_MAJORS = [3, 4] as const

export function startProcess(command: string, args: string[], { cwd, env, helm, input }: ProcessOptions = {}) {
  const fullEnv = { ...process.env, ...env }
  if (helm === 3) fullEnv.PATH = `${required('HELM3_DIR')}${delimiter}${fullEnv.PATH}`
  const child = spawn(command, args, { cwd, env: fullEnv })
  child.stdin.on('error', () => {}).end(input)
  const text = { stdout: '', stderr: '', output: '' }
  const listeners = new Set<() => void>()
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      text[name] += chunk
      text.output += chunk
      for (const listener of listeners) listener()
    })
  }
  const done = new Promise<Exit>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...text }))
  })
  return {
    done,
    /** Signals this process alone, as the Actions runner does. */
    kill: (signal: NodeJS.Signals) => child.kill(signal),
    /** Resolves to the match once the output has one, and rejects if the process ends first. */
    printed: (pattern: RegExp) =>
      new Promise<RegExpExecArray>((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(text.output)
          if (match) resolve(match)
        }
        listeners.add(look)
        look()
        done.then(() => reject(new Error(`It ended without printing ${pattern}:\n${text.output}`)), reject)
      }),
  }
}

/** Gives standard output, and throws unless the command succeeds. */
export async function mustRun(command: string, args: string[], options?: ProcessOptions): Promise<string> {
  const { code, stdout, output } = await startProcess(command, args, options).done
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} exited ${code}:\n${output}`)
  return stdout
}

export function required(variable: string): string {
  const value = process.env[variable]
  if (!value) throw new Error(`${variable} is not set. Run these tests through "npm test", which sets it.`)
  return value
}

/** The built entry point, or its source when HELM_VERIFY_TEST_SOURCE is set. */
export function entryPoint(name: 'cli' | 'main' | 'post'): string {
  if (!process.env.HELM_VERIFY_TEST_SOURCE) return join(PROJECT, 'dist', `${name}.js`)
  return join(PROJECT, 'src', name === 'cli' ? 'cli/main.ts' : `action/${name}.ts`)
}
