import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseValues
} from "./shared-plan-yaml.js";
import {
  isKind,
  valueAt
} from "./shared-model-kube.js";

// src/helm/manifest.ts
function renderedOf(stream, cache = /* @__PURE__ */ new Map()) {
  let template = "";
  return stream.split(/^---(?:[ \t].*)?\r?$/m).flatMap((document) => {
    const source = /^# Source: (.+?)\r?$/m.exec(document);
    template = source?.[1] ?? template;
    const text = (source ? document.replace(source[0], "") : document).trim();
    const objects = cache.get(text) ?? objectsOf(text);
    cache.set(text, objects);
    return objects.map((object) => withRole(object, template));
  });
}
function renderedOfRecord(record, cache) {
  const hooks = (record.hooks ?? []).map(({ path, manifest }) => `
---
# Source: ${path}
${manifest}`);
  return renderedOf([record.manifest ?? "", ...hooks].join(""), cache);
}
function objectsOf(text) {
  const [document] = parseValues(withoutSchemas(text)).documents;
  const items = valueAt(document, ["items"]);
  const isList = Array.isArray(items) && String(valueAt(document, ["kind"])).endsWith("List");
  return (isList ? items : [document]).flatMap((item) => {
    if (!(item?.kind ?? item?.apiVersion ?? item?.metadata)) return [];
    const name = String(item.metadata?.name ?? item.metadata?.generateName ?? "");
    return [
      {
        ...item,
        kind: String(item.kind ?? ""),
        apiVersion: String(item.apiVersion ?? ""),
        metadata: { ...item.metadata, name }
      }
    ];
  });
}
function withoutSchemas(text) {
  if (!/^kind: ["']?CustomResourceDefinition/m.test(text)) return text;
  let depth = Number.POSITIVE_INFINITY;
  const kept = text.split("\n").filter((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > depth) return false;
    if (line[indent] !== "#") depth = line.trim() === "openAPIV3Schema:" ? indent : Number.POSITIVE_INFINITY;
    return true;
  });
  return kept.join("\n");
}
function withRole(object, template) {
  if (/^[^/]+(?:\/charts\/[^/]+)*\/crds\/|^crds\/(?!templates\/|charts\/)/.test(template))
    return { object, template, role: "crd" };
  const annotation = (name) => object.metadata.annotations?.[`helm.sh/${name}`];
  const list = (name) => String(annotation(name) ?? "").split(",").map((item) => item.trim().toLowerCase()).filter(Boolean);
  if (annotation("hook") === void 0) return { object, template, role: "manifest" };
  const weight = /^[-+]?\d+$/.test(String(annotation("hook-weight"))) ? Number(annotation("hook-weight")) : 0;
  const hook = { events: list("hook"), weight, deletePolicies: list("hook-delete-policy") };
  return { object, template, role: "hook", hook };
}
var CLUSTER_SCOPED = /^(?:Cluster.+|.+Class|.+WebhookConfiguration|.+AdmissionPolicy(?:Binding)?|Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|PodSecurityPolicy)$/;
function inNamespace(rendered, namespace, served = []) {
  const groupOf = (apiVersion) => apiVersion.replace(/\/?[^/]*$/, "");
  const scopes = new Map(
    served.map((resource) => [`${resource.kind}.${groupOf(resource.apiVersion)}`, resource.namespaced])
  );
  for (const { object } of rendered) {
    if (!isKind(object, "CustomResourceDefinition")) continue;
    scopes.set(`${object.spec?.names?.kind}.${object.spec?.group}`, object.spec?.scope !== "Cluster");
  }
  return rendered.map((item) => {
    const { kind, apiVersion, metadata } = item.object;
    const namespaced = scopes.get(`${kind}.${groupOf(apiVersion)}`) ?? !CLUSTER_SCOPED.test(kind);
    const placed = { ...metadata, namespace: namespaced ? String(metadata.namespace || namespace) : void 0 };
    return { ...item, object: { ...item.object, metadata: placed } };
  });
}

export {
  renderedOf,
  renderedOfRecord,
  inNamespace
};
