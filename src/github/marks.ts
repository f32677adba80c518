// What we have posted is found again by an HTML comment on its first line, which GitHub does not show.
import { hash } from 'node:crypto'
import type { Octokit } from './client.ts'

type Mark = { key: string } & Record<string, string | undefined>

interface Posted {
  body?: string | null
  user?: { login: string; type?: string } | null
}

export function digestOf(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 20)
}

export function withMark(mark: Mark, body: string): string {
  const fields = Object.entries(mark).flatMap(([name, value]) => (value?.match(/^\w+$/) ? `${name}=${value}` : []))
  return `<!-- helm-verify ${fields.join(' ')} -->\n${body}`
}

/** Anyone can copy a mark, so the author has to be an app, as a job's token is, or the owner of a personal token. */
export async function ownOf<Item extends Posted>(
  items: readonly Item[],
  octokit: Octokit,
): Promise<(Item & { mark: Mark })[]> {
  const marked = items.flatMap((item) => {
    const [, fields] = /^<!-- helm-verify ([\w= ]+) -->/.exec(item.body ?? '') ?? []
    return fields ? { ...item, mark: Object.fromEntries(fields.split(' ').map((it) => it.split('='))) as Mark } : []
  })
  if (marked.every(({ user }) => user?.type === 'Bot')) return marked
  // An app's token is refused here.
  const login = await octokit.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    (error) => (/not accessible/i.test(error.message) ? undefined : Promise.reject(error)),
  )
  return marked.filter(({ user }) => user?.type === 'Bot' || (login && user?.login === login))
}
