import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  API_SERVICES,
  WEBHOOK_CONFIGURATIONS,
  awaitServed
} from "./shared-cluster-served.js";
import {
  readinessOf
} from "./shared-judge-readiness.js";
import {
  quote
} from "./shared-shlex-shlex.js";
import {
  fetchBody
} from "./shared-cluster-http.js";
import {
  awaitSettled
} from "./shared-cluster-endpoints.js";
import {
  decodeText,
  readText
} from "./shared-plan-text.js";
import {
  clusterEnvironment
} from "./shared-cluster-environment.js";
import {
  RESOURCES
} from "./shared-kube-resources.js";
import {
  lastWords,
  runCommand
} from "./shared-system-command.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  createLineSplitter
} from "./shared-redact-lines.js";
import "./shared-redact-shapes.js";
import {
  isKind,
  labelOf,
  refOf,
  valueAt
} from "./shared-model-kube.js";
import "./shared-kube-api.js";
import "./shared-cluster-proxy.js";
import {
  allOnPath,
  executableName
} from "./shared-system-search-path.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/cluster/prerequisites/apply.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/cluster/prerequisites/usable.ts
var SHOWN_EVENTS = 15;
async function awaitUsable(objects, subject, api, host, deadline) {
  const patience = () => ({ ...host, timeoutMs: deadline - Date.now() });
  const unready = objects.filter(
    (object) => readinessOf(object).state !== "ready" && !isKind(object, "PersistentVolumeClaim") && !isKind(object, "Service")
  );
  const uids = new Set(unready.map(({ metadata }) => metadata.uid));
  let failures = [];
  let unreadable = /* @__PURE__ */ new Set();
  const check = (seen) => {
    unreadable = seen.refused;
    const current = seen.objects.filter(({ metadata }) => uids.has(metadata.uid));
    const having = (state, verb) => current.flatMap((object) => {
      const readiness = readinessOf(object);
      return readiness.state === state ? [`${labelOf(refOf(object))} ${verb} (${readiness.message})`] : [];
    });
    failures = having("failed", "failed");
    return failures.length ? [] : having("progressing", "is not ready");
  };
  let faults = await awaitSettled(api, await collectionsOf(unready, api), check, patience());
  if (failures.length) faults = failures;
  for (const kind of unreadable)
    host.progress(`${subject}: a ${kind} may not be watched, so it is not awaited`, "warning");
  if (faults.length === 0) faults = await awaitServed(api, { provided: objects, used: [] }, patience());
  if (faults.length === 0) return;
  throw new ProblemError({
    message: `${subject} ${failures.length ? "did not come up" : "was not ready in time"}: ${faults.join("; ")}.`,
    fix: failures.length ? void 0 : "Mend the prerequisite, or raise timeout if it is only slow.",
    detail: await warningsAbout(unready, api)
  });
}
async function collectionsOf(objects, api) {
  if (objects.length === 0) return [];
  const { resources } = await api.discover({ fresh: true });
  const groups = Map.groupBy(objects, ({ apiVersion, kind, metadata }) => `${apiVersion} ${kind} ${metadata.namespace}`);
  return [...groups.values()].flatMap(([object]) => {
    const resource = resources.find(({ apiVersion, kind }) => apiVersion === object?.apiVersion && kind === object.kind);
    return resource ? [{ resource, namespace: object?.metadata.namespace }] : [];
  });
}
async function warningsAbout(objects, api) {
  const namespaces = new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []));
  const lists = [...namespaces].map(
    (namespace) => api.list({ resource: RESOURCES.Event, namespace, fieldSelector: "type=Warning" }).catch(() => [])
  );
  const lines = (await Promise.all(lists)).flat().flatMap((event) => {
    if (!isKind(event, "Event")) return [];
    const { kind, name } = event.involvedObject;
    const isOurs = objects.some(({ metadata }) => `${name}-`.startsWith(`${metadata.name}-`));
    return isOurs ? [`${kind}/${name}: ${event.reason}: ${event.message}`] : [];
  });
  return lines.slice(-SHOWN_EVENTS).join("\n") || void 0;
}

