import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RULES,
  claimsOf,
  clip,
  configuredServices,
  helpersOf,
  hopeBeside,
  judge,
  throughServices
} from "./shared-diagnose-registry.js";
import {
  containersOf,
  podSpecOf
} from "./shared-model-pod-spec.js";
import {
  listOf
} from "./shared-model-words.js";
import {
  isKind,
  keyOf,
  labelOf,
  refOf
} from "./shared-model-kube.js";

// src/diagnose/candidates.ts
import { createHash } from "node:crypto";

// src/diagnose/rule.ts
var SPECIFICITIES = ["cause", "inferred", "symptom", "waiting"];

// src/diagnose/candidates.ts
var CLASSES = ["certain", "probable", "open", "warning"];
function vaguenessOf({ specificity, rule }) {
  return SPECIFICITIES.indexOf(specificity ?? rule.specificity);
}
function progressOf(certainty) {
  if (certainty.class !== "probable") return 0;
  return "times" in certainty ? certainty.times.length : -certainty.since;
}
function bySureness({ certainty: a }, { certainty: b }) {
  return CLASSES.indexOf(a.class) - CLASSES.indexOf(b.class);
}
function fingerprintOf({ run }, parts) {
  const [long = "", short = ""] = [run.namespace, run.release].sort((a, b) => b.length - a.length);
  const generated = new RegExp(`(?<![a-z0-9])(?:${RegExp.escape(long)}|${RegExp.escape(short)})(?![a-z0-9])`, "g");
  const [rule, ...rest] = parts;
  const stable = JSON.stringify([rule, ...rest.map((part) => part?.replace(generated, "*"))]);
  return createHash("sha256").update(stable).digest("hex").slice(0, 16);
}
function merge(view, rule, suspicions) {
  const isIgnored = ({ subject }) => view.run.judging.ignore.some(
    ({ rule: id, resource }) => id === rule.id && (!resource || resource.toLowerCase() === (subject && labelOf(subject).toLowerCase()))
  );
  const groups = Map.groupBy(suspicions, (suspicion) => {
    const { subject, container, key, shared } = suspicion;
    const elsewhere = subject?.namespace === view.run.namespace ? void 0 : subject?.namespace;
    const parts = shared === void 0 ? [subject && labelOf(subject), elsewhere, container, key] : [shared];
    return fingerprintOf(view, [
      rule.id,
      ...parts,
      ...shared !== void 0 && isIgnored(suspicion) ? ["ignored"] : []
    ]);
  });
  return [...groups].flatMap(([fingerprint, group]) => {
    const [first] = group.sort((a, b) => bySureness(a, b) || progressOf(b.certainty) - progressOf(a.certainty));
    if (!first) return [];
    const subjects = [...new Map(group.flatMap(({ subject }) => subject ? [[keyOf(subject), subject]] : [])).values()];
    const others = subjects.slice(1).map(labelOf);
    const evidence = others.length > 0 ? [...first.evidence, `The same holds for ${listOf(others)}.`] : first.evidence;
    return [{ ...first, evidence, rule, subjects, fingerprint, ignored: isIgnored(first) }];
  });
}
function candidatesOf(view, rules, notes) {
  return rules.flatMap((rule) => {
    try {
      return merge(view, rule, rule.check(view));
    } catch (error) {
      notes.push(`The rule ${rule.id} could not be checked: ${error instanceof Error ? error.message : String(error)}`);
      return [];
    }
  });
}

