import type { Rule } from './rule.ts'
import { commandNotFound } from './rules/containers/command-not-found.ts'
import { crashLoop } from './rules/containers/crash-loop.ts'
import { dependencyUnreachable } from './rules/containers/dependency-unreachable.ts'
import { exitsImmediately } from './rules/containers/exits-immediately.ts'
import { filesystemDenied } from './rules/containers/filesystem-denied.ts'
import { oomKilled } from './rules/containers/oom-killed.ts'
import { runAsRoot } from './rules/containers/run-as-root.ts'
import { workloadForbidden } from './rules/containers/workload-forbidden.ts'
import { hookDeadlock } from './rules/hooks/hook-deadlock.ts'
import { hookFailed } from './rules/hooks/hook-failed.ts'
import { hookNeverExits } from './rules/hooks/hook-never-exits.ts'
import { hookOrdering } from './rules/hooks/hook-ordering.ts'
import { hookTimeout } from './rules/hooks/hook-timeout.ts'
import { jobFailed } from './rules/hooks/job-failed.ts'
import { testFailed } from './rules/hooks/test-failed.ts'
import { wrongArchitecture } from './rules/images/wrong-architecture.ts'
import { rolloutChurn } from './rules/once-ready/rollout-churn.ts'
import { unstable } from './rules/once-ready/unstable.ts'
import { clusterUnreachable } from './rules/other/cluster-unreachable.ts'
import { helmStalled } from './rules/other/helm-stalled.ts'
import { resourceNotReady } from './rules/other/resource-not-ready.ts'
import { unexplained } from './rules/other/unexplained.ts'
import { livenessKilling } from './rules/probes/liveness-killing.ts'
import { readinessFailing } from './rules/probes/readiness-failing.ts'
import { loadBalancerPending } from './rules/services/load-balancer-pending.ts'
import { serviceNoEndpoints } from './rules/services/service-no-endpoints.ts'

/** Every rule. Among findings that rank alike, the earlier rule comes first. */
export const RULES: readonly Rule[] = [
  // chart
  // release
  // references
  // admission
  // scheduling
  // storage
  // images
  wrongArchitecture,
  // hooks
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
  // probes
  livenessKilling,
  readinessFailing,
  // services
  serviceNoEndpoints,
  loadBalancerPending,
  // once-ready
  unstable,
  rolloutChurn,
  // other
  resourceNotReady,
  clusterUnreachable,
  helmStalled,
  unexplained,
]
