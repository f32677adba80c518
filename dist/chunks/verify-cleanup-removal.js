import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  awaitGone,
  isKeptByHelm,
  liveObjects
} from "./shared-verify-cleanup-leftovers.js";
import {
  inNamespace,
  renderedOfRecord
} from "./shared-helm-manifest.js";
import {
  runHelm
} from "./shared-helm-run.js";
import "./shared-plan-yaml.js";
import {
  decodeRecord,
  ownsRelease,
  recordsOf,
  revisionOf
} from "./shared-helm-lock.js";
import {
  footprintsOf,
  readLedger,
  record,
  recordProcess
} from "./shared-verify-cleanup-processes.js";
import {
  RESOURCES
} from "./shared-kube-resources.js";
import "./shared-system-command.js";
import "./shared-yaml-dist-index.js";
import {
  isKind,
  labelOf
} from "./shared-model-kube.js";
import {
  messageOf
} from "./shared-model-problem.js";
import "./shared-runtime.js";

// src/verify/cleanup/uninstall.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/verify/cleanup/crd-guard.ts
async function reasonToKeep(api, crdName, owner) {
  if (owner.crdsBefore.includes(crdName)) return `the CRD ${crdName} was there before`;
  try {
    const foreign = (await instancesOf(api, crdName)).find(
      (object) => !object.metadata.deletionTimestamp && !belongsTo(object, owner)
    );
    if (!foreign) return void 0;
    const { name, namespace } = foreign.metadata;
    return `${labelOf({ kind: foreign.kind, name })}${namespace ? ` in namespace ${namespace}` : ""} uses the CRD ${crdName}`;
  } catch (error) {
    return `it is not known who uses the CRD ${crdName} (${messageOf(error)})`;
  }
}
async function instancesOf(api, crdName) {
  const crd = await api.get(RESOURCES.CustomResourceDefinition, crdName);
  if (!crd || !isKind(crd, "CustomResourceDefinition")) return [];
  const { group, names, scope, versions } = crd.spec;
  const version = versions.find(({ served, storage }) => served && storage) ?? versions.find(({ served }) => served);
  if (!version) throw new Error("no version of it is served");
  const resource = {
    apiVersion: `${group}/${version.name}`,
    kind: names.kind,
    plural: names.plural,
    namespaced: scope === "Namespaced"
  };
  return api.list({ resource, metadataOnly: true });
}
function belongsTo({ metadata }, owner) {
  const { annotations = {}, namespace, uid = "" } = metadata;
  const annotated = annotations["meta.helm.sh/release-name"] === owner.name && annotations["meta.helm.sh/release-namespace"] === owner.namespace;
  return annotated || owner.uids.includes(uid) || owner.generated && namespace === owner.namespace;
}

