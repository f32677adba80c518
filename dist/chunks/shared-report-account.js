import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  publicPatch
} from "./shared-report-evidence-logs.js";

// src/report/account.ts
function publicLocation({ file, excerpt, ...rest }, redactor) {
  const location = { file, ...redactor.json(rest) };
  if (!excerpt) return location;
  return { ...location, excerpt: { ...excerpt, lines: redactor.text(excerpt.lines.join("\n")).split("\n") } };
}
function publicTrace(traced, redactor) {
  return {
    ...redactor.json({ ...traced, locations: [], patch: void 0 }),
    locations: traced.locations.map((location) => publicLocation(location, redactor)),
    patch: traced.patch && publicPatch(traced.patch, redactor)
  };
}
function publicReport({ runs, errors, ...rest }, redactor) {
  return {
    ...redactor.json(rest),
    runs: runs.map((run) => ({
      ...redactor.json({ ...run, findings: [] }),
      findings: run.findings.map((finding) => publicTrace(finding, redactor))
    })),
    errors: errors.map(({ location, ...problem }) => ({
      ...redactor.json(problem),
      location: location && publicLocation(location, redactor)
    }))
  };
}
function publicSnapshot({ traces, ...snapshot }, redactor) {
  const entries = Object.entries(traces ?? {}).map(([fingerprint, trace]) => [
    fingerprint,
    publicTrace(trace, redactor)
  ]);
  return { ...redactor.json(snapshot), traces: traces && Object.fromEntries(entries) };
}
function accountOf(happenings, redactor) {
  const report = publicReport(happenings.report, redactor);
  const outcomes = report.runs.map((run, index) => {
    const snapshot = happenings.outcomes[index]?.snapshot;
    return { report: run, snapshot: snapshot && publicSnapshot(snapshot, redactor) };
  });
  const account = {
    report,
    outcomes,
    previous: happenings.previous && publicReport(happenings.previous, redactor)
  };
  return account;
}

export {
  accountOf
};
