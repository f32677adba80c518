import gte from 'semver/functions/gte.js'
import type { PreparedChart } from '../model/chart.ts'
import type { RunSpec } from '../model/plan.ts'
import type { Snapshot } from '../model/snapshot.ts'
import type { Helm } from './helm.ts'
import { RUN_LABEL } from './record.ts'
import { valuesArgs } from './values.ts'
import { type Wait, waitArgs } from './wait.ts'

export interface Installation {
  release: string
  namespace: string
  chart: PreparedChart
  spec: RunSpec
}

/** Flags of `helm upgrade` that `helm template` lacks, `--force` before 3.11. None changes what a first install renders. */
const UPGRADE_ONLY =
  /^--(?:reuse-values|reset-values|reset-then-reuse-values|cleanup-on-fail|history-max|server-side|force)(?:=|$)/

/** `--labels` and `--dry-run=server` both came with Helm 3.13. */
export function canLabel(helm: Helm): boolean {
  return gte(helm.version, '3.13.0-0')
}

/**
 * Our deadline, which outages can double, comes first: the evidence must be taken before Helm's own timeout applies
 * the delete policies.
 */
function timeoutArgs(timeoutMs: number): string[] {
  return ['--timeout', `${Math.ceil((2 * timeoutMs) / 1000) + 30}s`]
}

function subjectArgs({ release, namespace, chart, spec }: Installation, scratch: string): string[] {
  return [release, chart.replacing ?? chart.path, '--namespace', namespace, ...valuesArgs(spec.values, scratch)]
}

export function templateArgs(installation: Installation, scratch: string): string[] {
  const { helmArgs } = installation.spec
  const isValueOfDropped = (index: number) => /^--(?:history-max|server-side)$/.test(helmArgs[index - 1] ?? '')
  const kept = helmArgs.filter((arg, i) => !UPGRADE_ONLY.test(arg) && !(isValueOfDropped(i) && !arg.startsWith('-')))
  const crds = kept.includes('--skip-crds') ? [] : ['--include-crds']
  return ['template', ...subjectArgs(installation, scratch), ...crds, ...kept]
}

/** What a render has to be told of a cluster that it does not ask. */
export interface Capabilities {
  kubernetesVersion?: string
  served: readonly { apiVersion: string; kind?: string }[]
}

function capabilityArgs({ kubernetesVersion, served }: Capabilities): string[] {
  const versions = new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]))
  return [
    ...(kubernetesVersion ? [`--kube-version=${kubernetesVersion}`] : []),
    ...[...versions].map((version) => `--api-versions=${version}`),
  ]
}

/** For a render while the cluster is there. */
export function onClusterArgs(helm: Helm, capabilities: Capabilities): string[] {
  // In Helm 3 this answers `lookup` and checks no object. In Helm 4 it is a whole dry run.
  const lookup = helm.version.startsWith('3.') && canLabel(helm) ? ['--dry-run=server'] : []
  return [...capabilityArgs(capabilities), ...lookup]
}

/** For an offline render that is like the one of a run that has ended. */
export function asSeenArgs({ run, served = [] }: Snapshot, upgrade: boolean): string[] {
  return [...capabilityArgs({ ...run, served }), ...(upgrade ? ['--is-upgrade'] : [])]
}

export function reusesValues({ helmArgs }: RunSpec): boolean {
  return helmArgs.some((arg) => arg.endsWith('reuse-values'))
}

export function dryRunArgs(helm: Helm, installation: Installation, scratch: string): string[] {
  const dryRun = canLabel(helm) ? '--dry-run=server' : '--dry-run'
  const { helmArgs } = installation.spec
  return ['upgrade', '--install', ...subjectArgs(installation, scratch), ...helmArgs, dryRun, '--output', 'json']
}

export function installArgs(
  helm: Helm,
  installation: Installation,
  scratch: string,
  attempt: { token: string; skipHooks: boolean; wait: Wait | undefined },
): string[] {
  const { judging, helmArgs } = installation.spec
  return [
    'upgrade',
    '--install',
    ...subjectArgs(installation, scratch),
    ...timeoutArgs(judging.timeoutMs),
    ...(canLabel(helm) ? ['--labels', `${RUN_LABEL}=${attempt.token}`] : []),
    ...helmArgs.filter((arg) => !arg.startsWith('--wait=')),
    ...waitArgs(attempt.wait),
    ...(attempt.skipHooks ? ['--no-hooks'] : []),
  ]
}

export function testArgs({ release, namespace, spec }: Installation, skipped: readonly string[]): string[] {
  const filters = skipped.flatMap((name) => ['--filter', `!name=${name}`])
  return ['test', release, '--namespace', namespace, ...timeoutArgs(spec.judging.timeoutMs), ...filters]
}

export function uninstallArgs({ release, namespace, spec }: Installation): string[] {
  const noHooks = spec.helmArgs.filter((arg) => arg === '--no-hooks')
  return ['uninstall', release, '--namespace', namespace, ...timeoutArgs(spec.judging.timeoutMs), ...noHooks]
}

/** The flags of an upgrade that Helm hands on to the rollback of `--atomic`, and those of its connection. */
const KEPT_FOR_ROLLBACK =
  /^--(?:no-hooks|force|force-replace|force-conflicts|server-side|recreate-pods|qps|burst-limit)(?:=|$)/

export function rollbackArgs({ release, namespace, spec }: Installation, revision: number): string[] {
  const { helmArgs, judging } = spec
  return [
    'rollback',
    release,
    String(revision),
    '--namespace',
    namespace,
    ...timeoutArgs(judging.timeoutMs),
    // The rollback of `--atomic` prunes no history, whatever the upgrade was told.
    '--history-max=0',
    ...helmArgs.filter(
      (arg, i) => KEPT_FOR_ROLLBACK.test(arg) || /^--(?:server-side|qps|burst-limit)$/.test(helmArgs[i - 1] ?? ''),
    ),
  ]
}
