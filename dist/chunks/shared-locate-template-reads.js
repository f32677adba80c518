import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_satisfies
} from "./shared-semver-functions-satisfies.js";
import {
  valuesArgs
} from "./shared-helm-values.js";
import {
  OPENED,
  readChartFiles
} from "./shared-locate-chart-files.js";
import {
  AS_HELM_READS
} from "./shared-plan-yaml.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  isMapping,
  valueAt
} from "./shared-model-kube.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/locate/source.ts
function isEditable(source) {
  return source.disk !== void 0 || source.input !== void 0;
}
function textOf(bytes) {
  return bytes.toString("utf8").replace(/^\uFEFF/, "");
}
function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
function lineStart(text, offset) {
  return offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0;
}
function lineEnd(text, offset) {
  const end = text.indexOf("\n", offset);
  if (end < 0) return text.length;
  return text[end - 1] === "\r" ? end - 1 : end;
}
function columnAt(text, offset) {
  return offset - lineStart(text, offset);
}
function occurrences(text, piece) {
  const classOf = (at) => /\d/.test(text[at] ?? "") ? "digit" : new RegExp("\\p{L}", "u").test(text[at] ?? "") && "letter";
  const cuts = (at) => classOf(at) && classOf(at) === classOf(at - 1);
  const found = [];
  for (let at = piece ? text.indexOf(piece) : -1; at >= 0; at = text.indexOf(piece, at + 1)) {
    if (!cuts(at) && !cuts(at + piece.length)) found.push(at);
  }
  return found;
}

// src/locate/tree.ts
function childrenOf(value) {
  if (Array.isArray(value)) return [...value.entries()];
  return isMapping(value) ? Object.entries(value) : [];
}
function isEmpty(value) {
  return value === null || value === "" || typeof value === "object" && childrenOf(value).length === 0;
}
function leavesOf(value, path3 = []) {
  const children = path3.length < 64 ? childrenOf(value) : [];
  return children.length ? children.flatMap(([key, child]) => leavesOf(child, [...path3, key])) : [{ path: path3, value }];
}
function merge(under, over) {
  if (!isMapping(under) || !isMapping(over)) return over === void 0 ? under : over;
  const merged = Object.entries(over).map(([key, value]) => [key, merge(under[key], value)]);
  return { ...under, ...Object.fromEntries(merged) };
}
function withValue(tree, path3, value) {
  const [step, ...rest] = path3;
  if (step === void 0) return value;
  if (typeof step === "string") {
    const map = isMapping(tree) ? tree : {};
    return { ...map, [step]: withValue(map[step], rest, value) };
  }
  const list = Array.isArray(tree) ? tree : [];
  return Array.from(
    { length: Math.max(list.length, step + 1) },
    (_, index) => index === step ? withValue(list[index], rest, value) : list[index] ?? null
  );
}
function startsWith(path3, prefix) {
  return prefix.length <= path3.length && prefix.every((step, index) => String(step) === String(path3[index]));
}
function endsWith(path3, suffix) {
  return suffix.length <= path3.length && startsWith(path3.slice(path3.length - suffix.length), suffix);
}
function prefixesOf(path3) {
  return Array.from({ length: path3.length + 1 }, (_, cut) => path3.slice(0, path3.length - cut));
}
function keyName(path3) {
  const steps = path3.map((step) => typeof step === "number" ? `[${step}]` : `.${step.replace(/[\\.,=[]/g, "\\$&")}`);
  return steps.join("").replace(/^\./, "");
}

