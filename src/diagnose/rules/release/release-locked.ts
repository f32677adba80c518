import { helmCommand } from '../../../model/commands.ts'
import { HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import type { Rule } from '../../rule.ts'

const LOCKED =
  /^(?:another operation \(.{1,40}\) is in progress|"[^"]*" has no deployed releases|(?:release name check failed: )?cannot re-?use a name|(?:create: )?release: already exists)/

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
      "The release's last revision is pending or being uninstalled, so Helm will not start another. A lock that another run took is reported and never cleared: a live one looks the same as a stale one.",
    stops: HELM_STOPS,
    fix: 'Once you know that no other run is at work, roll back, or uninstall a first revision.',
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? ''
    if (!LOCKED.test(text)) return []
    const { release, namespace } = view.run
    const record = view.snapshot.record ?? view.snapshot.priorRecord
    const state = record ? `revision ${record.revision} is ${record.status}` : 'its last revision is pending'
    const isFirst = !record || record.revision === 1 || !/^pending-(?:upgrade|rollback)$/.test(record.status)
    return [
      {
        certainty: { class: 'certain' },
        blame: 'cluster',
        title: `Release ${release} is locked: ${state}, so another Helm is at work on it or was killed`,
        evidence: [helmLine(text), ...(record?.deployedAt ? [`That revision was begun at ${record.deployedAt}.`] : [])],
        fix: `If no other run is at work, clear it with \`${helmCommand(view.run, [isFirst ? 'uninstall' : 'rollback', release, '-n', namespace])}\`. A \`concurrency\` group keeps two jobs apart.`,
        targets: [],
      },
    ]
  },
}
