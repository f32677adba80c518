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

/** Whatever was thrown, as the report tells it. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof ProblemError) return error.problems
  // The system's own errors, such as a full disk, say all there is to say.
  if (error instanceof Error && 'syscall' in error) return [{ message: error.message }]
  return [
    {
      message: `helm-verify failed unexpectedly: ${messageOf(error)}`,
      fix: 'This is a bug in helm-verify, and says nothing about the chart. Please report it.',
    },
  ]
}

/** Whatever was thrown, for a place that has room for plain text only. */
export function sentencesOf(error: unknown): string {
  return problemsOf(error)
    .map(({ message, fix, detail }) => [message, fix, detail].filter(Boolean).join(' '))
    .join('\n')
}