// src/diagnose/causes.ts
var WAITING = SPECIFICITIES.indexOf("waiting");
var SYMPTOM = SPECIFICITIES.indexOf("symptom");
function byLikelihood(a, b) {
  const isWarning2 = ({ certainty }) => Number(certainty.class === "warning");
  return isWarning2(a) - isWarning2(b) || vaguenessOf(a) - vaguenessOf(b) || bySureness(a, b);
}
function restates(better, worse) {
  if (better.certainty.class === "warning" || worse.certainty.class === "warning") return false;
  if (worse.rule.supersedes?.includes(better.rule.id)) return false;
  const apart = better.container && worse.container && better.container !== worse.container;
  if (better.rule.supersedes?.includes(worse.rule.id)) return !apart || vaguenessOf(worse) === 0;
  return vaguenessOf(better) < vaguenessOf(worse) && (!apart || vaguenessOf(worse) === WAITING);
}
function canExplain(candidate) {
  return candidate.certainty.class !== "warning" || vaguenessOf(candidate) !== SYMPTOM;
}
function needsOf(view, candidate) {
  const workload = candidate.subject && view.workload(candidate.subject);
  const claims = workload && vaguenessOf(candidate) === WAITING ? claimsOf(view, workload) : [];
  return throughServices(view, [...candidate.needs ?? [], ...claims]);
}
function lineageOf(candidate, links) {
  const cause = links.get(candidate)?.cause;
  return cause ? [candidate, ...lineageOf(cause, links)] : [candidate];
}
function rootOf(candidate, links) {
  return lineageOf(candidate, links).at(-1) ?? candidate;
}
function linkCauses(view, candidates) {
  const ranked = candidates.toSorted(byLikelihood);
  const bySubject = Map.groupBy(
    ranked.flatMap((candidate) => candidate.subjects.map((subject) => ({ candidate, key: keyOf(subject) }))),
    ({ key }) => key
  );
  const about = (ref) => (bySubject.get(keyOf(ref)) ?? []).map(({ candidate }) => candidate);
  const links = /* @__PURE__ */ new Map();
  const isFree = (cause, symptom) => !lineageOf(cause, links).includes(symptom);
  for (const symptom of ranked) {
    const better = symptom.subjects.map(
      (subject) => about(subject).find((other) => restates(other, symptom) && isFree(other, symptom))
    );
    if (better[0] && better.every(Boolean)) links.set(symptom, { cause: better[0], restates: true });
  }
  for (const symptom of ranked.toReversed()) {
    if (links.has(symptom)) continue;
    const own = new Set(symptom.subjects.map(keyOf));
    const [cause] = needsOf(view, symptom).filter((ref) => !own.has(keyOf(ref))).flatMap(about).filter((other) => canExplain(other) && !links.get(other)?.restates && isFree(other, symptom)).sort(byLikelihood);
    if (cause) links.set(symptom, { cause, restates: false });
  }
  return links;
}

// src/diagnose/stop.ts
function isConclusive(candidate, sure, links) {
  if (!sure.has(candidate)) return false;
  const causes = lineageOf(candidate, links).slice(1);
  return candidate.certainty.class === "certain" || causes.every((it) => sure.has(it) || it.certainty.class === "warning");
}
function mayStop({ run, snapshot, onKind }, { certainty, rule }) {
  const { failFast } = run.judging;
  if (failFast !== "auto") return failFast;
  if (onKind || run.operation === "diagnose") return true;
  if (run.operation === "upgrade" && snapshot.phase === "installing") return false;
  return certainty.class === "certain" && !rule.othersMayMend;
}

// src/diagnose/clock.ts
var STALE_FOR_EACH_MS = 2;
var LONGEST_STALE_MS = 6e4;
function blindSpells({ gaps, now }) {
  const spells = [];
  for (const { from, to } of gaps.toSorted((a, b) => a.from - b.from)) {
    const end = to === void 0 ? now + 1 : to + Math.min(LONGEST_STALE_MS, (to - from) * STALE_FOR_EACH_MS);
    const last = spells.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, end);
    else spells.push({ from, to: end });
  }
  return spells;
}
function isBlind(snapshot) {
  return blindSpells(snapshot).some(({ from, to }) => from <= snapshot.now && snapshot.now < to);
}
function watchedSince(snapshot, since) {
  const { now } = snapshot;
  const lost = blindSpells(snapshot).map(({ from, to }) => Math.max(0, Math.min(to, now) - Math.max(from, since)));
  return Math.max(0, now - since - lost.reduce((sum, ms) => sum + ms, 0));
}

