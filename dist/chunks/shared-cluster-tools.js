import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  clusterEnvironment
} from "./shared-cluster-environment.js";
import {
  RESOURCES
} from "./shared-kube-resources.js";
import {
  lastWords
} from "./shared-system-command.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  Failure,
  asFailure,
  backoff,
  isTransient,
  responseFailure,
  statusFailure
} from "./shared-kube-failure.js";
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

// src/kube/client.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

// src/kube/credentials.ts
import { readFile } from "node:fs/promises";

// src/kube/exec-plugin.ts
import { execFile } from "node:child_process";
function runExecPlugin(plugin, timeout, signal) {
  const spec = { interactive: false, cluster: plugin.cluster };
  const env = {
    ...process.env,
    ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion: plugin.apiVersion, spec })
  };
  return new Promise((resolve3, reject) => {
    const fail = (what, permanent = false) => reject(new Failure(`the credential plugin "${plugin.command}" ${what}`.trim(), void 0, { permanent }));
    const options = { env, timeout, signal, killSignal: "SIGKILL" };
    const child2 = execFile(plugin.command, plugin.args ?? [], options, (error, stdout, stderr) => {
      if (error?.code === "ENOENT") return fail(`is not installed. ${plugin.installHint ?? ""}`, true);
      if (error?.killed) return fail(`gave no answer in ${timeout / 1e3} s`, true);
      if (error) return fail(`failed (${error.code ?? error.signal}): ${stderr.trim().slice(-1e3)}`);
      const credential = parseCredential(stdout);
      if (credential) resolve3(credential);
      else fail("did not print an ExecCredential with a token or a certificate", true);
    });
    child2.stdin?.end();
  });
}
function parseCredential(stdout) {
  try {
    const status = JSON.parse(stdout).status;
    return status.token || status.clientCertificateData && status.clientKeyData ? status : void 0;
  } catch {
    return void 0;
  }
}

