import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  awaitSettled,
  hasReadyEndpoint,
  slicesOf
} from "./shared-cluster-endpoints.js";
import {
  writeKubeconfig
} from "./shared-cluster-kubeconfig-parse.js";
import "./shared-valibot-dist-index.js";
import {
  readText
} from "./shared-plan-text.js";
import {
  connect,
  findKind
} from "./shared-cluster-tools.js";
import {
  kubeconfigPathOf,
  withoutHelmTarget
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
  splitLines
} from "./shared-redact-lines.js";
import "./shared-redact-shapes.js";
import {
  conditionOf,
  isKind,
  valueAt
} from "./shared-model-kube.js";
import "./shared-kube-failure.js";
import "./shared-kube-api.js";
import "./shared-cluster-proxy.js";
import {
  allOnPath
} from "./shared-system-search-path.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/cluster/kind.ts
import { randomBytes } from "node:crypto";
import { rm as rm2 } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/cluster/kind/config.ts
var import_yaml = __toESM(require_dist(), 1);
import { writeFileSync } from "node:fs";
import { join } from "node:path";
function copyKindConfig(source, scratch) {
  let text;
  let networking;
  try {
    text = readText(source);
    networking = valueAt((0, import_yaml.parse)(text, { version: "1.1", logLevel: "error" }), ["networking"]);
  } catch (error) {
    throw new ProblemError({ message: `kind-config ${source} cannot be read: ${messageOf(error).split("\n")[0]}` });
  }
  const path = join(scratch, "kind-config.yaml");
  writeFileSync(path, text, { mode: 384 });
  const hasNetwork = valueAt(networking, ["disableDefaultCNI"]) !== true && valueAt(networking, ["kubeProxyMode"]) !== "none";
  return { path, hasNetwork };
}

// src/cluster/kind/engine.ts
var ELSEWHERE = 'or set "cluster: existing" to use a cluster that you already have.';
async function findEngine({ env, signal }) {
  const names = env.KIND_EXPERIMENTAL_PROVIDER ? [env.KIND_EXPERIMENTAL_PROVIDER] : ["docker", "nerdctl", "podman"];
  const [path] = names.flatMap((name) => allOnPath(name, env));
  if (!path) {
    throw new ProblemError({
      message: `A kind cluster needs Docker or Podman, and there is no ${names[0]} on PATH.`,
      fix: `Install Docker (GitHub's Ubuntu runners have it; its macOS and slim ones do not), ${ELSEWHERE}`
    });
  }
  const { code, stdout, stderr } = await runCommand(path, ["info"], { env, signal });
  if (code === 0) return { path, keepsIndexes: stdout.includes("io.containerd.snapshotter") };
  const detail = (stderr.trim() || stdout.trim()).split("\n").slice(-5).join("\n");
  throw new ProblemError(
    /permission denied/i.test(detail) ? {
      message: "A kind cluster needs Docker, and this user may not use it.",
      fix: `Add the user to the docker group, ${ELSEWHERE}`,
      detail
    } : {
      message: `A kind cluster needs Docker, and its daemon does not answer "${path} info".`,
      fix: `Start Docker, ${ELSEWHERE}`,
      detail
    }
  );
}

