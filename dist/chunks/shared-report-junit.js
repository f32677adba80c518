import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  awaitSettled,
  clusterEnvironment,
  connectCluster,
  createKindCluster,
  fetchBody,
  findEngine,
  findHelm,
  findKubectl,
  flatten,
  hasReadyEndpoint,
  kubeconfigPathOf,
  localPlatformOf,
  registryAuths,
  registryKey,
  scrubEnvironment,
  selectTarget,
  slicesOf,
  writeKubeconfig
} from "./shared-cluster-kubeconfig-parse.js";
import {
  CHANGES,
  SOME_FOLDER,
  applyCommand,
  cameToNothing,
  causesOf,
  changesOf,
  compareReports,
  emptyComparison,
  escapeMarkup,
  faultsOf,
  focusOf,
  helmWordsOf,
  knownFailures,
  logsOf,
  notesOf,
  patchPath,
  redactReport,
  renderSummary,
  runFolder,
  sinceOf,
  unexplainedRuns
} from "./shared-report-summary.js";
import {
  Changes,
  Gate,
  HELM_FLAGS,
  NotExercised,
  RULES,
  Reading,
  afterRemoval,
  begin,
  carryOut,
  changedFiles,
  checkedOutCommit,
  commitOf,
  coverRendered,
  diagnose,
  diagnoseView,
  exerciseReport,
  exercisesOf,
  explainSnapshot,
  exportFromGit,
  findCheckout,
  findCommit,
  flagsOf,
  follow,
  fullRepository,
  generatedNamespace,
  giverOf,
  helmFailureOf,
  hunksOf,
  imagesIn,
  inTime,
  inspectChart,
  install,
  isChartFolder,
  isPinned,
  isUnpublished,
  learnChartSecrets,
  learnPasswords,
  lineBefore,
  linesOf,
  localPath,
  matchesSelector,
  meetsConstraint,
  mentions,
  onCluster,
  operate,
  operationOf,
  parseBoolean,
  parseDependencyError,
  parseImage,
  pathOf,
  randomText,
  readChartFacts,
  readHelmArgs,
  readHelmignore,
  readLock,
  readMetadata,
  readNamespace,
  readPlan,
  readPreviousReport,
  readReport,
  readsClusterOrRelease,
  recordEntry,
  refuseToHarm,
  releaseNameOf,
  renderOffline,
  renderedAt,
  replaced,
  replacedBy,
  require_coerce,
  require_compare,
  require_parse,
  require_satisfies,
  rollback,
  shownPath,
  statOf,
  supervise,
  textOf,
  throughOutages,
  trialMergeOf,
  uninstallArgs,
  unlessForbidden,
  until,
  verifyRelease,
  viewOf
} from "./shared-release-verify.js";
import {
  ApiError,
  Descendants,
  RESOURCES,
  ReleaseRecords,
  STOP_SIGNALS,
  allOnPath,
  atMost,
  canSeeProcesses,
  clearForUninstall,
  createLineSplitter,
  createdBy,
  createdByRuns,
  decodeRecord,
  existedBefore,
  fromFirstError,
  isDue,
  isHelmsFailure,
  isReleaseNotFound,
  jsonExcess,
  keepTail,
  leftoverData,
  lineCounter,
  measureJson,
  objectsIn,
  outcomeOf,
  outputTail,
  parseValue,
  readAtMost,
  readDocuments,
  readLedger,
  readLimited,
  record,
  recordProcess,
  recordsIn,
  removalOf,
  remove,
  revisionOf,
  runCommand,
  runHelm,
  startOf,
  startOf2,
  withoutErrorPrefix
} from "./shared-tar-dist-esm-index-min.js";
import {
  NOT_THE_FIX,
  TIMING,
  achievementsOf,
  awaitedOf,
  conclusionOf,
  deploysOf,
  excerptOf,
  isProvedFault,
  jobsOfCronJobs,
  judge,
  labelOf as labelOf2,
  lastSnapshotIn,
  patchCaptionOf,
  placeOf,
  remnantsOf,
  repositoryFileOf,
  rootsOf,
  runName,
  runNames,
  seriesOf,
  snapshotsIn,
  standingOf,
  tallyOf,
  versionsOf
} from "./shared-model-proof.js";
import {
  EXERCISE_LABEL,
  JSON_LIMITS,
  MANIFEST_FILE_BYTES,
  ProblemError,
  WORD,
  __commonJS,
  __toESM,
  boundedLines,
  conditionOf,
  decodeText,
  durationOf,
  fixLine,
  holdsOnToSomething,
  hookEventsOf,
  isKind,
  isMapping,
  isSlip,
  isWorkload,
  keyOf,
  labelOf,
  listOf,
  messageOf,
  nearMiss,
  nodePortsOf,
  oneLine,
  pastLimit,
  phaseOf,
  plainLine,
  plural,
  problemsOf,
  quote,
  readText,
  readinessOf,
  refOf,
  requiredOf,
  retry,
  sentencesOf,
  valueAt,
  withoutEscapes,
  withoutRemoved
} from "./shared-model-ownership.js";

// node_modules/semver/functions/compare-loose.js
var require_compare_loose = __commonJS({
  "node_modules/semver/functions/compare-loose.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var compareLoose2 = (a, b) => compare(a, b, true);
    module.exports = compareLoose2;
  }
});

// node_modules/semver/functions/valid.js
var require_valid = __commonJS({
  "node_modules/semver/functions/valid.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var valid2 = (version, options) => {
      const v = parse2(version, options);
      return v ? v.version : null;
    };
    module.exports = valid2;
  }
});

// src/plan/leg.ts
import { hash } from "node:crypto";
var LONGEST = 160;
var OF_RUN = /^(?:run|id|chart|release|namespace|values-files|needs)$/;
function legOf({ leg: input = "", run }) {
  const matrix = parsed(input);
  if (matrix === null) return void 0;
  const name = isMapping(matrix) ? Object.entries(matrix).flatMap(
    ([key, value]) => /^shards?$/i.test(key) || run?.trim() && OF_RUN.test(key) ? [] : `${key}: ${textOf2(value)}`
  ).join(", ") : input.trim();
  return name.length > LONGEST ? `${name.slice(0, LONGEST).toWellFormed()}\u2026 ${hash("sha256", name).slice(0, 8)}` : name || void 0;
}
function parsed(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return text2;
  }
}
function textOf2(value) {
  return value && typeof value === "object" ? Object.values(value).map(textOf2).filter(Boolean).join(" ") : String(value);
}

// src/session/head-lines.ts
import { join } from "node:path";
var FETCH_MS = 15e3;
var stay = (location) => location;
function headLinesOf(report, plan, host) {
  return findMove(report, plan, host).catch(() => stay);
}
async function findMove(report, plan, host) {
  const patches = report.runs.flatMap(({ findings }) => findings.flatMap(({ patch }) => patch ?? []));
  const files = /* @__PURE__ */ new Set();
  moved(report, (location) => {
    const file = repositoryFileOf(location);
    if (file) files.add(file);
    return location;
  });
  if (files.size === 0 || !host.env.GITHUB_EVENT_PATH) return stay;
  const git = await findCheckout(plan, { ...host, signal: AbortSignal.timeout(FETCH_MS) });
  const merge = git && await trialMergeOf(git, host.env);
  if (!git || !merge) return stay;
  const head = host.signal.aborted ? await commitOf(git, merge.head) : (await findCommit(git, plan?.base?.remote ?? "origin", merge.head)).commit;
  if (!head) return stay;
  const moves = /* @__PURE__ */ new Map();
  for (const { from, to } of await changedFiles(git, head)) {
    if (!from || !to || !(files.has(to) || patches.some((patch) => patch.includes(to)))) continue;
    const { stdout } = await git.run("cat-file", "blob", `${head}:${from}`);
    moves.set(to, { file: from, hunks: hunksOf(linesOf(stdout), linesOf(readText(join(git.root, to)))) });
  }
  return (location) => {
    const { file = location.file, hunks = [] } = moves.get(location.file) ?? {};
    const [line, endLine] = [location.line, location.endLine].map((it) => it && lineBefore(hunks, it));
    return { ...location, file, line, endLine };
  };
}
function moved(report, move) {
  const located = (item) => ({
    ...item,
    location: item.location && move(item.location)
  });
  const runs = report.runs.map((run) => ({
    ...run,
    findings: run.findings.map((it) => ({
      ...it,
      locations: it.locations.map(move),
      changes: it.changes?.map(located)
    }))
  }));
  return { ...report, runs, errors: report.errors.map(located) };
}

// src/session/github.ts
function withoutToken({ "github-token": given = "", ...inputs }, redactor) {
  const token = given.trim();
  if (token) redactor.add(token);
  const tellGitHub = async (account, { plan }, host, known) => {
    const { env, progress, signal } = host;
    if (signal.aborted) return void 0;
    if (!token) return plan?.issue ? "No issue was kept: `issue` needs `github-token`, which is empty." : void 0;
    const subject = [inputs.chart?.replace(/\d+\.\d+\.\d+.*/s, ""), inputs.plan].map((it) => it?.trim() || void 0);
    const share = [inputs.leg, inputs.shard, inputs.run].map((it) => it?.replace(/\s/g, "") || void 0);
    const inHead = known ?? await headLinesOf(account.report, plan, host);
    const options = { token, env, progress, signal, inHead, links: linksOf(env), issue: plan?.issue ?? false };
    return import("./github-github.js").then(({ postToGitHub }) => postToGitHub(account, { ...options, leg: [legOf(inputs), ...subject], share })).catch((error) => `Nothing was posted to GitHub: ${messageOf(error)}`);
  };
  return { inputs, tellGitHub };
}
function linksOf(env) {
  const url = (repository, ...path) => [env.GITHUB_SERVER_URL, repository, ...path].every(Boolean) ? [env.GITHUB_SERVER_URL, repository, ...path].join("/") : void 0;
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) > 1 ? ["attempts", env.GITHUB_RUN_ATTEMPT] : [];
  return {
    blobUrl: url(env.GITHUB_REPOSITORY, "blob", env.GITHUB_SHA),
    docsUrl: url(env.GITHUB_ACTION_REPOSITORY, "blob", env.GITHUB_ACTION_REF, "docs"),
    runUrl: url(env.GITHUB_REPOSITORY, "actions/runs", env.GITHUB_RUN_ID, ...attempt)
  };
}

// src/session/result.ts
function resultOf(runs, errors) {
  if (runs.some(({ result }) => result === "failed")) return "failed";
  return errors.length > 0 || runs.some(({ result }) => result === "error") ? "error" : "passed";
}
function exitResultOf(report, plan) {
  const { runs, errors, command, merged } = report;
  if (command?.exitCode) return "failed";
  const specs = new Map(plan?.runs.map((spec) => [spec.id, spec]));
  const known = knownFailures(report);
  function isForgiven(run) {
    const failOn = (command || merged ? plan?.runs[0] : specs.get(run.id))?.judging.failOn;
    return run.result === "failed" && (failOn === "never" || failOn === "new" && known.has(run));
  }
  return resultOf(
    runs.filter((run) => !isForgiven(run)),
    errors
  );
}

// src/session/session.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/cluster/open.ts
async function openCluster(spec, host, options) {
  const kubeconfig = kubeconfigPathOf(host);
  let found;
  const kubectl = () => {
    found ??= findKubectl(host);
    return found;
  };
  if (spec.type === "kind") {
    const { context: context2, ...access } = await createKindCluster(spec, host, options);
    const logins = spec.registryAuth.map(({ registry }) => registry);
    return { type: "kind", kubeconfig, target: { context: context2, kubeconfig, logins }, kubectl, ...access };
  }
  const { context, implicit, namespace, cluster } = writeKubeconfig(spec, host);
  host.progress(`Using context ${context} at ${cluster.server}`, "quiet");
  const target = {
    ...!implicit && { context },
    ...spec.kubeconfig && "path" in spec.kubeconfig && { kubeconfig: spec.kubeconfig.path }
  };
  return { type: "existing", kubeconfig, target, namespace, kubectl, api: connectCluster(host) };
}

// src/cluster/webhooks.ts
var WEBHOOK_CONFIGURATIONS = ["Mutating", "Validating"].map((type) => ({
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: `${type}WebhookConfiguration`,
  plural: `${type.toLowerCase()}webhookconfigurations`,
  namespaced: false
}));
async function awaitWebhooks(api, { provided, used }, wait) {
  const webhooks = await findWebhooks(api, provided);
  if (webhooks.length === 0) return [];
  const services = await servicesWithPods(api, webhooks);
  const { resources } = await api.discover().catch(() => ({ resources: [] }));
  const probes = new Map(
    webhooks.flatMap((webhook) => probesFor(webhook, resources, used)).map((probe) => [`${probe.resource.apiVersion}/${probe.resource.kind}`, probe])
  );
  const check = async ({ objects, refused }) => {
    const idle = refused.size ? [] : services.filter((service) => !hasReadyEndpoint(objects, service));
    if (idle.length) return idle.map(({ namespace, name }) => `webhook Service ${namespace}/${name} has no ready pod`);
    const errors = await Promise.all([...probes.values()].map((probe) => tryProbe(api, probe)));
    const failures = errors.flatMap((error) => /failed calling webhook "([^"]+)".*/s.exec(error ?? "")?.[0] ?? []);
    return [...new Set(failures)].filter((failure) => webhooks.some(({ name }) => failure.includes(`"${name}"`)));
  };
  return awaitSettled(api, services.map(slicesOf), check, wait);
}
async function findWebhooks(api, provided) {
  const configurations = provided.filter((object) => WEBHOOK_CONFIGURATIONS.some(({ kind }) => kind === object.kind));
  const services = provided.filter((object) => isKind(object, "Service"));
  const live = services.length ? await Promise.all(WEBHOOK_CONFIGURATIONS.map((resource) => api.list({ resource }).catch(() => []))) : [];
  const isProvided = ({ service }) => services.some(({ metadata }) => metadata.name === service?.name && metadata.namespace === service.namespace);
  return [
    ...configurations.flatMap(webhooksOf),
    ...live.flat().flatMap(webhooksOf).filter(isProvided),
    ...provided.flatMap(conversionWebhookOf)
  ];
}
function webhooksOf(configuration) {
  const webhooks = valueAt(configuration, ["webhooks"]) ?? [];
  return webhooks.map(({ name, clientConfig, rules }) => ({ name, service: clientConfig?.service, rules: rules ?? [] }));
}
function conversionWebhookOf(object) {
  const service = isKind(object, "CustomResourceDefinition") && object.spec?.conversion?.webhook?.clientConfig?.service;
  return service ? [{ name: object.metadata.name, service, rules: [] }] : [];
}
async function servicesWithPods(api, webhooks) {
  const unique = new Map(
    webhooks.flatMap(({ service }) => service ? [[`${service.namespace}/${service.name}`, service]] : [])
  );
  const found = await Promise.all(
    [...unique.values()].map(async (ref) => {
      const service = await api.get(RESOURCES.Service, ref.name, ref.namespace).catch(() => void 0);
      return service && valueAt(service, ["spec", "type"]) !== "ExternalName" ? [ref] : [];
    })
  );
  return found.flat();
}
function probesFor({ rules }, resources, used) {
  const allows = (list, value) => list?.some((item) => [value, "*", "*/*"].includes(item));
  const matching = resources.filter(({ apiVersion, plural: plural2 }) => {
    const [version = "", group = ""] = apiVersion.split("/").reverse();
    return rules.some(
      (rule) => allows(rule.operations, "CREATE") && allows(rule.apiGroups, group) && allows(rule.apiVersions, version) && allows(rule.resources, plural2)
    );
  });
  const name = "helm-verify-probe";
  for (const object of used) {
    const resource2 = matching.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind);
    if (resource2) return [{ resource: resource2, object: { metadata: { name }, ...object } }];
  }
  const resource = matching.find(({ kind }) => kind === "ConfigMap") ?? matching[0];
  return resource ? [{ resource, object: { apiVersion: resource.apiVersion, kind: resource.kind, metadata: { name } } }] : [];
}
async function tryProbe(api, { resource, object }) {
  const namespace = resource.namespaced ? object.metadata.namespace ?? "default" : void 0;
  try {
    await api.create(resource, { ...object, metadata: { ...object.metadata, namespace } }, { dryRun: true });
    return void 0;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404 && namespace && namespace !== "default"))
      return messageOf(error);
    return tryProbe(api, { resource, object: { ...object, metadata: { ...object.metadata, namespace: "default" } } });
  }
}

// src/cluster/served.ts
var API_SERVICES = {
  apiVersion: "apiregistration.k8s.io/v1",
  kind: "APIService",
  plural: "apiservices",
  namespaced: false
};
async function awaitServed(api, needs, wait) {
  const deadline = Date.now() + wait.timeoutMs;
  const kinds = await awaitKinds(api, needs, wait);
  return [...kinds, ...await awaitWebhooks(api, needs, { ...wait, timeoutMs: deadline - Date.now() })];
}
async function awaitKinds(api, { provided, used }, wait) {
  const coming = new Set(used.flatMap(kindsDefinedBy).map(labelOfKind));
  const kinds = new Set([...provided.flatMap(kindsDefinedBy), ...used].map(labelOfKind)).difference(coming);
  const services = provided.filter(({ kind }) => kind === API_SERVICES.kind);
  const check = async (fresh) => [
    ...await unserved(api, kinds, fresh),
    ...(await Promise.all(services.map((service) => unavailable(api, service.metadata.name)))).flat()
  ];
  if ((await check(false)).length === 0) return [];
  const definitions = { resource: RESOURCES.CustomResourceDefinition, metadataOnly: true };
  return awaitSettled(api, [definitions], () => check(true), wait);
}
function kindsDefinedBy(object) {
  if (!("metadata" in object) || !isKind(object, "CustomResourceDefinition")) return [];
  const { group, names: names2, versions = [] } = object.spec ?? {};
  return versions.flatMap(
    ({ name, served }) => served && names2 ? [{ apiVersion: `${group}/${name}`, kind: names2.kind }] : []
  );
}
function labelOfKind({ apiVersion, kind }) {
  return `${kind} (${apiVersion})`;
}
async function unserved(api, kinds, fresh) {
  if (kinds.size === 0) return [];
  const discovery = await api.discover({ fresh }).catch(() => void 0);
  if (!discovery) return ["the API server does not list its kinds"];
  const missing = kinds.difference(new Set(discovery.resources.map(labelOfKind)));
  return [...missing].map((kind) => `${kind} is not served`);
}
async function unavailable(api, name) {
  const service = await api.get(API_SERVICES, name).catch(() => void 0);
  const available = service && conditionOf(service, "Available");
  if (!service || available?.status === "True") return [];
  return [`APIService ${name} is not available${available?.message ? `: ${available.message}` : ""}`];
}

// src/cluster/prerequisites/usable.ts
var SHOWN_EVENTS = 15;
async function awaitUsable(objects, subject, api, host, deadline, expressions = []) {
  const wait = () => ({ ...host, timeoutMs: deadline - Date.now() });
  const unready = objects.filter(
    (object) => requiredOf(object, expressions).state !== "ready" && !isKind(object, "PersistentVolumeClaim") && !isKind(object, "Service")
  );
  const uids = new Set(unready.map(({ metadata }) => metadata.uid));
  let failures = [];
  let unreadable = /* @__PURE__ */ new Set();
  const check = (seen) => {
    unreadable = seen.refused;
    const current = seen.objects.filter(({ metadata }) => uids.has(metadata.uid));
    const having = (state, verb) => current.flatMap((object) => {
      const readiness = requiredOf(object, expressions);
      const seen2 = readiness.reason === "FailedWhen" ? "progressing" : readiness.state;
      return seen2 === state ? [`${labelOf(refOf(object))} ${verb} (${readiness.message})`] : [];
    });
    failures = having("failed", "failed");
    return failures.length ? [] : having("progressing", "is not ready");
  };
  let faults = await awaitSettled(api, await collectionsOf(unready, api), check, wait());
  if (failures.length) faults = failures;
  for (const kind of unreadable)
    host.progress(`${subject}: a ${kind} may not be watched, so it is not awaited`, "warning");
  if (faults.length === 0) faults = await awaitServed(api, { provided: objects, used: [] }, wait());
  if (faults.length === 0) return;
  throw new ProblemError({
    message: `${subject} ${failures.length ? "did not come up" : "was not ready in time"}: ${faults.join("; ")}.`,
    fix: failures.length ? void 0 : "Fix the prerequisite, or raise timeout if it is only slow.",
    detail: await warningsAbout(unready, api)
  });
}
async function collectionsOf(objects, api) {
  if (objects.length === 0) return [];
  const { resources } = await api.discover({ fresh: true });
  const groups = Map.groupBy(objects, ({ apiVersion, kind, metadata }) => `${apiVersion} ${kind} ${metadata.namespace}`);
  return [...groups.values()].flatMap(([object]) => {
    const resource = resources.find(({ apiVersion, kind }) => apiVersion === object?.apiVersion && kind === object.kind);
    return resource ? [{ resource, namespace: object?.metadata.namespace }] : [];
  });
}
async function warningsAbout(objects, api) {
  const namespaces = new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []));
  const lists = [...namespaces].map(
    (namespace) => api.list({ resource: RESOURCES.Event, namespace, fieldSelector: "type=Warning" }).catch(() => [])
  );
  const lines = (await Promise.all(lists)).flat().flatMap((event) => {
    if (!isKind(event, "Event")) return [];
    const { kind, name } = event.involvedObject;
    const isOurs = objects.some(({ metadata }) => `${name}-`.startsWith(`${metadata.name}-`));
    return isOurs ? [`${kind}/${name}: ${event.reason}: ${event.message}`] : [];
  });
  return lines.slice(-SHOWN_EVENTS).join("\n") || void 0;
}

