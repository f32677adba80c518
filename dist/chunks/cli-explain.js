import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  explainSnapshot
} from "./shared-verify-explain.js";
import {
  parseSnapshot
} from "./shared-report-saved.js";
import {
  accountOf
} from "./shared-report-account.js";
import "./shared-diagnose-registry.js";
import "./shared-judge-awaited.js";
import {
  resultOf
} from "./shared-verify-result.js";
import "./shared-verify-session-jobs.js";
import "./shared-model-near-miss.js";
import {
  printReport
} from "./shared-cli-console.js";
import "./shared-report-terminal.js";
import "./shared-report-evidence-logs.js";
import "./shared-redact-log-tail.js";
import "./shared-judge-readiness.js";
import "./shared-shlex-shlex.js";
import "./shared-report-plain.js";
import "./shared-model-pod-spec.js";
import "./shared-model-words.js";
import "./shared-valibot-dist-index.js";
import {
  readText
} from "./shared-plan-text.js";
import "./shared-redact-lines.js";
import "./shared-redact-shapes.js";
import "./shared-model-kube.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";
import "./shared-runtime.js";

// src/cli/explain.ts
function explain(path, redactor) {
  const outcome = explainSnapshot(parseSnapshot(readSnapshot(path), path));
  const runs = [outcome.report];
  const report = { version: 1, result: resultOf(runs, []), runs, errors: [], notes: [] };
  printReport(accountOf({ report, outcomes: [outcome] }, redactor));
  return report.result;
}
function readSnapshot(path) {
  try {
    return readText(path);
  } catch (error) {
    throw new ProblemError({
      message: `The snapshot ${path} could not be read: ${messageOf(error)}`,
      fix: "A report folder has one for each run, as runs/<id>/snapshot.json."
    });
  }
}
export {
  explain
};
