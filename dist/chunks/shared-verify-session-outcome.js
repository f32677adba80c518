import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MANIFEST_FILES,
  parseManifest,
  readManifest,
  subchartsOf
} from "./shared-helm-prepare-manifest.js";
import {
  releaseNameOf
} from "./shared-verify-session-jobs.js";
import {
  runHelm
} from "./shared-helm-run.js";
import {
  require_ignore
} from "./shared-ignore-index.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  ProblemError
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/helm/prepare.ts
import { mkdtemp as mkdtemp3, readdir as readdir2 } from "node:fs/promises";
import { basename as basename2, join as join4, relative, sep as sep2 } from "node:path";

// src/helm/prepare/command.ts
var PrepareError = class extends Error {
  outcome;
  constructor(outcome) {
    super(outcome.stderr.trim());
    this.outcome = outcome;
  }
};
var MOST_MINUTES = 10;
async function runStep({ helm, redactor, signal, onSpawn }, args, options = {}) {
  const { env, ...rest } = options;
  const limit = AbortSignal.timeout(MOST_MINUTES * 6e4);
  const result = await runHelm({ ...helm, env: { ...helm.env, ...env } }, args, {
    ...rest,
    onSpawn,
    signal: AbortSignal.any([signal, limit])
  });
  signal.throwIfAborted();
  if (result.code === 0) return result.stdout;
  throw new PrepareError({
    ...result,
    command: "prepare",
    stdout: redactor.text(result.stdout),
    stderr: limit.aborted ? `Error: helm ${args[0]} did not end within ${MOST_MINUTES} minutes` : redactor.text(result.stderr),
    interrupted: false,
    networkFailure: false,
    superseded: false
  });
}
function splitFlags(args, flags) {
  const picked = [];
  const rest = [];
  let awaitsValue = false;
  for (const arg of args) {
    const [name = ""] = arg.split("=", 1);
    const valued = flags.valued?.includes(name) ?? false;
    if (awaitsValue) picked.push(`${picked.pop()}=${arg}`);
    else if (valued || flags.bare?.includes(name)) picked.push(arg);
    else rest.push(arg);
    awaitsValue = !awaitsValue && valued && arg === name;
  }
  return { picked, rest };
}