// src/cluster/prerequisites/apply.ts
var PASSING = /failed calling webhook|serviceaccount "default" not found/;
var LONGEST_PAUSE_MS = 5e3;
async function applyManifest({ label, documents }, cluster, host, timeoutMs, expressions) {
  const deadline = Date.now() + timeoutMs;
  const subject = `manifests: ${label}`;
  host.progress(`Applying ${label}`);
  const { first = [], rest = [] } = Object.groupBy(
    documents,
    ({ object }) => isKind(object, "Namespace") || isKind(object, "CustomResourceDefinition") ? "first" : "rest"
  );
  const foundation = await apply(first, subject, cluster, host, deadline);
  await awaitUsable(foundation, subject, cluster.api, host, deadline);
  const others = await apply(rest, subject, cluster, host, deadline);
  if (others.length) await awaitUsable([...foundation, ...others], subject, cluster.api, host, deadline, expressions);
}
async function apply(documents, subject, cluster, host, deadline) {
  if (documents.length === 0) return [];
  const kubectl = await cluster.kubectl();
  const args = ["apply", "--server-side", "--request-timeout=60s", "--output=json", "--filename=-"];
  const input = documents.map(({ text: text2 }) => `---
${text2.replace(/^---(?=\s)/, "")}
`).join("");
  let mayPass = false;
  const attempt = async () => {
    mayPass = false;
    const result = await runCommand(kubectl, args, { env: clusterEnvironment(host), signal: host.signal, input });
    if (result.code === 0) return result.stdout;
    mayPass = PASSING.test(result.stderr);
    const reason = result.stderr.split("\n").find((line) => line.trim() && !/^(?:Warning:|[EW]\d{4} )/.test(line));
    throw new ProblemError({
      message: `${subject} could not be applied: ${host.redactor.text(reason ?? "kubectl gave no reason").slice(0, 500)}`,
      detail: outputTail({ ...result, stdout: "" })
    });
  };
  const pauseMs = (_error, failures) => {
    const pause = Math.min(250 * 2 ** (failures - 1), LONGEST_PAUSE_MS);
    return mayPass && Date.now() + pause <= deadline ? pause : void 0;
  };
  const applied2 = JSON.parse(
    await retry(attempt, { pauseMs, signal: host.signal })
  );
  return applied2.kind === "List" ? applied2.items ?? [] : [applied2];
}

// src/cluster/prerequisites/documents.ts
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join as join2, relative } from "node:path";

