import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  containersOf,
  referencesOf
} from "./shared-model-pod-spec.js";
import {
  MASK,
  holdsSecret,
  isAddress,
  isCommon,
  looksGenerated,
  namesSomething,
  redactJson,
  secrecyOf,
  secretShapes,
  withoutEscapes
} from "./shared-redact-shapes.js";
import {
  valueAt
} from "./shared-model-kube.js";

// src/redact/create.ts
import { hash } from "node:crypto";

// src/redact/forms.ts
var hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, "0");
var unicodeEscape = (character) => `\\u${hex(character, 4)}`;
var inJson = (value) => JSON.stringify(value).slice(1, -1);
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };
function escapedForms(value) {
  const json = inJson(value);
  const url = encodeURIComponent(value.toWellFormed());
  const strictUrl = url.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`);
  return /* @__PURE__ */ new Set([
    value,
    json,
    inJson(json),
    // Go, Python and PHP each escape more than JSON asks for.
    json.replace(/[<>&]/g, unicodeEscape),
    json.replace(/[^ -~]/g, unicodeEscape),
    json.replaceAll("/", "\\/"),
    url,
    encodeURI(value.toWellFormed()),
    strictUrl,
    strictUrl.replaceAll("%20", "+"),
    strictUrl.replaceAll("%2F", "/"),
    strictUrl.replace(/%../g, (code) => code.toLowerCase()),
    value.replaceAll("'", "''"),
    value.replaceAll("'", "'\\''"),
    value.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character)
  ]);
}
function base64Cores(bytes) {
  const cores = [0, 1, 2].map(
    (shift) => Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64").slice(Math.ceil(shift * 4 / 3), Math.floor((shift + bytes.length) * 4 / 3))
  );
  return new Set(cores.flatMap((core) => [core, core.replaceAll("+", "-").replaceAll("/", "_")]));
}

// src/redact/phrases.ts
var SHORTEST_PHRASE = 4;
function hashAt(text, index) {
  let hash2 = 0;
  for (let offset = 0; offset < SHORTEST_PHRASE; offset++)
    hash2 = hash2 * 131 + text.charCodeAt(index + offset) & 1073741823;
  return hash2;
}
var Phrases = class {
  #phrases = /* @__PURE__ */ new Set();
  /** By the hash of a phrase's start; longest first. */
  #lengths = /* @__PURE__ */ new Map();
  add(phrase) {
    if (phrase.length < SHORTEST_PHRASE) return;
    this.#phrases.add(phrase);
    const hash2 = hashAt(phrase, 0);
    const lengths = this.#lengths.get(hash2) ?? [];
    if (!lengths.includes(phrase.length)) {
      this.#lengths.set(
        hash2,
        [...lengths, phrase.length].sort((a, b) => b - a)
      );
    }
  }
  /** The stretches covered by phrases that `accept` takes. Those that overlap or touch are joined. */
  find(text, accept = () => true) {
    const found = [];
    if (this.#phrases.size === 0) return found;
    for (let start = 0; start + SHORTEST_PHRASE <= text.length; start++) {
      const lengths = this.#lengths.get(hashAt(text, start));
      if (!lengths) continue;
      const last = found.at(-1);
      for (const length of lengths) {
        const end = start + length;
        if (last && end <= last[1]) break;
        if (end > text.length || !this.#phrases.has(text.slice(start, end)) || !accept(start, end)) continue;
        if (last && start <= last[1]) last[1] = end;
        else found.push([start, end]);
        break;
      }
    }
    return found;
  }
};

// src/redact/known-values.ts
var FRAGMENT = 8;
var PIECE = 128;
var BASE64_PIECE = 32;
var BULKY = 16384;
var WORD_CHARACTER = /[A-Za-z0-9]/;
var BASE64_CHARACTER = /[A-Za-z0-9+/]/;
var ELLIPSIS = /\.\.\.|…/;
function addPieces(phrases, text, length, step) {
  for (let start = 0; start + length < text.length; start += step) phrases.add(text.slice(start, start + length));
  phrases.add(text.slice(-length));
}
function standsAlone(text, start, end) {
  const afterEscape = /(?:\\[nrt]|%[0-9A-F]{2})$/.test(text.slice(Math.max(0, start - 3), start));
  return (afterEscape || !WORD_CHARACTER.test(text.charAt(start - 1))) && !WORD_CHARACTER.test(text.charAt(end));
}
var KnownValues = class {
  #names;
  /** Values that could be part of an innocent word. */
  #words = new Phrases();
  #wholes = new Phrases();
  #fragments = new Phrases();
  #encoded = new Phrases();
  constructor(names) {
    this.#names = names;
  }
  /**
   * `sure`: it is a credential, and not just something kept in a Secret, as user names and ports are.
   * Returns whether it is so distinctive that it can be hidden wherever it occurs.
   */
  add(value, sure) {
    this.addBytes(Buffer.from(value));
    if (sure && value.length >= 12 && looksGenerated(value)) this.#names.withhold(value);
    return this.#addText(value, sure);
  }
  #addText(value, sure) {
    if (isCommon(value) || /^[\d.]{0,5}$|^\*+$/.test(value)) return false;
    if (value.length < FRAGMENT || /^(?:[A-Za-z][a-z]{0,11}|\d{0,11})$/.test(value)) {
      if (sure || value.length >= FRAGMENT || looksGenerated(value)) {
        for (const form of escapedForms(value)) this.#words.add(form);
      }
      return false;
    }
    const opaque = !isAddress(value) && !/\n|^[{[<]["{\s?]/.test(value) && (sure || value.split(/\s/, 5).length < 5);
    for (const form of value.length > BULKY ? [value, inJson(value)] : escapedForms(value)) {
      addPieces(this.#wholes, form, PIECE, PIECE);
      if (opaque && form.length <= PIECE) addPieces(this.#fragments, form, FRAGMENT, 1);
    }
    if (opaque && value.length > PIECE) addPieces(this.#encoded, value, BASE64_PIECE, BASE64_PIECE);
    return opaque && (looksGenerated(value) || sure && !/^[a-z-]+$/.test(value));
  }
  /** One line of a value that is itself known, and whose encodings therefore are. */
  addLine(line) {
    if (/^[A-Za-z0-9+/]{40,}=*$/.test(line)) addPieces(this.#encoded, line, BASE64_PIECE / 2, BASE64_PIECE / 2);
    else if (line.length < BASE64_PIECE) this.#addText(line, false);
    else for (const form of [line, inJson(line)]) addPieces(this.#wholes, form, PIECE, PIECE);
  }
  addBytes(bytes) {
    if (bytes.length < SHORTEST_PHRASE) return;
    if (bytes.length < 7) {
      for (const ending of ["", "\n"]) this.#words.add(Buffer.concat([bytes, Buffer.from(ending)]).toString("base64"));
    }
    for (const core of base64Cores(bytes)) {
      if (core.length > PIECE) addPieces(this.#encoded, core, BASE64_PIECE, bytes.length > BULKY ? 1024 : BASE64_PIECE);
      const finely = core.length > PIECE ? core.slice(-2 * BASE64_PIECE) : core;
      if (finely.length >= FRAGMENT - 1) addPieces(this.#encoded, finely, FRAGMENT, FRAGMENT / 2);
    }
  }
  find(text) {
    const names = this.#names;
    return [
      ...this.#words.find(text, (start, end) => standsAlone(text, start, end) && !names.has(text.slice(start, end))),
      ...this.#wholes.find(text, (start, end) => !names.has(text.slice(start, end))),
      ...this.#fragments.find(text).filter(([start, end]) => this.#tells(text, start, end)),
      ...this.#findEncoded(text)
    ];
  }
  /** Passwords are often made of words, and those words also occur by themselves. */
  #tells(text, start, end) {
    const piece = text.slice(start, end);
    if (this.#names.has(piece) || this.#names.explain(piece)) return false;
    const besideCut = ELLIPSIS.test(text.slice(Math.max(0, start - 3), start)) || ELLIPSIS.test(text.slice(end, end + 3));
    return besideCut || !/^[-_. ]?[A-Za-z][a-z]{0,10}[-_. ]?$/.test(piece);
  }
  /** The characters on either side hold some bits of the value too, so the whole run of base64 goes. */
  #findEncoded(text) {
    let reached = 0;
    return this.#encoded.find(text).map(([from, to]) => {
      let [start, end] = [from, Math.max(to, reached)];
      while (start > reached && BASE64_CHARACTER.test(text.charAt(start - 1))) start--;
      while (BASE64_CHARACTER.test(text.charAt(end))) end++;
      reached = end;
      while (end < reached + 2 && text.charAt(end) === "=") end++;
      return [start, end];
    });
  }
};

// src/redact/public-names.ts
var LONGEST_NAME = 253;
var MOST_WORDS = 12;
var PublicNames = class {
  #names = /* @__PURE__ */ new Set();
  /** Each word of each name, and each run of words. */
  #parts = /* @__PURE__ */ new Set();
  #withheld = /* @__PURE__ */ new Set();
  /** A password stays one even if a chart puts it into a name by mistake. */
  withhold(password) {
    this.#withheld.add(password);
  }
  /** False if it was there already. */
  add(name) {
    if (this.#names.has(name)) return false;
    this.#names.add(name);
    const words = [...name.matchAll(/[A-Za-z0-9]+/g)].slice(0, MOST_WORDS);
    for (const [position, first] of words.entries()) {
      for (const last of words.slice(position)) this.#parts.add(name.slice(first.index, last.index + last[0].length));
    }
    return true;
  }
  /**
   * One of the names, an address in the cluster such as `shop-db.prod.svc:5432`, or whole words of a name: a mask in
   * the middle of a name would give away what it hides.
   */
  has(text) {
    if (this.#withheld.has(text)) return false;
    if (this.#names.has(text) || this.#parts.has(text)) return true;
    const [first = "", ...rest] = text.slice(0, LONGEST_NAME * 2).replace(/^[a-z]+:\/\//, "").split(/[.:/]/);
    return this.#names.has(first) && rest.every((part) => this.#names.has(part) || isCommon(part) || /^\d{0,5}$/.test(part));
  }
  /** Whether a piece of a secret says nothing but common words and words of the names, as `-postgres-p` does. */
  explain(piece) {
    const words = piece.split(/[-_.:/ ]+/);
    const known = (word) => isCommon(word) || this.#parts.has(word);
    const atEdge = (index) => index === 0 || index === words.length - 1;
    return words.some(known) && words.every((word, index) => known(word) || atEdge(index) && word.length <= 2);
  }
};

// src/redact/sources.ts
var DEEPEST = 40;
var SETTING_LINE = /^(?:- |export )?["']?([\w.-]{1,80})["']?[ \t]{0,8}[:=][ \t]{0,8}(.*)$/;
function unquoted(text) {
  return /^(["'])(.*)\1[,;]?$/.exec(text)?.[2] ?? text;
}
function parsedJson(text) {
  try {
    return /^[{[]/.test(text) ? JSON.parse(text) : void 0;
  } catch {
    return void 0;
  }
}
function percentDecoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
function base64Decoded(text) {
  if (text.length < 8 || text.length % 4 !== 0 || !/^[A-Za-z0-9+/]+={0,2}$/.test(text)) return void 0;
  const decoded = Buffer.from(text, "base64").toString();
  return /^[ -~\r\n\t]+$/.test(decoded) ? decoded : void 0;
}
function* embedded(text) {
  for (const span of secretShapes(text)) {
    const value = text.slice(...span).trim();
    const lines = value.split(/\r?\n|\\n/);
    if (lines.length > 1) for (const line of lines) yield { line: line.trim() };
    else for (const form of [value, percentDecoded(value)]) yield { value: form, sure: true };
  }
}
function* linesOf(text) {
  for (const line of text.split(/[\r\n]+/).map((line2) => line2.trim())) {
    if (line.startsWith("-----")) continue;
    const [, name, setting] = SETTING_LINE.exec(line) ?? [];
    if (name === void 0 || !setting?.replaceAll("=", "")) {
      if (/\w{4}/.test(line) && !line.endsWith(":")) yield { line };
      continue;
    }
    const value = unquoted(setting);
    if (holdsSecret(secrecyOf(name), value)) yield { value, sure: true };
    else if (value.length >= 8 && !isCommon(value)) yield { line };
  }
}
function* withParts(text, sure, depth = 0) {
  const value = text.trim();
  yield { value, sure };
  if (value !== text) yield { bytes: Buffer.from(text) };
  if (depth > DEEPEST) return;
  yield* embedded(value);
  const decoded = base64Decoded(value);
  if (decoded) {
    yield* withParts(decoded, sure, depth + 1);
    const password = /^[^\s:]+:(?!\/\/)(.+)$/.exec(decoded)?.[1];
    if (password) yield { value: password, sure };
  }
  yield* inValues(parsedJson(value), "maybe", depth + 1);
  if (/[\r\n]/.test(value)) yield* linesOf(value);
  for (const word of value.split(value.includes("://") ? /[\s"'<>:=,;@&?/]+/ : /[\s"'<>:=,;]+/)) {
    if (word.length < 12 || !/\d/.test(word) || !looksGenerated(word)) continue;
    yield word.length >= 60 || value.length > 4096 ? { line: word } : { value: word, sure: false };
  }
}
function* inValues(node, secrecy = "no", depth = 0, seen = /* @__PURE__ */ new Map()) {
  if (typeof node === "string" || typeof node === "number" || typeof node === "bigint") {
    const text = String(node);
    const secret = holdsSecret(secrecy, text.trim()) || secrecy === "maybe" && base64Decoded(text) !== void 0;
    yield* secret ? withParts(text, secrecy === "sure", depth) : embedded(text);
    return;
  }
  if (!node || typeof node !== "object" || depth > DEEPEST || seen.get(node)?.includes(secrecy)) return;
  seen.set(node, [...seen.get(node) ?? [], secrecy]);
  if (Array.isArray(node)) {
    for (const [index, item] of node.entries()) {
      const flag = /^--([\w-]+)$/.exec(String(node[index - 1]))?.[1];
      yield* inValues(item, flag && !String(item).startsWith("-") ? secrecyOf(flag) : secrecy, depth + 1, seen);
    }
    return;
  }
  const { name } = node;
  for (const [key, child] of Object.entries(node)) {
    const own = secrecyOf(key === "value" && typeof name === "string" ? name : key);
    const inherits = own === "no" && secrecy !== "no" && key !== "key" && !namesSomething(key);
    yield* inValues(child, inherits ? key === "value" ? secrecy : "maybe" : own, depth + 1, seen);
  }
}
function entriesOf(object, field) {
  const map = valueAt(object, [field]);
  return Object.entries(map && typeof map === "object" ? map : {}).map(([key, value]) => [key, String(value ?? "")]);
}
function* inObject(object) {
  if (object.kind !== "Secret") {
    yield* inValues(object.kind === "ConfigMap" ? valueAt(object, ["data"]) : object.spec);
    return;
  }
  if (valueAt(object, ["type"]) === "helm.sh/release.v1") return;
  for (const [key, text] of entriesOf(object, "stringData")) yield* withParts(text, secrecyOf(key) === "sure");
  for (const [key, encoded] of entriesOf(object, "data")) {
    const sure = secrecyOf(key) === "sure";
    const bytes = Buffer.from(encoded, "base64");
    const text = bytes.toString();
    yield { bytes };
    if (!text.includes("\uFFFD")) yield* withParts(text, sure);
    if (text.includes("\uFFFD") || bytes.toString("base64") !== encoded) yield* withParts(encoded, sure);
  }
}

// src/redact/create.ts
var MOST_PASSES = 8;
function masked(text, spans) {
  let result = "";
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (end <= done) continue;
    const hidden = text.slice(Math.max(start, done), end).replace(/\S[^\r\n]*/g, MASK);
    const continues = done > 0 && start <= done && hidden.startsWith(MASK);
    result += continues ? hidden.slice(MASK.length) : text.slice(done, Math.max(start, done)) + hidden;
    done = end;
  }
  return result + text.slice(done);
}
function namesIn(object) {
  if (object.kind === "Secret")
    return [...entriesOf(object, "data"), ...entriesOf(object, "stringData")].map(([key]) => key);
  const images = containersOf(object).map(({ container }) => container.image ?? "");
  return referencesOf(object).flatMap(({ name, keys }) => [name, ...keys.map(({ key }) => key)]).filter((name) => /^[a-z0-9.-]+$|^[A-Za-z_.-]+$/.test(name)).concat(images);
}
function createRedactor({ onSecret } = {}) {
  const names = new PublicNames();
  const known = new KnownValues(names);
  const learnt = /* @__PURE__ */ new Set();
  let revision = 0;
  function learn(all) {
    for (const found of all) {
      const key = "bytes" in found ? `bytes ${hash("sha256", found.bytes)}` : hash("sha256", JSON.stringify(found));
      if (learnt.has(key)) continue;
      learnt.add(key);
      revision++;
      if ("bytes" in found) known.addBytes(found.bytes);
      else if ("line" in found) known.addLine(found.line);
      else if (known.add(found.value, found.sure) && !names.has(found.value)) onSecret?.(found.value);
    }
  }
  function allow(more) {
    for (const name of more) if (typeof name === "string" && names.add(name)) revision++;
  }
  function hide(original) {
    let current = original;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const before = current;
      const shaped = [...secretShapes(before)].filter((span) => !names.has(before.slice(...span)));
      current = masked(before, shaped.concat(known.find(before)));
      if (current === before) break;
    }
    return current;
  }
  function text(original) {
    const hidden = hide(original);
    const bare = withoutEscapes(original);
    if (bare === original) return hidden;
    const bareHidden = hide(bare);
    return bareHidden === bare ? hidden : bareHidden;
  }
  return {
    add: (value) => learn(withParts(value, true)),
    learnObject(object) {
      allow(namesIn(object));
      learn(inObject(object));
    },
    learnValues: (values) => learn(inValues(values)),
    allow,
    text,
    json: (value) => redactJson(value, text, (name) => names.has(name)),
    get revision() {
      return revision;
    }
  };
}

export {
  createRedactor
};
