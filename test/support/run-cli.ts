import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../../src/model/report.ts'
import { entryPoint, type ProcessOptions, startProcess } from './process.ts'
import { makeWorkspace } from './workspace.ts'

/** Inputs by name, each passed as `--name=value`; or the arguments themselves, to which nothing is added. */
type Arguments = Record<string, string> | string[]

export function startCli(args: Arguments, options: ProcessOptions = {}) {
  const reportDir = (!Array.isArray(args) && args['report-dir']) || makeWorkspace()
  const argv = Array.isArray(args)
    ? args
    : Object.entries({ ...args, 'report-dir': reportDir }).map(([name, value]) => `--${name}=${value}`)
  const env = { ...withoutRunnerVariables(), ...options.env }
  const running = startProcess(process.execPath, [entryPoint('cli'), ...argv], { ...options, env })
  const done = running.done.then((exit) => ({ ...exit, reportDir, report: readReport(join(reportDir, 'report.json')) }))
  return { ...running, done }
}

export function runCli(args: Arguments, options?: ProcessOptions) {
  return startCli(args, options).done
}

export function readReport(path?: string): Report | undefined {
  return path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
}

/** The tests themselves may be running in a workflow. */
export function withoutRunnerVariables(): NodeJS.ProcessEnv {
  const names = Object.keys(process.env).filter((name) => /^(?:GITHUB|RUNNER|INPUT|STATE)_/.test(name))
  return Object.fromEntries(names.map((name) => [name, undefined]))
}

/** `helm-verify watch FLAGS -- COMMAND`. */
export function startWatch(flags: string[], command: string[], options?: ProcessOptions) {
  const reportDir = makeWorkspace()
  const running = startCli(['watch', `--report-dir=${reportDir}`, ...flags, '--', ...command], options)
  const done = running.done.then((exit) => ({ ...exit, reportDir, report: readReport(join(reportDir, 'report.json')) }))
  return { ...running, done }
}