// src/kube/credentials.ts
var TOKEN_FILE_LIFE = 6e4;
var EXPIRY_MARGIN = 1e4;
var Credentials = class {
  #identity;
  #redactor;
  #timing;
  #closed;
  #current;
  #renewal;
  #refusedAt = Number.NEGATIVE_INFINITY;
  constructor(identity, redactor, timing, closed) {
    this.#identity = identity;
    this.#redactor = redactor;
    this.#timing = timing;
    this.#closed = closed;
  }
  async get() {
    if (this.#current && Date.now() < this.#current.renewAt) return this.#current.credential;
    this.#renewal ??= this.#renew().finally(() => {
      this.#renewal = void 0;
    });
    return this.#renewal;
  }
  /** The server answered 401 to this one. */
  refuse(credential) {
    if (this.#current?.credential !== credential || Date.now() - this.#refusedAt < this.#timing.renewal) return;
    this.#refusedAt = Date.now();
    this.#current = void 0;
  }
  async #renew() {
    const identity = this.#identity();
    let { token, cert, key } = identity;
    let life = Number.POSITIVE_INFINITY;
    if (identity.tokenFile) {
      token = await readTokenFile(identity.tokenFile, token);
      life = TOKEN_FILE_LIFE;
    } else if (identity.exec && !token && !identity.basic && !cert) {
      const issued = await runExecPlugin(identity.exec, this.#timing.plugin, this.#closed);
      token = issued.token;
      cert = issued.clientCertificateData;
      key = issued.clientKeyData;
      const left = Date.parse(issued.expirationTimestamp ?? "") - Date.now();
      if (!Number.isNaN(left)) life = Math.max(left - Math.min(EXPIRY_MARGIN, left / 2), this.#timing.renewal);
    }
    const basic = identity.basic && Buffer.from(`${identity.basic.username}:${identity.basic.password}`).toString("base64");
    for (const secret of [token, key, basic, identity.basic?.password]) if (secret) this.#redactor.add(secret);
    const authorization = token ? `Bearer ${token}` : basic && `Basic ${basic}`;
    const credential = { headers: { ...identity.impersonation, ...authorization && { authorization } }, cert, key };
    this.#current = { credential, renewAt: Date.now() + life };
    return credential;
  }
};
async function readTokenFile(path4, fallback) {
  try {
    return (await readFile(path4, "utf8")).trim();
  } catch (error) {
    if (fallback) return fallback;
    throw new Failure(`the kubeconfig's tokenFile cannot be read: ${messageOf(error)}`, void 0, { permanent: true });
  }
}

// src/kube/kubeconfig.ts
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

// node_modules/@kubernetes/client-node/dist/config_types.js
import fs from "node:fs";
var ActionOnInvalid = {
  THROW: "throw",
  FILTER: "filter"
};
function defaultNewConfigOptions() {
  return {
    onInvalidEntry: ActionOnInvalid.THROW
  };
}
function newClusters(a, opts) {
  if (!Array.isArray(a)) {
    return [];
  }
  const options = Object.assign(defaultNewConfigOptions(), opts || {});
  return a.map(clusterIterator(options.onInvalidEntry)).filter(Boolean);
}
function clusterIterator(onInvalidEntry) {
  return (elt, i, list) => {
    try {
      if (!elt.name) {
        throw new Error(`clusters[${i}].name is missing`);
      }
      if (!elt.cluster) {
        throw new Error(`clusters[${i}].cluster is missing`);
      }
      if (!elt.cluster.server) {
        throw new Error(`clusters[${i}].cluster.server is missing`);
      }
      return {
        caData: elt.cluster["certificate-authority-data"],
        caFile: elt.cluster["certificate-authority"],
        name: elt.name,
        server: elt.cluster.server.replace(/\/$/, ""),
        skipTLSVerify: elt.cluster["insecure-skip-tls-verify"] === true,
        tlsServerName: elt.cluster["tls-server-name"],
        proxyUrl: elt.cluster["proxy-url"]
      };
    } catch (err) {
      switch (onInvalidEntry) {
        case ActionOnInvalid.FILTER:
          return null;
        default:
        case ActionOnInvalid.THROW:
          throw err;
      }
    }
  };
}
function newUsers(a, opts) {
  if (!Array.isArray(a)) {
    return [];
  }
  const options = Object.assign(defaultNewConfigOptions(), opts || {});
  return a.map(userIterator(options.onInvalidEntry)).filter(Boolean);
}
function userIterator(onInvalidEntry) {
  return (elt, i, list) => {
    try {
      if (!elt.name) {
        throw new Error(`users[${i}].name is missing`);
      }
      return {
        authProvider: elt.user ? elt.user["auth-provider"] : null,
        certData: elt.user ? elt.user["client-certificate-data"] : null,
        certFile: elt.user ? elt.user["client-certificate"] : null,
        exec: elt.user ? elt.user.exec : null,
        keyData: elt.user ? elt.user["client-key-data"] : null,
        keyFile: elt.user ? elt.user["client-key"] : null,
        name: elt.name,
        token: findToken(elt.user),
        password: elt.user ? elt.user.password : null,
        username: elt.user ? elt.user.username : null,
        impersonateUser: elt.user ? elt.user.as : null
      };
    } catch (err) {
      switch (onInvalidEntry) {
        case ActionOnInvalid.FILTER:
          return null;
        default:
        case ActionOnInvalid.THROW:
          throw err;
      }
    }
  };
}
function findToken(user) {
  if (user) {
    if (user.token) {
      return user.token;
    }
    if (user["token-file"]) {
      return fs.readFileSync(user["token-file"]).toString();
    }
  }
}
function newContexts(a, opts) {
  if (!Array.isArray(a)) {
    return [];
  }
  const options = Object.assign(defaultNewConfigOptions(), opts || {});
  return a.map(contextIterator(options.onInvalidEntry)).filter(Boolean);
}
function contextIterator(onInvalidEntry) {
  return (elt, i, list) => {
    try {
      if (!elt.name) {
        throw new Error(`contexts[${i}].name is missing`);
      }
      if (!elt.context) {
        throw new Error(`contexts[${i}].context is missing`);
      }
      if (!elt.context.cluster) {
        throw new Error(`contexts[${i}].context.cluster is missing`);
      }
      return {
        cluster: elt.context.cluster,
        name: elt.name,
        user: elt.context.user || void 0,
        namespace: elt.context.namespace || void 0
      };
    } catch (err) {
      switch (onInvalidEntry) {
        case ActionOnInvalid.FILTER:
          return null;
        default:
        case ActionOnInvalid.THROW:
          throw err;
      }
    }
  };
}

// src/kube/kubeconfig.ts
var import_yaml = __toESM(require_dist(), 1);
function readKubeconfig(path4) {
  try {
    return interpret((0, import_yaml.parse)(readFileSync(path4, "utf8"), { prettyErrors: false }) ?? {}, dirname(path4));
  } catch (error) {
    throw new Failure(`the kubeconfig cannot be used: ${messageOf(error)}`, void 0, { permanent: true });
  }
}
function interpret(raw, folder) {
  const context = newContexts(raw.contexts).find(({ name }) => name === raw["current-context"]);
  if (!context) throw new Error("it has no current context");
  const cluster = newClusters(raw.clusters).find(({ name }) => name === context.cluster);
  if (!cluster) throw new Error(`it has no cluster named "${context.cluster}"`);
  const user = newUsers(raw.users).find(({ name }) => name === context.user);
  const rawUser = raw.users?.find(({ name }) => name === context.user)?.user ?? {};
  const pem = (data, file) => {
    if (data) return Buffer.from(data, "base64").toString();
    return file ? readFileSync(resolve(folder, file), "utf8") : void 0;
  };
  const [ca, cert] = [pem(cluster.caData, cluster.caFile), pem(user?.certData, user?.certFile)];
  const scheme = cluster.server.includes("://") ? "" : ca || cert || cluster.skipTLSVerify ? "https://" : "http://";
  const endpoint = {
    server: new URL(scheme + cluster.server),
    ca,
    insecure: cluster.skipTLSVerify,
    serverName: cluster.tlsServerName,
    proxyUrl: cluster.proxyUrl
  };
  const extensions = raw.clusters?.find(({ name }) => name === cluster.name)?.cluster.extensions;
  const pluginConfig = extensions?.find(({ name }) => name === "client.authentication.k8s.io/exec")?.extension;
  const exec2 = user?.exec ?? void 0;
  return {
    endpoint,
    identity: {
      // Helm renews an OIDC provider's token and writes it back to this file.
      token: user?.token ?? user?.authProvider?.config?.["id-token"],
      tokenFile: rawUser.tokenFile && resolve(folder, rawUser.tokenFile),
      basic: user?.username ? { username: user.username, password: user.password ?? "" } : void 0,
      cert,
      key: pem(user?.keyData, user?.keyFile),
      exec: exec2 && {
        ...exec2,
        command: /[\\/]/.test(exec2.command) ? resolve(folder, exec2.command) : exec2.command,
        cluster: exec2.provideClusterInfo ? clusterInfo(endpoint, cluster.server, pluginConfig) : void 0
      },
      impersonation: impersonationHeaders(rawUser)
    }
  };
}
function clusterInfo(endpoint, server, config) {
  return {
    server,
    "tls-server-name": endpoint.serverName,
    "insecure-skip-tls-verify": endpoint.insecure || void 0,
    "certificate-authority-data": endpoint.ca && Buffer.from(endpoint.ca).toString("base64"),
    "proxy-url": endpoint.proxyUrl,
    config
  };
}
function impersonationHeaders(user) {
  const headers = {};
  if (user.as) headers["impersonate-user"] = user.as;
  if (user["as-uid"]) headers["impersonate-uid"] = user["as-uid"];
  if (user["as-groups"]?.length) headers["impersonate-group"] = user["as-groups"];
  for (const [key, values] of Object.entries(user["as-user-extra"] ?? {})) {
    headers[`impersonate-extra-${encodeURIComponent(key)}`] = values;
  }
  return headers;
}

// src/kube/client.ts
var LONGEST_ERROR_BODY = 1 << 20;
var Client = class {
  timing;
  /** When any request last succeeded. Zero if none has. */
  acceptedAt = 0;
  #kubeconfig;
  #credentials;
  #closing = new AbortController();
  #transport;
  #unreachedAt = Number.NEGATIVE_INFINITY;
  constructor(kubeconfig, redactor, timing) {
    this.timing = timing;
    this.#kubeconfig = kubeconfig;
    this.#credentials = new Credentials(() => readKubeconfig(kubeconfig).identity, redactor, timing, this.closed);
    setMaxListeners(0, this.closed);
  }
  get closed() {
    return this.#closing.signal;
  }
  get pings() {
    return this.#transport?.pings ?? true;
  }
  get lastHeard() {
    return this.#transport?.lastHeard ?? Date.now();
  }
  /** Whether a refusal may be that of a restarting server, which listens before it has loaded its roles and routes. */
  mayBeWarmingUp({ status, particulars }) {
    const refusal = status === 401 || status === 403 || status === 404 && !particulars.named;
    return refusal && Date.now() - this.#unreachedAt < this.timing.warmUp;
  }
  /** One attempt, but for a second with a renewed credential after a 401. */
  async stream(request, receiver) {
    try {
      const credential = await this.#credentials.get();
      try {
        await this.#send(request, receiver, credential);
      } catch (error) {
        if (asFailure(error).status !== 401) throw error;
        this.#credentials.refuse(credential);
        const renewed = await this.#credentials.get();
        if (renewed === credential) throw error;
        await this.#send(request, receiver, renewed);
      }
    } catch (error) {
      if (this.closed.aborted) throw new Failure("the client is closed", void 0, { permanent: true });
      const failure = asFailure(error);
      if (failure.particulars.unreached) this.#unreachedAt = Date.now();
      throw failure;
    }
  }
  async json(request) {
    const chunks = [];
    await this.stream(request, { onChunk: (chunk) => chunks.push(chunk) });
    try {
      return JSON.parse(Buffer.concat(chunks).toString());
    } catch {
      throw new Failure(`the answer to ${request.path} is not JSON: is this a Kubernetes API server?`);
    }
  }
  /** Repeats an action through a few seconds of trouble. It must be safe to repeat. */
  async retrying(action) {
    let giveUpAt;
    for (let failures = 1; ; failures++) {
      try {
        return await action(failures > 1);
      } catch (error) {
        const failure = asFailure(error);
        const expired = failure.status === 401 && this.acceptedAt > 0;
        giveUpAt ??= Date.now() + this.timing.retry;
        if (!(isTransient(failure) || expired || this.mayBeWarmingUp(failure)) || Date.now() >= giveUpAt) throw failure;
        await sleep(backoff(failure, failures, this.timing), void 0, { signal: this.closed }).catch(() => {
        });
      }
    }
  }
  close() {
    this.#closing.abort();
  }
  async #send(request, receiver, credential) {
    const { Transport } = await import("./kube-transport.js");
    this.closed.throwIfAborted();
    this.#transport ??= new Transport(readKubeconfig(this.#kubeconfig).endpoint, this.timing, this.closed);
    const patience = request.patience ?? (this.pings ? this.timing.answer : this.timing.silence);
    const silent = new AbortController();
    const timer = Number.isFinite(patience) ? setTimeout(() => silent.abort(), patience) : void 0;
    let refusal;
    try {
      await this.#transport.send(
        {
          ...compose(request, this.#transport.endpoint.server, credential),
          signal: AbortSignal.any([this.closed, silent.signal, ...request.signal ? [request.signal] : []]),
          onHead: (status, retryAfter) => {
            timer?.refresh();
            if (status >= 300) {
              refusal = { status, retryAfter, body: "" };
            } else {
              this.acceptedAt = Date.now();
              receiver.onOpen?.();
            }
          },
          onChunk: (chunk) => {
            timer?.refresh();
            if (!refusal) receiver.onChunk(chunk);
            else if (refusal.body.length < LONGEST_ERROR_BODY) refusal.body += chunk;
          }
        },
        credential
      );
    } catch (error) {
      throw silent.signal.aborted ? new Failure(`the API server has not answered for ${patience / 1e3} s`) : error;
    } finally {
      clearTimeout(timer);
    }
    if (refusal) throw responseFailure(refusal.status, refusal.body, refusal.retryAfter);
  }
};
function compose(request, server, credential) {
  const url = new URL(server.origin + server.pathname.replace(/\/+$/, "") + request.path);
  for (const [name, value] of Object.entries(request.query ?? {})) {
    if (value !== void 0 && value !== "") url.searchParams.set(name, String(value));
  }
  const body = request.body === void 0 ? void 0 : JSON.stringify(request.body);
  const headers = {
    ...credential.headers,
    accept: request.accept ?? "application/json",
    "user-agent": "helm-verify",
    ...body && { "content-type": "application/json", "content-length": String(Buffer.byteLength(body)) }
  };
  return { method: request.method ?? "GET", url, headers, body };
}

