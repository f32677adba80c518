import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  renderedOf
} from "./shared-helm-manifest.js";
import {
  actionsBehind,
  actionsOf,
  chainsOf,
  childrenOf,
  columnAt,
  definitionsIn,
  definitionsOf,
  dependencyPlace,
  endOf,
  endsWith,
  guardsOf,
  isEditable,
  isEmpty,
  isNamed,
  isTemplate,
  keyName,
  leavesOf,
  lex,
  lineAt,
  lineEnd,
  lineStart,
  loadChart,
  merge,
  metadataPlace,
  occurrences,
  parseYaml,
  prefixesOf,
  readUserValues,
  spellingOf,
  stackLayers,
  stagesOf,
  startOf,
  startsWith,
  stringOf,
  templateFiles,
  templateOf,
  textOf,
  valuePlace,
  visibleLeaves,
  winnerOf,
  withValue,
  wordsOf
} from "./shared-locate-template-reads.js";
import "./shared-semver-functions-satisfies.js";
import {
  valuesArgs
} from "./shared-helm-values.js";
import "./shared-semver-functions-gte.js";
import "./shared-locate-chart-files.js";
import {
  runHelm
} from "./shared-helm-run.js";
import "./shared-plan-yaml.js";
import "./shared-ignore-index.js";
import {
  containersOf,
  podSpecOf
} from "./shared-model-pod-spec.js";
import "./shared-plan-text.js";
import "./shared-system-command.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  isMapping,
  keyOf,
  labelOf,
  refOf,
  valueAt
} from "./shared-model-kube.js";
import "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/locate/locations.ts
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
var LINES_AROUND = 2;
function repositoryPath(disk, workspace) {
  const [file, base] = [realpathSync(disk), realpathSync(workspace)];
  const isCheckout = (folder) => existsSync(path.join(folder, ".git"));
  const above = foldersAbove(file);
  const below = above.slice(0, above.indexOf(base) + 1);
  const root = below.findLast(isCheckout) ?? [base, ...foldersAbove(base)].find(isCheckout) ?? base;
  return { root, file: path.relative(root, file).replaceAll(path.sep, "/") };
}
function foldersAbove(file) {
  const parent = path.dirname(file);
  return parent === file ? [] : [parent, ...foldersAbove(parent)];
}
function locationsOf(places, workspace) {
  const locations = places.flatMap((place) => locationOf(place, workspace) ?? []);
  const name = ({ file, input, line, key }) => JSON.stringify([file, input, line, input && key]);
  return locations.filter(
    (location, index) => locations.findIndex((other) => name(other) === name(location)) === index && !(location.file && !location.line && locations.slice(0, index).some(({ file }) => file === location.file))
  );
}
function locationOf({ source, role, line, key }, workspace) {
  const disk = source.disk ?? source.cutFrom;
  if (!disk && !source.input) return void 0;
  const text = source.cutFrom ? textOf(readFileSync(source.cutFrom)) : source.text;
  const firstLine = Math.max(1, (line ?? 0) - LINES_AROUND);
  const lines = text.trimEnd().split(/\r?\n/);
  return {
    ...disk ? { file: repositoryPath(disk, workspace).file } : { input: source.input },
    ...line && { line },
    // An input is where workflows and helmfile put secrets, so only files are quoted.
    ...line && disk && { excerpt: { firstLine, lines: lines.slice(firstLine - 1, line + LINES_AROUND) } },
    role,
    ...key && { key }
  };
}

// src/locate/patch/patch.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/locate/template/marks.ts
var SIGN = {
  text: "\uF8F0",
  open: "\uF8F1",
  close: "\uF8F2",
  stop: "\uF8F3",
  trimStart: "\uF8F4",
  trimEnd: "\uF8F5",
  begin: "\uF8F6",
  end: "\uF8F7"
};
var TWIN = " (marked)";
function markTemplate(target, definitions) {
  const tokens = lex(target.text);
  const own = definitionsOf(tokens);
  const marks = [];
  const called = /* @__PURE__ */ new Set();
  const twinOf = (name) => {
    const safe = definitions.get(name)?.every(({ definition }) => !definition.tokens.some(isBlock));
    if (safe) called.add(name);
    return safe === true;
  };
  const texts = /* @__PURE__ */ new Map([[target.path, SIGN.begin + markTokens(target, tokens, own, marks, twinOf) + SIGN.end]]);
  for (const name of called) {
    for (const { file, definition } of definitions.get(name) ?? []) {
      const { open, close } = definition;
      const twin = [
        `{{define "${name}${TWIN}"${open.trimRight ? " -" : ""}}}`,
        markTokens(file, definition.tokens, [], marks, twinOf),
        `{{${close.trimLeft ? "- " : ""}end}}`
      ];
      texts.set(file.path, (texts.get(file.path) ?? file.text) + twin.join(""));
    }
  }
  return { texts, marks };
}
function isBlock(token) {
  return token.type === "action" && /^block\b/.test(token.body);
}
function markTokens(file, tokens, untouched, marks, twinOf) {
  const blocks = [];
  const number = (offset, action) => marks.push({ file, offset, action, guards: blocks.flat() }) - 1;
  const mark = (token) => {
    const text = file.text.slice(token.start, token.end);
    if (untouched.some(({ open, close }) => token.start >= open.start && token.end <= close.end)) return text;
    if (token.type === "text") {
      return text.replace(/[^ \t\r\n][^\n]*/g, (run, at) => `${SIGN.text}${number(token.start + at)}${SIGN.stop}${run}`);
    }
    if (token.role === "open") blocks.push([token.body]);
    if (token.role === "else") blocks.at(-1)?.push(token.body);
    if (token.role === "end") blocks.pop();
    return token.role === "print" ? wrap(token, number(token.start, token.body), twinOf) : text;
  };
  return tokens.map(mark).join("");
}
function wrap({ body, trimLeft, trimRight }, id, twinOf) {
  const open = `{{${trimLeft ? "- " : ""}"${SIGN.open}${id}${SIGN.stop}"}}`;
  return `${open}{{ ${redirect(body, twinOf)} }}{{"${SIGN.close}"${trimRight ? " -" : ""}}}`;
}
function redirect(body, twinOf) {
  const stages = stagesOf(body);
  const last = stages.findLastIndex(([command2]) => !["indent", "nindent", "trim"].includes(command2?.text ?? ""));
  const stage = stages[last] ?? [];
  const inner = body.slice(stage[1]?.start, stage.at(-1)?.start);
  const bracketed = stage[0]?.text === "(" && stage.at(-1)?.text === ")" && stagesOf(inner).length === 1;
  const [command, operand] = bracketed ? stage.slice(1) : stage;
  const name = stringOf(operand);
  const direct = command?.text === "include" || command?.text === "template" && stages.length === 1;
  if (!direct || !operand || name === void 0 || !twinOf(name)) return body;
  const trims = stages.slice(last + 1).flatMap(([word]) => word?.text === "trim" ? [word.start] : []);
  const deferred = trims.reduceRight(
    (text, at) => `${text.slice(0, at)}printf "${SIGN.trimStart}%s${SIGN.trimEnd}"${text.slice(at + "trim".length)}`,
    body
  );
  return `${deferred.slice(0, operand.start)}"${name}${TWIN}"${deferred.slice(operand.start + operand.text.length)}`;
}

