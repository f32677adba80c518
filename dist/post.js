import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  cleanUp
} from "./chunks/shared-verify-cleanup.js";
import "./chunks/shared-verify-cleanup-mode.js";
import "./chunks/shared-helm-lock.js";
import {
  SCRATCH_STATE,
  getState,
  hostOf,
  warn
} from "./chunks/shared-action-host.js";
import "./chunks/shared-verify-cleanup-processes.js";
import {
  createRedactor
} from "./chunks/shared-redact-sources.js";
import {
  exitWith,
  interruption
} from "./chunks/shared-verify-process-life.js";
import "./chunks/shared-verify-problems.js";
import "./chunks/shared-report-plain.js";
import "./chunks/shared-model-pod-spec.js";
import "./chunks/shared-model-words.js";
import "./chunks/shared-cluster-tools.js";
import "./chunks/shared-cluster-environment.js";
import "./chunks/shared-kube-resources.js";
import "./chunks/shared-system-command.js";
import "./chunks/shared-yaml-dist-index.js";
import "./chunks/shared-redact-shapes.js";
import "./chunks/shared-model-kube.js";
import "./chunks/shared-kube-failure.js";
import "./chunks/shared-kube-api.js";
import "./chunks/shared-system-search-path.js";
import {
  messageOf
} from "./chunks/shared-model-problem.js";
import "./chunks/shared-runtime.js";

// src/action/post.ts
import { existsSync } from "node:fs";
var scratch = getState(SCRATCH_STATE);
if (existsSync(scratch)) {
  const redactor = createRedactor();
  const tell = (text) => warn(text, redactor);
  await cleanUp(hostOf(scratch, redactor, interruption()), tell).catch(
    (error) => tell(`Cleanup did not finish: ${messageOf(error)}`)
  );
}
exitWith(0);