// src/diagnose/sure.ts
var GRACE_MS = 3e4;
var KIND_GRACE_MS = 5e3;
var AFTER_HELP_MS = 15e3;
var SEEN_LATE_MS = 3e3;
function isProbed(view, ref) {
  const object = view.workload(ref)?.live?.object;
  return !object || containersOf(object).some(({ container }) => container.readinessProbe ?? container.startupProbe);
}
var arrivals = (view) => helpersOf(view).flatMap(
  ({ ref, finite, upAt }) => upAt === void 0 ? [] : [{ key: keyOf(ref), finite, upAt, probed: isProbed(view, ref) }]
).sort((a, b) => b.upAt - a.upAt);
function hadFairTrial(view, candidate, times, helpers) {
  const workload = candidate.subject && view.workload(candidate.subject);
  const behind = (refs) => new Set(throughServices(view, refs).map(keyOf));
  const needed = behind(candidate.needs ?? []);
  const configured = behind(workload ? configuredServices(view, workload) : []);
  return helpers.every(({ key, finite, upAt, probed }) => {
    const since = times.filter((time) => time > upAt);
    const mayNotListen = !finite && !probed && (needed.has(key) || configured.has(key));
    if (mayNotListen) return since.length >= 2 && since.some((time) => time > upAt + GRACE_MS);
    return finite || needed.has(key) ? since.length >= 2 : since.some((time) => time > upAt + SEEN_LATE_MS);
  });
}
function hasRipened(view, candidate) {
  const { certainty } = candidate;
  if (certainty.class !== "probable") return certainty.class === "certain";
  if (isBlind(view.snapshot)) return false;
  const own = new Set(candidate.subjects.map(keyOf));
  const helpers = () => certainty.unmendable ? [] : view.once(arrivals).filter(({ key }) => !own.has(key));
  if ("times" in certainty) {
    return certainty.times.length >= certainty.needed && hadFairTrial(view, candidate, certainty.times, helpers());
  }
  const grace = view.onKind && certainty.unmendable ? KIND_GRACE_MS : GRACE_MS;
  if (watchedSince(view.snapshot, certainty.since) < grace) return false;
  const [latest] = helpers();
  return !latest || watchedSince(view.snapshot, latest.upAt) >= AFTER_HELP_MS;
}
function surenessOf(view, candidates) {
  const hopes = /* @__PURE__ */ new Map();
  const withoutHope = (ripe, doomed) => {
    const helper = ripe.length > 0 ? hopeBeside(
      view,
      doomed.flatMap(({ subjects }) => subjects)
    ) : void 0;
    return ripe.filter((candidate) => {
      const { certainty } = candidate;
      if (certainty.class !== "probable") return true;
      const hope = candidate.hope ?? (certainty.unmendable ? void 0 : helper);
      if (hope) hopes.set(candidate, hope);
      return !hope;
    });
  };
  const suspected = candidates.filter(
    ({ certainty }) => certainty.class === "certain" || certainty.class === "probable"
  );
  const first = withoutHope(
    suspected.filter((it) => hasRipened(view, it)),
    suspected
  );
  return { sure: new Set(withoutHope(first, first)), hopes };
}

