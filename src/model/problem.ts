import type { Problem } from './report.ts'

/** Something that the user can put right. It is shown without a stack trace, and makes the result `error`. */
export class ProblemError extends Error {
  readonly problems: Problem[]

  constructor(...problems: Problem[]) {
    super(problems.map(({ message }) => message).join('\n'))
    this.problems = problems
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
