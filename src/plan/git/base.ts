import * as v from 'valibot'
import { type Found, findCommit, findMergeBase } from '../../system/git/history.ts'
import { commitOf, type Git } from '../../system/git/repository.ts'
import { readText } from '../../system/text.ts'
import { quoted, readLine } from '../fields.ts'
import type { Origin, Reading, Settings } from '../reading.ts'

const Branch = v.object({ ref: v.string(), sha: v.string() })
const Event = v.partial(
  v.object({
    pull_request: v.object({ base: Branch, head: v.optional(v.partial(Branch)) }),
    merge_group: v.object({ base_sha: v.string() }),
    repository: v.object({ default_branch: v.optional(v.string()) }),
    ref: v.string(),
    before: v.string(),
  }),
)

export interface Base {
  commit: string
  /** What it was found from, for people. */
  name: string
}

export const FETCH_FIX = 'Check the name, or let actions/checkout fetch the history with `fetch-depth: 0`.'

/** The commit that the work under test started from. */
export function findBase(git: Git, settings: Settings, origin: Origin, reading: Reading): Promise<Base | undefined> {
  return reading.once(`base ${git.root}`, async () => {
    const { remote = 'origin', since = 'HEAD' } = reading.target
    const { ref, name, isExact } = await chooseBase(git, remote, readLine(settings.base, reading), reading)
    const refuse = (reason: string, { detail }: Found) =>
      reading.refuse(settings.base ?? origin, reason, { fix: FETCH_FIX, detail })

    const tip = await findCommit(git, remote, ref)
    if (!tip.commit)
      return refuse(`the base, ${quoted(name)}, is not in this clone and could not be fetched from ${remote}.`, tip)
    if (isExact) return { commit: tip.commit, name }
    const head = await findCommit(git, remote, since)
    const parted = head.commit ? await findMergeBase(git, remote, tip.commit, head.commit) : head
    return parted.commit
      ? { commit: parted.commit, name }
      : refuse(`${since} has no commit in common with ${quoted(name)}.`, parted)
  })
}

async function chooseBase(
  git: Git,
  remote: string,
  given: string | undefined,
  reading: Reading,
): Promise<{ ref: string; name: string; isExact?: true }> {
  if (given) return { ref: given, name: given }
  const event = readEvent(reading.env)
  if (event.pull_request) {
    const { base, head } = event.pull_request
    // GitHub checks out a trial merge. Its first parent is the true base, where the event's may be older.
    const parents = await parentsOfHead(git)
    const [first, second] = parents
    if (first && second && second === head?.sha) return { ref: first, name: base.ref, isExact: true }
    return { ref: base.ref, name: base.ref }
  }
  if (event.merge_group) return { ref: event.merge_group.base_sha, name: 'the merge queue', isExact: true }

  const { GITHUB_BASE_REF: pulledInto } = reading.env
  const branch =
    pulledInto || (reading.target.branch ?? event.repository?.default_branch ?? (await defaultBranch(git, remote)))
  // A push to the target branch itself is its own merge base, and ct would find nothing changed.
  const isPush = event.ref === `refs/heads/${branch}` && /[^0]/.test(event.before ?? '')
  return isPush && event.before
    ? { ref: event.before, name: `${branch} before the push`, isExact: true }
    : { ref: branch, name: branch }
}

/** From the commit's own text, since a shallow clone hides them from every other command. */
async function parentsOfHead(git: Git): Promise<string[]> {
  const [header = ''] = ((await git.ask('cat-file', 'commit', 'HEAD')) ?? '').split('\n\n', 1)
  return header.match(/(?<=^parent )\w+$/gm) ?? []
}

async function defaultBranch(git: Git, remote: string): Promise<string> {
  const named = await git.ask('symbolic-ref', '--quiet', '--short', `refs/remotes/${remote}/HEAD`)
  for (const branch of ['main', named?.slice(remote.length + 1), 'master']) {
    if (branch && ((await commitOf(git, `${remote}/${branch}`)) ?? (await commitOf(git, branch)))) return branch
  }
  return 'main'
}

function readEvent({ GITHUB_EVENT_PATH: path }: NodeJS.ProcessEnv): v.InferOutput<typeof Event> {
  try {
    return path ? v.parse(Event, JSON.parse(readText(path))) : {}
  } catch {
    return {}
  }
}
