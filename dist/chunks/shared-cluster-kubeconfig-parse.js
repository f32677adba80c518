import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  array,
  boolean,
  getDotPath,
  looseObject,
  nullish,
  object,
  record,
  safeParse,
  string,
  unknown
} from "./shared-valibot-dist-index.js";
import {
  readText
} from "./shared-plan-text.js";
import {
  kubeconfigPathOf
} from "./shared-cluster-environment.js";
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  proxyFor
} from "./shared-cluster-proxy.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/cluster/kubeconfig/write.ts
import { writeFileSync } from "node:fs";

// src/cluster/kubeconfig/flatten.ts
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
function flatten(target, env, workspace) {
  const cluster = inline(overriddenCluster(target.cluster, env, workspace), "certificate-authority");
  const user = inline(inline(overriddenUser(target.user, env), "client-certificate"), "client-key");
  const url = serverOf(target.context, cluster, user);
  if (cluster["insecure-skip-tls-verify"] && cluster["certificate-authority-data"]) {
    throw new ProblemError({
      message: `Context "${target.context}" has both a certificate authority and insecure-skip-tls-verify, which Helm refuses.`,
      fix: "Remove one of the two."
    });
  }
  return {
    context: target.context,
    namespace: env.HELM_NAMESPACE || target.namespace,
    cluster: {
      ...cluster,
      server: url.href.replace(/\/$/, ""),
      "proxy-url": cluster["proxy-url"] || proxyFor(url, env)
    },
    user: effectiveUser(user, url)
  };
}
function overriddenCluster(original, env, workspace) {
  const cluster = { ...original };
  const insecure = /^(?:1|t|true)$/i.test(env.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? "");
  if (insecure || env.HELM_KUBECAFILE) {
    cluster["insecure-skip-tls-verify"] = insecure;
    cluster["certificate-authority"] = env.HELM_KUBECAFILE && resolve(workspace, env.HELM_KUBECAFILE);
    cluster["certificate-authority-data"] = void 0;
  }
  if (env.HELM_KUBEAPISERVER || env.HELM_KUBETLS_SERVER_NAME) cluster["tls-server-name"] = env.HELM_KUBETLS_SERVER_NAME;
  cluster.server = env.HELM_KUBEAPISERVER || cluster.server;
  return cluster;
}
function overriddenUser(user, env) {
  return {
    ...user,
    ...env.HELM_KUBETOKEN && { token: env.HELM_KUBETOKEN, tokenFile: void 0 },
    ...env.HELM_KUBEASUSER && { as: env.HELM_KUBEASUSER },
    ...env.HELM_KUBEASGROUPS && { "as-groups": env.HELM_KUBEASGROUPS.split(",").filter(Boolean) }
  };
}
function inline(entry, key) {
  const path = entry[key];
  const data = entry[`${key}-data`] || (typeof path === "string" && path ? readNamed(path, key).toString("base64") : void 0);
  return { ...entry, [key]: void 0, [`${key}-data`]: data };
}
function readNamed(path, key) {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new ProblemError({
      message: `The kubeconfig's ${key} cannot be read: ${messageOf(error)}`,
      fix: 'A kubeconfig that comes from another machine needs its files inside it: "kubectl config view --minify --flatten".'
    });
  }
}
function serverOf(context, cluster, user) {
  const server = cluster.server?.trim() ?? "";
  const secure = cluster["certificate-authority-data"] || cluster["insecure-skip-tls-verify"] || user["client-certificate-data"];
  const url = URL.parse(server.includes("://") ? server : `${secure ? "https" : "http"}://${server}`);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new ProblemError({
    message: `The cluster of context "${context}" has ${server ? "a server that is not an http or https URL" : "no server"}.`
  });
}
function effectiveUser(user, server) {
  if (server.protocol === "http:") {
    return Object.fromEntries(Object.entries(user).filter(([key]) => /^as(?:-|$)/.test(key)));
  }
  const isStatic = user.token || user.tokenFile || user.username || user["client-certificate-data"];
  return { ...user, ...user.tokenFile && { token: void 0 }, ...isStatic && { exec: void 0 } };
}

// src/cluster/kubeconfig/select.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve as resolve3 } from "node:path";

