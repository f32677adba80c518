import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  awaitSettled,
  hasReadyEndpoint,
  slicesOf
} from "./shared-cluster-endpoints.js";
import {
  RESOURCES
} from "./shared-kube-resources.js";
import {
  conditionOf,
  isKind,
  valueAt
} from "./shared-model-kube.js";
import {
  ApiError
} from "./shared-kube-api.js";
import {
  messageOf
} from "./shared-model-problem.js";

// src/cluster/webhooks.ts
var WEBHOOK_CONFIGURATIONS = ["Mutating", "Validating"].map((type) => ({
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: `${type}WebhookConfiguration`,
  plural: `${type.toLowerCase()}webhookconfigurations`,
  namespaced: false
}));
async function awaitWebhooks(api, { provided, used }, patience) {
  const webhooks = await findWebhooks(api, provided);
  if (webhooks.length === 0) return [];
  const services = await servicesWithPods(api, webhooks);
  const { resources } = await api.discover().catch(() => ({ resources: [] }));
  const probes = new Map(
    webhooks.flatMap((webhook) => probesFor(webhook, resources, used)).map((probe) => [`${probe.resource.apiVersion}/${probe.resource.kind}`, probe])
  );
  const check = async ({ objects, refused }) => {
    const idle = refused.size ? [] : services.filter((service) => !hasReadyEndpoint(objects, service));
    if (idle.length) return idle.map(({ namespace, name }) => `webhook Service ${namespace}/${name} has no ready pod`);
    const errors = await Promise.all([...probes.values()].map((probe) => tryProbe(api, probe)));
    const failures = errors.flatMap((error) => /failed calling webhook "([^"]+)".*/s.exec(error ?? "")?.[0] ?? []);
    return [...new Set(failures)].filter((failure) => webhooks.some(({ name }) => failure.includes(`"${name}"`)));
  };
  return awaitSettled(api, services.map(slicesOf), check, patience);
}
async function findWebhooks(api, provided) {
  const configurations = provided.filter((object) => WEBHOOK_CONFIGURATIONS.some(({ kind }) => kind === object.kind));
  const services = provided.filter((object) => isKind(object, "Service"));
  const live = services.length ? await Promise.all(WEBHOOK_CONFIGURATIONS.map((resource) => api.list({ resource }).catch(() => []))) : [];
  const isProvided = ({ service }) => services.some(({ metadata }) => metadata.name === service?.name && metadata.namespace === service.namespace);
  return [
    ...configurations.flatMap(webhooksOf),
    ...live.flat().flatMap(webhooksOf).filter(isProvided),
    ...provided.flatMap(conversionWebhookOf)
  ];
}
function webhooksOf(configuration) {
  const webhooks = valueAt(configuration, ["webhooks"]) ?? [];
  return webhooks.map(({ name, clientConfig, rules }) => ({ name, service: clientConfig?.service, rules: rules ?? [] }));
}
function conversionWebhookOf(object) {
  const service = isKind(object, "CustomResourceDefinition") && object.spec?.conversion?.webhook?.clientConfig?.service;
  return service ? [{ name: object.metadata.name, service, rules: [] }] : [];
}
async function servicesWithPods(api, webhooks) {
  const unique = new Map(
    webhooks.flatMap(({ service }) => service ? [[`${service.namespace}/${service.name}`, service]] : [])
  );
  const found = await Promise.all(
    [...unique.values()].map(async (ref) => {
      const service = await api.get(RESOURCES.Service, ref.name, ref.namespace).catch(() => void 0);
      return service && valueAt(service, ["spec", "type"]) !== "ExternalName" ? [ref] : [];
    })
  );
  return found.flat();
}
function probesFor({ rules }, resources, used) {
  const allows = (list, value) => list?.some((item) => [value, "*", "*/*"].includes(item));
  const matching = resources.filter(({ apiVersion, plural }) => {
    const [version = "", group = ""] = apiVersion.split("/").reverse();
    return rules.some(
      (rule) => allows(rule.operations, "CREATE") && allows(rule.apiGroups, group) && allows(rule.apiVersions, version) && allows(rule.resources, plural)
    );
  });
  const name = "helm-verify-probe";
  for (const object of used) {
    const resource2 = matching.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind);
    if (resource2) return [{ resource: resource2, object: { metadata: { name }, ...object } }];
  }
  const resource = matching.find(({ kind }) => kind === "ConfigMap") ?? matching[0];
  return resource ? [{ resource, object: { apiVersion: resource.apiVersion, kind: resource.kind, metadata: { name } } }] : [];
}
async function tryProbe(api, { resource, object }) {
  const namespace = resource.namespaced ? object.metadata.namespace ?? "default" : void 0;
  try {
    await api.create(resource, { ...object, metadata: { ...object.metadata, namespace } }, { dryRun: true });
    return void 0;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404 && namespace && namespace !== "default"))
      return messageOf(error);
    return tryProbe(api, { resource, object: { ...object, metadata: { ...object.metadata, namespace: "default" } } });
  }
}

// src/cluster/served.ts
var API_SERVICES = {
  apiVersion: "apiregistration.k8s.io/v1",
  kind: "APIService",
  plural: "apiservices",
  namespaced: false
};
async function awaitServed(api, needs, patience) {
  const deadline = Date.now() + patience.timeoutMs;
  const kinds = await awaitKinds(api, needs, patience);
  return [...kinds, ...await awaitWebhooks(api, needs, { ...patience, timeoutMs: deadline - Date.now() })];
}
async function awaitKinds(api, { provided, used }, patience) {
  const coming = new Set(used.flatMap(kindsDefinedBy).map(labelOfKind));
  const kinds = new Set([...provided.flatMap(kindsDefinedBy), ...used].map(labelOfKind)).difference(coming);
  const services = provided.filter(({ kind }) => kind === API_SERVICES.kind);
  const check = async (fresh) => [
    ...await unserved(api, kinds, fresh),
    ...(await Promise.all(services.map((service) => unavailable(api, service.metadata.name)))).flat()
  ];
  if ((await check(false)).length === 0) return [];
  const definitions = { resource: RESOURCES.CustomResourceDefinition, metadataOnly: true };
  return awaitSettled(api, [definitions], () => check(true), patience);
}
function kindsDefinedBy(object) {
  if (!("metadata" in object) || !isKind(object, "CustomResourceDefinition")) return [];
  const { group, names, versions = [] } = object.spec ?? {};
  return versions.flatMap(
    ({ name, served }) => served && names ? [{ apiVersion: `${group}/${name}`, kind: names.kind }] : []
  );
}
function labelOfKind({ apiVersion, kind }) {
  return `${kind} (${apiVersion})`;
}
async function unserved(api, kinds, fresh) {
  if (kinds.size === 0) return [];
  const discovery = await api.discover({ fresh }).catch(() => void 0);
  if (!discovery) return ["the API server does not list its kinds"];
  const missing = kinds.difference(new Set(discovery.resources.map(labelOfKind)));
  return [...missing].map((kind) => `${kind} is not served`);
}
async function unavailable(api, name) {
  const service = await api.get(API_SERVICES, name).catch(() => void 0);
  const available = service && conditionOf(service, "Available");
  if (!service || available?.status === "True") return [];
  return [`APIService ${name} is not available${available?.message ? `: ${available.message}` : ""}`];
}

export {
  WEBHOOK_CONFIGURATIONS,
  API_SERVICES,
  awaitServed
};
