import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RULES
} from "./shared-diagnose-registry.js";
import "./shared-judge-awaited.js";
import "./shared-model-near-miss.js";
import "./shared-judge-readiness.js";
import "./shared-model-pod-spec.js";
import "./shared-model-words.js";
import "./shared-model-kube.js";
import "./shared-runtime.js";
export {
  RULES
};
