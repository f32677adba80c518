import { isReleaseLocked } from '../../../helm/errors/release.ts'
import { helmCommand, kubectlCommand } from '../../../model/commands.ts'
import { HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

export const releaseLocked: Rule = {
  id: 'release-locked',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: [
      'another operation is in progress',
      'another operation (install/upgrade/rollback) is in progress',
      'has no deployed releases',
      'pending-install',
      'pending-upgrade',
      'cannot re-use a name that is still in use',
    ],
    finds:
      "The release's last revision is pending or being uninstalled, so Helm will not start another. If the other Helm is seen to be at work, this run has lost a race, and the result is `error`. A lock that another run took is never cleared: one that does not move may still be live.",
    stops: HELM_STOPS,
    fix: 'Run again when the other Helm has ended. If it was killed, mark its revision as failed by rolling back, or by deleting that one record.',
  },
  check(view) {
    if (!isReleaseLocked(view.failure?.stderr ?? '')) return []
    const { run, snapshot } = view
    const { rival, priorRecord } = snapshot
    const evidence = [helmLine(helmFailureOf(view)?.text ?? '')]
    const apart = 'A `concurrency` group keeps two jobs apart.'
    const found = { certainty: { class: 'certain' }, blame: 'cluster', targets: [] } satisfies Partial<Suspicion>
    if (rival) {
      const title = `Release ${run.release} is locked: another Helm is at work on it, and has written revision ${rival.revision}`
      return [{ ...found, title, evidence, fix: `Run again once that has ended. ${apart}` }]
    }
    // Only a watched command runs `helm install`.
    if (
      run.watched &&
      /^(?:deployed|failed)$/.test(priorRecord?.status ?? '') &&
      /cannot re-?use/.test(evidence.join())
    ) {
      const title = `Release ${run.release} exists already, and \`helm install\` only makes new ones`
      return [{ ...found, title, evidence, fix: 'Use `helm upgrade --install`, or another name.' }]
    }
    if (
      run.watched &&
      (priorRecord?.status ?? 'uninstalled') === 'uninstalled' &&
      /no deployed/.test(evidence.join())
    ) {
      const title = `Release ${run.release} is not installed in the namespace ${run.namespace}, so it cannot be upgraded`
      return [{ ...found, title, evidence, fix: 'Use `helm upgrade --install`, or check its name and namespace.' }]
    }
    const state = priorRecord
      ? `revision ${priorRecord.revision} is ${priorRecord.status}`
      : 'its last revision is pending'
    return [
      {
        ...found,
        title: `Release ${run.release} is locked: ${state}, so another Helm is at work on it or was killed`,
        evidence: [
          ...evidence,
          ...(priorRecord?.deployedAt ? [`That revision was begun at ${priorRecord.deployedAt}.`] : []),
        ],
        fix: `If no other run is at work, ${wayOut(view)}. ${apart}`,
      },
    ]
  },
}

/** Never `helm uninstall` for a release that was not being uninstalled: its pods may be serving, and its PVCs in use. */
function wayOut({ run, snapshot: { priorRecord, lastGoodRevision } }: View): string {
  const { release, namespace } = run
  const helm = (verb: string, ...rest: string[]) => `\`${helmCommand(run, [verb, release, ...rest, '-n', namespace])}\``
  if (!priorRecord) return `see where it stands with ${helm('history')}`
  if (priorRecord.status === 'uninstalling') return `finish what was begun with ${helm('uninstall')}`
  if (lastGoodRevision) return `go back to the last good revision with ${helm('rollback', String(lastGoodRevision))}`
  const record = `sh.helm.release.v1.${release}.v${priorRecord.revision}`
  const command = kubectlCommand(run, ['delete', 'secret,configmap', record, '-n', namespace, '--ignore-not-found'])
  return `delete that revision's record with \`${command}\`, which leaves the release's objects for the next install to adopt`
}
