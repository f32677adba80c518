import { isReleaseLocked } from '../../../helm/errors/release.ts'
import { lostRace } from '../../../judge/helm-outcomes.ts'
import { helmCommand } from '../../../model/commands.ts'
import type { Rule } from '../../rule.ts'

export const releaseSuperseded: Rule = {
  id: 'release-superseded',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: ['superseded'],
    finds:
      'Another Helm upgraded, rolled back or uninstalled the release while it was being verified. The result is `error`, since what is running is no longer what this run installed, and nothing is rolled back.',
    stops: 'As soon as our own Helm has exited.',
    fix: 'Run again, and keep deploys of one release apart with a `concurrency` group.',
  },
  check({ snapshot, failure, run }) {
    const { ending, rival, record } = snapshot
    if (ending !== 'inconclusive' || !rival || !lostRace(snapshot) || isReleaseLocked(failure?.stderr ?? '')) return []
    const deed = rival.status.startsWith('uninstall') ? 'uninstalled it' : `wrote revision ${rival.revision}`
    return [
      {
        certainty: { class: 'certain' },
        blame: 'cluster',
        title: `Release ${run.release} was changed during the run: another Helm ${deed}`,
        evidence: [
          ...(record?.ours ? [`This run wrote revision ${record.revision}.`] : []),
          `Revision ${rival.revision} was ${rival.status}.`,
        ],
        fix: `See who it was with \`${helmCommand(run, ['history', run.release, '-n', run.namespace])}\`, and run again. A \`concurrency\` group keeps two jobs apart.`,
        targets: [],
      },
    ]
  },
}
