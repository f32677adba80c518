import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  diagnose,
  explainSnapshot
} from "./shared-verify-explain.js";
import {
  deadlineAfter,
  endingOf,
  helmStandsStill,
  isOutOfReach
} from "./shared-diagnose-registry.js";
import {
  awaitedOf,
  doesWork,
  hookRunsOf,
  isDroppedHook,
  isUnreadable,
  rootsOf
} from "./shared-judge-awaited.js";
import {
  isKeptByHelm,
  leftoversOf
} from "./shared-verify-cleanup-leftovers.js";
import {
  inNamespace,
  renderedOf,
  renderedOfRecord
} from "./shared-helm-manifest.js";
import {
  valuesArgs
} from "./shared-helm-values.js";
import {
  require_gte
} from "./shared-semver-functions-gte.js";
import {
  Gate,
  releaseOf,
  unjudged
} from "./shared-verify-session-outcome.js";
import "./shared-helm-prepare-manifest.js";
import {
  SkippedError
} from "./shared-verify-session-jobs.js";
import "./shared-model-near-miss.js";
import {
  runHelm
} from "./shared-helm-run.js";
import {
  parseValues
} from "./shared-plan-yaml.js";
import "./shared-ignore-index.js";
import {
  isDue
} from "./shared-verify-cleanup-mode.js";
import {
  RUN_LABEL,
  decodeRecord,
  forgetOwnInstall,
  recordsOf,
  releaseOwnLock,
  revisionOf
} from "./shared-helm-lock.js";
import {
  footprintsOf,
  readLedger,
  record,
  recordDeed
} from "./shared-verify-cleanup-processes.js";
import {
  createLogTail
} from "./shared-redact-log-tail.js";
import {
  hasSucceeded,
  hasTtl,
  isStale,
  isWorkload,
  readinessOf,
  runsToEnd
} from "./shared-judge-readiness.js";
import {
  problemsOf
} from "./shared-verify-problems.js";
import {
  containersOf,
  podSpecOf,
  referencesOf
} from "./shared-model-pod-spec.js";
import {
  durationOf
} from "./shared-model-words.js";
import "./shared-plan-text.js";
import {
  RESOURCES
} from "./shared-kube-resources.js";
import {
  runCommand
} from "./shared-system-command.js";
import "./shared-yaml-dist-index.js";
import "./shared-redact-lines.js";
import "./shared-redact-shapes.js";
import {
  conditionOf,
  isCustom,
  isKind,
  keyOf,
  labelOf,
  refOf,
  resourceOf,
  valueAt
} from "./shared-model-kube.js";
import {
  ApiError
} from "./shared-kube-api.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/verify/session/invocation.ts
async function removeJobs(removal, progress, { host, helm, cluster }) {
  const warnings = [];
  const warn = (text) => {
    warnings.push(text);
    progress(text, "warning");
  };
  const { remove } = await import("./verify-cleanup-removal.js");
  await remove(removal, { ...host, progress, warn, cluster: await cluster, helm: async () => helm });
  await (await cluster).api.discover({ fresh: true }).catch(() => void 0);
  return warnings;
}

// src/verify/session/job.ts
import { mkdtempSync } from "node:fs";
import { join } from "node:path";

// src/helm/argv.ts
var import_gte = __toESM(require_gte(), 1);
var SHORT_TTL_SECONDS = 600;
var UPGRADE_ONLY = /^--(?:reuse-values|reset-values|reset-then-reuse-values|cleanup-on-fail|history-max|server-side)(?:=|$)/;
function canLabel(helm) {
  return (0, import_gte.default)(helm.version, "3.13.0-0");
}
function timeoutArgs(timeoutMs) {
  return ["--timeout", `${Math.ceil(2 * timeoutMs / 1e3) + 30}s`];
}
function subjectArgs({ release, namespace, chart, spec }, scratch) {
  return [release, chart.path, "--namespace", namespace, ...valuesArgs(spec.values, scratch)];
}
function templateArgs(installation, scratch) {
  const { helmArgs } = installation.spec;
  const isValueOfDropped = (index) => /^--(?:history-max|server-side)$/.test(helmArgs[index - 1] ?? "");
  const kept = helmArgs.filter((arg, i) => !UPGRADE_ONLY.test(arg) && !(isValueOfDropped(i) && !arg.startsWith("-")));
  const crds = kept.includes("--skip-crds") ? [] : ["--include-crds"];
  return ["template", ...subjectArgs(installation, scratch), ...crds, ...kept];
}
function dryRunArgs(helm, installation, scratch) {
  const dryRun = canLabel(helm) ? "--dry-run=server" : "--dry-run";
  const { helmArgs } = installation.spec;
  return ["upgrade", "--install", ...subjectArgs(installation, scratch), ...helmArgs, dryRun, "--output", "json"];
}
function defeatsJobWait({ object, role }) {
  const job = role === "manifest" && isKind(object, "Job") ? object.spec : void 0;
  return job?.suspend === true || (job?.ttlSecondsAfterFinished ?? Number.POSITIVE_INFINITY) < SHORT_TTL_SECONDS;
}
function installArgs(helm, installation, scratch, attempt) {
  const { judging, helmArgs } = installation.spec;
  return [
    "upgrade",
    "--install",
    ...subjectArgs(installation, scratch),
    ...timeoutArgs(judging.timeoutMs),
    ...judging.wait ? ["--wait"] : [],
    ...judging.wait && !attempt.rendered.some(defeatsJobWait) ? ["--wait-for-jobs"] : [],
    ...canLabel(helm) ? ["--labels", `${RUN_LABEL}=${attempt.token}`] : [],
    ...helmArgs,
    ...attempt.skipHooks ? ["--no-hooks"] : []
  ];
}
function testArgs({ release, namespace, spec }, skipped) {
  const filters = skipped.flatMap((name) => ["--filter", `!name=${name}`]);
  return ["test", release, "--namespace", namespace, ...timeoutArgs(spec.judging.timeoutMs), ...filters];
}
function rollbackArgs({ release, namespace, spec }, revision) {
  const timeout = ["--timeout", `${Math.ceil(spec.judging.timeoutMs / 1e3)}s`];
  return [
    "rollback",
    release,
    String(revision),
    "--namespace",
    namespace,
    ...timeout,
    ...spec.judging.wait ? ["--wait"] : []
  ];
}

// src/helm/render.ts
async function renderOffline(helm, installation, scratch, signal, cache) {
  const exit = await runHelm(helm, templateArgs(installation, scratch), { signal });
  return { exit: { ...exit, stdout: "" }, rendered: exit.code === 0 ? renderedOf(exit.stdout, cache) : [] };
}
async function renderOnServer(helm, installation, scratch, signal, cache) {
  const exit = await runHelm(helm, dryRunArgs(helm, installation, scratch), { signal });
  const json = exit.code === 0 && /^\{.*/ms.exec(exit.stdout)?.[0];
  return { exit: { ...exit, stdout: "" }, rendered: json ? renderedOfRecord(JSON.parse(json), cache) : [] };
}

// src/verify/release/hook-objects.ts
function liveHooks({ journal }, snapshot) {
  const runs = new Map(snapshot.hooks.filter(({ phase }) => phase !== "waiting").map((run) => [keyOf(run.object), run]));
  return snapshot.objects.flatMap(({ object, root, current, deletedAt }) => {
    const run = runs.get(keyOf(root));
    const resource = run && current && !deletedAt && object.kind === root.kind && resourceOf(object, journal.served);
    const { name, namespace, uid = "" } = object.metadata;
    return resource && object.kind !== "CustomResourceDefinition" ? [{ run, kept: isKeptByHelm(object), resource, name, namespace, uid }] : [];
  });
}
function recordHooks(site, snapshot, known) {
  for (const { run: _run, kept, ...hook } of liveHooks(site, snapshot)) {
    if (!kept && !known.has(hook.uid)) site.context.record({ type: "hook", release: snapshot.run.release, ...hook });
    known.add(hook.uid);
  }
}
function applyDeletePolicies(site, snapshot) {
  return removeHooks(
    site,
    snapshot,
    (policies, { phase }) => policies.includes(phase === "succeeded" ? "hook-succeeded" : "hook-failed")
  );
}
function clearHooks(site, snapshot) {
  return removeHooks(site, snapshot, (policies) => policies.length > 0 && !policies.includes("before-hook-creation"));
}
async function removeHooks(site, snapshot, isDue2) {
  const policies = new Map(snapshot.rendered.map(({ object, hook }) => [keyOf(refOf(object)), hook?.deletePolicies]));
  const due = liveHooks(site, snapshot).filter(({ run }) => isDue2(policies.get(keyOf(run.object)) ?? [], run));
  await Promise.allSettled(due.map(({ resource, ...hook }) => site.cluster.api.remove(resource, hook)));
}

// src/verify/release/waiting.ts
import { setTimeout as sleep } from "node:timers/promises";
async function atMost(ms, work, signal) {
  const done = new AbortController();
  const timer = sleep(Math.max(0, ms), void 0, {
    signal: AbortSignal.any([done.signal, ...signal ? [signal] : []])
  });
  try {
    return await Promise.race([work, timer.catch(() => void 0)]);
  } finally {
    done.abort();
  }
}
async function until(journal, holds, ms, signal) {
  const deadline = Date.now() + ms;
  while (!holds()) {
    if (signal?.aborted || Date.now() >= deadline) return false;
    await atMost(
      Math.min(250, deadline - Date.now()),
      journal.changed.then(() => sleep(10)),
      signal
    );
  }
  return true;
}
function isOutage(error) {
  return error instanceof ApiError && (error.status === void 0 || error.status >= 500 || [401, 429].includes(error.status));
}
async function throughOutages(request, signal) {
  for (; ; ) {
    try {
      return await request();
    } catch (error) {
      if (!isOutage(error)) throw error;
      await sleep(500, void 0, { signal });
    }
  }
}
function unlessForbidden(request) {
  return request.catch(
    (error) => error instanceof ApiError && error.status === 403 ? void 0 : Promise.reject(error)
  );
}

// src/verify/release/aftermath.ts
var FAILED_HOOK_GRACE_MS = 2500;
var UNLOCK_MS = { usual: 15e3, cancelled: 1500 };
async function stopHelm(site, driver, snapshot) {
  const failedAt = snapshot.hooks.find(({ phase }) => phase === "failed")?.endedAt;
  await driver.stop(failedAt === void 0 ? 0 : failedAt + FAILED_HOOK_GRACE_MS - Date.now());
  if (snapshot.ending !== "settled") await unlock(site, driver);
}
async function unlock({ context, journal, cluster }, { own }) {
  if (!own) return;
  const limit = context.signal.aborted ? UNLOCK_MS.cancelled : UNLOCK_MS.usual;
  const attempt = releaseOwnLock(cluster.api, own).catch(messageOf);
  const unlocked = await atMost(limit, attempt, context.signal.aborted ? void 0 : context.signal);
  if (unlocked === true) journal.note("Helm left the release pending, so it was marked as failed, which unlocks it.");
  else if (unlocked !== false)
    journal.note(`The release may still be pending; cleanup tries again (${unlocked ?? "no answer"}).`);
}
async function tidyUp(site, driver, installation, snapshot) {
  const { context, journal, records } = site;
  if (snapshot.ending === "settled") return;
  if (isOutOfReach(snapshot) || context.signal.aborted) {
    if (installation.spec.rollback && journal.record) journal.note("The release was not rolled back.");
    return;
  }
  const last = journal.helm.at(-1);
  if (last?.interrupted) await atMost(3e3, applyDeletePolicies(site, journal.snapshot()), context.signal);
  const { own } = driver;
  const good = journal.lastGoodRevision;
  if (!installation.spec.rollback || !own || !journal.record) return;
  if (!good) return journal.note("There is no earlier good revision to roll back to.");
  const newest = await records.newest().catch(() => void 0);
  if (newest?.record.version !== journal.record.revision) {
    return journal.note("The release was not rolled back, since something else may have changed it meanwhile.");
  }
  context.progress(`Rolling back to revision ${good}`, "warning");
  driver.remember({ ...own, rollingBack: true });
  const onSpawn = (pid) => context.record({ type: "helm-process", pid });
  const exit = await runHelm(context.helm, rollbackArgs(installation, good), { signal: context.signal, onSpawn });
  journal.helm.push(journal.outcomeOf("rollback", exit));
  journal.note(
    exit.code === 0 ? `The release was rolled back to revision ${good}.` : `The rollback to revision ${good} failed.`
  );
  if (exit.code !== 0) await unlock(site, driver);
}

// src/verify/release/chart-checks.ts
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
var STATIC_ERROR = /parse error at|values don't meet|cannot load|failed to parse|validation: chart|Chart\.yaml/;
async function filesOf(chart) {
  const { readChartFiles } = await import("./locate-chart-files.js");
  return readChartFiles(chart.path);
}
async function failsOnAnyCluster({ exit }, chart) {
  if (exit.code === 0 || exit.interrupted || /requires kubeVersion|unknown (?:shorthand )?flag/.test(exit.stderr))
    return false;
  if (STATIC_ERROR.test(exit.stderr)) return true;
  const files = await filesOf(chart).catch(() => void 0);
  const asksCluster = ([name, bytes]) => /\.(?:ya?ml|tpl|txt)$/.test(name) && /\blookup\s|\.Capabilities\b/.test(bytes.toString());
  return files !== void 0 && ![...files].some(asksCluster);
}
async function learnChartSecrets(chart, redactor) {
  for (const [name, bytes] of await filesOf(chart).catch(() => [])) {
    if (!/^(?:charts\/[^/]+\/)*values\.yaml$/.test(name)) continue;
    redactor.learnValues(parseValues(bytes.toString()).documents[0]);
  }
}
async function readChartWarnings(journal, installation, offline, context) {
  const { chart, spec } = installation;
  const { files, inline, set } = spec.values;
  try {
    await learnChartSecrets(chart, context.redactor);
    if (files.length > 0 || inline || set.length > 0) {
      const { findUnreadValues } = await import("./locate-unread-values.js");
      journal.unreadValues = await findUnreadValues(chart, spec.values);
    }
    if (/skipping unknown hook/.test(offline.exit.stderr))
      journal.setDroppedHooks(await droppedHooks(installation, context));
  } catch (error) {
    journal.note(`The chart could not be checked for unused values and unknown hooks: ${messageOf(error)}`);
  }
}
async function droppedHooks(installation, { helm, scratch, signal }) {
  const folder = path.join(scratch, "unhooked");
  const [annotation, disguise] = ["helm.sh/hook", "helm.sh/not-a-hook"];
  for (const [name, bytes] of await filesOf(installation.chart)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, bytes.includes(annotation) ? bytes.toString().replaceAll(annotation, disguise) : bytes);
  }
  const copy = { ...installation, chart: { ...installation.chart, path: folder } };
  const { stdout } = await runHelm(helm, templateArgs(copy, scratch), { signal });
  rmSync(folder, { recursive: true });
  return renderedOf(stdout.replaceAll(disguise, annotation)).filter(isDroppedHook);
}

