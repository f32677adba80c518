import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  HEAD_LINES,
  WORD,
  __toESM,
  boundedLines,
  doesWork,
  durationOf,
  fixLine,
  hasReadyWhen,
  hasTtl,
  isKeptByHelm,
  isKind,
  isUnready,
  isWorkload,
  keyOf,
  kstatusOf,
  kubectlCommand,
  labelOf,
  listOf,
  nullish,
  number,
  object,
  objectArgs,
  oneLine,
  parse,
  partial,
  pathArg,
  phaseOf,
  plural,
  printable,
  readText,
  readinessOf,
  refOf,
  referencesOf,
  require_dist,
  requiredOf,
  runsToCompletion,
  shellCommand,
  shortened,
  statusesOf,
  string,
  succeededWords,
  withoutCommands
} from "./shared-model-limits.js";

// src/system/github-event.ts
var Repository = partial(object({ full_name: string(), default_branch: string() }));
var Branch = object({ ref: string(), sha: string(), repo: nullish(Repository) });
var Event = partial(
  object({
    pull_request: partial(object({ number: number(), base: partial(Branch), head: partial(Branch) })),
    merge_group: object({ base_sha: string() }),
    repository: Repository,
    number: number(),
    ref: string(),
    before: string()
  })
);
function readEvent({ GITHUB_EVENT_PATH: path }) {
  try {
    return path ? parse(Event, JSON.parse(readText(path))) : {};
  } catch {
    return {};
  }
}

// src/report/faults.ts
function causesOf(run) {
  if (run.result === "passed") return [];
  const heeded = run.findings.filter(({ ignored }) => !ignored);
  const errors = heeded.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return run.result === "failed" ? heeded : [];
  const fingerprints = new Set(errors.map(({ fingerprint }) => fingerprint));
  const roots = errors.filter(({ causedBy }) => !causedBy || !fingerprints.has(causedBy));
  return roots.length > 0 ? roots : errors;
}
function symptomsOf(cause, run) {
  const reached = /* @__PURE__ */ new Set([cause]);
  for (const { fingerprint } of reached) {
    for (const finding of run.findings) if (finding.causedBy === fingerprint && !finding.ignored) reached.add(finding);
  }
  return [...reached].slice(1);
}
function gistOf({ rule, blame, title, resource, origin, locations: [location] }, run) {
  const names = [resource, resource.split("/")[1], run.namespace, run.release];
  const said = names.reduce((text, name) => name ? text.replaceAll(name, "") : text, title);
  return JSON.stringify([
    rule,
    said,
    origin,
    ...blame === "cluster" ? [] : [location?.file ?? run.chart, location?.line]
  ]);
}
function gather(runs, findingsOf) {
  const ranked = runs.flatMap((run) => findingsOf(run).map((finding, rank) => ({ run, finding, rank }))).sort((a, b) => a.rank - b.rank);
  const faults = [];
  const known = /* @__PURE__ */ new Map();
  for (const { run, finding } of ranked) {
    const keys = [gistOf(finding, run), `${run.id} ${finding.fingerprint}`];
    const shared = keys.map((key) => known.get(key)).find((fault2) => fault2 && !fault2.runs.includes(run));
    const fault = shared ?? { finding, runs: [run], symptoms: symptomsOf(finding, run) };
    if (shared) shared.runs.push(run);
    else faults.push(fault);
    for (const key of keys) if (!known.has(key)) known.set(key, fault);
  }
  return faults;
}
function faultsOf({ runs }) {
  const failedFirst = runs.toSorted((a, b) => Number(b.result === "failed") - Number(a.result === "failed"));
  return {
    causes: gather(failedFirst, causesOf),
    warnings: gather(runs, (run) => {
      const told = new Set(causesOf(run).flatMap((cause) => [cause, ...symptomsOf(cause, run)]));
      return run.findings.filter((finding) => !finding.ignored && !told.has(finding));
    }),
    ignored: gather(runs, ({ findings }) => findings.filter(({ ignored }) => ignored))
  };
}
function unexplainedRuns({ runs }) {
  return runs.filter((run) => (run.result === "failed" || run.result === "error") && causesOf(run).length === 0);
}

// src/report/series.ts
function runLabelOf({ id, leg }) {
  return leg ? `${id} (${leg})` : id;
}
function countOf(runs, result) {
  return runs.filter((run) => run.result === result).length;
}
var WORST_FIRST = ["failed", "error", "skipped", "passed"];
var byResult = (a, b) => WORST_FIRST.indexOf(a.result) - WORST_FIRST.indexOf(b.result);
function seriesOf(all) {
  return [...Map.groupBy(all, runLabelOf)].map(([id, runs]) => {
    const [failed2, passed] = [countOf(runs, "failed"), countOf(runs, "passed")];
    const worst = runs.reduce((a, b) => byResult(a, b) <= 0 ? a : b);
    return { id, runs, worst, flaky: failed2 && passed ? { failed: failed2, of: failed2 + passed } : void 0 };
  }).sort((a, b) => byResult(a.worst, b.worst));
}
function resultWordsOf({ runs, worst, flaky }) {
  if (flaky) return `flaky: failed ${flaky.failed} of ${flaky.of} (${Math.round(100 * flaky.failed / flaky.of)}%)`;
  const word = worst.result === "error" ? "not judged" : worst.result;
  if (runs.length === 1) return word;
  return `${word} ${countOf(runs, worst.result)} of ${runs.length}`;
}

// src/judge/timing.ts
var GRACE = 3e4;
var TIMING = {
  /** How long after its last pre-hook a watched Helm is taken to have applied the manifest. */
  watchedApply: 1e3,
  /** How long a release that is ready is still supervised while the watched command goes on. */
  watchedWhileReady: 3e4,
  /** The default window of a release that the command did not wait for: a pod with no probe is ready before it crashes. */
  watchedStability: 3e3,
  /** Helm goes on within seconds of the end of a hook or a wait, if it sees it. After this long it is stalled. */
  helmStall: 3e4,
  /** The same once a TTL has removed the hook that Helm 4 waits for, which it never gets over. */
  helmStallOnDeletedHook: 12e3,
  /** How often a stalled Helm is started again. */
  helmRestarts: 2,
  /** How often Helm is started in all, when it keeps losing its connection. */
  helmAttempts: 8,
  /** Helm can fail in 50 ms, so without a pause one second of errors would use up every attempt. */
  helmRetryPause: { first: 250, longest: 4e3 },
  /** How long Helm may take, when it is run again, to apply an object. */
  helmReapply: 6e4,
  /** How long Helm may take to apply a manifest. Nothing tells when it has. */
  helmApply: { least: 1e4, perObject: 300 },
  /** How long a lock that Helm ran into is watched for a sign that its holder is alive. */
  lockWatch: 5e3,
  /** The same while the holder has something to wait for, from when it began: a little over Helm's default timeout. */
  lockLifetime: 33e4,
  /** Helm follows a failed hook within about this long, with its own error. */
  helmExitAfterFailedHook: 2500,
  /** After an outage the kubelet and the controllers back off too: 35 s without an API server left statuses 55 s stale. */
  staleAfterOutage: { perOutageMs: 2, longest: 6e4 },
  /** How long the read that confirms a pass may go unanswered, beyond the deadline. */
  lastRead: 3e4,
  /** Helm 3 looks this often whether the release is ready. */
  helmPoll: 2e3,
  /** Workloads that come up within this long of each other came up together. */
  startedTogether: 1500,
  /** A container without a probe is ready for the instant before it crashes, which is a plain crash loop. */
  shortestLife: 3e3,
  /** How long one must stay up in a chart that is installed to upgrade from, and so has no stability window. */
  baselineLife: 5e3,
  /** How much longer than before a container that has crashed must stay up. */
  outliveCrash: 5e3,
  /** How long a probable fault must last. */
  grace: GRACE,
  /** The same on kind, when nothing installed could fix it: on a cluster of our own nobody else can act. */
  graceOnKind: 5e3,
  /**
   * How far apart the first and the last failed try must be. It is just short of the grace period, since the kubelet
   * tries a mount again after 31 s, and a ReplicaSet a pod after 41 s.
   */
  triesSpan: GRACE - 5e3,
  /** What a dependency does on coming up takes this long to show in another object's status. */
  afterDependency: 15e3,
  /** How long a custom resource must say that it has failed. Operators say so for a while too, when they start. */
  resourceFailure: 45e3,
  /** How long a pass waits for one that is progressing, where Helm waits for no custom resource. */
  resourceProgress: 6e4,
  /** For a controller to notice a ready pod, and delete an old one. */
  rolloutHandover: 1e4,
  /** A node takes pods before its agents have brought their drivers and runtimes. */
  nodeStart: 18e4,
  /** A scheduler that runs answers well within this. */
  schedulerAnswer: 1e4,
  /** The Job controller and Helm take this long to act on a failure, and Helm applies delete policies only if it does. */
  jobVerdict: 5e3,
  /** A new attempt has recovered once it has run this many times as long as the failed one, and `plus` more. */
  recoveredAfter: { times: 2, plus: 5e3 },
  /**
   * When the log names what is not yet confirmed: a fault that the cluster states, one that is read from a probe or a
   * log, a pod that is merely not ready, and anything at all once so much of the timeout has gone.
   */
  nameAfter: { cause: 5e3, symptom: 15e3, slow: 6e4, shareOfTimeout: 0.75 },
  /**
   * How long a port of a Service must stay closed in a ready release: when the process is seen to listen somewhere
   * else, and when it may only be slow to start.
   */
  closedPort: { elsewhere: 25e3, silent: 6e4 },
  /** How long a probe must be refused by a process that an argument or a variable binds to loopback. */
  toldLoopback: 5e3,
  /** How long a pass waits for an answer that a check, or a probe of the kubelet, is due to give. */
  checkAnswer: 5e3,
  /** How many identical failures confirm a fault. A container may need a sibling, whose start is not seen. */
  failures: {
    crash: 3,
    /** Of a program that rejects a setting. The kubelet starts it again at once, so the second costs little. */
    rejection: 1,
    rejectionWithState: 2,
    /** Of a login that the chart gives differently to its two ends, where earlier starts did not reach the server. */
    wrongLogin: 2,
    resource: 3,
    crashBesideSibling: 4,
    oomKill: 2,
    workerKill: 5,
    probeKill: 4,
    wrongPortKill: 2,
    pull: 2,
    afterDependency: 2,
    toName: 2
  },
  /** After this many failed pulls, one has been made with a pull secret that came after the pod. */
  pullsToSeeSecret: 4,
  /** How many rollouts by another writer fail a release that was ready. */
  foreignRollouts: 2,
  /** What a ready container logs again and again. */
  repeat: {
    /** So many tries make a warning. Entries within `sameTry` of each other are one, and the last `kept` are known. */
    tries: 3,
    sameTry: 500,
    kept: 100,
    /** How long a second try is waited for. */
    secondTry: 15e3,
    /** A try is due after so many times the last pause, and `slack`. With jitter, a pause that doubles can grow fourfold. */
    onTime: 1.25,
    backOff: 4,
    slack: 500,
    /** How long a pass waits after the window, at most and for each second of it, and after the last reading of a log. */
    longestHold: 2e4,
    holdPerWindow: 2,
    stale: 5e3
  },
  /** Two watches tell of the same thing within this long of each other. */
  watchSkew: 1e3,
  /** A container's start or end is seen up to this late, and a Service takes as long to route to a ready pod. */
  seenLate: 3e3,
  /** An object that Helm has deleted is seen to be going within this long. */
  deletionSeen: 5e3,
  /** A kill that is reported this soon after a container's start was of the run before. */
  killOfEarlierRun: 500,
  /** How long a stop waits for a container's log: for the last lines after its exit, and for the first after its start. */
  logWait: { afterExit: 2e3, afterStart: 3e3 }
};

// src/judge/uninstalled.ts
function remnantsOf(snapshot) {
  const exit = snapshot.helm.findLast(({ command, code: code2 }) => command === "install" && code2 === 0);
  if (!exit) return [];
  const byKey2 = new Map(snapshot.rendered.map((item) => [keyOf(refOf(item.object)), item]));
  const present = snapshot.objects.filter(({ deletedAt }) => deletedAt === void 0);
  const mayLag = snapshot.now - exit.endedAt < TIMING.deletionSeen;
  const own = new Set(snapshot.objects.map(({ object: object2 }) => object2.metadata.uid));
  const staying = new Set(
    present.flatMap(
      ({ object: object2, root }) => keyOf(root) === keyOf(refOf(object2)) && !object2.metadata.deletionTimestamp ? keyOf(root) : []
    )
  );
  const hookUsing = new Map(
    present.flatMap(({ object: object2, root }) => {
      const hook = isKind(object2, "Pod") && staying.has(keyOf(root)) && byKey2.get(keyOf(root));
      const claims = referencesOf(object2).filter(({ kind }) => kind === "PersistentVolumeClaim");
      const { namespace } = object2.metadata;
      return hook && hook.role === "hook" ? claims.map((claim) => [keyOf({ ...claim, namespace }), hook]) : [];
    })
  );
  return present.flatMap((observed) => {
    const { object: object2, root } = observed;
    const { deletionTimestamp, finalizers = [], ownerReferences = [] } = object2.metadata;
    const rendered = byKey2.get(keyOf(root));
    if (!rendered) return [];
    const as = (state, usedBy) => [{ ...observed, rendered, state, usedBy }];
    if (deletionTimestamp) {
      const usedBy = hookUsing.get(keyOf(refOf(object2)));
      return finalizers.length > 0 ? as(usedBy ? "in-use" : "going", usedBy) : [];
    }
    if (keyOf(root) === keyOf(refOf(object2))) {
      if (rendered.role === "crd" || isKeptByHelm(rendered.object) || isKeptByHelm(object2)) return as("kept");
      const { events, deletePolicies } = rendered.hook ?? {};
      const isTidied = events?.some((event) => event.endsWith("-delete")) && deletePolicies?.includes("hook-succeeded");
      return as((rendered.role === "manifest" || isTidied) && mayLag ? "going" : "left");
    }
    if (ownerReferences.length === 0) return as("kept");
    const isOrphan = !staying.has(keyOf(root)) && ownerReferences.every(({ uid }) => own.has(uid));
    return isOrphan && finalizers.length > 0 ? as("going") : [];
  });
}

// src/judge/awaited.ts
function rootsOf(objects) {
  const roots = /* @__PURE__ */ new Map();
  for (const observed of objects) {
    const key = keyOf(observed.root);
    if (key !== keyOf(refOf(observed.object))) continue;
    const rival = roots.get(key);
    if (!rival || rival.deletedAt !== void 0) roots.set(key, observed);
  }
  return roots;
}
function jobsOfCronJobs(objects) {
  const jobs = objects.filter(
    ({ object: object2, root, current }) => current && root.kind === "CronJob" && isKind(object2, "Job")
  );
  return new Map(jobs.map((job) => [keyOf(job.root), job]));
}
function isUnreadable(snapshot, ref) {
  return snapshot.unreadable.some(({ kind, namespace }) => kind === ref.kind && namespace === ref.namespace);
}
function judgedOf(snapshot) {
  if (snapshot.run.operation === "uninstall") return [];
  const roots = rootsOf(snapshot.objects);
  const jobs = jobsOfCronJobs(snapshot.objects);
  return snapshot.rendered.flatMap(({ object: object2, role }) => {
    const ref = refOf(object2);
    const job = jobs.get(keyOf(ref));
    if (job && !snapshot.excused?.includes(labelOf(ref))) return [{ ref, object: job.object, observed: job }];
    const { awaitsWholeManifest, judging } = snapshot.run;
    const isLeftToUs = awaitsWholeManifest && !isKind(object2, "Service") || hasReadyWhen(object2, judging.expressions);
    const counts = role === "manifest" && (isWorkload(object2) || runsToCompletion(object2) || isLeftToUs);
    if (!counts || isUnreadable(snapshot, ref) || snapshot.excused?.includes(labelOf(ref))) return [];
    return [{ ref, object: object2, observed: roots.get(keyOf(ref)) }];
  });
}
function awaitedOf(snapshot) {
  const going = snapshot.run.operation === "uninstall" ? remnantsOf(snapshot).filter((it) => it.state === "going") : [];
  const pending = [...snapshot.pending ?? [], ...going.map(({ root }) => ({ ref: root, message: "not yet gone" }))].filter(({ ref }) => !snapshot.excused?.includes(labelOf(ref))).map((it) => ({ ...it, state: "progressing", reason: "Pending" }));
  const unready = unreadyOf(snapshot);
  const told = new Set(unready.map(({ ref }) => keyOf(ref)));
  return [...unready, ...pending.filter(({ ref }) => !told.has(keyOf(ref)))];
}
function unreadyOf(snapshot) {
  return judgedOf(snapshot).flatMap(({ ref, object: object2, observed }) => {
    if (!observed) {
      return hasTtl(object2) && snapshot.phase === "settling" ? [] : [{ state: "progressing", reason: "NotCreated", message: "not created", ref }];
    }
    const readiness = requiredOf(observed.object, snapshot.run.judging.expressions);
    if (observed.deletedAt === void 0 || readiness.state === "failed")
      return readiness.state === "ready" ? [] : [{ ...readiness, ref }];
    if (!runsToCompletion(object2)) return [{ state: "progressing", reason: "Deleted", message: "deleted", ref }];
    return phaseOf(observed, snapshot) === "failed" ? [{ state: "failed", reason: "Deleted", message: "failed, and deleted", ref }] : [];
  });
}
function vanishedOf(snapshot) {
  if (snapshot.run.operation === "cronjobs" || snapshot.run.operation === "restart") return [];
  const isLost = (observed) => !observed || phaseOf(observed, snapshot) === "unknown";
  return judgedOf(snapshot).flatMap(({ ref, observed }) => ref.kind === "Job" && isLost(observed) ? [ref] : []);
}

