import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/problem.ts
var ProblemError = class extends Error {
  problems;
  constructor(...problems) {
    super(problems.map(({ message }) => message).join("\n"));
    this.problems = problems;
  }
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  ProblemError,
  messageOf
};
