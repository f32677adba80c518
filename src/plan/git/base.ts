import type { BaseSpec } from '../../model/plan.ts'
import { findCommit, findMergeBase } from '../../system/git/history.ts'
import { commitOf, type Git } from '../../system/git/repository.ts'
import { readEvent } from '../../system/github-event.ts'
import { namesOf, quoted, readLine } from '../fields.ts'
import type { Origin, Reading, Settings } from '../reading.ts'

export interface Base {
  commit: string
  /** What it was found from, for people. */
  name: string
}

export const FETCH_FIX = 'Check the name, or let actions/checkout fetch the history with `fetch-depth: 0`.'

/** Reads no history, so that a run which passes pays nothing for it. */
export function readBase(settings: Settings, reading: Reading): BaseSpec | undefined {
  const ref = readLine(settings.base, reading)
  const { pull_request, merge_group } = readEvent(reading.env)
  const isAsked = namesOf(settings.charts).includes('changed') || settings['upgrade-from']?.text.trim() === 'base'
  return ref || pull_request || merge_group || reading.env.GITHUB_BASE_REF || isAsked
    ? { ...reading.target, ref }
    : undefined
}

/** For an input that cannot do without the base. */
export function requireBase(git: Git, settings: Settings, origin: Origin, reading: Reading): Promise<Base | undefined> {
  return reading.once(`base ${git.root}`, async () => {
    const found = await findBase(git, { ...reading.target, ref: readLine(settings.base, reading) }, reading.env)
    if ('commit' in found) return found
    return reading.refuse(settings.base ?? origin, found.reason, { fix: FETCH_FIX, detail: found.detail })
  })
}

/** The commit that the work under test started from, fetched if need be; or why there is none. */
export async function findBase(
  git: Git,
  spec: BaseSpec,
  env: NodeJS.ProcessEnv,
): Promise<Base | { reason: string; detail?: string }> {
  const { remote = 'origin', since = 'HEAD' } = spec
  const { ref, name, isExact } = await chooseBase(git, remote, spec, env)
  const tip = await findCommit(git, remote, ref)
  if (!tip.commit) {
    const reason = `the base, ${quoted(name)}, is not in this clone and could not be fetched from ${remote}.`
    return { reason, detail: tip.detail }
  }
  if (isExact) return { commit: tip.commit, name }
  const head = await findCommit(git, remote, since)
  const parted = head.commit ? await findMergeBase(git, remote, tip.commit, head.commit) : head
  return parted.commit
    ? { commit: parted.commit, name }
    : { reason: `${since} has no commit in common with ${quoted(name)}.`, detail: parted.detail }
}

/** The two sides of the trial merge that GitHub checks out for a pull request, if that is what `HEAD` is. */
export async function trialMergeOf(
  git: Git,
  env: NodeJS.ProcessEnv,
): Promise<{ base: string; head: string } | undefined> {
  const wanted = readEvent(env).pull_request?.head?.sha
  const [base, head] = wanted ? await parentsOfHead(git) : []
  return base && head && head === wanted ? { base, head } : undefined
}

async function chooseBase(
  git: Git,
  remote: string,
  spec: BaseSpec,
  env: NodeJS.ProcessEnv,
): Promise<{ ref: string; name: string; isExact?: true }> {
  if (spec.ref) return { ref: spec.ref, name: spec.ref }
  const event = readEvent(env)
  const name = event.pull_request?.base?.ref
  if (name) {
    // Its first parent is the true base, where the event's may be older.
    const merge = await trialMergeOf(git, env)
    return merge ? { ref: merge.base, name, isExact: true } : { ref: name, name }
  }
  if (event.merge_group) return { ref: event.merge_group.base_sha, name: 'the merge queue', isExact: true }

  const branch =
    env.GITHUB_BASE_REF || (spec.branch ?? event.repository?.default_branch ?? (await defaultBranch(git, remote)))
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
