import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LIMITS,
  MOST_RELEASES,
  inOrder,
  originIn,
  readPlanFile,
  refuseUnusedChart
} from "./shared-plan-plan-file.js";
import {
  addRepository,
  learnAssignments,
  readHelmArgs,
  readRelease,
  readValues,
  readWords
} from "./shared-plan-repositories.js";
import {
  isChartFolder
} from "./shared-plan-chart-source.js";
import {
  isUrl,
  namesIn,
  quoted,
  readLine,
  refuseAbsent,
  resolvePath,
  statOf
} from "./shared-plan-paths.js";
import "./shared-model-near-miss.js";
import {
  parseValues
} from "./shared-plan-yaml.js";
import "./shared-shlex-shlex.js";
import "./shared-plan-inputs.js";
import {
  array,
  boolean,
  getDotPath,
  isValiError,
  looseObject,
  nullish,
  number,
  object,
  optional,
  parse,
  pipe,
  string,
  transform,
  union,
  unknown
} from "./shared-valibot-dist-index.js";
import {
  readText
} from "./shared-plan-text.js";
import {
  lastWords,
  runCommand
} from "./shared-system-command.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  isMapping
} from "./shared-model-kube.js";
import {
  allOnPath
} from "./shared-system-search-path.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/plan/releases.ts
import { basename, join as join2 } from "node:path";

// src/plan/helmfile/releases.ts
import { resolve as resolve3 } from "node:path";