// src/kube/collection.ts
var PAGE_SIZE = 500;
function pathOf({ apiVersion, plural, namespaced }, namespace, name) {
  const scope = namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  const item = name === void 0 ? "" : `/${encodeURIComponent(name)}`;
  return `${apiVersion.includes("/") ? "/apis" : "/api"}/${apiVersion}${scope}/${plural}${item}`;
}
function collectionRequest({ resource, namespace, labelSelector, fieldSelector, metadataOnly }, metadataKind, query) {
  return {
    path: pathOf(resource, namespace),
    query: { labelSelector, fieldSelector, ...query },
    accept: metadataOnly ? `application/json;as=${metadataKind};g=meta.k8s.io;v=v1,application/json` : void 0
  };
}
function memberOf({ resource, metadataOnly }, item) {
  const type = { apiVersion: resource.apiVersion, kind: resource.kind };
  return metadataOnly ? { ...type, metadata: item.metadata } : Object.assign(item, type);
}
async function listPages(client, collection, onPage, signal) {
  let next;
  for (; ; ) {
    const request = collectionRequest(collection, "PartialObjectMetadataList", { limit: PAGE_SIZE, continue: next });
    const { items, metadata } = await client.json({ ...request, signal });
    onPage((items ?? []).map((item) => memberOf(collection, item)));
    next = metadata?.continue;
    if (!next) return metadata?.resourceVersion ?? "";
  }
}