// src/cluster/kind/failure.ts
import { readFileSync } from "node:fs";
var ADVISED = { instances: 512, watches: 524288 };
var LOW = { instances: 256, watches: 65536 };
var NODE_DID_NOT_START = /could not find a log line that matches|failed to (?:init|join) node with kubeadm/;
var CAUSES = [
  {
    pattern: /toomanyrequests|pull rate limit/i,
    why: "the registry limits how often the node image may be pulled",
    fix: 'Run "docker login" first, or set kind-node-image to a copy in a registry of your own.'
  },
  {
    pattern: /failed to pull image "([^"]+)"[\s\S]*(?:manifest unknown|not found|pull access denied|invalid reference)/,
    why: "the node image $1 does not exist",
    fix: "Set kubernetes-version or kind-node-image to an image listed at https://github.com/kubernetes-sigs/kind/releases."
  },
  {
    pattern: /failed to pull image "([^"]+)"/,
    why: "the node image $1 is not on this machine and could not be pulled",
    fix: "Check its name in kind-node-image or kubernetes-version, and that Docker can reach its registry."
  },
  {
    pattern: /no space left on device/i,
    why: "Docker's disk is full",
    fix: 'Free some room, as with "docker system prune".'
  },
  {
    pattern: /port is already allocated|address already in use/,
    why: "a host port that it maps is taken",
    fix: "Change the hostPort or apiServerPort in kind-config, or stop what holds the port."
  },
  {
    pattern: /unable to decode config|unknown apiVersion|unknown kind|invalid configuration for node|must have at least one/,
    why: "kind refuses its configuration",
    fix: "Mend the file that kind-config names."
  },
  {
    pattern: /rootless provider requires/,
    why: "a rootless engine needs cgroup v2 with delegation",
    fix: "Follow https://kind.sigs.k8s.io/docs/user/rootless/."
  },
  {
    pattern: /cgroup v1[\s\S]*failed to init node with kubeadm/i,
    why: "its kubelet did not start, and from Kubernetes 1.35 it refuses the cgroup v1 of this machine",
    fix: "Set kubernetes-version to 1.34 or lower, or use a machine with cgroup v2."
  }
];
function explainCreation(result, limits) {
  const output = `${result.stdout}
${result.stderr}`;
  const problem = (why, fix) => ({
    message: `The kind cluster could not be created: ${why}.`,
    fix,
    detail: lastWords(result)
  });
  for (const { pattern, why, fix } of CAUSES) {
    const match = pattern.exec(output);
    if (match)
      return problem(
        why.replace("$1", () => match[1] ?? ""),
        fix
      );
  }
  if (/too many open files|inotify/i.test(output)) {
    return problem("this machine's inotify limits are used up", raiseInotify(limits));
  }
  if (NODE_DID_NOT_START.test(output)) {
    return limits && (limits.instances < LOW.instances || limits.watches < LOW.watches) ? problem(
      `a node did not start, perhaps as the inotify limits are low (${limits.instances} instances, ${limits.watches} watches)`,
      raiseInotify(limits)
    ) : problem(
      "a node did not start",
      "Check that Docker has CPU, memory and disk to spare, and any patches in kind-config."
    );
  }
  return problem(/^ERROR: (?:failed to create cluster: )?(.{1,300})/m.exec(output)?.[1] ?? "kind gave no reason");
}
function raiseInotify(limits) {
  const settings = ["instances", "watches"].map(
    (name) => `fs.inotify.max_user_${name}=${Math.max(ADVISED[name], 2 * (limits?.[name] ?? 0))}`
  );
  return `Raise them: sudo sysctl ${settings.join(" ")}`;
}
function readInotifyLimits() {
  const read = (name) => Number(readFileSync(`/proc/sys/fs/inotify/max_user_${name}`, "utf8"));
  try {
    return { instances: read("instances"), watches: read("watches") };
  } catch {
    return void 0;
  }
}

// src/cluster/kind/images.ts
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join as join2, resolve } from "node:path";
async function findImages(names, engine, host) {
  const images = await Promise.all(
    [...new Set(names)].map(async (name, index) => {
      const own = resolve(host.workspace, name);
      if (name.endsWith(".tar") && existsSync(own)) return { name, archive: own };
      const args = ["image", "inspect", "--format", "{{.Os}}/{{.Architecture}}", "--", name];
      const { code, stdout } = await runCommand(engine.path, args, host);
      return code === 0 ? { name, archive: join2(host.scratch, `image-${index}.tar`), platform: stdout.trim() } : name;
    })
  );
  const missing = images.filter((image) => typeof image === "string");
  if (missing.length === 0) return images.filter((image) => typeof image !== "string");
  throw new ProblemError(
    ...missing.map((name) => ({
      message: `load-images: there is no local image or archive "${name}".`,
      fix: 'Build or pull it in an earlier step. docker/build-push-action keeps an image only with "load: true".'
    }))
  );
}
async function saveImages(images, engine, host) {
  for (const { name, archive, platform } of images) {
    if (!platform) continue;
    const save = (...flags) => runCommand(engine.path, ["save", ...flags, "-o", archive, "--", name], host);
    const narrowed = engine.keepsIndexes ? await save("--platform", platform) : void 0;
    const result = narrowed?.code === 0 ? narrowed : await save();
    if (result.code !== 0) {
      throw new ProblemError({ message: `load-images: ${name} could not be exported.`, detail: lastWords(result) });
    }
  }
  return images;
}
async function loadImages(images, cluster, host) {
  for (const { name, archive, platform } of images) {
    const result = await runCommand(cluster.kind, ["load", "image-archive", archive, "--name", cluster.name], host);
    if (platform) await rm(archive, { force: true });
    if (result.code !== 0) {
      throw new ProblemError({
        message: `load-images: ${name} could not be loaded into the kind cluster.`,
        fix: result.stderr.includes("unknown containerd config version") ? "This kind is older than its node image: raise kind-version." : void 0,
        detail: lastWords(result)
      });
    }
    host.progress(`Loaded image ${name}`, "quiet");
  }
}