// src/plan/helmfile/choose.ts
function choose({ states, rendered, listed, lookedUp }, reading) {
  const chosen = states.flatMap(
    (state, stateIndex) => state.releases.flatMap((written, index) => {
      const { name, installed, condition } = written;
      const namespace = written.namespace || state.namespace;
      const alike = listed.filter((entry2) => entry2.name === name && (entry2.namespace || state.namespace) === namespace);
      const entry = alike.find((entry2) => entry2.enabled && entry2.installed);
      const origin = originOf(name, state, reading);
      if (installed === false)
        reading.notes.add(`${origin.label} has \`installed: false\`: it is neither installed nor removed.`);
      else if (alike.length > 0 && !entry)
        reading.notes.add(`${origin.label} is left out by its condition, ${condition}.`);
      if (installed === false || !entry) return [];
      return {
        release: { ...written, namespace, chart: entry.chart, version: entry.version || written.version },
        rendered: rendered[stateIndex]?.releases[index] ?? written,
        lookedUp: lookedUp.get(`${namespace}_${name}`) ?? lookedUp.get(`_${name}`),
        folder: state.folder,
        state,
        origin
      };
    })
  );
  const namesakes = Map.groupBy(chosen, ({ release }) => release.name);
  return chosen.map((one) => {
    const { name, namespace } = one.release;
    return { ...one, id: namespace && namesakes.get(name)?.length !== 1 ? `${namespace}/${name}` : name };
  });
}
function originOf(name, { path }, reading) {
  const names = reading.once(`names ${path}`, () => {
    const lines = statOf(path) ? readText(path).split("\n") : [];
    return lines.map((line) => /^[\s{-]*name:\s*["']?([\w.-]+)/.exec(line)?.[1]);
  });
  const index = names.indexOf(name);
  return originIn(path, reading, index >= 0 && index === names.lastIndexOf(name) ? index + 1 : void 0, name);
}
function needsOf({ release, state, origin }, chosen, isKnown, reading) {
  const earlier = chosen.slice(
    0,
    chosen.findIndex((one) => one.state === state)
  );
  const inReach = [...earlier, ...chosen.filter((one) => one.state === state)];
  const needed = earlier.filter((one) => one.state === earlier.at(-1)?.state).map(({ id }) => id);
  for (const need of release.needs) {
    const [name = "", namespace = ""] = need.split("/").reverse();
    const namesakes = inReach.filter((one) => one.release.name === name);
    const found = namesakes.length === 1 ? namesakes[0] : namesakes.find((one) => one.release.namespace === namespace);
    if (found || !isKnown(name)) needed.push(found?.id ?? name);
    else
      reading.notes.add(
        `${origin.label} needs ${need}, which is not installed before it, so it does not wait for that.`
      );
  }
  return new Map(needed.map((id) => [id, { ...origin, label: `${origin.label}: needs` }]));
}

// src/plan/helmfile/options.ts
import { resolve } from "node:path";
var RELEASE_FLAGS = {
  verify: "--verify",
  keyring: "--keyring",
  enableDNS: "--enable-dns",
  devel: "--devel",
  force: "--force",
  forceConflicts: "--force-conflicts",
  atomic: "--atomic",
  rollbackOnFailure: "--rollback-on-failure",
  cleanupOnFail: "--cleanup-on-fail",
  historyMax: "--history-max",
  reuseValues: "--reuse-values",
  skipCRDs: "--skip-crds",
  skipSchemaValidation: "--skip-schema-validation",
  disableOpenAPIValidation: "--disable-openapi-validation",
  takeOwnership: "--take-ownership",
  plainHttp: "--plain-http",
  insecureSkipTLSVerify: "--insecure-skip-tls-verify",
  postRenderer: "--post-renderer",
  postRendererArgs: "--post-renderer-args",
  description: "--description"
};
var REPOSITORY_FLAGS = {
  username: "--username",
  password: "--password",
  caFile: "--ca-file",
  certFile: "--cert-file",
  keyFile: "--key-file",
  passCredentials: "--pass-credentials",
  plainHttp: "--plain-http"
};
var ACCOUNTED_FOR = `name namespace chart version needs values secrets set setString wait timeout installed
  condition args syncArgs kubeContext labels inherit valuesTemplate setTemplate setStringTemplate verifyTemplate
  waitTemplate installedTemplate missingFileHandler missingFileHandlerConfig filepath helmBinary kustomizeBinary
  environments bases helmfiles templates commonLabels renderedvalues lockFilePath defaultInherit helmDefaults
  repositories releases path folder chartPath hooks waitForJobs waitRetries createNamespace skipDeps skipRefresh
  diffArgs suppressDiff disableValidation disableValidationOnInstall disableAutoDetectedKubeVersionForDiff apiVersions
  kubeVersion deleteWait deleteTimeout cascade hideNotes unitTests`;
function flagsFor(options, table) {
  return Object.entries(table).flatMap(([key, flag]) => {
    const given = [options[key]].flat().filter(isSet);
    return given.flatMap((value) => value === true ? [flag] : [flag, String(value)]);
  });
}
function isSet(value) {
  if (Array.isArray(value)) return value.length > 0;
  return isMapping(value) ? Object.keys(value).length > 0 : Boolean(value);
}
function unheeded(options, of) {
  const known = new Set(
    of === "releases" ? [...ACCOUNTED_FOR.split(/\s+/), ...Object.keys(RELEASE_FLAGS)] : ["name", "url", "oci", "skipTLSVerify", ...Object.keys(REPOSITORY_FLAGS)]
  );
  const events = [options.hooks].flat().flatMap((hook) => isMapping(hook) ? hook.events : []);
  const hooks = [...new Set(events)].filter((event) => event && event !== "prepare" && event !== "cleanup");
  return [
    ...Object.keys(options).filter((key) => !known.has(key) && isSet(options[key])),
    ...hooks.map((event) => `${event} hooks`)
  ];
}
function isPlain({ value }) {
  return value !== "" && !/^\{|\\/.test(value);
}
function helmArgsOf(release, state) {
  const escaped = (value) => value.replace(/[{},]/g, "\\$&");
  const assign = (flag, { name, value, file, values }) => {
    if (value === "" && file !== "") return ["--set-file", `${name}=${file}`];
    if (value === "" && values.length > 0) return [flag, `${name}={${values.map(escaped).join(",")}}`];
    return value === "" ? [] : [flag, `${name}=${escaped(value)}`];
  };
  const { args, syncArgs } = state.helmDefaults;
  return [
    ...args,
    ...syncArgs,
    ...flagsFor({ ...state.helmDefaults, ...release }, RELEASE_FLAGS),
    ...release.set.filter((assignment) => !isPlain(assignment)).flatMap((assignment) => assign("--set", assignment)),
    ...release.setString.flatMap((assignment) => assign("--set-string", assignment))
  ];
}
function repositoryOf(written, state, env) {
  const { name, url, oci, skipTLSVerify } = written;
  const prefix = name.toUpperCase().replaceAll("-", "_");
  const username = written.username || env[`${prefix}_USERNAME`];
  const password = written.password || env[`${prefix}_PASSWORD`];
  const files = ["caFile", "certFile", "keyFile"].map((key) => [
    key,
    written[key] && resolve(state.folder, String(written[key]))
  ]);
  const options = {
    ...written,
    ...Object.fromEntries(files),
    username: password && username,
    password: username && password
  };
  const insecure = skipTLSVerify ? [oci ? "--insecure" : "--insecure-skip-tls-verify"] : [];
  return {
    name,
    url: oci ? `oci://${url.replace(/^oci:\/\//, "")}` : url,
    args: [...flagsFor(options, REPOSITORY_FLAGS), ...insecure]
  };
}

// src/plan/helmfile/output.ts
import { realpathSync } from "node:fs";
import { dirname } from "node:path";
var import_yaml = __toESM(require_dist(), 1);
var text = optional(pipe(union([string(), number(), boolean()]), transform(String)), "");
var list = (item) => nullish(array(item), []);
var Assignment = object({ name: text, value: text, file: text, values: list(text) });
var Release = looseObject({
  name: text,
  namespace: text,
  chart: text,
  version: text,
  kubeContext: text,
  needs: list(text),
  values: list(unknown()),
  secrets: list(unknown()),
  set: list(Assignment),
  setString: list(Assignment)
});
var Repository = looseObject({ name: text, url: text, username: text, password: text });
var Document = looseObject({
  namespace: text,
  helmfiles: list(looseObject({ selectors: list(text) })),
  helmDefaults: nullish(looseObject({ args: list(text), syncArgs: list(text) }), {}),
  repositories: list(Repository),
  releases: list(Release)
});
var Listed = object({
  name: text,
  namespace: text,
  chart: text,
  version: text,
  enabled: boolean(),
  installed: boolean()
});
function parseYaml(text2) {
  return (0, import_yaml.parse)(text2, { prettyErrors: false, logLevel: "error", uniqueKeys: false });
}
function statesOf(output, cwd) {
  const parts = output.split(/^---\n# {2}Source: (.*)\n/m).slice(1);
  return parts.flatMap((source, index) => {
    if (index % 2 === 1) return [];
    const path = statOf(source) ? source : source.replace(realpathSync(cwd), "");
    return { ...parse(Document, parseYaml(parts[index + 1] ?? "") ?? {}), path, folder: dirname(path) };
  });
}
function listedOf(output) {
  return parse(list(Listed), JSON.parse(output || "[]"));
}
function isReference(text2) {
  return /ref\+\w+:\/\//.test(text2);
}

// src/plan/helmfile/resolve.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
async function resolveHelmfile(path, args, reading) {
  const [binary] = allOnPath("helmfile", reading.env);
  if (!binary) {
    const fix = "Install it in an earlier step, from https://github.com/helmfile/helmfile/releases.";
    return reading.refuse(originIn(path, reading), "is a helmfile, and there is no `helmfile` on PATH to resolve it.", {
      fix
    });
  }
  const inTurn = statOf(path)?.isDirectory() ? ["--sequential-helmfiles"] : [];
  const flags = ["--file", relative(reading.workspace, path) || ".", "--no-color", ...inTurn, ...args];
  const ask = async (...command) => {
    const options = { env: reading.env, cwd: reading.workspace, signal: reading.signal };
    const result = await runCommand(binary, [...flags, ...command], options);
    if (result.code !== 0) throw new ProblemError({ message: lastWords({ ...result, stdout: "" }) });
    return result.stdout;
  };
  try {
    return await resolveWith(ask, reading.workspace);
  } catch (error) {
    if (error instanceof ProblemError) {
      const origin = originIn(path, reading, lineOf(error.message, path));
      return reading.refuse(origin, "helmfile could not resolve it.", { detail: error.message });
    }
    const detail = isValiError(error) ? `Unexpected ${getDotPath(error.issues[0])}` : messageOf(error).split(":", 1)[0];
    return reading.refuse(originIn(path, reading), "helmfile's answer could not be read.", { detail });
  }
}
async function resolveWith(ask, cwd) {
  const listed = listedOf(await ask("list", "--output", "json", "--skip-charts"));
  let build = ["build"];
  const built = await ask(...build).catch(() => {
    build = ["--chart", "unused/unused", "build"];
    return ask(...build);
  });
  const states = statesOf(built, cwd);
  const hasValues = states.some(
    ({ releases }) => releases.some(({ values, secrets }) => values.length + secrets.length > 0)
  );
  const rendered = hasValues ? statesOf(await ask(...build, "--embed-values"), cwd) : states;
  const isIncomplete = rendered.some(
    ({ releases }) => releases.some(({ values }) => isReference(JSON.stringify(values)))
  );
  return { states, rendered, listed, lookedUp: isIncomplete ? await lookUp(ask) : /* @__PURE__ */ new Map() };
}
async function lookUp(ask) {
  const folder = mkdtempSync(join(tmpdir(), "helm-verify-values-"));
  try {
    const template = join(folder, "{{ .Release.Namespace }}_{{ .Release.Name }}");
    await ask("write-values", "--skip-deps", "--output-file-template", template);
    return new Map(namesIn(folder).map((name) => [name, parseYaml(readText(join(folder, name)))]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
function lineOf(words, path) {
  const isPlain2 = statOf(path)?.isFile() && !/\{\{|^---|^(helmfiles|bases|environments):/m.test(readText(path));
  const [, line] = /failed to read helmfile.*?\bline (\d+):/s.exec(words) ?? [];
  return isPlain2 && line ? Number(line) : void 0;
}

// src/plan/helmfile/values.ts
var import_yaml2 = __toESM(require_dist(), 1);
import { globSync } from "node:fs";
import { resolve as resolve2 } from "node:path";
import { isDeepStrictEqual } from "node:util";
function valuesOf({ release, rendered, lookedUp, folder }, added, reading) {
  const written = release.values.flatMap((entry) => typeof entry === "string" ? filesOf(entry, folder) : [entry]);
  const isPaired = written.length === rendered.values.length;
  const layers = rendered.values.map((values, index) => layerOf(isPaired ? written[index] : void 0, values, reading));
  for (const secrets of rendered.secrets) {
    learnStrings(secrets, reading);
    layers.push({ values: isMapping(secrets) ? secrets : {} });
  }
  for (const file of added.files) layers.push({ file, values: isUrl(file) ? {} : mappingOf(readText(file)) });
  layers.push({ values: mappingOf(added.inline ?? "") });
  const wanted = withSecrets(layers.map(({ values }) => values).reduce(merge, {}), lookedUp, reading);
  const own = layers.filter(({ file }) => file);
  const fromFiles = own.map(({ values }) => values).reduce(merge, {});
  const rest = difference(wanted, fromFiles);
  const files = own.flatMap(({ file }) => file ?? []);
  const isReached = isDeepStrictEqual(merge(fromFiles, rest), wanted);
  return isReached ? { files, inline: yamlOf(rest) } : { files: files.filter(isUrl), inline: yamlOf(wanted) };
}
function mappingOf(text2) {
  const [document] = parseValues(text2).documents;
  return isMapping(document) ? document : {};
}
function filesOf(entry, folder) {
  if (isUrl(entry) || entry.includes("::")) return [entry];
  const path = resolve2(folder, entry);
  return statOf(path) ? [path] : globSync(entry, { cwd: folder }).map((file) => resolve2(folder, file)).sort();
}
function layerOf(written, rendered, reading) {
  const values = isMapping(rendered) ? rendered : {};
  const isPlainFile = typeof written === "string" && !written.endsWith(".gotmpl") && statOf(written)?.isFile();
  const source = isPlainFile ? mappingOf(readText(written)) : written;
  const hasReferences = learnReferences(source, values, reading);
  return isPlainFile && !hasReferences ? { file: written, values: isMapping(source) ? source : {} } : { values };
}
function learnReferences(written, rendered, reading) {
  if (typeof written === "string" && isReference(written)) {
    learnStrings(rendered, reading);
    return true;
  }
  if (typeof written !== "object" || written === null) return false;
  const inner = Object.entries(written).map(([key, value]) => learnReferences(value, Object(rendered)[key], reading));
  return inner.includes(true);
}
function withSecrets(values, lookedUp, reading) {
  const replace = (value, found) => {
    if (Array.isArray(value)) return value.map((item, index) => replace(item, Object(found)[index]));
    if (isMapping(value)) return withSecrets(value, found, reading);
    return learnReferences(value, found, reading) ? found ?? value : value;
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, replace(value, Object(lookedUp)[key])]));
}
function learnStrings(value, reading) {
  if (typeof value === "string") reading.redactor.add(value);
  else if (typeof value === "object" && value !== null)
    for (const inner of Object.values(value)) learnStrings(inner, reading);
}
function merge(under, over) {
  const merged = Object.entries(over).map(([key, value]) => {
    const below = under[key];
    return [key, isMapping(value) && isMapping(below) ? merge(below, value) : value];
  });
  return { ...under, ...Object.fromEntries(merged) };
}
function difference(wanted, given) {
  const changed = Object.entries(wanted).flatMap(([key, value]) => {
    const present = given[key];
    if (isDeepStrictEqual(value, present)) return [];
    return [[key, isMapping(value) && isMapping(present) ? difference(value, present) : value]];
  });
  return Object.fromEntries(changed);
}
function yamlOf(values) {
  return (0, import_yaml2.stringify)(values, { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false });
}

// src/plan/helmfile/releases.ts
async function readHelmfile(path, inputs, cluster, reading) {
  if (inputs.chart) refuseUnusedChart(inputs.chart, reading);
  const args = readWords(inputs["helmfile-args"], reading);
  learnAssignments(
    args.flatMap((arg) => arg.replace(/^--[\w-]+=/, "").split(",")),
    reading.redactor
  );
  const resolved = await resolveHelmfile(path, args, reading);
  if (!resolved) return [];
  for (const state of resolved.states) readState(state, reading);
  const chosen = choose(resolved, reading);
  const origin = originIn(path, reading);
  if (chosen.length === 0) reading.notes.add(`${origin.label} has no release to install.`);
  if (chosen.length > MOST_RELEASES) {
    return reading.refuse(origin, `has ${chosen.length} releases, and the limit is ${MOST_RELEASES}.`) ?? [];
  }
  checkContexts(chosen, cluster, origin, reading);
  const selects = args.some((arg) => /^(-l|--selector)/.test(arg)) || resolved.states.some(({ helmfiles }) => helmfiles.some(({ selectors }) => selectors.length > 0));
  const isKnown = (name) => selects || resolved.listed.some((entry) => entry.name === name);
  const declared = [];
  for (const one of chosen) {
    declared.push({
      run: await runOf(one, inputs, reading),
      origin: one.origin,
      needs: needsOf(one, chosen, isKnown, reading)
    });
  }
  return declared;
}
function readState(state, reading) {
  const { label } = originIn(state.path, reading);
  noteUnheeded(label, unheeded(state, "releases"), reading);
  noteUnheeded(`${label}: helmDefaults`, unheeded(state.helmDefaults, "releases"), reading);
  for (const written of state.repositories) {
    const subject = `${label}: repository ${written.name}`;
    const isUnresolved = isReference(`${written.username} ${written.password}`);
    if (isUnresolved) reading.notes.add(`${subject}: a ref+ login is not resolved. Give it in \`repositories\`.`);
    addRepository(
      repositoryOf(isUnresolved ? { ...written, username: "", password: "" } : written, state, reading.env),
      reading
    );
    noteUnheeded(subject, unheeded(written, "repository"), reading);
  }
}
function noteUnheeded(subject, keys, reading) {
  if (keys.length > 0) reading.notes.add(`${subject}: not carried out: ${keys.join(", ")}.`);
}
function checkContexts(chosen, cluster, origin, reading) {
  const contexts = [...new Set(chosen.map(({ release }) => release.kubeContext).filter(Boolean))];
  if (contexts.length === 0) return;
  const named = `kubeContext ${contexts.map(quoted).join(" and ")}`;
  if (cluster.type === "existing" && contexts.length > 1) {
    reading.refuse(origin, `has ${named}, and one step uses one cluster.`, {
      fix: "Choose releases with --selector in `helmfile-args`."
    });
  } else if (cluster.type === "existing" && !cluster.context) {
    reading.refuse(origin, `has ${named}, and a helmfile does not choose the cluster here.`, {
      fix: "Set `kube-context`."
    });
  } else if (cluster.type === "kind" || cluster.context !== contexts[0]) {
    reading.notes.add(`${origin.label}: not carried out: ${named}. Every release goes to this step's cluster.`);
  }
}
async function runOf(chosen, inputs, reading) {
  const { id, release, state, origin, folder: base } = chosen;
  const setting = (key, given) => {
    if (given.length === 0) return void 0;
    const label = `${origin.label}: ${key}`;
    return {
      ...origin,
      label,
      base,
      ...Array.isArray(given) ? { items: given, text: given.join("\n") } : { text: given }
    };
  };
  const flags = readHelmArgs(inputs["helm-args"], reading);
  const added = readValues(inputs, reading);
  const { files, inline } = valuesOf(chosen, { ...added, files: [...added.files, ...flags.files] }, reading);
  const args = helmArgsOf(release, state);
  const assignments = release.set.filter(isPlain).map(({ name, value }) => `${name}=${value}`);
  if ([...assignments, ...args].some(isReference))
    reading.refuse(origin, "helmfile does not tell what a ref+ in `set` stands for. Move it to `values`.");
  noteUnheeded(origin.label, unheeded(release, "releases"), reading);
  const options = { ...state.helmDefaults, ...release };
  const waits = options.atomic === true || options.wait === true ? true : release.wait;
  const own = {
    ...sourceOf(release, base, setting, reading),
    release: setting("name", release.name),
    namespace: setting("namespace", release.namespace) ?? inputs.namespace,
    "values-files": setting("values", files),
    values: inline.trim() === "{}" ? void 0 : setting("values", inline),
    set: setting("set", [...assignments, ...added.set]),
    "helm-args": setting("flags", args),
    ...options.timeout ? { timeout: setting("timeout", String(options.timeout)) } : {},
    ...waits === void 0 ? {} : { wait: setting("wait", String(waits)) }
  };
  const run = await readRelease([{ wait: setting("wait", "false") }, flags.implied, inputs, own], reading);
  if (run.chart?.type === "folder" && !isChartFolder(run.chart.path)) {
    reading.refuse(
      origin,
      `${quoted(release.chart)} has no Chart.yaml. Plain manifests and kustomizations go in \`manifests\`.`
    );
  }
  return { ...run, id, helmArgs: [...run.helmArgs, ...flags.args] };
}
function sourceOf({ chart, version }, base, setting, reading) {
  const [alias = "", ...rest] = chart.split("/");
  const url = reading.repositories.get(alias)?.url;
  const reference = url?.startsWith("oci://") ? [url.replace(/\/$/, ""), ...rest].join("/") : chart;
  const named = setting("chart", reference);
  if (named && /^\w+::/.test(chart)) {
    reading.refuse(
      named,
      "a chart that helmfile fetches with go-getter cannot be installed. Check it out, and give its path."
    );
  }
  const isLocal = isChartFolder(resolve3(base, reference)) || reference.endsWith(".tgz");
  return { chart: named, repo: void 0, version: isLocal ? void 0 : setting("version", version) };
}

// src/plan/releases.ts
var NAMES_IN_A_FOLDER = ["helm-verify.yaml", "helm-verify.yml", "helmfile.yaml", "helmfile.yaml.gotmpl", "helmfile.d"];
async function readReleases(plan, inputs, cluster, reading) {
  if (inputs.release) reading.refuse(inputs.release, "cannot be used with `plan`, whose releases have their own names.");
  const path = findPlan(plan, reading);
  if (!path) return [];
  const isHelmfile = inputs["helmfile-args"] || looksLikeHelmfile(path);
  return inOrder(
    await (isHelmfile ? readHelmfile(path, inputs, cluster, reading) : readPlanFile(path, inputs, reading)),
    reading
  );
}
function findPlan(plan, reading) {
  if (/^releases:/m.test(plan.text)) return reading.refuse(plan, "takes the path of a file, not its text.");
  const written = readLine(plan, reading);
  if (!written) return void 0;
  const path = resolvePath(plan.base, written);
  const stat = statOf(path);
  if (!stat) return refuseAbsent(plan, written, reading);
  if (!stat.isDirectory() || path.endsWith(".d")) return path;
  const found = NAMES_IN_A_FOLDER.map((name) => join2(path, name)).find(statOf);
  return found ?? reading.refuse(plan, `${quoted(written)} is a folder with neither a helm-verify.yaml nor a helmfile.`);
}
function looksLikeHelmfile(path) {
  if (basename(path).includes("helm-verify")) return false;
  if (/helmfile|\.gotmpl$|\.d$/i.test(basename(path)) || /helmfile\.d[/\\][^/\\]+$/.test(path)) return true;
  const stat = statOf(path);
  if (!stat?.isFile() || stat.size > LIMITS.bytes) return false;
  return /^(helmDefaults|helmfiles|environments|bases|templates|commonLabels):/m.test(readText(path));
}
export {
  readReleases
};
