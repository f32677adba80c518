import { TIMING } from '../../../judge/timing.ts'
import type { Target } from '../../../model/finding.ts'
import { keyOf, labelOf, valueAt } from '../../../model/kube.ts'
import type { Disturbance } from '../../../model/snapshot.ts'
import { listOf } from '../../../model/words.ts'
import { formatPath } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, times } from '../../words.ts'

const shown = (value: unknown) => (value === undefined ? 'nothing' : clip(JSON.stringify(value), 60))

function lineOf({ manager, changes = [] }: Disturbance): string {
  const what = changes
    .slice(0, 3)
    .map(({ path, from, to }) => `${formatPath(path)} from ${shown(from)} to ${shown(to)}`)
  return `${manager ?? 'An unknown writer'} changed ${listOf(what) || 'the pod template'}.`
}

function suspect(view: View, rollouts: Disturbance[]): Suspicion[] {
  const subject = rollouts[0]?.root
  if (!subject) return []
  const writers = listOf([...new Set(rollouts.flatMap(({ manager }) => manager ?? []))]) || 'another writer'
  const paths = rollouts.flatMap(({ changes = [] }) => changes.map(({ path }) => path))
  const path = paths.find((it) => valueAt(view.rendered(subject)?.object, it) !== undefined) ?? ['spec', 'template']
  const isChurn = rollouts.length >= TIMING.foreignRollouts
  const target: Target = { kind: 'field', object: subject, path }
  return [
    {
      subject,
      certainty: { class: isChurn ? 'certain' : 'warning' },
      specificity: isChurn ? 'cause' : 'symptom',
      blame: 'cluster',
      title: `${labelOf(subject)} was rolled out again ${times(rollouts.length)} after it was ready, by ${writers}`,
      evidence: rollouts.slice(0, 4).map(lineOf),
      fix: `Let one writer own ${formatPath(paths[0] ?? path)}: leave it out of the chart, or exclude this workload from ${writers}.`,
      chain: [`pod template changed ×${rollouts.length}`],
      targets: [target],
    },
  ]
}

export const rolloutChurn: Rule = {
  id: 'rollout-churn',
  family: 'once-ready',
  specificity: 'cause',
  docs: {
    symptoms: ['ScalingReplicaSet'],
    finds:
      "Something other than Helm changes a workload's pod template once the release is ready. The field managers and the fields are named. One rollout is a warning.",
    stops: `After ${TIMING.foreignRollouts} rollouts.`,
    fix: 'Let only one writer own the field.',
  },
  check(view) {
    const rollouts = view.snapshot.disturbances.filter(({ kind }) => kind === 'rollout')
    return [...Map.groupBy(rollouts, ({ root }) => keyOf(root)).values()].flatMap((group) => suspect(view, group))
  },
}
