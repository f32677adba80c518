import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  learnUrls,
  readRelease,
  readRepositories
} from "./shared-plan-repositories.js";
import {
  isUrl,
  linesOf,
  namesOf,
  quoted,
  resolvePath,
  shownPath,
  statOf
} from "./shared-plan-paths.js";
import {
  didYouMean
} from "./shared-model-near-miss.js";
import {
  NO_BREAK_SPACE,
  faultOf
} from "./shared-plan-yaml.js";
import {
  INPUTS,
  isInputName
} from "./shared-plan-inputs.js";
import {
  readText
} from "./shared-plan-text.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  messageOf
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/plan/order.ts
var MOST_RELEASES = 500;
function inOrder(declared, reading) {
  const byId = indexOf(declared, reading);
  const ordered = /* @__PURE__ */ new Map();
  function place({ run, needs }, waiting) {
    if (ordered.has(run.id)) return;
    const chain = [...waiting, run.id];
    for (const [id, origin] of needs) {
      const needed = byId.get(id);
      if (!needed) reading.refuse(origin, `there is no release ${quoted(id)}.${didYouMean(id, byId.keys())}`);
      else if (ordered.has(id)) continue;
      else if (!chain.includes(id)) place(needed, chain);
      else
        reading.refuse(
          origin,
          `is a cycle, so none can start: ${[...chain.slice(chain.indexOf(id)), id].join(" needs ")}.`
        );
    }
    ordered.set(run.id, { ...run, needs: [...needs.keys()] });
  }
  for (const release of byId.values()) place(release, []);
  return [...ordered.values()];
}
function indexOf(declared, reading) {
  const byId = /* @__PURE__ */ new Map();
  const places = /* @__PURE__ */ new Set();
  for (const release of declared) {
    const { run, origin } = release;
    const place = `${run.namespace ?? ""}/${run.release}`;
    const fix = "To install one release name in two namespaces, give each entry a `name` of its own and set `release`.";
    if (byId.has(run.id)) reading.refuse(origin, `another release is also named ${quoted(run.id)}.`, { fix });
    else if (places.has(place)) reading.refuse(origin, `the release ${run.release} is in this namespace twice.`);
    if (!byId.has(run.id)) byId.set(run.id, release);
    places.add(place);
  }
  return byId;
}

// src/plan/file-settings.ts
import { dirname } from "node:path";
function releaseKeys() {
  return Object.keys(INPUTS).filter((name) => isInputName(name) && INPUTS[name].perRelease === true);
}
function chartKeys() {
  return releaseKeys().filter((key) => !["chart", "version", "install"].includes(key));
}
function isEmpty(tree) {
  return tree.kind === "text" && (tree.text.trim() === "" || tree.plain && /^(~|null)$/i.test(tree.text));
}
function knownEntries(file, tree, keys, reading) {
  if (tree.kind !== "map") {
    const example = keys.slice(0, 2).join(" and ");
    if (!isEmpty(tree)) reading.refuse(file.at(tree.line), `expected a mapping with keys such as ${example}.`);
    return /* @__PURE__ */ new Map();
  }
  for (const [key, { line }] of tree.entries) {
    if (keys.includes(key) || key.startsWith("x-")) continue;
    const hint = didYouMean(key, keys) || (isInputName(key) ? " It is an input of the whole step." : "");
    reading.refuse(file.at(line), `${quoted(key)} is not a known key here.${hint}`, {
      fix: `The keys are ${keys.join(", ")}.`
    });
  }
  return new Map([...tree.entries].filter(([key]) => keys.includes(key)));
}
function settingsIn(file, entries, reading) {
  const settings = {};
  for (const name of releaseKeys()) {
    const entry = entries.get(name);
    if (!entry) continue;
    const { type, default: fallback } = INPUTS[name];
    const given = settingOf(file, name, entry, type === "list", reading);
    settings[name] = given ?? (fallback ? { ...file.at(entry.line, name), base: "", text: fallback } : void 0);
  }
  return settings;
}
function settingOf(file, key, entry, isList, reading) {
  if (!entry || isEmpty(entry.value)) return void 0;
  const { line, value } = entry;
  const origin = { ...file.at(line, key), base: dirname(file.path) };
  if (key === "values" && value.kind !== "list") {
    const text = value.aligned?.() ?? (value.kind === "text" ? value.text : flowOf(value));
    return { ...origin, text, ...value.aligned && { alignedWith: file.path } };
  }
  if (value.kind === "text")
    return linesOf({ ...origin, text: value.text }).length > 0 ? { ...origin, text: value.text } : void 0;
  const items = value.kind === "list" ? value.items.filter((item) => !isEmpty(item)).map(textOf) : key === "set" ? assignmentsOf(value.entries) : void 0;
  if (items?.length === 0) return void 0;
  if (isList && items?.every((item) => item !== void 0)) return { ...origin, items, text: items.join("\n") };
  if (key === "values") return reading.refuse(origin, "takes a mapping. Files go in `values-files`.");
  return reading.refuse(
    origin,
    isList ? 'takes a list of plain items. Quote one that has ": " in it.' : "takes one plain value."
  );
}
function textOf(tree) {
  return tree.kind === "text" ? tree.text : void 0;
}
function assignmentsOf(entries) {
  return [...entries].map(([key, { value }]) => value.kind === "text" ? `${key}=${value.text}` : void 0);
}
function flowOf(tree) {
  if (tree.kind === "list") return `[${tree.items.map(flowOf).join(", ")}]`;
  if (tree.kind === "map")
    return `{${[...tree.entries].map(([key, { value }]) => `${JSON.stringify(key)}: ${flowOf(value)}`).join(", ")}}`;
  return tree.plain && /^[\w.+~-]*$/.test(tree.text) ? tree.text || "null" : JSON.stringify(tree.text);
}

