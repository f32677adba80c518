import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  killGroup
} from "./shared-system-command.js";

// src/verify/cleanup/ledger.ts
import { appendFileSync, existsSync, readFileSync as readFileSync2 } from "node:fs";
import { join } from "node:path";

// src/verify/cleanup/processes.ts
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var GRACE_MS = 3e3;
var POLL_MS = 50;
function identify(pid) {
  const started = process.platform === "linux" ? startFromProc(pid) : startFromPs(pid);
  return started ? { pid, started } : void 0;
}
async function endProcess({ pid, started }) {
  const running = () => identify(pid)?.started === started;
  const awaitEnd = async () => {
    for (let waited = 0; waited < GRACE_MS && running(); waited += POLL_MS) await sleep(POLL_MS);
  };
  if (!running()) return false;
  try {
    process.kill(-pid, "SIGTERM");
  } catch {
    return false;
  }
  await awaitEnd();
  if (running()) killGroup(pid);
  await awaitEnd();
  return true;
}
function startFromProc(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? void 0 : fields[19];
  } catch {
    return void 0;
  }
}
function startFromPs(pid) {
  return spawnSync("ps", ["-o", "lstart=", "-p", String(pid)], { encoding: "utf8" }).stdout?.trim();
}

// src/verify/cleanup/ledger.ts
var fileIn = (scratch) => join(scratch, "ledger.ndjson");
function record(scratch, entry) {
  appendFileSync(fileIn(scratch), `${JSON.stringify(entry)}
`);
}
function recordProcess(scratch, pid) {
  const identity = identify(pid);
  if (identity) record(scratch, { type: "process", ...identity });
}
function recordDeed(scratch, job, deed) {
  if (deed.type === "helm-process") recordProcess(scratch, deed.pid);
  else record(scratch, deed.type === "hook" ? { ...deed, type: "leftover", job } : { ...deed, job });
}
function readLedger(scratch) {
  if (!existsSync(fileIn(scratch))) return [];
  const lines = readFileSync2(fileIn(scratch), "utf8").split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
function lastOf(entries, type) {
  return entries.findLast((entry) => entry.type === type);
}
function footprintsOf(entries) {
  const footprints = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (entry.type === "job") {
      const { job, generated, temporary } = entry;
      footprints.set(job, { job, generated, temporary, releases: [], leftovers: [] });
    }
    const footprint = "job" in entry && footprints.get(entry.job);
    if (!footprint) continue;
    if (entry.type === "namespace") footprint.namespace = entry;
    else if (entry.type === "release")
      footprint.releases = [...footprint.releases.filter(({ token }) => token !== entry.token), entry];
    else if (entry.type === "leftover") footprint.leftovers.push(entry);
    else if (entry.type === "ended") footprint.passed = entry.passed;
    else if (entry.type === "release-removed") Object.assign(footprint, { releases: [], leftovers: [] });
    else if (entry.type === "namespace-removed") footprint.namespace = void 0;
  }
  return [...footprints.values()];
}

export {
  endProcess,
  record,
  recordProcess,
  recordDeed,
  readLedger,
  lastOf,
  footprintsOf
};
