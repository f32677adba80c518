import gte from 'semver/functions/gte.js'
import type { PreparedChart } from '../model/chart.ts'
import { isKind } from '../model/kube.ts'
import type { RunSpec } from '../model/plan.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Helm } from './helm.ts'
import { RUN_LABEL } from './record.ts'
import { valuesArgs } from './values.ts'

export interface Installation {
  release: string
  namespace: string
  chart: PreparedChart
  spec: RunSpec
}

const SHORT_TTL_SECONDS = 600

/** Flags of `helm upgrade` that `helm template` does not have. None changes what a first install renders. */
const UPGRADE_ONLY =
  /^--(?:reuse-values|reset-values|reset-then-reuse-values|cleanup-on-fail|history-max|server-side)(?:=|$)/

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
  return [release, chart.path, '--namespace', namespace, ...valuesArgs(spec.values, scratch)]
}

export function templateArgs(installation: Installation, scratch: string): string[] {
  const { helmArgs } = installation.spec
  const isValueOfDropped = (index: number) => /^--(?:history-max|server-side)$/.test(helmArgs[index - 1] ?? '')
  const kept = helmArgs.filter((arg, i) => !UPGRADE_ONLY.test(arg) && !(isValueOfDropped(i) && !arg.startsWith('-')))
  const crds = kept.includes('--skip-crds') ? [] : ['--include-crds']
  return ['template', ...subjectArgs(installation, scratch), ...crds, ...kept]
}

export function dryRunArgs(helm: Helm, installation: Installation, scratch: string): string[] {
  const dryRun = canLabel(helm) ? '--dry-run=server' : '--dry-run'
  const { helmArgs } = installation.spec
  return ['upgrade', '--install', ...subjectArgs(installation, scratch), ...helmArgs, dryRun, '--output', 'json']
}

/** Helm fails on a Job that its TTL removes during the wait, and waits for ever for one that is suspended. */
function defeatsJobWait({ object, role }: Rendered): boolean {
  const job = role === 'manifest' && isKind(object, 'Job') ? object.spec : undefined
  return job?.suspend === true || (job?.ttlSecondsAfterFinished ?? Number.POSITIVE_INFINITY) < SHORT_TTL_SECONDS
}

export function installArgs(
  helm: Helm,
  installation: Installation,
  scratch: string,
  attempt: { token: string; skipHooks: boolean; rendered: readonly Rendered[] },
): string[] {
  const { judging, helmArgs } = installation.spec
  return [
    'upgrade',
    '--install',
    ...subjectArgs(installation, scratch),
    ...timeoutArgs(judging.timeoutMs),
    ...(judging.wait ? ['--wait'] : []),
    ...(judging.wait && !attempt.rendered.some(defeatsJobWait) ? ['--wait-for-jobs'] : []),
    ...(canLabel(helm) ? ['--labels', `${RUN_LABEL}=${attempt.token}`] : []),
    ...helmArgs,
    ...(attempt.skipHooks ? ['--no-hooks'] : []),
  ]
}

export function testArgs({ release, namespace, spec }: Installation, skipped: readonly string[]): string[] {
  const filters = skipped.flatMap((name) => ['--filter', `!name=${name}`])
  return ['test', release, '--namespace', namespace, ...timeoutArgs(spec.judging.timeoutMs), ...filters]
}

export function rollbackArgs({ release, namespace, spec }: Installation, revision: number): string[] {
  const timeout = ['--timeout', `${Math.ceil(spec.judging.timeoutMs / 1000)}s`]
  return [
    'rollback',
    release,
    String(revision),
    '--namespace',
    namespace,
    ...timeout,
    ...(spec.judging.wait ? ['--wait'] : []),
  ]
}