// src/cluster/kind/node-image.ts
var PUBLISHED = [
  { sinceKindMinor: 32, versions: ["1.36.1", "1.35.5", "1.34.8", "1.33.12"] },
  {
    sinceKindMinor: 0,
    versions: [
      "1.35.0",
      "1.34.3",
      "1.33.7",
      "1.32.11",
      "1.31.14",
      "1.30.13",
      "1.29.14",
      "1.28.15",
      "1.27.16",
      "1.26.15"
    ]
  }
];
function nodeImageFor(wanted, kindVersion) {
  if (/^\d+\.\d+\.\d+/.test(wanted)) return `kindest/node:v${wanted}`;
  const [major = 0, minor = 0] = kindVersion.split(".").map(Number);
  const usable = PUBLISHED.flatMap(
    ({ sinceKindMinor, versions }) => major > 0 || minor >= sinceKindMinor ? versions : []
  );
  const version = usable.find((candidate) => candidate.replace(/\.\d+$/, "") === wanted);
  if (version) return `kindest/node:v${version}`;
  throw new ProblemError({
    message: `kubernetes-version: no node image of Kubernetes "${wanted}" is known for kind ${kindVersion}.`,
    // YAML reads an unquoted 1.30 as the number 1.3.
    fix: /^1\.\d$/.test(wanted) ? `If you wrote ${wanted}0, put it in quotes.` : `Give the version in full, as in ${usable[0]}, or set kind-node-image.`
  });
}

// src/cluster/kind/ready.ts
var DNS = { namespace: "kube-system", name: "kube-dns" };
var TIMEOUT_MS = 5 * 6e4;
async function awaitKindReady(api, hasNetwork, host) {
  const collections = [
    { resource: RESOURCES.ServiceAccount, namespace: "default" },
    { resource: RESOURCES.Node },
    { resource: RESOURCES.Service, namespace: DNS.namespace },
    slicesOf(DNS)
  ];
  const awaited = await awaitSettled(api, collections, ({ objects }) => missingParts(objects, hasNetwork), {
    ...host,
    timeoutMs: TIMEOUT_MS
  });
  if (awaited.length === 0) return;
  throw new ProblemError({
    message: `The kind cluster was created, but after ${TIMEOUT_MS / 6e4} minutes ${awaited.join("; ")}.`,
    fix: "Check the memory, disk and inotify limits of this machine, and the networking in kind-config."
  });
}
function missingParts(objects, hasNetwork) {
  const has = (kind, name) => objects.some((object) => object.kind === kind && object.metadata.name === name);
  const account = has("ServiceAccount", "default") ? [] : ["the default ServiceAccount does not exist"];
  if (!hasNetwork) return account;
  const nodes = objects.filter((object) => isKind(object, "Node"));
  const awaitsDns = has("Service", DNS.name) && !hasReadyEndpoint(objects, DNS);
  return [
    ...nodes.length ? nodes.flatMap(nodeFault) : ["no node has joined"],
    ...account,
    ...awaitsDns ? ["DNS has no ready pod"] : []
  ];
}
function nodeFault(node) {
  const ready = conditionOf(node, "Ready");
  if (ready?.status !== "True") return [`node ${node.metadata.name} is not ready (${ready?.message ?? "no status"})`];
  const isTainted = node.spec?.taints?.some(({ key }) => key === "node.kubernetes.io/not-ready");
  return isTainted ? [`node ${node.metadata.name} is still tainted as not ready`] : [];
}