// src/locate/yaml-source.ts
var import_yaml = __toESM(require_dist(), 1);
function parseYaml(text) {
  return (0, import_yaml.parseAllDocuments)(text, AS_HELM_READS).map((document) => ({
    document,
    value: plainValue(document),
    entryAt: (path3) => entryAt(document, text, path3)
  }));
}
function plainValue(document) {
  try {
    return document.errors.length ? void 0 : document.toJS({ maxAliasCount: 1e4 });
  } catch {
    return void 0;
  }
}
function entryAt(document, text, path3) {
  const resolve = (node) => (0, import_yaml.isAlias)(node) ? node.resolve(document) : (0, import_yaml.isNode)(node) ? node : void 0;
  const pairOf = (map, key, depth = 0) => {
    if (!(0, import_yaml.isMap)(map) || depth > 20) return void 0;
    const own = map.items.findLast((pair) => (0, import_yaml.isScalar)(pair.key) && String(pair.key.value) === key);
    if (own) return own;
    return map.items.filter((pair) => (0, import_yaml.isScalar)(pair.key) && pair.key.source === "<<").flatMap((pair) => (0, import_yaml.isSeq)(pair.value) ? pair.value.items : [pair.value]).map((merged) => pairOf(resolve(merged), key, depth + 1)).find(Boolean);
  };
  const root = resolve(document.contents);
  let entry = { start: startOf(root), node: root, aliased: false, own: true };
  for (const step of path3) {
    const parent = entry.node;
    const pair = pairOf(parent, String(step));
    const written = (0, import_yaml.isSeq)(parent) ? parent.items[Number(step)] : pair?.value;
    if (!pair && !written) return void 0;
    const merged = pair !== void 0 && (0, import_yaml.isMap)(parent) && !parent.items.includes(pair);
    entry = {
      start: pair ? startOf(pair.key) : dashBefore(text, startOf(written)),
      node: resolve(written),
      aliased: (0, import_yaml.isAlias)(written),
      own: entry.own && !merged && !(0, import_yaml.isAlias)(written)
    };
  }
  return entry;
}
function dashBefore(text, offset) {
  let at = offset - 1;
  while (at > 0 && /\s/.test(text[at] ?? "")) at--;
  return text[at] === "-" ? at : offset;
}
function startOf(node) {
  return (0, import_yaml.isNode)(node) && node.range?.[0] || 0;
}
function endOf(node) {
  if (((0, import_yaml.isMap)(node) || (0, import_yaml.isSeq)(node)) && !node.flow) {
    const last = (0, import_yaml.isMap)(node) ? node.items.at(-1)?.value ?? node.items.at(-1)?.key : node.items.at(-1);
    return endOf(last);
  }
  return (0, import_yaml.isNode)(node) && node.range?.[1] || 0;
}
function spellingOf(node) {
  return (0, import_yaml.isScalar)(node) ? node.source ?? String(node.value) : void 0;
}

// src/locate/chart/chart.ts
var import_satisfies = __toESM(require_satisfies(), 1);
import { readFileSync, statSync } from "node:fs";
import path from "node:path";

// src/locate/template/lexer.ts
var SPACE = /[ \t\r\n]/;
function lex(text) {
  const tokens = [];
  let at = 0;
  while (at < text.length) {
    const start = text.indexOf("{{", at);
    const action = start < 0 ? void 0 : actionAt(text, start);
    const textEnd = action?.start ?? text.length;
    if (textEnd > at) tokens.push({ type: "text", start: at, end: textEnd });
    if (action) tokens.push(action);
    at = action?.end ?? text.length;
  }
  return tokens;
}
function actionAt(text, start) {
  const trimLeft = text[start + 2] === "-" && SPACE.test(text[start + 3] ?? "");
  const inside = start + (trimLeft ? 4 : 2);
  let at = inside;
  if (text.startsWith("/*", at)) {
    const close = text.indexOf("*/", at + 2);
    if (close < 0) return void 0;
    at = close + 2;
  }
  while (at < text.length && !text.startsWith("}}", at)) at = skip(text, at);
  if (at >= text.length) return void 0;
  const trimRight = at > inside && text[at - 1] === "-" && SPACE.test(text[at - 2] ?? "");
  const body = text.slice(inside, trimRight ? at - 1 : at).trim();
  return { type: "action", start, end: at + 2, body, trimLeft, trimRight, role: roleOf(body) };
}
function skip(text, at) {
  const quote = text[at];
  if (quote !== '"' && quote !== "`" && quote !== "'") return at + 1;
  let end = at + 1;
  while (end < text.length && text[end] !== quote) end += text[end] === "\\" && quote !== "`" ? 2 : 1;
  return end + 1;
}
function roleOf(body) {
  const [word] = /^\w+/.exec(body) ?? [];
  if (word === "else" || word === "end") return word;
  if (word && ["if", "with", "range", "define", "block"].includes(word)) return "open";
  return word === "break" || word === "continue" || /^(?:\/\*|\$\w*\s*:?=)/.test(body) ? "silent" : "print";
}
function wordsOf(body) {
  const words = [];
  const plain = /[^\s()|,"`']+/y;
  for (let start = 0; start < body.length; ) {
    plain.lastIndex = start;
    const end = plain.test(body) ? plain.lastIndex : skip(body, start);
    const text = body.slice(start, end);
    if (text.trim()) words.push({ text, start });
    start = end;
  }
  return words;
}
function stagesOf(body) {
  let stage = [];
  const stages = [stage];
  let depth = 0;
  for (const word of wordsOf(body)) {
    if (word.text === "(") depth++;
    if (word.text === ")") depth--;
    if (word.text === "|" && depth === 0) {
      stage = [];
      stages.push(stage);
    } else stage.push(word);
  }
  return stages;
}
function stringOf(word) {
  return word && /^["`]/.test(word.text) ? word.text.slice(1, -1) : void 0;
}
function definitionsOf(tokens) {
  const definitions = [];
  const open = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "action") continue;
    if (token.role === "open") open.push([token, index]);
    const [opener, from] = token.role === "end" && open.pop() || [];
    const name = opener?.body.startsWith("define") ? stringOf(wordsOf(opener.body)[1]) : void 0;
    if (opener && from !== void 0 && name !== void 0) {
      definitions.push({ name, open: opener, tokens: tokens.slice(from + 1, index), close: token });
    }
  }
  return definitions;
}

