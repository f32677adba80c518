import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Gate,
  afterRemoval,
  assignmentsOf,
  backendsOf,
  blameOf,
  changedFiles,
  diagnose,
  diffOf,
  diffRenders,
  exportFromGit,
  findBase,
  findCheckout,
  findCommit,
  generatedNamespace,
  giverOf,
  holdsRoom,
  hostWords,
  hunksOf,
  imagesIn,
  isTemplate,
  learnChartSecrets,
  lineAt,
  lineBefore,
  linesOf,
  listedFiles,
  loadChart,
  locationsOf,
  meetsConstraint,
  objectReferencesOf,
  overlaidChart,
  overlaidFiles,
  parseQuantity,
  pathInGit,
  pathsOf,
  podRequest,
  randomText,
  readLock,
  readMetadata,
  readOtherPlan,
  readPreviousReport,
  readUserValues,
  readsCluster,
  releaseNameOf,
  renderOnServer,
  replacingFiles,
  repositoryPath,
  seenCapabilityArgs,
  servicesNamedIn,
  setFileOf,
  templateArgs,
  templateOf,
  upgradeModes,
  verifyRelease,
  viewOf,
  withProof,
  withoutHunks,
  writeChartFiles
} from "./shared-release-verify.js";
import {
  RESOURCES,
  atMost,
  fromFirstError,
  inNamespace,
  leftoverData,
  liveObjects,
  parseValues,
  record,
  remove,
  renderedOf,
  runHelm,
  withoutErrorPrefix,
  writeYaml
} from "./shared-tar-dist-esm-index-min.js";
import {
  applyPatch,
  diffArrays,
  helmFailure,
  isProvedFault,
  lastSnapshotIn,
  parsePatch,
  placeOf,
  signatureOf,
  variantResultOf
} from "./shared-model-proof.js";
import {
  MOST_CHANGES,
  __toESM,
  childrenOf,
  containersOf,
  decodeBytes,
  durationOf,
  fixLine,
  hasSucceeded,
  isCustom,
  isKeptByHelm,
  keyName,
  keyOf,
  labelOf,
  listOf,
  mayBeSecret,
  messageOf,
  nodePortsOf,
  oneLine,
  plural,
  podSpecOf,
  problemsOf,
  readinessOf,
  refOf,
  referencesOf,
  require_dist,
  requirementsOf,
  runsToCompletion,
  scalarsOf,
  shortened,
  startsWith,
  valueAt
} from "./shared-model-ownership.js";

// src/variants/fault.ts
var STAGES = { absent: 0, created: 1, started: 2, ready: 3 };
var LOG_LINES = 30;
function rootCausesOf({ report }) {
  return report.findings.filter((finding) => isProvedFault(finding) && !finding.causedBy && !finding.inRollback);
}
function faultsIn(outcome) {
  if (!outcome.snapshot) return [];
  const snapshot = lastSnapshotIn(outcome.snapshot);
  const { findings } = diagnose(snapshot);
  const rootOf = new Map(snapshot.objects.map(({ object, root }) => [object.metadata.uid, labelOf(root)]));
  return rootCausesOf(outcome).map((finding) => {
    const targets = findings.find(({ fingerprint }) => fingerprint === finding.fingerprint)?.targets.flatMap(leaves) ?? [];
    const fields = targets.flatMap((target) => "object" in target ? [target] : []);
    const runs = snapshot.containerRuns.filter(
      ({ pod }) => rootOf.get(pod.uid) === finding.resource || finding.logs?.some((it) => it.pod === pod.name)
    );
    const failures = runs.filter(({ pod, exit }) => exit?.code && rootOf.get(pod.uid) === finding.resource);
    return {
      finding,
      snapshot,
      stage: stageOf(snapshot, finding.resource),
      isOneOff: /^(?:Job|Pod)\//.test(finding.resource) && failures.length === 1,
      fields: fields.filter(({ kind }) => kind !== "process" && !finding.approximate),
      objects: [finding.resource, ...fields.map(({ object }) => labelOf(object))].filter(Boolean),
      said: [finding.title, ...finding.evidence].join("\n"),
      logged: runs.flatMap(({ log }) => log.lines.slice(-LOG_LINES)).join("\n")
    };
  });
}
var leaves = (target) => target.kind === "one-of" ? target.targets.flatMap(leaves) : [target];
function stageOf(snapshot, resource) {
  const { objects, containerRuns, hooks, readyAt, phase } = snapshot;
  const own = objects.filter(({ root, current }) => current && (!resource || labelOf(root) === resource));
  const top = own.findLast(({ object }) => labelOf(refOf(object)) === resource)?.object;
  if (hooks.some(({ object, phase: phase2 }) => labelOf(object) === resource && phase2 === "succeeded")) return STAGES.ready;
  if (own.length === 0 || phase === "preflight") return STAGES.absent;
  if (!top || !podSpecOf(top)) return readyAt === void 0 && phase !== "settling" ? STAGES.created : STAGES.started;
  const pods = new Set(own.map(({ object }) => object.metadata.uid));
  const runs = containerRuns.filter(({ pod }) => pods.has(pod.uid));
  const isSteady = readinessOf(top).state === "ready" && !runs.some(({ exit, init }) => exit && !init);
  if (runsToCompletion(top) ? hasSucceeded(top) : isSteady) return STAGES.ready;
  return runs.length > 0 ? STAGES.started : STAGES.created;
}
function inNamesOf(wanted, own, text) {
  return text.replaceAll(own.namespace, wanted.namespace).replaceAll(own.release, wanted.release);
}
function isSameFault({ finding, snapshot }, other, run, changed = /* @__PURE__ */ new Set()) {
  if (other.fingerprint === finding.fingerprint) return true;
  const gistOf = (title) => signatureOf(title.replace(/\w+/g, (word) => changed.has(word) ? "#" : word)).replace(/(?:, because .*|\.)$/, "");
  return other.rule === finding.rule && gistOf(inNamesOf(snapshot.run, run, other.title)) === gistOf(finding.title);
}

// src/variants/describe.ts
import { basename as basename3, dirname as dirname2, posix, relative } from "node:path";

// src/variants/changes.ts
import { existsSync as existsSync2, lstatSync } from "node:fs";
import { basename as basename2 } from "node:path";