// src/locate/template/output.ts
var SIGNS = new RegExp(
  `([${SIGN.text}${SIGN.open}])(\\d+)${SIGN.stop}|[${SIGN.close}${SIGN.trimStart}${SIGN.trimEnd}]|$`,
  "gu"
);
function readOutput(stdout, template, marks) {
  const header = `# Source: ${template}
${SIGN.begin}`;
  const from = stdout.indexOf(header);
  const to = from < 0 ? -1 : stdout.indexOf(SIGN.end, from);
  if (to < 0) return void 0;
  const marked = stdout.slice(from + header.length, to);
  let text = "";
  let at = 0;
  let trimming = false;
  const spans = [];
  const open = [];
  const trims = [];
  for (const { 0: whole, 1: sign, 2: id, index } of marked.matchAll(SIGNS)) {
    const piece = trimming ? marked.slice(at, index).trimStart() : marked.slice(at, index);
    trimming &&= !piece;
    text += piece;
    at = index + whole.length;
    const mark = marks[Number(id)];
    if (whole === SIGN.trimStart) {
      trimming = true;
      trims.push(text.length);
    } else if (whole === SIGN.trimEnd) {
      trimming = false;
      text = text.slice(0, Math.max(trims.pop() ?? 0, text.trimEnd().length));
      while ((spans.at(-1)?.start ?? 0) > text.length) spans.pop();
    } else {
      if (whole === SIGN.close) open.pop();
      if (mark && sign === SIGN.open) open.push(mark);
      spans.push({ start: text.length, origin: mark && sign === SIGN.text ? [...open, mark] : [...open] });
    }
  }
  return { text, spans };
}
function documentsOf(output) {
  const cuts = [...output.text.matchAll(/^\s*---|(?<=\n)---/g)];
  return [0, ...cuts.map((cut) => cut.index + cut[0].length)].flatMap((from, index) => {
    const padded = output.text.slice(from, cuts[index]?.index);
    const start = from + padded.length - padded.trimStart().length;
    const text = padded.trim();
    const later = output.spans.filter((span) => span.start > start && span.start <= from + padded.length);
    const spans = [{ start, origin: originAt(output, start) }, ...later];
    return text ? { text: `${text}
`, spans: spans.map((span) => ({ ...span, start: span.start - start })) } : [];
  });
}
function verbatimOutput(file) {
  const lines = [...file.text.matchAll(/\S.*/g)];
  return {
    text: file.text,
    spans: lines.map(({ index }) => ({ start: index, origin: [{ file, offset: index, guards: [] }] }))
  };
}
function spanAt({ spans }, offset) {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = low + high >> 1;
    if ((spans[middle]?.start ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
function originAt(output, offset) {
  return output.spans[spanAt(output, offset)]?.origin ?? [];
}
function originsIn(output, from, to, silent = false) {
  const spans = output.spans.slice(Math.max(0, spanAt(output, from)), spanAt(output, to) + 2);
  const within = spans.filter(
    ({ start, origin }, index) => spans[index + 1]?.start === start ? silent && start <= to && !isLiteral(origin) : start < to
  );
  return within.map(({ origin }) => origin).filter((origin) => origin.length > 0);
}
function isLiteral(origin) {
  return origin.length > 0 && origin.at(-1)?.action === void 0;
}
function sourceOffset(output, offset) {
  const span = output.spans[spanAt(output, offset)];
  const mark = span?.origin.at(-1);
  if (!span || !mark || mark.action !== void 0) return void 0;
  return { file: mark.file, offset: mark.offset + offset - span.start };
}
function placesOf(origin) {
  const editable = origin.filter(({ file }) => file.disk !== void 0);
  return [.../* @__PURE__ */ new Set([editable.at(-1), editable[0]])].flatMap(
    (mark) => mark ? { source: mark.file, role: "template", line: lineAt(mark.file.text, mark.offset) } : []
  );
}

// src/locate/template/stage.ts
import path3 from "node:path";

// src/locate/renderer.ts
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path2 from "node:path";
var Renderer = class {
  #setting;
  #layers;
  #signal;
  #copies = /* @__PURE__ */ new WeakMap();
  #waiting = [];
  #free = Math.max(2, availableParallelism());
  #folder;
  #count = 0;
  constructor(setting, layers, signal) {
    this.#setting = setting;
    this.#layers = layers;
    this.#signal = signal;
  }
  /** Rejects once the signal has aborted. */
  async render(files, options) {
    if (this.#free-- <= 0) await new Promise((resolve) => this.#waiting.push(resolve));
    try {
      this.#signal.throwIfAborted();
      const { helm, snapshot, workspace } = this.#setting;
      const args = [
        ...["template", snapshot.run.release, this.#copy(files), "--namespace", snapshot.run.namespace],
        ...capabilityArgs(snapshot),
        ...this.#valuesArgs(options),
        ...options.upgrade ? ["--is-upgrade"] : [],
        ...options.debug ? ["--debug"] : []
      ];
      const exit = await runHelm(helm, args, { signal: this.#signal, cwd: workspace });
      this.#signal.throwIfAborted();
      return exit;
    } finally {
      this.#free++;
      this.#waiting.shift()?.();
    }
  }
  /** What cannot be removed now goes with the run's scratch folder. */
  async dispose() {
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true }).catch(() => {
    });
  }
  #newPath() {
    mkdirSync(this.#setting.scratch, { recursive: true });
    this.#folder ??= mkdtempSync(path2.join(this.#setting.scratch, "locate-"));
    return path2.join(this.#folder, String(this.#count++));
  }
  #write(text) {
    const file = this.#newPath();
    writeFileSync(file, text);
    return file;
  }
  #copy(files) {
    const known = this.#copies.get(files);
    if (known) return known;
    const folder = this.#newPath();
    for (const [name, bytes] of files) {
      mkdirSync(path2.dirname(path2.join(folder, name)), { recursive: true });
      writeFileSync(path2.join(folder, name), bytes);
    }
    this.#copies.set(files, folder);
    return folder;
  }
  /** `--set` wins over any file, so one that sets a changed key is left out. A list can only be given whole. */
  #valuesArgs({ changes = [], rewritten }) {
    const { user, merged } = this.#layers;
    const changed = changes.reduce((tree, change) => withValue(tree, change.path, change.value), merged);
    const keys = changes.map((change) => {
      const list = change.path.findIndex((step) => typeof step === "number");
      return list < 0 ? change.path : change.path.slice(0, list);
    });
    const overlay = keys.reduce((tree, key) => withValue(tree, key, valueAt(changed, key)), {});
    const files = user.files.map(({ name, source }) => {
      const text = source && rewritten?.get(source);
      return name !== void 0 && text === void 0 ? name : this.#write(text ?? source?.text ?? "");
    });
    if (changes.length) files.push(this.#write(JSON.stringify(overlay)));
    return [
      ...valuesArgs({ files, set: [] }, this.#setting.scratch),
      ...user.assignments.filter((assignment) => !keys.some((key) => startsWith(assignment.path, key))).flatMap(({ flag, argument }) => [flag, argument])
    ];
  }
};
function capabilityArgs({ run, served = [] }) {
  const versions = new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]));
  return [
    ...run.kubernetesVersion ? ["--kube-version", run.kubernetesVersion] : [],
    ...[...versions].map((version) => `--api-versions=${version}`)
  ];
}
function upgradeModes({ run, record }) {
  return run.operation === "upgrade" || (record?.revision ?? 1) > 1 ? [true, false] : [false];
}

// src/locate/template/stage.ts
var NOT_YAML = ["templates/helm-verify-not-yaml.yaml", Buffer.from("a: b: c\n")];
async function* stagesOf2(search, template) {
  if (!isTemplate(template.file.path)) {
    yield {
      stage: { template, files: /* @__PURE__ */ new Map(), marks: [], upgrade: false, whole: false },
      output: verbatimOutput(template.file)
    };
    return;
  }
  for (const whole of [false, true]) {
    for (const upgrade of upgradeModes(search.snapshot)) {
      const staged = await search.once(["stage", template.name, whole, upgrade], async () => {
        const stage = { template, upgrade, whole, ...markedCopy(search, template.file, whole) };
        const { output } = await print(search, stage);
        return output && { stage, output };
      });
      if (staged) yield staged;
    }
  }
}
function print(search, stage, changes = [], texts) {
  const { template, upgrade, whole, marks } = stage;
  return search.once(["print", template.name, upgrade, whole, changes, [...texts ?? []]], async () => {
    const changed = [...texts ?? []].map(([name, text]) => [name, Buffer.from(text)]);
    const files = texts ? new Map([...stage.files, ...changed]) : stage.files;
    const { stdout, stderr } = await search.renderer.render(files, { upgrade, debug: true, changes });
    return { output: readOutput(stdout, template.name, marks), stderr };
  });
}
function markedCopy(search, target, whole) {
  const templates = whole ? templateFiles(search.chart) : neededBy(search, target);
  const kept = new Set(templates.filter((file) => file === target || !file.path.endsWith("/NOTES.txt")));
  const readsFiles = whole || [...kept].some(({ text }) => text.includes(".Files"));
  const files = new Map([NOT_YAML]);
  for (const [name, bytes] of search.chart.files) {
    const needed = /(?:^|\/)(?:Chart|values|requirements)\.yaml$/.test(name) || readsFiles;
    if (needed && !isTemplate(name) && !name.endsWith("values.schema.json")) files.set(name, bytes);
  }
  const { texts, marks } = markTemplate(target, search.definitions());
  for (const file of kept) files.set(file.path, Buffer.from(texts.get(file.path) ?? file.text));
  return { files, marks };
}
function neededBy(search, target) {
  const defining = [...search.definitions().values()].flat().map(({ file }) => file);
  const needed = /* @__PURE__ */ new Set([target, ...defining]);
  const [folder = ""] = /^(?:charts\/[^/]+\/)*templates\//.exec(target.path) ?? [];
  const siblings = templateFiles(search.chart).filter((file) => file.path.startsWith(folder));
  for (const { text } of needed) {
    const named = new Set([...text.matchAll(/([\w.-]{1,100}\.(?:ya?ml|tpl|txt|json))["`]/g)].map(([, name]) => name));
    for (const file of named.size ? siblings : []) if (named.has(path3.posix.basename(file.path))) needed.add(file);
  }
  return [...needed];
}

// src/locate/field/sighting.ts
function renderedAs(search, object) {
  const { rendered } = search.snapshot;
  return rendered.find((item) => keyOf(refOf(item.object)) === keyOf(object)) ?? rendered.find((item) => item.object.kind === object.kind && item.object.metadata.name === object.name);
}
function withSchemasBlank(text) {
  if (!/^kind: ["']?CustomResourceDefinition/m.test(text)) return text;
  const schema = /^(( *)openAPIV3Schema:)(\r?\n(?:\2 .*\r?\n|\r?\n)+)/gm;
  return text.replace(schema, (_, key, _indent, body) => key + "~\n".padStart(body.length));
}
function objectsOf(output) {
  return documentsOf(output).flatMap((document) => {
    const [yaml] = parseYaml(withSchemasBlank(document.text));
    const items = String(valueAt(yaml?.value, ["kind"])).endsWith("List") && valueAt(yaml?.value, ["items"]);
    const roots = Array.isArray(items) ? items.map((_, index) => ["items", index]) : [[]];
    return roots.flatMap((root) => {
      const value = valueAt(yaml?.value, root);
      return yaml && value ? { output: document, value, entryAt: (path5) => yaml.entryAt([...root, ...path5]) } : [];
    });
  });
}
function sameObject(objects, wanted) {
  const text = (object, ...path5) => String(valueAt(object, path5) ?? "");
  const name = text(wanted, "metadata", "name");
  const likeness = ({ value }) => {
    const other = text(value, "metadata", "name") || text(value, "metadata", "generateName");
    const shared = [...name, ""].findIndex((letter, index) => letter !== other[index]);
    const equal = (...path5) => Number(text(value, ...path5) === text(wanted, ...path5));
    const hook = equal("metadata", "annotations", "helm.sh/hook");
    return (other === name ? 1e3 : shared) * 4 + 2 * equal("metadata", "namespace") + hook;
  };
  const [best, next] = objects.filter(({ value }) => text(value, "kind") === text(wanted, "kind")).sort((a, b) => likeness(b) - likeness(a));
  return best && next && likeness(best) === likeness(next) ? void 0 : best;
}
async function sight(search, field) {
  const truth = renderedAs(search, field.object);
  const template = truth && templateOf(search.chart, truth.template);
  if (!truth || !template) return void 0;
  for await (const { stage, output } of stagesOf2(search, template)) {
    const objects = objectsOf(output);
    const object = sameObject(objects, truth.object);
    const path5 = prefixesOf(field.path).find((prefix) => object?.entryAt(prefix));
    const entry = path5 && object?.entryAt(path5);
    if (!object || !path5 || !entry) continue;
    const probe = async (changes, texts) => {
      const { output: output2, stderr } = await print(search, stage, changes, texts);
      const others = output2 ? objectsOf(output2) : [];
      const inPlace = others.length === objects.length ? others[objects.indexOf(object)] : void 0;
      return { object: inPlace ?? sameObject(others, object.value), stderr };
    };
    const sighting = { stage, object, path: path5, entry, value: valueAt(object.value, path5), probe };
    if (agrees(sighting, field.path, truth.object)) return sighting;
  }
  return void 0;
}
function beside(sighting, path5) {
  const entry = sighting.object.entryAt(path5);
  return entry && { ...sighting, path: path5, entry, value: valueAt(sighting.object.value, path5) };
}
function keyOrigin({ object, entry }) {
  return originAt(object.output, entry.start);
}
function valueOrigins({ object, entry }) {
  return originsIn(object.output, entry.start, Math.max(entry.start + 1, endOf(entry.node)), true);
}
function itemNames(path5) {
  return prefixesOf(path5).flatMap((prefix) => typeof prefix.at(-1) === "number" ? [[...prefix, "name"]] : []);
}
var CHANGES_EACH_TIME = /\b(?:rand[A-Z]\w+|uuidv4|now|sha\d+sum|Revision|gen[A-Z]\w+)\b/;
function agrees(sighting, wanted, truth) {
  const { path: path5, value, object } = sighting;
  const actual = valueAt(truth, path5);
  if (path5.length < wanted.length && valueAt(truth, wanted.slice(0, path5.length + 1)) !== void 0) {
    return wanted.length === 2 && wanted[0] === "metadata";
  }
  const sameItems = itemNames(path5).every((name) => sameText(valueAt(object.value, name), valueAt(truth, name)));
  if (!sameItems || actual === void 0) return false;
  if (valueAt(truth, ["kind"]) === "Secret" && /^(?:data|stringData)$/.test(String(path5[0]))) return true;
  if (value && typeof value === "object") {
    const lengths = !Array.isArray(value) || value.length === childrenOf(actual).length;
    return lengths && childrenOf(value).every(([key]) => valueAt(actual, [key]) !== void 0);
  }
  const volatile = valueOrigins(sighting).some((origin) => CHANGES_EACH_TIME.test(origin.at(-1)?.action ?? ""));
  return volatile || sameText(value, actual);
}
function sameText(printed, truth) {
  const [text, pieces] = [String(printed ?? ""), String(truth ?? "").split("***")];
  if (pieces.length === 1) return text === pieces[0];
  return text.startsWith(pieces[0] ?? "") && text.endsWith(pieces.at(-1) ?? "");
}

// src/locate/patch/edits.ts
import { isDeepStrictEqual } from "node:util";

// src/locate/field/tags.ts
function tagsAbsentFrom(text) {
  const digits = [..."0123689"];
  return digits.flatMap((a) => digits.map((b) => `47${a}${b}5`)).filter((tag) => !text.includes(tag));
}
function spellingsOf(value) {
  if (typeof value !== "number" || Math.abs(value) < 1e6) return [String(value)];
  return [String(value), value.toExponential().replace(/e\+(\d)$/, "e+0$1")];
}
function pointIn(text) {
  return [...text.matchAll(/\d+/g)].at(-1)?.index ?? text.trimEnd().length;
}
function candidateFor(leaf, field) {
  const { value } = leaf;
  const held = (text) => occurrences(field.toLowerCase(), text.trim().toLowerCase()).length > 0;
  if (typeof value === "number" || typeof value === "boolean") {
    return spellingsOf(value).some(held) ? { ...leaf, relation: "piece", points: [0] } : void 0;
  }
  if (typeof value !== "string") return void 0;
  if (held(value) || value.length > 3 && field.includes(value))
    return { ...leaf, relation: "piece", points: [pointIn(value)] };
  const within = /[\s,]/.test(value) ? occurrences(value, field).slice(0, 4) : [];
  if (within.length) return { ...leaf, relation: "holder", points: within.map((at) => at + pointIn(field)) };
  const tokens = value.includes("{{") ? lex(value) : [];
  const literals = tokens.flatMap(({ type, start, end }) => type === "text" && value.slice(start, end).trim() || []);
  const fits = tokens.length > 0 && (literals.length === 0 || literals.some((text) => field.includes(text)));
  return fits ? { ...leaf, relation: "template", points: [0, value.trimEnd().length] } : void 0;
}
function taggedValue({ candidate: { path: path5, value, points }, tags }) {
  if (typeof value !== "string") return { path: path5, value: Number(tags[0]) };
  const insert = (text, at, index) => text.slice(0, at) + tags[index] + text.slice(at);
  return { path: path5, value: points.reduceRight(insert, value) };
}
function readTags(before, after, group) {
  const feeders = [];
  let at = 0;
  for (const piece of after.split(/(47\d\d5)/)) {
    const tagged = group.find(({ tags }) => tags.includes(piece));
    if (!tagged) {
      if (!before.startsWith(piece, at)) return void 0;
      at += piece.length;
      continue;
    }
    const { path: key, value, relation, points } = tagged.candidate;
    const nth = tagged.tags.indexOf(piece);
    if (typeof value !== "string") {
      const spelling = spellingsOf(value).find((text) => before.startsWith(text, at));
      if (!spelling) return void 0;
      feeders.push({ key, relation, start: at, end: at + spelling.length });
      at += spelling.length;
    } else if (relation === "piece") {
      const start = at - (points[0] ?? 0);
      feeders.push({ key, relation, start: Math.max(0, start), end: start + value.trimEnd().length });
    } else if (relation === "holder") {
      feeders.push({ key, relation, start: 0, end: before.length, needle: { text: before, nth } });
    } else if (nth === 0) {
      feeders.push({ key, relation, start: at, end: before.length });
    } else {
      const opened = feeders.findLast((feeder) => feeder.key === key);
      if (opened) opened.end = at;
    }
  }
  return at === before.length ? feeders : void 0;
}

// src/locate/field/feeders.ts
var MOST_RENDERS = 16;
var MANY = 12;
async function sift(items, attempt, renders = MOST_RENDERS) {
  if (items.length === 0 || renders < 1) return [];
  const results = await attempt(items);
  if (results || items.length === 1) return results ?? [];
  const cut = Math.ceil(items.length / 3);
  const share = Math.ceil((renders - 1) / 2);
  const halves = [sift(items.slice(0, cut), attempt, share), sift(items.slice(cut), attempt, renders - 1 - share)];
  return (await Promise.all(halves)).flat();
}
function surroundings(search, field) {
  const origins = valueOrigins(field);
  const chains = chainsOf([...actionsOf(origins), ...guardsOf(origins), ...actionsBehind(search, origins)]);
  return {
    leaves: visibleLeaves(search, field.stage.template.part, chains),
    named: (leaf) => isNamed(leaf.seen, chains)
  };
}
async function feedersOf(search, field, part) {
  const text = spellingOf(field.entry.node) ?? "";
  const { leaves, named } = surroundings(search, field);
  const all = leaves.flatMap((leaf) => {
    const candidate = candidateFor(leaf, text);
    const isSwitch = typeof leaf.value === "boolean" && !isNamesake(field, leaf.path);
    return candidate && (!isSwitch || named(leaf)) ? { candidate, isSwitch } : [];
  });
  const isLike = ({ value, relation }) => relation !== "piece" || spellingsOf(value).some((piece) => part?.includes(piece) || piece.includes(part ?? ""));
  const tried = all.length > MANY ? all.filter(({ candidate }) => isLike(candidate)) : all;
  const round = async (switches) => {
    const candidates = tried.filter(({ isSwitch }) => isSwitch === switches).map(({ candidate }) => candidate);
    return (await prove(field, [field], candidates)).map(({ feeder }) => feeder);
  };
  const feeders = await round(false);
  const hasBoolean = feeders.some(({ start, end }) => /^(?:true|false)$/.test(text.slice(start, end)));
  return hasBoolean ? feeders : [...feeders, ...await round(true)];
}
function isNamesake({ path: path5, value }, key) {
  const name = String(key.at(-1)).toLowerCase();
  return name === String(path5.at(-1)).toLowerCase() || String(value).toLowerCase().replaceAll("-", "").includes(`${name}=`);
}
function prove({ probe }, fields, candidates) {
  const unused = tagsAbsentFrom(fields.map(({ entry }) => spellingOf(entry.node)).join(" "));
  const tagged = candidates.map((candidate) => ({ candidate, tags: unused.splice(0, candidate.points.length) })).filter(({ candidate, tags }) => tags.length === candidate.points.length);
  return sift(tagged, async (group) => {
    const { object } = await probe(group.map(taggedValue));
    const seen = fields.map((field) => {
      const before = spellingOf(field.entry.node) ?? "";
      const after = spellingOf(object?.entryAt(field.path)?.node);
      const exact = after === void 0 ? void 0 : readTags(before, after, group);
      const [only] = group.length === 1 ? group.filter(({ tags }) => tags.some((tag) => after?.includes(tag))) : [];
      const feeders = exact ?? (only && [looseFeeder(only.candidate, before)]);
      return feeders?.map((feeder) => ({ field, feeder }));
    });
    return seen.every(Boolean) || group.length === 1 ? seen.flatMap((found) => found ?? []) : void 0;
  });
}
function looseFeeder({ path: path5, value, relation }, field) {
  const start = field.indexOf(String(value));
  const end = start < 0 ? field.length : start + String(value).length;
  return { key: path5, relation, start: Math.max(0, start), end };
}

// src/locate/field/collections.ts
var MOST_CHILDREN = 8;
async function collectionKeyOf(search, collection) {
  const children = childrenOf(collection.value).slice(0, MOST_CHILDREN);
  const depth = collection.path.length;
  const { leaves } = surroundings(search, collection);
  const samples = children.flatMap(
    ([step, child]) => leavesOf(child, [...collection.path, step]).flatMap(({ path: path5, value }) => !isEmpty(value) && beside(collection, path5) || []).filter((field) => !valueOrigins(field).every(isLiteral)).slice(0, 2).map((field) => {
      const text = spellingOf(field.entry.node) ?? "";
      const alike = leaves.filter((leaf) => parentKey(leaf.path, field.path.slice(depth)));
      return { field, candidates: alike.flatMap((leaf) => candidateFor(leaf, text) ?? []) };
    }).filter(({ candidates }) => candidates.length > 0)
  );
  const isMost = (fields2) => new Set(fields2.map(({ path: path5 }) => path5[depth])).size * 2 > children.length;
  const fields = samples.map(({ field }) => field);
  if (!isMost(fields)) return void 0;
  const inTurn = samples.flatMap(({ candidates }) => [...candidates.entries()]).sort(([a], [b]) => a - b);
  const distinct = new Map(inTurn.map(([, candidate]) => [candidate.path, candidate]));
  const votes = (await prove(collection, fields, [...distinct.values()])).flatMap(({ field, feeder }) => {
    const key = parentKey(feeder.key, field.path.slice(depth));
    const child = beside(collection, field.path.slice(0, depth + 1));
    const mirrored = key?.at(-1) === collection.path.at(-1) || feeder.key.some((step) => typeof step === "number");
    return key?.length && child && (mirrored || !isLiteral(keyOrigin(child))) ? { key, field } : [];
  });
  const ballots = [...Map.groupBy(votes, ({ key }) => JSON.stringify(key)).values()];
  return ballots.find((ballot) => isMost(ballot.map(({ field }) => field)))?.[0]?.key;
}
function parentKey(key, [first = "", ...rest]) {
  const at = key.length - rest.length - 1;
  const same = typeof first === "number" ? typeof key[at] === "number" : key[at] === first;
  return same && endsWith(key, rest) ? key.slice(0, at) : void 0;
}
async function slotFor(search, parent, wanted) {
  const top = wanted.slice(0, parent.path.length + (isEmpty(parent.value) ? 0 : 1));
  const names = wanted.slice(Math.max(0, top.length - 1)).map((step) => String(step).toLowerCase());
  const depthOf = (key) => {
    const name = String(key.at(-1)).toLowerCase();
    return names.findIndex((step) => step.length > 2 && name.length > 2 && (name.includes(step) || step.includes(name)));
  };
  const tags = tagsAbsentFrom(JSON.stringify(parent.object.value));
  const { leaves } = surroundings(search, parent);
  const slots = leaves.filter(({ path: path5, value }) => isEmpty(value) && depthOf(path5) >= 0).slice(0, tags.length).map(({ path: path5, value }, index) => {
    const tag = `t${tags[index]}`;
    const below = wanted.slice(top.length + depthOf(path5)).filter((step) => typeof step === "string");
    const filled = Array.isArray(value) ? [{ name: tag }] : withValue({}, below.length ? below : ["name"], tag);
    return { path: path5, tag, value: value === "" ? tag : filled };
  });
  const found = await sift(slots, async (group) => {
    const { object } = await parent.probe(group);
    const shifted = (name) => valueAt(object?.value, name) !== valueAt(parent.object.value, name);
    if (!object || itemNames(parent.path).some(shifted)) return void 0;
    const shown = JSON.stringify(valueAt(object.value, top) ?? null);
    return group.filter(({ tag }) => shown.includes(tag));
  });
  const rank2 = ({ path: path5 }) => {
    const packed = winnerOf(search.layers, path5)?.source.disk === void 0;
    return Number(packed) * 200 + Number(path5.includes("global")) * 100 + path5.length;
  };
  const [best] = found.sort((a, b) => rank2(a) - rank2(b));
  return best && { key: best.path, fills: wanted.slice(0, top.length + depthOf(best.path)) };
}

// src/locate/field/influences.ts
var MOST_KEYS = 4;
function renamesEverything(key) {
  return /nameOverride$/i.test(String(key.at(-1)));
}
async function changedBy(field, { path: path5, value }) {
  const before = spellingOf(field.entry.node) ?? "";
  const [tag = ""] = tagsAbsentFrom(before);
  const text = String(value ?? "");
  const tagged = text.slice(0, pointIn(text)) + tag + text.slice(pointIn(text));
  const other = typeof value === "boolean" ? !value : typeof value === "number" ? value + 1 : tagged;
  const { object, stderr } = await field.probe([{ path: path5, value: other }]);
  const after = spellingOf(object?.entryAt(field.path)?.node);
  return { key: path5, tag, before, after, rendered: object !== void 0, refused: stderr.includes(tag) };
}
async function computedFrom(search, field, part) {
  const origins = valueOrigins(field);
  const printing = chainsOf(actionsOf(origins.map((origin) => origin.slice(-1))));
  const keys = surroundings(search, field).leaves.filter(
    ({ seen, value }) => (
      // A chart may compare a boolean, and so refuse the number that tagged it.
      typeof value === "boolean" && String(field.value).endsWith(String(value)) && isNamesake(field, seen) || !isEmpty(value) && (isNamed(seen, printing) || isPassedTo(field, seen))
    )
  );
  const trials = await Promise.all(keys.slice(0, MOST_KEYS).map((leaf) => changedBy(field, leaf)));
  return trials.find(
    ({ before, after, refused }) => after === void 0 ? refused : after !== before && !(part && after.includes(part))
  )?.key;
}
function isPassedTo(field, key) {
  const calls = chainsOf(actionsOf([keyOrigin(field).slice(0, -1)])).filter(({ rooted }) => rooted);
  return isNamed(key, calls);
}
async function repeatedBy(search, field) {
  const chains = chainsOf(guardsOf([keyOrigin(field)]));
  const name = String(field.path.at(-1)).toLowerCase();
  const keys = visibleLeaves(search, field.stage.template.part, chains).filter(
    ({ seen, value }) => value === field.value && isNamed(seen, chains) && (typeof value === "string" || seen.some((step) => String(step).toLowerCase() === name))
  );
  const trials = await Promise.all(keys.slice(0, MOST_KEYS).map((leaf) => changedBy(field, leaf)));
  return trials.find(({ rendered, before, after }) => rendered && after !== before)?.key;
}
async function blankKeyOf(search, field, part, most = MOST_KEYS) {
  const { leaves, named } = surroundings(search, field);
  const keys = leaves.filter(
    (leaf) => (leaf.value === "" || leaf.value === null) && named(leaf) && !/Override$/.test(String(leaf.path.at(-1)))
  );
  const trials = await Promise.all(keys.slice(0, most).map((leaf) => changedBy(field, leaf)));
  const shown = trials.filter(({ after, tag }) => after?.includes(tag) && !(part && after.includes(part))).map(({ key, before, after, tag }) => {
    const gaps = ["", "<nil>", "%!s(<nil>)"];
    return { key, leftGap: gaps.some((gap) => after?.replace(tag, gap) === before) };
  });
  return shown.find(({ leftGap }) => leftGap) ?? shown[0];
}
async function appVersionBehind(search, field, part) {
  const { stage } = field;
  const { folder, metadata } = stage.template.part;
  const version = String(metadata.appVersion);
  const read = actionsBehind(search, valueOrigins(field)).some((body) => body.includes("AppVersion"));
  if (!read || !(part.includes(version) || version.includes(part))) return void 0;
  const [tag = ""] = tagsAbsentFrom(String(field.value));
  const name = `${folder}Chart.yaml`;
  const text = String(stage.files.get(name)).replace(/^appVersion:.*$/m, `appVersion: "0.0.${tag}"`);
  const { object } = await field.probe([], /* @__PURE__ */ new Map([[name, text]]));
  const shown = String(valueAt(object?.value, field.path)).includes(tag);
  return shown ? metadataPlace(search.chart, stage.template.part, ["appVersion"]) : void 0;
}

// src/locate/patch/in-template.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/locate/patch/in-yaml.ts
var import_yaml = __toESM(require_dist(), 1);
var STYLE = { version: "1.1", lineWidth: 0 };
function blockText(source, value, column) {
  const lineBreak = source.text.includes("\r\n") ? "\r\n" : "\n";
  const lines = (0, import_yaml.stringify)(value, STYLE).trimEnd().split("\n");
  return lines.map((line) => lineBreak + " ".repeat(column) + line).join("");
}
function flowText(value) {
  return (0, import_yaml.stringify)(value, { ...STYLE, collectionStyle: "flow", flowCollectionPadding: false }).trimEnd();
}
function flowItems(value) {
  return flowText(value).slice(1, -1);
}
function rewriteScalar(source, entry, value) {
  const [start, end] = [startOf(entry.node), endOf(entry.node)];
  const quoted = /^["']/.test(source.text.slice(start, end)) && typeof value === "string";
  const text = quoted ? JSON.stringify(value) : flowText(value);
  return { source, start, end, text: start === end && source.text[start - 1] !== " " ? ` ${text}` : text };
}
function putInYaml(source, path5, value) {
  const yaml = parseYaml(source.text).findLast((document) => isMapping(document.value));
  if (!yaml) {
    const end = source.text.trimEnd().length;
    return [{ source, start: end, end, text: blockText(source, withValue({}, path5, value), 0).slice(end ? 0 : 1) }];
  }
  const put = (at, addition2) => {
    const entry = yaml.entryAt(at);
    if (!entry?.own) return [void 0];
    const parent = yaml.entryAt(at.slice(0, -1))?.node;
    const inFlow = (0, import_yaml.isCollection)(parent) && parent.flow;
    if (!(0, import_yaml.isMap)(entry.node) || !isMapping(addition2)) return [join(source, entry, addition2, inFlow)];
    const { true: present = [], false: fresh = [] } = Object.groupBy(
      childrenOf(addition2),
      ([key]) => String(yaml.entryAt([...at, key]) !== void 0)
    );
    const nested = present.flatMap(([key, child]) => put([...at, key], child));
    return fresh.length ? [...nested, join(source, entry, Object.fromEntries(fresh), inFlow)] : nested;
  };
  const fixed = path5.findLastIndex((step) => typeof step === "number") + 1;
  const splices = put(path5.slice(0, fixed), withValue({}, path5.slice(fixed), value));
  return splices.every((splice) => splice !== void 0) ? splices : void 0;
}
function join(source, entry, addition2, inFlow = false) {
  const { node } = entry;
  const { text } = source;
  if (childrenOf(addition2).length === 0) return (0, import_yaml.isScalar)(node) ? rewriteScalar(source, entry, addition2) : void 0;
  if ((0, import_yaml.isCollection)(node) && node.items.length > 0) {
    if ((0, import_yaml.isSeq)(node) !== Array.isArray(addition2)) return void 0;
    const end2 = text.slice(0, endOf(node) - Number(node.flow === true)).trimEnd().length;
    if (node.flow)
      return { source, start: end2, end: end2, text: `${text[end2 - 1] === "," ? "" : ","} ${flowItems(addition2)}` };
    const after = lineEnd(text, end2);
    return { source, start: after, end: after, text: blockText(source, addition2, columnAt(text, startOf(node))) };
  }
  const start = text.slice(0, startOf(node)).trimEnd().length;
  const end = lineEnd(text, start);
  const rest = text.slice(endOf(node), end);
  if (endOf(node) > end || startOf(node) === entry.start || !/^\s*(?:#.*)?$/.test(rest) || inFlow) {
    const from = endOf(node) > startOf(node) ? startOf(node) : start;
    return { source, start: from, end: endOf(node), text: (from === start ? " " : "") + flowText(addition2) };
  }
  const comment = rest.trim() && ` ${rest.trim()}`;
  return { source, start, end, text: comment + blockText(source, addition2, columnAt(text, entry.start) + 2) };
}

// src/locate/patch/in-template.ts
function replaceLiteral(output, start, end, text) {
  const at = sourceOffset(output, start);
  const literal = at?.file.text.startsWith(output.text.slice(start, end), at.offset);
  return at && literal ? { source: at.file, start: at.offset, end: at.offset + end - start, text } : void 0;
}
function replaceInTemplate({ object: { output }, entry }, intended) {
  const text = spellingOf(entry.node) ?? "";
  const shared = (a, b) => [...a, void 0].findIndex((unit, index) => !unit || unit !== b[index]);
  const head = shared(text.split(""), intended.split(""));
  const tail = shared(text.slice(head).split("").reverse(), intended.slice(head).split("").reverse());
  const lineHead = text.slice(text.lastIndexOf("\n", Math.max(0, head - 1)) + 1, head);
  const old = text.slice(head, text.length - tail);
  const found = output.text.indexOf(lineHead + old, startOf(entry.node));
  if (found < 0 || found > endOf(entry.node)) return void 0;
  const start = found + lineHead.length;
  const change = intended.slice(head, intended.length - tail);
  const splice = old ? replaceLiteral(output, start, start + old.length, change) : replaceLiteral(output, start - 1, start, output.text[start - 1] + change) ?? replaceLiteral(output, start, start + 1, change + output.text[start]);
  return splice && [splice];
}
function quoteInTemplate({ object: { output }, entry }) {
  const key = sourceOffset(output, entry.start);
  if (!key) return void 0;
  const { file: source } = key;
  const lead = output.text.slice(entry.start, startOf(entry.node));
  if (!source.text.startsWith(lead, key.offset)) return void 0;
  const start = key.offset + lead.length;
  const rest = source.text.slice(start, lineEnd(source.text, start));
  const after = output.text.slice(endOf(entry.node), lineEnd(output.text, endOf(entry.node))).trimEnd();
  const plain = spellingOf(entry.node) ?? "";
  const written = rest.startsWith(plain) ? plain : rest.trimEnd().slice(0, after ? rest.lastIndexOf(after) : void 0);
  const [first] = lex(rest);
  if (first?.type !== "action" || first.end < written.length && !/^[\s,\]}]/.test(rest.slice(first.end))) {
    return [{ source, start, end: start + written.length, text: `"${written}"` }];
  }
  const end = start + rest.indexOf(first.body) + first.body.length;
  return [{ source, start: end, end, text: " | quote" }];
}
function addInTemplate(parent, addition2) {
  const { output } = parent.object;
  const { node } = parent.entry;
  const insert = (at, text2) => [
    { source: at.file, start: at.offset, end: at.offset, text: text2 }
  ];
  if (((0, import_yaml2.isMap)(node) || (0, import_yaml2.isSeq)(node)) && node.flow && !isEmpty(parent.value)) {
    const close = sourceOffset(output, endOf(node) - 1);
    const offset = close?.file.text.slice(0, close.offset).trimEnd().length;
    return close && offset ? insert({ ...close, offset }, `, ${flowItems(addition2)}`) : void 0;
  }
  const key = sourceOffset(output, parent.entry.start);
  if (!key) return void 0;
  const { file } = key;
  const shift = columnAt(output.text, parent.entry.start) - columnAt(file.text, key.offset);
  const keyLineEnd = lineEnd(file.text, key.offset);
  if (isEmpty(parent.value)) {
    const empty = /^[^{]*?:( *(?:\{\}|\[\])? *)$/.exec(file.text.slice(key.offset, keyLineEnd))?.[1];
    const text2 = blockText(file, addition2, columnAt(file.text, key.offset) + 2);
    return empty === void 0 ? void 0 : [{ source: file, start: keyLineEnd - empty.length, end: keyLineEnd, text: text2 }];
  }
  const text = blockText(file, addition2, columnAt(output.text, startOf(node)) - shift);
  const end = lastPlainLine(parent, key.offset) ?? (parent.path.length > 0 && isMapEntry(parent) ? keyLineEnd : void 0);
  return end === void 0 ? void 0 : insert({ file, offset: end }, text);
}
function isMapEntry({ path: path5 }) {
  return typeof path5.at(-1) === "string";
}
function lastPlainLine(parent, keyOffset) {
  const { output } = parent.object;
  const ends = childrenOf(parent.value).flatMap(([step]) => {
    const child = beside(parent, [...parent.path, step]);
    const key = child && sourceOffset(output, child.entry.start);
    if (!child || !key || key.file !== sourceOffset(output, parent.entry.start)?.file) return [];
    const printed = output.text.slice(parent.entry.start, endOf(child.entry.node)).trimEnd().split("\n");
    const written = key.file.text.slice(keyOffset).split("\n", printed.length);
    const plain = written.every((line) => !/^\s*\{\{|\{\{-?\s*(?:if|with|range|else|end)\b/.test(line));
    return plain ? lineEnd(key.file.text, keyOffset + written.join("\n").trimEnd().length) : [];
  });
  return ends.at(-1);
}

// src/locate/patch/in-values.ts
function putValue({ chart, layers }, key, value) {
  const winner = winnerOf(layers, key);
  if (winner?.source.input) return void 0;
  if (winner?.source.disk) {
    const entry = winner.entryAt(key);
    if (entry && typeof value !== "object") return [rewriteScalar(winner.source, entry, value)];
    return putInYaml(winner.source, key.slice(winner.scope.length), value);
  }
  const source = [...layers.user.files.map((file) => file.source), chart.file("values.yaml")].find((file) => file?.disk);
  const current = valueAt(layers.merged, key);
  return source && putInYaml(source, key, Array.isArray(current) ? current.concat(value) : value);
}
function quoteValue({ layers }, key) {
  const winner = winnerOf(layers, key);
  const node = winner?.entryAt(key)?.node;
  if (!winner || !node || typeof valueAt(layers.merged, key) === "string") return void 0;
  return [{ source: winner.source, start: startOf(node), end: endOf(node), text: JSON.stringify(spellingOf(node)) }];
}
function renameKey({ layers }, key, to) {
  const winner = winnerOf(layers, key);
  const entry = winner?.entryAt(key);
  const from = String(key.at(-1));
  if (!winner || !entry || winner.entryAt([...key.slice(0, -1), to])) return void 0;
  const start = winner.source.text.indexOf(from, entry.start);
  return start - entry.start > 1 ? void 0 : [{ source: winner.source, start, end: start + from.length, text: flowText(to) }];
}

// src/locate/patch/edits.ts
function joinAdditions(search, edits) {
  const joined = /* @__PURE__ */ new Map();
  for (const edit of edits) {
    if (edit.kind !== "add") {
      joined.set(edit, edit);
      continue;
    }
    const object = renderedAs(search, edit.object)?.object;
    const there = prefixesOf(edit.path).find((path6) => !isEmpty(valueAt(object, path6) ?? null)) ?? [];
    const path5 = edit.path.slice(0, there.length + 1);
    const key = JSON.stringify([keyOf(edit.object), path5]);
    const earlier = joined.get(key);
    const value = withValue(void 0, edit.path.slice(path5.length), edit.value);
    const before = earlier?.kind === "add" ? earlier.value : void 0;
    joined.set(key, { ...edit, path: path5, value: Array.isArray(before) ? before.concat(value) : merge(before, value) });
  }
  return [...joined.values()];
}
async function propose(search, edit) {
  if (edit.kind === "rename-values-key") return { ways: usable([renameKey(search, edit.path, edit.to)]) };
  const field = await sight(search, edit);
  if (!field || edit.kind !== "add" && field.path.length < edit.path.length) return { ways: [] };
  const [ways, holds] = edit.kind === "add" ? await addition(search, field, edit.path, edit.value) : edit.kind === "quote" ? await quoting(search, field) : await replacement(search, field, edit.from, edit.to);
  return { ways: usable(ways), check: { field, holds: (object) => holds(valueAt(object, edit.path)) } };
}
function usable(ways) {
  return ways.flatMap((way) => way?.length && way.every(({ source }) => source.disk) ? [way] : []);
}
async function replacement(search, field, from, to) {
  const text = spellingOf(field.entry.node) ?? "";
  const at = text.lastIndexOf(from);
  if (at < 0) return [[], () => false];
  const intended = text.slice(0, at) + to + text.slice(at + from.length);
  const numeric = /^\d+$/.test(intended) && (typeof field.value === "number" || /port$/i.test(String(field.path.at(-1))));
  const holds = (value) => value === (numeric ? Number(intended) : intended);
  const inTemplate = replaceInTemplate(field, intended);
  if (inTemplate) return [[inTemplate], holds];
  const ways = (await feedersOf(search, field, from)).map(({ key, start, end, relation }) => {
    const [before, after] = [text.slice(0, start), text.slice(end)];
    if (!intended.startsWith(before) || !intended.endsWith(after)) return void 0;
    const old = valueAt(search.layers.merged, key);
    if (relation !== "piece")
      return putValue(
        search,
        key,
        String(old).replace(from, () => to)
      );
    const piece = intended.slice(start, intended.length - after.length);
    const isNumber = /^[1-9]\d{0,5}$/.test(piece) && (numeric || typeof old === "number");
    return putValue(search, key, isNumber ? Number(piece) : piece);
  });
  const source = ways.some(Boolean) ? void 0 : (await appVersionBehind(search, field, from))?.source;
  const entry = source && parseYaml(source.text)[0]?.entryAt(["appVersion"]);
  const version = spellingOf(entry?.node)?.replace(from, () => to);
  return [[...ways, entry && [rewriteScalar(source, entry, version)]], holds];
}
async function quoting(search, field) {
  const holds = (value) => typeof value === "string" && value !== field.value;
  const inTemplate = typeof field.value === "string" ? void 0 : quoteInTemplate(field);
  if (inTemplate && !/\de\+\d/.test(spellingOf(field.entry.node) ?? "")) return [[inTemplate], holds];
  const inValues = (await feedersOf(search, field)).map(({ key }) => quoteValue(search, key));
  return [inValues.map((splices) => splices && [...splices, ...inTemplate ?? []]), holds];
}
async function addition(search, parent, path5, value) {
  const below = (depth) => withValue(void 0, path5.slice(depth), value);
  const isThere = parent.path.length === path5.length && !isEmpty(parent.value);
  const [slot, key] = await Promise.all([
    isThere ? void 0 : slotFor(search, parent, path5),
    collectionKeyOf(search, parent)
  ]);
  const ways = [
    slot && putValue(search, slot.key, below(slot.fills.length)),
    key && putValue(search, key, below(parent.path.length)),
    isLiteral(keyOrigin(parent)) ? addInTemplate(parent, below(parent.path.length)) : void 0
  ];
  const kept = valueAt(parent.object.value, path5) ?? void 0;
  return [ways, (actual) => includes(actual, value) && (isEmpty(kept ?? null) || includes(actual, kept))];
}
function includes(actual, wanted) {
  if (Array.isArray(wanted)) return wanted.every((item) => childrenOf(actual).some(([, has]) => includes(has, item)));
  if (!isMapping(wanted)) return isDeepStrictEqual(actual, wanted);
  return Object.entries(wanted).every(([key, item]) => includes(valueAt(actual, [key]), item));
}

// src/locate/patch/patch.ts
async function patchFor(search, finding, workspace) {
  const proposals = await Promise.all(joinAdditions(search, finding.edits).map((edit) => propose(search, edit)));
  if (proposals.length === 0) return void 0;
  for (let left = proposals; left.every(({ ways }) => ways.length > 0); ) {
    const rewritten = rewrite(left.flatMap(({ ways }) => ways[0] ?? []));
    const failed = rewritten ? await failures(search, rewritten, left) : left;
    if (rewritten && failed.length === 0) return diffOf(rewritten, workspace);
    left = left.map(
      (proposal) => failed.includes(proposal) ? { ...proposal, ways: proposal.ways.slice(1) } : proposal
    );
  }
  return void 0;
}
function rewrite(splices) {
  const rewritten = /* @__PURE__ */ new Map();
  for (const [source, all] of Map.groupBy(splices, (splice) => splice.source)) {
    const distinct = new Map(all.map((splice) => [`${splice.start} ${splice.end} ${splice.text}`, splice]));
    let [text, at] = ["", 0];
    for (const splice of [...distinct.values()].sort((a, b) => a.start - b.start)) {
      if (splice.start < at) return void 0;
      text += source.text.slice(at, splice.start) + splice.text;
      at = splice.end;
    }
    rewritten.set(source, text + source.text.slice(at));
  }
  return rewritten;
}
async function failures(search, rewritten, proposals) {
  const files = new Map(search.chart.files);
  for (const [source, text] of rewritten) if ("path" in source) files.set(String(source.path), Buffer.from(text));
  for (const upgrade of upgradeModes(search.snapshot)) {
    const { code, stdout } = await search.renderer.render(files, { upgrade, rewritten });
    if (code !== 0) continue;
    const edited = proposals.flatMap(({ check }) => check ? [check.field.stage.template.name] : []);
    return proposals.filter(({ check }) => {
      if (!check) return false;
      const header = `# Source: ${check.field.stage.template.name}
`;
      const text = stdout.split(/^(?=---\n# Source: )/m).filter((document) => document.includes(header));
      const object = sameObject(objectsOf({ text: text.join(""), spans: [] }), check.field.object.value);
      return !check.holds(object?.value) || check.field.path[0] === "metadata" && movesOthers(search, stdout, edited);
    });
  }
  return proposals;
}
function movesOthers({ snapshot }, patched, edited) {
  const name = ({ template, object }) => `${template} ${labelOf(refOf(object))}`;
  const before = new Map(snapshot.rendered.map((item) => [name(item), item.hook]));
  return renderedOf(patched).some(
    (item) => !edited.includes(item.template) && before.has(name(item)) && !isDeepStrictEqual2(before.get(name(item)), item.hook)
  );
}
async function diffOf(rewritten, workspace) {
  const { createTwoFilesPatch, FILE_HEADERS_ONLY } = await import("./diff-libesm-index.js");
  const files = [...rewritten].map(([{ disk = "", text }, after]) => {
    const before = readFileSync2(disk, "utf8");
    const mark = before.slice(0, before.length - text.length);
    return { ...repositoryPath(disk, workspace), before, after: mark + after, intact: before.endsWith(text) };
  });
  const applies = files.every(({ root, file, intact }) => intact && root === files[0]?.root && !file.startsWith("../"));
  if (!applies) return void 0;
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return files.map(
    ({ file, before, after }) => createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, void 0, void 0, options)
  ).join("");
}

// src/locate/search.ts
function createOnce() {
  const results = /* @__PURE__ */ new Map();
  return (key, compute) => {
    const name = JSON.stringify(key);
    if (!results.has(name)) results.set(name, compute());
    return results.get(name);
  };
}

// src/locate/targets.ts
import path4 from "node:path";

// src/locate/errors/unclosed.ts
function unclosedAction(text, line) {
  const starts = lex(text).flatMap((token) => {
    if (token.type === "text") {
      const at = text.slice(token.start, token.end).indexOf("{{");
      return at < 0 ? [] : token.start + at;
    }
    return !token.body.startsWith("/*") && wordsOf(token.body).some((word) => /^[^"`]*\{\{/.test(word.text)) ? token.start : [];
  });
  return starts.find((start) => lineAt(text, start) <= line);
}
function unclosedBlock(text) {
  const indentOf = ({ start }) => text.slice(lineStart(text, start), start + 1).search(/\S/);
  const open = [];
  const left = [];
  const doubtful = /* @__PURE__ */ new Set();
  for (const token of lex(text)) {
    if (token.type === "text" || token.role !== "open" && token.role !== "end") continue;
    if (token.body.startsWith("define")) left.push(...open.splice(0));
    const alike = open.filter((block2) => indentOf(block2) === indentOf(token));
    if (token.role === "open") {
      for (const block2 of alike) doubtful.add(block2);
      open.push(token);
      continue;
    }
    const closed = alike.at(-1);
    if (!closed) return void 0;
    left.push(...open.splice(open.indexOf(closed)).slice(1));
  }
  const [block, ...others] = [...left, ...open];
  return block && others.length === 0 && !doubtful.has(block) ? block.start : void 0;
}

// src/locate/errors/template.ts
function namedPlace(source, role, line) {
  return { source, role, line: line && Math.min(line, lineAt(source.text, source.text.trimEnd().length)) };
}
async function placesBehind(search, template, line) {
  const at = `${template.name}:${line}`;
  const error = search.snapshot.helm.findLast(({ stderr }) => stderr.includes(at))?.stderr ?? "";
  if (error.includes(`execution error at (${at}:`)) return refusalPlaces(search, template);
  if (error.includes("error calling tpl")) return templatedValuePlaces(search, error);
  if (!error.includes("parse error")) return [];
  const { text } = template.file;
  const open = error.includes("unexpected EOF") ? unclosedBlock(text) : unclosedAction(text, line);
  return open === void 0 ? [] : [{ source: template.file, role: "template", line: lineAt(text, open) }];
}
async function refusalPlaces(search, { part }) {
  const refusals = [];
  const files = new Map(search.chart.files);
  for (const file2 of templateFiles(search.chart).filter(({ text }) => /\b(?:required|fail)\b/.test(text))) {
    const pieces = lex(file2.text).map((token) => {
      const text = file2.text.slice(token.start, token.end);
      if (token.type === "text" || token.body.startsWith("/*")) return text;
      const number2 = `"${SIGN.open}${refusals.push({ file: file2, action: token }) - 1}${SIGN.stop}"`;
      return text.replace(token.body, () => numbered(token.body, number2));
    });
    files.set(file2.path, Buffer.from(pieces.join("")));
  }
  const [upgrade = false] = upgradeModes(search.snapshot);
  const { stderr } = await search.renderer.render(files, { upgrade });
  const [, number, message = ""] = new RegExp(`${SIGN.open}(\\d+)${SIGN.stop}\\s*(.{0,20})`, "u").exec(stderr) ?? [];
  const refusal = refusals[Number(number)];
  if (!refusal || !search.snapshot.helm.some((outcome) => outcome.stderr.includes(message))) return [];
  const keys = chainsOf([refusal.action.body]).flatMap(({ steps, rooted }) => {
    const key = [...part.scope, ...steps];
    return rooted && !valueAt(search.layers.merged, key) ? [key] : [];
  });
  const slots = keys.flatMap((key) => valuePlace(search.layers, key) ?? []);
  const { file, action } = refusal;
  return [{ source: file, role: "template", line: lineAt(file.text, action.start) }, ...slots];
}
function numbered(body, number) {
  const words = wordsOf(body);
  return words.reduceRight((text, word, index) => {
    const operand = words[index + 1];
    if (word.text === "fail" && words[index - 1]?.text === "|") {
      return `${text.slice(0, word.start)}print ${number} | ${text.slice(word.start)}`;
    }
    if (word.text !== "fail" && word.text !== "required" || !operand) return text;
    const end = operandEnd(wordsOf(text).filter(({ start }) => start >= operand.start));
    return `${text.slice(0, operand.start)}(print ${number} ${text.slice(operand.start, end)})${text.slice(end)}`;
  }, body);
}
function operandEnd(words) {
  let depth = 0;
  for (const { text, start } of words) {
    depth += Number(text === "(") - Number(text === ")");
    if (depth <= 0) return start + text.length;
  }
  return Number.POSITIVE_INFINITY;
}
function templatedValuePlaces(search, error) {
  const inside = error.slice(error.lastIndexOf("error calling tpl"));
  const expression = /at <([^>]+)>/.exec(inside)?.[1];
  const suspects = search.layers.leaves.filter(({ value }) => {
    if (typeof value !== "string" || !value.includes("{{")) return false;
    const quoted = value.split("\n").find((line) => line.includes("{{"));
    return inside.includes(JSON.stringify(quoted?.trim()).slice(1, -1)) && (!expression || value.includes(expression));
  });
  const [only] = suspects.length === 1 ? suspects : [];
  const place = only && valuePlace(search.layers, only.path, { text: expression ?? "{{", nth: 0 });
  return place ? [place] : [];
}

// src/locate/errors/yaml.ts
var import_yaml3 = __toESM(require_dist(), 1);

// src/locate/errors/indentation.ts
var ILLEGAL = 100;
var ODD = 10;
function keyColumn({ indent, text }) {
  return indent + (/^(?:- +)*/.exec(text)?.[0].length ?? 0);
}
function opensText({ text }) {
  return /(?:^-|:) +[|>][-+\d]*(?: +#.*)?$/.test(text);
}
function opensBlock({ text }) {
  return /(?:^-|:)(?: +[&!]\S*)?(?: +#.*)?$/.test(text);
}
function isText(lines, index) {
  let indent = lines[index]?.indent ?? 0;
  for (const line of lines.slice(0, index).reverse()) {
    if (line.indent < indent && opensText(line)) return true;
    indent = Math.min(indent, line.indent);
  }
  return false;
}
function stepOf(lines) {
  const steps = lines.flatMap((line, index) => {
    const step = (lines[index + 1]?.indent ?? 0) - keyColumn(line);
    return opensBlock(line) && step > 0 ? step : [];
  });
  const [commonest] = [...Map.groupBy(steps, (step) => step)].sort(([, a], [, b]) => b.length - a.length);
  return commonest?.[0] ?? 2;
}
function disorderOf(lines, step) {
  const levels = [];
  let disorder = 0;
  let previous;
  let textIndent;
  for (const line of lines) {
    const column = previous ? keyColumn(previous) : 0;
    if (previous && opensText(previous) && line.indent > (previous.text.includes(":") ? column : previous.indent)) {
      textIndent ??= line.indent;
      if (line.indent < textIndent) disorder += ILLEGAL;
      continue;
    }
    const item = /^-(?: |$)/.test(line.text);
    const opened = previous !== void 0 && opensBlock(previous);
    const deeper = line.indent > (levels.at(-1)?.column ?? -1);
    while ((levels.at(-1)?.column ?? -1) > line.indent) levels.pop();
    const level = levels.at(-1);
    if (level?.column === line.indent) {
      const underKey = opened && item && column === line.indent;
      if (opened && !underKey) disorder += ODD;
      if (item ? !level.items && !underKey : !level.keys) disorder += ILLEGAL;
      else level.items = item;
    } else {
      if (previous) disorder += !opened || !deeper ? ILLEGAL : line.indent - column === step ? 0 : ODD;
      levels.push({ column: line.indent, keys: !item, items: item });
    }
    if (item && /:(?: |$)/.test(line.text)) levels.push({ column: keyColumn(line), keys: true, items: false });
    previous = line;
    textIndent = void 0;
  }
  return disorder;
}

// src/locate/errors/yaml.ts
var PARSER_ERROR = /^did not find expected (?:key|node content|'-' indicator|',' or|<document start>)/;
var REACH = 200;
async function yamlErrorPlaces(search, template, counted) {
  const errors = search.snapshot.helm.map(({ stderr }) => stderr).join("\n");
  const problem = errors.split(`line ${counted}: `)[1] ?? "";
  for await (const { output } of stagesOf2(search, template)) {
    const documents = documentsOf(output);
    const broken = documents.length === 1 ? documents[0] : documents.find(({ text }) => !parses(text));
    if (!broken) continue;
    const lines = linesOf(broken);
    const number = counted + Number(PARSER_ERROR.test(problem));
    const next = lines.findIndex((line) => line.number >= number);
    const at = next < 0 ? lines.length - 1 : next;
    const from = Math.max(0, at - REACH);
    return placesOf(faultInText(lines, at) ?? faultInIndentation(lines.slice(from, at + REACH), at - from));
  }
  return void 0;
}
async function unplacedYamlErrorPlaces(search, template) {
  if (!search.snapshot.helm.some(({ stderr }) => stderr.includes(`YAML parse error on ${template.name}`))) return [];
  for await (const { output } of stagesOf2(search, template)) {
    for (const document of documentsOf(output)) {
      const offset = faultIn(document.text);
      const line = offset === void 0 ? void 0 : linesOf(document).find(({ number }) => number >= lineAt(document.text, offset));
      if (line) return placesOf(gluedTo(line) ?? line.origin);
    }
  }
  return [];
}
function faultIn(text) {
  const [yaml] = parseYaml(text);
  if (!yaml || yaml.value === null) return void 0;
  const { document, value } = yaml;
  const offsets = document.errors.map(({ pos: [start] }) => start);
  (0, import_yaml3.visit)(document, {
    // As when `{{ x }}` reaches the output.
    Pair(_, { key }) {
      if ((0, import_yaml3.isCollection)(key)) offsets.push(startOf(key));
    },
    Alias(_, alias) {
      if (!alias.resolve(document)) offsets.push(startOf(alias));
    }
  });
  if (offsets.length) return Math.min(...offsets);
  if (!isMapping(value)) return startOf(document.contents);
  const misshapen = [["metadata"], ["metadata", "annotations"]].find((path5) => !isMapping(valueAt(value, path5) ?? {}));
  return misshapen && yaml.entryAt(misshapen)?.start;
}
function linesOf(document) {
  let start = 0;
  return document.text.split("\n").flatMap((text, index) => {
    const indent = text.search(/\S/);
    const from = start + indent;
    start += text.length + 1;
    if (indent < 0 || text[indent] === "#") return [];
    const origins = originsIn(document, from, from + text.trim().length);
    const tabbed = text.slice(0, indent).includes("	");
    return { number: index + 1, text: text.trim(), indent, tabbed, origin: originAt(document, from), origins };
  });
}
function parses(text) {
  return parseYaml(text).every(({ value }) => value !== void 0);
}
function faultInText(lines, at) {
  const isClosed = (line2, index) => {
    if (parses(line2.text)) return true;
    const end = lines.findIndex(
      (next, other) => other > index && next.indent <= line2.indent && !/^[\]}]/.test(next.text)
    );
    const block = lines.slice(index, end < 0 ? void 0 : end);
    return parses(block.map(({ indent, text }) => " ".repeat(indent) + text).join("\n"));
  };
  const unclosed = lines.slice(0, at + 1).find(
    (line2, index) => /^(?:- |[^\s"']+: )+["'[{]/.test(line2.text) && !isText(lines, index) && !isClosed(line2, index)
  );
  const hasKey = ({ text }) => /:(?:\s|$)/.test(text);
  const start = lines.findLastIndex((line2, index) => index < at && (hasKey(line2) || line2.text.startsWith("- ")));
  const [opener, line] = [lines[start], lines[at]];
  const runsOn = opener && line && !hasKey(opener) && line.indent === keyColumn(opener) && hasKey(line);
  const first = runsOn ? start : start + 1;
  const keyless = first < at && !isText(lines, first) && !/^[\]}"'[{]/.test(lines[first]?.text ?? "") ? lines[first] : void 0;
  const wrongAlone = line && (line.tabbed || !parses(line.text) || !hasKey(line) && !line.text.startsWith("-"));
  const wrong = unclosed ?? keyless ?? (wrongAlone && !isText(lines, at) ? line : void 0);
  return wrong && (gluedTo(wrong) ?? wrong.origin);
}
function gluedTo(line) {
  const lineOf = (mark) => mark && lineAt(mark.file.text, mark.offset);
  for (const origin of line.origins) {
    const depth = origin.findIndex((mark, index) => mark !== line.origin[index]);
    const own = line.origin[depth];
    if (own && lineOf(origin[depth]) !== lineOf(own)) return origin.slice(0, depth + 1);
  }
  return void 0;
}
function faultInIndentation(lines, at) {
  const line = lines[at];
  if (!line) return [];
  const step = stepOf(lines);
  const suspects = [at];
  for (let [index, indent] = [at - 1, Number.POSITIVE_INFINITY]; index >= 0 && indent >= line.indent; index--) {
    if ((lines[index]?.indent ?? 0) < indent) suspects.push(index);
    indent = Math.min(indent, lines[index]?.indent ?? 0);
  }
  const repairs = [...lostKey(lines, at, step), ...suspects.flatMap((index) => movesOf(lines, index))];
  const scored = repairs.map(({ origin, lines: lines2, slip }) => ({ origin, score: disorderOf(lines2, step) + slip }));
  const [best] = scored.sort((a, b) => a.score - b.score);
  return best && best.score < disorderOf(lines, step) ? best.origin : line.origin;
}
function lostKey(lines, at, step) {
  const [line, before, after] = [lines[at], lines[at - 1]?.origin.at(-1), lines[at]?.origin.at(-1)];
  if (!line || !before || before.file !== after?.file) return [];
  const skipped = after.file.text.slice(before.offset, after.offset).split("\n").slice(1);
  if (!skipped.some((text) => /^[^{]+:\s*$/.test(text))) return [];
  const key = { ...line, indent: line.indent - step, text: "key:" };
  return [{ origin: line.origin, lines: lines.toSpliced(at, 0, key), slip: 0 }];
}
var SHIFTS = Array.from({ length: 24 }, (_, index) => [-index - 1, index + 1]).flat();
function movesOf(lines, index) {
  const { origin } = lines[index] ?? { origin: [] };
  const moved = (from, to, blamed, slip) => SHIFTS.map((shift) => ({
    origin: blamed,
    slip: slip(Math.abs(shift)),
    lines: lines.map((line, at) => at < from || at >= to ? line : { ...line, indent: line.indent + shift })
  })).filter((repair) => repair.lines.every(({ indent }) => indent >= 0));
  const own = isLiteral(origin) ? moved(index, index + 1, origin, (shift) => Math.min(shift, 8)) : [];
  const blocks = origin.flatMap((mark, depth) => {
    if (mark.action === void 0) return [];
    const inside = (line) => line.origin[depth] === mark;
    const from = lines.findLastIndex((line, at) => at < index && !inside(line)) + 1;
    const after = lines.findIndex((line, at) => at > index && !inside(line));
    const [to, blamed] = [after < 0 ? lines.length : after, origin.slice(0, depth + 1)];
    const uneven = !/\bnindent\b/.test(mark.action) && columnAt(mark.file.text, mark.offset) > 0;
    const halves = uneven ? [moved(from, from + 1, blamed, () => 1.5), moved(from + 1, to, blamed, () => 1.5)] : [];
    return [moved(from, to, blamed, (shift) => 1.5 + shift % 2), ...halves].flat();
  });
  return [...own, ...blocks];
}

// src/locate/field/ranged-keys.ts
async function rangedKeyOf(search, field, text) {
  const origins = valueOrigins(field);
  if (!guardsOf(origins).some((guard) => guard.startsWith("range"))) return void 0;
  const tags = tagsAbsentFrom(field.object.output.text);
  const keys = surroundings(search, field).leaves.flatMap(({ path: path5 }) => prefixesOf(path5)).filter((key) => typeof key.at(-1) === "string" && occurrences(text, String(key.at(-1))).length > 0);
  const copies = [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()].slice(0, tags.length).map((key, index) => {
    const name = `${key.at(-1)}${tags[index]}`;
    return { key, name, path: [...key.slice(0, -1), name], value: valueAt(search.layers.merged, key) };
  });
  const actions = new Set(origins.map((origin) => origin.at(-1)).filter((mark) => mark?.action !== void 0));
  const found = await sift(copies, async (group) => {
    const { output } = await print(search, field.stage, group);
    if (!output) return void 0;
    return group.filter(
      ({ name }) => occurrences(output.text, name).some(
        (at) => originsIn(output, at, at + name.length).some((origin) => actions.has(origin.at(-1)))
      )
    );
  });
  return found.map(({ key }) => key).sort((a, b) => String(b.at(-1)).length - String(a.at(-1)).length)[0];
}

// src/locate/field/writers.ts
async function writtenAt(search, field) {
  const origin = keyOrigin(field);
  const writer = isLiteral(origin) ? void 0 : await writerOf(search, field);
  return writer ? [...origin, writer] : origin;
}
async function writerOf(search, field) {
  const { stage, path: path5 } = field;
  const step = path5.at(-1);
  const text = spellingOf(field.entry.node);
  const [inner] = typeof step === "number" && text === void 0 ? childrenOf(field.value) : [];
  const [holder, key] = inner ? [path5, inner[0]] : [path5.slice(0, -1), step];
  const value = inner ? spellingOf(field.object.entryAt([...path5, inner[0]])?.node) : text;
  const tags = tagsAbsentFrom(field.object.output.text);
  const suspects = [...stage.files.keys()].filter(
    (name) => name !== stage.template.file.path && !/(?:^|\/)(?:Chart|values)\.yaml$|\.md$|(?:^|\/)crds\//.test(name)
  ).filter((name) => !isTemplate(name) || search.chart.file(name)?.text.includes("define")).flatMap((name) => search.chart.file(name) ?? []).flatMap((file) => suspectsIn(file, key, value)).sort((a, b) => Number(b.literal) - Number(a.literal)).slice(0, tags.length).map((suspect, index) => ({ ...suspect, tag: tags[index] ?? "" }));
  const found = await sift(suspects, async (group) => {
    const texts = /* @__PURE__ */ new Map();
    for (const { file, point, tag } of group.toSorted((a, b) => b.point - a.point)) {
      const staged = texts.get(file.path) ?? textOf(stage.files.get(file.path) ?? Buffer.of());
      texts.set(file.path, staged.slice(0, point) + tag + staged.slice(point));
    }
    const { object } = await field.probe([], texts);
    const shows = ({ tag }) => typeof key === "number" ? spellingOf(object?.entryAt(path5)?.node)?.includes(tag) : object?.entryAt([...holder, `${key}${tag}`]);
    const shown = group.filter(shows);
    const stays = valueAt(object?.value, [...holder, key ?? ""]) !== void 0;
    if (shown.length === 1 && (typeof key === "number" || !stays)) return shown;
    if (shown.length === 0 && stays) return [];
    const changed = JSON.stringify(valueAt(object?.value, path5)) !== JSON.stringify(field.value);
    return group.length === 1 && changed ? shown : void 0;
  });
  const [only] = found.length === 1 ? found : [];
  return only && { file: only.file, offset: only.offset, guards: [] };
}
function suspectsIn(file, key, value) {
  if (!file.text.includes(typeof key === "string" ? key : value ?? "\0")) return [];
  return [...file.text.matchAll(/^([ \t]*)((?:- +)*["']?)(.*)/gm)].flatMap(
    ({ 1: indent = "", 2: lead = "", 3: rest = "", index }) => {
      const [offset, start] = [index + indent.length, index + indent.length + lead.length];
      if (typeof key !== "string") {
        const isItem = value && lead.startsWith("-") && rest.replace(/["']?\s*$/, "") === value;
        return isItem ? { file, offset, point: start + pointIn(value), literal: true } : [];
      }
      const written = rest.startsWith(key) ? /^["']?:(\s.*|)$/.exec(rest.slice(key.length))?.[1]?.trim() : void 0;
      if (written === void 0) return [];
      const literal = value !== void 0 && written.includes(value);
      const fits = literal || value === void 0 || /\{\{|^[|>]|^$/.test(written);
      return fits ? { file, offset, point: start + key.length, literal } : [];
    }
  );
}

// src/locate/field/provenance.ts
async function provenanceOf(search, sighted, hint) {
  const field = leafHolding(sighted, hint.part);
  const text = spellingOf(field.entry.node);
  const part = hint.part && text?.includes(hint.part) ? hint.part : unfitForName(field, text);
  const found = text === void 0 ? await ofCollection(search, field) : await ofScalar(search, field, text, part);
  const keyIsWrong = !part && hint.part === field.path.at(-1);
  const templateIsWrong = (hint.fault === "template" || keyIsWrong) && isLiteral(keyOrigin(field));
  const origin = lineOfPart(field, part) ?? (found.fromValues ? keyOrigin(field) : await writtenAt(search, field));
  return { ...found, origin, templateIsWrong };
}
function isOwnName({ path: path5 }) {
  return path5.join(".") === "metadata.name";
}
function unfitForName(field, text) {
  return isOwnName(field) ? text?.match(/[^a-z0-9.:-]/)?.[0] : void 0;
}
function leafHolding(field, part) {
  const leaves = part ? leavesOf(field.value, field.path) : [];
  const leaf = leaves.find(({ value }) => occurrences(String(value), part ?? "").length > 0);
  return (leaf && beside(field, leaf.path)) ?? field;
}
function lineOfPart(field, part) {
  const { object, entry } = field;
  const [start, end] = [startOf(entry.node), endOf(entry.node)];
  const [at] = part ? occurrences(object.output.text.slice(start, end), part) : [];
  const ownLine = at !== void 0 && object.output.text.slice(entry.start, start + at).includes("\n");
  return ownLine ? originAt(object.output, start + at) : void 0;
}
function ofKey(search, key, fromValues = true) {
  const place = key && valuePlace(search.layers, key);
  return { values: place ? [place] : [], fromValues: fromValues && place !== void 0 };
}
async function ofCollection(search, field) {
  if (valueOrigins(field).every(isLiteral)) return ofKey(search, void 0);
  if (!isEmpty(field.value)) return ofKey(search, await collectionKeyOf(search, field));
  return ofKey(search, (await slotFor(search, field, field.path))?.key);
}
var HAS_GAP = /^$|^[-.:/@]|[-:@=]$|\/:|<nil>/;
async function ofScalar(search, field, text, part) {
  if (valueOrigins(field).every(isLiteral)) return ofKey(search, await repeatedBy(search, field));
  const gap = HAS_GAP.test(text) && (!part || part === text) ? await blankKeyOf(search, field) : void 0;
  if (gap?.leftGap) return ofKey(search, gap.key);
  const all = await feedersOf(search, field, part);
  const feeders = rank(search, all, text, part);
  const needle = part ? { text: part, nth: 0 } : void 0;
  const values = feeders.flatMap((feeder) => valuePlace(search.layers, feeder.key, feeder.needle ?? needle) ?? []);
  if (feeders.length && (isOwnName(field) || decides(search, feeders, text, part))) return { values, fromValues: true };
  const ranged = await rangedKeyOf(search, field, text);
  const name = String(ranged?.at(-1));
  const isItsName = name === text || (part ? name.includes(part) : isOwnName(field));
  if (ranged) return ofKey(search, ranged, isItsName);
  if (feeders.length) return { values, fromValues: false };
  const [appVersion, blank] = await Promise.all([
    part && part !== text ? appVersionBehind(search, field, part) : void 0,
    // Only a further location comes of this one, which is not worth many renders.
    gap ?? blankKeyOf(search, field, part, 2)
  ]);
  const slot = ofKey(search, blank?.key, false);
  if (appVersion) return { values: [appVersion, ...slot.values], fromValues: true };
  const computed = await computedFrom(search, field, part);
  return computed ? ofKey(search, computed) : slot;
}
function rank(search, feeders, text, part) {
  const start = part ? occurrences(text, part).at(-1) ?? text.indexOf(part) : 0;
  const end = part ? start + part.length : text.length;
  const overlap = (feeder) => Math.min(end, feeder.end) - Math.max(start, feeder.start);
  const passesOn = (feeder) => feeder.relation === "template" && feeders.some((inner) => inner !== feeder && overlap(inner) >= overlap(feeder));
  const strength = ({ key }) => {
    const layer = winnerOf(search.layers, key);
    return layer ? search.layers.all.indexOf(layer) : -1;
  };
  const order = [(feeder) => -Number(passesOn(feeder) || renamesEverything(feeder.key)), strength, overlap];
  return feeders.filter((feeder) => overlap(feeder) > 0).sort((a, b) => order.map((score) => score(b) - score(a)).find(Boolean) ?? 0);
}
function decides(search, feeders, text, part) {
  if (feeders.some(({ start, end }) => end - start >= text.trim().length)) return true;
  const given = feeders.filter(({ key }) => !renamesEverything(key)).reduce((sum, { start, end }) => sum + end - start, 0);
  const { release, namespace } = search.snapshot.run;
  const rest = (part ?? text).replace(/^-{1,2}[\w.-]+=|^\w+:\/\/|\.svc\b.*/g, "");
  const own = rest.replaceAll(namespace, "").replaceAll(release, "");
  return given > 0 && given * 3 >= own.length;
}

// src/locate/field/places.ts
async function fieldPlaces(search, target) {
  const path5 = target.kind === "process" ? processField(search, target) : target.path;
  const field = await sight(search, { object: target.object, path: path5 });
  if (!field) return void 0;
  const absent = field.path.length < path5.length || target.kind === "missing" && isEmpty(field.value);
  if (absent) return missingPlaces(search, field, target);
  const provenance = await provenanceOf(search, field, target.kind === "field" ? target : {});
  const imageOnly = target.kind === "process" && path5.at(-1) === "image" && isLiteral(keyOrigin(field));
  const inList = provenance.values[0]?.key?.includes("[") === true;
  return arrange(search, field, imageOnly && !inList ? { ...provenance, templateIsWrong: true } : provenance);
}
function processField(search, { object, path: path5 }) {
  const container = valueAt(renderedAs(search, object)?.object, path5);
  const key = ["command", "args", "image"].find((name) => !isEmpty(valueAt(container, [name]) ?? null));
  return key ? [...path5, key] : path5;
}
async function missingPlaces(search, parent, target) {
  const object = renderedAs(search, target.object)?.object;
  const holders = object ? [...containersOf(object).map(({ path: path5 }) => path5), podSpecOf(object)?.path ?? []] : [];
  const holder = prefixesOf(parent.path).find(
    (path5) => holders.some((at) => startsWith(at, path5) && startsWith(path5, at))
  );
  const home = holder?.length && beside(parent, holder) || parent;
  const slot = await slotFor(search, parent, target.path);
  const mayBeValues = !slot && !valueOrigins(parent).every(isLiteral);
  const key = slot?.key ?? (mayBeValues ? await collectionKeyOf(search, parent) : void 0);
  const place = key && valuePlace(search.layers, key);
  const origin = place ? keyOrigin(home) : await writtenAt(search, home);
  const places = arrange(search, home, { origin, values: place ? [place] : [], fromValues: true });
  return [...places, ...placesOf(keyOrigin(parent))];
}
function arrange(search, { stage }, provenance) {
  const { origin, values, fromValues, templateIsWrong } = provenance;
  const [value, ...otherValues] = values.filter(({ source }) => isEditable(source));
  const [line, ...callers] = placesOf(origin);
  const dependency = dependencyPlace(search.chart, stage.template.part);
  const packed = dependency && { ...dependency, key: values[0]?.key };
  const ends = fromValues && value && !(templateIsWrong && line) ? [value, line ?? packed] : [line ?? packed, value];
  return [...ends, ...otherValues, ...callers].filter((place) => place !== void 0);
}
function fileAlone(search, template) {
  if (!template) return [];
  if (template.file.disk) return [{ source: template.file, role: "template" }];
  const dependency = dependencyPlace(search.chart, template.part);
  return dependency ? [dependency] : [];
}
function templateBehind(search, { object }) {
  const rendered = renderedAs(search, object);
  return rendered && templateOf(search.chart, rendered.template);
}

// src/locate/targets.ts
function readPlaces(search, target) {
  const { chart } = search;
  switch (target.kind) {
    case "field":
    case "missing":
    case "process":
      return fileAlone(search, templateBehind(search, target));
    case "rendered-line":
      return fileAlone(search, templateOf(chart, target.template));
    case "template": {
      const template = templateOf(chart, target.template);
      return template?.file.disk ? [namedPlace(template.file, "template", target.line)] : fileAlone(search, template);
    }
    case "values-key":
      return keyPlaces(search, target.path);
    case "chart-key":
      return [metadataPlace(chart, chart.root, target.path) ?? []].flat();
    case "file":
      return filePlaces(search, target.file, target.line);
  }
}
async function renderPlaces(search, target) {
  if ("object" in target) return await fieldPlaces(search, target) ?? [];
  const template = "template" in target && templateOf(search.chart, target.template);
  if (!template) return [];
  if (target.line === void 0) return unplacedYamlErrorPlaces(search, template);
  if (target.kind === "rendered-line") return await yamlErrorPlaces(search, template, target.line) ?? [];
  const behind = await placesBehind(search, template, target.line);
  return [...behind.filter(({ source }) => isEditable(source)), ...readPlaces(search, target)];
}
function keyPlaces({ chart, layers }, named) {
  const nested = chart.parts.find(({ scope }) => scope.at(-1) === named[0]);
  const key = nested && valueAt(layers.merged, named.slice(0, 1)) === void 0 ? [...nested.scope, ...named.slice(1)] : named;
  const global = key.indexOf("global");
  const inherited = prefixesOf(key.slice(0, Math.max(0, global))).reverse().slice(0, -1);
  const keys = [...inherited.map((scope) => [...scope, ...key.slice(global)]), ...prefixesOf(key).slice(0, -1)];
  const place = keys.map((at) => valuePlace(layers, at)).find((found) => found && isEditable(found.source));
  if (place) return [place];
  const part = chart.parts.findLast(({ scope }) => startsWith(key, scope)) ?? chart.root;
  const source = chart.file(`${part.folder}values.yaml`);
  const fallback = source?.disk ? { source, role: "value" } : dependencyPlace(chart, part);
  return fallback ? [{ ...fallback, key: keyName(key) || void 0 }] : [];
}
function filePlaces({ chart, layers }, name, line) {
  const inChart = chart.file(name) ?? templateOf(chart, name)?.file;
  const given = layers.user.files.find(
    (file) => file.name === void 0 ? path4.basename(name) === "inline-values.yaml" : file.name === name
  );
  const source = given?.source ?? inChart;
  const role = given || name.endsWith("values.yaml") ? "value" : name.includes("templates/") ? "template" : "chart";
  return source ? [namedPlace(source, role, line)] : [];
}

// src/locate/trace.ts
var DEADLINE_MS = 9e3;
var LESSER_MS = 2e3;
var MOST_LOCATIONS = 6;
async function traceFindings(findings, request) {
  const startedAt = performance.now();
  const traceable = findings.filter(({ targets, edits }) => targets.length > 0 || edits.length > 0);
  const search = traceable.length ? await openSearch(request).catch(() => void 0) : void 0;
  if (!search) return {};
  const strict = request.snapshot.run.judging.failOn === "warning";
  const mayRender = findings.some(({ severity, ignored }) => !ignored && (strict || severity === "error"));
  const traces = {};
  for (const finding of traceable) {
    const isLesser = finding.severity === "warning" || finding.causedBy !== void 0 || finding.ignored;
    const render = mayRender && !(isLesser && finding !== traceable[0] && performance.now() - startedAt > LESSER_MS);
    traces[finding.fingerprint] = await trace(search, finding, request.workspace, render).catch(() => ({
      locations: []
    }));
  }
  await search.renderer.dispose();
  return traces;
}
async function openSearch(request) {
  const signal = AbortSignal.any([request.signal, AbortSignal.timeout(DEADLINE_MS)]);
  const chart = await loadChart(request.chart);
  const layers = stackLayers(chart, readUserValues(request.values, request.helmArgs, request.workspace));
  const once = createOnce();
  const definitions = () => once(["definitions"], () => definitionsIn(chart));
  return {
    chart,
    layers,
    snapshot: request.snapshot,
    renderer: new Renderer(request, layers, signal),
    definitions,
    once
  };
}
async function trace(search, finding, workspace, mayRender) {
  const places = finding.targets.map(async (target) => {
    const rendered = mayRender ? await renderPlaces(search, target).catch(() => []) : [];
    return rendered.length ? rendered : readPlaces(search, target);
  });
  const patching = mayRender ? patchFor(search, finding, workspace).catch(() => void 0) : void 0;
  const [patch, [first = [], ...others]] = await Promise.all([patching, Promise.all(places)]);
  const ordered = [...first.slice(0, 2), ...others.flatMap((found) => found.slice(0, 2)), ...first.slice(2)];
  const locations = locationsOf(ordered, workspace).slice(0, MOST_LOCATIONS);
  return patch ? { locations, patch } : { locations };
}
export {
  traceFindings
};
