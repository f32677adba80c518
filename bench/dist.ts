import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT } from '../test/support/workspace.ts'
import { row } from './measure.ts'

export function dist() {
  const bytes = readdirSync(join(PROJECT, 'dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0)
  return [row('`dist/`', `${(bytes / 1e6).toFixed(2)} MB`, 'at most 8 MB', bytes <= 8e6)]
}