// src/verify/release/driver.ts
import { randomBytes } from "node:crypto";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/judge/retry.ts
function working(snapshot, tests) {
  return snapshot.hooks.filter((hook) => hook.event === "test" === tests && doesWork(hook));
}
function afterLostInstall(snapshot) {
  const hooks = working(snapshot, false);
  if (hooks.every(({ phase }) => phase === "waiting")) return "again";
  if (hooks.some(({ phase }) => phase === "running")) return "wait";
  const all = snapshot.hooks.filter(({ event }) => event !== "test");
  return all.every(({ phase }) => phase === "succeeded") ? "without-hooks" : "give-up";
}
function afterLostTests(snapshot) {
  const tests = working(snapshot, true);
  if (tests.some(({ phase }) => phase === "running")) return "wait";
  if (tests.some(({ phase }) => phase === "failed" || phase === "unknown")) return "give-up";
  const passed = tests.filter(({ phase }) => phase === "succeeded");
  return passed.length === tests.length ? "done" : { skip: passed.map(({ object }) => object.name) };
}
var NOT_FOUND = /resource (?:Job\/[^/\s]*\/(\S+) not ready\.|not ready, name: (\S+), kind: Job,) status: NotFound/;
function missedVanishedHook(stderr, snapshot) {
  const match = NOT_FOUND.exec(stderr);
  const name = match?.[1] ?? match?.[2];
  return snapshot.rendered.some(({ object }) => object.metadata.name === name && hasTtl(object)) && snapshot.hooks.some(({ object, phase }) => object.name === name && phase !== "failed");
}
var VANISHED_FOR_MS = 12e3;
function waitsForVanishedHook(snapshot) {
  const last = working(snapshot, snapshot.phase === "settling").findLast(({ phase }) => phase !== "waiting");
  const isClearing = snapshot.objects.some(({ object, deletedAt }) => object.metadata.deletionTimestamp && !deletedAt);
  if (last?.phase !== "succeeded" || isClearing) return false;
  const current = snapshot.objects.filter((observed) => observed.current);
  const gone = current.findLast(({ object }) => object.metadata.name === last.object.name && hasTtl(object))?.deletedAt;
  if (gone === void 0 || snapshot.now - gone < VANISHED_FOR_MS) return false;
  return current.every(
    ({ object, deletedAt, changedAt }) => deletedAt !== void 0 || readinessOf(object).state === "ready" && snapshot.now - changedAt >= VANISHED_FOR_MS
  );
}
var MAX_RESTARTS = 2;
function needsRestart(snapshot) {
  return snapshot.run.operation === "install" && snapshot.helm.filter(({ interrupted }) => interrupted).length < MAX_RESTARTS && !isOutOfReach(snapshot) && helmStandsStill(snapshot) && afterLostInstall(snapshot) !== "give-up";
}

// src/judge/stability.ts
var TOGETHER_MS = 1500;
function initialStability(windowMs) {
  return { windowMs, disturbances: [], weighedUntil: 0 };
}
function disturbanceOf(before, after) {
  const { object, root, changedAt: at } = after;
  if (isKind(object, "Pod")) {
    const wasReady = conditionOf(before, "Ready")?.status === "True";
    const isReady = conditionOf(object, "Ready")?.status === "True";
    if (!wasReady || isReady || !servesForGood(after)) return void 0;
    const statuses = object.status?.containerStatuses ?? [];
    const was = isKind(before, "Pod") ? before.status?.containerStatuses ?? [] : [];
    const ended = statuses.some(
      ({ state, restartCount }, i) => !state?.running || restartCount !== was[i]?.restartCount
    );
    if (ended) return void 0;
    const pod = { ...refOf(object), uid: object.metadata.uid ?? "" };
    return { kind: "unready", at, root, pod, container: statuses.find(({ ready }) => !ready)?.name };
  }
  if (!isWorkload(object) || keyOf(root) !== keyOf(refOf(object))) return void 0;
  const changes = differences(before, object, ["spec", "template"]).slice(0, 10);
  return changes.length > 0 ? { kind: "rollout", at, root, manager: after.lastWriter, changes } : void 0;
}
function servesForGood({ object, root, current, deletedAt }) {
  if (!current || deletedAt !== void 0 || object.metadata.deletionTimestamp) return false;
  if (conditionOf(object, "DisruptionTarget")?.status === "True") return false;
  const managed = /^(?:Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController|Pod)$/.test(root.kind);
  return managed && isKind(object, "Pod") && object.spec?.restartPolicy === "Always";
}
function differences(before, after, path3) {
  const [from, to] = [valueAt(before, path3), valueAt(after, path3)];
  if (!(from && to && typeof from === "object" && typeof to === "object")) {
    return from === to ? [] : [{ path: [...path3], from, to }];
  }
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(from), ...Object.keys(to)])];
  return keys.flatMap((key) => differences(before, after, [...path3, Array.isArray(to) ? Number(key) : key]));
}
function advance(state, snapshot, changes) {
  const { now } = snapshot;
  const blind = isOutOfReach(snapshot);
  const allReady = !blind && awaitedOf(snapshot).length === 0;
  if (state.readyAt === void 0) {
    return allReady ? { ...state, readyAt: now, stableAt: now + state.windowMs, weighedUntil: now } : state;
  }
  const counts = ({ root }) => !snapshot.excused?.includes(labelOf(root));
  const next = { ...state, weighedUntil: now, disturbances: [...state.disturbances, ...changes.filter(counts)] };
  const pods = new Map(
    snapshot.objects.filter(servesForGood).filter(counts).map((pod) => [pod.object.metadata.uid, pod])
  );
  let reopened = changes.some(counts);
  for (const run of snapshot.containerRuns) {
    const pod = pods.get(run.pod.uid);
    if (!pod || !run.exit || run.exit.seenAt <= state.weighedUntil || run.init && !isSidecar(pod, run)) continue;
    reopened = true;
    if (!run.wasReady) continue;
    if (startedTooEarly(run, pod, snapshot.objects, state.readyAt)) {
      next.windowMs = Math.max(next.windowMs, run.exit.seenAt - run.firstSeenAt + 5e3);
    } else {
      next.disturbances.push({
        kind: "restart",
        at: run.exit.seenAt,
        root: pod.root,
        pod: run.pod,
        container: run.container
      });
    }
  }
  const stableAt = reopened || state.stableAt === void 0 ? now + next.windowMs : state.stableAt;
  return { ...next, stableAt: allReady || blind && state.stableAt !== void 0 ? stableAt : void 0 };
}
function isSidecar({ object }, run) {
  const containers = isKind(object, "Pod") ? object.spec?.initContainers : [];
  return containers?.find(({ name }) => name === run.container)?.restartPolicy === "Always";
}
function startedTooEarly(run, pod, objects, readyAt) {
  const { object } = pod;
  const container = isKind(object, "Pod") ? object.spec?.containers.find(({ name }) => name === run.container) : void 0;
  if (container?.readinessProbe || container?.startupProbe) return false;
  const operated = new Set(objects.filter((it) => isCustom(it.object)).map(({ root }) => keyOf(root)));
  return objects.some(({ object: other, root, current, deletedAt, readySince }) => {
    if (!current || deletedAt !== void 0 || keyOf(root) === keyOf(pod.root)) return false;
    const isLater = readySince !== void 0 && readySince > run.firstSeenAt + TOGETHER_MS;
    if (operated.has(keyOf(root)))
      return isLater || readinessOf(other).state === "progressing" && other.kind !== "Pod";
    return isLater && readySince <= readyAt && (isWorkload(other) || isKind(other, "Job"));
  });
}

