import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  chainOf,
  endOf,
  lex,
  loadChart,
  merge,
  readUserValues,
  stackLayers,
  startsWith,
  stringOf,
  textOf,
  wordsOf
} from "./shared-locate-template-reads.js";
import "./shared-semver-functions-satisfies.js";
import "./shared-helm-values.js";
import "./shared-semver-functions-gte.js";
import "./shared-locate-chart-files.js";
import "./shared-plan-yaml.js";
import "./shared-ignore-index.js";
import "./shared-plan-text.js";
import "./shared-yaml-dist-index.js";
import {
  isMapping,
  valueAt
} from "./shared-model-kube.js";
import "./shared-runtime.js";

// src/locate/template/usage.ts
function usageOf(texts) {
  const usage = { paths: [], bound: [], whole: [], names: /* @__PURE__ */ new Set() };
  for (const text of texts) {
    const actions = lex(text).filter(
      (token) => token.type === "action" && !token.body.startsWith("/*")
    );
    const words = actions.map(({ body }) => wordsOf(body));
    for (const [index, own] of words.entries()) {
      for (const [at, word] of own.entries()) {
        const constant = stringOf(word);
        if (constant !== void 0) for (const name of [constant, ...constant.split(/\W+/)]) usage.names.add(name);
        const start = chainOf(word);
        if (!start) continue;
        const { steps, use } = follow(own, at);
        const chain = { ...start, steps: [...start.steps, ...steps] };
        if (chain.rooted) usage.paths.push(chain.steps);
        else for (const step of chain.steps) usage.names.add(step);
        const handedOn = use === "whole" || use === "named" && isHandedOn(actions, words, index);
        usage[handedOn ? "whole" : "bound"].push(chain);
      }
    }
  }
  return usage;
}
function follow(words, at) {
  const texts = words.map(({ text }) => text);
  const steps = [];
  let [first, last] = [at, at];
  if (/^(?:index|get|hasKey)$/.test(texts[at - 1] ?? "")) {
    first--;
    for (let key = stringOf(words[last + 1]); key !== void 0; key = stringOf(words[++last + 1])) steps.push(key);
    if (!/^[)|]?$/.test(texts[last + 1] ?? "")) return { steps, use: "whole" };
  }
  while (texts[first - 1] === "(" && texts[last + 1] === ")") {
    const next = words[last + 2];
    const further = next?.start === (words[last + 1]?.start ?? 0) + 1 ? chainOf(next) : void 0;
    steps.push(...further?.steps ?? []);
    first--;
    last += further ? 2 : 1;
  }
  const keyword = texts[0] === "else" ? texts[1] : texts[0];
  if (keyword === "if" && !texts.some((text) => /^(?:include|tpl|:=)$/.test(text))) return { steps, use: "tested" };
  const named = keyword !== "range" && /^(?:with|:?=)$/.test(texts[first - 1] ?? "") && last === texts.length - 1;
  return { steps, use: named ? "named" : "whole" };
}
function isHandedOn(actions, words, index) {
  const own = words[index] ?? [];
  const variable = own.find(({ text }) => /^\$\w+$/.test(text))?.text;
  const isWith = own.some(({ text }) => text === "with");
  let depth = 1;
  for (let next = index + 1; next < actions.length && (variable || depth > 0); next++) {
    const inside = isWith && depth > 0;
    const later = words[next] ?? [];
    const isBare = ({ text }) => text === variable || inside && text === ".";
    if (later.some((word, at) => isBare(word) && follow(later, at).use !== "tested")) return true;
    if (depth > 0) depth += Number(actions[next]?.role === "open") - Number(actions[next]?.role === "end");
  }
  return false;
}
function mayRead({ paths, bound, whole, names }, key) {
  const parents = key.slice(0, -1);
  const reaches = ({ steps, rooted }) => rooted ? startsWith(parents, steps) : parents.includes(steps.at(-1) ?? "");
  return paths.some((path) => startsWith(path, key)) || whole.some(reaches) || names.has(key.at(-1) ?? "") && bound.some(reaches);
}

// src/locate/unread-values.ts
async function findUnreadValues(prepared, values) {
  if (prepared.failure || values.files.length === 0 && !values.inline && values.set.length === 0) return [];
  try {
    const chart = await loadChart(prepared);
    const layers = stackLayers(chart, readUserValues(values, [], "."));
    const defaults = layers.all.filter(({ user }) => !user).reduce((tree, { value }) => merge(tree, value), {});
    const unknown = unknownKeys(layers.user.merged, defaults, []).filter(({ path }) => !isReserved(chart, layers, path));
    if (unknown.length === 0) return [];
    const usage = usageOf([...textsOf(chart), ...layers.leaves.map(({ value }) => String(value))]);
    return unknown.filter(({ path }) => !isRead(chart, usage, path));
  } catch {
    return [];
  }
}
function unknownKeys(given, defaults, path) {
  const siblings = isMapping(defaults) ? Object.keys(defaults) : [];
  if (!isMapping(given) || siblings.length === 0) return [];
  return Object.entries(given).flatMap(([key, value]) => {
    if (siblings.includes(key)) return unknownKeys(value, valueAt(defaults, [key]), [...path, key]);
    return value === null ? [] : { path: [...path, key], siblings };
  });
}
function isReserved({ parts }, layers, path) {
  const anchored = layers.user.layers.some(({ source, entryAt }) => {
    const entry = entryAt(path);
    return entry && /(?:^|[\s[{,])&\S/.test(source.text.slice(entry.start, endOf(entry.node)));
  });
  const isHelms = (part) => [["tags"], ...part.dependencies.flatMap(keysOfDependency)].some((key) => {
    const whole = [...part.scope, ...key];
    return startsWith(whole, path) || key[0] === "tags" && startsWith(path, whole);
  });
  return anchored || path.includes("global") || parts.some(isHelms);
}
function keysOfDependency({ name, alias, condition }) {
  const conditions = typeof condition === "string" ? condition.split(",") : [];
  return [[String(alias || name)], ...conditions.map((key) => key.trim().split("."))];
}
function textsOf({ files }) {
  return [...files].flatMap(([name, bytes]) => !name.endsWith(".md") && bytes.includes("{{") ? textOf(bytes) : []);
}
function isRead(chart, usage, path) {
  return chart.parts.filter(({ scope }) => startsWith(path, scope)).some((part) => {
    const key = path.slice(part.scope.length);
    return mayRead(usage, key) || inSchema(chart, part, key);
  });
}
function inSchema(chart, { folder }, key) {
  return chart.file(`${folder}values.schema.json`)?.text.includes(JSON.stringify(key.at(-1))) === true;
}
export {
  findUnreadValues
};
