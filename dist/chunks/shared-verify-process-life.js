import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ProblemError
} from "./shared-model-problem.js";

// src/verify/process-life.ts
var LINGER_MS = 200;
function keepHeapSmall() {
  if (!process.versions.node.startsWith("24.")) return;
  setTimeout(() => process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1"), 1e3).unref();
}
function interruption(onRepeat) {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      if (controller.signal.aborted) onRepeat?.();
      else controller.abort(new ProblemError({ message: `Cancelled by ${name}.` }));
    });
  }
  process.on("uncaughtException", (error) => controller.abort(error));
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  return controller.signal;
}
function exitWith(code) {
  process.exitCode = code;
  process.stdout.write("", () => setTimeout(() => process.exit(), LINGER_MS).unref());
}

export {
  keepHeapSmall,
  interruption,
  exitWith
};
