import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  OPENED,
  readChartFiles
} from "./shared-locate-chart-files.js";
import "./shared-ignore-index.js";
import "./shared-runtime.js";
export {
  OPENED,
  readChartFiles
};
