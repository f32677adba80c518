import * as v from 'valibot'
import { readText } from './text.ts'

const Repository = v.partial(v.object({ full_name: v.string(), default_branch: v.string() }))
const Branch = v.object({ ref: v.string(), sha: v.string(), repo: v.nullish(Repository) })
const Event = v.partial(
  v.object({
    pull_request: v.partial(v.object({ number: v.number(), base: v.partial(Branch), head: v.partial(Branch) })),
    merge_group: v.object({ base_sha: v.string() }),
    repository: Repository,
    number: v.number(),
    ref: v.string(),
    before: v.string(),
  }),
)

/** What started the workflow. Empty outside one, and when its file cannot be read. */
export function readEvent({ GITHUB_EVENT_PATH: path }: NodeJS.ProcessEnv): v.InferOutput<typeof Event> {
  try {
    return path ? v.parse(Event, JSON.parse(readText(path))) : {}
  } catch {
    return {}
  }
}
