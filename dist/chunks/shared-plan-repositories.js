import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readChartSource
} from "./shared-plan-chart-source.js";
import {
  existingFile,
  isUrl,
  itemsOf,
  linesOf,
  namesOf,
  parseBoolean,
  quoted,
  readBoolean,
  readChoice,
  readDuration,
  readLine,
  resolvePath,
  statOf
} from "./shared-plan-paths.js";
import {
  didYouMean,
  nearMiss
} from "./shared-model-near-miss.js";
import {
  parseValues
} from "./shared-plan-yaml.js";
import {
  split
} from "./shared-shlex-shlex.js";
import {
  decodeText,
  isUtf16,
  readText
} from "./shared-plan-text.js";
import {
  isMapping
} from "./shared-model-kube.js";
import {
  messageOf
} from "./shared-model-problem.js";

// src/plan/values.ts
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";

// src/plan/secrets.ts
function learnUrls(text, redactor) {
  for (const [, user = "", password] of text.matchAll(/:\/\/([^\s:/@]{0,256})(?::([^\s/]{1,4096}))?@/g)) {
    const secret = password ?? (user.length >= 16 ? user : "");
    if (secret === "") continue;
    redactor.add(secret);
    redactor.add(decoded(secret));
  }
}
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
function learnAssignment(key, value, redactor) {
  const path = key.split(/(?<!\\)\./).map((part) => part.replace(/\[\d+\]/g, "").replaceAll("\\", ""));
  redactor.learnValues(path.slice(-32).reduceRight((inner, part) => ({ [part]: inner }), value));
}
function learnAssignments(assignments, redactor) {
  const items = /* @__PURE__ */ new Map();
  for (const assignment of assignments) {
    const [key, value] = splitAssignment(assignment) ?? [];
    if (key === void 0 || value === void 0) continue;
    learnAssignment(key, value, redactor);
    const [, item, field] = /^(.*\])\.(name|value)$/.exec(key) ?? [];
    if (item && field) items.set(item, { ...items.get(item), [field]: value });
  }
  for (const [item, fields] of items) learnAssignment(item, [fields], redactor);
}
function splitAssignment(text) {
  const at = text.indexOf("=");
  return at > 0 ? [text.slice(0, at), text.slice(at + 1)] : void 0;
}

