import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SCRATCH_STATE,
  createHost,
  getState,
  warn
} from "./chunks/shared-action-host.js";
import {
  cleanUp
} from "./chunks/shared-cleanup-cleanup.js";
import {
  createRedactor,
  exitWith,
  interruption
} from "./chunks/shared-cleanup-removal.js";
import {
  messageOf
} from "./chunks/shared-model-limits.js";

// src/action/post.ts
import { existsSync } from "node:fs";
var scratch = getState(SCRATCH_STATE);
if (existsSync(scratch)) {
  const redactor = createRedactor();
  const report = (text) => warn(text, redactor);
  await cleanUp(createHost(scratch, redactor, interruption()), report).catch(
    (error) => report(`Cleanup did not finish: ${messageOf(error)}`)
  );
}
exitWith(0);
