import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  hasSucceeded,
  hasTtl,
  isWorkload,
  readinessOf,
  runsToEnd
} from "./shared-judge-readiness.js";
import {
  isKind,
  keyOf,
  labelOf,
  refOf
} from "./shared-model-kube.js";

// src/judge/hooks.ts
var KNOWN_EVENTS = /^(?:(?:pre|post)-(?:install|upgrade|delete|rollback)|test|test-success)$/;
function isDroppedHook({ hook }) {
  return hook?.events.some((name) => !KNOWN_EVENTS.test(name)) ?? false;
}
function runsFor(event, rendered) {
  const events = isDroppedHook(rendered) ? [] : rendered.hook?.events ?? [];
  return events.includes(event) || event === "test" && events.includes("test-success");
}
function inHelmsOrder(a, b) {
  const [nameA, nameB] = [a.object.metadata.name, b.object.metadata.name];
  return (a.hook?.weight ?? 0) - (b.hook?.weight ?? 0) || Number(nameA > nameB) - Number(nameA < nameB);
}
function hookRunsOf(seen, events, recorded) {
  const families = Map.groupBy(
    seen.objects.filter(({ current }) => current),
    ({ root }) => keyOf(root)
  );
  const turns = /* @__PURE__ */ new Map();
  return events.flatMap(
    (event) => seen.rendered.filter((rendered) => runsFor(event, rendered)).sort(inHelmsOrder).map(({ object, template, hook }) => {
      const key = keyOf(refOf(object));
      const family = families.get(key) ?? [];
      const turn = turns.get(key) ?? 0;
      turns.set(key, turn + 1);
      const instance = family.filter((member) => member.object.kind === object.kind)[turn];
      const base = { object: refOf(object), template, event, weight: hook?.weight ?? 0 };
      if (instance) return { ...base, ...observedRun(instance, family, seen) };
      const run = turn === 0 ? recorded.get(key) : void 0;
      const phase = run?.phase ?? "waiting";
      if (phase === "succeeded" && runsToEnd(object) && hasTtl(object))
        return { ...base, phase: "unknown", attempts: 1 };
      return { ...base, ...run, phase, attempts: phase === "waiting" ? 0 : 1 };
    })
  );
}
function doesWork({ object }) {
  return object.kind === "Job" || object.kind === "Pod";
}
function observedRun(instance, family, seen) {
  const { object, firstSeenAt: startedAt } = instance;
  if (!runsToEnd(object)) return { phase: "succeeded", attempts: 1, startedAt, endedAt: startedAt };
  const uid = object.metadata.uid;
  const pods = family.filter(
    (member) => member === instance || member.object.metadata.ownerReferences?.some((owner) => owner.uid === uid)
  );
  const podIds = new Set(pods.filter((pod) => isKind(pod.object, "Pod")).map((pod) => pod.object.metadata.uid));
  const runs = seen.containerRuns.filter(({ pod }) => podIds.has(pod.uid));
  const attempts = podIds.size + Math.max(0, ...runs.map(({ attempt }) => attempt));
  const phase = phaseOf(instance, seen);
  const endedAt = phase === "running" ? void 0 : instance.finishedAt ?? instance.deletedAt ?? instance.changedAt;
  return { phase, attempts, startedAt, endedAt };
}
function phaseOf({ object, deletedAt }, { events }) {
  if (readinessOf(object).state === "failed") return "failed";
  if (hasSucceeded(object)) return "succeeded";
  if (deletedAt === void 0) return "running";
  const reasons = events.filter((event) => event.object.uid === object.metadata.uid).map(({ reason }) => reason);
  if (reasons.includes("Completed")) return "succeeded";
  return reasons.some((reason) => /^(?:BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy)$/.test(reason)) ? "failed" : "unknown";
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
function isUnreadable(snapshot, ref) {
  return snapshot.unreadable.some(({ kind, namespace }) => kind === ref.kind && namespace === ref.namespace);
}
function judgedOf(snapshot) {
  const roots = rootsOf(snapshot.objects);
  return snapshot.rendered.flatMap(({ object, role }) => {
    const ref = refOf(object);
    const counts = role === "manifest" && (isWorkload(object) || runsToEnd(object));
    if (!counts || isUnreadable(snapshot, ref) || snapshot.excused?.includes(labelOf(ref))) return [];
    return [{ ref, object, observed: roots.get(keyOf(ref)) }];
  });
}
function awaitedOf(snapshot) {
  return judgedOf(snapshot).flatMap(({ ref, object, observed }) => {
    if (!observed) {
      return hasTtl(object) && snapshot.phase === "settling" ? [] : [{ state: "progressing", message: "not created", ref }];
    }
    const readiness = readinessOf(observed.object);
    if (observed.deletedAt === void 0 || readiness.state === "failed")
      return readiness.state === "ready" ? [] : [{ ...readiness, ref }];
    if (!runsToEnd(object)) return [{ state: "progressing", message: "deleted", ref }];
    return phaseOf(observed, snapshot) === "failed" ? [{ state: "failed", message: "failed, and deleted", ref }] : [];
  });
}
function vanishedOf(snapshot) {
  const isLost = (observed) => !observed || phaseOf(observed, snapshot) === "unknown";
  return judgedOf(snapshot).flatMap(({ ref, observed }) => ref.kind === "Job" && isLost(observed) ? [ref] : []);
}

export {
  isDroppedHook,
  hookRunsOf,
  doesWork,
  rootsOf,
  isUnreadable,
  awaitedOf,
  vanishedOf
};
