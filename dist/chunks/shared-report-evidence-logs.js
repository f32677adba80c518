import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  HEAD_LINES
} from "./shared-redact-log-tail.js";
import {
  readinessOf
} from "./shared-judge-readiness.js";
import {
  quote
} from "./shared-shlex-shlex.js";
import {
  printable
} from "./shared-report-plain.js";
import {
  durationOf,
  listOf,
  plural,
  shortened
} from "./shared-model-words.js";
import {
  isKind,
  keyOf,
  labelOf
} from "./shared-model-kube.js";

// src/report/faults.ts
function causesOf(run) {
  if (run.result === "passed") return [];
  const heeded = run.findings.filter(({ ignored }) => !ignored);
  const errors = heeded.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return run.result === "failed" ? heeded : [];
  const fingerprints = new Set(errors.map(({ fingerprint }) => fingerprint));
  const roots = errors.filter(({ causedBy }) => !causedBy || !fingerprints.has(causedBy));
  return roots.length > 0 ? roots : errors;
}
function symptomsOf(cause, run) {
  const reached = /* @__PURE__ */ new Set([cause]);
  for (const { fingerprint } of reached) {
    for (const finding of run.findings) if (finding.causedBy === fingerprint && !finding.ignored) reached.add(finding);
  }
  return [...reached].slice(1);
}
function gistOf({ rule, blame, title, resource, locations: [location] }, run) {
  const names = [resource, resource.split("/")[1], run.namespace, run.release];
  const said = names.reduce((text, name) => name ? text.replaceAll(name, "") : text, title);
  return JSON.stringify([rule, said, ...blame === "cluster" ? [] : [location?.file ?? run.chart, location?.line]]);
}
function gather(runs, findingsOf) {
  const ranked = runs.flatMap((run) => findingsOf(run).map((finding, rank) => ({ run, finding, rank }))).sort((a, b) => a.rank - b.rank);
  const faults = [];
  const known = /* @__PURE__ */ new Map();
  for (const { run, finding } of ranked) {
    const keys = [gistOf(finding, run), `${run.id} ${finding.fingerprint}`];
    const shared = keys.map((key) => known.get(key)).find((fault2) => fault2 && !fault2.runs.includes(run));
    const fault = shared ?? { finding, runs: [run], symptoms: symptomsOf(finding, run) };
    if (shared) shared.runs.push(run);
    else faults.push(fault);
    for (const key of keys) if (!known.has(key)) known.set(key, fault);
  }
  return faults;
}
function faultsOf({ runs }) {
  const failedFirst = runs.toSorted((a, b) => Number(b.result === "failed") - Number(a.result === "failed"));
  return {
    causes: gather(failedFirst, causesOf),
    warnings: gather(runs, (run) => {
      const told = new Set(causesOf(run).flatMap((cause) => [cause, ...symptomsOf(cause, run)]));
      return run.findings.filter((finding) => !finding.ignored && !told.has(finding));
    }),
    ignored: gather(runs, ({ findings }) => findings.filter(({ ignored }) => ignored))
  };
}
function unaccountedRuns({ runs }) {
  return runs.filter((run) => (run.result === "failed" || run.result === "error") && causesOf(run).length === 0);
}

// src/report/series.ts
var WORST_FIRST = ["failed", "error", "skipped", "passed"];
var byResult = (a, b) => WORST_FIRST.indexOf(a.result) - WORST_FIRST.indexOf(b.result);
function seriesOf(all) {
  return [...Map.groupBy(all, ({ id }) => id)].map(([id, runs]) => {
    const count = (result) => runs.filter((run) => run.result === result).length;
    const [failed, passed] = [count("failed"), count("passed")];
    const worst = runs.reduce((a, b) => byResult(a, b) <= 0 ? a : b);
    return { id, runs, worst, flaky: failed && passed ? { failed, of: failed + passed } : void 0 };
  }).sort((a, b) => byResult(a.worst, b.worst));
}
function standingOf({ runs, worst, flaky }) {
  if (flaky) return `flaky: failed ${flaky.failed} of ${flaky.of} (${Math.round(100 * flaky.failed / flaky.of)}%)`;
  const word = worst.result === "error" ? "not judged" : worst.result;
  if (runs.length === 1) return word;
  return `${word} ${runs.filter(({ result }) => result === worst.result).length} of ${runs.length}`;
}

