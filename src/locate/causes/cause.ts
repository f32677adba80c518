import { customReferencesOf } from '../../model/custom-references.ts'
import type { Absent, Diagnosed } from '../../model/finding.ts'
import type { KubeObject } from '../../model/kube.ts'
import { renderedAs } from '../field/rendered-field.ts'
import { upgradeModes } from '../renderer.ts'
import type { Search } from '../search.ts'
import { altersFailure, fieldsOf, find } from './effect.ts'
import { flagBehind } from './flags.ts'
import { ignoredFiles, mergedDocuments, missedFiles } from './lost-files.ts'
import { lostValues, misspeltFields } from './lost-values.ts'
import { circumstances, isUsersName, lostHelpers, switches } from './switches.ts'
import { type Change, renderWith, type Trial } from './trial.ts'

export interface Surroundings {
  /** The user's folder of the chart. */
  sourceDir?: string
  /** Whether the cluster is known not to have an object. */
  lacks?(object: KubeObject): Promise<boolean>
}

type Wanted = Absent & Pick<Trial, 'reference'>

/** Of each sort. Every one costs a render. */
const MOST_TRIALS = 8
const REFUSALS = new Set(['template-error', 'values-schema', 'dependency-missing'])

/** The objects that a custom resource names by kind and name, and that the release does not have. */
function unmetReferences(search: Search, finding: Diagnosed): Wanted[] {
  const [field] = fieldsOf(finding.targets)
  const subject = finding.rule === 'resource-not-ready' && field && renderedAs(search, field.object)?.object
  if (!subject) return []
  return customReferencesOf(subject)
    .filter(({ to }) => !renderedAs(search, to))
    .map(({ to, path }) => ({ ...to, reference: { kind: 'field', object: field.object, path } }))
}

/**
 * What Helm did unseen that led to a finding. Each suspect is undone in a render of its own, and is the cause only if
 * the render then succeeds, or has the absent object, or alters the very thing that failed.
 */
export async function findCause(search: Search, finding: Diagnosed, around: Surroundings): Promise<Trial | undefined> {
  const isRefusal = REFUSALS.has(finding.rule)
  const [field] = fieldsOf(finding.targets)
  if (!field && !isRefusal && !finding.absent) return undefined
  const wanted: Wanted[] = finding.absent ? [finding.absent] : unmetReferences(search, finding)
  const hint = [finding.title, field && renderedAs(search, field.object)?.template, ...(field?.path ?? [])].join(' ')
  const ofValues = [...misspeltFields(search, field?.path ?? []), ...lostValues(search, hint)].slice(0, MOST_TRIALS)
  const ofFiles = [...ignoredFiles(search, around.sourceDir), ...missedFiles(search)]
  const hasFlags = search.snapshot.run.helmFlags?.some((it) => /^--(?:skip-crds|post-renderer|reuse-values)$/.test(it))
  const ofHelpers = isRefusal ? lostHelpers(search) : []
  const hasSuspects = [ofValues, ofFiles, ofHelpers, wanted].some(({ length }) => length > 0)
  if (!hasSuspects && !hasFlags && finding.rule !== 'manifest-invalid') return undefined

  const [first = false, second] = upgradeModes(search.snapshot)
  const upgrade = !isRefusal && second !== undefined && (await renderWith(search, first, {})).failed ? second : first
  const render = (change: Change, again = false) => renderWith(search, upgrade, change, again)
  const before = await render({})

  async function isRead({ unread, values = [], ...trial }: Trial): Promise<boolean> {
    if (!unread) return false
    const without = { ...trial, values: [...values, { path: unread, value: null }] }
    const renders = await Promise.all([
      render({ ...trial, values }),
      render({ ...trial, values }, true),
      render(without),
    ])
    const [one = [], two = [], other = []] = renders.map(({ text }) => text.split('\n'))
    return one.length !== other.length || one.some((line, at) => line === two[at] && line !== other[at])
  }
  async function mends(trial: Trial, sought = wanted): Promise<boolean> {
    const after = await render(trial)
    if (after.failed || before.failed !== isRefusal) return false
    if (isRefusal) return true
    for (const absent of sought) {
      const made = find(after, absent)[find(before, absent).length]
      if (made && (finding.absent || (await around.lacks?.(made.object)))) return true
    }
    const alters = (again = after) =>
      altersFailure(search, finding, [before, after, again], ofFiles.includes(trial) && !trial.isGuess)
    return !trial.onlyAdds && alters() && alters(await render(trial, true))
  }
  async function firstThat(holds: (trial: Trial) => Promise<boolean>, trials: Trial[]): Promise<Trial | undefined> {
    for (const trial of trials.slice(0, MOST_TRIALS)) if (await holds(trial)) return trial
    return undefined
  }

  // Offline, `lookup` finds nothing. So what it keeps out of the release is in this render, and goes when it is negated.
  const { absent } = finding
  if (absent && find(before, absent).length > 0) {
    const removes = (trial: Trial) => render(trial).then((after) => !after.failed && find(after, absent).length === 0)
    const guard = await firstThat(removes, circumstances(search, absent, /\blookup\b/))
    if (guard) return guard
  }
  const cause =
    (hasFlags ? flagBehind(search, finding, before, await render({}, true)) : undefined) ??
    (await firstThat(mends, mergedDocuments(search, before))) ??
    (await firstThat(async (trial) => (await mends(trial)) && !(await isRead(trial)), ofValues)) ??
    (await firstThat(mends, [...ofHelpers, ...ofFiles]))
  // A chart can be made to create any name that the user gives it, even one that is a slip for another.
  if (cause || (absent && finding.edits.length > 0 && isUsersName(search, absent))) return cause
  for (const absent of wanted) {
    const asking = circumstances(search, absent, /\.Release\.(?:Is\w+|Revision)|\.Capabilities\.\w+/)
    const brings = (trial: Trial) => mends(trial, [absent])
    const guard = (await firstThat(brings, switches(search, absent))) ?? (await firstThat(brings, asking))
    if (guard) return { ...guard, reference: absent.reference }
  }
  return undefined
}
