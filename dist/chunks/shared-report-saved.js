import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  array,
  getDotPath,
  is,
  looseObject,
  number,
  optional,
  picklist,
  safeParse,
  string
} from "./shared-valibot-dist-index.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";

// src/report/saved.ts
function reportSchema() {
  const strings = array(string());
  const location = looseObject({ excerpt: optional(looseObject({ firstLine: number(), lines: strings })) });
  const finding = looseObject({
    rule: string(),
    severity: picklist(["error", "warning"]),
    title: string(),
    fingerprint: string(),
    locations: array(location),
    patch: optional(string())
  });
  const run = looseObject({
    id: string(),
    result: picklist(["passed", "failed", "error", "skipped"]),
    findings: array(finding)
  });
  const problem = looseObject({ message: string(), location: optional(location) });
  return looseObject({ runs: array(run), errors: array(problem), notes: strings });
}
function snapshotSchema() {
  const listOf = (entries) => array(looseObject(entries));
  const ref = looseObject({ kind: string(), name: string() });
  const object = looseObject({ kind: string(), metadata: looseObject({}) });
  return looseObject({
    now: number(),
    run: looseObject({
      release: string(),
      namespace: string(),
      chart: looseObject({ name: string(), display: string() }),
      judging: looseObject({ timeoutMs: number(), ignore: listOf({ rule: string() }) }),
      startedAt: number()
    }),
    phase: picklist(["preflight", "installing", "settling"]),
    rendered: listOf({ object, template: string() }),
    unreadValues: listOf({}),
    objects: listOf({ object, root: ref }),
    context: array(object),
    listed: listOf({ kind: string() }),
    unreadable: listOf({ kind: string(), reason: string() }),
    events: listOf({ object: ref, reason: string(), message: string() }),
    containerRuns: listOf({ pod: ref, container: string(), log: looseObject({ lines: array(string()) }) }),
    hooks: listOf({ object: ref, event: string() }),
    helm: listOf({ stdout: string(), stderr: string() }),
    disturbances: listOf({ root: ref }),
    gaps: listOf({ from: number(), reason: string() }),
    descriptions: listOf({ object: ref, text: string() }),
    notes: array(string())
  });
}
var FILES = {
  report: { schema: reportSchema, where: "Give the report.json at the top of a report folder." },
  snapshot: { schema: snapshotSchema, where: "Give a runs/\u2026/snapshot.json of a report folder." }
};
function parse(text, name, kind) {
  const refuse = (why, fix = FILES[kind].where) => new ProblemError({ message: `${name} ${why}.`, fix });
  if (!text.trim()) throw refuse("is empty");
  let document;
  try {
    document = JSON.parse(text);
  } catch (error) {
    const where = /line \d+ column \d+/.exec(messageOf(error))?.[0];
    throw refuse(`is not JSON${where ? `, or is cut short: it breaks at ${where}` : ""}`);
  }
  const { version } = document ?? {};
  if (typeof version === "number" && version > 1) {
    throw refuse(
      `has format ${version}, and this helm-verify reads format 1`,
      "Use the helm-verify that wrote it, or a later one."
    );
  }
  const [issue] = safeParse(FILES[kind].schema(), document, { abortEarly: true }).issues ?? [];
  if (version === 1 && !issue) return document;
  const other = kind === "report" ? "snapshot" : "report";
  if (is(FILES[other].schema(), document)) throw refuse(`is a ${other}, not a ${kind}`);
  const field = version === 1 && issue && getDotPath(issue) || "version";
  throw refuse(`is not a helm-verify ${kind}: ${field} is missing or of the wrong type`);
}
function parseReport(text, name) {
  return parse(text, name, "report");
}
function parseSnapshot(text, name) {
  return parse(text, name, "snapshot");
}

export {
  parseReport,
  parseSnapshot
};