// src/diagnose/errors.ts
var isWarning = ({ certainty }) => certainty.class === "warning";
var isOpen = ({ certainty }) => certainty.class === "open";
var TIMED_OUT = /timed out waiting|context deadline exceeded|progress deadline/i;
function ranOutOfTime({ snapshot, failure }) {
  if (snapshot.ending === "deadline") return true;
  const isWait = !failure?.networkFailure && !failure?.stderr.includes("webhook");
  return isWait && TIMED_OUT.test(failure?.stderr ?? "");
}
function withoutOpenRoots(links) {
  const isKept = ([symptom, { restates: restates2 }]) => restates2 || symptom.certainty.class !== "certain" || !isOpen(rootOf(symptom, links));
  return new Map([...links].filter(isKept));
}
function likeliest({ snapshot, failure }, candidates) {
  const isNamed = ({ kind, name }) => {
    const escaped = RegExp.escape(name);
    return new RegExp(`${kind}/[^/\\s]*/${escaped} not ready|name: ${escaped}, kind: ${kind}`).test(
      failure?.stderr ?? ""
    );
  };
  const isPlausible = (it) => failure ? it.subjects.some(isNamed) : snapshot.ending === "stopped" && !isOpen(it);
  return candidates.filter((it) => !isWarning(it) && isPlausible(it)).sort((a, b) => Number(a.hope === void 0) - Number(b.hope === void 0) || byLikelihood(a, b)).slice(0, 1);
}
function weigh(view, candidates) {
  const result = view.snapshot.ending && judge(view.snapshot)?.result;
  const failed = result !== void 0 && result !== "passed";
  const expired = failed && ranOutOfTime(view);
  const links = expired ? linkCauses(view, candidates) : withoutOpenRoots(linkCauses(view, candidates));
  const { sure, hopes } = surenessOf(view, candidates);
  const byRoot = (a, b) => byLikelihood(rootOf(a, links), rootOf(b, links));
  const conclusive = candidates.filter((it) => isConclusive(it, sure, links)).sort((a, b) => bySureness(a, b) || byRoot(a, b));
  const late = expired ? candidates.filter((it) => !isWarning(it)).sort(byRoot) : [];
  const proven = [.../* @__PURE__ */ new Set([...conclusive, ...late])];
  const grounds = failed && proven.length === 0 ? likeliest(view, candidates) : proven;
  const isIgnored = (it) => lineageOf(it, links).some(({ ignored: ignored2 }) => ignored2);
  const decisive = result === "passed" ? [] : grounds.filter((it) => !isIgnored(it));
  return { links, failed, hopes, decisive, excused: grounds.filter(isIgnored) };
}

// src/diagnose/findings.ts
function findingOf(view, candidate, severity, note) {
  const { rule, subject, blame, title, fix, chain = [], fingerprint, targets, edits = [] } = candidate;
  const resource = subject ? labelOf(subject) : "";
  const event = subject && view.workload(subject)?.hook?.event;
  const head = subject ? [event ? `${resource} (${event})` : resource] : [];
  const evidence = note ? [...candidate.evidence, note] : candidate.evidence;
  return {
    rule: rule.id,
    severity,
    blame,
    // Names and amounts in it come from messages, which may hold anything.
    title: clip(title, 600),
    resource,
    evidence,
    fix,
    chain: [...head, ...chain],
    fingerprint,
    targets,
    edits
  };
}
function withRelatives(grounds, candidates, links) {
  const roots = new Set(grounds.map((it) => rootOf(it, links)));
  const between = new Set(grounds.flatMap((it) => lineageOf(it, links)));
  const symptoms = candidates.filter(
    (it) => links.has(it) && roots.has(rootOf(it, links)) && (between.has(it) || !isWarning(it))
  );
  return [...roots, ...symptoms.sort(byLikelihood)].filter((it) => !links.get(it)?.restates);
}
function linkedFindingOf(view, candidate, severity, links) {
  const cause = lineageOf(candidate, links).slice(1).find((it) => !links.get(it)?.restates);
  return { ...findingOf(view, candidate, severity), ...cause && { causedBy: cause.fingerprint } };
}