// src/kube/discovery.ts
var AGGREGATED = ["v2", "v2beta1"].map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`).concat("application/json").join(",");
async function discover(client) {
  const [version, core, groups] = await Promise.all([
    client.retrying(() => client.json({ path: "/version" })),
    servedUnder(client, "/api"),
    servedUnder(client, "/apis")
  ]);
  const served = [...core, ...groups];
  return {
    resources: served.flatMap(({ resources }) => resources),
    complete: served.every(({ complete }) => complete),
    kubernetesVersion: version.gitVersion
  };
}
async function servedUnder(client, path4) {
  const root = await client.retrying(() => client.json({ path: path4, accept: AGGREGATED }));
  if (root.items) {
    return root.items.flatMap(({ metadata, versions = [] }) => versions.map((one) => aggregated(metadata?.name, one)));
  }
  const preferredFirst = (root.groups ?? []).flatMap(
    ({ preferredVersion, versions }) => [...preferredVersion ? [preferredVersion] : [], ...versions].map(({ groupVersion }) => groupVersion)
  );
  return Promise.all([...new Set(root.versions ?? preferredFirst)].map((name) => legacy(client, path4, name)));
}
function aggregated(group, { version, freshness, resources = [] }) {
  const apiVersion = group ? `${group}/${version}` : version;
  return {
    complete: freshness !== "Stale",
    // An entry with no kind is there only to carry subresources.
    resources: resources.flatMap(
      ({ resource, scope, responseKind }) => responseKind?.kind ? [{ apiVersion, kind: responseKind.kind, plural: resource, namespaced: scope === "Namespaced" }] : []
    )
  };
}
async function legacy(client, root, apiVersion) {
  const ask = () => client.json({ path: `${root}/${apiVersion}`, patience: client.timing.silence });
  try {
    const { resources = [] } = await ask().catch(ask);
    return {
      complete: true,
      resources: resources.filter(({ name }) => !name.includes("/")).map(({ name, kind, namespaced }) => ({ apiVersion, kind, plural: name, namespaced }))
    };
  } catch {
    return { complete: false, resources: [] };
  }
}

// src/kube/objects.ts
import { randomUUID } from "node:crypto";
function objectCalls(client) {
  const send = (request) => client.retrying(() => client.json(request));
  const get = (resource, name, namespace) => send({ path: pathOf(resource, namespace, name) }).catch(when([404], void 0));
  return {
    get,
    list: (collection) => client.retrying(async () => {
      const pages = [];
      await listPages(client, collection, (page) => pages.push(page)).catch((error) => {
        throw asFailure(error).status === 410 ? new Failure(asFailure(error).message) : error;
      });
      return pages.flat();
    }),
    create(resource, object, options) {
      const { name, namespace } = object.metadata;
      const fieldManager = `helm-verify-${randomUUID().slice(0, 8)}`;
      const query = { fieldManager, dryRun: options?.dryRun ? "All" : void 0 };
      return client.retrying(async (isRetry) => {
        try {
          return await client.json({
            method: "POST",
            path: pathOf(resource, namespace),
            query,
            body: object
          });
        } catch (error) {
          const found = isRetry && asFailure(error).status === 409 ? await get(resource, name, namespace) : void 0;
          if (found?.metadata.managedFields?.some(({ manager }) => manager === fieldManager)) return found;
          throw error;
        }
      });
    },
    replace: (resource, object) => send({ method: "PUT", path: pathOf(resource, object.metadata.namespace, object.metadata.name), body: object }),
    remove(resource, { name, namespace, uid }) {
      const body = { apiVersion: "v1", kind: "DeleteOptions", preconditions: { uid }, propagationPolicy: "Background" };
      const request = { method: "DELETE", path: pathOf(resource, namespace, name), body };
      return send(request).then(() => true, when([404, 409], false));
    }
  };
}
function when(statuses, value) {
  return (error) => {
    if (statuses.includes(asFailure(error).status ?? 0)) return value;
    throw error;
  };
}

// src/kube/outages.ts
var Outages = class {
  #timing;
  #listeners = /* @__PURE__ */ new Set();
  #down = /* @__PURE__ */ new Map();
  #live = /* @__PURE__ */ new Set();
  /** The watches whose return ends the outage. Later stumbles do not count, or a lossy link would never end one. */
  #awaited = /* @__PURE__ */ new Set();
  #told;
  constructor(timing) {
    this.#timing = timing;
  }
  /** Whether some other watch is live, which shows that the trouble is not the whole server's. */
  get someLive() {
    return this.#live.size > 0;
  }
  subscribe(listener) {
    this.#listeners.add(listener);
    if (this.#told) listener(this.#told);
    return () => this.#listeners.delete(listener);
  }
  down(watch, { reason, since }) {
    this.#live.delete(watch);
    const down = this.#down.get(watch) ?? {
      reason,
      since,
      at: Date.now(),
      timer: setTimeout(() => this.#weigh(watch, down), this.#timing.outage)
    };
    down.reason = reason;
    this.#down.set(watch, down);
  }
  up(watch) {
    this.forget(watch);
    this.#live.add(watch);
  }
  forget(watch) {
    this.#live.delete(watch);
    clearTimeout(this.#down.get(watch)?.timer);
    this.#down.delete(watch);
    this.#awaited.delete(watch);
    if (this.#told && this.#awaited.size === 0) this.#tell(void 0);
  }
  /** Closing stops the watches, which must not pass for the server's return. */
  close() {
    this.#listeners.clear();
  }
  #weigh(watch, down) {
    if (this.someLive && Date.now() - down.at < this.#timing.lag) {
      down.timer.refresh();
    } else if (this.#told) {
      this.#awaited.add(watch);
    } else {
      for (const other of this.#down.keys()) this.#awaited.add(other);
      this.#tell({ reason: down.reason, since: down.since });
    }
  }
  #tell(outage) {
    this.#told = outage;
    for (const listener of this.#listeners) shielded(() => listener(outage));
  }
};
function shielded(callback) {
  try {
    callback();
  } catch (error) {
    process.emitWarning(error instanceof Error ? error : String(error));
  }
}

// src/kube/timing.ts
var TIMING = {
  /** Between pings, which also keep a load balancer from taking the connection for idle. */
  ping: 1e3,
  /** A connection that answers nothing for this long is dead, and one that takes this long to open has failed. */
  silence: 6e3,
  /** How long a slow server may take over an answer while it still answers pings. */
  answer: 3e4,
  /** A watch's life where pings vouch for the connection. */
  longWatch: 9e4,
  /** A watch's life where only its punctual end shows that the connection is alive. */
  shortWatch: 3e3,
  firstBackoff: 100,
  longestBackoff: 1e3,
  longestRetryAfter: 1e4,
  /** How long a single request is retried, from its first failure. */
  retry: 6e3,
  /** How long all watches may be down before that is called an outage. */
  outage: 2e3,
  /** How long some may be, while others are live. A throttled watch catches up, and the cluster runs on meanwhile. */
  lag: 8e3,
  /** How long a server that has just started may refuse what it will later allow. */
  warmUp: 15e3,
  /** How long a credential plugin may run. */
  plugin: 6e4,
  /** The least time between two renewals of a credential that the server keeps refusing. */
  renewal: 2e3
};

// src/kube/watch.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/kube/mirror.ts
var Mirror = class {
  #handlers;
  #stopped;
  #known = /* @__PURE__ */ new Map();
  #round = 0;
  #initial = true;
  constructor(handlers, stopped) {
    this.#handlers = handlers;
    this.#stopped = stopped;
  }
  put(object) {
    const key = nameOf(object);
    const { uid = key, resourceVersion: version } = object.metadata;
    const known = this.#known.get(key);
    this.#known.set(key, { uid, version, round: this.#round });
    if (known && known.uid !== uid) this.#tell(() => this.#handlers.remove(known.uid));
    if (known?.uid !== uid || known.version !== version) this.#tell(() => this.#handlers.put(object, this.#initial));
  }
  remove(last) {
    const key = nameOf(last);
    const { uid = key } = last.metadata;
    if (this.#known.get(key)?.uid === uid) this.#known.delete(key);
    this.#tell(() => this.#handlers.remove(uid, last));
  }
  beginList() {
    this.#round++;
  }
  endList() {
    this.#initial = false;
    for (const [key, { uid, round }] of this.#known) {
      if (round === this.#round) continue;
      this.#known.delete(key);
      this.#tell(() => this.#handlers.remove(uid));
    }
  }
  #tell(callback) {
    if (!this.#stopped.aborted) shielded(callback);
  }
};
function nameOf({ metadata }) {
  return `${metadata.namespace ?? ""}/${metadata.name}`;
}

// src/kube/watch.ts
var ListWatch = class {
  synced;
  #settle;
  #client;
  #outages;
  #collection;
  #mirror;
  #stopping = new AbortController();
  #stopped;
  /** Where to resume. Undefined when a list is due. */
  #version;
  /** It was watched, or was listed and then cut off, so a refusal may be a passing one. */
  #wasReadable = false;
  #failuresInARow = 0;
  /** Since when the server has been answering this watch, and only with errors. */
  #deniedSince;
  constructor(client, outages, collection, handlers) {
    const { promise, resolve: resolve3 } = Promise.withResolvers();
    this.synced = promise;
    this.#settle = resolve3;
    this.#client = client;
    this.#outages = outages;
    this.#collection = collection;
    this.#stopped = AbortSignal.any([this.#stopping.signal, client.closed]);
    this.#mirror = new Mirror(handlers, this.#stopped);
    void this.#run().then((refusal) => {
      if (refusal) shielded(() => handlers.refused?.(refusal));
      this.stop();
    });
  }
  stop() {
    this.#stopping.abort();
    this.#outages.forget(this);
    this.#settle(false);
  }
  /** Ends when stopped, or with the error that there is no getting past. */
  async #run() {
    while (!this.#stopped.aborted) {
      try {
        await (this.#version === void 0 ? this.#list() : this.#watch());
      } catch (error) {
        if (this.#stopped.aborted) break;
        const failure = asFailure(error);
        if (this.#isFinal(failure)) return failure;
        await this.#recover(failure);
      }
    }
    return void 0;
  }
  async #list() {
    this.#mirror.beginList();
    const onPage = (objects) => {
      for (const object of objects) this.#mirror.put(object);
    };
    this.#version = await listPages(this.#client, this.#collection, onPage, this.#stopped);
    this.#mirror.endList();
    this.#outages.up(this);
    this.#settle(true);
  }
  async #watch() {
    const { timing, pings } = this.#client;
    const life = pings ? timing.longWatch * (1 + Math.random()) : timing.shortWatch;
    const request = collectionRequest(this.#collection, "PartialObjectMetadata", {
      watch: true,
      resourceVersion: this.#version,
      allowWatchBookmarks: true,
      timeoutSeconds: Math.ceil(life / 1e3)
    });
    const from = this.#version;
    let openedAt = Number.POSITIVE_INFINITY;
    const worked = () => this.#version !== from || Date.now() - openedAt >= timing.longestBackoff;
    try {
      await this.#client.stream(
        { ...request, signal: this.#stopped, patience: life + timing.silence },
        {
          onOpen: () => {
            openedAt = Date.now();
            this.#wasReadable = true;
            this.#deniedSince = void 0;
            this.#outages.up(this);
          },
          onChunk: eventReader((event) => this.#apply(event))
        }
      );
    } finally {
      if (worked()) this.#failuresInARow = 0;
    }
    if (!worked()) throw new Failure("the API server ends each watch as soon as it begins");
  }
  #apply({ type, object }) {
    if (type === "ERROR") throw statusFailure(object);
    if (type === "DELETED") this.#mirror.remove(memberOf(this.#collection, object));
    else if (type !== "BOOKMARK") this.#mirror.put(memberOf(this.#collection, object));
    this.#version = object.metadata.resourceVersion ?? this.#version;
  }
  #isFinal(failure) {
    const { status } = failure;
    const { acceptedAt, timing } = this.#client;
    if (status === void 0 || status === 429 || needsList(failure)) {
      this.#deniedSince = void 0;
      return Boolean(failure.particulars.permanent) && acceptedAt === 0;
    }
    if (status === 401) return acceptedAt === 0;
    this.#deniedSince ??= Date.now();
    const lasting = Date.now() - this.#deniedSince >= timing.warmUp;
    if (isTransient(failure)) return lasting && !this.#wasReadable && this.#outages.someLive;
    return lasting || !(this.#wasReadable || this.#client.mayBeWarmingUp(failure));
  }
  async #recover(failure) {
    if (failure.status === void 0 && this.#version !== void 0) this.#wasReadable = true;
    if (needsList(failure)) this.#version = void 0;
    const denied = failure.status === 403 || failure.status === 404;
    if (!denied) this.#outages.down(this, { reason: failure.message, since: this.#client.lastHeard });
    const pause = backoff(failure, ++this.#failuresInARow, this.#client.timing);
    await sleep2(pause, void 0, { signal: this.#stopped }).catch(() => {
    });
  }
};
function needsList({ status, message }) {
  return status === 410 || /too large resource version/i.test(message);
}
function eventReader(onEvent) {
  let pending = [];
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", start)) {
      const line = Buffer.concat([...pending, chunk.subarray(start, end)]).toString();
      pending = [];
      start = end + 1;
      if (line.trim()) onEvent(parseEvent(line));
    }
    if (start < chunk.length) pending.push(chunk.subarray(start));
  };
}
function parseEvent(line) {
  try {
    return JSON.parse(line);
  } catch {
    throw new Failure("the API server sent an event that is not JSON", 410);
  }
}

// src/kube/connect.ts
function connect(kubeconfigPath, redactor, timing = TIMING) {
  const client = new Client(kubeconfigPath, redactor, timing);
  const outages = new Outages(timing);
  let discovery;
  return {
    ...objectCalls(client),
    watch: (collection, handlers) => new ListWatch(client, outages, collection, handlers),
    async log({ namespace, pod, ...query }, onChunk, signal) {
      const path4 = `${pathOf(RESOURCES.Pod, namespace, pod)}/log`;
      const patience = query.follow ? Number.POSITIVE_INFINITY : void 0;
      try {
        await client.stream({ path: path4, query, accept: "*/*", signal, patience }, { onChunk });
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    },
    discover(options) {
      if (discovery && !options?.fresh) return discovery;
      const attempt = discover(client);
      discovery = attempt;
      attempt.catch(() => {
        if (discovery === attempt) discovery = void 0;
      });
      return attempt;
    },
    onOutage: (listener) => outages.subscribe(listener),
    close() {
      outages.close();
      client.close();
    }
  };
}

// node_modules/@actions/exec/lib/exec.js
import { StringDecoder } from "string_decoder";

// node_modules/@actions/exec/lib/toolrunner.js
import * as os from "os";
import * as events from "events";
import * as child from "child_process";
import * as path3 from "path";

// node_modules/@actions/io/lib/io.js
import * as path2 from "path";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
import * as path from "path";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;
function exists(fsPath) {
  return __awaiter(this, void 0, void 0, function* () {
    try {
      yield stat(fsPath);
    } catch (err) {
      if (err.code === "ENOENT") {
        return false;
      }
      throw err;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path.dirname(filePath);
            const upperName = path.basename(filePath).toUpperCase();
            for (const actualName of yield readdir(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}

// node_modules/@actions/io/lib/io.js
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function which(tool, check) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path2.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path2.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path2.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path2.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}

// node_modules/@actions/exec/lib/toolrunner.js
import { setTimeout as setTimeout2 } from "timers";
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var IS_WINDOWS2 = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
  constructor(toolPath, args, options) {
    super();
    if (!toolPath) {
      throw new Error("Parameter 'toolPath' cannot be null or empty.");
    }
    this.toolPath = toolPath;
    this.args = args || [];
    this.options = options || {};
  }
  _debug(message) {
    if (this.options.listeners && this.options.listeners.debug) {
      this.options.listeners.debug(message);
    }
  }
  _getCommandString(options, noPrefix) {
    const toolPath = this._getSpawnFileName();
    const args = this._getSpawnArgs(options);
    let cmd = noPrefix ? "" : "[command]";
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        cmd += toolPath;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else if (options.windowsVerbatimArguments) {
        cmd += `"${toolPath}"`;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else {
        cmd += this._windowsQuoteCmdArg(toolPath);
        for (const a of args) {
          cmd += ` ${this._windowsQuoteCmdArg(a)}`;
        }
      }
    } else {
      cmd += toolPath;
      for (const a of args) {
        cmd += ` ${a}`;
      }
    }
    return cmd;
  }
  _processLineBuffer(data, strBuffer, onLine) {
    try {
      let s = strBuffer + data.toString();
      let n = s.indexOf(os.EOL);
      while (n > -1) {
        const line = s.substring(0, n);
        onLine(line);
        s = s.substring(n + os.EOL.length);
        n = s.indexOf(os.EOL);
      }
      return s;
    } catch (err) {
      this._debug(`error processing line. Failed with error ${err}`);
      return "";
    }
  }
  _getSpawnFileName() {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        return process.env["COMSPEC"] || "cmd.exe";
      }
    }
    return this.toolPath;
  }
  _getSpawnArgs(options) {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
        for (const a of this.args) {
          argline += " ";
          argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
        }
        argline += '"';
        return [argline];
      }
    }
    return this.args;
  }
  _endsWith(str, end) {
    return str.endsWith(end);
  }
  _isCmdFile() {
    const upperToolPath = this.toolPath.toUpperCase();
    return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
  }
  _windowsQuoteCmdArg(arg) {
    if (!this._isCmdFile()) {
      return this._uvQuoteCmdArg(arg);
    }
    if (!arg) {
      return '""';
    }
    const cmdSpecialChars = [
      " ",
      "	",
      "&",
      "(",
      ")",
      "[",
      "]",
      "{",
      "}",
      "^",
      "=",
      ";",
      "!",
      "'",
      "+",
      ",",
      "`",
      "~",
      "|",
      "<",
      ">",
      '"'
    ];
    let needsQuotes = false;
    for (const char of arg) {
      if (cmdSpecialChars.some((x) => x === char)) {
        needsQuotes = true;
        break;
      }
    }
    if (!needsQuotes) {
      return arg;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += '"';
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _uvQuoteCmdArg(arg) {
    if (!arg) {
      return '""';
    }
    if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
      return arg;
    }
    if (!arg.includes('"') && !arg.includes("\\")) {
      return `"${arg}"`;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += "\\";
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _cloneExecOptions(options) {
    options = options || {};
    const result = {
      cwd: options.cwd || process.cwd(),
      env: options.env || process.env,
      silent: options.silent || false,
      windowsVerbatimArguments: options.windowsVerbatimArguments || false,
      failOnStdErr: options.failOnStdErr || false,
      ignoreReturnCode: options.ignoreReturnCode || false,
      delay: options.delay || 1e4
    };
    result.outStream = options.outStream || process.stdout;
    result.errStream = options.errStream || process.stderr;
    return result;
  }
  _getSpawnOptions(options, toolPath) {
    options = options || {};
    const result = {};
    result.cwd = options.cwd;
    result.env = options.env;
    result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
    if (options.windowsVerbatimArguments) {
      result.argv0 = `"${toolPath}"`;
    }
    return result;
  }
  /**
   * Exec a tool.
   * Output will be streamed to the live console.
   * Returns promise with return code
   *
   * @param     tool     path to tool to exec
   * @param     options  optional exec options.  See ExecOptions
   * @returns   number
   */
  exec() {
    return __awaiter3(this, void 0, void 0, function* () {
      if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
        this.toolPath = path3.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
      }
      this.toolPath = yield which(this.toolPath, true);
      return new Promise((resolve3, reject) => __awaiter3(this, void 0, void 0, function* () {
        this._debug(`exec tool: ${this.toolPath}`);
        this._debug("arguments:");
        for (const arg of this.args) {
          this._debug(`   ${arg}`);
        }
        const optionsNonNull = this._cloneExecOptions(this.options);
        if (!optionsNonNull.silent && optionsNonNull.outStream) {
          optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os.EOL);
        }
        const state = new ExecState(optionsNonNull, this.toolPath);
        state.on("debug", (message) => {
          this._debug(message);
        });
        if (this.options.cwd && !(yield exists(this.options.cwd))) {
          return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
        }
        const fileName = this._getSpawnFileName();
        const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
        let stdbuffer = "";
        if (cp.stdout) {
          cp.stdout.on("data", (data) => {
            if (this.options.listeners && this.options.listeners.stdout) {
              this.options.listeners.stdout(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(data);
            }
            stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.stdline) {
                this.options.listeners.stdline(line);
              }
            });
          });
        }
        let errbuffer = "";
        if (cp.stderr) {
          cp.stderr.on("data", (data) => {
            state.processStderr = true;
            if (this.options.listeners && this.options.listeners.stderr) {
              this.options.listeners.stderr(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
              const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
              s.write(data);
            }
            errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.errline) {
                this.options.listeners.errline(line);
              }
            });
          });
        }
        cp.on("error", (err) => {
          state.processError = err.message;
          state.processExited = true;
          state.processClosed = true;
          state.CheckComplete();
        });
        cp.on("exit", (code) => {
          state.processExitCode = code;
          state.processExited = true;
          this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        cp.on("close", (code) => {
          state.processExitCode = code;
          state.processExited = true;
          state.processClosed = true;
          this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        state.on("done", (error, exitCode) => {
          if (stdbuffer.length > 0) {
            this.emit("stdline", stdbuffer);
          }
          if (errbuffer.length > 0) {
            this.emit("errline", errbuffer);
          }
          cp.removeAllListeners();
          if (error) {
            reject(error);
          } else {
            resolve3(exitCode);
          }
        });
        if (this.options.input) {
          if (!cp.stdin) {
            throw new Error("child process missing stdin");
          }
          cp.stdin.end(this.options.input);
        }
      }));
    });
  }
};
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c) {
    if (escaped && c !== '"') {
      arg += "\\";
    }
    arg += c;
    escaped = false;
  }
  for (let i = 0; i < argString.length; i++) {
    const c = argString.charAt(i);
    if (c === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append(c);
      continue;
    }
    if (c === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c === " " && !inQuotes) {
      if (arg.length > 0) {
        args.push(arg);
        arg = "";
      }
      continue;
    }
    append(c);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var ExecState = class _ExecState extends events.EventEmitter {
  constructor(options, toolPath) {
    super();
    this.processClosed = false;
    this.processError = "";
    this.processExitCode = 0;
    this.processExited = false;
    this.processStderr = false;
    this.delay = 1e4;
    this.done = false;
    this.timeout = null;
    if (!toolPath) {
      throw new Error("toolPath must not be empty");
    }
    this.options = options;
    this.toolPath = toolPath;
    if (options.delay) {
      this.delay = options.delay;
    }
  }
  CheckComplete() {
    if (this.done) {
      return;
    }
    if (this.processClosed) {
      this._setResult();
    } else if (this.processExited) {
      this.timeout = setTimeout2(_ExecState.HandleTimeout, this.delay, this);
    }
  }
  _debug(message) {
    this.emit("debug", message);
  }
  _setResult() {
    let error;
    if (this.processExited) {
      if (this.processError) {
        error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
      } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
        error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
      } else if (this.processStderr && this.options.failOnStdErr) {
        error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
      }
    }
    if (this.timeout) {
      clearTimeout(this.timeout);
      this.timeout = null;
    }
    this.done = true;
    this.emit("done", error, this.processExitCode);
  }
  static HandleTimeout(state) {
    if (state.done) {
      return;
    }
    if (!state.processClosed && state.processExited) {
      const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
      state._debug(message);
    }
    state._setResult();
  }
};