// src/variants/hunks.ts
var KEY = /^(\s*(?:- +)*)("[^"]*"|'[^']*'|[^\s#"'{[][^#]*?):(?=\s|$)/;
var isBlank = (line) => /^\s*(?:#|$)/.test(line);
var sizeOf = ([start, end]) => end - start;
var joined = (a, b) => ({ before: [a.before[0], b.before[1]], after: [a.after[0], b.after[1]] });
function depthOf(line) {
  return line.search(/\S|$/) + (/^\s*- /.test(line) ? 0.5 : 0);
}
function keyHunks(before, after) {
  const textOf2 = (hunk) => [...after.slice(...hunk.after), ...before.slice(...hunk.before)];
  const [from = 0, to = 0] = [before, after].map(
    (lines) => Math.max(
      0,
      lines.findIndex((line) => line !== "\n")
    )
  );
  const shifted = ([start, end], by) => [start + by, end + by];
  return hunksOf(before.slice(from), after.slice(to)).flatMap((found) => {
    const whole = { before: shifted(found.before, from), after: shifted(found.after, to) };
    const pieces = [];
    for (const hunk of lineByLine(whole, before, after)) {
      const line = textOf2(hunk).find((it) => !isBlank(it));
      const depth = line === void 0 ? void 0 : depthOf(line);
      const isReplaced = sizeOf(hunk.before) > 0 && sizeOf(hunk.after) > 0;
      const last = pieces.at(-1);
      const opens = line !== void 0 && (isReplaced || KEY.test(line) || /^\s*- /.test(line));
      if (!last || opens && last.depth !== void 0 && Number(depth) <= last.depth) pieces.push({ hunk, depth });
      else Object.assign(last, { hunk: joined(last.hunk, hunk), depth: last.depth ?? depth });
    }
    return pieces.map(({ hunk }) => hunk);
  });
}
function lineByLine(whole, before, after) {
  const [old, now] = [before.slice(...whole.before), after.slice(...whole.after)];
  const keysOf = (lines) => lines.map((line) => KEY.exec(line)?.[0] ?? line);
  const pieces = [];
  let [from, to] = [0, 0];
  const take = (removed, added) => {
    const [a, b] = [whole.before[0] + from, whole.after[0] + to];
    pieces.push({ before: [a, a + removed], after: [b, b + added] });
    from += removed;
    to += added;
  };
  for (const hunk of hunksOf(keysOf(old), keysOf(now))) {
    while (to < hunk.after[0]) take(1, 1);
    const [removed, added] = [old.slice(...hunk.before), now.slice(...hunk.after)];
    const face = removed.map(depthOf).join() === added.map(depthOf).join();
    if (face || removed.length === 0 || added.length === 0)
      for (const _ of removed.length ? removed : added) take(Math.sign(removed.length), Math.sign(added.length));
    else take(removed.length, added.length);
  }
  while (to < now.length) take(1, 1);
  return pieces;
}
function textHunks(before, after) {
  const opened = (lines) => {
    const count = (pattern) => lines.join("").match(pattern)?.length ?? 0;
    return count(/\{\{-?\s*(?:if|range|with|define|block)\b/g) - count(/\{\{-?\s*end\b/g);
  };
  const groups = [];
  const moved = /* @__PURE__ */ new Map();
  for (const hunk of hunksOf(before, after)) {
    const [removed, added] = [before.slice(...hunk.before), after.slice(...hunk.after)];
    const open = opened(added) - opened(removed);
    const text = removed.length && added.length ? "" : [...removed, ...added].map((line) => line.trim()).join("");
    const opener = open === 0 ? void 0 : groups.findLast((it) => it.open * open < 0);
    const origin = text && moved.get(`${removed.length > 0} ${text}`);
    if (opener) Object.assign(opener, { hunks: [...opener.hunks, hunk], open: opener.open + open });
    else if (origin && origin.length === 1) origin.push(hunk);
    else {
      const hunks = [hunk];
      groups.push({ hunks, open });
      moved.set(`${added.length > 0} ${text}`, hunks);
    }
  }
  return groups.map(({ hunks }) => hunks);
}
function keysAt(lines, [start, end]) {
  const first = lines.slice(start, end).findIndex((line) => !isBlank(line));
  let keys = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let at = first < 0 ? -1 : start + first; at >= 0 && depth > 0; at--) {
    const line = lines[at] ?? "";
    if (isBlank(line) || depthOf(line) >= depth) continue;
    depth = depthOf(line);
    const [whole = "", prefix = "", key] = KEY.exec(line) ?? [];
    const isText = /^\s*[|>]/.test(line.slice(whole.length));
    keys = key === void 0 || prefix.includes("-") ? [] : [key.replace(/^["']|["']$/g, ""), ...isText ? [] : keys];
  }
  return keys;
}

// src/variants/pairs.ts
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
var import_yaml = __toESM(require_dist(), 1);
var MOST_RENAMES = 200;
var isSame = ({ before, after }) => Boolean(before && after && before.path === after.path && before.bytes.equals(after.bytes));
var versionIn = (side) => /(?<=^version: *["']?)[^\s"']+/m.exec(String(side?.bytes))?.[0];
function sideOf(bytes, place = {}) {
  const isText = place.layer || isUtf8(bytes) && !bytes.includes(0);
  return { ...place, bytes, lines: isText ? linesOf(decodeBytes(bytes)) : void 0 };
}
async function pairUp(base, head) {
  const [old, chart] = await Promise.all([loadChart(base.chart), loadChart(head.chart)]);
  const [before, after] = [filesOf(old), filesOf(chart)];
  const differing = [.../* @__PURE__ */ new Set([...after.keys(), ...before.keys()])].flatMap((key) => {
    const [was, is] = [before.get(key), after.get(key)];
    const { owners = [], name = "" } = is ?? was ?? {};
    if (was && is && name !== "Chart.yaml" && was.bytes.equals(is.bytes)) return [];
    const now = is && read(chart, is);
    if (!was && now?.disk && base.isIgnored(now.disk)) return [];
    const home = after.get([...owners, "Chart.yaml"].join("\n"));
    const homeOnDisk = home && chart.file(home.path)?.disk;
    const place = {
      path: now?.path ?? (home ? home.path.replace(/Chart\.yaml$/, () => name) : was?.path),
      disk: homeOnDisk && join(dirname(homeOnDisk), name)
    };
    return [{ before: was && { ...read(old, was), ...place }, after: now, owners }];
  });
  const files = [...withRenames(differing), ...helmignoreOf(base.chart, head.chart)].filter((pair) => !isSame(pair));
  return { chart, files: files.map(inOneIndent), layers: layersOf(base, head).map(inOneIndent) };
}
function inOneIndent(pair) {
  const { before, after } = pair;
  const indentOf = (side) => /^[^\s#].*:\s*\n( +)[^\s#-]/m.exec(side?.lines?.join("") ?? "")?.[1]?.length;
  const indent = indentOf(after);
  const isValues = after?.layer?.type === "file" || after?.path?.endsWith("values.yaml");
  if (!before?.lines || !isValues || !indent || (indentOf(before) ?? indent) === indent) return pair;
  const old = before.lines.join("");
  const document = (0, import_yaml.parseDocument)(old, { version: "1.1" });
  const text = document.errors.length > 0 ? old : document.toString({ indent, lineWidth: 0, flowCollectionPadding: false });
  const meansTheSame = isDeepStrictEqual(parseValues(text), parseValues(old));
  return meansTheSame ? { ...pair, before: { ...before, lines: linesOf(text) } } : pair;
}
function filesOf({ files, subcharts }) {
  const namesOf = (it) => it.parent ? [...namesOf(it.parent), String(it.metadata.name)] : [];
  const found = /* @__PURE__ */ new Map();
  for (const [path, bytes] of files) {
    const subchart = subcharts.findLast(({ folder }) => path.startsWith(folder));
    const [owners, name] = [subchart ? namesOf(subchart) : [], path.slice(subchart?.folder.length)];
    const key = [...owners, name].join("\n");
    found.set(found.has(key) ? path : key, { path, name, owners, bytes });
  }
  return found;
}
function read(chart, { path, bytes }) {
  const disk = chart.file(path)?.disk;
  return sideOf(disk ? readFileSync(disk) : bytes, { path, disk });
}
function withRenames(pairs) {
  const gone = pairs.filter(({ before, after }) => before?.disk && !after).slice(0, MOST_RENAMES);
  const come = pairs.filter(({ before, after }) => after?.disk && !before).slice(0, MOST_RENAMES);
  const contents = new Map(
    [...gone, ...come].map((pair) => {
      const { lines, bytes } = pair.before ?? pair.after;
      return [pair, new Set(lines ?? [bytes.toString("latin1")])];
    })
  );
  const likeness = (a = /* @__PURE__ */ new Set(), b = /* @__PURE__ */ new Set()) => a.intersection(b).size / Math.max(a.size, b.size, 1);
  const matches = gone.flatMap((from) => come.map((to) => ({ from, to, alike: likeness(contents.get(from), contents.get(to)) }))).filter(({ alike }) => alike >= 0.5).sort((a, b) => b.alike - a.alike);
  const left = new Set(pairs);
  for (const { from, to } of matches) {
    if (!left.has(from) || !left.has(to)) continue;
    left.delete(from);
    left.delete(to);
    left.add({ ...to, before: from.before });
  }
  return [...left];
}
function helmignoreOf(base, head) {
  if (!head.sourceDir) return [];
  const disk = join(head.sourceDir, ".helmignore");
  const [before, after] = [join(base.sourceDir ?? head.sourceDir, ".helmignore"), disk].map(
    (file) => existsSync(file) ? sideOf(readFileSync(file), { disk }) : void 0
  );
  return before || after ? [{ before, after, owners: [] }] : [];
}
function layersOf(base, head) {
  const [before, after] = [
    base.values.map((layer) => layerSide(layer, base.inCheckout)),
    head.values.map((layer) => layerSide(layer, (path) => path))
  ];
  const nameOf2 = ({ layer, disk }) => layer?.type === "set" ? `set ${assignmentsOf(layer).map(({ path }) => keyName(path))}` : `${layer?.type} ${disk}`;
  return diffArrays(before.map(nameOf2), after.map(nameOf2)).flatMap(
    ({ added, removed, value }) => value.map(() => ({
      before: added ? void 0 : before.shift(),
      after: removed ? void 0 : after.shift(),
      owners: []
    }))
  );
}
function layerSide(layer, inCheckout) {
  if (layer.type === "set") {
    const files = layer.flag === "--set-file" ? assignmentsOf(layer).map(({ value }) => value) : void 0;
    return { layer, bytes: Buffer.from(files ? JSON.stringify(files) : layer.argument) };
  }
  if (layer.type === "file")
    return existsSync(layer.path) ? sideOf(readFileSync(layer.path), { layer, disk: inCheckout(layer.path) }) : { layer, bytes: Buffer.from(layer.path) };
  const text = layer.text.startsWith("{") ? writeYaml(parseValues(layer.text).documents[0]) : layer.text;
  return sideOf(Buffer.from(text), {
    layer,
    disk: layer.cutFrom && text === layer.text ? inCheckout(layer.cutFrom) : void 0
  });
}

// src/variants/plan-lines.ts
import { basename } from "node:path";

// src/variants/words.ts
function effectsOf(diffs) {
  return diffs.flatMap((diff) => diff.fields.length > 0 ? diff.fields.map((field) => ({ diff, field })) : [{ diff }]);
}
function wordsIn(text) {
  return /* @__PURE__ */ new Set([...text.match(/\w+/g) ?? [], ...text.match(/\/?\w+(?:[./:-]\w+)+|\/\w+/g) ?? []]);
}
function textOf(value) {
  return scalarsOf(value).map(({ path, value: value2 }) => `${typeof path.at(-1) === "string" ? path.at(-1) : ""} ${value2 ?? ""}`).join("\n");
}
function changedWords({ removed, added }) {
  return wordsIn(removed.join("\n")).symmetricDifference(wordsIn(added.join("\n")));
}
function effectWords({ diff, field }) {
  if (!field) return /* @__PURE__ */ new Set([(diff.after ?? diff.before)?.object.metadata.name ?? ""]);
  const [removed = [], added = []] = [field.before, field.after].map(
    (side) => side ? [`${typeof side.path.at(-1) === "string" ? side.path.at(-1) : ""} ${textOf(side.value)}`] : []
  );
  return changedWords({ removed, added });
}

// src/variants/plan-lines.ts
function planHunksOf(plans, release) {
  return plans.flatMap((pair) => {
    const [before, after] = [pair.before?.lines ?? [], pair.after?.lines ?? []];
    return keyHunks(before, after).flatMap((hunk) => {
      const [start, end] = hunk.after;
      const name = releaseAt(after, end > start ? start : start - 1);
      return name === void 0 || name === release ? [{ pair, hunk }] : [];
    });
  });
}
function releaseAt(lines, index) {
  const top = lines.slice(0, index + 1).findLastIndex((line) => /^\w+:/.test(line));
  const indent = /^ *- /m.exec(lines.slice(top).join(""))?.[0];
  if (!lines[top]?.startsWith("releases:") || !indent) return void 0;
  const start = lines.slice(0, index + 1).findLastIndex((line) => line.startsWith(indent));
  const [entry = ""] = lines.slice(start).join("").split(`
${indent}`);
  return new RegExp(`^(?:${indent}\\{?| {${indent.length}})name: *["']?([\\w.-]+)["']?(?:\\s|,|$)`, "m").exec(
    entry
  )?.[1];
}
function planPart(parts, hunks) {
  const [before, after] = [cluesOf(parts, "before"), cluesOf(parts, "after")];
  const has = ({ pair, hunk }, side, clues) => clues.isSubsetOf(wordsIn(pair[side]?.lines?.slice(...hunk?.[side] ?? []).join("") ?? ""));
  const fitting = hunks.filter((part) => has(part, "before", before) && has(part, "after", after));
  return before.size + after.size > 0 && fitting.length === 1 ? fitting[0] : void 0;
}
function cluesOf(parts, name) {
  const texts = parts.flatMap(({ pair, hunk }) => {
    const side = pair[name];
    if (hunk) return side?.lines?.slice(...hunk[name]).map((line) => line.replace(/^[^:]*:/, "")) ?? [];
    if (side?.layer?.type === "set")
      return assignmentsOf(side.layer).map(({ path, value }) => `${value ?? path.at(-1)}`);
    if (side?.layer) return side.layer.type === "file" ? basename(side.layer.path) : [];
    return side?.path === "Chart.yaml" ? versionIn(side) ?? [] : [];
  });
  return new Set(texts.join(" ").match(/\w+/g));
}

// src/variants/changes.ts
var isLock = (name = "") => /(?:^|\/)(?:Chart|requirements)\.lock$/.test(name);
var isMetadata = (name = "") => /^(?:charts\/[^/]+\/)*(?:Chart|requirements)\.yaml$/.test(name);
var sideIn = ({ before, after }) => after ?? before;
var holdsValues = (pair) => sideIn(pair).layer !== void 0 || /^(?:charts\/[^/]+\/)*values\.yaml$/.test(sideIn(pair).path ?? "");
var isLeading = ({ pair }) => !sideIn(pair).path && !sideIn(pair).layer;
function isLinked({ pair, hunk }) {
  return !hunk && pair.after?.disk !== void 0 && lstatSync(pair.after.disk).isSymbolicLink();
}
function linesIn({ pair, hunk, rename }, side) {
  return rename ? [] : pair[side]?.lines?.slice(...hunk?.[side] ?? []) ?? [];
}
function changesOf({ files, layers }, plans) {
  const given = new Set(layers.map((pair) => sideIn(pair).disk));
  const isGiven = (pair) => sideIn(pair).disk !== void 0 && given.has(sideIn(pair).disk) && !holdsValues(pair);
  const pairs = [...files.filter((pair) => !isGiven(pair)), ...layers.filter((pair) => !isSame(pair))];
  const wholes = new Set(
    files.flatMap(
      ({ before, after, owners }) => basename2(sideIn({ before, after, owners }).path ?? "") === "Chart.yaml" && !(before && after?.disk) ? owners.join("/") : []
    )
  );
  const groups = /* @__PURE__ */ new Map();
  const add = (name, parts) => groups.get(name)?.push(...parts) ?? groups.set(name, parts);
  for (const pair of pairs) {
    const { disk, layer } = sideIn(pair);
    const names = [[], ...pair.owners.map((_, index) => pair.owners.slice(0, index + 1))].map((it) => it.join("/"));
    const whole = layer ? void 0 : names.find((name) => wholes.has(name)) ?? (disk ? void 0 : names.at(-1));
    if (whole !== void 0) add(`dependency ${whole}`, [{ pair }]);
    else if (!layer && (!pair.after && disk && existsSync2(disk) || basename2(disk ?? "") === ".helmignore"))
      add(".helmignore", pair.before?.path ? [{ pair }] : partsOf(pair, plans).flat());
    else
      for (const parts of partsOf(pair, plans)) {
        const dependency = parts[0] && dependencyOf(parts[0]);
        const place = disk && layer?.type !== "inline" ? `${disk} ${JSON.stringify(parts.map(({ hunk }) => hunk))}` : parts;
        add(dependency ? `dependency ${dependency}` : place, parts);
      }
  }
  if (groups.size > MOST_CHANGES) throw new Error(`there are ${groups.size} changes, and the limit is ${MOST_CHANGES}`);
  return [...groups].flatMap(([name, parts]) => {
    const dependency = typeof name === "string" ? /^dependency (.*)/s.exec(name)?.[1] : void 0;
    return parts.every(({ pair }) => isLock(sideIn(pair).path)) ? [] : changeOf(parts, dependency, plans);
  });
}
function partsOf(pair, plans) {
  const { before, after } = pair;
  const rename = before && after && before.path !== after.path ? [[{ pair, rename: true }]] : [];
  const hasKeys = holdsValues(pair) || isMetadata(after?.path) || isLock(after?.path);
  const isNewFile = !before && after?.layer?.type === "file" && !planPart([{ pair }], plans);
  const [old, now] = [isNewFile ? [] : before?.lines, after?.lines];
  if (before && after?.bytes.equals(before.bytes)) return rename;
  if (!old || !now) return [[{ pair }]];
  const groups = hasKeys ? keyHunks(old, now).map((hunk) => [hunk]) : textHunks(old, now);
  const isResaved = groups.length === 0 || old[0]?.endsWith("\r\n") !== now[0]?.endsWith("\r\n");
  if (!hasKeys && isResaved) return [[{ pair }]];
  return [...rename, ...groups.map((hunks) => hunks.map((hunk) => ({ pair, hunk })))];
}
function dependencyOf(part) {
  const { pair, hunk } = part;
  const { path } = sideIn(pair);
  if (!hunk || !(isMetadata(path) || isLock(path))) return void 0;
  const side = linesIn(part, "after").length > 0 ? "after" : "before";
  const lines = pair[side]?.lines ?? [];
  const [top] = keysAt(lines, hunk[side]);
  if (!/^[\s-]*(?:name|version|repository):/m.test(linesIn(part, side).join(""))) return void 0;
  if (top === "version") return pair.owners.join("/") || void 0;
  if (top !== "dependencies") return void 0;
  const opens = (line) => /^\s{0,4}- /.test(line);
  const start = Math.max(0, lines.slice(0, hunk[side][1]).findLastIndex(opens));
  const name = /^[\s-]*name: *["']?([^\s"']+)/m.exec(lines.slice(start).join(""))?.[1];
  return name && [...pair.owners, name].join("/");
}
function changeOf(given, dependency, plans) {
  const rankOf = ({ pair, hunk }) => {
    const { disk: disk2, path } = sideIn(pair);
    return Number(!hunk) * 4 + Number(!disk2) * 8 + Number(isLock(path)) * 2 + Math.min(1, pair.owners.length);
  };
  const parts = given.toSorted((a, b) => rankOf(a) - rankOf(b));
  const [own] = parts;
  if (!own) return [];
  const { layer, disk } = sideIn(own.pair);
  const isPrinted = layer?.type === "inline" && layer.writtenIn;
  const inPlan = (layer ? !own.hunk || isPrinted : !disk) ? planPart(parts, plans) : void 0;
  const first = inPlan ?? own;
  const told = dependency !== void 0 || inPlan ? [first].filter(({ hunk }) => hunk) : parts.filter(({ hunk }) => hunk || !own.hunk);
  const side = linesIn(own, "after").length > 0 ? "after" : "before";
  const keys = own.hunk && holdsValues(own.pair) ? keysAt(own.pair[side]?.lines ?? [], own.hunk[side]) : [];
  const [set] = layer?.type === "set" ? assignmentsOf(layer) : [];
  const key = keyName(set?.path ?? keys) || void 0;
  const [removed = [], added = []] = ["before", "after"].map(
    (it) => told.flatMap((part) => linesIn(part, it))
  );
  return [{ parts: [first, ...parts.filter((it) => it !== first)], removed, added, key, dependency, with: [] }];
}

// src/variants/describe.ts
var LONGEST_QUOTE = 120;
function describerOf(sides, workspace, redactor) {
  const secrets = secretWords(sides);
  const isSecret = (change) => !changedWords(change).isDisjointFrom(secrets) || [change.removed, change.added].some((lines) => redactor.text(lines.join("")) !== lines.join(""));
  return {
    isSecret,
    describe(suspect) {
      const secret = isSecret(suspect.change);
      return { summary: summaryOf(suspect, secret, workspace), location: locationOf(suspect, secret, workspace) };
    },
    name(change) {
      const { file, line } = locationOf({ change }, true, workspace) ?? {};
      if (change.dependency) return `the change to the dependency ${change.dependency}`;
      if (change.key) return `the change to ${change.key}`;
      return file ? `the change in ${basename3(file)}${line ? `:${line}` : ""}` : "the change of the chart";
    }
  };
}
function secretWords({ base, head }) {
  const [before, after] = [base, head].map(({ rendered = [] }) => rendered.filter(({ object }) => mayBeSecret(object)));
  const texts = { before: [], after: [] };
  for (const diff of diffRenders(before ?? [], after ?? [])) {
    const whole = diff.fields.length === 0 ? diff.after ?? diff.before : void 0;
    const empty = whole && { ...whole, object: { ...whole.object, data: {}, stringData: {} } };
    const [{ fields } = diff] = whole && empty ? diffRenders([diff.before ?? empty], [diff.after ?? empty]) : [];
    for (const field of fields.filter(({ name }) => name.startsWith("data")))
      for (const side of ["before", "after"]) {
        const value = field[side]?.value;
        for (const text of typeof value === "string" ? [value] : childrenOf(value).map(([, it]) => String(it)))
          texts[side].push(text, Buffer.from(text, "latin1").toString("base64"));
      }
  }
  return changedWords({ removed: texts.before, added: texts.after });
}
function locationOf({ change, at }, secret, workspace) {
  const [first] = change.parts;
  const part = !isLeading(first) && change.parts.find((it) => at && it.pair.after?.disk === at.disk) || first;
  const { pair, hunk } = part;
  const {
    layer,
    path,
    disk = layer?.type === "inline" || layer?.type === "set" ? layer.writtenIn?.file : void 0
  } = sideIn(pair);
  const role = holdsValues(pair) ? "value" : !path ? "plan" : /templates\//.test(path) ? "template" : "chart";
  const { key } = change;
  if (!disk) return void 0;
  if (isLinked(part)) return { file: posix.join(repositoryPath(dirname2(disk), workspace).file, basename3(disk)), role };
  const lines = pair.after?.lines;
  const bare = { file: repositoryPath(disk, workspace).file, role, ...key && { key } };
  if (!lines || !hunk && (pair.before?.path !== pair.after?.path ? pair.before : layer)) return bare;
  if (layer?.type === "inline" && layer.writtenIn) {
    const side = linesIn({ pair, hunk }, "after").length > 0 ? "after" : "before";
    const keys = hunk ? keysAt(pair[side]?.lines ?? [], hunk[side]) : [];
    const [written] = readUserValues([layer]).layers;
    const entry = [keys, keys.slice(0, -1)].map((it) => written?.entryAt(it)).find(Boolean);
    const line2 = written && entry && lineAt(written.source.text, entry.start);
    return (written && locationsOf([{ source: written.source, role, key, line: line2, secret }], workspace)[0]) ?? bare;
  }
  const source = layer?.type === "inline" ? { text: "", cutFrom: disk } : { text: lines.join(""), disk };
  const line = at?.disk === disk ? at.line : ownLine(lines, hunk?.after ?? [0, lines.length], linesIn({ pair, hunk }, "before"));
  return locationsOf([{ source, role, key, line, secret }], workspace)[0];
}
function ownLine(lines, [start, end], removed) {
  if (start === end) return lines[start - 1]?.trim() || start >= lines.length ? Math.max(1, start) : start + 1;
  const old = wordsIn(removed.join(""));
  const worth = (text) => /^\s*(?:#|\{\{-? *\/\*|$)/.test(text) ? -1 : Math.min(2, wordsIn(text).intersection(old).size);
  const worths = lines.slice(start, end).map(worth);
  return start + worths.indexOf(worths.reduce((a, b) => Math.max(a, b))) + 1;
}
function summaryOf({ change, at }, secret, workspace) {
  const { parts, key, dependency } = change;
  const [{ pair, hunk, rename }] = parts;
  const { before, after } = pair;
  if (dependency !== void 0) {
    const metadata = parts.findLast(
      (it) => !it.hunk && it.pair.owners.join("/") === dependency && sideIn(it.pair).path?.endsWith("Chart.yaml")
    )?.pair;
    const [from2, to2] = [metadata?.before, metadata?.after].map(versionIn);
    const what2 = dependency ? `the dependency ${dependency}` : "the chart";
    if (metadata && !(metadata.before && metadata.after)) return `${metadata.after ? "adds" : "removes"} ${what2}`;
    return from2 && to2 && from2 !== to2 ? `takes ${what2} from ${from2} to ${to2}` : `changes ${what2}`;
  }
  if (rename) return `is renamed from ${before?.disk ? relative(workspace, before.disk) : before?.path}`;
  if (!hunk) {
    const what2 = key ?? (sideIn(pair).layer ? "a layer of values" : "the file");
    return `${before ? after ? "changes" : "removes" : "adds"} ${what2}`;
  }
  const [removed = [], added = []] = [change.removed, change.added].map(
    (lines) => lines.map((line) => line.trim()).filter((line) => line && !line.startsWith("#"))
  );
  const chosen = at && after?.disk === at.disk ? after.lines?.[at.line - 1]?.trim() : void 0;
  const quote = (lines, line = lines[0] ?? "") => secret || !line || line.length > LONGEST_QUOTE || line.includes("`") ? void 0 : `\`${line}\`${lines.length > 1 ? ` and ${plural(lines.length - 1, "more line")}` : ""}`;
  const isLong = removed.length === 1 && added.length === 1 && [...removed, ...added].some((it) => it.length > LONGEST_QUOTE);
  const [from, to] = isLong ? differingWords(removed.join(), added.join()) : [void 0, chosen];
  const [old, now] = [quote(removed, from), quote(added, to)];
  if (removed.length > 0 && removed.join() === added.join())
    return `moves ${now ?? key ?? plural(added.length, "line")}`;
  if (old && now) return `changes ${old} to ${now}`;
  const verb = change.removed.length ? change.added.length ? "changes" : "removes" : "adds";
  const what = (verb === "changes" ? void 0 : old ?? now) ?? key ?? /^(?:- )?([\w./-]+):(?: |$)/.exec(added[0] ?? removed[0] ?? "")?.[1];
  return `${verb} ${what ?? plural(Math.max(change.removed.length, change.added.length), "line")}`;
}
function differingWords(old, now) {
  const [before, after] = [old.split(" "), now.split(" ")];
  const hunks = hunksOf(before, after);
  const spanIn = (side) => [hunks[0]?.[side][0], hunks.at(-1)?.[side][1]];
  return [before.slice(...spanIn("before")).join(" "), after.slice(...spanIn("after")).join(" ")];
}

// src/variants/overlays.ts
import { readFileSync as readFileSync2 } from "node:fs";
function partsByPair(changes) {
  const parts = new Set(changes.flatMap((change) => change.with).flatMap(({ parts: parts2 }) => parts2));
  return Map.groupBy(parts, ({ pair }) => pair);
}
function undone({ before, after }, parts) {
  if (!after || parts.some(({ hunk, rename }) => !hunk && !rename)) return before;
  const hunks = parts.flatMap(({ hunk }) => hunk ?? []);
  const place = parts.some(({ rename }) => rename) && { path: before?.path, disk: before?.disk };
  if (hunks.length === 0) return { ...after, ...place };
  const text = withoutHunks(before?.lines ?? [], after.lines ?? [], hunks);
  const layer = after.layer && { type: "inline", text, cutFrom: after.disk };
  return { ...after, ...place, layer, bytes: Buffer.from(text), lines: linesOf(text) };
}
function undoing(changes, { layers }) {
  const sides = new Map([...partsByPair(changes)].map(([pair, parts]) => [pair, undone(pair, parts)]));
  const files = /* @__PURE__ */ new Map();
  for (const { after } of sides.keys()) if (after?.path) files.set(after.path, null);
  for (const side of sides.values()) if (side?.path) files.set(side.path, side.bytes);
  return { files, values: layers.flatMap((pair) => (sides.has(pair) ? sides.get(pair) : pair.after)?.layer ?? []) };
}
function undoPatch(changes, plans, workspace) {
  const written = changes.flatMap((change) => change.with).map(({ parts: [first, ...rest] }) => {
    return isLeading(first) ? [first, ...rest.filter(({ pair }) => pair === first.pair)] : [first, ...rest];
  });
  if (written.flat().some((part) => isLock(sideIn(part.pair).path) || isLinked(part))) return void 0;
  const parts = [...new Set(written.flat())].map((part) => {
    const { layer, disk } = sideIn(part.pair);
    return { ...part, pair: layer?.type === "inline" && plans.find(({ after }) => after?.disk === disk) || part.pair };
  });
  const edits = /* @__PURE__ */ new Map();
  for (const [pair, own] of Map.groupBy(parts, (part) => part.pair)) {
    const sides = [pair.after, undone(pair, own)];
    const { layer, disk = "" } = sideIn(pair);
    const isWholeLayer = layer && own.some(({ hunk }) => !hunk);
    if (isWholeLayer || layer?.type === "inline" || sides.some((it) => it && !(it.disk && it.lines))) return void 0;
    const [from, to] = sides.map((it) => it && { disk: String(it.disk), text: it.lines?.join("") ?? "" });
    edits.set(disk, { from, to });
  }
  return diffOf([...edits.values()], workspace, 3);
}
function patching(patch, chart, values, workspace) {
  const diffs = new Map(parsePatch(patch).map((diff) => [diff.newFileName?.replace(/^b\//, ""), diff]));
  const used = /* @__PURE__ */ new Set();
  const patched = (disk) => {
    const name = disk && repositoryPath(disk, workspace).file;
    const diff = diffs.get(name);
    const text = disk && diff && applyPatch(readFileSync2(disk, "utf8"), diff);
    if (!name || !text) return void 0;
    used.add(name);
    return decodeBytes(Buffer.from(text));
  };
  const files = /* @__PURE__ */ new Map();
  const names = new Set([...diffs.keys()].map((name) => name?.split("/").at(-1)));
  for (const path of chart.files.keys()) {
    const text = names.has(path.split("/").at(-1)) ? patched(chart.file(path)?.disk) : void 0;
    if (text !== void 0) files.set(path, Buffer.from(text));
  }
  const layers = values.map((layer) => {
    const [{ source, textFor } = {}] = readUserValues([layer]).files;
    const text = patched(source?.disk);
    if (text === void 0) return layer;
    return textFor ? { type: "inline", text: textFor(text) } : { type: "inline", text, cutFrom: source?.disk };
  });
  return used.size === diffs.size ? { files, values: layers } : void 0;
}
function overlayKey({ files, values }) {
  const layers = values.map((layer) => layer.type === "inline" ? layer.text : layer);
  const texts = [...files].map(([path, bytes]) => [path, bytes && Buffer.from(bytes).toString("latin1")]);
  return JSON.stringify([texts.sort(), layers]);
}
function patchedLines(patch) {
  return parsePatch(patch).flatMap(
    ({ newFileName = "", hunks }) => hunks.flatMap(({ oldStart, lines }) => {
      let next = oldStart;
      return lines.flatMap((line) => {
        const numbers = line.startsWith("+") ? [next - 1, next] : line.startsWith("\\") ? [] : [next++];
        return /^[+-]/.test(line) ? [{ file: newFileName.replace(/^b\//, ""), lines: numbers }] : [];
      });
    })
  );
}

// src/variants/reach.ts
var CALLED = 0.7;
var AROUND = 0.3;
var AMBIENT = /^(?:Namespace|ResourceQuota|LimitRange|PersistentVolume|APIService|\w+Class|\w+WebhookConfiguration|\w*AdmissionPolicy\w*)$/;
var AT_RUN_TIME = /\.(?:args|command|workingDir|lifecycle|\w+Probe|env\[[^\]]*\]\.value)\b(?!From)/;
var TIMING = /(?:Seconds|Threshold)$/;
function reachOf(fault, renders) {
  const uses = /* @__PURE__ */ new Map();
  for (const rendered of renders) follow(fault, rendered, uses);
  const useOf = (object) => uses.size === 0 ? { nearness: 1 } : uses.get(keyOf(refOf(object)));
  const selected = selectedLabels(renders.flat());
  return {
    has: (object) => useOf(object) !== void 0,
    weigh(diff, field) {
      const { object } = diff.after ?? diff.before;
      const use = useOf(object);
      return use ? use.nearness * (field ? weightOf(field, object, use, fault, selected) : 1) : 0;
    }
  };
}
function weightOf(field, object, { keys }, fault, selected) {
  const { path = [], value } = field.after ?? field.before ?? {};
  const [holder, map, key] = path.slice(-3).map(String);
  const [entries, entry] = path.map(String);
  const { title } = fault.finding;
  const hasRun = fault.stage !== STAGES.created;
  if (holder === "metadata" && key && (map === "labels" || map === "annotations")) {
    const isRefused = fault.stage < STAGES.started && title.toLowerCase().includes(map.slice(0, -1));
    if (isRefused || title.includes(key) || selected(map, key, object)) return 1;
    return map === "annotations" && key.includes("/") && !/^[0-9a-f]{32,}$/.test(String(value)) ? AROUND : 0;
  }
  if (entry && /^(?:data|binaryData)$/.test(entries ?? "")) {
    const isRead = hasRun || !field.before || !field.after || entry.startsWith(".docker");
    if (!isRead || keys && !keys.has(entry)) return 0;
  } else if (field.name.endsWith("revisionHistoryLimit") || !hasRun && AT_RUN_TIME.test(field.name)) return 0;
  if (TIMING.test(field.name) && !/probe|deadline/i.test(fault.said)) return 0.1;
  return field.before ? 1 : 0.5;
}
function selectedLabels(rendered) {
  const keys = /* @__PURE__ */ new Set();
  const read2 = /* @__PURE__ */ new Set();
  for (const { object } of rendered)
    for (const { path, value } of scalarsOf(object.kind === "CustomResourceDefinition" ? void 0 : object.spec)) {
      if (path.some((step) => /selector$/i.test(String(step)))) keys.add(path.at(-1) === "key" ? value : path.at(-1));
      if (path.at(-1) === "fieldPath") read2.add(`${labelOf(refOf(object))} ${value}`);
    }
  return (map, key, object) => map === "labels" && (keys.has(key) || /pod-security|inject|aggregate-to/.test(key)) || ["", `['${key}']`].some((one) => read2.has(`${labelOf(refOf(object))} metadata.${map}${one}`));
}
function settingsOf(object, keys) {
  const data = ["data", "stringData"].flatMap(
    (map) => childrenOf(valueAt(object, [map])).filter(([key]) => keys?.has(String(key)) !== false).map(([, text]) => object.kind === "Secret" && map === "data" ? Buffer.from(String(text), "base64") : text)
  );
  const given = containersOf(object).map(
    ({ container: { name, image, ports, volumeMounts, envFrom, ...rest } }) => rest
  );
  const scalars = scalarsOf(isCustom(object) ? object.spec : given).filter(({ path }) => path.at(-1) !== "name");
  return [...data, ...scalars.map(({ value }) => value)].join("\n");
}
function follow(fault, rendered, uses) {
  const view = viewOf({ ...fault.snapshot, rendered: [...rendered], objects: [], context: [] });
  const objects = rendered.map(({ object }) => object);
  const bindings = objects.filter(({ kind }) => kind.endsWith("RoleBinding"));
  const isRunning = fault.stage >= STAGES.started;
  const own = /* @__PURE__ */ new Map();
  let lacksSome = false;
  function add(object, nearness, keys) {
    const known = own.get(object);
    const all = keys?.length && (!known || known.keys) ? /* @__PURE__ */ new Set([...known?.keys ?? [], ...keys]) : void 0;
    if (known && known.nearness >= nearness && known.keys?.size === all?.size) return;
    own.set(object, { nearness: Math.max(nearness, known?.nearness ?? 0), keys: all });
    const reach = (ref, share, keys2) => {
      const found = view.rendered(ref) ?? view.rendered({ ...ref, namespace: void 0 });
      if (found) add(found.object, nearness * share, keys2);
      else lacksSome ||= /^(?:Secret|ConfigMap)$/.test(ref.kind);
    };
    const { namespace: namespace2 } = object.metadata;
    for (const { kind, name, keys: keys2 } of referencesOf(object))
      reach(
        { kind, name, namespace: namespace2 },
        1,
        keys2.map(({ key }) => key)
      );
    for (const { to, use } of objectReferencesOf(object))
      if (use !== "pod" && use !== "subject" && (use !== "subdomain" || isRunning))
        reach(to, use === "role" ? 1 : CALLED);
    for (const backend of backendsOf(view, object)) add(backend.object, nearness * CALLED);
    if (!isRunning) return;
    for (const binding of object.kind === "ServiceAccount" ? bindings : [])
      if (objectReferencesOf(binding).some(({ to, use }) => use === "subject" && to.name === object.metadata.name))
        add(binding, nearness * CALLED);
    for (const called of calledIn(settingsOf(object, all), namespace2)) add(called, nearness * CALLED);
  }
  function calledIn(text, namespace2) {
    const hosts = hostWords(text);
    const isNamed = ({ kind, apiVersion, metadata: { name } }) => kind === "Service" ? new RegExp(`\\b${RegExp.escape(name.toUpperCase().replaceAll("-", "_"))}_(?:PORT|SERVICE)`).test(text) : isCustom({ apiVersion }) && hosts.some((host) => `${host}-`.replaceAll(".", "-").startsWith(`${name}-`));
    return [...servicesNamedIn(view, text, namespace2), ...objects.filter(isNamed)];
  }
  const roots = objects.filter((object) => fault.objects.includes(labelOf(refOf(object))));
  if (roots.length === 0) return;
  for (const root of roots) add(root, 1);
  const { namespace } = fault.snapshot.run;
  for (const called of isRunning ? calledIn(`${fault.said}
${fault.logged}`, namespace) : []) add(called, CALLED);
  const inUse = new Set([...own.keys()].filter(({ kind }) => kind === "Service" || kind === "PersistentVolumeClaim"));
  for (const { object, hook } of rendered) {
    if (!runsToCompletion(object) || hook?.events.every((event) => /test|delete/.test(event))) continue;
    const given = referencesOf(object).flatMap((it) => view.rendered({ ...it, namespace })?.object ?? []);
    const met = [...given, ...calledIn([object, ...given].map((it) => settingsOf(it)).join("\n"), namespace)];
    if (lacksSome || met.some((it) => inUse.has(it))) add(object, CALLED * CALLED);
  }
  const hasCustom = [...own.keys()].some((it) => isCustom(it) || it.kind.endsWith("RoleBinding"));
  for (const object of objects) {
    const { kind } = object;
    const isPolicy = isRunning && /NetworkPolicy$|^(?:AuthorizationPolicy|PeerAuthentication)$/.test(kind);
    const mayControl = roots.some(isCustom) && containersOf(object).length > 0;
    if (AMBIENT.test(kind) || isPolicy || mayControl || hasCustom && kind === "CustomResourceDefinition")
      add(object, AROUND);
  }
  for (const [object, { nearness, keys }] of own) {
    const known = uses.get(keyOf(refOf(object)));
    uses.set(keyOf(refOf(object)), {
      nearness: Math.max(nearness, known?.nearness ?? 0),
      keys: known ? keys && known.keys?.union(keys) : keys
    });
  }
}

// src/variants/renders.ts
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename as basename4, join as join2 } from "node:path";
var isCrdFile = (path) => /^(?:charts\/[^/]+\/)*crds\//.test(path);
function rendersOf(failed, files, snapshot, { helm, scratch, signal, workspace }) {
  const gate = new Gate(Math.max(2, availableParallelism()));
  const cache = /* @__PURE__ */ new Map();
  return async (overlay, { upgrade, keeps = () => true }) => {
    const owner = {};
    await gate.enter(owner);
    const folder = mkdtempSync(join2(scratch, "render-"));
    try {
      signal.throwIfAborted();
      const kept = [...overlaidFiles(files, overlay.files)].filter(([path]) => keeps(path) && !isCrdFile(path));
      const chart = { ...failed.chart, path: join2(folder, "chart") };
      const images = snapshot.rendered.length > 0 ? failed.spec.images : void 0;
      writeChartFiles(images ? replacingFiles(new Map(kept), images) : new Map(kept), chart.path);
      const args = templateArgs({ ...failed, chart, spec: { ...failed.spec, values: overlay.values } }, folder);
      const more = [...seenCapabilityArgs(snapshot), ...upgrade ? ["--is-upgrade"] : []];
      const { code, stdout, stderr } = await runHelm(helm, [...args, ...more], { signal, cwd: workspace });
      signal.throwIfAborted();
      if (code === 0) return { rendered: inNamespace(renderedOf(stdout, cache), failed.namespace, snapshot.served) };
      const [error = ""] = withoutErrorPrefix(fromFirstError(stderr)).split("\n\n");
      return { error: error.replaceAll(`${folder}/`, "").replace(/\s+/g, " ").trim() };
    } finally {
      rmSync(folder, { recursive: true, force: true });
      gate.leave(owner);
    }
  };
}
function keepingOnly(wanted, all) {
  const templates = all.flatMap((files) => [...files].filter(([path]) => isTemplate(path)));
  const isNeeded = ([path, bytes]) => wanted.some(({ template }) => template.endsWith(path.slice(path.lastIndexOf("templates/")))) || basename4(path).startsWith("_") || /\{\{-?\s*define\b|\b(?:set|unset|merge\w*) +\$?\.Values/.test(String(bytes));
  const kept = templates.filter(isNeeded);
  const names = new Set(
    kept.flatMap(([, bytes]) => String(bytes).match(/(?<=["/])[\w.-]+\.(?:ya?ml|tpl|txt)(?=")/g) ?? [])
  );
  const paths = new Set(kept.map(([path]) => path));
  return (path) => !isTemplate(path) || paths.has(path) || names.has(basename4(path));
}
function naming(head, { rendered: installed }) {
  const placeOf2 = ({ template, object }) => `${template} ${object.kind}`;
  const real = Map.groupBy(installed, placeOf2);
  const hasName = (item) => real.get(placeOf2(item))?.some(({ object }) => object.metadata.name === item.object.metadata.name);
  const random = new Set(head.filter((item) => hasName(item) === false).map(placeOf2));
  return (rendered) => {
    const own = Map.groupBy(rendered, placeOf2);
    return rendered.map((item) => {
      const index = random.has(placeOf2(item)) ? own.get(placeOf2(item))?.indexOf(item) ?? -1 : -1;
      const name = real.get(placeOf2(item))?.[index]?.object.metadata.name;
      return name ? { ...item, object: { ...item.object, metadata: { ...item.object.metadata, name } } } : item;
    });
  };
}

// src/variants/narrow.ts
var MOST_RENDERS = 150;
var UNSURE = 0.2;
var keyIn = ({ diff }) => keyOf(refOf((diff.after ?? diff.before).object));
var nameOf = (effect) => `${keyIn(effect)} ${effect.field?.name ?? ""}`;
var pathsOf2 = ({ parts }) => parts.flatMap(({ pair }) => [pair.before?.path, pair.after?.path]).filter((it) => it !== void 0);
var changesCrd = (change) => pathsOf2(change).some(isCrdFile);
var isSameError = (a = "", b = "") => signatureOf(a).replace(/\d+/g, "#") === signatureOf(b).replace(/\d+/g, "#");
async function narrow(fault, sides) {
  const { changes, head } = sides;
  if (!head.rendered) return narrowError(fault, sides, head.error);
  const named = naming(head.rendered, fault.snapshot);
  const [before, after] = [named(sides.base.rendered ?? []), named(head.rendered)];
  const reach = reachOf(fault, [before, after]);
  const used = [before, after].map((rendered) => rendered.filter(({ object }) => reach.has(object)));
  const [was = [], is = []] = used;
  const everything = reachOf({ ...fault, objects: [] }, [before, after]);
  const all = effectsOf(diffRenders(before, after));
  const [wordsBefore, wordsAfter] = [
    wordsIn(textOf(was.map(({ object }) => object))),
    wordsIn(textOf(is.map(({ object }) => object)))
  ];
  const meetsCrds = is.some(({ object }) => isCustom(object) || object.kind.endsWith("RoleBinding")) || fault.finding.rule === "crd-missing";
  const looksUp = ({ parts }) => parts.some(({ pair }) => sideIn(pair).lines?.some((it) => /\blookup "/.test(it)));
  const mayFind = fault.snapshot.run.operation !== "install";
  const unseen = changes.filter((it) => meetsCrds && changesCrd(it) || mayFind && looksUp(it)).map((change) => ({ change, effects: [], weight: UNSURE }));
  const relevant = all.filter(({ diff, field }) => reach.weigh(diff, field) > 0);
  const found = relevant.length > 0 ? await attribute(relevant, { was, is, reach, named }, sides) : [];
  return {
    reaching: [...found, ...unseen.filter(({ change }) => !found.some((it) => it.change === change))],
    differs: unseen.length > 0 || changes.some(looksUp) || all.some(({ diff, field }) => everything.weigh(diff, field) > 0),
    words: [wordsBefore, wordsAfter]
  };
}
async function attribute(relevant, { was, is, reach, named }, sides) {
  const { pairs, changes, upgrade } = sides;
  const files = [pairs.chart.files, overlaidFiles(pairs.chart.files, undoing(changes, pairs).files)];
  let keeps = keepingOnly([...was, ...is], files);
  const render = async (undone2) => {
    const { rendered } = await sides.render(undoing(undone2, pairs), { upgrade, keeps });
    return rendered && named(rendered).filter(({ object }) => reach.has(object));
  };
  let again = await render([]);
  if (again?.length !== is.length) {
    keeps = void 0;
    again = await render([]);
  }
  const isReal = noiseFilter(relevant, effectsOf(diffRenders(again ?? is, is)));
  const reaching = (change, effects) => ({
    change,
    effects,
    weight: Math.max(0, ...effects.map(({ diff, field }) => reach.weigh(diff, field))) || UNSURE
  });
  const byObject = Map.groupBy(relevant, keyIn);
  const isRelevant = (effect) => reach.weigh(effect.diff, effect.field) > 0 && isReal(effect) && byObject.get(keyIn(effect))?.some((it) => nameOf(it).startsWith(nameOf(effect)) || nameOf(effect).startsWith(nameOf(it)));
  const open = changes.filter(
    (change) => change.with.some(
      (it) => sideIn(it.parts.at(-1)?.pair ?? it.parts[0].pair).layer || pathsOf2(it).some((path) => keeps?.(path) !== false)
    )
  );
  const effectsBy = Map.groupBy(
    relevant.filter(isReal).flatMap((effect) => [...effectWords(effect)].map((word) => ({ word, effect }))),
    ({ word }) => word
  );
  const changesBy = Map.groupBy(
    changes.flatMap((change) => [...changedWords(change)]),
    (word) => word
  );
  const templates = new Set(
    [...was, ...is].flatMap(({ template }) => templateOf(pairs.chart, template)?.file.text ?? [])
  );
  const read2 = wordsIn([...templates].join("\n"));
  const isRead = ({ key = "" }) => key.split(".").slice(0, 3).every((step) => !step || read2.has(step));
  const plain = [];
  const [likely, unlikely] = [[], []];
  for (const change of open) {
    const words = [...changedWords(change)].filter((word) => effectsBy.has(word));
    const own = words.filter((word) => word.length > 3 && /[\d_A-Z./-]/.test(word) && changesBy.get(word)?.length === 1);
    const effects = new Set(own.flatMap((word) => effectsBy.get(word) ?? []).map(({ effect }) => effect));
    if (effects.size > 0 && open.length > 12) plain.push(reaching(change, [...effects]));
    else (words.length > 0 && isRead(change) ? likely : unlikely).push(change);
  }
  const tested = await bisect([likely, unlikely], async (undone2) => {
    const rendered = await render(undone2);
    const effects = rendered && effectsOf(diffRenders(rendered, is)).filter(isRelevant);
    return effects?.length === 0 ? void 0 : effects ?? [];
  });
  return [...plain, ...tested.map(([change, effects]) => reaching(change, effects ?? []))];
}
function noiseFilter(relevant, random) {
  const wordsOf = (side) => wordsIn(textOf(side?.value));
  const noisy = new Map(random.map((effect) => [nameOf(effect), effect.field]));
  const inBase = new Map(relevant.map((effect) => [nameOf(effect), effect.field?.before]));
  return (effect) => {
    const [noise, { field }] = [noisy.get(nameOf(effect)), effect];
    if (!noise || !field?.before) return true;
    const [one, other, own] = [wordsOf(noise.before), wordsOf(noise.after), wordsOf(field.before)];
    const old = wordsOf(inBase.get(nameOf(effect)));
    return !one.intersection(other).isSubsetOf(own) || !own.isDisjointFrom(old.difference(one).difference(other));
  };
}
async function bisect(groups, test) {
  let left = MOST_RENDERS;
  async function search(group) {
    const [first] = group;
    if (!first || left-- <= 0) return group.map((change) => [change, void 0]);
    const found = await test(group);
    if (found === void 0) return [];
    if (group.length === 1) return [[first, found]];
    const inner = await within(group);
    return inner.length > 0 ? inner : group.map((change) => [change, found]);
  }
  const within = async (group) => {
    const size = group.length <= 4 ? 1 : Math.ceil(group.length / 2);
    const parts = Array.from(
      { length: Math.ceil(group.length / size) },
      (_, at) => group.slice(at * size, (at + 1) * size)
    );
    return (await Promise.all(parts.map(search))).flat();
  };
  const [likely = [], ...others] = groups;
  return (await Promise.all([...likely.map((change) => search([change])), ...others.map(search)])).flat();
}
async function narrowError(fault, { pairs, changes, render, upgrade }, error) {
  const words = wordsIn(error);
  const isNamed = (change) => pathsOf2(change).some((path) => error.includes(path.slice(path.lastIndexOf("templates/")))) || !changedWords(change).isDisjointFrom(words);
  const { named = [], others = [] } = Object.groupBy(changes, (change) => isNamed(change) ? "named" : "others");
  const found = await bisect([named, others], async (undone2) => {
    const result = await render(undoing(undone2, pairs), { upgrade });
    return isSameError(result.error, error) ? void 0 : { renders: result.rendered !== void 0, alone: undone2.length === 1 };
  });
  const mending = found.filter(([, it]) => it?.renders && it.alone);
  const isTheFault = helmFailure(fault.snapshot) !== void 0;
  return {
    reaching: mending.length > 0 && isTheFault ? mending.map(([change]) => ({ change, effects: [], weight: 1, renders: true })) : (isTheFault ? found.map(([change]) => change) : changes).map((change) => ({
      change,
      effects: [],
      weight: UNSURE
    })),
    differs: true,
    words: [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()]
  };
}
function narrowUnloaded(changes) {
  const isBump = ({ added }) => /^(?:version|appVersion):/.test(added[0] ?? "");
  const reaching = changes.filter((it) => it.dependency !== void 0 || pathsOf2(it).some(isMetadata) && !isBump(it)).map((change) => ({ change, effects: [], weight: 1 }));
  return { reaching, differs: true, words: [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()] };
}

// src/variants/rank.ts
var SCORES = { firstLine: 100, otherLine: 15, besideLine: 5, field: 40, said: 10, logged: 3, renders: 200 };
var COMMON = /^(?:info|warn|warning|error|debug|true|false|null|name|value|http|with|from|file|that|this|the|and|not|for)$/i;
function rank(fault, { reaching, words: [before, after] }, workspace) {
  const [said, logged] = [wordsIn(fault.said), wordsIn(fault.logged)];
  const worth = (word) => {
    const loudness = said.has(word) ? SCORES.said : logged.has(word) ? SCORES.logged : 0;
    const isTelling = !COMMON.test(word) && word.length >= (/\d/.test(word) ? 2 : 3);
    return isTelling ? loudness * (before.has(word) && after.has(word) ? 0.25 : 1) * (word.length > 3 ? 1 : 0.5) : 0;
  };
  const worthOf = (words) => {
    const [best = 0, second = 0] = [...words].map(worth).sort((a, b) => b - a);
    return best + second / 2;
  };
  const locations = fault.finding.approximate ? [] : fault.finding.locations;
  const suspects = reaching.map((own) => {
    const { change, effects, weight, renders } = own;
    const voices = change.key ? change.with.filter((it) => it.with.includes(change)) : [change];
    const words = new Set([...voices.map(changedWords), ...effects.map(effectWords)].flatMap((some) => [...some]));
    const lines = linesOf2(change, workspace);
    const isAt = (line, it) => it?.file === line.file && it.line === line.line;
    const first = lines.find((line) => line.text !== void 0 && isAt(line, locations[0]));
    const other = lines.find((line) => locations.some((it) => isAt(line, it)));
    const hasField = effects.some((effect) => altersField(effect, fault));
    const mentioned = worthOf(words);
    const lineScore = first ? SCORES.firstLine : other ? other.text === void 0 ? SCORES.besideLine : SCORES.otherLine : 0;
    const written = lines.filter(({ text }) => text !== void 0);
    const heard = (text = "") => worthOf(wordsIn(text).intersection(words));
    const [loudest] = written.filter(({ text }) => heard(text) > 0).sort((a, b) => heard(b.text) - heard(a.text));
    return {
      ...own,
      score: weight + lineScore + mentioned + (hasField ? SCORES.field : 0) + (renders ? SCORES.renders : 0),
      tie: first || renders ? "line" : hasField || mentioned >= SCORES.said ? "words" : void 0,
      isHinted: other?.text !== void 0 || hasField || [...words].some((word) => said.has(word) && worth(word) > 2),
      echoes: new Set(
        [...wordsIn(change.added.join("")).intersection(said)].filter((word) => word.length > 5 && /[A-Z_]/.test(word))
      ),
      at: first ?? (other?.text === void 0 ? void 0 : other) ?? loudest
    };
  });
  const isKey = ({ change }) => Number(change.key !== void 0);
  return suspects.sort(
    (a, b) => b.score - a.score || a.change.with.length - b.change.with.length || isKey(b) - isKey(a)
  );
}
function linesOf2({ parts }, workspace) {
  return parts.flatMap(({ pair: { before, after }, hunk, rename }) => {
    if (!after?.disk || !after.lines || rename || before && !hunk) return [];
    const { disk, lines } = after;
    const { file } = repositoryPath(disk, workspace);
    const [start, end] = hunk?.after ?? [0, lines.length];
    const own = lines.slice(start, end).map((text, index) => ({ text, line: start + index + 1 }));
    return (end > start ? own : [start, start + 1].map((line) => ({ text: void 0, line }))).map((it) => ({
      ...it,
      disk,
      file
    }));
  });
}
function altersField({ diff, field }, { fields }) {
  const { object } = diff.after ?? diff.before ?? {};
  const path = (field?.after ?? field?.before)?.path;
  return fields.some((target) => {
    if (!object || !path || labelOf(target.object) !== labelOf(refOf(object))) return false;
    if (String(field?.after?.value).includes("\n")) return false;
    return startsWith(target.path, path) || startsWith(path, target.path) && path.length <= target.path.length + 1;
  });
}

// src/variants/partners.ts
import { basename as basename5 } from "node:path";
function namesIn({ parts, key, ...change }, side) {
  const text = (side === "after" ? change.added : change.removed).join("");
  const [{ pair, hunk, rename }] = parts;
  const path = pair[side]?.path;
  const keys = key && hunk ? keysAt(pair[side]?.lines ?? [], hunk[side]) : [];
  return [
    ...keys.length > 0 ? [`.Values.${keys.join(".")}`] : [],
    ...text.match(/(?<=\bdefine )"[^"]+"|\$\w+(?= :=)/g) ?? [],
    ...path && (rename || !pair.before || !pair.after) ? [`${basename5(path)}"`] : []
  ];
}
function withPartners(changes) {
  const texts = changes.map((change) => ({ change, before: change.removed.join(""), after: change.added.join("") })).filter(({ before, after }) => /\{\{|\.Values\./.test(before + after));
  const needs = new Map(changes.map((change) => [change, /* @__PURE__ */ new Set([change])]));
  for (const change of changes) {
    const [old, now] = [new Set(namesIn(change, "before")), new Set(namesIn(change, "after"))];
    const { pair } = change.parts[0];
    for (const name of old.symmetricDifference(now)) {
      if (sideIn(pair).layer) continue;
      const pattern = new RegExp(`${RegExp.escape(name)}${name.endsWith('"') ? "" : String.raw`(?!\w)`}`);
      for (const { change: user, before, after } of texts) {
        if (name.startsWith("$") && user.parts[0].pair !== pair) continue;
        if (now.has(name) && pattern.test(after) && !pattern.test(before)) needs.get(change)?.add(user);
        if (old.has(name) && pattern.test(before) && !pattern.test(after)) needs.get(user)?.add(change);
      }
    }
  }
  for (const change of changes) {
    const all = /* @__PURE__ */ new Set([change]);
    for (const one of all) for (const other of needs.get(one) ?? []) all.add(other);
    change.with = [...all];
  }
  return changes;
}

// src/variants/sides.ts
async function sidesOf(failed, snapshot, version, surroundings) {
  const { redactor } = surroundings;
  const pairs = await pairUp(version, { chart: failed.chart, values: failed.spec.values });
  const changes = withPartners(changesOf(pairs, planHunksOf(version.plans, failed.release)));
  const render = rendersOf(failed, pairs.chart.files, snapshot, surroundings);
  const same = { rendered: [] };
  let sides = { pairs, changes, render, upgrade: false, base: same, head: same };
  for (const upgrade of changes.length > 0 ? upgradeModes(snapshot) : []) {
    const [base, head] = await Promise.all([
      render(undoing(changes, pairs), { upgrade }),
      render(undoing([], pairs), { upgrade })
    ]);
    sides = { ...sides, upgrade, base, head };
    if (base.rendered) break;
  }
  if (changes.length > 0) await learnChartSecrets(version.chart, redactor);
  for (const { before } of pairs.layers) redactor.learnValues(parseValues(before?.lines?.join("") ?? "").documents[0]);
  const old = sides.base.rendered ?? [];
  redactor.allow(old.map(({ object }) => object.metadata.name));
  for (const { before, fields } of diffRenders(old, sides.head.rendered ?? []))
    if (before && !(fields.length > 0 && fields.every(({ name }) => name.includes("metadata.labels"))))
      redactor.learnObject(before.object);
  return sides;
}

// src/variants/comparison.ts
async function compareWithBase(failed, [first, ...others], base, surroundings) {
  const { workspace, redactor } = surroundings;
  const sides = await sidesOf(failed, first.snapshot, base, surroundings);
  const { pairs, changes } = sides;
  const isUnloaded = failed.chart.failure !== void 0;
  const { error } = sides.base;
  const isAlike = isSameError(error, sides.head.error) && first.snapshot.rendered.length === 0;
  if (error && !isUnloaded && !isAlike)
    throw new Error(`the base does not render: ${shortened(redactor.text(error), 300)}`);
  const leads = [];
  const hasGiven = imagesIn(first.snapshot.rendered).some(({ image }) => giverOf(failed.spec.images?.lines, image));
  for (const fault of [first, ...others]) {
    const asksOfImages = hasGiven && !base.hadFaults.includes(fault.finding.fingerprint);
    leads.push({ ...await leadOf(fault, sides, base, isUnloaded, workspace), asksOfImages });
  }
  const { isSecret, ...describer } = describerOf(sides, workspace, redactor);
  const patchOf = (undone2) => undone2.flatMap((it) => it.with).some(isSecret) ? void 0 : undoPatch(undone2, base.plans, workspace);
  return { ...describer, base, pairs, changes, leads, undoPatch: patchOf };
}
async function leadOf(fault, sides, base, isUnloaded, workspace) {
  const { changes } = sides;
  const inBase = (sentence) => ({ suspects: [], changes: [], inBase: sentence });
  if (base.hadFaults.includes(fault.finding.fingerprint))
    return inBase("The base fails in the same way: the earlier report has this fault.");
  if (changes.length === 0)
    return inBase(`The chart and its values are as in ${base.name}, so no change to them is to blame.`);
  if (isUnloaded) return { suspects: rank(fault, narrowUnloaded(changes), workspace), changes: [] };
  if (sides.base.error) return inBase("The base fails in the same way: it does not render either.");
  const narrowed = await narrow(fault, sides);
  if (!narrowed.differs)
    return inBase(`The chart renders as in ${base.name}, in all that is used, so no change to it is to blame.`);
  const suspects = rank(fault, narrowed, workspace);
  return { suspects, changes: [.../* @__PURE__ */ new Set([...suspects.map(({ change }) => change), ...changes])] };
}

// src/variants/search.ts
var isWithin = (some, all) => some.every((it) => all.includes(it));
function smallestFix({ tried }) {
  return tried.filter(({ fault }) => fault === "gone").map(({ undone: undone2 }) => undone2).sort((a, b) => a.length - b.length || Math.min(...a) - Math.min(...b))[0];
}
function isCleared(changes, { tried }) {
  return tried.some(({ undone: undone2, fault }) => fault === "same" && isWithin(changes, undone2));
}
function nextToUndo(search, width) {
  const isOpen = (undone2) => undone2.length > 0 && !isCleared(undone2, search) && !search.tried.some((it) => it.undone.length === undone2.length && isWithin(undone2, it.undone));
  for (const wave of waves(search, width)) {
    const open = wave.filter(isOpen);
    if (open.length > 0) return open.slice(0, width);
  }
  return [];
}
function* waves(search, width) {
  const { scores, tried } = search;
  const all = [...scores.keys()];
  const fix = smallestFix(search);
  if (fix?.length === 1) return;
  const pool = fix ?? all;
  const scoreOf = (some) => some.reduce((sum, it) => sum + (scores[it] ?? 0), 0);
  const alone = new Set(tried.flatMap(({ undone: undone2 }) => undone2.length === 1 ? undone2 : []));
  const left = pool.filter((it) => !isCleared([it], search) && !alone.has(it));
  const suspects = left.filter((it) => scoreOf([it]) > 0);
  if (scoreOf(suspects.slice(0, 1)) > scoreOf(suspects.slice(1))) yield [suspects.slice(0, 1)];
  const parts = split(suspects, Math.min(suspects.length, width + Number(fix !== void 0)), scores);
  yield fix ? parts : [...parts.slice(0, Math.max(1, width - 1)), all];
  yield [all];
  const rest = fix ? left : suspects;
  if (fix) yield [pool.filter((it) => scoreOf([it]) > 0)];
  for (let count = 2; count < rest.length * 2; count *= 2) yield split(rest, count, scores);
  yield rest.map((it) => [it]);
  if (!fix) return;
  for (let count = 2; count < fix.length * 2; count *= 2)
    yield split(fix, count, []).reverse().map((part) => fix.filter((it) => !part.includes(it)));
}
function split(changes, count, scores) {
  const weightOf2 = (it) => scores[it] || 1e-6;
  let rest = changes.reduce((sum, it) => sum + weightOf2(it), 0);
  const parts = [];
  let room = 0;
  for (const [at, change] of changes.entries()) {
    const toMake = count - parts.length;
    if (toMake > 0 && (room < weightOf2(change) / 2 || changes.length - at <= toMake)) {
      room = rest / toMake;
      parts.push([]);
    }
    parts.at(-1)?.push(change);
    room -= weightOf2(change);
    rest -= weightOf2(change);
  }
  return parts;
}

// src/variants/trials.ts
var isGone = ({ result, headway }) => result === "passes" || headway === "further";
var reproduces = ({ result, crowdedAlike }) => result === "same" || crowdedAlike === true;
var counts = ({ control, isContradicted }) => !isContradicted && (!control || reproduces(control));
var baseFails = (inquiry) => counts(inquiry) && inquiry.changes.length > 0 && isCleared([...inquiry.changes.keys()], inquiry);
async function tryOwnImages(inquiry, installer) {
  if (!inquiry.inBase && !baseFails(inquiry)) return;
  const [own, unchanged] = await Promise.all([installer.install("own-images"), installer.install([])]);
  inquiry.isCut ||= !own || !unchanged;
  if (unchanged && reproduces(unchanged.variant)) inquiry.ownImages = own?.variant;
}
function searchOf({ suspects, changes, tried }) {
  return { scores: changes.map((_, index) => suspects[index]?.score ?? 0), tried };
}
async function tryOut(inquiry, installer) {
  const { fault, suspects, changes, patch, tried } = inquiry;
  const [top] = suspects;
  const changesAt = (undone2) => undone2.flatMap((index) => changes[index] ?? []);
  const install = async (...request) => {
    const trial = await installer.install(...request);
    inquiry.isCut ||= !trial;
    return trial;
  };
  async function undo(undone2) {
    const trial = await install(changesAt(undone2));
    if (!trial) return void 0;
    const isBlind = undone2.some((index) => suspects[index] && installer.cannotUndo(suspects[index].change));
    const seen = isGone(trial.variant) ? "gone" : trial.variant.result === "same" && !isBlind ? "same" : "unclear";
    tried.push({ ...trial, undone: undone2, fault: seen });
    return trial.variant;
  }
  async function tryControl() {
    const cut = { result: "not-tried", installed: false, others: [], folder: "" };
    inquiry.control = cut;
    inquiry.control = (await install([]))?.variant ?? cut;
  }
  async function tryPatch() {
    if (patch) patch.trial = await install("patch");
  }
  const isCertain = fault.stage < STAGES.started && top?.tie === "line";
  const needsControl = !installer.isAlike || top !== void 0 && !isCertain;
  if (installer.isUpgrade) await tryControl();
  let extras = [
    ...needsControl && !installer.isUpgrade ? [tryControl] : [],
    ...patch && (!top?.tie || patch.isWithin) ? [tryPatch] : []
  ];
  const partner = suspects.findIndex(
    ({ change, echoes, tie }) => top?.tie && !change.with.some((it) => top.change.with.includes(it)) && (tie === "line" || !echoes.isDisjointFrom(top.echoes))
  );
  while (counts(inquiry) && !inquiry.isCut) {
    const wave = nextToUndo(searchOf(inquiry), Math.max(1, installer.width - extras.length));
    if (tried.length === 0 && partner > 0 && !wave.some((it) => it.join() === String(partner))) wave.push([partner]);
    inquiry.isSettled = wave.length === 0;
    const [variants] = await Promise.all([Promise.all(wave.map(undo)), ...extras.map((extra) => extra())]);
    extras = [];
    const isBlocked = variants.every((it) => it?.result === "not-tried") && !inquiry.control?.crowdedAlike;
    if (inquiry.isSettled || isBlocked) break;
  }
  if (!counts(inquiry)) return;
  const fix = smallestFix(inquiry);
  if (!fix || !inquiry.isSettled) return patch?.trial ? void 0 : tryPatch();
  if (isTied(inquiry, fix)) return;
  const [mended, unchanged] = await Promise.all([
    install(changesAt(fix), { again: true }),
    install([], { again: true })
  ]);
  inquiry.isContradicted = mended?.variant.result === "same" || unchanged !== void 0 && isGone(unchanged.variant);
  inquiry.isConfirmed = mended && unchanged && isGone(mended.variant) && reproduces(unchanged.variant);
}
function isTied(inquiry, fix) {
  if (inquiry.fault.isOneOff) return false;
  const blamed = fix.filter((index) => !isCleared([index], inquiry));
  return (blamed.length > 0 ? blamed : fix).some(
    (index) => inquiry.suspects[index]?.tie || inquiry.suspects[index]?.isHinted
  );
}

// src/variants/suspicion.ts
var MOST_LISTED = 5;
var CLEAR_LEAD = 3;
function withCompanions(blamed, suspects) {
  const all = /* @__PURE__ */ new Set([...blamed.map(({ change }) => change), ...blamed.flatMap(({ change }) => change.with)]);
  return [...all].map((change) => suspects.find((it) => it.change === change) ?? { change });
}
function suspicion(inquiry, comparison) {
  const { fault, suspects, control, isContradicted, inBase, ownImages } = inquiry;
  const {
    describe,
    base: { name, besides }
  } = comparison;
  const subject = fault.finding.resource || "the release";
  const elsewhere = `${listOf(besides, 3)} may differ from ${name} too`;
  const isCounted = counts(inquiry);
  const isSeen = baseFails(inquiry) || ownImages?.result === "same";
  if (isSeen || inBase) {
    const said = isSeen ? "The base fails in the same way." : inBase;
    if (ownImages?.result === "passes") {
      const conclusion2 = `An image that \`images\` gives is the likely cause, and no change to the chart: ${name} passes with its own images.`;
      return { attribution: { origin: "change", conclusion: conclusion2 } };
    }
    if (inquiry.asksOfImages && ownImages?.result !== "same")
      return {
        attribution: { conclusion: "No change to the chart is to blame, but an image that `images` gives may be." }
      };
    if (besides.length === 0)
      return { attribution: { origin: "base", ...isSeen && { proved: true }, conclusion: said } };
    return {
      attribution: {
        conclusion: `No change that was compared is to blame, but ${elsewhere}.`
      }
    };
  }
  const fix = isCounted ? smallestFix(inquiry) : void 0;
  const standing = suspects.filter(
    (_, index) => !isCounted || !isCleared([index], inquiry) && fix?.includes(index) !== false
  );
  const [top] = standing;
  const rivals = standing.filter(({ change }) => !top?.change.with.includes(change));
  const alone = isCounted && top && inquiry.tried.find(({ undone: undone2 }) => undone2.join() === String(suspects.indexOf(top)));
  const failsOtherwise = alone && alone.variant.result === "other";
  const blaming = (conclusion2) => ({
    attribution: {
      origin: "change",
      conclusion: failsOtherwise ? `${conclusion2} With it undone, the release fails in another way.` : conclusion2,
      changes: withCompanions(standing.slice(0, 1), suspects).slice(0, MOST_LISTED).map(describe)
    },
    undone: failsOtherwise ? void 0 : standing.slice(0, 1).map(({ change }) => change)
  });
  const listing = (conclusion2) => ({
    attribution: { conclusion: conclusion2, ...top && { changes: standing.slice(0, MOST_LISTED).map(describe) } }
  });
  if (isContradicted || control && isGone(control)) {
    const { operation, firstInstalledHere } = fault.snapshot.run;
    const isUpgrade = operation !== "install" || firstInstalledHere === false;
    if (!isContradicted && top && (top.tie === "line" ? isUpgrade || fault.stage < STAGES.started : isUpgrade && top.tie && rivals.length === 0))
      return blaming(
        `This change is the likely cause, which a variant cannot prove: a first install in a new namespace does not have the fault.`
      );
    const why = isUpgrade ? "comes with the upgrade, or only sometimes" : "comes only sometimes, or only in that namespace";
    const conclusion2 = `No change is blamed: installed again, the chart did not always have this fault, so it ${why}.`;
    return isUpgrade ? listing(conclusion2) : { attribution: { conclusion: conclusion2 } };
  }
  if (!top) {
    const conclusion2 = fix ? `The base does not have this fault, and which change brought it was not found.` : `No change since ${name} is known to alter anything that ${subject} uses or calls.`;
    return { attribution: { conclusion: conclusion2 } };
  }
  if (top.renders) return blaming("This change breaks it; with it undone, the chart renders.");
  if (!top.tie && !fix && besides.length > 0) return listing(`No change is known to be the cause, and ${elsewhere}.`);
  if (rivals.length === 0)
    return blaming(
      `This change is the likely cause, not proved: no other since ${name} ${standing.length < suspects.length ? "is left that " : ""}alters anything that ${subject} uses or calls.`
    );
  const among = `of ${plural(standing.length, "change")} that alter what ${subject} uses or calls`;
  if (top.tie === "line")
    return blaming(`This change is the likely cause, not proved: ${among}, it has the line at fault.`);
  if (top.tie && top.score >= CLEAR_LEAD * (rivals[0]?.score ?? 0))
    return blaming(`This change is the likely cause, not proved: ${among}, it is the one that the failure names.`);
  const conclusion = fix ? `One of these ${standing.length} changes is the likely cause: with them undone, the fault goes.` : `${standing.length} changes since ${name} alter what ${subject} uses or calls, and none is known to be the cause.`;
  return listing(conclusion);
}

// src/variants/conclude.ts
function conclude(inquiry, comparison, reveal) {
  const patched = patchConclusion(inquiry, reveal);
  if (!comparison) return patched;
  const proved = provedChange(inquiry, comparison, reveal);
  if (proved) {
    const isBetter = patched.attribution.patchResult === "passes" && inquiry.patch?.isWithin && proved.first === inquiry.changes[0];
    const { patch: patch2, undoes, patchResult, ...rest } = proved.attribution;
    const isDifferent = inquiry.patch?.trial?.variant !== proved.trial.variant;
    return isBetter && isDifferent ? { ...patched, attribution: { ...rest, ...patched.attribution } } : proved;
  }
  const { attribution, undone: undone2 } = suspicion(inquiry, comparison);
  const hasPatch = patched.attribution.patch ?? inquiry.fault.finding.patch;
  const patch = undone2 && !hasPatch ? comparison.undoPatch(undone2) : void 0;
  return { ...patched, attribution: { ...attribution, ...patched.attribution, ...patch && { patch, undoes: true } } };
}
function patchConclusion(inquiry, reveal) {
  const trial = counts(inquiry) ? inquiry.patch?.trial : void 0;
  const { result, headway, others = [] } = trial?.variant ?? {};
  if (!trial || result === "not-tried") return { attribution: {}, revealed: [] };
  if (result === "passes") return { attribution: { patchResult: "passes" }, revealed: [] };
  const revealed = reveal(trial);
  const { resource } = inquiry.fault.finding;
  const isWorse = headway === "earlier" && others.some((it) => it.resource === resource || !it.resource);
  if (result === "same" || isWorse || revealed.some(({ isOwn }) => isOwn))
    return { attribution: { patch: "" }, revealed: [], isWithdrawn: true };
  if (headway === "earlier") return { attribution: {}, revealed: [] };
  return { attribution: { patchResult: "reveals" }, revealed: revealed.map(({ finding }) => finding) };
}
function provedChange(inquiry, comparison, reveal) {
  const { tried, suspects, changes, isSettled } = inquiry;
  const fix = smallestFix(inquiry);
  if (!counts(inquiry) || !fix || fix.length > 1 && !isSettled) return void 0;
  const alone = (index) => tried.find(({ undone: undone3 }) => undone3.length === 1 && undone3[0] === index);
  const own = fix.length > 1 ? fix.filter((index) => alone(index)?.variant.headway === "level" && suspects[index]?.tie) : [];
  const undone2 = own.length === 1 ? own : fix;
  const trial = tried.find((it) => it.undone.join() === undone2.join());
  const partners = undone2.length === 1 ? tried.filter((it) => it !== trial && it.undone.length === 1 && it.variant.result === "passes") : [];
  const blamed = [...undone2, ...partners.flatMap((it) => it.undone)].flatMap((index) => {
    const change = changes[index];
    return change ? [suspects[index] ?? { change }] : [];
  });
  const [first] = blamed;
  if (!trial || !first) return void 0;
  const patch = comparison.undoPatch(blamed.slice(0, undone2.length).map(({ change }) => change));
  const passes = trial.variant.result === "passes";
  const result = passes ? "the release passes" : `this fault goes, and another ${trial.variant.others.length > 0 ? "shows" : "stays"}`;
  const isEither = passes && partners.some(({ undone: [index = 0] }) => !changes[index]?.with.includes(first.change));
  const listed = withCompanions(isEither ? blamed : blamed.slice(0, undone2.length), suspects);
  const more = listed.length - 1;
  const conclusion = isEither ? `These changes break it only together; with ${blamed.length > 2 ? "any one" : "either"} undone, ${result}.` : undone2.length > 1 ? `These ${listed.length} changes break it; with them undone, ${result}.` : `This change breaks it; with it ${more ? `and the ${more > 1 ? `${more} that go` : "one that goes"} with it ` : ""}undone, ${result}.`;
  const attribution = {
    origin: "change",
    ...inquiry.isConfirmed || isTied(inquiry, fix) ? { proved: true, conclusion } : { conclusion: `This is the likely cause: with it undone ${result}, but that was not seen a second time.` },
    changes: listed.slice(0, MOST_LISTED).map(comparison.describe),
    ...patch ? { patch, undoes: true } : { patch: "" },
    patchResult: passes ? "passes" : "reveals"
  };
  return {
    attribution,
    revealed: passes ? [] : reveal(trial).map(({ finding }) => finding),
    trial,
    first: first.change
  };
}

// src/variants/room.ts
var MOST_AT_ONCE = 3;
var MOST_NODES = 5;
var isRbac = ({ apiVersion }) => apiVersion.startsWith("rbac.authorization.k8s.io/");
var outsideOf = (rendered, namespace) => rendered.filter(({ role, object }) => role !== "crd" && object.metadata.namespace !== namespace);
function needsOtherName({ rendered, run }) {
  const outside = outsideOf(rendered, run.namespace).filter(
    ({ object }) => !object.metadata.name.includes(run.namespace)
  );
  const mayControl = rendered.some(({ object }) => isCustom(object) || object.kind === "CustomResourceDefinition");
  return !mayControl && outside.length > 0 && outside.every(({ object }) => isRbac(object) && object.metadata.name.includes(run.release));
}
async function roomFor(snapshot, api) {
  const { rendered, run } = snapshot;
  const objects = rendered.map(({ object }) => object);
  const shared = outsideOf(rendered, run.namespace).some(({ object }) => !object.metadata.name.includes(run.namespace));
  if (shared && !needsOtherName(snapshot) || objects.some((it) => nodePortsOf(it).length > 0)) return 1;
  try {
    const nodes = await api.list({ resource: RESOURCES.Node });
    if (nodes.length > MOST_NODES) return MOST_AT_ONCE;
    const pods = (await api.list({ resource: RESOURCES.Pod })).filter(
      (it) => holdsRoom(it) && valueAt(it, ["spec", "nodeName"])
    );
    const copies = ["cpu", "memory", "pods"].map((resource) => {
      const sum = (all, amount) => all.reduce((total, it) => total + amount(it), 0);
      const request = (it) => resource === "pods" ? 1 : podRequest(it, resource);
      const free = sum(nodes, (it) => parseQuantity(valueAt(it, ["status", "allocatable", resource])) ?? 0) - sum(pods, request);
      const needed = sum(
        objects.filter(podSpecOf),
        (it) => request(it) * Number(valueAt(it, ["spec", "replicas"]) ?? 1)
      );
      return needed > 0 ? Math.floor(free / needed) : MOST_AT_ONCE;
    });
    return Math.max(1, Math.min(MOST_AT_ONCE, ...copies));
  } catch {
    return 1;
  }
}
async function refuseToClash(rendered, namespace, failed, { api, type }) {
  const placed = inNamespace(rendered, namespace, (await api.discover()).resources);
  const outside = outsideOf(placed, namespace);
  const [taken] = await liveObjects(api, outside);
  if (taken)
    throw new Error(
      `${labelOf({ ...taken, kind: taken.resource.kind })} already exists, outside the variant's namespace.`
    );
  const stray = outside.find(({ object }) => object.metadata.namespace && !isRbac(object))?.object;
  if (stray) throw new Error(`${labelOf(refOf(stray))} would go into the namespace ${stray.metadata.namespace}.`);
  const lasting = placed.filter(
    ({ role, object }) => role === "crd" ? type !== "kind" : /^(?:Namespace|CustomResourceDefinition)$/.test(object.kind) && object.metadata.name !== namespace && (role === "hook" || isKeptByHelm(object))
  );
  const there = new Set((await liveObjects(api, lasting)).map(({ name }) => name));
  const left = lasting.find(({ object }) => !there.has(object.metadata.name))?.object;
  if (left) throw new Error(`${labelOf(refOf(left))} would stay behind.`);
  const [neighbour] = await neighboursOf(placed, namespace, failed, api);
  if (neighbour) throw new Error(`It needs ${neighbour} of the release's namespace, which a variant's does not have.`);
  const wanted = new Set(placed.flatMap(({ object }) => nodePortsOf(object)));
  const holders = failed.rendered.filter(({ object }) => nodePortsOf(object).some((port) => wanted.has(port)));
  const [holder] = await liveObjects(api, holders);
  if (holder)
    throw new Error(
      `${labelOf({ ...holder, kind: holder.resource.kind })} of the failed release holds a port of the node that it needs.`
    );
}
async function neighboursOf(rendered, namespace, failed, api) {
  const objects = rendered.map(({ object }) => object).filter(({ metadata }) => metadata.namespace === namespace);
  const own = new Set([...rendered, ...failed.rendered].map(({ object }) => labelOf(refOf(object))));
  const hosts = new Set(objects.flatMap((object) => hostWords(settingsOf(object))));
  const services = failed.context.filter(({ kind, metadata }) => kind === "Service" && hosts.has(metadata.name));
  const named = [...objects.flatMap(requirementsOf), ...services.map(refOf)].filter((ref) => !own.has(labelOf(ref)));
  const there = named.map(({ kind, name }) => ({
    object: { apiVersion: "v1", kind, metadata: { name, namespace: failed.run.namespace } }
  }));
  return (await liveObjects(api, there)).filter(({ createdAt }) => createdAt <= failed.run.startedAt).map((it) => labelOf({ ...it, kind: it.resource.kind }));
}

// src/variants/verify.ts
import { randomUUID } from "node:crypto";
import { mkdtempSync as mkdtempSync2, rmSync as rmSync2 } from "node:fs";
import { basename as basename6, join as join3 } from "node:path";

// src/variants/compare.ts
var CROWDING = [
  "ownership-conflict",
  "host-port-conflict",
  "insufficient-resources",
  "too-many-pods",
  "anti-affinity"
];
function compareWithFault(outcome, { fault, excused }, changed) {
  const { report, snapshot } = outcome;
  if (!snapshot || report.result !== "passed" && report.result !== "failed")
    return { result: "not-tried", reason: report.reason, others: [] };
  const named = (text) => inNamesOf(fault.snapshot.run, snapshot.run, text);
  const isExcused = ({ ignored, rule, resource: resource2 }) => ignored && excused.some((it) => it.rule === rule && it.resource === named(resource2));
  if (report.result === "passed") {
    const staying = report.findings.find(isExcused);
    return staying ? { result: "other", reason: staying.title, headway: "further", others: [] } : { result: "passes", others: [] };
  }
  const others = rootCausesOf(outcome).filter((it) => !isExcused({ ...it, ignored: true }));
  const isIt = (finding) => isSameFault(fault, finding, snapshot.run, changed);
  const crowded = others.find(({ rule }) => CROWDING.includes(rule));
  if (crowded)
    return { result: "not-tried", reason: crowded.title, others: [], ...isIt(crowded) && { crowdedAlike: true } };
  if (report.findings.some((it) => it.severity === "error" && isIt(it))) return { result: "same", others: [] };
  const { resource } = fault.finding;
  const labels = snapshot.rendered.map(({ object }) => labelOf(refOf(object)));
  const own = labels.find((label) => named(label) === resource);
  const stage = resource && !own && labels.length > 0 ? STAGES.ready : stageOf(snapshot, own ?? "");
  const isLevel = stage === fault.stage && others.some((it) => named(it.resource) === resource || stage === STAGES.absent);
  const isSuspected = report.findings.some(isIt);
  const headway = isSuspected ? "earlier" : stage > fault.stage ? "further" : isLevel ? "level" : "earlier";
  return { result: "other", reason: (others[0] ?? report.findings[0])?.title ?? report.reason, headway, others };
}

// src/variants/verify.ts
async function verifyVariant(failed, overlay, surroundings, { stop, patienceMs, traced, changed, isBrief, ownImages } = {}) {
  const { scratch, helm, progress } = surroundings;
  const { fault, excused } = failed;
  const [id, namespace] = [randomUUID(), generatedNamespace()];
  const release = needsOtherName(fault.snapshot) ? releaseNameOf(failed.release, randomText(4)) : failed.release;
  const folder = mkdtempSync2(join3(scratch, "variant-"));
  const quiet = { ...surroundings, progress() {
  } };
  const enough = new AbortController();
  const signal = AbortSignal.any([surroundings.signal, enough.signal, ...stop ? [stop] : []]);
  const known = { others: [], folder: `${basename6(folder)}/chart/` };
  record(scratch, { type: "run", run: id, generated: true, temporary: true, variant: true });
  try {
    const chart = await overlaidChart(failed.chart, overlay.files, join3(folder, "chart"));
    const { judging } = failed.spec;
    const renamed = (resource) => resource?.replace(failed.release, release);
    const ignore = [...judging.ignore, ...excused].map(({ rule, resource }) => ({ rule, resource: renamed(resource) }));
    const spec = {
      ...failed.spec,
      values: overlay.values,
      images: ownImages ? void 0 : failed.spec.images,
      judging: { ...judging, failFast: true, failOn: "error", ignore, ...isBrief && { stabilityMs: 0 } },
      rollback: false,
      atomic: false,
      exercises: void 0
    };
    const installation = { release, namespace, chart: { ...chart, sourceDir: chart.path }, spec };
    const context = {
      ...quiet,
      ...{ id, folder, signal, brief: true, onReady() {
      } },
      async admit(offline) {
        const cluster = await surroundings.cluster;
        const dryRun = await readsCluster(chart) ? await renderOnServer(helm, installation, folder, signal) : void 0;
        await refuseToClash([...offline, ...dryRun?.rendered ?? []], namespace, fault.snapshot, cluster);
      },
      onLook({ now, run }, faults) {
        const isOverdue = patienceMs !== void 0 && now - run.startedAt > patienceMs();
        if (isOverdue && faults.some((it) => isSameFault(fault, it, run))) enough.abort();
      }
    };
    const traces = (it, { run }) => traced === true && it.severity === "error" && !isSameFault(fault, it, run);
    const removed = { cluster: fault.snapshot.run.removed?.cluster === true, generated: true };
    const outcome = afterRemoval(await verifyRelease({ ...installation, traces }, context), removed);
    const { snapshot } = outcome;
    for (const leftover of snapshot ? leftoverData(snapshot) : [])
      record(scratch, { type: "leftover", run: id, ...leftover });
    const installed = snapshot !== void 0 && snapshot.phase !== "preflight";
    if (enough.signal.aborted && snapshot?.ending === "cancelled") return { ...known, installed, result: "same" };
    const upAt = snapshot?.readyAt && Math.max(snapshot.readyAt, ...snapshot.hooks.map(({ endedAt = 0 }) => endedAt));
    const upAfterMs = upAt && outcome.report.result === "passed" ? upAt - snapshot.run.startedAt : void 0;
    return { ...known, installed, upAfterMs, ...compareWithFault(outcome, failed, changed) };
  } catch (error) {
    return { ...known, installed: false, result: "not-tried", reason: messageOf(error) };
  } finally {
    const warn = (text) => progress(text, "warning");
    await surroundings.cluster.then(
      (cluster) => remove(
        { runs: [id], namespaces: "generated", wait: "outside" },
        { ...quiet, cluster, helm: async () => helm, warn }
      )
    ).catch((error) => warn(`A variant could not be removed: ${messageOf(error)}`));
    rmSync2(folder, { recursive: true, force: true });
  }
}

// src/variants/installer.ts
var patienceAfter = (upAfterMs) => 2 * upAfterMs + 5e3;
async function installerOf(failed, { comparison, patch, timeUp, wasAlone, onVariant }, surroundings) {
  const { progress, signal, cluster } = surroundings;
  const { snapshot } = failed.fault;
  const width = await roomFor(snapshot, (await cluster).api);
  const gate = new Gate(width);
  const trials = /* @__PURE__ */ new Map();
  let patienceMs = Number.POSITIVE_INFINITY;
  const cutBy = () => signal.aborted ? "the run was cancelled" : timeUp.aborted ? "prove-timeout passed" : void 0;
  function variantOf(what) {
    if (what === "own-images")
      return { name: "The base, with its own images", overlay: variantOf(comparison?.changes ?? []).overlay };
    if (what === "patch" && patch) return { name: "With the patch", overlay: patch };
    if (what === "patch" || what.length === 0 || !comparison)
      return { name: "Unchanged", overlay: { files: /* @__PURE__ */ new Map(), values: failed.spec.values } };
    const isBase = what.length === comparison.changes.length && what.length > 1;
    const name = isBase ? "The base" : `With ${listOf(what.map(comparison.name), 3)} undone`;
    return { name, overlay: undoing(what, comparison.pairs) };
  }
  async function install(name, overlay, own) {
    const owner = {};
    await gate.enter(owner);
    try {
      if (cutBy()) return void 0;
      progress(`Trying a variant: ${name}`);
      const startedAt = Date.now();
      const options = { stop: timeUp, patienceMs: () => patienceMs, ...own };
      const variant = await verifyVariant(failed, overlay, surroundings, options);
      const { result, installed, upAfterMs } = variant;
      const cut = result === "not-tried" ? cutBy() : void 0;
      const report = { name, result, reason: cut ?? variant.reason, installed, durationMs: Date.now() - startedAt };
      onVariant(report);
      progress(`${name}: ${variantResultOf(report)} (${durationOf(report.durationMs)})`);
      if (upAfterMs !== void 0) patienceMs = Math.min(patienceMs, patienceAfter(upAfterMs));
      return cut ? void 0 : { overlay, variant };
    } finally {
      gate.leave(owner);
    }
  }
  const isUpgrade = snapshot.run.operation !== "install";
  return {
    ...{ width, isUpgrade, cannotUndo: changesCrd },
    isAlike: wasAlone && !isUpgrade && !needsOtherName(snapshot),
    install(what, options) {
      const { name, overlay } = variantOf(what);
      const ownImages = what === "own-images";
      const key = `${ownImages} ${overlayKey(overlay)}`;
      const undone2 = typeof what === "string" ? [] : what.flatMap((change) => change.with);
      const changed = new Set(undone2.flatMap((change) => [...changedWords(change)]));
      const isBrief = options?.again && failed.fault.isOneOff;
      const traced = what === "patch" || what.length === 1;
      const trial = !options?.again && trials.get(key) || install(name, overlay, { traced, changed, isBrief, ownImages });
      trials.set(key, trial);
      return trial;
    }
  };
}

// src/variants/revealed.ts
import { readFileSync as readFileSync3 } from "node:fs";
function revealedIn(variant, overlay, fault, chart, workspace) {
  const layers = overlay.values.flatMap(
    (it) => it.type === "inline" && it.cutFrom ? [{ disk: it.cutFrom, text: it.text }] : []
  );
  function inCheckout(location) {
    const [, path] = location.file?.split(variant.folder) ?? [];
    const bytes = path && overlay.files.get(path);
    const { disk, text } = path ? { disk: chart.file(path)?.disk, text: bytes ? decodeBytes(bytes) : void 0 } : layers.find(({ disk: disk2 }) => repositoryPath(disk2, workspace).file === location.file) ?? {};
    if (!disk) return path || location.input ? {} : { location };
    const source = { disk, text: decodeBytes(readFileSync3(disk)) };
    const hunks = text === void 0 ? [] : hunksOf(linesOf(source.text), linesOf(text));
    const { line = 0, role, key, excerpt } = location;
    const place = { source, role, key, line: line && lineBefore(hunks, line), secret: !excerpt };
    return {
      location: locationsOf([place], workspace)[0],
      isOwn: hunks.some(({ after }) => line > after[0] && line <= after[1])
    };
  }
  return variant.others.map(({ patch, logs, ...finding }) => {
    const found = finding.locations.map(inCheckout);
    const locations = found.flatMap(({ location }) => location ?? []);
    return {
      isOwn: found[0]?.isOwn === true && !finding.approximate,
      finding: {
        ...finding,
        title: `With the patch: ${finding.title}`,
        locations,
        blame: blameOf({ blame: finding.blame, locations }, fault.snapshot.run.chart.display),
        revealedBy: fault.finding.fingerprint
      }
    };
  });
}

// src/variants/proof.ts
var MOST_FAULTS = 3;
var Prover = class {
  #failed;
  #surroundings;
  #inquiries;
  #known;
  #variants = [];
  #notes = /* @__PURE__ */ new Set();
  /** Faults that went with the fix of an earlier one, and so need no installs of their own. */
  #followers = /* @__PURE__ */ new Map();
  #chart;
  #comparison;
  #base;
  constructor(failed, outcome, surroundings) {
    this.#failed = failed;
    this.#surroundings = surroundings;
    this.#known = new Set(outcome.report.findings.map(({ fingerprint }) => fingerprint));
    this.#inquiries = faultsIn(outcome).slice(0, MOST_FAULTS).map((fault) => ({ fault, suspects: [], changes: [], tried: [] }));
  }
  /** Whether an install could change what is said. */
  get hasQuestions() {
    return this.#inquiries.some((it) => it.changes.length > 0 || it.fault.finding.patch || it.asksOfImages);
  }
  /** Equal for runs of one chart that have the same faults, suspects and patches, as its values files often do. */
  get questions() {
    const asked = this.#inquiries.map(({ fault: { finding }, suspects, changes }) => [
      ...[finding.fingerprint, finding.patch, changes.length > 0],
      suspects.map((it) => this.#comparison?.describe(it))
    ]);
    return JSON.stringify([this.#failed.chart.facts.display, asked]);
  }
  get isCut() {
    return this.#inquiries.some((it) => it.isCut);
  }
  note(text) {
    this.#notes.add(text);
  }
  async compare(base, startedAt, signal) {
    const [first, ...others] = this.#inquiries.map(({ fault }) => fault);
    if (!first) return;
    const comparison = await compareWithBase(this.#failed, [first, ...others], base, { ...this.#surroundings, signal });
    signal.throwIfAborted();
    for (const [index, inquiry] of this.#inquiries.entries()) Object.assign(inquiry, comparison.leads[index]);
    this.#comparison = comparison;
    const changes = comparison.changes.length;
    this.#base = { commit: base.commit, name: base.name, changes, durationMs: Date.now() - startedAt };
  }
  async tryVariants(options) {
    const { workspace } = this.#surroundings;
    const chart = this.#comparison?.pairs.chart ?? await loadChart(this.#failed.chart);
    this.#chart = chart;
    let mending;
    for (const inquiry of this.#inquiries) {
      const { fault, suspects, changes } = inquiry;
      const { patch = "", resource } = fault.finding;
      const overlay = patch ? patching(patch, chart, this.#failed.spec.values, workspace) : void 0;
      if (mending) this.#followers.set(inquiry, mending);
      const hasTrials = overlay || changes.length > 0;
      if (mending || !(hasTrials || inquiry.asksOfImages)) continue;
      const own = suspects.slice(0, 1).flatMap(({ change }) => linesOf2(change, workspace));
      const isOwn = (file, line) => own.some((it) => it.file === file && it.line === line);
      const isWithin2 = patchedLines(patch).every(({ file, lines }) => lines.some((line) => isOwn(file, line)));
      inquiry.patch = overlay && { overlay, isWithin: isWithin2 };
      const others = this.#inquiries.map((it) => it.fault.finding);
      const excused = others.filter((it) => resource && it.resource && it.resource !== resource);
      const onVariant = (report) => void this.#variants.push(report);
      const materials = { ...options, comparison: this.#comparison, patch: overlay, onVariant };
      const installer = await installerOf({ ...this.#failed, fault, excused }, materials, this.#surroundings);
      if (hasTrials) await tryOut(inquiry, installer);
      if (inquiry.asksOfImages) await tryOwnImages(inquiry, installer);
      this.#noteBlocked(inquiry);
      const { proved, patchResult, origin } = this.#conclude(inquiry).attribution;
      if (proved && origin === "change" && patchResult === "passes") mending = inquiry;
    }
  }
  get proof() {
    const conclusions = this.#inquiries.map((inquiry) => ({ ...inquiry.fault.finding, ...this.#conclude(inquiry) }));
    const revealed = new Map(conclusions.flatMap((it) => it.revealed).map((it) => [it.fingerprint, it]));
    const isWithdrawn = conclusions.some((it) => it.isWithdrawn);
    const withdrawn = isWithdrawn ? ["A patch was tried and withdrawn, since it did not remove its fault."] : [];
    return {
      base: this.#base,
      variants: [...this.#variants],
      findings: Object.fromEntries(conclusions.map(({ fingerprint, attribution }) => [fingerprint, attribution])),
      revealed: [...revealed.values()].filter(({ fingerprint }) => !this.#known.has(fingerprint)),
      notes: [...this.#notes, ...withdrawn]
    };
  }
  #conclude(inquiry) {
    const leader = this.#followers.get(inquiry);
    if (leader) {
      const { attribution } = this.#conclude(leader);
      return { attribution: { ...attribution, patch: attribution.patch ?? leader.fault.finding.patch }, revealed: [] };
    }
    const reveal = ({ variant, overlay }) => this.#chart ? revealedIn(variant, overlay, inquiry.fault, this.#chart, this.#surroundings.workspace) : [];
    return conclude(inquiry, this.#comparison, reveal);
  }
  #noteBlocked(inquiry) {
    const { control, tried, patch } = inquiry;
    const all = [control, ...tried.map(({ variant }) => variant), patch?.trial?.variant];
    const blocked = all.find((it) => it?.result === "not-tried" && it.reason && !it.crowdedAlike);
    if (blocked) this.note(`Not tried: ${blocked.reason}`);
    else if (!counts(inquiry) && control?.result === "other" && control.headway !== "further")
      this.note(`Not tried: in a namespace of its own, the unchanged chart fails in another way: ${control.reason}`);
  }
};

// src/session/base.ts
import { copyFileSync, existsSync as existsSync5, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join as join6 } from "node:path";

// src/session/base-tree.ts
import { existsSync as existsSync3 } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { basename as basename7, dirname as dirname3, join as join4, posix as posix2, relative as relative2, sep } from "node:path";
async function baseTreeOf(git, commit, host) {
  const [changes, tracked, untracked, folder] = await Promise.all([
    changedFiles(git, commit),
    listedFiles(git, ["--cached"]),
    listedFiles(git, ["--others", "--exclude-standard"]),
    mkdtemp(join4(host.scratch, "base-"))
  ]);
  const tree = join4(folder, "tree");
  const oldNames = new Map(changes.map(({ from, to }) => [to, from]));
  const newNames = new Map(changes.map(({ from, to }) => [from, to]));
  const isCopy = (path) => relative2(tree, path).split(sep)[0] !== "..";
  const namesOf = (paths) => paths.flatMap((path) => existsSync3(path) && !isCopy(path) ? nameOf2(path) : []).filter((it) => it.split("/")[0] !== "..");
  function nameOf2(path) {
    const own = posix2.join(pathInGit(git, dirname3(path)), basename7(path));
    return oldNames.get(own) ? own : pathInGit(git, path);
  }
  function oldName(name) {
    const metadata = oldNames.get(posix2.join(name, "Chart.yaml"));
    return metadata ? posix2.dirname(metadata).replace(/^\.$/, "") : oldNames.get(name) ?? name;
  }
  return {
    isCopy,
    async write(paths) {
      const names = paths === "all" ? [""] : namesOf(paths).map(oldName);
      await exportFromGit({ repository: git.root, commit }, names, folder, host);
    },
    inBase: (path) => namesOf([path]).map((name) => join4(tree, oldName(name)))[0] ?? path,
    inCheckout(path) {
      const name = relative2(tree, path).replaceAll(sep, "/");
      return isCopy(path) ? join4(git.root, newNames.get(name) ?? name) : path;
    },
    changed(where, paths) {
      const folders = namesOf(paths);
      const isInside = (name) => folders.some((it) => !it || `${name}/`.startsWith(`${it}/`));
      return changes.map(({ from = "", to = from }) => to).filter((name) => isInside(name) === (where === "inside"));
    },
    standingOf(path) {
      const [name = ""] = namesOf([path]);
      return tracked.has(name) ? "tracked" : untracked.has(name) ? "untracked" : "ignored";
    }
  };
}

// src/session/besides.ts
import { existsSync as existsSync4 } from "node:fs";
import { basename as basename8, join as join5 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function besidesOf(spec, oldRuns, tree, hasOthers, { plan, inputs }) {
  const { id, needs, chart, values, helmArgs } = spec;
  const hasChanged = (path) => tree.changed("inside", [path]).length > 0;
  const differs = (run, partOf) => {
    const old = oldRuns.find((it) => it.id === run.id);
    return !old || !isDeepStrictEqual2(partOf(old), partOf(run));
  };
  const neighbours = plan.runs.filter((run) => run.id !== id && (needs.includes(run.id) || !run.disposable));
  const isGiven = ["values", "set", "helm-args"].some((name) => inputs[name]?.trim()) || values.some((it) => it.type === "file" && tree.standingOf(it.path) !== "tracked");
  const ownSettings = spec.disposable && chart?.type === "folder" && join5(chart.path, "ci", "helm-verify.yaml");
  const all = [
    [chart?.type === "archive" && !existsSync4(tree.inBase(chart.path)), "the chart's archive"],
    [hasOthers && chart?.type === "remote" && !plan.planPath, "the chart's version"],
    [hasOthers && isGiven, "the values that the workflow gives"],
    [hasOthers && helmArgs.some((it) => it.startsWith("--post-renderer")), "the post-renderer"],
    [differs(spec, settingsOf2) || ownSettings && hasChanged(ownSettings), "the release's settings"],
    ...neighbours.map((run) => [
      pathsOf(run).some(hasChanged) || differs(run, givenTo),
      `the release ${run.id}`
    ]),
    [plan.manifests.some(hasChanged), "the manifests"],
    [inputs["load-images"]?.trim(), "the images that were loaded"]
  ];
  return all.flatMap(([holds, name]) => holds ? name : []);
}
var settingsOf2 = ({ judging, helmArgs, namespace, needs }) => [judging, helmArgs, namespace, needs];
function givenTo(run) {
  const { chart, values } = run;
  const layers = values.map(
    (it) => it.type === "file" ? basename8(it.path) : it.type === "set" ? it.argument : it.text.trim()
  );
  return [settingsOf2(run), chart?.type === "remote" ? chart : basename8(chart?.path ?? ""), layers];
}

// src/session/base.ts
var MOST_PLAN_FILES = 50;
async function baseVersionOf({ chart: today, spec }, { git, commit, name, previous }, invocation) {
  const { plan, host, inputs } = invocation;
  const tree = await baseTreeOf(git, commit, host);
  const own = pathsOf(spec);
  const others = tree.changed("outside", own).filter((file) => !/\.md$/i.test(file));
  const mayDiffer = plan.planPath && !spec.disposable && (others.length > 0 || tree.changed("inside", [plan.planPath]).length > 0);
  const planPath = mayDiffer ? plan.planPath : void 0;
  await tree.write(planPath ? "all" : own);
  const oldPlan = planPath && tree.inBase(planPath);
  const runs = oldPlan && existsSync5(oldPlan) ? await readOtherPlan(oldPlan, inputs, plan, host) : [spec, ...plan.runs.filter(({ id }) => id !== spec.id)];
  const old = runs.find(({ id }) => id === spec.id) ?? refuse(`the release is new: the plan in ${name} has no ${spec.id}`);
  const faults = previous?.runs.filter(({ id }) => id === spec.id).flatMap(({ findings }) => findings) ?? [];
  return {
    ...{ commit, name },
    chart: await oldChartOf(old, today, tree, invocation) ?? refuse(`the chart is new: ${today.facts.display} is not in ${name}`),
    values: old.values.flatMap((layer) => oldLayerOf(layer, tree)),
    inCheckout(path) {
      const now = tree.inCheckout(path);
      return own.find((it) => existsSync5(now) && realpathSync(it) === realpathSync(now)) ?? now;
    },
    isIgnored: (path) => tree.standingOf(path) === "ignored",
    plans: planPath ? await plansOf(
      planPath,
      spec,
      others.map((file) => join6(git.root, file)),
      tree
    ) : [],
    besides: besidesOf(spec, runs, tree, others.length > 0, invocation),
    hadFaults: faults.filter((it) => isProvedFault(it) && !it.revealedBy).map(({ fingerprint }) => fingerprint)
  };
}
async function oldChartOf(old, today, tree, { charts }) {
  const source = old.chart?.type === "remote" ? old.chart : old.chart && { ...old.chart, path: tree.inBase(old.chart.path) };
  if (!source || source.type === "archive" && !existsSync5(source.path)) return today;
  if (source.type === "folder") {
    if (!existsSync5(join6(source.path, "Chart.yaml"))) return void 0;
    if (tree.isCopy(source.path)) lendArchives(today, source.path);
  }
  const chart = await charts(source, old);
  if (!chart.failure) return chart;
  return refuse(`the base's chart cannot be loaded: ${withoutErrorPrefix(fromFirstError(chart.failure.stderr))}`);
}
function oldLayerOf(layer, tree) {
  const setFile = setFileOf(layer);
  const given = layer.type === "file" ? layer.path : setFile?.path;
  if (!given || layer.type === "inline") return [layer];
  const path = tree.inBase(given);
  if (!existsSync5(path)) return tree.standingOf(given) === "tracked" ? [] : [layer];
  return [layer.type === "file" ? { ...layer, path } : { ...layer, argument: `${setFile?.key}=${path}` }];
}
function refuse(reason) {
  throw new Error(reason);
}
function lendArchives(today, folder) {
  const [from, to] = [join6(today.path, "charts"), join6(folder, "charts")];
  const namesIn2 = (charts) => existsSync5(`${charts}/`) ? readdirSync(charts) : [];
  for (const { name, version } of (readLock(folder) ?? readMetadata(folder)).dependencies) {
    const fits = (entry) => entry.endsWith(".tgz") && meetsConstraint(entry.slice(name.length + 1, -4), version);
    const isIt = (entry) => new RegExp(`^${RegExp.escape(name)}(?:-v?\\d.*\\.tgz)?$`).test(entry);
    for (const entry of namesIn2(to).some(isIt) ? [] : namesIn2(from).filter((it) => isIt(it) && fits(it))) {
      mkdirSync(to, { recursive: true });
      copyFileSync(join6(from, entry), join6(to, entry));
    }
  }
}
async function plansOf(planPath, { values }, others, { inBase }) {
  const cutFrom = values.flatMap((it) => it.type === "inline" && it.cutFrom || []);
  const near = others.filter(
    (file) => /\.(?:ya?ml|gotmpl)$/.test(file) && !/[/\\](?:templates|\.github)[/\\]/.test(file)
  );
  const files = [...cutFrom, planPath, ...near.slice(0, MOST_PLAN_FILES)].filter((file) => existsSync5(file));
  const distinct = [...Map.groupBy(files, (file) => realpathSync(file)).values()].flatMap((same) => same.slice(0, 1));
  const pairs = distinct.map(async (disk) => {
    const [before, after] = await Promise.all([inBase(disk), disk].map((it) => readFile(it).catch(() => void 0)));
    return before && after ? [{ before: sideOf(before, { disk }), after: sideOf(after, { disk }), owners: [] }] : [];
  });
  return (await Promise.all(pairs)).flat();
}

// src/session/proofs.ts
var COMPARE_MS = 12e4;
function proofsOf(finished, progressOf, invocation) {
  const { plan, host, helm, cluster } = invocation;
  const mayInstall = plan.prove === "auto" ? plan.cluster.type === "kind" : plan.prove;
  const failures = distinctFailures(finished).map(({ planned, outcome, failed, isSteady }) => {
    const progress = progressOf(planned);
    const prover = new Prover(failed, outcome, { ...host, helm, cluster, progress, clusterType: plan.cluster.type });
    return { planned, outcome, failed, isSteady, progress, prover };
  });
  const twins = /* @__PURE__ */ new Map();
  async function work() {
    const previous = !plan.base && plan.previousReport ? readPreviousReport(plan.previousReport, []) : void 0;
    const hasBase = plan.base !== void 0 || previous !== void 0;
    const open = failures.filter(({ prover }) => hasBase || mayInstall && prover.hasQuestions);
    for (const { outcome, progress } of open) announce(outcome, progress);
    const signal = AbortSignal.any([host.signal, AbortSignal.timeout(COMPARE_MS)]);
    const comparing = { ...invocation, host: { ...host, signal } };
    let finding;
    for (const { failed, prover, isSteady } of hasBase ? open : []) {
      const startedAt = Date.now();
      const compare = async () => {
        if (!isSteady) return "the fault did not come in every repetition, so no change is blamed";
        finding ??= baseOf(previous, comparing);
        await prover.compare(await baseVersionOf(failed, await finding, comparing), startedAt, signal);
        return "";
      };
      const why = await atMost(COMPARE_MS, compare().catch(reasonOf), signal) ?? `it took over ${durationOf(COMPARE_MS)}`;
      if (why && !host.signal.aborted) prover.note(`Nothing was compared with the base: ${why.replace(/\.$/, "")}.`);
    }
    const timeUp = AbortSignal.timeout(plan.proveTimeoutMs);
    const asked = /* @__PURE__ */ new Map();
    for (const failure of mayInstall ? open : []) {
      const { planned, outcome, prover, isSteady } = failure;
      const { run } = lastSnapshotIn(outcome.snapshot);
      if (!prover.hasQuestions || !isSteady || plan.prove === "auto" && !run.target || host.signal.aborted) continue;
      const twin = run.operation === "install" && asked.get(prover.questions);
      if (!planned.spec.install) prover.note("Not tried: with `install: false`, nothing is installed.");
      else if (run.exercise) prover.note("Not tried: a variant is only installed, and this fault came in an exercise.");
      else if (twin) twins.set(failure, twin);
      else {
        if (run.operation === "install") asked.set(prover.questions, failure);
        const options = { timeUp, wasAlone: planned.generated && planned.solitary };
        await prover.tryVariants(options).catch((error) => prover.note(`Not tried: ${messageOf(error)}`));
        if (timeUp.aborted && prover.isCut)
          prover.note(`prove-timeout (${durationOf(plan.proveTimeoutMs)}) passed before all variants were tried.`);
      }
    }
  }
  function addTo(outcomes) {
    for (const failure of failures) {
      const [{ planned, outcome, prover }, twin] = [failure, twins.get(failure)];
      const proof = twin ? borrowed(prover.proof, twin.prover.proof, twin.planned.spec.id) : prover.proof;
      if (!proof.base && !twin && proof.variants.length + proof.notes.length === 0) continue;
      outcomes.set(planned, {
        ...outcome,
        snapshot: { ...outcome.snapshot, proof },
        report: withProof(outcome.report, proof)
      });
    }
  }
  return { work, addTo };
}
function borrowed(own, { findings }, id) {
  const entries = Object.entries(findings).map(([fingerprint, { proved, patchResult, conclusion, ...rest }]) => [
    fingerprint,
    { ...rest, conclusion: conclusion && `As in ${id}: ${conclusion}` }
  ]);
  return { ...own, findings: Object.fromEntries(entries) };
}
function reasonOf(error) {
  const [{ message = "" } = {}] = error instanceof Error && !("problems" in error) ? [error] : problemsOf(error);
  return shortened(oneLine(message), 400);
}
function distinctFailures(finished) {
  const all = [...finished].sort(([a], [b]) => a.index - b.index);
  const seen = /* @__PURE__ */ new Set();
  return all.flatMap(([planned, outcome]) => {
    const [{ snapshot, report, run }, [cause]] = [outcome, rootCausesOf(outcome)];
    if (report.result !== "failed" || !snapshot || !run?.chart || !cause) return [];
    if (seen.has(planned.spec.id)) return [];
    seen.add(planned.spec.id);
    const isSteady = !all.some(([other, it]) => other.spec.id === planned.spec.id && it.report.result === "passed");
    const failed = { ...run, chart: run.chart };
    return [{ planned, outcome: { ...outcome, snapshot }, failed, isSteady }];
  });
}
function announce(outcome, progress) {
  for (const { rule, title, locations, approximate, fix } of rootCausesOf(outcome).slice(0, 3)) {
    progress(`Cause (${rule}): ${title}`, "bad");
    if (locations[0] && !approximate) progress(`  at ${placeOf(locations[0])}`);
    if (fix) progress(`  Fix: ${fixLine(fix)}`);
  }
}
async function baseOf(previous, { plan, host }) {
  if (!plan.base && !previous?.commit) throw new Error("the earlier report does not say which commit it is of");
  const git = await findCheckout(plan, host);
  if (!git) throw new Error("the chart is in no repository that git can read");
  if (plan.base) {
    const found = await findBase(git, plan.base, host.env);
    if ("commit" in found) return { ...found, git };
    const isShallow = await git.ask("rev-parse", "--is-shallow-repository") === "true";
    throw new Error(
      `${found.reason}${isShallow ? " The checkout is shallow: give actions/checkout `fetch-depth: 0`." : ""}`
    );
  }
  const wanted = String(previous?.commit);
  const { commit } = /^[0-9a-f]{40,64}$/.test(wanted) ? await findCommit(git, "origin", wanted) : {};
  if (!commit)
    throw new Error(
      `the earlier report's commit, ${shortened(wanted, 12)}, is not in this clone and could not be fetched`
    );
  return { git, commit, name: `commit ${commit.slice(0, 7)}`, previous };
}
export {
  proofsOf
};
