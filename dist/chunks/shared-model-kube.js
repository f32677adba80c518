import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/kube.ts
var BUILT_IN_GROUP = /^(?:v1$|(?:apps|batch|autoscaling|policy|extensions)\/|[a-z.]+\.k8s\.io\/)/;
function isKind(object, kind) {
  return object.kind === kind && BUILT_IN_GROUP.test(object.apiVersion);
}
function isCustom({ apiVersion }) {
  return apiVersion.includes(".") && !apiVersion.includes(".k8s.io/");
}
function resourceOf(type, served) {
  return served.find(({ apiVersion, kind }) => apiVersion === type.apiVersion && kind === type.kind);
}
function refOf({ kind, metadata }) {
  return { kind, name: metadata.name, namespace: metadata.namespace };
}
function keyOf(ref) {
  return `${ref.kind}/${ref.namespace ?? ""}/${ref.name}`;
}
function labelOf(ref) {
  return `${ref.kind}/${ref.name}`;
}
function conditionOf(object, type) {
  const conditions = object.status?.conditions;
  return Array.isArray(conditions) ? conditions.find((condition) => condition?.type === type) : void 0;
}
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(document, path) {
  return path.reduce(
    (value, step) => value && typeof value === "object" ? value[step] : void 0,
    document
  );
}

export {
  isKind,
  isCustom,
  resourceOf,
  refOf,
  keyOf,
  labelOf,
  conditionOf,
  isMapping,
  valueAt
};