// src/cluster/prerequisites/apply.ts
var PASSING = /failed calling webhook|serviceaccount "default" not found/;
var LONGEST_PAUSE_MS = 5e3;
async function applyManifest({ label, documents }, cluster, host, timeoutMs) {
  const deadline = Date.now() + timeoutMs;
  const subject = `manifests: ${label}`;
  host.progress(`Applying ${label}`);
  const { first = [], rest = [] } = Object.groupBy(
    documents,
    ({ object }) => isKind(object, "Namespace") || isKind(object, "CustomResourceDefinition") ? "first" : "rest"
  );
  const foundation = await apply(first, subject, cluster, host, deadline);
  await awaitUsable(foundation, subject, cluster.api, host, deadline);
  const others = await apply(rest, subject, cluster, host, deadline);
  if (others.length) await awaitUsable([...foundation, ...others], subject, cluster.api, host, deadline);
}
async function apply(documents, subject, cluster, host, deadline) {
  if (documents.length === 0) return [];
  const kubectl = await cluster.kubectl();
  const args = ["apply", "--server-side", "--request-timeout=60s", "--output=json", "--filename=-"];
  const input = documents.map(({ text }) => `---
${text.replace(/^---(?=\s)/, "")}
`).join("");
  for (let pauseMs = 250; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    const result = await runCommand(kubectl, args, { env: clusterEnvironment(host), signal: host.signal, input });
    if (result.code === 0) {
      const applied = JSON.parse(result.stdout);
      return applied.kind === "List" ? applied.items ?? [] : [applied];
    }
    if (!PASSING.test(result.stderr) || Date.now() + pauseMs > deadline) {
      const reason = result.stderr.split("\n").find((line) => line.trim() && !/^(?:Warning:|[EW]\d{4} )/.test(line));
      throw new ProblemError({
        message: `${subject} could not be applied: ${host.redactor.text(reason ?? "kubectl gave no reason").slice(0, 500)}`,
        detail: lastWords({ ...result, stdout: "" })
      });
    }
    await sleep(pauseMs, void 0, { signal: host.signal });
  }
}

// src/cluster/prerequisites/documents.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { buffer } from "node:stream/consumers";
var KUSTOMIZATIONS = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var MANIFEST_FILE = /\.(?:ya?ml|json)$/;
async function readManifest(source, cluster, host) {
  const labelOf2 = (path) => isUrl(path) ? path : relative(host.workspace, path) || ".";
  const label = labelOf2(source);
  let documents;
  try {
    const texts = await textsOf(source, cluster, host);
    documents = texts.flatMap(({ path, text }) => splitDocuments(text, labelOf2(path)));
  } catch (error) {
    host.signal.throwIfAborted();
    if (error instanceof ProblemError) throw error;
    throw new ProblemError({ message: `manifests: ${label} cannot be read: ${messageOf(error)}` });
  }
  if (documents.length === 0) throw new ProblemError({ message: `manifests: ${label} holds no Kubernetes object.` });
  for (const { object } of documents) host.redactor.learnObject(object);
  return { label, documents };
}
async function textsOf(source, cluster, host) {
  const kustomization = kustomizationOf(source);
  if (kustomization) {
    const options = { env: clusterEnvironment(host), signal: host.signal };
    const result = await runCommand(await cluster.kubectl(), ["kustomize", kustomization], options);
    if (result.code === 0) return [{ path: source, text: result.stdout }];
    const detail = lastWords({ ...result, stdout: "" });
    throw new ProblemError({ message: `manifests: kustomize cannot build ${kustomization}.`, detail });
  }
  if (isUrl(source)) return [{ path: source, text: decodeText(await fetchBody(source, host, buffer)) }];
  const paths = statSync(source).isDirectory() ? readdirSync(source).filter((name) => MANIFEST_FILE.test(name)).map((name) => join(source, name)) : [source];
  return paths.sort().map((path) => ({ path, text: readText(path) }));
}
function isUrl(source) {
  return /^[a-z][a-z+]+:\/\//i.test(source);
}
function kustomizationOf(source) {
  if (isUrl(source)) {
    const { protocol, hostname, pathname, searchParams } = new URL(source);
    if (MANIFEST_FILE.test(pathname)) return void 0;
    const isRepository = !protocol.startsWith("http") || searchParams.has("ref") || /\.git(?:\/|$)|\/\//.test(pathname) || hostname === "github.com" && !/\/(?:releases|raw)\//.test(pathname);
    return isRepository ? source : void 0;
  }
  if (KUSTOMIZATIONS.includes(basename(source))) return dirname(source);
  return KUSTOMIZATIONS.some((name) => existsSync(join(source, name))) ? source : void 0;
}
function splitDocuments(text, label) {
  const lineCounter = new import_yaml.LineCounter();
  const documents = (0, import_yaml.parseAllDocuments)(text, { version: "1.1", uniqueKeys: false, prettyErrors: false, lineCounter });
  return [...documents].flatMap((document) => {
    const refuse = (offset, why) => new ProblemError({ message: `manifests: ${label}, line ${lineCounter.linePos(offset).line}: ${why}` });
    const [error] = document.errors;
    if (error) throw refuse(error.pos[0], "this is not valid YAML.");
    const content = document.toJS({ maxAliasCount: 1e4 });
    if (content === null || !document.contents) return [];
    const items = valueAt(content, ["items"]);
    const isList = Array.isArray(items) && String(valueAt(content, ["kind"])).endsWith("List");
    return (isList ? items : [content]).map((object) => {
      const absent = ["apiVersion", "kind", "metadata.name"].find((field) => !valueAt(object, field.split(".")));
      if (absent)
        throw refuse(document.contents?.range[0] ?? 0, `this is not a Kubernetes object: it has no ${absent}.`);
      return { object, text: isList ? JSON.stringify(object) : text.slice(document.range[0], document.range[1]) };
    });
  });
}

