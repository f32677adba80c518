import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  API_SERVICES,
  awaitServed
} from "./shared-cluster-served.js";
import "./shared-cluster-endpoints.js";
import "./shared-kube-resources.js";
import "./shared-model-kube.js";
import "./shared-kube-api.js";
import "./shared-model-problem.js";
import "./shared-runtime.js";
export {
  API_SERVICES,
  awaitServed
};