// src/locate/chart/chart.ts
async function loadChart(prepared) {
  const files = await readChartFiles(prepared.path);
  const homes = /* @__PURE__ */ new Map([["", prepared.sourceDir]]);
  const cache = /* @__PURE__ */ new Map();
  const file = (name) => cache.get(name) ?? cache.set(name, openFile(name, files, homes)).get(name);
  const yamlOf = (name) => {
    const value = parseYaml(file(name)?.text ?? "")[0]?.value;
    return isMapping(value) ? value : {};
  };
  const describe = (folder) => {
    const metadata = yamlOf(`${folder}Chart.yaml`);
    const listed = metadata.dependencies ?? yamlOf(`${folder}requirements.yaml`).dependencies;
    return { folder, metadata, dependencies: Array.isArray(listed) ? listed.map((item) => ({ ...item })) : [] };
  };
  const described = describe("");
  const root = { ...described, prefix: `${described.metadata.name ?? prepared.facts.name}/`, scope: [] };
  const parts = [root];
  for (const parent of parts) {
    const subcharts = subchartsIn(files, parent.folder);
    for (const subchart of subcharts) {
      const twins = subcharts.filter(({ name }) => name === subchart.name).length > 1;
      const uses = [...parent.dependencies.entries()].filter(
        ([, { name, version }]) => name === subchart.name && (!twins || (0, import_satisfies.default)(subchart.version, String(version)))
      );
      homes.set(subchart.folder, homeOf(subchart.folder, parent, homes.get(parent.folder), uses[0]?.[1]));
      for (const [listedAt, dependency] of uses.length ? uses : [[]]) {
        const name = String(dependency?.alias || subchart.name);
        const place = { prefix: `${parent.prefix}charts/${name}/`, scope: [...parent.scope, name], parent, listedAt };
        parts.push({ ...describe(subchart.folder), ...place });
      }
    }
  }
  return { files, root, parts, file };
}
function subchartsIn(files, parent) {
  return [...files].flatMap(([file, bytes]) => {
    if (!file.startsWith(parent) || !/^charts\/[^/._][^/]*\/Chart\.yaml$/.test(file.slice(parent.length))) return [];
    const metadata = parseYaml(textOf(bytes))[0]?.value;
    const folder = file.slice(0, -"Chart.yaml".length);
    return isMapping(metadata) ? { folder, name: metadata.name, version: String(metadata.version) } : [];
  });
}
function homeOf(folder, parent, parentHome, dependency) {
  if (parentHome === void 0) return void 0;
  const repository = String(dependency?.repository);
  const inCharts = path.join(parentHome, folder.slice(parent.folder.length));
  if (!folder.endsWith(`${OPENED}/`) && statSync(inCharts, { throwIfNoEntry: false })) return inCharts;
  return repository.startsWith("file://") ? path.resolve(parentHome, repository.slice("file://".length)) : void 0;
}
function openFile(name, files, homes) {
  const bytes = files.get(name);
  if (!bytes) return void 0;
  const packed = { path: name, text: textOf(bytes) };
  const [folder = ""] = /^(?:charts\/[^/]+\/)*/.exec(name) ?? [];
  const home = homes.get(folder);
  const disk = home && path.join(home, name.slice(folder.length));
  if (!disk || !statSync(disk, { throwIfNoEntry: false })?.isFile()) return packed;
  const text = textOf(readFileSync(disk));
  const same = text === packed.text || /^(?:Chart|requirements)\.yaml$/.test(name.slice(folder.length));
  return same ? { path: name, text, disk } : packed;
}
function templateOf(chart, name) {
  const part = chart.parts.findLast(({ prefix }) => name.startsWith(prefix));
  const file = part && chart.file(part.folder + name.slice(part.prefix.length));
  return file && { name, part, file };
}
function templateFiles(chart) {
  return [...chart.files.keys()].filter(isTemplate).flatMap((name) => chart.file(name) ?? []);
}
function definitionsIn(chart) {
  const all = templateFiles(chart).filter(({ text }) => text.includes("define")).flatMap((file) => definitionsOf(lex(file.text)).map((definition) => ({ file, definition })));
  return Map.groupBy(all, ({ definition }) => definition.name);
}
function isTemplate(name) {
  return /^(?:charts\/[^/]+\/)*templates\//.test(name);
}
function metadataPlace(chart, part, key) {
  const old = key[0] === "dependencies" && valueAt(part.metadata, ["dependencies"]) === void 0;
  const source = old && chart.file(`${part.folder}requirements.yaml`) || chart.file(`${part.folder}Chart.yaml`);
  if (!source) return void 0;
  const [yaml] = parseYaml(source.text);
  const entry = prefixesOf(key).slice(0, -1).map((prefix) => yaml?.entryAt(prefix)).find(Boolean);
  return { source, role: "chart", line: entry && lineAt(source.text, entry.start) };
}
function dependencyPlace(chart, { parent, listedAt }) {
  if (!parent) return void 0;
  const place = metadataPlace(chart, parent, listedAt === void 0 ? [] : ["dependencies", listedAt, "name"]);
  return place?.source.disk ? place : dependencyPlace(chart, parent);
}

