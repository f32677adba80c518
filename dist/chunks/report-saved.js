import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseReport,
  parseSnapshot
} from "./shared-report-saved.js";
import "./shared-valibot-dist-index.js";
import "./shared-model-problem.js";
import "./shared-runtime.js";
export {
  parseReport,
  parseSnapshot
};