// src/report/wording.ts
function placeOf({ file, line, input }) {
  if (file) return line ? `${file}:${line}` : file;
  return input ? `the ${input} input` : "the chart";
}
function repositoryFileOf(location) {
  const file = location?.file;
  return file && !/^(?:\/|\.\.\/|[A-Za-z]:)/.test(file) ? file : void 0;
}
function runName({ id, repetition }) {
  return repetition ? `${id} #${repetition}` : id;
}
function runNames(runs) {
  const series = seriesOf(runs);
  return listOf(series.map(({ id, runs: repeats }) => repeats.length > 1 ? `${id} (${repeats.length} times)` : id));
}
function tallyOf({ runs }) {
  const count = (result) => runs.filter((run) => run.result === result).length;
  const counts = [
    [count("failed"), "failed"],
    [count("error"), "could not be judged"],
    [count("passed"), "passed"],
    [count("skipped"), "skipped"]
  ];
  const [first, ...rest] = counts.filter(([number]) => number > 0);
  if (!first) return "Nothing to verify";
  if (rest.length === 0) return `${runs.length > 2 ? "All " : ""}${plural(runs.length, "run")} ${first[1]}`;
  return [`${first[0]} of ${runs.length} runs ${first[1]}`, ...rest.map((part) => part.join(" "))].join(", ");
}
var MOST_EXCERPT_LINES = 15;
function excerptOf({ excerpt, line, endLine }) {
  if (!excerpt) return [];
  const skipped = Math.max(0, (line ?? 0) - excerpt.firstLine - MOST_EXCERPT_LINES / 3);
  const lines = excerpt.lines.slice(skipped, skipped + MOST_EXCERPT_LINES);
  const first = excerpt.firstLine + skipped;
  const numbered = lines.map((text, index) => ({
    number: String(first + index).padStart(String(first + lines.length - 1).length),
    text: shortened(printable(text).replaceAll("\n", " ").trimEnd(), 240),
    marked: line !== void 0 && first + index >= line && first + index <= (endLine ?? line)
  }));
  const shows = ({ text, marked }) => marked || text !== "";
  return numbered.slice(numbered.findIndex(shows), numbered.findLastIndex(shows) + 1);
}
function achievementsOf({ run, hooks, readyAt }) {
  const done = { install: "Installed and ready", upgrade: "Upgraded and ready", diagnose: "Ready" }[run.operation];
  const succeeded = hooks.filter(({ phase }) => phase === "succeeded");
  const tests = succeeded.filter(({ event }) => event === "test").length;
  const counts = [
    succeeded.length > tests && plural(succeeded.length - tests, "hook"),
    tests > 0 && plural(tests, "test")
  ];
  const parts = [
    readyAt === void 0 ? done : `${done} in ${durationOf(readyAt - run.startedAt)}`,
    succeeded.length > 0 && `${counts.filter(Boolean).join(" and ")} succeeded`,
    run.judging.stabilityMs > 0 && `steady for ${durationOf(run.judging.stabilityMs)}`
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

// src/report/compare.ts
var CHANGE_NAMES = {
  new: "New",
  still: "Still failing",
  mended: "Mended",
  unconfirmed: "No longer seen, in a run that did not pass"
};
function causesByKey({ runs }) {
  return new Map(
    runs.flatMap(
      (run) => causesOf(run).map((finding) => [`${run.id} ${finding.fingerprint}`, { runId: run.id, finding }])
    )
  );
}
function compareReports(report, previous) {
  const [now, before] = [causesByKey(report), causesByKey(previous)];
  const runsById = Map.groupBy(report.runs, ({ id }) => id);
  const changes = [...now].map(([key, cause]) => ({ kind: before.has(key) ? "still" : "new", ...cause }));
  for (const [key, cause] of before) {
    const runs = runsById.get(cause.runId);
    if (!runs || now.has(key)) continue;
    changes.push({ kind: runs.every(({ result }) => result === "passed") ? "mended" : "unconfirmed", ...cause });
  }
  const order = Object.keys(CHANGE_NAMES);
  return changes.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

// src/report/evidence/blind-spots.ts
function blindSpotsOf({ gaps, unreadable, run, now }) {
  const refusals = Map.groupBy(
    unreadable,
    ({ namespace }) => namespace ? `in namespace ${namespace}` : "cluster-wide"
  );
  return [
    ...gaps.map(
      ({ from, to, reason }) => `The API server was out of reach for ${durationOf((to ?? now) - from)}, from ${durationOf(from - run.startedAt)} into the run${to === void 0 ? " to its end" : ""}: ${reason}`
    ),
    ...[...refusals].map(
      ([where, scopes]) => `Could not read ${listOf([...new Set(scopes.map(({ kind }) => kind))], 20)} ${where}: ${scopes[0]?.reason}`
    )
  ];
}

// src/report/notes.ts
function notesOf({ report, outcomes }) {
  const remarks = outcomes.flatMap(
    ({ report: run, snapshot }) => [.../* @__PURE__ */ new Set([...snapshot ? [...blindSpotsOf(snapshot), ...snapshot.notes] : [], ...run.notes])].map((note) => ({
      note,
      run
    }))
  );
  const ofRuns = [...Map.groupBy(remarks, ({ note }) => note)].map(
    ([note, its]) => its.length === outcomes.length ? note : `${runNames(its.map(({ run }) => run))}: ${note}`
  );
  return [.../* @__PURE__ */ new Set([...ofRuns, ...report.notes])];
}

// src/report/layout.ts
var SOME_FOLDER = "REPORT_DIR";
function slugOf({ id, repetition }) {
  const slug = id.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(-80).replace(/^-|-$/g, "");
  return [slug || "run", repetition].filter(Boolean).join("-");
}
function runFolder({ runs }, run) {
  const slug = slugOf(run);
  const namesakes = runs.slice(0, runs.indexOf(run)).filter((other) => slugOf(other) === slug).length;
  return `runs/${slug}${namesakes ? `_${namesakes + 1}` : ""}`;
}
function patchPath(report, run, finding) {
  return `${runFolder(report, run)}/fix-${run.findings.filter(({ patch }) => patch).indexOf(finding) + 1}.patch`;
}

// src/report/patch.ts
var HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
var isChange = (line) => /^[+-]/.test(line);
var countIn = (lines, sign) => lines.filter((line) => !isChange(line) || line.startsWith(sign)).length;
function partsOf(patch) {
  const parts = [];
  let left = 0;
  for (const line of patch.replace(/\n$/, "").split(/\n(?!\\)/)) {
    const hunk = parts.at(-1);
    const header = HUNK.exec(line);
    if (left > 0 && typeof hunk === "object") {
      hunk.lines.push(line);
      left -= isChange(line) ? 1 : 2;
    } else if (header) {
      const [oldStart = 0, oldCount = 0, newStart = 0, newCount = 0] = header.slice(1).map((text) => Number(text ?? 1));
      parts.push({ oldStart: oldStart + (oldCount ? 0 : 1), newStart: newStart + (newCount ? 0 : 1), lines: [] });
      left = oldCount + newCount;
    } else parts.push(line);
  }
  return parts;
}
function format({ oldStart, newStart, lines }) {
  const range = (start, count) => `${count ? start : start - 1},${count}`;
  return [`@@ -${range(oldStart, countIn(lines, "-"))} +${range(newStart, countIn(lines, "+"))} @@`, ...lines].join(
    "\n"
  );
}
function split({ oldStart, newStart, lines }, keeps) {
  const pieces = [];
  let from = 0;
  for (const [index, line] of [...lines, void 0].entries()) {
    if (line !== void 0 && keeps(line, index)) continue;
    const before = lines.slice(0, from);
    pieces.push({
      oldStart: oldStart + countIn(before, "-"),
      newStart: newStart + countIn(before, "+"),
      lines: lines.slice(from, index)
    });
    from = index + 1;
  }
  return pieces.filter((piece) => piece.lines.some(isChange));
}
function withoutSecrets(hunk, redactor) {
  const texts = hunk.lines.map((line) => line.slice(1).split("\n")[0]);
  const redacted = redactor.text(texts.join("\n")).split("\n");
  const isClean = (index) => texts[index] === redacted[index];
  if (hunk.lines.some((line, index) => isChange(line) && !isClean(index))) return void 0;
  const needsSecret = hunk.lines.some((line, index) => isChange(line) && !isClean(index + 1));
  return split(hunk, needsSecret ? isChange : (_, index) => isClean(index));
}
function publicPatch(patch, redactor) {
  const lines = [];
  for (const part of partsOf(patch)) {
    const pieces = typeof part === "string" ? [part] : withoutSecrets(part, redactor)?.map(format);
    if (!pieces) return void 0;
    lines.push(...pieces);
  }
  const result = `${lines.join("\n")}
`;
  return redactor.text(result) === result ? result : void 0;
}
function applyCommand(patch, path) {
  const bare = partsOf(patch).some((part) => typeof part === "object" && part.lines.every(isChange));
  return `git apply ${bare ? "--unidiff-zero " : ""}${quote(path)}`;
}

// src/report/evidence/focus.ts
function focusOf({ findings }, snapshot) {
  const ranks = new Map([...findings.entries()].reverse().map(([rank, { resource }]) => [resource, rank]));
  return {
    snapshot,
    byUid: new Map(snapshot.objects.map((observed) => [observed.object.metadata.uid, observed])),
    rankOf: (observed) => (observed && ranks.get(labelOf(observed.root))) ?? Number.POSITIVE_INFINITY
  };
}
function isAmiss({ object, current }) {
  return current && readinessOf(object).state !== "ready";
}
function ascending(a, b) {
  return a === b ? 0 : a - b;
}

// src/report/evidence/helm-words.ts
var DOINGS = {
  prepare: "Loading the chart",
  render: "Rendering",
  install: "Installing",
  test: "Testing",
  rollback: "Rolling back"
};
function endOf({ code, interrupted, superseded, networkFailure }) {
  if (interrupted) return "stopped by helm-verify";
  const ending = code === null ? "killed by a signal" : `exit code ${code}`;
  return `${ending}${networkFailure ? ", because of the network" : ""}${superseded ? ", made up for later" : ""}`;
}
function helmWordsOf({ helm }) {
  return helm.map((outcome) => ({
    caption: `${DOINGS[outcome.command]}: ${endOf(outcome)} after ${durationOf(outcome.endedAt - outcome.startedAt)}`,
    text: [outcome.command === "render" ? "" : outcome.stdout.trim(), outcome.stderr.trim()].filter(Boolean).join("\n"),
    failed: outcome.code !== 0 && !outcome.interrupted && !outcome.superseded
  })).filter(({ text, failed }) => text || failed);
}

// src/report/evidence/logs.ts
var MOST_OF_ONE_CONTAINER = 3;
function hasFailed(run, { byUid }) {
  if (run.exit) return run.exit.code !== 0;
  const pod = byUid.get(run.pod.uid)?.object;
  if (!pod || !isKind(pod, "Pod")) return !run.wasReady;
  const statuses = [...pod.status?.initContainerStatuses ?? [], ...pod.status?.containerStatuses ?? []];
  return !statuses.find(({ name }) => name === run.container)?.ready;
}
function captionOf({ pod, container, init, attempt, exit, log }, alike) {
  const reason = exit?.reason && !["Error", "Completed"].includes(exit.reason) ? ` (${exit.reason})` : "";
  return [
    `${labelOf(pod)}, ${init ? "init container" : "container"} ${container}${attempt > 0 ? `, attempt ${attempt + 1}` : ""}: `,
    exit ? `exit code ${exit.code}${reason}` : "still running",
    alike > 0 ? `; the same in ${plural(alike, "other start")}` : "",
    log.lines.length > 0 ? "" : log.state === "read" ? "; it wrote nothing" : "; its log could not be read"
  ].join("");
}
function withoutRepeats(lines) {
  let first = 0;
  return lines.flatMap((line, index) => {
    if (line === lines[index + 1]) return [];
    const repeats = index - first;
    first = index + 1;
    return repeats > 1 ? [line, `\u2026 the same ${repeats} more times \u2026`] : Array(repeats + 1).fill(line);
  });
}
function linesOf({ log: { lines, omitted }, exit }) {
  if (lines.length === 0 && exit?.message) return [exit.message];
  return withoutRepeats(omitted > 0 ? lines.toSpliced(HEAD_LINES, 0, `\u2026 ${plural(omitted, "line")} not kept \u2026`) : lines);
}
function logsOf(focus) {
  const { snapshot, byUid, rankOf } = focus;
  const ranked = snapshot.containerRuns.map((run) => ({ run, failing: hasFailed(run, focus), rank: rankOf(byUid.get(run.pod.uid)) })).filter(({ run, failing }) => run.log.lines.length > 0 || failing && run.exit).sort(
    (a, b) => ascending(a.rank, b.rank) || Number(b.failing) - Number(a.failing) || Number(b.run.exit !== void 0) - Number(a.run.exit !== void 0) || Number(b.run.log.lines.length > 0) - Number(a.run.log.lines.length > 0) || b.run.firstSeenAt - a.run.firstSeenAt
  );
  const byContainer = Map.groupBy(
    ranked,
    ({ run }) => `${keyOf(byUid.get(run.pod.uid)?.root ?? run.pod)} ${run.container}`
  );
  return [...byContainer.values()].flatMap((starts) => {
    const distinct = [...Map.groupBy(starts, ({ run }) => `${run.exit?.code} ${run.log.lines.join("\n")}`).values()];
    const shown = distinct.filter((_, index) => index < MOST_OF_ONE_CONTAINER - 1 || index === distinct.length - 1);
    return shown.flatMap(([first, ...others]) => {
      if (!first) return [];
      const { run, failing, rank } = first;
      return [{ caption: captionOf(run, others.length), lines: linesOf(run), failing, ofCause: rank === 0 }];
    });
  });
}

export {
  causesOf,
  faultsOf,
  unaccountedRuns,
  seriesOf,
  standingOf,
  placeOf,
  repositoryFileOf,
  runName,
  runNames,
  tallyOf,
  excerptOf,
  achievementsOf,
  CHANGE_NAMES,
  compareReports,
  notesOf,
  focusOf,
  isAmiss,
  ascending,
  helmWordsOf,
  logsOf,
  SOME_FOLDER,
  runFolder,
  patchPath,
  publicPatch,
  applyCommand
};
