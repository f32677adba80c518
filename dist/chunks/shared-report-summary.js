import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  accountOf
} from "./shared-report-account.js";
import {
  isUnreadable
} from "./shared-judge-awaited.js";
import {
  CHANGE_NAMES,
  SOME_FOLDER,
  achievementsOf,
  applyCommand,
  ascending,
  causesOf,
  compareReports,
  excerptOf,
  faultsOf,
  focusOf,
  helmWordsOf,
  isAmiss,
  logsOf,
  notesOf,
  patchPath,
  placeOf,
  repositoryFileOf,
  runFolder,
  runName,
  runNames,
  seriesOf,
  standingOf,
  tallyOf
} from "./shared-report-evidence-logs.js";
import {
  readinessOf
} from "./shared-judge-readiness.js";
import {
  boundedLines,
  oneLine,
  printable,
  withoutCommands
} from "./shared-report-plain.js";
import {
  durationOf,
  listOf,
  plural,
  shortened
} from "./shared-model-words.js";
import {
  readText
} from "./shared-plan-text.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  isKind,
  keyOf,
  labelOf,
  refOf
} from "./shared-model-kube.js";
import {
  messageOf
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/verify/publish.ts
import { existsSync, mkdtempSync } from "node:fs";
import { open } from "node:fs/promises";
import { join as join2, resolve } from "node:path";

// src/report/folder.ts
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/report/markdown.ts
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
function escapeMarkup(text2) {
  return text2.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
function ticksAround(text2, least) {
  let longest = least - 1;
  for (const [run] of text2.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}
function withShortTickRuns(text2) {
  return text2.replace(/`{40}(?=`)/g, "$& ");
}
function code(text2, limit = 300) {
  const line = withShortTickRuns(oneLine(text2, limit));
  const ticks = ticksAround(line, 1);
  const padding = ticks.length > 1 ? " " : "";
  return line && `${ticks}${padding}${line}${padding}${ticks}`;
}
function fence(lines, language = "text") {
  const text2 = withShortTickRuns(printable(lines.join("\n")));
  const ticks = ticksAround(text2, 3);
  return `${ticks}${language}
${text2}
${ticks}`;
}
var ACTIVE = /[\\`*[\]<>|~$@#]|&\w+;|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|:\/\/|www\.|mailto:|:[\w+-]+:/i;
var OPENS_BLOCK = /^(?:[-+=]+|\d+[.)])$/;
var WORD = /(?<=^|[ (])`([^`]+)`(?=[.,;:)]*(?: |$))|\S+/g;
function prose(text2, limit = 1e3) {
  return oneLine(text2, limit).replace(WORD, (word, quoted, index) => {
    if (quoted) return code(quoted, limit);
    if (index === 0 && OPENS_BLOCK.test(word)) return code(word);
    if (!ACTIVE.test(word)) return word;
    const punctuation = /[.,;:]$/.exec(word)?.[0] ?? "";
    return code(word.slice(0, word.length - punctuation.length), limit) + punctuation;
  });
}
function link(label, url) {
  return `[${label}](${url.replace(/[^\w.~:/#%+=@-]/gu, (character) => percentEncoded(character))})`;
}
function percentEncoded(character) {
  return [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, "0").toUpperCase()}`).join("");
}
function table(headings, rows) {
  const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [row(headings), row(headings.map(() => "---")), ...rows.map(row)].join("\n");
}
function list(items, most) {
  const shown = items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
  return shown.map((item) => `- ${item}`).join("\n");
}
function blocks(...parts) {
  return parts.flat().filter(Boolean).join("\n\n");
}
function fold(title, ...content) {
  const body = blocks(...content);
  return body && `<details><summary>${escapeMarkup(oneLine(title, 300))}</summary>

${body}

</details>`;
}

// src/report/junit.ts
function element(name, attributes, content = "") {
  const written = Object.entries(attributes).filter(([, value]) => value !== void 0).map(([key, value]) => ` ${key}="${escapeMarkup(oneLine(String(value)))}"`);
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}
var text = (lines) => escapeMarkup(boundedLines(lines, 1e3).join("\n").trim());
var nested = (children) => children.length > 0 ? `
${children.join("\n")}
` : "";
var seconds = (ms) => (ms / 1e3).toFixed(3);
function linesOf({ severity, rule, title, chain, evidence, locations, fix }) {
  const details = [chain.join(" \u2192 "), ...evidence, ...locations.map((location) => `at ${placeOf(location)}`)];
  return [`${severity} ${rule}: ${title}`, ...details.filter(Boolean), `Fix: ${fix}`, ""];
}
function ofRun(run) {
  const [cause] = causesOf(run);
  const findings = run.findings.filter(({ ignored }) => !ignored).flatMap(linesOf);
  const outcome = { failed: "failure", error: "error", skipped: "skipped", passed: void 0 }[run.result];
  const output = text([
    ...outcome ? [] : findings,
    ...run.hooks.map(
      ({ event, kind, name, phase, durationMs }) => `${event} ${kind}/${name}: ${phase}${durationMs === void 0 ? "" : ` in ${durationOf(durationMs)}`}`
    ),
    ...run.notes
  ]);
  const { file, line } = cause?.locations[0] ?? {};
  return element(
    "testcase",
    { name: runName(run), classname: run.chart || run.release, time: seconds(run.durationMs), file, line },
    nested([
      ...outcome ? [element(outcome, { message: cause?.title ?? run.reason, type: cause?.rule }, text(findings))] : [],
      ...output ? [element("system-out", {}, output)] : []
    ])
  );
}
function ofProblem({ message, detail = "", fix }, index) {
  const error = element("error", { message }, text([detail, fix ? `Fix: ${fix}` : ""]));
  return element(
    "testcase",
    { name: `setup ${index + 1}`, classname: "helm-verify", time: seconds(0) },
    nested([error])
  );
}
function renderJunit({ report: { runs, errors } }) {
  const count = (result) => runs.filter((run) => run.result === result).length;
  const totals = {
    name: "helm-verify",
    tests: runs.length + errors.length,
    failures: count("failed"),
    errors: count("error") + errors.length,
    skipped: count("skipped"),
    time: seconds(runs.reduce((sum, { durationMs }) => sum + durationMs, 0))
  };
  const suite = element("testsuite", totals, nested([...errors.map(ofProblem), ...runs.map(ofRun)]));
  return `<?xml version="1.0" encoding="UTF-8"?>
${element("testsuites", totals, nested([suite]))}
`;
}

// src/report/folder.ts
var RUN_FILE = /^(?:fix-\d+\.patch|snapshot\.json|timeline\.ndjson)$/;
async function writeReportFolder(dir, account, options) {
  const { report, outcomes } = account;
  const reportPath = join(dir, "report.json");
  await mkdir(dir, { recursive: true });
  await writeFile(reportPath, `${JSON.stringify(report, void 0, 2)}
`);
  await writeFile(join(dir, "summary.md"), options.summary);
  await writeFile(join(dir, "junit.xml"), renderJunit(account));
  for (const [index, { report: run, snapshot }] of outcomes.entries()) {
    const folder = join(dir, runFolder(report, run));
    for (const name of await readdir(folder).catch(() => [])) if (RUN_FILE.test(name)) await rm(join(folder, name));
    if (!snapshot) continue;
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "snapshot.json"), `${JSON.stringify(snapshot)}
`);
    for (const finding of run.findings) {
      if (finding.patch) await writeFile(join(dir, patchPath(report, run, finding)), finding.patch);
    }
    const timeline = options.timelines?.get(index);
    if (timeline) await writeFile(join(folder, "timeline.ndjson"), timeline);
  }
  return reportPath;
}

// src/report/evidence/events.ts
var ROUTINE = /* @__PURE__ */ new Set(["Scheduled", "Pulled", "Created", "SuccessfulCreate", "ScalingReplicaSet"]);
function eventsOf({ snapshot, byUid, rankOf }, most) {
  const rank = ({ object }) => rankOf(byUid.get(object.uid));
  const matters = (event) => {
    const observed = byUid.get(event.object.uid);
    if (event.type === "Warning") return true;
    return !ROUTINE.has(event.reason) && (Number.isFinite(rank(event)) || observed !== void 0 && isAmiss(observed));
  };
  const alike = Map.groupBy(snapshot.events.filter(matters), ({ object, container, reason, message }) => {
    const said = message.replaceAll(object.name, "").replaceAll(object.uid, "");
    return `${keyOf(byUid.get(object.uid)?.root ?? object)} ${object.kind} ${container} ${reason} ${said}`;
  });
  const groups = [...alike.values()].flatMap(([first, ...others]) => first ? [{ first, others }] : []);
  const isWarning = ({ type }) => Number(type === "Warning");
  const lines = groups.toSorted((a, b) => isWarning(b.first) - isWarning(a.first) || ascending(rank(a.first), rank(b.first))).slice(0, most).sort((a, b) => a.first.firstSeenAt - b.first.firstSeenAt).flatMap(({ first, others }) => {
    const count = others.reduce((sum, event) => sum + event.count, first.count);
    const replicas = new Set([first, ...others].map(({ object }) => object.uid)).size - 1;
    const time = durationOf(first.firstSeenAt - snapshot.run.startedAt).padStart(6);
    const subject = `${labelOf(first.object)}${replicas > 0 ? ` and ${plural(replicas, "other")}` : ""}`;
    const heading = `${first.type} ${first.reason}${count > 1 ? ` \xD7${count}` : ""} on ${subject}`;
    return [`${time}  ${oneLine(heading, 400)}`, `${" ".repeat(time.length + 4)}${oneLine(first.message, 2e3)}`];
  });
  return { lines, total: groups.length };
}

// src/report/evidence/states.ts
var import_yaml = __toESM(require_dist(), 1);
function asYaml(object, when) {
  const { managedFields, resourceVersion, ...metadata } = object.metadata;
  return {
    caption: `${labelOf(refOf(object))}, ${when}`,
    language: "yaml",
    text: () => (0, import_yaml.stringify)({ ...object, metadata }, { lineWidth: 0, aliasDuplicateObjects: false })
  };
}
function statesOf({ snapshot, rankOf }) {
  const described = new Set(snapshot.descriptions.map(({ object }) => keyOf(object)));
  const failing = snapshot.objects.filter((observed) => isAmiss(observed) && observed.object.kind !== "ReplicaSet").sort((a, b) => ascending(rankOf(a), rankOf(b)) || b.changedAt - a.changedAt);
  const undescribed = [...Map.groupBy(failing, ({ root, object }) => `${keyOf(root)} ${object.kind}`).values()].filter((alike) => !alike.some(({ object }) => described.has(keyOf(refOf(object))))).flatMap((alike) => alike.slice(0, 1));
  const seen = new Set(snapshot.objects.map(({ root }) => keyOf(root)));
  const neverMade = snapshot.rendered.filter(
    ({ object }) => Number.isFinite(rankOf({ root: refOf(object) })) && !seen.has(keyOf(refOf(object)))
  );
  return [
    ...snapshot.descriptions.map(({ object, text: text2 }) => ({
      caption: `kubectl describe ${labelOf(object)}`,
      language: "text",
      text: () => text2
    })),
    ...undescribed.map(
      ({ object, deletedAt }) => asYaml(object, `as last recorded${deletedAt === void 0 ? "" : " before it was deleted"}`)
    ),
    ...neverMade.map(({ object }) => asYaml(object, "as rendered"))
  ];
}

// src/report/evidence/tree.ts
var MOST_CHILDREN = 5;
var DEEPEST = 5;
var MARKS = { ready: "\u2713", progressing: "\u2026", failed: "\u2717" };
function statusOf(observed, focus) {
  const { object, current, deletedAt } = observed;
  const { state, message } = readinessOf(object);
  const containers = isKind(object, "Pod") ? [...object.status?.initContainerStatuses ?? [], ...object.status?.containerStatuses ?? []] : [];
  const restarts = containers.reduce((sum, { restartCount }) => sum + restartCount, 0);
  const remarks = [
    message === "present" ? "" : message,
    restarts > 0 && plural(restarts, "restart"),
    !current && "not current",
    deletedAt !== void 0 && "deleted"
  ];
  const blamed = state === "progressing" && Number.isFinite(focus.rankOf(observed));
  return { mark: current ? MARKS[blamed ? "failed" : state] : "\xB7", status: remarks.filter(Boolean).join(", ") };
}
function treeOf(focus, most) {
  const { snapshot, byUid, rankOf } = focus;
  const hookEvents = new Map(snapshot.hooks.map(({ object, event }) => [keyOf(object), event]));
  const ownerOf = ({ object }) => object.metadata.ownerReferences?.map(({ uid }) => byUid.get(uid)).find((owner) => owner && owner.object !== object);
  const order = (a, b) => ascending(rankOf(a), rankOf(b)) || Number(isAmiss(b)) - Number(isAmiss(a)) || Number(b.current) - Number(a.current);
  const children = Map.groupBy(snapshot.objects.toSorted(order), ownerOf);
  function rowsOf(observed, branch, trunk, depth) {
    const ref = refOf(observed.object);
    const { mark, status } = statusOf(observed, focus);
    const elsewhere = ref.namespace && ref.namespace !== snapshot.run.namespace && `in ${ref.namespace}`;
    const aside = [hookEvents.get(keyOf(ref)), elsewhere].filter(Boolean).join(", ");
    const all2 = depth < DEEPEST ? children.get(observed) ?? [] : [];
    const rest = all2.slice(MOST_CHILDREN);
    const rows2 = all2.slice(0, MOST_CHILDREN).flatMap((child, index) => {
      const last = index === all2.length - 1;
      return rowsOf(child, trunk + (last ? "\u2514\u2500 " : "\u251C\u2500 "), trunk + (last ? "   " : "\u2502  "), depth + 1);
    });
    if (rest.length > 0)
      rows2.push([`${trunk}\u2514\u2500 ${rest.length} more`, `${rest.filter(isAmiss).length} of them not ready`]);
    return [[`${branch}${mark} ${oneLine(`${labelOf(ref)}${aside && ` (${aside})`}`, 300)}`, status], ...rows2];
  }
  const seen = new Set(snapshot.objects.map(({ object }) => keyOf(refOf(object))));
  const unseen = ({ object, role }) => {
    const ref = refOf(object);
    if (role !== "manifest" || seen.has(keyOf(ref))) return [];
    const listed = snapshot.listed.some(({ kind, namespace }) => kind === ref.kind && namespace === ref.namespace);
    const status = isUnreadable(snapshot, ref) ? "may not be read" : listed ? "not created" : "not watched";
    return [[`\xB7 ${oneLine(labelOf(ref), 300)}`, status]];
  };
  const all = [
    ...(children.get(void 0) ?? []).flatMap((top) => rowsOf(top, "", "", 0)),
    ...snapshot.rendered.flatMap(unseen)
  ];
  const rows = all.slice(0, most);
  const width = Math.min(70, Math.max(...rows.map(([name]) => name.length)));
  const lines = rows.map(([name, status]) => `${name.padEnd(width)}  ${oneLine(status, 300)}`.trimEnd());
  return all.length > most ? [...lines, `\u2026 and ${all.length - most} more`] : lines;
}

// src/report/summary/hooks.ts
var PHASES = {
  succeeded: { mark: "\u2713", words: "succeeded", tag: "" },
  failed: { mark: "\u2717", words: "failed", tag: "crit, " },
  running: { mark: "\u2026", words: "did not finish", tag: "crit, " },
  unknown: { mark: "?", words: "end not seen", tag: "active, " },
  waiting: { mark: "\xB7", words: "not reached", tag: "" }
};
var MOST_BARS = 40;
var LATEST = 24 * 36e5 - 1;
function hookTable(hooks, most) {
  const rows = hooks.slice(0, most).map(({ kind, name, event, weight, phase, attempts, durationMs }) => [
    code(`${kind}/${name}`),
    prose(event, 60),
    String(weight),
    `${PHASES[phase].mark} ${PHASES[phase].words}`,
    attempts > 0 ? String(attempts) : "",
    durationMs === void 0 ? "" : durationOf(durationMs)
  ]);
  if (hooks.length > most) rows.push([`and ${hooks.length - most} more`, "", "", "", "", ""]);
  return table(["Hook", "Event", "Weight", "Result", "Attempts", "Took"], rows);
}
function safe(text2) {
  return shortened(text2.replace(/[^A-Za-z0-9./_-]+/g, "_"), 100);
}
function barsOf({ report, snapshot }) {
  const started = report.hooks.filter(({ startedAt }) => startedAt && !Number.isNaN(Date.parse(startedAt)));
  const lasting = started.filter(({ kind }) => kind === "Job" || kind === "Pod");
  const unwellFirst = (lasting.length > 0 ? lasting : started).toSorted(
    (a, b) => Number(a.phase === "succeeded") - Number(b.phase === "succeeded")
  );
  const hooks = unwellFirst.slice(0, MOST_BARS).map(({ name, event, phase, startedAt = "", durationMs }) => {
    const from = Date.parse(startedAt);
    const to = durationMs === void 0 ? Math.max(from, snapshot?.now ?? 0) : from + durationMs;
    const label = `${PHASES[phase].mark} ${safe(name)} (${durationOf(to - from)})`;
    return { section: safe(event), label, tag: PHASES[phase].tag, from, to };
  });
  if (hooks.length === 0 || !snapshot) return hooks;
  const installs = snapshot.helm.filter(({ command }) => command === "install" || command === "rollback").slice(-5).map(({ command, code: exit, startedAt, endedAt }) => {
    const doing = command === "install" ? safe(snapshot.run.operation) : "rollback";
    const to = command === "install" ? Math.min(endedAt, snapshot.now) : endedAt;
    const label = `${exit === 0 ? "\u2713" : "\u2717"} helm ${doing} (${durationOf(to - startedAt)})`;
    return { section: "Helm", label, tag: "done, ", from: startedAt, to };
  });
  return [...installs, ...hooks.sort((a, b) => a.from - b.from)];
}
function hookTimeline(outcome) {
  const bars = barsOf(outcome);
  if (bars.length === 0) return void 0;
  const origin = Math.min(...bars.map(({ from }) => from));
  const span = Math.max(1e3, ...bars.map(({ to }) => to - origin));
  const clock = (at) => new Date(Math.max(0, Math.min(at - origin, LATEST))).toISOString().slice(11, 23);
  const tick = [1, 2, 5, 10, 15, 30].find((seconds2) => span <= seconds2 * 12e3);
  const lines = [...Map.groupBy(bars, ({ section }) => section)].flatMap(([section, its]) => [
    `  section ${section || "_"}`,
    ...its.map(
      ({ label, tag, from, to }) => `  ${label} :${tag}${clock(from)}, ${clock(Math.max(to, from + span / 200))}`
    )
  ]);
  return fence(
    [
      '%%{init: {"gantt": {"leftPadding": 110, "fontSize": 13, "sectionFontSize": 13}}}%%',
      "gantt",
      "  dateFormat HH:mm:ss.SSS",
      `  axisFormat ${span < 36e5 ? "%M:%S" : "%H:%M"}`,
      ...tick ? [`  tickInterval ${tick}second`] : [],
      "  todayMarker off",
      ...lines
    ],
    "mermaid"
  );
}

// src/report/summary/evidence.ts
function leftOut(count, noun) {
  return count > 0 && `${plural(count, `more ${noun}`)} in the run's ${code("snapshot.json")}.`;
}
function hooksFold(outcome, room) {
  const { hooks } = outcome.report;
  if (hooks.length === 0 || outcome.snapshot?.phase === "preflight") return void 0;
  const succeeded = hooks.filter(({ phase }) => phase === "succeeded").length;
  return fold(`Hooks: ${succeeded} of ${hooks.length} succeeded`, hookTimeline(outcome), hookTable(hooks, room.rows));
}
function objectsFold(focus, room) {
  const { objects } = focus.snapshot;
  if (objects.length === 0) return void 0;
  const amiss = objects.filter(isAmiss).length;
  return fold(
    `Objects: ${amiss > 0 ? `${amiss} of ${objects.length} not ready` : objects.length}`,
    fence(treeOf(focus, room.rows))
  );
}
function eventsFold(focus, room) {
  const { lines, total } = eventsOf(focus, room.events);
  return fold(`Events: ${total}`, lines.length > 0 && fence(lines), leftOut(total - room.events, "event"));
}
function logsFold(focus, room) {
  const logs = logsOf(focus);
  const shown = logs.slice(0, room.otherLogs + 1).flatMap(({ caption, lines, failing, ofCause }) => [
    prose(caption, 600),
    lines.length > 0 && fence(boundedLines(lines, failing || ofCause ? room.logLines : room.logLines / 4))
  ]);
  return fold(`Logs: ${logs.length}`, shown, leftOut(logs.length - room.otherLogs - 1, "log"));
}
function statesFold(focus, room) {
  const states = statesOf(focus);
  const shown = states.slice(0, room.states).flatMap(({ caption, language, text: text2 }) => [
    prose(caption),
    fence(boundedLines(text2(), room.textLines, 500), language)
  ]);
  return fold(`Descriptions: ${states.length}`, shown, leftOut(states.length - room.states, "description"));
}
function helmFold(snapshot, room) {
  const said = helmWordsOf(snapshot).slice(-6).flatMap(({ caption, text: text2 }) => [caption, text2 && fence(boundedLines(text2, room.textLines))]);
  const { helmVersion, kubernetesVersion } = snapshot.run;
  const versions = `Helm ${helmVersion}${kubernetesVersion ? `, Kubernetes ${kubernetesVersion}` : ""}`;
  return said.length > 0 && fold(`What Helm said (${versions})`, said);
}
function evidenceFolds(outcome, room) {
  const { report, snapshot } = outcome;
  if (!snapshot) return [];
  const focus = focusOf(report, snapshot);
  return [
    hooksFold(outcome, room),
    objectsFold(focus, room),
    eventsFold(focus, room),
    logsFold(focus, room),
    statesFold(focus, room),
    helmFold(snapshot, room)
  ];
}

// src/report/summary/page.ts
var ICONS = { passed: "\u2705", failed: "\u274C", error: "\u{1F6AB}", skipped: "\u23ED\uFE0F" };
function locationLink(location, { blobUrl }, brief = false) {
  const { file, line, endLine } = location;
  if (!file) return placeOf(location);
  const label = code(placeOf(brief ? { ...location, file: file.split("/").at(-1) } : location));
  if (!blobUrl || !repositoryFileOf(location) || file.length > 500) return label;
  const path = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  const lines = line ? `#L${line}${endLine && endLine > line ? `-L${endLine}` : ""}` : "";
  return link(label, `${blobUrl}/${path}${lines}`);
}
function ruleLink(rule, { docsUrl }) {
  return docsUrl && /^[a-z-]{1,60}$/.test(rule) ? link(code(rule), `${docsUrl}/rules.md#${rule}`) : code(rule, 60);
}

// src/report/summary/fault.ts
var BLAMES = { chart: "the chart", values: "the values", cluster: "the cluster" };
var LONGEST_PATCH = 1e4;
function releaseOf({ release, chart, chartVersion, namespace }) {
  return [
    release && `Release ${code(release)}`,
    chart && `${release ? "of" : "Chart"} ${code(chart)}`,
    chartVersion && prose(chartVersion, 100),
    namespace && `in ${code(namespace)}`
  ].filter(Boolean).join(" ");
}
function source(location, page) {
  const lines = excerptOf(location).map(
    ({ number, text: text2, marked }) => `${marked ? "!" : " "} ${number} \u2502 ${text2}`.trimEnd()
  );
  return [placeLink(location, page, false), lines.length > 0 && fence(lines, "diff")];
}
function placeLink(location, page, brief) {
  return `${location.key ? `${code(location.key)} in ` : ""}${locationLink(location, page, brief)}`;
}
function endsOf([first, second]) {
  if (!first) return [];
  if (!second || first.role === "template" === (second.role === "template")) return [first];
  return first.role === "template" ? [second, first] : [first, second];
}
function wayOf({ locations, chain }, page) {
  const places = endsOf(locations).map((location) => {
    const brief = location === locations[0] || page.blobUrl !== void 0;
    return placeLink(location, page, brief);
  });
  const steps = [...places, ...chain.slice(0, 10).map((step) => prose(step, 300))];
  return steps.length > 1 && `**Path:** ${steps.join(" \u2192 ")}`;
}
function patchOf({ finding, runs: [run] }, { report }) {
  const { patch } = finding;
  if (!patch) return [];
  const lines = patch.replaceAll("\r", "").trimEnd().split("\n");
  const command = applyCommand(patch, `${SOME_FOLDER}/${patchPath(report, run, finding)}`);
  return [
    patch.length <= LONGEST_PATCH && fence(
      lines.filter((line) => !line.startsWith("diff --git ")),
      "diff"
    ),
    `<sub>The chart renders with this patch. To apply it: ${code(command)}</sub>`
  ];
}
function evidenceOf({ evidence }) {
  const lines = boundedLines(evidence, 30).filter((line) => line.trim());
  const items = lines.map((line) => {
    const [, label, quoted] = /^([^:]{1,60}): +(\S.*)$/.exec(line.trim()) ?? [];
    const isSentence = line.endsWith(".") && (!label || label.split(" ").length > 3);
    if (isSentence) return prose(line, 2e3);
    return label && quoted ? `${prose(`${label}:`)} ${code(quoted, 2e3)}` : code(line, 2e3);
  });
  return list(items, items.length);
}
function bodyOf(fault, page) {
  const { finding, symptoms } = fault;
  const [first] = finding.locations;
  const others = finding.locations.slice(endsOf(finding.locations).length, 6).map((other) => placeLink(other, page, false));
  return [
    evidenceOf(finding),
    wayOf(finding, page),
    ...first ? source(first, page) : [],
    finding.fix && `**Fix:** ${prose(finding.fix, 2e3)}`,
    ...patchOf(fault, page),
    others.length > 0 && `**See also:** ${others.join(", ")}`,
    symptoms.length > 0 && "**It also causes:**",
    list(
      symptoms.map(({ title, rule }) => `${prose(title)} (${ruleLink(rule, page)})`),
      page.room.items
    )
  ];
}
function whereOf({ runs }, { report }) {
  return report.runs.length > 1 ? `In ${prose(runNames(runs), 600)}` : void 0;
}
function faultSection(fault, page, heading, first) {
  const { finding, runs } = fault;
  const [run] = runs;
  const alone = first && page.report.runs.length === 1;
  const facts = [
    ruleLink(finding.rule, page),
    finding.severity === "warning" ? `A warning, and ${code("fail-on")} is ${code("warning")}` : `A fault of ${BLAMES[finding.blame]}`,
    ...alone ? [releaseOf(run), durationOf(run.durationMs)] : [whereOf(fault, page)]
  ];
  const icon = ICONS[run.result];
  return blocks(`${heading} ${icon} ${prose(finding.title)}`, facts.filter(Boolean).join(" \xB7 "), bodyOf(fault, page));
}
function faultItem(fault, page) {
  const { title, rule, locations, fix } = fault.finding;
  const facts = [ruleLink(rule, page), locations[0] && locationLink(locations[0], page), whereOf(fault, page)];
  return `${prose(`${title.replace(/\.$/, "")}. ${fix}`)}<br/>${facts.filter(Boolean).join(" \xB7 ")}`;
}
function warningsSection(warnings, page) {
  const { items, faults } = page.room;
  const details = warnings.slice(0, faults).flatMap((fault) => [`**${prose(fault.finding.title)}**`, ...bodyOf(fault, page)]);
  return [
    list(
      warnings.map((fault) => `\u26A0\uFE0F ${faultItem(fault, page)}`),
      items
    ),
    fold(warnings.length === 1 ? "More on this warning" : "More on these warnings", details)
  ];
}
function problemSection({ message, detail, fix, location }, page, heading) {
  const [first = "", ...rest] = message.split("\n");
  const lines = [...rest, ...detail?.trim() ? [detail.trimEnd()] : []];
  return blocks(
    `${heading} ${ICONS.error} ${prose(first)}`,
    location?.file && source(location, page),
    lines.length > 0 && fence(boundedLines(lines, Math.min(60, page.room.textLines), 1e3)),
    fix && `**Fix:** ${prose(fix, 2e3)}`
  );
}

// src/report/summary/overview.ts
function whyOf({ worst }, page) {
  const [cause, ...others] = causesOf(worst);
  if (cause) {
    const more = others.length > 0 ? `, and ${plural(others.length, "other cause")}` : "";
    return `${ruleLink(cause.rule, page)} ${prose(cause.resource, 120)}${more}`;
  }
  if (worst.result !== "passed") return prose(worst.reason, 300);
  const warnings = worst.findings.filter(({ ignored }) => !ignored).length;
  return warnings > 0 ? `\u26A0\uFE0F ${plural(warnings, "warning")}` : "";
}
function runsTable(page) {
  const all = seriesOf(page.report.runs);
  const rows = all.slice(0, page.room.rows).map((series) => {
    const ran = series.runs.filter(({ result }) => result !== "skipped");
    const time = ran.length > 0 ? durationOf(ran.reduce((sum, run) => sum + run.durationMs, 0) / ran.length) : "";
    return [code(series.id), `${ICONS[series.worst.result]} ${standingOf(series)}`, whyOf(series, page), time];
  });
  if (all.length > rows.length) rows.push([`and ${all.length - rows.length} more`, "", "", ""]);
  const headings = ["Run", "Result", "Why", "Took"];
  if (rows.some(([, , why]) => why)) return table(headings, rows);
  return table(
    headings.toSpliced(2, 1),
    rows.map((row) => row.toSpliced(2, 1))
  );
}
function comparisonSection(previous, page) {
  const changes = compareReports(page.report, previous);
  if (changes.length === 0) return ["No root cause is new or mended since the previous report."];
  const many = page.report.runs.length > 1;
  return [
    "### Since the previous report",
    ...[...Map.groupBy(changes, ({ kind }) => kind)].flatMap(([kind, its]) => [
      `**${CHANGE_NAMES[kind]}: ${its.length}**`,
      list(
        its.map(
          ({ runId, finding }) => `${many ? `${code(runId)}: ` : ""}${prose(finding.title, 300)} (${ruleLink(finding.rule, page)})`
        ),
        page.room.items
      )
    ])
  ];
}

// src/report/summary/room.ts
var AMPLE = {
  otherLogs: 20,
  logLines: 240,
  events: 200,
  states: 12,
  textLines: 400,
  rows: 1e3,
  runs: 100,
  faults: 50,
  items: 100
};
var CUTS = [
  { what: "logs", otherLogs: 5, logLines: 60 },
  { what: "logs", otherLogs: 0, logLines: 20 },
  { what: "events", events: 30 },
  { what: "events", events: 0 },
  { what: "descriptions", states: 2, textLines: 120 },
  { what: "descriptions", states: 0, textLines: 30 },
  { what: "the evidence of later runs", runs: 10 },
  { what: "long tables and lists", rows: 100, items: 20 },
  { what: "the details of later faults", runs: 2, faults: 10 },
  { what: "the details of later faults", runs: 0, faults: 1, rows: 20, items: 5 }
];
function* rooms() {
  let room = AMPLE;
  const cut = /* @__PURE__ */ new Set();
  yield { room, cut: [] };
  for (const { what, ...less } of CUTS) {
    room = { ...room, ...less };
    yield { room, cut: [...cut.add(what)] };
  }
}

// src/report/summary.ts
var MOST_BYTES = 1e6;
function causeSections({ causes }, page, leads) {
  const { errors } = page.report;
  const { faults, items } = page.room;
  const heading = (index) => leads && index === 0 ? "##" : "###";
  return [
    ...causes.slice(0, faults).map((fault, index) => faultSection(fault, page, heading(index), index === 0)),
    list(
      causes.slice(faults).map((fault) => `${ICONS.failed} ${faultItem(fault, page)}`),
      items
    ),
    ...errors.slice(0, faults).map((problem, index) => problemSection(problem, page, heading(causes.length + index))),
    list(
      errors.slice(faults).map(({ message }) => `${ICONS.error} ${prose(message)}`),
      items
    )
  ];
}
function openingOfOne({ report: run, snapshot }) {
  const verdict = { passed: "passed", failed: "failed", error: "could not be judged", skipped: "was skipped" }[run.result];
  const said = run.result === "passed" && snapshot ? achievementsOf(snapshot) : run.reason;
  return [
    `## ${ICONS[run.result]} ${prose(run.release || run.id, 200)} ${verdict}`,
    prose(said),
    `${releaseOf(run)} \xB7 ${durationOf(run.durationMs)}`
  ];
}
function opening({ report, outcomes }, faults, page) {
  const [only, second] = outcomes;
  if (second) return [`## ${ICONS[report.result]} ${tallyOf(report)}`, runsTable(page)];
  if (only?.report.result !== "passed" && faults.causes.length + report.errors.length > 0) return [];
  return only ? openingOfOne(only) : [`## ${ICONS[report.result]} ${tallyOf(report)}`];
}
function evidenceOfOne(outcome, { room }) {
  const { result, hooks } = outcome.report;
  if (result !== "passed") return room.runs > 0 ? evidenceFolds(outcome, room) : [];
  return [hookTimeline(outcome), hooks.length > 0 && fold(plural(hooks.length, "hook"), hookTable(hooks, room.rows))];
}
function evidenceOfMany({ report, outcomes }, { room }) {
  const byRun = new Map(outcomes.map((outcome) => [outcome.report, outcome]));
  const shown = seriesOf(report.runs).flatMap(({ worst }) => byRun.get(worst) ?? []).filter(({ report: run, snapshot }) => snapshot && (run.result !== "passed" || run.hooks.length > 0));
  const folds = shown.slice(0, room.runs).map((outcome) => {
    const run = outcome.report;
    const content = run.result === "passed" ? [hookTimeline(outcome), hookTable(run.hooks, room.rows)] : evidenceFolds(outcome, room);
    return fold(
      `${ICONS[run.result]} ${runName(run)}`,
      "<blockquote>",
      `${releaseOf(run)} \xB7 ${prose(run.reason)}`,
      content,
      "</blockquote>"
    );
  });
  const more = shown.length - room.runs;
  return folds.length > 0 ? [
    report.result === "passed" ? "### Hooks" : "### Evidence",
    ...folds,
    more > 0 && `The report folder has ${plural(more, "more run")}.`
  ] : [];
}
function compose(account, faults, page) {
  const { outcomes, previous } = account;
  const [only, second] = outcomes;
  const top = opening(account, faults, page);
  const comparison = previous ? comparisonSection(previous, page) : [];
  return blocks(
    top,
    second && comparison,
    causeSections(faults, page, top.length === 0),
    !second && comparison,
    faults.warnings.length > 0 && faults.causes.length > 0 && "### Warnings",
    warningsSection(faults.warnings, page),
    list(
      faults.ignored.map((fault) => `Passed over by ${code("ignore")}: ${faultItem(fault, page)}`),
      page.room.items
    ),
    second ? evidenceOfMany(account, page) : only && evidenceOfOne(only, page),
    list(
      notesOf(account).map((note) => `\u2139\uFE0F ${prose(note)}`),
      page.room.items
    )
  );
}
function renderSummary(account, links = {}) {
  const faults = faultsOf(account.report);
  let summary = "";
  for (const { room, cut } of rooms()) {
    const notice = cut.length > 0 && `\u2702\uFE0F Cut to fit GitHub's 1 MiB: ${listOf(cut)}. The report folder has everything.`;
    summary = withoutCommands(
      `${blocks(compose(account, faults, { ...links, report: account.report, room }), notice)}
`
    );
    if (Buffer.byteLength(summary) <= MOST_BYTES) break;
  }
  return summary;
}

// src/verify/publish.ts
async function publish({ plan, report, outcomes }, options) {
  const notes = [...report.notes];
  const previous = plan?.previousReport ? await previousReport(plan.previousReport, notes) : void 0;
  const render = () => {
    const account2 = accountOf({ report: { ...report, notes }, outcomes, previous }, options.redactor);
    return { account: account2, summary: renderSummary(account2, options.links) };
  };
  const { account, summary } = render();
  try {
    const folder = options.folder ?? mkdtempSync(join2(options.temporary, "helm-verify-report-"));
    const timelines = new Map(
      outcomes.flatMap(
        ({ timeline }, index) => timeline && existsSync(timeline) ? [[index, redactedAgain(timeline, options.redactor)]] : []
      )
    );
    return { account, summary, report: await writeReportFolder(folder, account, { summary, timelines }) };
  } catch (error) {
    notes.push(`The report folder could not be written: ${messageOf(error)}`);
    return render();
  }
}
async function* redactedAgain(timeline, redactor) {
  const file = await open(timeline);
  for await (const line of file.readLines()) yield `${JSON.stringify(redactor.json(JSON.parse(line)))}
`;
}
async function previousReport(path, notes) {
  try {
    const { parseReport } = await import("./report-saved.js");
    if (existsSync(path)) return parseReport(readText(path), path);
    notes.push(`There is no earlier report at ${path} to compare with.`);
  } catch (error) {
    notes.push(`The earlier report was not compared with: ${messageOf(error)}`);
  }
  return void 0;
}
function reportFolderOf({ plan }, inputs, workspace) {
  const given = inputs["report-dir"]?.trim();
  return plan ? plan.reportDir : given ? resolve(workspace, given) : void 0;
}

export {
  publish,
  reportFolderOf
};