// node_modules/@actions/exec/lib/exec.js
var __awaiter4 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function exec(commandLine, args, options) {
  return __awaiter4(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args = commandArgs.slice(1).concat(args || []);
    const runner = new ToolRunner(toolPath, args, options);
    return runner.exec();
  });
}
function getExecOutput(commandLine, args, options) {
  return __awaiter4(this, void 0, void 0, function* () {
    var _a, _b;
    let stdout = "";
    let stderr = "";
    const stdoutDecoder = new StringDecoder("utf8");
    const stderrDecoder = new StringDecoder("utf8");
    const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
    const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
    const stdErrListener = (data) => {
      stderr += stderrDecoder.write(data);
      if (originalStdErrListener) {
        originalStdErrListener(data);
      }
    };
    const stdOutListener = (data) => {
      stdout += stdoutDecoder.write(data);
      if (originalStdoutListener) {
        originalStdoutListener(data);
      }
    };
    const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
    const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
    stdout += stdoutDecoder.end();
    stderr += stderrDecoder.end();
    return {
      exitCode,
      stdout,
      stderr
    };
  });
}

// src/cluster/tools/catalog.ts
var HELM = {
  name: "helm",
  versionArgs: ["version", "--short"],
  pinned: ["4.2.4", "3.21.4"],
  url: (version, { os: os2, arch }) => `https://get.helm.sh/helm-v${version}-${os2}-${arch}.tar.gz`,
  checksumSuffix: ".sha256sum",
  checksums: {
    "4.2.4/linux-amd64": "c306b46f719b0a4da32d0f78ee21bf90ce8d602f15b22ab753f0674d1670a7f3",
    "4.2.4/linux-arm64": "564de2191b881e9f71b5606b25345821ea1682f06ab90499d3ab22b530176da1",
    "4.2.4/darwin-amd64": "6c163d687ca03c3b5c01928e53bbbcf9518278f47ce7a2f249a5a08e8bdaa2bc",
    "4.2.4/darwin-arm64": "d747eb4e28bd2727173d15b759fa0a17822291ec09db7ced3d55af290a3661a2",
    "3.21.4/linux-amd64": "61f88ab166748cb19604d7884cb100ae9ccb13804ddeb98e08af167eacbb6a14",
    "3.21.4/linux-arm64": "b54c04b4e0b2540bbdc08c17a121dab70e9a2ed0de5705528fec68a5fd3b85a7",
    "3.21.4/darwin-amd64": "9173d05edf9592c6be1d0412ffafd935448dfc7a63c2bc732b8c67e55503e8a8",
    "3.21.4/darwin-arm64": "6e0bf5eb6daafc2b1ec34bb5ba04ef103f3afc16192fb19805c2924d7ea1033f"
  }
};
var KIND = {
  name: "kind",
  versionArgs: ["version"],
  pinned: ["0.32.0"],
  url: (version, { os: os2, arch }) => `https://github.com/kubernetes-sigs/kind/releases/download/v${version}/kind-${os2}-${arch}`,
  checksumSuffix: ".sha256sum",
  checksums: {
    "0.32.0/linux-amd64": "50030de23cf40a18505f20426f6a8506bedf13c6e509244bd1fa9463721b0f54",
    "0.32.0/linux-arm64": "b92cd615e97585de8ddade28ed5cd7feb4248d717c233eea5b03c37298900f5d",
    "0.32.0/darwin-amd64": "295ac6d0d634c9819c9907df45e3017d1f13166bd13c3404c45e79f7faa47498",
    "0.32.0/darwin-arm64": "dca67911095a110c2b5c36e26df6cac860c602033e456c0db47be498cdef1ebb"
  }
};
var KUBECTL = {
  name: "kubectl",
  versionArgs: ["version", "--client"],
  pinned: ["1.36.3"],
  url: (version, { os: os2, arch }) => `https://dl.k8s.io/release/v${version}/bin/${os2}/${arch}/kubectl${os2 === "windows" ? ".exe" : ""}`,
  checksumSuffix: ".sha256",
  checksums: {
    "1.36.3/linux-amd64": "ebbd080e7c2e275093b55915722043257eb24004363e20acb3c4d71919f88336",
    "1.36.3/linux-arm64": "3d86f24401c41ae5a46ac50eef8865fe891d3647d324a0836f6c63757a126e62",
    "1.36.3/darwin-amd64": "158b3b46cf74e8b6bd9b1d7cd30f665e3efb2bc1ec3c843ec925bcfdd2930de0",
    "1.36.3/darwin-arm64": "fc8582acde13869a606730a79379d6515f30c68afcced0b5ac8789d5d002b7d6"
  }
};