// src/cluster/kubeconfig/parse.ts
import { basename, resolve as resolve2 } from "node:path";
var import_yaml = __toESM(require_dist(), 1);
var text = nullish(string());
var ClusterSchema = looseObject({
  server: text,
  "certificate-authority": text,
  "certificate-authority-data": text,
  "insecure-skip-tls-verify": nullish(boolean()),
  "tls-server-name": text,
  "proxy-url": text
});
var UserSchema = looseObject({
  "client-certificate": text,
  "client-certificate-data": text,
  "client-key": text,
  "client-key-data": text,
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  as: text,
  "as-uid": text,
  "as-groups": nullish(array(string())),
  "as-user-extra": nullish(record(string(), array(string()))),
  "auth-provider": nullish(looseObject({ config: nullish(record(string(), unknown())) })),
  exec: nullish(
    looseObject({
      command: string(),
      args: nullish(array(string())),
      env: nullish(array(object({ name: string(), value: nullish(string(), "") })))
    })
  )
});
var ContextSchema = object({ cluster: text, user: text, namespace: text });
var FileSchema = object({
  "current-context": text,
  clusters: nullish(array(object({ name: string(), cluster: nullish(ClusterSchema, {}) })), []),
  users: nullish(array(object({ name: string(), user: nullish(UserSchema, {}) })), []),
  contexts: nullish(array(object({ name: string(), context: nullish(ContextSchema, {}) })), [])
});
function parseKubeconfig(source, label, folder) {
  const invalid = (why) => new ProblemError({
    message: `${label} is not a valid kubeconfig: ${why}`,
    fix: 'Write a fresh one with "kubectl config view --minify --flatten".'
  });
  const [document] = (0, import_yaml.parseAllDocuments)(source, { version: "1.1", uniqueKeys: false });
  const [error] = document?.errors ?? [];
  if (error) throw invalid(`its YAML is broken at line ${error.linePos?.[0].line ?? 1}.`);
  let content;
  try {
    content = document?.toJS() ?? {};
  } catch {
    throw invalid("it has a YAML alias that cannot be resolved.");
  }
  const parsed = safeParse(FileSchema, content, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const field = getDotPath(issue);
    if (!field) throw invalid("it is not a YAML mapping.");
    throw invalid(issue.input === void 0 ? `${field} is missing.` : `${field} must be of type ${issue.expected}.`);
  }
  const config = parsed.output;
  for (const list of ["clusters", "users", "contexts"]) {
    const names = /* @__PURE__ */ new Set();
    for (const { name } of config[list]) {
      if (names.has(name)) throw invalid(`two of its ${list} are named "${name}".`);
      names.add(name);
    }
  }
  for (const { cluster } of config.clusters) {
    cluster["certificate-authority"] &&= resolve2(folder, cluster["certificate-authority"]);
  }
  for (const { user } of config.users) {
    for (const key of ["client-certificate", "client-key", "tokenFile"])
      user[key] &&= resolve2(folder, user[key]);
    if (user.exec && basename(user.exec.command) !== user.exec.command) {
      user.exec.command = resolve2(folder, user.exec.command);
    }
  }
  return config;
}

