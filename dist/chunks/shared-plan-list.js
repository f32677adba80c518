import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  shownPath
} from "./shared-plan-paths.js";

// src/plan/list.ts
function listRuns({ runs, workspace }) {
  const shown = (path) => URL.canParse(path) ? withoutCredentials(path) : shownPath(workspace, path);
  return subjectsOf(runs).map(({ id, chart, release, namespace, values, needs }) => ({
    id,
    chart: chart?.type === "remote" ? withoutCredentials(chart.reference) : chart && shown(chart.path),
    release,
    namespace,
    "values-files": values.files.map(shown),
    needs
  }));
}
function subjectsOf(runs) {
  return runs.some((run) => run.disposable) ? runs.filter((run) => run.disposable) : runs;
}
function withoutCredentials(url) {
  return url.replace(/\/\/[^/]*@/, "//").replace(/\?.*/, "");
}

export {
  listRuns,
  subjectsOf
};
