import { outputTail } from '../process.ts'
import { commitOf, type Git } from './repository.ts'

/** A commit, or git's own words on why there is none. */
export type Found = { commit: string; detail?: undefined } | { commit?: undefined; detail: string }

const DEEPER = ['--deepen=50', '--deepen=500', '--unshallow']

export async function isShallow(git: Git): Promise<boolean> {
  return (await git.ask('rev-parse', '--is-shallow-repository')) === 'true'
}

function fetch(git: Git, remote: string, options: readonly string[], refs: readonly string[]) {
  return git.run('fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...options, '--', remote, ...refs)
}

/**
 * A branch, tag or commit, fetched if the clone lacks it: actions/checkout brings one commit and no other ref.
 * A branch is the remote's where there is one, since a local branch of that name may be the very work under test.
 */
export async function findCommit(git: Git, remote: string, ref: string): Promise<Found> {
  const tracked = ref.startsWith('HEAD') ? undefined : await commitOf(git, `refs/remotes/${remote}/${ref}`)
  const present = tracked ?? (await commitOf(git, ref))
  if (present) return { commit: present }

  const shallow = await isShallow(git)
  const [, tip = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(ref) ?? []
  const start = steps ? await findCommit(git, remote, tip) : await fetchTip(git, remote, tip, shallow)
  if (!start.commit || !steps) return start
  const wanted = `${start.commit}${steps}`
  return deepenUntil(git, remote, [start.commit], () => commitOf(git, wanted))
}

async function fetchTip(git: Git, remote: string, ref: string, shallow: boolean): Promise<Found> {
  const name = ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref
  // A colon would make it a refspec, which writes to a ref of the user's.
  if (!/^[^\s:+*]\S*$/.test(name) || name.includes(':')) return { detail: 'That is not the name of a ref.' }
  const result = await fetch(git, remote, shallow ? ['--depth=1'] : [], [name])
  const commit = result.code === 0 ? await commitOf(git, 'FETCH_HEAD') : undefined
  return commit ? { commit } : { detail: outputTail(result) }
}

/** Where two commits parted, with as little of a shallow clone's history fetched as it takes. */
export function findMergeBase(git: Git, remote: string, one: string, other: string): Promise<Found> {
  return deepenUntil(git, remote, [one, other], () => git.ask('merge-base', one, other))
}

async function deepenUntil(
  git: Git,
  remote: string,
  tips: string[],
  look: () => Promise<string | undefined>,
): Promise<Found> {
  let commit = await look()
  let detail = 'It is not in the history.'
  for (const depth of DEEPER) {
    if (commit || !(await isShallow(git))) break
    // A commit made on the runner is not the remote's to give. Any one tip deepens the whole clone.
    let result = await fetch(git, remote, [depth], tips)
    if (result.code !== 0) result = await fetch(git, remote, [depth], tips.slice(0, 1))
    if (result.code !== 0) detail = outputTail(result)
    commit = await look()
  }
  return commit ? { commit } : { detail }
}
