import { readFileSync } from 'node:fs'
import { readinessOf } from '../src/judge/readiness.ts'
import type { KubeObject } from '../src/model/kube.ts'
import type { Row } from './measure.ts'

/** `file` has one `{ label, object }` a line, labelled `Healthy`, `Degraded` or `Progressing`. */
export function health(file: string): Row[] {
  const states = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line): { label: string; object: KubeObject } => JSON.parse(line))
    .map(({ label, object }) => ({ label, state: readinessOf(object).state }))
  const row = (label: string, called: string[], least?: number): Row => {
    const labelled = states.filter((it) => it.label === label)
    const count = labelled.filter(({ state }) => called.includes(state)).length
    const share = (100 * count) / labelled.length
    return {
      what: `${label}, called ${called.join(' or ')}`,
      measured: `${count} of ${labelled.length}, ${share.toFixed(1)}%`,
      target: least ? `at least ${least}%` : '',
      met: least === undefined ? undefined : share >= least,
    }
  }
  // `unknown` lets a release pass and is not `ready`, so it counts against both targets.
  return [
    row('Degraded', ['failed', 'progressing'], 85),
    row('Healthy', ['ready'], 98),
    row('Degraded', ['failed']),
    row('Degraded', ['unknown']),
    row('Healthy', ['unknown']),
    row('Healthy', ['failed']),
    row('Progressing', ['progressing']),
    row('Progressing', ['failed']),
  ]
}