// src/observe/container-log.ts
var LOST = /^(?:unable to retrieve container logs for |failed to try resolving symlinks in path |failed to open log file )/;
var TAIL_LINES = 1e3;
var MAX_FOLLOWED_BYTES = 8 * 2 ** 20;
var FETCH_TIMEOUT_MS = 1e4;
var RETRY_AFTER_MS = 250;
var MAX_TRIES = 8;
var LogReader = class {
  #source;
  #request;
  #tail;
  #following;
  #followAfter = 0;
  #fetching = 0;
  #tried = false;
  #final = false;
  constructor(source, request) {
    this.#source = source;
    this.#request = request;
  }
  get following() {
    return this.#following !== void 0;
  }
  /** Safe to call at every look: a stream that broke is opened again. */
  follow(now) {
    if (this.#following || now < this.#followAfter) return;
    const following = new AbortController();
    const tail = createLogTail(this.#source.redactor);
    let bytes = 0;
    this.#following = following;
    this.#tried = true;
    const onChunk = (chunk) => {
      tail.write(chunk);
      if (bytes === 0 && !this.#final && !LOST.test(chunk.toString("utf8", 0, 80))) this.#tail = tail;
      bytes += chunk.length;
      if (bytes > MAX_FOLLOWED_BYTES) following.abort();
    };
    const signal = AbortSignal.any([following.signal, this.#source.signal]);
    void this.#source.api.log({ ...this.#request, follow: true, tailLines: TAIL_LINES }, onChunk, signal).catch(() => {
    }).then(() => {
      this.#following = void 0;
      this.#followAfter = bytes > MAX_FOLLOWED_BYTES ? Number.POSITIVE_INFINITY : Date.now() + 1e3;
    });
  }
  unfollow() {
    this.#following?.abort();
  }
  /** Reads the end of the log. What was had before is kept if it is gone by now. */
  async fetch(options) {
    this.#fetching++;
    this.#tried = true;
    for (let tries = 0; tries < MAX_TRIES && !this.#source.signal.aborted; tries++) {
      if (await this.#fetchOnce(options)) break;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS * 2 ** Math.min(tries, 3)).unref());
    }
    this.#fetching--;
    this.#source.onChange();
  }
  /** False if it is worth another try. */
  async #fetchOnce({ previous, final }) {
    const tail = createLogTail(this.#source.redactor);
    const signal = AbortSignal.any([this.#source.signal, AbortSignal.timeout(FETCH_TIMEOUT_MS)]);
    try {
      await this.#source.api.log({ ...this.#request, previous, tailLines: TAIL_LINES }, tail.write, signal);
    } catch (error) {
      const { status = 500 } = error;
      return status < 500 && status !== 429;
    }
    tail.end();
    const [first] = tail.read().lines;
    if (first === void 0 ? !this.#tail : !LOST.test(first)) {
      this.#tail = tail;
      this.#final ||= final;
    }
    return true;
  }
  read() {
    const { lines, omitted } = this.#tail?.read() ?? { lines: [], omitted: 0 };
    if (this.#fetching > 0) return { state: "pending", lines, omitted };
    if (this.#tail || this.#following) return { state: "read", lines, omitted };
    return { state: this.#tried ? "lost" : "unread", lines, omitted };
  }
};

// src/observe/containers.ts
var FOLLOW_UNREADY_AFTER_MS = 2e3;
var PODS_PER_GROUP = { finite: 12, lasting: 3 };
var MAX_STREAMS = 40;
var RUNS_PER_CONTAINER = 8;
var ContainerRuns = class {
  #source;
  /** By pod UID and container name, oldest attempt first. */
  #runs = /* @__PURE__ */ new Map();
  /** The pods whose logs are read, for each group. */
  #sampled = /* @__PURE__ */ new Map();
  constructor(source) {
    this.#source = source;
  }
  /** Call it at once for each version of a pod, since a hook's log may live for only a second. */
  note({ object, root, deletedAt }, now) {
    if (!isKind(object, "Pod")) return;
    const { initContainerStatuses = [], containerStatuses = [] } = object.status ?? {};
    for (const status of [...initContainerStatuses, ...containerStatuses]) {
      const at = (attempt) => this.#tracked(
        object,
        `${keyOf(root)}/${status.name}`,
        status.name,
        initContainerStatuses.includes(status),
        attempt,
        now
      );
      const { running, terminated } = status.state ?? {};
      const last = status.lastState?.terminated;
      const lastAttempt = status.restartCount - (running || terminated ? 1 : 0);
      if (last && lastAttempt >= 0 && last.containerID !== (terminated?.containerID ?? "none")) {
        this.#ended(at(lastAttempt), last, running || terminated ? "previous" : "current", now);
      }
      if (terminated) this.#ended(at(status.restartCount), terminated, "current", now);
      if (running) {
        const tracked = at(status.restartCount);
        tracked.running = deletedAt === void 0 && !tracked.run.exit;
        tracked.ready = status.ready;
        tracked.run.wasReady ||= status.ready;
        if (tracked.finite && tracked.running && this.#isSampled(tracked)) tracked.reader.follow(now);
      }
    }
  }
  /** Follows what has stayed unready, and lets go of the rest. */
  read(now) {
    const all = [...this.#runs.values()].flat();
    let streams = all.filter(({ reader }) => reader.following).length;
    for (const tracked of all) {
      const slow = !tracked.ready && now - tracked.run.firstSeenAt >= FOLLOW_UNREADY_AFTER_MS;
      if (!tracked.running || !(tracked.finite || slow)) {
        if (tracked.ready && !tracked.finite) tracked.reader.unfollow();
      } else if (!tracked.reader.following && streams < MAX_STREAMS && this.#isSampled(tracked)) {
        tracked.reader.follow(now);
        streams++;
      }
    }
    return all.map(({ run, reader }) => ({ ...run, log: reader.read() }));
  }
  /** Reads the end of the logs of running containers that are not being followed, unready ones first. */
  async fetchRunning() {
    const wanted = [...this.#runs.values()].flat().filter(({ running, reader }) => running && !reader.following).sort((a, b) => Number(a.ready) - Number(b.ready)).filter((tracked) => this.#isSampled(tracked)).slice(0, MAX_STREAMS);
    await Promise.all(wanted.map(({ reader }) => reader.fetch({ previous: false, final: false })));
  }
  #tracked(pod, group, container, init, attempt, now) {
    const { uid = "", name, namespace = "" } = pod.metadata;
    const runs = this.#runs.get(`${uid}/${container}`) ?? [];
    const known = runs.find(({ run }) => run.attempt === attempt);
    if (known) return known;
    const tracked = {
      run: { pod: { ...refOf(pod), uid }, container, init, attempt, firstSeenAt: now, wasReady: false },
      reader: new LogReader(this.#source, { namespace, pod: name, container }),
      group,
      finite: pod.spec?.restartPolicy !== "Always" || /^Job\//.test(group),
      running: false,
      ready: false
    };
    for (const earlier of runs) earlier.running = false;
    this.#runs.set(`${uid}/${container}`, [...runs, tracked].slice(-RUNS_PER_CONTAINER));
    return tracked;
  }
  #ended(tracked, terminated, where, now) {
    const { exitCode: code, reason, message, startedAt = "", finishedAt = "" } = terminated;
    const ranMs = Date.parse(startedAt) > 0 ? Date.parse(finishedAt) - Date.parse(startedAt) : void 0;
    tracked.running = false;
    tracked.run.exit ??= { code, reason, message, seenAt: now, ranMs };
    if (tracked.fetched === "previous" || tracked.fetched === where) return;
    const uneventful = code === 0 && tracked.run.init && !tracked.finite;
    if (uneventful || !this.#isSampled(tracked)) return;
    tracked.fetched = where;
    void tracked.reader.fetch({ previous: where === "previous", final: true });
  }
  /** Half of the room is kept for pods that fail, which may be few among many. */
  #isSampled({ group, finite, run }) {
    const pods = this.#sampled.get(group) ?? /* @__PURE__ */ new Set();
    const room = PODS_PER_GROUP[finite ? "finite" : "lasting"] * (run.exit?.code ? 2 : 1);
    if (pods.size < room) this.#sampled.set(group, pods.add(run.pod.uid));
    return pods.has(run.pod.uid);
  }
};

// src/observe/context.ts
var ALWAYS = [
  RESOURCES.Pod,
  RESOURCES.ReplicaSet,
  RESOURCES.Job,
  RESOURCES.Service,
  RESOURCES.PersistentVolumeClaim,
  RESOURCES.Secret,
  RESOURCES.ConfigMap,
  RESOURCES.ServiceAccount
];
var WHEN_AMISS = [
  RESOURCES.Node,
  RESOURCES.StorageClass,
  RESOURCES.PersistentVolume,
  RESOURCES.PriorityClass,
  RESOURCES.RuntimeClass,
  RESOURCES.ResourceQuota,
  RESOURCES.LimitRange,
  RESOURCES.EndpointSlice,
  { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler" },
  { apiVersion: "rbac.authorization.k8s.io/v1", kind: "Role" },
  { apiVersion: "rbac.authorization.k8s.io/v1", kind: "RoleBinding" }
];
var MADE_BY_OPERATORS = ["Deployment", "StatefulSet", "DaemonSet"].map((kind) => ({
  apiVersion: "apps/v1",
  kind
}));
var METADATA_ONLY = /^(?:Secret|ConfigMap|ClusterRole|ClusterRoleBinding|CustomResourceDefinition|\w+WebhookConfiguration)$/;
var MAX_CONFIG_TEXT = 8192;
function mapValues(map, change) {
  return Object.fromEntries(Object.entries(map ?? {}).map(([key, value]) => [key, change(value)]));
}
function keysOnly(holder) {
  const { data, stringData, binaryData, ...rest } = holder;
  return { ...rest, data: mapValues({ ...binaryData, ...data, ...stringData }, () => "") };
}
function withoutSecrets(object) {
  if (object.kind === "Secret") return keysOnly(object);
  if (!isKind(object, "ConfigMap")) return object;
  const shorten = (value) => typeof value === "string" && value.length > MAX_CONFIG_TEXT ? value.slice(0, value.lastIndexOf("\n", MAX_CONFIG_TEXT) + 1) : value;
  const binaryData = object.binaryData && mapValues(object.binaryData, () => "");
  const shortened = { ...object, data: object.data && mapValues(object.data, shorten), binaryData };
  return shortened;
}
var HOLDS_A_COPY = /\/(?:last-applied(?:-configuration)?|original|applied)$/;
function tidy(object) {
  const { managedFields: _fields, ...metadata } = object.metadata;
  const kept = Object.entries(metadata.annotations ?? {}).filter(([name]) => !HOLDS_A_COPY.test(name));
  return { ...object, metadata: { ...metadata, annotations: metadata.annotations && Object.fromEntries(kept) } };
}
function slim(object) {
  const { apiVersion, kind } = object;
  const { name, namespace, uid, resourceVersion, labels, deletionTimestamp, ownerReferences } = object.metadata;
  const metadata = { name, namespace, uid, resourceVersion, labels, deletionTimestamp, ownerReferences };
  if (isKind(object, "Pod")) {
    const containers = object.spec?.containers.map(({ name: name2, resources, ports }) => ({ name: name2, resources, ports }));
    const { nodeName, hostNetwork, priority } = object.spec ?? {};
    const status = { phase: object.status?.phase, conditions: [conditionOf(object, "Ready") ?? []].flat() };
    return { apiVersion, kind, metadata, spec: { nodeName, hostNetwork, priority, containers }, status };
  }
  if (isKind(object, "Node")) {
    const { allocatable, capacity, conditions, nodeInfo } = object.status ?? {};
    const images = object.status?.images?.map(({ names }) => ({ names: names?.filter((name2) => !name2.includes("@")) }));
    const { architecture, operatingSystem, containerRuntimeVersion, kubeletVersion } = nodeInfo ?? {};
    const info = { architecture, operatingSystem, containerRuntimeVersion, kubeletVersion };
    const spec = { taints: object.spec?.taints, unschedulable: object.spec?.unschedulable };
    return { apiVersion, kind, metadata, spec, status: { allocatable, capacity, conditions, images, nodeInfo: info } };
  }
  if (METADATA_ONLY.test(kind) || KEPT_WHOLE.test(kind)) return object;
  return { apiVersion, kind, metadata };
}
var KEPT_WHOLE = new RegExp(
  `^(?:Namespace|Service|ServiceAccount|PersistentVolumeClaim|${WHEN_AMISS.map(({ kind }) => kind).join("|")})$`
);

// src/observe/events.ts
var MAX_PER_OBJECT = 40;
var MAX_OBJECTS = 3e3;
var MAX_MESSAGE = 4e3;
var EventLog = class {
  #byObject = /* @__PURE__ */ new Map();
  /** How often each earlier event had occurred when the run began. */
  #before = /* @__PURE__ */ new Map();
  /** Notes an event from before the run. Only its later repeats will count. */
  skip(event) {
    this.#before.set(event.metadata.uid ?? "", countOf(event));
  }
  put(event, seen) {
    const id = event.metadata.uid ?? "";
    const { uid, kind = "", name = "", namespace, fieldPath } = event.involvedObject;
    const count = countOf(event) - (this.#before.get(id) ?? 0);
    if (!uid || count <= 0) return;
    const events = this.#byObject.get(uid) ?? /* @__PURE__ */ new Map();
    const known = events.get(id);
    if (known?.count === count) return;
    const message = event.message ?? "";
    this.#byObject.set(uid, events);
    events.set(id, {
      object: { kind, name, namespace, uid },
      container: /\{(.+)\}$/.exec(fieldPath ?? "")?.[1],
      type: event.type === "Warning" ? "Warning" : "Normal",
      reason: event.reason ?? "",
      // Cut between words, so that no secret is left in part.
      message: message.length > MAX_MESSAGE ? `${message.slice(0, message.lastIndexOf(" ", MAX_MESSAGE) + 1)}\u2026` : message,
      source: event.source?.component || event.reportingComponent || "",
      count,
      firstSeenAt: known?.firstSeenAt ?? seen.first,
      lastSeenAt: seen.last
    });
    if (events.size > MAX_PER_OBJECT) {
      const later = [...events].slice(MAX_PER_OBJECT / 4);
      const [dropped] = later.find(([, { type }]) => type === "Normal") ?? later[0] ?? [];
      if (dropped) events.delete(dropped);
    }
  }
  /** The events of these objects, oldest first. */
  read(uids) {
    let excess = this.#byObject.size - uids.size - MAX_OBJECTS;
    const found = [];
    for (const [uid, events] of this.#byObject) {
      if (uids.has(uid)) found.push(...events.values());
      else if (excess-- > 0) this.#byObject.delete(uid);
    }
    return found.sort((a, b) => a.firstSeenAt - b.firstSeenAt);
  }
};
function countOf(event) {
  return event.series?.count ?? (event.count || 1);
}
function timesOf(event) {
  const first = Date.parse(event.firstTimestamp ?? event.eventTime ?? event.metadata.creationTimestamp ?? "");
  return { first, last: Date.parse(event.series?.lastObservedTime ?? event.lastTimestamp ?? "") || first };
}

// src/observe/named-objects.ts
var NamedObjects = class {
  #api;
  #redactor;
  #onRead;
  #wanted = /* @__PURE__ */ new Set();
  /** The latest version of each that the watch has shown, and whether that has been asked for. */
  #present = /* @__PURE__ */ new Map();
  #reading = /* @__PURE__ */ new Set();
  constructor(api, redactor, onRead) {
    this.#api = api;
    this.#redactor = redactor;
    this.#onRead = onRead;
  }
  /** Asks for what an object of the release refers to, and for the object itself if it is a Secret. */
  wantFor(object) {
    const { namespace } = object.metadata;
    const named = referencesOf(object).filter(({ kind }) => kind === "Secret" || kind === "ConfigMap");
    const refs = named.map(({ kind, name }) => ({ kind, name, namespace }));
    for (const key of [...refs, ...object.kind === "Secret" ? [refOf(object)] : []].map(keyOf)) {
      this.#wanted.add(key);
      this.#readIfDue(key);
    }
  }
  seen({ apiVersion, kind, metadata: { name, namespace } }) {
    const key = keyOf({ kind, name, namespace });
    this.#present.set(key, { object: { apiVersion, kind, metadata: { name, namespace } }, asked: false });
    this.#readIfDue(key);
  }
  /** Resolves when the redactor knows all that has been asked for. */
  async settled() {
    await Promise.all(this.#reading);
  }
  get busy() {
    return this.#reading.size > 0;
  }
  #readIfDue(key) {
    const entry = this.#present.get(key);
    if (!entry || entry.asked || !this.#wanted.has(key)) return;
    entry.asked = true;
    const { kind, metadata } = entry.object;
    const reading = this.#api.get(kind === "Secret" ? RESOURCES.Secret : RESOURCES.ConfigMap, metadata.name, metadata.namespace).then((whole) => {
      if (!whole) return;
      this.#redactor.learnObject(whole);
      this.#onRead(keysOnly(whole));
    }).catch((error) => {
      entry.asked = error.status === 403;
    }).finally(() => this.#reading.delete(reading));
    this.#reading.add(reading);
  }
  /** Asks again for those that the network kept from us. */
  retry() {
    for (const key of this.#wanted) this.#readIfDue(key);
  }
};

// src/observe/revision.ts
var REVISION = "deployment.kubernetes.io/revision";
function revisionNumber(replicaSet) {
  return Number(replicaSet.metadata.annotations?.[REVISION] ?? 0);
}
function isOfCurrentRevision(child, owner, newest, preexisting) {
  if (isKind(owner, "CronJob")) return false;
  if (isKind(owner, "Deployment")) return revisionNumber(child) === newest && !(preexisting && isStale(owner));
  if (!isKind(child, "Pod")) return true;
  const { labels = {}, name } = child.metadata;
  if (isKind(owner, "StatefulSet")) {
    const strategy = owner.spec?.updateStrategy;
    const ordinal = Number(/\d+$/.exec(name)?.[0]);
    if (strategy?.type === "OnDelete" || ordinal < (strategy?.rollingUpdate?.partition ?? 0)) return true;
    return isStale(owner) ? !preexisting : labels["controller-revision-hash"] === owner.status?.updateRevision;
  }
  if (isKind(owner, "DaemonSet") && owner.spec?.updateStrategy?.type !== "OnDelete") {
    const wanted = owner.metadata.annotations?.["deprecated.daemonset.template.generation"];
    return !wanted || labels["pod-template-generation"] === wanted;
  }
  return true;
}

// src/observe/store.ts
var STRANGER_GRACE_MS = 15e3;
var ObjectStore = class {
  #run;
  #onChange;
  #entries = /* @__PURE__ */ new Map();
  #gone = /* @__PURE__ */ new Set();
  #rendered = /* @__PURE__ */ new Map();
  /** By `namespace/claimTemplate-statefulSet`. */
  #claimOwners = /* @__PURE__ */ new Map();
  #unsorted = false;
  /** `onChange` is told of each new version of an object of the release. */
  constructor(run, onChange) {
    this.#run = run;
    this.#onChange = onChange;
  }
  expect(rendered) {
    this.#rendered = new Map(rendered.map((item) => [keyOf(refOf(item.object)), item]));
    this.#claimOwners = new Map(
      rendered.flatMap(({ object }) => {
        const claims = isKind(object, "StatefulSet") ? object.spec?.volumeClaimTemplates : void 0;
        const { name, namespace } = object.metadata;
        return [claims ?? []].flat().map((claim) => [`${namespace}/${claim?.metadata?.name}-${name}`, refOf(object)]);
      })
    );
    this.#unsorted = true;
  }
  put(live, preexisting, now, firstSeenAt = now) {
    const uid = live.metadata.uid ?? "";
    const known = this.#entries.get(uid);
    if (this.#gone.has(uid) || Number(live.metadata.resourceVersion) < Number(known?.object.metadata.resourceVersion))
      return;
    const entry = known ?? {
      object: live,
      preexisting,
      firstSeenAt,
      changedAt: now,
      firstGeneration: live.metadata.generation
    };
    const before = entry.object;
    const changed = !known || before.metadata.resourceVersion !== live.metadata.resourceVersion;
    this.#entries.set(uid, Object.assign(entry, { object: tidy(live), slimmed: false }));
    if (!entry.root && !this.#adopt(entry)) this.#unsorted = true;
    if (!changed) return;
    const { state } = readinessOf(live);
    entry.changedAt = now;
    entry.readySince = state === "ready" ? entry.readySince ?? now : void 0;
    if (runsToEnd(live) && (state === "failed" || hasSucceeded(live))) entry.finishedAt ??= now;
    if (!known || before.metadata.generation !== live.metadata.generation) entry.lastWriter = lastWriterOf(live);
    if (known && entry.root) this.#onChange(before, this.#observed(entry, entry.root, this.#isCurrent(entry, true)));
  }
  remove(uid, now) {
    const entry = this.#entries.get(uid);
    this.#gone.add(uid);
    if (entry) entry.deletedAt ??= now;
  }
  /** `applied`: Helm has had its chance to mend what was broken before the run, so that this now counts. */
  read(now, applied) {
    while (this.#unsorted) {
      this.#unsorted = false;
      for (const entry of this.#entries.values()) if (!entry.root) this.#adopt(entry);
    }
    const newest = this.#newestRevisions();
    const objects = [];
    const context = [];
    for (const [uid, entry] of this.#entries) {
      if (entry.root) {
        objects.push(this.#observed(entry, entry.root, this.#isCurrent(entry, applied, newest)));
        continue;
      }
      const settled = now - entry.changedAt > STRANGER_GRACE_MS;
      if (settled && !entry.slimmed) Object.assign(entry, { object: slim(entry.object), slimmed: true });
      if (entry.deletedAt === void 0) context.push(entry.slimmed ? entry.object : slim(entry.object));
      else if (settled) this.#entries.delete(uid);
    }
    return { objects, context };
  }
  #observed(entry, root, current) {
    const { object, firstSeenAt, changedAt, deletedAt, readySince, finishedAt, lastWriter } = entry;
    return { object, root, current, firstSeenAt, changedAt, deletedAt, readySince, finishedAt, lastWriter };
  }
  #adopt(entry) {
    const { object } = entry;
    const { name, namespace, generateName = name, ownerReferences = [] } = object.metadata;
    const ref = refOf(object);
    const rendered = this.#rendered.get(keyOf(ref)) ?? this.#rendered.get(keyOf({ ...ref, name: generateName }));
    const owner = ownerReferences.map(({ uid }) => this.#entries.get(uid)).find((candidate) => candidate?.root);
    if (rendered && this.#isOurs(rendered, object.metadata)) {
      Object.assign(entry, { root: refOf(rendered.object), isHook: rendered.role === "hook" });
    } else if (owner && object.kind !== "EndpointSlice") {
      Object.assign(entry, { root: owner.root, ownerUid: owner.object.metadata.uid });
    } else if (isKind(object, "PersistentVolumeClaim")) {
      entry.root = this.#claimOwners.get(`${namespace}/${name.replace(/-\d+$/, "")}`);
    }
    if (entry.root) this.#unsorted = true;
    return entry.root !== void 0;
  }
  /** An object of the right name may be another release's. Hooks and `crds/` carry no mark of their release. */
  #isOurs({ role, object }, { name, annotations = {}, labels = {} }) {
    if (role === "hook") {
      const sameLabels = Object.entries(object.metadata.labels ?? {}).every(([key, value]) => labels[key] === value);
      return "helm.sh/hook" in annotations && (name === object.metadata.name || sameLabels);
    }
    const owner = annotations["meta.helm.sh/release-name"];
    if (role === "crd") return true;
    if (owner === void 0) return this.#run.operation === "diagnose";
    return owner === this.#run.release && annotations["meta.helm.sh/release-namespace"] === this.#run.namespace;
  }
  #newestRevisions() {
    const newest = /* @__PURE__ */ new Map();
    for (const { object, ownerUid, deletedAt } of this.#entries.values()) {
      if (!ownerUid || object.kind !== "ReplicaSet" || deletedAt !== void 0) continue;
      newest.set(ownerUid, Math.max(newest.get(ownerUid) ?? 0, revisionNumber(object)));
    }
    return newest;
  }
  /** Without `newest`, any ReplicaSet passes: a pod that is told to go is left out by other means. */
  #isCurrent(entry, applied, newest) {
    const { object, preexisting } = entry;
    if (preexisting && entry.isHook) return false;
    const untouched = preexisting && entry.firstGeneration === object.metadata.generation;
    if (untouched && !applied && entry.readySince === void 0 && podSpecOf(object)) return false;
    const owner = entry.ownerUid === void 0 ? void 0 : this.#entries.get(entry.ownerUid);
    if (!owner) return true;
    const wanted = newest?.get(entry.ownerUid) ?? revisionNumber(object);
    return this.#isCurrent(owner, applied, newest) && isOfCurrentRevision(object, owner.object, wanted, preexisting);
  }
};
function lastWriterOf({ metadata }) {
  const writers = (metadata.managedFields ?? []).filter(
    ({ subresource, fieldsV1 }) => !subresource && "f:spec" in (fieldsV1 ?? {})
  );
  return writers.sort((a, b) => (a.time ?? "").localeCompare(b.time ?? "")).at(-1)?.manager;
}

// src/observe/watches.ts
var Watches = class {
  #api;
  #open = /* @__PURE__ */ new Map();
  #stopped = false;
  constructor(api) {
    this.#api = api;
  }
  /** Resolves once the first list is in, or is refused. */
  async ensure(collection, handlers) {
    const { resource, namespace } = collection;
    const group = resource.apiVersion.replace(/[^/]*$/, "");
    const key = [group, resource.kind, namespace].join(" ");
    if (!this.#open.has(key) && !this.#stopped) {
      const refused = (error) => {
        open.state = { refused: error.message };
      };
      const watch = this.#api.watch(collection, { ...handlers, refused });
      const open = { collection, watch, scope: { kind: resource.kind, namespace }, state: "listing" };
      this.#open.set(key, open);
      if (await watch.synced) open.state = "listed";
    }
    await this.#open.get(key)?.watch.synced;
  }
  /** The collections that are being watched. */
  live() {
    return [...this.#open.values()].filter(({ state }) => state === "listed").map(({ collection }) => collection);
  }
  read() {
    const all = [...this.#open.values()];
    return {
      listed: all.filter(({ state }) => state === "listed").map(({ scope }) => scope),
      unreadable: all.flatMap(
        ({ state, scope }) => typeof state === "object" ? [{ ...scope, reason: state.refused }] : []
      )
    };
  }
  stop() {
    this.#stopped = true;
    for (const { watch } of this.#open.values()) watch.stop();
  }
};

// src/observe/observer.ts
var Observer = class {
  #options;
  #watches;
  #store;
  #named;
  #containers;
  #events = new EventLog();
  #stopping = new AbortController();
  #namespaces = /* @__PURE__ */ new Set();
  #gaps = [];
  #notedPods = /* @__PURE__ */ new WeakSet();
  #changes = [];
  #served = [];
  /** By the cluster's clock; objects made earlier are from before the run. */
  #startedAt = Number.POSITIVE_INFINITY;
  constructor(options) {
    const { api, redactor, run, onChange } = options;
    this.#options = options;
    this.#watches = new Watches(api);
    this.#store = new ObjectStore(run, (before, after) => this.#changed(before, after));
    this.#named = new NamedObjects(api, redactor, (object) => this.#put(object, false));
    this.#containers = new ContainerRuns({ api, redactor, signal: this.#stopping.signal, onChange });
    const unsubscribe = api.onOutage((outage) => this.#noteOutage(outage));
    this.#stopping.signal.addEventListener("abort", unsubscribe);
  }
  /** Watches the namespace, before it is known what the release holds. */
  async watchNamespace(namespace) {
    this.#namespaces.add(namespace);
    const put = (event, initial) => this.#putEvent(event, initial);
    await Promise.all([
      this.#watches.ensure({ resource: RESOURCES.Event, namespace }, { put, remove: () => {
      } }),
      ...ALWAYS.map((resource) => this.#watch(resource, namespace))
    ]);
  }
  /** Watches every kind and namespace of `rendered` that is served. Resolves once all are listed. */
  async cover(rendered, served) {
    this.#served = served;
    this.#store.expect(rendered);
    const wanted = /* @__PURE__ */ new Map();
    for (const { object } of rendered) {
      this.#named.wantFor(object);
      const { apiVersion, kind, metadata } = object;
      for (const type of [{ apiVersion, kind }, ...isCustom(object) && metadata.namespace ? MADE_BY_OPERATORS : []]) {
        wanted.set(`${type.apiVersion} ${type.kind} ${metadata.namespace}`, { ...type, namespace: metadata.namespace });
      }
    }
    const namespaces = new Set([...wanted.values()].flatMap(({ namespace }) => namespace ?? []));
    await Promise.all([
      ...[...namespaces].map((namespace) => this.watchNamespace(namespace)),
      ...[...wanted.values()].map((type) => this.#watchType(type, type.namespace))
    ]);
  }
  /** Also watches what only a diagnosis needs: nodes, classes, quotas, and every pod if one does not fit. */
  async widen(objects) {
    const unplaced = objects.some(({ object }) => conditionOf(object, "PodScheduled")?.status === "False");
    await Promise.all([
      ...WHEN_AMISS.flatMap((type) => [...this.#namespaces].map((namespace) => this.#watchType(type, namespace))),
      unplaced && this.#watch(RESOURCES.Pod, void 0)
    ]);
  }
  /** An object that was read once and is not watched. */
  add(object) {
    this.#put(object, true);
  }
  /** From now on, a first list may hold objects of this run. `at` is by the cluster's clock. */
  noteStart(at) {
    this.#startedAt = Math.min(this.#startedAt, at);
  }
  /** Reads what the verdict rests on once more, so that it does not rest on a watch that lags. */
  async catchUp() {
    const decides = ({ resource, namespace }) => {
      const sample = { ...resource, metadata: { name: "" } };
      return namespace !== void 0 && (isWorkload(sample) || runsToEnd(sample));
    };
    const lists = this.#watches.live().filter(decides).map((collection) => this.#options.api.list(collection));
    for (const object of (await Promise.all(lists)).flat()) this.#put(object, false);
  }
  /** Brings in the logs of what is still running, and the Secrets that they must be cleared of. */
  async collect() {
    this.#named.retry();
    await Promise.all([this.#containers.fetchRunning(), this.#named.settled()]);
  }
  read(now, applied) {
    const { objects, context } = this.#store.read(now, applied);
    for (const observed of objects) if (observed.current) this.#notePod(observed, now);
    const uids = new Set(objects.map(({ object }) => object.metadata.uid));
    const runs = this.#containers.read(now);
    return {
      objects,
      context,
      ...this.#watches.read(),
      events: this.#events.read(uids),
      // No line is shown while a Secret that it may hold is still being read.
      containerRuns: this.#named.busy ? runs.map((run) => ({ ...run, log: { state: "pending", lines: [], omitted: 0 } })) : runs,
      gaps: this.#gaps.map((gap) => ({ ...gap }))
    };
  }
  /** The changes since the last call that would disturb a release that was ready. */
  takeChanges() {
    const changes = this.#changes;
    this.#changes = [];
    return changes;
  }
  get stopped() {
    return this.#stopping.signal;
  }
  stop() {
    this.#stopping.abort();
    this.#watches.stop();
  }
  #notePod(observed, now) {
    if (observed.object.kind !== "Pod" || this.#notedPods.has(observed.object) && !observed.deletedAt) return;
    this.#notedPods.add(observed.object);
    this.#options.redactor.learnObject(observed.object);
    this.#named.wantFor(observed.object);
    this.#containers.note(observed, now);
  }
  #changed(before, after) {
    if (after.current && after.readySince === void 0) this.#notePod(after, after.changedAt);
    const disturbance = disturbanceOf(before, after);
    if (disturbance) this.#changes.push(disturbance);
  }
  async #watchType(type, namespace) {
    const resource = resourceOf(type, this.#served);
    if (resource) await this.#watch(resource, resource.namespaced ? namespace : void 0);
  }
  #watch(resource, namespace) {
    const sample = { ...resource, metadata: { name: "" } };
    const fieldSelector = isKind(sample, "Secret") ? "type!=helm.sh/release.v1" : void 0;
    const isElsewhere = (object) => namespace !== void 0 || !this.#namespaces.has(object.metadata.namespace ?? "");
    const put = (object, initial) => {
      if (isKind(object, "Secret") || isKind(object, "ConfigMap")) this.#named.seen(object);
      if (isElsewhere(object)) this.#put(object, initial);
    };
    const remove = (uid, last) => {
      if (last && !isElsewhere(last)) return;
      if (last) this.#put(last, false);
      this.#store.remove(uid, Date.now());
      this.#options.onChange();
    };
    const metadataOnly = METADATA_ONLY.test(resource.kind);
    return this.#watches.ensure({ resource, namespace, fieldSelector, metadataOnly }, { put, remove });
  }
  #put(object, initial) {
    const now = Date.now();
    const createdAt = Date.parse(object.metadata.creationTimestamp ?? "");
    const since = this.#options.run.operation === "diagnose" ? Math.min(now, Math.max(createdAt, this.#startedAt)) : now;
    this.#store.put(object, initial && createdAt < this.#startedAt, now, since);
    this.#options.onChange();
  }
  #putEvent(event, initial) {
    if (!isKind(event, "Event")) return;
    const now = Date.now();
    const { first, last } = timesOf(event);
    const since = this.#startedAt;
    if (!initial) this.#events.put(event, { first: now, last: now });
    else if (last >= since)
      this.#events.put(event, { first: Math.min(now, Math.max(first, since)), last: Math.min(now, last) });
    else this.#events.skip(event);
    this.#options.onChange();
  }
  #noteOutage(outage) {
    const open = this.#gaps.find(({ to }) => to === void 0);
    if (outage && !open) this.#gaps.push({ from: outage.since, reason: outage.reason });
    if (!outage && open) {
      open.to = Date.now();
      this.#named.retry();
    }
    this.#options.onChange();
  }
};

// src/observe/records.ts
var ReleaseRecords = class {
  #api;
  #helm;
  #release;
  #collection;
  #watch;
  constructor(api, helm, release) {
    this.#api = api;
    this.#helm = helm;
    this.#release = release;
    this.#collection = recordsOf(release.name, release.namespace, helm.env);
  }
  /** The newest record that `accept` takes by its status, read afresh. */
  async newest(accept = () => true) {
    if (!this.#collection) return this.#askHelm(accept);
    const holders = await this.#api.list({ ...this.#collection, metadataOnly: true });
    const [holder] = holders.filter(({ metadata }) => accept(metadata.labels?.status ?? "")).sort((a, b) => revisionOf(b) - revisionOf(a));
    return holder && this.#whole(this.#collection, holder.metadata.name);
  }
  /** Looks in every namespace for the records of this release, and keeps to the one that has them. */
  async findElsewhere() {
    const here = this.#collection;
    const holders = here ? await this.#api.list({ ...here, namespace: void 0, metadataOnly: true }) : [];
    for (const namespace of new Set(holders.map(({ metadata }) => metadata.namespace))) {
      this.#collection = here && { ...here, namespace };
      const stored = await this.newest();
      if (stored?.record.namespace === this.#release.namespace) return stored;
    }
    this.#collection = here;
    return void 0;
  }
  /**
   * Tells of each revision after `revision` when it appears and when its status changes. The writes in between,
   * one for each hook, are not worth a download of the whole chart.
   */
  watch(revision, onRecord) {
    const collection = this.#collection;
    if (!collection) return;
    const told = /* @__PURE__ */ new Map();
    this.#watch = this.#api.watch(
      { ...collection, metadataOnly: true },
      {
        put: (holder) => {
          const { uid, name, labels } = holder.metadata;
          if (revisionOf(holder) <= revision || told.get(uid) === labels?.status) return;
          told.set(uid, labels?.status);
          this.#whole(collection, name).then(
            (stored) => stored && onRecord(stored),
            () => told.delete(uid)
          );
        },
        remove: () => {
        }
      }
    );
  }
  stop() {
    this.#watch?.stop();
  }
  async #whole({ resource, namespace }, name) {
    const holder = await this.#api.get(resource, name, namespace);
    return holder && { record: decodeRecord(holder), holder: holder.metadata };
  }
  async #askHelm(accept) {
    const { name, namespace } = this.#release;
    const ask = async (...args) => {
      const { code, stdout } = await runHelm(this.#helm, [...args, name, "--namespace", namespace, "--output", "json"]);
      return code === 0 ? JSON.parse(stdout) : void 0;
    };
    const history = await ask("history") ?? [];
    const revision = history.findLast(({ status }) => accept(status))?.revision;
    const record2 = revision && await ask("status", "--revision", String(revision));
    return record2 && { record: record2 };
  }
};

// src/verify/release/site.ts
function openSite(context, journal, cluster) {
  const { release, namespace } = journal.run;
  const observer = new Observer({
    api: cluster.api,
    redactor: context.redactor,
    run: journal.run,
    onChange: journal.touch
  });
  journal.observer = observer;
  return {
    context,
    journal,
    cluster,
    observer,
    records: new ReleaseRecords(cluster.api, context.helm, { name: release, namespace })
  };
}
function closeSite({ observer, records }) {
  observer.stop();
  records.stop();
}
async function readNamespace({ cluster, journal, observer }) {
  const found = await unlessForbidden(
    cluster.api.get(RESOURCES.Namespace, journal.run.namespace).then((object) => ({ object }))
  );
  if (found?.object) observer.add(found.object);
  return found && found.object !== void 0;
}
async function coverRendered({ cluster, journal, observer }) {
  let discovery = await cluster.api.discover();
  const served = new Set(discovery.resources.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`));
  if (journal.rendered.some(({ object }) => !served.has(`${object.apiVersion} ${object.kind}`))) {
    discovery = await cluster.api.discover({ fresh: true });
  }
  journal.serve(discovery);
  await observer.cover(journal.rendered, discovery.resources);
}

// src/verify/release/driver.ts
var MAX_TRIES2 = 8;
var PAUSE_MS = { first: 250, longest: 4e3 };
var WROTE_NOTHING = /another operation .* is in progress|release: already exists/;
var FOREVER = Number.POSITIVE_INFINITY;
var Driver = class {
  #site;
  #installation;
  #stopping = new AbortController();
  #crdsBefore;
  #latest;
  #own;
  /** Stops the Helm that is running now. */
  #attempt = new AbortController();
  /** Helm's exit, from then until the outcome is in the journal. */
  #exited;
  #running = false;
  #skipHooks = false;
  #recordVersion = 0;
  done;
  constructor(site, installation) {
    this.#site = site;
    this.#installation = installation;
    this.#latest = site.journal.snapshot();
    this.#crdsBefore = crdsPresent(this.#latest);
    site.records.watch(site.journal.priorRecord?.revision ?? 0, (stored) => void this.#adopt(stored).catch(() => {
    }));
    this.done = this.#drive().catch((error) => {
      if (!this.#stopping.signal.aborted) throw error;
    });
  }
  /** The record that the last start of Helm wrote, or would have. */
  get own() {
    return this.#own;
  }
  /** Shown each snapshot. */
  see(snapshot) {
    if (snapshot.readyAt !== this.#latest.readyAt) this.#site.journal.touch();
    this.#latest = snapshot;
    const runsHooks = snapshot.phase === "settling" || !this.#skipHooks;
    if (this.#running && (needsRestart(snapshot) || runsHooks && waitsForVanishedHook(snapshot)))
      this.#attempt.abort();
  }
  /** Gives Helm `graceMs` to end by itself, and then stops it. */
  async stop(graceMs) {
    await until(this.#site.journal, () => !this.#running, graceMs, this.#site.context.signal);
    this.#stopping.abort();
    await until(this.#site.journal, () => !this.#running, FOREVER);
    this.#publish();
  }
  remember(own) {
    this.#own = own;
    const existedBefore = this.#site.journal.priorRecord !== void 0;
    this.#site.context.record({ type: "release", ...own, existedBefore, crdsBefore: this.#crdsBefore });
  }
  async #drive() {
    const { journal } = this.#site;
    const { signal } = this.#stopping;
    journal.phase = "installing";
    if (!await this.#install()) return;
    journal.phase = "settling";
    journal.touch();
    await until(journal, () => this.#latest.readyAt !== void 0, FOREVER, signal);
    if (!signal.aborted && this.#latest.hooks.some(({ event }) => event === "test")) await this.#test();
  }
  async #install() {
    const { context, journal, cluster } = this.#site;
    const { release: name, namespace } = this.#installation;
    for (let tries = 1; ; tries++) {
      const own = { name, namespace, token: randomBytes(8).toString("hex") };
      this.remember(own);
      const attempt = { token: own.token, skipHooks: this.#skipHooks, rendered: journal.rendered };
      const outcome = await this.#run(
        "install",
        installArgs(context.helm, this.#installation, context.scratch, attempt)
      );
      const stalled = outcome.interrupted;
      if (outcome.code === 0 && journal.record?.status.startsWith("pending-")) outcome.networkFailure = true;
      const lost = outcome.networkFailure || stalled;
      if (outcome.code === 0 && this.#skipHooks && !lost) await applyDeletePolicies(this.#site, journal.snapshot());
      this.#publish();
      if (!lost) return outcome.code === 0;
      await until(journal, () => afterLostInstall(journal.snapshot()) !== "wait", FOREVER, this.#stopping.signal);
      const next = afterLostInstall(journal.snapshot());
      this.#stopping.signal.throwIfAborted();
      if (next === "give-up" || tries === MAX_TRIES2) {
        return this.#giveUp(
          outcome,
          next === "give-up" ? "running it again would run a hook twice" : `it did so ${tries} times`
        );
      }
      await this.#patiently(() => releaseOwnLock(cluster.api, this.#own ?? own));
      if (journal.run.operation === "install")
        await this.#patiently(() => forgetOwnInstall(cluster.api, this.#own ?? own));
      if (next === "again") await clearHooks(this.#site, journal.snapshot());
      this.#skipHooks = next === "without-hooks";
      const why = stalled ? "Helm had missed the end of what it was waiting for" : "Helm lost its connection";
      this.#retry(
        outcome,
        `${why}, and was run again${this.#skipHooks ? " without the hooks, which had all succeeded" : ""}.`
      );
      await this.#pause(tries);
    }
  }
  async #test() {
    const { journal } = this.#site;
    let skip = [];
    for (let tries = 1; ; tries++) {
      const outcome = await this.#run("test", testArgs(this.#installation, skip));
      this.#publish();
      if (!outcome.networkFailure && !outcome.interrupted) return;
      await until(journal, () => afterLostTests(journal.snapshot()) !== "wait", FOREVER, this.#stopping.signal);
      const next = afterLostTests(journal.snapshot());
      if (next === "wait") return;
      if (next === "give-up" || tries === MAX_TRIES2)
        return void this.#giveUp(outcome, "the tests could not be finished");
      if (next === "done") {
        await applyDeletePolicies(this.#site, journal.snapshot());
        return this.#retry(outcome, "helm test lost its connection, but every test was seen to succeed.");
      }
      skip = next.skip;
      this.#retry(outcome, "helm test lost its connection, and was run again for the tests that had not begun.");
      await this.#pause(tries);
    }
  }
  /** Runs Helm, and then makes sure that we have seen all that it did. The outcome is not yet in the journal. */
  async #run(command, args) {
    const { context, journal, observer, records } = this.#site;
    this.#attempt = new AbortController();
    this.#running = true;
    const signal = AbortSignal.any([this.#attempt.signal, this.#stopping.signal]);
    let exit;
    try {
      exit = await runHelm(context.helm, args, {
        signal,
        onSpawn: (pid) => context.record({ type: "helm-process", pid })
      });
      this.#exited = journal.outcomeOf(command, exit);
    } finally {
      this.#running = false;
      journal.touch();
    }
    if (this.#own && WROTE_NOTHING.test(exit.stderr)) {
      this.remember({ ...this.#own, recordUid: "none" });
    }
    this.#stopping.signal.throwIfAborted();
    const readRecord2 = async () => {
      const stored = await unlessForbidden(records.newest());
      if (stored) await this.#adopt(stored);
    };
    await Promise.all([this.#patiently(readRecord2), this.#patiently(() => observer.catchUp())]);
    this.#stopping.signal.throwIfAborted();
    this.#exited = journal.outcomeOf(command, exit);
    this.#exited.networkFailure ||= exit.code !== 0 && missedVanishedHook(exit.stderr, journal.snapshot());
    return this.#exited;
  }
  #publish() {
    if (this.#exited) this.#site.journal.helm.push(this.#exited);
    this.#exited = void 0;
    this.#site.journal.touch();
  }
  /** Takes a record as this run's, if it is. */
  async #adopt(stored) {
    const { context, journal, observer } = this.#site;
    const { record: record2, holder } = stored;
    const own = this.#own;
    if (!own || record2.version <= (journal.priorRecord?.revision ?? 0)) return;
    if (holder && canLabel(context.helm) && holder.labels?.[RUN_LABEL] !== own.token) return;
    if (holder && !canLabel(context.helm)) {
      if (!own.recordUid) this.remember({ ...own, recordUid: holder.uid });
      else if (own.recordUid !== holder.uid) return;
    }
    if (Number(holder?.resourceVersion) < this.#recordVersion) return;
    this.#recordVersion = Number(holder?.resourceVersion);
    observer.noteStart(Date.parse(holder?.creationTimestamp ?? "") || journal.run.startedAt);
    journal.setRecord(stored, true);
    await coverRendered(this.#site);
  }
  #patiently(request) {
    return throughOutages(request, this.#stopping.signal);
  }
  #pause(tries) {
    const ms = Math.min(PAUSE_MS.first * 2 ** (tries - 1), PAUSE_MS.longest);
    return sleep2(ms, void 0, { signal: this.#stopping.signal });
  }
  #retry(outcome, note) {
    outcome.superseded = true;
    this.#site.journal.note(note);
    this.#site.context.progress(note, "warning");
    this.#site.journal.touch();
  }
  #giveUp(outcome, why) {
    const reason = `Helm lost its connection to the API server, and ${why}`;
    this.#site.journal.lostConnection = { from: outcome.endedAt, to: Date.now(), reason };
    this.#site.journal.touch();
    return false;
  }
};
function crdsPresent(snapshot) {
  const isCrd = (object) => isKind(object, "CustomResourceDefinition");
  const canSee = snapshot.listed.some(({ kind }) => kind === "CustomResourceDefinition");
  const present = [...snapshot.objects.map(({ object }) => object), ...snapshot.context].filter(isCrd);
  const names = new Set(present.map(({ metadata }) => metadata.name));
  const own = snapshot.rendered.map(({ object }) => object).filter(isCrd);
  return own.map(({ metadata }) => metadata.name).filter((name) => !canSee || names.has(name));
}

// src/verify/release/evidence.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/observe/describe.ts
var MAX_OBJECTS2 = 6;
function chosen(snapshot, blamed) {
  const isBlamed = ({ root }) => blamed.includes(`${root.kind}/${root.name}`);
  const isUnready = ({ object }) => readinessOf(object).state !== "ready";
  const live = snapshot.objects.filter(({ object, current, deletedAt }) => current && !deletedAt && !/^(?:Secret|ConfigMap)$/.test(object.kind)).filter((observed) => isBlamed(observed) || isUnready(observed)).sort((a, b) => Number(isBlamed(b)) - Number(isBlamed(a)) || Number(isUnready(b)) - Number(isUnready(a)));
  const groups = Map.groupBy(live, ({ root, object }) => `${keyOf(root)} ${object.kind}`);
  return [...groups.values()].flatMap((group) => group.slice(0, 1)).slice(0, MAX_OBJECTS2);
}
async function describeFailing(snapshot, blamed, cluster, env, signal) {
  const objects = chosen(snapshot, blamed).map(({ object }) => object);
  if (objects.length === 0) return [];
  const kubectl = await cluster.kubectl();
  const describe2 = async ([namespace, group]) => {
    const names = group.map(({ apiVersion, kind, metadata }) => {
      const [version, apiGroup] = apiVersion.split("/").reverse();
      return `${apiGroup ? `${kind}.${version}.${apiGroup}` : kind}/${metadata.name}`;
    });
    const args = ["describe", ...namespace ? ["--namespace", namespace] : [], "--", ...names];
    const { stdout } = await runCommand(kubectl, args, { env, signal });
    const texts = stdout.split(/\n+(?=^Name: )/m);
    return group.flatMap((object) => {
      const found = /^Name: +(\S+)/.exec(texts[0] ?? "")?.[1] === object.metadata.name;
      return found ? [{ object: refOf(object), text: texts.shift()?.trimEnd() ?? "" }] : [];
    });
  };
  return (await Promise.all([...Map.groupBy(objects, ({ metadata }) => metadata.namespace)].map(describe2))).flat();
}

// src/verify/release/evidence.ts
var EVENTS_LAG_MS = 100;
var COLLECT_MS = { usual: 4e3, cancelled: 700 };
var DESCRIBE_MS = 8e3;
async function collectEvidence(site, decided) {
  const { journal, observer, context } = site;
  const { ending } = decided;
  if (ending === "settled") return journal.snapshot(ending);
  const blind = isOutOfReach(decided);
  const limit = ending === "cancelled" || blind ? COLLECT_MS.cancelled : COLLECT_MS.usual;
  const hasLogs = () => journal.snapshot().containerRuns.every(({ log }) => log.state !== "pending");
  const gathered = Promise.all([observer.widen(decided.objects), observer.collect(), sleep3(EVENTS_LAG_MS)]);
  await atMost(
    limit,
    gathered.then(() => until(journal, hasLogs, limit)),
    ending === "cancelled" ? void 0 : context.signal
  );
  const snapshot = journal.snapshot(ending);
  const isExplained = (moment) => diagnose(moment).findings[0]?.rule !== "unexplained";
  return ending === "stopped" && !isExplained(snapshot) ? decided : snapshot;
}
async function describe(site, snapshot, findings) {
  const { context, cluster, journal } = site;
  if (snapshot.ending === "settled" || isOutOfReach(snapshot) || context.signal.aborted) return [];
  const blamed = findings.filter(({ severity }) => severity === "error").map(({ resource }) => resource);
  const signal = AbortSignal.any([context.signal, AbortSignal.timeout(DESCRIBE_MS)]);
  try {
    return await describeFailing(snapshot, blamed, cluster, context.helm.env, signal);
  } catch (error) {
    journal.note(`kubectl describe could not be run: ${messageOf(error)}`);
    return [];
  }
}
async function trace(context, source, snapshot, findings) {
  const { chart, spec } = source;
  const untraced = findings.filter(({ fingerprint, targets }) => targets.length > 0 && !snapshot.traces?.[fingerprint]);
  if (!chart || untraced.length === 0 || context.signal.aborted) return snapshot.traces;
  const { traceFindings } = await import("./locate-trace.js");
  const { helm, workspace, scratch, signal } = context;
  const request = { helm, chart, values: spec.values, helmArgs: spec.helmArgs, snapshot, workspace, scratch, signal };
  return { ...snapshot.traces, ...await traceFindings(untraced, request) };
}

// src/verify/release/hindsight.ts
var RECENT_MS = 36e5;
async function readInstalledRelease(site, run) {
  const { journal, observer, records } = site;
  const newest = await records.newest() ?? await unlessForbidden(records.findElsewhere());
  if (newest) await readRecord(site, newest);
  else await readChart(site, run);
  await Promise.all([readNamespace(site), observer.watchNamespace(journal.run.namespace), coverRendered(site)]);
  const { objects } = journal.snapshot();
  if (!newest && objects.length === 0) {
    throw new ProblemError({
      message: `There is no Helm release ${run.release} in the namespace ${run.namespace}.`,
      fix: "Check the release and namespace inputs. For a tool that keeps no Helm record, give the chart and its values too. A first install with --atomic or --rollback-on-failure removes its release, and the evidence with it."
    });
  }
  await observer.widen(objects);
}
async function readChart({ context, journal, observer }, { chart, ...run }) {
  if (!chart) return;
  const { rendered } = await renderOffline(context.helm, { ...run, chart }, context.scratch, context.signal);
  journal.setRendered(rendered.filter(({ role }) => role === "manifest"));
  journal.phase = "settling";
  journal.note("The release has no Helm record, so its objects are those that the chart renders here.");
  observer.noteStart(Date.now() - RECENT_MS);
}
async function readRecord(site, newest) {
  const { journal, observer, records } = site;
  const stored = await rolledBack(site, newest) ?? newest;
  const { record: record2, holder } = stored;
  journal.run.namespace = record2.namespace ?? journal.run.namespace;
  const { name = journal.run.chart.name, version } = record2.chart?.metadata ?? {};
  journal.run.chart = { ...journal.run.chart, name, version, display: journal.run.chart.display || name };
  const operation = record2.version === 1 ? "install" : /^Rollback to/.test(record2.info.description ?? "") ? "rollback" : "upgrade";
  journal.hookEvents = [`pre-${operation}`, `post-${operation}`];
  observer.noteStart(Date.parse(holder?.creationTimestamp ?? record2.info.last_deployed ?? ""));
  take(site, stored);
  if (journal.phase === "installing" && !journal.helm.length) {
    records.watch(record2.version - 1, (next) => next.record.version === record2.version && take(site, next));
  }
}
async function rolledBack({ journal, records }, { record: record2 }) {
  const { description = "", last_deployed: at = "" } = record2.info;
  if (!/^Rollback to/.test(description) || Date.now() - Date.parse(at) > RECENT_MS) return void 0;
  const failed = await records.newest((status) => status === "failed");
  if (failed?.record.version !== record2.version - 1) return void 0;
  journal.note(`Revision ${failed.record.version} failed and was rolled back, so most of its evidence is gone.`);
  return failed;
}
function take({ journal }, stored) {
  const { status, description = "" } = stored.record.info;
  journal.setRecord(stored, false);
  journal.phase = status === "deployed" || status === "superseded" ? "settling" : "installing";
  if (journal.phase === "settling" || status.startsWith("pending-")) return;
  const stderr = `Error: ${status === "failed" ? description : `the release is ${status}`}`;
  const now = Date.now();
  const outcome = journal.outcomeOf("install", {
    code: 1,
    stdout: "",
    stderr,
    startedAt: now,
    endedAt: now,
    interrupted: false
  });
  journal.helm.push({ ...outcome, networkFailure: false });
}

// src/helm/network-failure.ts
var TRANSPORT = new RegExp(
  [
    "cluster unreachable",
    "connection reset by peer",
    "connect: connection refused",
    "broken pipe",
    "use of closed network connection",
    "no route to host",
    "network is unreachable",
    "i/o timeout",
    "TLS handshake timeout",
    "http2: (?:client conn|server sent GOAWAY|no cached connection)",
    "stream error: stream ID",
    "unexpected error when reading response body",
    '": (?:unexpected )?EOF',
    "server closed idle connection",
    "an error on the server \\(",
    "the server (?:is currently unable to handle|has received too many requests|was unable to return a response)",
    "the server has asked for the client to provide credentials",
    "[:*] Unauthorized$",
    "too many requests",
    "service unavailable",
    "apiserver (?:is shutting down|not ready)",
    "storage is \\(re\\)initializing",
    "etcdserver: (?:request timed out|leader changed|no leader)"
  ].join("|"),
  "im"
);
var NOT_OUR_CONNECTION = /failed calling webhook|conversion webhook|admission webhook|execution error at/;
var NEVER_READ = / not ready\. status: Unknown, message:[ \t]*$/m;
var WAITED = /context (?:deadline exceeded|canceled)/;
function isNetworkFailure(stderr) {
  const start = [...stderr.matchAll(/^Error: /gm)].at(-1)?.index;
  if (start === void 0) return false;
  const error = stderr.slice(start);
  const own = error.replace(/ not ready\. status: .*/g, "");
  return (TRANSPORT.test(own) || NEVER_READ.test(error) && !WAITED.test(own)) && !NOT_OUR_CONNECTION.test(own);
}

// src/verify/release/recorded-hooks.ts
var PHASES = {
  Running: "running",
  Succeeded: "succeeded",
  Failed: "failed",
  Unknown: "unknown"
};
var COULD_NOT_MAKE = /warning: Hook .+ failed: /;
function recordedHooksOf({ record: record2 }, { namespace, served, documents }) {
  return (record2.hooks ?? []).flatMap(({ manifest, last_run: last }) => {
    const [hook] = inNamespace(renderedOf(manifest, documents), namespace, served);
    const phase = PHASES[last?.phase ?? ""];
    const [startedAt, endedAt] = [last?.started_at, last?.completed_at].map(
      (time) => Math.max(0, Date.parse(time ?? "")) || void 0
    );
    return hook && phase ? [{ object: hook.object, phase, startedAt, endedAt }] : [];
  });
}
function believedRuns(hooks, facts) {
  return new Map(
    hooks.flatMap((hook) => {
      const phase = believedPhase(hook, facts);
      const { object, startedAt, endedAt } = hook;
      return phase === "waiting" ? [] : [[keyOf(refOf(object)), { phase, startedAt, endedAt }]];
    })
  );
}
function believedPhase({ object, phase, startedAt = 0 }, facts) {
  const { record: record2, helm } = facts;
  if (phase === "succeeded") return phase;
  if (!record2?.ours) return phase === "failed" && isNetworkFailure(`Error: ${record2?.description}`) ? "unknown" : phase;
  const outcome = helm.find((exit) => exit.startedAt <= startedAt && startedAt <= exit.endedAt);
  if (!outcome) return "running";
  if (!outcome.networkFailure) return phase;
  const wouldHaveBeenSeen = !hasTtl(object) && !isUnreadable(facts, refOf(object));
  return COULD_NOT_MAKE.test(outcome.stderr) && wouldHaveBeenSeen ? "waiting" : "unknown";
}

// src/verify/release/journal.ts
var NOTHING_SEEN = {
  objects: [],
  context: [],
  listed: [],
  unreadable: [],
  events: [],
  containerRuns: [],
  gaps: []
};
var Journal = class {
  run;
  documents = /* @__PURE__ */ new Map();
  notes = [];
  excused = [];
  helm = [];
  phase = "preflight";
  /** The hook events of this operation, in order. */
  hookEvents = [];
  observer;
  served = [];
  record;
  priorRecord;
  lastGoodRevision;
  unreadValues = [];
  /** Set when the run cannot go on for want of a connection. */
  lostConnection;
  #redactor;
  #rendered = [];
  /** Hooks that Helm drops for an unknown event, which no record holds. */
  #dropped = [];
  #recordedHooks = [];
  #servedIsWhole = false;
  #stability;
  #change = Promise.withResolvers();
  constructor(run, redactor) {
    this.run = run;
    this.#redactor = redactor;
    this.#stability = initialStability(run.judging.stabilityMs);
    redactor.allow([run.release, run.namespace, run.chart.name]);
  }
  get rendered() {
    return this.#rendered;
  }
  /** Resolves at the next change. */
  get changed() {
    return this.#change.promise;
  }
  /** Tells those who wait that something has changed. */
  touch = () => {
    this.#change.resolve();
    this.#change = Promise.withResolvers();
  };
  /** With what the cluster serves, the scope of each rendered kind is no longer a guess. */
  serve({ resources, complete, kubernetesVersion }) {
    this.served = resources;
    this.#servedIsWhole = complete;
    this.run.kubernetesVersion = kubernetesVersion;
    this.#rendered = inNamespace(this.#rendered, this.run.namespace, resources);
  }
  setRendered(rendered) {
    this.#rendered = this.#cleared(rendered);
  }
  setDroppedHooks(rendered) {
    this.#dropped = this.#cleared(rendered);
  }
  /** The record is the truth about what was rendered, but for `crds/`, which it leaves out. */
  setRecord({ record: record2 }, ours) {
    this.setRendered([
      ...this.#rendered.filter(({ role }) => role === "crd"),
      ...renderedOfRecord(record2, this.documents)
    ]);
    this.record = this.factsOf({ record: record2 }, ours);
    const { run, served, documents } = this;
    this.#recordedHooks = recordedHooksOf({ record: record2 }, { namespace: run.namespace, served, documents });
    this.touch();
  }
  factsOf({ record: record2 }, ours) {
    this.#redactor.learnValues(record2.config);
    const { status, description = "", last_deployed: deployedAt } = record2.info;
    return { revision: record2.version, status, description: this.#redactor.text(description), deployedAt, ours };
  }
  outcomeOf(command, exit) {
    const [stdout = "", stderr = ""] = [exit.stdout, exit.stderr].map((text) => this.#redactor.text(text));
    const networkFailure = exit.code !== 0 && isNetworkFailure(exit.stderr);
    return { ...exit, command, stdout, stderr, networkFailure, superseded: false };
  }
  note(text) {
    if (!this.notes.includes(text)) this.notes.push(text);
  }
  /** Looks at the cluster, and moves the stability window on. */
  look() {
    const snapshot = this.snapshot();
    const changes = this.observer?.takeChanges() ?? [];
    if (this.phase !== "settling") return snapshot;
    this.#stability = advance(this.#stability, snapshot, changes);
    const { readyAt, stableAt, disturbances } = this.#stability;
    return { ...snapshot, readyAt, stableAt, disturbances };
  }
  snapshot(ending) {
    const now = Date.now();
    const applied = this.phase === "settling" || this.run.operation === "diagnose" || ending === "deadline" && this.record !== void 0;
    const seen = this.observer?.read(now, applied) ?? NOTHING_SEEN;
    const gaps = this.lostConnection && !isOutOfReach(seen) ? [...seen.gaps, this.lostConnection] : seen.gaps;
    const rendered = [...this.#rendered, ...this.#dropped];
    const recorded = believedRuns(this.#recordedHooks, { ...seen, helm: this.helm, record: this.record });
    const { readyAt, stableAt, disturbances } = this.#stability;
    return {
      version: 1,
      now,
      run: { ...this.run, deadlineAt: deadlineAfter(this.run, gaps) },
      phase: this.phase,
      ending,
      rendered,
      unreadValues: this.unreadValues,
      ...seen,
      gaps,
      served: this.#servedIsWhole ? this.served : void 0,
      hooks: hookRunsOf({ ...seen, rendered }, this.hookEvents, recorded),
      helm: this.helm.map((outcome) => ({ ...outcome })),
      record: this.record ?? this.priorRecord,
      priorRecord: this.priorRecord,
      readyAt,
      stableAt,
      disturbances,
      excused: [...this.excused],
      descriptions: [],
      notes: [...this.notes]
    };
  }
  /** Hands the secrets to the redactor, and keeps the rest. */
  #cleared(rendered) {
    this.#redactor.allow(rendered.map(({ object }) => object.metadata.name));
    for (const { object } of rendered) this.#redactor.learnObject(object);
    const placed = inNamespace(rendered, this.run.namespace, this.served);
    return placed.map((item) => ({ ...item, object: withoutSecrets(item.object) }));
  }
};

// src/verify/release/preflight.ts
async function readHistory({ journal, records }, { spec }) {
  const [prior, good] = await Promise.all([
    unlessForbidden(records.newest()),
    spec.rollback ? unlessForbidden(records.newest((status) => status === "deployed")) : void 0
  ]);
  journal.priorRecord = prior && journal.factsOf(prior, false);
  journal.lastGoodRevision = good?.record.version;
  if (prior && prior.record.info.status !== "uninstalled") journal.run.operation = "upgrade";
  if (prior?.record.version === 1 && prior.record.info.status === "failed") {
    journal.note(
      "An earlier first install had failed. Helm treats this run as an upgrade, and skips install-only hooks."
    );
  }
  const { operation } = journal.run;
  const own = spec.helmArgs.includes("--no-hooks") ? [] : [`pre-${operation}`, `post-${operation}`];
  journal.hookEvents = spec.judging.test ? [...own, "test"] : own;
}
async function preflight(site, installation, offline) {
  const { context, journal } = site;
  if (offline.exit.code === 0 && !diagnose(journal.snapshot()).stop) return void 0;
  const { exit, rendered } = await renderOnServer(
    context.helm,
    installation,
    context.scratch,
    context.signal,
    journal.documents
  );
  const crds = journal.rendered.filter(({ role }) => role === "crd");
  const outcome = journal.outcomeOf("render", exit);
  if (exit.code === 0) {
    journal.helm.push(outcome);
    journal.setRendered([...crds, ...rendered]);
    await coverRendered(site);
    return diagnose(journal.snapshot()).stop ? "stopped" : void 0;
  }
  const mayBringCrds = crds.length > 0 || offline.exit.code !== 0;
  if (outcome.networkFailure || outcome.interrupted || mayBringCrds && /no matches for kind/.test(exit.stderr))
    return void 0;
  journal.helm.push(outcome);
  return "failed";
}
async function createNamespace({ context, journal, cluster, observer }) {
  const { release, namespace: name } = journal.run;
  const inChart = journal.rendered.some(({ object }) => isKind(object, "Namespace") && object.metadata.name === name);
  const marks = inChart && {
    labels: { "app.kubernetes.io/managed-by": "Helm" },
    annotations: { "meta.helm.sh/release-name": release, "meta.helm.sh/release-namespace": name }
  };
  try {
    const made = await cluster.api.create(RESOURCES.Namespace, {
      apiVersion: "v1",
      kind: "Namespace",
      metadata: { name, ...marks }
    });
    context.record({ type: "namespace", name, uid: made.metadata.uid ?? "" });
    observer.add(made);
  } catch (error) {
    if (!(error instanceof ApiError) || ![400, 403, 409, 422].includes(error.status ?? 0)) throw error;
    if (error.status !== 409) {
      throw new ProblemError({
        message: `The namespace ${name} could not be created: ${error.message}`,
        fix: "Set the namespace input to one that exists, and that these credentials may install into."
      });
    }
  }
  const hasAccount = () => {
    const { context: others, listed } = journal.snapshot();
    const canSee = listed.some(({ kind }) => kind === "ServiceAccount");
    return !canSee || others.some(({ kind, metadata }) => kind === "ServiceAccount" && metadata.namespace === name);
  };
  await until(journal, hasAccount, 5e3, context.signal);
}

// src/verify/release/supervise.ts
import { setTimeout as sleep4 } from "node:timers/promises";

// src/verify/release/narrator.ts
var REMINDER_MS = 3e4;
var MANY = 15;
var GAPS_TOLD = 4;
function narrator(progress) {
  const said = /* @__PURE__ */ new Map();
  let remindAt;
  const say = (topic, line, tone) => {
    if (said.get(topic) !== line) progress(line, tone);
    said.set(topic, line);
  };
  return (snapshot, suspects) => {
    for (const { object, event, phase, attempts, startedAt = 0, endedAt } of snapshot.hooks.filter(doesWork)) {
      if (phase === "waiting") continue;
      const took = endedAt === void 0 ? "" : ` after ${durationOf(endedAt - startedAt)}`;
      const state = { running: `is running${attempts > 1 ? `, attempt ${attempts}` : ""}`, unknown: "has gone" };
      const words = phase === "running" || phase === "unknown" ? state[phase] : phase + took;
      const tone = phase === "failed" ? "bad" : phase === "succeeded" ? "good" : void 0;
      say(
        `${event} ${keyOf(object)}`,
        `${event === "test" ? "Test" : `Hook (${event})`} ${labelOf(object)} ${words}`,
        tone
      );
    }
    const standings = standingsOf(snapshot);
    for (const { label, ready, message, trouble } of standings) {
      if (standings.length > MANY && !trouble) continue;
      say(label, `${label}: ${message}${trouble ? ` (${trouble})` : ""}`, ready ? "good" : void 0);
    }
    for (const { fingerprint, title, rule } of suspects) {
      if (!said.has(fingerprint)) say(fingerprint, `Suspected cause (${rule}): ${title}`, "warning");
    }
    for (const { from, to, reason } of snapshot.gaps.slice(0, GAPS_TOLD)) {
      const line = to ? `The API server answers again, after ${durationOf(to - from)}` : `The API server is out of reach: ${reason}`;
      say(`gap ${from}`, line, "warning");
    }
    const { stabilityMs } = snapshot.run.judging;
    if (snapshot.readyAt && stabilityMs) say("ready", `Ready; it has to stay so for ${durationOf(stabilityMs)}`, "good");
    remindAt ??= snapshot.now + REMINDER_MS;
    if (snapshot.now < remindAt) return;
    remindAt = snapshot.now + REMINDER_MS;
    progress(
      `Still waiting for ${awaitedWords(snapshot)}; ${durationOf(Math.max(0, snapshot.run.deadlineAt - snapshot.now))} left`,
      "quiet"
    );
  };
}
function standingsOf({ rendered, objects }) {
  const roots = rootsOf(objects);
  const troubles = /* @__PURE__ */ new Map();
  for (const { object, root, current, deletedAt } of objects) {
    const pod = object.kind === "Pod" && current && !deletedAt ? readinessOf(object) : void 0;
    if (pod && pod.state !== "ready" && !/^(?:Pending|ContainerCreating)$/.test(pod.message))
      troubles.set(keyOf(root), pod.message);
  }
  return rendered.flatMap(({ object, role }) => {
    const key = keyOf(refOf(object));
    const root = role === "manifest" && (isWorkload(object) || runsToEnd(object)) ? roots.get(key) : void 0;
    if (!root?.current) return [];
    const { state, message } = readinessOf(root.object);
    if (!/^\d/.test(message) && state === "progressing") return [];
    return [
      {
        label: labelOf(root.root),
        ready: state === "ready",
        message,
        trouble: state === "ready" ? void 0 : troubles.get(key)
      }
    ];
  });
}
function awaitedWords(snapshot) {
  const hook = snapshot.hooks.find(({ phase }) => phase === "running");
  if (hook) return `the ${hook.event} hook ${labelOf(hook.object)}`;
  const others = [...rootsOf(snapshot.objects).values()].map(({ root, object }) => ({
    ref: root,
    ...readinessOf(object)
  }));
  const own = awaitedOf(snapshot);
  const awaited = own.length > 0 || snapshot.phase === "settling" ? own : others.filter(({ state }) => state === "progressing");
  if (awaited.length === 0) return snapshot.phase === "settling" ? "the stability window to end" : "Helm";
  const named = awaited.slice(0, 3).map(({ ref, message }) => `${labelOf(ref)} (${message})`);
  return named.join(", ") + (awaited.length > named.length ? ` and ${awaited.length - named.length} more` : "");
}

// src/verify/release/supervise.ts
var TICK_MS = 500;
var REST = { leastMs: 25, perLookMs: 8 };
var SLOW_MS = 8e3;
async function supervise(site, onSnapshot) {
  const { context, journal, observer } = site;
  const narrate = narrator(context.progress);
  let announced = false;
  let caughtUp = false;
  for (; ; ) {
    observer.stopped.throwIfAborted();
    const changed = journal.changed;
    const began = performance.now();
    const snapshot = journal.look();
    const diagnosis = diagnose(snapshot);
    onSnapshot(snapshot);
    narrate(snapshot, diagnosis.suspects);
    if (isAmiss(snapshot)) void observer.widen(snapshot.objects);
    const ending = decide(site, snapshot, diagnosis);
    if (excuseIgnored(site, snapshot, ending, diagnosis)) continue;
    if (snapshot.readyAt !== void 0 && !announced && (!ending || ending === "settled")) {
      announced = true;
      context.onReady(journal.rendered);
    }
    if (ending && (ending !== "settled" || caughtUp)) return { ...snapshot, ending };
    caughtUp = ending === "settled" && await atMost(
      1e4,
      observer.catchUp().then(
        () => true,
        () => false
      ),
      context.signal
    ) === true;
    if (caughtUp) continue;
    const rest = Math.max(REST.leastMs, ending ? 0 : (performance.now() - began) * REST.perLookMs);
    const windowLeft = (snapshot.stableAt ?? 0) - Date.now();
    await Promise.all([
      atMost(windowLeft > 0 ? Math.min(windowLeft, TICK_MS) : TICK_MS, changed, context.signal),
      sleep4(Math.min(rest, 1e3))
    ]);
    if (ending && snapshot.now > snapshot.run.deadlineAt + snapshot.run.judging.stabilityMs + 3e4) {
      return { ...snapshot, ending: "unreachable" };
    }
  }
}
function decide({ context, journal }, snapshot, diagnosis) {
  if (context.signal.aborted) return "cancelled";
  return endingOf(snapshot) ?? (diagnosis.stop ? "stopped" : journal.lostConnection && "unreachable");
}
function isAmiss(snapshot) {
  if (snapshot.readyAt !== void 0) return snapshot.disturbances.length > 0;
  return snapshot.now - snapshot.run.startedAt > SLOW_MS || snapshot.events.some(({ type, reason }) => type === "Warning" && reason !== "Unhealthy") || snapshot.objects.some(({ object }) => conditionOf(object, "PodScheduled")?.status === "False");
}
function excuseIgnored({ journal }, snapshot, ending, diagnosis) {
  if (snapshot.phase !== "settling" || snapshot.run.judging.ignore.length === 0) return false;
  const { findings } = ending === "failed" || ending === "deadline" ? diagnose({ ...snapshot, ending }) : diagnosis;
  const fresh = findings.filter(
    ({ ignored: ignored2, severity, resource }) => ignored2 && severity === "error" && !journal.excused.includes(resource)
  );
  const ignored = new Set(fresh.map(({ fingerprint }) => fingerprint));
  for (const { rule, title } of fresh) journal.note(`Passed over by the ignore input (${rule}): ${title}`);
  journal.excused.push(
    ...findings.filter(({ fingerprint, causedBy = "" }) => ignored.has(fingerprint) || ignored.has(causedBy)).map(({ resource }) => resource)
  );
  return fresh.length > 0;
}

// src/verify/release/timeline.ts
import { appendFileSync } from "node:fs";
import path2 from "node:path";
var QUIET_INTERVAL_MS = 3e3;
function timelineWriter({ helm, scratch, redactor }) {
  if (!helm.env.HELM_VERIFY_TIMELINE) return () => {
  };
  let last = { text: "", at: 0 };
  return (snapshot) => {
    const text = JSON.stringify({ ...snapshot, now: 0 });
    if (text === last.text && snapshot.now - last.at < QUIET_INTERVAL_MS) return;
    last = { text, at: snapshot.now };
    appendFileSync(path2.join(scratch, "timeline.ndjson"), `${JSON.stringify(redactor.json(snapshot))}
`);
  };
}

// src/verify/release.ts
async function verifyRelease(run, context) {
  const journal = new Journal(factsOf(run, context), context.redactor);
  const { chart, spec } = run;
  const last = chart && spec.install ? await install({ ...run, chart }, context, journal) : await inspect(run, context, journal);
  if (chart && last.phase === "preflight") await learnChartSecrets(chart, context.redactor);
  const traces = await trace(context, run, last, diagnose(last).findings);
  const snapshot = { ...last, traces };
  timelineWriter(context)(snapshot);
  const { report } = explainSnapshot(snapshot);
  return { report: { ...report, id: spec.id }, snapshot };
}
function factsOf({ spec, release, namespace, chart }, context) {
  const startedAt = Date.now();
  return {
    release,
    namespace,
    chart: chart?.facts ?? { name: release, display: "", dependencies: [], largestFiles: [] },
    operation: spec.install ? "install" : "diagnose",
    cluster: context.clusterType,
    helmVersion: context.helm.version,
    judging: spec.judging,
    startedAt,
    deadlineAt: startedAt + spec.judging.timeoutMs
  };
}
async function install(installation, context, journal) {
  const { chart } = installation;
  if (chart.failure) {
    journal.helm.push(chart.failure);
    return journal.snapshot("failed");
  }
  const rendering = renderOffline(context.helm, installation, context.scratch, context.signal, journal.documents);
  context.cluster.then(({ api }) => api.discover()).catch(() => {
  });
  const offline = await rendering;
  journal.setRendered(offline.rendered);
  if (context.clusterType === "kind" && await failsOnAnyCluster(offline, chart)) {
    journal.helm.push(journal.outcomeOf("render", offline.exit));
    return journal.snapshot("failed");
  }
  return onSite(context, journal, async (site) => {
    await context.admit(journal.rendered);
    const early = await beforeHelm(site, installation, offline);
    return early ? collectEvidence(site, { ...journal.snapshot(), ending: early }) : withHelm(site, installation, offline);
  });
}
function inspect(run, context, journal) {
  return onSite(context, journal, async (site) => {
    if (run.chart) await learnChartSecrets(run.chart, context.redactor);
    startClock(journal);
    await inTime(site, readInstalledRelease(site, run));
    const evidence = await collectEvidence(site, await supervise(site, timelineWriter(context)));
    const { findings } = diagnose(evidence);
    const [descriptions, traces] = await Promise.all([
      describe(site, evidence, findings),
      trace(context, run, evidence, findings)
    ]);
    return { ...evidence, descriptions, traces, notes: journal.notes };
  });
}
async function onSite(context, journal, work) {
  let site;
  try {
    site = openSite(context, journal, await context.cluster);
    return await work(site);
  } catch (error) {
    if (context.signal.aborted) return journal.snapshot("cancelled");
    if (!isOutage(error)) throw error;
    journal.lostConnection = { from: journal.run.startedAt, reason: error.message };
    return journal.snapshot("unreachable");
  } finally {
    if (site) closeSite(site);
  }
}
function startClock({ run }) {
  run.startedAt = Date.now();
  run.deadlineAt = run.startedAt + run.judging.timeoutMs;
}
async function inTime({ context, journal }, work) {
  const limit = Math.max(3e4, journal.run.deadlineAt - Date.now());
  const done = await atMost(
    limit,
    work.then((value) => ({ value })),
    context.signal
  );
  context.signal.throwIfAborted();
  if (!done) throw new ApiError("the API server did not answer");
  return done.value;
}
async function beforeHelm(site, installation, offline) {
  const { journal, observer } = site;
  startClock(journal);
  const reading = [
    readNamespace(site),
    readHistory(site, installation),
    observer.watchNamespace(journal.run.namespace),
    coverRendered(site)
  ];
  const [namespaceExists] = await inTime(site, Promise.all(reading));
  const ending = await inTime(site, preflight(site, installation, offline));
  if (!ending && namespaceExists === false) await createNamespace(site);
  site.context.signal.throwIfAborted();
  return ending;
}
async function withHelm(site, installation, offline) {
  const { context, journal } = site;
  const { operation, release, namespace, chart, helmVersion } = journal.run;
  const verb = operation === "upgrade" ? "Upgrading" : "Installing";
  context.progress(`${verb} ${release} (${chart.display}) in the namespace ${namespace}, with Helm ${helmVersion}`);
  const driver = new Driver(site, installation);
  const warnings = readChartWarnings(journal, installation, offline, context);
  const keep = timelineWriter(context);
  const hooks = /* @__PURE__ */ new Set();
  const supervising = supervise(site, (snapshot) => {
    driver.see(snapshot);
    recordHooks(site, snapshot, hooks);
    keep(snapshot);
  });
  try {
    const decided = await Promise.race([supervising, driver.done.then(() => supervising)]);
    await warnings;
    const evidence = await collectEvidence(site, decided);
    const { findings } = diagnose(evidence);
    const [descriptions, traces] = await Promise.all([
      describe(site, evidence, findings),
      trace(context, installation, evidence, findings),
      stopHelm(site, driver, evidence)
    ]);
    recordHooks(site, journal.snapshot(), hooks);
    await tidyUp(site, driver, installation, evidence);
    return { ...evidence, descriptions, traces, helm: journal.helm, notes: journal.notes };
  } finally {
    await driver.stop(0);
  }
}

// src/verify/session/admission.ts
var SERVED_WITHIN_MS = 15e3;
function claimsOf(run, rendered) {
  const claims = rendered.flatMap(({ object }) => [
    keyOf(refOf(object)),
    ...nodePortsOf(object).map((port) => `port ${port}`)
  ]);
  return [`release ${run.namespace}/${run.release}`, ...claims];
}
function nodePortsOf(object) {
  const each = (list, key2) => Array.isArray(list) ? list.map((item) => valueAt(item, [key2])) : [];
  const key = podSpecOf(object)?.spec.hostNetwork ? "containerPort" : "hostPort";
  const ports = isKind(object, "Service") ? each(object.spec?.ports, "nodePort") : containersOf(object).flatMap(({ container }) => each(container?.ports, key));
  return ports.filter(Boolean);
}
async function awaitProvided(cluster, provided, rendered, { signal, progress }) {
  const { awaitServed } = await import("./cluster-served.js");
  const missing = await awaitServed(
    cluster.api,
    { provided, used: rendered.map(({ object }) => object) },
    { signal, progress, timeoutMs: SERVED_WITHIN_MS }
  );
  return missing.map((what) => `After a wait of ${SERVED_WITHIN_MS / 1e3} s, ${what}.`);
}

// src/verify/session/job.ts
async function runJob(job, turn, progress, invocation) {
  const { spec, index, generated, temporary } = job;
  const { host } = invocation;
  const startedAt = Date.now();
  const notes = [];
  let chart;
  let outcome;
  try {
    host.signal.throwIfAborted();
    record(host.scratch, { type: "job", job: index, generated, temporary });
    chart = spec.chart && await invocation.charts(spec.chart, spec);
    const namespace = job.namespace ?? (await invocation.cluster).namespace ?? "default";
    const run = { spec, release: releaseOf(job, chart), namespace, chart };
    const scratch = mkdtempSync(join(host.scratch, "run-"));
    const attempts = attemptsOf(job, run, { turn, scratch, progress, notes }, invocation);
    const verified = spec.upgradeFrom && chart ? await (await import("./verify-session-upgrade.js")).testUpgrade(
      spec.upgradeFrom,
      { ...run, chart },
      job,
      attempts,
      invocation
    ) : await attempts.verify(run, attempts.admit);
    outcome = { ...verified, problems: [], timeline: join(scratch, "timeline.ndjson") };
    record(host.scratch, { type: "ended", job: index, passed: verified.report.result === "passed" });
  } catch (error) {
    const skipped = error instanceof SkippedError;
    const problems = skipped || host.signal.aborted ? [] : problemsOf(error);
    const reason = skipped ? error.message : problems[0]?.message ?? "It was cancelled before it could be judged.";
    outcome = { ...unjudged(job, skipped ? "skipped" : "error", reason, host.workspace, chart), problems };
    outcome.report.durationMs = Date.now() - startedAt;
  }
  const { report } = outcome;
  return {
    ...outcome,
    report: { ...report, id: spec.id, repetition: job.repetition, notes: [...notes, ...report.notes] }
  };
}
function attemptsOf(job, names, { turn, scratch, progress, notes }, invocation) {
  const { plan, host, helm, cluster } = invocation;
  const { redactor, signal, workspace } = host;
  const follows = job.spec.needs.length > 0 || plan.manifests.length > 0 || plan.setup !== void 0;
  function note(text) {
    notes.push(text);
    progress(text);
  }
  async function attempt(run, own, transient) {
    const shared = { helm, cluster, clusterType: plan.cluster.type, redactor, progress, signal, workspace };
    const outcome = await verifyRelease(run, {
      ...shared,
      ...own,
      record: (deed) => recordDeed(host.scratch, job.index, deed)
    });
    const leftovers = outcome.snapshot && (transient || job.generated) ? leftoversOf(outcome.snapshot) : [];
    for (const leftover of leftovers) record(host.scratch, { type: "leftover", job: job.index, ...leftover });
    return outcome;
  }
  return {
    progress,
    note,
    async admit(rendered) {
      if (!job.spec.install) return;
      await turn.claim(claimsOf(names, rendered));
      if (!follows) return;
      for (const missing of await awaitProvided(await cluster, turn.provided, rendered, { signal, progress }))
        note(missing);
    },
    verify(run, admit) {
      const onReady = (rendered) => {
        turn.ready(rendered.map(({ object }) => object));
        if (!job.solitary) turn.vacate();
      };
      return attempt(run, { admit, onReady, scratch }, job.temporary);
    },
    rehearse: (run, admit) => attempt(run, { admit, onReady() {
    }, scratch: mkdtempSync(join(scratch, "rehearsal-")) }, true),
    async undo() {
      const [warning] = await removeJobs({ jobs: [job.index], namespaces: "none", wait: "all" }, progress, invocation);
      const left = footprintsOf(readLedger(host.scratch)).find((footprint) => footprint.job === job.index);
      if (left?.releases.length)
        throw new ProblemError({ message: `The broken baseline could not be removed. ${warning ?? ""}` });
    }
  };
}

// src/verify/session/schedule.ts
async function schedule(tasks, parallel) {
  const gate = new Gate(parallel);
  const entries = tasks.map((task) => [task, { settled: Promise.withResolvers(), provides: [] }]);
  const byId = new Map(entries.map(([task, state]) => [task.id, state]));
  async function see(task, state) {
    const needed = task.needs.flatMap((id) => byId.get(id) ?? []);
    if (needed.length > 0) await Promise.all(needed.map(({ settled }) => settled.promise));
    await gate.enter(task);
    state.failure = needed.find(({ failure }) => failure !== void 0)?.failure;
    if (state.failure === void 0) {
      const provided = [...new Set(needed.flatMap(({ provides }) => provides))];
      const passed = await task.run({
        provided,
        claim: (claims) => gate.claim(task, claims),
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
  }
  await Promise.all(entries.map(([task, state]) => see(task, state)));
}

// src/verify/session/stages.ts
var TONES = { passed: "good", failed: "bad", error: "bad", skipped: "warning" };
async function runStages(stages, invocation, onOutcome) {
  const { plan, host, charts } = invocation;
  const several = stages.flat().length > 1;
  const progressOf = ({ spec, repetition }) => {
    const prefix = `[${spec.id}${repetition ? ` #${repetition}` : ""}] `;
    return several ? (line, tone) => host.progress(prefix + line, tone) : host.progress;
  };
  const chartOf = ({ spec }) => spec.chart && charts(spec.chart, spec).catch(() => void 0);
  function finish(job, outcome) {
    const { result, reason } = outcome.report;
    if (several) progressOf(job)(`${result}: ${reason}`, TONES[result]);
    onOutcome(job, outcome);
    return outcome;
  }
  async function tidy2(jobs, wait, progress) {
    const indexes = new Set(jobs.map(({ index }) => index));
    const touched = footprintsOf(readLedger(host.scratch)).filter(
      ({ job, namespace, releases }) => indexes.has(job) && (namespace || releases.length > 0)
    );
    if (touched.length === 0 || host.signal.aborted) return [];
    return removeJobs({ jobs: touched.map(({ job }) => job), namespaces: "generated", wait }, progress, invocation);
  }
  function taskOf(job) {
    const progress = progressOf(job);
    return {
      id: job.spec.id,
      needs: job.spec.needs,
      async run(turn) {
        const { report } = finish(job, await runJob(job, turn, progress, invocation));
        const passed = report.result === "passed";
        const due = job.spec.disposable ? isDue(plan.cleanup, { ...job, passed: passed || report.result === "skipped" }) : job.temporary;
        if (job.solitary && due) {
          turn.vacate();
          report.notes.push(...await tidy2([job], job.generated ? "outside" : "all", progress));
        }
        return passed;
      },
      async skip(failed) {
        finish(
          job,
          unjudged(job, "skipped", `It needs ${failed}, which did not pass.`, host.workspace, await chartOf(job))
        );
      }
    };
  }
  for (const job of stages.flat()) void chartOf(job);
  for (const stage of stages) {
    await schedule(stage.map(taskOf), plan.parallel);
    await tidy2(
      stage.filter(({ temporary, solitary }) => temporary && !solitary),
      "all",
      host.progress
    );
  }
}
export {
  runStages
};
