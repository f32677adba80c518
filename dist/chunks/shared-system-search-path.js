import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/system/search-path.ts
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
function executableName(name) {
  return process.platform === "win32" ? `${name}.exe` : name;
}
function allOnPath(name, env) {
  const folders = new Set((env.PATH ?? env.Path ?? "").split(delimiter).filter((folder) => isAbsolute(folder)));
  return [...folders].map((folder) => join(folder, executableName(name))).filter(isExecutable);
}
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export {
  executableName,
  allOnPath
};
