import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'

export function executableName(name: string): string {
  return process.platform === 'win32' ? `${name}.exe` : name
}

/** In PATH's order. Relative entries are ignored, as Go does: they would run a file of the checked-out code. */
export function allOnPath(name: string, env: NodeJS.ProcessEnv): string[] {
  const folders = new Set((env.PATH ?? env.Path ?? '').split(delimiter).filter((folder) => isAbsolute(folder)))
  return [...folders].map((folder) => join(folder, executableName(name))).filter(isExecutable)
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
