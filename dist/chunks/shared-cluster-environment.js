import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/cluster/host.ts
import { join } from "node:path";
function kubeconfigPathOf({ scratch }) {
  return join(scratch, "kubeconfig");
}

// src/cluster/environment.ts
var RETARGETS_HELM = /^HELM_(?:KUBE|NAMESPACE$)/;
function withoutHelmTarget(env) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !RETARGETS_HELM.test(name)));
}
function clusterEnvironment(host) {
  return { ...withoutHelmTarget(host.env), KUBECONFIG: kubeconfigPathOf(host) };
}

export {
  kubeconfigPathOf,
  withoutHelmTarget,
  clusterEnvironment
};