// src/judge/helm-outcomes.ts
function isInconclusive({ networkFailure, inconclusive }) {
  return networkFailure || inconclusive !== void 0;
}
function unfinishedRun({ helm }) {
  return helm.find((outcome) => isInconclusive(outcome) && !outcome.superseded && outcome.command !== "rollback");
}
function helmFailure({ helm, run, record }) {
  if (run.watched && helm.length === 0 && record?.status === "failed" && run.operation !== "uninstall")
    return { command: "install", stderr: `Error: ${record.description}` };
  if (run.operation === "diagnose" && record && !/^(?:deployed$|superseded$|pending-)/.test(record.status)) {
    const error = record.status === "failed" ? record.description : `the release is ${record.status}`;
    return { command: "install", stderr: `Error: ${error}` };
  }
  return helm.find(
    (outcome) => outcome.code !== 0 && !(isInconclusive(outcome) || outcome.interrupted || outcome.superseded || outcome.command === "rollback")
  );
}
function unexcusedHelmFailure(snapshot) {
  const failure = helmFailure(snapshot);
  return failure?.command === "test" && failedTestsAreExcused(snapshot) ? void 0 : failure;
}
function failedTestsAreExcused({ hooks, excused }) {
  const failed2 = hooks.filter(({ event, phase }) => event === "test" && phase === "failed");
  return failed2.length > 0 && failed2.every(({ object: object2 }) => excused?.includes(labelOf(object2)));
}
function testsDone(snapshot) {
  const tests = snapshot.hooks.filter(({ event }) => event === "test");
  if (tests.length === 0) return true;
  const outcome = snapshot.helm.findLast(({ command }) => command === "test");
  if (!outcome) return false;
  const allSeen = tests.filter(doesWork).every(({ phase }) => phase === "succeeded");
  return outcome.code === 0 || failedTestsAreExcused(snapshot) || outcome.superseded && allSeen;
}
function lostRace({ rival, record }) {
  return rival !== void 0 && !(record?.ours && record.revision > rival.revision);
}

// src/judge/gaps.ts
function isUnreachable({ gaps }) {
  return gaps.some(({ to }) => to === void 0);
}
function stalePeriods(gaps) {
  const { perOutageMs, longest } = TIMING.staleAfterOutage;
  const periods = [];
  for (const { from, to = Number.POSITIVE_INFINITY } of gaps.toSorted((a, b) => a.from - b.from)) {
    const end = to + Math.min(longest, (to - from) * perOutageMs);
    const last = periods.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, end);
    else periods.push({ from, to: end });
  }
  return periods;
}
function isBlind({ gaps, now }) {
  return stalePeriods(gaps).some(({ from, to }) => from <= now && now < to);
}
function watchedSince({ gaps, now }, since) {
  const lost = stalePeriods(gaps).map(({ from, to }) => Math.max(0, Math.min(to, now) - Math.max(from, since)));
  return Math.max(0, now - since - lost.reduce((sum, ms) => sum + ms, 0));
}
function pastOutages({ gaps, now }, until) {
  const outlast = (end, { from, to = now }) => end > from ? Math.max(end, to + 2 * TIMING.checkAnswer) : end;
  return gaps.toSorted((a, b) => a.from - b.from).reduce(outlast, until);
}
function deadlineAfter({ deadlineAt, judging }, gaps) {
  const periods = stalePeriods(gaps.filter(({ to }) => to !== void 0));
  const lost = periods.reduce((sum, { from, to }) => sum + to - from, 0);
  return deadlineAt + Math.min(lost, judging.timeoutMs);
}

// src/judge/stall.ts
function helmStall(snapshot) {
  const { objects, rendered, helm, gaps, now, run } = snapshot;
  const present = objects.filter(({ deletedAt }) => deletedAt === void 0);
  const current = objects.filter((observed) => observed.current);
  const lostJob = !run.helmVersion.startsWith("3.") && current.some(({ object: object2, deletedAt }) => deletedAt && hasTtl(object2));
  const isBusy = snapshot.hooks.some(({ phase }) => phase === "running" || phase === "failed") || [...rootsOf(current).values()].some(({ object: object2 }) => kstatusOf(object2).state === "failed") || present.filter(({ object: object2 }) => !(lostJob && object2.kind === "Service")).some(
    ({ object: object2, current: current2 }) => current2 && !object2.metadata.deletionTimestamp && kstatusOf(object2).state === "progressing"
  );
  if (!isAtWork(snapshot) || isUnreachable(snapshot) || isBusy) return void 0;
  const restarts = helm.filter(({ superseded }) => superseded).map(({ endedAt }) => endedAt);
  const moves = [...current.map(({ changedAt, deletedAt }) => deletedAt ?? changedAt), ...restarts];
  const quietMs = now - Math.max(snapshot.readyAt ?? run.startedAt, ...moves);
  if (present.some(({ object: object2 }) => object2.metadata.deletionTimestamp)) return { reason: "deletion", quietMs };
  const hasHadTime = current.length > 0 || now >= run.deadlineAt;
  const isInSight = hasHadTime && !rendered.some(({ object: object2, unreadable }) => unreadable || isUnreadable(snapshot, refOf(object2)));
  const limit = lastHookHasExpired(snapshot) ? TIMING.helmStallOnDeletedHook : TIMING.helmStall;
  if (isInSight && quietMs >= limit) return { reason: "hung", quietMs };
  return now < run.deadlineAt ? void 0 : { reason: gaps.length > 0 ? "outage" : "late", quietMs };
}
function lockMayMove({ objects, priorRecord, now }, refusedAt) {
  const present = objects.filter(({ deletedAt }) => deletedAt === void 0);
  const isRecent = now - Date.parse(priorRecord?.deployedAt ?? "") < TIMING.lockLifetime;
  if (!isRecent) return now < refusedAt + TIMING.lockWatch;
  const isWaiting = present.some(({ object: object2 }) => object2.kind !== "Service" && kstatusOf(object2).state === "progressing");
  return isWaiting || now < Math.max(refusedAt, ...objects.map(({ changedAt }) => changedAt)) + TIMING.lockWatch;
}
function isAtWork(snapshot) {
  if (snapshot.run.watched) return false;
  return snapshot.phase === "installing" || snapshot.readyAt !== void 0 && !testsDone(snapshot);
}
function lastHookHasExpired({ run, hooks, objects, phase }) {
  const last = hooks.findLast(
    (hook) => doesWork(hook) && hook.phase !== "waiting" && hook.event === "test" === (phase === "settling")
  );
  const job = objects.findLast(({ object: object2, current }) => current && object2.metadata.name === last?.object.name);
  return !run.helmVersion.startsWith("3.") && job?.deletedAt !== void 0 && hasTtl(job.object);
}

// src/judge/verdict.ts
var failed = (reason) => ({ result: "failed", reason });
var unjudged = (why) => ({ result: "error", reason: `${why}, so the release could not be judged.` });
var HELM_FAILURES = {
  prepare: "Helm could not load the chart.",
  render: "Helm refused the chart before anything was installed.",
  test: "helm test failed."
};
var PROVED_FAULT = "The release has a fault that waiting would not fix.";
var NO_CONNECTION = "The connection to the cluster failed";
function judge(snapshot, findings = []) {
  const { ending, phase, run, rival, record } = snapshot;
  if (!ending) return { result: "error", reason: "The snapshot was taken before the run had ended." };
  if (ending === "cancelled") return { result: "error", reason: "The run was cancelled." };
  if (phase !== "preflight" && lostRace(snapshot) && (ending === "inconclusive" || !record?.ours))
    return {
      result: "error",
      reason: `This run lost a race with another Helm, which wrote revision ${rival?.revision}.`
    };
  const failure = observedFailure(snapshot);
  if (failure) return failed(failure);
  const helm = unexcusedHelmFailure(snapshot);
  if (helm) return failed(HELM_FAILURES[helm.command] ?? "Helm failed.");
  if (ending === "stopped") return failed(PROVED_FAULT);
  if (ending === "settled") return judgeReady(snapshot, findings);
  const stall = helmStall(snapshot)?.reason;
  const unfinished = unfinishedRun(snapshot);
  if (ending === "unreachable" || unfinished?.networkFailure || stall === "outage") return unjudged(NO_CONNECTION);
  if (unfinished || stall === "hung") return unjudged("Helm stalled with nothing left to wait for");
  if (snapshot.watch === "over") return failed("The release was not ready when the command gave it up.");
  const goal = run.operation === "uninstall" ? "gone" : "ready and tested";
  return failed(`The release was not ${goal} within ${Math.round(run.judging.timeoutMs / 1e3)} s.`);
}
function isProvedFault({ severity, ignored }) {
  return severity === "error" && !ignored;
}
function judgeReady(snapshot, findings) {
  const doubt = doubtOf(snapshot);
  if (doubt) return { result: "error", reason: doubt };
  if (findings.some(isProvedFault)) return failed(PROVED_FAULT);
  if (snapshot.run.judging.failOn === "warning" && findings.some(({ ignored }) => !ignored))
    return failed("The release is ready, but it has warnings, and fail-on is warning.");
  return { result: "passed", reason: unawaitedPass(snapshot) ?? "The release is ready." };
}
function unawaitedPass({ watch, run, stableAt }) {
  if (watch !== "over") return void 0;
  if (run.operation === "uninstall") return "The release is uninstalled.";
  return stableAt === void 0 ? "Helm succeeded. The release was not ready yet, and was not waited for." : void 0;
}
function observedFailure(snapshot) {
  const counts = (label) => !snapshot.excused?.includes(label);
  const hook = snapshot.hooks.find(({ phase, object: object2 }) => phase === "failed" && counts(labelOf(object2)));
  if (hook) return `The ${hook.event} hook ${labelOf(hook.object)} failed.`;
  const job = awaitedOf(snapshot).find(
    ({ state, ref }) => state === "failed" && ["Job", "Pod", "CronJob"].includes(ref.kind)
  );
  if (job) return `${labelOf(job.ref)} failed.`;
  const rollouts = /* @__PURE__ */ new Map();
  for (const { kind, root } of snapshot.disturbances) {
    const label = labelOf(root);
    if (!counts(label)) continue;
    if (kind === "restart") return `A container of ${label} restarted after the release was ready.`;
    if (kind === "unready") return `A pod of ${label} lost its readiness after the release was ready.`;
    const count = (rollouts.get(keyOf(root)) ?? 0) + 1;
    if (count >= TIMING.foreignRollouts) return `${label} kept being rolled out again after the release was ready.`;
    rollouts.set(keyOf(root), count);
  }
  return void 0;
}
function doubtOf(snapshot) {
  const { run, hooks, rendered } = snapshot;
  if (run.operation !== "diagnose" && !run.watched) {
    const lostHooks = hooks.filter((hook) => hook.phase === "unknown" && doesWork(hook)).map(({ object: object2 }) => object2);
    const lost = [...lostHooks.filter((ref) => !isUnreadable(snapshot, ref)), ...vanishedOf(snapshot)][0];
    if (lost) return `${labelOf(lost)} was removed before its result was seen.`;
    if (run.operation === "uninstall" || run.judging.wait && !run.awaitsWholeManifest) return void 0;
  }
  const hidden = rendered.find(
    ({ object: object2, role }) => role === "manifest" && (isWorkload(object2) || runsToCompletion(object2)) && isUnreadable(snapshot, refOf(object2))
  );
  return hidden && `No permission to read ${labelOf(refOf(hidden.object))}, and Helm did not wait for it.`;
}