// src/plan/values.ts
function readValues(settings, reading) {
  const { values, set, "values-files": files } = settings;
  const inline = values && readInline(values, reading);
  return {
    files: files ? fileNames(files).flatMap((name) => readValuesFile(files, name, reading) ?? []) : [],
    ...inline && { inline },
    ...inline && values.alignedWith && { inlineFile: values.alignedWith },
    set: set ? readSet(set, reading) : []
  };
}
function fileNames(setting) {
  const isWhole = (item) => isUrl(item) || statOf(resolvePath(setting.base, item));
  return itemsOf(setting).flatMap((item) => isWhole(item) ? [item] : item.split(",").map((name) => name.trim()));
}
function readValuesFile(setting, written, reading) {
  if (isUrl(written)) return written;
  const path = existingFile(setting, written, reading);
  return path && reading.once(`values ${path}`, () => learnFile(path, setting, written, reading));
}
function learnFile(path, setting, written, reading) {
  if (!statOf(path)?.isFile()) {
    return reading.refuse(setting, `${quoted(written)} is a pipe or device, and values are read more than once.`);
  }
  try {
    const bytes = readFileSync(path);
    if (!isUtf16(bytes) && !isUtf8(bytes)) reading.refuse(setting, `${quoted(written)} is not UTF-8. Save it as UTF-8.`);
    learnYaml(decodeText(bytes), reading);
    return path;
  } catch (error) {
    return reading.refuse(setting, `${quoted(written)} cannot be read: ${messageOf(error)}`);
  }
}
function learnYaml(text, reading) {
  const parsed = parseValues(text);
  for (const document of parsed.documents) reading.redactor.learnValues(document);
  if (parsed.fault) {
    for (const [, key = "", value = ""] of text.matchAll(/^[ \t-]*(\w[\w.-]*):[ \t]*["']?([^\s"'].*)$/gm)) {
      learnAssignment(key, value.trim().replace(/["']$/, ""), reading.redactor);
    }
  }
  return parsed;
}
function readInline(setting, reading) {
  const { documents, fault } = learnYaml(setting.text, reading);
  if (fault) return reading.refuse(setting, `line ${fault.line} is not valid YAML: ${fault.reason}.`);
  if (documents.length > 1)
    return reading.refuse(setting, "has several YAML documents, and Helm 3 reads only the first.");
  const [document = null] = documents;
  if (document === null) return void 0;
  if (isMapping(document)) return setting.text;
  const meant = /^\S+\.(ya?ml|json)\s*$/m.test(setting.text) ? "Files go in `values-files`." : "`key=value` goes in `set`.";
  return reading.refuse(setting, `must be a YAML mapping, such as "replicaCount: 2". ${meant}`);
}
function readSet(setting, reading) {
  const lines = linesOf(setting).flatMap((line, index) => {
    const [written = "", value = ""] = splitAssignment(line) ?? [];
    const key = written.trim();
    if (/^[^\s,]+$/.test(key)) return [`${key}=${key === written ? value : value.trimStart()}`];
    const fix = "Write one key=value a line, without --set. A value of several lines goes in `values`.";
    return reading.refuse(setting, `item ${index + 1} is not key=value.`, { fix }) ?? [];
  });
  learnAssignments(lines, reading.redactor);
  for (const line of lines.filter((line2) => /,[\w.-]+=/.test(line2))) {
    reading.notes.add(
      `${setting.label}: the value of ${line.split("=", 1)[0]} is taken whole, commas and all. Write one key a line.`
    );
  }
  return lines;
}

// src/plan/release.ts
import { basename } from "node:path";

// src/plan/flags.ts
function readWords(setting, reading) {
  if (!setting) return [];
  try {
    if (setting.items) return setting.items.flatMap((item) => item.startsWith("-") ? split(item) : [item]);
    return split(
      linesOf(setting).map(withoutComment).join("\n").replace(/\\\n|\s\\$/g, " ")
    );
  } catch {
    reading.refuse(setting, "a quote is never closed, or a backslash has nothing after it.");
    return [];
  }
}
function withoutComment(line) {
  for (const { 0: token, index } of line.matchAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|\s#/g)) {
    if (/^\s#$/.test(token)) return line.slice(0, index);
  }
  return line;
}
function flagsOf(words, takesValue3) {
  const flags = [];
  const rest = words.toReversed();
  for (let word = rest.pop(); word !== void 0; word = rest.pop()) {
    const [, name = "", value] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? /^(-[^-])(?:=?(.+))?$/s.exec(word) ?? [];
    const next = rest.at(-1);
    if (name === "") flags.push({ name, value: word });
    else if (value === void 0 && next !== void 0 && takesValue3(name, next))
      flags.push({ name, value: rest.pop() });
    else flags.push({ name, value });
  }
  return flags;
}
function learnPasswords(words, reading) {
  const isSecret = (name) => /^(-p|--password|--kube-token)$/.test(name);
  for (const { name, value } of flagsOf(words, isSecret)) if (value && isSecret(name)) reading.redactor.add(value);
}

// src/plan/helm-flags.ts
var takesValue = true;
var retargets = {
  takesValue,
  refused: "would send Helm to another cluster, or as another user, than the one being watched. Put it in `kubeconfig`"
};
var unnamed = "would hide the name of the release. Use `release`";
function each(names, flag) {
  return names.split(/\s+/).map((name) => [name, flag]);
}
var HELM_FLAGS = new Map([
  ...each("-n --namespace", { takesValue, refused: "would move the release out of sight. Use `namespace`" }),
  ...each("--kubeconfig", { takesValue, refused: "would change the cluster for Helm alone. Use `kubeconfig`" }),
  ...each("--kube-context", { takesValue, refused: "would change the cluster for Helm alone. Use `kube-context`" }),
  ...each(
    "--kube-apiserver --kube-token --kube-as-user --kube-as-group --kube-ca-file --kube-tls-server-name",
    retargets
  ),
  ...each("--kube-insecure-skip-tls-verify", { refused: retargets.refused }),
  ...each("--dry-run --hide-secret -h --help", { refused: "would install nothing, and leave nothing to verify" }),
  ...each("-g --generate-name", { refused: unnamed }),
  ...each("--name-template", { takesValue, refused: unnamed }),
  ...each("--password-stdin", { refused: "has no input to read. Use --password" }),
  ...each("--atomic --rollback-on-failure", { means: "rollback" }),
  ...each("--wait", { means: "wait" }),
  ...each("--timeout", { takesValue, means: "timeout" }),
  ...each("--version", { takesValue, means: "version" }),
  ...each("--repo", { takesValue, means: "repo" }),
  ...each("-i --install --create-namespace --wait-for-jobs --dependency-update --replace --debug", { dropped: true }),
  ...each("-o --output --color --colour", { takesValue, dropped: true }),
  ...each("--post-renderer --ca-file --cert-file --key-file --keyring", { takesValue, takesPath: true }),
  ...each(
    `-f --values --set --set-string --set-json --set-file --set-literal -l --labels --description --history-max
    --post-renderer-args --server-side --username --password
    --burst-limit --qps --registry-config --repository-cache --repository-config --content-cache`,
    { takesValue }
  ),
  ...each(
    `--cleanup-on-fail --devel --disable-openapi-validation --enable-dns --force --force-conflicts --force-replace
    --hide-notes --insecure-skip-tls-verify --no-hooks --pass-credentials --plain-http --render-subchart-notes
    --reset-then-reuse-values --reset-values --reuse-values --skip-crds --skip-schema-validation --take-ownership
    --verify`,
    {}
  )
]);

// src/plan/helm-args.ts
var WAIT_STRATEGIES = ["watcher", "legacy"];
var SPLIT_ON_COMMAS = ["--set", "--set-string"];
var LARGEST_SECRET_FILE = 1 << 20;
function readHelmArgs(setting, reading) {
  if (!setting) return { args: [], files: [], implied: {} };
  const words = readWords(setting, reading);
  learnPasswords(words, reading);
  const flags = flagsOf(words, takesValue2);
  learnAssignments(flags.flatMap(assignmentsOf), reading.redactor);
  const args = [];
  const files = [];
  const implied = {};
  for (const [index, flag] of flags.entries()) {
    const { name, value } = flag;
    const known = HELM_FLAGS.get(name);
    const refusal = refusalOf(flag, flags[index - 1]);
    if (refusal) reading.refuse(setting, refusal);
    else if (known?.means) {
      implied[known.means] = { ...setting, items: void 0, label: `${setting.label} ${name}`, text: meaningOf(flag) };
      if (name === "--wait" && WAIT_STRATEGIES.includes(value ?? "")) args.push(`${name}=${value}`);
    } else if (name === "-f" || name === "--values") {
      files.push(...(value ?? "").split(",").flatMap((file) => readValuesFile(setting, file, reading) ?? []));
    } else if (name === "--set-file") args.push(name, readSetFile(setting, value ?? "", reading));
    else if (name === "--set-json") args.push(name, learnJson(value ?? "", reading));
    else if (known?.takesPath) args.push(name, pathOrName(setting.base, flag));
    else if (!known?.dropped && name !== "--dry-run") args.push(...wordsOf(flag));
  }
  return { args, files, implied };
}
function takesValue2(name, next) {
  if (name === "--wait") return [...WAIT_STRATEGIES, "hookOnly"].includes(next);
  const known = HELM_FLAGS.get(name);
  return known && name !== "--server-side" ? known.takesValue === true : !next.startsWith("-");
}
function refusalOf({ name, value }, previous) {
  const known = HELM_FLAGS.get(name);
  if (name === "") {
    const place = previous?.name ? `the word after ${previous.name}${previous.value ? " and its value" : ""}` : "the first word";
    return previous?.name === "" ? void 0 : `${place} belongs to no flag. Quote a value that has spaces.`;
  }
  if (name === "--dry-run" && (value === "none" || value === "false")) return void 0;
  if (known?.refused) return `${name} ${known.refused}.`;
  if (known?.takesValue && value === void 0 && name !== "--server-side") return `${name} needs a value.`;
  if (SPLIT_ON_COMMAS.includes(name) && !isAssignmentList(value ?? ""))
    return `${name} takes key=value, and splits on commas. Write a value's comma as \\, inside quotes, or use \`set\`.`;
  if (name === "-i" && value !== void 0) return "write -i apart from the flags that follow it.";
  if (known) return void 0;
  const near = nearMiss(name, HELM_FLAGS.keys());
  const isSlip = near !== void 0 && Math.abs(near.length - name.length) <= 2;
  if (isSlip) return `Helm has no flag ${name}. Did you mean ${near}?`;
  return name.startsWith("--") ? void 0 : `Helm has no flag ${name}. Long flags take two dashes.`;
}
function isAssignmentList(text) {
  const bare = text.replace(/\\./gs, "_").replace(/=\{[^}]*(?:\}|$)/g, "=");
  return bare === "" || bare.replace(/,$/, "").split(",").every((piece) => piece.includes("="));
}
function meaningOf({ name, value = "true" }) {
  if (name !== "--wait" || parseBoolean(value) !== void 0) return value;
  if (value === "hookOnly") return "false";
  return WAIT_STRATEGIES.includes(value) ? "true" : value;
}
function pathOrName(base, { name, value = "" }) {
  return value === "" || name === "--post-renderer" && !value.includes("/") ? value : resolvePath(base, value);
}
function wordsOf({ name, value }) {
  if (value === void 0) return name === "--server-side" ? [`${name}=true`] : [name];
  return HELM_FLAGS.get(name)?.takesValue ? [name, value] : [`${name}=${value}`];
}
function assignmentsOf({ name, value = "" }) {
  if (name === "--set-literal") return [value];
  if (!SPLIT_ON_COMMAS.includes(name)) return [];
  let key = "";
  return value.split(/(?<!\\),/).flatMap((piece) => {
    const assignment = splitAssignment(piece);
    key = assignment?.[0] ?? key;
    const text = assignment?.[1] ?? piece;
    return [text, text.replace(/^\{|\}$/g, "")].map((form) => `${key}=${form.replace(/\\(.)/g, "$1")}`);
  });
}
function learnJson(text, reading) {
  const [key, json] = text.trimStart().startsWith("{") ? ["values", text] : splitAssignment(text) ?? ["", ""];
  try {
    learnAssignment(key, JSON.parse(json), reading.redactor);
  } catch {
    learnAssignment(key, json, reading.redactor);
  }
  return text;
}
function readSetFile(setting, text, reading) {
  const pieces = text.split(/(?<!\\),/).map((piece) => {
    const [key, written] = splitAssignment(piece) ?? [];
    if (!key || !written) return reading.refuse(setting, "--set-file takes key=path.");
    if (isUrl(written)) return piece;
    const path = existingFile(setting, written.replaceAll("\\,", ","), reading);
    if (!path) return void 0;
    const stat = statOf(path);
    if (stat?.isFile() && stat.size <= LARGEST_SECRET_FILE)
      learnAssignment(key, readText(path).trim(), reading.redactor);
    return `${key}=${path.replace(/[\\,]/g, "\\$&")}`;
  });
  return pieces.join(",");
}

// src/plan/judging.ts
var DEFAULT_TIMEOUT_MS = 3e5;
async function readJudging(settings, reading) {
  const timeoutMs = readDuration(settings.timeout, reading) ?? DEFAULT_TIMEOUT_MS;
  if (settings.timeout && timeoutMs < 1e3) reading.refuse(settings.timeout, "must be at least one second.");
  const failFast = readChoice("fail-fast", settings, reading);
  return {
    timeoutMs,
    stabilityMs: readDuration(settings.stability, reading) ?? 0,
    failFast: failFast === "auto" ? failFast : failFast === "true",
    wait: readBoolean(settings.wait, reading) ?? true,
    test: readBoolean(settings.test, reading) ?? true,
    failOn: readChoice("fail-on", settings, reading) ?? "error",
    ignore: settings.ignore ? await readIgnore(settings.ignore, reading) : []
  };
}
async function readIgnore(setting, reading) {
  const { RULES } = await import("./diagnose-registry.js");
  const ids = RULES.map(({ id }) => id);
  return namesOf(setting).flatMap((line) => {
    const [written = "", resource, ...rest] = line.split(/\s+/);
    const rule = written.toLowerCase();
    if (!ids.includes(rule))
      return reading.refuse(setting, `there is no rule ${quoted(rule)}.${didYouMean(rule, ids)}`) ?? [];
    if (resource === void 0) return [{ rule }];
    if (rest.length === 0 && /^[A-Za-z][^/]*\/[^/]+$/.test(resource)) return [{ rule, resource }];
    return reading.refuse(setting, `${quoted(line)} is not "rule" or "rule Kind/name".`) ?? [];
  });
}

// src/plan/release.ts
var DNS_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
var RELEASE_NAME = { pattern: new RegExp(`^${DNS_LABEL}(\\.${DNS_LABEL})*$`), longest: 53, marks: '"-" and "."' };
var NAMESPACE_NAME = { pattern: new RegExp(`^${DNS_LABEL}$`), longest: 63, marks: '"-"' };
async function readRelease(layers, reading, found) {
  const flagged = layers.findLastIndex((layer) => "helm-args" in layer);
  const { args, files, implied } = readHelmArgs(layers[flagged]?.["helm-args"], reading);
  const settings = Object.assign({}, ...layers.toSpliced(Math.max(flagged, 0), 0, implied));
  const chart = found ?? readChartSource(settings, reading);
  const release = readName(settings.release, RELEASE_NAME, reading);
  const namespace = readName(settings.namespace, NAMESPACE_NAME, reading);
  const values = readValues(settings, reading);
  const install = readBoolean(settings.install, reading) ?? true;
  const rollback = readBoolean(settings.rollback, reading) ?? false;
  const askedRollback = rollback && settings.rollback !== implied.rollback && settings.rollback;
  for (const setting of install ? [] : [askedRollback, settings["upgrade-from"]]) {
    if (setting) reading.refuse(setting, "cannot be used with `install: false`, which changes nothing.");
  }
  const upgradeFrom = settings["upgrade-from"] && chart && await (await import("./plan-baseline.js")).readBaseline(chart, settings, reading);
  return {
    id: release ?? (chart ? nameOf(chart) : ""),
    ...chart && { chart },
    ...release && { release },
    ...namespace && { namespace },
    values: { ...values, files: [...values.files, ...files] },
    helmArgs: args,
    dependencyArgs: [],
    install,
    rollback: rollback && install,
    judging: await readJudging(settings, reading),
    needs: [],
    ...upgradeFrom && { upgradeFrom },
    disposable: false
  };
}
function readName(setting, rule, reading) {
  const name = readLine(setting, reading);
  if (!setting || !name) return void 0;
  if (name.length > rule.longest) {
    reading.refuse(setting, `${quoted(name)} has ${name.length} characters, and the most is ${rule.longest}.`);
  } else if (!rule.pattern.test(name)) {
    const allowed = `lower-case letters, digits and ${rule.marks}, with a letter or digit at each end`;
    reading.refuse(setting, `${quoted(name)} is not a valid name: it takes ${allowed}.`);
  }
  return name;
}
function nameOf(chart) {
  if (chart.type === "folder") return basename(chart.path);
  const file = basename((chart.type === "remote" ? chart.reference : chart.path).replace(/\?.*/, ""));
  return file.replace(/[:@].*/, "").replace(/(-v?\d+\.\d+\.\d+.*)?\.(tgz|tar\.gz)$/, "");
}

// src/plan/repositories.ts
function readRepositories(setting, reading) {
  if (!setting) return;
  for (const [index, line] of linesOf(setting).entries()) {
    const [, name, rest = ""] = /^([^\s=/]+)(?:\s*=\s*|\s+)(.*)$/s.exec(line) ?? [];
    const [url = "", ...args] = readWords({ ...setting, items: void 0, text: rest }, reading);
    if (name && isUrl(url)) addRepository({ name, url, args }, reading);
    else reading.refuse(setting, `item ${index + 1} is not name=url, as in "stable=https://example.com/charts".`);
  }
}
function addRepository(repository, reading) {
  learnUrls(repository.url, reading.redactor);
  learnPasswords(repository.args, reading);
  if (!reading.repositories.has(repository.name)) reading.repositories.set(repository.name, repository);
}

export {
  readWords,
  learnUrls,
  learnAssignments,
  splitAssignment,
  readValues,
  readValuesFile,
  readHelmArgs,
  readRelease,
  readRepositories,
  addRepository
};
