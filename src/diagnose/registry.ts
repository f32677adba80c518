import type { Rule } from './rule.ts'
import { admissionDenied } from './rules/admission/admission-denied.ts'
import { limitRange } from './rules/admission/limit-range.ts'
import { podSecurity } from './rules/admission/pod-security.ts'
import { quotaExceeded } from './rules/admission/quota-exceeded.ts'
import { webhookUnavailable } from './rules/admission/webhook-unavailable.ts'
import { apiRemoved } from './rules/chart/api-removed.ts'
import { chartInvalid } from './rules/chart/chart-invalid.ts'
import { crdMissing } from './rules/chart/crd-missing.ts'
import { dependencyMissing } from './rules/chart/dependency-missing.ts'
import { duplicateKey } from './rules/chart/duplicate-key.ts'
import { manifestInvalid } from './rules/chart/manifest-invalid.ts'
import { manifestUnreadable } from './rules/chart/manifest-unreadable.ts'
import { templateError } from './rules/chart/template-error.ts'
import { unusedValue } from './rules/chart/unused-value.ts'
import { valuesSchema } from './rules/chart/values-schema.ts'
import { yamlInvalid } from './rules/chart/yaml-invalid.ts'
import { commandNotFound } from './rules/containers/command-not-found.ts'
import { crashLoop } from './rules/containers/crash-loop.ts'
import { createContainerError } from './rules/containers/create-container-error.ts'
import { dependencyUnreachable } from './rules/containers/dependency-unreachable.ts'
import { exitsImmediately } from './rules/containers/exits-immediately.ts'
import { filesystemDenied } from './rules/containers/filesystem-denied.ts'
import { oomKilled } from './rules/containers/oom-killed.ts'
import { runAsRoot } from './rules/containers/run-as-root.ts'
import { workloadForbidden } from './rules/containers/workload-forbidden.ts'
import { hookAnnotation } from './rules/hooks/hook-annotation.ts'
import { hookDeadlock } from './rules/hooks/hook-deadlock.ts'
import { hookFailed } from './rules/hooks/hook-failed.ts'
import { hookLeftover } from './rules/hooks/hook-leftover.ts'
import { hookNeverExits } from './rules/hooks/hook-never-exits.ts'
import { hookOrdering } from './rules/hooks/hook-ordering.ts'
import { hookTimeout } from './rules/hooks/hook-timeout.ts'
import { jobFailed } from './rules/hooks/job-failed.ts'
import { testFailed } from './rules/hooks/test-failed.ts'
import { imageAuth } from './rules/images/image-auth.ts'
import { imageNameInvalid } from './rules/images/image-name-invalid.ts'
import { imageNotFound } from './rules/images/image-not-found.ts'
import { imageNotLoaded } from './rules/images/image-not-loaded.ts'
import { imageUnreachable } from './rules/images/image-unreachable.ts'
import { wrongArchitecture } from './rules/images/wrong-architecture.ts'
import { repeatedError } from './rules/once-ready/repeated-error.ts'
import { rolloutChurn } from './rules/once-ready/rollout-churn.ts'
import { unstable } from './rules/once-ready/unstable.ts'
import { clusterUnreachable } from './rules/other/cluster-unreachable.ts'
import { helmStalled } from './rules/other/helm-stalled.ts'
import { resourceNotReady } from './rules/other/resource-not-ready.ts'
import { unexplained } from './rules/other/unexplained.ts'
import { livenessKilling } from './rules/probes/liveness-killing.ts'
import { readinessFailing } from './rules/probes/readiness-failing.ts'
import { classMissing } from './rules/references/class-missing.ts'
import { configMapMissing } from './rules/references/configmap-missing.ts'
import { keyMissing } from './rules/references/key-missing.ts'
import { referenceNotFound } from './rules/references/reference-not-found.ts'
import { secretMissing } from './rules/references/secret-missing.ts'
import { selectorUnmatched } from './rules/references/selector-unmatched.ts'
import { serviceAccountMissing } from './rules/references/service-account-missing.ts'
import { applyConflict } from './rules/release/apply-conflict.ts'
import { immutableField } from './rules/release/immutable-field.ts'
import { installerForbidden } from './rules/release/installer-forbidden.ts'
import { namespaceMissing } from './rules/release/namespace-missing.ts'
import { ownershipConflict } from './rules/release/ownership-conflict.ts'
import { releaseLocked } from './rules/release/release-locked.ts'
import { releaseSuperseded } from './rules/release/release-superseded.ts'
import { releaseTooLarge } from './rules/release/release-too-large.ts'
import { stuckFinalizer } from './rules/release/stuck-finalizer.ts'
import { uninstallLeftover } from './rules/release/uninstall-leftover.ts'
import { antiAffinity } from './rules/scheduling/anti-affinity.ts'
import { hostPortConflict } from './rules/scheduling/host-port-conflict.ts'
import { insufficientResources } from './rules/scheduling/insufficient-resources.ts'
import { neverScheduled } from './rules/scheduling/never-scheduled.ts'
import { noNodes } from './rules/scheduling/no-nodes.ts'
import { nodeSelectorMismatch } from './rules/scheduling/node-selector-mismatch.ts'
import { tooManyPods } from './rules/scheduling/too-many-pods.ts'
import { untoleratedTaint } from './rules/scheduling/untolerated-taint.ts'
import { loadBalancerPending } from './rules/services/load-balancer-pending.ts'
import { portNotListening } from './rules/services/port-not-listening.ts'
import { serviceNoEndpoints } from './rules/services/service-no-endpoints.ts'
import { claimUnused } from './rules/storage/claim-unused.ts'
import { mountFailed } from './rules/storage/mount-failed.ts'
import { storageClassMissing } from './rules/storage/storage-class-missing.ts'
import { volumeUnbound } from './rules/storage/volume-unbound.ts'
import { claimDeleted } from './rules/upgrades/claim-deleted.ts'
import { claimOrphaned } from './rules/upgrades/claim-orphaned.ts'
import { configStale } from './rules/upgrades/config-stale.ts'
import { secretRegenerated } from './rules/upgrades/secret-regenerated.ts'

