import type { ChartFacts, HelmOutcome } from './snapshot.ts'

/** A chart on disk, with its dependencies, as Helm is given it. */
export interface PreparedChart {
  facts: ChartFacts
  /** A folder or an archive: the user's own, or a scratch copy. */
  path: string
  /** A copy that renders the images of the `images` input. Helm is given this one, and lines are found in `path`. */
  replacing?: string
  /** The user's folder, which annotations point into. Absent for a packed or remote chart. */
  sourceDir?: string
  /** Set when it could not be loaded or its dependencies could not be built. */
  failure?: HelmOutcome
}