// src/locate/chart/layers.ts
var import_yaml3 = __toESM(require_dist(), 1);
import { readFileSync as readFileSync3, statSync as statSync2 } from "node:fs";
import { isDeepStrictEqual } from "node:util";

// src/locate/chart/set-flags.ts
import { readFileSync as readFileSync2 } from "node:fs";
import path2 from "node:path";
var SET_FLAGS = ["--set-json", "--set", "--set-string", "--set-file", "--set-literal"];
function assignmentsOf(args, cwd) {
  return args.flatMap((arg, index) => {
    const flag = SET_FLAGS.find((name) => arg === name || arg.startsWith(`${name}=`));
    const argument = arg === flag ? args[index + 1] : arg.slice(arg.indexOf("=") + 1);
    return flag && argument ? split(flag, argument, cwd) : [];
  });
}
function split(flag, text, cwd) {
  const whole = flag === "--set-json" ? parseJson(text) : void 0;
  if (isMapping(whole)) return jsonAssignments([], whole);
  const assignments = [];
  for (let rest = text; rest; ) {
    const [key] = /^(?:\\.|[^=\\])*=/s.exec(rest) ?? [];
    if (!key) break;
    const raw = rawValue(flag, rest.slice(key.length));
    const [path3, value] = [pathOf(key.slice(0, -1)), valueFor(flag, raw, cwd)];
    assignments.push(
      ...flag === "--set-json" ? jsonAssignments(path3, value) : [{ flag, argument: key + raw, path: path3, value }]
    );
    rest = rest.slice(key.length + raw.length + 1);
  }
  return assignments;
}
function jsonAssignments(path3, value) {
  const children = isMapping(value) ? Object.entries(value) : [];
  if (children.length) return children.flatMap(([key, child]) => jsonAssignments([...path3, key], child));
  return path3.length ? [{ flag: "--set-json", argument: `${keyName(path3)}=${JSON.stringify(value)}`, path: path3, value }] : [];
}
function rawValue(flag, text) {
  if (flag === "--set-literal") return text;
  if (flag === "--set-json") {
    const ends = [...text.matchAll(/,/g)].map(({ index }) => index);
    return text.slice(
      0,
      ends.find((end) => parseJson(text.slice(0, end)) !== void 0)
    );
  }
  return /^\{(?:\\.|[^}\\])*\}|^(?:\\.|[^,\\])*/s.exec(text)?.[0] ?? "";
}
function valueFor(flag, raw, cwd) {
  if (flag === "--set-literal") return raw;
  if (flag === "--set-json") return parseJson(raw) ?? null;
  if (raw.startsWith("{")) {
    return (raw.slice(1, -1).match(/(?:\\.|[^,\\])+/gs) ?? [""]).map((item) => scalarFor(flag, item, cwd));
  }
  return scalarFor(flag, raw, cwd);
}
function scalarFor(flag, raw, cwd) {
  const text = unescaped(raw);
  if (flag === "--set-file") {
    try {
      return readFileSync2(path2.resolve(cwd, text), "utf8");
    } catch {
      return text;
    }
  }
  const typed = flag === "--set" && /^(?:true|false|null|0|-?[1-9]\d{0,14})$/i.test(text);
  return typed ? JSON.parse(text.toLowerCase()) : text;
}
function pathOf(key) {
  return [...key.matchAll(/\[(\d{1,5})\]|((?:\\.|[^.[\\])+)/gs)].map(
    ([, index, name = ""]) => index === void 0 ? unescaped(name) : Number(index)
  );
}
function unescaped(text) {
  return text.replace(/\\(.)/gs, "$1");
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/locate/chart/layers.ts
function readUserValues(values, helmArgs, cwd) {
  const files = values.files.map((name) => {
    const readable = !/^\w+:\/\//.test(name) && statSync2(name, { throwIfNoEntry: false })?.isFile();
    return { name, source: readable ? { text: textOf(readFileSync3(name)), disk: name } : void 0 };
  });
  if (values.inline) files.push({ source: { text: values.inline, input: "values", cutFrom: values.inlineFile } });
  const setArgs = valuesArgs({ files: [], set: values.set }, cwd);
  const assignments = [
    ...assignmentsOf(setArgs, cwd).map((assignment) => ({ ...assignment, input: "set" })),
    ...assignmentsOf(helmArgs, cwd).map((assignment) => ({ ...assignment, input: "helm-args" }))
  ].sort((a, b) => SET_FLAGS.indexOf(a.flag) - SET_FLAGS.indexOf(b.flag));
  const fromFiles = files.flatMap(({ source }) => source ? layersOf(source, true, []) : []);
  const fromFlags = assignments.map(({ input, path: path3, value }) => ({
    source: { text: "", input },
    user: true,
    scope: [],
    value: withValue({}, path3, value),
    entryAt: () => void 0
  }));
  const merged = assignments.reduce((tree, { path: path3, value }) => withValue(tree, path3, value), mergeAll(fromFiles));
  return { files, assignments, layers: [...fromFiles, ...fromFlags], merged };
}
function stackLayers(chart, user) {
  const defaults = chart.parts.toReversed().flatMap((part) => {
    const source = chart.file(`${part.folder}values.yaml`);
    return source ? layersOf(source, false, part.scope) : [];
  });
  const imported = chart.parts.flatMap((part) => importedLayers(part, defaults));
  const merged = merge(mergeAll([...imported, ...defaults]), user.merged);
  return { user, all: [...imported, ...defaults, ...user.layers], merged, leaves: leavesOf(merged) };
}
function mergeAll(layers) {
  return layers.reduce((tree, layer) => merge(tree, layer.value), {});
}
function layersOf(source, user, scope) {
  return parseYaml(source.text).filter(({ value }) => isMapping(value)).map((yaml) => moved({ source, user, scope, value: yaml.value, entryAt: yaml.entryAt }, [], scope));
}
function moved(layer, from, to) {
  return {
    ...layer,
    value: withValue({}, to, valueAt(layer.value, from)),
    entryAt: (path3) => startsWith(path3, to) ? layer.entryAt([...from, ...path3.slice(to.length)]) : void 0
  };
}
function importedLayers({ parent, listedAt, scope }, defaults) {
  const imports = listedAt === void 0 ? void 0 : parent?.dependencies[listedAt]?.["import-values"];
  if (!parent || !Array.isArray(imports)) return [];
  const steps = (key) => String(key).split(".").filter(Boolean);
  return imports.flatMap((item) => {
    const from = [...scope, ...isMapping(item) ? steps(item.child) : ["exports", ...steps(item)]];
    const to = [...parent.scope, ...isMapping(item) ? steps(item.parent) : []];
    return defaults.filter(({ value }) => isMapping(valueAt(value, from))).map((layer) => moved(layer, from, to));
  });
}
function winnerOf(layers, path3) {
  const final = valueAt(layers.merged, path3);
  if (final === void 0) return void 0;
  return layers.all.findLast((layer) => {
    const value = valueAt(layer.value, path3);
    return final && typeof final === "object" ? value && typeof value === "object" : isDeepStrictEqual(value, final);
  });
}
function valuePlace(layers, path3, needle) {
  const layer = winnerOf(layers, path3);
  if (!layer) return void 0;
  const { source } = layer;
  const entry = layer.entryAt(path3);
  if (!entry) return { source, role: "value", key: keyName(path3) };
  const start = startOf(entry.node);
  const scalar = (0, import_yaml3.isScalar)(entry.node);
  const within = needle && scalar && occurrences(source.text.slice(start, endOf(entry.node)), needle.text)[needle.nth];
  const anchor = entry.aliased ? source.text.lastIndexOf(`&${entry.node?.anchor}`, start) : -1;
  const offset = typeof within === "number" ? start + within : anchor >= 0 ? anchor : entry.start;
  return { source, role: "value", key: keyName(path3), line: lineAt(source.text, offset) };
}

// src/locate/template/reads.ts
function chainOf({ text }) {
  if (!/^(?:\$\w*)?\.\w/.test(text)) return void 0;
  const steps = text.split(".").slice(1);
  const root = steps.indexOf("Values");
  return { steps: steps.slice(root + 1), rooted: root >= 0 };
}
function chainsOf(bodies) {
  return [...new Set(bodies)].flatMap((body) => wordsOf(body).flatMap((word) => chainOf(word) ?? []));
}
function actionsOf(origins) {
  return origins.flat().flatMap(({ action }) => action ?? []);
}
function guardsOf(origins) {
  return origins.flat().flatMap(({ guards }) => guards);
}
function actionsBehind(search, origins) {
  const bodies = new Set(origins.flatMap((origin) => origin.at(-1)?.action ?? []));
  for (const body of bodies) {
    const called = wordsOf(body).flatMap((word) => search.definitions().get(stringOf(word) ?? "") ?? []);
    for (const token of called.flatMap(({ definition }) => definition.tokens)) {
      if (token.type === "action") bodies.add(token.body);
    }
  }
  return [...bodies];
}
function seenFrom(part, key) {
  if (startsWith(key, part.scope)) return key.slice(part.scope.length);
  const global = key.indexOf("global");
  return global >= 0 && startsWith(part.scope, key.slice(0, global)) ? key.slice(global) : void 0;
}
function isNamed(key, chains) {
  return chains.some(({ steps, rooted }) => endsWith(key, steps) && (!rooted || key.length === steps.length));
}
function visibleLeaves(search, part, chains) {
  const distinct = [...new Map(chains.map((chain) => [JSON.stringify(chain), chain])).values()];
  const nearness = (key) => Math.max(0, ...distinct.map(({ steps, rooted }) => rooted && startsWith(key, steps) ? steps.length : 0)) + (isNamed(key, distinct) ? 1.5 : 0);
  return search.layers.leaves.flatMap((leaf) => {
    const seen = seenFrom(part, leaf.path);
    return seen ? { ...leaf, seen, nearness: nearness(seen) } : [];
  }).sort((a, b) => b.nearness - a.nearness);
}

export {
  isEditable,
  textOf,
  lineAt,
  lineStart,
  lineEnd,
  columnAt,
  occurrences,
  lex,
  wordsOf,
  stagesOf,
  stringOf,
  definitionsOf,
  childrenOf,
  isEmpty,
  leavesOf,
  merge,
  withValue,
  startsWith,
  endsWith,
  prefixesOf,
  keyName,
  parseYaml,
  startOf,
  endOf,
  spellingOf,
  loadChart,
  templateOf,
  templateFiles,
  definitionsIn,
  isTemplate,
  metadataPlace,
  dependencyPlace,
  readUserValues,
  stackLayers,
  winnerOf,
  valuePlace,
  chainOf,
  chainsOf,
  actionsOf,
  guardsOf,
  actionsBehind,
  isNamed,
  visibleLeaves
};