// src/diagnose/view.ts
function workloadsOf(snapshot, observed, rendered) {
  const hooks = new Map(snapshot.hooks.map((hook) => [keyOf(hook.object), hook]));
  const members = Map.groupBy(
    snapshot.objects.filter(({ current }) => current),
    ({ root }) => keyOf(root)
  );
  const workloads = /* @__PURE__ */ new Map();
  for (const key of /* @__PURE__ */ new Set([...rendered.keys(), ...members.keys()])) {
    const live = observed.get(key);
    const object = rendered.get(key)?.object ?? live?.object;
    if (!object) continue;
    const own = members.get(key) ?? [];
    const pods = own.filter((member) => isKind(member.object, "Pod"));
    const spec = podSpecOf(object)?.spec;
    const hook = hooks.get(key);
    const isIdleHook = rendered.get(key)?.role === "hook" && !hook && !live;
    if (!spec && pods.length === 0 || isIdleHook) continue;
    const endsByItself = hook !== void 0 || (spec?.restartPolicy ?? "Always") !== "Always";
    const finite = isKind(object, "Job") || isKind(object, "Pod") && endsByItself;
    workloads.set(key, {
      ref: refOf(object),
      object,
      live,
      hook,
      finite,
      members: own,
      pods: pods.filter((pod) => finite || pod.deletedAt === void 0 && !pod.object.metadata.deletionTimestamp).sort((a, b) => a.firstSeenAt - b.firstSeenAt)
    });
  }
  return workloads;
}
function viewOf(snapshot) {
  const byRef = (items) => new Map(items.map((item) => [keyOf(refOf(item.object)), item]));
  const existing = snapshot.objects.filter(({ deletedAt }) => deletedAt === void 0);
  const rendered = byRef(snapshot.rendered);
  const gone = snapshot.objects.filter(({ deletedAt }) => deletedAt !== void 0);
  const observed = byRef([...gone, ...existing].filter(({ current }) => current));
  const present = byRef([...snapshot.context.map((object) => ({ object })), ...existing]);
  const objects = Array.from(present.values(), ({ object }) => object);
  const builtIn = objects.filter((object) => isKind(object, object.kind));
  const byKind = Map.groupBy(builtIn, ({ kind }) => kind);
  const byScope = Map.groupBy(builtIn, ({ kind, metadata }) => `${kind}/${metadata.namespace}`);
  const listed = new Set(snapshot.listed.map(({ kind, namespace }) => `${kind}/${namespace ?? ""}`));
  const events = Map.groupBy(snapshot.events, ({ object }) => object.uid);
  const runs = Map.groupBy(
    snapshot.containerRuns.toSorted((a, b) => a.attempt - b.attempt),
    ({ pod, container }) => `${pod.uid}/${container}`
  );
  const workloads = workloadsOf(snapshot, observed, rendered);
  const derived = /* @__PURE__ */ new Map();
  const view = {
    snapshot,
    now: snapshot.now,
    run: snapshot.run,
    onKind: snapshot.run.cluster === "kind",
    failure: snapshot.helm.find(
      ({ command, code, interrupted, superseded }) => command !== "rollback" && code !== 0 && !interrupted && !superseded
    ),
    workloads: [...workloads.values()],
    workload: (ref) => workloads.get(keyOf(ref)),
    rendered: (ref) => rendered.get(keyOf(ref)),
    observed: (ref) => observed.get(keyOf(ref)),
    lookup(ref) {
      const object = present.get(keyOf(ref))?.object;
      if (object) return { state: "present", object };
      return { state: view.isListed(ref.kind, ref.namespace) ? "absent" : "unknown" };
    },
    list: (kind, namespace) => (namespace === void 0 ? byKind.get(kind) : byScope.get(`${kind}/${namespace}`)) ?? [],
    isListed: (kind, namespace) => listed.has(`${kind}/`) || listed.has(`${kind}/${namespace ?? ""}`),
    eventsOf: ({ metadata }) => events.get(metadata.uid ?? "") ?? [],
    runsOf: ({ metadata }, container) => runs.get(`${metadata.uid}/${container}`) ?? [],
    once(derive) {
      if (!derived.has(derive)) derived.set(derive, derive(view));
      return derived.get(derive);
    }
  };
  return view;
}