/** Every rule. Among findings that rank alike, the earlier rule comes first. */
export const RULES: readonly Rule[] = [
  // chart
  chartInvalid,
  dependencyMissing,
  templateError,
  yamlInvalid,
  valuesSchema,
  apiRemoved,
  crdMissing,
  manifestInvalid,
  unusedValue,
  duplicateKey,
  manifestUnreadable,
  // release
  ownershipConflict,
  immutableField,
  applyConflict,
  releaseLocked,
  releaseSuperseded,
  releaseTooLarge,
  installerForbidden,
  namespaceMissing,
  stuckFinalizer,
  uninstallLeftover,
  // references
  serviceAccountMissing,
  secretMissing,
  configMapMissing,
  keyMissing,
  classMissing,
  referenceNotFound,
  selectorUnmatched,
  // admission
  quotaExceeded,
  limitRange,
  podSecurity,
  admissionDenied,
  webhookUnavailable,
  // scheduling
  noNodes,
  untoleratedTaint,
  insufficientResources,
  tooManyPods,
  nodeSelectorMismatch,
  antiAffinity,
  hostPortConflict,
  neverScheduled,
  // storage
  storageClassMissing,
  volumeUnbound,
  claimUnused,
  mountFailed,
  // images
  imageNotFound,
  imageAuth,
  imageUnreachable,
  imageNameInvalid,
  imageNotLoaded,
  wrongArchitecture,
  // hooks
  hookLeftover,
  hookAnnotation,
  hookOrdering,
  hookDeadlock,
  hookNeverExits,
  hookFailed,
  jobFailed,
  testFailed,
  hookTimeout,
  // containers
  commandNotFound,
  runAsRoot,
  oomKilled,
  filesystemDenied,
  workloadForbidden,
  dependencyUnreachable,
  exitsImmediately,
  crashLoop,
  createContainerError,
  // probes
  livenessKilling,
  readinessFailing,
  // services
  serviceNoEndpoints,
  portNotListening,
  loadBalancerPending,
  // once-ready
  unstable,
  rolloutChurn,
  repeatedError,
  // upgrades
  claimDeleted,
  claimOrphaned,
  secretRegenerated,
  configStale,
  // other
  resourceNotReady,
  clusterUnreachable,
  helmStalled,
  unexplained,
]
