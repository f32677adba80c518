import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";

// src/verify/problems.ts
function problemsOf(error) {
  if (error instanceof ProblemError) return error.problems;
  if (error instanceof Error && "syscall" in error) return [{ message: error.message }];
  return [
    {
      message: `helm-verify failed unexpectedly: ${messageOf(error)}`,
      fix: "This is a bug in helm-verify, and says nothing about the chart. Please report it."
    }
  ];
}
function sentencesOf(error) {
  return problemsOf(error).map(({ message, fix, detail }) => [message, fix, detail].filter(Boolean).join(" ")).join("\n");
}

export {
  problemsOf,
  sentencesOf
};
