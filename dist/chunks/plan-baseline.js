import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readBaseline,
  withOldValues
} from "./shared-plan-git-base.js";
import "./shared-plan-chart-source.js";
import "./shared-plan-paths.js";
import "./shared-model-near-miss.js";
import "./shared-plan-yaml.js";
import "./shared-plan-inputs.js";
import "./shared-valibot-dist-index.js";
import "./shared-plan-text.js";
import "./shared-system-command.js";
import "./shared-yaml-dist-index.js";
import "./shared-model-kube.js";
import "./shared-model-problem.js";
import "./shared-runtime.js";
export {
  readBaseline,
  withOldValues
};
