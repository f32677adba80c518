import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  resultOf
} from "./shared-verify-result.js";
import {
  Repositories,
  chartsOf,
  unjudged
} from "./shared-verify-session-outcome.js";
import {
  stagesOf
} from "./shared-verify-session-jobs.js";
import {
  subjectsOf
} from "./shared-plan-list.js";
import {
  learnUrls,
  readRelease,
  readRepositories
} from "./shared-plan-repositories.js";
import {
  existingFile,
  isUrl,
  itemsOf,
  linesOf,
  namesOf,
  quoted,
  readBoolean,
  readChoice,
  readCount,
  readFilePath,
  readLine,
  readPath,
  refuseAbsent,
  resolvePath,
  statOf
} from "./shared-plan-paths.js";
import {
  didYouMean
} from "./shared-model-near-miss.js";
import {
  parseValues
} from "./shared-plan-yaml.js";
import {
  record,
  recordProcess
} from "./shared-verify-cleanup-processes.js";
import {
  INPUTS,
  isInputName
} from "./shared-plan-inputs.js";
import {
  problemsOf
} from "./shared-verify-problems.js";
import {
  writeKubeconfig
} from "./shared-cluster-kubeconfig-parse.js";
import {
  cleanText,
  decodeText
} from "./shared-plan-text.js";
import {
  connect,
  findHelm,
  findKubectl
} from "./shared-cluster-tools.js";
import {
  kubeconfigPathOf
} from "./shared-cluster-environment.js";
import {
  isMapping
} from "./shared-model-kube.js";
import {
  ProblemError
} from "./shared-model-problem.js";

// src/verify/session.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

// src/cluster/open.ts
async function openCluster(spec, host, options) {
  const kubeconfig = kubeconfigPathOf(host);
  let found;
  const kubectl = () => {
    found ??= findKubectl(host);
    return found;
  };
  if (spec.type === "kind") {
    const { createKindCluster } = await import("./cluster-kind.js");
    return { type: "kind", kubeconfig, kubectl, api: await createKindCluster(spec, host, options) };
  }
  const { context, namespace, cluster } = writeKubeconfig(spec, host);
  host.progress(`Using context ${context} at ${cluster.server}`, "quiet");
  return { type: "existing", kubeconfig, namespace, kubectl, api: connect(kubeconfig, host.redactor) };
}

