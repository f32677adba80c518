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
function redactedRuns(plan, redactor) {
  const runs = listRuns(plan);
  const names = runs.flatMap((run) => Object.values(run).flat()).filter((name) => name && !URL.canParse(name));
  redactor.allow(names.flatMap((name) => name.split("/")));
  return redactor.json(runs);
}
function subjectsOf(runs) {
  return runs.some((run) => run.disposable) ? runs.filter((run) => run.disposable) : runs;
}
function withoutCredentials(url) {
  return url.replace(/\/\/[^/]*@/, "//").replace(/\?.*/, "");
}

export {
  redactedRuns,
  subjectsOf
};
