import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RESOURCES
} from "./shared-kube-resources.js";
import {
  isKind
} from "./shared-model-kube.js";

// src/cluster/wait.ts
var FIRST_RECHECK_MS = 100;
var LAST_RECHECK_MS = 5e3;
var FIRST_REMINDER_MS = 2e3;
var REMINDER_MS = 3e4;
async function awaitSettled(api, collections, check, { signal, timeoutMs, progress }) {
  const objects = /* @__PURE__ */ new Map();
  const refused = /* @__PURE__ */ new Set();
  let change = Promise.withResolvers();
  let recheckMs = FIRST_RECHECK_MS;
  const changed = () => {
    recheckMs = FIRST_RECHECK_MS;
    change.resolve();
  };
  const watches = collections.map(
    (collection) => api.watch(collection, {
      put(object) {
        objects.set(object.metadata.uid ?? "", object);
        changed();
      },
      remove(uid) {
        objects.delete(uid);
        changed();
      },
      refused: () => refused.add(collection.resource.kind)
    })
  );
  const deadline = Date.now() + timeoutMs;
  let remindAt = Date.now() + FIRST_REMINDER_MS;
  try {
    const synced = Promise.all(watches.map((watch) => watch.synced));
    if (!await within(synced, Math.max(timeoutMs, LAST_RECHECK_MS), signal)) return ["the API server does not answer"];
    for (; ; ) {
      change = Promise.withResolvers();
      const awaited = await check({ objects: [...objects.values()], refused });
      if (awaited.length === 0 || Date.now() >= deadline) return awaited;
      if (Date.now() >= remindAt) {
        progress(`Waiting: ${awaited[0]}${awaited.length > 1 ? `, and ${awaited.length - 1} more` : ""}`, "quiet");
        remindAt = Date.now() + REMINDER_MS;
      }
      if (!await within(change.promise, Math.min(recheckMs, deadline - Date.now()), signal)) {
        recheckMs = Math.min(2 * recheckMs, LAST_RECHECK_MS);
      }
    }
  } finally {
    for (const watch of watches) watch.stop();
  }
}
async function within(promise, ms, signal) {
  signal.throwIfAborted();
  const end = Promise.withResolvers();
  const timer = setTimeout(() => end.resolve(false), ms);
  const abort = () => end.reject(signal.reason);
  signal.addEventListener("abort", abort);
  try {
    return await Promise.race([promise.then(() => true), end.promise]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

// src/cluster/endpoints.ts
var SERVICE_LABEL = "kubernetes.io/service-name";
function slicesOf({ namespace, name }) {
  return { resource: RESOURCES.EndpointSlice, namespace, labelSelector: `${SERVICE_LABEL}=${name}` };
}
function hasReadyEndpoint(objects, { namespace, name }) {
  return objects.some(
    (object) => isKind(object, "EndpointSlice") && object.metadata.namespace === namespace && object.metadata.labels?.[SERVICE_LABEL] === name && object.endpoints?.some(({ conditions }) => conditions?.ready !== false)
  );
}

export {
  slicesOf,
  hasReadyEndpoint,
  awaitSettled
};
