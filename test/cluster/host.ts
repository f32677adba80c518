import { expect } from 'vitest'
import { ProblemError } from '../../src/model/problem.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { makeWorkspace } from '../support/workspace.ts'

/** A host that sees only the given environment, with `lines` for what it logged. */
export function testHost(env = {}, workspace = makeWorkspace(), signal = new AbortController().signal) {
  const lines = []
  const progress = (line) => lines.push(line)
  const scratch = makeWorkspace()
  return {
    env: { HOME: makeWorkspace(), ...env },
    scratch,
    workspace,
    redactor: createRedactor(),
    progress,
    signal,
    lines,
  }
}

/** The first problem that the work fails with. */
export async function problemOf(work) {
  const error = await Promise.try(() => (typeof work === 'function' ? work() : work)).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(ProblemError)
  return error.problems[0]
}
