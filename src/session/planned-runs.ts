import type { Plan, RunSpec } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import { generatedNamespace, randomText } from '../release/names.ts'

/** One row of the report: a run of the plan, or one of its repetitions. */
export interface PlannedRun {
  /** Its place in the report. */
  index: number
  spec: RunSpec
  repetition?: number
  /** Undefined for a diagnosis that names none, which looks in the namespace of the context. */
  namespace?: string
  generated: boolean
  /** Added to a default release name, so that a throwaway never takes over a release that is already there. */
  suffix?: string
  /** Removed before the invocation ends: a disposable run, or a repetition that must make way for the next. */
  temporary: boolean
  /** Nothing else depends on it, so it is removed as it ends rather than with its stage. */
  solitary: boolean
}

/**
 * Stages go one after the other, and the runs of a stage side by side. Releases that belong together are repeated as a
 * whole, a stage for each repetition; the repetitions of unrelated runs share a stage.
 */
export function stagesOf({ runs: specs, repeat }: Pick<Plan, 'runs' | 'repeat'>): PlannedRun[][] {
  const together = specs.length > 1 && specs.some(({ disposable }) => !disposable)
  const rounds = Array.from({ length: repeat }, (_, round) => {
    const shared = generatedNamespace()
    return specs.map((spec, place): PlannedRun => {
      const generated = spec.install && !spec.namespace
      return {
        index: place * repeat + round,
        spec,
        repetition: repeat > 1 ? round + 1 : undefined,
        namespace: generated ? (spec.disposable ? generatedNamespace() : shared) : spec.namespace,
        generated,
        suffix: spec.disposable && !generated ? randomText(5) : undefined,
        temporary: spec.disposable || round < repeat - 1,
        solitary: spec.disposable || !together,
      }
    })
  })
  if (together) return rounds
  // The repetition that stays comes last, when the others have made way for it.
  const all = rounds.flat()
  return [all.filter((planned) => planned.temporary), all.filter((planned) => !planned.temporary)].filter(
    (stage) => stage.length > 0,
  )
}

/** Ends a run that turns out to have nothing to verify. */
export class SkippedError extends ProblemError {
  constructor(message: string) {
    super({ message })
  }
}
