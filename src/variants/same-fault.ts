import type { Finding } from '../model/finding.ts'
import { labelOf, refOf } from '../model/kube.ts'
import type { VariantReport } from '../model/proof.ts'
import type { RunOutcome } from '../model/report.ts'
import { type Fault, inNamesOf, isSameFault, rootCausesOf, STAGES, stageOf } from './fault.ts'

export interface Compared extends Pick<VariantReport, 'result' | 'reason'> {
  /**
   * For `other`, how far the object at fault came. Only `further` shows that the fault has gone. At the same stage
   * another fault of that object has taken its place, and `earlier` one may have hidden it.
   */
  headway?: 'further' | 'level' | 'earlier'
  /** The faults that it showed in place of that one. */
  others: Finding[]
  /** It met the same want of room as the failed release. */
  crowdedAlike?: true
}

/** Faults that the failed release, which is still there, can cause in any other. */
const CROWDING = [
  'ownership-conflict',
  'host-port-conflict',
  'insufficient-resources',
  'too-many-pods',
  'anti-affinity',
]

export interface Sought {
  fault: Fault
  /** The faults of the failed run's other objects, which a variant ignores, so that they do not end it first. */
  excused: Finding[]
}

export function compareWithFault(
  outcome: RunOutcome,
  { fault, excused }: Sought,
  changed?: ReadonlySet<string>,
): Compared {
  const { report, snapshot } = outcome
  if (!snapshot || (report.result !== 'passed' && report.result !== 'failed'))
    return { result: 'not-tried', reason: report.reason, others: [] }
  const named = (text: string) => inNamesOf(fault.snapshot.run, snapshot.run, text)
  const isExcused = ({ ignored, rule, resource }: Finding) =>
    ignored && excused.some((it) => it.rule === rule && it.resource === named(resource))
  if (report.result === 'passed') {
    const staying = report.findings.find(isExcused)
    return staying
      ? { result: 'other', reason: staying.title, headway: 'further', others: [] }
      : { result: 'passes', others: [] }
  }

  // Where an ignored fault fails the run all the same, it is told once more as an error.
  const others = rootCausesOf(outcome).filter((it) => !isExcused({ ...it, ignored: true }))
  const isIt = (finding: Finding) => isSameFault(fault, finding, snapshot.run, changed)
  const crowded = others.find(({ rule }) => CROWDING.includes(rule))
  if (crowded)
    return { result: 'not-tried', reason: crowded.title, others: [], ...(isIt(crowded) && { crowdedAlike: true }) }
  if (report.findings.some((it) => it.severity === 'error' && isIt(it))) return { result: 'same', others: [] }

  const { resource } = fault.finding
  const labels = snapshot.rendered.map(({ object }) => labelOf(refOf(object)))
  const own = labels.find((label) => named(label) === resource)
  // An object that a new template brought is gone with its fault.
  const stage = resource && !own && labels.length > 0 ? STAGES.ready : stageOf(snapshot, own ?? '')
  const isLevel =
    stage === fault.stage && others.some((it) => named(it.resource) === resource || stage === STAGES.absent)
  const isSuspected = report.findings.some(isIt)
  const headway = isSuspected ? 'earlier' : stage > fault.stage ? 'further' : isLevel ? 'level' : 'earlier'
  return { result: 'other', reason: (others[0] ?? report.findings[0])?.title ?? report.reason, headway, others }
}