// src/verify/cleanup/uninstall.ts
var HOOK_SECONDS = { passed: 120, failed: 20 };
var RETRIES = 6;
var RETRY_PAUSE_MS = 1e3;
var GONE_WITHIN_MS = 12e4;
async function uninstall(footprint, wait, uninstaller) {
  const [first] = footprint.releases;
  if (!first) return;
  const { api } = uninstaller.cluster;
  const owner = { ...first, generated: footprint.generated, uids: footprint.leftovers.map(({ uid }) => uid) };
  const { exists, rendered, since } = await readRelease(owner, uninstaller);
  const doomed = rendered.filter(({ role, object }) => role === "manifest" && !isKeptByHelm(object));
  const deleteHooks = rendered.filter(({ hook }) => hook?.events.some((event) => event.endsWith("-delete")));
  const leftovers = footprint.leftovers.filter(({ createdAt }) => !createdAt || since && createdAt >= since);
  if (exists) {
    const proofs = await Promise.all(footprint.releases.map((deed) => ownsRelease(api, deed)));
    if (!footprint.generated && !proofs.includes(true))
      throw new Error("its records do not show that this run installed it");
    if (uninstaller.cluster.type === "existing") await refuseToTakeCrds(api, doomed, owner);
    if (since) await refuseToTakeOlder(api, doomed, since, footprint.namespace?.uid);
    const earlier = new Set((await liveObjects(api, deleteHooks)).map(({ uid }) => uid));
    const trouble = await runUninstall(owner, HOOK_SECONDS[footprint.passed ? "passed" : "failed"], uninstaller);
    if (trouble !== void 0 && deleteHooks.length > 0) {
      uninstaller.warn(
        `Release ${owner.name} is uninstalled, but its delete hooks may not all have run. Helm said: ${trouble}`
      );
    }
    leftovers.push(...(await liveObjects(api, deleteHooks)).filter(({ uid }) => !earlier.has(uid)));
  }
  await Promise.all(leftovers.map((leftover) => removeLeftover(leftover, owner, uninstaller)));
  if (wait === "none") return;
  const matters = ({ namespace }) => wait === "all" || namespace !== owner.namespace;
  const signal = AbortSignal.any([uninstaller.signal, AbortSignal.timeout(GONE_WITHIN_MS)]);
  const going = await liveObjects(
    api,
    doomed.filter(({ object }) => matters(object.metadata))
  );
  await Promise.all([...going, ...leftovers.filter(matters)].map((object) => awaitGone(api, object, signal)));
}
async function readRelease({ name, namespace }, { cluster: { api }, redactor }) {
  const collection = recordsOf(name, namespace, process.env);
  const records = collection ? (await api.list(collection)).sort((a, b) => revisionOf(a) - revisionOf(b)) : [];
  const newest = records.at(-1);
  if (!newest) return { exists: !collection, rendered: [] };
  const record2 = decodeRecord(newest);
  const rendered = inNamespace(renderedOfRecord(record2), namespace, (await api.discover()).resources);
  redactor.allow([name, namespace]);
  redactor.learnValues(record2.config);
  for (const { object } of rendered) redactor.learnObject(object);
  return { exists: true, rendered, since: records[0]?.metadata.creationTimestamp };
}
async function refuseToTakeCrds(api, doomed, owner) {
  for (const { object } of doomed) {
    const reason = isKind(object, "CustomResourceDefinition") && await reasonToKeep(api, object.metadata.name, owner);
    if (reason) throw new Error(`uninstalling it would delete CRDs, and ${reason}`);
  }
}
async function refuseToTakeOlder(api, doomed, since, ownNamespace) {
  const holders = doomed.filter(({ object }) => isKind(object, "Namespace") || isKind(object, "PersistentVolumeClaim"));
  const older = (await liveObjects(api, holders)).find(
    ({ uid, createdAt = since }) => createdAt < since && uid !== ownNamespace
  );
  if (older)
    throw new Error(`uninstalling it would delete ${labelOf({ ...older, ...older.resource })}, which was there before`);
}
async function runUninstall({ name, namespace }, seconds, uninstaller) {
  const { signal, onSpawn } = uninstaller;
  const helm = await uninstaller.helm();
  const attempt = async (...flags) => {
    const args = ["uninstall", name, "--namespace", namespace, `--timeout=${seconds}s`, ...flags];
    const { code, stderr } = await runHelm(helm, args, { signal, onSpawn });
    signal.throwIfAborted();
    return code === 0 || /release: not found/.test(stderr) ? void 0 : stderr.trim();
  };
  const first = await attempt();
  for (let failure = first, retries = 0; failure !== void 0; retries++) {
    if (retries === RETRIES) throw new Error(failure);
    await sleep(retries && RETRY_PAUSE_MS, void 0, { signal });
    failure = await attempt("--no-hooks");
  }
  return first;
}
async function removeLeftover(leftover, owner, { cluster, warn }) {
  const { kind } = leftover.resource;
  if (kind === "Namespace") return;
  const reason = kind === "CustomResourceDefinition" && await reasonToKeep(cluster.api, leftover.name, owner);
  if (reason) warn(`A CRD of release ${owner.name} was kept: ${reason}.`);
  else await cluster.api.remove(leftover.resource, leftover);
}

// src/verify/cleanup/removal.ts
async function remove({ jobs, namespaces, wait }, remover) {
  const { scratch, signal } = remover;
  const footprints = () => footprintsOf(readLedger(scratch));
  const chosen = footprints().filter(({ job }) => jobs.includes(job));
  const installed = chosen.filter(({ releases: [first] }) => first && !first.existedBefore).reverse();
  for (const footprint of installed) {
    await removeRelease(footprint, footprint === installed.at(-1) ? wait : "all", remover);
  }
  const occupied = new Set(footprints().flatMap(({ releases }) => releases.map(({ namespace }) => namespace)));
  for (const footprint of chosen) {
    const due = namespaces === "all" || namespaces === "generated" && footprint.generated;
    if (due && !signal.aborted && !occupied.has(footprint.namespace?.name ?? ""))
      await removeNamespace(footprint, remover);
  }
}
async function removeRelease(footprint, wait, remover) {
  const { scratch, signal, progress, warn } = remover;
  const label = `${footprint.releases[0]?.name} in namespace ${footprint.releases[0]?.namespace}`;
  if (signal.aborted) return;
  try {
    await uninstall(footprint, wait, { ...remover, onSpawn: (pid) => recordProcess(scratch, pid) });
    record(scratch, { type: "release-removed", job: footprint.job });
    progress(`Removed release ${label}`, "quiet");
  } catch (error) {
    if (!signal.aborted) warn(`Release ${label} was kept: ${messageOf(error)}`);
  }
}
async function removeNamespace({ job, namespace, generated }, remover) {
  if (!namespace) return;
  const { api } = remover.cluster;
  try {
    const records = generated ? void 0 : recordsOf("", namespace.name, process.env);
    const [other] = records ? await api.list({ ...records, labelSelector: "owner=helm", metadataOnly: true }) : [];
    if (other) throw new Error(`release ${other.metadata.labels?.name} is in it`);
    if (await api.remove(RESOURCES.Namespace, namespace))
      remover.progress(`Deleted namespace ${namespace.name}`, "quiet");
    record(remover.scratch, { type: "namespace-removed", job });
  } catch (error) {
    remover.warn(`Namespace ${namespace.name} was kept: ${messageOf(error)}`);
  }
}
export {
  remove
};
