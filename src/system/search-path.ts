import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'

/** In PATH's order. Relative entries are ignored, as Go does: they would run a file of the checked-out code. */
export function allOnPath(name: string, env: NodeJS.ProcessEnv): string[] {
  const folders = new Set((env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder)))
  // `list` works on Windows too, and may need git or helmfile.
  const file = process.platform === 'win32' ? `${name}.exe` : name
  return [...folders].map((folder) => join(folder, file)).filter(isExecutable)
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
