import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  upgradeIdOf
} from "./shared-verify-session-jobs.js";

// src/verify/result.ts
function resultOf(runs, errors) {
  if (runs.some(({ result }) => result === "failed")) return "failed";
  return errors.length > 0 || runs.some(({ result }) => result === "error") ? "error" : "passed";
}
function exitResultOf({ runs, errors }, plan) {
  const lenient = (plan?.runs ?? []).filter(({ judging }) => judging.failOn === "never");
  const forgiven = new Set(lenient.flatMap(({ id }) => [id, upgradeIdOf(id)]));
  return resultOf(
    runs.filter(({ id, result }) => !(result === "failed" && forgiven.has(id))),
    errors
  );
}

export {
  resultOf,
  exitResultOf
};