// src/plan/yaml-tree.ts
var import_yaml = __toESM(require_dist(), 1);
var LIMITS = { bytes: 1 << 20, depth: 64, nodes: 2e5 };
var Fault = class extends Error {
  line;
  constructor(line, reason) {
    super(reason);
    this.line = line;
  }
};
function tooDeep(line) {
  return new Fault(line, `nests deeper than the limit of ${LIMITS.depth} levels`);
}
function tooMany(line) {
  return new Fault(line, `has more than ${LIMITS.nodes} values once its aliases are expanded`);
}
function checkLimits(source) {
  let [line, brackets, dashes, scalars] = [1, 0, 0, 0];
  for (const token of new import_yaml.Lexer().lex(source)) {
    if (token === "[" || token === "{") brackets++;
    else if (token === "]" || token === "}") brackets--;
    else if (token === "-" || token === "?") dashes++;
    else if (token.includes("\n")) [line, dashes] = [line + token.split("\n").length - 1, 0];
    if (token === import_yaml.CST.SCALAR && ++scalars > LIMITS.nodes) throw tooMany(line);
    if (brackets + dashes > LIMITS.depth) throw tooDeep(line);
  }
}
function onlyDocument(source, lineCounter) {
  const documents = (0, import_yaml.parseAllDocuments)(source, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter
  });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    const { line, reason } = faultOf(error, lineCounter, source);
    throw error.code === "RESOURCE_EXHAUSTION" ? tooDeep(line) : new Fault(line, `is not valid YAML: ${reason}`);
  }
  const [document, second] = documents.filter(({ contents }) => contents && !((0, import_yaml.isScalar)(contents) && !contents.value));
  if (!second) return document;
  throw new Fault(
    lineCounter.linePos(rangeOf(second.contents)[0]).line,
    "starts a second YAML document, and only one is read"
  );
}
function aliasTargets(document) {
  const targets = /* @__PURE__ */ new Map();
  const anchors = /* @__PURE__ */ new Map();
  (0, import_yaml.visit)(document, {
    Node(_, node) {
      if ((0, import_yaml.isAlias)(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    }
  });
  return targets;
}
function parseTree(source) {
  checkLimits(source);
  const lineCounter = new import_yaml.LineCounter();
  const lineOf = (node) => lineCounter.linePos(rangeOf(node)[0]).line;
  const document = onlyDocument(source, lineCounter);
  if (!document) return { kind: "map", line: 1, entries: /* @__PURE__ */ new Map() };
  const targets = aliasTargets(document);
  let nodes = 0;
  let aliases = 0;
  function treeOf(node, depth, near) {
    const line = node ? lineOf(node) : near;
    if (depth > LIMITS.depth) throw tooDeep(line);
    if (++nodes > LIMITS.nodes) throw tooMany(line);
    if ((0, import_yaml.isAlias)(node)) {
      aliases++;
      if (!targets.get(node)) throw new Fault(line, "has an alias with no anchor. Quote a value that starts with *");
      return treeOf(targets.get(node), depth, line);
    }
    if ((0, import_yaml.isSeq)(node)) return { kind: "list", line, items: node.items.map((item) => treeOf(item, depth + 1, line)) };
    if ((0, import_yaml.isMap)(node)) {
      const before = aliases;
      const entries = entriesOf(node, depth);
      const [start, end] = rangeOf(node);
      const indent = node.flow ? 0 : lineCounter.linePos(start).col - 1;
      const aligned2 = () => `${"\n".repeat(line - 1)}${" ".repeat(indent)}${source.slice(start, end)}`;
      return { kind: "map", line, entries, ...aliases === before && { aligned: aligned2 } };
    }
    if (!(0, import_yaml.isScalar)(node)) return { kind: "text", line, text: "", plain: true };
    const text = String(node.value ?? "");
    if (node.type === "PLAIN" && NO_BREAK_SPACE.pattern.test(text))
      throw new Fault(line, `is not valid YAML: ${NO_BREAK_SPACE.reason}`);
    const aligned = node.type === "BLOCK_LITERAL" ? () => `${"\n".repeat(line)}${text}` : void 0;
    return { kind: "text", line, text, plain: node.type === "PLAIN" && !node.tag?.endsWith(":str"), aligned };
  }
  function entriesOf(map, depth) {
    const own = /* @__PURE__ */ new Map();
    const merged = [];
    for (const pair of map.items) {
      const key = treeOf(pair.key, depth + 1, lineOf(map));
      if (key.kind !== "text") throw new Fault(key.line, "has a key that is not text. This file is not a template");
      const value = treeOf(pair.value, depth + 1, key.line);
      const first = own.get(key.text);
      if (first) throw new Fault(key.line, `repeats the key "${key.text}" of line ${first.line}`);
      if (key.text !== "<<") own.set(key.text, { line: key.line, value });
      else for (const part of value.kind === "list" ? value.items : [value]) merged.unshift(...mergedEntries(part));
    }
    return new Map([...merged, ...own]);
  }
  return treeOf(document.contents, 0, 1);
}
function mergedEntries(tree) {
  if (tree.kind !== "map") throw new Fault(tree.line, "merges something that is not a mapping");
  return tree.entries;
}
function rangeOf(node) {
  return node?.range ?? [0, 0];
}

// src/plan/yaml-file.ts
function originIn(path, reading, line, key) {
  const file = shownPath(reading.workspace, path);
  const label = `${file}${line ? `:${line}` : ""}${key ? `: ${key}` : ""}`;
  return { label, location: { file, ...line && { line }, role: "plan" } };
}
function readYamlFile(path, reading) {
  const at = (line, key) => originIn(path, reading, line, key);
  if ((statOf(path)?.size ?? 0) > LIMITS.bytes) return reading.refuse(at(), "is larger than the limit of 1 MiB.");
  try {
    const text = readText(path);
    learnUrls(text, reading.redactor);
    return { path, at, root: parseTree(text) };
  } catch (error) {
    if (error instanceof Fault) return reading.refuse(at(error.line), `${error.message}.`);
    return reading.refuse(at(), `cannot be read: ${messageOf(error)}`);
  }
}

// src/plan/plan-file.ts
async function readPlanFile(path, inputs, reading) {
  const file = readYamlFile(path, reading);
  if (!file) return [];
  const top = knownEntries(file, file.root, ["releases", "defaults", "repositories"], reading);
  readRepositories(settingOf(file, "repositories", top.get("repositories"), true, reading), reading);
  const shared = top.get("defaults")?.value;
  const sharedKeys = releaseKeys().filter((key) => key !== "release");
  const defaults = shared ? settingsIn(file, knownEntries(file, shared, sharedKeys, reading), reading) : {};
  const { line = 1, value } = top.get("releases") ?? {};
  const items = value?.kind === "list" ? value.items.filter((item) => !isEmpty(item)) : [];
  if (items.length === 0)
    return reading.refuse(file.at(line), "`releases` must be a list of one release or more.") ?? [];
  if (items.length > MOST_RELEASES) {
    return reading.refuse(file.at(line), `has ${items.length} releases, and the limit is ${MOST_RELEASES}.`) ?? [];
  }
  const allNameCharts = defaults.chart || items.every((item) => item.kind === "map" && item.entries.has("chart"));
  if (inputs.chart && allNameCharts) refuseUnusedChart(inputs.chart, reading);
  const declared = [];
  for (const item of items) {
    const release = await readItem(file, item, [inputs, defaults], reading);
    if (release) declared.push(release);
  }
  return declared;
}
function refuseUnusedChart(chart, reading) {
  const fix = "To verify it once the plan is installed, give it as `charts`.";
  reading.refuse(chart, "would not be installed, since every release of the plan names a chart of its own.", { fix });
}
async function readItem(file, item, inherited, reading) {
  const entries = knownEntries(file, item, ["name", ...releaseKeys(), "needs"], reading);
  const name = settingOf(file, "name", entries.get("name"), false, reading);
  if (!name) return item.kind === "map" ? reading.refuse(file.at(item.line), "this release has no `name`.") : void 0;
  const own = settingsIn(file, entries, reading);
  const layers = [...inherited, foreignSource(own), { ...own, release: own.release ?? name }];
  const run = await readRelease(layers, reading);
  if (run.install && !Object.assign({}, ...layers).chart)
    reading.refuse(file.at(item.line), `${name.text} has no \`chart\`.`);
  return { run: { ...run, id: name.text.trim() }, origin: name, needs: needsOf(file, entries.get("needs"), reading) };
}
function foreignSource({ chart }) {
  if (!chart) return {};
  if (isUrl(chart.text)) return { repo: void 0 };
  return statOf(resolvePath(chart.base, chart.text)) && /^\.|\/|\.tgz$/.test(chart.text) ? { repo: void 0, version: void 0 } : {};
}
function needsOf(file, entry, reading) {
  const items = entry?.value.kind === "list" ? entry.value.items.map((value) => ({ line: value.line, value })) : [entry];
  const settings = items.flatMap((item) => settingOf(file, "needs", item, true, reading) ?? []);
  return new Map(settings.flatMap((setting) => namesOf(setting).map((name) => [name, setting])));
}

export {
  MOST_RELEASES,
  inOrder,
  chartKeys,
  isEmpty,
  knownEntries,
  settingsIn,
  settingOf,
  LIMITS,
  originIn,
  readYamlFile,
  readPlanFile,
  refuseUnusedChart,
  needsOf
};
