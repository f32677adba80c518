import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/verify/cleanup/mode.ts
function settledMode(mode, result) {
  if (mode !== "on-success") return mode;
  return result === "passed" ? "always" : "never";
}
function isDue(mode, job, result) {
  const settled = settledMode(mode, job.temporary ? job.passed ? "passed" : "failed" : result);
  return settled === "always" || settled === "auto" && (job.generated || job.temporary);
}

export {
  settledMode,
  isDue
};