// src/system/manifest.ts
function splitManifest(text2, label, required = ["apiVersion", "kind", "metadata.name"]) {
  const refuse = (offset, why) => new ProblemError({ message: `${label}, line ${lineCounter(text2)(offset)}: ${why}.` });
  const opened = (value, written, offset) => objectsIn(isMapping(value) ? value : {}).map(({ object, path }) => {
    const isAbsent = (field) => !valueAt(object, field.split(".")) || typeof valueAt(object, field.split(".")) !== "string";
    const absent = required.find(isAbsent);
    if (absent) throw refuse(offset, `this is not a Kubernetes object: it has no ${absent}`);
    return { object, text: path.length ? JSON.stringify(object) : written };
  });
  const stream = jsonStream(text2, refuse);
  if (stream) return stream.flatMap(({ value, written, offset }) => opened(value, written, offset));
  const documents = readDocuments(text2, { isStream: true }).flatMap(({ value, fault, root, range }) => {
    if (fault)
      throw refuse(fault.offset, `${fault.kind === "limit" ? "it" : "this is not valid YAML:"} ${fault.reason}`);
    return value === null ? [] : opened(value, text2.slice(...range), startOf2(root));
  });
  return documents.toArray();
}
function jsonStream(commented, refuse) {
  const text2 = commented.replace(/^[ \t]*#.*/gm, (comment) => " ".repeat(comment.length));
  if (!/^\s*[{[]/.test(text2) || /^---/m.test(text2)) return void 0;
  const values = [];
  for (let [start, length] = [0, text2.trimEnd().length]; start < length; ) {
    const { end } = measureJson(text2.slice(start), true);
    const written = text2.slice(start, start + end).trim();
    const offset = text2.indexOf(written, start);
    const excess = jsonExcess(written, JSON_LIMITS);
    if (excess) throw refuse(offset, `it ${excess}`);
    try {
      for (const value of [JSON.parse(written)].flat())
        values.push({ value, written: written.startsWith("[") ? JSON.stringify(value) : written, offset });
    } catch {
      if (values.length === 0 || written.startsWith("#")) return void 0;
      throw refuse(offset, "this is not valid JSON");
    }
    start += end;
  }
  return values;
}

// src/cluster/prerequisites/documents.ts
var KUSTOMIZATIONS = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var MANIFEST_FILE = /\.(?:ya?ml|json)$/;
async function readManifest(source2, cluster, host) {
  const labelOf3 = (path) => isUrl(path) ? path : relative(host.workspace, path) || ".";
  const label = labelOf3(source2);
  let documents;
  try {
    const texts = await textsOf(source2, cluster, host);
    documents = texts.flatMap(({ path, text: text2 }) => splitManifest(text2, `manifests: ${labelOf3(path)}`));
  } catch (error) {
    host.signal.throwIfAborted();
    if (error instanceof ProblemError) throw error;
    throw new ProblemError({ message: `manifests: ${label} cannot be read: ${messageOf(error)}` });
  }
  if (documents.length === 0) throw new ProblemError({ message: `manifests: ${label} holds no Kubernetes object.` });
  for (const { object } of documents) host.redactor.learnObject(object);
  return { label, documents };
}
async function textsOf(source2, cluster, host) {
  const kustomization = kustomizationOf(source2);
  if (kustomization) {
    const options = { env: clusterEnvironment(host), signal: host.signal };
    const result = await runCommand(await cluster.kubectl(), ["kustomize", kustomization], options);
    if (result.code === 0) return [{ path: source2, text: result.stdout }];
    const detail = outputTail({ ...result, stdout: "" });
    throw new ProblemError({ message: `manifests: kustomize cannot build ${kustomization}.`, detail });
  }
  if (isUrl(source2)) {
    const bytes = await fetchBody(source2, host, (body) => readAtMost(body, MANIFEST_FILE_BYTES));
    if (!bytes) throw new Error(`it ${pastLimit("bytes", { bytes: MANIFEST_FILE_BYTES })}`);
    return [{ path: source2, text: decodeText(bytes) }];
  }
  const paths = statSync(source2).isDirectory() ? readdirSync(source2).filter((name) => MANIFEST_FILE.test(name)).map((name) => join2(source2, name)) : [source2];
  return paths.sort().map((path) => ({ path, text: decodeText(readLimited(path, MANIFEST_FILE_BYTES)) }));
}
function isUrl(source2) {
  return /^[a-z][a-z+]+:\/\//i.test(source2);
}
function kustomizationOf(source2) {
  if (isUrl(source2)) {
    const { protocol, hostname, pathname, searchParams } = new URL(source2);
    if (MANIFEST_FILE.test(pathname)) return void 0;
    const isRepository = !protocol.startsWith("http") || searchParams.has("ref") || /\.git(?:\/|$)|\/\//.test(pathname) || hostname === "github.com" && !/\/(?:releases|raw)\//.test(pathname);
    return isRepository ? source2 : void 0;
  }
  if (KUSTOMIZATIONS.includes(basename(source2))) return dirname(source2);
  return KUSTOMIZATIONS.some((name) => existsSync(join2(source2, name))) ? source2 : void 0;
}

// src/cluster/prerequisites/setup.ts
import { existsSync as existsSync2 } from "node:fs";
import { copyFile, mkdtemp, symlink, writeFile } from "node:fs/promises";
import { delimiter, join as join3, resolve } from "node:path";
var QUOTED_LINES = 40;
var SHARED_TIMEOUT_MS = 6e4;
var DAEMON_SETS = { ...RESOURCES.Deployment, kind: "DaemonSet", plural: "daemonsets" };
var STATEFUL_SETS = { ...RESOURCES.Deployment, kind: "StatefulSet", plural: "statefulsets" };
async function runSetup(script, cluster, helm, host, timeoutMs) {
  const deadline = Date.now() + timeoutMs;
  host.progress("Running setup");
  const folder = await mkdtemp(join3(host.scratch, "setup-"));
  const [bash, ...args] = await scriptCommand("setup", script, folder, host);
  const env = await environmentIn(folder, cluster, helm);
  const before = new Set((await inventory(cluster)).map(({ metadata }) => metadata.uid));
  const signal = AbortSignal.any([host.signal, AbortSignal.timeout(timeoutMs)]);
  const lastLines = [];
  const follow2 = () => createLineSplitter(host.redactor, (line) => {
    host.progress(`setup: ${line}`, "quiet");
    if (lastLines.push(line) > QUOTED_LINES) lastLines.shift();
  });
  const result = await runCommand(bash, args, {
    env,
    cwd: host.workspace,
    signal,
    follow: follow2,
    onSpawn: host.onSpawn
  }).catch((error) => {
    if (host.signal.aborted || !signal.aborted) throw error;
    throw new ProblemError({
      message: `setup was stopped, as it had not ended after ${timeoutMs / 1e3}s.`,
      fix: 'Raise timeout, or start what should keep running in the background, with "&".',
      detail: lastLines.join("\n")
    });
  });
  if (result.code !== 0) {
    const how = result.code === null ? "was killed" : `exited with code ${result.code}`;
    throw new ProblemError({ message: `setup ${how}.`, detail: lastLines.join("\n") });
  }
  const added = (await inventory(cluster)).filter(({ metadata }) => !before.has(metadata.uid));
  const read = added.map(({ resource, metadata }) => cluster.api.get(resource, metadata.name, metadata.namespace));
  const created = (await Promise.all(read)).filter((object) => object !== void 0);
  try {
    const until2 = cluster.type === "kind" ? deadline : Math.min(deadline, Date.now() + SHARED_TIMEOUT_MS);
    await awaitUsable(created, "What setup created", cluster.api, host, until2);
  } catch (error) {
    if (cluster.type === "kind" || !(error instanceof ProblemError)) throw error;
    host.progress(`${error.message} It may be someone else's, so the run goes on.`, "warning");
  }
}
async function scriptCommand(input, script, folder, host) {
  const [bash] = allOnPath("bash", host.env);
  if (!bash) throw new ProblemError({ message: `${input} needs bash, which is not on PATH.` });
  const file = join3(folder, `${input}.sh`);
  await writeFile(file, shellTextOf(script, host.workspace));
  return [bash, "-eo", "pipefail", file];
}
function shellTextOf(script, workspace) {
  const path = resolve(workspace, script.trim());
  return path.endsWith(".sh") && existsSync2(path) ? `bash ${quote(path)}` : script;
}
async function environmentIn(folder, cluster, helm) {
  const kubeconfig = join3(folder, "kubeconfig");
  await copyFile(cluster.kubeconfig, kubeconfig);
  await symlink(helm.path, join3(folder, "helm"));
  const kubectl = await cluster.kubectl().catch(() => void 0);
  if (kubectl) await symlink(kubectl, join3(folder, "kubectl"));
  return { ...helm.env, KUBECONFIG: kubeconfig, PATH: `${folder}${delimiter}${helm.env.PATH ?? ""}` };
}
async function inventory({ type, api }) {
  const workloads = type === "kind" ? [RESOURCES.Deployment, STATEFUL_SETS, DAEMON_SETS, RESOURCES.Job] : [];
  const resources = [RESOURCES.CustomResourceDefinition, API_SERVICES, ...WEBHOOK_CONFIGURATIONS, ...workloads];
  const lists = resources.map(async (resource) => {
    const objects = await api.list({ resource, metadataOnly: true }).catch(() => []);
    return objects.map(({ metadata }) => ({ resource, metadata }));
  });
  return (await Promise.all(lists)).flat();
}

// src/cluster/prerequisites.ts
async function applyPrerequisites(prerequisites, cluster, helm, host) {
  const { setup, timeoutMs, expressions, folder = host.workspace } = prerequisites;
  const manifests = await Promise.all(prerequisites.manifests.map((source2) => readManifest(source2, cluster, host)));
  for (const manifest of manifests) await applyManifest(manifest, cluster, host, timeoutMs, expressions);
  if (setup?.trim()) await runSetup(setup, cluster, helm, { ...host, workspace: folder }, timeoutMs);
}

// src/helm/prepare/repositories.ts
import { createHash } from "node:crypto";
import { mkdtemp as mkdtemp2, readFile as readFile2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";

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

// src/helm/prepare/registry-config.ts
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
function parseLogin(registry, args) {
  const options = { username: { type: "string", short: "u" }, password: { type: "string", short: "p" } };
  const { values } = parseArgs({ args: args.map((arg) => arg.replace(/^(-[up])=(?=.)/, "$1")), options, strict: false });
  const [username = "", password] = [values.username, values.password].map(
    (it) => typeof it === "string" ? it : void 0
  );
  if (password) return { registry, username, password };
  if (!username) return void 0;
  throw new ProblemError({
    message: `repositories: the login for ${registry} has a user name and no password.`,
    fix: "Add --password. A secret is empty in a pull request from a fork."
  });
}
async function registryConfig(ownPath, logins, hosts, redactor) {
  const own = await readFile(ownPath, "utf8").then(JSON.parse).catch(() => void 0);
  const { auths, credHelpers, credsStore } = asMapping(own);
  const ours = registryAuths(logins, redactor);
  const stored = credsStore ? Object.fromEntries(hosts.map((host) => [registryKey(host), credsStore])) : {};
  const helpers = Object.entries({ ...stored, ...asMapping(credHelpers) }).filter(([key]) => !(key in ours));
  return JSON.stringify({ auths: { ...asMapping(auths), ...ours }, credHelpers: Object.fromEntries(helpers) });
}
function asMapping(value) {
  return isMapping(value) ? value : {};
}

// src/helm/prepare/repositories.ts
var Repositories = class {
  #preparer;
  #given;
  #scratch;
  #workspace;
  #indexed = /* @__PURE__ */ new Map();
  #own;
  #ownRegistryConfig;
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
    const { picked, rest } = splitFlags(args, { valued: ["--password", "-p"] });
    const input = picked.at(-1)?.replace(/^[^=]*=/, "");
    const flags = input === void 0 ? rest : [...rest, "--password-stdin"];
    await runStep(this.#preparer, ["repo", "add", name, url, ...flags], { env, input, cwd: this.#workspace });
    const [entry] = await this.#read(env.HELM_REPOSITORY_CONFIG);
    return entry ?? { name, url };
  }
  async #refresh(entry) {
    await runStep(this.#preparer, ["repo", "update"], { env: await this.#list([entry]), cwd: this.#workspace });
    return entry;
  }
  /** Without a login of ours, Helm keeps reading the user's own, and Docker's. */
  async #logIn(references) {
    const hosts = references.map(hostOf);
    const given = this.#given.filter(({ url }) => isRegistry(url) && hosts.includes(hostOf(url)));
    const logins = given.flatMap(({ url, args }) => parseLogin(hostOf(url), args) ?? []).reverse();
    if (logins.length === 0) return {};
    this.#ownRegistryConfig ??= this.#setting("HELM_REGISTRY_CONFIG");
    const config = join4(await mkdtemp2(join4(this.#scratch, "registry-")), "config.json");
    const text2 = await registryConfig(await this.#ownRegistryConfig, logins, hosts, this.#preparer.redactor);
    await writeFile2(config, text2, { mode: 384 });
    return { HELM_REGISTRY_CONFIG: config };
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
  async #list(repositories) {
    const config = join4(await mkdtemp2(join4(this.#scratch, "repositories-")), "repositories.yaml");
    await writeFile2(config, JSON.stringify({ repositories }));
    return { HELM_REPOSITORY_CONFIG: config, HELM_REPOSITORY_CACHE: join4(this.#scratch, "indexes") };
  }
  async #read(path) {
    const listed = await readFile2(path, "utf8").then((text2) => [...Object(parseValue(text2)).repositories]).catch(() => []);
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
function hostOf(reference) {
  return reference.split("/")[2] ?? "";
}
function trimSlash(url) {
  return url.replace(/\/$/, "");
}

// src/helm/prepare.ts
import { mkdtemp as mkdtemp4, readdir } from "node:fs/promises";
import { basename as basename3, join as join7, relative as relative3, sep as sep2 } from "node:path";

// src/helm/prepare/dependencies.ts
import { statSync as statSync2 } from "node:fs";
import { cp, mkdtemp as mkdtemp3, rm } from "node:fs/promises";
import { basename as basename2, join as join6, parse, relative as relative2, sep } from "node:path";

// src/chart/survey.ts
var import_coerce = __toESM(require_coerce(), 1);
var import_compare_loose = __toESM(require_compare_loose(), 1);
import { existsSync as existsSync3, readdirSync as readdirSync2, realpathSync } from "node:fs";
import { join as join5, resolve as resolve2 } from "node:path";

// src/chart/lock.ts
import { createHash as createHash2 } from "node:crypto";
function isInSync(dependencies, lock) {
  const resolved = dependencies.map(
    (dependency, index) => /^(?:@|alias:)/.test(dependency.repository ?? "") ? { ...dependency, repository: lock.dependencies[index]?.repository } : dependency
  );
  const ofHelm2 = { dependencies: dependencies.map(asHelmHashes) };
  const ofHelm3 = [resolved.map(asHelmHashes), lock.dependencies.map(asHelmHashes)];
  return [ofHelm3, ofHelm2].some((hashed) => digest(hashed) === lock.digest);
}
function asHelmHashes({ name, version, repository = "", condition, tags, enabled, importValues, alias }) {
  const imports = importValues?.map(
    (item) => isMapping(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => a < b ? -1 : 1)) : item
  );
  return { name, version, repository, condition, tags, enabled, "import-values": imports, alias };
}
function digest(value) {
  const json = JSON.stringify(value).replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  return `sha256:${createHash2("sha256").update(json).digest("hex")}`;
}

// src/chart/survey.ts
async function surveyChart(folder, parents = []) {
  const { dependencies } = readMetadata(folder);
  const lock = readLock(folder);
  const isLockInSync = lock !== void 0 && isInSync(dependencies, lock);
  const subcharts = await subchartsIn(folder);
  const needs = dependencies.map((dependency, index) => {
    const { name, version, repository } = dependency;
    const locked = isLockInSync ? lock.dependencies[index]?.version : void 0;
    const fits = (chart) => chart.name === name && meetsConstraint(chart.version, version) && meetsConstraint(chart.version, locked ?? version);
    const source2 = sourceOf(folder, dependency);
    const own = subcharts.find(
      (chart) => repository ? chart.path === source2 && chart.name === name : !chart.isArchive && fits(chart)
    ) ?? subcharts.find((chart) => !repository && !chart.isArchive && chart.name === name);
    if (own) return { kept: own, isMet: true };
    const isInstallable = version !== void 0 || subcharts.some((chart) => chart.name === name);
    if (source2) return { source: source2, isMet: isInstallable && fits(readMetadata(source2)) };
    const kept = subcharts.find((chart) => version ? fits(chart) : chart.name === name);
    return { kept, isMet: kept !== void 0 };
  });
  const isIncomplete = needs.some(({ isMet }) => !isMet);
  const sources = new Set(needs.flatMap(({ source: source2 }) => source2 ?? []));
  const isBuilt = isIncomplete || dependencies.some(({ name }) => !subcharts.some((chart) => chart.name === name));
  const isIn = (list, chart) => list.some(({ name }) => name === chart.name);
  const stale = subcharts.filter(
    (chart) => !needs.some(({ kept }) => kept === chart) && (isIn(dependencies, chart) || chart.isArchive && (isBuilt || isIn(lock?.dependencies ?? [], chart)))
  );
  const vendored = subcharts.filter((chart) => !chart.isArchive && !stale.includes(chart)).map(({ path }) => path);
  const above = [...parents, realpathSync(folder)];
  const surveyAll = (folders) => Promise.all(
    folders.filter((inner) => !above.includes(realpathSync(inner))).map((inner) => surveyChart(inner, above))
  );
  return {
    folder,
    dependencies,
    sources: await surveyAll([...sources]),
    vendored: await surveyAll(vendored),
    stale: stale.map(({ path }) => path),
    isIncomplete,
    // `helm dependency update` leaves the lock behind when the last dependency goes.
    isLockStale: lock !== void 0 && !isLockInSync && dependencies.length + stale.length > 0
  };
}
function sourceOf(folder, dependency) {
  const path = localPath(dependency);
  if (path === void 0) return void 0;
  const places = [folder, realpathSync(folder)].map((start) => resolve2(start, path));
  return places.find((place) => existsSync3(join5(place, "Chart.yaml")));
}
async function subchartsIn(folder) {
  const charts = join5(folder, "charts");
  const found = [];
  for (const entry of existsSync3(`${charts}/`) ? readdirSync2(charts) : []) {
    const [path, isArchive] = [join5(charts, entry), entry.endsWith(".tgz")];
    if (/^[._]/.test(entry) || !existsSync3(path)) continue;
    const { name, version } = isArchive ? await inspectChart(path) : readMetadata(path);
    if (name) found.push({ path, isArchive, name, version });
  }
  const order = ({ version }) => (0, import_coerce.default)(version, { includePrerelease: true }) ?? "0.0.0";
  return found.sort((a, b) => Number(a.isArchive) - Number(b.isArchive) || (0, import_compare_loose.default)(order(b), order(a)));
}

// src/helm/prepare/dependencies.ts
async function withDependencies(folder, flags, builder) {
  const root = await surveyChart(folder);
  if (!root.isLockStale && !needsWork(root)) return folder;
  const mirror = await mkdtemp3(join6(builder.scratch, "chart-"));
  const copyOf = (path) => join6(mirror, path.slice(parse(path).root.length));
  const shown = (path) => relative2(builder.workspace, path) || ".";
  const built = /* @__PURE__ */ new Set();
  async function build(chart, isVendored = false) {
    if (built.has(chart.folder)) return;
    built.add(chart.folder);
    const copy = copyOf(chart.folder);
    for (const source2 of chart.sources) await build(source2);
    for (const inner of chart.vendored) await build(inner, true);
    for (const path of chart.stale) {
      builder.progress(`Not using ${shown(path)}, which its chart's source, Chart.yaml or lock overrides`, "quiet");
      await rm(copyOf(path), { recursive: true, force: true });
    }
    if (chart.isIncomplete || chart.isLockStale && !isVendored) {
      await runDependencyBuild(chart, copy, flags, builder).catch((error) => {
        if (isVendored && chart.stale.length === 0 && error instanceof PrepareError) return;
        throw error instanceof PrepareError && chart !== root ? withLockIn(relative2(folder, chart.folder), error) : error;
      });
    }
    for (const source2 of chart.sources) {
      builder.progress(`Packing ${shown(source2.folder)} for ${shown(chart.folder)}`, "quiet");
      await runStep(builder, ["package", copyOf(source2.folder), "--destination", join6(copy, "charts")]);
    }
  }
  try {
    for (const path of new Set(foldersOf(root))) await copyChart(path, copyOf(path), builder);
    await build(root);
    return copyOf(folder);
  } catch (error) {
    if (!(error instanceof PrepareError)) throw error;
    const stderr = error.outcome.stderr.replaceAll(copyOf(builder.workspace) + sep, "").replaceAll(mirror, "");
    throw new PrepareError({ ...error.outcome, stderr });
  }
}
function needsWork({ isIncomplete, stale, sources, vendored }) {
  return isIncomplete || stale.length + sources.length > 0 || vendored.some(needsWork);
}
function foldersOf({ folder, sources, vendored }) {
  return [folder, ...[...sources, ...vendored].flatMap(foldersOf)];
}
async function copyChart(folder, copy, builder) {
  const ignores = readHelmignore(folder);
  const filter = (source2) => {
    const path = relative2(folder, source2) || ".";
    return path === ".helmignore" || basename2(path) !== ".git" && !ignores(path, statSync2(source2).isDirectory());
  };
  try {
    await cp(folder, copy, { recursive: true, dereference: true, force: false, filter });
  } catch (error) {
    await runStep(builder, ["show", "chart", folder]);
    throw error;
  }
}
async function runDependencyBuild({ folder, dependencies }, copy, { helmArgs, dependencyArgs }, builder) {
  const remote = dependencies.flatMap(
    ({ repository }) => repository && localPath({ repository }) === void 0 ? [repository] : []
  );
  builder.progress(`Building the dependencies of ${basename2(folder)}`, "quiet");
  const { env } = await builder.repositories.open(remote);
  const transport = remote.some(isRegistry) ? splitFlags(helmArgs, { valued: ["--ca-file"], bare: ["--plain-http", "--insecure-skip-tls-verify"] }).picked : [];
  const flags = ["--skip-refresh", ...transport, ...builder.repositories.transportFlags(remote), ...dependencyArgs];
  await runStep(builder, ["dependency", "build", copy, ...flags], { env, cwd: builder.workspace });
}
function withLockIn(folder, { outcome }) {
  const stderr = outcome.stderr.replace(/the lock file \(/, (words) => `${words}${folder}/`);
  return new PrepareError({ ...outcome, stderr });
}

// src/helm/prepare.ts
var DOWNLOAD_FLAGS = {
  valued: ["--username", "--password", "--ca-file", "--cert-file", "--key-file", "--keyring"],
  bare: ["--plain-http", "--insecure-skip-tls-verify", "--pass-credentials", "--devel", "--verify"]
};
async function prepareChart(source2, flags, builder) {
  const base = { name: apparentName(source2), display: displayOf(source2, builder.workspace) };
  const path = source2.type === "remote" ? await pull(source2, flags.helmArgs, builder) : source2.path;
  const facts = await readChartFacts(path, base);
  if (source2.type !== "folder") return { path, facts };
  try {
    const built = await withDependencies(path, flags, builder);
    if (built !== path) await inspectChart(built);
    return { path: built, sourceDir: path, facts };
  } catch (error) {
    if (error instanceof PrepareError) return { path, sourceDir: path, facts, failure: error.outcome };
    throw error;
  }
}
function preparationKey(source2, { helmArgs, dependencyArgs }) {
  return JSON.stringify([source2, splitFlags(helmArgs, DOWNLOAD_FLAGS).picked, dependencyArgs]);
}
function displayOf(source2, workspace) {
  if (source2.type === "remote") return source2.reference;
  return relative3(workspace, source2.path).replaceAll(sep2, "/") || ".";
}
function apparentName(source2) {
  return basename3(source2.type === "remote" ? source2.reference : source2.path).replace(
    /(?:-v?\d+\.\d.*)?\.tgz$|[:@].*/,
    ""
  );
}
async function pull({ reference, repo, version }, helmArgs, builder) {
  const { repositories } = builder;
  const flags = splitFlags(helmArgs, DOWNLOAD_FLAGS).picked;
  const destination = await mkdtemp4(join7(builder.scratch, "download-"));
  const address = repo && isRegistry(repo) ? `${repo.replace(/\/$/, "")}/${reference}` : reference;
  const alias = /^([^/:]+)\//.exec(address)?.[1];
  async function locate() {
    if (!repo || isRegistry(repo)) {
      const { env: env2 } = await repositories.open(isRegistry(address) ? [address] : alias ? [`@${alias}`] : []);
      return { target: [address, ...repositories.transportFlags([address])], env: env2 };
    }
    const direct = flags.some((flag) => !/^--(?:devel|verify|keyring)/.test(flag));
    const { env, names: names2 } = await repositories.open(direct ? [] : [repo]);
    return { target: direct ? [reference, "--repo", repo] : [`${names2[0]}/${reference}`], env };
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
  const [archive = ""] = (await readdir(destination)).filter((name) => !name.endsWith(".prov"));
  return join7(destination, archive);
}

// src/session/charts.ts
var AT_ONCE = 3;
function chartsOf(builder) {
  const gate = new Gate(AT_ONCE);
  const prepared = /* @__PURE__ */ new Map();
  return (source2, flags) => {
    const key = preparationKey(source2, flags);
    const owner = {};
    const chart = prepared.get(key) ?? gate.enter(owner).then(() => prepareChart(source2, flags, builder)).finally(() => gate.leave(owner));
    prepared.set(key, chart);
    return chart;
  };
}
function releaseOf({ spec, suffix }, chart) {
  const name = chart?.facts.name ?? (spec.chart ? apparentName(spec.chart) : spec.id);
  return spec.release ?? releaseNameOf(name, suffix);
}

// src/session/images.ts
import { mkdtempSync, readFileSync, statSync as statSync3 } from "node:fs";
import { join as join8 } from "node:path";

// src/session/planned-runs.ts
function stagesOf({ runs: specs, repeat }) {
  const together = specs.length > 1 && specs.some(({ disposable }) => !disposable);
  const rounds = Array.from({ length: repeat }, (_, round) => {
    const shared = generatedNamespace();
    return specs.map((spec, place) => {
      const generated = spec.install && !spec.namespace;
      return {
        index: place * repeat + round,
        spec,
        repetition: repeat > 1 ? round + 1 : void 0,
        namespace: generated ? spec.disposable ? generatedNamespace() : shared : spec.namespace,
        generated,
        suffix: spec.disposable && !generated ? randomText(5) : void 0,
        temporary: spec.disposable || round < repeat - 1,
        solitary: spec.disposable || !together
      };
    });
  });
  if (together) return rounds;
  const all = rounds.flat();
  return [all.filter((planned) => planned.temporary), all.filter((planned) => !planned.temporary)].filter(
    (stage) => stage.length > 0
  );
}
var SkippedError = class extends ProblemError {
  constructor(message) {
    super({ message });
  }
};

// src/session/images.ts
var lastNameOf = (image) => parseImage(image).repository.replace(/.*\//, "");
var installing = (runs) => stagesOf({ runs, repeat: 1 }).flat().filter(({ spec }) => spec.install);
async function settleImages(setting) {
  const { plan, host } = setting;
  const lines = plan.runs.find((run) => run.images)?.images?.lines ?? [];
  const own = [];
  for (const { spec } of installing(plan.runs)) if (spec.chart) setting.charts(spec.chart, spec).catch(() => {
  });
  for (const planned of installing(plan.runs)) own.push(await survey(planned, setting));
  const usedIn = (surveys) => [...new Set(surveys.flatMap(({ images = [] }) => images))].sort();
  const isIn = (surveys, line) => usedIn(surveys).some((it) => replaced([line], it));
  const absent = lines.filter((line) => !isIn(own, line));
  const others = [];
  const rest = absent.length > 0 ? await otherRuns(setting).catch(() => void others.push({})) : [];
  for (const planned of rest?.sort((a, b) => Number(names(b, absent)) - Number(names(a, absent))) ?? []) {
    if (!absent.every((line) => isIn(others, line))) others.push(await survey(planned, setting));
  }
  host.signal.throwIfAborted();
  const used = usedIn([...own, ...others]);
  const [notes, problems, open2] = [[...plan.notes], [], []];
  for (const line of absent) {
    if (isIn(others, line)) notes.push(`images: ${line.from} is used only by charts that this job does not run.`);
    else if (await mayUse(others, line))
      notes.push(
        `images: ${line.from} matches nothing in this job's charts. Whether it does in the others is not known.`
      );
    else if (await mayUse(own, line)) open2.push(line);
    else problems.push(unmatched(line, used));
  }
  if (problems.length > 0) throw new ProblemError(...problems);
  const given = usedIn(own).flatMap((image) => replaced(lines, image)?.image ?? []);
  for (const line of absent) if (parseImage(line.to).tag && await mayUse(own, line)) given.push(line.to);
  const loaded = plan.cluster.type === "kind" ? await localOf([...new Set(given)], setting) : [];
  const tagged = loaded.map((image) => parseImage(image).tag ? image : `${image}:latest`);
  const cluster = plan.cluster.type === "kind" ? { ...plan.cluster, loadImages: [...plan.cluster.loadImages, ...tagged] } : plan.cluster;
  const runs = plan.runs.map((run) => run.images ? { ...run, images: { lines, loaded } } : run);
  return {
    plan: { ...plan, runs, cluster, notes },
    unmatchedIn(outcomes) {
      if (outcomes.some(({ report }) => report.result === "failed" || report.result === "error")) return [];
      const snapshots = outcomes.flatMap(({ snapshot }) => snapshot ? snapshotsIn(snapshot) : []);
      const installed = [...new Set(snapshots.flatMap(({ rendered }) => imagesIn(rendered)).map(({ image }) => image))];
      const isWhole = outcomes.every(({ report }) => report.result === "passed");
      const due = [
        ...open2,
        ...isWhole ? lines.filter((line) => usedIn(own).some((it) => replaced(lines, it)?.line === line)) : []
      ];
      return due.filter((line) => !installed.some((it) => giverOf([line], it))).map((it) => unmatched(it, installed));
    }
  };
}
async function survey(planned, { helm, charts, host }) {
  const { spec, namespace = "default" } = planned;
  const chart = spec.chart && await charts(spec.chart, spec).catch(() => void 0);
  if (!chart || chart.failure) return {};
  const installation = { release: releaseOf(planned, chart), namespace, chart, spec };
  const folder = mkdtempSync(join8(host.scratch, "survey-"));
  const { exit, rendered } = await renderOffline(helm, installation, folder, host.signal);
  const reusesValues = spec.helmArgs.some((arg) => arg.endsWith("reuse-values"));
  return { chart, reusesValues, images: exit.code === 0 ? imagesIn(rendered).map(({ image }) => image) : void 0 };
}
async function otherRuns({ inputs, plan, host }) {
  const charts = inputs.charts?.replace(/^\W*changed\W*(?:#.*)?$/im, "all");
  if (!inputs.run && !inputs.shard && charts === inputs.charts) return [];
  const { runs } = await readPlan({ ...inputs, charts, run: void 0, shard: void 0 }, host);
  return installing(runs.filter(({ id }) => !plan.runs.some((own) => own.id === id)));
}
function names({ spec: { chart } }, lines) {
  const file = chart?.type === "folder" ? join8(chart.path, "values.yaml") : "";
  const text2 = statSync3(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
  return lines.some(({ from }) => text2.includes(lastNameOf(from)));
}
async function mayUse(surveys, { from }) {
  const name = new RegExp(
    `(?<![\\w.-])${RegExp.escape(parseImage(from).repository.replace(/^library\//, ""))}(?![\\w./-])`
  );
  const old = parseImage(from);
  for (const { chart, images, reusesValues } of surveys) {
    if (!chart || !images || reusesValues) return true;
    if (!isPinned(old) && images.some((it) => fullRepository(parseImage(it)) === fullRepository(old))) return true;
    if (images.some((image) => lastNameOf(image) === lastNameOf(from))) continue;
    if (await readsClusterOrRelease(chart) && await mentions(chart, name)) return true;
  }
  return false;
}
function unmatched({ from }, used) {
  const nameOf = (image) => fullRepository(parseImage(image));
  const near = nearMiss(lastNameOf(from), used.map(lastNameOf));
  const meant = used.find((it) => nameOf(it) === nameOf(from)) ?? used.find((it) => lastNameOf(it) === lastNameOf(from)) ?? used.find((it) => lastNameOf(it) === near || isSlip(nameOf(it), nameOf(from), 1));
  return {
    message: `images: ${from} matches no image of the charts.${meant ? ` Did you mean "${meant}"?` : ""}`,
    fix: `Name the image as it is rendered, or take the line out. The charts use ${listOf(used, 20) || "none"}.`
  };
}
async function localOf(images, { host }) {
  const engine = await findEngine(host).catch(() => void 0);
  if (!engine) return [];
  const local = [];
  for (const image of images) {
    if (!parseImage(image).digest && await localPlatformOf(image, engine, host)) local.push(image);
    else
      host.progress(
        `${image} ${parseImage(image).digest ? "has a digest" : "is no local image"}, so the nodes will pull it`
      );
  }
  return local;
}

// src/session/merge.ts
import { globSync, realpathSync as realpathSync2 } from "node:fs";
import { join as join9 } from "node:path";

// src/report/merge.ts
function mergeReports(sources) {
  const reports = sources.map(({ report }) => report);
  const holders = Map.groupBy(
    sources.flatMap((source2) => [...new Set(source2.report.runs.map(({ id }) => id))].map((id) => ({ id, source: source2 }))),
    ({ id }) => id
  );
  const legs = new Map([...holders].map(([id, its]) => [id, legsOf(its.map(({ source: source2 }) => source2))]));
  const legOf2 = (source2, id, own) => own ?? legs.get(id)?.get(source2) ?? (source2.report.merged ? void 0 : source2.report.leg);
  const runs = sources.flatMap((source2) => {
    const version = source2.report.merged ? void 0 : onCluster2(source2.report)?.kubernetesVersion;
    return source2.report.runs.map((run) => ({
      ...run,
      leg: legOf2(source2, run.id, run.leg),
      kubernetesVersion: run.kubernetesVersion ?? version
    }));
  });
  const compared = sources.flatMap(
    (source2) => source2.report.comparison ? { source: source2, ...source2.report.comparison } : []
  );
  const comparison = emptyComparison(compared.find(({ previous }) => previous)?.previous);
  const done = new Set(runs.map(labelOf2));
  for (const { source: source2, ...lists } of compared) {
    for (const kind of CHANGES) {
      const faults = lists[kind].map((it) => ({ ...it, leg: legOf2(source2, it.run, it.leg) }));
      const isOwn = ({ run: id, leg }) => !cameToNothing(source2.report) || !done.has(labelOf2({ id, leg }));
      comparison[kind] = comparison[kind].concat(faults.filter(isOwn));
    }
  }
  const commits = new Set(reports.flatMap(({ commit }) => commit ?? []));
  const shown = listOf([...commits].map((commit) => commit.slice(0, 7)));
  return {
    startedAt: reports.flatMap(({ startedAt }) => startedAt ?? []).sort()[0],
    commit: commits.size === 1 ? [...commits][0] : void 0,
    merged: sources.map(({ name }) => name),
    incomplete: reports.some((report) => report.incomplete || cameToNothing(report)) || void 0,
    runs,
    errors: problemsOf2(sources),
    notes: [
      ...commits.size > 1 ? [`The reports are of different commits: ${shown}.`] : [],
      ...new Set(reports.flatMap(({ notes }) => notes))
    ],
    comparison: compared.length > 0 ? comparison : void 0
  };
}
function onCluster2({ runs }) {
  return runs.find(({ kubernetesVersion }) => kubernetesVersion);
}
function legsOf(sources) {
  if (sources.length < 2) return void 0;
  const namings = [
    ({ report }) => report.leg,
    ({ report }) => versionsOf(onCluster2(report)),
    ({ name }) => name.replace(/\/report\.json$/, "")
  ];
  const names2 = namings.map((naming) => sources.map(naming)).find((names3) => new Set(names3.filter(Boolean)).size === sources.length);
  return new Map(sources.map((source2, index) => [source2, names2?.[index] ?? source2.name]));
}
function problemsOf2(sources) {
  const all = sources.flatMap(({ name, report }) => report.errors.map((it) => ({ it, where: report.leg ?? name })));
  return [...Map.groupBy(all, ({ it }) => it.message)].map(([message, same]) => ({
    ...same[0]?.it,
    message: `${message}
In ${listOf([...new Set(same.map(({ where }) => where))])}.`
  }));
}

// src/session/merge.ts
function mergeFiles(paths, { workspace, reportDir, previousReport }) {
  const unread = [];
  const real = (path) => path && statOf(path) ? realpathSync2(path) : path;
  const foreign = /* @__PURE__ */ new Set([real(reportDir && join9(reportDir, "report.json")), real(previousReport)]);
  const files = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const found = filesOf(path).filter((file) => file === path || !foreign.has(real(file)));
    if (found.length === 0)
      unread.push({ message: `merge: there is no report in ${shownPath(workspace, path)}.`, fix: FIX });
    for (const file of found) if (!files.has(real(file))) files.set(real(file), file);
  }
  const sources = [...files.values()].flatMap((file) => {
    const name = shownPath(workspace, file);
    try {
      return [{ name, report: readReport(file, name) }];
    } catch (error) {
      unread.push(...problemsOf(error).map((it) => ({ ...it, message: `Not merged: ${it.message}` })));
      return [];
    }
  });
  if (sources.length === 0) throw new ProblemError(...unread);
  const merged = mergeReports(sources);
  return { ...merged, ...unread.length > 0 && { incomplete: true }, errors: [...unread, ...merged.errors] };
}
var FIX = "Give report.json files, or folders that hold them at any depth.";
function filesOf(path) {
  const inFolder = (cwd) => globSync("**/report.json", { cwd }).map((file) => join9(cwd, file));
  return (statOf(path) ? [path] : globSync(path)).flatMap((match) => statOf(match)?.isDirectory() ? inFolder(match) : match).sort(new Intl.Collator("en", { numeric: true }).compare);
}

// src/session/outcome.ts
function unjudged(planned, result, reason, workspace, chart) {
  const { spec, repetition, namespace = "" } = planned;
  const report = {
    id: spec.id,
    repetition,
    release: releaseOf(planned, chart),
    namespace,
    chart: spec.chart ? displayOf(spec.chart, workspace) : "",
    chartVersion: chart?.facts.version
  };
  return { report: { ...report, result, reason, durationMs: 0, hooks: [], findings: [], notes: [] }, problems: [] };
}

// src/session/report.ts
function reportOf({ inputs, plan, outcomes, errors, workspace }, known) {
  const runs = outcomes.map(({ report: report2 }) => report2);
  if (plan?.cluster.type === "kind") for (const run of runs) run.kubernetesVersion ??= plan.cluster.kubernetesVersion;
  const problems = [.../* @__PURE__ */ new Set([...errors, ...outcomes.flatMap(({ problems: problems2 }) => problems2)])];
  const notes = [...plan?.notes ?? [], ...known.notes ?? []];
  const result = resultOf(runs, problems);
  const report = { version: 1, result, leg: legOf(inputs), ...known, runs, errors: problems, notes };
  const previous = plan ? plan.previousReport : pathOf(inputs["previous-report"], workspace);
  return previous ? { ...report, comparison: compareReports(report, readPreviousReport(previous, notes)) } : report;
}

// src/session/invocation.ts
async function removeRuns(removal, progress, { host, helm, cluster }) {
  const warnings = [];
  const warn = (text2) => {
    warnings.push(text2);
    progress(text2, "warning");
  };
  await remove(removal, { ...host, progress, warn, cluster: await cluster, helm: async () => helm });
  await (await cluster).api.discover({ fresh: true }).catch(() => void 0);
  return warnings;
}

// src/session/run.ts
import { mkdtempSync as mkdtempSync3 } from "node:fs";
import { join as join12 } from "node:path";

// src/session/attempts.ts
import { mkdtempSync as mkdtempSync2 } from "node:fs";
import { join as join10 } from "node:path";

// src/release/operations/steps.ts
var Steps = class {
  #live;
  #pending;
  #waiting = /* @__PURE__ */ new Set();
  #failure;
  constructor(live, refs) {
    this.#live = live;
    this.#pending = new Map(refs.map((ref) => [keyOf(ref), { ref, message: "waiting for its turn", begun: false }]));
    this.#tell();
  }
  /** Its failure ends the supervision. Once that has ended for any reason, the work waits for ever. */
  doing(work) {
    work().catch((error) => {
      this.#failure = { error };
    });
    return this;
  }
  see = (snapshot) => {
    if (this.#failure) throw this.#failure.error;
    for (const isOver of this.#waiting) if (isOver(snapshot)) this.#waiting.delete(isOver);
  };
  /** False if `ignore` takes the object out of the verdict first. */
  until(ref, holds) {
    return new Promise((resolve6) => {
      this.#waiting.add((snapshot) => {
        const isExcused = snapshot.excused?.includes(labelOf(ref)) === true;
        if (!isExcused && !holds(snapshot)) return false;
        resolve6(!isExcused);
        return true;
      });
    });
  }
  /** Each step has the whole timeout: what came up side by side in the install now goes in turn. */
  async take(ref, message, request) {
    const { journal, observer } = this.#live;
    journal.amendRun({ deadlineAt: journal.clock.now() + journal.run.judging.timeoutMs });
    this.#pending.set(keyOf(ref), { ref, message, begun: true });
    this.#tell();
    return throughOutages(request, observer.stopped).catch((error) => {
      throw error instanceof ApiError && error.status === 403 ? new NotExercised(error.message) : error;
    });
  }
  finish(ref) {
    this.#pending.delete(keyOf(ref));
    this.#tell();
  }
  #tell() {
    this.#live.journal.learn({ pending: [...this.#pending.values()] });
  }
};

// src/release/operations/cronjobs.ts
function jobFrom({ apiVersion, kind, metadata, spec }, suffix) {
  const { name, namespace, uid = "" } = metadata;
  const template = spec?.jobTemplate;
  return {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: {
      // A CronJob's name leaves room for 11 more characters.
      name: `${name}-run-${suffix}`,
      namespace,
      labels: { ...template?.metadata?.labels, [EXERCISE_LABEL]: "cronjobs" },
      annotations: { "cronjob.kubernetes.io/instantiate": "manual", ...template?.metadata?.annotations },
      ownerReferences: [{ apiVersion, kind, name, uid, controller: true }]
    },
    spec: template?.spec
  };
}
function cronJobIn({ objects }, ref) {
  const { object, deletedAt } = rootsOf(objects).get(keyOf(ref)) ?? {};
  return object && !deletedAt && isKind(object, "CronJob") ? object : void 0;
}
async function runOnce(cronJob, steps, { cluster, context }) {
  const ref = refOf(cronJob);
  const mustBeAlone = (cronJob.spec?.concurrencyPolicy ?? "Allow") !== "Allow";
  await steps.until(ref, (snapshot) => !(mustBeAlone && cronJobIn(snapshot, ref)?.status?.active?.length));
  const job = jobFrom(cronJob, randomText(5));
  const { metadata } = await steps.take(
    ref,
    `running as ${labelOf(refOf(job))}`,
    () => cluster.api.create(RESOURCES.Job, job)
  );
  const { name, namespace, uid = "" } = metadata;
  recordEntry(context, { type: "made", resource: RESOURCES.Job, name, namespace, uid });
  await steps.until(ref, (snapshot) => {
    const made = jobsOfCronJobs(snapshot.objects).get(keyOf(ref));
    const phase = made && phaseOf(made, snapshot);
    if (phase === "unknown") throw new Error(`Job/${name} was removed before its result was seen.`);
    return phase === "succeeded";
  });
  steps.finish(ref);
}
var cronjobs = async (release) => {
  const rendered = await renderedAt(release, release.revision);
  const all = rendered.flatMap(({ object, role }) => role === "manifest" && isKind(object, "CronJob") ? [object] : []);
  const reasonToSkip = (cronJob) => cronJob.spec?.suspend || cronJob.spec?.jobTemplate?.spec?.suspend ? "is suspended" : existedBefore(release.created, refOf(cronJob)) && "existed before the run";
  const skipped = all.filter(reasonToSkip).map((it) => `${labelOf(refOf(it))} ${reasonToSkip(it)}`);
  const due = all.filter((it) => !reasonToSkip(it)).map(refOf);
  if (due.length === 0) throw new NotExercised(listOf(skipped) || "the release has no CronJob");
  const snapshot = await operate(release, {
    operation: "cronjobs",
    rendered,
    // No pod is new, so none has to show that it stays up.
    judging: { stabilityMs: 0 },
    start(live) {
      const seen = live.journal.snapshot();
      const found = due.map((ref) => {
        const cronJob = cronJobIn(seen, ref);
        const canWatch = seen.listed.some(({ kind, namespace }) => kind === "Job" && namespace === ref.namespace);
        if (!cronJob || !canWatch) throw new NotExercised(`${labelOf(ref)} or its Jobs cannot be read`);
        return cronJob;
      });
      const steps = new Steps(live, due);
      return steps.doing(async () => {
        for (const cronJob of found) await runOnce(cronJob, steps, live);
      });
    }
  });
  return {
    snapshot,
    done: `${plural(due.length, "CronJob")} ran once`,
    leftOut: skipped.map((text2) => `${text2}, and was not run`)
  };
};

// src/release/operations/reapply.ts
var reapply = async (release) => {
  const { run, context, name } = release;
  const changes = new Changes();
  const snapshot = await carryOut(
    run,
    context,
    { exercise: name },
    (journal) => install(run, context, journal, {
      ...changes.watch(journal),
      guard: () => refuseToHarm(release, "upgrade", journal.rendered)
    })
  );
  const done = `the release was upgraded ${name === "reapply" ? "to itself" : "again"}`;
  return { snapshot, done: changes.addedTo(done), leftOut: [] };
};

// src/release/operations/restart.ts
var SHARE_AT_ONCE = 0.25;
var controllerOf = ({ metadata }) => metadata.ownerReferences?.find(({ controller }) => controller)?.uid;
var isReady = (object) => readinessOf(object).state === "ready";
function isRunning({ object, deletedAt }) {
  if (!isKind(object, "Pod") || deletedAt || object.metadata.deletionTimestamp) return false;
  return object.spec?.restartPolicy === "Always" && object.status?.phase !== "Failed";
}
function budgetsOf({ rendered }, pods) {
  return rendered.flatMap(({ object }) => {
    const selector = valueAt(object, ["spec", "selector"]);
    const covers = ({ metadata }) => metadata.namespace === object.metadata.namespace && matchesSelector(selector, metadata.labels);
    return object.kind === "PodDisruptionBudget" && pods.some(covers) ? [object.metadata.name] : [];
  });
}
function planRestart(snapshot, isAdopted) {
  const byUid = new Map(snapshot.objects.map(({ object }) => [object.metadata.uid, object]));
  const hooks = new Set(snapshot.rendered.flatMap((it) => it.role === "hook" ? keyOf(refOf(it.object)) : []));
  const running = snapshot.objects.filter((it) => isRunning(it) && !hooks.has(keyOf(it.root)));
  const leftOut = /* @__PURE__ */ new Set();
  let queues = [];
  for (const members of Map.groupBy(running, ({ object, root }) => controllerOf(object) ?? keyOf(root)).values()) {
    const [{ root, object: first }] = members;
    const controller = byUid.get(controllerOf(first) ?? "");
    const pods = members.map(({ object }) => object);
    const why = members.some(isAdopted) && "it or one of its pods existed before the run" || !(controller && isWorkload(controller)) && "no workload would replace its pod" || !pods.every(isReady) && "it was not ready";
    if (why || !controller) {
      leftOut.add(`${labelOf(root)} was not restarted: ${why}`);
      continue;
    }
    const budgets = new Set(budgetsOf(snapshot, pods));
    const size = budgets.size > 0 || isKind(controller, "StatefulSet") ? 1 : Math.ceil(pods.length * SHARE_AT_ONCE);
    pods.sort((a, b) => b.metadata.name.localeCompare(a.metadata.name, "en", { numeric: true }));
    const batches = [...Map.groupBy(pods, (_, index) => Math.floor(index / size)).values()];
    const sharing = queues.filter((queue) => !queue.budgets.isDisjointFrom(budgets));
    const joined = {
      budgets: sharing.reduce((all, queue) => all.union(queue.budgets), budgets),
      replacements: [...sharing.flatMap(({ replacements }) => replacements), { root, controller, batches }]
    };
    queues = [...queues.filter((queue) => !sharing.includes(queue)), joined];
  }
  return { queues: queues.map(({ replacements }) => replacements), leftOut: [...leftOut] };
}
function isReplaced({ objects }, { root, controller }, deleted) {
  const { uid } = controller.metadata;
  const own = objects.filter(({ object, deletedAt }) => !deletedAt && controllerOf(object) === uid);
  const { old = [], others = [] } = Object.groupBy(
    own,
    ({ object }) => deleted.has(object.metadata.uid) ? "old" : "others"
  );
  const now = objects.find(({ object, deletedAt }) => !deletedAt && object.metadata.uid === uid)?.object;
  const wanted = valueAt(now, ["spec", "replicas"]) ?? valueAt(now, ["status", "desiredNumberScheduled"]) ?? 0;
  const top = rootsOf(objects).get(keyOf(root))?.object;
  return others.filter((it) => isRunning(it) && isReady(it.object)).length >= Number(wanted) && !old.some(({ object }) => holdsOnToSomething(object)) && (!top || !isWorkload(top) || isReady(top));
}
async function replace(replacement, steps, { cluster }) {
  const { root, batches } = replacement;
  const total = batches.flat().length;
  const deleted = /* @__PURE__ */ new Set();
  for (const batch of batches) {
    for (const { metadata } of batch) deleted.add(metadata.uid);
    const remove2 = ({ metadata }) => cluster.api.remove(RESOURCES.Pod, { ...metadata, uid: metadata.uid ?? "" });
    await steps.take(root, `replacing pod ${deleted.size} of ${total}`, () => Promise.all(batch.map(remove2)));
    if (!await steps.until(root, (snapshot) => isReplaced(snapshot, replacement, deleted))) return;
  }
}
function wavesOf(queues) {
  const isServer = ({ controller, batches }) => isKind(controller, "StatefulSet") && batches.length > 1;
  return [true, false].map((wanted) => queues.filter((queue) => queue.some(isServer) === wanted));
}
function replaceAll(queues, live) {
  const all = queues.flat();
  const roots = all.map(({ root }) => root);
  const unfinished = Map.groupBy(all, ({ root }) => keyOf(root));
  const steps = new Steps(live, roots);
  async function inTurn(queue) {
    for (const replacement of queue) {
      await replace(replacement, steps, live);
      const others = unfinished.get(keyOf(replacement.root)) ?? [];
      others.pop();
      if (others.length === 0) steps.finish(replacement.root);
    }
  }
  return steps.doing(async () => {
    for (const wave of wavesOf(queues)) await Promise.all(wave.map(inTurn));
  });
}
var restart = async (release) => {
  const { created, since = 0, upgrade } = release;
  const isAdopted = ({ root, object }) => existedBefore(created, root) || Date.parse(object.metadata.creationTimestamp ?? "") < since;
  let plan = { queues: [], leftOut: [] };
  const snapshot = await operate(release, {
    operation: "restart",
    rendered: await renderedAt(release, release.revision),
    start(live) {
      plan = planRestart(live.journal.snapshot(), isAdopted);
      if (plan.queues.length === 0) throw new NotExercised(plan.leftOut[0] ?? "no pod of the release was seen running");
      const changes = upgrade?.changes.flatMap((it) => it.regenerated?.length ? { ...it, keys: [] } : []);
      if (upgrade && changes?.length) live.journal.learn({ upgrade: { ...upgrade, changes, lostClaims: [] } });
      return replaceAll(plan.queues, live);
    }
  });
  const count = plan.queues.flat().flatMap(({ batches }) => batches.flat()).length;
  return { snapshot, done: `${plural(count, "pod was", "pods were")} replaced`, leftOut: plan.leftOut };
};

// src/release/operations/uninstall.ts
var uninstall = async (release) => {
  const { run, context, created, cluster, neededBy } = release;
  const [first, last] = [created.releases[0], created.releases.at(-1)];
  if (!first || !last) throw new NotExercised("this run did not install the release");
  if (neededBy.length > 0) throw new NotExercised(`the release is still needed by ${listOf(neededBy)}`);
  const leftOut = [];
  const warn = (text2) => leftOut.push(text2.replace(/\.$/, ""));
  const uninstaller = { ...context, cluster: { ...cluster, type: "existing" }, warn };
  await clearForUninstall(created, first, uninstaller).catch((error) => {
    throw new NotExercised(messageOf(error));
  });
  const snapshot = await operate(release, {
    operation: "uninstall",
    rendered: await renderedAt(release, release.revision),
    judging: { stabilityMs: 0, test: false, wait: false },
    helmArgs: uninstallArgs(run),
    start() {
      recordEntry(context, { type: "release", ...last, uninstalling: true });
      return {};
    }
  });
  const unseen = new Set(snapshot.rendered.map(({ object }) => object.kind)).intersection(
    new Set(snapshot.unreadable.map(({ kind }) => kind))
  );
  if (unseen.size > 0) leftOut.push(`what is left of ${listOf([...unseen])} could not be read`);
  const byKind = Map.groupBy(remnantsOf(snapshot), ({ object }) => object.kind);
  const left = [...byKind].flatMap(
    ([kind, all]) => all.length > 2 ? `${all.length} ${kind} objects` : all.map(({ object }) => labelOf(refOf(object)))
  );
  return {
    snapshot,
    done: `the release was uninstalled${left.length > 0 ? `, leaving ${listOf(left, 6)}` : ""}`,
    leftOut
  };
};

// src/release/exercises.ts
var ENDS = {
  passed: ["passed", "good"],
  failed: ["failed", "bad"],
  error: ["could not be judged", "bad"],
  skipped: ["was skipped", "quiet"]
};
var EXERCISING = { cronjobs, reapply, restart, rollback, uninstall };
async function exercise(names2, installation, outer, known) {
  const { installed, neededBy } = known;
  const context = { ...outer, async admit() {
  }, onReady() {
  } };
  const told = new Set(diagnose(installed).findings.map(({ fingerprint }) => fingerprint));
  const traces = ({ severity, fingerprint }) => severity === "error" || !told.has(fingerprint);
  const run = { ...installation, traces, spec: { ...installation.spec, rollback: false, atomic: false } };
  const runs = [];
  let last = installed;
  async function attempt(name, exercising) {
    try {
      context.signal.throwIfAborted();
      const cluster = await context.cluster;
      const records = new ReleaseRecords(cluster.api, context.helm, { name: run.release, namespace: run.namespace });
      const history = await records.history();
      const { revision = 0, status } = history.at(-1) ?? {};
      const since = history.find((it) => it.revision === 1)?.createdAt;
      if (last.rival || revision !== last.record?.revision || status !== "deployed")
        throw new Error("Another Helm has been at work on the release.");
      const created = createdBy(context.id, context.scratch);
      const release = { ...known, name, run, context, cluster, records, created, revision, since };
      return { name, ...await exercising({ ...release, upgrade: last.upgrade }) };
    } catch (error) {
      if (context.signal.aborted) return { name, error: "The run was cancelled.", leftOut: [] };
      return error instanceof NotExercised ? { name, leftOut: [error.message] } : { name, error: messageOf(error), leftOut: [] };
    }
  }
  async function take(name, exercising) {
    const done = await attempt(name, exercising);
    const findings = done.snapshot ? diagnose(done.snapshot).findings : [];
    const { result, reason } = exerciseReport(done, done.snapshot && judge(done.snapshot, findings));
    for (const { fingerprint } of findings) if (done.snapshot?.run.operation !== "rollback") told.add(fingerprint);
    runs.push(done);
    last = done.snapshot ?? last;
    context.progress(`Exercise ${name} ${ENDS[result][0]}: ${reason}`, ENDS[result][1]);
    return result === "passed" || result === "skipped";
  }
  for (const name of names2) {
    if (!await take(name, EXERCISING[name])) break;
    const mustReturn = names2.includes("uninstall") || neededBy.length > 0;
    if (last.run.operation === "rollback" && mustReturn && !await take(name, reapply)) break;
  }
  return runs;
}

// src/session/locks.ts
var SERVED_WITHIN_MS = 15e3;
function lockKeys(run, rendered) {
  const keys = rendered.flatMap(({ object }) => [
    keyOf(refOf(object)),
    ...nodePortsOf(object).map((port) => `port ${port}`)
  ]);
  return [`release ${run.namespace}/${run.release}`, ...keys];
}
async function awaitProvided(cluster, provided, rendered, { signal, progress }) {
  const missing = await awaitServed(
    cluster.api,
    { provided, used: rendered.map(({ object }) => object) },
    { signal, progress, timeoutMs: SERVED_WITHIN_MS }
  );
  return missing.map((what) => `After a wait of ${SERVED_WITHIN_MS / 1e3} s, ${what}.`);
}

// src/session/attempts.ts
function attemptsOf(planned, names2, { turn, folder, progress, notes }, invocation) {
  const { plan, host, helm, cluster } = invocation;
  const { index: id, spec } = planned;
  const follows = spec.needs.length > 0 || plan.manifests.length > 0 || plan.setup || spec.prerequisites;
  function note(text2) {
    notes.push(text2);
    progress(text2);
  }
  function contextOf(own) {
    return { ...host, ...own, id, helm, cluster, clusterType: plan.cluster.type, progress };
  }
  function noteLeftovers(snapshot, transient) {
    const leftovers = snapshot && (transient || planned.generated) ? leftoverData(snapshot) : [];
    for (const leftover of leftovers) record(host.scratch, { type: "leftover", run: id, ...leftover });
  }
  async function attempt(run, context, transient) {
    const outcome = await verifyRelease(run, context);
    noteLeftovers(outcome.snapshot, transient);
    return outcome;
  }
  function reported(outcome) {
    const result = outcome.report.result === "passed" ? "passed" : "failed";
    return afterRemoval(outcome, removalOf(plan.cleanup, plan.cluster.type, createdBy(id, host.scratch), result));
  }
  return {
    progress,
    note,
    async admit(rendered) {
      if (!spec.install) return;
      await turn.lock(lockKeys(names2, rendered));
      if (!follows) return;
      for (const missing of await awaitProvided(await cluster, turn.provided, rendered, {
        signal: host.signal,
        progress
      }))
        note(missing);
    },
    async verify(run, admit, baseline) {
      const onReady = (rendered) => {
        turn.ready(rendered.map(({ object }) => object));
        if (!planned.solitary) turn.vacate();
      };
      const context = contextOf({ admit, onReady, folder });
      const outcome = await attempt(run, context, planned.temporary);
      const [{ chart }, { report, snapshot: installed }, wanted] = [run, outcome, exercisesOf(run.spec)];
      if (wanted.length === 0 || report.result !== "passed" || !installed || !chart)
        return { ...reported(outcome), run };
      const known = { installed, baseline: baseline?.(), neededBy: await turn.outlast() };
      const exercises = await exercise(wanted, { ...run, chart }, context, known);
      for (const { snapshot } of exercises) noteLeftovers(snapshot, planned.temporary);
      return { ...reported(explainSnapshot({ ...installed, exercises })), run };
    },
    installBaseline: (run, admit) => attempt(run, contextOf({ admit, onReady() {
    }, folder: mkdtempSync2(join10(folder, "baseline-")) }), true).then(
      reported
    ),
    async undo() {
      const [warning] = await removeRuns({ runs: [id], namespaces: "none", wait: "all" }, progress, invocation);
      if (createdBy(id, host.scratch).releases.length > 0)
        throw new ProblemError({ message: `The broken baseline could not be removed. ${warning ?? ""}` });
    }
  };
}

// src/session/prerequisites.ts
import { dirname as dirname2 } from "node:path";
var applied = /* @__PURE__ */ new WeakMap();
async function applyOwnPrerequisites(own, { judging }, invocation) {
  const { host, helm } = invocation;
  const cluster = await invocation.cluster;
  const file = shownPath(host.workspace, own.file);
  const apply2 = () => applyPrerequisites({ ...own, ...judging, folder: dirname2(own.file) }, cluster, helm, host).catch((error) => {
    const location = { file, role: "plan" };
    throw new ProblemError(...problemsOf(error).map((it) => ({ ...it, message: `${file}: ${it.message}`, location })));
  });
  if (!applied.has(own)) applied.set(own, apply2());
  await applied.get(own);
}

// src/session/baseline.ts
var import_satisfies = __toESM(require_satisfies(), 1);
var import_valid = __toESM(require_valid(), 1);
import { mkdtemp as mkdtemp5 } from "node:fs/promises";
import { join as join11, relative as relative4 } from "node:path";
async function oldChartOf(baseline, spec, chart, invocation) {
  if (baseline.type === "skip") return { skip: baseline.reason };
  const old = await (baseline.type === "git" ? fromGit(baseline, spec, invocation) : published(baseline, spec, invocation));
  if ("skip" in old || baseline.type !== "git" || !baseline.ifCompatible) return old;
  const [from, to] = [old.chart.facts.version, chart.facts.version];
  return isBreaking(from, to) ? { skip: `version ${to} is not compatible with ${from}, going by their numbers` } : old;
}
function isBreaking(from, to) {
  const [old, next] = [(0, import_valid.default)(from), (0, import_valid.default)(to)];
  if (!old || !next) return false;
  return !(0, import_satisfies.default)(next, `${old.startsWith("0.") ? "~" : "^"}${old}`, { includePrerelease: true });
}
async function fromGit(baseline, spec, { host, charts }) {
  const { commit, chartPath, valuesFile } = baseline;
  const folder = await mkdtemp5(join11(host.scratch, "baseline-"));
  const tree = await exportFromGit(baseline, valuesFile ? [chartPath, valuesFile] : [chartPath], folder, host);
  const label = `commit ${commit.slice(0, 7)}`;
  const chart = await charts({ type: "folder", path: join11(tree, chartPath) }, spec);
  const current = valuesFile && spec.chart?.type === "folder" && join11(spec.chart.path, relative4(chartPath, valuesFile));
  const values = spec.values.map(
    (layer) => valuesFile && layer.type === "file" && layer.path === current ? { ...layer, path: join11(tree, valuesFile) } : layer
  );
  const facts = { ...chart.facts, display: `${chartPath} at ${label}` };
  return { chart: { ...chart, facts, sourceDir: void 0 }, values, label };
}
async function published(baseline, spec, { charts }) {
  try {
    const chart = await charts(baseline.chart, spec);
    return { chart, values: spec.values, label: [chart.facts.display, chart.facts.version].join(" ").trim() };
  } catch (error) {
    const words = error instanceof ProblemError ? error.problems[0]?.detail : void 0;
    if (!words || !isUnpublished(words)) throw error;
    if (baseline.latest) return { skip: `the chart to upgrade from is not published (${withoutErrorPrefix(words)})` };
    throw new ProblemError({
      message: "The chart that upgrade-from names is not published.",
      fix: "Name a version that is, or give `latest`, which skips the test for a chart that has none yet.",
      detail: words
    });
  }
}

// src/diagnose/lacks.ts
function clusterLacks(snapshot) {
  const view = viewOf(snapshot);
  const failure = helmFailureOf(view);
  const isOutOfReach = failure?.command === "prepare" && parseDependencyError(failure.text)?.type === "not-fetched";
  return diagnoseView(view).findings.filter((finding) => {
    const { rule, blame, edits, causedBy, fingerprint } = finding;
    if (!isProvedFault(finding) || causedBy || snapshot.traces?.[fingerprint]?.cause) return false;
    const isSlip2 = edits.some(({ kind }) => kind === "replace");
    return isOutOfReach || blame === "cluster" || blame === "values" && !isSlip2 && RULES.find(({ id }) => id === rule)?.asksOfCluster;
  });
}

// src/session/baseline-verdict.ts
function judgeBaseline({ report, snapshot }, baseline, label) {
  if (report.result === "passed") return { type: "up", tested: true };
  const said = (text2) => withoutRemoved(snapshot?.run ?? {}, text2);
  const error = (message, fix) => ({ type: "error", problem: { message: said(message), fix } });
  if (report.result === "error")
    return error(`The install of ${label}, to upgrade from, could not be judged: ${report.reason}`);
  const hasReachedTests = report.hooks.some(({ event, phase }) => event === "test" && phase !== "waiting");
  const hasStayedUp = snapshot?.disturbances.every(({ kind }) => kind === "rollout");
  if (hasReachedTests && hasStayedUp) return { type: "up", tested: false };
  const [lack] = snapshot ? clusterLacks(snapshot) : [];
  if (lack) return error(`The upgrade from ${label} could not be tested on this cluster: ${lack.title}`, lack.fix);
  const cause = report.findings.find(isProvedFault);
  const why = said(cause?.title ?? report.reason);
  if (cause?.blame !== "values" || cause.locations[0]?.role !== "value")
    return { type: "skip", reason: `${label} was already broken: ${why}` };
  const reason = `${label} does not come up with these values: ${why}`;
  if (baseline.type !== "chart" || baseline.latest) return { type: "skip", reason };
  return error(`The upgrade could not be tested, as ${reason}`, "Give values that both charts take, or a later chart.");
}
function upgradeNotes({ report, snapshot }, before, label) {
  if (snapshot?.ending === "settled") return [`Upgraded from ${label}.`];
  if (!snapshot || snapshot.phase === "preflight")
    return [`The upgrade from ${label} was stopped before Helm made a revision.`];
  const tried = `An upgrade from ${label} was tried, and ${report.result === "failed" ? "failed" : "could not be judged"}.`;
  const crashed = crashedSince(before, snapshot);
  if (crashed.length === 0) return [tried];
  const doubt = `${listOf(crashed, 3)} crashed in a pod that ${label} had started, so the fault may be older than the upgrade.`;
  return [tried, doubt];
}
function crashedSince(before, { objects, containerRuns }) {
  const old = new Set(before.containerRuns.filter(({ exit }) => !exit).map(({ pod }) => pod.uid));
  const restarted = new Set(
    containerRuns.filter(({ pod, exit, init }) => old.has(pod.uid) && !init && exit?.code && exit.seenAt > before.now).map(({ pod }) => pod.uid)
  );
  const pods = objects.filter(
    ({ object: { metadata }, deletedAt }) => restarted.has(metadata.uid ?? "") && !metadata.deletionTimestamp && !deletedAt
  );
  return [...new Set(pods.map(({ root }) => labelOf(root)))];
}

// src/session/upgrade.ts
async function testUpgrade(baseline, run, planned, attempts, invocation) {
  const { spec } = run;
  const { progress, note } = attempts;
  function skip(reason) {
    const sentence = `The upgrade test was skipped: ${reason.replace(/\.$/, "")}.`;
    if (spec.disposable) throw new SkippedError(sentence);
    note(`${sentence} The chart was installed fresh.`);
  }
  async function admit(rendered) {
    await attempts.admit(rendered);
    if (!planned.generated) await refuseExisting(run, invocation);
  }
  const old = await oldChartOf(baseline, spec, run.chart, invocation);
  if ("skip" in old) {
    skip(old.skip);
    return attempts.verify(run, admit);
  }
  const test = spec.judging.test && exercisesOf(spec).includes("rollback");
  const judging = {
    ...spec.judging,
    stabilityMs: 0,
    unprobedLifeMs: TIMING.baselineLife,
    test,
    failOn: "error"
  };
  const oldRun = {
    ...run,
    chart: old.chart,
    spec: { ...spec, values: old.values, images: void 0, rollback: false, atomic: false, judging }
  };
  const newRun = spec.disposable ? { ...run, spec: { ...spec, values: old.values } } : run;
  let installed;
  let before;
  const installOld = async (rendered) => {
    progress(`Installing ${old.label} to upgrade from`);
    let admitted = false;
    const outcome = await attempts.installBaseline(oldRun, async (oldRendered) => {
      await admit([...oldRendered, ...rendered]);
      admitted = true;
    });
    const verdict2 = judgeBaseline(outcome, baseline, old.label);
    if (verdict2.type === "up") {
      before = outcome.snapshot;
      installed = before?.record && { revision: before.record.revision, tested: test && verdict2.tested };
      return;
    }
    if (verdict2.type === "error") {
      if (admitted && !spec.disposable && outcome.report.result === "failed") await attempts.undo();
      throw new ProblemError(verdict2.problem);
    }
    skip(verdict2.reason);
    await (admitted ? attempts.undo() : admit(rendered));
  };
  const verified = await attempts.verify(newRun, installOld, () => installed);
  for (const text2 of before ? upgradeNotes(verified, before, old.label) : []) note(text2);
  return verified;
}
async function refuseExisting({ release, namespace }, { helm, host }) {
  const { code, stderr } = await runHelm(helm, ["history", release, "--namespace", namespace], { signal: host.signal });
  if (isReleaseNotFound(stderr)) return;
  host.signal.throwIfAborted();
  if (code !== 0)
    throw new ProblemError({ message: `Helm could not tell whether release ${release} exists.`, detail: stderr.trim() });
  throw new ProblemError({
    message: `upgrade-from is refused: release ${release} already exists in namespace ${namespace}, and would be taken back to the old chart.`,
    fix: "Leave out `upgrade-from` to upgrade that release, or give another release or namespace."
  });
}

// src/session/run.ts
async function runPlanned(planned, turn, progress, invocation) {
  const { spec, index, generated, temporary } = planned;
  const { host } = invocation;
  const startedAt = Date.now();
  const notes = [];
  let chart;
  let outcome;
  try {
    host.signal.throwIfAborted();
    record(host.scratch, { type: "run", run: index, generated, temporary });
    chart = spec.chart && await invocation.charts(spec.chart, spec);
    if (spec.prerequisites) await applyOwnPrerequisites(spec.prerequisites, spec, invocation);
    const namespace = planned.namespace ?? (await invocation.cluster).namespace ?? "default";
    const run = { spec, release: releaseOf(planned, chart), namespace, chart };
    const folder = mkdtempSync3(join12(host.scratch, "run-"));
    const attempts = attemptsOf(planned, run, { turn, folder, progress, notes }, invocation);
    const verified = spec.upgradeFrom && chart ? await testUpgrade(spec.upgradeFrom, { ...run, chart }, planned, attempts, invocation) : await attempts.verify(run, attempts.admit);
    outcome = { ...verified, problems: [], timeline: join12(folder, "timeline.ndjson") };
    record(host.scratch, { type: "ended", run: index, passed: verified.report.result === "passed" });
  } catch (error) {
    const skipped = error instanceof SkippedError;
    const problems = skipped || host.signal.aborted ? [] : problemsOf(error);
    const reason = skipped ? error.message : problems[0]?.message ?? "It was cancelled before it could be judged.";
    outcome = { ...unjudged(planned, skipped ? "skipped" : "error", reason, host.workspace, chart), problems };
    outcome.report.durationMs = Date.now() - startedAt;
  }
  const { report } = outcome;
  return {
    ...outcome,
    report: { ...report, id: spec.id, repetition: planned.repetition, notes: [...notes, ...report.notes] }
  };
}

// src/session/schedule.ts
async function schedule(tasks, parallel) {
  const gate = new Gate(parallel);
  const entries = tasks.map((task) => [
    task,
    { settled: Promise.withResolvers(), ended: Promise.withResolvers(), provides: [] }
  ]);
  const byId = new Map(entries.map(([task, state]) => [task.id, state]));
  function needersOf(task) {
    const ids = /* @__PURE__ */ new Set([task.id]);
    for (const id of ids) for (const other of tasks) if (other.needs.includes(id)) ids.add(other.id);
    return entries.filter(([other]) => other.needs.some((id) => ids.has(id)));
  }
  async function see(task, state) {
    const needed = task.needs.flatMap((id) => byId.get(id) ?? []);
    if (needed.length > 0) await Promise.all(needed.map(({ settled }) => settled.promise));
    const earlier = task.round ? entries.filter(([{ round = Number.NaN }]) => round < (task.round ?? 0)) : [];
    if (earlier.length > 0) await Promise.all(earlier.map(([, { ended }]) => ended.promise));
    await gate.enter(task);
    state.failure = needed.find(({ failure }) => failure !== void 0)?.failure;
    if (state.failure === void 0) {
      const provided = [...new Set(needed.flatMap(({ provides }) => provides))];
      let held = [];
      state.stays = true;
      const passed = await task.run({
        provided,
        lock(keys) {
          held = keys;
          return gate.lock(task, keys);
        },
        async outlast() {
          const needers = needersOf(task);
          if (needers.length === 0) return [];
          gate.leave(task);
          await Promise.all(needers.map(([, { ended }]) => ended.promise));
          await gate.lock(task, held);
          return needers.flatMap(([{ id }, { stays }]) => stays ? id : []);
        },
        gone() {
          state.stays = false;
        },
        vacate: () => gate.vacate(task),
        ready(provides) {
          state.provides = [...provided, ...provides];
          state.settled.resolve();
        }
      });
      if (!passed) state.failure = task.id;
    } else await task.skip(state.failure);
    gate.leave(task);
    state.settled.resolve();
    state.ended.resolve();
  }
  await Promise.all(entries.map(([task, state]) => see(task, state)));
}

// src/session/stages.ts
var TONES = { passed: "good", failed: "bad", error: "bad", skipped: "warning" };
function progressIn(stages, { progress }) {
  const several = stages.flat().length > 1;
  return ({ spec, repetition }) => {
    const prefix = `[${spec.id}${repetition ? ` #${repetition}` : ""}] `;
    return several ? (line, tone) => progress(prefix + line, tone) : progress;
  };
}
async function runStages(stages, invocation, onOutcome) {
  const { plan, host, charts } = invocation;
  const several = stages.flat().length > 1;
  const progressOf = progressIn(stages, host);
  const chartOf = ({ spec }) => spec.chart && charts(spec.chart, spec).catch(() => void 0);
  const rounds = [.../* @__PURE__ */ new Set([void 0, ...plan.runs.map(({ prerequisites }) => prerequisites?.file)])];
  function finish(planned, outcome) {
    const { result, reason } = outcome.report;
    if (several) progressOf(planned)(`${result}: ${reason}`, TONES[result]);
    onOutcome(planned, outcome);
    return outcome;
  }
  async function tidy(runs, wait, progress) {
    const indexes = new Set(runs.map(({ index }) => index));
    const touched = createdByRuns(readLedger(host.scratch)).filter(
      ({ run, namespace, releases }) => indexes.has(run) && (namespace || releases.length > 0)
    );
    if (touched.length === 0 || host.signal.aborted) return [];
    return removeRuns({ runs: touched.map(({ run }) => run), namespaces: "generated", wait }, progress, invocation);
  }
  function taskOf(planned) {
    const progress = progressOf(planned);
    return {
      id: planned.spec.id,
      needs: planned.spec.needs,
      round: planned.spec.disposable ? rounds.indexOf(planned.spec.prerequisites?.file) : void 0,
      async run(turn) {
        const { report } = finish(planned, await runPlanned(planned, turn, progress, invocation));
        const passed = report.result === "passed";
        const due = planned.spec.disposable ? isDue(plan.cleanup, { ...planned, passed: passed || report.result === "skipped" }) : planned.temporary;
        if (planned.solitary && due) {
          turn.vacate();
          report.notes.push(...await tidy([planned], planned.generated ? "outside" : "all", progress));
        }
        const { releases = [] } = createdByRuns(readLedger(host.scratch)).find(({ run }) => run === planned.index) ?? {};
        const isUninstalled = passed && releases.some(({ uninstalling }) => uninstalling);
        if (planned.spec.install && (releases.length === 0 || isUninstalled)) turn.gone();
        return passed;
      },
      async skip(failed) {
        finish(
          planned,
          unjudged(
            planned,
            "skipped",
            `It needs ${failed}, which did not pass.`,
            host.workspace,
            await chartOf(planned)
          )
        );
      }
    };
  }
  for (const planned of stages.flat()) void chartOf(planned);
  for (const stage of stages) {
    await schedule(stage.map(taskOf), plan.parallel);
    await tidy(
      stage.filter(({ temporary, solitary }) => temporary && !solitary),
      "all",
      host.progress
    );
  }
}

// src/session/watch.ts
import { existsSync as existsSync5 } from "node:fs";
import { homedir } from "node:os";
import { basename as basename5, join as join16 } from "node:path";

// src/plan/helm-call.ts
import { basename as basename4, resolve as resolve3 } from "node:path";
var VERBS = {
  install: "install",
  upgrade: "upgrade",
  rollback: "rollback",
  template: "render",
  ...Object.fromEntries(["uninstall", "un", "delete", "del"].map((name) => [name, "uninstall"]))
};
var VARIABLES = {
  "-n": "HELM_NAMESPACE",
  "--namespace": "HELM_NAMESPACE",
  "--kube-context": "HELM_KUBECONTEXT",
  "--kube-apiserver": "HELM_KUBEAPISERVER",
  "--kube-token": "HELM_KUBETOKEN",
  "--kube-as-user": "HELM_KUBEASUSER",
  "--kube-as-group": "HELM_KUBEASGROUPS",
  "--kube-ca-file": "HELM_KUBECAFILE",
  "--kube-tls-server-name": "HELM_KUBETLS_SERVER_NAME",
  "--kube-insecure-skip-tls-verify": "HELM_KUBEINSECURE_SKIP_TLS_VERIFY"
};
var OF_OTHER_VERBS = /^(?:--cascade|-a|--api-versions|--kube-version|--output-dir|-s|--show-only)$/;
var GIVES_VALUES = /^(?:-f|--values|--set(?:-\w+)?)$/;
function isHelm(program = "") {
  return /^helm(?:[-_]?v?\d[\d.]*)?(?:\.exe)?$/.test(basename4(program));
}
function takesValue(name, next) {
  if (name === "--server-side") return /^(?:true|false|auto)$/.test(next);
  return HELM_FLAGS.get(name)?.takesValue === true || OF_OTHER_VERBS.test(name);
}
function readHelmCalls({ argv, cwd, env, executable }, options) {
  if (!isHelm(argv[0])) return [];
  const reading = new Reading(options);
  learnPasswords(argv, reading);
  const given = flagsOf(
    argv.slice(1).filter((word) => word !== "--"),
    takesValue
  );
  const [written = "", ...words] = given.flatMap(({ name, value = "" }) => name ? [] : value);
  const flags = given.filter(({ name }) => name);
  const last = new Map(flags.map(({ name, value = "true" }) => [name, value]));
  const on = [...last].filter(([, value]) => parseBoolean(value) !== false && !/^(?:none|hookOnly)$/.test(value));
  const has = (...names2) => on.some(([name]) => names2.includes(name));
  const verb = Object.hasOwn(VERBS, written) ? VERBS[written] : void 0;
  if (!verb || has("-h", "--help")) return [];
  const kubeconfig = last.get("--kubeconfig");
  const common = {
    verb: has("--dry-run") ? "render" : verb,
    cwd,
    executable,
    env: { ...env, ...variablesOf(flags) },
    kubeconfig: kubeconfig && resolve3(cwd, kubeconfig),
    flags: on.map(([name]) => name).filter((name) => name.startsWith("--") && !GIVES_VALUES.test(name)),
    waits: has("--wait", "--atomic", "--rollback-on-failure")
  };
  if (verb === "uninstall" || verb === "rollback")
    return words.slice(0, verb === "rollback" ? 1 : void 0).map((release2) => ({ ...common, release: release2 }));
  const [chart, release] = words.slice(0, 2).reverse();
  if (!chart) return [];
  const onDisk = last.has("--repo") ? void 0 : chartAt(resolve3(cwd, chart));
  return [{ ...common, release, chart: onDisk, values: valuesOf(flags, cwd, reading) }];
}
function variablesOf(flags) {
  const byVariable = Map.groupBy(flags, ({ name }) => VARIABLES[name]);
  return Object.fromEntries(
    [...byVariable].flatMap(([variable, all]) => {
      const values = all.map(({ value = "true" }) => value);
      return variable ? [[variable, variable === "HELM_KUBEASGROUPS" ? values.join(",") : values.at(-1)]] : [];
    })
  );
}
function chartAt(path) {
  if (isChartFolder(path)) return { type: "folder", path };
  return isPlainFile(path) ? { type: "archive", path } : void 0;
}
function isPlainFile(path) {
  return !/^\/(?:dev\/(?!shm\/)|proc\/)/.test(path) && statOf(path)?.isFile() === true;
}
function valuesOf(flags, cwd, reading) {
  const filesOf2 = ({ name, value = "" }) => /^(?:-f|--values|--set-file)$/.test(name) ? value.split(",").map((it) => resolve3(cwd, name === "--set-file" ? it.replace(/^[^=]*=/, "") : it)) : [];
  const all = flags.filter(({ name }) => GIVES_VALUES.test(name));
  const readable = all.filter((flag) => filesOf2(flag).every(isPlainFile));
  const items = readable.flatMap(({ name, value = "" }) => [name, value]).map(quote);
  const { values } = readHelmArgs({ label: "helm", base: cwd, text: items.join(" ") }, reading);
  if (readable.length < all.length || reading.failed) return void 0;
  return values.map((layer) => {
    if (layer.type !== "file") return layer;
    const text2 = textOf(layer);
    return /\/helmfile\d+\//.test(layer.path) ? { type: "inline", text: text2 } : { ...layer, text: text2 };
  });
}

// src/system/passed-through.ts
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, existsSync as existsSync4, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants as system } from "node:os";
import { join as join13 } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
var STREAMS = ["stdout", "stderr"];
var KEPT = 2 ** 18;
var LOOK_MS = 15;
var PIPE_GRACE_MS = 150;
var WITNESS_MS = 100;
async function runPassedThrough({ argv, cwd, env }, scratch, listener) {
  const [program = "", ...args] = argv;
  const pipes = STREAMS.map((name) => name === "stdout" && isatty(1) ? void 0 : openPipe(join13(scratch, name)));
  const detached = !isatty(0) && !isatty(2);
  const stdio = pipes.map((pipe) => pipe ? pipe.writer ?? "pipe" : "inherit");
  const child = spawn(program, args, { cwd, env, detached, stdio: ["inherit", ...stdio, ...descriptorsIn(args)] });
  const exited = once(child, "exit");
  const output = { stdout: keepTail(KEPT), stderr: keepTail(KEPT) };
  const readers = STREAMS.flatMap((name, index) => {
    const { writer, reader = child[name] } = pipes[index] ?? {};
    if (writer !== void 0) closeSync(writer);
    return reader ? passOn(reader.on("data", output[name].write), process[name]) : [];
  });
  const tree = new Descendants(child.pid ?? 0);
  const relay = relaySignals(child, detached, tree);
  const look = () => child.pid !== void 0 && listener.see(tree.look());
  const looking = setInterval(look, LOOK_MS);
  try {
    const [code, signal] = await exited;
    while (relay.hasRelayed() && look()) await sleep(LOOK_MS);
    await Promise.all(readers.map((reader) => reader.finish()));
    const ending = signal ? { code: 128 + system.signals[signal], signal } : { code: code ?? 0 };
    return { ...ending, stdout: output.stdout.text(), stderr: output.stderr.text() };
  } finally {
    clearInterval(looking);
    relay.stop();
  }
}
function passOn(reader, ours) {
  let hasEnded = false;
  const closed = new Promise((resolve6) => reader.on("error", () => {
  }).on("close", resolve6));
  reader.on("data", (chunk) => {
    if (!ours.write(chunk, () => reader.resume()) && !hasEnded) reader.pause();
  });
  async function finish() {
    hasEnded = true;
    reader.resume();
    await atMost(PIPE_GRACE_MS, closed);
    await nextTurn();
    if (reader.destroyed) return;
    const heir = spawn("cat", { stdio: [reader, ours.fd, "ignore"], detached: true });
    heir.on("error", () => {
    }).unref();
    reader.destroy();
  }
  return { finish };
}
function descriptorsIn(args) {
  const paths = [...args.join(" ").matchAll(/\/(?:dev|proc\/self)\/fd\/(\d+)/g)];
  const named = paths.flatMap(([path, fd]) => existsSync4(path) ? Number(fd) : []);
  return Array.from({ length: Math.max(2, ...named) - 2 }, (_, at) => named.includes(at + 3) ? at + 3 : "ignore");
}
function openPipe(path) {
  try {
    execFileSync("mkfifo", ["-m", "600", path], { stdio: "ignore" });
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) };
  } catch {
    return {};
  }
}
function relaySignals(child, detached, tree) {
  const newWitness = () => spawn("cat", { stdio: ["pipe", "ignore", "ignore"] }).on("error", () => {
  });
  let witness = detached ? void 0 : newWitness();
  let hasRelayed = false;
  async function relay(signal) {
    hasRelayed = true;
    if (witness) await sleep(WITNESS_MS);
    if (witness?.signalCode) witness = newWitness();
    else if (child.pid) {
      for (const pid of detached ? [-child.pid] : /* @__PURE__ */ new Set([child.pid, ...tree.look().keys()])) {
        try {
          process.kill(pid, signal);
        } catch {
        }
      }
    }
  }
  for (const name of STOP_SIGNALS) process.on(name, relay);
  return {
    hasRelayed: () => hasRelayed,
    stop() {
      for (const name of STOP_SIGNALS) process.off(name, relay);
      witness?.stdin?.destroy();
    }
  };
}

// src/session/watch/watcher.ts
import { dirname as dirname4, resolve as resolve5 } from "node:path";

// src/helm/output.ts
var MOST_LINES = 200;
var NOT_INSTALLED = /^Error: uninstall: Release not loaded: ([^\s:]+):/;
var HELMFILE_FAILURE = /^(?=.*command ".*" exited with non-zero status:$)/m;
function errorsInOutput(output) {
  const text2 = output.split(/\r?\n/).map(withoutEscapes).join("\n");
  const quoted = text2.split(HELMFILE_FAILURE).flatMap((block) => {
    const [, indent = "", stderr] = /^( *)STDERR:\n(.*?)(?:\n *COMBINED OUTPUT:|(?!.))/ms.exec(block) ?? [];
    const release = /failed processing release ([^\s:]+):/.exec(block)?.[1];
    const [error] = stderr ? ownErrors(stderr.replaceAll(new RegExp(`^${indent} {2}`, "gm"), "")) : [];
    const [, ...args] = block.split(/^ *ERROR:$/m, 1)[0]?.match(/(?<=^ *\d+: ).*(?= \(\d+ bytes\)$)/gm) ?? [];
    const helmfile = /\bin (\S+): failed processing release /.exec(block)?.[1];
    return error ? [{ text: error.text, release, ...helmfile && args[0] && { ran: { args, helmfile } } }] : [];
  });
  return quoted.length > 0 ? quoted : ownErrors(text2);
}
function deployedInOutput(output) {
  const statuses = output.matchAll(
    /^NAME: ([a-z0-9.-]+)\r?\nLAST DEPLOYED: .*\r?\nNAMESPACE: ([a-z0-9-]+)\r?\nSTATUS: deployed/gm
  );
  return Array.from(statuses, ([, release = "", namespace = ""]) => ({ release, namespace }));
}
function ownErrors(text2) {
  const start = /^Error: (?:INSTALLATION|UPGRADE) FAILED: /m.test(text2) ? /^(?=Error: (?:(?:INSTALLATION|UPGRADE) FAILED: |execution error at |template: |YAML parse error |uninstall: ))/m : /^(?=Error: )/m;
  return text2.split(start).filter((part) => part.startsWith("Error: ")).map((part) => ({
    text: part.trimEnd().split("\n").slice(0, MOST_LINES).join("\n"),
    release: (/^.*?\brelease (\S+) failed, and has been /.exec(part) ?? NOT_INSTALLED.exec(part))?.[1]
  }));
}

// src/release/operations/watched.ts
var RESTORED_WITHIN_MS = 2e3;
var WatchedRevision = class {
  operation;
  #revision;
  #record;
  #live;
  /** Whether the first lists are in. */
  #hasSeen = false;
  #isReplaced = false;
  #isAtomic = false;
  #end;
  #reading = Promise.resolve();
  #hooksDoneAt;
  constructor(revision, record2, uninstalls) {
    this.#revision = revision;
    this.#record = record2;
    this.operation = uninstalls ? "uninstall" : operationOf(record2);
  }
  /** As its record last was. */
  get revision() {
    return this.#revision;
  }
  get isReplaced() {
    return this.#isReplaced;
  }
  /** Its record has changed. */
  see(revision) {
    const isNews = revision.status !== this.#revision.status;
    this.#revision = revision;
    if (!isNews || !this.#live) return;
    this.#freezeIfUndone();
    this.#reread(this.#live);
  }
  /** Helm has gone on to the next revision, or has removed this one. */
  replace() {
    this.#isReplaced = true;
    this.#freezeIfUndone();
    void this.#tell();
  }
  /** `ended` never rejects. */
  supervise(run, context, ended) {
    void ended.then(async (end) => {
      this.#end = end;
      if (!end.goesOn) await this.#live?.observer.catchUp().catch(() => {
      });
      await this.#tell();
    });
    const own = { ...context, onLook: (snapshot) => this.#look(snapshot) };
    return carryOut(run, own, { operation: this.operation, watched: true }, async (journal) => {
      journal.learn({ watch: "running" });
      const last = await onCluster(own, journal, async (live) => {
        await inTime(live, this.#begin(live, run));
        return supervise(live, run, begin({ helm: [], onFailure: "keep" }, "watch"));
      });
      const cause = last.ending === "failed" && diagnose(last).findings.find(isProvedFault);
      if (cause && !this.#end) context.progress(`Cause (${cause.rule}): ${cause.title}`, "bad");
      const isUntold = last.ending !== "cancelled" && /^(?:pending-|uninstalling)/.test(last.record?.status ?? "");
      const failure = isUntold && (await ended).failure();
      return failure ? { ...last, ending: "failed", helm: journal.snapshot({ ...last, helm: [failure] }).helm } : last;
    });
  }
  async #begin(live, run) {
    const { journal, observer, context } = live;
    const [revision, record2] = [this.#revision, this.#record];
    const deletedAt = Math.floor(Date.parse(record2.info.deleted ?? "") / 1e3) * 1e3;
    follow(
      live,
      this.operation === "uninstall" ? { ...revision, createdAt: deletedAt || Date.now() } : revision,
      record2
    );
    journal.expectHooks(hookEventsOf(journal.run));
    const target = /^Rollback to (\d+)/.exec(record2.info.description ?? "")?.[1];
    if (target) journal.learn({ lastGoodRevision: Number(target) });
    this.#isAtomic = run.spec.atomic;
    this.#live = live;
    this.#use(journal, record2);
    if (revision.status !== record2.info.status) this.#reread(live);
    const compare = async () => {
      const earlier = await replacedBy(live, await live.records.history(), record2);
      if (!earlier) return;
      journal.setPriorRecord(earlier);
      journal.compareWith(earlier, record2);
    };
    await Promise.all([
      observer.watchNamespace(journal.run.namespace),
      coverRendered(live),
      readNamespace(live),
      run.chart && learnChartSecrets(run.chart, context.redactor)
    ]);
    this.#hasSeen = true;
    this.#freezeIfUndone();
    if (this.operation === "upgrade") await unlessForbidden(compare());
    await this.#tell();
  }
  /** Helm starts to roll back within milliseconds, and the evidence is how things stood before. */
  #freezeIfUndone() {
    const { status } = this.#revision;
    if (!this.#live || !this.#hasSeen || !(this.#isReplaced || status === "failed")) return;
    if (this.operation !== "uninstall") this.#live.observer.freeze();
    this.#live.isBeingUndone = this.#isReplaced || this.#isAtomic;
  }
  #reread({ journal, observer, records }) {
    const read = async () => {
      const record2 = await throughOutages(() => records.read(this.#revision.revision), observer.stopped);
      if (record2) this.#use(journal, record2);
    };
    this.#reading = this.#reading.then(read).catch(() => {
    });
  }
  /** What Helm later writes over a record is about the next operation. */
  #use(journal, record2) {
    if (this.operation !== "uninstall" && record2.info.status.startsWith("uninstall")) return;
    const hasFailed2 = this.operation !== "uninstall" && isHelmsFailure(record2);
    this.#record = hasFailed2 ? { ...record2, info: { ...record2.info, status: "failed" } } : record2;
    journal.setRecord(this.#record, false);
  }
  /** Only once its record has been read as it now is. */
  async #tell() {
    await this.#reading;
    const { journal } = this.#live ?? {};
    if (!journal || !this.#hasSeen || !(this.#isReplaced || this.#end)) return;
    const isRestored = () => this.#isReplaced || awaitedOf(journal.snapshot()).length === 0;
    if (this.operation === "rollback" && !this.#end?.goesOn) await until(journal, isRestored, RESTORED_WITHIN_MS);
    const seen = journal.snapshot();
    if (this.#isReplaced || !this.#end?.goesOn || this.operation === "uninstall")
      return journal.learn({ watch: "over" });
    if (seen.watch !== "running") return;
    const { judging } = journal.run;
    const isUnawaited = !judging.wait && awaitedOf(seen).length > 0;
    journal.amendRun({
      deadlineAt: journal.clock.now() + judging.timeoutMs,
      judging: isUnawaited ? { ...judging, stabilityMs: this.#end.unawaitedStabilityMs } : judging
    });
    journal.learn({ watch: "ended" });
  }
  #look({ hooks, now, run, watch }) {
    const { journal } = this.#live ?? {};
    if (watch === "running" && now >= run.deadlineAt) journal?.amendRun({ deadlineAt: now + run.judging.timeoutMs });
    if (hooks.some(({ event, phase }) => event.startsWith("pre-") && phase !== "succeeded")) return;
    this.#hooksDoneAt ??= now;
    if (now - this.#hooksDoneAt >= TIMING.watchedApply) journal?.noteApplied();
  }
};
function explainRefusal(run, context, failure, verb) {
  return carryOut(
    run,
    context,
    { operation: verb === "render" || verb === "upgrade" ? "install" : verb, watched: true },
    async (journal) => {
      const { chart, spec } = run;
      if (chart) {
        const installation = { ...run, chart, spec: { ...spec, helmArgs: [] } };
        journal.setRendered((await renderOffline(context.helm, installation, context.folder, context.signal)).rendered);
      }
      if (verb === "render") return journal.snapshot({ phase: "preflight", helm: [failure], ending: "failed" });
      return onCluster(context, journal, async (live) => {
        const readPrior = async () => {
          const history = await live.records.history();
          const newest = history.at(-1);
          journal.learn({ lastGoodRevision: history.findLast(({ status }) => status === "deployed")?.revision });
          const prior = newest && await live.records.read(newest.revision);
          if (prior) journal.setPriorRecord(prior);
          if (prior && newest.status !== "uninstalled" && verb === "upgrade") journal.amendRun({ operation: "upgrade" });
        };
        const reads = [readNamespace(live), live.observer.watchNamespace(run.namespace), coverRendered(live)];
        await inTime(live, Promise.all([unlessForbidden(readPrior()), ...reads]));
        return supervise(live, run, begin({ helm: [failure], onFailure: "keep" }, { ending: "failed" }));
      });
    }
  );
}

// src/session/watch/calls.ts
import { resolve as resolve4 } from "node:path";
var OF_A_CHART = /FAILED: |templates\/|values\.yaml|Chart\.yaml|schema/;
var Calls = class {
  seen = [];
  #startedAt = Date.now();
  #printed = [];
  /** Whether one of them set about changing a release. */
  get sawChange() {
    return this.seen.some(({ call }) => call.verb !== "render");
  }
  get lastError() {
    return this.#printed.at(-1)?.text;
  }
  /** The calls that helmfile says have failed, of releases for which none was seen: a Helm that fails at once is brief. */
  get missed() {
    return this.#printed.flatMap(
      ({ release, ran }) => ran && !this.seen.some((it) => it.release === release) ? ran : []
    );
  }
  readErrors({ stdout, stderr }) {
    const printed = errorsInOutput(stderr);
    this.#printed = printed.length > 0 ? printed : errorsInOutput(stdout);
  }
  /**
   * An error that does not say whose it is belongs to the last Helm of a command that failed, or else to the last that
   * a script went on from without its release being deployed. `code` is the command's.
   */
  failureOf(claim, release, code, command = "install") {
    const last = this.#printed.at(-1);
    const isLast = code !== 0 && (this.seen.at(-1) ?? claim) === claim;
    const isPassedOver = this.seen.findLast(isUndeployed) === claim && OF_A_CHART.test(last?.text ?? "");
    const named = this.#printed.findLast((it) => it.release === release);
    const error = named ?? ((isLast || isPassedOver) && !last?.release ? last : void 0);
    if (!error) return void 0;
    const [stderr, times] = [withFullPath(error.text, claim.call), { startedAt: this.#startedAt, endedAt: Date.now() }];
    return outcomeOf(command, { code: 1, stdout: "", stderr, interrupted: false, ...times });
  }
  /** The error of a Helm that wrote no revision, where that is a failure of its release. */
  refusalOf(seen, release, code) {
    const { call, place, isMet } = seen;
    const isLatest = this.seen.findLast((it) => it.release === seen.release && it.place === place) === seen;
    const isBlind = call.verb !== "render" && (!place || place.records.error);
    if (isMet || !isLatest || isBlind) return void 0;
    if (call.verb === "uninstall" && place && !liveOf(place, release)) return void 0;
    const failure = this.failureOf(seen, release, code, call.chart ? "render" : "install");
    if (!failure || failure.networkFailure || call.verb === "render" && !OF_A_CHART.test(failure.stderr))
      return void 0;
    return failure;
  }
};
function liveOf({ records }, release) {
  const newest = records.historyOf(release).at(-1);
  return newest?.status === "uninstalled" ? void 0 : newest;
}
function isUndeployed({ call, place, isMet, release = "" }) {
  if (!place || call.verb !== "install" && call.verb !== "upgrade") return false;
  return !isMet && call.verb === "upgrade" || liveOf(place, release)?.status !== "deployed";
}
function withFullPath(text2, call) {
  return text2.replace(/(?<=failed to parse )[^\n:]+(?=: )/, (name) => {
    const path = resolve4(call?.cwd ?? "", name);
    return call?.values?.some((layer) => layer.type === "file" && layer.path === path) ? path : name;
  });
}

// src/session/watch/namespace.ts
var WatchedNamespace = class {
  claims = /* @__PURE__ */ new Set();
  /** Why the records cannot be seen. */
  error;
  #known = /* @__PURE__ */ new Map();
  #found = [];
  #opened;
  #since;
  #signal;
  #onFound;
  #isListed = false;
  #reading = Promise.resolve();
  /** `since` is when the command was started. */
  constructor(site, name, since, signal, onFound) {
    this.#since = since;
    this.#signal = signal;
    this.#onFound = onFound;
    this.#opened = this.#open(site, name).catch((error) => void this.#fail(error));
  }
  claim(claim) {
    this.claims.add(claim);
    this.#consider();
  }
  /** Lists the records once more, so that nothing rests on a watch that lags. */
  async catchUp() {
    const { api, records } = await this.#opened ?? {};
    if (!api || !records) return;
    try {
      const before = [...this.#known.keys()];
      const holders = await api.list(records);
      for (const holder of holders) this.#put(holder, !this.#isListed);
      for (const uid of before) if (!holders.some(({ metadata }) => metadata.uid === uid)) this.#remove(uid);
      this.#isListed = true;
      this.#consider();
      await this.#reading;
    } catch (error) {
      this.#fail(error);
    }
  }
  /** The release's records as they now are, oldest first. */
  historyOf(release) {
    return this.#of(release).flatMap(({ isGone, revision }) => isGone ? [] : revision);
  }
  async #open(site, name) {
    const all = recordsIn(name, site.env);
    if (!all) throw new ProblemError({ message: `HELM_DRIVER=${site.env.HELM_DRIVER} keeps no record in the cluster.` });
    const records = { ...all, metadataOnly: true };
    const { api } = await site.cluster;
    const watch = api.watch(records, {
      put: (holder, initial) => this.#put(holder, initial),
      remove: (uid) => this.#remove(uid),
      refused: (error) => this.#fail(error)
    });
    void watch.synced.then((synced) => {
      this.#isListed ||= synced;
      this.#consider();
    });
    return { api, records };
  }
  #fail(error) {
    this.error ??= error;
  }
  #of(release) {
    const all = [...this.#known.values()].filter((it) => it.release === release);
    return all.sort((a, b) => a.revision.revision - b.revision.revision);
  }
  #put(holder, initial) {
    const [release = "", revision] = [holder.metadata.labels?.name, revisionOf(holder)];
    const before = this.#known.get(revision.uid);
    if (before?.isGone || Number(revision.resourceVersion) <= Number(before?.revision.resourceVersion)) return;
    const known = before ?? { release, revision, isFresh: !initial, taken: /* @__PURE__ */ new Set() };
    const isUninstalling = revision.status.startsWith("uninstall");
    known.isFresh ||= isUninstalling && !initial;
    known.revision = revision;
    this.#known.set(revision.uid, known);
    for (const found of this.#found) if (found.release === release) this.#update(found);
    if (this.#isListed) this.#consider();
  }
  #remove(uid) {
    const known = this.#known.get(uid);
    if (known) known.isGone = true;
    for (const found of this.#found) if (found.release === known?.release) this.#update(found);
  }
  #update({ release, watched }) {
    const all = this.#of(release).filter((it) => !it.isGone || it.revision.uid === watched.revision.uid);
    const own = this.#known.get(watched.revision.uid);
    if (!own || watched.isReplaced) return;
    watched.see(own.revision);
    const lastStatus = watched.operation === "uninstall" ? /^uninstalled$/ : /^uninstall/;
    if (own.isGone || all.at(-1) !== own || lastStatus.test(own.revision.status)) watched.replace();
  }
  /** Of several calls for one release, the one that runs now is the last that was seen. */
  #claimOn({ release, revision }) {
    const isGenerated = ({ call, isMet }) => !call || !isMet && revision.revision === 1;
    const claims = [...this.claims];
    const named = claims.findLast((it) => it.release === release);
    const earlier = this.#found.find((it) => it.release === release)?.claim;
    return named ?? earlier ?? claims.find((it) => it.release === void 0 && isGenerated(it));
  }
  #consider() {
    if (!this.#isListed) return;
    const all = [...this.#known.values()].sort((a, b) => a.revision.revision - b.revision.revision);
    for (const known of all) {
      const what = known.revision.status.startsWith("uninstall") ? "uninstalled" : "written";
      const claim = known.taken.has(what) || known.isGone ? void 0 : this.#claimOn(known);
      if (!claim || !(known.isFresh || this.#of(known.release).slice(-2).includes(known))) continue;
      if (what === "uninstalled" && claim.call && claim.call.verb !== "uninstall") continue;
      known.taken.add(what);
      this.#reading = this.#reading.then(() => this.#take(known, what, claim)).catch((error) => this.#fail(error));
    }
  }
  async #take(known, what, claim) {
    const { api, records } = await this.#opened ?? {};
    if (!api || !records) return;
    const { release, revision } = known;
    const labelSelector = `${records.labelSelector},name=${release},version=${revision.revision}`;
    const read = () => api.list({ ...records, metadataOnly: false, labelSelector });
    const [holder] = await throughOutages(read, this.#signal);
    const record2 = holder && decodeRecord(holder);
    const at = Date.parse((what === "written" ? record2?.info.last_deployed : record2?.info.deleted) ?? "");
    if (!record2 || !(known.isFresh && !claim.call || at >= this.#since)) {
      if (what === "uninstalled") known.taken.delete(what);
      return;
    }
    const found = { release, record: record2, claim, watched: new WatchedRevision(revision, record2, what === "uninstalled") };
    claim.isMet = true;
    this.#found.push(found);
    this.#update(found);
    this.#onFound(found);
  }
};

// src/session/watch/outcome.ts
function outcomesOf(releases, code, hasValues) {
  const isExplained = releases.some(({ snapshots }) => snapshots.some((it) => !wasCutShort(it) && hasFailed(it)));
  const all = releases.flatMap(
    ({ snapshots, newest }) => decisiveOf(snapshots, newest, code !== 0 && !isExplained) ?? []
  );
  return all.map((last) => {
    const snapshot = hasValues ? last : withCommandsValues(last);
    const { release, namespace } = snapshot.run;
    const id = all.filter(({ run }) => run.release === release).length > 1 ? `${namespace}/${release}` : release;
    return { snapshot, report: { ...explainSnapshot(snapshot).report, id } };
  });
}
var isUndoing = ({ run }) => run.operation === "rollback" || run.operation === "uninstall";
function wasCutShort({ ending, watch, phase, run, record: record2 }) {
  return ending === "deadline" && watch === "over" && (phase === "settling" || run.operation === "uninstall" && !!record2);
}
function weighed(snapshot, isSuspect) {
  if (!wasCutShort(snapshot)) return snapshot;
  const isNamed = () => diagnose(snapshot).findings.some((it) => isProvedFault(it) && it.rule !== "unexplained");
  if (isSuspect && isNamed()) return snapshot;
  return { ...snapshot, ending: "settled", live: snapshot.live && { ...snapshot.live, unready: void 0 } };
}
function hasFailed(snapshot) {
  return judge(snapshot, diagnose(snapshot).findings).result === "failed";
}
function decisiveOf(all, newest, isSuspect) {
  const operations = all.map((it) => weighed(it, isSuspect));
  const deploy = operations.findLast((it) => !isUndoing(it));
  const decisive = deploy && (hasFailed(deploy) || deploy.ending === "cancelled") ? deploy : operations.at(-1);
  const last = all.at(-1);
  if (!decisive || !last) return void 0;
  const to = last.lastGoodRevision ?? decisive.priorRecord?.revision;
  const isRolledBack = decisive !== operations.at(-1) && last.run.operation === "rollback" && to !== void 0;
  const told = [decisive, isRolledBack && operations.at(-1)];
  const notes = [...decisive.notes, ...operations.flatMap((it) => told.includes(it) ? [] : noteOn(it) ?? [])];
  if (isRolledBack) return { ...decisive, notes, rollback: { to, snapshot: atTheEnd(last, newest) } };
  return { ...atTheEnd(decisive, newest), notes };
}
function atTheEnd(snapshot, newest) {
  const isSame = newest?.revision === snapshot.record?.revision && !newest?.status.startsWith("uninstall");
  if (isSame && snapshot.ending !== "cancelled") return snapshot;
  return {
    ...snapshot,
    live: newest?.status === "deployed" ? { revision: newest.revision, status: newest.status } : void 0
  };
}
function withCommandsValues(snapshot) {
  const traces = Object.entries(snapshot.traces ?? {}).map(([fingerprint, trace]) => [
    fingerprint,
    { ...trace, locations: trace.locations.map((it) => it.input ? { ...it, input: "watch" } : it) }
  ]);
  return snapshot.traces ? { ...snapshot, traces: Object.fromEntries(traces) } : snapshot;
}
function noteOn(snapshot) {
  const { run, record: record2 } = snapshot;
  const cause = hasFailed(snapshot) && (diagnose(snapshot).findings.find(isProvedFault)?.title ?? judge(snapshot).reason);
  if (cause) return `The command's ${run.operation} of revision ${record2?.revision} failed: ${cause}`;
  if (run.operation === "rollback") return `The command rolled the release back, as revision ${record2?.revision}.`;
  return void 0;
}

// src/session/watch/runs.ts
import { mkdtempSync as mkdtempSync4 } from "node:fs";
import { join as join14 } from "node:path";
var WIND_DOWN_MS = 3e3;
function runsOf(plan, watch, given, host, note) {
  const woundDown2 = new AbortController();
  async function of({ site, namespace }, release, call, found) {
    const helm = await site.helm;
    const text2 = found?.record.config ? JSON.stringify(found.record.config, void 0, 2) : void 0;
    const spec = {
      ...given,
      id: release,
      // A rollback restores what an earlier chart made.
      chart: found?.watched.operation === "rollback" ? void 0 : call?.chart ?? given.chart,
      values: given.values.length > 0 ? given.values : call?.values ?? (text2 ? [{ type: "inline", text: text2 }] : []),
      helmArgs: call?.flags ?? [],
      atomic: call?.flags.some((flag) => /^--(?:atomic|rollback-on-failure)$/.test(flag)) ?? false,
      judging: { ...given.judging, wait: call?.waits ?? true }
    };
    const chart = await chartOf(spec, site).catch((error) => {
      note(`The chart of ${release} could not be read, so its findings have no lines: ${messageOf(error)}`);
      return void 0;
    });
    const context = {
      ...host,
      // The rollback that a signal sets off is still supervised.
      signal: host.signal.aborted ? woundDown2.signal : host.signal,
      id: 0,
      helm,
      cluster: site.cluster,
      clusterType: "existing",
      folder: mkdtempSync4(join14(host.scratch, "run-")),
      progress: (line, tone) => host.progress(`[${release}] ${line}`, tone),
      async admit() {
      },
      onReady() {
      }
    };
    const traces = (_, snapshot) => watch.waits || !wasCutShort(snapshot);
    return [{ spec, release, namespace, chart, traces }, context];
  }
  async function chartOf({ chart: source2 }, site) {
    if (!source2) return void 0;
    if (source2.type === "remote") {
      const preparer = { ...host, helm: await site.helm };
      const repositories = new Repositories(preparer, plan.repositories, host);
      return prepareChart(source2, given, { ...preparer, repositories });
    }
    const { path, type } = source2;
    const base = { name: apparentName(source2), display: displayOf(source2, host.workspace) };
    return { path, sourceDir: type === "folder" ? path : void 0, facts: await readChartFacts(path, base) };
  }
  return { of, windDown: () => void setTimeout(() => woundDown2.abort(), WIND_DOWN_MS).unref() };
}

// src/session/watch/sites.ts
import { mkdtempSync as mkdtempSync5 } from "node:fs";
import { delimiter as delimiter2, dirname as dirname3, join as join15 } from "node:path";
var Sites = class {
  #host;
  #given;
  #open = /* @__PURE__ */ new Map();
  /** `given` are the inputs. */
  constructor(given, host) {
    this.#host = host;
    this.#given = given.kubeconfig || given.context ? given : void 0;
  }
  /** Throws if the call's kubeconfig names no cluster. */
  of(call) {
    const env = scrubEnvironment({ ...call.env });
    const own = { choice: call.kubeconfig ? { kubeconfig: { path: call.kubeconfig } } : {}, env, workspace: call.cwd };
    const given = this.#given && { choice: this.#given, env: this.#host.env, workspace: this.#host.workspace };
    const targetOf = ({ choice, ...around }) => flatten(selectTarget(choice, around), around.env, around.workspace);
    let used;
    try {
      refusePipes(call.kubeconfig ?? env.KUBECONFIG);
      used = targetOf(own);
    } catch (error) {
      if (!given) throw error;
    }
    const isTold = call.kubeconfig || env.HELM_KUBECONTEXT || env.HELM_KUBEAPISERVER;
    const chosen = !given || isTold && used && used.cluster.server !== targetOf(given).cluster.server ? own : given;
    const { namespace, ...target } = targetOf(chosen);
    const key = JSON.stringify([target, env.HELM_DRIVER]);
    const site = this.#open.get(key) ?? this.#opened(chosen.choice, chosen, env, call.executable);
    this.#open.set(key, site);
    return { site, namespace: env.HELM_NAMESPACE || (used ? used.namespace : namespace) || "default" };
  }
  /** For a Helm that used no cluster. */
  nowhere(call) {
    const env = scrubEnvironment({ ...call.env });
    const cluster = Promise.reject(new ProblemError({ message: "Helm used no cluster." }));
    cluster.catch(() => {
    });
    return { cluster, env, helm: helmOf({ ...this.#host, env }, call.executable) };
  }
  async close() {
    const clusters = await Promise.all([...this.#open.values()].map(({ cluster }) => cluster.catch(() => void 0)));
    for (const cluster of clusters) cluster?.api.close();
    return clusters[0]?.kubeconfig;
  }
  #opened(choice, around, env, executable) {
    const host = { ...this.#host, scratch: mkdtempSync5(join15(this.#host.scratch, "cluster-")) };
    const opener = { ...host, env: around.env, workspace: around.workspace };
    const cluster = openCluster({ type: "existing", ...choice }, opener, { recordKind() {
    } });
    cluster.then(({ api }) => api.discover()).catch(() => {
    });
    return { cluster, env, helm: helmOf({ ...host, env }, executable) };
  }
};
function helmOf(host, executable) {
  const PATH = [executable && dirname3(executable), host.env.PATH].filter(Boolean).join(delimiter2);
  const helm = findHelm({ ...host, env: { ...host.env, PATH } });
  helm.catch(() => {
  });
  return helm;
}
function refusePipes(paths = "") {
  const pipe = paths.split(delimiter2).find((path) => (/^\/(?:dev|proc)\//.test(path) || statOf(path)) && !isPlainFile(path));
  if (pipe && pipe !== "/dev/null")
    throw new ProblemError({
      message: `Helm's kubeconfig ${pipe} is not a file, so it cannot be read a second time.`,
      fix: "Give the same cluster in the kubeconfig input."
    });
}

// src/session/watch/watcher.ts
var LAST_LIST_MS = 5e3;
var Watcher = class {
  /** What kept a release from being watched. */
  errors = [];
  notes = [];
  sites;
  calls = new Calls();
  #runs;
  #watch;
  #spec;
  #host;
  #startedAt = Date.now();
  #places = [];
  #subjects = [];
  #ended = Promise.withResolvers();
  #withdrawGiven;
  constructor(plan, watch, spec, host) {
    this.#runs = runsOf(plan, watch, spec, host, (note) => this.notes.push(note));
    this.#watch = watch;
    this.#spec = spec;
    this.#host = host;
    this.sites = new Sites(plan.cluster.type === "existing" ? plan.cluster : {}, host);
  }
  /** Takes all that happens to the release of the inputs for the command's work, until a Helm is seen to name it. */
  claimGiven(env) {
    const { release, namespace = env.HELM_NAMESPACE } = this.#spec;
    const claim = { release };
    const place = this.#placeOf({ cwd: this.#host.workspace, env: { ...env, HELM_NAMESPACE: namespace } });
    const errors = this.errors.length;
    place?.records.claim(claim);
    this.#withdrawGiven = () => {
      place?.records.claims.delete(claim);
      this.errors.splice(0, errors);
    };
  }
  hear(helm) {
    const { release, namespace } = this.#spec;
    try {
      for (const call of readHelmCalls(helm, { ...this.#host, signal: void 0 })) {
        if (release && call.release && call.release !== release) continue;
        const place = call.verb === "render" ? void 0 : this.#placeOf(call, namespace);
        if (place === null) continue;
        const seen = { call, release: call.release ?? release, place };
        this.calls.seen.push(seen);
        if (!place) continue;
        this.#withdrawGiven?.();
        this.#withdrawGiven = void 0;
        place.records.claim(seen);
      }
    } catch (error) {
      this.errors.push(error);
    }
  }
  /** One outcome for each release, in the order in which they were first touched. */
  async finish(ended, env) {
    this.calls.readErrors(ended);
    for (const { args, helmfile } of this.calls.missed)
      this.hear({ argv: ["helm", ...args], cwd: resolve5(this.#host.workspace, dirname4(helmfile)), env });
    const deployed = deployedInOutput(ended.stdout);
    for (const it of deployed) this.#claimIfMissed(it, env);
    await Promise.all(this.#places.map((place) => place.records.claims.size > 0 && this.#catchUp(place)));
    this.#ended.resolve(ended);
    if (this.#host.signal.aborted) this.#runs.windDown();
    else for (const seen of this.calls.seen) this.#explainIfRefused(seen, ended.code);
    const releases = await Promise.all(
      this.#subjects.map(async ({ place, release, operations }) => ({
        snapshots: (await Promise.all(operations)).filter((it) => it !== void 0),
        newest: place?.records.historyOf(release).at(-1)
      }))
    );
    this.#noteAbsences(deployed.map(({ release }) => release));
    return outcomesOf(releases, ended.code, this.#spec.values.length > 0);
  }
  /** A Helm may be too quick to be seen, or run in a container. */
  #claimIfMissed({ release, namespace }, env) {
    const isSeen = this.calls.seen.some(
      (it) => (it.release ?? release) === release && it.place?.namespace === namespace
    );
    const { release: only = release, namespace: within = namespace } = this.#spec;
    const isKnown = isSeen || this.#subjects.some((it) => it.release === release && it.place?.namespace === namespace);
    const isRendered = this.calls.seen.some((it) => it.release === release && !it.place);
    if (isKnown || isRendered || release !== only || namespace !== within) return;
    this.#placeOf({ cwd: this.#host.workspace, env: { ...env, HELM_NAMESPACE: namespace } })?.records.claim({ release });
  }
  async #catchUp({ records, namespace }) {
    const limit = this.#host.signal.aborted ? 1e3 : LAST_LIST_MS;
    const done = await atMost(
      limit,
      records.catchUp().then(() => true)
    );
    if (!done) records.error ??= "the API server did not answer";
    if (!records.error) return;
    const why = messageOf(records.error);
    this.errors.push(
      new ProblemError({ message: `Helm's records in the namespace ${namespace} could not be watched: ${why}` })
    );
  }
  /** `deployed` are the releases that Helm said it had deployed. */
  #noteAbsences(deployed) {
    for (const { call, place, isMet, release } of this.calls.seen) {
      if (!place || place.records.error || !release) continue;
      const where = `in the namespace ${place.namespace}`;
      if (!liveOf(place, release) && (isMet || call.verb === "uninstall"))
        this.notes.push(`The release ${release} is no longer installed ${where}.`);
      else if (this.#subjects.some((it) => it.place === place && it.release === release)) continue;
      else if (!deployed.includes(release)) this.notes.push(`Helm wrote no revision of ${release} ${where}.`);
      else if (!this.calls.seen.some((it) => it.release === release && it.call.verb === "uninstall")) {
        const message = `Helm says that it deployed ${release}, but no new revision was seen ${where}.`;
        this.errors.push(
          new ProblemError({ message, fix: "Leave out kubeconfig and kube-context, or give Helm's own." })
        );
      }
    }
  }
  /** Null if it is not in the namespace `only`. */
  #placeOf(call, only) {
    try {
      const { site, namespace } = this.sites.of(call);
      if (only && namespace !== only) {
        this.notes.push(
          `What Helm did in the namespace ${namespace} was not watched, as the namespace input is ${only}.`
        );
        return null;
      }
      const known = this.#places.find((it) => it.site === site && it.namespace === namespace);
      if (known) return known;
      const onFound = (found) => this.#supervise(place, found);
      const records = new WatchedNamespace(site, namespace, this.#startedAt, this.#host.signal, onFound);
      const place = { site, namespace, records };
      this.#places.push(place);
      return place;
    } catch (error) {
      this.errors.push(error);
      return void 0;
    }
  }
  #add(place, release, operation) {
    const known = this.#subjects.find((it) => it.place === place && it.release === release);
    const subject = known ?? { place, release, operations: [] };
    if (!known) this.#subjects.push(subject);
    subject.operations.push(operation().catch((error) => void this.errors.push(error)));
  }
  #supervise(place, { release, record: record2, claim, watched }) {
    const ended = this.#ended.promise.then(
      ({ code }) => ({
        goesOn: code === 0 && this.#watch.waits && !this.#host.signal.aborted,
        unawaitedStabilityMs: this.#watch.hasStability ? this.#spec.judging.stabilityMs : TIMING.watchedStability,
        failure: () => this.calls.failureOf(claim, release, code)
      })
    );
    this.#add(place, release, async () => {
      const [run, context] = await this.#runs.of(place, release, claim.call, { record: record2, watched });
      context.progress(
        `Watching the ${watched.operation} (revision ${record2.version}) in the namespace ${run.namespace}`
      );
      return watched.supervise(run, context, ended);
    });
  }
  #explainIfRefused(seen, code) {
    const { call, place, release = call.chart ? apparentName(call.chart) : "release" } = seen;
    const failure = this.calls.refusalOf(seen, release, code);
    if (!failure) return;
    this.#add(place, release, async () => {
      const where = place ?? { site: this.sites.nowhere(call), namespace: call.env.HELM_NAMESPACE ?? "default" };
      const [run, context] = await this.#runs.of(where, release, call);
      const snapshot = await explainRefusal(run, context, failure, call.verb);
      return { ...snapshot, run: { ...snapshot.run, startedAt: this.#startedAt } };
    });
  }
};

// src/session/watch.ts
async function watchCommand(plan, watch, host) {
  const [spec] = plan.runs;
  if (!spec) throw new Error("A watch has one run.");
  const started = await commandOf(plan, watch, host);
  const watcher = new Watcher(plan, watch, spec, host);
  const [program] = started.argv;
  const helms = helmListener(started, (helm) => watcher.hear(helm));
  if (!canSeeProcesses() && isHelm(program)) helms.hear(started);
  else if (!canSeeProcesses() || spec.release && !isHelm(program) && basename5(program ?? "") !== "helmfile")
    watcher.claimGiven(started.env);
  host.signal.throwIfAborted();
  const ended = await runPassedThrough(started, host.scratch, helms).catch(async (error) => {
    await watcher.sites.close();
    throw unstartable(started, error);
  });
  if (!helms.hasHeard() && isHelm(program)) helms.hear(started);
  const outcomes = await watcher.finish(ended, started.env).catch((error) => {
    watcher.errors.push(error);
    return [];
  });
  const kubeconfig = await watcher.sites.close();
  const matters = watcher.calls.sawChange || outcomes.length > 0 || spec.release !== void 0;
  const errors = host.signal.aborted || !matters ? [] : watcher.errors.flatMap(problemsOf);
  const notes = [...watcher.notes, ...matters ? [] : watcher.errors.map(sentencesOf)];
  const isExplained = outcomes.some(({ report }) => report.result === "failed");
  if (ended.code !== 0 && !isExplained) errors.unshift({ message: endingOf(ended), detail: watcher.calls.lastError });
  else if (ended.code !== 0 || errors.length > 0 || host.signal.aborted) notes.push(endingOf(ended));
  if (!matters)
    notes.push("The command was not seen to change a release. For a tool that has Helm built in, set `release`.");
  return {
    outcomes,
    errors: [...new Map(errors.map((problem) => [problem.message, problem])).values()],
    notes: [...new Set(notes)],
    command: { exitCode: ended.code, signal: ended.signal },
    kubeconfig
  };
}
function helmListener(command, onHelm) {
  let known = /* @__PURE__ */ new Set();
  let hasHeard = false;
  function hear(helm) {
    hasHeard = true;
    onHelm(helm);
  }
  function see(processes) {
    const running = [...processes].filter(([, argv]) => isHelm(argv[0]));
    const distinct = [...Map.groupBy(running, ([, argv]) => argv.join("\0")).values()].flatMap(
      (same) => same.slice(0, 1)
    );
    for (const [pid, argv] of distinct)
      if (!known.has(`${pid} ${argv}`)) hear(startOf(pid, argv) ?? { ...command, argv });
    known = new Set(running.map(([pid, argv]) => `${pid} ${argv}`));
    return running.length > 0;
  }
  return { see, hear, hasHeard: () => hasHeard };
}
async function commandOf({ cluster }, { command }, host) {
  const argv = "argv" in command ? command.argv : await scriptCommand("watch", command.script, host.scratch, host);
  const env = { ...host.watched?.env ?? host.env };
  const hasOwn = env.KUBECONFIG || existsSync5(join16(env.HOME || homedir(), ".kube", "config"));
  if (cluster.type === "existing" && cluster.kubeconfig && !hasOwn) {
    writeKubeconfig(cluster, host);
    env.KUBECONFIG = kubeconfigPathOf(host);
  }
  return { argv, env, cwd: host.workspace };
}
function unstartable({ argv: [program = ""] }, error) {
  const absent = basename5(program) === program ? "it is not on PATH" : "it, or its interpreter, does not exist";
  const why = { ENOENT: absent, EACCES: "it is not an executable file" }[error.code ?? ""] ?? messageOf(error);
  const [word, more] = program.trim().split(/\s+/);
  return new ProblemError({
    message: `The command ${word}${more ? " \u2026" : ""} could not be started: ${why}.`,
    fix: more && "The words after `--` are run with no shell. For a script, write `-- sh -c '\u2026'`."
  });
}
function endingOf({ code, signal }) {
  return signal ? `The command was ended by ${signal}.` : `The command exited with code ${code}.`;
}

// src/session/session.ts
var WIND_DOWN_MS2 = 5500;
async function runSession(inputs, host) {
  const startedAt = (/* @__PURE__ */ new Date()).toISOString();
  const over = new AbortController();
  const signal = AbortSignal.any([host.signal, over.signal]);
  setMaxListeners(0, signal);
  const errors = [];
  const finished = /* @__PURE__ */ new Map();
  let plan;
  let stages = [];
  let opened;
  let proofs;
  let commit;
  let watched;
  let merged;
  async function work(host2) {
    plan = await readPlan(inputs, host2);
    if (plan.merge) {
      merged = mergeFiles(plan.merge, plan);
      return void errors.push(...merged.errors);
    }
    if (!plan.list) commit = checkedOutCommit(plan, host2);
    if (plan.list) for (const note of plan.notes) host2.progress(note, "quiet");
    if (plan.list || plan.runs.length === 0) return;
    if (plan.watch) {
      watched = await watchCommand(plan, plan.watch, host2);
      return void errors.push(...watched.errors);
    }
    record(host2.scratch, { type: "plan", cleanup: plan.cleanup });
    const finding = findHelm(host2, plan.tools.helmVersion);
    const { repositories, cleanup } = plan;
    const tools = finding.then((helm2) => {
      record(host2.scratch, { type: "plan", cleanup, helmVersion: helm2.version });
      const preparer = { ...host2, helm: helm2 };
      return { helm: helm2, charts: chartsOf({ ...preparer, repositories: new Repositories(preparer, repositories, host2) }) };
    });
    const images = plan.runs.some((run) => run.images) && await settleImages({ inputs, plan, host: host2, ...await tools });
    if (images) plan = images.plan;
    const cluster = readyCluster(plan, finding, host2, (cluster2) => {
      opened = cluster2;
    });
    cluster.catch(() => {
    });
    const { helm, charts } = await tools;
    stages = stagesOf(plan);
    const invocation = { inputs, plan, host: host2, helm, cluster, charts };
    await runStages(stages, invocation, (planned, outcome) => finished.set(planned, outcome));
    if (images) errors.push(...images.unmatchedIn([...finished.values()]));
    if (host2.signal.aborted || ![...finished.values()].some(({ report: report2 }) => report2.result === "failed")) return;
    proofs = (await import("./session-proofs.js")).proofsOf(finished, progressIn(stages, host2), invocation);
    await proofs.work();
  }
  const onSpawn = (pid) => recordProcess(host.scratch, pid);
  const working = work({
    ...host,
    signal,
    onSpawn,
    findHelm: (version) => findHelm({ ...host, signal }, version)
  }).catch((error) => host.signal.aborted || errors.push(...problemsOf(error)));
  await Promise.race([working, woundDown(host.signal, over.signal)]);
  if (plan?.watch) await working;
  over.abort();
  opened?.api.close();
  proofs?.addTo(finished);
  if (host.signal.aborted) errors.push(...problemsOf(host.signal.reason));
  const all = stages.flat().sort((a, b) => a.index - b.index);
  const outcomes = all.map(
    (planned) => finished.get(planned) ?? unjudged(planned, "error", "It was stopped before it could be judged.", host.workspace)
  );
  for (const outcome of watched?.outcomes ?? []) outcomes.push({ ...outcome, problems: [] });
  for (const report2 of merged?.runs ?? []) outcomes.push({ report: report2, problems: [] });
  const known = merged ?? { commit: await commit, command: watched?.command, notes: watched?.notes };
  const report = reportOf(
    { inputs, plan, outcomes, errors, workspace: host.workspace },
    { ...known, startedAt: merged?.startedAt ?? startedAt }
  );
  try {
    record(host.scratch, { type: "result", result: report.result });
  } catch (error) {
    report.notes.push(
      ...problemsOf(error).map(({ message }) => `The result could not be saved for the cleanup: ${message}`)
    );
  }
  return { plan, report, outcomes, kubeconfig: (opened ?? watched)?.kubeconfig };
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
    const timeoutMs = Math.max(...plan.runs.map(({ judging }) => judging.timeoutMs));
    const expressions = plan.runs.flatMap(({ judging }) => judging.expressions ?? []);
    await applyPrerequisites({ manifests, setup, timeoutMs, expressions }, cluster, await helm, host);
  }
  return cluster;
}
async function woundDown(cancelled, over) {
  if (!cancelled.aborted) await new Promise((resolve6) => cancelled.addEventListener("abort", resolve6, { signal: over }));
  await sleep2(WIND_DOWN_MS2, void 0, { signal: over }).catch(() => {
  });
}

// src/report/terminal/screen.ts
import { styleText } from "node:util";
function wrapText(text2, width) {
  const lines = [];
  const joined = text2.replace(WORD, (word) => word.replaceAll(" ", "	"));
  for (const word of joined.split(" ").map((it) => it.replaceAll("	", " "))) {
    const last = lines.at(-1);
    if (last !== void 0 && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else if (word) lines.push(word);
  }
  return lines;
}
function screenOf({ color, columns, folder }) {
  const paint = (text2, ...styles) => color && styles.length > 0 ? styleText(styles, plainLine(text2), { validateStream: false }) : plainLine(text2);
  function wrap(text2, indent, ...styles) {
    const width = columns ? Math.max(40, Math.min(columns, 120) - indent) : Number.POSITIVE_INFINITY;
    return wrapText(oneLine(text2, 2e3), width).map((line) => paint(line, ...styles));
  }
  return { paint, wrap, folder };
}

// src/report/terminal/fault.ts
var MARKS = {
  passed: ["\u2713", "green"],
  failed: ["\u2717", "red"],
  error: ["\u2717", "red"],
  skipped: ["-", "dim"],
  warning: ["!", "yellow"]
};
var indented = (lines) => lines.map((line) => `  ${line}`);
function headline(screen, tone, text2, aside) {
  const lines = screen.wrap(text2, 2, "bold").map((line, index) => `${index ? " " : screen.paint(...MARKS[tone])} ${line}`);
  return aside ? [...lines.slice(0, -1), `${lines.at(-1)}  ${screen.paint(`[${aside}]`, "dim")}`] : lines;
}
function quote2(screen, caption, lines) {
  const gutter = screen.paint("\u2502", "dim");
  return [...screen.wrap(caption, 2, "dim"), ...lines.map((line) => `${gutter} ${screen.paint(line)}`.trimEnd())];
}
function source(screen, location) {
  const lines = excerptOf(location);
  const place = `${screen.paint(placeOf(location), "cyan")}${location.key ? screen.paint(` (${location.key})`, "dim") : ""}`;
  if (lines.length === 0) return [`at ${place}`];
  return [
    `${screen.paint(`${" ".repeat((lines[0]?.number.length ?? 0) + 3)}\u256D\u2500`, "dim")} ${place}`,
    ...lines.map(
      ({ number, text: text2, marked }) => marked ? screen.paint(`> ${number} \u2502 ${text2}`, "bold", "yellow") : screen.paint(`  ${number} \u2502 ${text2}`.trimEnd(), "dim")
    )
  ];
}
function diff(screen, patch) {
  const styleOf = (line) => /^(?:---|\+\+\+) |^[^+-]/.test(line) ? "dim" : line.startsWith("+") ? "green" : "red";
  return boundedLines(patch, 60, 240).filter((line) => !/^(?:diff --git|---) /.test(line)).map((line) => `  ${screen.paint(line, styleOf(line))}`);
}
function outputTail2(screen, { report, snapshot: whole }) {
  if (!whole) return [];
  const snapshot = lastSnapshotIn(whole);
  const quoted = oneLine(
    causesOf(report).flatMap(({ title, evidence }) => [title, ...evidence]).join(" "),
    1e5
  );
  const isNew = (lines) => lines.some((line) => !quoted.includes(oneLine(withoutErrorPrefix(line), 200).replace(/…$/, "")));
  const logs = logsOf(focusOf(report, snapshot));
  const last = logs.find(({ failing, ofCause }) => failing && ofCause);
  const shown = logs.filter((log) => log === last || log.telling).slice(0, 4);
  const helm = helmWordsOf(snapshot).findLast(({ failed }) => failed);
  const error = boundedLines(fromFirstError(helm?.text ?? ""), 15, 600);
  return [
    ...shown.flatMap(
      ({ caption, lines }) => isNew(lines.slice(-3)) ? quote2(screen, caption, boundedLines(lines.slice(-10), 15, 300)) : []
    ),
    ...isNew(error) ? quote2(screen, "Helm said:", error) : []
  ];
}
function ofFault(screen, { finding, runs, symptoms }, redacted, isCause) {
  const { report, outcomes } = redacted;
  const [run] = runs;
  const [location, other] = finding.locations;
  const isFirst = causesOf(run).find((it) => it.inRollback === finding.inRollback) === finding;
  const whole = isFirst ? outcomes.find((candidate) => candidate.report === run) : void 0;
  const outcome = whole && finding.inRollback ? { ...whole, snapshot: whole.snapshot?.rollback?.snapshot } : whole;
  const body = [
    ...conclusionOf(finding).flatMap((line, index) => index ? screen.wrap(line, 2) : screen.wrap(line, 2, "bold")),
    ...report.runs.length > 1 ? screen.wrap(`in ${runNames(runs)}`, 2, "dim") : [],
    ...finding.chain.length > 1 ? screen.wrap(finding.chain.join(" \u2192 "), 2) : [],
    ...(isCause ? boundedLines(finding.evidence, 20, 1e3) : []).flatMap(
      (line) => screen.wrap(line, 4).map((part, index) => `${index ? " " : "\u2022"} ${part}`)
    ),
    ...outcome ? outputTail2(screen, outcome) : [],
    ...location && finding.approximate ? screen.wrap(NOT_THE_FIX, 2, "dim") : [],
    ...location ? source(screen, isCause && !finding.approximate ? location : { ...location, excerpt: void 0 }) : [],
    ...other && isCause ? source(screen, { ...other, excerpt: void 0 }) : [],
    ...finding.fix ? screen.wrap(`Fix: ${fixLine(finding.fix)}`, 2, "green") : [],
    ...finding.patch && isCause ? [
      ...diff(screen, finding.patch),
      ...screen.wrap(patchCaptionOf(finding), 2, "dim"),
      screen.paint(
        `To apply it: ${applyCommand(finding.patch, `${screen.folder ?? SOME_FOLDER}/${patchPath(report, run, finding)}`)}`,
        "dim"
      )
    ] : [],
    ...symptoms.slice(0, 10).flatMap(({ title }) => screen.wrap(`It also causes: ${title}`, 2, "dim"))
  ];
  return [...headline(screen, isCause ? "failed" : "warning", finding.title, finding.rule), ...indented(body)];
}
function ofProblem(screen, { message, detail, fix, location }) {
  const body = [
    ...location?.file ? source(screen, location) : [],
    ...detail?.trim() ? quote2(screen, "", boundedLines(detail, 30, 600)) : [],
    ...fix ? screen.wrap(`Fix: ${fixLine(fix)}`, 2, "green") : []
  ];
  return [...headline(screen, "error", message), ...indented(body)];
}

// src/report/terminal.ts
var MOST_FAULTS = 20;
function verdict(screen, { report, outcomes }) {
  const [only, second] = outcomes;
  if (!only) return report.errors.length > 0 ? [] : headline(screen, report.result, `${tallyOf(report)}.`);
  const series = seriesOf(report.runs);
  const width = Math.min(60, Math.max(...series.map(({ id }) => id.length)));
  const standingWidth = Math.max(...series.map((one) => standingOf(one).length));
  const rows = series.map((one) => {
    const { worst } = one;
    const why = causesOf(worst)[0]?.rule ?? (worst.result === "passed" ? durationOf(worst.durationMs) : worst.reason);
    return `${screen.paint(...MARKS[worst.result])} ${screen.paint(`${one.id.padEnd(width)}  ${standingOf(one).padEnd(standingWidth)}`)}  ${screen.paint(oneLine(why, 300), "dim")}`;
  });
  if (second) return [...indented(rows), ...headline(screen, report.result, `${tallyOf(report)}.`)];
  const { report: run, snapshot } = only;
  const [name, time] = [run.release || run.id, durationOf(run.durationMs)];
  if (run.result === "passed")
    return headline(screen, "passed", `${name} passed in ${time}. ${snapshot ? achievementsOf(snapshot) : ""}`);
  const ending = { failed: `failed after ${time}`, error: "could not be judged", skipped: "was skipped" }[run.result];
  return headline(screen, run.result, `${name} ${ending}. ${run.reason}`);
}
function renderTerminal(redacted, options) {
  const screen = screenOf(options);
  const { report } = redacted;
  const { causes, warnings, ignored } = faultsOf(report);
  const unexplained = new Set(unexplainedRuns(report));
  const untold = Math.max(0, causes.length - MOST_FAULTS) + Math.max(0, warnings.length - MOST_FAULTS);
  const remarks = [
    ...untold > 0 ? [`report.json has ${untold} more findings.`] : [],
    ...changesOf(report).flatMap(
      ({ name, faults }) => faults.map((it) => `${name}: ${it.rule} in ${labelOf2({ id: it.run, leg: it.leg })}${sinceOf(it, report)}`)
    ),
    ...ignored.map(({ finding }) => `Ignored: ${finding.title} (${finding.rule})`),
    ...(report.runs.length === 1 ? report.runs[0]?.checks ?? [] : []).map(
      ({ state, text: text2 }) => `${state === "verified" ? "Verified" : "Not checked"}: ${text2}`
    ),
    ...notesOf(redacted).map((note) => `Note: ${note}`)
  ];
  const [only, second] = report.runs;
  const standings = second ? deploysOf(redacted.outcomes).map(({ id, standing }) => `${id}: ${standing}`) : [only?.standing ?? []].flat();
  const paragraphs = [
    ...causes.slice(0, MOST_FAULTS).map((fault) => ofFault(screen, fault, redacted, true)),
    ...report.errors.map((problem) => ofProblem(screen, problem)),
    ...redacted.outcomes.filter((outcome) => unexplained.has(outcome.report)).map((outcome) => indented(outputTail2(screen, outcome))),
    ...warnings.slice(0, MOST_FAULTS).map((fault) => ofFault(screen, fault, redacted, false)),
    indented(remarks.flatMap((remark) => screen.wrap(remark, 2, "dim"))),
    [...verdict(screen, redacted), ...indented(standings.flatMap((line) => screen.wrap(line, 2)))],
    report.command?.exitCode && report.runs.some(({ result }) => result === "passed") && report.result !== "failed" ? headline(screen, "error", "The command failed, and none of its releases says why.") : []
  ];
  return `${paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}
`;
}

// src/session/publish.ts
import { existsSync as existsSync7, mkdtempSync as mkdtempSync6 } from "node:fs";
import { open } from "node:fs/promises";
import { join as join18 } from "node:path";

// src/report/folder.ts
import { existsSync as existsSync6 } from "node:fs";
import { mkdir, readdir as readdir2, rm as rm2, writeFile as writeFile3 } from "node:fs/promises";
import { join as join17 } from "node:path";

// src/report/junit.ts
function element(name, attributes, content = "") {
  const written = Object.entries(attributes).filter(([, value]) => value !== void 0).map(([key, value]) => ` ${key}="${escapeMarkup(oneLine(String(value)))}"`);
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}
var text = (lines) => escapeMarkup(boundedLines(lines, 1e3).join("\n").trim());
var nested = (children) => children.length > 0 ? `
${children.join("\n")}
` : "";
var seconds = (ms) => (ms / 1e3).toFixed(3);
function linesOf2(finding) {
  const { severity, rule, title, chain, evidence, locations, fix, approximate } = finding;
  const details = [
    ...conclusionOf(finding),
    chain.join(" \u2192 "),
    ...evidence,
    ...locations.map((location) => `${approximate ? "defined at" : "at"} ${placeOf(location)}`)
  ];
  return [`${severity} ${rule}: ${title}`, ...details.filter(Boolean), `Fix: ${fixLine(fix)}`, ""];
}
function ofRun(run) {
  const [cause] = causesOf(run);
  const findings = run.findings.filter(({ ignored }) => !ignored).flatMap(linesOf2);
  const outcome = { failed: "failure", error: "error", skipped: "skipped", passed: void 0 }[run.result];
  const output = text([
    ...outcome ? [] : findings,
    ...run.hooks.map(
      ({ event, kind, name, phase, durationMs }) => `${event} ${kind}/${name}: ${phase}${durationMs === void 0 ? "" : ` in ${durationOf(durationMs)}`}`
    ),
    ...run.notes
  ]);
  const { file, line } = cause?.locations[0] ?? {};
  return element(
    "testcase",
    { name: runName(run), classname: run.chart || run.release, time: seconds(run.durationMs), file, line },
    nested([
      ...outcome ? [element(outcome, { message: cause?.title ?? run.reason, type: cause?.rule }, text(findings))] : [],
      ...output ? [element("system-out", {}, output)] : []
    ])
  );
}
function ofProblem2({ message, detail = "", fix }, index) {
  const error = element("error", { message }, text([detail, fix ? `Fix: ${fixLine(fix)}` : ""]));
  return element(
    "testcase",
    { name: `setup ${index + 1}`, classname: "helm-verify", time: seconds(0) },
    nested([error])
  );
}
function renderJunit({ report: { runs, errors } }) {
  const count = (result) => runs.filter((run) => run.result === result).length;
  const totals = {
    name: "helm-verify",
    tests: runs.length + errors.length,
    failures: count("failed"),
    errors: count("error") + errors.length,
    skipped: count("skipped"),
    time: seconds(runs.reduce((sum, { durationMs }) => sum + durationMs, 0))
  };
  const suite = element("testsuite", totals, nested([...errors.map(ofProblem2), ...runs.map(ofRun)]));
  return `<?xml version="1.0" encoding="UTF-8"?>
${element("testsuites", totals, nested([suite]))}
`;
}

// src/report/folder.ts
var RUN_FILE = /^(?:fix-\d+\.patch|snapshot\.json|timeline\.ndjson)$/;
async function writeReportFolder(dir, redacted, options) {
  const { report, outcomes } = redacted;
  const reportPath = join17(dir, "report.json");
  await mkdir(dir, { recursive: true });
  await writeFile3(reportPath, `${JSON.stringify(report, void 0, 2)}
`);
  await writeFile3(join17(dir, "summary.md"), options.summary);
  await writeFile3(join17(dir, "junit.xml"), renderJunit(redacted));
  for (const [index, { report: run, snapshot }] of outcomes.entries()) {
    const folder = join17(dir, runFolder(report, run));
    for (const name of existsSync6(folder) ? await readdir2(folder) : [])
      if (RUN_FILE.test(name)) await rm2(join17(folder, name));
    if (!snapshot && !run.findings.some(({ patch }) => patch)) continue;
    await mkdir(folder, { recursive: true });
    if (snapshot) await writeFile3(join17(folder, "snapshot.json"), `${JSON.stringify(snapshot)}
`);
    for (const finding of run.findings) {
      if (finding.patch) await writeFile3(join17(dir, patchPath(report, run, finding)), finding.patch);
    }
    const timeline = options.timelines?.get(index);
    if (timeline) await writeFile3(join17(folder, "timeline.ndjson"), timeline);
  }
  return reportPath;
}

// src/session/publish.ts
async function publish({ report, outcomes }, options) {
  const notes = [...report.notes];
  const render = () => {
    const account2 = redactReport({ report: { ...report, notes }, outcomes }, options.redactor);
    return { account: account2, summary: renderSummary(account2, options.links) };
  };
  const { account, summary } = render();
  try {
    const folder = options.folder ?? mkdtempSync6(join18(options.temporary, "helm-verify-report-"));
    const timelines = new Map(
      outcomes.flatMap(
        ({ timeline }, index) => timeline && existsSync7(timeline) ? [[index, redactedAgain(timeline, options.redactor)]] : []
      )
    );
    return { account, summary, report: await writeReportFolder(folder, account, { summary, timelines }) };
  } catch (error) {
    notes.push(`The report folder could not be written: ${messageOf(error)}`);
    return render();
  }
}
async function* redactedAgain(timeline, redactor) {
  const file = await open(timeline);
  for await (const line of file.readLines()) yield `${JSON.stringify(redactor.json(JSON.parse(line)))}
`;
}
function reportFolderOf({ plan }, inputs, workspace) {
  return plan ? plan.reportDir : pathOf(inputs["report-dir"], workspace);
}

export {
  headLinesOf,
  moved,
  withoutToken,
  linksOf,
  resultOf,
  exitResultOf,
  splitManifest,
  runSession,
  wrapText,
  renderTerminal,
  publish,
  reportFolderOf
};
