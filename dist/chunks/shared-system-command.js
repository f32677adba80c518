import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/system/command.ts
import { spawn } from "node:child_process";
import { StringDecoder } from "node:string_decoder";
var KEPT_CHARACTERS = 64 * 1024 * 1024;
var PIPE_GRACE_MS = 1e3;
function runCommand(path, args, options) {
  const { env, cwd, input, signal, follow, onSpawn } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(path, args, { env, cwd, detached: process.platform !== "win32" });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      const [decoder, sink] = [new StringDecoder(), follow?.()];
      child[name].on("data", (chunk) => {
        sink?.write(chunk);
        output[name] += decoder.write(chunk);
        if (output[name].length > 2 * KEPT_CHARACTERS) output[name] = output[name].slice(-KEPT_CHARACTERS);
      });
      child[name].on("close", () => sink?.end());
    }
    child.stdin.on("error", () => {
    }).end(input);
    const kill = () => child.pid && killGroup(child.pid);
    signal?.addEventListener("abort", kill);
    let grace;
    child.on("error", reject);
    child.on("exit", () => {
      grace = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, PIPE_GRACE_MS);
    });
    child.on("close", (code) => {
      clearTimeout(grace);
      signal?.removeEventListener("abort", kill);
      if (signal?.aborted) reject(signal.reason);
      else resolve({ code, ...output });
    });
    if (child.pid) onSpawn?.(child.pid);
  });
}
function killGroup(pid) {
  try {
    process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
  } catch {
  }
}
function lastWords({ stdout, stderr }) {
  return `${stdout.trimEnd()}
${stderr.trimEnd()}`.trim().split("\n").slice(-40).join("\n");
}

export {
  runCommand,
  killGroup,
  lastWords
};
