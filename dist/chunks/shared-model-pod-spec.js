import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  valueAt
} from "./shared-model-kube.js";

// src/model/pod-spec.ts
var SPEC_PATHS = [
  ["spec", "template", "spec"],
  ["spec", "jobTemplate", "spec", "template", "spec"],
  ["spec"]
];
function podSpecOf(object) {
  const path = SPEC_PATHS.find((candidate) => Array.isArray(valueAt(object, [...candidate, "containers"])));
  return path && { spec: valueAt(object, path), path };
}
function entries(list) {
  return Array.isArray(list) ? [...list.entries()].filter(([, item]) => item) : [];
}
function containersOf(object) {
  const pod = podSpecOf(object);
  if (!pod) return [];
  return ["initContainers", "containers"].flatMap(
    (list) => entries(pod.spec[list]).map(([index, container]) => ({
      container,
      init: list === "initContainers",
      path: [...pod.path, list, index]
    }))
  );
}
function referencesOf(object) {
  const pod = podSpecOf(object);
  if (!pod) return [];
  const found = [];
  const add = (kind, via, at, field, container) => {
    const name = valueAt(object, [...at, field]);
    if (typeof name !== "string" || !name) return;
    const source = valueAt(object, at);
    const keys = source.key ? [{ key: source.key, path: [...at, "key"] }] : entries(source.items).map(([index, { key }]) => ({ key, path: [...at, "items", index, "key"] }));
    const optional = via === "pull-secret" || source.optional === true;
    found.push({ kind, name, via, optional, path: [...at, field], keys, container });
  };
  add(
    "ServiceAccount",
    "service-account",
    pod.path,
    pod.spec.serviceAccountName ? "serviceAccountName" : "serviceAccount"
  );
  for (const [index] of entries(pod.spec.imagePullSecrets)) {
    add("Secret", "pull-secret", [...pod.path, "imagePullSecrets", index], "name");
  }
  for (const [index, volume] of entries(pod.spec.volumes)) {
    const at = [...pod.path, "volumes", index];
    add("Secret", "volume", [...at, "secret"], "secretName");
    add("ConfigMap", "volume", [...at, "configMap"], "name");
    add("PersistentVolumeClaim", "volume", [...at, "persistentVolumeClaim"], "claimName");
    for (const [source] of entries(volume.projected?.sources)) {
      add("Secret", "volume", [...at, "projected", "sources", source, "secret"], "name");
      add("ConfigMap", "volume", [...at, "projected", "sources", source, "configMap"], "name");
    }
  }
  for (const { container, path } of containersOf(object)) {
    for (const [index] of entries(container.envFrom)) {
      add("Secret", "env", [...path, "envFrom", index, "secretRef"], "name", container.name);
      add("ConfigMap", "env", [...path, "envFrom", index, "configMapRef"], "name", container.name);
    }
    for (const [index] of entries(container.env)) {
      add("Secret", "env", [...path, "env", index, "valueFrom", "secretKeyRef"], "name", container.name);
      add("ConfigMap", "env", [...path, "env", index, "valueFrom", "configMapKeyRef"], "name", container.name);
    }
  }
  return found;
}

export {
  podSpecOf,
  containersOf,
  referencesOf
};
