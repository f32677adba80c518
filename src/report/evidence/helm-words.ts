import { helmFailure } from '../../judge/helm-outcomes.ts'
import type { HelmOutcome, Snapshot } from '../../model/snapshot.ts'
import { durationOf } from '../../model/words.ts'

export interface HelmWords {
  caption: string
  text: string
  /** It failed by itself, and nothing made up for that. */
  failed: boolean
}

const DOINGS: Record<HelmOutcome['command'], string> = {
  prepare: 'Loading the chart',
  render: 'Rendering',
  install: 'Installing',
  test: 'Testing',
  rollback: 'Rolling back',
}

const OPERATIONS: Record<string, string> = { rollback: DOINGS.rollback, uninstall: 'Uninstalling' }

function endOf({ code, interrupted, superseded, networkFailure }: HelmOutcome): string {
  if (interrupted) return 'stopped by helm-verify'
  const ending = code === null ? 'killed by a signal' : `exit code ${code}`
  return `${ending}${networkFailure ? ', because of the network' : ''}${superseded ? ', made up for later' : ''}`
}

/** What each Helm command said. A render's output is the manifest, which is not Helm's own words. */
export function helmWordsOf(snapshot: Snapshot): HelmWords[] {
  const { helm, record, run } = snapshot
  const recorded = helm.length === 0 && helmFailure(snapshot)
  if (recorded) return [{ caption: `The record of revision ${record?.revision}`, text: recorded.stderr, failed: true }]
  return helm
    .map((outcome) => ({
      caption: `${(outcome.command === 'install' && OPERATIONS[run.operation]) || DOINGS[outcome.command]}: ${endOf(outcome)} after ${durationOf(outcome.endedAt - outcome.startedAt)}`,
      text: [outcome.command === 'render' ? '' : outcome.stdout.trim(), outcome.stderr.trim()]
        .filter(Boolean)
        .join('\n'),
      failed: outcome.code !== 0 && !outcome.interrupted && !outcome.superseded,
    }))
    .filter(({ text, failed }) => text || failed)
}
