import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'

const NOT_COPIED = ['.git', 'node_modules', 'dist']

/** Each generator writes its files in place. */
export function generate(root: string): void {
  const folder = join(root, 'scripts/generate')
  for (const name of readdirSync(folder).sort()) {
    execFileSync(process.execPath, [join(folder, name)], { cwd: root, stdio: 'inherit' })
  }
}

/** The files that the generators would change. They run on a copy, so that checking changes nothing. */
export function staleGenerated(root: string): string[] {
  const copy = mkdtempSync(join(tmpdir(), 'helm-verify-generated-'))
  try {
    cpSync(root, copy, { recursive: true, filter: (path) => !NOT_COPIED.includes(relative(root, path)) })
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'))
    generate(copy)
    rmSync(join(copy, 'node_modules'))
    return filesIn(copy).filter((name) => !holds(join(root, name), readFileSync(join(copy, name))))
  } finally {
    rmSync(copy, { recursive: true, force: true })
  }
}

export function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  return entries.filter((entry) => entry.isFile()).map((entry) => relative(folder, join(entry.parentPath, entry.name)))
}

export function holds(path: string, content: Buffer): boolean {
  return existsSync(path) && readFileSync(path).equals(content)
}