// src/cluster/prerequisites/setup.ts
import { existsSync as existsSync2 } from "node:fs";
import { copyFile, mkdtemp, symlink, writeFile } from "node:fs/promises";
import { delimiter, join as join2, resolve } from "node:path";
var QUOTED_LINES = 40;
var SHARED_PATIENCE_MS = 6e4;
var DAEMON_SETS = { ...RESOURCES.Deployment, kind: "DaemonSet", plural: "daemonsets" };
var STATEFUL_SETS = { ...RESOURCES.Deployment, kind: "StatefulSet", plural: "statefulsets" };
async function runSetup(script, cluster, helm, host, timeoutMs) {
  const deadline = Date.now() + timeoutMs;
  host.progress("Running setup");
  const [bash] = allOnPath("bash", host.env);
  if (!bash) throw new ProblemError({ message: "setup needs bash, which is not on PATH." });
  const folder = await mkdtemp(join2(host.scratch, "setup-"));
  const file = join2(folder, "setup.sh");
  await writeFile(file, shellTextOf(script, host.workspace));
  const env = await environmentIn(folder, cluster, helm);
  const before = new Set((await inventory(cluster)).map(({ metadata }) => metadata.uid));
  const signal = AbortSignal.any([host.signal, AbortSignal.timeout(timeoutMs)]);
  const lastLines = [];
  const follow = () => createLineSplitter(host.redactor, (line) => {
    host.progress(`setup: ${line}`, "quiet");
    if (lastLines.push(line) > QUOTED_LINES) lastLines.shift();
  });
  const result = await runCommand(bash, ["-eo", "pipefail", file], {
    env,
    cwd: host.workspace,
    signal,
    follow,
    onSpawn: host.onSpawn
  }).catch((error) => {
    if (host.signal.aborted || !signal.aborted) throw error;
    throw new ProblemError({
      message: `setup was stopped, as it had not ended after ${timeoutMs / 1e3}s.`,
      fix: 'Raise timeout, or start what should keep running in the background, with "&".',
      detail: lastLines.join("\n")
    });
  });
  if (result.code !== 0) {
    const how = result.code === null ? "was killed" : `exited with code ${result.code}`;
    throw new ProblemError({ message: `setup ${how}.`, detail: lastLines.join("\n") });
  }
  const added = (await inventory(cluster)).filter(({ metadata }) => !before.has(metadata.uid));
  const read = added.map(({ resource, metadata }) => cluster.api.get(resource, metadata.name, metadata.namespace));
  const created = (await Promise.all(read)).filter((object) => object !== void 0);
  try {
    const until = cluster.type === "kind" ? deadline : Math.min(deadline, Date.now() + SHARED_PATIENCE_MS);
    await awaitUsable(created, "What setup created", cluster.api, host, until);
  } catch (error) {
    if (cluster.type === "kind" || !(error instanceof ProblemError)) throw error;
    host.progress(`${error.message} It may be someone else's, so the run goes on.`, "warning");
  }
}
function shellTextOf(script, workspace) {
  const path = resolve(workspace, script.trim());
  return path.endsWith(".sh") && existsSync2(path) ? `bash ${quote(path)}` : script;
}
async function environmentIn(folder, cluster, helm) {
  const kubeconfig = join2(folder, "kubeconfig");
  await copyFile(cluster.kubeconfig, kubeconfig);
  await symlink(helm.path, join2(folder, executableName("helm")));
  const kubectl = await cluster.kubectl().catch(() => void 0);
  if (kubectl) await symlink(kubectl, join2(folder, executableName("kubectl")));
  return { ...helm.env, KUBECONFIG: kubeconfig, PATH: `${folder}${delimiter}${helm.env.PATH ?? ""}` };
}
async function inventory({ type, api }) {
  const workloads = type === "kind" ? [RESOURCES.Deployment, STATEFUL_SETS, DAEMON_SETS, RESOURCES.Job] : [];
  const resources = [RESOURCES.CustomResourceDefinition, API_SERVICES, ...WEBHOOK_CONFIGURATIONS, ...workloads];
  const lists = resources.map(async (resource) => {
    const objects = await api.list({ resource, metadataOnly: true }).catch(() => []);
    return objects.map(({ metadata }) => ({ resource, metadata }));
  });
  return (await Promise.all(lists)).flat();
}

// src/cluster/prerequisites.ts
async function applyPrerequisites(prerequisites, cluster, helm, host) {
  const { setup, timeoutMs } = prerequisites;
  const manifests = await Promise.all(prerequisites.manifests.map((source) => readManifest(source, cluster, host)));
  for (const manifest of manifests) await applyManifest(manifest, cluster, host, timeoutMs);
  if (setup?.trim()) await runSetup(setup, cluster, helm, host, timeoutMs);
}
export {
  applyPrerequisites
};
