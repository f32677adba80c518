import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  killGroup
} from "./shared-system-command.js";
import {
  ProblemError
} from "./shared-model-problem.js";

// src/helm/run.ts
import { spawn } from "node:child_process";
var KILL_AFTER_MS = 2500;
var KEPT = { stdout: 256 * 2 ** 20, stderr: 2 ** 20 };
function runHelm(helm, args, options = {}) {
  const { signal, cwd, input, onSpawn } = options;
  const startedAt = Date.now();
  if (signal?.aborted) {
    return Promise.resolve({ code: null, stdout: "", stderr: "", startedAt, endedAt: startedAt, interrupted: true });
  }
  const child = spawn(helm.path, args, {
    cwd,
    env: helm.env,
    detached: process.platform !== "win32",
    windowsHide: true
  });
  if (child.pid !== void 0) onSpawn?.(child.pid);
  child.stdin.on("error", () => {
  }).end(input);
  const text = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      text[name] += chunk;
      if (text[name].length > 2 * KEPT[name]) text[name] = text[name].slice(-KEPT[name]).replace(/^.*/, "\u2026");
    });
  }
  let killer;
  const stop = () => {
    child.kill("SIGTERM");
    killer = setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS);
  };
  signal?.addEventListener("abort", stop, { once: true });
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new ProblemError({ message: `Helm could not be run: ${error.message}` })));
    child.on("exit", () => setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], 1e3).unref());
    child.on("close", (code) => {
      if (killer && child.pid) killGroup(child.pid);
      resolve({ code, ...text, startedAt, endedAt: Date.now(), interrupted: killer !== void 0 && code !== 0 });
    });
  }).finally(() => {
    clearTimeout(killer);
    signal?.removeEventListener("abort", stop);
  });
}

export {
  runHelm
};