// src/cluster/kind/registry-auth.ts
var INSTALL = "umask 077 && cat >/var/lib/kubelet/config.json && systemctl restart kubelet.service";
var DOCKER_HUB = /^(?:https?:\/\/)?(?:index\.|registry-1\.)?docker\.io(?:\/v[12])?\/?$/;
async function giveRegistryAuth(logins, cluster, engine, host) {
  if (logins.length === 0) return;
  const auths = Object.fromEntries(
    logins.map(({ registry, username, password }) => {
      const auth = Buffer.from(`${username}:${password}`).toString("base64");
      host.redactor.add(auth);
      return [DOCKER_HUB.test(registry) ? "https://index.docker.io/v1/" : registry, { auth }];
    })
  );
  const { stdout } = checked(await runCommand(cluster.kind, ["get", "nodes", "--name", cluster.name], host));
  const nodes = stdout.split(/\s+/).filter((node) => node && !node.endsWith("-external-load-balancer"));
  const options = { ...host, input: JSON.stringify({ auths }) };
  for (const node of nodes) checked(await runCommand(engine.path, ["exec", "-i", node, "sh", "-c", INSTALL], options));
}
function checked(result) {
  if (result.code === 0) return result;
  throw new ProblemError({ message: "registry-auth could not be given to kind's nodes.", detail: lastWords(result) });
}

// src/cluster/kind.ts
async function createKindCluster(spec, host, options) {
  const startedAt = Date.now();
  for (const { password } of spec.registryAuth) host.redactor.add(password);
  const config = spec.config ? copyKindConfig(spec.config, host.scratch) : void 0;
  const engine = await findEngine(host);
  const [kind, images] = await Promise.all([
    findKind(host, options.kindVersion),
    findImages(spec.loadImages, engine, host)
  ]);
  const image = spec.nodeImage ?? (spec.kubernetesVersion && nodeImageFor(spec.kubernetesVersion, kind.version));
  const name = `helm-verify-${randomBytes(4).toString("hex")}`;
  const record = { name, kind: kind.path, kubeconfig: join3(host.scratch, "kind.kubeconfig") };
  host.progress(`Creating kind cluster ${name}${image ? ` from ${image}` : ""}`);
  const flags = [...image ? ["--image", image] : [], ...config ? ["--config", config.path] : []];
  const [archives] = await together(host, [
    (shared) => saveImages(images, engine, shared),
    (shared) => create(record, flags, shared, options)
  ]);
  writeKubeconfig({ kubeconfig: { path: record.kubeconfig } }, { ...host, env: withoutHelmTarget(host.env) });
  await giveRegistryAuth(spec.registryAuth, record, engine, host);
  const api = connect(kubeconfigPathOf(host), host.redactor);
  try {
    await together(host, [
      (shared) => loadImages(archives, record, shared),
      (shared) => awaitKindReady(api, config?.hasNetwork ?? true, shared)
    ]);
  } catch (error) {
    api.close();
    throw error;
  }
  host.progress(`kind cluster ${name} is ready after ${Math.round((Date.now() - startedAt) / 1e3)}s`, "good");
  return api;
}
async function create(record, flags, host, { recordKind }) {
  recordKind(record);
  const result = await runCommand(record.kind, ["create", "cluster", ...targetFlags(record), ...flags], {
    env: host.env,
    // Where the relative `hostPath`s of a kind config start from.
    cwd: host.workspace,
    signal: host.signal,
    onSpawn: host.onSpawn,
    follow: () => splitLines((line) => line.startsWith(" \u2713") && host.progress(`kind:${line}`, "quiet"))
  });
  if (result.code !== 0) throw new ProblemError(explainCreation(result, readInotifyLimits()));
}
async function together(host, [first, second]) {
  const failure = new AbortController();
  const shared = { ...host, signal: AbortSignal.any([host.signal, failure.signal]) };
  const steps = [first(shared), second(shared)];
  try {
    return await Promise.all(steps);
  } catch (error) {
    failure.abort(error);
    await Promise.allSettled(steps);
    throw error;
  }
}
async function deleteKindCluster(record, env) {
  await rm2(`${record.kubeconfig}.lock`, { force: true });
  const remove = () => runCommand(record.kind, ["delete", "cluster", ...targetFlags(record)], { env });
  await remove();
  const result = await remove();
  if (result.code === 0) return;
  throw new ProblemError({
    message: `The kind cluster ${record.name} could not be removed.`,
    fix: `Run "kind delete cluster --name ${record.name}".`,
    detail: lastWords(result)
  });
}
function targetFlags({ name, kubeconfig }) {
  return ["--name", name, "--kubeconfig", kubeconfig];
}
export {
  createKindCluster,
  deleteKindCluster
};
