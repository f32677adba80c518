import type { Progress } from '../model/progress.ts'
import type { Links } from '../report/summary/page.ts'
import type { Octokit } from './client.ts'

/** The job that posts, and where to. */
export interface Job {
  octokit: Octokit
  repository: { owner: string; repo: string }
  /** What is the same for this step in every run of its workflow, and for no other step. */
  step: readonly unknown[]
  /** The workflow, the job and the leg, for people. */
  name: string
  /** GitHub's number for this run of the workflow. A later run has a higher one. */
  runId?: string
  links: Links
  progress: Progress
}

export interface PullRequest {
  number: number
  /** The commit that this run is of. */
  head?: string
}