// src/report/wording.ts
function placeOf({ file, line, input }) {
  if (file) return line ? `${file}:${line}` : file;
  if (input === "watch") return "the values that the command gave";
  return input ? `the ${input} input` : "the chart";
}
var NOT_THE_FIX = "No line is known to cause this. The place given is only where the container or resource is defined.";
function conclusionOf({ conclusion, changes = [] }) {
  const told = changes.map(({ summary, location }) => `${location ? placeOf(location) : "A change"} ${summary}.`);
  return conclusion ? [conclusion, ...told] : [];
}
function patchCaptionOf({ undoes, patchResult }) {
  const opening2 = undoes ? "This patch undoes it" : "This patch";
  if (!patchResult)
    return undoes ? `${opening2}, and was not tried.` : "The chart renders with this patch. It was not tried on a cluster.";
  const result = patchResult === "passes" ? "the release passes with it" : "this fault goes with it, and another is left";
  return `${opening2}${undoes ? ", and" : ""} was tried: ${result}.`;
}
function repositoryFileOf(location) {
  const file = location?.file;
  return file && !/^(?:\/|\.\.\/|[A-Za-z]:)/.test(file) ? file : void 0;
}
function runName(run) {
  return run.repetition ? `${runLabelOf(run)} #${run.repetition}` : runLabelOf(run);
}
function versionsOf({ kubernetesVersion, helmVersion = "" } = {}) {
  return kubernetesVersion && `Kubernetes ${minorOf(kubernetesVersion)}, Helm ${minorOf(helmVersion)}`;
}
function minorOf(version) {
  return /\d+(?:\.\d+)?/.exec(version)?.[0] ?? version;
}
function runNames(runs) {
  const series = seriesOf(runs);
  return listOf(series.map(({ id, runs: repeats }) => repeats.length > 1 ? `${id} (${repeats.length} times)` : id));
}
function deploysOf(outcomes) {
  const isFine = ({ result, health }) => Number(result === "passed") + Number(health === "healthy");
  return outcomes.flatMap(({ report, snapshot }) => snapshot?.run.firstInstalledHere ? [] : report).sort((a, b) => isFine(a) - isFine(b)).flatMap(({ standing, ...run }) => standing ? { id: runName(run), standing } : []);
}
function tallyOf({ runs }) {
  const counts = [
    [countOf(runs, "failed"), "failed"],
    [countOf(runs, "error"), "could not be judged"],
    [countOf(runs, "passed"), "passed"],
    [countOf(runs, "skipped"), "skipped"]
  ];
  const [first, ...rest] = counts.filter(([number2]) => number2 > 0);
  if (!first) return "Nothing to verify";
  if (rest.length === 0) return `${runs.length > 2 ? "All " : ""}${plural(runs.length, "run")} ${first[1]}`;
  return [`${first[0]} of ${runs.length} runs ${first[1]}`, ...rest.map((part) => part.join(" "))].join(", ");
}
var MOST_EXCERPT_LINES = 15;
function excerptOf({ excerpt, line, endLine }) {
  if (!excerpt) return [];
  const skipped = Math.max(0, (line ?? 0) - excerpt.firstLine - MOST_EXCERPT_LINES / 3);
  const lines = excerpt.lines.slice(skipped, skipped + MOST_EXCERPT_LINES);
  const first = excerpt.firstLine + skipped;
  const numbered = lines.map((text, index) => ({
    number: String(first + index).padStart(String(first + lines.length - 1).length),
    text: shortened(printable(text).replaceAll("\n", " ").trimEnd(), 240),
    marked: line !== void 0 && first + index >= line && first + index <= (endLine ?? line)
  }));
  const shows = ({ text, marked }) => marked || text !== "";
  return numbered.slice(numbered.findIndex(shows), numbered.findLastIndex(shows) + 1);
}
function achievementsOf(snapshot) {
  const { run, hooks, readyAt, exercises = [] } = snapshot;
  const unawaited = unawaitedPass(snapshot);
  if (unawaited) return unawaited;
  const verb = { install: "Installed", upgrade: "Upgraded" }[run.operation];
  const done = verb ? `${verb} and ready` : "Ready";
  const exercised = [...new Set(exercises.flatMap(({ name, snapshot: snapshot2 }) => snapshot2 ? name : []))];
  const parts = [
    readyAt === void 0 ? done : `${done} in ${durationOf(readyAt - run.startedAt)}`,
    succeededWords(hooks),
    run.judging.stabilityMs > 0 && `steady for ${durationOf(run.judging.stabilityMs)}`,
    exercised.length > 0 && `came through ${listOf(exercised)}`
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

// src/report/compare.ts
var CHANGE_NAMES = {
  new: "New",
  stillFailing: "Still failing",
  fixed: "Fixed",
  noLongerSeen: "No longer seen, and not known to be fixed"
};
var CHANGES = Object.keys(CHANGE_NAMES);
var MEMORY_MS = 14 * 24 * 36e5;
var keyOf2 = ({ run, leg, fingerprint, identity }) => JSON.stringify([run, leg, identity ?? fingerprint]);
var byKey = (faults) => new Map(faults.map((fault) => [keyOf2(fault), fault]));
function faultsIn(runs, since) {
  return runs.flatMap(
    (run) => causesOf(run).map(({ rule, resource, title, fingerprint, identity }) => {
      return { run: run.id, leg: run.leg, rule, resource, title, fingerprint, identity, since };
    })
  );
}
function faultKeysOf(runs) {
  return [...byKey(faultsIn(runs)).keys()].sort();
}
function openFaults({ runs, startedAt, comparison }, now) {
  const known = byKey(comparison?.stillFailing ?? []);
  const seen = faultsIn(runs).map((it) => {
    return { ...it, since: known.get(keyOf2(it))?.since ?? startedAt, lastSeen: startedAt ?? now };
  });
  const isOld = ({ lastSeen = "" }) => Date.parse(startedAt ?? "") - Date.parse(lastSeen) > MEMORY_MS;
  return [...byKey([...seen, ...(comparison?.noLongerSeen ?? []).filter((it) => !isOld(it))]).values()];
}
function compareReports(report, previous) {
  const unmet = new Set(previous ? openFaults(previous, report.startedAt) : []);
  const before = Map.groupBy(unmet, ({ run }) => run);
  const comparison = emptyComparison(previous && { startedAt: previous.startedAt, commit: previous.commit });
  for (const runs of Map.groupBy(report.runs, runLabelOf).values()) {
    const [first] = runs;
    const { id, leg } = first;
    const names = [leg ?? (report.merged ? void 0 : report.leg), versionsOf(first), void 0];
    const own = (before.get(id) ?? []).filter((it) => names.includes(it.leg));
    const earlier = byKey(own.map((it) => ({ ...it, leg })));
    for (const fault of byKey(faultsIn(runs, report.startedAt)).values()) {
      const key = keyOf2(earlier.has(keyOf2(fault)) ? fault : { ...fault, identity: void 0 });
      const since = earlier.get(key)?.since;
      if (earlier.delete(key)) comparison.stillFailing.push({ ...fault, since });
      else comparison.new.push(fault);
    }
    for (const fault of own) unmet.delete(fault);
    comparison[runs.every(({ result }) => result === "passed") ? "fixed" : "noLongerSeen"].push(...earlier.values());
  }
  const lasting = byKey(comparison.stillFailing.map((it) => ({ ...it, leg: void 0, identity: void 0 })));
  const isLegless = (it) => before.get(it.run)?.every(({ leg }) => !leg);
  comparison.fixed = comparison.fixed.filter(
    (it) => !(isLegless(it) && lasting.has(keyOf2({ ...it, leg: void 0, identity: void 0 })))
  );
  if (report.merged || cameToNothing(report)) comparison.noLongerSeen = [...comparison.noLongerSeen, ...unmet];
  return comparison;
}
function isJudged({ incomplete, comparison }, runs) {
  const judged = new Set(runs.flatMap(({ result, leg }) => result === "skipped" ? [] : [leg]));
  const isLost = ({ run, leg }) => run === runs[0]?.id && !judged.has(leg);
  const hasError = incomplete || runs.some(({ result }) => result === "error");
  return judged.size > 0 && !hasError && !comparison?.noLongerSeen.some(isLost);
}
function cameToNothing({ runs, errors }) {
  return runs.length === 0 && errors.length > 0;
}
function emptyComparison(previous) {
  return { previous, new: [], stillFailing: [], fixed: [], noLongerSeen: [] };
}
function knownFailures({ runs, comparison }) {
  const known = byKey(comparison?.stillFailing ?? []);
  return new Set(
    runs.filter((run) => {
      const faults = faultsIn([run]);
      return run.result === "failed" && faults.length > 0 && faults.every((fault) => known.has(keyOf2(fault)));
    })
  );
}
function changesOf({ comparison }) {
  if (!comparison?.previous) return [];
  return CHANGES.map((kind) => ({ name: CHANGE_NAMES[kind], faults: comparison[kind] })).filter((it) => it.faults[0]);
}
function sinceOf({ since }, { startedAt }) {
  return since && since !== startedAt ? `, first seen on ${since.slice(0, 10)}` : "";
}

// src/report/patch.ts
var HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
var isChange = (line) => /^[+-]/.test(line);
var countIn = (lines, sign) => lines.filter((line) => !isChange(line) || line.startsWith(sign)).length;
function partsOf(patch) {
  const parts = [];
  let left = 0;
  for (const line of patch.replace(/\n$/, "").split(/\n(?!\\)/)) {
    const hunk = parts.at(-1);
    const header = HUNK.exec(line);
    if (left > 0 && typeof hunk === "object") {
      hunk.lines.push(line);
      left -= isChange(line) ? 1 : 2;
    } else if (header) {
      const [oldStart = 0, oldCount = 0, newStart = 0, newCount = 0] = header.slice(1).map((text) => Number(text ?? 1));
      parts.push({ oldStart: oldStart + (oldCount ? 0 : 1), newStart: newStart + (newCount ? 0 : 1), lines: [] });
      left = oldCount + newCount;
    } else parts.push(line);
  }
  return parts;
}
function format({ oldStart, newStart, lines }) {
  const range = (start, count) => `${count ? start : start - 1},${count}`;
  return [`@@ -${range(oldStart, countIn(lines, "-"))} +${range(newStart, countIn(lines, "+"))} @@`, ...lines].join(
    "\n"
  );
}
function split({ oldStart, newStart, lines }, keeps) {
  const pieces = [];
  let from = 0;
  for (const [index, line] of [...lines, void 0].entries()) {
    if (line !== void 0 && keeps(line, index)) continue;
    const before = lines.slice(0, from);
    pieces.push({
      oldStart: oldStart + countIn(before, "-"),
      newStart: newStart + countIn(before, "+"),
      lines: lines.slice(from, index)
    });
    from = index + 1;
  }
  return pieces.filter((piece2) => piece2.lines.some(isChange));
}
function withoutSecrets(hunk, redactor) {
  const texts = hunk.lines.map((line) => line.slice(1).split("\n")[0]);
  const redacted = redactor.text(texts.join("\n")).split("\n");
  const isClean = (index) => texts[index] === redacted[index];
  if (hunk.lines.some((line, index) => isChange(line) && !isClean(index))) return void 0;
  const needsSecret = hunk.lines.some((line, index) => isChange(line) && !isClean(index + 1));
  return split(hunk, needsSecret ? isChange : (_, index) => isClean(index));
}
function publicPatch(patch, redactor) {
  const lines = [];
  for (const part of partsOf(patch)) {
    const pieces = typeof part === "string" ? [part] : withoutSecrets(part, redactor)?.map(format);
    if (!pieces) return void 0;
    lines.push(...pieces);
  }
  const result = `${lines.join("\n")}
`;
  return redactor.text(result) === result ? result : void 0;
}
function applyCommand(patch, path) {
  const bare = partsOf(patch).some((part) => typeof part === "object" && part.lines.every(isChange));
  return shellCommand(["git", "apply", ...bare ? ["--unidiff-zero"] : [], pathArg(path)]);
}

// src/report/redacted-report.ts
function publicLocation({ file, excerpt, ...rest }, redactor) {
  const location = { file, ...redactor.json(rest) };
  if (!excerpt) return location;
  return { ...location, excerpt: { ...excerpt, lines: redactor.text(excerpt.lines.join("\n")).split("\n") } };
}
function publicTrace(traced, redactor) {
  const { locations, changes, patch } = traced;
  return {
    ...redactor.json({ ...traced, locations: void 0, changes: void 0, patch: void 0 }),
    locations: locations?.map((location) => publicLocation(location, redactor)),
    changes: changes?.map(({ summary, location }) => ({
      summary: redactor.text(summary),
      location: location && publicLocation(location, redactor)
    })),
    patch: patch && publicPatch(patch, redactor)
  };
}
function publicProof({ findings, revealed, base, ...rest }, redactor) {
  const attributions = Object.entries(findings).map(([fingerprint, attribution]) => {
    const shown = publicTrace(attribution, redactor);
    return [fingerprint, { ...shown, patch: attribution.patch && (shown.patch ?? "") }];
  });
  return {
    ...redactor.json(rest),
    base: publicBase(base, redactor),
    findings: Object.fromEntries(attributions),
    revealed: revealed.map((finding) => publicTrace(finding, redactor))
  };
}
function publicBase(base, redactor) {
  return base && { ...base, name: redactor.text(base.name) };
}
function publicReport({ runs, errors, comparison, ...rest }, redactor) {
  return {
    ...redactor.json(rest),
    commit: rest.commit,
    comparison: comparison && { ...redactor.json(comparison), previous: comparison.previous },
    runs: runs.map((run) => ({
      ...redactor.json({ ...run, findings: [] }),
      base: publicBase(run.base, redactor),
      findings: run.findings.map((finding) => publicTrace(finding, redactor))
    })),
    errors: errors.map(({ location, ...problem }) => ({
      ...redactor.json(problem),
      location: location && publicLocation(location, redactor)
    }))
  };
}
function publicSnapshot({ traces, exercises, rollback, proof, ...snapshot }, redactor) {
  const entries = Object.entries(traces ?? {}).map(([fingerprint, trace]) => [
    fingerprint,
    publicTrace(trace, redactor)
  ]);
  const exercised = exercises?.map(({ snapshot: own, ...rest }) => ({
    ...redactor.json(rest),
    snapshot: own && publicSnapshot(own, redactor)
  }));
  return {
    ...redactor.json(snapshot),
    traces: traces && Object.fromEntries(entries),
    exercises: exercised,
    rollback: rollback && { ...rollback, snapshot: rollback.snapshot && publicSnapshot(rollback.snapshot, redactor) },
    proof: proof && publicProof(proof, redactor)
  };
}
function redactReport(happenings, redactor) {
  const report = publicReport(happenings.report, redactor);
  const outcomes = report.runs.map((run, index) => {
    const snapshot = happenings.outcomes[index]?.snapshot;
    return { report: run, snapshot: snapshot && publicSnapshot(snapshot, redactor) };
  });
  const result = { report, outcomes };
  return result;
}
function onlyRuns(account, runs) {
  const { report, outcomes } = account;
  const comparison = report.comparison && { ...report.comparison };
  for (const kind of CHANGES)
    if (comparison) comparison[kind] = comparison[kind].filter(({ run }) => run === runs[0]?.id);
  const result = runs.some((run) => run.result === "failed") ? "failed" : "passed";
  return {
    ...account,
    report: { ...report, result, runs, errors: [], comparison },
    outcomes: outcomes.filter((outcome) => runs.includes(outcome.report))
  };
}

// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list2 = [];
  if (diffstr[diffstr.length - 1] == "") {
    diffstr.pop();
  }
  const isWindowsPatch = diffstr.length > 0 && diffstr.every((line) => line.endsWith("\r"));
  let i = 0;
  function isGitDiffHeader(line) {
    return /^diff --git /.test(line);
  }
  function isDiffHeader(line) {
    return isGitDiffHeader(line) || /^Index:\s/.test(line) || /^diff(?: -r \w+)+\s/.test(line);
  }
  function isFileHeader(line) {
    return /^(---|\+\+\+)\s/.test(line);
  }
  function isHunkHeader(line) {
    return /^@@\s/.test(line);
  }
  function isEmailSignatureSeparator(line) {
    return line === "-- ";
  }
  function parseIndex() {
    var _a;
    const index = {};
    index.hunks = [];
    list2.push(index);
    let seenDiffHeader = false;
    while (i < diffstr.length) {
      const line = diffstr[i];
      if (isFileHeader(line) || isHunkHeader(line)) {
        break;
      }
      if (isGitDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        index.isGit = true;
        const paths = parseGitDiffHeader(line);
        if (paths) {
          index.oldFileName = paths.oldFileName;
          index.newFileName = paths.newFileName;
        }
        i++;
        while (i < diffstr.length) {
          const extLine = diffstr[i];
          if (isFileHeader(extLine) || isHunkHeader(extLine) || isDiffHeader(extLine)) {
            break;
          }
          const renameFromMatch = /^rename from (.*)/.exec(extLine);
          if (renameFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(renameFromMatch[1]);
            index.isRename = true;
          }
          const renameToMatch = /^rename to (.*)/.exec(extLine);
          if (renameToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(renameToMatch[1]);
            index.isRename = true;
          }
          const copyFromMatch = /^copy from (.*)/.exec(extLine);
          if (copyFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(copyFromMatch[1]);
            index.isCopy = true;
          }
          const copyToMatch = /^copy to (.*)/.exec(extLine);
          if (copyToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(copyToMatch[1]);
            index.isCopy = true;
          }
          const newFileModeMatch = /^new file mode (\d+)/.exec(extLine);
          if (newFileModeMatch) {
            index.isCreate = true;
            index.newMode = newFileModeMatch[1];
          }
          const deletedFileModeMatch = /^deleted file mode (\d+)/.exec(extLine);
          if (deletedFileModeMatch) {
            index.isDelete = true;
            index.oldMode = deletedFileModeMatch[1];
          }
          const oldModeMatch = /^old mode (\d+)/.exec(extLine);
          if (oldModeMatch) {
            index.oldMode = oldModeMatch[1];
          }
          const newModeMatch = /^new mode (\d+)/.exec(extLine);
          if (newModeMatch) {
            index.newMode = newModeMatch[1];
          }
          if (/^Binary files /.test(extLine)) {
            index.isBinary = true;
          }
          i++;
        }
        continue;
      } else if (isDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
        if (headerMatch) {
          index.index = unquoteIfQuoted(line.substring(headerMatch[0].length).trim());
        }
      }
      i++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    if (index.oldFileName === void 0 !== (index.newFileName === void 0)) {
      throw new Error("Missing " + (index.oldFileName !== void 0 ? '"+++ ..."' : '"--- ..."') + " file header for " + ((_a = index.oldFileName) !== null && _a !== void 0 ? _a : index.newFileName));
    }
    while (i < diffstr.length) {
      const line = diffstr[i];
      if (isDiffHeader(line) || isFileHeader(line) || /^===================================================================/.test(line)) {
        break;
      } else if (isHunkHeader(line)) {
        index.hunks.push(parseHunk());
      } else {
        i++;
      }
    }
  }
  function parseGitDiffHeader(line) {
    const rest = line.substring("diff --git ".length);
    if (rest.startsWith('"')) {
      const oldPath = parseQuotedFileName(rest);
      if (oldPath === null) {
        return null;
      }
      const afterOld = rest.substring(oldPath.rawLength + 1);
      let newFileName;
      if (afterOld.startsWith('"')) {
        const newPath = parseQuotedFileName(afterOld);
        if (newPath === null) {
          return null;
        }
        newFileName = newPath.fileName;
      } else {
        newFileName = afterOld;
      }
      return {
        oldFileName: oldPath.fileName,
        newFileName
      };
    }
    const quoteIdx = rest.indexOf('"');
    if (quoteIdx > 0) {
      const oldFileName = rest.substring(0, quoteIdx - 1);
      const newPath = parseQuotedFileName(rest.substring(quoteIdx));
      if (newPath === null) {
        return null;
      }
      return {
        oldFileName,
        newFileName: newPath.fileName
      };
    }
    if (rest.startsWith("a/")) {
      const splits = [];
      let idx = 0;
      while (true) {
        idx = rest.indexOf(" b/", idx + 1);
        if (idx === -1) {
          break;
        }
        splits.push(idx);
      }
      if (splits.length > 0) {
        const mid = splits[Math.floor(splits.length / 2)];
        return {
          oldFileName: rest.substring(0, mid),
          newFileName: rest.substring(mid + 1)
        };
      }
    }
    return null;
  }
  function unquoteIfQuoted(s) {
    if (s.startsWith('"')) {
      const parsed = parseQuotedFileName(s);
      if (parsed) {
        return parsed.fileName;
      }
    }
    return s;
  }
  function parseQuotedFileName(s) {
    if (!s.startsWith('"')) {
      return null;
    }
    let result = "";
    let j = 1;
    while (j < s.length) {
      if (s[j] === '"') {
        return { fileName: result, rawLength: j + 1 };
      }
      if (s[j] === "\\" && j + 1 < s.length) {
        j++;
        switch (s[j]) {
          case "a":
            result += "\x07";
            break;
          case "b":
            result += "\b";
            break;
          case "f":
            result += "\f";
            break;
          case "n":
            result += "\n";
            break;
          case "r":
            result += "\r";
            break;
          case "t":
            result += "	";
            break;
          case "v":
            result += "\v";
            break;
          case "\\":
            result += "\\";
            break;
          case '"':
            result += '"';
            break;
          case "0":
          case "1":
          case "2":
          case "3":
          case "4":
          case "5":
          case "6":
          case "7": {
            if (j + 2 >= s.length || s[j + 1] < "0" || s[j + 1] > "7" || s[j + 2] < "0" || s[j + 2] > "7") {
              return null;
            }
            const bytes = [parseInt(s.substring(j, j + 3), 8)];
            j += 3;
            while (s[j] === "\\" && s[j + 1] >= "0" && s[j + 1] <= "7") {
              if (j + 3 >= s.length || s[j + 2] < "0" || s[j + 2] > "7" || s[j + 3] < "0" || s[j + 3] > "7") {
                return null;
              }
              bytes.push(parseInt(s.substring(j + 1, j + 4), 8));
              j += 4;
            }
            result += new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(bytes));
            continue;
          }
          // Note that in C, there are also three kinds of hex escape sequences:
          // - \xhh
          // - \uhhhh
          // - \Uhhhhhhhh
          // We do not bother to parse them here because, so far as we know,
          // they are never emitted by any tools that generate unified diff
          // format diffs, and so for now jsdiff does not consider them legal.
          default:
            return null;
        }
      } else {
        result += s[j];
      }
      j++;
    }
    return null;
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
      let fileName = data[0];
      if (fileName.startsWith('"')) {
        fileName = unquoteIfQuoted(fileName);
      } else {
        fileName = fileName.replace(/\\\\/g, "\\");
      }
      if (prefix === "---") {
        index.oldFileName = fileName;
        index.oldHeader = header;
      } else {
        index.newFileName = fileName;
        index.newHeader = header;
      }
      i++;
    }
  }
  function parseHunk() {
    var _a;
    const chunkHeaderIndex = i, chunkHeaderLine = diffstr[i++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
    const hunk = {
      oldStart: +chunkHeader[1],
      oldLines: typeof chunkHeader[2] === "undefined" ? 1 : +chunkHeader[2],
      newStart: +chunkHeader[3],
      newLines: typeof chunkHeader[4] === "undefined" ? 1 : +chunkHeader[4],
      lines: []
    };
    if (hunk.oldLines === 0) {
      hunk.oldStart += 1;
    }
    if (hunk.newLines === 0) {
      hunk.newStart += 1;
    }
    let addCount = 0, removeCount = 0;
    for (; i < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a = diffstr[i]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"))); i++) {
      const isBlankContextLine = diffstr[i] === "" || isWindowsPatch && diffstr[i] === "\r";
      const operation = isBlankContextLine ? " " : diffstr[i][0];
      if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
        hunk.lines.push(diffstr[i]);
        if (operation === "+") {
          addCount++;
        } else if (operation === "-") {
          removeCount++;
        } else if (operation === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i]}`);
      }
    }
    if (!addCount && hunk.newLines === 1) {
      hunk.newLines = 0;
    }
    if (!removeCount && hunk.oldLines === 1) {
      hunk.oldLines = 0;
    }
    if (addCount !== hunk.newLines) {
      throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.newLines} but got ${addCount}`);
    }
    if (removeCount !== hunk.oldLines) {
      throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.oldLines} but got ${removeCount}`);
    }
    if (i < diffstr.length && diffstr[i] && /^[+ -]/.test(diffstr[i]) && !isFileHeader(diffstr[i]) && !isEmailSignatureSeparator(diffstr[i])) {
      throw new Error("Hunk at line " + (chunkHeaderIndex + 1) + " has more lines than expected (expected " + hunk.oldLines + " old lines and " + hunk.newLines + " new lines)");
    }
    return hunk;
  }
  while (i < diffstr.length) {
    parseIndex();
  }
  return list2;
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/util/string.js
function hasOnlyWinLineEndings(string2) {
  return string2.includes("\r\n") && !string2.startsWith("\n") && !string2.match(/[^\r]\n/);
}
function hasOnlyUnixLineEndings(string2) {
  return !string2.includes("\r\n") && string2.includes("\n");
}

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// node_modules/diff/libesm/patch/line-endings.js
function unixToWin(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => unixToWin(p));
  }
  return {
    ...patch,
    hunks: patch.hunks.map((hunk) => ({
      ...hunk,
      lines: hunk.lines.map((line, i) => {
        var _a;
        return line.startsWith("\\") || line.endsWith("\r") || ((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\")) ? line : line + "\r";
      })
    }))
  };
}
function winToUnix(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => winToUnix(p));
  }
  return {
    ...patch,
    hunks: patch.hunks.map((hunk) => ({
      ...hunk,
      lines: hunk.lines.map((line, i) => {
        var _a;
        return line.endsWith("\r") && !((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\")) ? line.substring(0, line.length - 1) : line;
      })
    }))
  };
}
function isUnix(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return !patch.some((index) => index.hunks.some((hunk) => hunk.lines.some((line, i) => {
    var _a;
    return !line.startsWith("\\") && line.endsWith("\r") && !((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"));
  })));
}
function isWin(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return patch.some((index) => index.hunks.some((hunk) => hunk.lines.some(
    // A trailing '\r' before a "\ No newline at end of file" marker is a literal carriage
    // return in the final line's content, not a Windows line ending, so it isn't evidence that
    // the patch uses Windows line endings.
    (line, i) => {
      var _a;
      return line.endsWith("\r") && !((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"));
    }
  ))) && patch.every((index) => index.hunks.every((hunk) => hunk.lines.every((line, i) => {
    var _a;
    return line.startsWith("\\") || line.endsWith("\r") || ((_a = hunk.lines[i + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"));
  })));
}

// node_modules/diff/libesm/util/distance-iterator.js
function* distance_iterator_default(start, minLine, maxLine) {
  if (minLine > maxLine) {
    return;
  }
  if (start < minLine) {
    start = minLine;
  }
  if (start > maxLine) {
    start = maxLine;
  }
  yield start;
  for (let distance = 1; start - distance >= minLine || start + distance <= maxLine; distance++) {
    if (start + distance <= maxLine) {
      yield start + distance;
    }
    if (start - distance >= minLine) {
      yield start - distance;
    }
  }
}

// node_modules/diff/libesm/patch/apply.js
function applyPatch(source2, patch, options = {}) {
  let patches;
  if (typeof patch === "string") {
    patches = parsePatch(patch);
  } else if (Array.isArray(patch)) {
    patches = patch;
  } else {
    patches = [patch];
  }
  if (patches.length > 1) {
    throw new Error("applyPatch only works with a single input.");
  }
  if (patches.length == 0) {
    patches = [{
      oldFileName: void 0,
      newFileName: void 0,
      oldHeader: void 0,
      newHeader: void 0,
      hunks: []
    }];
  }
  return applyStructuredPatch(source2, patches[0], options);
}
function applyStructuredPatch(source2, patch, options = {}) {
  if (options.autoConvertLineEndings || options.autoConvertLineEndings == null) {
    if (hasOnlyWinLineEndings(source2) && isUnix(patch)) {
      patch = unixToWin(patch);
    } else if (hasOnlyUnixLineEndings(source2) && isWin(patch)) {
      patch = winToUnix(patch);
    }
  }
  const lines = source2.split("\n"), hunks = patch.hunks, compareLine = options.compareLine || ((lineNumber, line, operation, patchContent) => line === patchContent), fuzzFactor = options.fuzzFactor || 0;
  let minLine = 0;
  if (fuzzFactor < 0 || !Number.isInteger(fuzzFactor)) {
    throw new Error("fuzzFactor must be a non-negative integer");
  }
  if (!hunks.length) {
    return source2;
  }
  let prevLine = "", newNoNlAtEof = false, oldNoNlAtEof = false;
  for (let i = 0; i < hunks[hunks.length - 1].lines.length; i++) {
    const line = hunks[hunks.length - 1].lines[i];
    if (line[0] == "\\") {
      if (prevLine[0] == "+") {
        newNoNlAtEof = true;
      } else if (prevLine[0] == "-") {
        oldNoNlAtEof = true;
      } else {
        newNoNlAtEof = true;
        oldNoNlAtEof = true;
      }
    }
    prevLine = line;
  }
  const sourceHadNlAtEof = lines[lines.length - 1] == "";
  if (!fuzzFactor) {
    if (oldNoNlAtEof && sourceHadNlAtEof) {
      return false;
    }
    if (!oldNoNlAtEof && newNoNlAtEof && !sourceHadNlAtEof) {
      return false;
    }
  }
  if (sourceHadNlAtEof) {
    lines.pop();
  }
  const addNewlineAtEofAfterFinishingHunks = (
    // Condition 1: Patch tells us to add a NL at EOF
    oldNoNlAtEof && !newNoNlAtEof || // Condition 2: We had a NL at EOF already, and no reason to remove it
    sourceHadNlAtEof && oldNoNlAtEof == newNoNlAtEof
  );
  let failedHunkMatches;
  function applyHunk(hunkLines, toPos, maxErrors, hunkLinesI = 0, lastContextLineMatched = true, patchedLines = [], patchedLinesLength = 0) {
    const stateKey = `${toPos},${hunkLinesI},${lastContextLineMatched}`, failureMaxErrors = failedHunkMatches.get(stateKey);
    if (failureMaxErrors !== void 0 && failureMaxErrors >= maxErrors) {
      return null;
    }
    const result = _applyHunk(hunkLines, toPos, maxErrors, hunkLinesI, lastContextLineMatched, patchedLines, patchedLinesLength);
    if (!result) {
      failedHunkMatches.set(stateKey, maxErrors);
    }
    return result;
  }
  function _applyHunk(hunkLines, toPos, maxErrors, hunkLinesI, lastContextLineMatched, patchedLines, patchedLinesLength) {
    var _a;
    let nConsecutiveOldContextLines = 0;
    let nextContextLineMustMatch = false;
    for (; hunkLinesI < hunkLines.length; hunkLinesI++) {
      const hunkLine = hunkLines[hunkLinesI], isUnprefixedBlankLine = hunkLine === "" || hunkLine === "\r", operation = isUnprefixedBlankLine ? " " : hunkLine[0], content = isUnprefixedBlankLine ? hunkLine : hunkLine.substr(1), sourceLine = lines[toPos];
      if (operation === "-") {
        if (sourceLine !== void 0 && compareLine(toPos + 1, sourceLine, operation, content)) {
          toPos++;
          nConsecutiveOldContextLines = 0;
        } else {
          if (!maxErrors || sourceLine === void 0) {
            return null;
          }
          patchedLines[patchedLinesLength] = sourceLine;
          return applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1);
        }
      }
      if (operation === "+") {
        if (!lastContextLineMatched) {
          return null;
        }
        patchedLines[patchedLinesLength] = content;
        patchedLinesLength++;
        nConsecutiveOldContextLines = 0;
        nextContextLineMustMatch = true;
      }
      if (operation === " ") {
        nConsecutiveOldContextLines++;
        patchedLines[patchedLinesLength] = sourceLine;
        if (sourceLine !== void 0 && compareLine(toPos + 1, sourceLine, operation, content)) {
          if (!fuzzFactor && ((_a = hunkLines[hunkLinesI + 1]) === null || _a === void 0 ? void 0 : _a[0]) === "\\" && toPos !== lines.length - 1) {
            return null;
          }
          patchedLinesLength++;
          lastContextLineMatched = true;
          nextContextLineMustMatch = false;
          toPos++;
        } else {
          if (nextContextLineMustMatch || !maxErrors) {
            return null;
          }
          return sourceLine !== void 0 && (applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength + 1) || applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1)) || applyHunk(hunkLines, toPos, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength);
        }
      }
    }
    patchedLinesLength -= nConsecutiveOldContextLines;
    toPos -= nConsecutiveOldContextLines;
    patchedLines.length = patchedLinesLength;
    return {
      patchedLines,
      oldLineLastI: toPos - 1
    };
  }
  const resultLines = [];
  let prevHunkOffset = 0;
  for (let i = 0; i < hunks.length; i++) {
    const hunk = hunks[i];
    failedHunkMatches = /* @__PURE__ */ new Map();
    let hunkResult;
    const maxLine = lines.length - hunk.oldLines + fuzzFactor;
    let toPos;
    for (let maxErrors = 0; maxErrors <= fuzzFactor; maxErrors++) {
      let fitStart = hunk.oldStart + prevHunkOffset - 1;
      fitStart = Math.min(fitStart, lines.length - hunk.oldLines);
      for (toPos of distance_iterator_default(fitStart, minLine, maxLine)) {
        hunkResult = applyHunk(hunk.lines, toPos, maxErrors);
        if (hunkResult) {
          break;
        }
      }
      if (hunkResult) {
        break;
      }
    }
    if (!hunkResult) {
      return false;
    }
    for (let i2 = minLine; i2 < toPos; i2++) {
      resultLines.push(lines[i2]);
    }
    for (let i2 = 0; i2 < hunkResult.patchedLines.length; i2++) {
      const line = hunkResult.patchedLines[i2];
      resultLines.push(line);
    }
    minLine = hunkResult.oldLineLastI + 1;
    prevHunkOffset = toPos + 1 - hunk.oldStart;
  }
  for (let i = minLine; i < lines.length; i++) {
    resultLines.push(lines[i]);
  }
  if (addNewlineAtEofAfterFinishingHunks) {
    resultLines.push("");
  }
  return resultLines.join("\n");
}

// node_modules/diff/libesm/patch/create.js
function needsQuoting(s) {
  if (s.startsWith(" ") || s.endsWith(" ")) {
    return true;
  }
  for (let i = 0; i < s.length; i++) {
    if (s[i] < " " || s[i] > "~" || s[i] === '"' || s[i] === "\\") {
      return true;
    }
  }
  return false;
}
function quoteFileNameIfNeeded(s) {
  if (!needsQuoting(s)) {
    return s;
  }
  let result = '"';
  const bytes = new TextEncoder().encode(s);
  let i = 0;
  while (i < bytes.length) {
    const b = bytes[i];
    if (b === 7) {
      result += "\\a";
    } else if (b === 8) {
      result += "\\b";
    } else if (b === 9) {
      result += "\\t";
    } else if (b === 10) {
      result += "\\n";
    } else if (b === 11) {
      result += "\\v";
    } else if (b === 12) {
      result += "\\f";
    } else if (b === 13) {
      result += "\\r";
    } else if (b === 34) {
      result += '\\"';
    } else if (b === 92) {
      result += "\\\\";
    } else if (b >= 32 && b <= 126) {
      result += String.fromCharCode(b);
    } else {
      result += "\\" + b.toString(8).padStart(3, "0");
    }
    i++;
  }
  result += '"';
  return result;
}
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
var FILE_HEADERS_ONLY = {
  includeIndex: false,
  includeUnderline: false,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  var _a, _b, _c, _d, _e, _f;
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (patch.isGit) {
    headerOptions = INCLUDE_HEADERS;
    if (!patch.oldFileName) {
      throw new Error("oldFileName must be specified for Git patches");
    }
    if (!patch.newFileName) {
      throw new Error("newFileName must be specified for Git patches");
    }
    let gitOldName = patch.oldFileName;
    let gitNewName = patch.newFileName;
    if (patch.isCreate && gitOldName === "/dev/null") {
      gitOldName = gitNewName.replace(/^b\//, "a/");
    } else if (patch.isDelete && gitNewName === "/dev/null") {
      gitNewName = gitOldName.replace(/^a\//, "b/");
    }
    ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
    if (patch.isDelete) {
      ret.push("deleted file mode " + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : "100644"));
    }
    if (patch.isCreate) {
      ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
    }
    if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
      ret.push("old mode " + patch.oldMode);
      ret.push("new mode " + patch.newMode);
    }
    if (patch.isRename) {
      ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
      ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
    }
    if (patch.isCopy) {
      ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
      ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
    }
    if (patch.isBinary) {
      const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
      const newName = patch.isDelete ? "/dev/null" : patch.newFileName;
      ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName) + " differ");
    }
  } else {
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) {
      ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
    }
    if (headerOptions.includeUnderline) {
      ret.push("===================================================================");
    }
  }
  const hasHunks = patch.hunks.length > 0;
  if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
    ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
    ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
    const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
    ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
    for (const line of hunk.lines) {
      ret.push(line);
    }
  }
  return ret.join("\n") + "\n";
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  if (typeof options === "function") {
    options = { callback: options };
  }
  if (!(options === null || options === void 0 ? void 0 : options.callback)) {
    const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
    if (!patchObj) {
      return;
    }
    return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
  } else {
    const { callback } = options;
    structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
      ...options,
      callback: (patchObj) => {
        if (!patchObj) {
          callback(void 0);
        } else {
          callback(formatPatch(patchObj, options.headerOptions));
        }
      }
    });
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/report/markdown.ts
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
function escapeMarkup(text) {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
function ticksAround(text, least) {
  let longest = least - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}
function withShortTickRuns(text) {
  return text.replace(/`{40}(?=`)/g, "$& ");
}
function code(text, limit = 300) {
  const line = withShortTickRuns(oneLine(text, limit));
  const ticks = ticksAround(line, 1);
  const padding = ticks.length > 1 ? " " : "";
  return line && `${ticks}${padding}${line}${padding}${ticks}`;
}
function fence(lines, language = "text") {
  const text = withShortTickRuns(printable(lines.join("\n")));
  const ticks = ticksAround(text, 3);
  return `${ticks}${language}
${text}
${ticks}`;
}
var ACTIVE = /[\\`*[\]<>|~$@#]|&\w+;|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|:\/\/|www\.|mailto:|\bGH-\d|:[\w+-]+:/i;
var OPENS_BLOCK = /^(?:[-+=]+|\d+[.)])$/;
function prose(text, limit = 1e3) {
  return oneLine(text, limit).replace(WORD, (word, quoted, index) => {
    if (quoted) return code(quoted, limit);
    if (index === 0 && OPENS_BLOCK.test(word)) return code(word);
    if (!ACTIVE.test(word)) return word;
    const punctuation = /[.,;:]$/.exec(word)?.[0] ?? "";
    return code(word.slice(0, word.length - punctuation.length), limit) + punctuation;
  });
}
function link(label, url) {
  return `[${label}](${url.replace(/[^\w.~:/#%+=@-]/gu, (character) => percentEncoded(character))})`;
}
function percentEncoded(character) {
  return [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, "0").toUpperCase()}`).join("");
}
function table(headings, rows) {
  const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [row(headings), row(headings.map(() => "---")), ...rows.map(row)].join("\n");
}
function list(items, most) {
  const shown = items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
  return shown.map((item) => `- ${item}`).join("\n");
}
function blocks(...parts) {
  return parts.flat().filter(Boolean).join("\n\n");
}
function fold(title, ...content) {
  const body = blocks(...content);
  return body && `<details><summary>${escapeMarkup(oneLine(title, 300))}</summary>

${body}

</details>`;
}

// src/report/summary/room.ts
var AMPLE = {
  otherLogs: 20,
  logLines: 240,
  events: 200,
  states: 12,
  textLines: 400,
  rows: 1e3,
  runs: 100,
  faults: 50,
  items: 100
};
var CUTS = [
  { what: "logs", otherLogs: 5, logLines: 60 },
  { what: "logs", otherLogs: 0, logLines: 20 },
  { what: "events", events: 30 },
  { what: "events", events: 0 },
  { what: "descriptions", states: 2, textLines: 120 },
  { what: "descriptions", states: 0, textLines: 30 },
  { what: "the evidence of later runs", runs: 10 },
  { what: "long tables and lists", rows: 100, items: 20 },
  { what: "the details of later faults", runs: 2, faults: 10 },
  { what: "the details of later faults", runs: 0, faults: 1, rows: 20, items: 5 }
];
function* rooms() {
  let room = AMPLE;
  const cut = /* @__PURE__ */ new Set();
  yield { room, cut: [] };
  for (const { what, ...less } of CUTS) {
    room = { ...room, ...less };
    yield { room, cut: [...cut.add(what)] };
  }
}
var COMMENT_ROOMS = [
  { ...AMPLE, faults: 3, rows: 30, items: 10 },
  { ...AMPLE, faults: 1, rows: 10, items: 3, textLines: 20 },
  { ...AMPLE, faults: 0, rows: 0, items: 1 }
];

// src/report/evidence/blind-spots.ts
function blindSpotsOf({ gaps, unreadable, run, now }) {
  const refusals = Map.groupBy(
    unreadable,
    ({ namespace }) => namespace ? `in namespace ${namespace}` : "cluster-wide"
  );
  return [
    ...gaps.map(
      ({ from, to, reason }) => `The API server was unreachable for ${durationOf((to ?? now) - from)}, from ${durationOf(from - run.startedAt)} into the run${to === void 0 ? " to its end" : ""}: ${reason}`
    ),
    ...[...refusals].map(
      ([where, scopes]) => `Could not read ${listOf([...new Set(scopes.map(({ kind }) => kind))], 20)} ${where}: ${scopes[0]?.reason}`
    )
  ];
}

// src/report/notes.ts
function notesOf({ report, outcomes }) {
  const remarks = outcomes.flatMap(
    ({ report: run, snapshot }) => [.../* @__PURE__ */ new Set([...snapshot ? [...blindSpotsOf(snapshot), ...snapshot.notes] : [], ...run.notes])].map((note) => ({
      note,
      run
    }))
  );
  const ofRuns = [...Map.groupBy(remarks, ({ note }) => note)].map(
    ([note, its]) => its.length === outcomes.length ? note : `${runNames(its.map(({ run }) => run))}: ${note}`
  );
  return [.../* @__PURE__ */ new Set([...ofRuns, ...report.notes])];
}

// src/model/snapshot.ts
function snapshotsIn(snapshot) {
  return [snapshot, ...(snapshot.exercises ?? []).flatMap((it) => it.snapshot ?? [])];
}
function lastSnapshotIn(snapshot) {
  return snapshotsIn(snapshot).at(-1) ?? snapshot;
}
var UNKNOWN_EXIT = -1;

// src/report/summary/changes.ts
var SIGNS = { added: "+", removed: "-", changed: "!" };
function fieldLines({ field, type, lines }) {
  const name = `    ${oneLine(field, 200)}`;
  if (!lines) return [`${name}: ${type}`];
  return [`${name}:`, ...lines.removed.map((it) => `-     ${it}`), ...lines.added.map((it) => `+     ${it}`)];
}
function objectLines({ object: object2, type, hook, rolls, fields, omitted }) {
  return [
    `${SIGNS[type]} ${oneLine(labelOf(object2), 300)}${hook ? " (hook)" : rolls ? " (new pod template)" : ""}`,
    ...fields.flatMap(fieldLines),
    ...omitted ? [`    and ${plural(omitted, "more field")}`] : []
  ];
}
function changesFold({ upgrade, phase, run }, { items }) {
  if (!upgrade || run.operation === "restart") return void 0;
  const { from, changes, common } = upgrade;
  if (changes.length === 0) return !run.exercise && `No object differs from revision ${from}.`;
  const groups = ["removed", "added", "changed"].map((type) => changes.filter((it) => it.type === type));
  const tally = groups.flatMap(([first, ...rest]) => first ? `${rest.length + 1} ${first.type}` : []);
  const [removed = [], added = [], changed = []] = groups;
  const lines = [
    ...[...removed, ...added].flatMap(objectLines),
    ...common.flatMap((it) => [`! ${oneLine(listOf(it.objects, 3))}`, ...fieldLines(it)]),
    ...changed.filter(({ fields, rolls }) => fields.length > 0 || rolls).flatMap(objectLines)
  ];
  const more = lines.length - items;
  return fold(
    `What ${phase === "preflight" ? "would change" : "changed"} from revision ${from}${run.exercise ? `, in ${run.exercise}` : ""}: ${tally.join(", ")}`,
    fence([...lines.slice(0, items), ...more > 0 ? [`  and ${plural(more, "more line")}`] : []], "diff")
  );
}
function changesFolds({ snapshot }, room) {
  return (snapshot && room.runs > 0 ? snapshotsIn(snapshot) : []).map((it) => changesFold(it, room)).filter(Boolean);
}

// src/report/evidence/focus.ts
function focusOf({ findings }, snapshot) {
  const ranks = new Map(
    [...findings.filter((it) => !it.revealedBy).entries()].reverse().map(([rank, { resource }]) => [resource, rank])
  );
  const cited = new Map(
    [...findings.entries()].reverse().flatMap(
      ([rank, { logs = [] }]) => logs.map(({ pod, container, attempt }) => [`${pod}/${container}/${attempt}`, rank])
    )
  );
  return {
    snapshot,
    citedAt: ({ pod, container, attempt }) => cited.get(`${pod.name}/${container}/${attempt}`) ?? Number.POSITIVE_INFINITY,
    byUid: new Map(snapshot.objects.map((observed) => [observed.object.metadata.uid, observed])),
    rankOf: (observed) => (observed && ranks.get(labelOf(observed.root))) ?? Number.POSITIVE_INFINITY
  };
}
function isUnhealthy({ object: object2, current }) {
  return current && isUnready(readinessOf(object2));
}
function ascending(a, b) {
  return a === b ? 0 : a - b;
}

// src/report/evidence/events.ts
var ROUTINE = /* @__PURE__ */ new Set(["Scheduled", "Pulled", "Created", "SuccessfulCreate", "ScalingReplicaSet"]);
function eventsOf({ snapshot, byUid, rankOf }, most) {
  const rank = ({ object: object2 }) => rankOf(byUid.get(object2.uid));
  const matters = (event) => {
    const observed = byUid.get(event.object.uid);
    if (event.type === "Warning") return true;
    return !ROUTINE.has(event.reason) && (Number.isFinite(rank(event)) || observed !== void 0 && isUnhealthy(observed));
  };
  const alike = Map.groupBy(snapshot.events.filter(matters), ({ object: object2, container, reason, message }) => {
    const said = message.replaceAll(object2.name, "").replaceAll(object2.uid, "");
    return `${keyOf(byUid.get(object2.uid)?.root ?? object2)} ${object2.kind} ${container} ${reason} ${said}`;
  });
  const groups = [...alike.values()].flatMap(([first, ...others]) => first ? [{ first, others }] : []);
  const isWarning = ({ type }) => Number(type === "Warning");
  const lines = groups.toSorted((a, b) => isWarning(b.first) - isWarning(a.first) || ascending(rank(a.first), rank(b.first))).slice(0, most).sort((a, b) => a.first.firstSeenAt - b.first.firstSeenAt).flatMap(({ first, others }) => {
    const count = others.reduce((sum, event) => sum + event.count, first.count);
    const replicas = new Set([first, ...others].map(({ object: object2 }) => object2.uid)).size - 1;
    const time = durationOf(first.firstSeenAt - snapshot.run.startedAt).padStart(6);
    const subject = `${labelOf(first.object)}${replicas > 0 ? ` and ${plural(replicas, "other")}` : ""}`;
    const heading = `${first.type} ${first.reason}${count > 1 ? ` \xD7${count}` : ""} on ${subject}`;
    return [`${time}  ${oneLine(heading, 400)}`, `${" ".repeat(time.length + 4)}${oneLine(first.message, 2e3)}`];
  });
  return { lines, total: groups.length };
}

// src/report/evidence/helm-words.ts
var DOINGS = {
  prepare: "Loading the chart",
  render: "Rendering",
  install: "Installing",
  test: "Testing",
  rollback: "Rolling back"
};
var OPERATIONS = { rollback: DOINGS.rollback, uninstall: "Uninstalling" };
function endOf({ code: code2, interrupted, superseded, networkFailure }) {
  if (interrupted) return "stopped by helm-verify";
  const ending = code2 === null ? "killed by a signal" : `exit code ${code2}`;
  return `${ending}${networkFailure ? ", because of the network" : ""}${superseded ? ", made up for later" : ""}`;
}
function helmWordsOf(snapshot) {
  const { helm, record, run } = snapshot;
  const recorded = helm.length === 0 && helmFailure(snapshot);
  if (recorded) return [{ caption: `The record of revision ${record?.revision}`, text: recorded.stderr, failed: true }];
  return helm.map((outcome) => ({
    caption: `${outcome.command === "install" && OPERATIONS[run.operation] || DOINGS[outcome.command]}: ${endOf(outcome)} after ${durationOf(outcome.endedAt - outcome.startedAt)}`,
    text: [outcome.command === "render" ? "" : outcome.stdout.trim(), outcome.stderr.trim()].filter(Boolean).join("\n"),
    failed: outcome.code !== 0 && !outcome.interrupted && !outcome.superseded
  })).filter(({ text, failed: failed2 }) => text || failed2);
}

// src/diagnose/parsers/logs/level.ts
var NAMES = {
  fatal: "fatal|fata|ftl|panic|dpanic|emerg|emergency|alert|crit|critical",
  error: "error|erro|eror|err|severe|fail",
  warning: "warning|warn|wrn",
  info: "information|info|inf|notice|note|log|system|debug|debu|dbug|dbg|trace|verbose"
};
var LEVEL_WORDS = Object.values(NAMES).join("|");
var SHORT = { fatal: "f|c|60", error: "e|50", warning: "w|40", info: "i|n|d|10|20|30" };
var LEVELS = new Map(
  ["fatal", "error", "warning", "info"].flatMap(
    (level) => `${NAMES[level]}|${SHORT[level]}`.split("|").map((name) => [name, level])
  )
);
function levelNamed(name) {
  return LEVELS.get(name?.toLowerCase() ?? "");
}

// src/diagnose/parsers/logs/wording.ts
var anyOf = (words) => new RegExp(String.raw`(?<![\w-])(?:${words})(?![\w-])`, "i");
var BAD_FLAG = /\b(?:unknown|unrecognized|unrecognised|invalid|illegal|unexpected|no such|bad) (?:shorthand |long |short )?(?:flag|option|argument|command)s?\b|flag provided but not defined|flag needs an argument|requires an argument/i;
var FAILURE = anyOf(
  `errors?|fail(?:s|ed|ure)?|fatal|exception|cannot|can ?not|can't|could ?n[o']t|unable|abort(?:ed|ing)|crashed|panicked|problem|not ok`
);
var REASON = anyOf(
  [
    "un(?:known|recogni[sz]ed|expected|supported|defined|declared|bound|authori[sz]ed|reachable|resolv\\w+|terminated|closed|matched|parsable|marshal)",
    "invalid|illegal|incorrect|incompatible|insufficient|malformed|bad|wrong|missing|required|requires|mandatory|duplicated?|conflicts?",
    "denied|refused|rejected|forbidden|expired|mismatch|corrupt(?:ed)?|read-only|timed out|exceeded|exceeds|expected|expects|expecting|must|should be",
    "(?:not|cannot|\\w+n't|never) (?:an? |be |been )?(?:found|set|exist|permitted|allowed|supported|valid|defined|recogni[sz]ed|registered|specified|provided|known|match|directory|number|writable|readable|empty|converted|contain)",
    "(?:does|is)n't|does not|(?:is |(?<=: ))not an?|(?:cannot|can't|could ?n[o']t|unable to|failed to) (?:find|locate|resolve|convert)|(?:there is|has) no",
    "no (?:such|space|route|module)|no \\w+ (?:\\w+ )?(?:found|given|specified|defined|provided)|already (?:in use|exists)|in use",
    "too (?:many|few|long|short|large|small|big|low|high)|out of (?:memory|range)|(?:syntax|parse|format) (?:error|exception)|authentication failed|segmentation fault"
  ].join("|")
);
var ERRNO = /\bE(?:CONN[A-Z]+|ADDR[A-Z]+|NOTFOUND|NOENT|ACCES|PERM|ROFS|TIMEDOUT|AI_AGAIN)\b/;
var EXCEPTION_CLASS = /\b[A-Z][A-Za-z]{1,60}(?:Exception|Error)\b/g;
var spelledOut = (text) => text.replace(EXCEPTION_CLASS, (name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
function givesReason(text) {
  return REASON.test(spelledOut(text)) || ERRNO.test(text) || BAD_FLAG.test(text);
}
function complains(text) {
  return FAILURE.test(spelledOut(text)) || givesReason(text) || /^\/\S+:(?: line )?\d+: /.test(text);
}
var NAMED = /(?<!\w)["'`]([^"'`]{1,200})["'`]|(?<![\w/])(\/[\w.-]+\/[\w./-]*\w)|(?<![\w-])(--[a-z][\w.-]+)|(?::|\bport:? )(\d{2,5})\b|\b([A-Z][A-Z\d]*_[A-Z\d_]+)\b/g;
function namesIn(text) {
  return Array.from(text.matchAll(NAMED), (match) => match.slice(1).find(Boolean) ?? "");
}
var POSITION = /\bline:? *\d|\w\.(?!go:|c:|rs:|java:)[a-z]{2,10}["']?[:(] ?\d{1,4}\b/i;
var TOLERATED = anyOf(
  "continuing|ignor(?:ing|ed)|optional|falling back|skipping|non-?fatal|deprecated|using (?:the )?defaults?"
);
var ADVICE = /^(?:please|try|see|check|make sure|ensure|consider|you (?:can|may|might|should)|if (?:you|this)|to (?:fix|see|disable)|for (?:more|further)|do you|are you|is (?:the|another)|more (?:help|info))\b/i;
var SUCCESS = anyOf(
  "connected|established|ready|started|listening|success(?:ful(?:ly)?)?|succeeded|done|completed?|ok"
);
var LEAVING = /\b(?:shut(?:ting)? ?down|stop(?:ping|ped)|clos(?:ing|ed)|exit(?:ing|ed)|terminat|abort|giving up|destroy|clean(?:ing )?up|(?:good)?bye)/i;
var SUMMARY = /\b(?:contains|has|had|more|\d+|previous|fatal) errors?\b|\babove\b|\baborting\b|\bexiting\b|\bconfig(?:uration)?\b/i;
var VAGUE = /\b(?:(?:invalid|bad) config(?:uration)?|abnormally|fatal|errors?|err|critical|exception|unhandled|uncaught|unexpected(?:ly)?|exit(?:s|ed|ing)?|abort(?:ed|ing)?|fail(?:s|ed|ure)?|giving|up|shut(?:ting)?|down|shutdown|terminat\w+|stopp\w+|quitting|bye|start(?:up|ing)?|run(?:ning)?|boot|initiali[sz]\w+|init|application|app|server|service|process|worker|command|program|job|migrations?|tests?|main|status|code|non-zero|with|due|to|the|an?|in|of|during|while|has|was|will|see|above|logs?|for|details|previous|unrecoverable|occurred|now|cannot|can't|unable|could|not|continue|reason|description|\d+)\b|[^\p{L}\p{N}]+/giu;
var DUMP = /^(?:\w+: )?[[{]+\w+,\S*$/;
function isVague(text) {
  return DUMP.test(text) || text.replace(VAGUE, "") === "";
}

// src/diagnose/parsers/logs/header.ts
var MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
var DATE = String.raw`\d{2,4}[-/.]\d\d[-/.]\d{2,4}|\d{6,8}|\d\d?[-/ ]${MONTH}(?:[-/ ]\d{4})?|(?:[A-Z][a-z]{2},? )?${MONTH} +\d\d?(?:,? \d{4})?`;
var CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?: [AP]M)?(?:Z| ?[+-]\d\d:?\d\d)?(?: (?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?(?: 20\d\d\b)?`;
var TIME = String.raw`(?:(?:${DATE})(?:[T_:]| +| - ))?${CLOCK}|\b1\d{9}(?:\d{3})?(?:\.\d+)?\b|\b1\.\d+e\+09`;
var HAS_TIME = new RegExp(TIME);
var CAPITALS = LEVEL_WORDS.toUpperCase();
var LEVEL_INSIDE = new RegExp(String.raw`^.(?:\w*:)?\s*(${LEVEL_WORDS})\s*.$`, "i");
var LEVEL_BESIDE_TIME = new RegExp(String.raw`\b(${CAPITALS}|[DIWEC](?= \d))\b`);
var piece = (source2, flags = "") => new RegExp(String.raw`\s*(?:${source2})`, `y${flags}`);
var STAMP = piece(String.raw`(?:[IWEF]\d{4,8} |[DIWEF], )?(?:${TIME})[:,]?(?=\s|\||$)`);
var BRACKETS = piece(String.raw`(?:[DIWEF], )?(\[[^[\]]{0,80}\]+|\([^()]{0,40}\)|<[^<>]{0,40}>):?(?=[\s[(<]|$)`);
var MARKED_LEVEL = piece(
  String.raw`(?:PHP )?(${LEVEL_WORDS})(?: error)?(?::[a-z_][\w.]*:(?=[^\s\d])| ?:(?![:\d])|!|(?=\t|  ))`,
  "i"
);
var BARE_LEVEL = piece(
  String.raw`(${CAPITALS})(?:\[\d+\]|(?=[\s|]|$))|([DINWEC])(?: \||!)(?= )|(?:level|lvl)=(\w+)(?= (?![\w.]+=))`
);
var FILLER = piece(
  String.raw`(?:(?!(?<=\s{3})[-*] )[-|:*#>=]{1,3}|\d+#\d+:|\d+:[A-Z]|\*\d+|[pt]id[=:]\S+|\d+(?= +(?:---|[[(]|\S+:\d+\]))|[\w./@-]+\.(?:go|c|cc|cpp|rs|java|py):\d+[\]:]?)(?=\s|$)|\|`
);
var LOGGER = piece(
  String.raw`(?![\w.$]*(?:Exception|Error)\b)(?:(?:[a-z]\w*\.)+[A-Z][\w$.]*(?::\d+)?:?(?= )|[\w.$]+(?::[\w<>]+:\d+)?(?= +[-:] )|[a-z]\w*(?:::[a-z]\w*)+:|(?<=\t|^)[\w./-]+(?=\t))`
);
var NAME = piece(String.raw`(?!\S*\.(?:conf|cnf|cfg|ini|ya?ml|json|toml|xml|sql)\b)[\w./@-]+(?:\[[\d:]+\])?:?(?=\s)`);
var SUBJECT = /^(?!.*\.(?:c|cc|cpp|h|go|rs|py|java):\d)(?:.*\/\S*\.\w|.line \d|.[a-z][\w.-]*:\d{2,5}.$)/;
var PREDICATE = /\s*(?:is|was|has|must|should|does|not)\b|\s*$/y;
var AFTER_PLACE = new RegExp(String.raw`^(\S+:\d+:) (${LEVEL_WORDS}): +`, "i");
var BEFORE_LEVEL = new RegExp(String.raw`^[^"'/]{1,50}?\s(?=(?:${CAPITALS}|DETAIL|HINT|CONTEXT|STATEMENT): )`);
var MOST_PIECES = 12;
function withoutHeader(line) {
  let at = 0;
  let end = 0;
  let level;
  let timed = false;
  let names = 0;
  const take = (pattern) => {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (match) at = pattern.lastIndex;
    return match;
  };
  for (let count = 0; count < MOST_PIECES; count++) {
    const from = at;
    const afterWord = names > 0 && /\w/.test(line[at - 1] ?? "");
    let stated;
    let isTime = false;
    const stamp = timed ? null : take(STAMP);
    const brackets = stamp ? void 0 : take(BRACKETS)?.[1];
    if (stamp) {
      isTime = true;
      stated = levelNamed(/^([A-Z])[\d,]/.exec(stamp[0])?.[1]);
    } else if (brackets) {
      isTime = !timed && HAS_TIME.test(brackets);
      stated = levelNamed((isTime ? LEVEL_BESIDE_TIME : LEVEL_INSIDE).exec(brackets)?.[1]);
      PREDICATE.lastIndex = at;
      if (!isTime && !stated && (SUBJECT.test(brackets) || /[a-z]/.test(brackets) && PREDICATE.test(line))) break;
    } else {
      const word2 = (afterWord ? null : take(MARKED_LEVEL)) ?? (afterWord && !timed ? null : take(BARE_LEVEL));
      stated = levelNamed(word2?.slice(1).find(Boolean));
      if (!word2 && !(count > 0 && take(FILLER)) && !(end > 0 && take(LOGGER)) && !take(/\d+:[A-Z](?= )/y)) {
        if (level || ++names > 2 || !take(NAME)) break;
      }
    }
    if (at === from) break;
    if (isTime && names > 1) break;
    timed ||= isTime;
    level ??= stated;
    if (isTime || stated) names = 0;
    if ((timed || level) && names === 0) end = at;
  }
  const message = end === 0 ? line : line.slice(end).replace(/^[ \t]/, "");
  const unknown = timed && !level ? BEFORE_LEVEL.exec(message)?.[0] : void 0;
  if (unknown && !complains(unknown)) return { ...withoutHeader(message.slice(unknown.length)), timed };
  const [prefix, place, word] = (level ? null : AFTER_PLACE.exec(message)) ?? [];
  if (prefix) return { message: `${place} ${message.slice(prefix.length)}`, level: levelNamed(word), timed };
  return { message, level, timed };
}

// src/diagnose/parsers/logs/signature.ts
var GENERATED = "[bcdfghjklmnpqrstvwxz2456789]";
var PASSING = new RegExp(
  [
    TIME,
    String.raw`\b\d{4}-\d\d-\d\d\b`,
    String.raw`\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b`,
    String.raw`(?:-${GENERATED}{6,10})?-(?!https|httpd)${GENERATED}{5}(?![\w-])`,
    String.raw`\b0x[0-9a-f]+\b|\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,}\b`,
    String.raw`\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:[A-Z][a-z]{2} +\d\d?|\d\d? [A-Z][a-z]{2})\b`,
    // The port of a server stays, and one that the kernel chose goes with its address.
    String.raw`(?:\b(?!127\.0\.0\.1\b|0\.0\.0\.0\b)\d{1,3}(?:\.\d{1,3}){3}\b|\[(?!::1?\])[0-9a-f]*:[0-9a-f:]+\])`,
    String.raw`(?<=(?:\.\d{1,3}|\]):)(?:3[2-9]|[4-6]\d)\d{3}\b`,
    String.raw`(?<=/tmp/[\w.-]{0,40})(?<=tmp|[-.])\w{6,}`,
    String.raw`\.\d{6,}\b|\[\d+\]|\d+#\d+|<\d+\.\d+\.\d+>`
  ].join("|"),
  "g"
);
var TRACED = /\b((?:req(?:uest)?|trace|span|session|correlation|transaction|txn)(?:=|[_ -]?id"?[=:] ?)"?)[\w-]{6,}/gi;
var COUNTED = /\b((?:[pt]?id|\w{1,20}[_-]id|process|worker|child|thread|goroutine|node|index|offset|attempt|retry|try)[ =:#(-]{1,3})[a-z]{0,8}\d\w*|\b\d+(?= (?:attempts|retries|tries|times)\b)/gi;
var MEASURED = /(?<![\w.'"`]|(?<!took|time|duration|elapsed|latency)=)(?:(?:\d+(?:\.\d+)?(?:[nµum]?s|m|h))+\b|\d+(?:\.\d+)? ?(?:ms|(?:milli)?sec(?:ond)?s?)\b|(?<![Vv]ersion:? )\d+\.\d+\b(?!\.\d)|(?<!:|[Pp]ort:? |line |, |(?:[Ee]rr(?:or|no)|ERROR|[Cc]ode|SQLSTATE)[ :#(]{1,2}|\b[A-Z]{3}-)\d{4,}\b)/g;
function isRandom(token) {
  const count = (pattern) => token.match(pattern)?.length ?? 0;
  if (count(/[a-z]/) && count(/[A-Z]/) && count(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) * 2.3 > token.length) return true;
  return token.length >= 20 && count(/\d/) > 0 && (count(/\d+/g) > 2 || count(/[aeiou]/gi) * 3 < token.length);
}
function signatureOf(text) {
  return text.replace(PASSING, "#").replace(TRACED, "$1#").replace(/\b[A-Za-z\d]{8,}\b/g, (token) => isRandom(token) ? "#" : token).replace(COUNTED, "$1#").replace(MEASURED, "#");
}

// src/report/evidence/logs.ts
var MOST_OF_ONE_CONTAINER = 2;
function hasFailed(run, { byUid }) {
  if (run.exit) return run.exit.code !== 0;
  const pod = byUid.get(run.pod.uid)?.object;
  if (!pod || !isKind(pod, "Pod")) return !run.wasReady;
  return !statusesOf(pod).find(({ name }) => name === run.container)?.ready;
}
function captionOf({ pod, container, init, attempt, exit, log }, alike, first) {
  const reason = exit?.reason && !["Error", "Completed"].includes(exit.reason) ? ` (${exit.reason})` : "";
  return [
    `${labelOf(pod)}, ${init ? "init container" : "container"} ${container}${attempt > 0 ? `, attempt ${attempt + 1}` : ""}: `,
    exit ? `exit code ${exit.code}${reason}` : "still running",
    first ? "; the first crash, which differs from later ones" : "",
    alike > 0 ? `; the same in ${plural(alike, "other start")}` : "",
    log.lines.length > 0 ? "" : log.state === "read" ? "; it wrote nothing" : "; its log could not be read"
  ].join("");
}
function withoutRepeats(lines) {
  let first = 0;
  return lines.flatMap((line, index) => {
    if (line === lines[index + 1]) return [];
    const repeats = index - first;
    first = index + 1;
    return repeats > 1 ? [line, `\u2026 the same ${repeats} more times \u2026`] : Array(repeats + 1).fill(line);
  });
}
function linesOf({ log: { lines, omitted }, exit }) {
  if (lines.length === 0 && exit?.message) return [exit.message];
  return withoutRepeats(omitted > 0 ? lines.toSpliced(HEAD_LINES, 0, `\u2026 ${plural(omitted, "line")} not kept \u2026`) : lines);
}
function gistOf2({ pod, exit, log }) {
  const lines = log.lines.map((line) => signatureOf(line.replaceAll(pod.name, "")));
  return `${exit?.code} ${[...new Set(lines)].join("\n")}`;
}
function logsOf(focus) {
  const { snapshot, byUid, rankOf, citedAt } = focus;
  const ranked = snapshot.containerRuns.map((run) => {
    const [own, cited] = [rankOf(byUid.get(run.pod.uid)), citedAt(run)];
    return { run, failing: hasFailed(run, focus), rank: Math.min(own, cited), own, cited };
  }).filter(({ run, failing }) => run.log.lines.length > 0 || failing && run.exit && run.exit.code !== UNKNOWN_EXIT).sort(
    (a, b) => ascending(a.rank, b.rank) || Number(b.failing && b.own === b.rank) - Number(a.failing && a.own === a.rank) || ascending(a.cited, b.cited) || Number(b.run.exit !== void 0) - Number(a.run.exit !== void 0) || Number(b.run.log.lines.length > 0) - Number(a.run.log.lines.length > 0) || b.run.firstSeenAt - a.run.firstSeenAt || b.run.attempt - a.run.attempt
  );
  const byContainer = Map.groupBy(
    ranked,
    ({ run }) => `${keyOf(byUid.get(run.pod.uid)?.root ?? run.pod)} ${run.container}`
  );
  return [...byContainer.values()].flatMap((starts) => {
    const distinct = [...Map.groupBy(starts, ({ run }) => gistOf2(run)).values()];
    const crashes = starts.filter(({ run, failing }) => failing && run.exit && run.log.lines.length > 0);
    const [earliest] = crashes.toSorted(
      (a, b) => a.run.firstSeenAt - b.run.firstSeenAt || a.run.attempt - b.run.attempt
    );
    return distinct.flatMap((alike, index) => {
      const isFirst = earliest !== void 0 && alike.includes(earliest) && crashes.some((it) => !alike.includes(it));
      const shown = isFirst ? earliest : alike[0];
      const isCited = alike.some(({ cited }) => Number.isFinite(cited));
      if (!shown || !(index < MOST_OF_ONE_CONTAINER || isFirst || isCited)) return [];
      const { run, failing, rank } = shown;
      const telling = rank === 0 && (isFirst || alike.some(({ cited }) => cited === 0));
      const caption = captionOf(run, alike.length - 1, isFirst);
      return [{ caption, lines: linesOf(run), failing, ofCause: rank === 0, telling }];
    });
  });
}

// src/report/evidence/states.ts
var import_yaml = __toESM(require_dist(), 1);
function asYaml(object2, when) {
  const { managedFields, resourceVersion, ...metadata } = object2.metadata;
  return {
    caption: `${labelOf(refOf(object2))}, ${when}`,
    language: "yaml",
    text: () => (0, import_yaml.stringify)({ ...object2, metadata }, { lineWidth: 0, aliasDuplicateObjects: false })
  };
}
function statesOf({ snapshot, rankOf }) {
  const described = new Set(snapshot.descriptions.map(({ object: object2 }) => keyOf(object2)));
  const failing = snapshot.objects.filter((observed) => isUnhealthy(observed) && observed.object.kind !== "ReplicaSet").sort((a, b) => ascending(rankOf(a), rankOf(b)) || b.changedAt - a.changedAt);
  const undescribed = [...Map.groupBy(failing, ({ root, object: object2 }) => `${keyOf(root)} ${object2.kind}`).values()].filter((alike) => !alike.some(({ object: object2 }) => described.has(keyOf(refOf(object2))))).flatMap((alike) => alike.slice(0, 1));
  const seen = new Set(snapshot.objects.map(({ root }) => keyOf(root)));
  const neverMade = snapshot.rendered.filter(
    ({ object: object2 }) => Number.isFinite(rankOf({ root: refOf(object2) })) && !seen.has(keyOf(refOf(object2)))
  );
  return [
    ...snapshot.descriptions.map(({ object: object2, text }) => ({
      caption: kubectlCommand(snapshot.run, ["describe", ...objectArgs(object2)]),
      language: "text",
      text: () => text
    })),
    ...undescribed.map(
      ({ object: object2, deletedAt }) => asYaml(object2, `as last recorded${deletedAt === void 0 ? "" : " before it was deleted"}`)
    ),
    ...neverMade.map(({ object: object2 }) => asYaml(object2, "as rendered"))
  ];
}

// src/report/evidence/tree.ts
var MOST_CHILDREN = 5;
var DEEPEST = 5;
var MARKS = { ready: "\u2713", progressing: "\u2026", failed: "\u2717", unknown: "?" };
function statusOf(observed, focus) {
  const { object: object2, current, deletedAt } = observed;
  const { state, reason, message } = readinessOf(object2, focus.snapshot.run.judging.expressions);
  const containers = isKind(object2, "Pod") ? statusesOf(object2) : [];
  const restarts = containers.reduce((sum, { restartCount }) => sum + restartCount, 0);
  const remarks = [
    reason === "Exists" ? "" : message,
    restarts > 0 && plural(restarts, "restart"),
    !current && "not current",
    deletedAt !== void 0 && "deleted"
  ];
  const blamed = state === "progressing" && Number.isFinite(focus.rankOf(observed));
  return { mark: current ? MARKS[blamed ? "failed" : state] : "\xB7", status: remarks.filter(Boolean).join(", ") };
}
function treeOf(focus, most) {
  const { snapshot, byUid, rankOf } = focus;
  const hookEvents = new Map(snapshot.hooks.map(({ object: object2, event }) => [keyOf(object2), event]));
  const ownerOf = ({ object: object2 }) => object2.metadata.ownerReferences?.map(({ uid }) => byUid.get(uid)).find((owner) => owner && owner.object !== object2);
  const order = (a, b) => ascending(rankOf(a), rankOf(b)) || Number(isUnhealthy(b)) - Number(isUnhealthy(a)) || Number(b.current) - Number(a.current);
  const children = Map.groupBy(snapshot.objects.toSorted(order), ownerOf);
  function rowsOf(observed, branch, trunk, depth) {
    const ref = refOf(observed.object);
    const { mark, status } = statusOf(observed, focus);
    const elsewhere = ref.namespace && ref.namespace !== snapshot.run.namespace && `in ${ref.namespace}`;
    const aside = [hookEvents.get(keyOf(ref)), elsewhere].filter(Boolean).join(", ");
    const all2 = depth < DEEPEST ? children.get(observed) ?? [] : [];
    const rest = all2.slice(MOST_CHILDREN);
    const rows2 = all2.slice(0, MOST_CHILDREN).flatMap((child, index) => {
      const last = index === all2.length - 1;
      return rowsOf(child, trunk + (last ? "\u2514\u2500 " : "\u251C\u2500 "), trunk + (last ? "   " : "\u2502  "), depth + 1);
    });
    if (rest.length > 0)
      rows2.push([`${trunk}\u2514\u2500 ${rest.length} more`, `${rest.filter(isUnhealthy).length} of them not ready`]);
    return [[`${branch}${mark} ${oneLine(`${labelOf(ref)}${aside && ` (${aside})`}`, 300)}`, status], ...rows2];
  }
  const seen = new Set(snapshot.objects.map(({ object: object2 }) => keyOf(refOf(object2))));
  const unseen = ({ object: object2, role }) => {
    const ref = refOf(object2);
    if (role !== "manifest" || !object2.kind || seen.has(keyOf(ref))) return [];
    const listed = snapshot.listed.some(({ kind, namespace }) => kind === ref.kind && namespace === ref.namespace);
    const status = isUnreadable(snapshot, ref) ? "may not be read" : listed ? "not created" : "not watched";
    return [[`\xB7 ${oneLine(labelOf(ref), 300)}`, status]];
  };
  const all = [
    ...(children.get(void 0) ?? []).flatMap((top) => rowsOf(top, "", "", 0)),
    ...snapshot.rendered.flatMap(unseen)
  ];
  const rows = all.slice(0, most);
  const width = Math.min(70, Math.max(...rows.map(([name]) => name.length)));
  const lines = rows.map(([name, status]) => `${name.padEnd(width)}  ${oneLine(status, 300)}`.trimEnd());
  return all.length > most ? [...lines, `\u2026 and ${all.length - most} more`] : lines;
}

// src/report/summary/hooks.ts
var PHASES = {
  succeeded: { mark: "\u2713", words: "succeeded", tag: "" },
  failed: { mark: "\u2717", words: "failed", tag: "crit, " },
  running: { mark: "\u2026", words: "did not finish", tag: "crit, " },
  unknown: { mark: "?", words: "end not seen", tag: "active, " },
  waiting: { mark: "\xB7", words: "not reached", tag: "" }
};
var MOST_BARS = 40;
var LATEST = 24 * 36e5 - 1;
function hookTable(hooks, most) {
  const rows = hooks.slice(0, most).map(({ kind, name, event, weight, phase, attempts, durationMs, exercise }) => [
    code(`${kind}/${name}`),
    prose(exercise ? `${event}, in ${exercise}` : event, 60),
    String(weight),
    `${PHASES[phase].mark} ${PHASES[phase].words}`,
    attempts > 0 ? String(attempts) : "",
    durationMs === void 0 ? "" : durationOf(durationMs)
  ]);
  if (hooks.length > most) rows.push([`and ${hooks.length - most} more`, "", "", "", "", ""]);
  return table(["Hook", "Event", "Weight", "Result", "Attempts", "Took"], rows);
}
function safe(text) {
  return shortened(text.replace(/[^A-Za-z0-9./_-]+/g, "_"), 100);
}
function barsOf({ report, snapshot }) {
  const started = report.hooks.filter(({ startedAt }) => startedAt && !Number.isNaN(Date.parse(startedAt)));
  const lasting = started.filter(({ kind }) => kind === "Job" || kind === "Pod");
  const unwellFirst = (lasting.length > 0 ? lasting : started).toSorted(
    (a, b) => Number(a.phase === "succeeded") - Number(b.phase === "succeeded")
  );
  const hooks = unwellFirst.slice(0, MOST_BARS).map(({ name, event, phase, startedAt = "", durationMs }) => {
    const from = Date.parse(startedAt);
    const to = durationMs === void 0 ? Math.max(from, snapshot ? lastSnapshotIn(snapshot).now : 0) : from + durationMs;
    const label = `${PHASES[phase].mark} ${safe(name)} (${durationOf(to - from)})`;
    return { section: safe(event), label, tag: PHASES[phase].tag, from, to };
  });
  const exercises = (report.exercises ?? []).flatMap(
    ({ name, operation, result, startedAt, durationMs = 0 }) => {
      const from = Date.parse(startedAt ?? "");
      const { mark, tag } = PHASES[result === "passed" ? "succeeded" : "failed"];
      const what = name === "rollback" && operation === "upgrade" ? "upgrade again" : safe(name);
      const label = `${mark} ${what} (${durationOf(durationMs)})`;
      return Number.isNaN(from) ? [] : [{ section: "exercises", label, tag: tag || "done, ", from, to: from + durationMs }];
    }
  );
  if (hooks.length + exercises.length === 0 || !snapshot) return hooks;
  const installs = snapshot.helm.filter(({ command }) => command === "install" || command === "rollback").slice(-5).map(({ command, code: exit, startedAt, endedAt }) => {
    const doing = command === "install" ? safe(snapshot.run.operation) : "rollback";
    const to = command === "install" ? Math.min(endedAt, snapshot.now) : endedAt;
    const label = `${exit === 0 ? "\u2713" : "\u2717"} helm ${doing} (${durationOf(to - startedAt)})`;
    return { section: "Helm", label, tag: "done, ", from: startedAt, to };
  });
  return [...installs, ...exercises, ...hooks.sort((a, b) => a.from - b.from)];
}
function hookTimeline(outcome) {
  const bars = barsOf(outcome);
  if (bars.length === 0) return void 0;
  const origin = Math.min(...bars.map(({ from }) => from));
  const span = Math.max(1e3, ...bars.map(({ to }) => to - origin));
  const clock = (at) => new Date(Math.max(0, Math.min(at - origin, LATEST))).toISOString().slice(11, 23);
  const tick = [1, 2, 5, 10, 15, 30].find((seconds) => span <= seconds * 12e3);
  const lines = [...Map.groupBy(bars, ({ section }) => section)].flatMap(([section, its]) => [
    `  section ${section || "_"}`,
    ...its.map(
      ({ label, tag, from, to }) => `  ${label} :${tag}${clock(from)}, ${clock(Math.max(to, from + span / 200))}`
    )
  ]);
  return fence(
    [
      '%%{init: {"gantt": {"leftPadding": 110, "fontSize": 13, "sectionFontSize": 13}}}%%',
      "gantt",
      "  dateFormat HH:mm:ss.SSS",
      `  axisFormat ${span < 36e5 ? "%M:%S" : "%H:%M"}`,
      ...tick ? [`  tickInterval ${tick}second`] : [],
      "  todayMarker off",
      ...lines
    ],
    "mermaid"
  );
}

// src/report/summary/evidence.ts
function leftOut(count, noun) {
  return count > 0 && `${plural(count, `more ${noun}`)} in the run's ${code("snapshot.json")}.`;
}
function hooksFold(outcome, room) {
  const { hooks } = outcome.report;
  if (outcome.snapshot?.phase === "preflight") return void 0;
  if (hooks.length === 0) return fold("Timeline", hookTimeline(outcome));
  const succeeded = hooks.filter(({ phase }) => phase === "succeeded").length;
  return fold(`Hooks: ${succeeded} of ${hooks.length} succeeded`, hookTimeline(outcome), hookTable(hooks, room.rows));
}
function objectsFold(focus, room) {
  const { objects } = focus.snapshot;
  if (objects.length === 0) return void 0;
  const unhealthy = objects.filter(isUnhealthy).length;
  return fold(
    `Objects: ${unhealthy > 0 ? `${unhealthy} of ${objects.length} not ready` : objects.length}`,
    fence(treeOf(focus, room.rows))
  );
}
function eventsFold(focus, room) {
  const { lines, total } = eventsOf(focus, room.events);
  return fold(`Events: ${total}`, lines.length > 0 && fence(lines), leftOut(total - room.events, "event"));
}
function logsFold(focus, room) {
  const logs = logsOf(focus);
  const shown = logs.slice(0, room.otherLogs + 1).flatMap(({ caption, lines, failing, ofCause }) => [
    prose(caption, 600),
    lines.length > 0 && fence(boundedLines(lines, failing || ofCause ? room.logLines : room.logLines / 4))
  ]);
  return fold(`Logs: ${logs.length}`, shown, leftOut(logs.length - room.otherLogs - 1, "log"));
}
function statesFold(focus, room) {
  const states = statesOf(focus);
  const shown = states.slice(0, room.states).flatMap(({ caption, language, text }) => [
    prose(caption),
    fence(boundedLines(text(), room.textLines, 500), language)
  ]);
  return fold(`Descriptions: ${states.length}`, shown, leftOut(states.length - room.states, "description"));
}
function helmFold(snapshot, room) {
  const said = helmWordsOf(snapshot).slice(-6).flatMap(({ caption, text }) => [caption, text && fence(boundedLines(text, room.textLines))]);
  const { helmVersion, kubernetesVersion } = snapshot.run;
  const versions = `Helm ${helmVersion}${kubernetesVersion ? `, Kubernetes ${kubernetesVersion}` : ""}`;
  return said.length > 0 && fold(`What Helm said (${versions})`, said);
}
function chartNotesFold({ snapshot }, room) {
  const notes = snapshot?.chartNotes;
  return notes && room.runs > 0 && fold("The chart's NOTES", fence(boundedLines(notes, room.textLines, 500)));
}
function evidenceFolds(outcome, room) {
  const { report, snapshot } = outcome;
  if (!snapshot) return [];
  const focusIn = (own, inRollback) => focusOf({ ...report, findings: report.findings.filter((it) => it.inRollback === inRollback) }, own);
  const undone = report.rollback?.state !== "healthy" && snapshot.rollback?.snapshot;
  return [
    hooksFold(outcome, room),
    ...foldsOf(focusIn(lastSnapshotIn(snapshot)), room),
    undone && fold("The rollback", "<blockquote>", foldsOf(focusIn(undone, true), room), "</blockquote>")
  ];
}
function foldsOf(focus, room) {
  return [
    objectsFold(focus, room),
    eventsFold(focus, room),
    logsFold(focus, room),
    statesFold(focus, room),
    helmFold(focus.snapshot, room)
  ];
}

// src/report/layout.ts
var SOME_FOLDER = "REPORT_DIR";
function slugOf({ id, repetition }) {
  const slug = id.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(-80).replace(/^-|-$/g, "");
  return [slug || "run", repetition].filter(Boolean).join("-");
}
var folders = /* @__PURE__ */ new WeakMap();
function foldersOf(runs) {
  const named = [...Map.groupBy(runs, slugOf)].flatMap(
    ([slug, namesakes]) => namesakes.map((run, index) => [run, `runs/${slug}${index ? `_${index + 1}` : ""}`])
  );
  return new Map(named);
}
function runFolder({ runs }, run) {
  if (!folders.has(runs)) folders.set(runs, foldersOf(runs));
  return folders.get(runs)?.get(run) ?? `runs/${slugOf(run)}`;
}
function patchPath(report, run, finding) {
  return `${runFolder(report, run)}/fix-${run.findings.filter(({ patch }) => patch).indexOf(finding) + 1}.patch`;
}

// src/report/summary/page.ts
var ICONS = { passed: "\u2705", failed: "\u274C", error: "\u{1F6AB}", skipped: "\u23ED\uFE0F" };
function locationLink(location, { blobUrl }, brief = false) {
  const { file, line, endLine } = location;
  if (!file) return placeOf(location);
  const label = code(placeOf(brief ? { ...location, file: file.split("/").at(-1) } : location));
  if (!blobUrl || !repositoryFileOf(location) || file.length > 500) return label;
  const path = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  const lines = line ? `#L${line}${endLine && endLine > line ? `-L${endLine}` : ""}` : "";
  return link(label, `${blobUrl}/${path}${lines}`);
}
function ruleLink(rule, { docsUrl }) {
  return docsUrl && /^[a-z-]{1,60}$/.test(rule) ? link(code(rule), `${docsUrl}/rules.md#${rule}`) : code(rule, 60);
}

// src/report/summary/fault.ts
var BLAMES = { chart: "the chart", values: "the values", cluster: "the cluster" };
var LONGEST_PATCH = 1e4;
function releaseOf({ release, chart, chartVersion, namespace }) {
  return [
    release && `Release ${code(release)}`,
    chart && `${release ? "of" : "Chart"} ${code(chart)}`,
    chartVersion && prose(chartVersion, 100),
    namespace && `in ${code(namespace)}`
  ].filter(Boolean).join(" ");
}
function standingLine({ standing }) {
  return standing && `> ${prose(standing, 2e3)}`;
}
function source(location, page) {
  const lines = excerptOf(location).map(
    ({ number: number2, text, marked }) => `${marked ? "!" : " "} ${number2} \u2502 ${text}`.trimEnd()
  );
  return [placeLink(location, page, false), lines.length > 0 && fence(lines, "diff")];
}
function placeLink(location, page, brief) {
  return `${location.key ? `${code(location.key)} in ` : ""}${locationLink(location, page, brief)}`;
}
function endsOf([first, second]) {
  if (!first) return [];
  if (!second || first.changed || first.role === "template" === (second.role === "template")) return [first];
  return first.role === "template" ? [second, first] : [first, second];
}
function wayOf({ locations, chain, approximate }, page) {
  const places = endsOf(approximate ? [] : locations).map((location) => {
    const brief = location === locations[0] || page.blobUrl !== void 0;
    return placeLink(location, page, brief);
  });
  const steps = [...places, ...chain.slice(0, 10).map((step) => prose(step, 300))];
  return steps.length > 1 && `**Path:** ${steps.join(" \u2192 ")}`;
}
function patchOf({ finding, runs: [run] }, { report, isPosted }) {
  const { patch } = finding;
  if (!patch) return [];
  const lines = patch.replaceAll("\r", "").trimEnd().split("\n");
  const isShown = patch.length <= LONGEST_PATCH;
  const command = applyCommand(patch, `${SOME_FOLDER}/${patchPath(report, run, finding)}`);
  return [
    isShown && fence(
      lines.filter((line) => !line.startsWith("diff --git ")),
      "diff"
    ),
    `<sub>${patchCaptionOf(finding)}${isPosted && isShown ? "" : ` To apply it: ${code(command, command.length)}`}</sub>`
  ];
}
function evidenceOf({ evidence }) {
  const lines = boundedLines(evidence, 30).filter((line) => line.trim());
  const items = lines.map((line) => {
    const [, label, quoted] = /^([^:]{1,60}): +(\S.*)$/.exec(line.trim()) ?? [];
    const isSentence = line.endsWith(".") && (!label || label.split(" ").length > 3);
    if (isSentence) return prose(line, 2e3);
    return label && quoted ? `${prose(`${label}:`)} ${code(quoted, 2e3)}` : code(line, 2e3);
  });
  return list(items, items.length);
}
function conclusionOf2({ conclusion, changes = [] }, page) {
  const told = changes.map(
    ({ summary, location }) => `${location ? locationLink(location, page) : "A change"} ${prose(summary)}`
  );
  return conclusion ? [`**${prose(conclusion)}**`, list(told, told.length)] : [];
}
function bodyOf(fault, page) {
  const { finding, symptoms } = fault;
  const [first] = finding.locations;
  const others = finding.locations.slice(finding.approximate ? 1 : endsOf(finding.locations).length, 6).map((other) => placeLink(other, page, false));
  return [
    evidenceOf(finding),
    wayOf(finding, page),
    first && finding.approximate && `${NOT_THE_FIX} ${placeLink(first, page, false)}`,
    // In a comment the patch shows the line.
    ...first && !finding.approximate && !(page.isPosted && finding.patch) ? source(first, page) : [],
    finding.fix && `**Fix:** ${prose(fixLine(finding.fix))}`,
    ...patchOf(fault, page),
    others.length > 0 && `**See also:** ${others.join(", ")}`,
    symptoms.length > 0 && "**It also causes:**",
    list(
      symptoms.map(({ title, rule }) => `${prose(title)} (${ruleLink(rule, page)})`),
      page.room.items
    )
  ];
}
function whereOf({ runs }, { report }) {
  return report.runs.length > 1 ? `In ${prose(runNames(runs), 600)}` : void 0;
}
function faultSection(fault, page, heading, first) {
  const { finding, runs } = fault;
  const [run] = runs;
  const alone = first && page.report.runs.length === 1;
  const facts = [
    ruleLink(finding.rule, page),
    finding.severity === "warning" ? `A warning, and ${code("fail-on")} is ${code("warning")}` : `A fault of ${BLAMES[finding.blame]}`,
    ...alone ? [releaseOf(run), durationOf(run.durationMs)] : [whereOf(fault, page)]
  ];
  const icon = ICONS[run.result];
  return blocks(
    `${heading} ${icon} ${prose(finding.title)}`,
    alone && standingLine(run),
    conclusionOf2(finding, page),
    facts.filter(Boolean).join(" \xB7 "),
    bodyOf(fault, page)
  );
}
function faultItem(fault, page) {
  const { title, rule, locations, fix, approximate } = fault.finding;
  const place = locations[0] && `${approximate ? "defined in " : ""}${locationLink(locations[0], page)}`;
  const facts = [ruleLink(rule, page), place, whereOf(fault, page)];
  return `${prose(`${title.replace(/\.$/, "")}.`)} ${prose(fixLine(fix))}<br/>${facts.filter(Boolean).join(" \xB7 ")}`;
}
function warningsSection(warnings, page) {
  const { items, faults } = page.room;
  const details = warnings.slice(0, faults).flatMap((fault) => [`**${prose(fault.finding.title)}**`, ...bodyOf(fault, page)]);
  return [
    list(
      warnings.map((fault) => `\u26A0\uFE0F ${faultItem(fault, page)}`),
      items
    ),
    fold(warnings.length === 1 ? "More on this warning" : "More on these warnings", details)
  ];
}
function problemSection({ message, detail, fix, location }, page, heading) {
  const [first = "", ...rest] = message.split("\n");
  const lines = [...rest, ...detail?.trim() ? [detail.trimEnd()] : []];
  return blocks(
    `${heading} ${ICONS.error} ${prose(first)}`,
    location?.file && source(location, page),
    lines.length > 0 && fence(boundedLines(lines, Math.min(60, page.room.textLines), 1e3)),
    fix && `**Fix:** ${prose(fixLine(fix))}`
  );
}

// src/report/summary/grid.ts
var MOST_COLUMNS = 12;
var MOST_IN_CELL = 4;
var UNKNOWN = "Version not known";
var columnOf = ({ kubernetesVersion: version }) => version ? `Kubernetes ${minorOf(version)}` : UNKNOWN;
function cellOf(all, page) {
  const helms = all.map(({ worst }) => worst.helmVersion ? `Helm ${minorOf(worst.helmVersion)}` : "");
  const isByHelm = new Set(helms.filter(Boolean)).size === all.length;
  const lines = all.slice(0, MOST_IN_CELL).map(({ worst, flaky }, index) => {
    const [cause] = causesOf(worst);
    const name = all.length > 1 && prose((isByHelm ? helms[index] : worst.leg) ?? "", 80);
    return [ICONS[worst.result], name, cause && ruleLink(cause.rule, page), flaky && "flaky"].filter(Boolean).join(" ");
  });
  return [...lines, ...all.length > lines.length ? [`and ${all.length - lines.length} more`] : []].join("<br/>");
}
function runsGrid(page) {
  const series = seriesOf(page.report.runs);
  const byVersion = new Intl.Collator("en", { numeric: true }).compare;
  const versions = [...new Set(series.map(({ worst }) => columnOf(worst)))];
  const columns = versions.slice(0, MOST_COLUMNS).sort(byVersion);
  const all = [...Map.groupBy(series, ({ worst }) => worst.id)];
  const rows = all.slice(0, page.room.rows).map(([id, its]) => {
    const cells = Map.groupBy(its, ({ worst }) => columnOf(worst));
    return [code(id), ...columns.map((column) => cellOf(cells.get(column) ?? [], page))];
  });
  if (all.length > rows.length) rows.push([`and ${all.length - rows.length} more`, ...columns.map(() => "")]);
  const rest = versions.length > columns.length ? `

${code("report.json")} has more versions.` : "";
  return table(["Run", ...columns.map((column) => prose(column, 60))], rows) + rest;
}

// src/report/summary/overview.ts
function whyOf({ worst }, page) {
  const [cause, ...others] = causesOf(worst);
  if (cause) {
    const more = others.length > 0 ? `, and ${plural(others.length, "other cause")}` : "";
    return `${ruleLink(cause.rule, page)} ${prose(cause.resource, 120)}${more}`;
  }
  if (worst.result !== "passed") return prose(worst.reason, 300);
  const warnings = worst.findings.filter(({ ignored }) => !ignored).length;
  return warnings > 0 ? `\u26A0\uFE0F ${plural(warnings, "warning")}` : "";
}
function runsTable(page) {
  const all = seriesOf(page.report.runs);
  const rows = all.slice(0, page.room.rows).map((series) => {
    const ran = series.runs.filter(({ result }) => result !== "skipped");
    const time = ran.length > 0 ? durationOf(ran.reduce((sum, run) => sum + run.durationMs, 0) / ran.length) : "";
    return [code(series.id), `${ICONS[series.worst.result]} ${resultWordsOf(series)}`, whyOf(series, page), time];
  });
  if (all.length > rows.length) rows.push([`and ${all.length - rows.length} more`, "", "", ""]);
  const headings = ["Run", "Result", "Why", "Took"];
  if (rows.some(([, , why]) => why)) return table(headings, rows);
  return table(
    headings.toSpliced(2, 1),
    rows.map((row) => row.toSpliced(2, 1))
  );
}
function comparisonSection(page) {
  const { report } = page;
  if (!report.comparison?.previous) return [];
  const changes = changesOf(report);
  if (changes.length === 0) return ["No root cause is new or fixed since the previous report."];
  const itemOf = (fault) => {
    const where = report.runs.length === 1 ? "" : `${code(runLabelOf({ id: fault.run, leg: fault.leg }))}: `;
    return `${where}${prose(fault.title, 300)} (${ruleLink(fault.rule, page)})${sinceOf(fault, report)}`;
  };
  return [
    "### Since the previous report",
    ...changes.flatMap(({ name, faults }) => [
      `**${name}: ${faults.length}**`,
      list(faults.map(itemOf), page.room.items)
    ])
  ];
}

// src/model/proof.ts
function variantResultOf({ result, reason }) {
  const words = {
    passes: "passes",
    same: "fails in the same way",
    other: "fails in another way",
    "not-tried": "not tried"
  };
  return `${words[result]}${reason ? `: ${reason}` : ""}`;
}

// src/report/summary/variants.ts
function variantsFold({ variants }, room) {
  if (!variants || room.runs === 0) return void 0;
  const rows = variants.slice(0, room.rows).map((variant) => [prose(variant.name, 300), prose(variantResultOf(variant), 400), durationOf(variant.durationMs)]);
  return fold(plural(variants.length, "variant"), table(["Variant", "Result", "Time"], rows));
}

// src/report/summary.ts
var MOST_BYTES = 1e6;
var MOST_CHECKS = 15;
function causeSections({ causes }, page, leads) {
  const { errors } = page.report;
  const { faults, items } = page.room;
  const heading = (index) => leads && index === 0 ? "##" : "###";
  return [
    ...causes.slice(0, faults).map((fault, index) => faultSection(fault, page, heading(index), index === 0)),
    list(
      causes.slice(faults).map((fault) => `${ICONS.failed} ${faultItem(fault, page)}`),
      items
    ),
    ...errors.slice(0, faults).map((problem, index) => problemSection(problem, page, heading(causes.length + index))),
    list(
      errors.slice(faults).map(({ message }) => `${ICONS.error} ${prose(message)}`),
      items
    )
  ];
}
function checkList({ checks = [] }) {
  const lines = checks.map(
    ({ state, text }) => state === "verified" ? `\u2714\uFE0F ${prose(text, 400)}` : `\u2796 Not checked: ${prose(text, 400)}`
  );
  return list(lines, MOST_CHECKS);
}
function openingOfOne({ report: run, snapshot }) {
  const verdict = { passed: "passed", failed: "failed", error: "could not be judged", skipped: "was skipped" }[run.result];
  const said = run.result === "passed" && snapshot ? achievementsOf(snapshot) : run.reason;
  return [
    `## ${ICONS[run.result]} ${prose(run.release || run.id, 200)} ${verdict}`,
    standingLine(run),
    prose(said),
    checkList(run),
    `${releaseOf(run)} \xB7 ${durationOf(run.durationMs)}`
  ];
}
function opening({ report, outcomes }, faults, page) {
  const [only, second] = outcomes;
  const standings = deploysOf(report.merged ? [] : outcomes).map(
    ({ id, standing }) => `${code(id)}: ${prose(standing, 2e3)}`
  );
  if (second)
    return [
      `## ${ICONS[report.result]} ${tallyOf(report)}`,
      list(standings, page.room.items),
      report.merged ? runsGrid(page) : runsTable(page)
    ];
  if (only?.report.result !== "passed" && faults.causes.length + report.errors.length > 0) return [];
  return only ? openingOfOne(only) : [`## ${ICONS[report.result]} ${tallyOf(report)}`];
}
function evidenceOfOne(outcome, { room }) {
  const { result, hooks } = outcome.report;
  if (result !== "passed") return room.runs > 0 ? evidenceFolds(outcome, room) : [];
  return [hookTimeline(outcome), hooks.length > 0 && fold(plural(hooks.length, "hook"), hookTable(hooks, room.rows))];
}
function evidenceOfMany({ report, outcomes }, { room }) {
  const byRun = new Map(outcomes.map((outcome) => [outcome.report, outcome]));
  const shown = seriesOf(report.runs).flatMap(({ worst }) => byRun.get(worst) ?? []).filter(({ snapshot }) => snapshot);
  const folds = shown.slice(0, room.runs).map((outcome) => {
    const run = outcome.report;
    const content = run.result === "passed" ? [checkList(run), hookTimeline(outcome), run.hooks.length > 0 && hookTable(run.hooks, room.rows)] : evidenceFolds(outcome, room);
    return fold(
      `${ICONS[run.result]} ${runName(run)}`,
      "<blockquote>",
      `${releaseOf(run)} \xB7 ${prose(run.reason)}`,
      variantsFold(run, room),
      changesFolds(outcome, room),
      chartNotesFold(outcome, room),
      content,
      "</blockquote>"
    );
  });
  const more = shown.length - room.runs;
  return folds.length > 0 ? [
    report.result === "passed" ? "### What was verified" : "### Evidence",
    ...folds,
    more > 0 && `The report folder has ${plural(more, "more run")}.`
  ] : [];
}
function verdictBlocks(redacted, faults, page) {
  const [only, second] = redacted.outcomes;
  const top = opening(redacted, faults, page);
  const comparison = comparisonSection(page);
  return blocks(
    top,
    only && top.length + faults.causes.length === 0 && standingLine(only.report),
    second && comparison,
    causeSections(faults, page, top.length === 0),
    !second && comparison,
    faults.warnings.length > 0 && faults.causes.length > 0 && "### Warnings",
    warningsSection(faults.warnings, page)
  );
}
function compose(redacted, faults, page) {
  const [only, second] = redacted.outcomes;
  return blocks(
    verdictBlocks(redacted, faults, page),
    list(
      faults.ignored.map((fault) => `Ignored through ${code("ignore")}: ${faultItem(fault, page)}`),
      page.room.items
    ),
    second ? evidenceOfMany(redacted, page) : only && blocks(
      variantsFold(only.report, page.room),
      changesFolds(only, page.room),
      chartNotesFold(only, page.room),
      evidenceOfOne(only, page)
    ),
    list(
      notesOf(redacted).map((note) => `\u2139\uFE0F ${prose(note)}`),
      page.room.items
    )
  );
}
function renderSummary(redacted, links = {}) {
  const faults = faultsOf(redacted.report);
  let summary = "";
  for (const { room, cut } of rooms()) {
    const notice = cut.length > 0 && `\u2702\uFE0F Cut to fit GitHub's 1 MiB: ${listOf(cut)}. The report folder has everything.`;
    summary = withoutCommands(
      `${blocks(compose(redacted, faults, { ...links, report: redacted.report, room }), notice)}
`
    );
    if (Buffer.byteLength(summary) <= MOST_BYTES) break;
  }
  return summary;
}

export {
  readEvent,
  TIMING,
  remnantsOf,
  rootsOf,
  jobsOfCronJobs,
  isUnreadable,
  awaitedOf,
  isInconclusive,
  unfinishedRun,
  helmFailure,
  unexcusedHelmFailure,
  testsDone,
  lostRace,
  isUnreachable,
  isBlind,
  watchedSince,
  pastOutages,
  deadlineAfter,
  helmStall,
  lockMayMove,
  judge,
  isProvedFault,
  observedFailure,
  runLabelOf,
  countOf,
  seriesOf,
  resultWordsOf,
  placeOf,
  NOT_THE_FIX,
  conclusionOf,
  patchCaptionOf,
  repositoryFileOf,
  runName,
  versionsOf,
  runNames,
  deploysOf,
  tallyOf,
  excerptOf,
  achievementsOf,
  diffArrays,
  parsePatch,
  applyPatch,
  FILE_HEADERS_ONLY,
  createTwoFilesPatch,
  causesOf,
  faultsOf,
  unexplainedRuns,
  escapeMarkup,
  code,
  fence,
  prose,
  link,
  list,
  blocks,
  COMMENT_ROOMS,
  notesOf,
  snapshotsIn,
  lastSnapshotIn,
  UNKNOWN_EXIT,
  focusOf,
  helmWordsOf,
  levelNamed,
  BAD_FLAG,
  givesReason,
  complains,
  namesIn,
  POSITION,
  TOLERATED,
  ADVICE,
  SUCCESS,
  LEAVING,
  SUMMARY,
  isVague,
  withoutHeader,
  signatureOf,
  logsOf,
  SOME_FOLDER,
  runFolder,
  patchPath,
  isChange,
  applyCommand,
  CHANGES,
  faultKeysOf,
  compareReports,
  isJudged,
  cameToNothing,
  emptyComparison,
  knownFailures,
  changesOf,
  sinceOf,
  variantResultOf,
  verdictBlocks,
  renderSummary,
  redactReport,
  onlyRuns
};