// src/cluster/kubeconfig/select.ts
function selectTarget(choice, surroundings) {
  const { env } = surroundings;
  const { label, configs } = load(choice, surroundings);
  const contexts = configs.flatMap((config) => config.contexts);
  const name = choice.context || env.HELM_KUBECONTEXT || configs.map((config) => config["current-context"]).find(Boolean);
  const known = [...new Set(contexts.map((context2) => `"${context2.name}"`))].join(", ");
  if (!name) {
    const implicit = choice.kubeconfig ? void 0 : ownAccount(surroundings);
    if (implicit) return implicit;
    if (env.HELM_KUBEAPISERVER) return { context: "default", cluster: {}, user: {} };
    throw new ProblemError(
      known ? { message: `There is no current context in ${label}.`, fix: `Set kube-context to one of ${known}.` } : {
        message: `There is no cluster to use: ${label} ${configs.length ? "has no contexts" : "does not exist"}.`,
        fix: 'Set the kubeconfig input or KUBECONFIG, or use "cluster: kind" for a cluster of its own.'
      }
    );
  }
  const context = contexts.find((entry) => entry.name === name)?.context;
  if (!context) {
    const from = choice.context ? "kube-context" : env.HELM_KUBECONTEXT ? "HELM_KUBECONTEXT" : "current-context";
    throw new ProblemError({
      message: `There is no context "${name}" (from ${from}) in ${label}${configs.length ? "" : ", which does not exist"}.`,
      fix: known ? `Set kube-context to one of ${known}.` : "Set the kubeconfig input or KUBECONFIG."
    });
  }
  const cluster = configs.flatMap((config) => config.clusters).find((entry) => entry.name === context.cluster)?.cluster;
  const user = configs.flatMap((config) => config.users).find((entry) => entry.name === context.user)?.user;
  const dangling = (what) => new ProblemError({
    message: `Context "${name}" names the ${what} "${context[what] ?? ""}", which is not in ${label}.`
  });
  if (!cluster && !env.HELM_KUBEAPISERVER) throw dangling("cluster");
  if (!user && context.user && !env.HELM_KUBETOKEN) throw dangling("user");
  return { context: name, namespace: context.namespace || void 0, cluster: cluster ?? {}, user: user ?? {} };
}
function load({ kubeconfig }, { env, workspace }) {
  if (kubeconfig && "text" in kubeconfig) {
    const label = "the kubeconfig input";
    return { label, configs: [parseKubeconfig(kubeconfig.text, "The kubeconfig input", workspace)] };
  }
  if (kubeconfig) return { label: kubeconfig.path, configs: [readKubeconfig(kubeconfig.path)] };
  const listed = env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  const paths = listed.length ? listed.map((path) => resolve3(workspace, path)) : [join(env.HOME || homedir(), ".kube", "config")];
  return { label: paths.join(delimiter), configs: paths.filter((path) => existsSync(path)).map(readKubeconfig) };
}
function readKubeconfig(path) {
  let source;
  try {
    source = readText(path);
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw new ProblemError({ message: `The kubeconfig ${path} cannot be read: ${messageOf(error)}` });
  }
  return parseKubeconfig(source, path, dirname(path));
}
function ownAccount({ env, accountFolder = "/var/run/secrets/kubernetes.io/serviceaccount" }) {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  const tokenFile = join(accountFolder, "token");
  if (!host || !port || !existsSync(tokenFile)) return void 0;
  const namespaceFile = join(accountFolder, "namespace");
  return {
    context: "in-cluster",
    namespace: env.POD_NAMESPACE || (existsSync(namespaceFile) ? readFileSync2(namespaceFile, "utf8").trim() : void 0),
    cluster: {
      server: `https://${host.includes(":") ? `[${host}]` : host}:${port}`,
      "certificate-authority": join(accountFolder, "ca.crt")
    },
    user: { tokenFile }
  };
}

// src/cluster/kubeconfig/write.ts
function writeKubeconfig(choice, host) {
  const target = flatten(selectTarget(choice, host), host.env, host.workspace);
  learnCredentials(target, host.redactor);
  const { context: name, namespace, cluster, user } = target;
  const config = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    clusters: [{ name, cluster }],
    users: [{ name, user }]
  };
  const text2 = JSON.stringify(config, (_, value) => value ?? void 0, 2);
  writeFileSync(kubeconfigPathOf(host), `${text2}
`, { mode: 384 });
  return target;
}
function learnCredentials({ cluster, user }, redactor) {
  const key = user["client-key-data"];
  const secrets = [
    user.token,
    user.tokenFile && readNamed(user.tokenFile, "tokenFile").toString().trim(),
    user.password,
    key,
    key && Buffer.from(key, "base64").toString(),
    ...[cluster.server, cluster["proxy-url"]].map((url) => URL.parse(url ?? "")?.password)
  ];
  for (const secret of secrets) if (secret) redactor.add(secret);
  const args = user.exec?.args ?? [];
  const flags = args.flatMap((arg, index) => {
    const [, flag, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    return flag && !value?.startsWith("--") ? [{ [flag]: value }] : [];
  });
  const variables = user.exec?.env?.map(({ name, value }) => ({ [name]: value }));
  redactor.learnValues({ flags, variables, provider: user["auth-provider"]?.config });
}

export {
  writeKubeconfig
};
