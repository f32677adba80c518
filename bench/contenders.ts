import { execFileSync } from 'node:child_process'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import type { KubeApi } from '../src/kube/api.ts'
import { connect } from '../src/kube/connect.ts'
import { RESOURCES } from '../src/kube/resources.ts'
import type { Report } from '../src/model/report.ts'
import type { Snapshot } from '../src/model/snapshot.ts'
import { uniqueName } from '../test/support/cluster.ts'
import { type ProcessOptions, required, startProcess } from '../test/support/process.ts'
import { runCli } from '../test/support/run-cli.ts'
import { makeWorkspace } from '../test/support/workspace.ts'
import { timed } from './measure.ts'

const USAGE_PROBE = `
  import { writeFileSync } from 'node:fs'
  process.on('exit', () => writeFileSync(new URL('usage.json', import.meta.url), JSON.stringify(process.resourceUsage())))`

/** Runs the built CLI, and throws unless it gives the `expected` result. Memory and CPU are its own, without Helm's. */
export async function helmVerify(inputs: Record<string, string>, expected: Report['result'], options: ProcessOptions) {
  const probe = makeWorkspace({ 'probe.mjs': USAGE_PROBE })
  const env = { ...options.env, NODE_OPTIONS: `--import ${join(probe, 'probe.mjs')}` }
  const run = await timed(() => runCli({ cluster: 'existing', ...inputs }, { ...options, env }))
  if (run.report?.result !== expected) throw new Error(`helm-verify should have ${expected}:\n${run.output}`)
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(probe, 'usage.json'), 'utf8'))
  return {
    ...run,
    report: run.report,
    megabytes: (usage.maxRSS * 1024) / 1e6,
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
  }
}

export function otherCli(against?: string) {
  const cli = against && resolve(against, 'cli.js')
  if (!cli || !existsSync(cli)) throw new Error('This section needs --against, the dist folder of another build.')
  return cli
}

export function helmAlone(chart: string, namespace: string, options: ProcessOptions) {
  const release = ['app', '--namespace', namespace]
  return timed(async () => {
    const args = ['upgrade', '--install', ...release, chart, '--create-namespace', '--wait']
    const install = await startProcess('helm', args, options).done
    return install.code === 0 ? startProcess('helm', ['test', ...release], options).done : install
  })
}

/** Gives `work` the cluster's API and the name of a namespace, which is deleted afterwards if it was made. */
export async function withNamespace<Result>(work: (namespace: string, api: KubeApi) => Promise<Result>) {
  const api = connect(required('KUBECONFIG'), { env: process.env, redactor: { add() {} } })
  const namespace = uniqueName('bench')
  try {
    return await work(namespace, api)
  } finally {
    await deleteNamespace(api, namespace)
    api.close()
  }
}

export async function deleteNamespace(api: KubeApi, name: string) {
  const uid = (await api.get(RESOURCES.Namespace, name))?.metadata.uid
  if (uid) await api.remove(RESOURCES.Namespace, { name, uid })
}

/** Puts wrappers for `programs` on PATH. `calls` gives when the first such call started, and the last ended. */
export function spyOn(programs: readonly string[], PATH: string) {
  const wrapper = (program: string) => `#!/bin/bash
started=$EPOCHREALTIME
${JSON.stringify(execFileSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8', env: { PATH } }).trim())} "$@"
code=$?
echo "$started $EPOCHREALTIME ${program} $1 $2" >>"\${0%/*}/calls"
exit $code
`
  const folder = makeWorkspace({ calls: '', ...Object.fromEntries(programs.map((name) => [name, wrapper(name)])) })
  const calls = () =>
    [...readFileSync(join(folder, 'calls'), 'utf8').matchAll(/^(\S+) (\S+) (.*)$/gm)].map(
      ([, from, to, command = '']) => ({
        command,
        startedAt: Number(from) * 1000,
        endedAt: Number(to) * 1000,
      }),
    )
  return {
    env: { PATH: `${folder}${delimiter}${PATH}`, LC_NUMERIC: 'C' },
    calls(pattern: RegExp) {
      const found = calls().filter(({ command }) => pattern.test(command))
      if (found.length === 0) throw new Error(`No call matches ${pattern}.`)
      const [starts, ends] = [found.map((it) => it.startedAt), found.map((it) => it.endedAt)]
      return { startedAt: Math.min(...starts), endedAt: Math.max(...ends) }
    },
  }
}

/** Of a report's only run. */
export function snapshotIn(reportDir: string): Snapshot | undefined {
  const [path] = globSync('runs/*/snapshot.json', { cwd: reportDir })
  return path && JSON.parse(readFileSync(join(reportDir, path), 'utf8'))
}

/** From when a report's only run was first ready to its verdict. Absent if it never was. */
export function msSinceReady(reportDir: string) {
  const snapshot = snapshotIn(reportDir)
  return snapshot?.readyAt && snapshot.now - snapshot.readyAt
}
