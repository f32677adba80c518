import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ReleaseRecords,
  connectCluster,
  createdByRuns,
  deleteKindCluster,
  endProcess,
  findHelm,
  isDue,
  kubeconfigPathOf,
  lastOf,
  readLedger,
  remove,
  settledMode,
  unlock
} from "./shared-cleanup-removal.js";
import {
  messageOf,
  sentencesOf,
  shellCommand
} from "./shared-model-limits.js";

// src/cleanup/cleanup.ts
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
async function cleanUp(host, warn) {
  const entries = readLedger(host.scratch);
  const kind = lastOf(entries, "kind")?.record;
  const ready = lastOf(entries, "cluster-ready") !== void 0;
  const mode = settledMode(lastOf(entries, "plan")?.cleanup ?? "auto", lastOf(entries, "result")?.result);
  const keepsKind = kind && ready && mode === "never";
  const ended = await Promise.all(entries.filter((entry) => entry.type === "process").map(endProcess));
  if (ended.includes(true)) host.progress("Stopped what the interrupted run had left running", "warning");
  if (kind && !keepsKind) {
    await deleteKindCluster(kind, host.env, ready).then(
      () => host.progress(`Deleted kind cluster ${kind.name}`, "quiet"),
      (error) => warn(sentencesOf(error))
    );
  } else if (ready)
    await tidyCluster(entries, host, warn).catch((error) => warn(`Cleanup did not finish: ${messageOf(error)}`));
  if (!keepsKind) return rmSync(host.scratch, { recursive: true, force: true });
  const kubeconfig = kubeconfigPathOf(host);
  const others = readdirSync(host.scratch).map((name) => join(host.scratch, name)).filter((path) => path !== kubeconfig);
  for (const path of others) rmSync(path, { recursive: true, force: true });
  if (existsSync(kubeconfig))
    host.progress(`Kept the kind cluster. Use it with ${shellCommand([], { KUBECONFIG: kubeconfig })}`);
  host.progress(`Remove it with: ${shellCommand(["kind", "delete", "cluster", "--name", kind.name])}`);
}
async function tidyCluster(entries, host, warn) {
  const { cleanup = "auto", helmVersion } = lastOf(entries, "plan") ?? {};
  const result = lastOf(entries, "result")?.result;
  const all = createdByRuns(entries);
  const api = connectCluster(host);
  try {
    const unsure = all.filter(({ passed }) => !passed).flatMap(({ releases }) => releases.slice(-1));
    await Promise.all(unsure.map((release) => unlockRelease(api, release, host, warn)));
    const made = settledMode(cleanup, result) === "never" ? [] : entries.filter((entry) => entry.type === "made");
    const kept = (name) => (error) => warn(`${name}, of an exercise, was kept: ${messageOf(error)}`);
    await Promise.all(made.map((it) => api.remove(it.resource, it).catch(kept(`${it.resource.kind}/${it.name}`))));
    const runs = all.filter((created) => isDue(cleanup, created, result)).map(({ run }) => run);
    if (runs.length === 0) return;
    let found;
    const helm = () => {
      found ??= findHelm(host, helmVersion);
      return found;
    };
    const namespaces = settledMode(cleanup, result) === "always" ? "all" : "generated";
    const cluster = { type: lastOf(entries, "kind") ? "kind" : "existing", api };
    await remove({ runs, namespaces, wait: "none" }, { ...host, cluster, helm, warn });
  } finally {
    api.close();
  }
}
async function unlockRelease(api, release, host, warn) {
  const label = `${release.name} in namespace ${release.namespace}`;
  try {
    if (await unlock(new ReleaseRecords(api, host, release), release))
      host.progress(`Unlocked release ${label}, which this run had left pending`, "warning");
  } catch (error) {
    warn(`Release ${label} may still be pending, as its record could not be checked: ${messageOf(error)}`);
  }
}

export {
  cleanUp
};