// src/helm/prepare/contents.ts
var import_ignore = __toESM(require_ignore(), 1);
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
async function readFolder(folder) {
  const rules = await readFile(join(folder, ".helmignore"), "utf8").catch(() => "");
  const ignored = (0, import_ignore.default)({ ignorecase: false, allowRelativePaths: true }).add(["/charts/", rules]);
  async function filesUnder(prefix) {
    const entries = await readdir(join(folder, prefix), { withFileTypes: true }).catch(() => []);
    const found = entries.map(async (entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return ignored.ignores(`${path}/`) ? [] : filesUnder(`${path}/`);
      if (ignored.ignores(path)) return [];
      const target = await stat(join(folder, path)).catch(() => void 0);
      return target?.isFile() ? [{ path, bytes: target.size }] : [];
    });
    return (await Promise.all(found)).flat();
  }
  const [manifest, files] = await Promise.all([readManifest(folder), filesUnder("")]);
  return { manifest, files };
}
async function readArchive(file) {
  const { list } = await import("./tar-dist-esm-index-min.js");
  const files = [];
  const manifests = [];
  await list({
    file,
    async onEntry(entry) {
      const path = entry.path.replace(/^(?:\.\/)?[^/]*\//, "");
      if (entry.type !== "File" || path.startsWith("charts/")) return;
      files.push({ path, bytes: entry.size });
      if (MANIFEST_FILES.includes(path)) manifests.push(await entry.text());
    }
  }).catch(() => void 0);
  return { manifest: parseManifest(manifests), files };
}

// src/helm/prepare/dependencies.ts
import { existsSync } from "node:fs";
import { cp, mkdtemp as mkdtemp2 } from "node:fs/promises";
import { basename, isAbsolute, join as join3, parse as parse2, resolve, sep } from "node:path";

// src/helm/prepare/repositories.ts
var import_yaml = __toESM(require_dist(), 1);
import { createHash } from "node:crypto";
import { copyFile, mkdtemp, readFile as readFile2, writeFile } from "node:fs/promises";
import { join as join2 } from "node:path";
var Repositories = class {
  #preparer;
  #given;
  #scratch;
  #workspace;
  #indexed = /* @__PURE__ */ new Map();
  #logins = /* @__PURE__ */ new Map();
  #own;
  #registryConfig;
  constructor(preparer, given, folders) {
    this.#preparer = preparer;
    this.#given = given;
    this.#scratch = folders.scratch;
    this.#workspace = folders.workspace;
  }
  /** `locations` are as a dependency writes them: a URL, `oci://…`, `@name` or `alias:name`. */
  async open(locations) {
    const distinct = [...new Set(locations)];
    const [found, logins] = await Promise.all([
      Promise.all(distinct.filter((location) => !isRegistry(location)).map((location) => this.#find(location))),
      this.#logIn(distinct.filter(isRegistry))
    ]);
    const entries = [...new Set(found.filter((entry) => entry !== void 0))];
    return { env: { ...await this.#list(entries), ...logins }, names: entries.map(({ name }) => name) };
  }
  /** Undefined for a name that nobody has defined, which Helm explains well enough. */
  async #find(location) {
    const alias = /^(?:@|alias:)(.+)/.exec(location)?.[1];
    const matches = ({ name, url }) => alias ? name === alias : trimSlash(url) === trimSlash(location);
    const given = this.#given.find(matches);
    if (given) return this.#index(given.name, () => this.#add(given));
    this.#own ??= this.#setting("HELM_REPOSITORY_CONFIG").then((path) => this.#read(path));
    const own = (await this.#own).find(matches);
    const madeUp = `repository-${createHash("sha256").update(trimSlash(location)).digest("hex").slice(0, 8)}`;
    if (own) {
      const name = this.#given.some((other) => other.name === own.name) ? madeUp : own.name;
      return this.#index(name, () => this.#refresh({ ...own, name }));
    }
    return alias ? void 0 : this.#index(madeUp, () => this.#add({ name: madeUp, url: location, args: [] }));
  }
  #index(name, fetch) {
    const entry = this.#indexed.get(name) ?? fetch();
    this.#indexed.set(name, entry);
    return entry;
  }
  async #add({ name, url, args }) {
    const env = await this.#list([]);
    await this.#runWithLogin(["repo", "add", name, url], args, env);
    const [entry] = await this.#read(env.HELM_REPOSITORY_CONFIG);
    return entry ?? { name, url };
  }
  async #refresh(entry) {
    await runStep(this.#preparer, ["repo", "update"], { env: await this.#list([entry]), cwd: this.#workspace });
    return entry;
  }
  /** Without a login of ours, Helm keeps reading the user's own, and Docker's. */
  async #logIn(references) {
    const hosts = new Set(references.map(hostOf));
    const logins = this.#given.filter(({ url, args }) => isRegistry(url) && hosts.has(hostOf(url)) && hasLogin(args));
    if (logins.length === 0) return {};
    this.#registryConfig ??= this.#copyRegistryConfig();
    const env = { HELM_REGISTRY_CONFIG: await this.#registryConfig };
    for (const { url, args } of logins) {
      const host = hostOf(url);
      const login = this.#logins.get(host) ?? Promise.allSettled(this.#logins.values()).then(() => this.#runWithLogin(["registry", "login", host], args, env));
      this.#logins.set(host, login);
      await login;
    }
    return env;
  }
  /** The flags of a registry that each command needs again, as a login does not remember them. */
  transportFlags(references) {
    const hosts = new Set(references.filter(isRegistry).map(hostOf));
    const args = this.#given.flatMap(({ url, args: args2 }) => isRegistry(url) && hosts.has(hostOf(url)) ? args2 : []);
    const { picked } = splitFlags(args, {
      valued: ["--ca-file", "--cert-file", "--key-file"],
      bare: ["--plain-http", "--insecure"]
    });
    return picked.map((flag) => flag.replace(/^--insecure\b/, "--insecure-skip-tls-verify"));
  }
  async #copyRegistryConfig() {
    const copy = join2(this.#scratch, "registry.json");
    await copyFile(await this.#setting("HELM_REGISTRY_CONFIG"), copy).catch(() => void 0);
    return copy;
  }
  /** The password goes by standard input, where other users of the machine cannot see it. */
  #runWithLogin(command, args, env) {
    const { picked, rest } = splitFlags(args, { valued: ["--password", "-p"] });
    const input = picked.at(-1)?.replace(/^[^=]*=/, "");
    const flags = input === void 0 ? rest : [...rest, "--password-stdin"];
    return runStep(this.#preparer, [...command, ...flags], { env, input, cwd: this.#workspace });
  }
  async #list(repositories) {
    const config = join2(await mkdtemp(join2(this.#scratch, "repositories-")), "repositories.yaml");
    await writeFile(config, JSON.stringify({ repositories }));
    return { HELM_REPOSITORY_CONFIG: config, HELM_REPOSITORY_CACHE: join2(this.#scratch, "indexes") };
  }
  async #read(path) {
    const listed = await readFile2(path, "utf8").then((text) => [...(0, import_yaml.parse)(text).repositories]).catch(() => []);
    const entries = listed.filter((entry) => typeof entry?.url === "string" && Boolean(entry.name));
    for (const { password } of entries) if (password) this.#preparer.redactor.add(String(password));
    return entries;
  }
  async #setting(name) {
    return (await runStep(this.#preparer, ["env", name])).trim();
  }
};
function isRegistry(location) {
  return location.startsWith("oci://");
}
function hasLogin(args) {
  return splitFlags(args, { valued: ["--username", "-u", "--password", "-p"] }).picked.length > 0;
}
function hostOf(reference) {
  return reference.split("/")[2] ?? "";
}
function trimSlash(url) {
  return url.replace(/\/$/, "");
}

// src/helm/prepare/dependencies.ts
async function withDependencies(folder, { helmArgs, dependencyArgs }, builder) {
  const root = await survey(folder, []);
  if (!root) return folder;
  const mirror = await mkdtemp2(join3(builder.scratch, "chart-"));
  const copyOf = (path) => join3(mirror, path.slice(parse2(path).root.length));
  const copied = await copyFolders(foldersOf(root), copyOf).then(
    () => true,
    () => false
  );
  if (!copied) return folder;
  const built = /* @__PURE__ */ new Set();
  async function build({ folder: folder2, dependencies, first, vendored }) {
    if (built.has(folder2)) return;
    built.add(folder2);
    for (const chart of first) await build(chart);
    for (const chart of vendored) await build(chart).catch(() => builder.signal.throwIfAborted());
    if (dependencies.length === 0) return;
    const remote = dependencies.flatMap(({ repository }) => repository && !isLocal(repository) ? [repository] : []);
    builder.progress(`Building the dependencies of ${basename(folder2)}`, "quiet");
    const { env } = await builder.repositories.open(remote);
    const transport = remote.some(isRegistry) ? splitFlags(helmArgs, { valued: ["--ca-file"], bare: ["--plain-http", "--insecure-skip-tls-verify"] }).picked : [];
    const flags = ["--skip-refresh", ...transport, ...builder.repositories.transportFlags(remote), ...dependencyArgs];
    await runStep(builder, ["dependency", "build", copyOf(folder2), ...flags], { env, cwd: builder.workspace });
  }
  try {
    await build(root);
    return copyOf(folder);
  } catch (error) {
    if (!(error instanceof PrepareError)) throw error;
    const stderr = error.outcome.stderr.replaceAll(copyOf(builder.workspace) + sep, "").replaceAll(mirror, "");
    throw new PrepareError({ ...error.outcome, stderr });
  }
}
async function survey(folder, parents) {
  if (parents.includes(folder)) return void 0;
  const [manifest, subcharts] = await Promise.all([readManifest(folder), subchartsOf(folder)]);
  const present = await Promise.all(subcharts.map(nameOf));
  const dependencies = manifest.dependencies.every(({ name }) => present.includes(name)) ? [] : manifest.dependencies;
  const surveyAll = async (folders) => (await Promise.all(folders.map((child) => survey(child, [...parents, folder])))).filter(
    (chart) => chart !== void 0
  );
  const [first, vendored] = await Promise.all([
    surveyAll(localFolders({ folder, dependencies })),
    surveyAll(subcharts.filter((path) => !path.endsWith(".tgz")))
  ]);
  return dependencies.length + vendored.length > 0 ? { folder, dependencies, first, vendored } : void 0;
}
async function nameOf(subchart) {
  if (!subchart.endsWith(".tgz")) return (await readManifest(subchart)).name;
  return /^(.+?)-v?\d+\.\d+\.\d+/.exec(basename(subchart))?.[1] ?? (await readArchive(subchart)).manifest.name;
}
function isLocal(repository) {
  return repository.startsWith("file://");
}
function localFolders({ folder, dependencies }) {
  return dependencies.flatMap(({ repository = "" }) => isLocal(repository) ? [repository.slice("file://".length)] : []).filter((path) => !isAbsolute(path)).map((path) => resolve(folder, path));
}
function foldersOf(chart) {
  return [chart.folder, ...localFolders(chart), ...[...chart.first, ...chart.vendored].flatMap(foldersOf)];
}
async function copyFolders(folders, copyOf) {
  const filter = (path) => basename(path) !== ".git";
  for (const folder of new Set(folders)) {
    if (existsSync(join3(folder, "Chart.yaml")))
      await cp(folder, copyOf(folder), { recursive: true, dereference: true, force: false, filter });
  }
}

// src/helm/prepare.ts
var DOWNLOAD_FLAGS = {
  valued: ["--username", "--password", "--ca-file", "--cert-file", "--key-file", "--keyring"],
  bare: ["--plain-http", "--insecure-skip-tls-verify", "--pass-credentials", "--devel", "--verify"]
};
var LARGEST_FILES = 5;
async function prepareChart(source, flags, builder) {
  const display = displayOf(source, builder.workspace);
  if (source.type !== "folder") {
    const path = source.type === "remote" ? await pull(source, flags.helmArgs, builder) : source.path;
    return { path, facts: factsOf(await readArchive(path), source, display) };
  }
  const [contents, built] = await Promise.all([
    readFolder(source.path),
    withDependencies(source.path, flags, builder).then(
      (path) => ({ path }),
      (error) => {
        if (error instanceof PrepareError) return { path: source.path, failure: error.outcome };
        throw error;
      }
    )
  ]);
  return { ...built, sourceDir: source.path, facts: factsOf(contents, source, display) };
}
function preparationKey(source, { helmArgs, dependencyArgs }) {
  return JSON.stringify([source, splitFlags(helmArgs, DOWNLOAD_FLAGS).picked, dependencyArgs]);
}
function displayOf(source, workspace) {
  if (source.type === "remote") return source.reference;
  return relative(workspace, source.path).replaceAll(sep2, "/") || ".";
}
function apparentName(source) {
  return basename2(source.type === "remote" ? source.reference : source.path).replace(
    /(?:-v?\d+\.\d.*)?\.tgz$|[:@].*/,
    ""
  );
}
async function pull({ reference, repo, version }, helmArgs, builder) {
  const { repositories } = builder;
  const flags = splitFlags(helmArgs, DOWNLOAD_FLAGS).picked;
  const destination = await mkdtemp3(join4(builder.scratch, "download-"));
  const address = repo && isRegistry(repo) ? `${repo.replace(/\/$/, "")}/${reference}` : reference;
  const alias = /^([^/:]+)\//.exec(address)?.[1];
  async function locate() {
    if (!repo || isRegistry(repo)) {
      const { env: env2 } = await repositories.open(isRegistry(address) ? [address] : alias ? [`@${alias}`] : []);
      return { target: [address, ...repositories.transportFlags([address])], env: env2 };
    }
    const direct = flags.some((flag) => !/^--(?:devel|verify|keyring)/.test(flag));
    const { env, names } = await repositories.open(direct ? [] : [repo]);
    return { target: direct ? [reference, "--repo", repo] : [`${names[0]}/${reference}`], env };
  }
  try {
    builder.progress(`Fetching ${reference}`, "quiet");
    const { target, env } = await locate();
    const args = ["pull", ...target, "--destination", destination, ...version ? ["--version", version] : [], ...flags];
    await runStep(builder, args, { env, cwd: builder.workspace });
  } catch (error) {
    if (!(error instanceof PrepareError)) throw error;
    throw new ProblemError({
      message: `The chart ${[reference, version, repo && `from ${repo}`].filter(Boolean).join(" ")} could not be fetched.`,
      detail: error.message,
      fix: "Check its name, version and address. Give the login of a private repository or registry in `repositories`."
    });
  }
  const [archive = ""] = (await readdir2(destination)).filter((name) => !name.endsWith(".prov"));
  return join4(destination, archive);
}
function factsOf({ manifest, files }, source, display) {
  const largestFiles = files.toSorted((a, b) => b.bytes - a.bytes).slice(0, LARGEST_FILES);
  return { ...manifest, name: manifest.name ?? apparentName(source), display, largestFiles };
}

// src/verify/session/gate.ts
var Gate = class {
  #slots;
  #running = /* @__PURE__ */ new Set();
  #claimed = /* @__PURE__ */ new Map();
  /** Those that have begun go before those that have not. */
  #waiting = { claiming: /* @__PURE__ */ new Set(), entering: /* @__PURE__ */ new Set() };
  constructor(slots) {
    this.#slots = slots;
  }
  enter(owner) {
    return this.#ask(this.#waiting.entering, owner, []);
  }
  /**
   * Takes all the claims or none. An owner may ask only once: as nobody who holds a claim waits, there is no deadlock.
   * Its slot serves others meanwhile, unless it is the only slot, where runs are expected in their order.
   */
  claim(owner, claims) {
    if (this.#slots > 1 && !this.#areFree(claims)) this.#running.delete(owner);
    return this.#ask(this.#waiting.claiming, owner, claims);
  }
  /** Gives up the slot, and keeps the claims. */
  vacate(owner) {
    this.#running.delete(owner);
    this.#serve();
  }
  leave(owner) {
    for (const [claim, holder] of this.#claimed) if (holder === owner) this.#claimed.delete(claim);
    this.vacate(owner);
  }
  #ask(queue, owner, claims) {
    return new Promise((grant) => {
      queue.add({ owner, claims, grant });
      this.#serve();
    });
  }
  #serve() {
    for (const queue of [this.#waiting.claiming, this.#waiting.entering]) {
      for (const request of queue) {
        const { owner, claims } = request;
        if (!(this.#running.has(owner) || this.#running.size < this.#slots) || !this.#areFree(claims)) continue;
        queue.delete(request);
        this.#running.add(owner);
        for (const claim of claims) this.#claimed.set(claim, owner);
        request.grant();
      }
    }
  }
  #areFree(claims) {
    return claims.every((claim) => !this.#claimed.has(claim));
  }
};

// src/verify/session/charts.ts
var AT_ONCE = 3;
function chartsOf(builder) {
  const gate = new Gate(AT_ONCE);
  const prepared = /* @__PURE__ */ new Map();
  return (source, flags) => {
    const key = preparationKey(source, flags);
    const owner = {};
    const chart = prepared.get(key) ?? gate.enter(owner).then(() => prepareChart(source, flags, builder)).finally(() => gate.leave(owner));
    prepared.set(key, chart);
    return chart;
  };
}
function releaseOf({ spec, suffix }, chart) {
  const name = chart?.facts.name ?? (spec.chart ? apparentName(spec.chart) : spec.id);
  return spec.release ?? releaseNameOf(name, suffix);
}

// src/verify/session/outcome.ts
function unjudged(job, result, reason, workspace, chart) {
  const { spec, repetition, namespace = "" } = job;
  const report = {
    id: spec.id,
    repetition,
    release: releaseOf(job, chart),
    namespace,
    chart: spec.chart ? displayOf(spec.chart, workspace) : "",
    chartVersion: chart?.facts.version
  };
  return { report: { ...report, result, reason, durationMs: 0, hooks: [], findings: [], notes: [] }, problems: [] };
}

export {
  Repositories,
  Gate,
  chartsOf,
  releaseOf,
  unjudged
};
