// The way into `npm start`, `npm test` and the other scripts. It runs on a fresh clone and on Node 20, gets Node 24 and
// the dependencies, and hands over to a TypeScript file:  node scripts/dev.js FILE [ARGUMENT...]
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { run } from './dev/run.js'

const root = dirname(dirname(fileURLToPath(import.meta.url)))

function findNode() {
  if (Number(process.versions.node.split('.')[0]) >= 24) return process.execPath
  const installed = spawnSync(join(root, 'lab/tools'), ['node'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  if (installed.status === 0) return join(installed.stdout.trim(), 'node')
  console.error(
    `This is Node ${process.versions.node}. Install Node 24 (https://nodejs.org) or micromamba, and try again.`,
  )
  process.exit(2)
}

function dependenciesAreCurrent() {
  /** @param {string} name */
  const changedAt = (name) => statSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs ?? 0
  // npm writes its own record and the lock file in the same moment, in either order.
  return changedAt('node_modules/.package-lock.json') + 2000 >= changedAt('package-lock.json')
}

const node = findNode()
process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`
if (!dependenciesAreCurrent()) {
  console.error('Installing the dependencies')
  if ((await run('npm', ['ci', '--include=dev', '--loglevel=error'], { cwd: root })) !== 0) {
    console.error('The dependencies could not be installed. Run "npm ci" once the npm registry can be reached.')
    process.exit(2)
  }
}
process.exitCode = await run(node, process.argv.slice(2))
