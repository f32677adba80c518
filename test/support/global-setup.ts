import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Gives the whole test run, and all that it starts, one temporary folder that goes when it ends. */
export default function setup() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'helm-verify-test-')))
  process.env.TMPDIR = folder
  return () => rmSync(folder, { recursive: true, force: true })
}
