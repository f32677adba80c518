import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { mustRun } from './process.ts'
import { withoutRunnerVariables } from './run-cli.ts'
import { makeWorkspace, PROJECT } from './workspace.ts'

/** What someone who fetches the repository gets to run: no node_modules, and no source. */
export function bareCopy(files = {}) {
  const folder = makeWorkspace(files)
  for (const name of ['action.yml', 'package.json', 'package-lock.json', 'dist', 'schema', 'examples']) {
    cpSync(join(PROJECT, name), join(folder, name), { recursive: true })
  }
  return folder
}

const OFFLINE = '--action-offline-mode --no-cache-server --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1'

/** Runs a repository's workflows for an event, and gives act's records. */
export async function act(event: string, repository: string, flags: string[] = [], before: string[] = []) {
  const words = ['act', event, '-C', repository, '-P', 'ubuntu-latest=-self-hosted', '--json', ...OFFLINE.split(' ')]
  words.push('--container-daemon-socket', '-', '--action-cache-path', makeWorkspace(), ...flags)
  // The lab has no route out, which keeps act from looking for one.
  const [command = '', ...args] = process.env.LAB ? [process.env.LAB, 'run', ...before, ...words] : words
  const env = { ...withoutRunnerVariables(), HOME: makeWorkspace(), ACT_DISABLE_VERSION_CHECK: '1' }
  const output = await mustRun(command, args, { env })
  return output.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []))
}

const INSIDE = `const [port, path, command, ...args] = process.argv.slice(1)
net.createServer((it) => stream.pipeline(it, net.connect(path), it, () => {})).listen(port, '127.0.0.1', () =>
  child_process.spawn(command, args, { stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1)))`

/** The lab has a loopback of its own. These words, before a command there, give it one port of ours. */
export async function bridgeTo(url: string) {
  const [port, path] = [new URL(url).port, join(makeWorkspace(), 'socket')]
  const server = createServer((socket) => pipeline(socket, connect(Number(port), '127.0.0.1'), socket, () => {}))
  await once(server.listen(path).unref(), 'listening')
  return [process.execPath, '--eval', INSIDE, port, path]
}