// src/diagnose/diagnose.ts
var PATIENCE_MS = 2e4;
function isWorthNaming(view, candidate) {
  const since = candidate.subject && view.observed(candidate.subject)?.firstSeenAt;
  return !isOpen(candidate) || view.now - (since ?? view.run.startedAt) >= PATIENCE_MS;
}
function standIn(view, excused, lastResorts) {
  if (!excused) {
    const [first] = lastResorts();
    return first ? [findingOf(view, first, "error")] : [];
  }
  const finding = findingOf(view, excused, "error", "`ignore` names this, but the run failed all the same.");
  return [{ ...finding, fingerprint: `${excused.fingerprint}-run` }];
}
var isQuiet = ({ certainty }) => certainty.class === "warning" && certainty.quiet;
var ignored = (finding) => ({ ...finding, ignored: true });
function diagnose(snapshot, rules = RULES) {
  const view = viewOf(snapshot);
  const notes = [];
  const ask = (lastResort) => candidatesOf(
    view,
    rules.filter((rule) => rule.lastResort === lastResort),
    notes
  );
  const candidates = ask();
  const { links, failed, decisive, excused, hopes } = weigh(view, candidates);
  const errors = withRelatives(decisive, candidates, links);
  const passedOver = withRelatives(excused, candidates, links).filter((it) => !errors.includes(it));
  const told = /* @__PURE__ */ new Set([...errors, ...passedOver]);
  const rest = candidates.filter((it) => !told.has(it) && !isQuiet(it)).sort(byLikelihood);
  const pending = rest.filter((it) => !isWarning(it) && !links.has(it) && !it.ignored);
  const warnings = rest.filter(isWarning);
  const unsure = failed ? pending.filter((it) => !isOpen(it)) : [];
  const severity = snapshot.ending && !failed ? "warning" : "error";
  const wantsCause = failed && errors.length === 0 && snapshot.ending !== "cancelled";
  const findings = [
    ...errors.map((it) => linkedFindingOf(view, it, "error", links)),
    ...wantsCause ? standIn(view, passedOver[0], () => ask(true)) : [],
    ...unsure.map((it) => findingOf(view, it, "warning", "This was not yet sure when the run ended.")),
    ...warnings.filter((it) => !it.ignored).map((it) => findingOf(view, it, "warning")),
    ...passedOver.map((it) => ignored(linkedFindingOf(view, it, severity, links))),
    ...warnings.filter((it) => it.ignored).map((it) => ignored(findingOf(view, it, "warning")))
  ];
  if (snapshot.ending) return { findings, suspects: [], stop: false, notes };
  const suspects = pending.filter((it) => isWorthNaming(view, it)).map((it) => findingOf(view, it, "warning", hopes.has(it) ? `It may yet pass: ${hopes.get(it)}.` : void 0));
  const stop = decisive.some((it) => mayStop(view, it) && !lineageOf(it, links).some(({ awaitsLog }) => awaitsLog));
  return { findings, suspects, stop, notes };
}

// src/verify/blame.ts
import { posix } from "node:path";
function blameOf({ blame, locations }, chart) {
  const [first] = locations;
  if (blame === "cluster" || !first) return blame;
  if (first.role !== "value") return first.line && locations.every(({ role }) => role !== "value") ? "chart" : blame;
  const folder = posix.join("/", chart, "/");
  const [, inChart = ""] = folder === "/" ? ["", first.file] : `/${first.file}`.split(folder);
  return /^(?:charts\/[^/]+\/)*values\.yaml$/.test(inChart) ? "chart" : "values";
}

// src/verify/explain.ts
function explainSnapshot(snapshot) {
  const { run, ending, traces } = snapshot;
  const diagnosis = diagnose(snapshot);
  const findings = diagnosis.findings.map(({ targets: _targets, edits: _edits, ...finding }) => {
    const traced = { ...finding, locations: [], ...traces?.[finding.fingerprint] };
    return { ...traced, blame: blameOf(traced, run.chart.display) };
  });
  const report = {
    id: run.release,
    release: run.release,
    namespace: run.namespace,
    chart: run.chart.display,
    chartVersion: run.chart.version,
    ...verdictOf(snapshot, findings),
    ending,
    durationMs: snapshot.now - run.startedAt,
    hooks: snapshot.hooks.map((hook) => hookReport(hook, snapshot.now)),
    findings,
    notes: [...snapshot.notes, ...diagnosis.notes]
  };
  return { report, snapshot };
}
function verdictOf(snapshot, findings) {
  const verdict = judge(snapshot) ?? { result: "error", reason: "The snapshot was taken before the run had ended." };
  const failsOnWarning = snapshot.run.judging.failOn === "warning" && findings.some(({ ignored: ignored2 }) => !ignored2);
  if (verdict.result !== "passed" || !failsOnWarning) return verdict;
  return { result: "failed", reason: "The release is ready, but it has warnings, and fail-on is warning." };
}
function hookReport({ object, event, weight, phase, attempts, startedAt, endedAt }, now) {
  const times = startedAt !== void 0 && {
    startedAt: new Date(startedAt).toISOString(),
    durationMs: (endedAt ?? now) - startedAt
  };
  return { name: object.name, kind: object.kind, event, weight, phase, attempts, ...times };
}

export {
  diagnose,
  explainSnapshot
};
