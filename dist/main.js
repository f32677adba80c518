import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runSession
} from "./chunks/shared-plan-read.js";
import {
  exitResultOf
} from "./chunks/shared-verify-result.js";
import "./chunks/shared-verify-session-outcome.js";
import "./chunks/shared-helm-prepare-manifest.js";
import "./chunks/shared-verify-session-jobs.js";
import "./chunks/shared-plan-list.js";
import "./chunks/shared-plan-repositories.js";
import "./chunks/shared-plan-chart-source.js";
import "./chunks/shared-plan-paths.js";
import "./chunks/shared-model-near-miss.js";
import "./chunks/shared-helm-run.js";
import "./chunks/shared-plan-yaml.js";
import "./chunks/shared-ignore-index.js";
import {
  SCRATCH_STATE,
  error,
  getInput,
  hostOf,
  saveState,
  setOutput,
  setSecret,
  warning
} from "./chunks/shared-action-host.js";
import "./chunks/shared-verify-cleanup-processes.js";
import "./chunks/shared-shlex-shlex.js";
import {
  INPUTS
} from "./chunks/shared-plan-inputs.js";
import {
  createRedactor
} from "./chunks/shared-redact-sources.js";
import {
  exitWith,
  interruption,
  keepHeapSmall
} from "./chunks/shared-verify-process-life.js";
import {
  sentencesOf
} from "./chunks/shared-verify-problems.js";
import {
  plainLine
} from "./chunks/shared-report-plain.js";
import "./chunks/shared-model-pod-spec.js";
import "./chunks/shared-model-words.js";
import "./chunks/shared-cluster-kubeconfig-parse.js";
import "./chunks/shared-valibot-dist-index.js";
import "./chunks/shared-plan-text.js";
import "./chunks/shared-cluster-tools.js";
import "./chunks/shared-cluster-environment.js";
import "./chunks/shared-kube-resources.js";
import "./chunks/shared-system-command.js";
import "./chunks/shared-yaml-dist-index.js";
import "./chunks/shared-redact-shapes.js";
import "./chunks/shared-model-kube.js";
import "./chunks/shared-kube-failure.js";
import "./chunks/shared-kube-api.js";
import "./chunks/shared-cluster-proxy.js";
import "./chunks/shared-system-search-path.js";
import "./chunks/shared-model-problem.js";
import "./chunks/shared-runtime.js";

// src/action/run.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var CREDENTIAL_INPUTS = ["kubeconfig", "registry-auth", "repositories"];
async function run() {
  const signal = interruption();
  const inputs = Object.fromEntries(
    Object.keys(INPUTS).map((name) => [name, getInput(name, { trimWhitespace: false })])
  );
  const redactor = createRedactor({ onSecret: maskIfGiven(inputs) });
  let session;
  try {
    const temporary = process.env.RUNNER_TEMP || tmpdir();
    const host = hostOf(mkdtempSync(join(temporary, "helm-verify-")), redactor, signal);
    saveState(SCRATCH_STATE, host.scratch);
    session = await runSession(inputs, host);
    const { tell } = await import("./chunks/action-tell.js");
    await tell(session, inputs, host, temporary);
  } catch (error2) {
    const result = session?.report.result ?? "error";
    const annotate = result === "passed" ? warning : error;
    annotate(plainLine(redactor.text(sentencesOf(error2))), { title: `helm-verify: ${result}, with no report` });
    setOutput("result", result);
  }
  return session && exitResultOf(session.report, session.plan) === "passed" ? 0 : 1;
}
function maskIfGiven(inputs) {
  const given = CREDENTIAL_INPUTS.map((name) => inputs[name] ?? "").flatMap((text) => [
    text,
    Buffer.from(text, "base64").toString()
  ]);
  return (value) => {
    if (given.some((text) => text.includes(value))) setSecret(value);
  };
}

// src/action/main.ts
keepHeapSmall();
exitWith(await run());