// src/plan/kubeconfig.ts
var LONGEST_PATH = 255;
function readKubeconfig(setting, reading) {
  const written = setting.text.trim();
  const packed = written.replace(/\s/g, "");
  const isBase64 = /^[\w+/-]{40,}={0,2}$/.test(packed) && !/^\/[\w-]{1,20}\//.test(packed);
  const looksLikePath = written.length <= LONGEST_PATH && !isBase64 && !/\n|: |^\{/.test(written);
  if (looksLikePath || statOf(resolvePath(setting.base, written))) {
    const path = existingFile(setting, written, reading);
    return path === void 0 ? void 0 : { path };
  }
  if (isBase64) reading.redactor.add(packed);
  const text = isBase64 ? decodeText(Buffer.from(packed, "base64")) : setting.text;
  const { documents, fault } = parseValues(text);
  const [config] = documents;
  if (isMapping(config)) reading.redactor.learnValues(config.users);
  if (!fault && isMapping(config) && config.clusters) return { text };
  const fix = "Store the whole file in the secret with its line breaks, or the output of `base64 -w0 ~/.kube/config`.";
  const what = isBase64 ? "is no path, and read as base64 it" : "is no path, and read as text it";
  const why = fault ? `is not valid YAML at line ${fault.line}` : 'is not a kubeconfig: it has no "clusters"';
  return reading.refuse(setting, `${what} ${why}.`, { fix });
}

// src/plan/cluster.ts
var FOR_KIND = ["kind-config", "kind-node-image", "kubernetes-version", "load-images", "registry-auth"];
var FOR_EXISTING = ["kubeconfig", "kube-context"];
function readCluster(settings, reading) {
  const kubeconfig = settings.kubeconfig && readKubeconfig(settings.kubeconfig, reading);
  const registryAuth = settings["registry-auth"] ? readLogins(settings["registry-auth"], reading) : [];
  const chosen = readChoice("cluster", settings, reading);
  const type = chosen ?? (FOR_EXISTING.some((name) => settings[name]) ? "existing" : "kind");
  const refuseAll = (names, reason) => {
    for (const name of names) if (settings[name]) reading.refuse(settings[name], reason);
  };
  if (type === "existing") {
    refuseAll(FOR_KIND, "applies only to `cluster: kind`, and this cluster is an existing one.");
    return { type, kubeconfig, context: readLine(settings["kube-context"], reading) };
  }
  refuseAll(FOR_EXISTING, "names an existing cluster, but `cluster` is kind.");
  if (settings["kind-node-image"]) refuseAll(["kubernetes-version"], "is decided by `kind-node-image`. Give only one.");
  return {
    type,
    config: readFilePath(settings["kind-config"], reading),
    nodeImage: readLine(settings["kind-node-image"], reading),
    kubernetesVersion: readVersion(settings["kubernetes-version"], reading),
    loadImages: namesOf(settings["load-images"]).flatMap((names) => names.split(/\s+/)),
    registryAuth
  };
}
function readVersion(setting, reading) {
  const written = readLine(setting, reading);
  if (!setting || !written) return void 0;
  const [, version] = /^v?(\d+(?:\.\d+){0,2}(?:-[\w.]+)?)(?:\.[x*]){0,2}$/i.exec(written) ?? [];
  return version ?? reading.refuse(setting, `${quoted(written)} is not a version such as 1.2.3.`);
}
function readManifests(setting, reading) {
  if (!setting) return [];
  return itemsOf(setting).flatMap((written) => {
    const path = resolvePath(setting.base, written);
    if (statOf(path)) return [path];
    if (isUrl(written)) return [written];
    if (written.startsWith("github.com/")) return [`https://${written}`];
    return refuseAbsent(setting, written, reading) ?? [];
  });
}
function readLogins(setting, reading) {
  const logins = setting.text.trimStart().startsWith("{") ? readDockerConfig(setting, reading) : linesOf(setting).flatMap((line, index) => {
    const [, registry, username, password] = /^(\S+)\s+(\S+)\s+(\S.*)$/.exec(line) ?? [];
    if (registry && username && password) return [{ registry, username, password }];
    const fix = "If a secret is empty here, note that pull requests from forks get none.";
    return reading.refuse(setting, `item ${index + 1} is not "registry username password".`, { fix }) ?? [];
  });
  return logins.map(({ registry, username, password }) => {
    reading.redactor.add(password);
    reading.redactor.add(Buffer.from(`${username}:${password}`).toString("base64"));
    return { registry: registry.replace(/^https?:\/\//, "").replace(/\/.*/, ""), username, password };
  });
}
function readDockerConfig(setting, reading) {
  const auths = parseJson(setting.text)?.auths;
  if (!isMapping(auths)) return reading.refuse(setting, 'is not the JSON of a Docker config with "auths".') ?? [];
  return Object.entries(auths).flatMap(([registry, entry]) => {
    const fields = isMapping(entry) ? entry : {};
    const pair = Buffer.from(String(fields.auth ?? ""), "base64").toString();
    const [, username = fields.username, password = fields.password] = /^([^:]+):(.+)$/s.exec(pair) ?? [];
    if (typeof username === "string" && typeof password === "string") return [{ registry, username, password }];
    return reading.refuse(setting, `has no password for ${registry}. One kept by a credential helper cannot be used.`) ?? [];
  });
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/plan/reading.ts
var MOST_PROBLEMS = 50;
var PATIENCE_MS = 9e5;
var Reading = class {
  workspace;
  env;
  redactor;
  /** For the programs that a reading runs, which may wait on a network. */
  signal;
  notes = /* @__PURE__ */ new Set();
  /** By name, from whichever input or file declared them. */
  repositories = /* @__PURE__ */ new Map();
  /** How a ct.yaml says to find the commit that the work started from. */
  target = {};
  #results = /* @__PURE__ */ new Map();
  #problems = /* @__PURE__ */ new Map();
  constructor({ workspace, env, redactor, signal }) {
    this.workspace = workspace;
    this.env = env;
    this.redactor = redactor;
    this.signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...signal ? [signal] : []]);
  }
  refuse({ label, location }, reason, more = {}) {
    const message = `${label}: ${reason}`;
    this.#problems.set(message, { message, ...more, ...location && { location } });
  }
  /** Does what many runs would ask for, such as reading a file or fetching a commit, only once. */
  once(key, work) {
    if (!this.#results.has(key)) this.#results.set(key, work());
    return this.#results.get(key);
  }
  get failed() {
    return this.#problems.size > 0;
  }
  /** Redacts only now, when the secrets of every input are known. */
  throwProblems() {
    if (this.signal.reason?.name === "TimeoutError")
      throw new ProblemError({ message: "git or helmfile had not answered after 15 minutes." });
    this.signal.throwIfAborted();
    if (!this.failed) return;
    const problems = [...this.#problems.values()];
    const rest = problems.splice(MOST_PROBLEMS);
    if (rest.length > 0) problems.push({ message: `And ${rest.length} more.` });
    throw new ProblemError(...this.redactor.json(problems));
  }
};

// src/plan/select.ts
function selectRuns(runs, { run, shard }, reading) {
  const named = run ? namedRuns(runs, run, reading) : subjectsOf(runs);
  const wanted = new Set((shard ? shareOf(named, shard, reading) : named).map(({ id }) => id));
  for (const { id, needs } of runs.toReversed()) if (wanted.has(id)) for (const need of needs) wanted.add(need);
  return runs.filter(({ id }) => wanted.has(id));
}
function namedRuns(runs, setting, reading) {
  const ids = runs.map(({ id }) => id);
  const names = itemsOf(setting);
  const unknown = reading.failed ? [] : names.filter((name) => !ids.includes(name));
  for (const name of unknown) {
    const fix = "Give this step the inputs of the one that listed the runs.";
    reading.refuse(setting, `there is no run ${quoted(name)}.${didYouMean(name, ids)}`, { fix });
  }
  return runs.filter(({ id }) => names.includes(id));
}
function shareOf(runs, setting, reading) {
  const [, share = 0, shares = 0] = (/^(\d+)\s*(?:\/|of)\s*(\d+)$/.exec(setting.text.trim()) ?? []).map(Number);
  if (share < 1 || share > shares) {
    return reading.refuse(setting, `${quoted(setting.text)} is not a share such as 2/5. The first is 1.`) ?? [];
  }
  const needed = new Set(runs.flatMap(({ needs }) => needs));
  const dealt = runs.filter(({ id }) => !needed.has(id));
  const mine = dealt.filter((_, index) => index % shares === share - 1);
  if (dealt.length > 0) reading.notes.add(`Shard ${share}/${shares} has ${mine.length} of ${dealt.length} runs.`);
  return mine;
}

// src/plan/read.ts
var MOST_PARALLEL = 64;
var MOST_REPEATS = 1e3;
var PARALLEL_RELEASES = 8;
var GOES_WITH = {
  repo: ["chart", "plan", "upgrade-from"],
  version: ["chart", "plan"],
  base: ["charts", "upgrade-from", "plan"],
  exclude: ["charts"],
  "ct-config": ["charts"],
  "helmfile-args": ["plan"]
};
async function readPlan(inputs, options) {
  const reading = new Reading(options);
  const settings = settingsOf(inputs, reading);
  for (const [name, others] of Object.entries(GOES_WITH)) {
    const setting = settings[name];
    if (setting && !others.some((other) => settings[other])) reading.refuse(setting, `needs \`${others[0]}\`.`);
  }
  readRepositories(settings.repositories, reading);
  const cluster = readCluster(settings, reading);
  const runs = selectRuns(await readRuns(settings, cluster, reading), settings, reading);
  if (cluster.type === "kind") checkSomethingInstalls(runs, settings, reading);
  const plan = {
    runs,
    cluster,
    tools: {
      helmVersion: readVersion(settings["helm-version"], reading),
      kindVersion: readVersion(settings["kind-version"], reading)
    },
    manifests: readManifests(settings.manifests, reading),
    setup: settings.setup?.text,
    repositories: [...reading.repositories.values()],
    parallel: readCount(settings.parallel, MOST_PARALLEL, reading) ?? (settings.charts ? 1 : PARALLEL_RELEASES),
    repeat: readCount(settings.repeat, MOST_REPEATS, reading) ?? 1,
    cleanup: readChoice("cleanup", settings, reading) ?? "auto",
    list: readBoolean(settings.list, reading) ?? false,
    reportDir: readPath(settings["report-dir"], reading),
    previousReport: readPath(settings["previous-report"], reading),
    workspace: reading.workspace,
    notes: [...reading.notes]
  };
  reading.throwProblems();
  return plan;
}
function settingsOf(inputs, reading) {
  const settings = {};
  for (const label of /* @__PURE__ */ new Set([...Object.keys(INPUTS), ...Object.keys(inputs)])) {
    if (!isInputName(label)) {
      reading.refuse({ label }, `there is no such input.${didYouMean(label, Object.keys(INPUTS))}`);
      continue;
    }
    const given = { label, base: reading.workspace, text: cleanText(inputs[label] ?? "") };
    const fallback = INPUTS[label].default;
    learnUrls(given.text, reading.redactor);
    if (linesOf(given).length > 0) settings[label] = given;
    else if (fallback) settings[label] = { ...given, text: fallback };
  }
  return settings;
}
async function readRuns(settings, cluster, reading) {
  const { plan, charts } = settings;
  if (!plan && !charts) return [await readOnlyRun(settings, reading)];
  const inherited = charts ? { ...settings, release: void 0, repo: void 0, "upgrade-from": void 0 } : settings;
  const planned = plan ? await (await import("./plan-releases.js")).readReleases(plan, inherited, cluster, reading) : [];
  if (!charts) return planned;
  const found = await (await import("./plan-charts-runs.js")).readChartRuns(charts, settings, planned, reading);
  return found.length > 0 ? [...planned, ...found] : [];
}
async function readOnlyRun(settings, reading) {
  const run = await readRelease([settings], reading);
  if (!settings.chart && run.install) {
    reading.refuse({ label: "chart" }, "there is nothing to install. Give `chart`, `charts` or `plan`.");
  } else if (!settings.chart && !settings.release) {
    reading.refuse({ label: "release" }, "with `install: false`, name the release to diagnose.");
  }
  return run;
}
function checkSomethingInstalls(runs, settings, reading) {
  if (settings.setup || settings.manifests || runs.length === 0 || runs.some((run) => run.install)) return;
  const fix = "Set `cluster: existing`, or give `kubeconfig`.";
  reading.refuse({ label: "cluster" }, "with `install: false`, a new kind cluster has no release to diagnose.", { fix });
}

// src/verify/session.ts
var WIND_DOWN_MS = 5500;
async function runSession(inputs, host) {
  const over = new AbortController();
  const signal = AbortSignal.any([host.signal, over.signal]);
  setMaxListeners(0, signal);
  const errors = [];
  const finished = /* @__PURE__ */ new Map();
  let plan;
  let stages = [];
  let opened;
  async function work(host2) {
    plan = await readPlan(inputs, host2);
    if (plan.list) for (const note of plan.notes) host2.progress(note, "quiet");
    if (plan.list || plan.runs.length === 0) return;
    record(host2.scratch, { type: "plan", cleanup: plan.cleanup, helmVersion: plan.tools.helmVersion });
    const finding = findHelm(host2, plan.tools.helmVersion);
    const cluster = readyCluster(plan, finding, host2, (cluster2) => {
      opened = cluster2;
    });
    cluster.catch(() => {
    });
    const [helm, { runStages }] = await Promise.all([finding, import("./verify-session-stages.js")]);
    const preparer = { ...host2, helm };
    const charts = chartsOf({ ...preparer, repositories: new Repositories(preparer, plan.repositories, host2) });
    stages = stagesOf(plan);
    await runStages(stages, { plan, host: host2, helm, cluster, charts }, (job, outcome) => finished.set(job, outcome));
  }
  const onSpawn = (pid) => recordProcess(host.scratch, pid);
  const working = work({ ...host, signal, onSpawn }).catch(
    (error) => host.signal.aborted || errors.push(...problemsOf(error))
  );
  await Promise.race([working, woundDown(host.signal, over.signal)]);
  over.abort();
  opened?.api.close();
  if (host.signal.aborted) errors.push(...problemsOf(host.signal.reason));
  const jobs = stages.flat().sort((a, b) => a.index - b.index);
  const outcomes = jobs.map(
    (job) => finished.get(job) ?? unjudged(job, "error", "It was stopped before it could be judged.", host.workspace)
  );
  const runs = outcomes.map(({ report: report2 }) => report2);
  const problems = [.../* @__PURE__ */ new Set([...errors, ...outcomes.flatMap(({ problems: problems2 }) => problems2)])];
  const report = {
    version: 1,
    result: resultOf(runs, problems),
    runs,
    errors: problems,
    notes: [...plan?.notes ?? []]
  };
  try {
    record(host.scratch, { type: "result", result: report.result });
  } catch (error) {
    report.notes.push(
      ...problemsOf(error).map(({ message }) => `The result could not be saved for the cleanup: ${message}`)
    );
  }
  return { plan, report, outcomes, kubeconfig: opened?.kubeconfig };
}
async function readyCluster(plan, helm, host, onOpen) {
  const cluster = await openCluster(plan.cluster, host, {
    kindVersion: plan.tools.kindVersion,
    recordKind: (kind) => record(host.scratch, { type: "kind", record: kind })
  });
  onOpen(cluster);
  record(host.scratch, { type: "cluster-ready" });
  const { manifests, setup } = plan;
  if (manifests.length > 0 || setup) {
    const { applyPrerequisites } = await import("./cluster-prerequisites.js");
    const timeoutMs = Math.max(...plan.runs.map(({ judging }) => judging.timeoutMs));
    await applyPrerequisites({ manifests, setup, timeoutMs }, cluster, await helm, host);
  }
  return cluster;
}
async function woundDown(cancelled, over) {
  if (!cancelled.aborted) await new Promise((resolve) => cancelled.addEventListener("abort", resolve, { signal: over }));
  await sleep(WIND_DOWN_MS, void 0, { signal: over }).catch(() => {
  });
}

export {
  runSession
};
