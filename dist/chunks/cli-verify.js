import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runSession
} from "./shared-plan-read.js";
import {
  exitResultOf
} from "./shared-verify-result.js";
import "./shared-verify-session-outcome.js";
import "./shared-helm-prepare-manifest.js";
import "./shared-verify-session-jobs.js";
import {
  redactedRuns
} from "./shared-plan-list.js";
import "./shared-plan-repositories.js";
import "./shared-plan-chart-source.js";
import "./shared-plan-paths.js";
import "./shared-model-near-miss.js";
import "./shared-helm-run.js";
import "./shared-plan-yaml.js";
import "./shared-ignore-index.js";
import {
  cleanUp
} from "./shared-verify-cleanup.js";
import "./shared-verify-cleanup-mode.js";
import "./shared-helm-lock.js";
import "./shared-verify-cleanup-processes.js";
import {
  print,
  printReport
} from "./shared-cli-console.js";
import "./shared-report-terminal.js";
import "./shared-report-evidence-logs.js";
import "./shared-redact-log-tail.js";
import "./shared-judge-readiness.js";
import "./shared-shlex-shlex.js";
import "./shared-plan-inputs.js";
import {
  interruption
} from "./shared-verify-process-life.js";
import {
  sentencesOf
} from "./shared-verify-problems.js";
import "./shared-report-plain.js";
import "./shared-model-words.js";
import "./shared-cluster-kubeconfig-parse.js";
import "./shared-valibot-dist-index.js";
import "./shared-plan-text.js";
import "./shared-cluster-tools.js";
import "./shared-cluster-environment.js";
import "./shared-kube-resources.js";
import "./shared-system-command.js";
import "./shared-yaml-dist-index.js";
import "./shared-redact-lines.js";
import "./shared-redact-shapes.js";
import "./shared-model-kube.js";
import "./shared-kube-failure.js";
import "./shared-kube-api.js";
import "./shared-cluster-proxy.js";
import "./shared-system-search-path.js";
import "./shared-model-problem.js";
import "./shared-runtime.js";

// src/cli/verify.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
async function verify(inputs, { redactor, progress }) {
  const impatience = new AbortController();
  const signal = interruption(() => impatience.abort(new Error("it was interrupted")));
  const temporary = process.env.RUNNER_TEMP || tmpdir();
  const scratch = mkdtempSync(join(temporary, "helm-verify-"));
  const host = { env: process.env, scratch, workspace: process.cwd(), redactor, progress, signal };
  try {
    const session = await runSession(inputs, host);
    await tell(session, inputs, host, temporary).catch((error) => progress(sentencesOf(error), "warning"));
    return exitResultOf(session.report, session.plan);
  } finally {
    await cleanUp({ ...host, signal: impatience.signal }, (text) => progress(text, "warning"));
  }
}
async function tell(session, inputs, { redactor, progress, workspace }, temporary) {
  if (session.plan?.list) return print(JSON.stringify(redactedRuns(session.plan, redactor), void 0, 2));
  const { publish, reportFolderOf } = await import("./verify-publish.js");
  const { account, report } = await publish(session, {
    redactor,
    temporary,
    folder: reportFolderOf(session, inputs, workspace)
  });
  printReport(account, report && dirname(report));
  if (report) progress(`Report: ${report}`, "quiet");
}
export {
  verify
};