// src/cluster/tools.ts
var PING_SETTINGS = { HTTP2_READ_IDLE_TIMEOUT_SECONDS: "2", HTTP2_PING_TIMEOUT_SECONDS: "5" };
async function findHelm(host, wanted) {
  const tooOld = (subject) => new ProblemError({ message: `${subject}, and 3.9 or later is needed.`, fix: "Set helm-version to 3 or 4." });
  if (wanted && !isSupportedHelm(wanted)) throw tooOld(`helm-version asks for Helm ${wanted}`);
  const found = await findTool(HELM, host, wanted, isSupportedHelm);
  if (!isSupportedHelm(found.version)) throw tooOld(`${found.path} is Helm ${found.version}`);
  return { ...found, env: { ...PING_SETTINGS, ...clusterEnvironment(host) } };
}
function isSupportedHelm(version) {
  const [major = 0, minor = 9] = numbersOf(version);
  return major > 3 || major === 3 && minor >= 9;
}
function findKind(host, wanted) {
  return findTool(KIND, host, wanted);
}
async function findKubectl(host) {
  return allOnPath(KUBECTL.name, host.env)[0] ?? (await findTool(KUBECTL, host)).path;
}
async function findTool(tool, host, wanted, isSupported = (_) => true) {
  const fits = (version2) => !wanted || `${version2}.`.startsWith(`${wanted}.`) && isSupported(version2);
  for (const path4 of allOnPath(tool.name, host.env)) {
    const result = await askVersion(path4, tool, host.env);
    const version2 = result.code === 0 ? versionIn(result.stdout) : void 0;
    if (version2 && fits(version2)) return { path: path4, version: version2 };
    if (!version2 && !wanted) {
      throw new ProblemError({
        message: `${path4} does not run, or does not tell its version.`,
        fix: `Mend it or take it off PATH, and ${tool.name} ${tool.pinned[0]} will be downloaded.`,
        detail: lastWords(result)
      });
    }
  }
  const version = tool.pinned.find(fits) ?? wanted ?? "";
  if (numbersOf(version).length < 3) {
    throw new ProblemError({
      message: `There is no ${tool.name} ${version} on PATH, and no pinned download of it.`,
      fix: `Give ${tool.name}-version in full, as in ${tool.pinned[0]}.`
    });
  }
  const { downloadTool } = await import("./cluster-tools-download.js");
  return { path: await downloadTool(tool, version, host), version };
}
async function askVersion(path4, tool, env) {
  const command = `"${path4.replaceAll('"', '\\"')}"`;
  const options = { env, silent: true, ignoreReturnCode: true };
  return getExecOutput(command, [...tool.versionArgs], options).then(
    ({ exitCode, stdout, stderr }) => ({ code: exitCode, stdout, stderr }),
    (error) => ({ code: null, stdout: "", stderr: messageOf(error) })
  );
}
function versionIn(output) {
  const [, majorMinor, patch = ".0", prerelease = ""] = /\bv?(\d+\.\d+)(\.\d+)?(-[\w.]+)?/.exec(output) ?? [];
  return majorMinor && majorMinor + patch + prerelease;
}
function numbersOf(version) {
  return version.match(/\d+/g)?.map(Number) ?? [];
}

export {
  connect,
  findHelm,
  findKind,
  findKubectl
};
