import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  NOT_THE_FIX,
  UNKNOWN_EXIT,
  achievementsOf,
  deploysOf,
  excerptOf,
  helmFailure,
  isUnreadable,
  labelOf as labelOf2,
  lastSnapshotIn,
  minorOf,
  patchCaptionOf,
  placeOf,
  repositoryFileOf,
  runName,
  runNames,
  seriesOf,
  signatureOf,
  snapshotsIn,
  standingOf,
  tallyOf,
  variantResultOf,
  versionsOf
} from "./shared-model-proof.js";
import {
  HEAD_LINES,
  WORD,
  __toESM,
  boundedLines,
  durationOf,
  fixLine,
  isKind,
  isUnready,
  keyOf,
  kubectlCommand,
  labelOf,
  listOf,
  objectArgs,
  oneLine,
  pathArg,
  plural,
  printable,
  readinessOf,
  refOf,
  require_dist,
  shellCommand,
  shortened,
  withoutCommands
} from "./shared-model-ownership.js";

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
function gistOf({ rule, blame, title, resource, origin, locations: [location] }, run) {
  const names = [resource, resource.split("/")[1], run.namespace, run.release];
  const said = names.reduce((text, name) => name ? text.replaceAll(name, "") : text, title);
  return JSON.stringify([
    rule,
    said,
    origin,
    ...blame === "cluster" ? [] : [location?.file ?? run.chart, location?.line]
  ]);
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
function unexplainedRuns({ runs }) {
  return runs.filter((run) => (run.result === "failed" || run.result === "error") && causesOf(run).length === 0);
}

// src/report/compare.ts
var CHANGE_NAMES = {
  new: "New",
  stillFailing: "Still failing",
  fixed: "Fixed",
  noLongerSeen: "No longer seen, and not known to be fixed"
};
var CHANGES = Object.keys(CHANGE_NAMES);
var MEMORY_MS = 14 * 24 * 36e5;
var keyOf2 = ({ run, leg, fingerprint, identity }) => JSON.stringify([run, leg, identity ?? fingerprint]);
var byKey = (faults) => new Map(faults.map((fault) => [keyOf2(fault), fault]));
function faultsIn(runs, since) {
  return runs.flatMap(
    (run) => causesOf(run).map(({ rule, resource, title, fingerprint, identity }) => {
      return { run: run.id, leg: run.leg, rule, resource, title, fingerprint, identity, since };
    })
  );
}
function faultKeysOf(runs) {
  return [...byKey(faultsIn(runs)).keys()].sort();
}
function openFaults({ runs, startedAt, comparison }, now) {
  const known = byKey(comparison?.stillFailing ?? []);
  const seen = faultsIn(runs).map((it) => {
    return { ...it, since: known.get(keyOf2(it))?.since ?? startedAt, lastSeen: startedAt ?? now };
  });
  const isOld = ({ lastSeen = "" }) => Date.parse(startedAt ?? "") - Date.parse(lastSeen) > MEMORY_MS;
  return [...byKey([...seen, ...(comparison?.noLongerSeen ?? []).filter((it) => !isOld(it))]).values()];
}
function compareReports(report, previous) {
  const unmet = new Set(previous ? openFaults(previous, report.startedAt) : []);
  const before = Map.groupBy(unmet, ({ run }) => run);
  const comparison = emptyComparison(previous && { startedAt: previous.startedAt, commit: previous.commit });
  for (const runs of Map.groupBy(report.runs, labelOf2).values()) {
    const [first] = runs;
    const { id, leg } = first;
    const names = [leg ?? (report.merged ? void 0 : report.leg), versionsOf(first), void 0];
    const own = (before.get(id) ?? []).filter((it) => names.includes(it.leg));
    const earlier = byKey(own.map((it) => ({ ...it, leg })));
    for (const fault of byKey(faultsIn(runs, report.startedAt)).values()) {
      const key = keyOf2(earlier.has(keyOf2(fault)) ? fault : { ...fault, identity: void 0 });
      const since = earlier.get(key)?.since;
      if (earlier.delete(key)) comparison.stillFailing.push({ ...fault, since });
      else comparison.new.push(fault);
    }
    for (const fault of own) unmet.delete(fault);
    comparison[runs.every(({ result }) => result === "passed") ? "fixed" : "noLongerSeen"].push(...earlier.values());
  }
  const lasting = byKey(comparison.stillFailing.map((it) => ({ ...it, leg: void 0, identity: void 0 })));
  const isLegless = (it) => before.get(it.run)?.every(({ leg }) => !leg);
  comparison.fixed = comparison.fixed.filter(
    (it) => !(isLegless(it) && lasting.has(keyOf2({ ...it, leg: void 0, identity: void 0 })))
  );
  if (report.merged || cameToNothing(report)) comparison.noLongerSeen = [...comparison.noLongerSeen, ...unmet];
  return comparison;
}
function isJudged({ incomplete, comparison }, runs) {
  const judged = new Set(runs.flatMap(({ result, leg }) => result === "skipped" ? [] : [leg]));
  const isLost = ({ run, leg }) => run === runs[0]?.id && !judged.has(leg);
  const hasError = incomplete || runs.some(({ result }) => result === "error");
  return judged.size > 0 && !hasError && !comparison?.noLongerSeen.some(isLost);
}
function cameToNothing({ runs, errors }) {
  return runs.length === 0 && errors.length > 0;
}
function emptyComparison(previous) {
  return { previous, new: [], stillFailing: [], fixed: [], noLongerSeen: [] };
}
function knownFailures({ runs, comparison }) {
  const known = byKey(comparison?.stillFailing ?? []);
  return new Set(
    runs.filter((run) => {
      const faults = faultsIn([run]);
      return run.result === "failed" && faults.length > 0 && faults.every((fault) => known.has(keyOf2(fault)));
    })
  );
}
function changesOf({ comparison }) {
  if (!comparison?.previous) return [];
  return CHANGES.map((kind) => ({ name: CHANGE_NAMES[kind], faults: comparison[kind] })).filter((it) => it.faults[0]);
}
function sinceOf({ since }, { startedAt }) {
  return since && since !== startedAt ? `, first seen on ${since.slice(0, 10)}` : "";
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
  return shellCommand(["git", "apply", ...bare ? ["--unidiff-zero"] : [], pathArg(path)]);
}

// src/report/redacted-report.ts
function publicLocation({ file, excerpt, ...rest }, redactor) {
  const location = { file, ...redactor.json(rest) };
  if (!excerpt) return location;
  return { ...location, excerpt: { ...excerpt, lines: redactor.text(excerpt.lines.join("\n")).split("\n") } };
}
function publicTrace(traced, redactor) {
  const { locations, changes, patch } = traced;
  return {
    ...redactor.json({ ...traced, locations: void 0, changes: void 0, patch: void 0 }),
    locations: locations?.map((location) => publicLocation(location, redactor)),
    changes: changes?.map(({ summary, location }) => ({
      summary: redactor.text(summary),
      location: location && publicLocation(location, redactor)
    })),
    patch: patch && publicPatch(patch, redactor)
  };
}
function publicProof({ findings, revealed, base, ...rest }, redactor) {
  const attributions = Object.entries(findings).map(([fingerprint, attribution]) => {
    const shown = publicTrace(attribution, redactor);
    return [fingerprint, { ...shown, patch: attribution.patch && (shown.patch ?? "") }];
  });
  return {
    ...redactor.json(rest),
    base: publicBase(base, redactor),
    findings: Object.fromEntries(attributions),
    revealed: revealed.map((finding) => publicTrace(finding, redactor))
  };
}
function publicBase(base, redactor) {
  return base && { ...base, name: redactor.text(base.name) };
}
function publicReport({ runs, errors, comparison, ...rest }, redactor) {
  return {
    ...redactor.json(rest),
    commit: rest.commit,
    comparison: comparison && { ...redactor.json(comparison), previous: comparison.previous },
    runs: runs.map((run) => ({
      ...redactor.json({ ...run, findings: [] }),
      base: publicBase(run.base, redactor),
      findings: run.findings.map((finding) => publicTrace(finding, redactor))
    })),
    errors: errors.map(({ location, ...problem }) => ({
      ...redactor.json(problem),
      location: location && publicLocation(location, redactor)
    }))
  };
}
function publicSnapshot({ traces, exercises, rollback, proof, ...snapshot }, redactor) {
  const entries = Object.entries(traces ?? {}).map(([fingerprint, trace]) => [
    fingerprint,
    publicTrace(trace, redactor)
  ]);
  const exercised = exercises?.map(({ snapshot: own, ...rest }) => ({
    ...redactor.json(rest),
    snapshot: own && publicSnapshot(own, redactor)
  }));
  return {
    ...redactor.json(snapshot),
    traces: traces && Object.fromEntries(entries),
    exercises: exercised,
    rollback: rollback && { ...rollback, snapshot: rollback.snapshot && publicSnapshot(rollback.snapshot, redactor) },
    proof: proof && publicProof(proof, redactor)
  };
}
function redactReport(happenings, redactor) {
  const report = publicReport(happenings.report, redactor);
  const outcomes = report.runs.map((run, index) => {
    const snapshot = happenings.outcomes[index]?.snapshot;
    return { report: run, snapshot: snapshot && publicSnapshot(snapshot, redactor) };
  });
  const result = { report, outcomes };
  return result;
}
function onlyRuns(account, runs) {
  const { report, outcomes } = account;
  const comparison = report.comparison && { ...report.comparison };
  for (const kind of CHANGES)
    if (comparison) comparison[kind] = comparison[kind].filter(({ run }) => run === runs[0]?.id);
  const result = runs.some((run) => run.result === "failed") ? "failed" : "passed";
  return {
    ...account,
    report: { ...report, result, runs, errors: [], comparison },
    outcomes: outcomes.filter((outcome) => runs.includes(outcome.report))
  };
}

// src/report/markdown.ts
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
function escapeMarkup(text) {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
function ticksAround(text, least) {
  let longest = least - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}
function withShortTickRuns(text) {
  return text.replace(/`{40}(?=`)/g, "$& ");
}
function code(text, limit = 300) {
  const line = withShortTickRuns(oneLine(text, limit));
  const ticks = ticksAround(line, 1);
  const padding = ticks.length > 1 ? " " : "";
  return line && `${ticks}${padding}${line}${padding}${ticks}`;
}
function fence(lines, language = "text") {
  const text = withShortTickRuns(printable(lines.join("\n")));
  const ticks = ticksAround(text, 3);
  return `${ticks}${language}
${text}
${ticks}`;
}
var ACTIVE = /[\\`*[\]<>|~$@#]|&\w+;|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|:\/\/|www\.|mailto:|\bGH-\d|:[\w+-]+:/i;
var OPENS_BLOCK = /^(?:[-+=]+|\d+[.)])$/;
function prose(text, limit = 1e3) {
  return oneLine(text, limit).replace(WORD, (word, quoted, index) => {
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
var COMMENT_ROOMS = [
  { ...AMPLE, faults: 3, rows: 30, items: 10 },
  { ...AMPLE, faults: 1, rows: 10, items: 3, textLines: 20 },
  { ...AMPLE, faults: 0, rows: 0, items: 1 }
];

// src/report/evidence/blind-spots.ts
function blindSpotsOf({ gaps, unreadable, run, now }) {
  const refusals = Map.groupBy(
    unreadable,
    ({ namespace }) => namespace ? `in namespace ${namespace}` : "cluster-wide"
  );
  return [
    ...gaps.map(
      ({ from, to, reason }) => `The API server was unreachable for ${durationOf((to ?? now) - from)}, from ${durationOf(from - run.startedAt)} into the run${to === void 0 ? " to its end" : ""}: ${reason}`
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

// src/report/summary/changes.ts
var SIGNS = { added: "+", removed: "-", changed: "!" };
function fieldLines({ field, type, lines }) {
  const name = `    ${oneLine(field, 200)}`;
  if (!lines) return [`${name}: ${type}`];
  return [`${name}:`, ...lines.removed.map((it) => `-     ${it}`), ...lines.added.map((it) => `+     ${it}`)];
}
function objectLines({ object, type, hook, rolls, fields, omitted }) {
  return [
    `${SIGNS[type]} ${oneLine(labelOf(object), 300)}${hook ? " (hook)" : rolls ? " (new pod template)" : ""}`,
    ...fields.flatMap(fieldLines),
    ...omitted ? [`    and ${plural(omitted, "more field")}`] : []
  ];
}
function changesFold({ upgrade, phase, run }, { items }) {
  if (!upgrade || run.operation === "restart") return void 0;
  const { from, changes, common } = upgrade;
  if (changes.length === 0) return !run.exercise && `No object differs from revision ${from}.`;
  const groups = ["removed", "added", "changed"].map((type) => changes.filter((it) => it.type === type));
  const tally = groups.flatMap(([first, ...rest]) => first ? `${rest.length + 1} ${first.type}` : []);
  const [removed = [], added = [], changed = []] = groups;
  const lines = [
    ...[...removed, ...added].flatMap(objectLines),
    ...common.flatMap((it) => [`! ${oneLine(listOf(it.objects, 3))}`, ...fieldLines(it)]),
    ...changed.filter(({ fields, rolls }) => fields.length > 0 || rolls).flatMap(objectLines)
  ];
  const more = lines.length - items;
  return fold(
    `What ${phase === "preflight" ? "would change" : "changed"} from revision ${from}${run.exercise ? `, in ${run.exercise}` : ""}: ${tally.join(", ")}`,
    fence([...lines.slice(0, items), ...more > 0 ? [`  and ${plural(more, "more line")}`] : []], "diff")
  );
}
function changesFolds({ snapshot }, room) {
  return (snapshot && room.runs > 0 ? snapshotsIn(snapshot) : []).map((it) => changesFold(it, room)).filter(Boolean);
}

// src/report/evidence/focus.ts
function focusOf({ findings }, snapshot) {
  const ranks = new Map(
    [...findings.filter((it) => !it.revealedBy).entries()].reverse().map(([rank, { resource }]) => [resource, rank])
  );
  const cited = new Map(
    [...findings.entries()].reverse().flatMap(
      ([rank, { logs = [] }]) => logs.map(({ pod, container, attempt }) => [`${pod}/${container}/${attempt}`, rank])
    )
  );
  return {
    snapshot,
    citedAt: ({ pod, container, attempt }) => cited.get(`${pod.name}/${container}/${attempt}`) ?? Number.POSITIVE_INFINITY,
    byUid: new Map(snapshot.objects.map((observed) => [observed.object.metadata.uid, observed])),
    rankOf: (observed) => (observed && ranks.get(labelOf(observed.root))) ?? Number.POSITIVE_INFINITY
  };
}
function isUnhealthy({ object, current }) {
  return current && isUnready(readinessOf(object));
}
function ascending(a, b) {
  return a === b ? 0 : a - b;
}

// src/report/evidence/events.ts
var ROUTINE = /* @__PURE__ */ new Set(["Scheduled", "Pulled", "Created", "SuccessfulCreate", "ScalingReplicaSet"]);
function eventsOf({ snapshot, byUid, rankOf }, most) {
  const rank = ({ object }) => rankOf(byUid.get(object.uid));
  const matters = (event) => {
    const observed = byUid.get(event.object.uid);
    if (event.type === "Warning") return true;
    return !ROUTINE.has(event.reason) && (Number.isFinite(rank(event)) || observed !== void 0 && isUnhealthy(observed));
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

// src/report/evidence/helm-words.ts
var DOINGS = {
  prepare: "Loading the chart",
  render: "Rendering",
  install: "Installing",
  test: "Testing",
  rollback: "Rolling back"
};
var OPERATIONS = { rollback: DOINGS.rollback, uninstall: "Uninstalling" };
function endOf({ code: code2, interrupted, superseded, networkFailure }) {
  if (interrupted) return "stopped by helm-verify";
  const ending = code2 === null ? "killed by a signal" : `exit code ${code2}`;
  return `${ending}${networkFailure ? ", because of the network" : ""}${superseded ? ", made up for later" : ""}`;
}
function helmWordsOf(snapshot) {
  const { helm, record, run } = snapshot;
  const recorded = helm.length === 0 && helmFailure(snapshot);
  if (recorded) return [{ caption: `The record of revision ${record?.revision}`, text: recorded.stderr, failed: true }];
  return helm.map((outcome) => ({
    caption: `${outcome.command === "install" && OPERATIONS[run.operation] || DOINGS[outcome.command]}: ${endOf(outcome)} after ${durationOf(outcome.endedAt - outcome.startedAt)}`,
    text: [outcome.command === "render" ? "" : outcome.stdout.trim(), outcome.stderr.trim()].filter(Boolean).join("\n"),
    failed: outcome.code !== 0 && !outcome.interrupted && !outcome.superseded
  })).filter(({ text, failed }) => text || failed);
}

// src/report/evidence/logs.ts
var MOST_OF_ONE_CONTAINER = 2;
function hasFailed(run, { byUid }) {
  if (run.exit) return run.exit.code !== 0;
  const pod = byUid.get(run.pod.uid)?.object;
  if (!pod || !isKind(pod, "Pod")) return !run.wasReady;
  const statuses = [...pod.status?.initContainerStatuses ?? [], ...pod.status?.containerStatuses ?? []];
  return !statuses.find(({ name }) => name === run.container)?.ready;
}
function captionOf({ pod, container, init, attempt, exit, log }, alike, first) {
  const reason = exit?.reason && !["Error", "Completed"].includes(exit.reason) ? ` (${exit.reason})` : "";
  return [
    `${labelOf(pod)}, ${init ? "init container" : "container"} ${container}${attempt > 0 ? `, attempt ${attempt + 1}` : ""}: `,
    exit ? `exit code ${exit.code}${reason}` : "still running",
    first ? "; the first crash, which differs from later ones" : "",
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
function gistOf2({ pod, exit, log }) {
  const lines = log.lines.map((line) => signatureOf(line.replaceAll(pod.name, "")));
  return `${exit?.code} ${[...new Set(lines)].join("\n")}`;
}
function logsOf(focus) {
  const { snapshot, byUid, rankOf, citedAt } = focus;
  const ranked = snapshot.containerRuns.map((run) => {
    const [own, cited] = [rankOf(byUid.get(run.pod.uid)), citedAt(run)];
    return { run, failing: hasFailed(run, focus), rank: Math.min(own, cited), own, cited };
  }).filter(({ run, failing }) => run.log.lines.length > 0 || failing && run.exit && run.exit.code !== UNKNOWN_EXIT).sort(
    (a, b) => ascending(a.rank, b.rank) || Number(b.failing && b.own === b.rank) - Number(a.failing && a.own === a.rank) || ascending(a.cited, b.cited) || Number(b.run.exit !== void 0) - Number(a.run.exit !== void 0) || Number(b.run.log.lines.length > 0) - Number(a.run.log.lines.length > 0) || b.run.firstSeenAt - a.run.firstSeenAt || b.run.attempt - a.run.attempt
  );
  const byContainer = Map.groupBy(
    ranked,
    ({ run }) => `${keyOf(byUid.get(run.pod.uid)?.root ?? run.pod)} ${run.container}`
  );
  return [...byContainer.values()].flatMap((starts) => {
    const distinct = [...Map.groupBy(starts, ({ run }) => gistOf2(run)).values()];
    const crashes = starts.filter(({ run, failing }) => failing && run.exit && run.log.lines.length > 0);
    const [earliest] = crashes.toSorted(
      (a, b) => a.run.firstSeenAt - b.run.firstSeenAt || a.run.attempt - b.run.attempt
    );
    return distinct.flatMap((alike, index) => {
      const isFirst = earliest !== void 0 && alike.includes(earliest) && crashes.some((it) => !alike.includes(it));
      const shown = isFirst ? earliest : alike[0];
      const isCited = alike.some(({ cited }) => Number.isFinite(cited));
      if (!shown || !(index < MOST_OF_ONE_CONTAINER || isFirst || isCited)) return [];
      const { run, failing, rank } = shown;
      const telling = rank === 0 && (isFirst || alike.some(({ cited }) => cited === 0));
      const caption = captionOf(run, alike.length - 1, isFirst);
      return [{ caption, lines: linesOf(run), failing, ofCause: rank === 0, telling }];
    });
  });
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
  const failing = snapshot.objects.filter((observed) => isUnhealthy(observed) && observed.object.kind !== "ReplicaSet").sort((a, b) => ascending(rankOf(a), rankOf(b)) || b.changedAt - a.changedAt);
  const undescribed = [...Map.groupBy(failing, ({ root, object }) => `${keyOf(root)} ${object.kind}`).values()].filter((alike) => !alike.some(({ object }) => described.has(keyOf(refOf(object))))).flatMap((alike) => alike.slice(0, 1));
  const seen = new Set(snapshot.objects.map(({ root }) => keyOf(root)));
  const neverMade = snapshot.rendered.filter(
    ({ object }) => Number.isFinite(rankOf({ root: refOf(object) })) && !seen.has(keyOf(refOf(object)))
  );
  return [
    ...snapshot.descriptions.map(({ object, text }) => ({
      caption: kubectlCommand(snapshot.run, ["describe", ...objectArgs(object)]),
      language: "text",
      text: () => text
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
var MARKS = { ready: "\u2713", progressing: "\u2026", failed: "\u2717", unknown: "?" };
function statusOf(observed, focus) {
  const { object, current, deletedAt } = observed;
  const { state, reason, message } = readinessOf(object, focus.snapshot.run.judging.expressions);
  const containers = isKind(object, "Pod") ? [...object.status?.initContainerStatuses ?? [], ...object.status?.containerStatuses ?? []] : [];
  const restarts = containers.reduce((sum, { restartCount }) => sum + restartCount, 0);
  const remarks = [
    reason === "Exists" ? "" : message,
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
  const order = (a, b) => ascending(rankOf(a), rankOf(b)) || Number(isUnhealthy(b)) - Number(isUnhealthy(a)) || Number(b.current) - Number(a.current);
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
      rows2.push([`${trunk}\u2514\u2500 ${rest.length} more`, `${rest.filter(isUnhealthy).length} of them not ready`]);
    return [[`${branch}${mark} ${oneLine(`${labelOf(ref)}${aside && ` (${aside})`}`, 300)}`, status], ...rows2];
  }
  const seen = new Set(snapshot.objects.map(({ object }) => keyOf(refOf(object))));
  const unseen = ({ object, role }) => {
    const ref = refOf(object);
    if (role !== "manifest" || !object.kind || seen.has(keyOf(ref))) return [];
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
  const rows = hooks.slice(0, most).map(({ kind, name, event, weight, phase, attempts, durationMs, exercise }) => [
    code(`${kind}/${name}`),
    prose(exercise ? `${event}, in ${exercise}` : event, 60),
    String(weight),
    `${PHASES[phase].mark} ${PHASES[phase].words}`,
    attempts > 0 ? String(attempts) : "",
    durationMs === void 0 ? "" : durationOf(durationMs)
  ]);
  if (hooks.length > most) rows.push([`and ${hooks.length - most} more`, "", "", "", "", ""]);
  return table(["Hook", "Event", "Weight", "Result", "Attempts", "Took"], rows);
}
function safe(text) {
  return shortened(text.replace(/[^A-Za-z0-9./_-]+/g, "_"), 100);
}
function barsOf({ report, snapshot }) {
  const started = report.hooks.filter(({ startedAt }) => startedAt && !Number.isNaN(Date.parse(startedAt)));
  const lasting = started.filter(({ kind }) => kind === "Job" || kind === "Pod");
  const unwellFirst = (lasting.length > 0 ? lasting : started).toSorted(
    (a, b) => Number(a.phase === "succeeded") - Number(b.phase === "succeeded")
  );
  const hooks = unwellFirst.slice(0, MOST_BARS).map(({ name, event, phase, startedAt = "", durationMs }) => {
    const from = Date.parse(startedAt);
    const to = durationMs === void 0 ? Math.max(from, snapshot ? lastSnapshotIn(snapshot).now : 0) : from + durationMs;
    const label = `${PHASES[phase].mark} ${safe(name)} (${durationOf(to - from)})`;
    return { section: safe(event), label, tag: PHASES[phase].tag, from, to };
  });
  const exercises = (report.exercises ?? []).flatMap(
    ({ name, operation, result, startedAt, durationMs = 0 }) => {
      const from = Date.parse(startedAt ?? "");
      const { mark, tag } = PHASES[result === "passed" ? "succeeded" : "failed"];
      const what = name === "rollback" && operation === "upgrade" ? "upgrade again" : safe(name);
      const label = `${mark} ${what} (${durationOf(durationMs)})`;
      return Number.isNaN(from) ? [] : [{ section: "exercises", label, tag: tag || "done, ", from, to: from + durationMs }];
    }
  );
  if (hooks.length + exercises.length === 0 || !snapshot) return hooks;
  const installs = snapshot.helm.filter(({ command }) => command === "install" || command === "rollback").slice(-5).map(({ command, code: exit, startedAt, endedAt }) => {
    const doing = command === "install" ? safe(snapshot.run.operation) : "rollback";
    const to = command === "install" ? Math.min(endedAt, snapshot.now) : endedAt;
    const label = `${exit === 0 ? "\u2713" : "\u2717"} helm ${doing} (${durationOf(to - startedAt)})`;
    return { section: "Helm", label, tag: "done, ", from: startedAt, to };
  });
  return [...installs, ...exercises, ...hooks.sort((a, b) => a.from - b.from)];
}
function hookTimeline(outcome) {
  const bars = barsOf(outcome);
  if (bars.length === 0) return void 0;
  const origin = Math.min(...bars.map(({ from }) => from));
  const span = Math.max(1e3, ...bars.map(({ to }) => to - origin));
  const clock = (at) => new Date(Math.max(0, Math.min(at - origin, LATEST))).toISOString().slice(11, 23);
  const tick = [1, 2, 5, 10, 15, 30].find((seconds) => span <= seconds * 12e3);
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
  if (outcome.snapshot?.phase === "preflight") return void 0;
  if (hooks.length === 0) return fold("Timeline", hookTimeline(outcome));
  const succeeded = hooks.filter(({ phase }) => phase === "succeeded").length;
  return fold(`Hooks: ${succeeded} of ${hooks.length} succeeded`, hookTimeline(outcome), hookTable(hooks, room.rows));
}
function objectsFold(focus, room) {
  const { objects } = focus.snapshot;
  if (objects.length === 0) return void 0;
  const unhealthy = objects.filter(isUnhealthy).length;
  return fold(
    `Objects: ${unhealthy > 0 ? `${unhealthy} of ${objects.length} not ready` : objects.length}`,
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
  const shown = states.slice(0, room.states).flatMap(({ caption, language, text }) => [
    prose(caption),
    fence(boundedLines(text(), room.textLines, 500), language)
  ]);
  return fold(`Descriptions: ${states.length}`, shown, leftOut(states.length - room.states, "description"));
}
function helmFold(snapshot, room) {
  const said = helmWordsOf(snapshot).slice(-6).flatMap(({ caption, text }) => [caption, text && fence(boundedLines(text, room.textLines))]);
  const { helmVersion, kubernetesVersion } = snapshot.run;
  const versions = `Helm ${helmVersion}${kubernetesVersion ? `, Kubernetes ${kubernetesVersion}` : ""}`;
  return said.length > 0 && fold(`What Helm said (${versions})`, said);
}
function chartNotesFold({ snapshot }, room) {
  const notes = snapshot?.chartNotes;
  return notes && room.runs > 0 && fold("The chart's NOTES", fence(boundedLines(notes, room.textLines, 500)));
}
function evidenceFolds(outcome, room) {
  const { report, snapshot } = outcome;
  if (!snapshot) return [];
  const focusIn = (own, inRollback) => focusOf({ ...report, findings: report.findings.filter((it) => it.inRollback === inRollback) }, own);
  const undone = report.rollback?.state !== "healthy" && snapshot.rollback?.snapshot;
  return [
    hooksFold(outcome, room),
    ...foldsOf(focusIn(lastSnapshotIn(snapshot)), room),
    undone && fold("The rollback", "<blockquote>", foldsOf(focusIn(undone, true), room), "</blockquote>")
  ];
}
function foldsOf(focus, room) {
  return [
    objectsFold(focus, room),
    eventsFold(focus, room),
    logsFold(focus, room),
    statesFold(focus, room),
    helmFold(focus.snapshot, room)
  ];
}

// src/report/layout.ts
var SOME_FOLDER = "REPORT_DIR";
function slugOf({ id, repetition }) {
  const slug = id.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(-80).replace(/^-|-$/g, "");
  return [slug || "run", repetition].filter(Boolean).join("-");
}
var folders = /* @__PURE__ */ new WeakMap();
function foldersOf(runs) {
  const named = [...Map.groupBy(runs, slugOf)].flatMap(
    ([slug, namesakes]) => namesakes.map((run, index) => [run, `runs/${slug}${index ? `_${index + 1}` : ""}`])
  );
  return new Map(named);
}
function runFolder({ runs }, run) {
  if (!folders.has(runs)) folders.set(runs, foldersOf(runs));
  return folders.get(runs)?.get(run) ?? `runs/${slugOf(run)}`;
}
function patchPath(report, run, finding) {
  return `${runFolder(report, run)}/fix-${run.findings.filter(({ patch }) => patch).indexOf(finding) + 1}.patch`;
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
function standingLine({ standing }) {
  return standing && `> ${prose(standing, 2e3)}`;
}
function source(location, page) {
  const lines = excerptOf(location).map(
    ({ number, text, marked }) => `${marked ? "!" : " "} ${number} \u2502 ${text}`.trimEnd()
  );
  return [placeLink(location, page, false), lines.length > 0 && fence(lines, "diff")];
}
function placeLink(location, page, brief) {
  return `${location.key ? `${code(location.key)} in ` : ""}${locationLink(location, page, brief)}`;
}
function endsOf([first, second]) {
  if (!first) return [];
  if (!second || first.changed || first.role === "template" === (second.role === "template")) return [first];
  return first.role === "template" ? [second, first] : [first, second];
}
function wayOf({ locations, chain, approximate }, page) {
  const places = endsOf(approximate ? [] : locations).map((location) => {
    const brief = location === locations[0] || page.blobUrl !== void 0;
    return placeLink(location, page, brief);
  });
  const steps = [...places, ...chain.slice(0, 10).map((step) => prose(step, 300))];
  return steps.length > 1 && `**Path:** ${steps.join(" \u2192 ")}`;
}
function patchOf({ finding, runs: [run] }, { report, isPosted }) {
  const { patch } = finding;
  if (!patch) return [];
  const lines = patch.replaceAll("\r", "").trimEnd().split("\n");
  const isShown = patch.length <= LONGEST_PATCH;
  const command = applyCommand(patch, `${SOME_FOLDER}/${patchPath(report, run, finding)}`);
  return [
    isShown && fence(
      lines.filter((line) => !line.startsWith("diff --git ")),
      "diff"
    ),
    `<sub>${patchCaptionOf(finding)}${isPosted && isShown ? "" : ` To apply it: ${code(command, command.length)}`}</sub>`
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
function conclusionOf({ conclusion, changes = [] }, page) {
  const told = changes.map(
    ({ summary, location }) => `${location ? locationLink(location, page) : "A change"} ${prose(summary)}`
  );
  return conclusion ? [`**${prose(conclusion)}**`, list(told, told.length)] : [];
}
function bodyOf(fault, page) {
  const { finding, symptoms } = fault;
  const [first] = finding.locations;
  const others = finding.locations.slice(finding.approximate ? 1 : endsOf(finding.locations).length, 6).map((other) => placeLink(other, page, false));
  return [
    evidenceOf(finding),
    wayOf(finding, page),
    first && finding.approximate && `${NOT_THE_FIX} ${placeLink(first, page, false)}`,
    // In a comment the patch shows the line.
    ...first && !finding.approximate && !(page.isPosted && finding.patch) ? source(first, page) : [],
    finding.fix && `**Fix:** ${prose(fixLine(finding.fix))}`,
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
  return blocks(
    `${heading} ${icon} ${prose(finding.title)}`,
    alone && standingLine(run),
    conclusionOf(finding, page),
    facts.filter(Boolean).join(" \xB7 "),
    bodyOf(fault, page)
  );
}
function faultItem(fault, page) {
  const { title, rule, locations, fix, approximate } = fault.finding;
  const place = locations[0] && `${approximate ? "defined in " : ""}${locationLink(locations[0], page)}`;
  const facts = [ruleLink(rule, page), place, whereOf(fault, page)];
  return `${prose(`${title.replace(/\.$/, "")}.`)} ${prose(fixLine(fix))}<br/>${facts.filter(Boolean).join(" \xB7 ")}`;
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
    fix && `**Fix:** ${prose(fixLine(fix))}`
  );
}

// src/report/summary/grid.ts
var MOST_COLUMNS = 12;
var MOST_IN_CELL = 4;
var UNKNOWN = "Version not known";
var columnOf = ({ kubernetesVersion: version }) => version ? `Kubernetes ${minorOf(version)}` : UNKNOWN;
function cellOf(all, page) {
  const helms = all.map(({ worst }) => worst.helmVersion ? `Helm ${minorOf(worst.helmVersion)}` : "");
  const isByHelm = new Set(helms.filter(Boolean)).size === all.length;
  const lines = all.slice(0, MOST_IN_CELL).map(({ worst, flaky }, index) => {
    const [cause] = causesOf(worst);
    const name = all.length > 1 && prose((isByHelm ? helms[index] : worst.leg) ?? "", 80);
    return [ICONS[worst.result], name, cause && ruleLink(cause.rule, page), flaky && "flaky"].filter(Boolean).join(" ");
  });
  return [...lines, ...all.length > lines.length ? [`and ${all.length - lines.length} more`] : []].join("<br/>");
}
function runsGrid(page) {
  const series = seriesOf(page.report.runs);
  const byVersion = new Intl.Collator("en", { numeric: true }).compare;
  const versions = [...new Set(series.map(({ worst }) => columnOf(worst)))];
  const columns = versions.slice(0, MOST_COLUMNS).sort(byVersion);
  const all = [...Map.groupBy(series, ({ worst }) => worst.id)];
  const rows = all.slice(0, page.room.rows).map(([id, its]) => {
    const cells = Map.groupBy(its, ({ worst }) => columnOf(worst));
    return [code(id), ...columns.map((column) => cellOf(cells.get(column) ?? [], page))];
  });
  if (all.length > rows.length) rows.push([`and ${all.length - rows.length} more`, ...columns.map(() => "")]);
  const rest = versions.length > columns.length ? `

${code("report.json")} has more versions.` : "";
  return table(["Run", ...columns.map((column) => prose(column, 60))], rows) + rest;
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
function comparisonSection(page) {
  const { report } = page;
  if (!report.comparison?.previous) return [];
  const changes = changesOf(report);
  if (changes.length === 0) return ["No root cause is new or fixed since the previous report."];
  const itemOf = (fault) => {
    const where = report.runs.length === 1 ? "" : `${code(labelOf2({ id: fault.run, leg: fault.leg }))}: `;
    return `${where}${prose(fault.title, 300)} (${ruleLink(fault.rule, page)})${sinceOf(fault, report)}`;
  };
  return [
    "### Since the previous report",
    ...changes.flatMap(({ name, faults }) => [
      `**${name}: ${faults.length}**`,
      list(faults.map(itemOf), page.room.items)
    ])
  ];
}

// src/report/summary/variants.ts
function variantsFold({ variants }, room) {
  if (!variants || room.runs === 0) return void 0;
  const rows = variants.slice(0, room.rows).map((variant) => [prose(variant.name, 300), prose(variantResultOf(variant), 400), durationOf(variant.durationMs)]);
  return fold(plural(variants.length, "variant"), table(["Variant", "Result", "Time"], rows));
}

// src/report/summary.ts
var MOST_BYTES = 1e6;
var MOST_CHECKS = 15;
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
function checkList({ checks = [] }) {
  const lines = checks.map(
    ({ state, text }) => state === "verified" ? `\u2714\uFE0F ${prose(text, 400)}` : `\u2796 Not checked: ${prose(text, 400)}`
  );
  return list(lines, MOST_CHECKS);
}
function openingOfOne({ report: run, snapshot }) {
  const verdict = { passed: "passed", failed: "failed", error: "could not be judged", skipped: "was skipped" }[run.result];
  const said = run.result === "passed" && snapshot ? achievementsOf(snapshot) : run.reason;
  return [
    `## ${ICONS[run.result]} ${prose(run.release || run.id, 200)} ${verdict}`,
    standingLine(run),
    prose(said),
    checkList(run),
    `${releaseOf(run)} \xB7 ${durationOf(run.durationMs)}`
  ];
}
function opening({ report, outcomes }, faults, page) {
  const [only, second] = outcomes;
  const standings = deploysOf(report.merged ? [] : outcomes).map(
    ({ id, standing }) => `${code(id)}: ${prose(standing, 2e3)}`
  );
  if (second)
    return [
      `## ${ICONS[report.result]} ${tallyOf(report)}`,
      list(standings, page.room.items),
      report.merged ? runsGrid(page) : runsTable(page)
    ];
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
  const shown = seriesOf(report.runs).flatMap(({ worst }) => byRun.get(worst) ?? []).filter(({ snapshot }) => snapshot);
  const folds = shown.slice(0, room.runs).map((outcome) => {
    const run = outcome.report;
    const content = run.result === "passed" ? [checkList(run), hookTimeline(outcome), run.hooks.length > 0 && hookTable(run.hooks, room.rows)] : evidenceFolds(outcome, room);
    return fold(
      `${ICONS[run.result]} ${runName(run)}`,
      "<blockquote>",
      `${releaseOf(run)} \xB7 ${prose(run.reason)}`,
      variantsFold(run, room),
      changesFolds(outcome, room),
      chartNotesFold(outcome, room),
      content,
      "</blockquote>"
    );
  });
  const more = shown.length - room.runs;
  return folds.length > 0 ? [
    report.result === "passed" ? "### What was verified" : "### Evidence",
    ...folds,
    more > 0 && `The report folder has ${plural(more, "more run")}.`
  ] : [];
}
function verdictBlocks(redacted, faults, page) {
  const [only, second] = redacted.outcomes;
  const top = opening(redacted, faults, page);
  const comparison = comparisonSection(page);
  return blocks(
    top,
    only && top.length + faults.causes.length === 0 && standingLine(only.report),
    second && comparison,
    causeSections(faults, page, top.length === 0),
    !second && comparison,
    faults.warnings.length > 0 && faults.causes.length > 0 && "### Warnings",
    warningsSection(faults.warnings, page)
  );
}
function compose(redacted, faults, page) {
  const [only, second] = redacted.outcomes;
  return blocks(
    verdictBlocks(redacted, faults, page),
    list(
      faults.ignored.map((fault) => `Ignored through ${code("ignore")}: ${faultItem(fault, page)}`),
      page.room.items
    ),
    second ? evidenceOfMany(redacted, page) : only && blocks(
      variantsFold(only.report, page.room),
      changesFolds(only, page.room),
      chartNotesFold(only, page.room),
      evidenceOfOne(only, page)
    ),
    list(
      notesOf(redacted).map((note) => `\u2139\uFE0F ${prose(note)}`),
      page.room.items
    )
  );
}
function renderSummary(redacted, links = {}) {
  const faults = faultsOf(redacted.report);
  let summary = "";
  for (const { room, cut } of rooms()) {
    const notice = cut.length > 0 && `\u2702\uFE0F Cut to fit GitHub's 1 MiB: ${listOf(cut)}. The report folder has everything.`;
    summary = withoutCommands(
      `${blocks(compose(redacted, faults, { ...links, report: redacted.report, room }), notice)}
`
    );
    if (Buffer.byteLength(summary) <= MOST_BYTES) break;
  }
  return summary;
}

export {
  causesOf,
  faultsOf,
  unexplainedRuns,
  escapeMarkup,
  code,
  fence,
  prose,
  link,
  list,
  blocks,
  COMMENT_ROOMS,
  notesOf,
  focusOf,
  helmWordsOf,
  logsOf,
  SOME_FOLDER,
  runFolder,
  patchPath,
  applyCommand,
  CHANGES,
  faultKeysOf,
  compareReports,
  isJudged,
  cameToNothing,
  emptyComparison,
  knownFailures,
  changesOf,
  sinceOf,
  verdictBlocks,
  renderSummary,
  redactReport,
  onlyRuns
};
