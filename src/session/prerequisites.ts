import { dirname } from 'node:path'
import { applyPrerequisites } from '../cluster/prerequisites.ts'
import type { OwnPrerequisites, RunSpec } from '../model/plan.ts'
import { ProblemError, problemsOf } from '../model/problem.ts'
import { shownPath } from '../plan/paths.ts'
import type { Invocation } from './invocation.ts'

const applied = new WeakMap<OwnPrerequisites, Promise<void>>()

/** Once for a chart, however many runs it has. If that fails, its runs alone cannot be judged. */
export async function applyOwnPrerequisites(own: OwnPrerequisites, { judging }: RunSpec, invocation: Invocation) {
  const { host, helm } = invocation
  const cluster = await invocation.cluster
  const file = shownPath(host.workspace, own.file)
  const apply = () =>
    applyPrerequisites({ ...own, ...judging, folder: dirname(own.file) }, cluster, helm, host).catch((error) => {
      const location = { file, role: 'plan' } as const
      throw new ProblemError(...problemsOf(error).map((it) => ({ ...it, message: `${file}: ${it.message}`, location })))
    })
  if (!applied.has(own)) applied.set(own, apply())
  await applied.get(own)
}
