import type { Plan, RunSpec } from '../model/plan.ts'
import type { Redactor } from '../redact/redactor.ts'
import { shownPath } from './paths.ts'

export interface ListedRun {
  id: string
  chart?: string
  release?: string
  namespace?: string
  'values-files': string[]
  needs: string[]
}

/**
 * The runs as entries of a job matrix. Beside `charts`, a plan's releases are prerequisites that each job installs
 * for itself, so they are not entries. Values and flags stay out, since GitHub drops an output that holds a secret.
 */
export function listRuns({ runs, workspace }: Plan): ListedRun[] {
  const shown = (path: string) => (URL.canParse(path) ? withoutCredentials(path) : shownPath(workspace, path))
  return subjectsOf(runs).map(({ id, chart, release, namespace, values, needs }) => ({
    id,
    chart: chart?.type === 'remote' ? withoutCredentials(chart.reference) : chart && shown(chart.path),
    release,
    namespace,
    'values-files': values.flatMap((layer) => (layer.type === 'file' ? shown(layer.path) : [])),
    needs,
  }))
}

/** The list as it may be shown. Its names and paths are public, and a job could not use one with a mask in it. */
export function redactedRuns(plan: Plan, redactor: Redactor): ListedRun[] {
  const runs = listRuns(plan)
  const names = runs.flatMap((run) => Object.values(run).flat()).filter((name) => name && !URL.canParse(name))
  redactor.allow(names.flatMap((name) => name.split('/')))
  return redactor.json(runs)
}

/** The runs that are there for their own sake. */
export function subjectsOf(runs: readonly RunSpec[]): readonly RunSpec[] {
  return runs.some((run) => run.disposable) ? runs.filter((run) => run.disposable) : runs
}

function withoutCredentials(url: string): string {
  return url.replace(/\/\/[^/]*@/, '//').replace(/\?.*/, '')
}
