import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  publish,
  reportFolderOf
} from "./shared-report-summary.js";
import "./shared-report-account.js";
import "./shared-judge-awaited.js";
import "./shared-report-evidence-logs.js";
import "./shared-redact-log-tail.js";
import "./shared-judge-readiness.js";
import "./shared-shlex-shlex.js";
import "./shared-report-plain.js";
import "./shared-model-words.js";
import "./shared-plan-text.js";
import "./shared-yaml-dist-index.js";
import "./shared-redact-lines.js";
import "./shared-redact-shapes.js";
import "./shared-model-kube.js";
import "./shared-model-problem.js";
import "./shared-runtime.js";
export {
  publish,
  reportFolderOf
};
