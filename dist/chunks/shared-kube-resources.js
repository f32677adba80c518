import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/kube/resources.ts
function resource(apiVersion, kind, plural, namespaced = true) {
  return { apiVersion, kind, plural, namespaced };
}
var RESOURCES = {
  ConfigMap: resource("v1", "ConfigMap", "configmaps"),
  CustomResourceDefinition: resource(
    "apiextensions.k8s.io/v1",
    "CustomResourceDefinition",
    "customresourcedefinitions",
    false
  ),
  Deployment: resource("apps/v1", "Deployment", "deployments"),
  EndpointSlice: resource("discovery.k8s.io/v1", "EndpointSlice", "endpointslices"),
  Event: resource("v1", "Event", "events"),
  Job: resource("batch/v1", "Job", "jobs"),
  LimitRange: resource("v1", "LimitRange", "limitranges"),
  Namespace: resource("v1", "Namespace", "namespaces", false),
  Node: resource("v1", "Node", "nodes", false),
  PersistentVolume: resource("v1", "PersistentVolume", "persistentvolumes", false),
  PersistentVolumeClaim: resource("v1", "PersistentVolumeClaim", "persistentvolumeclaims"),
  Pod: resource("v1", "Pod", "pods"),
  PriorityClass: resource("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses", false),
  ReplicaSet: resource("apps/v1", "ReplicaSet", "replicasets"),
  ResourceQuota: resource("v1", "ResourceQuota", "resourcequotas"),
  RuntimeClass: resource("node.k8s.io/v1", "RuntimeClass", "runtimeclasses", false),
  Secret: resource("v1", "Secret", "secrets"),
  Service: resource("v1", "Service", "services"),
  ServiceAccount: resource("v1", "ServiceAccount", "serviceaccounts"),
  StorageClass: resource("storage.k8s.io/v1", "StorageClass", "storageclasses", false)
};

export {
  RESOURCES
};
