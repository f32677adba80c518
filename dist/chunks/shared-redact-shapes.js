import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/redact/escapes.ts
var SEQUENCE = /(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\x1b[()][0-Z]/g;
function withoutEscapes(text) {
  return text.replace(SEQUENCE, "");
}

// src/redact/words.ts
var COMMON = new Set(
  `true false null none nil yes no on off enabled disabled disable required require optional prefer empty unset auto
  default admin administrator root user username guest test tests testing demo example sample local localhost cluster svc
  password passwd pass secret secrets token key keys auth credentials basic bearer invalid expired missing unknown
  app application api web server client service worker backend frontend main master primary replica public private
  database data postgres postgresql mysql mariadb mongo mongodb redis rabbitmq kafka elastic elasticsearch minio grafana
  prometheus keycloak nginx http https tcp udp grpc tls ssl json yaml text file config configuration value values name
  dev development prod production stage staging debug info warn warning error fatal trace failed failure passed
  helm chart release namespace kubernetes kube system deployment container containers image port host hook install
  upgrade ready running pending waiting complete completed started created connection refused denied found timeout
  always never standard latest version status node pods jobs volume storage memory internal external
  authentication authorization certificate`.split(/\s+/)
);
function isCommon(word) {
  return COMMON.has(word.toLowerCase());
}
function wordsOf(name) {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
function isPlaceholder(value) {
  return /^(?:\{\{|\$[({]|\$[A-Z_][A-Z0-9_]*$|\$[a-z_]+$|<[a-z]+ |<[A-Za-z_-]+>$|%[a-z]$|\*+$|[|>][-+]?$|\{\}$|\[\]$)/.test(
    value
  );
}
function isAddress(value) {
  return value.includes("://") || /^\.{0,2}\/[a-z0-9_./-]*$/.test(value) || /^[a-z0-9_@-]+\.[a-z0-9_.@/-]+(?::[\w.-]+)?$/.test(value);
}
function looksGenerated(value) {
  if (value.length < 6 || /\s/.test(value) || !/[a-z]/i.test(value) || isAddress(value)) return false;
  if (/^[a-z0-9]*[-_/][a-z0-9_/-]*$/.test(value)) return value.length >= 16 && /\d{3}|\d[a-z]+\d/.test(value);
  if (/^\d+[A-Za-z]{1,3}$/.test(value)) return false;
  return /[\d!#$%&*+@^~]/.test(value) || (value.match(/[a-z][A-Z]|[A-Z]{2}[a-z]/g)?.length ?? 0) * 4 > value.length;
}

// src/redact/names.ts
var oneOf = (words) => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);
var PASSWORD = /(?:password|passwd|passphrase|token|apikey|secretkey|accesskey|privatekey)$/;
var SHORT_PASSWORD = oneOf("pass pwd pw requirepass masterauth salt pepper credential credentials creds");
var MAYBE = oneOf("passwords tokens secret secrets key keys auth authorization cookie dsn license licence pin seed");
var FORM = oneOf("value data string text plain raw b base hash hashed json pem encoded");
var KIND_OF_KEY = oneOf(`api access secret private encryption encrypt signing master license licence app account auth
  ssh client shared session fernet hmac admin root gossip unseal`);
var KIND_OF_SECRET = oneOf("client jwt session cookie signing shared api app hmac consumer csrf");
var NAMING = oneOf(`names? namespace refs? files? filename paths? dir folder mount url uri endpoint host port type
  kind class provider engine store mode method policy format prefix suffix header field length ttl timeout expiry
  enabled annotations labels selector version user username audience issuer image repository tag`);
var POINTING = oneOf("existing pull public topology label use automount");
var HINT = /pass|pw|token|secret|key|cred|auth|salt|pepper|cookie|dsn|licen|pin|seed/i;
function namesSomething(name) {
  const words = wordsOf(name);
  const last = words.at(-1) ?? "";
  if (NAMING.test(last) || words.some((word) => POINTING.test(word))) return true;
  if (last === "key") return words.some((word) => /^passwords?$/.test(word)) || words.at(-2) === "token";
  return last === "keys" && words.at(-2) === "secret";
}
function secrecyOf(name) {
  if (!HINT.test(name) || namesSomething(name)) return "no";
  const words = wordsOf(name);
  const end = words.findLastIndex((word) => !FORM.test(word));
  const [before = "", last = ""] = [words[end - 1], words[end]];
  if (name === "PWD") return "no";
  if (PASSWORD.test(last) || SHORT_PASSWORD.test(last)) return "sure";
  if (last === "key" && KIND_OF_KEY.test(before)) return "sure";
  if (last === "secret" && KIND_OF_SECRET.test(before)) return "sure";
  if (last === "cookie" && before === "erlang") return "sure";
  if (last === "key" && words.length === 1) return "no";
  return MAYBE.test(last) || words.some((word) => PASSWORD.test(word) || word === "secret") ? "maybe" : "no";
}
var SETTING = /^(?:true|false|yes|no|on|off|null|none|nil|~)?$/i;
var FILE = /^(?:\/[a-z0-9_.-]+){2,}$/;
function holdsSecret(secrecy, value) {
  if (secrecy === "no" || SETTING.test(value) || FILE.test(value) || isPlaceholder(value)) return false;
  return secrecy === "sure" || looksGenerated(value);
}

// src/redact/json.ts
var MASK = "***";
var ENUM_FIELD = /^(?:kind|plural|type|status|reason|phase|state|role|events?|command|operation|cluster|ending|result|rule|severity|blame|input|failOn|failFast|deletePolicies|\w+Policy)$/;
var ENUM_VALUE = /^[A-Za-z]+(?:-[a-z]+)*$/;
var IDENTIFIER_FIELD = /^(?:apiVersion|uid|fingerprint|causedBy)$/;
var FREE_FORM = /^(?:data|stringData|binaryData|annotations|labels)$/;
function redactJson(root, redact, isPublic) {
  const cache = /* @__PURE__ */ new Map();
  const text = (value) => {
    const result = cache.get(value) ?? redact(value);
    cache.set(value, result);
    return result;
  };
  function copy(node, field, freeForm) {
    if (typeof node === "string") {
      const structural = IDENTIFIER_FIELD.test(field) || ENUM_FIELD.test(field) && ENUM_VALUE.test(node);
      return structural && !freeForm ? node : text(node);
    }
    if (Array.isArray(node)) return node.map((item) => copy(item, field, freeForm));
    if (!node || typeof node !== "object") return node;
    const { kind, name } = node;
    return Object.fromEntries(
      Object.entries(node).map(([key, child]) => {
        if (kind === "Secret" && (key === "data" || key === "stringData") && child && typeof child === "object") {
          return [key, Object.fromEntries(Object.entries(child).map(([entry, value]) => [entry, value && MASK]))];
        }
        const label = key === "value" && typeof name === "string" ? name : field === "data" ? key : void 0;
        if (label && typeof child !== "object" && child !== void 0) {
          if (holdsSecret(secrecyOf(label), String(child)) && !isPublic(String(child))) return [key, MASK];
        }
        const inFreeForm = freeForm || FREE_FORM.test(field);
        const keepsKey = field === "traces" || !inFreeForm && /^[A-Za-z]+$/.test(key);
        return [keepsKey ? key : text(key), copy(child, key, inFreeForm)];
      })
    );
  }
  return copy(root, "", false);
}

// src/redact/shapes.ts
var TOKEN = new RegExp(
  `(?<![\\w-])(?:${[
    /eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/,
    /(?:AKIA|ASIA)[A-Z0-9]{16,}/,
    /(?:gh[pousr]|github_pat|npm|dckr_pat|hf|glsa|[sr]k_live|[sr]k_test|dop_v1)_\w{20,}/,
    /(?:glpat|glrt|gldt|pypi|sk-ant|sk-proj|xox[abeprs]|AGE-SECRET-KEY)-[\w-]{18,}/,
    /sk-[A-Za-z0-9]{32,}/,
    /AIza[\w-]{35}/,
    /(?:hvs|ya29)\.[\w-]{20,}/,
    /SG\.[\w-]{20,24}\.[\w-]{20,}/,
    // The base64 of a PEM private key's first line, as kubeconfigs and Secrets hold it.
    /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJVkFUR|FQyBQUklWQVRF|PUEVOU1NI)[A-Za-z0-9+/=]*/
  ].map(({ source }) => source).join("|")})`,
  "g"
);
var IN_CONTEXT = [
  /:\/\/[^\s/:"'<>]{0,128}:(?!\d{1,5}[/?,])([^\s"'<>]{1,256}?)@(?!sha256:)(?![^\s/"'<>,]{0,256}@)/dg,
  /:\/\/([\w-]{20,256})@/dg,
  /\w:([^\s:"'/]{1,128})@(?:tcp|unix)\(/dg,
  /\bauthorization\\?["']?[:=] ?\[?\\?["']?(?:basic|bearer|token) ([\w.~+/=-]{8,})/dgi,
  /\bBearer (?=[\w.~+/=-]{0,64}\d)([\w.~+/=-]{16,})/dg,
  /"auth\\?": ?\\?"([A-Za-z0-9+/=]{8,})/dg,
  /[?&](?:sig|signature|x-amz-signature|x-goog-signature)=([\w%+/=-]{12,})/dgi,
  /hooks\.slack\.com\/services\/([\w/]{20,})/dg
];
var VALUE = String.raw`(?:\\?"(?<double>(?:[^"\\\n]|\\[^"\n]){1,512})|'(?<single>[^'\n]{1,512})|(?<bare>[^\s"'\\,;&]{1,512}))`;
var NAME = /(?<![\w.$-])([\w.-]{2,80})(\\?["']?(?: ?=>? ?|:[ \t]{0,64})| (?<=--[\w-]{2,80} ))/g;
var VALUE_HERE = new RegExp(VALUE, "dy");
var ENV_ENTRY = /\bname: ["']?(\w{2,80})["']?(?:\r?\n[ \t]{0,64}|, )value: /g;
function valueAt(text, index) {
  VALUE_HERE.lastIndex = index;
  const { double, single, bare } = VALUE_HERE.exec(text)?.indices?.groups ?? {};
  const span = double ?? single ?? bare;
  return span && { value: text.slice(...span), span, quoted: !bare };
}
function* assignments(text) {
  if (!HINT.test(text)) return;
  for (const { 0: whole, 1: name = "", 2: separator = "", index } of text.matchAll(NAME)) {
    const secrecy = secrecyOf(name);
    const found = secrecy === "no" ? void 0 : valueAt(text, index + whole.length);
    if (!found || !/^[^=]*\w/.test(found.value) || !holdsSecret(secrecy, found.value)) continue;
    const aloneOnLine = /(?:^|\n)[ \t+-]*$/.test(text.slice(Math.max(0, index - 80), index)) && /^[ \t]*(?:$|[\r\n#])/.test(text.slice(found.span[1], found.span[1] + 80));
    const assigned = separator.includes("=") || found.quoted && separator !== " " || aloneOnLine;
    if (looksGenerated(found.value) || assigned && !isCommon(found.value)) yield found.span;
  }
  for (const { 0: whole, 1: name = "", index } of text.matchAll(ENV_ENTRY)) {
    const found = valueAt(text, index + whole.length);
    if (found && holdsSecret(secrecyOf(name), found.value)) yield found.span;
  }
}
var KEY_MARKER = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
var LONGEST_KEY = 16384;
function isKeyLine(run) {
  if (run.endsWith("=") && run.length % 4 === 0) return /[A-Z]/.test(run);
  return run.length >= 16 && (run.match(/[A-Z0-9+]/g)?.length ?? 0) * (run.length < 40 ? 3 : 4) > run.length;
}
function* privateKeys(text) {
  const markers = [...text.matchAll(KEY_MARKER)];
  for (const [position, { 0: marker, 1: side, index }] of markers.entries()) {
    const [previous, next] = [markers[position - 1], markers[position + 1]];
    const after = index + marker.length;
    if (side === "BEGIN" && next?.[1] === "END" && next.index - after < LONGEST_KEY) {
      yield [after, next.index];
      continue;
    }
    const [start, end] = side === "BEGIN" ? [after, Math.min(next?.index ?? text.length, after + LONGEST_KEY)] : [Math.max(previous?.index ?? 0, index - LONGEST_KEY), index];
    for (const { 0: run, index: at } of text.slice(start, end).matchAll(/[A-Za-z0-9+/]+=*(?=\s|\\n|$)|[A-Za-z0-9+/]+/g)) {
      if (isKeyLine(run)) yield [start + at, start + at + run.length];
    }
  }
}
function* secretShapes(text) {
  if (text.length < 5) return;
  for (const { 0: token, index } of text.matchAll(TOKEN)) yield [index, index + token.length];
  for (const pattern of IN_CONTEXT) {
    for (const match of text.matchAll(pattern)) {
      const span = match.indices?.[1];
      if (span && !isPlaceholder(text.slice(...span))) yield span;
    }
  }
  yield* assignments(text);
  if (text.includes("PRIVATE KEY")) yield* privateKeys(text);
}

export {
  withoutEscapes,
  isCommon,
  isAddress,
  looksGenerated,
  namesSomething,
  secrecyOf,
  holdsSecret,
  MASK,
  redactJson,
  KEY_MARKER,
  secretShapes
};
