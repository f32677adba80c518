import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  conditionOf,
  isKind,
  valueAt
} from "./shared-model-kube.js";

// src/judge/readiness.ts
var ready = (message) => ({ state: "ready", message });
var progressing = (message) => ({ state: "progressing", message });
var failed = (message) => ({ state: "failed", message });
var WORKLOADS = ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController"];
function isWorkload(object) {
  return WORKLOADS.some((kind) => isKind(object, kind));
}
function runsToEnd(object) {
  return isKind(object, "Job") || isKind(object, "Pod");
}
function hasTtl(object) {
  return isKind(object, "Job") && object.spec?.ttlSecondsAfterFinished !== void 0;
}
function hasSucceeded(object) {
  if (isKind(object, "Pod")) return object.status?.phase === "Succeeded";
  return isKind(object, "Job") && conditionOf(object, "Complete")?.status === "True";
}
function isStale(object) {
  const observed = valueAt(object, ["status", "observedGeneration"]);
  return (typeof observed === "number" ? observed : 0) < (object.metadata.generation ?? 0);
}
function readinessOf(object) {
  if (isWorkload(object) && isStale(object)) return progressing("not yet seen by its controller");
  if (isKind(object, "Deployment")) return deployment(object);
  if (isKind(object, "StatefulSet")) return statefulSet(object);
  if (isKind(object, "DaemonSet")) return daemonSet(object);
  if (isKind(object, "ReplicaSet") || isKind(object, "ReplicationController")) {
    return counted(object.status?.readyReplicas, object.spec?.replicas ?? 1);
  }
  if (isKind(object, "Job")) return job(object);
  if (isKind(object, "Pod")) return pod(object);
  if (isKind(object, "PersistentVolumeClaim")) {
    const phase = object.status?.phase ?? "Pending";
    return phase === "Bound" ? ready(phase) : progressing(phase);
  }
  if (isKind(object, "Service") && object.spec?.type === "LoadBalancer") {
    const addressed = object.status?.loadBalancer?.ingress?.length || object.spec.externalIPs?.length;
    return addressed ? ready("has an address") : progressing("no load balancer address");
  }
  if (isKind(object, "CustomResourceDefinition") && object.status) {
    return conditionOf(object, "Established")?.status === "True" ? ready("Established") : progressing("not established");
  }
  const condition = conditionOf(object, "Ready");
  if (!condition) return ready("present");
  if (condition.status === "True") return ready("Ready");
  return progressing([condition.reason ?? "not ready", condition.message].filter(Boolean).join(": "));
}
function counted(have, want, what = "ready") {
  return ((have ?? 0) >= want ? ready : progressing)(`${have ?? 0}/${want} ${what}`);
}
function all(first, ...rest) {
  return [first, ...rest].find(({ state }) => state !== "ready") ?? first;
}
function deployment(object) {
  const { spec, status } = object;
  if (spec?.paused) return ready("paused");
  const want = spec?.replicas ?? 1;
  const old = (status?.replicas ?? 0) - (status?.updatedReplicas ?? 0);
  const readiness = all(
    counted(status?.readyReplicas, want),
    counted(status?.updatedReplicas, want, "updated"),
    counted(status?.availableReplicas, want, "available"),
    old > 0 ? progressing(`${old} of the old revision still there`) : ready("")
  );
  const expired = conditionOf(object, "Progressing")?.reason === "ProgressDeadlineExceeded";
  return expired && readiness.state !== "ready" ? failed(`${readiness.message}, ProgressDeadlineExceeded`) : readiness;
}
function statefulSet({ spec, status }) {
  const want = spec?.replicas ?? 1;
  const strategy = spec?.updateStrategy;
  const kept = strategy?.type === "OnDelete" ? want : strategy?.rollingUpdate?.partition ?? 0;
  return all(
    counted(status?.readyReplicas, want),
    counted(status?.updatedReplicas, want - kept, "updated"),
    counted(status?.availableReplicas, spec?.minReadySeconds ? want : 0, "available")
  );
}
function daemonSet({ spec, status }) {
  const want = status?.desiredNumberScheduled ?? 0;
  return all(
    counted(status?.numberReady, want),
    counted(status?.updatedNumberScheduled, spec?.updateStrategy?.type === "OnDelete" ? 0 : want, "updated"),
    counted(status?.numberAvailable, want, "available")
  );
}
function job(object) {
  const met = (type) => [conditionOf(object, type)].find((condition) => condition?.status === "True");
  const failure = met("Failed") ?? met("FailureTarget");
  if (failure) return failed(failure.reason ?? "Failed");
  if (met("Complete")) return ready("Complete");
  if (object.spec?.suspend) return ready("suspended");
  const failures = object.status?.failed ? `, ${object.status.failed} failed` : "";
  return progressing(`${object.status?.active ?? 0} active${failures}`);
}
function pod(object) {
  const { status } = object;
  if (status?.phase === "Succeeded") return ready("Completed");
  const containers = [...status?.initContainerStatuses ?? [], ...status?.containerStatuses ?? []];
  const trouble = containers.map(({ state }) => state?.waiting?.reason ?? (state?.terminated?.exitCode ? state.terminated.reason : void 0)).find((reason) => reason && reason !== "PodInitializing");
  if (status?.phase === "Failed") return failed(status.reason ?? trouble ?? "Failed");
  if (conditionOf(object, "Ready")?.status === "True") return ready("Running");
  const scheduled = conditionOf(object, "PodScheduled");
  if (scheduled?.status === "False") return progressing(scheduled.reason ?? "Unschedulable");
  if (trouble) return progressing(trouble);
  if (conditionOf(object, "Initialized")?.status === "False") return progressing("init containers still running");
  return progressing(status?.phase === "Running" ? "Running, not ready" : "Pending");
}

export {
  isWorkload,
  runsToEnd,
  hasTtl,
  hasSucceeded,
  isStale,
  readinessOf
};
