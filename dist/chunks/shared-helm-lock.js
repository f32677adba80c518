import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RESOURCES
} from "./shared-kube-resources.js";
import {
  valueAt
} from "./shared-model-kube.js";

// src/helm/record.ts
import { gunzipSync, gzipSync } from "node:zlib";
var RUN_LABEL = "helm-verify/run";
function recordsOf(release, namespace, env) {
  const driver = env.HELM_DRIVER || "secret";
  if (!/^(?:secret|configmap)s?$/.test(driver)) return void 0;
  const resource = driver.startsWith("secret") ? RESOURCES.Secret : RESOURCES.ConfigMap;
  return { resource, namespace, labelSelector: `owner=helm,name=${release}` };
}
function revisionOf(holder) {
  return Number(holder.metadata.labels?.version);
}
function decodeRecord(holder) {
  const stored = String(valueAt(holder, ["data", "release"]));
  const bytes = Buffer.from(holder.kind === "Secret" ? Buffer.from(stored, "base64").toString() : stored, "base64");
  const zipped = bytes[0] === 31 && bytes[1] === 139;
  return JSON.parse((zipped ? gunzipSync(bytes) : bytes).toString());
}
function markedFailed(holder, description) {
  const record = decodeRecord(holder);
  const stored = gzipSync(
    JSON.stringify({ ...record, info: { ...record.info, status: "failed", description } })
  ).toString("base64");
  return {
    ...holder,
    metadata: { ...holder.metadata, labels: { ...holder.metadata.labels, status: "failed" } },
    data: { release: holder.kind === "Secret" ? Buffer.from(stored).toString("base64") : stored }
  };
}

// src/helm/lock.ts
async function ownRecords(api, release) {
  const collection = recordsOf(release.name, release.namespace, process.env);
  if (!collection) return [];
  const holders = (await api.list({ ...collection, metadataOnly: true })).sort((a, b) => revisionOf(a) - revisionOf(b));
  const index = holders.findIndex(
    ({ metadata }) => metadata.labels?.[RUN_LABEL] === release.token || metadata.uid === release.recordUid
  );
  const own = index < 0 ? [] : holders.slice(index, index + (release.rollingBack ? 2 : 1));
  return own.map((holder) => ({ holder, resource: collection.resource, isOldest: holder === holders[0] }));
}
async function ownsRelease(api, release) {
  const [own] = await ownRecords(api, release);
  return own?.isOldest ?? false;
}
async function releaseOwnLock(api, release) {
  const locked = (await ownRecords(api, release)).find(
    ({ holder }, index) => holder.metadata.labels?.status?.startsWith(index === 0 ? "pending-" : "pending-rollback")
  );
  const whole = locked && await api.get(locked.resource, locked.holder.metadata.name, release.namespace);
  if (!locked || !whole?.metadata.labels?.status?.startsWith("pending-")) return false;
  await api.replace(locked.resource, markedFailed(whole, "Helm was stopped before it could record the result"));
  return true;
}
async function forgetOwnInstall(api, release) {
  const [own] = await ownRecords(api, release);
  if (!own || revisionOf(own.holder) !== 1) return;
  const { name, namespace, uid = "" } = own.holder.metadata;
  await api.remove(own.resource, { name, namespace, uid });
}

export {
  RUN_LABEL,
  recordsOf,
  revisionOf,
  decodeRecord,
  ownsRelease,
  releaseOwnLock,
  forgetOwnInstall
};
